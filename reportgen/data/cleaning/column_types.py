"""Stored cells to typed columns: the same result as from a clean file, or a named cause."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pyarrow as pa

from reportgen.config.specs import UNDESCRIBED, DatasetSpec, VariableSpec
from reportgen.data.arrow import from_texts
from reportgen.data.cleaning import levels, quantities, times
from reportgen.data.cleaning.cells import (
    TextCells,
    is_date,
    is_duration,
    is_number,
    is_text,
    stored_clock,
    stored_numbers,
)
from reportgen.data.cleaning.source import Source
from reportgen.data.cleaning.value_labels import labelled
from reportgen.data.raw import RawTable, cell_text
from reportgen.expressions.column import Column
from reportgen.expressions.syntax import EXACT_BELOW

ROUNDED_BY_EXCEL = r"^\d[.,]\d+[eE]\+\d\d$"
# A few doses such as 5 mg are levels. Many such as 1.2K or 85 lb are a quantity.
WITH_UNIT = r"^[-+$€£]?[\d.,]*\d ?[a-zA-Z°µ/]{1,6}$"
MOST_NAMED_AMOUNTS = 12


class ColumnTypes:
    """Types the columns of one table, each in the light of the others.

    A cell that cannot be read is taken as missing, and its line is added to `source.faults`.
    """

    def __init__(
        self,
        raw: RawTable,
        file: str,
        dataset: DatasetSpec,
        about: Mapping[str, VariableSpec],
        examined: Mapping[str, TextCells],
    ) -> None:
        own = {name: about.get(name, UNDESCRIBED).missing for name in raw.cells}
        missing = {name: (*dataset.missing, *codes) for name, codes in own.items()}
        texts = {
            name: examined[name]
            if name in examined and not own[name]
            else TextCells(cells, missing[name])
            for name, cells in raw.cells.items()
            if is_text(cells)
        }
        self.source, self._about = Source(raw, file, dataset, missing, texts), about

    def column(self, name: str, coded: bool = False, exact: bool = False) -> Column:
        """With `coded`, its values are names even if they are digits. With `exact`, those that
        hold a digit stay apart however little they differ."""
        about = self._about.get(name, UNDESCRIBED)
        coded = (coded or about.categorical) and about.type not in ("number", "date")
        cells = self._as_text(name) if coded else self.source.texts.get(name)
        if cells is None:
            column = self._stored(name, about)
        elif coded:
            self._refuse_rounded(name, cells)
            pure = (cells.readings.numeric | cells.markers).all() and cells.mostly_numbers
            if pure and not (cells.zero_padded or cells.numbers_merge):
                column = quantities.numbers(self.source, name, cells)
            elif not about.categorical and times.holds_dates(cells):
                column = times.dates(self.source, name, cells)
            else:
                column = levels.categories(self.source, name, cells, about, exact)
        else:
            column = self._from_text(name, cells, about)
        return self._described(name, column, about)

    def identifier(self, name: str, strict: bool = True) -> Column:
        """As written, as the names of rows and groups are. With `strict`, it must be whole."""
        about = self._about.get(name, UNDESCRIBED)
        cells = self._as_text(name, strict)
        if cells is None or about.type in ("number", "date"):
            return self.column(name)
        if strict:
            self._refuse_rounded(name, cells)
        self.source.refuse_garbled(name, cells)
        return Column(cells.per_row(np.arange(len(cells.texts))), "text", cells.texts)

    def numbers_merge(self, name: str) -> bool:
        """Whether some of its values are told apart only by how they are written."""
        cells = self._as_text(name)
        return cells is not None and cells.mostly_numbers and cells.numbers_merge

    def _from_text(self, name: str, cells: TextCells, about: VariableSpec) -> Column:
        if about.type == "date" and cells.mostly_numbers and not times.holds_dates(cells):
            values = quantities.numbers(self.source, name, cells).values
            return times.numbered(self.source, name, values)
        if about.type == "date" or (about.type is None and times.holds_dates(cells)):
            return times.dates(self.source, name, cells)
        if times.holds_durations(cells):
            return times.durations(self.source, name, cells, about)
        if about.type == "number" or (cells.mostly_numbers and not cells.zero_padded):
            return quantities.numbers(self.source, name, cells)
        amounts = cells.matching(WITH_UNIT)
        figures = (amounts | cells.readings.numeric).sum()
        if amounts.any() and figures > max(MOST_NAMED_AMOUNTS, len(amounts) / 2):
            row, text = cells.first(amounts)
            raise self.source.error(
                row,
                f'{name} holds amounts with letters in them, such as "{text}".',
                "Write each as a plain number in one unit. If the column is a category, set "
                f"variables: {{{name}: {{type: category}}}}.",
            )
        return levels.categories(self.source, name, cells, about, False)

    def _stored(self, name: str, about: VariableSpec) -> Column:
        cells = self.source.raw.cells[name]
        values = stored_numbers(cells)
        if is_date(cells):
            period = self.source.raw.periods.get(name, "day")
            return Column(values, "date", period=period, clock=stored_clock(cells))
        if is_duration(cells):
            return times.from_seconds(name, values, about)
        values = quantities.usable(self.source, name, values)
        return times.numbered(self.source, name, values) if about.type == "date" else Column(values)

    def _as_text(self, name: str, strict: bool = True) -> TextCells | None:
        """Its texts, which stored values have only where a float would not do for a name."""
        cells = self.source.raw.cells[name]
        if name in self.source.texts or is_date(cells):
            return self.source.texts.get(name)
        if is_number(cells):
            values = stored_numbers(cells)
            long = np.isfinite(values) & (np.abs(values) >= EXACT_BELOW)
            if not long.any():
                return None
            # Excel keeps 15 digits and writes zeros for the rest. Any float loses some past 2^53.
            lost = np.abs(values[long]).max() >= 2**53 or not (values[long] % 10).any()
            if strict and lost and pa.types.is_floating(cells.type):
                raise self.source.error(int(np.argmax(long)), *_lost_digits(name))
        spelt = [
            f"{cell:.0f}"
            if isinstance(cell, float) and abs(cell) >= EXACT_BELOW
            else cell_text(cell)
            for cell in cells.to_pylist()
        ]
        return TextCells(pa.chunked_array([from_texts(spelt)]), self.source.missing[name])

    def _refuse_rounded(self, name: str, cells: TextCells) -> None:
        if (rounded := cells.matching(ROUNDED_BY_EXCEL)).any():
            raise self.source.error(cells.first(rounded)[0], *_lost_digits(name))

    def _described(self, name: str, column: Column, about: VariableSpec) -> Column:
        raw = self.source.raw
        unit = column.unit or (raw.units.get(name, "") if column.kind == "number" else "")
        column = replace(column, label=raw.labels.get(name, ""), unit=unit)
        if labels := raw.value_labels.get(name):
            return labelled(self.source, name, column, labels, about)
        return column


def _lost_digits(name: str) -> tuple[str, str]:
    return (
        f"{name} holds long ids that were saved as numbers, and have lost their last digits.",
        "Export the column again as text.",
    )
