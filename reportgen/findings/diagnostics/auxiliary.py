"""Tests of whether further columns would improve a model, without refitting it."""

import math
from collections.abc import Callable

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.dependence import (
    Dependence,
    quasi_differenced,
)
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, joint_test
from reportgen.models.needs import Need
from reportgen.models.variance import cross_products, errors_carry

# A one-sided 10% point: to take an even spread for uneven costs less than the reverse.
UNEVEN_Z = 1.28
UNEVEN_ALPHA = 0.1
# Squares are made this many rows at a time, so that they take little memory.
BLOCK_ROWS = 65_536


def added_columns_test(fit: Fit, added: Array, dependence: Dependence) -> Test | None:
    """The exact F test where errors are independent and evenly spread, and otherwise a score test.

    `added` is already weighted as the sample's basis is, and is overwritten.
    """
    residuals, basis = fit.residuals.values, fit.residuals.basis
    added = _beyond(basis, added, fit.residuals.absorb)
    if dependence.carry:
        # What is being looked for would pass for carry-over, so that is estimated with it fitted.
        carry = errors_carry(residuals - added @ (residuals @ added))
        basis = np.linalg.qr(quasi_differenced(basis, carry))[0]
        residuals = quasi_differenced(residuals, carry)
        residuals -= basis @ (residuals @ basis)
        added = _beyond(basis, quasi_differenced(added, carry))
    count, df = added.shape[1], (fit.residual_df or 0) - added.shape[1]
    if not count or df < 1:
        return None
    scores = residuals @ added
    free_scale = fit.has(Need.SUMS_OF_SQUARES) or bool(dependence.carry)
    robust = dependence.clusters is not None or fit.errors.kind.startswith("hc")
    # A row that stands for many cases has no spread of its own to judge.
    if robust or (not fit.cases and _uneven(basis, added, residuals - added @ scores, free_scale)):
        return score_test(added, residuals, dependence.clusters)
    gain = float(scores @ scores)
    if not free_scale:
        return joint_test(gain, count, None)
    left = max(float(residuals @ residuals) - gain, 1e-16 * gain)
    return joint_test(gain / left * df, count, df)


def squares_of(fit: Fit, columns: list[int], rows: slice = slice(None)) -> Array:
    """Of the model's columns about their means, weighted as the residuals are."""
    x, weights = fit.rows.whole_x, fit.residuals.root_weights
    # Any centre gives the same test, and one within the data keeps it accurate.
    centred = x[rows][:, columns] - x[:: 1 + len(x) // 1_000, columns].mean(0)
    centred *= centred
    return np.asarray(centred if weights is None else centred * weights[rows, None])


def gains_from_squares(fit: Fit, columns: list[int]) -> Array:
    """The share of the residual variation that each square would account for if added alone."""
    own, count = fit.residuals, len(fit.residuals.values)
    sizes, left, shared = np.zeros((3, len(columns)))
    in_model = np.zeros((own.basis.shape[1], len(columns)))
    step = count if own.absorb else BLOCK_ROWS
    for rows in (slice(start, start + step) for start in range(0, count, step)):
        added = squares_of(fit, columns, rows)
        sizes += np.einsum("ij,ij->j", added, added)
        added = own.absorb(added) if own.absorb else added
        left += np.einsum("ij,ij->j", added, added)
        in_model += own.basis[rows].T @ added
        shared += own.values[rows] @ added
    left -= (in_model**2).sum(0)
    left[left <= 1e-9 * sizes] = np.inf
    return np.asarray(shared**2 / left / (own.values @ own.values))


def score_test(columns: Array, residuals: Array, clusters: Array | None) -> Test | None:
    """Whether the residuals are unrelated to the columns, assuming nothing of their spread."""
    scores, count = residuals @ columns, columns.shape[1]
    meat = cross_products(columns, residuals, clusters)
    statistic = float(scores @ np.linalg.pinv(meat, 1e-10) @ scores)
    if clusters is None:
        return joint_test(statistic, count, None)
    # The statistic cannot exceed the number of clusters, so it is put in Hotelling's form.
    groups = int(clusters.max()) + 1
    if groups <= count:
        return None
    spare = max(groups - statistic, 1e-12 * groups)
    return joint_test((groups - count) * statistic / spare, count, groups - count)


def _beyond(basis: Array, added: Array, absorb: Callable[[Array], Array] | None = None) -> Array:
    """Orthonormal columns for what `added` holds that the basis does not."""
    lengths = np.sqrt(np.einsum("ij,ij->j", added, added))
    added = absorb(added) if absorb else added
    added -= ((basis.T @ added).T @ basis.T).T
    lengths[lengths == 0] = 1
    sizes, axes = np.linalg.eigh(added.T @ added / np.outer(lengths, lengths))
    axes = (axes / lengths[:, None])[:, sizes > 1e-10] / np.sqrt(sizes[sizes > 1e-10])
    return np.asarray((axes.T @ added.T).T)


def _uneven(basis: Array, added: Array, residuals: Array, free_scale: bool) -> bool:
    """Whether the rows that weigh most in this test have more spread than the model gives them."""
    # Roots keep one or two far rows from deciding it, and the fit pulls their residuals in.
    leverage = np.einsum("ij,ij->i", added, added)
    weights, squares = np.sqrt(leverage), residuals**2 / (1 - leverage).clip(0.1)
    if free_scale:
        weights -= weights.mean()
    excess = squares - (squares.mean() if free_scale else 1)
    spread = math.sqrt(float(weights @ weights) * float(squares.var()))
    if weights @ excess > UNEVEN_Z * spread:
        return True
    # Or whether it varies with the predictors at all, as Breusch and Pagan ask.
    along, count = (squares - squares.mean()) @ basis, basis.shape[1] - 1
    if not (free_scale and count and squares.var()):
        return False
    return joint_test(float(along @ along / squares.var()), count, None).p_value < UNEVEN_ALPHA
