"""Which rows of a sheet are data. Any other is left out on evidence, and counted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from reportgen.config.specs import DatasetSpec
from reportgen.data.cleaning.cells import TextCells, is_text
from reportgen.data.cleaning.layout import header_rows, note_rows, rows_of_table
from reportgen.data.cleaning.sheet import Sheet, SheetColumn
from reportgen.data.cleaning.summary_rows import summary_rows
from reportgen.data.raw import RawTable
from reportgen.data.table import Cause, Dropped, Fault
from reportgen.errors import InputError, Place, located
from reportgen.expressions.column import Array

IN_BRACKETS = re.compile(r"[(\[](.+)[)\]]")
DASH_IS_ZERO = re.compile(
    r"(?<![\w-])[-–—]\W{1,6}((represents|means|denotes|indicates)\W+)?(zero|nil|nichts vorhanden)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class DataRows:
    """`summaries` holds the rows left out as such, and `unclear` those that may be."""

    raw: RawTable
    dropped: tuple[Dropped, ...] = ()
    summaries: RawTable | None = None
    unclear: tuple[Fault, ...] = ()
    # The wanted text columns that have been examined already.
    texts: Mapping[str, TextCells] = field(default_factory=dict)


def data_rows(raw: RawTable, spec: DatasetSpec, file: str) -> DataRows:
    if raw.layout is None or not len(raw.lines):
        return DataRows(raw)
    layout = raw.layout
    pairs = zip(layout.columns, layout.headings, strict=True)
    sheet = Sheet([SheetColumn(cells, title, spec.missing) for cells, title in pairs], raw.lines)
    by_cells = {id(column.cells): column for column in sheet.columns}
    wanted = {name: by_cells[id(cells)] for name, cells in raw.cells.items()}
    keep = sheet.filled | (not layout.free_form)
    aside: dict[Cause, Array] = {}

    def leave_out(cause: Cause, rows: Array | list[int]) -> None:
        aside[cause] = np.sort(np.append(aside.get(cause, []), rows)).astype(int)
        keep[rows] = False

    headers = header_rows(sheet) if layout.free_form else []
    if layout.free_form:
        leave_out("header", headers)
        with located(Place(file)):
            table = rows_of_table(sheet, keep, headers, layout.titles, spec.table, raw.row_word)
        for cause, rows in table.items():
            leave_out(cause, rows)
        leave_out("note", note_rows(sheet, keep, list(wanted.values())))
    unclear: list[int] = []
    if spec.summary_rows != "keep":
        summaries, unclear = summary_rows(sheet, keep)
        leave_out("summary", summaries + unclear if spec.summary_rows == "drop" else summaries)
    if layout.flaws and len(flawed := np.intersect1d(raw.lines[keep], list(layout.flaws))):
        raise layout.flaws[int(flawed[0])]
    dropped = tuple(
        Dropped.at(cause, raw.lines[rows]) for cause, rows in aside.items() if len(rows)
    )
    notes = (" ".join(sheet.texts_at(row)) for row in aside.get("note", ()))
    raw = replace(
        _described(raw, wanted, headers), dash_is_zero=any(map(DASH_IS_ZERO.search, notes))
    )
    doubts = (_unclear(raw, unclear, file),) if unclear and not spec.summary_rows else ()
    texts = {name: column.texts for name, column in wanted.items() if is_text(column.cells)}
    if keep.all():
        return DataRows(raw, dropped, None, doubts, texts)
    chosen = np.isin(np.arange(len(keep)), aside.get("summary", []))
    texts = {name: cells.keeping(keep) for name, cells in texts.items()}
    return DataRows(raw.keeping(keep), dropped, raw.keeping(chosen), doubts, texts)


def _unclear(raw: RawTable, rows: list[int], file: str) -> Fault:
    def error(line: int) -> InputError:
        return InputError(
            "This row may be a total or an average of others, but its figures do not settle it.",
            "On the dataset, set summary_rows: drop to leave it out, or keep if it is data.",
            Place(file, line, raw.row_word),
        )

    return Fault(raw.lines[rows], error)


def _described(raw: RawTable, wanted: Mapping[str, SheetColumn], headers: list[int]) -> RawTable:
    """A second header row may give units, or the question that a coded name such as Q1 means."""
    if not headers:
        return raw
    texts = {name: " ".join(column.text_at(headers[0]).split()) for name, column in wanted.items()}
    units = {n: found[1] for n, text in texts.items() if (found := IN_BRACKETS.fullmatch(text))}
    labels = {
        name: text.replace("!!", ", ")
        for name, text in texts.items()
        if re.search(r"\d|^[^a-z]+$", name)
        and len(text) > 5
        and not (name in units or name.endswith(text) or text.startswith("{"))
        and not text.endswith("Response")
        and [*texts.values()].count(text) == 1
    }
    return replace(raw, labels=labels, units=units)
