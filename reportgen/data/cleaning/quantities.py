"""A column of numbers: its decimal mark, its unit, and what its dashes mean."""

import re

import numpy as np
import pyarrow.compute as pc

from reportgen.data.arrow import from_numpy
from reportgen.data.cleaning.cells import TextCells
from reportgen.data.cleaning.source import Source
from reportgen.expressions.column import Array, Column
from reportgen.expressions.syntax import read_number
from reportgen.units import name_of

LARGEST = 1e100


def numbers(source: Source, name: str, cells: TextCells) -> Column:
    mark = _decimal_mark(source, name, cells)
    values = cells.readings.by_mark[mark]
    source.unreadable(
        cells,
        np.isnan(values) & ~(cells.markers | cells.dashes),
        f"{name} is a column of numbers{' with decimal commas' if mark == ',' else ''}",
        "Correct the cell, or list it under missing. If the column is a category, set "
        f"variables: {{{name}: {{type: category}}}}.",
    )
    if cells.dashes.any() and _dash_is_zero(source, name, cells, values):
        values = np.where(cells.dashes, 0.0, values)
    unit = _unit(source, name, cells, values)
    return Column(usable(source, name, cells.per_row(values)), unit=unit)


def usable(source: Source, name: str, values: Array) -> Array:
    """Without its codes for a missing value, or anything too large to work with."""
    codes = [code for code in map(read_number, source.missing[name]) if code is not None]
    if codes:
        values = np.where(np.isin(values, codes), np.nan, values)
    if not (huge := np.abs(values) > LARGEST).any():
        return values
    source.fault(
        huge,
        lambda row: f"{name} holds {values[row]}, which is too large to use.",
        "Correct the cell, or empty it.",
    )
    return np.where(huge, np.nan, values)


def _dash_is_zero(source: Source, name: str, cells: TextCells, values: Array) -> bool:
    """Accounting formats show zero as a dash, after the currency's sign or padded on the right."""
    if source.dataset.dash:
        return source.dataset.dash == "zero"
    if source.raw.dash_is_zero or (cells.dashes & ~cells.markers).any():
        return True
    if (values == 0).any():
        return False

    def padded(chosen: Array, pattern: str) -> bool:
        texts = cells.padded.filter(from_numpy(cells.rows_of(chosen)))
        return bool(pc.all(pc.match_substring_regex(texts, pattern)).as_py())

    if padded(cells.dashes, r"\s$") and padded(~np.isnan(values), r"\S\s$|\)$"):
        return True
    if cells.matching(r"\(.*\d.*\)$")[values < 0].any():
        raise source.error(
            cells.first(cells.dashes)[0],
            f"{name} is written as accounts are, where a dash may be zero or a missing value.",
            "Set dash: zero or dash: missing on the dataset.",
        )
    return False


def _unit(source: Source, name: str, cells: TextCells, values: Array) -> str:
    """Where the cells differ in their signs, it is left to be settled on the rows that are used."""
    signs = cells.readings.signs
    if signs.null_count == len(signs):
        return ""
    spelt = [name_of(sign or "") for sign in signs.to_pylist()]
    units, codes = np.unique(spelt, return_inverse=True)
    # Zero is the same in any unit.
    shown = np.where(np.abs(values) > 0, codes, np.nan)
    if len(np.unique(shown[~np.isnan(shown)])) > 1:
        source.units[name] = Column(cells.per_row(shown), "text", units.tolist())
        return ""
    return str(max(units.tolist()))


def _decimal_mark(source: Source, name: str, cells: TextCells) -> str:
    readings, raw = cells.readings, source.raw
    if name in raw.pointed and (source.dataset.decimal != "," or not cells.matching(",").any()):
        return "."
    shown = any(readings.only_with(mark).any() for mark in ".,")
    if source.dataset.decimal or shown or not readings.ambiguous.any():
        return source.dataset.decimal or cells.likelier_mark
    if len(source.decimal_marks) == 1:
        return next(iter(source.decimal_marks))
    row, text = cells.first(readings.ambiguous)
    # Only 950 beside 1.200 hints at grouping: no program writes decimals that way.
    bare = (readings.numeric & ~readings.ambiguous & (readings.by_mark["."] != 0)).any()
    padded = any(re.search(r"\.\d\d0$", t) for t in cells.distinct[:1000].to_pylist())
    if raw.separator != ";" and not (bare and padded) and ("." in text or raw.separator == ","):
        return "."
    raise source.error(
        row,
        f'In {name}, "{text}" could have a decimal mark or a thousands separator.',
        'Set decimal: "." or decimal: "," on the dataset.',
    )
