"""A table from a grid of cells, as a sheet or a text file holds it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np

from reportgen.data.raw import (
    Layout,
    Percent,
    RawTable,
    Row,
    Wanted,
    cell_array,
    cell_text,
    positions,
)
from reportgen.data.readers.header import Header
from reportgen.errors import InputError

# Columns that no model uses help to show which rows are data. In a long table, those in use do.
CONTEXT_COLUMNS = 12
LONG_TABLE_ROWS = 20_000


def context_of(columns: Sequence[int], found: Mapping[str, int], rows: int) -> list[int]:
    return sorted({*columns[: 1 if rows > LONG_TABLE_ROWS else CONTEXT_COLUMNS], *found.values()})


def titles_of(rows: Sequence[Row]) -> list[str]:
    return ["".join(map(cell_text, row)) for row in rows]


def require_names(header: Header, wanted: Wanted, line: int) -> None:
    if not header.named and not wanted.places:
        raise InputError(
            f"The table starts at line {line} with figures, and has no row of column names.",
            "Add one above it.",
        )


def from_grid(
    rows: Sequence[Row],
    lines: Sequence[int],
    header: Header,
    wanted: Wanted,
    file: str,
    flaws: Mapping[int, InputError] | None = None,
) -> RawTable:
    require_names(header, wanted, lines[header.index])
    body = rows[header.index + 1 :]

    def cells(index: int) -> list[object]:
        return [row[index] if index < len(row) else None for row in body]

    found = positions(header.names, wanted, file)
    own = _columns_of_table(header.names, body, [found[name] for name in wanted.places])
    found = {name: index for name, index in found.items() if index in own}
    context = context_of(own, found, len(body))
    arrays = {index: cell_array(cells(index)) for index in context}
    top = rows[header.index]
    layout = Layout(
        list(arrays.values()),
        [cell_text(top[index]) if index < len(top) else "" for index in context],
        titles_of(rows[: header.index]),
        flaws or {},
    )
    pointed = frozenset(
        name
        for name, index in found.items()
        if arrays[index].type == "string" and any(_has_point(cell) for cell in cells(index))
    )
    return RawTable(
        {name: arrays[index] for name, index in found.items()},
        np.asarray(lines[header.index + 1 :], dtype=np.int64),
        header=header.names,
        layout=layout,
        pointed=pointed,
    )


def _has_point(cell: object) -> bool:
    return isinstance(cell, float | Percent) and "." in cell_text(cell)


def _columns_of_table(names: list[str], body: Sequence[Row], asked: list[int]) -> list[int]:
    """Past an empty column stands another table, unless its rows are this table's too."""

    def filled(row: Row, index: int) -> bool:
        return index < len(row) and row[index] is not None and cell_text(row[index]) != ""

    def in_use(index: int) -> bool:
        return bool(names[index]) or any(filled(row, index) for row in body[:LONG_TABLE_ROWS])

    blocks = [list(own) for used, own in groupby(range(len(names)), in_use) if used]
    if len(blocks) < 2:
        return blocks[0] if blocks else []
    heights = [sum(any(filled(row, i) for i in block) for row in body) for block in blocks]
    chosen = [number for number, block in enumerate(blocks) if set(block).intersection(asked)]
    if not chosen:
        named = [sum(bool(names[index]) for index in block) for block in blocks]
        chosen = [next((n for n, count in enumerate(named) if count > 1), named.index(max(named)))]
    height = max(heights[number] for number in chosen)
    return [
        index
        for number, block in enumerate(blocks)
        if number in chosen or (heights[number] == height and names[block[0]])
        for index in block
    ]
