"""Composed answers to the further kinds of question, in the manner of composed.py."""

from phrases import AMOUNT, REJECTS, RETAINS, filled, pick, signed

SIDES = {
    "greater": ("beta < V", "beta > V|the slope {is above|exceeds|is greater than} V"),
    "less": ("beta > V", "beta < V|the slope {is below|is under|is less than} V"),
    "both": ("beta = V", "beta not equal V|the slope {is not|differs from} V"),
}
SOME = (
    "at least one {is not|is not 0|not equal 0|of them is not 0|differs from 0|matters}"
    "|not {both|all} 0|not null|{one or both|some} of them {matter|are not 0}"
)
SHAPES = {
    "peak": "{a|the} {maximum|max|peak|top}|it {peaks|tops out|is highest|is maximised}"
    "|an {inverted|upside down} u|it rises and then falls , turning",
    "trough": "{a|the} {minimum|min|trough|low point}|it {bottoms out|is lowest|is minimised}"
    "|a u shape|it falls and then rises , turning",
    "": "{the turning point is|it turns|the slope is 0|}",
}
BIASES = {
    "up": "{upward|upwards|positive} {bias|}|{it is|} biased {up|upward}|the estimate is too high"
    "|the true coefficient is {smaller|lower}",
    "down": "{downward|downwards|negative} {bias|}|{it is|} biased {down|downward}"
    "|the estimate is too low|the true coefficient is {larger|higher}",
}
GROUNDS = (
    "{ability|quality|[second]} is <plus> related to [y] and <plus> related to [x]"
    "|{it|[second]} <raises> [y] and <up> with [x]|the two {relations|correlations} have "
    "{the same|opposite} signs|<plus> times <plus>"
)
DIFFERENCES = (
    "the {slope|effect|return} of [x] {on [y]|} is AMOUNT <more> for A than for B"
    "|each {extra|} unit of [x] is worth AMOUNT <more> {for|among} A than B"
    "|compared with B , A {get|gain} AMOUNT <more> from each unit of [x]"
)
PLAIN = (
    "A have AMOUNT <more> [y] than B|each unit of [x] <raises> [y] by AMOUNT {|for A}"
    "|for A , [y] <up> by AMOUNT per unit of [x]"
)


def decided(hypotheses, letter, rng):
    rejects = rng.random() < 0.5
    figures = f"{letter} = {{|minus}} #statistic {{|, p = #p_value}}|p = #p_value"
    conclusion = f"{REJECTS}|reject" if rejects else f"{RETAINS}|do not reject"
    text = f"{hypotheses} . {{{figures}}} {{.|,|, so}} {{{conclusion}}}"
    return pick(text, rng), {"rejects": rejects, "retains": not rejects, "missing_hypotheses": 0}


def stated(null, alternative):
    return f"null {{:|is|}} {{{null}}} {{,|.|vs|;}} alternative {{:|is|}} {{{alternative}}}"


def sided(rng):
    """Hypotheses on either side of a value, which are right only for the test that was asked."""
    asked, shifted = rng.choice(list(SIDES)), rng.random() < 0.5
    side = asked if rng.random() < 0.65 else rng.choice(list(SIDES))
    value = "#aside" if rng.random() < 0.15 else "0"
    null = "beta = V|beta = V|the slope {is|equals} V|" + SIDES[side][0]
    text, said = decided(stated(null, SIDES[side][1]).replace("V", value), "t", rng)
    notes = f"{asked if asked != 'both' else ''} {'shifted' * shifted}"
    return f"significance {notes} : {text}", said | {
        "wrong_hypotheses": side != asked or value != "0"
    }


def partial(rng):
    count, sound = rng.choice((2, 2, 3)), rng.random() < 0.65
    names = " and ".join(["[x]"] * count)
    right = (
        f"{'beta = ' * count} 0|{'beta = ' * count} 0|the {{slopes|coefficients}} of {names} are 0"
    )
    wrong = (
        f"{'beta = ' * (count + rng.randint(1, 3))} 0|beta = beta|beta = 0"
        "|all {the|} slopes {in the model|} are 0|none of the predictors matter"
        "|the slopes of [other] and [other] are 0"
    )
    text, said = decided(stated(right if sound else wrong, SOME), "f", rng)
    return f"joint partial {count} : {text}", said | {"wrong_hypotheses": not sound}


def turn(rng):
    shape = rng.choice(list(SHAPES))
    place = "{at|where [x] is|at about} {|#aside / #aside =} #value {|years [of x]|units}"
    text = pick(f"{{{SHAPES[shape]}}} {place}", rng)
    return f"turning point : {text}", {own: own == shape for own in ("peak", "trough")}


def bias(rng):
    way, reasoned = rng.choice(list(BIASES)), rng.random() < 0.7
    claim, grounds = pick(BIASES[way], rng), signed(pick(GROUNDS, rng), rng)[0]
    orders = f"{claim} {{, since|because|, as|:}} {grounds}|{grounds} , so {claim}"
    said = {own: own == way for own in BIASES} | {"missing_evidence": not reasoned}
    return f"omitted bias : {pick(orders, rng) if reasoned else claim}", said


def interaction(rng):
    sound, facing = rng.random() < 0.6, rng.choice((1, -1))
    text, sign = signed(pick(DIFFERENCES if sound else PLAIN, rng), rng)
    first, second = ("[second] [level]", "[second] [base]")[::facing]
    text = filled(text, rng, AMOUNT=AMOUNT, A=first, B=second)
    said = {"up": sign * facing > 0, "down": sign * facing < 0} if sound else {}
    known = rng.choice(("significant", "uncertain"))
    return f"interaction {known} groups : {text}", said | {"interaction_misread": not sound}


KINDS = {sided: 2.5, partial: 2, turn: 0.8, bias: 1, interaction: 1.2}
