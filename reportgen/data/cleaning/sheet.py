"""A sheet's columns as evidence of which rows are data: what is filled, and where figures are."""

from collections import Counter
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.data.arrow import NO_TEXT, from_numpy, to_numpy
from reportgen.data.cleaning.cells import TextCells, is_number, is_text, stored_numbers
from reportgen.data.cleaning.kinds import Kind, kind_of
from reportgen.data.raw import cell_text
from reportgen.expressions.column import Array

SAMPLED_CELLS = 40


class SheetColumn:
    def __init__(self, cells: pa.ChunkedArray, heading: str, missing: tuple[str, ...]) -> None:
        self.cells, self.heading, self._missing = cells, heading, missing

    @cached_property
    def filled(self) -> Array:
        cells = self.cells
        if pa.types.is_string(cells.type):
            cells = pc.if_else(pc.utf8_is_space(cells), NO_TEXT, cells)
        return (
            to_numpy(cells.is_valid(), bool)
            if cells.null_count
            else np.ones(len(cells), dtype=bool)
        )

    @cached_property
    def kind(self) -> Kind:
        """What the column holds, judged by cells from all along it."""
        if not is_text(self.cells):
            return "number" if is_number(self.cells) else "date"
        if not pa.types.is_string(self.cells.type):
            return "text"
        rows = np.flatnonzero(self.filled)
        sample = self.cells.take(from_numpy(rows[:: 1 + len(rows) // SAMPLED_CELLS])).to_pylist()
        kinds = Counter(map(kind_of, sample))
        figures: Kind = "date" if kinds["date"] > kinds["number"] else "number"
        return figures if 3 * kinds[figures] > 2 * kinds["text"] else "text"

    @cached_property
    def texts(self) -> TextCells:
        return TextCells(self.cells, self._missing)

    @cached_property
    def values(self) -> Array:
        """For a column of numbers: NaN where a cell holds none."""
        if is_text(self.cells):
            return self.texts.per_row(self.texts.readings.by_mark[self.texts.likelier_mark])
        return stored_numbers(self.cells)

    @cached_property
    def worded(self) -> Array:
        """Where a column of numbers holds words, other than a sign for a missing value."""
        if not is_text(self.cells):
            return np.zeros(len(self.cells), dtype=bool)
        texts = self.texts
        return texts.rows_of(~(texts.readings.numeric | texts.markers | texts.dashes))

    def text_at(self, row: int) -> str:
        return cell_text(self.cells[row].as_py())

    def kind_at(self, row: int) -> Kind:
        if self.kind == "number" and not np.isnan(self.values[row]):
            return "number"
        if self.text_at(row).lower() in map(str.lower, self._missing):
            return "missing"
        return kind_of(self.cells[row].as_py())

    def rows_with(self, text: str) -> Array:
        """Whether each row holds this text, whatever its case and padding."""
        if not pa.types.is_string(self.cells.type):
            return np.zeros(len(self.cells), dtype=bool)
        return self.matching(r"^\s*\Q" + text.replace(r"\E", r"\E\\E\Q") + r"\E\s*$")

    def matching(self, pattern: str) -> Array:
        # A column of a few levels is searched by its distinct texts.
        if 2 * len(self.cells[:SAMPLED_CELLS].unique()) < SAMPLED_CELLS and not self._missing:
            return self.texts.rows_of(self.texts.matching(f"(?i){pattern}"))
        found = pc.match_substring_regex(self.cells, pattern, ignore_case=True)
        return to_numpy(found, bool, False)


class Sheet:
    def __init__(self, columns: list[SheetColumn], lines: Array) -> None:
        self.columns, self.lines = columns, lines
        self.filled: Array = np.logical_or.reduce([column.filled for column in columns])
        self.numbers = [c for c in columns if c.kind == "number" and c.filled.any()]
        self.figures = [c for c in columns if c.kind != "text" and c.filled.any()]

    def texts_at(self, row: int) -> list[str]:
        return [column.text_at(row) for column in self.columns]

    def has_number(self, columns: list[SheetColumn]) -> Array:
        found = np.zeros(len(self.lines), dtype=bool)
        for column in columns:
            found |= ~np.isnan(column.values)
            if found.all():
                break
        return found
