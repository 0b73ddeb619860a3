"""Tables and charts. They hold raw numbers, and each writer formats them for itself."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from reportgen.expressions.column import Array
from reportgen.narration import notation

Scale = Literal["number", "year", "date", "ratio"]
"""How an axis is marked. A date is in days since 1970, and a ratio is its logarithm."""


@dataclass(frozen=True)
class Number:
    """`rounding` writes the value where a format has to have text."""

    value: float | None
    rounding: Callable[[Any], str] = notation.figure
    starred: bool = False
    bracketed: bool = False
    # For a figure that a handout can hide: its term, if it has one, and its name.
    key: tuple[str, str] | None = None

    def __str__(self) -> str:
        text = notation.UNKNOWN if self.value is None else self.rounding(self.value)
        return f"({text})" if self.bracketed else f"{text}*" if self.starred else text


@dataclass(frozen=True)
class Span:
    """An interval in one cell. `wording` writes its ends, so that they match in precision."""

    low: float | None
    high: float | None
    wording: Callable[[float, float], str]

    def __str__(self) -> str:
        if self.low is None or self.high is None:
            return notation.UNKNOWN
        return self.wording(self.low, self.high)


@dataclass(frozen=True)
class Mark:
    """One row of a forest plot, whose axis its whole column shares."""

    value: float
    low: float | None = None
    high: float | None = None
    muted: bool = False

    def __str__(self) -> str:
        return ""


class Indented(str):
    """A row's name, where it belongs under the row before."""


Cell = str | Number | Span | Mark


@dataclass(frozen=True)
class Table:
    """The first `text` columns hold words, and the rest numbers."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    text: int = 1
    note: str = ""
    # How many of the last columns stay together if the table has to be split.
    together: int = 1
    # Whether a forest plot in it is drawn against zero.
    from_zero: bool = True


@dataclass(frozen=True)
class Interval:
    label: str
    value: Number
    low: float | None = None
    high: float | None = None
    muted: bool = False
    strong: bool = False
    # What follows the value, such as the letters of levels that are alike.
    note: str = ""


@dataclass(frozen=True)
class Intervals:
    """One labelled value to a row. The axis shows each value times `scale`, and then `suffix`."""

    rows: Sequence[Interval]
    scale: int = 1
    wide: bool = False
    from_zero: bool = True
    bars: bool = False
    suffix: str = ""
    # Ratios are drawn on a log scale, against one.
    ratios: bool = False


@dataclass(frozen=True)
class Scatter:
    """Points about y = 0, or about the `diagonal`."""

    x: Array
    y: Array
    diagonal: bool = False


@dataclass(frozen=True)
class Band:
    """`colour` is a series' number, for a band that is not to take the next."""

    x: Array
    y: Array
    low: Array
    high: Array
    label: str = ""
    colour: int | None = None
    muted: bool = False

    @classmethod
    def line(cls, x: Array, y: Array, label: str = "", muted: bool = False) -> "Band":
        return cls(x, y, y, y, label, muted=muted)


@dataclass(frozen=True)
class Trend:
    """Estimates in sequence, against zero. `names` label positions that are not numbers."""

    band: Band
    names: Sequence[str] = ()
    scale: Scale = "year"


@dataclass(frozen=True)
class Profile:
    """Predictions along one variable, over the rows' own points. No y lies beyond `limits`."""

    bands: Sequence[Band]
    points: Scatter
    scale: Scale = "number"
    limits: tuple[float, float] = (-math.inf, math.inf)
    wide: bool = False
    # Separate estimates against zero, each with its own interval, in place of a line and a band.
    whiskers: bool = False
    # The only places on the x axis that can be marked, with their names.
    names: Sequence[tuple[float, str]] = ()

    @property
    def colours(self) -> list[int | None]:
        """Each band's; None is grey."""
        fresh = count()
        return [
            None if b.muted else next(fresh) if b.colour is None else b.colour for b in self.bands
        ]


Chart = Intervals | Scatter | Trend | Profile


@dataclass(frozen=True)
class Figure:
    chart: Chart
    caption: str
    x_title: str
    y_title: str = ""
    note: str = ""
