"""The parts that answers are composed from. {a|b} is a choice, and <field> a word with a sign."""

import re

UP = (
    "increases|rises|goes up|climbs|grows|improves|jumps|gains|is up|moves up|creeps up"
    "|picks up|swells|shoots up|expands|inches up|soars|ticks up"
)
DOWN = (
    "decreases|falls|goes down|drops|shrinks|declines|dips|loses|is down|moves down"
    "|sinks|sags|slips|plunges|slides|tumbles|diminishes|comes down"
)
RAISES = (
    "raises|increases|adds|boosts|lifts|bumps|bumps up|pushes up|drives up|tacks on"
    "|brings|gives|earns|buys|inflates|lengthens|improves|puts on"
)
LOWERS = (
    "lowers|decreases|cuts|reduces|slashes|shaves|knocks off|takes off|trims|drags down"
    "|pulls down|eats into|subtracts|erodes|shortens|dents|wipes out|removes|chops"
    "|depresses"
)
MORE = (
    "more|higher|greater|larger|bigger|extra|longer|heavier|taller|older|dearer|warmer"
    "|richer|steeper|further|above|additional|wider|more expensive"
)
LESS = (
    "less|lower|fewer|smaller|shorter|lighter|younger|cheaper|colder|poorer|flatter"
    "|closer|below|narrower|newer|less expensive"
)
RISE = "increase|rise|gain|jump|boost|bump|premium|uplift|growth|improvement|advantage|increment"
FALL = "decrease|fall|drop|loss|decline|reduction|cut|penalty|discount|dip|hit|deficit|shortfall"
RAISING = "raising|increasing|adding to|boosting|upping|pushing up|growing"
LOWERING = "lowering|decreasing|cutting|reducing|trimming|dropping|bringing down"
HELD = (
    "holding {the other variables|everything else|the rest|all else|[other]"
    "|[other] and [other]} {constant|fixed|equal|the same}"
    "|{all else|other things|everything else} {|being} {equal|constant|unchanged}|ceteris"
    "|{controlling for|adjusting for|net of|after accounting for|given|for the same"
    "|at fixed|conditional on} {[other]|[other] and [other]|the other predictors}"
    "|{if|when|provided|assuming} {nothing else changes|the others do not change"
    "|the rest stays the same|[other] is left alone}"
    "|without changing {anything else|[other]}|for otherwise {identical|similar} cases"
)
UNHELD = (
    "||||on average|in general|at a constant rate|according to the model|in this sample|every time"
)
DENIED = (
    "{and|while|but} {everything else|the rest|[other]} {is not held constant"
    "|is not kept fixed|changes too|is allowed to vary}"
    "|without {controlling for|holding constant} {[other]|anything else}"
)
FIELDS = {"up": (UP, DOWN), "raises": (RAISES, LOWERS), "more": (MORE, LESS), "rise": (RISE, FALL)}
FIELDS |= {"raising": (RAISING, LOWERING), "sign": ("+", "minus"), "plus": ("positive", "negative")}
AMOUNT = (
    "{|||about|roughly|around} {[of y] $ #value|#value % |#value points [of y]"
    "|#value kg [of y]|#value thousand dollars [of y]|#value minutes [of y]"
    "|#value pp [of y]}"
)
STEP = "{#one|#step} {unit|years [of x]|km [of x]|hour [of x]|%|point [of x]}"
SLOPES = (
    "{when|if|as} [x] <up> by STEP , [y] <up> by AMOUNT|a STEP <rise> in [x] {means"
    "|is associated with|leads to|->} a AMOUNT <rise> in [y]"
    "|STEP <more> [x] {means|gives|goes with|=|:|,} AMOUNT <more> [y]"
    "|STEP <more> [x] <raises> [y] by AMOUNT"
    "|<raising> [x] by STEP <raises> [y] by AMOUNT|[y] <up> by AMOUNT for {each"
    "|every} STEP <rise> in [x]"
    "|[y] is AMOUNT <more> {if|when|where} [x] is STEP <more>"
    "|a case that is STEP <more> {has|gets|shows} AMOUNT <more> [y]"
    "|{each|every} {extra|additional|} {unit|year [of x]} of [x] <raises> {[y] by"
    "|} AMOUNT|[y] <up> AMOUNT per {unit|hour [of x]} of [x]"
    "|{we expect|the model predicts|there is} a <rise> of AMOUNT in [y] {per"
    "|with each} unit of [x]|<sign> STEP [x] → <sign> AMOUNT [y]"
    "|the effect of [x] on [y] is <plus> , AMOUNT per unit"
    "|<raising> [x] by STEP and [y] <up> by AMOUNT"
)
GAPS = (
    "A {has|have|gets|shows|averages} AMOUNT <more> {[y]|} than B"
    "|[y] is AMOUNT <more> for A {than for|compared to|relative to|vs} B"
    "|{compared with|relative to|against} B , A {is|has a [y] that is} AMOUNT <more>"
    "|{going|switching|moving} from B to A <raises> [y] by AMOUNT"
    "|being A {rather than|instead of|and not} B <raises> [y] by AMOUNT|A {carries"
    "|comes with|has} a <rise> of AMOUNT {over|relative to|against} B"
    "|[y] <up> by AMOUNT {if|when} it is A {rather than|instead of} B"
    "|A minus B = <sign> AMOUNT"
)
REMARKS = {
    "significant": "{and|} {it|this|the effect} is {statistically|highly|} significant",
    "uncertain": "{but|however|} {it|this|the effect} is {not significant|insignificant}",
}
RANGES = (
    "{when|if} [x] <up> by STEP , {the true|mean"
    "|population} [y] <up> by {between BOUND and BOUND|BOUND to BOUND}"
    "|STEP <more> [x] {truly|really|} <raises> [y] by {between BOUND and BOUND"
    "|BOUND to BOUND}"
    "|the {true|real|population} <rise> in [y] per unit of [x] is {between BOUND and"
    " BOUND|from BOUND to BOUND|at least BOUND and at most BOUND}"
    "|[y] is {truly|} BOUND to BOUND <more> for each STEP <rise> in [x]"
)
BEATS = (
    "matters more than|is more important than|beats|outweighs|dominates|is stronger than"
    "|has a bigger effect than|has more impact than|wins over|is ahead of|dwarfs"
)
LOSES = (
    "matters less than|is less important than|loses to|is outweighed by|is weaker than"
    "|has a smaller effect than|is beaten by|trails|is behind|does not matter as much as"
)
WINNERS = (
    f"A {{{BEATS}}} B|B {{{LOSES}}} A|A|i {{pick|would say|go with}} A"
    "|A {matters more|wins|is the stronger driver|is more important|it is}"
    "|{it is|the answer is|the more important one is} A {|, not B}|not B but A"
    "|B {looks bigger|has the larger raw coefficient|seems stronger} , but A {wins"
    "|matters more}"
    "|{although|even though} B has the {bigger|larger} slope , A {is stronger"
    "|matters more}|of A and B , the former matters more|between B and A , A {wins"
    "|is stronger}"
)
REASONS = {
    "": (
        "{standardized|standardised|in sd units|beta weights|on the same scale} {:|,"
        "|are} {#standardized vs #standardized|A #standardized , B minus #standardized"
        "|B #standardized , A #standardized"
        "|A is minus #standardized and B only #standardized}"
        "|its standardized coefficient is {larger|bigger} {in absolute value|} {"
        "|, #aside times as big|( #standardized against #standardized )}"
        "|#one sd of A moves [y] {more|further} than #one sd of B"
        "|the raw slopes are in different units , so i standardized them"
    ),
    "raw_coefficient_comparison": (
        "its {coefficient|slope|estimate} is {bigger|larger} {|( #aside vs #aside )}"
        "|#aside {>|is bigger than|dwarfs} #aside|#one unit of it changes [y] more"
        "|no need to standardize , just look at the coefficients"
    ),
    "p_value_as_importance": (
        "its p is {smaller|lower} {|( #aside vs #aside )}|it is {more significant"
        "|the only significant one}|it has {more stars|the larger t}"
    ),
    "missing_evidence": "|obviously|i think|that is common sense",
}
ZERO = (
    "beta = 0|the slope is 0|no effect|[x] has no effect on [y]|[x] does not matter"
    "|there is no relationship"
)
NONZERO = (
    "beta not equal 0|the slope is not 0|some effect|[x] has an effect on [y]"
    "|[x] matters|there is a relationship"
)
ALL_ZERO = "all slopes are 0|beta = beta = beta = 0|none of the predictors matter|every slope is 0"
NOT_ALL = (
    "at least one is not 0|at least one beta not equal 0|some predictor matters"
    "|at least one slope differs from 0"
)
REJECTS = (
    "{we|i|} reject {the null|null|it|}|the null {is rejected|goes|does not survive"
    "|can be thrown out}|{it is|} {statistically|} significant|there is {enough"
    "|} evidence of an effect|we can not {keep|retain} the null"
    "|we go with the alternative|it is not insignificant"
)
RETAINS = (
    "{we|i|} {fail to|do not|can not} reject {the null|null|it|}|{we|} {keep|retain"
    "|stay with} {the null|null}|{it is|} {not significant|insignificant|n . s .}"
    "|there is {not enough|insufficient|no} evidence of an effect|the null {stands"
    "|is not rejected|survives}"
)
PROVES = (
    "{we|} accept the null|the null is {true|proved|correct}|{this proves|we know that"
    "|so} there is no effect {|at all}|{an effect is ruled out|the slope is exactly 0}"
)
DISOWNS = (
    "this does not {prove|show|mean} {the null is true|that there is no effect"
    "|that the slope is 0}|it would be wrong to {say there is no effect|accept the null}"
    "|there may still be an effect"
)
VARIATION = "{variation|variance|variability|differences|spread|ups and downs|scatter}"
SHARES = (
    "#value % of the VARIATION in [y] is {explained|accounted for"
    "|captured} by {the model|the predictors|[other] and [other]}"
    "|{the model|the predictors|our variables|[other] , [other] and [other]} {explain"
    "|account for|cover|capture} #value % of the VARIATION in [y]"
    "|{the model leaves|we leave} #unexplained % of the VARIATION in [y] {unexplained"
    "|unaccounted for} {|and explains the rest}"
    "|#unexplained % of the VARIATION in [y] is {not explained|due to other things"
    "|left over|residual} {|, #value % is explained}"
    "|#value % of [y] VARIATION explained , #unexplained % {not|residual|unexplained"
    "|noise}|unexplained VARIATION in [y] is #unexplained % , explained #value %"
)


JARGON = (
    "slope coefficient increase holding constant significant units p null reject"
    " variance "
    "confidence interval standardized ceteris regression model explained alpha beta [x]"
    " [y] #aside"
)


def pick(choices, rng):
    """One of the alternatives, with each {a|b} inside it settled first."""
    while "{" in choices:
        choices = re.sub(r"\{([^{}]*)\}", lambda found: rng.choice(found[1].split("|")), choices)
    return rng.choice(choices.split("|"))


def signed(pattern, rng):
    """With each <field> a word for up or for down, and the product of their signs."""
    signs = [rng.choice((1, -1)) for _ in range(pattern.count("<"))]
    drawn = iter(signs)
    text = re.sub(r"<(\w+)>", lambda found: pick(FIELDS[found[1]][next(drawn) < 0], rng), pattern)
    return text, 1 - 2 * (signs.count(-1) % 2)


def filled(text, rng, **parts):
    return re.sub(r"\b[A-Z]+\b", lambda found: pick(parts[found[0]], rng), text)
