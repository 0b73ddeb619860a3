"""A table as text: numbers lined up on their decimal marks, and split to fit the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from reportgen.document import geometry
from reportgen.document.blocks import Cell, Indented, Mark, Number, Span, Table
from reportgen.document.fonts import BOLD, Ruler

FIGURE_SPACE, POINT_SPACE = "\u2007", "\u2008"
# Widths are in ems: the page's, a forest plot's, a cell's margins, and what wrapping text needs.
PAGE, PLOT, PADDING, TEXT_COLUMN = 55.0, 8.0, 1.1, 8.5
# Lining up more decimal places than this would push numbers out from under their header.
MOST_PADDED = 2
PLOT_WIDTH, PLOT_HEIGHT = 96, 14

Kind = Literal["words", "number", "span", "plot"]


@dataclass(frozen=True)
class Plotted:
    """One row of a forest plot, in the units of its own small drawing."""

    zero: float | None
    at: float
    interval: str
    muted: bool


@dataclass(frozen=True)
class Column:
    """`least` is its width with every line broken that can be, and `most` with none."""

    head: str
    kind: Kind
    cells: Sequence[str | Plotted]
    least: float
    most: float


@dataclass(frozen=True)
class Part:
    """Some of a table's columns, always with those that name its rows."""

    caption: str
    continued: bool
    columns: Sequence[Column]
    indented: Sequence[bool]
    note: str

    @property
    def rows(self) -> list[tuple[str | Plotted, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))

    @property
    def card_heads(self) -> list[Markup]:
        """On a phone a row becomes a card, in which each cell needs its own heading."""
        return [Markup(' data-head="%s"') % column.head for column in self.columns]

    def widths(self, room: float) -> list[float]:
        """What is left of the room goes to the columns that would wrap."""
        least, most = ([getattr(c, end) for c in self.columns] for end in ("least", "most"))
        share = min(1, max(0, room - sum(least)) / (sum(most) - sum(least) or 1))
        return [a + share * (b - a) for a, b in zip(least, most, strict=True)]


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
    known = [own for own in places if own is not None]
    most, marked = max(known, default=0), any(marks)
    if most - min(known, default=0) > MOST_PADDED or any(isinstance(c, Span) for c in cells):
        return list(map(str, cells))

    def padding(own: int, has_mark: bool) -> str:
        point = POINT_SPACE if most and not own else ""
        return point + FIGURE_SPACE * (most - own) + (POINT_SPACE if marked != has_mark else "")

    return [
        str(cell) + ("" if own is None else padding(own, has_mark))
        for cell, own, has_mark in zip(cells, places, marks, strict=True)
    ]


def _plot(head: str, cells: Sequence[Cell], from_zero: bool) -> Column:
    marks = [cell for cell in cells if isinstance(cell, Mark)]
    axis = geometry.Axis(geometry.reach_of(marks, from_zero))
    axis.start, axis.end = 2, PLOT_WIDTH - 2
    zero = axis.at(0) if from_zero else None
    plotted = [
        Plotted(zero, axis.at(c.value), geometry.interval_path(axis, c, PLOT_HEIGHT / 2), c.muted)
        if isinstance(c, Mark)
        else ""
        for c in cells
    ]
    return Column(head, "plot", plotted, PLOT + PADDING, PLOT + PADDING)


def _column(head: str, cells: Sequence[Cell], words: bool, padded: bool, ruler: Ruler) -> Column:
    texts = aligned(cells) if padded and not words else list(map(str, cells))
    indent = any(isinstance(cell, Indented) for cell in cells)
    longest = max(map(ruler, texts)) + indent
    unbroken = (text for cell, text in zip(cells, texts, strict=True) if not isinstance(cell, str))
    least = max(min(longest, TEXT_COLUMN * ruler.size), *map(ruler, unbroken), 0)
    least = max(least, min(BOLD * max(map(ruler, head.split(" "))), TEXT_COLUMN * ruler.size))
    kind: Kind = "span" if any(isinstance(cell, Span) for cell in cells) else "number"
    most = max(longest, BOLD * ruler(head))
    if not words:
        # Only words may wrap.
        glued = (text.replace(" ", "\u00a0") for text in texts)
        texts = [
            cell if isinstance(cell, str) else own for cell, own in zip(cells, glued, strict=True)
        ]
    return Column(head, "words" if words else kind, texts, least + PADDING, most + PADDING)


def parts(
    table: Table, room: float = PAGE, stretch: float = 1, padded: bool = True, plots: bool = True
) -> list[Part]:
    """`room` is in ems, of a font that is `stretch` times as wide as the one that is measured."""
    columns = []
    for index, cells in enumerate(zip(*table.rows, strict=True)):
        head = table.head[index]
        if not any(isinstance(cell, Mark) for cell in cells):
            columns.append(_column(head, cells, index < table.text, padded, Ruler(stretch)))
        elif plots:
            columns.append(_plot(head, cells, table.from_zero))
    if sum(column.least for column in columns) > room:
        columns = [column for column in columns if column.kind != "plot"]
    # Every part needs the columns that say what a row is.
    names = list(range(min(table.text, 2)))
    groups, used = [[*names]], sum(columns[index].least for index in names)
    for index in range(len(names), len(columns)):
        last = columns[index:] if index == len(columns) - table.together else [columns[index]]
        if used + sum(own.least for own in last) > room and len(groups[-1]) > len(names):
            groups.append([*names])
            used = sum(columns[own].least for own in names)
        groups[-1].append(index)
        used += columns[index].least
    indented = [any(isinstance(cell, Indented) for cell in row) for row in table.rows]
    return [
        Part(
            caption=table.caption,
            continued=group is not groups[0],
            columns=[columns[index] for index in group],
            indented=indented,
            note=table.note if group is groups[-1] else "",
        )
        for group in groups
    ]
