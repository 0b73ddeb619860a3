"""Chained equations that agree with the model (Bartlett and others, SMMR 24, 2015).

Each gap has candidates that suit the other predictors, and takes one in proportion to how well it
accounts for the row's outcome under the model itself. So squares, products, categories and strata
need no rule of their own. Each sweep refits under random weights, which draws the parameters.
"""

import math
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.imputing import neighbours
from reportgen.imputing.proposals import Proposer, basis_of
from reportgen.models.details import Hazards
from reportgen.models.fit import Fit
from reportgen.models.inference import Density
from reportgen.models.needs import Need

# Numbers with no more values than this, such as ratings, are drawn as levels.
MOST_LEVELS = 12
# How much of one imputation may be left in the next.
MOST_CARRIED = 0.15
# The first sweeps go by the complete rows, since the others start at random.
OPENING_SWEEPS = 2
MOST_VARYING_SLOPES = 6
# The widths of ever finer searches, in SDs, until this share of the candidates are plausible.
REACHES, LEAST_PLAUSIBLE = (2.0, 0.4, 0.08, 0.016), 0.3
BLOCK_CELLS = 4_000_000
UNFITTED = (
    "The model cannot be fitted to one of the imputed data sets.",
    "Merge rare levels, or use fewer terms.",
)

# Each column, its mean, and what its slope varies by.
Slopes = list[tuple[int, float, Array]]


class Chain:
    """`fit` has its gaps filled with any values that occur."""

    def __init__(self, fit: Fit, missing: Mapping[str, Array], rng: np.random.Generator) -> None:
        self.fit, self.missing, self.rng = fit, missing, rng
        self.values = {name: values.copy() for name, values in fit.rows.values.items()}
        self.x = fit.rows.x.copy(order="F")
        self.incomplete = np.logical_or.reduce(list(missing.values()))
        self.codes = {name: np.unique(self.values[name]) for name in missing}
        weights = fit.rows.weights
        varied = weights is not None and np.ptp(weights) > 1e-9 * weights.max()
        self.log_weights = (
            [np.log(weights) - np.log(weights).mean()] if varied and weights is not None else []
        )
        self.near_outcome = neighbours.of_the_outcome(fit)
        self.near_predictors = neighbours.of_the_predictors(fit)
        self.moved = sorted({index for name in missing for index in fit.design.holding[name]})
        self.outcomes = _outcome_columns(fit)

    def imputations(self, count: int) -> Iterator[dict[str, Array]]:
        share = float(np.clip(self.incomplete.mean(), 0.1, 0.85))
        apart = math.ceil(math.log(MOST_CARRIED) / math.log(share))
        for sweep in range(OPENING_SWEEPS + 2 * apart):
            self._sweep(opening=sweep < OPENING_SWEEPS)
        for _ in range(count):
            for _ in range(apart):
                self._sweep(opening=False)
            yield {name: values.copy() for name, values in self.values.items()}

    def _sweep(self, opening: bool) -> None:
        clusters = self.fit.rows.clusters
        units = np.arange(len(self.x)) if clusters is None else clusters
        weights = self.rng.exponential(size=units.max() + 1)[units]
        weights /= weights.mean()
        contexts, slopes = self._context()
        # Short of rows, the outcome's model does without what the design did not ask for.
        tries = [(weights, contexts, slopes), (weights, contexts, []), (weights, [], [])]
        if opening and (~self.incomplete).sum() > 5 * self.x.shape[1]:
            tries.insert(0, (np.where(self.incomplete, 1e-3, 1.0), contexts, slopes))
        for tried, contexts, slopes in tries:
            every_row = np.arange(len(self.x))
            if density := self.fit.density(_widened(self.x, every_row, contexts, slopes), tried):
                break
        else:
            raise InputError(*UNFITTED)
        for name in self.missing:
            self._redraw(name, weights, partial(_in_context, density, contexts, slopes))

    def _redraw(self, name: str, weights: Array, density: Density) -> None:
        proposer, codes = self._proposer(name, weights), self.codes[name]
        if self.fit.design.variables[name].levels or len(codes) <= MOST_LEVELS:
            self._choose(name, *proposer.levels(self.values[name], codes), density)
            return
        logged = self.fit.roles[name].proportional
        scaled, unscaled = (np.log, np.exp) if logged else (np.asarray, np.asarray)
        fitted = proposer.predicted(scaled(self.values[name]))
        candidates, priors = proposer.amounts(scaled(self.values[name]), *fitted)
        # Where the outcome all but gives a value away, few candidates come near it, so it is sought
        # ever closer to the best of them.
        plausible = self._choose(name, unscaled(candidates), priors, density)
        for reach in REACHES:
            if plausible > LEAST_PLAUSIBLE:
                break
            candidates, priors = proposer.nearby(scaled(self.values[name]), *fitted, reach)
            plausible = self._choose(name, unscaled(candidates), priors, density)

    def _choose(self, name: str, candidates: Array, priors: Array, density: Density) -> float:
        """Takes one of each gap's candidates, and says what share of them were plausible."""
        rows, heights = np.flatnonzero(self.missing[name]), np.empty(candidates.shape)
        size = max(1, BLOCK_CELLS // (candidates.shape[1] * self.x.shape[1]))
        for block in (slice(start, start + size) for start in range(0, len(rows), size)):
            repeated = np.repeat(rows[block], candidates.shape[1])
            with np.errstate(all="ignore"):
                found = density(self._columns(name, repeated, candidates[block].ravel()), repeated)
            heights[block] = found.reshape(-1, candidates.shape[1])
        # A value that a term is not defined at cannot be the one.
        heights = np.where(np.isfinite(heights), heights, -1e300) + priors
        best = (heights + self.rng.gumbel(size=heights.shape)).argmax(1)
        self.values[name][rows] = chosen = candidates[np.arange(len(best)), best]
        self.x[rows] = self._columns(name, rows, chosen)
        return float((heights > heights.max(1, keepdims=True) - 1).mean())

    def _columns(self, name: str, rows: Array, values: Array) -> Array:
        """The design's, for these rows with these values of one variable."""
        design, x = self.fit.design, self.x.T.take(rows, axis=1).T
        columns = design.holding[name]
        others = {other for index in columns for other in design.columns[index].names}
        situation = {other: self.values[other][rows] for other in others}
        x[:, columns] = design.matrix(situation | {name: values}, columns)
        return x

    def _context(self) -> tuple[list[Array], Slopes]:
        """What else bears on the outcome, and on the slopes of the columns that have gaps."""
        contexts = list(self.log_weights)
        varying = [
            (index, float(self.x[:, index].mean())) for index in self.moved[:MOST_VARYING_SLOPES]
        ]
        slopes = [(index, mean, by) for index, mean in varying for by in self.log_weights]
        if self.near_outcome:
            basis = basis_of(np.column_stack([self.x, *contexts]))
            for outcome in self.outcomes:
                contexts += neighbours.foretold(basis, outcome, self.near_outcome)
            basis = basis_of(np.column_stack([self.x, *contexts]))
            left = self.outcomes[0] - basis @ (self.outcomes[0] @ basis)
            for index, mean in varying:
                found = self.near_outcome[0]((self.x[:, index] - mean) * left)
                slopes += [] if found is None else [(index, mean, found)]
        return contexts, slopes

    def _proposer(self, name: str, weights: Array) -> Proposer:
        fit, others = self.fit, [other for other in self.values if other != name]
        terms = fit.design.within(others)
        alone = {other for index in terms for other in fit.design.columns[index].names}
        features = [self.x[:, terms], *self.log_weights]
        features += [self.values[other] for other in others if other not in alone]
        features += [] if fit.rows.offset is None else [fit.rows.offset]
        basis = basis_of(np.column_stack(features))
        return Proposer(basis, self.near_predictors, weights, self.missing[name], self.rng)


def _in_context(
    density: Density, contexts: list[Array], slopes: Slopes, x: Array, rows: Array
) -> Array:
    return density(_widened(x, rows, contexts, slopes), rows)


def _widened(x: Array, rows: Array, contexts: list[Array], slopes: Slopes) -> Array:
    more = [column[rows] for column in contexts]
    more += [(x[:, index] - mean) * by[rows] for index, mean, by in slopes]
    return np.column_stack([x, *more]) if more else x


def _outcome_columns(fit: Fit) -> list[Array]:
    """The outcome on a scale on which neighbours' values can be averaged."""
    y = fit.rows.y
    if hazards := fit.detail(Hazards):
        places = np.unique(y, return_inverse=True)[1]
        hazard = np.bincount(places, hazards.events) / np.bincount(places)[::-1].cumsum()[::-1]
        return [hazards.events - hazard.cumsum()[places]]
    if not fit.has(Need.INDEX):
        return [(y == level) * 1.0 for level in range(1, int(y.max()) + 1)]
    if fit.estimand.name == "rate":
        return [np.log(y + 0.5) - (0 if fit.rows.offset is None else fit.rows.offset)]
    return [y]
