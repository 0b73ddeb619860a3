"""A variable as sentences need it: its name, its number, and its amounts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from reportgen.design.variables import Variable
from reportgen.expressions.column import EPOCH, TRUTH
from reportgen.expressions.syntax import read_number
from reportgen.narration import notation
from reportgen.narration.grammar import Grammar
from reportgen.units import LOG_CHANGE, SCALES, Unit, head_words, is_plural, parse_unit, singular


@dataclass(frozen=True)
class Subject:
    """A noun phrase that a verb can agree with."""

    text: str
    plural: bool = False

    def __str__(self) -> str:
        return self.text

    def verb(self, one: str, many: str) -> str:
        return many if self.plural else one


class Noun:
    def __init__(self, variable: Variable, grammar: Grammar, condition: str = "") -> None:
        self._grammar = grammar
        self.condition = condition
        self.name, self.label = variable.name, variable.label
        self.summary, self.levels = variable.summary, variable.levels
        self.labelled, self.bare = variable.labelled, grammar.without_article(variable.label)
        self.since = variable.since
        self.unit_text = variable.unit if self.since is None else ""
        self.unit = parse_unit(variable.unit)
        words = head_words(self.label)
        self.plural = is_plural(words[-1]) or (
            is_plural(words[0]) and self.label.startswith(self.unit.words or "\0")
        )
        things = (
            self.label[count.end() :]
            if (count := grammar.matches("count_of", self.label))
            else self.label
        )
        named_in_label = bool(self.unit.words) and things.lower().startswith(
            self.unit.words.lower()
        )
        counted = things != self.label and not (self.unit.symbol or self.unit.percent)
        # "Number of bedrooms" and "years of schooling" carry their unit with them.
        self.things = things if named_in_label or (counted and not self.unit.words) else ""
        self.is_count = self.things not in ("", self.label)
        self.article = grammar.article(self.label, words[-1]) if self.labelled else ""
        self.hyphenated = grammar.lists("hyphenated", self.unit.words)
        self.thing = singular(self.things)
        least, most = self.summary.minimum or 0, self.summary.maximum or 0
        self.calendar = 1500 <= least <= most <= 2200 and bool(
            grammar.matches("calendar", f"{self.name} {self.label}")
        )
        self._phrases = {
            level.label
            for level in self.levels
            if level.label != level.key and level.label.casefold() not in TRUTH
        }
        truths = [TRUTH.get(level.key.casefold(), read_number(level.key)) for level in self.levels]
        # Whether it is something that is done or not, as "job training" is.
        self.is_done = (
            truths == [0, 1] and self.labelled and bool(grammar.matches("treatment", self.label))
        )
        # "For women than for men" reads well; "for yes than for no" and "for 2 than for 1" do not.
        self.groups = bool(self.levels) and all(
            level.label.casefold() not in TRUTH
            and read_number(level.label) is None
            and not grammar.lists("grades", level.label.casefold())
            and (level.label != level.key or (len(level.label) > 2 and level.label[0].isalpha()))
            for level in self.levels
        )

    def __str__(self) -> str:
        return self.label

    @property
    def with_unit(self) -> str:
        named = not self.unit_text or self.unit_text in self.label
        return self.label if named else f"{self.label} ({self.unit_text})"

    def level(self, label: str) -> str:
        """A level in a sentence: quoted where it is a code or an adjective and not a name."""
        bare = label[:1].isupper() and len(label) > 2 and label.casefold() not in TRUTH
        return (
            label
            if bare or label in self._phrases or read_number(label) is not None
            else f"“{label}”"
        )

    def is_phrase(self, label: str) -> bool:
        return label in self._phrases

    def named(self, label: str) -> str:
        """A level on its own, with its variable's name if it would mean nothing without."""
        return self.level(label) if self.groups else f"{self.label} {self.level(label)}"

    def shown(self, labels: Iterable[str]) -> list[str]:
        return [self.named(label) for label in labels]

    def verb(self, one: str, many: str) -> str:
        return many if self.plural else one

    def _date(self, days: float) -> date:
        return EPOCH + timedelta(days=min(max((self.since or 0) + days, -700_000), 2_900_000))

    def _growth(self, value: float) -> float:
        """A change in a log is stated as the growth that it is."""
        return math.expm1(min(value, 700)) if self.unit_text == LOG_CHANGE else value

    def amount(self, value: float, words: bool = True, beside: float = 0, digits: int = 3) -> str:
        """An estimated level. `beside` is the other end of its interval."""
        if self.since is not None:
            return self.value(value)
        value = self._growth(value)
        return (
            f"{value:.1f}"
            if self.calendar
            else written(self.unit, value, False, words, beside, digits)
        )

    def value(self, value: float, words: bool = True) -> str:
        """A value from the data or the config, as it is."""
        if self.since is not None:
            return self._grammar.date(self._date(value))
        return (
            f"{value:g}" if self.calendar else written(self.unit, self._growth(value), True, words)
        )

    def gap(self, value: float, exact: bool = False, words: bool = True, beside: float = 0) -> str:
        """The size of a difference. One between percentages is in percentage points."""
        unit = self.unit
        if unit.percent:
            unit = replace(unit, percent=False, words=self._grammar.percentage_points)
        return written(unit, abs(value), exact, words, beside)

    def plain(self, value: float | None) -> str:
        """For a table whose header gives the unit."""
        if self.since is not None and value is not None:
            return self._date(value).isoformat()[:10]
        return f"{value:.6g}" if self.calendar and value else notation.exact(value, 4)


def written(
    unit: Unit,
    value: float,
    exact: bool = False,
    words: bool = True,
    beside: float = 0,
    figures: int = 3,
) -> str:
    """An amount, with any scale multiplied out."""
    size, multiple, beside = abs(value) * unit.scale, "", abs(beside) * unit.scale
    if unit.scale >= 1e6 and size >= 1e6:
        name = max(
            (n for n in SCALES if SCALES[n] <= min(size, unit.scale)), key=SCALES.__getitem__
        )
        size, multiple, beside = size / SCALES[name], f" {name}", beside / SCALES[name]
    typed = float(f"{size:.6g}") == float(f"{size:.12g}")
    digits = (
        notation.exact(size, 6 if typed else 4)
        if exact
        else notation.rounded(size, figures, beside)
    )
    cents = 0.1 <= size < (100 if beside < 100 else 9.995)
    if unit.symbol and not multiple and cents and (size % 1 or not exact):
        digits = digits if exact and round(size, 2) != size else f"{size:.2f}"
    text = f"{'−' * (value < 0)}{unit.symbol}{digits}{multiple}{'%' * unit.percent}"
    name = unit.singular if digits == "1" and not (multiple or unit.symbol) else unit.words
    space = "" if name.startswith(("°", "/")) else " "
    return f"{text}{space}{name}" if name and words else text
