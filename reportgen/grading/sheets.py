"""Tables of text, as instructors and students keep them: rosters, responses and gradebooks."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from reportgen.config.source import WESTERN, decoded, read_bytes
from reportgen.data.raw import Wanted, cell_text, folded
from reportgen.data.readers.records import Record, dialect_of, records, swallowed_rows
from reportgen.data.readers.workbook import WORKBOOKS, SeveralSheets, worksheet
from reportgen.errors import InputError, Place, located
from reportgen.expressions.syntax import read_number

OPEN_QUOTE = "A quotation mark in this row is never closed."
UNSAVED = "A formula in this row has no saved value; open the workbook and save it again."
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class TextTable:
    """Each row has its line, and at least as many cells as the header."""

    file: str
    header: list[str]
    rows: list[Record]
    # Why a row cannot be trusted, by its line.
    flaws: Mapping[int, str] = field(default_factory=dict)
    assumed_western: bool = False

    def find(self, *names: str) -> int | None:
        """The column with the first of these names that any has."""
        known = list(map(folded, self.header))
        return next((known.index(folded(name)) for name in names if folded(name) in known), None)


def read_text_table(
    path: Path, expected: Iterable[str], is_student: Callable[[str], object] | None = None
) -> TextTable:
    """With `is_student`, a row with an open quote stops no other. Without, it is an error."""
    content, wanted = read_bytes(path), Wanted(dict.fromkeys(expected))
    encoding = ""
    with located(Place(str(path))):
        if path.suffix.lower() in WORKBOOKS:
            try:
                sheet = worksheet(content, wanted)
            except SeveralSheets as error:
                raise InputError(error.cause, "Save each as a file of its own.") from None
            flaws = {row + 1: UNSAVED for row, _ in sheet.unsaved if is_student}
            lines: Sequence[tuple[int, Sequence[Any]]] = list(enumerate(sheet.rows, 1))
            lines = lines[sheet.header.index :]
        else:
            text, encoding = decoded(content)
            lines, unclosed = _delimited(text, wanted, is_student or (lambda _: False))
            flaws = dict.fromkeys(unclosed, OPEN_QUOTE)
    if flaws and not is_student:
        raise InputError(OPEN_QUOTE, "Mend the quotes.", Place(str(path), min(flaws)))
    (_, header), *rows = [(line, [cell_text(cell) for cell in row]) for line, row in lines]
    padded = [
        (line, row + [""] * (len(header) - len(row)))
        for line, row in rows
        if "".join(row).strip("`") and row != header
    ]
    return TextTable(str(path), header, padded, flaws, encoding == WESTERN)


def _delimited(
    text: str, wanted: Wanted, is_student: Callable[[str], object]
) -> tuple[list[Record], set[int]]:
    """An open quote would take in the rows below, so reading starts afresh on the next line."""
    dialect, lines = dialect_of(text, wanted), re.split(r"\r\n|\r|\n", text)
    separator, width = dialect.separator, len(dialect.header.names)
    found: list[Record] = []
    unclosed, line = set(), dialect.head[dialect.header.index][0]

    def takes_in_rows(row: list[str]) -> bool:
        later = [own.split(separator) for own in separator.join(row).split("\n")[1:]]
        tight = [
            [cell for cell in own[:5] if not cell.startswith(" ")]
            for own in later
            if len(own) >= width
        ]
        if any(is_student(cell) for own in tight for cell in own):
            return True
        return bool(swallowed_rows(row, separator, width))

    while line <= len(lines):
        with suppress(csv.Error):
            for start, row in records("\n".join(lines[line - 1 :]), separator, True, line):
                if found and takes_in_rows(row):
                    break
                found.append((start, row))
                line = start + 1 + "".join(row).count("\n")
            else:
                break
        (_, row), *after = records(f"{lines[line - 1]}\nnext", separator, False)
        if not after:
            unclosed.add(line)
            row[-1] = row[-1].removesuffix("\nnext")
        found.append((line, row))
        line += 1
    return found, unclosed


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def as_csv(rows: Iterable[Sequence[object]], signature: bool = True) -> bytes:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe.

    The signature (a byte order mark) makes Excel read the file as UTF-8.
    """

    def guarded(cell: object) -> object:
        risky = (
            isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS) and cell != "-"
        )
        return f"'{cell}" if risky and read_number(str(cell)) is None else cell

    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig" if signature else "utf-8")
