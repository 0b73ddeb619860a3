"""Rows whose figures summarise other rows: totals, subtotals, means and the like.

A row is judged by how unlikely its agreement with a statistic is by chance. A label or a place
apart from the others lowers the bar, and is never enough alone.
"""

from collections.abc import Mapping
from typing import Literal

import numpy as np
import pyarrow as pa

from reportgen.data.arrow import from_numpy
from reportgen.data.cleaning.sheet import Sheet
from reportgen.data.cleaning.statistics import (
    ANY_WORD,
    STATISTICS,
    Figures,
    Summarised,
    evidence,
    last_digit,
    resembles_summary,
    statistic_named,
)
from reportgen.data.cleaning.subtotals import Label, labelled_subtotals, unlabelled_subtotals
from reportgen.expressions.column import Array

Verdict = Literal["summary", "unclear", "data"]
EDGE_ROWS = 20
# Below the first chance a row is a summary, and below the second it is unclear.
LABELLED, APART, BARE_SUM, BARE_MEAN = (1e-2, 0.1), (1e-3, 1e-2), (1e-5, 1e-3), (1e-7, 1e-5)


def summary_rows(sheet: Sheet, keep: Array) -> tuple[list[int], list[int]]:
    """The rows that are summaries, and those of which it is unclear."""
    rows = np.flatnonzero(keep)
    if len(rows) < 3 or not sheet.numbers:
        return [], []
    columns = [Figures(column.values, rows) for column in sheet.numbers]
    labels = _labels(sheet, keep)
    found, unclear = labelled_subtotals(columns, rows, labels)
    if not found:
        found, more = unlabelled_subtotals(columns, rows)
        unclear += more
    # A label that many rows of data share is a value like any other.
    rare = {row: label for row, label in labels.items() if not label.recurs}
    for from_top in (False, True):
        rest = np.setdiff1d(rows, found, assume_unique=True) if found else rows
        verdicts = _Edge(sheet, columns, rest[::-1] if from_top else rest, rare).verdicts()
        found += [row for row, verdict in verdicts.items() if verdict == "summary"]
        unclear += [row for row, verdict in verdicts.items() if verdict == "unclear"]
    # Workings under the summaries, such as a slope, have their labels where figures belong.
    below = rows[rows > max(found)][: EDGE_ROWS + 1].tolist() if found else []
    if len(below) <= EDGE_ROWS and all(any(c.worded[row] for c in sheet.numbers) for row in below):
        found += below
    return sorted(set(found)), sorted(set(unclear) - set(found))


def _digits(value: float) -> int:
    return len(f"{abs(value):.11e}".partition("e")[0].replace(".", "").rstrip("0"))


def _labels(sheet: Sheet, keep: Array) -> dict[int, Label]:
    labels: dict[int, Label] = {}
    for column in sheet.columns:
        if not pa.types.is_string(column.cells.type):
            continue
        among = column.worded if column.kind == "number" else keep
        if not among.any():
            continue
        rows = np.flatnonzero(column.matching(ANY_WORD) & among & keep)
        by_text: dict[str, list[int]] = {}
        for row, text in zip(
            rows.tolist(), column.cells.take(from_numpy(rows)).to_pylist(), strict=True
        ):
            by_text.setdefault(text.strip().casefold(), []).append(row)
        for text, own in by_text.items():
            if statistic := statistic_named(text):
                label = Label(statistic, text, len(own) > 2)
                labels |= {row: label for row in own if row not in labels or labels[row].recurs}
    return labels


class _Edge:
    """The last of some rows, which are in reverse order for the top of a table."""

    def __init__(
        self, sheet: Sheet, columns: list[Figures], rows: Array, labels: Mapping[int, Label]
    ) -> None:
        self.sheet, self.columns, self.labels = sheet, columns, labels
        # Summaries at the other end are no part of what these summarise.
        while len(rows) > 3 and int(rows[0]) in labels and self._opens_with_summary(rows):
            rows = rows[1:]
        self.rows = rows
        self.first = max(2, len(rows) - EDGE_ROWS)

    def _opens_with_summary(self, rows: Array) -> bool:
        inner = rows[~np.isin(rows, list(self.labels))]
        return len(inner) > 1 and self._verdict(int(rows[0]), self._body(inner), False) == "summary"

    def _body(self, rows: Array) -> list[Summarised]:
        return [Summarised(column, rows) for column in self.columns]

    def verdicts(self) -> dict[int, Verdict]:
        """The longest block whose first row is a summary of all before it."""
        doubts: dict[int, Verdict] = {}
        near = self._near_sum_or_mean()
        for cut in range(self.first, len(self.rows)):
            row, block = int(self.rows[cut]), self.rows[cut:].tolist()
            closing = all(own in self.labels for own in block)
            # Max and Min may be two people, and Mean Girls a film, but not beside a plain Mean.
            plain = closing and any(self.labels[own].is_plain for own in block)
            apart = self._apart(cut) or (plain and len(block) > 1)
            if not (apart or row in self.labels or near[cut - self.first]):
                continue
            body = self._body(self.rows[:cut])
            verdict = self._verdict(row, body, apart)
            if (
                verdict == "summary"
                and not self._doubles(cut)
                and (found := self._block(cut, body))
            ):
                return doubts | found
            if verdict == "unclear" and (closing or len(block) == 1 or self._gap_before(cut)):
                doubts |= {} if self._doubles(cut) else {row: verdict}
        return doubts

    def _block(self, cut: int, body: list[Summarised]) -> dict[int, Verdict]:
        first, *others = self.rows[cut:].tolist()
        verdicts = {row: self._verdict(row, body, True, True) for row in others}
        plain = [row for row in others if verdicts[row] == "data" and self._ordinary(row)]
        # Rows of data may follow a subtotal. After any other statistic, they show it to be luck.
        if plain and not (first in self.labels and evidence(first, body, ["sum"]).chance < 1):
            if not (self._gap_before(cut) or first in self.labels):
                return {}
            plain = []
        unknown = [row for row in others if verdicts[row] == "data" and row not in plain]
        return {first: "summary", **verdicts, **dict.fromkeys(unknown, "unclear")}

    def _verdict(
        self, row: int, body: list[Summarised], apart: bool, follows: bool = False
    ) -> Verdict:
        def judged(chance: float, bars: tuple[float, float]) -> Verdict:
            return "summary" if chance < bars[0] else "unclear" if chance < bars[1] else "data"

        if row in self.labels:
            statistic = self.labels[row].statistic
            # A row of totals may hold the means of columns that do not add up.
            found = evidence(row, body, ["sum", "mean"] if statistic == "sum" else [statistic])
            plain = statistic in ("sum", "mean")
            if found.whole and (plain or apart):
                return "summary"
            verdict = judged(found.chance, LABELLED)
            if verdict == "data" and (apart or (plain and resembles_summary(row, body, statistic))):
                return "unclear"
            return verdict
        total = evidence(row, body, ["sum"]).chance
        # The last of some sorted rows is their maximum, so that shows nothing by itself.
        tried = list(STATISTICS) if follows else ["mean", "spread", "count"] if apart else ["mean"]
        others = [evidence(row, body, [name]) for name in tried]
        other = min((found.chance for found in others if found.whole), default=1.0)
        if follows and other < 0.25:
            return "summary"
        verdicts = {
            judged(total, APART if apart else BARE_SUM),
            judged(other, APART if apart else BARE_MEAN),
        }
        if "summary" in verdicts:
            return "summary"
        # A weighted mean is no mean of the rows, but lies near it with more decimals than they.
        weighted = apart and self._finer(row) and resembles_summary(row, body, "mean")
        return "unclear" if weighted or "unclear" in verdicts else "data"

    def _near_sum_or_mean(self) -> Array:
        """A quick test of all the edge's rows at once, so that few need the full one."""
        edge = self.rows[self.first :]
        near_sum, near_mean = np.zeros(len(edge), dtype=bool), np.ones(len(edge), dtype=bool)
        for column in self.columns:
            whole = len(self.rows) == len(column.values)
            values = column.values if whole else column.values[self.rows]
            total, count = values.sum(), len(values)
            if not np.isfinite(total):
                known = np.isfinite(values)
                total, count = values[known].sum(), known.sum()
            own = column.values[edge]
            present = np.isfinite(own)
            sums = total - np.cumsum(np.where(present, own, 0)[::-1])[::-1]
            counts = np.maximum(1, count - np.cumsum(present[::-1])[::-1])
            near_sum |= (np.abs(own - sums) <= column.slack(sums, counts) + 0.5) & (own != 0)
            near_mean &= ~(np.abs(own - sums / counts) > column.step)
        return near_sum | near_mean

    def _doubles(self, cut: int) -> bool:
        """In 1, 2, 4, 8 every row all but adds up those before it, and none is a total."""
        row, before = int(self.rows[cut]), int(self.rows[cut - 1])
        if row in self.labels or cut < 3:
            return False
        body = self._body(self.rows[:cut])
        summed = [own for own in body if evidence(row, [own], ["sum"]).whole]
        return bool(summed) and all(
            abs(2 * own.figures.values[before] - own.values.sum()) <= 0.15 * own.values.sum()
            for own in summed
        )

    def _gap_before(self, cut: int) -> bool:
        steps = np.abs(np.diff(self.rows[max(0, cut - 3) : cut + 1]))
        return bool(steps[-1] > 1 and (steps[:-1] == 1).all())

    def _ordinary(self, row: int) -> bool:
        usual = [c for c in self.sheet.columns if c.filled[self.rows[: self.first]].all()]
        return row not in self.labels and all(column.filled[row] for column in usual)

    def _apart(self, cut: int) -> bool:
        """After a gap, or with an empty cell, a word or a decimal where no earlier row has one."""
        row, earlier = int(self.rows[cut]), self.rows[max(0, cut - 200) : cut]
        if self._gap_before(cut):
            return True
        for column in self.sheet.columns:
            if not column.filled[row] and column.filled[earlier].all():
                return True
            if column.kind == "number" and column.worded[row] > column.worded[earlier].any():
                return True
        return self._finer(row)

    def _finer(self, row: int) -> bool:
        for column in self.columns:
            value = float(column.values[row])
            if np.isfinite(value) and last_digit(value) < column.step:
                others = column.values[self.rows[max(0, self.first - 200) : self.first]]
                places = [last_digit(own) for own in others[np.isfinite(others)].tolist()]
                finest = min(places, default=0)
                # Where figures are cut to digits and not places, a small one has more places.
                if len(set(places)) > 1 and _digits(value) <= max(
                    map(_digits, others[np.isfinite(others)].tolist())
                ):
                    continue
                if len(places) > 4 and last_digit(value) < (finest if finest == 1 else finest / 50):
                    return True
        return False
