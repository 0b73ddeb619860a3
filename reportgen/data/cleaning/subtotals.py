"""Summaries among the rows of a table, each of a run of rows above or below it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np

from reportgen.data.cleaning.statistics import (
    Evidence,
    Figures,
    Summarised,
    evidence,
    resembles_summary,
)
from reportgen.expressions.column import Array

TRIED_ROWS = 30
NEAREST_ENDS = 100
LONGEST_RUN = 10_000
# The chances below which agreement is no accident, with a label and without.
LABELLED, UNLABELLED = 1e-2, 1e-8


@dataclass(frozen=True)
class Label:
    statistic: str
    text: str
    recurs: bool

    @property
    def is_plain(self) -> bool:
        """Whether it can be nothing but the name of a statistic."""
        return self.statistic not in ("extreme", "count") and len(self.text.split()) == 1


def labelled_subtotals(
    columns: list[Figures], rows: Array, labels: Mapping[int, Label]
) -> tuple[list[int], list[int]]:
    """The rows that are summaries, and those that are labelled like them but do not add up.

    Rows that share a label stand or fall together, so a brand called Total is left alone.
    """
    suspects = {row: own for row, own in labels.items() if own.statistic in ("sum", "mean")}
    found: list[int] = []
    unclear: list[int] = []
    classes: dict[Label | None, list[int]] = {}
    for row, written in sorted(suspects.items()):
        classes.setdefault(written if written.recurs else None, []).append(row)
    # Rare labels come last, when it is known which of the others are data.
    for label, own in sorted(classes.items(), key=lambda item: item[0] is None):
        runs = _Runs(columns, rows, suspects)
        if label and label.statistic == "sum" and runs.match_in_all(own):
            found += own
            continue
        tried = {row: runs.evidence(row) for row in own[:TRIED_ROWS]}
        agreeing = [e.chance for e in tried.values() if e.whole or e.chance < LABELLED]
        if 2 * len(agreeing) <= len(tried) or math.prod(agreeing) >= LABELLED:
            found += [row for row, e in tried.items() if not label and e.chance < LABELLED**3]
            suspects = {row: kept for row, kept in suspects.items() if kept != label}
            continue
        for row in own:
            result = tried.get(row) or runs.evidence(row)
            if result.whole or result.chance < LABELLED:
                found.append(row)
            elif label or resembles_summary(
                row, runs.body(runs.candidates(row)[0]), suspects[row].statistic
            ):
                unclear.append(row)
    return found, unclear


class _Runs:
    """The runs of data between suspect rows, with running totals to search them by."""

    def __init__(self, columns: list[Figures], rows: Array, suspects: Mapping[int, Label]) -> None:
        self.columns, self.suspects = columns, suspects
        self.data = rows[~np.isin(rows, list(suspects))]
        gaps = np.flatnonzero(np.diff(self.data) > 1) + 1
        self.ends = np.unique([0, *gaps.tolist(), len(self.data)])
        values = np.array([column.values[self.data] for column in columns])
        known = np.isfinite(values)
        self.sums = np.pad(np.cumsum(np.where(known, values, 0), 1), ((0, 0), (1, 0)))
        self.counts = np.pad(np.cumsum(known, 1), ((0, 0), (1, 0)))

    def body(self, run: Array) -> list[Summarised]:
        return [Summarised(column, self.data[run[0] : run[1]]) for column in self.columns]

    def candidates(self, row: int) -> Array:
        """The start and end of each run that it may summarise, the nearest first."""
        at = int(np.searchsorted(self.data, row))
        middle = int(np.searchsorted(self.ends, at))
        near = self.ends[max(0, middle - NEAREST_ENDS) : middle + NEAREST_ENDS]
        ends = np.unique([0, *near, len(self.data)])
        ends = ends[ends != at]
        ends = ends[np.argsort(np.abs(np.searchsorted(self.ends, ends) - middle), kind="stable")]
        return np.sort(np.column_stack([ends, np.full(len(ends), at)]), axis=1)

    def evidence(self, row: int) -> Evidence:
        runs, statistic = self.candidates(row), self.suspects[row].statistic
        if not len(runs):
            return Evidence()
        figures = self.sums[:, runs[:, 1]] - self.sums[:, runs[:, 0]]
        if statistic == "mean":
            figures /= np.maximum(1, self.counts[:, runs[:, 1]] - self.counts[:, runs[:, 0]])
        own = np.array([column.values[row] for column in self.columns])[:, None]
        # The run that is off by least, in the column that agrees best and then in the others.
        misses = np.abs(figures - own) / np.maximum(np.abs(own), 1e-300)
        best = int(np.argmin(np.log(np.nan_to_num(misses, nan=1.0).clip(1e-9, 1)).sum(0)))
        statistics = ["sum", "mean"] if statistic == "sum" else ["mean"]
        found = evidence(row, self.body(runs[best]), statistics)
        # The further the search went, the more room it gave to chance.
        return Evidence(min(1.0, found.chance * (1 + best // 2)), found.whole and best < 2)

    def match_in_all(self, own: list[int]) -> bool:
        """Whether these rows together add up to all the rest, as a Total for each year does."""
        for column, total in zip(self.columns, self.sums[:, -1], strict=True):
            values = column.values[own]
            slack = column.slack(total, len(self.data))
            close = abs(np.nansum(values) - total) <= slack < 1e-3 * abs(total)
            if close and len(self.data) >= 2 * len(own) and np.nanmin(values) >= 0:
                return True
        return False


def unlabelled_subtotals(columns: list[Figures], rows: Array) -> tuple[list[int], list[int]]:
    """As in a pivot table, where each region's row holds the total of its shops.

    In some column they must account for the whole table. One at its edge alone is unclear.
    """
    amounts = [column for column in columns if _varied(column, rows)]
    unclear = []
    tilings: dict[tuple[int, ...], float] = {}
    for ordered in (rows, rows[::-1]):
        firsts: dict[int, list[float]] = {}
        # A grand total may stand at either end.
        for column, start in product(amounts, (0, 1)):
            tiles = list(_tiles(column, ordered, start))
            covered = start + sum(1 + length for _, length, _ in tiles) >= len(rows) - 1
            chance = math.prod(chance for _, _, chance in tiles)
            if covered and 1 < len(tiles) <= len(rows) / 3:
                totals = tuple(row for row, _, _ in tiles)
                tilings[totals] = tilings.get(totals, 1.0) * chance
            if tiles and not start and 1 < tiles[0][1] < len(rows) - 1:
                firsts.setdefault(tiles[0][1], []).append(tiles[0][2])
        if any(len(set(own)) > 1 and math.prod(own) < UNLABELLED for own in firsts.values()):
            unclear.append(int(ordered[0]))
    totals, chance = min(tilings.items(), key=lambda item: item[1], default=((), 1.0))
    if chance < UNLABELLED:
        return list(totals), []
    return [], list(totals) if chance < UNLABELLED**0.5 else unclear


def _varied(column: Figures, rows: Array) -> bool:
    """Codes and counters, such as 1, 2, 3 over and over, add up by their nature."""
    values = column.values[rows[:200]]
    values = values[np.isfinite(values)]
    spread = len(values) > 3 and 2 * len(np.unique(values)) > len(values)
    return bool(spread and values.min() >= 0 and not column.is_counter)


def _tiles(column: Figures, rows: Array, at: int) -> Iterator[tuple[int, int, float]]:
    """Each row that adds up the run after it, with the run's length and the chance of that."""
    longest = LONGEST_RUN
    while at < len(rows) - 1 and 0 < (total := column.values[rows[at]]) < np.inf:
        errors = np.abs(np.nancumsum(column.values[rows[at + 1 : at + 1 + longest]]) - total)
        length = len(errors) - int(np.argmin(errors[::-1]))
        if errors[length - 1] > column.slack(total, length):
            return
        # Some running total lands near any figure, as near as the rows are small.
        chance = min(1.0, max(2 * errors[length - 1], column.step) * length / total)
        yield int(rows[at]), length, chance if length > 1 else 1.0
        at, longest = at + 1 + length, min(LONGEST_RUN, max(500, 20 * length))
