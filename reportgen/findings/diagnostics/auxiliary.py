"""Tests of whether further columns would improve a model, without refitting it."""

import numpy as np

from reportgen.expressions.column import Array
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, joint_test
from reportgen.models.needs import Need
from reportgen.models.variance import cross_products


def added_columns_test(fit: Fit, added: Array) -> Test | None:
    """The exact F test for least squares with classical errors, and otherwise a score test.

    `added` is already weighted as the sample's basis is, and is overwritten.
    """
    residuals, basis = fit.residuals.values, fit.residuals.basis
    sample = fit.rows
    lengths = np.sqrt(np.einsum("ij,ij->j", added, added))
    added -= ((basis.T @ added).T @ basis.T).T
    lengths[lengths == 0] = 1
    sizes, axes = np.linalg.eigh(added.T @ added / np.outer(lengths, lengths))
    axes = (axes / lengths[:, None])[:, sizes > 1e-10] / np.sqrt(sizes[sizes > 1e-10])
    count, df = axes.shape[1], (fit.residual_df or 0) - axes.shape[1]
    if not count or df < 1:
        return None
    scores = residuals @ added @ axes
    if fit.errors.kind != "classical":
        meat = axes.T @ cross_products(added, residuals, fit.errors, sample.clusters) @ axes
        statistic = float(scores @ np.linalg.pinv(meat, 1e-10) @ scores)
        if sample.clusters is None:
            return joint_test(statistic, count, None)
        # The statistic cannot exceed the number of clusters, so it is put in Hotelling's form.
        groups = int(sample.clusters.max()) + 1
        if groups <= count:
            return None
        spare = max(groups - statistic, 1e-12 * groups)
        return joint_test((groups - count) * statistic / spare, count, groups - count)
    gain = float(scores @ scores)
    if not fit.has(Need.SUMS_OF_SQUARES):
        return joint_test(gain, count, None)
    left = max(float(residuals @ residuals) - gain, 1e-16 * gain)
    return joint_test(gain / left * df, count, df)
