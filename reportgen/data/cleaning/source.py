"""The table whose columns are being typed, and the faults that are found in its cells."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from reportgen.config.specs import DatasetSpec
from reportgen.data.cleaning.cells import TextCells, is_number, stored_numbers
from reportgen.data.raw import RawTable
from reportgen.data.table import Fault
from reportgen.errors import InputError, Place
from reportgen.expressions.column import Array, Column

ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸƒ"
# No Western word is all accents (Ìîñêâà is Москва), or has signs among its letters (Bia³ystok).
GARBLED = re.compile(
    rf"(?<![a-zA-Z{ACCENTED}])[{ACCENTED}]{{2,}}(?![a-zA-Z{ACCENTED}])|^[{ACCENTED}]$"
    rf"|(?=[^\0-\x7f]{{0,3}}[{ACCENTED}])[^\0-\x7f\xa0«»“”„…]{{4}}"
    rf"|[a-z][¹³¿£¥¯][a-z{ACCENTED}]|[£¥¯][{ACCENTED}]"
)
NAME_THE_ENCODING = (
    "Save the file as UTF-8, or set its encoding on the dataset, as in encoding: cp1251."
)


def first_garbled(texts: Iterable[str]) -> str | None:
    return next((text for text in texts if not text.isascii() and GARBLED.search(text)), None)


@dataclass
class Source:
    raw: RawTable
    file: str
    dataset: DatasetSpec
    # Each column's codes for a missing value.
    missing: dict[str, tuple[str, ...]]
    texts: dict[str, TextCells]
    faults: list[Fault] = field(default_factory=list)
    # Each row's unit, for the columns in which that varies.
    units: dict[str, Column] = field(default_factory=dict)

    def error(self, row: int, cause: str, remedy: str) -> InputError:
        place = Place(self.file, int(self.raw.lines[row]), self.raw.row_word)
        return InputError(cause, remedy, place)

    def fault(self, rows: Array, cause: Callable[[int], str], remedy: str) -> None:
        """Note the rows where `rows` is true. `cause` words what is wrong with one of them."""

        def error(line: int) -> InputError:
            row = int(np.searchsorted(self.raw.lines, line))
            return self.error(row, cause(row), remedy)

        if rows.any():
            self.faults.append(Fault(self.raw.lines[rows], error))

    def unreadable(self, cells: TextCells, chosen: Array, cause: str, remedy: str) -> None:
        def worded(row: int) -> str:
            return f'{cause}, but this cell holds "{cells.text_at(row)[:40]}".'

        self.fault(cells.rows_of(chosen), worded, remedy)

    def refuse_garbled(self, name: str, cells: TextCells) -> None:
        """Text that would be printed as gibberish, since the file is in another encoding."""
        if self.raw.assumed_western and (text := first_garbled(cells.texts)):
            row, _ = cells.first(np.array([own == text for own in cells.texts]))
            cause = f'In {name}, "{text[:40]}" is not Western text, so the encoding is another.'
            raise self.error(row, cause, NAME_THE_ENCODING)

    @cached_property
    def decimal_marks(self) -> set[str]:
        """Those that any of its columns is seen to use."""
        marks = {
            mark
            for cells in self.texts.values()
            for mark in ".,"
            if cells.mostly_numbers and cells.readings.only_with(mark).any()
        }
        parsed = filter(is_number, self.raw.cells.values() if self.raw.separator else ())
        with np.errstate(invalid="ignore"):
            if any((stored_numbers(cells) % 1 > 0).any() for cells in parsed):
                marks.add(".")
        return marks
