"""Cox's partial likelihood with Efron's ties, as running sums over the rows still at risk.

Of m events that tie, the l-th has a risk set from which l / m of each of them is gone (Therneau
and Grambsch, Modeling Survival Data, 2000, chapter 3).
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.expressions.column import Array
from reportgen.models.solvers.newton import Derivatives


class RiskSets:
    """Its rows are in `order`: by stratum, and from the longest time to the shortest."""

    def __init__(self, time: Array, event: Array, strata: Array, weights: Array | None) -> None:
        self.order = order = np.lexsort((event, -time, strata))
        self.time, self.event, self.strata = time[order], event[order] > 0, strata[order]
        self.weights = np.ones(len(time)) if weights is None else weights[order]
        fresh = np.append(True, np.diff(self.strata) != 0)
        self.starts = np.flatnonzero(fresh | np.append(True, np.diff(self.time) != 0))
        self.block = np.searchsorted(self.starts, np.arange(len(time)), "right") - 1
        self.stratum_starts = self.block[np.flatnonzero(fresh)]
        self.events = np.flatnonzero(self.event)
        self.tie = tie = self.block[self.events]
        self.ties = np.bincount(tie, minlength=len(self.starts))
        self.gone = (np.arange(len(tie)) - np.searchsorted(tie, tie)) / self.ties[tie]
        self.event_weights = np.bincount(tie, self.weights[self.events])[tie] / self.ties[tie]

    def running(self, values: Array, backwards: bool = False) -> Array:
        """Of values for each time, within each stratum."""
        step, parts = -1 if backwards else 1, np.split(values, self.stratum_starts[1:])
        return np.concatenate([np.cumsum(part[::step], axis=0)[::step] for part in parts])

    def at_events(self, values: Array) -> Array:
        """Each event's sum, over its risk set, of columns with a value for each row."""
        at_risk = self.running(np.add.reduceat(values, self.starts))
        tied = np.add.reduceat(values * self.event[:, None], self.starts)
        return np.asarray(at_risk[self.tie] - self.gone[:, None] * tied[self.tie])

    def by_time(self, values: Array) -> Array:
        count = len(self.starts)
        return np.column_stack([np.bincount(self.tie, own, count) for own in values.T])

    def at_rows(self, values: Array) -> Array:
        """Each row's sum, over the risk sets that it is in, of values for each event."""
        passed = self.running(self.by_time(values), backwards=True)[self.block]
        tied = self.by_time(values * self.gone[:, None])[self.block]
        return np.asarray(passed - tied * self.event[:, None])


@dataclass(frozen=True)
class Point:
    """The likelihood at one value of the coefficients. `x` is in the risk sets' order."""

    sets: RiskSets
    x: Array
    coefficients: Array

    @cached_property
    def linear(self) -> Array:
        return np.asarray(self.x @ self.coefficients)

    @cached_property
    def risk(self) -> Array:
        return np.asarray(self.sets.weights * np.exp(self.linear))

    @cached_property
    def totals(self) -> Array:
        return self.sets.at_events(self.risk[:, None])[:, 0]

    @cached_property
    def means(self) -> Array:
        """Of x, in each event's risk set."""
        return np.asarray(self.sets.at_events(self.risk[:, None] * self.x) / self.totals[:, None])

    def expected(self, factor: Array | float = 1.0) -> Array:
        """Each row's expected events, with each time counted `factor` times."""
        jumps = factor * self.sets.event_weights / self.totals
        return np.asarray(self.risk * self.sets.at_rows(jumps[:, None])[:, 0])

    def information(self, factor: Array | float = 1.0) -> Array:
        between = (self.means.T * (factor * self.sets.event_weights)) @ self.means
        return np.asarray((self.x.T * self.expected(factor)) @ self.x - between)

    @cached_property
    def schoenfeld(self) -> Array:
        """Each event's x less its risk set's, weighted."""
        sets = self.sets
        own = sets.weights[sets.events, None] * self.x[sets.events]
        return np.asarray(own - sets.event_weights[:, None] * self.means)

    def derivatives(self) -> Derivatives:
        sets = self.sets
        height = (sets.weights * sets.event) @ self.linear - sets.event_weights @ np.log(
            self.totals
        )
        return float(height), self.schoenfeld.sum(0), self.information()

    def scores(self) -> Array:
        """In the rows' own order."""
        sets, found = self.sets, np.empty_like(self.x)
        tied_means = (sets.by_time(self.means) / sets.ties.clip(1)[:, None])[sets.block]
        passed = sets.at_rows(self.means * (sets.event_weights / self.totals)[:, None])
        observed = (sets.weights * sets.event)[:, None] * (self.x - tied_means)
        found[sets.order] = (
            observed - self.x * self.expected()[:, None] + self.risk[:, None] * passed
        )
        return found

    def concordance(self) -> float | None:
        """Of pairs in which one is known to go first, the share in which it had the higher risk."""
        sets = self.sets
        ranks = np.unique(self.linear.round(10), return_inverse=True)[1]
        first = sets.starts[sets.stratum_starts][
            np.searchsorted(sets.stratum_starts, sets.tie, "right") - 1
        ]
        # Rows before the first of the tied events outlived it.
        last = sets.events[np.searchsorted(sets.tie, sets.tie)]
        pairs, size, lower = float((last - first).sum()), int(ranks.max()) + 1, 0.0
        # Any first so many rows are a few blocks whose lengths are powers of two.
        for power in range(len(ranks).bit_length()):
            keys = np.sort((np.arange(len(ranks)) >> power) * size + ranks)
            for ends, sign in ((last, 1), (first, -1)):
                has = (ends >> power) & 1 == 1
                block = (ends[has] >> power) - 1
                sought = np.sort(block * size + ranks[sets.events[has]])
                places = (
                    np.searchsorted(keys, sought).sum()
                    + np.searchsorted(keys, sought, "right").sum()
                )
                lower += sign * (places / 2 - (block << power).sum())
        return lower / pairs if pairs else None
