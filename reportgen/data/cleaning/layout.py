"""What stands around a table's rows: further header rows, notes, and other tables below it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.data.cleaning.kinds import is_figure
from reportgen.data.cleaning.sheet import Sheet, SheetColumn
from reportgen.data.raw import folded
from reportgen.data.table import Cause
from reportgen.errors import InputError
from reportgen.expressions.column import Array

MOST_HEADER_ROWS = 12
MOST_TITLE_ROWS = 8
MOST_NOTE_ROWS = 200


class SecondTable(InputError):
    """A table below the first that may or may not continue it."""


def header_rows(sheet: Sheet) -> list[int]:
    """The rows under the column names that describe the columns, as surveys' exports have."""
    rows = np.flatnonzero(sheet.filled)
    candidates = rows[: min(MOST_HEADER_ROWS, len(rows) - 2)].tolist() if len(rows) > 2 else []
    body = np.zeros(len(sheet.lines), dtype=bool)
    for count, row in enumerate(candidates):
        body[:] = False
        body[rows[count + 1 :]] = True
        if not _describes_columns(sheet, row, body):
            return candidates[:count]
    return []


def _describes_columns(sheet: Sheet, row: int, body: Array) -> bool:
    kinds = [column.kind_at(row) for column in sheet.figures]
    figures, words = sum(map(is_figure, kinds)), kinds.count("text")
    first = sheet.columns[0]
    # A row of data has its key. Without one, even figures (the points of a scale) are headings.
    keyless = not first.filled[row] and first.filled[body].all()
    # The date of a release, under a title, is no row of a column of numbers.
    fitting = sum(column.kind == kind for column, kind in zip(sheet.figures, kinds, strict=True))
    if fitting and not (keyless and words > figures):
        return False
    texts = [column for column in sheet.columns if column.kind_at(row) == "text"]
    if keyless and words:
        return True
    # Over columns of words, a header is a row of phrases or questions.
    phrases = [own for own in texts if _is_prose(own.text_at(row)) or "?" in own.text_at(row)]
    asks = len(phrases) == len(sheet.columns) > 1 and all(
        2 * len(c.texts.distinct) < body.sum() for c in phrases
    )
    if not texts or not (words or keyless or asks):
        return False
    # A first row of data that lacks its figures still shares some value with the rows below.
    later = body.copy()
    later[: row + MOST_HEADER_ROWS // 4] = False
    return not any((c.rows_with(c.text_at(row)) & later).any() for c in texts if c.kind == "text")


@dataclass(frozen=True)
class _Break:
    """A header further down, with the title rows above it."""

    header: int
    titles: list[int]
    same_columns: bool

    @property
    def start(self) -> int:
        return min([self.header, *self.titles])


def rows_of_table(
    sheet: Sheet,
    keep: Array,
    headers: list[int],
    titles: Sequence[str],
    table: int | str | None,
    row_word: str,
) -> dict[Cause, Array]:
    """The rows to leave out: repeats of the header, and tables other than the chosen one."""
    left_out = np.zeros(len(keep), dtype=bool)
    repeats = [row for header in headers for row in _repeats(sheet, sheet.texts_at(header), keep)]
    starts: list[_Break] = []
    for found in _breaks(sheet, keep):
        repeats += [found.header, *found.titles]
        if not found.same_columns or not _runs_on(sheet, found, titles):
            starts.append(found)
    bounds = [0, *(found.start for found in starts), len(keep)]
    alike = [0, *(number for number, found in enumerate(starts, 1) if found.same_columns)]
    if table is None:
        for found in starts:
            if found.same_columns and _keys_alike(sheet, keep, found):
                raise SecondTable(
                    f"A second table with the same header starts at {row_word} "
                    f"{sheet.lines[found.start]}.",
                    f"On the dataset, choose one with table: 1 to {len(alike)}, or table: all.",
                )
    if isinstance(table, int) and table > len(alike):
        raise InputError(f"There is no table {table}: the file has {len(alike)} with this header.")
    chosen = alike if isinstance(table, str) else [alike[(table or 1) - 1]]
    for number in set(range(len(starts) + 1)) - set(chosen):
        left_out[bounds[number] : bounds[number + 1]] = True
    again = np.unique(np.array(repeats, dtype=int))
    return {"header": again[~left_out[again]], "table": np.flatnonzero(left_out & keep)}


def _repeats(sheet: Sheet, texts: Sequence[str], keep: Array) -> list[int]:
    found = keep
    # Columns stored as figures come first, as they rule out every row at no cost.
    pairs = [(column, text) for column, text in zip(sheet.columns, texts, strict=True) if text]
    for column, text in sorted(pairs, key=lambda pair: pair[0].kind == "text"):
        if not (found := found & column.rows_with(text)).any():
            break
    return list(np.flatnonzero(found).tolist()) if pairs else []


def _breaks(sheet: Sheet, keep: Array) -> list[_Break]:
    same = set(_repeats(sheet, [column.heading for column in sheet.columns], keep))
    others: list[int] = []
    if sheet.numbers and (worded := np.logical_or.reduce([c.worded for c in sheet.numbers])).any():
        numbered = sheet.has_number(sheet.numbers)
        others = [
            row
            for row in np.flatnonzero(keep & worded & ~numbered).tolist()
            if row not in same and numbered[row + 1 : row + 3].any() and _names_columns(sheet, row)
        ]
    breaks = [_Break(row, _titles_above(sheet, row, keep), row in same) for row in {*same, *others}]
    # Among rows of data, only a gap or a title shows that words are a header and not bad cells.
    return sorted(
        (b for b in breaks if b.same_columns or b.titles or not sheet.filled[b.header - 1]),
        key=lambda found: found.header,
    )


def _names_columns(sheet: Sheet, row: int) -> bool:
    names = [column.text_at(row) for column in sheet.columns if column.kind_at(row) == "text"]
    return len(set(names)) == len(names) > 1


def _titles_above(sheet: Sheet, header: int, keep: Array) -> list[int]:
    titles = []
    for row in range(header - 1, max(-1, header - 1 - MOST_TITLE_ROWS), -1):
        kinds = [column.kind_at(row) for column in sheet.columns if column.filled[row]]
        if kinds and (not keep[row] or kinds != ["text"] or len(sheet.columns) == 1):
            break
        titles += [row] if kinds else []
    return titles


def _runs_on(sheet: Sheet, found: _Break, titles: Sequence[str]) -> bool:
    """Whether this is the next page of one table: it has no title, or the same one again."""

    def unnumbered(text: str) -> str:
        return re.sub(r"page \d+( of \d+)?|\(?cont(inued|'?d)?\b\.?\)?|\W", "", folded(text))

    known = {"", *map(unnumbered, titles)}
    return all(unnumbered("".join(sheet.texts_at(row))) in known for row in found.titles)


def _keys_alike(sheet: Sheet, keep: Array, found: _Break) -> bool:
    """Whether the rows below could be more of those above. Years under months could not."""
    first, rows = sheet.columns[0], np.flatnonzero(keep)
    above, below = rows[rows < found.start][:20].tolist(), rows[rows > found.header][:3].tolist()
    forms = [{re.sub(r"\d", "0", first.text_at(row)) for row in part} for part in (above, below)]
    kinds = [{first.kind_at(row) for row in part} for part in (above, below)]
    coded = len(forms[0]) == 1 and len(min(forms[0])) >= 4 and kinds[0] != {"text"}
    return not kinds[0].isdisjoint(kinds[1]) and not (coded and forms[0].isdisjoint(forms[1]))


def note_rows(sheet: Sheet, keep: Array, wanted: list[SheetColumn]) -> list[int]:
    """Words under the last row of data. A row that a model could use is never taken for one."""
    rows = np.flatnonzero(keep)[-MOST_NOTE_ROWS - 1 :].tolist()
    first = sheet.columns[0]
    figures = [column for column in sheet.figures if column is not first] or sheet.figures
    tail: list[int] = []
    for row in rows[:0:-1]:
        usable = all(c.filled[row] if c.kind == "text" else _fits(c, row) for c in wanted)
        if (usable and len(sheet.columns) > 1) or any(_fits(c, row) for c in figures):
            break
        tail.insert(0, row)
    notes, set_off = [], False
    for row in tail:
        set_off = set_off or not sheet.filled[row - 1]
        words = [column for column in sheet.columns if column.kind_at(row) == "text"]
        alone = sum(column.filled[row] for column in sheet.columns) == 1
        prose = any(_is_prose(c.text_at(row)) and (alone or c.kind != "text") for c in words)
        if words and (prose or set_off) and (len(sheet.columns) > 1 or sheet.figures):
            notes.append(row)
            set_off = True
    return notes


def _fits(column: SheetColumn, row: int) -> bool:
    return column.kind_at(row) == column.kind


def _is_prose(text: str) -> bool:
    return len(text.split()) > 2 or text.startswith(("*", "#", "(", "©", "```")) or ":" in text
