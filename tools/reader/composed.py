"""Masked answers composed from parts, which drill what written answers show too seldom.

Direction is the product of several words' signs, and a verdict can be negated or conceded. Each
function gives the words, in which #role is a number in that role, and what they say.
"""

import re

from composed_further import KINDS
from phrases import (
    ALL_ZERO,
    AMOUNT,
    DENIED,
    DISOWNS,
    DOWN,
    GAPS,
    HELD,
    JARGON,
    NONZERO,
    NOT_ALL,
    PROVES,
    RANGES,
    REASONS,
    REJECTS,
    REMARKS,
    RETAINS,
    SHARES,
    SLOPES,
    STEP,
    UNHELD,
    UP,
    VARIATION,
    WINNERS,
    ZERO,
    filled,
    pick,
    signed,
)

NAMES = "price|wage|sales|weight|score|income|age|distance|height|rainfall|hours worked|size|yield"
UNITS = "dollars|points|years|kilograms|percent|minutes|thousands of dollars"


def slope(rng):
    category, facing = rng.random() < 0.35, rng.choice((1, -1))
    text, sign = signed(pick(GAPS if category else SLOPES, rng), rng)
    groups = rng.choice(
        [("[level]", "[base]")] * 2
        + [("{a case with|with} [level]", "{one without [level]|non - [level]|no [level]}")]
    )
    first, second = groups[::facing]
    text, sign = (
        filled(text, rng, AMOUNT=AMOUNT, STEP=STEP, A=first, B=second),
        sign * (facing if category else 1),
    )
    said = {
        "up": sign > 0,
        "down": sign < 0,
        "swapped_variables": 0,
        "wrong_variable": 0,
        "reference_missing": 0,
    }
    if rng.random() < 0.08:
        denial = pick("it is {not true|false|not the case} that|we can not say that", rng)
        text = f"{denial} {text}"
        said = {"up" if sign > 0 else "down": 0}
    held = rng.choices((HELD, UNHELD, DENIED), (6, 4, 0.5))[0]
    parts = [text, pick(held, rng)][:: rng.choice((1, 1, -1))]
    said |= {"missing_hold_constant": held is not HELD, "false_claim": held is DENIED}
    known = rng.choice(("significant", "uncertain"))
    if rng.random() < 0.15:
        remark = rng.choice(("significant", "uncertain"))
        parts.append(pick(REMARKS[remark], rng))
        said["false_claim"] |= remark != known
    return f"slope {'category' * category} {known} : {' , '.join(filter(None, parts))}", said


def interval(rng):
    text, sign = signed(pick(RANGES, rng), rng)
    text = filled(text, rng, STEP=STEP, BOUND="[of y] $ #bound|#bound points [of y]")
    lead = pick("{we are|i am|} 95 % {confident|sure} {that|}|with 95 % confidence ,", rng)
    return f"interval : {lead} {text}", {
        "up": sign > 0,
        "down": sign < 0,
        "either_way": 0,
        "interval_misread": 0,
    }


def compare(rng):
    first, fault = rng.random() < 0.5, rng.choice(["", "", *REASONS])
    winner, reason = pick(WINNERS, rng), pick(REASONS[fault], rng)
    orders = [f"{winner} {pick('because|since|,|.|:|as', rng)} {reason}"] * 2 + [
        f"{reason} , so {winner}"
    ] * ("it" not in reason[:3])
    a, b = ("[x]", "[second]") if first else ("[second]", "[x]")
    said = {code: code == fault for code in REASONS if code} | {
        "first_wins": first,
        "second_wins": not first,
    }
    return f"compare : {filled(rng.choice(orders) if reason else winner, rng, A=a, B=b)}", said


def test(rng):
    joint, rejects, stated = (
        rng.random() < 0.3,
        rng.random() < 0.5,
        rng.choices("rswn", (6, 1, 1, 3))[0],
    )
    null, other = (ALL_ZERO, NOT_ALL) if joint else (ZERO, NONZERO)
    faulty = (
        "{all|every one} of them not equal 0|each slope is not 0" if joint else "beta > 0|beta < 0"
    )
    null, other = {"s": (other, null), "w": (null, faulty)}.get(stated, (null, other))
    hypotheses = (
        f"null {{:|is|}} {{{null}}} {{,|.|vs|;}} alternative {{:|is|}} {{{other}}}"
        if stated != "n"
        else f"||null : {{{null}}}"
    )
    figures = f"{'f' if joint else 't'} = #statistic , p = #p_value|p is #p_value"
    figures += f"|p = #p_value {{|{'<' if rejects else '>'} [alpha]}}"
    evidence, proves = (
        pick(figures, rng) * (rng.random() < 0.85),
        not rejects and rng.random() < 0.3,
    )
    conclusion = pick(REJECTS if rejects else RETAINS, rng)
    if not rejects:
        conclusion += " " + pick(
            f"{{,|.}} {{{PROVES}}}" if proves else f"||{{,|.|but}} {{{DISOWNS}}}", rng
        )
    said = {
        "rejects": rejects,
        "retains": not rejects,
        "accepts_null": proves,
        "missing_evidence": not evidence,
    }
    said |= {
        "wrong_hypotheses": stated in "sw",
        "missing_hypotheses": stated == "n",
        "p_value_misread": 0,
    }
    text = " . ".join(
        filter(
            None, (pick(hypotheses, rng), evidence, pick("so||therefore", rng) + " " + conclusion)
        )
    )
    return f"{'joint' if joint else 'significance'} : {text}", said


def r_squared(rng):
    text, swapped = filled(pick(SHARES, rng), rng, VARIATION=VARIATION), rng.random() < 0.15
    if swapped:
        text = pick(
            (
                "[y] explains #value % of the variation in {the predictors|[other] and [other]}"
                "|#value % of the variation in {[other]|the predictors} is explained by [y]"
            ),
            rng,
        )
    return f"r squared : {text}", {"r_squared_misread": 0, "swapped_variables": swapped}


def evasive(rng):
    """Both directions at once, or the course's words with no claim."""
    if rng.random() < 0.5:
        ways = [
            pick(own, rng)
            for own in rng.choice([(UP, DOWN), ("goes up", "down"), ("is higher", "lower")])
        ]
        text = "{it|[y]} {|either} " + " or ".join(ways)
        text = pick(text + " by AMOUNT {per unit of [x]|for each STEP|a unit} , HELD", rng)
        return f"slope : {filled(text, rng, AMOUNT=AMOUNT, STEP=STEP, HELD=HELD)}", {
            "contradiction": 1
        }
    kind = pick("slope|slope|significance|joint|interval|r squared|compare|intercept", rng)
    words = rng.sample(JARGON.split(), rng.randint(5, 11))
    return f"{kind} : {pick(' | | , ', rng).join(words)}", {"off_topic": 1}


def legend(heading, rng):
    """As masking.py writes one, so that nothing sets these answers apart from written ones."""
    ask = heading.split()[0]
    masks = ["[y]", *{"joint": [], "r": [], "intercept": []}.get(ask, ["[x]"])]
    masks += ["[x]"] * int(heading.split()[-1]) if "partial" in heading else []
    masks += ["[second]"] * (ask in ("compare", "interaction"))
    unit = f"/ {{{UNITS}}}" if ask in ("slope", "interval", "turning", "interaction") else ""
    if "category" in heading:
        return pick(f"[y] {{{NAMES}}} {unit} [level] {{women|members}} [base] others", rng)
    return pick(" ".join(f"{mask} {{{NAMES}}} {unit}" for mask in masks), rng)


def composed(rng):
    """Its words, each with its role if it is a number; and what it says."""
    kinds = {slope: 11, interval: 2, compare: 2, test: 2, r_squared: 0.5, evasive: 0.5} | KINDS
    text, said = rng.choices(list(kinds), list(kinds.values()))[0](rng)
    heading, _, answer = text.partition(":")
    text = f"{heading} {legend(heading, rng) if rng.random() < 0.8 else ''} :{answer}"
    words = []
    for word in re.findall(r"\[[^\]]+\]|\S+", text):
        role = word[1:] if word[0] == "#" else "aside" if word in ("95", "[alpha]") else None
        stepless = role == "one" and text.startswith("compare")
        words.append(
            ("1", "aside" if stepless else "step")
            if role == "one"
            else ("[n]" if word[0] == "#" else word, role)
        )
    return words, {"off_topic": 0, "contradiction": 0, "false_claim": 0} | said
