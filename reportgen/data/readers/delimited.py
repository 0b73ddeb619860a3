"""CSV and TSV as people save them."""

import csv
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv

from reportgen.config.source import WESTERN, decoded
from reportgen.data.cleaning.kinds import is_figure, kind_of
from reportgen.data.cleaning.source import NAME_THE_ENCODING, first_garbled
from reportgen.data.raw import Layout, RawTable, Wanted, positions
from reportgen.data.readers.grid import context_of, from_grid, require_names, titles_of
from reportgen.data.readers.records import Dialect, Record, dialect_of, records, swallowed_rows
from reportgen.errors import InputError, Place

PLAIN_NUMBER = re.compile(r"(-?(0|[1-9]\d{0,14})(\.\d+)?([eE][-+]?\d+)?)?")
GROUPED_BY_DOTS = re.compile(r"(-?([1-9]\d{0,2}(\.\d{3})*|0))?")


def read_delimited(content: bytes, path: Path, wanted: Wanted) -> RawTable:
    text, encoding = decoded(content, wanted.encoding)
    assumed = encoding == WESTERN and not wanted.encoding
    dialect = _with_row_names(dialect_of(text, wanted), text)
    line, header = dialect.head[dialect.header.index][0], dialect.header
    unsure = wanted.everything or header.matched < len(wanted.places)
    if assumed and unsure and (name := first_garbled(header.names)):
        cause = f'The name "{name[:40]}" is not Western text, so the encoding is another.'
        raise InputError(cause, NAME_THE_ENCODING, Place(str(path), line))
    require_names(header, wanted, line)
    table = _read_in_bulk(text, dialect, wanted, path) or _read_by_row(text, dialect, wanted, path)
    return replace(
        table,
        row_word="line",
        separator=dialect.separator,
        assumed_western=assumed,
        ends_line=text.endswith(("\n", "\r")),
    )


def _with_row_names(dialect: Dialect, text: str) -> Dialect:
    """R writes no name above its row names, so that every row is a cell longer than the header."""
    header = dialect.header
    body = [(line, row) for line, row in dialect.head[header.index + 1 :] if any(row)]
    rows = [row for _, row in body]
    if not rows or any(len(row) != len(header.names) + 1 for row in rows):
        return dialect
    names = [row[0] for row in rows]
    if not any(row[-1].strip() for row in rows) or len(set(names)) < len(names):
        return dialect
    # An unquoted comma inside a value, in every row, would make them longer too.
    counted = names == [str(number) for number in range(1, len(names) + 1)]
    quoted = f'"{names[0]}"{dialect.separator}' in text[:100_000]
    if dialect.separator == "," and not (counted or quoted):
        return dialect
    return replace(dialect, header=replace(header, names=["", *header.names]))


def _plainly_numeric(cells: Sequence[str], separator: str) -> bool:
    """Whether the first cells show that pyarrow's own reading of the column can be trusted."""
    if not all(map(PLAIN_NUMBER.fullmatch, cells)):
        return False
    if all(map(GROUPED_BY_DOTS.fullmatch, cells)):
        return separator == "," and any(cells) and not any("." in cell for cell in cells)
    return True


def _read_in_bulk(text: str, dialect: Dialect, wanted: Wanted, path: Path) -> RawTable | None:
    """A file with one full row to a line. Any other is left to be read row by row."""
    separator, names = dialect.separator, dialect.header.names
    (header_line, top), *body = dialect.head[dialect.header.index :]
    found = positions(names, wanted, path.name)
    # A column with no name may part two tables, and runs of spaces are one separator.
    if "" in names[1:] or separator == " ":
        return None
    full = [row for _, row in body if len(row) == len(names)]
    # Counting the lines of a large file would take as long as parsing them.
    rows = len(text) * (len(body) + 1) // (1 + sum(len(separator.join(row)) for _, row in body))
    used = context_of(range(len(names)), found, rows)
    verbatim = {index for name, index in found.items() if wanted.is_verbatim(name)}
    as_text = [
        index
        for index in used
        if index in verbatim or not _plainly_numeric([row[index] for row in full], separator)
    ]
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(text.encode()),
            pyarrow.csv.ReadOptions(
                skip_rows=header_line, column_names=list(map(str, range(len(names))))
            ),
            pyarrow.csv.ParseOptions(delimiter=separator, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(
                include_columns=list(map(str, used)),
                column_types={str(index): pa.string() for index in as_text},
                null_values=[""],
                strings_can_be_null=True,
            ),
        )
    except pa.ArrowInvalid:
        return None
    if '"' in text and (
        len(table) + header_line != text.count("\n") + (not text.endswith("\n"))
        or f'{separator} "' in text
    ):
        return None
    arrays = {index: table[str(index)] for index in used}
    headings = ["", *top] if len(top) < len(names) else top
    titles = titles_of([row for _, row in dialect.head[: dialect.header.index]])
    return RawTable(
        {name: arrays[index] for name, index in found.items()},
        np.arange(header_line + 1, header_line + 1 + len(table)),
        header=names,
        layout=Layout(list(arrays.values()), [headings[index].strip() for index in used], titles),
    )


def _read_by_row(text: str, dialect: Dialect, wanted: Wanted, path: Path) -> RawTable:
    separator, header = dialect.separator, dialect.header
    # A title may hold any quotes, so strict reading starts under the header.
    found, rest = dialect.head[: header.index + 1], list[Record]()
    start = found[-1][0] + "".join(found[-1][1]).count("\n")
    below = re.split(r"\r\n|\r|\n", text, maxsplit=start)[start:]
    try:
        rest.extend(records("".join(below), separator, True, start + 1))
    except csv.Error:
        line = rest[-1][0] + 1 + "".join(rest[-1][1]).count("\n") if rest else start + 1
        cause = "A quotation mark here is never closed, or is followed by more text."
        raise InputError(cause, "Mend the quotes.", Place(str(path), line)) from None
    width = max((index + 1 for index, name in enumerate(header.names) if name), default=0)
    cut_off = rest[-1][0] if rest and not text.endswith(("\n", "\r")) else 0
    flaws = {
        record[0]: InputError(*flaw, Place(str(path), record[0]))
        for record in rest
        if (flaw := _flaw(record, separator, width, len(header.names), record[0] == cut_off))
    }
    if len(found[-1][1]) < len(header.names):
        found = [*found[:-1], (found[-1][0], header.names)]
    lines, rows = zip(*found, *rest, strict=True)
    return from_grid(rows, lines, header, wanted, path.name, flaws)


def _flaw(
    record: Record, separator: str, width: int, most: int, cut_off: bool
) -> tuple[str, str] | None:
    """What is wrong with a record's shape, if anything, and the remedy."""
    _, row = record
    if any("\n" in cell for cell in row):
        others = swallowed_rows(row, separator, width)
        if others and all(any(is_figure(kind_of(cell)) for cell in own) for own in others):
            return "A quotation mark here is not closed until a later row.", "Mend the quotes."
    if len(row) == width:
        return None
    filled = [index for index, cell in enumerate(row) if cell.strip()]
    heading = filled in ([], [0]) and not (cut_off and row and PLAIN_NUMBER.fullmatch(row[0]))
    if heading or (len(row) >= width and filled[-1] < (most if len(row) == most else width)):
        return None
    return (
        f"This row has {len(row)} cells, but the header has {width}.",
        f'Put quotes around any value that holds "{separator}".'
        if len(row) > width
        else "Give every row a cell for each column, and check that the file is complete.",
    )
