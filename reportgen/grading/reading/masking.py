"""An answer as the learned reader sees it: with roles in place of names, and no figures.

It can then know nothing of the right answer, and what it learns holds for any data set.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from reportgen.grading.reading.lexicon import Lexicon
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
USUAL_ALPHAS, USUAL_CONFIDENCES = (0.01, 0.05, 0.1), (90, 95, 99)


@dataclass(frozen=True)
class Cast:
    """The kind of question, and the variables that it is about, by their places in the lexicon."""

    ask: str
    subject: int | None = None
    # For a category, the level that is asked about.
    level: int | None = None
    # In a comparison, the later of the two in the formula.
    second: int | None = None
    # Words for what else bears on the reading, such as a logged outcome.
    notes: tuple[str, ...] = ()


def masked(reading: Reading, cast: Cast) -> list[tuple[str, int]]:
    """Each word, with the token that it stands for."""
    words = [(word, 0) for word in (*cast.ask.split("_"), *cast.notes, ":")]
    owners = _unit_owners(reading, cast)
    for at, token in enumerate(reading.tokens):
        if token[0] == "Q":
            own = list(_number(reading.quantity(token), owners))
        elif token[0] == "V":
            own = _name(reading.mention(token), cast, reading.lexicon)
        else:
            own = SPOKEN.get(token, "beta" if token[0] == "B" else token).split()
            unit = reading.lexicon.units.get(stem(token))
            own += [owners[unit[0]]] if unit and unit[0] in owners else []
        words += [(word, at) for word in own]
    return words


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


def _number(quantity: Quantity, owners: Mapping[str, str]) -> Iterator[str]:
    percent = quantity.dimension == "percent"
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
    roles = {0: "[y]", cast.subject: "[x]", cast.second: "[second]"}
    masks = {roles[own] for own in mention.variables if own in roles} or {"[other]"}
    levels = {level for own, level in mention.meanings if own == cast.subject} - {None}
    if masks == {"[x]"} and cast.level is not None and len(levels) == 1:
        masks = {{0: "[base]", cast.level: "[level]"}.get(levels.pop() or 0, "[third]")}
    if len(masks) > 1:
        return list(mention.words)
    # "Warmer" names the temperature, and says which way it goes too.
    loose = mention.hint or not lexicon.own_words.issuperset(mention.words)
    return [*mention.words * loose, *masks]
