"""A typed table that remembers where its rows came from, and which were left out."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np

from reportgen.config.specs import SurveySpec
from reportgen.data.periods import Calendar
from reportgen.errors import InputError, Place, Problems
from reportgen.expressions.column import Array, Column

Cause = Literal[
    "header",
    "table",
    "note",
    "summary",
    "filter",
    "missing",
    "zero_weight",
    "singleton",
    "no_events",
    "always_treated",
    "all_treated",
    "lagged",
    "unlinked",
    "after_treatment",
]
LINES_LISTED = 8
# What is known of each row's place in the whole dataset is kept under names that start with this,
# which no column's name holds.
HIDDEN = "\0"
TIMES = f"{HIDDEN}times"


@dataclass(frozen=True)
class Dropped:
    """`subject` is the filter or the column. `lines` has the first few rows that are not data."""

    cause: Cause
    rows: int
    subject: str = ""
    lines: tuple[int, ...] = ()

    @classmethod
    def at(cls, cause: Cause, lines: Array) -> "Dropped":
        return cls(cause, len(lines), lines=tuple(lines[:LINES_LISTED].tolist()))


@dataclass(frozen=True)
class Fault:
    """Lines that cannot be used. Each stops only a report that would use it."""

    lines: Array
    error: Callable[[int], InputError]


def numbered(values: Array) -> Array:
    """Each value's rank among the distinct ones. Small whole numbers need no sorting."""
    if len(values) and 0 <= values.min() <= values.max() <= 4 * len(values):
        whole = values.astype(np.intp)
        if (whole == values).all():
            return np.asarray((np.cumsum(np.bincount(whole) > 0) - 1)[whole])
    return np.unique(values, return_inverse=True)[1]


def raise_faults(faults: Sequence[Fault], lines: Array) -> None:
    problems = Problems()
    for fault in faults:
        if len(own := np.intersect1d(fault.lines, lines, assume_unique=True)):
            problems.add(fault.error(int(own[0])))
    problems.raise_any()


@dataclass(frozen=True)
class Origin:
    file: str
    name: str
    row_word: str = "line"
    fingerprint: str = ""
    credit: str = ""
    # A query may return the same rows in any order.
    ordered: bool = True
    ends_line: bool | None = None


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, Column]
    lines: Array
    origin: Origin
    id: str | None = None
    time: str | None = None
    dropped: tuple[Dropped, ...] = ()
    # Columns that identify a row, a group or a cluster, as written, where typing changes them.
    identifiers: Mapping[str, Column] = field(default_factory=dict)
    # Each row's unit, for the columns in which that varies.
    units: Mapping[str, Column] = field(default_factory=dict)
    # In a batch: the groups of the rows that were left out, so that each counts its own.
    left_out: tuple[tuple[Dropped, "Table"], ...] = ()
    # In a batch: the faults that are still to be raised, group by group.
    faults: tuple[Fault, ...] = ()
    panel: str | None = None
    survey: SurveySpec | None = None
    # These two are read from all of the dataset's rows, and only where a model needs them.
    calendar: Calendar | None = None
    # The values of each status of a time to an event, by its spelling.
    statuses: Mapping[str, frozenset[float]] = field(default_factory=dict)

    @property
    def times(self) -> Column:
        """The time column, as dates if its numbers spell them."""
        return self.identifiers.get(TIMES) or self.columns[str(self.time)]

    def noting(self, columns: Mapping[str, Column]) -> "Table":
        return replace(self, identifiers={**self.identifiers, **columns})

    def __len__(self) -> int:
        return len(self.lines)

    def identifier(self, name: str) -> Column:
        return self.identifiers.get(name) or self.columns[name]

    def codes(self, *names: str) -> Array:
        """Each row's group, numbered from zero, by one column or by the combinations of several."""
        codes = np.zeros(len(self), dtype=np.intp)
        for name in names:
            own = numbered(self.identifier(name).values)
            codes = numbered(codes * (own.max() + 1) + own) if codes.any() else own
        return codes

    def mapped(self, change: Callable[[Column], Column]) -> "Table":
        return replace(
            self,
            columns={name: change(column) for name, column in self.columns.items()},
            identifiers={name: change(column) for name, column in self.identifiers.items()},
            units={name: change(column) for name, column in self.units.items()},
        )

    def in_one_unit(self) -> "Table":
        """Each column takes the unit of most of its rows, and a row in another is a fault."""
        columns, faults = dict(self.columns), list(self.faults)
        for name, units in self.units.items():
            counts = np.bincount(
                units.values[units.values >= 0].astype(int), None, len(units.texts)
            )
            rows = {unit: count for unit, count in zip(units.texts, counts, strict=True) if count}
            # A bare 5 beside $5 is dollars, but a bare 0.05 beside 5% could be 5% or 0.05%.
            alternatives = {unit: n for unit, n in rows.items() if unit or "percent" in rows}
            unit = max(alternatives, key=alternatives.__getitem__, default="")
            odd = units.per_row([own != unit and own in alternatives for own in units.texts]) > 0
            columns[name] = replace(columns[name], unit=unit)
            faults.append(Fault(self.lines[odd], partial(self._other_unit, name, unit)))
        return replace(self, columns=columns, units={}, faults=tuple(faults))

    def _other_unit(self, name: str, unit: str, line: int) -> InputError:
        row = int(np.argmax(self.lines == line))
        own = self.units[name].text_of(self.units[name].values[row])
        cause = f"{name} is in {unit or 'plain numbers'}, but this cell is in {own or 'no unit'}."
        return InputError(cause, "Put the whole column in one unit.", self.place(row))

    def take(self, rows: Array) -> "Table":
        table = self.mapped(lambda column: column.holding(column.values[rows]))
        return replace(table, lines=self.lines[rows])

    def without(self, unwanted: Array, cause: Dropped) -> "Table":
        if not cause.rows:
            return self
        return replace(self.take(~unwanted), dropped=(*self.dropped, cause))

    def place(self, row: int) -> Place:
        return Place(self.origin.file, int(self.lines[row]), self.origin.row_word)

    def row_name(self, row: int) -> str:
        if self.id is not None and not np.isnan(value := self.identifier(self.id).values[row]):
            return self.identifier(self.id).text_of(value)
        return f"{self.origin.row_word} {self.lines[row]}"

    def fingerprinted(self) -> "Table":
        """With a digest of the values themselves, for rows that are not a whole file."""
        table = self if self.origin.ordered else self.mapped(Column.compacted)
        columns = [*table.columns.items(), *table.identifiers.items()]
        digest = hashlib.sha256(
            repr([(name, list(c.texts), c.unit) for name, c in columns]).encode()
        )
        values = [np.where(np.isnan(c.values), np.inf, c.values + 0.0) for _, c in columns]
        order = slice(None) if self.origin.ordered else np.lexsort(values)
        for own in values:
            digest.update(own[order].data)
        return replace(self, origin=replace(self.origin, fingerprint=digest.hexdigest()))
