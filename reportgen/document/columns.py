"""A table as text: numbers lined up on their decimal marks, and split to fit the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.document.blocks import Cell, Number, Table

FIGURE_SPACE, POINT_SPACE = "\u2007", "\u2008"
# What fits across A4 at the tables' type size, and what a wrapping text column needs of it.
TABLE_CHARACTERS = 104
TEXT_COLUMN = 22


@dataclass(frozen=True)
class Part:
    """Some of a table's columns, always with the first."""

    caption: str
    continued: bool
    head: list[str]
    rows: list[tuple[str, ...]]
    text: int
    note: str


def _decimals(number: Number) -> int | None:
    """How many places follow the decimal mark; None where an exponent or a word ends the number."""
    text = "" if number.value is None else number.rounding(number.value).removesuffix("%")
    if not text[-1:].isdigit() or "e" in text:
        return None
    return len(text.partition(".")[2])


def aligned(cells: Sequence[Cell]) -> list[str]:
    """Pad a right-aligned column so that its decimal marks line up."""
    places = [_decimals(cell) if isinstance(cell, Number) else None for cell in cells]
    marks = [isinstance(cell, Number) and (cell.starred or cell.bracketed) for cell in cells]
    most, marked = max(filter(None, places), default=0), any(marks)

    def padding(own: int, has_mark: bool) -> str:
        point = POINT_SPACE if most and not own else ""
        return point + FIGURE_SPACE * (most - own) + (POINT_SPACE if marked != has_mark else "")

    return [
        str(cell) + ("" if own is None else padding(own, has_mark))
        for cell, own, has_mark in zip(cells, places, marks, strict=True)
    ]


def parts(table: Table, padded: bool = True) -> list[Part]:
    columns = [
        aligned(cells) if padded and index >= table.text else [str(cell) for cell in cells]
        for index, cells in enumerate(zip(*table.rows, strict=True))
    ]
    widths = [
        2 + max(*map(len, name.split() or [""]), min(TEXT_COLUMN, max(map(len, cells))))
        for name, cells in zip(table.head, columns, strict=True)
    ]
    groups, used = [[0]], widths[0]
    for index in range(1, len(columns)):
        needed = sum(widths[index:]) if index == len(columns) - table.together else widths[index]
        if used + needed > TABLE_CHARACTERS and len(groups[-1]) > 1:
            groups.append([0])
            used = widths[0]
        groups[-1].append(index)
        used += widths[index]
    return [
        Part(
            caption=table.caption,
            continued=group is not groups[0],
            head=[table.head[index] for index in group],
            rows=list(zip(*(columns[index] for index in group), strict=True)),
            text=sum(index < table.text for index in group),
            note=table.note if group is groups[-1] else "",
        )
        for group in groups
    ]
