"""Which way an answer says that the outcome moves."""

import re
from collections.abc import Sequence

from reportgen.grading.reading.spelling import stem
from reportgen.grading.reading.tokens import Mention, Reading
from reportgen.grading.reading.vocabulary import DOWN, SCALES, UP

BOUNDARIES = {
    "HELD",
    ",",
    ".",
    ";",
    ":",
    "->",
    "then",
    "when",
    "if",
    "as",
    "per",
    "each",
    "every",
    "means",
    "leads",
    "associated",
    "than",
}
COMPARED_WITH = (
    r"(?:than|compared|comparing|comparison|relative|vs|versus|instead|rather|opposed|respect"
    r"|against|over|above|below|from|under|of what|behind|ahead of)"
)
STAND_INS = (
    r"(?:other|others|otherwise|different|rest|those|ones|not|non|without|no|reference|base"
    r"|baseline|omitted|counterparts?|0|regular|normal)"
)


def _sign(token: str) -> int:
    return (token in UP or token == "+") - (token in DOWN)


def signs_in(tokens: Sequence[str]) -> list[int]:
    return [_sign(token) for token in tokens if token in UP or token in DOWN]


def _distance(reading: Reading, tokens: Sequence[str], a: int, b: int) -> float:
    """In words, units apart, with a heavy charge for crossing into another clause or figure."""
    between = tokens[min(a, b) + 1 : max(a, b)]
    words = sum(
        stem(token) not in reading.lexicon.units and token not in SCALES for token in between
    )
    crossings = sum(token in BOUNDARIES or token[0] == "Q" for token in between)
    return words + 0.1 * len(between) + 3 * crossings + 20 * between.count(".")


def _points_a_way(tokens: Sequence[str], at: int) -> bool:
    before, after = " ".join(tokens[max(0, at - 1) : at]), " ".join(tokens[at + 1 : at + 3])
    if tokens[at] == "+":
        return not before.startswith(("Q", ")", "V"))
    intensifies = tokens[at] == "more" and _sign(after.partition(" ")[0]) != 0
    bounds = (before in ("no", "not") and after.startswith("than")) or (
        tokens[at] == "up" and after.startswith("to Q")
    )
    lies = (
        tokens[at].startswith("fall")
        and re.match(r"(?:somewhere )?(?:between|within|in the|inside)", after)
        and "by" not in after
    )
    limit = tokens[at] in ("lower", "upper") and after.startswith(("bound", "limit", "end"))
    qualified = (before == "less" and tokens[at] in UP) or (
        before.startswith("V") and tokens[at] == "off" and after.startswith(",")
    )
    return _sign(tokens[at]) != 0 and not (intensifies or bounds or lies or limit or qualified)


def stated_sign(
    reading: Reading, tokens: Sequence[str], size_at: int, anchors: Sequence[int]
) -> int:
    """+1, -1, or 0 for neither. `anchors` are where the predictor and its step stand.

    One word of direction goes with the size and perhaps another with the predictor, paired in the
    way that keeps them nearest. "A smaller house is cheaper" is two falls, so a positive slope.
    """
    words = [at for at in range(len(tokens)) if _points_a_way(tokens, at)]
    words = sorted(words, key=lambda at: abs(at - size_at))[:12]
    negative = reading.quantity(tokens[size_at]).negative

    def to_size(at: int | None) -> float:
        if at is None:
            return 0 if negative else 19
        # "X lowers Y by 3" has its verb beside the predictor, but Y follows it.
        object_of = re.match(
            r"(?:(?:the|a|an|its|their|his|her|your|predicted|expected|average|estimated|in|of"
            r"|log|\() )*(V\d+)",
            " ".join(tokens[at + 1 : at + 7]),
        )
        governs = object_of is not None and 0 in reading.mention(object_of[1]).variables
        weak = tokens[at] in ("additional", "extra", "further")
        return _distance(reading, tokens, at, size_at) - 2 * governs + 4 * weak

    def to_step(at: int | None) -> float:
        distances = (
            _distance(reading, tokens, at, anchor) for anchor in anchors[:8] if at is not None
        )
        return min(distances, default=3.5 if at is None else 99)

    for_step = [at for at in words if at != size_at - 1]
    pairs = ((a, b) for a in (*words, None) for b in (None, *for_step) if a != b or a is None)
    sizes, steps = ({at: cost(at) for at in (*words, None)} for cost in (to_size, to_step))
    outcome, step = min(pairs, key=lambda pair: sizes[pair[0]] + steps[pair[1]])
    sign = -1 if negative else 0 if outcome is None else _sign(tokens[outcome])
    # "It costs you 3%" is a loss; "a house costs 3% more" is not.
    if re.search(r"\bcosts? (?:you|them|him|her|us)\b", " ".join(reading.words)):
        sign, step = -1, step if outcome is None else outcome
    falls = step is not None and _sign(tokens[step]) < 0
    falls = falls or any(
        tokens[at][0] == "Q" and (q := reading.quantity(tokens[at])).negative and not q.size % 1
        for at in anchors
    )
    return -(sign or 1) if falls else sign


def both_ways(reading: Reading, text: str) -> bool:
    """As in "goes up or down"."""
    tokens = text.split()
    for at in (at for at, token in enumerate(tokens) if token in ("or", "/")):
        before, after = (
            {_sign(t) for t in part} - {0}
            for part in (tokens[max(0, at - 5) : at], tokens[at + 1 : at + 5])
        )
        aside = tokens[at - 1 : at] == ["("] or {"equivalently", "conversely"} & set(
            tokens[at : at + 3]
        )
        if len(before | after) == 2 and before and after and not aside and len(after) == 1:
            return True
    return False


def level_of(mention: Mention, variable: int, levels: int, one: int) -> int | None:
    """Of two levels, the variable's name stands for the one coded 1; a negation flips it."""
    named = {level for own, level in mention.meanings if own == variable and level is not None}
    level = next(iter(named)) if len(named) == 1 else one if levels == 2 and not named else None
    if level is None or not mention.negated:
        return level
    return 1 - level if levels == 2 else None


def groups_compared(
    reading: Reading, text: str, variable: int
) -> tuple[int | None, int | None, bool]:
    """The level spoken of, the level it is set against, and whether it is set against anything."""
    keys = [key for key, _ in reading.lexicon.variables[variable].levels]
    one = keys.index("1") if "1" in keys else 1
    subject = comparator = None
    previous = 0
    for found in re.finditer(r"V\d+(?: (?:=|is|equals) (0|Q\d+)(?! [a-z%]))?", text):
        mention = reading.mention(found[0].split()[0])
        named = any(own == variable and level is not None for own, level in mention.meanings)
        if variable not in mention.variables or (
            not named and (mention.hint or len(mention.variables) > 1)
        ):
            continue
        level = level_of(mention, variable, len(keys), one)
        if (
            found[1]
            and len(keys) == 2
            and (found[1] == "0" or reading.quantity(found[1]).size == 1)
        ):
            level = 1 - one if found[1] == "0" else one
        against = re.search(
            rf"(?<!\S){COMPARED_WITH} (?:(?!Q\d|[.;,])\S+ ){{0,8}}$", text[previous : found.start()]
        )
        previous = found.end() if level is not None else previous
        against = against or re.match(
            r" (?:is|are) (?:the |our )?(?:base|reference|omitted)", text[found.end() :]
        )
        if level is None:
            continue
        if comparator is not None and subject is None and level != comparator:
            subject = level
        elif against and comparator is None and level != subject:
            comparator = level
        elif subject is None and level != comparator:
            subject = level
        elif comparator is None and level != subject:
            comparator = level
    vague = reading.has(
        r"(?:than|compared|relative|vs|versus|instead|rather|opposed)"
        rf"|{COMPARED_WITH} (?:\S+ ){{0,6}}{STAND_INS}|0 to Q\d+",
        text,
    )
    return subject, comparator, comparator is not None or vague
