"""Robust, clustered and Newey-West covariances, from any estimator's row scores."""

import numpy as np

from reportgen.config.specs import ErrorsSpec
from reportgen.expressions.column import Array
from reportgen.models.sample import Residuals
from reportgen.models.solvers.problem import weighted_products

FULL_LEVERAGE = 1 - 1e-8


def cross_products(
    columns: Array, factor: Array, errors: ErrorsSpec, clusters: Array | None
) -> Array:
    """The variance of the column sums of `columns * factor`, allowing for dependent rows."""
    if errors.kind == "cluster" and clusters is not None:
        sums = np.column_stack([np.bincount(clusters, column * factor) for column in columns.T])
        return np.asarray(sums.T @ sums)
    if errors.hac is not None:
        scores = columns * factor[:, None]
        total = scores.T @ scores
        for lag in range(1, min(errors.hac, len(scores) - 1) + 1):
            lagged = scores[lag:].T @ scores[:-lag]
            total += (1 - lag / (errors.hac + 1)) * (lagged + lagged.T)
        return np.asarray(total)
    return weighted_products(columns, factor)


def _decided_within(basis: Array, leverage: Array, clusters: Array) -> Array:
    """As rows, the directions among the coefficients in which a cluster has full leverage."""
    found = [basis[:0]]
    for cluster in np.flatnonzero(np.bincount(clusters, leverage) > FULL_LEVERAGE):
        block = basis[clusters == cluster]
        if len(block) > block.shape[1]:
            block = np.linalg.qr(block, mode="r")
        sizes, axes = np.linalg.eigh(block @ block.T)
        found.append(axes[:, sizes > FULL_LEVERAGE].T @ block)
    return np.concatenate(found)


def sandwich_root(fitted: Residuals, errors: ErrorsSpec, clusters: Array | None) -> Array:
    """A square root of the covariance of the coefficients, on the orthonormal basis."""
    basis, residuals, leverage, sigma = fitted.basis, fitted.values, fitted.leverage, fitted.sigma
    rows, width = basis.shape
    alone = leverage > FULL_LEVERAGE
    power = {"hc2": 0.5, "hc3": 1.0}.get(errors.kind)
    factor = residuals / np.where(alone, 1, 1 - leverage) ** power if power else residuals
    meat, own = cross_products(basis, factor, errors, clusters), basis[alone]
    if errors.kind in ("hc1", "hac"):
        meat *= rows / (rows - width)
    elif errors.kind == "cluster" and clusters is not None:
        groups = clusters.max() + 1
        meat *= groups / (groups - 1) * (rows - 1) / (rows - width)
        own = _decided_within(basis, leverage, clusters)
    # What one row or one cluster decides alone leaves no residual, so has the classical variance.
    meat += sigma**2 * own.T @ own
    values, vectors = np.linalg.eigh(meat)
    return np.asarray(vectors * np.sqrt(np.maximum(values, 0)))


def usual_lags(rows: int) -> int:
    """Newey and West's rule of thumb (Review of Economic Studies 61, 1994)."""
    return int(4 * (rows / 100) ** (2 / 9))
