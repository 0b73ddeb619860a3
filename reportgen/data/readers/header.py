"""Which row of a grid names its columns, and what it calls them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from reportgen.data.cleaning.kinds import Kind, is_figure, kind_of
from reportgen.data.raw import Row, Wanted, cell_text, folded

HEADER_SEARCH_ROWS = 100
SAMPLED_ROWS = 2 * HEADER_SEARCH_ROWS
SAMPLED_COLUMNS = 30


@dataclass(frozen=True)
class Header:
    """`matched` is how many wanted names it has, and `width` how many cells its table fills."""

    index: int
    names: list[str]
    matched: int
    width: int
    # False if the table's first row is figures, and nothing above it names them.
    named: bool = True

    @property
    def score(self) -> tuple[int, int]:
        return self.matched, self.width


def find_header(rows: Sequence[Row], wanted: Wanted) -> Header:
    """The first row with the most wanted names or, if there are none, the one above the figures."""
    texts = [[cell_text(cell) for cell in row] for row in rows[:SAMPLED_ROWS]]
    widths = [len(row) - row.count("") for row in texts]
    if not any(widths):
        return Header(0, [], 0, 0)
    ((usual, _),) = Counter(filter(None, widths)).most_common(1)
    names, scores = set(map(folded, wanted.places)), []
    for index in range(min(len(texts), HEADER_SEARCH_ROWS) if names else 0):
        found = names.intersection(map(folded, filter(None, _names(texts, index))))
        scores.append((len(found), min(widths[index], usual)))
        if len(found) == len(names) and widths[index] >= usual:
            break
    matched, width = max(scores, default=(0, usual))
    if matched:
        index = next(i for i, s in enumerate(scores) if s[0] == matched and _fills(s[1], width))
        return Header(index, _names(texts, index), matched, width)
    index, named = _above_figures(texts, widths, usual)
    return Header(index, _names(texts, index), 0, usual, named)


def _fills(width: int, usual: int) -> bool:
    return width >= usual - (usual > 3)


def _names(texts: list[list[str]], index: int) -> list[str]:
    """A name that is blank or repeated, as under a merged cell, is completed from the row below."""
    top = texts[index]
    below = texts[index + 1] if index + 1 < len(texts) else []
    uses = Counter(top)
    unclear = [not name or uses[name] > 1 for name in top]
    if len(top) - uses[""] < 2 or not any(unclear[1:]):
        return top
    # Below a full header stands data. A second row of names has no figure, and no key.
    keyless = not any(below[:1]) or below[0] == top[0]
    later = [
        kind_of(cell) for row in texts[index + 2 : index + 6] for cell in row[:SAMPLED_COLUMNS]
    ]
    figures = [cell for cell in below if is_figure(kind_of(cell))]
    years = keyless and len(figures) > 1 and all(map(_is_year, figures))
    if (figures and not years) or not (keyless or any(map(is_figure, later))):
        return top
    names, above = [], ""
    for name, part, open_ in zip_longest(top, below[: len(top)], unclear, fillvalue=""):
        above = str(name or above)
        joined = above if part == above else f"{above} {part}".strip()
        names.append(joined if open_ and part else str(name))
    return names


def _is_year(text: str) -> bool:
    return text.isdecimal() and len(text) == 4 and "1500" < text < "2200"


def _above_figures(texts: list[list[str]], widths: list[int], usual: int) -> tuple[int, bool]:
    full = [index for index, width in enumerate(widths) if width and _fills(width, usual)]
    kinds = [[kind_of(cell) for cell in row[:SAMPLED_COLUMNS]] for row in texts]
    start = _first_row_of_figures(kinds)
    if start is None:
        first = full[0]
        # A header may leave one cell empty, above a column of row names.
        cornered = first and widths[first - 1] == usual - 1 > 0 and not texts[first - 1][0]
        return first - bool(cornered), True
    tops = [own for own in zip(*texts[start : start + 3], strict=False) if _are_numbers(own[1:])]
    years = [_is_year(top) and not any(map(_is_year, rest)) for top, *rest in tops]
    if sum(years) > max(1, len(years) / 2):
        return start, True
    end = next((index for index in range(start, 0, -1) if widths[index - 1]), 0)
    begin = next((index for index in range(end, 0, -1) if not widths[index - 1]), 0)
    # Titles stand alone in their rows, and settings are written "Source:" and its value.
    block = [
        index
        for index in range(begin, end)
        if (widths[index] > 1 or (widths[start] <= 2 and index == end - 1 and not texts[index][0]))
        and not texts[index][0].endswith(":")
    ]
    # A logger's line about itself is longer than the rows below it.
    block = [index for index in block if len(texts[index]) <= len(texts[start]) + 1] or block
    if not block and any(kind_of(top) == "text" for top, *_ in tops):
        return start, True
    if not block:
        return (end - 1, True) if end and widths[start] == 1 else (start, False)
    widest = min(widths[start], max(widths[index] for index in block))
    return next(index for index in block if 3 * widths[index] >= 2 * widest), True


def _are_numbers(cells: Sequence[str]) -> bool:
    return all(kind_of(cell) == "number" for cell in cells)


def _first_row_of_figures(kinds: list[list[Kind]]) -> int | None:
    """The first of two rows that have figures where most rows do."""
    usual: dict[int, Kind] = {}
    for column, cells in enumerate(zip_longest(*kinds, fillvalue="empty")):
        counts = Counter(cells)
        kind: Kind = "date" if counts["date"] > counts["number"] else "number"
        if counts[kind] > 1 and 2 * counts[kind] >= counts["text"]:
            usual[column] = kind

    def fits(row: list[Kind]) -> bool:
        own = [(row[column], kind) for column, kind in usual.items() if column < len(row)]
        fitting = sum(found == kind for found, kind in own)
        return fitting > sum(found not in (kind, "empty", "missing") for found, kind in own)

    filled = [index for index, row in enumerate(kinds) if set(row) - {"empty"}]
    return next((a for a, b in pairwise(filled) if fits(kinds[a]) and fits(kinds[b])), None)
