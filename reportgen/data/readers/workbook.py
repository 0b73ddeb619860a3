"""Excel and OpenDocument workbooks, with each cell as its sheet shows it."""

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook

from reportgen.data.raw import Percent, RawTable, Wanted, cell_text, folded, positions
from reportgen.data.readers.grid import from_grid
from reportgen.data.readers.header import Header, find_header
from reportgen.data.readers.shown import Shown, shown_in
from reportgen.errors import InputError, Place, listed, suggest

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
Grid = list[list[Any]]


class SeveralSheets(InputError):
    """More than one sheet has the wanted columns."""


@dataclass(frozen=True)
class Worksheet:
    rows: Grid
    header: Header
    # The row and column of each formula that has no saved value.
    unsaved: list[tuple[int, int]]


def sheets(content: bytes, only: str | None) -> Iterator[tuple[str, Grid]]:
    """Each worksheet's name and stored values, counted from A1."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [name for name in book.sheet_names if only is None or folded(name) == folded(only)]
        if only is not None and not names:
            raise InputError(f"There is no sheet {only}.", suggest(only, book.sheet_names))
        for name in names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            yield name, list(sheet.to_python(skip_empty_area=False))
    except CalamineError as error:
        cause = f"This is not a workbook that can be opened ({error})."
        raise InputError(cause, "Check that it is complete and has no password.") from None


def read_workbook(content: bytes, path: Path, wanted: Wanted) -> RawTable:
    sheet = worksheet(content, wanted)
    used = {index: n for n, index in positions(sheet.header.names, wanted, path.name).items()}
    for row, column in sheet.unsaved if wanted.strict else ():
        if row > sheet.header.index and column in used and _beside_data(sheet, row):
            raise InputError(
                f"{used[column]} holds a formula whose value was never saved.",
                "Open the workbook in a spreadsheet program, recalculate it and save it.",
                Place(str(path), row + 1, "row"),
            )
    return from_grid(sheet.rows, range(1, len(sheet.rows) + 1), sheet.header, wanted, path.name)


def _beside_data(sheet: Worksheet, row: int) -> bool:
    """A row of totals has nothing but formulas and a label, and loses no data for being empty."""
    cells = sheet.rows[row] if row < len(sheet.rows) else []
    return row == sheet.header.index + 1 or any(not isinstance(cell, str) for cell in cells)


def worksheet(content: bytes, wanted: Wanted) -> Worksheet:
    """The one that has the wanted columns."""
    grids = dict(sheets(content, wanted.sheet))
    headers = {name: find_header(grid, wanted) for name, grid in grids.items()}
    # With no names to go by, the data are the largest table, and not a page of notes.
    sizes = {name: header.width * len(grids[name]) for name, header in headers.items()}
    best = max(headers, key=lambda name: (headers[name].matched, sizes[name]))
    if not headers[best].width:
        raise InputError("The workbook is empty.", "It needs column names, then the data.")
    alternatives = [
        name
        for name, header in headers.items()
        if header.matched == len(wanted.places)
        and header.width > 1
        and (wanted.places or header.names == headers[best].names)
    ]
    if len(alternatives) > 1:
        raise SeveralSheets(
            f"Several sheets could hold the data: {listed(alternatives)}.",
            f"Choose one, as in: sheet: {alternatives[0]}",
        )
    rows, shown = grids[best], shown_in(content, best, bool(wanted.verbatim))
    _show(rows, shown)
    header = find_header(rows, wanted)
    for column, name in enumerate(header.names):
        if wanted.strict and wanted.is_verbatim(name):
            _show_digits(rows, column, shown.fixed)
    return Worksheet(rows, header, sorted(shown.unsaved))


def _show_digits(rows: Grid, column: int, formats: Mapping[tuple[int, int], str]) -> None:
    """Ids that only their formats tell apart, such as 1.1 and 1.10, or 7 and 007."""
    numbers = {at: row[column] for at, row in enumerate(rows) if type(row[column]) in (int, float)}
    spelt = {}
    for at, value in numbers.items():
        code = formats.get((at, column), "")
        text = f"{value:0{len(code)}.{len(code.partition('.')[2])}f}"
        spelt[at] = text if code and float(text) == value else cell_text(value)
    if len(set(spelt.values())) > len(set(numbers.values())):
        for at, text in spelt.items():
            rows[at][column] = text


def _show(rows: Grid, shown: Shown) -> None:
    height, width = len(rows), len(rows[0])
    for row, column in (*shown.not_available, *shown.unsaved):
        if row < height and column < width:
            rows[row][column] = ""
    for row, column in shown.percent:
        if row < height and column < width and type(rows[row][column]) in (int, float):
            rows[row][column] = Percent(cell_text(100.0 * rows[row][column]) + "%")
    for top, left, bottom, right in shown.merged:
        if top < height and left < width:
            value = rows[top][left]
            # Words that span columns are a title, a heading or a note, and no value of each.
            last = left if type(value) is str else min(right, width - 1)
            for cells in rows[top : bottom + 1]:
                cells[left : last + 1] = [value] * (last + 1 - left)
