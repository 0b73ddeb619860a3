"""Data to drawing coordinates: round ticks, scales and paths."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, count, pairwise

import numpy as np

from reportgen.document.blocks import Mark, Scale
from reportgen.document.fonts import Ruler
from reportgen.expressions.column import EPOCH, Array, date_text
from reportgen.narration import notation

SUFFIXES = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
MOST_TICKS = 7
TICK_GAP = 9
# An interval is cut off where it is this many times as long as most, and would squash them.
OUTSIZED = 4

Marks = list[tuple[float, str]]


@dataclass(frozen=True)
class Tick:
    at: float
    text: str


class Axis:
    """Covers the values, from `start` to `end` on the page, with ticks at round numbers."""

    def __init__(
        self,
        values: Sequence[Array | float],
        scale: Scale = "number",
        suffix: str = "",
        whole: bool = False,
    ) -> None:
        low = min(float(np.min(v)) for v in values if np.size(v))
        high = max(float(np.max(v)) for v in values if np.size(v))
        pad = 0.04 * (high - low) if high - low > 1e-12 * abs(high) else abs(high) / 10 or 1.0
        self.low, self.high = low - pad, high + pad
        self.start, self.end = 0.0, 1.0
        self.scale, self.suffix, self.whole = scale, suffix, whole
        self.marks: Marks = []

    def _choices(self) -> Iterator[Marks]:
        """Sets of round values, each sparser than the last."""
        span, ratios = self.high - self.low, self.scale == "ratio"
        if self.scale == "date" and span > 75:
            yield from _months(self.low, self.high)
        if ratios and span > 1:
            yield from _ratios(self.low, self.high)
        first = math.floor(math.log10(span / MOST_TICKS))
        whole = self.whole or (self.scale in ("year", "date") and span > 2)
        low, high = (math.exp(min(end, 50)) if ratios else end for end in (self.low, self.high))
        place = math.log if ratios else float
        for power in count(max(first, 0) if whole else first):
            for step in (size * 10.0**power for size in (1, 2, 5)):
                numbers = range(math.ceil(low / step), math.floor(high / step) + 1)
                yield [(place(n * step), self._text(n * step, step)) for n in numbers]

    def _text(self, value: float, step: float) -> str:
        if self.scale == "date":
            return date_text(value)[: 10 if step >= 1 else 16]
        if self.scale == "year":
            return f"{value:.10g}".replace("-", "−")
        if 1e4 < step < 1e15 and value:
            size, suffix = next(pair for pair in SUFFIXES if 10 * step >= pair[0])
            return notation.exact(value / size, 10) + suffix + self.suffix
        return notation.exact(value, 10) + self.suffix

    def upright(self, bottom: float, top: float) -> "Axis":
        self.start, self.end = bottom, top
        self.marks = next(marks for marks in self._choices() if len(marks) < MOST_TICKS)
        return self

    def across(self, left: float, right: float, ruler: Ruler, named: Marks | None = None) -> "Axis":
        """With as many ticks as have room. `named` are the only places that can have one."""
        self.start, self.end = left, right

        def fit(marks: Marks) -> bool:
            return len(marks) <= MOST_TICKS and all(
                self.at(b) - self.at(a) >= (ruler(first) + ruler(second)) / 2 + TICK_GAP
                for (a, first), (b, second) in pairwise(marks)
            )

        choices = (named[::-step][::-1] for step in count(1)) if named else self._choices()
        denser: Marks = []
        for marks in choices:
            if fit(marks):
                # One tick gives no scale, so the ends of the set before it stand in.
                ends = denser[:1] + denser[1:][-1:]
                self.marks = ends if len(marks) < 2 and ends and fit(ends) else marks or ends[:1]
                break
            denser = marks
        return self

    def __call__(self, values: Array | float) -> Array:
        scaled = (np.asarray(values) - self.low) / (self.high - self.low)
        return np.asarray((self.start + scaled.clip(0, 1) * (self.end - self.start)).round(1))

    def at(self, value: float) -> float:
        scaled = min(1, max(0, (value - self.low) / (self.high - self.low)))
        return round(self.start + scaled * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(self.at(value), text) for value, text in self.marks]


def _months(low: float, high: float) -> Iterator[Marks]:
    first, last = (int(date_text(day)[:4]) for day in (low, high))
    for months in (1, 2, 3, 6, *(12 * size * 10**p for p in range(4) for size in (1, 2, 5))):
        numbers = range(math.ceil(12 * first / months) * months, 12 * (last + 1), months)
        if len(numbers) > 100:
            continue
        days = ((date(n // 12, n % 12 + 1, 1) - EPOCH.date()).days for n in numbers)
        yield [(d, date_text(d)[: 7 if months < 12 else 4]) for d in days if low <= d <= high]


def _ratios(low: float, high: float) -> Iterator[Marks]:
    powers = range(math.floor(low / math.log(10)), math.ceil(high / math.log(10)) + 1)
    for sizes, every in chain([((1, 2, 5), 1), ((1, 3), 1)], (((1,), n) for n in count(1))):
        values = (size * 10.0**p for p in powers if not p % every for size in sizes)
        yield [(math.log(v), notation.exact(v)) for v in values if low <= math.log(v) <= high]


def reach_of(marks: Sequence[Mark], from_zero: bool) -> list[float]:
    """The values that a forest plot's axis must cover."""
    values = [mark.value for mark in marks] + [0.0] * from_zero
    spans = [(m.low, m.high) for m in marks if m.low is not None and m.high is not None]
    if not spans:
        return values
    usual = sorted(high - low for low, high in spans)[len(spans) // 2]
    room = OUTSIZED * max(usual, max(values) - min(values))
    ends = (end for span in spans for end in span)
    return values + [min(max(end, min(values) - room), max(values) + room) for end in ends]


def interval_path(axis: Axis, mark: Mark, y: float) -> str:
    """An arrow shows where it runs off the axis."""
    if mark.low is None or mark.high is None:
        return ""
    left, right = axis.at(mark.low), axis.at(mark.high)
    path = f"M{left:g} {y:g}H{right:g}"
    path += f"M{left + 4:g} {y - 3:g}l-4 3 4 3" if mark.low < axis.low else ""
    return path + (f"M{right - 4:g} {y - 3:g}l4 3-4 3" if mark.high > axis.high else "")


def _pairs(x: Array, y: Array) -> list[str]:
    return [f"{a:g} {b:g}" for a, b in zip(x.tolist(), y.tolist(), strict=True)]


def line_path(x: Array, y: Array) -> str:
    return "M" + "L".join(_pairs(x, y))


def band_path(x: Array, low: Array, high: Array) -> str:
    return line_path(np.append(x, x[::-1]), np.append(low, high[::-1])) + "Z"


def dots_path(x: Array, y: Array) -> str:
    """A whole scatter as one path of round-capped stubs, which a PDF draws many times faster."""
    return "".join(f"M{pair}h.1" for pair in dict.fromkeys(_pairs(x, y)))
