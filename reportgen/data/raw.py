"""What every reader gives: the wanted columns as stored, found by their names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.data.arrow import from_numpy, from_texts
from reportgen.errors import InputError, Place, Problems, suggest
from reportgen.expressions.column import Array, Period
from reportgen.expressions.syntax import EXACT_BELOW, number_text

Row = Sequence[Any]
# What a column with no name is called.
UNNAMED = re.compile(r"column \d+")


class Percent(str):
    """A stored number that its sheet shows as a percentage, spelt as in 7.5%."""


@dataclass(frozen=True)
class Wanted:
    """The columns to read, each with the place in the config that asks for it.

    Those in `verbatim` are not parsed as numbers, since how they are spelt matters.
    """

    places: Mapping[str, Place | None] = field(default_factory=dict)
    everything: bool = False
    verbatim: frozenset[str] = frozenset()
    sheet: str | None = None
    encoding: str | None = None
    # False to read a file whose columns are still to be chosen, so that a bad one stops nothing.
    strict: bool = True

    def is_verbatim(self, name: Any) -> bool:
        return not self.strict or folded(name) in map(folded, self.verbatim)


@dataclass(frozen=True)
class Layout:
    """What a source has besides its wanted cells, to tell which rows are data."""

    # The wanted columns and the first few others, from left to right, each under its heading.
    columns: Sequence[pa.ChunkedArray]
    headings: Sequence[str]
    # The lines above the header.
    titles: Sequence[str] = ()
    # What is wrong with a line, should it turn out to be a row of data.
    flaws: Mapping[int, InputError] = field(default_factory=dict)
    # False for a query or a typed file, which may hold totals but has no titles or notes.
    free_form: bool = True


@dataclass(frozen=True)
class RawTable:
    cells: dict[str, pa.ChunkedArray]
    lines: Array
    row_word: str = "row"
    header: Sequence[str] = ()
    layout: Layout | None = None
    separator: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    value_labels: Mapping[str, Mapping[float | str, str]] = field(default_factory=dict)
    periods: Mapping[str, Period] = field(default_factory=dict)
    # Columns in which stored numbers became text, and so have a decimal point.
    pointed: frozenset[str] = frozenset()
    # Whether a note under the table says that a dash stands for zero.
    dash_is_zero: bool = False
    # For a text file: whether it was taken for Windows-1252, and whether it ends in a line break.
    assumed_western: bool = False
    ends_line: bool | None = None

    def keeping(self, rows: Array) -> "RawTable":
        cells = {name: column.filter(from_numpy(rows)) for name, column in self.cells.items()}
        return replace(self, cells=cells, lines=self.lines[rows], layout=None)


def typed_table(
    header: Row, wanted: Wanted, file: str, column: Callable[[int], pa.ChunkedArray]
) -> RawTable:
    """From a source whose columns are named already. `column` gives the one at a position."""
    found = positions(header, wanted, file)
    if not header:
        raise InputError(f"There are no columns in {file}.")
    names = list(map(cell_text, header))
    arrays = {index: column(index) for index in sorted({0, *found.values()})}
    # The first column is read for its labels alone, so one of an exotic type is passed over.
    used = [i for i, own in arrays.items() if i in found.values() or pa.types.is_string(own.type)]
    layout = Layout([arrays[i] for i in used], [names[i] for i in used], free_form=False)
    cells = {name: arrays[index] for name, index in found.items()}
    return RawTable(cells, np.arange(1, len(arrays[0]) + 1), header=names, layout=layout)


def folded(name: Any) -> str:
    """A name without the differences that typing brings: case, spacing and accent form."""
    return re.sub(r"[\s_]+", " ", unicodedata.normalize("NFKC", cell_text(name))).strip().casefold()


def spaced(name: str) -> str:
    """With its words apart, whether capitals, full stops or underscores joined them."""
    return " ".join(
        re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[a-zA-Z])\.(?=[a-zA-Z])|_", " ", name).split()
    )


def cell_text(cell: Any) -> str:
    if isinstance(cell, float):
        return number_text(cell)
    if isinstance(cell, timedelta) and cell < timedelta(0):
        return f"-{-cell}"
    return "" if cell is None else str(cell).strip()


def positions(header: Row, wanted: Wanted, file: str) -> dict[str, int]:
    """Where each wanted column stands in the header."""
    written = [cell_text(cell) for cell in header]
    names = [name or f"column {index + 1}" for index, name in enumerate(written)]
    by_folded: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        by_folded.setdefault(folded(name), []).append(index)
    found, problems = {}, Problems()
    for name, place in wanted.places.items():
        alike = by_folded.get(folded(name), [])
        matches = [index for index in alike if names[index] == name] or alike
        if not matches:
            remedy = suggest(name, filter(None, written))
            problems.add(InputError(f"There is no column {name} in {file}.", remedy, place))
        elif len(matches) > 1:
            cause = f"{file} has {len(matches)} columns called {name}."
            problems.add(InputError(cause, "Rename all but one.", place))
        else:
            found[name] = matches[0]
    problems.raise_any()
    if wanted.everything:
        offered = written if wanted.strict else [names[0], *written[1:]] if names else []
        counts, taken = Counter(offered), set(found.values())
        found |= {n: i for i, n in enumerate(offered) if n and counts[n] == 1 and i not in taken}
    return dict(sorted(found.items(), key=lambda item: item[1]))


def cell_array(cells: Sequence[Any], verbatim: bool = False) -> pa.ChunkedArray:
    """Numbers, dates or durations where every filled cell is one, and otherwise text.

    With `verbatim`, decimals such as 1.1 and 1.10 stay apart.
    """
    cells = [None if cell == "" else cell for cell in cells]
    filled = [cell for cell in cells if cell is not None]
    kinds, present = set(map(type, filled)), np.array([c is not None for c in cells], dtype=bool)
    spelt_apart = verbatim and Decimal in kinds and len(set(map(str, filled))) > len(set(filled))
    if (
        kinds <= {int, float, Decimal}
        and not spelt_apart
        and (kinds <= {float} or not any(map(_is_long, filled)))
    ):
        numbers = np.array([0.0 if cell is None else float(cell) for cell in cells])
        return pa.chunked_array([from_numpy(numbers, present)])
    if kinds <= {date, datetime} and not any(getattr(cell, "tzinfo", None) for cell in filled):
        moments = [datetime.combine(c, time()) if type(c) is date else c for c in cells]
        return pa.chunked_array([from_numpy(np.array(moments, dtype="datetime64[us]"), present)])
    if kinds <= {time, timedelta}:
        return pa.chunked_array(
            [from_numpy(np.array([*map(_elapsed, cells)], dtype="timedelta64[us]"), present)]
        )
    return pa.chunked_array([from_texts([c if c is None else cell_text(c) for c in cells])])


def _is_long(number: int | float | Decimal) -> bool:
    """Whether a float might not hold all its digits, which matter if it is an id."""
    return not isinstance(number, float) and abs(float(number)) >= EXACT_BELOW


def _elapsed(cell: time | timedelta | None) -> timedelta | None:
    if isinstance(cell, time):
        return datetime.combine(date.min, cell, None) - datetime.min
    return cell
