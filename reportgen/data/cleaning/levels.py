"""A column of categories: which spellings are one level, and which mark a missing value."""

import re

import numpy as np

from reportgen.config.specs import VariableSpec
from reportgen.data.cleaning.cells import TextCells
from reportgen.data.cleaning.kinds import ALWAYS_MISSING
from reportgen.data.cleaning.source import Source
from reportgen.expressions.column import TRUTH, Column, level_key

# In a key that a program made, such as 0015g00000AbCdE, case tells two things apart.
MADE_KEY = re.compile(r"(?=.*\d)(?=.*[a-zA-Z]\d.*[a-zA-Z]|\d.*[a-zA-Z])[\w+/=-]{10,}")
ANY_CODE = re.compile(r"\S*\d\S*")


def categories(
    source: Source, name: str, cells: TextCells, about: VariableSpec, exact: bool
) -> Column:
    source.refuse_garbled(name, cells)
    declared = {*about.levels, about.reference}
    na_missing = "NA" not in declared and _na_is_missing(source, name, cells)
    absent = cells.among((*ALWAYS_MISSING, "na") if na_missing else ALWAYS_MISSING)
    signs = {"+", "-"} <= set(cells.texts)
    code = ANY_CODE if exact else MADE_KEY
    spellings: dict[str, list[int]] = {}
    for index in np.lexsort((np.array(cells.texts, dtype=str), -cells.counts)).tolist():
        text = cells.texts[index]
        if text in declared or not absent[index] or (signs and text == "-"):
            key = text if code.fullmatch(text) else level_key(text)
            spellings.setdefault(key, []).append(index)
    codes = np.full(len(cells.texts), np.nan)
    levels: list[str] = []
    for key, indices in spellings.items():
        variants = [cells.texts[index] for index in indices]
        if len(declared.intersection(variants)) > 1:
            codes[indices] = len(levels) + np.arange(len(indices))
            levels += variants
            continue
        if len(key) == 2 and key not in TRUTH and declared.isdisjoint(variants):
            _doubt_case(source, name, cells, indices)
        codes[indices] = len(levels)
        levels.append(variants[0])
    return Column(cells.per_row(codes), "text", levels)


def _doubt_case(source: Source, name: str, cells: TextCells, indices: list[int]) -> None:
    """North and NORTH are one place, but Aa and AA may be two genotypes."""
    usual = cells.texts[indices[0]]
    others = [
        i for i in indices if cells.texts[i] != usual and cells.texts[i].lower() == usual.lower()
    ]
    if others:
        source.fault(
            np.isin(cells.codes, others),
            lambda row: f'In {name}, "{usual}" and "{cells.text_at(row)}" differ only in case.',
            f"In the levels of {name}, list one to merge them, or both to keep them apart.",
        )


def _na_is_missing(source: Source, name: str, cells: TextCells) -> bool:
    """NA is a category, unless the file or the column shows that it is not."""
    others = [text for text in cells.texts if text.lower() != "na"]
    if len(others) == len(cells.texts):
        return False
    if cells.mostly_numbers or all(text.lower() in TRUTH or text.isdigit() for text in others):
        return True
    if not any(c.mostly_numbers and c.among(("na",)).any() for c in source.texts.values()):
        return False
    if all(re.fullmatch("[A-Z]{2,5}", text) for text in others):
        raise source.error(
            cells.first(cells.among(("na",)))[0],
            f'In {name}, "NA" could be a category, but elsewhere it marks a missing value.',
            f"Set missing: [NA] on the dataset, or list NA in the levels of {name}.",
        )
    return True
