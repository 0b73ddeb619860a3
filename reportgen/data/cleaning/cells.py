"""One stored column, reduced to its distinct texts so that each is examined once."""

import unicodedata
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.data.arrow import NO_TEXT, from_numpy, from_texts, to_numpy
from reportgen.data.cleaning.dates import clock_of
from reportgen.data.cleaning.kinds import ALWAYS_MISSING, MISSING_AMONG_NUMBERS
from reportgen.data.cleaning.numbers import Readings, any_match, read_numbers
from reportgen.expressions.column import Array, Clock

PADDING = " \t\r\n\0\u00a0\u200b\u202f\u3000\ufeff"


def is_number(cells: pa.ChunkedArray) -> bool:
    kind = cells.type
    return bool(
        pa.types.is_integer(kind)
        or pa.types.is_floating(kind)
        or pa.types.is_decimal(kind)
        or pa.types.is_null(kind)
    )


def is_date(cells: pa.ChunkedArray) -> bool:
    return bool(pa.types.is_timestamp(cells.type) or pa.types.is_date(cells.type))


def is_duration(cells: pa.ChunkedArray) -> bool:
    return bool(pa.types.is_duration(cells.type) or pa.types.is_time(cells.type))


def is_text(cells: pa.ChunkedArray) -> bool:
    return not (is_number(cells) or is_date(cells) or is_duration(cells))


def stored_numbers(cells: pa.ChunkedArray) -> Array:
    """As floats: a date in days since 1970, in UTC if it has a zone, and a duration in seconds."""
    per_unit = 1
    if is_date(cells):
        zone = getattr(cells.type, "tz", None)
        cells, per_unit = cells.cast(pa.timestamp("s", zone), safe=False).cast(pa.int64()), 86_400
    elif is_duration(cells):
        exact = pa.time64("us") if pa.types.is_time(cells.type) else pa.duration("us")
        cells, per_unit = cells.cast(exact, safe=False).cast(pa.int64()), 1_000_000
    values = to_numpy(cells, float)
    return values if per_unit == 1 else values / per_unit


def stored_clock(cells: pa.ChunkedArray) -> Clock:
    if not getattr(cells.type, "tz", None):
        return ()
    instants = stored_numbers(cells)
    return clock_of(instants, stored_numbers(pc.local_timestamp(cells)) - instants)


class TextCells:
    """`codes` is each row's index into `distinct`; a missing cell points past its end."""

    def __init__(self, cells: pa.ChunkedArray, missing: tuple[str, ...]) -> None:
        if pa.types.is_nested(cells.type) or pa.types.is_binary(cells.type):
            cells = pa.chunked_array([[c and str(c) for c in cells.to_pylist()]], pa.string())
        self.padded: pa.Array = cells.cast(pa.string()).combine_chunks()
        trimmed = pc.utf8_trim(self.padded, PADDING)
        absent = from_texts(["", *(code.lower() for code in missing)])
        encoded = pc.if_else(pc.is_in(pc.utf8_lower(trimmed), absent), NO_TEXT, trimmed)
        encoded = encoded.dictionary_encode()
        self.distinct: pa.Array = encoded.dictionary
        self.codes: Array = to_numpy(encoded.indices, np.int32, len(self.distinct))

    def keeping(self, rows: Array) -> "TextCells":
        """Those of some rows, without reading their numbers a second time."""
        kept = object.__new__(TextCells)
        used = np.bincount(self.codes[rows], minlength=len(self.distinct) + 1)[:-1] > 0
        kept.padded = self.padded.filter(from_numpy(rows))
        kept.distinct = self.distinct.filter(from_numpy(used))
        kept.codes = np.append(np.cumsum(used) - 1, used.sum())[self.codes[rows]]
        if "readings" in vars(self):
            by_mark = {mark: values[used] for mark, values in self.readings.by_mark.items()}
            kept.readings = Readings(by_mark, self.readings.signs.filter(from_numpy(used)))
        return kept

    @cached_property
    def texts(self) -> list[str]:
        return [unicodedata.normalize("NFC", text) for text in self.distinct.to_pylist()]

    @cached_property
    def counts(self) -> Array:
        return np.bincount(self.codes, minlength=len(self.distinct) + 1)[:-1]

    @cached_property
    def readings(self) -> Readings:
        return read_numbers(self.distinct)

    @cached_property
    def likelier_mark(self) -> str:
        """The decimal mark that more of the cells need."""
        return max(".,", key=lambda mark: self.counts[self.readings.only_with(mark)].sum())

    @cached_property
    def markers(self) -> Array:
        """The texts that stand for a missing value in a column of numbers."""
        return np.asarray(self.among(ALWAYS_MISSING) | self.matching(MISSING_AMONG_NUMBERS.pattern))

    @cached_property
    def dashes(self) -> Array:
        """With or without a currency's sign."""
        return self.matching(r"^[$€£¥₹]?\s*[-–—]\s*[$€£¥₹]?$")

    @cached_property
    def mostly_numbers(self) -> bool:
        numbers = self.counts[self.readings.numeric].sum()
        if not numbers:
            return False
        # Grades 1, 2, X and F are levels, though offices use those letters for withheld figures.
        absent = (self.markers | self.dashes) & ~self.matching("^[a-zA-Z]$")
        return bool(2 * numbers >= self.counts[~absent].sum())

    @cached_property
    def zero_padded(self) -> bool:
        """Codes such as 00501, which are not quantities."""
        padded = any_match(self.distinct, r"^0\d+$")
        return padded and bool((self.matching(r"^\d+$") | self.markers).all())

    @cached_property
    def numbers_merge(self) -> bool:
        """Whether reading them as numbers would lose what tells two apart, as with 1.1 and 1.10."""
        if any_match(self.distinct, r"^-?\d{16}"):
            return True
        numeric = self.readings.numeric
        spellings = pc.replace_substring_regex(
            self.distinct.filter(from_numpy(numeric)), r"[.,]0{1,2}$", ""
        )
        values = self.readings.by_mark[self.likelier_mark][numeric]
        return len(np.unique(values)) < len(spellings.unique())

    def among(self, words: tuple[str, ...]) -> Array:
        return to_numpy(pc.is_in(pc.utf8_lower(self.distinct), from_texts(words)), bool)

    def matching(self, pattern: str) -> Array:
        return to_numpy(pc.match_substring_regex(self.distinct, pattern), bool)

    def per_row(self, per_text: Array) -> Array:
        return np.asarray(np.append(per_text.astype(float), np.nan)[self.codes])

    def rows_of(self, chosen: Array) -> Array:
        """Whether each row holds one of the chosen texts."""
        return np.asarray(np.append(chosen, False)[self.codes])

    def text_at(self, row: int) -> str:
        return str(self.distinct[int(self.codes[row])].as_py())

    def first(self, chosen: Array) -> tuple[int, str]:
        """The first row that holds one of the chosen texts, and that text."""
        row = int(np.argmax(self.rows_of(chosen)))
        return row, self.text_at(row)
