"""Tables split by the values of some columns. A group's table holds nothing of another's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from reportgen import limits
from reportgen.data.table import Dropped, Table, raise_faults
from reportgen.expressions.column import Array, Column
from reportgen.expressions.syntax import read_number

Key = tuple[str | None, ...]
"""A group's value in each column; None where it is missing."""
NO_ROWS = np.empty(0, dtype=int)


class Groups:
    def __init__(self, tables: Mapping[str, Table], by: Sequence[str]) -> None:
        self._tables = tables
        self._rows = {name: _rows_by_key(table, by) for name, table in tables.items()}
        self._left_out = {
            name: [_rows_by_key(rows, by) for _, rows in table.left_out]
            for name, table in tables.items()
        }
        self.keys = sorted({key for rows in self._rows.values() for key in rows}, key=_natural)
        remedy = f"Is {by[-1]} an id, not a group?"
        limits.enforce(len(self.keys), limits.GROUPS, "groups", remedy)

    @property
    def left_out(self) -> set[Key]:
        """The groups of the rows that were left out."""
        return {key for causes in self._left_out.values() for rows in causes for key in rows}

    def tables(self, key: Key) -> dict[str, Table]:
        return {name: self._table(name, key) for name in self._tables}

    def _table(self, name: str, key: Key) -> Table:
        table = self._tables[name].take(self._rows[name].get(key, NO_ROWS)).in_one_unit()
        raise_faults(table.faults, table.lines)
        dropped = [
            replace(cause, rows=len(own[key]))
            if cause.cause == "filter"
            else Dropped.at(cause.cause, rows.lines[own[key]])
            for (cause, rows), own in zip(table.left_out, self._left_out[name], strict=True)
            if key in own
        ]
        table = replace(table, dropped=tuple(dropped), left_out=(), faults=())
        return table.mapped(Column.compacted).fingerprinted()


def group_name(key: Key) -> str:
    return ", ".join("(missing)" if value is None else value for value in key)


def _natural(key: Key) -> list[tuple[bool, float, str, str]]:
    return [(v is None, read_number(v or "") or 0, (v or "").casefold(), v or "") for v in key]


def _rows_by_key(table: Table, by: Sequence[str]) -> dict[Key, Array]:
    columns = [table.identifier(name) for name in by]
    values = np.nan_to_num([column.values for column in columns], nan=np.inf)
    order = np.lexsort(values)
    starts = np.flatnonzero((values[:, order[1:]] != values[:, order[:-1]]).any(0)) + 1
    found: dict[Key, Array] = {}
    for rows in np.split(order, starts) if len(order) else ():
        key = tuple(None if np.isnan(v := c.values[rows[0]]) else c.text_of(v) for c in columns)
        # 0.3 and 0.1 + 0.2 are shown alike, and are one group.
        found[key] = np.union1d(found[key], rows) if key in found else rows
    return found
