"""The values that a missing predictor might have, going by the other predictors alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from reportgen.expressions.column import Array
from reportgen.imputing.neighbours import Neighbours, foretold

CANDIDATES = 16
# A value that this share of the rows hold, as with an income of zero, is drawn as it is.
HEAP = 0.1
# The precision of the prior on a standardized slope, which keeps a rare level's finite.
RIDGE = 0.1


def basis_of(features: Array) -> Array:
    """Orthonormal columns, a constant first, for whatever the features span."""
    centred = features - features.mean(0)
    centred /= np.linalg.norm(centred, axis=0) + 1e-9 * np.linalg.norm(features, axis=0) + 1e-300
    sizes, axes = np.linalg.eigh(centred.T @ centred)
    spanned = centred @ (axes[:, sizes > 1e-9] / np.sqrt(sizes[sizes > 1e-9]))
    return np.column_stack([np.full(len(features), len(features) ** -0.5), spanned])


@dataclass(frozen=True)
class Proposer:
    """`basis` is of the other predictors. `weights` are a draw of the Bayesian bootstrap.

    Its methods give a row of candidates for each gap, and the log of each one's prior weight.
    """

    basis: Array
    neighbours: Sequence[Neighbours]
    weights: Array
    gaps: Array
    rng: np.random.Generator

    def _features(self, target: Array) -> Array:
        more = foretold(self.basis, target, self.neighbours)
        return basis_of(np.column_stack([self.basis[:, 1:], *more])) if more else self.basis

    def levels(self, values: Array, codes: Array) -> tuple[Array, Array]:
        """By a logit of each level against the commonest, which together are a multinomial one."""
        counts = [(values == code).sum() for code in codes]
        base, logits = values == codes[np.argmax(counts)], np.zeros((self.gaps.sum(), len(codes)))
        for place in np.delete(np.arange(len(codes)), np.argmax(counts)):
            held = values == codes[place]
            x = self._features(held * 1.0) * len(values) ** 0.5
            rows = held | base
            logits[:, place] = x[self.gaps] @ _logit(x[rows], held[rows], self.weights[rows])
        return np.broadcast_to(codes, logits.shape), logits

    def predicted(self, values: Array) -> tuple[Array, Array]:
        """Each row's prediction by a regression, and its residual."""
        x, rows = self._features(values), len(values)
        weighted = x.T * self.weights
        predicted = x @ np.linalg.lstsq(weighted @ x, weighted @ values)[0]
        # Fitting shrinks the residuals, and a chain that drew them as they are would shrink too.
        return predicted, (values - predicted) * (rows / max(rows - x.shape[1], rows / 2)) ** 0.5

    def _heaps(self, values: Array) -> Array:
        seen, times = np.unique(values[~self.gaps], return_counts=True)
        return np.asarray(seen[times > max(HEAP * times.sum(), 2)])

    def _bounded(self, drawn: Array, values: Array) -> Array:
        """A heap at one end is a floor or a ceiling."""
        ends = np.array([values[~self.gaps].min(), values[~self.gaps].max()])
        return drawn.clip(*np.where(np.isin(ends, self._heaps(values)), ends, [-np.inf, np.inf]))

    def amounts(self, values: Array, predicted: Array, residuals: Array) -> tuple[Array, Array]:
        """The prediction, plus the residuals of rows whose predictions are like it.

        The present value is a candidate too, which makes the choice among them exact.
        """
        rows, count = len(values), int(self.gaps.sum())
        order = np.argsort(predicted + 1e-9 * values.std() * self.rng.random(rows))
        ranks, width = np.argsort(order)[self.gaps], min(rows, max(40, rows // 4))
        starts = (ranks - width // 2).clip(0, rows - width)
        donors = order[starts[:, None] + self.rng.integers(width, size=(count, CANDIDATES))]
        drawn = predicted[self.gaps, None] + residuals[donors]
        if len(heaps := self._heaps(values)):
            heaped = np.isin(values[donors], heaps)
            drawn = np.where(heaped, values[donors], self._bounded(drawn, values))
        drawn[:, 0] = values[self.gaps]
        return drawn, np.zeros(drawn.shape)

    def nearby(
        self, values: Array, predicted: Array, residuals: Array, reach: float
    ) -> tuple[Array, Array]:
        """A grid through the present value, `reach` SDs wide. One on a heap stays where it is."""
        sd, present = float(residuals.std()) or 1e-300, values[self.gaps, None]
        steps = np.arange(CANDIDATES) - self.rng.integers(CANDIDATES, size=present.shape)
        steps = (
            steps
            * self.rng.uniform(0.5, 1.5, present.shape)
            * ~np.isin(present, self._heaps(values))
        )
        drawn = self._bounded(present + steps * reach * sd / CANDIDATES, values)
        # Over so short a way any smooth shape will do, and Student's is kind to a far value.
        return drawn, -3 * np.log1p(((drawn - predicted[self.gaps, None]) / sd) ** 2 / 3)


def _logit(x: Array, y: Array, weights: Array) -> Array:
    position, prior = (
        np.zeros(x.shape[1]),
        RIDGE * np.diag(np.arange(x.shape[1]) > 0) + 1e-9 * np.eye(x.shape[1]),
    )
    for _ in range(30):
        chances = expit(x @ position)
        information = (x.T * (weights * chances * (1 - chances))) @ x + prior
        step = np.linalg.solve(information, (weights * (y - chances)) @ x - prior @ position)
        position += step / max(1.0, np.abs(step).max() / 2)
        if np.abs(step).max() < 0.01:
            break
    return position
