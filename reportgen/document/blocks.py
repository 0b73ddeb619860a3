"""Tables and charts. They hold raw numbers, and each writer formats them for itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from reportgen.expressions.column import Array
from reportgen.narration import notation


@dataclass(frozen=True)
class Number:
    """`rounding` writes the value where a format has to have text."""

    value: float | None
    rounding: Callable[[Any], str] = notation.figure
    starred: bool = False
    bracketed: bool = False

    def __str__(self) -> str:
        text = notation.UNKNOWN if self.value is None else self.rounding(self.value)
        return f"({text})" if self.bracketed else f"{text}*" if self.starred else text


Cell = str | Number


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


@dataclass(frozen=True)
class Interval:
    label: str
    value: Number
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Intervals:
    """One labelled value to a row. The axis shows each value times `scale`."""

    rows: Sequence[Interval]
    scale: int = 1
    wide: bool = False
    from_zero: bool = True
    bars: bool = False


@dataclass(frozen=True)
class Scatter:
    """Points about y = 0, or about the `diagonal`."""

    x: Array
    y: Array
    diagonal: bool = False


@dataclass(frozen=True)
class Band:
    x: Array
    y: Array
    low: Array
    high: Array
    label: str = ""


@dataclass(frozen=True)
class Trend:
    """Estimates in sequence, against zero. `names` label positions that are not numbers."""

    band: Band
    names: Sequence[str] = ()


@dataclass(frozen=True)
class Profile:
    """Predictions along one variable, or at each of its `levels`, over the rows' own points."""

    bands: Sequence[Band]
    points: Scatter
    levels: Sequence[str] = ()
    calendar: bool = False


Chart = Intervals | Scatter | Trend | Profile


@dataclass(frozen=True)
class Figure:
    chart: Chart
    caption: str
    x_title: str
    y_title: str = ""
