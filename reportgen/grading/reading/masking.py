"""An answer as the learned reader sees it: with roles in place of names, and no figures.

It is told neither the right figure nor its sign, and what it learns holds for any data set.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from reportgen.grading.reading.lexicon import Lexicon, words_of
from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.spelling import stem
from reportgen.grading.reading.tokens import Mention, Reading
from reportgen.grading.reading.vocabulary import DOWN, UP

# Each mask, and the word whose meaning it starts from in training.
MASKS = {
    "[y]": "outcome",
    "[x]": "predictor",
    "[second]": "rival",
    "[other]": "another",
    "[level]": "group",
    "[base]": "baseline",
    "[third]": "third",
    "[n]": "42",
    "[alpha]": "threshold",
    "[of y]": "result",
    "[of x]": "input",
    "[of other]": "elsewhere",
    "[up]": "increase",
    "[down]": "decrease",
}
SPOKEN = {
    "H0": "null",
    "H1": "alternative",
    "SOME": "at least one",
    "B0": "beta zero",
    "≠": "not equal",
    "~": "about",
    "->": "→",
    "rsquared": "r squared",
}
LEGEND_WORDS = 5
UNITLESS = ("significance", "joint", "r_squared", "compare", "omitted_bias")
USUAL_ALPHAS, USUAL_CONFIDENCES = (0.01, 0.05, 0.1), (90, 95, 99)


@dataclass(frozen=True)
class Cast:
    """The kind of question, and the variables that it is about, by their places in the lexicon."""

    ask: str
    subject: int | None = None
    # For a category, the level that is asked about.
    level: int | None = None
    # In a comparison, the later of the two; else one that the subject's effect turns on.
    second: int | None = None
    second_level: int | None = None
    # The other variables that are tested together with the subject.
    together: tuple[int, ...] = ()
    # What a coefficient is tested against. It is masked as zero, so that all tests read alike.
    null_value: float = 0.0
    # Words for what else bears on the reading, such as a logged outcome.
    notes: tuple[str, ...] = ()
    legend: bool = True


def masked(reading: Reading, cast: Cast) -> list[tuple[str, int]]:
    """Each word, with the token that it stands for, or −1 if it is not the student's."""
    heading = (*cast.ask.split("_"), *cast.notes, *_legend(reading.lexicon, cast), ":")
    words = [(word, -1) for word in heading]
    owners = _unit_owners(reading, cast)
    for at, token in enumerate(reading.tokens):
        if token[0] == "Q":
            own = list(_number(reading.quantity(token), owners, cast))
        elif token == "0" and cast.null_value:
            own = ["[n]"]
        elif token[0] == "V":
            own = _name(reading.mention(token), cast, reading.lexicon)
        else:
            own = SPOKEN.get(token, "beta" if token[0] == "B" else token).split()
            unit = reading.lexicon.units.get(stem(token))
            own += [owners[unit[0]]] if unit and unit[0] in owners else []
        words += [(word, at) for word in own]
    return words


def _legend(lexicon: Lexicon, cast: Cast) -> Iterator[str]:
    """What the masks stand for, by which the reader can tell a synonym from another variable."""
    subjects = [("[x]", own) for own in (cast.subject, *cast.together[:LEGEND_WORDS])]
    for mask, index in (("[y]", 0), *subjects, ("[second]", cast.second)):
        if index is None or not cast.legend:
            continue
        own = lexicon.variables[index]
        if mask == "[x]" and cast.level:
            for name, level in (("[level]", cast.level), ("[base]", 0)):
                label = own.label if own.levels[level][1] == "1" else own.levels[level][1]
                yield from (name, *words_of(label)[:LEGEND_WORDS])
        else:
            unit = words_of(own.unit)[:LEGEND_WORDS] if cast.ask not in UNITLESS else []
            yield from (mask, *words_of(own.label)[:LEGEND_WORDS], *["/"] * bool(unit), *unit)


def with_signs(words: Sequence[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """A mark after each word of direction, so that what is learned of one holds for all."""
    for word, at in words:
        yield word, at
        if word in UP or word in DOWN:
            yield "[up]" if word in UP else "[down]", at


def _unit_owners(reading: Reading, cast: Cast) -> Mapping[str, str]:
    """A unit can say which variable is meant, as "per square foot" does."""
    masks: dict[str, set[str]] = {}
    for index, measure in enumerate(reading.lexicon.measures):
        mask = "[of y]" if not index else "[of x]" if index == cast.subject else "[of other]"
        masks.setdefault(measure.dimension, set()).add(mask)
    telling = {name: own - {"[of other]"} or own for name, own in masks.items()}
    return {name: min(own) for name, own in telling.items() if name and len(own) == 1}


def is_null_value(quantity: Quantity, value: float) -> bool:
    """As it stands, or on the scale of its unit."""
    scaled = not quantity.bare and quantity.size not in (5, *USUAL_CONFIDENCES)
    return quantity.size == abs(value) or (scaled and quantity.same_digits(value, 0, slips=False))


def _number(quantity: Quantity, owners: Mapping[str, str], cast: Cast) -> Iterator[str]:
    percent = quantity.dimension == "percent"
    if cast.null_value and is_null_value(quantity, cast.null_value):
        yield "0"
        return
    ratio = quantity.dimension == "times" and "log" in cast.notes
    if (ratio or (cast.ask == "odds_ratio" and not percent)) and quantity.size != 1:
        # A ratio says by itself which way it goes.
        yield "fraction" if quantity.size < 1 else "multiple"
    if quantity.negative:
        yield "minus"
    if quantity.dimension == "money":
        yield from filter(None, (owners.get("money"), "$"))
    if quantity.size == 1 or (percent and quantity.size in USUAL_CONFIDENCES):
        yield "1" if quantity.size == 1 else "95"
    else:
        yield "[alpha]" if quantity.bare and quantity.size in USUAL_ALPHAS else "[n]"


def _name(mention: Mention, cast: Cast, lexicon: Lexicon) -> list[str]:
    """Words that could mean either of two stay as they are, and a synonym stays beside its mask."""
    roles = {0: "[y]", cast.second: "[second]"} | dict.fromkeys(
        (cast.subject, *cast.together), "[x]"
    )
    masks = {roles[own] for own in mention.variables if own in roles} or {"[other]"}
    if len(masks) > 1:
        return list(mention.words)
    (mask,) = masks
    variable, asked = (
        (cast.subject, cast.level) if mask == "[x]" else (cast.second, cast.second_level)
    )
    levels = {level for own, level in mention.meanings if own == variable} - {None}
    shown = [mask]
    if mask in ("[x]", "[second]") and asked is not None and len(levels) == 1:
        level = {0: "[base]", asked: "[level]"}.get(levels.pop() or 0, "[third]")
        shown = [level] if mask == "[x]" else [mask, level]
    elif cast.ask == "intercept" and mask == "[other]":
        # The intercept is for the reference levels.
        bases = {level == 0 for _, level in mention.meanings if level is not None}
        shown += ["[base]" if True in bases else "[level]"] * (len(bases) == 1)
    # "Warmer" names the temperature, and says which way it goes too.
    loose = mention.hint or not lexicon.own_words.issuperset(mention.words)
    return [*mention.words * loose, *shown]
