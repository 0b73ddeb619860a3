"""Robust, clustered, survey and Newey-West covariances, from any estimator's row scores."""

import numpy as np

from reportgen.data.survey import STRATUM, UNIT, UNITS_IN_STRATUM
from reportgen.data.table import Table
from reportgen.expressions.column import Array
from reportgen.models.sample import Residuals
from reportgen.models.solvers.problem import weighted_products

FULL_LEVERAGE = 1 - 1e-8
MOST_LAGS = 200
MOST_CARRY = 0.995


def cluster_sums(columns: Array, factor: Array, clusters: Array) -> Array:
    return np.column_stack([np.bincount(clusters, column * factor) for column in columns.T])


def cross_products(
    columns: Array, factor: Array, clusters: Array | None, lags: int | None = None
) -> Array:
    """The variance of the column sums of `columns * factor`, allowing for dependent rows."""
    if clusters is not None:
        sums = cluster_sums(columns, factor, clusters)
        return np.asarray(sums.T @ sums)
    if lags is not None:
        scores = columns * factor[:, None]
        total = scores.T @ scores
        for lag in range(1, min(lags, len(scores) - 1) + 1):
            lagged = scores[lag:].T @ scores[:-lag]
            total += (1 - lag / (lags + 1)) * (lagged + lagged.T)
        return np.asarray(total)
    return weighted_products(columns, factor)


def inflated(fitted: Residuals, kind: str) -> Array:
    """The residuals, made up for their leverage as HC2 and HC3 ask."""
    if not (power := {"hc2": 0.5, "hc3": 1.0}.get(kind)):
        return fitted.values
    spare = np.where(fitted.leverage > FULL_LEVERAGE, 1, 1 - fitted.leverage)
    return np.asarray(fitted.values / spare**power)


def is_nested(inner: Array, outer: Array) -> bool:
    owners = np.empty(inner.max() + 1, dtype=outer.dtype)
    owners[inner] = outer
    return bool((owners[inner] == outer).all())


def survey_products(columns: Array, factor: Array, table: Table) -> Array:
    """By linearisation: n / (n - 1) times the scatter of a stratum's n units' totals.

    A unit with none of these rows has a total of zero, and still counts.
    """
    units, strata = table.codes(UNIT), np.zeros(len(table), dtype=np.intp)
    totals = cluster_sums(columns, factor, units)
    strata, sizes = strata[: len(totals)], np.zeros(len(totals))
    strata[units], sizes[units] = table.codes(STRATUM), table.identifier(UNITS_IN_STRATUM).values
    apart = cross_products(totals, np.sqrt(sizes / (sizes - 1)), None)
    return np.asarray(apart - cross_products(totals, 1 / np.sqrt(sizes - 1), strata))


def survey_df(table: Table, parameters: int) -> int:
    """Units less strata, less the slopes, as svyglm counts them; if that leaves any."""
    design = int(table.codes(UNIT).max() - table.codes(STRATUM).max())
    return design + 1 - parameters if design >= parameters else max(design, 1)


def root_of(meat: Array) -> Array:
    values, vectors = np.linalg.eigh(meat)
    return np.asarray(vectors * np.sqrt(np.maximum(values, 0)))


def lags_for(carry: float, rows: int, coefficients: int) -> int:
    """Andrews' rule for errors with this correlation (Econometrica 59, 1991).

    It is cut to leave more degrees of freedom than there are coefficients to test.
    """
    carry = min(abs(carry), 0.97)
    wanted = 1.1447 * (4 * carry**2 / (1 - carry**2) ** 2 * rows) ** (1 / 3)
    return max(1, int(min(wanted, 1.5 * rows / (coefficients + 4) - 1, MOST_LAGS)))


def lags_df(lags: int, rows: int) -> int:
    """The degrees of freedom in a Newey-West variance (Lazarus and others, JBES 36, 2018)."""
    return round(1.5 * rows / (lags + 1))


def lag_correlation(values: Array) -> float:
    centred = values - values.mean()
    return float(centred[1:] @ centred[:-1]) / (float(centred @ centred) or 1.0)


def errors_carry(residuals: Array) -> float:
    """Fitting takes about (3 + 5r) / n from a correlation r, and this puts it back."""
    found = lag_correlation(residuals)
    return float(np.clip(found + (3 + 5 * found) / len(residuals), -MOST_CARRY, MOST_CARRY))


def corrected_newey_west_root(fitted: Residuals, lags: int) -> Array:
    """Newey-West, rescaled to be unbiased if each error carries a fixed share of the last.

    Uncorrected, it is too small by a quarter or more in a hundred periods: the lags are cut off,
    and residuals are less alike than errors. With B the basis and R the errors' correlations, the
    truth is T = B'RB, and the residuals' covariances are R - BB'R - RBB' + BTB'. This is Bell and
    McCaffrey's idea (Survey Methodology 28, 2002), with those correlations as the working model.
    """
    from scipy.linalg import solveh_banded

    basis, rows = fitted.basis, len(fitted.values)
    carry = float(np.clip(errors_carry(fitted.values), -0.95, 0.95))
    # The inverse of R has three diagonals.
    inverse = np.array([[-carry] * rows, [1, *[1 + carry**2] * (rows - 2), 1]]) / (1 - carry**2)
    spread = solveh_banded(inverse, basis)
    truth = basis.T @ spread
    rest, expected = basis @ truth - spread, np.zeros_like(truth)
    for lag in range(min(lags, rows - 1) + 1):
        early, late = slice(0, rows - lag), slice(lag, rows)
        alike = carry**lag + (rest[early] * basis[late] - basis[early] * spread[late]).sum(1)
        part = (basis[early].T * alike) @ basis[late]
        expected += (1 - lag / (lags + 1)) * (part + part.T) if lag else part
    # On axes where the truth is the identity, each is stretched by how far it falls short.
    to_truth = np.linalg.cholesky(truth)
    from_truth = np.linalg.inv(to_truth)
    shares, axes = np.linalg.eigh(from_truth @ expected @ from_truth.T)
    root = axes.T @ from_truth @ root_of(cross_products(basis, fitted.values, None, lags))
    # What one row decides alone leaves nothing to stretch, and has the working model's variance.
    unseen = shares < 1e-6
    stretched = np.where(unseen[:, None], 0, root / np.sqrt(shares.clip(1e-6))[:, None])
    meat = stretched @ stretched.T + np.diag(unseen * fitted.sigma**2)
    return np.asarray(to_truth @ axes @ root_of(meat))
