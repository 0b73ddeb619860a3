"""The outcome, and changes in it."""

from functools import cached_property
from typing import TYPE_CHECKING

from reportgen.expressions.column import TRUTH
from reportgen.findings.effects.effect import Change
from reportgen.models.inference import Estimate
from reportgen.narration import notation
from reportgen.narration.nouns import Subject
from reportgen.narration.phrases.base import Phrasing, bracketed

if TYPE_CHECKING:
    pass


class ChangePhrases(Phrasing):
    @cached_property
    def outcome(self) -> Subject:
        """What changes: the outcome, its probability or its expected count."""
        m, y = self._m, self._m.y
        if own := self._estimand("subject"):
            return Subject(own, bool(self._estimand("subject_is_plural")))
        if m.event:
            if m.event.label == "1" and set(y.label).intersection("<>=≠≤≥"):
                return Subject(self._words("probability_that_it_holds"))
            if not m.event_is_yes:
                yes = TRUTH.get(m.event.label.lower()) or m.event.label == "1"
                name = "probability_of_quoted" if yes else "probability_that"
                if m.event.label != m.event.key and m.grammar.matches("state", m.event.label):
                    name = "probability_of_being"
                return Subject(self._words(name, level=m.event.label))
            return Subject(
                self._words("probability_of" if m.event_is_noun else "probability_of_quoted")
            )
        if m.exposure:
            return Subject(self._words("rate_of", things=y.things or y.label))
        if m.scale == "rate":
            return Subject(self._words("expected_count" if y.is_count else "expected"), y.plural)
        text = self._estimand("outcome")
        return Subject(text, y.plural and text == y.label)

    @cached_property
    def being(self) -> str:
        """What a change is a change in: "a sale price that is", or "demand being"."""
        m, y, outcome = self._m, self._m.y, self.outcome
        if own := self._estimand("being"):
            return own
        if m.event:
            name = "being_probability" if m.event_is_noun else "being"
        elif m.exposure or (m.scale == "rate" and y.is_count):
            name = "being_rate" if m.exposure else "being_count"
        elif outcome.plural:
            name = "being_plural"
        else:
            name = "being_singular" if y.article and str(outcome) == y.label else "being"
        return self._words(name, outcome=outcome, things=y.things or y.label)

    @cached_property
    def typically(self) -> str:
        """A percentage change is the same for every case, and so is no average."""
        return self._estimand("typically") if self._m.scale in ("units", "points") else ""

    @cached_property
    def predicted_outcome(self) -> str:
        if self._m.scale in ("points", "rate"):
            return str(self.outcome)
        return self._estimand("predicted_from_log" if self._m.scale == "percent" else "predicted")

    def size(self, value: float, words: bool = True, beside: float = 0) -> str:
        """Of a change in the outcome, without its direction. `beside` is an interval's far end."""
        if self._m.scale == "units":
            return self._m.y.gap(value, words=words, beside=beside)
        digits = notation.brief(abs(value), beside)
        if self._m.scale == "points":
            return self._words("points", size=digits) if words else digits
        return f"{digits}%"

    def shift(self, value: float, average: bool = False) -> str:
        name = "increase" if value > 0 else "decrease" if value else "no_change"
        return self._words(name, size=self.size(value), average=average)

    def compared(self, value: float, words: bool = True, beside: float = 0) -> str:
        name = "higher" if value > 0 else "lower" if value else "no_different"
        return self._words(name, size=self.size(value, words, beside))

    def change(self, change: Change, words: bool = True) -> str:
        """Without data, a change in probability is unknown, but its direction is not."""
        if change.size:
            return self.compared(change.size.value, words and not self._m.y.things)
        return self._words("higher" if change.index.value > 0 else "lower", size="")

    def signed(self, value: float | None, beside: float = 0) -> str:
        if value is None:
            return notation.UNKNOWN
        return ("+" if value > 0 else "−" if value else "") + self.size(value, False, beside)

    def signed_ends(self, low: float, high: float) -> list[str]:
        return [self.signed(low, high), self.signed(high, low)]

    def between(self, low: str, high: str) -> str:
        return self._words("interval", low=low, high=high)

    def interval(self, change: Estimate, unit: bool = False) -> str:
        """For a change whose direction has just been stated."""
        low, high = change.low, change.high
        if low is None or high is None:
            return ""
        if low > 0:
            return self.between(self.size(low, False, high), self.size(high, unit))
        if high < 0:
            return self._words(
                "interval_below", low=self.size(high, False, low), high=self.size(low, unit)
            )
        return self.between(self.compared(low, False, high), self.compared(high, unit, low))

    def ratio(self, change: Change) -> str:
        """With its own interval."""
        own = change.ratio
        if own is None:
            return ""
        name = f"{self._m.ratio}_ratio"
        if own.low is None or own.high is None:
            return self._words(name, value=notation.multiplier(own.value))
        value, low, high = notation.multipliers(own.value, own.low, own.high)
        return f"{self._words(name, value=value)}, {self.between(low, high)}"

    def evidence(self, change: Change, more: str = "") -> str:
        """What stands in brackets after a change: its interval, its ratio, and anything more."""
        if change.size:
            # Beside a ratio's interval, bare numbers would be taken for the ratio's.
            interval = self.interval(change.size, self._m.scale == "points" and bool(change.ratio))
            return bracketed(interval, self.ratio(change), more)
        if change.ratio:
            return bracketed(self.ratio(change), more)
        own, write = change.index, notation.rounded
        ends = "" if own.low is None else self.between(write(own.low), write(own.high))
        return bracketed(self._words("index", value=own.value), ends, more)

    def predicted(self, value: float | None, words: bool = True, beside: float = 0) -> str:
        if self._m.scale == "points" or self._m.design.several_levels or value is None:
            return notation.share(value)
        return self._m.y.amount(value, words and not self._m.y.things, beside)

    def predicted_ends(self, low: float, high: float, words: bool = False) -> list[str]:
        return [self.predicted(low, False, high), self.predicted(high, words, low)]

    def predicted_interval(self, expected: Estimate) -> str:
        if expected.low is None or expected.high is None:
            return ""
        return bracketed(self.between(*self.predicted_ends(expected.low, expected.high)))

    def standard(self, value: float | None) -> str:
        """A standardized size: in SDs of the outcome, percentage points, or logs of the rate."""
        in_points = self._m.averaged and value is not None
        if value and not in_points and abs(abs(value) - 1) < 0.01:
            return notation.rounded(value, 3 + (abs(value) >= 1))
        return notation.brief(100 * (value or 0)) if in_points else notation.ratio(value)

    @property
    def change_unit(self) -> str:
        """The unit of changes in the outcome, for an axis."""
        y = self._m.y
        if self._m.scale == "units" and not y.unit.percent:
            return y.unit_text or self._words("units_of", label=y.label)
        return self._words(
            "unit_points" if self._m.scale in ("points", "units") else "unit_percent"
        )

    @property
    def cell_unit(self) -> str:
        """The unit of a column of changes, where its cells do not show it."""
        m, unit = self._m, self._m.y.unit
        if m.scale == "points" or (m.scale == "units" and unit.percent):
            return self._words("unit_points")
        return unit.words if m.scale == "units" and not unit.symbol else ""
