"""The few rows whose removal would flip a decision.

Removing row i lowers a model's sum of squares by e_i² / (1 - h_ii), moves each other residual by
h_ji e_i / (1 - h_ii), and adds h_ji h_ik / (1 - h_ii) to the hat matrix (Belsley, Kuh and Welsch,
Regression Diagnostics, 1980, chapter 2). The search applies that with and without the variable.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.claims import AboutConclusion, Claim
from reportgen.findings.finding import needs
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, joint_test, significant
from reportgen.models.needs import Need

MOST_ROWS = 5
CANDIDATES = 200


@dataclass(frozen=True)
class Fragility(AboutConclusion):
    kind = topic = "fragility"

    rows: tuple[str, ...]
    positions: tuple[int, ...]
    was_significant: bool
    p_value: float
    p_value_without: float


def few(rows: int) -> int:
    """How many rows count as a few: one in twenty, two in a sample of twenty, five at most."""
    return min(MOST_ROWS, max(rows // 20, 1 + (rows >= 20)))


@needs(Need.ERROR | Need.RESIDUALS | Need.REFITS)
def fragility(fit: Fit, claims: Sequence[Claim], alpha: float) -> list[Fragility]:
    residuals, leverage = fit.residuals.values, fit.residuals.leverage
    limit = min(few(len(residuals)), (fit.residual_df or 0) - 2)
    # No row can move any coefficient by more standard errors than this.
    reach = (
        np.abs(residuals) * np.sqrt(leverage) / (fit.residuals.sigma * (1 - leverage).clip(1e-8))
    )
    notable = _largest(reach)
    most = float(np.sort(reach[notable])[-MOST_ROWS:].sum()) + 100 * float(leverage.max())
    found = []
    for claim in claims:
        test, restrictions = claim.test(fit), claim.restrictions
        if test is None or limit < 1:
            continue
        was_significant = bool(significant(test.p_value, alpha))
        edge = joint_test(max(0, test.chi_squared**0.5 - 3 * most) ** 2, len(restrictions), fit.df)
        if significant(edge.p_value, alpha) and fit.errors.kind == "classical":
            continue
        for rows, p_value in _removals(fit, claim, test, alpha, limit, notable, 3 * most):
            # An average, or a scenario's starting point, moves with the rows.
            if not (_updates_are_exact(fit) and claim.subject in ("variable", "interaction")):
                refit = fit.without_rows(rows)
                without = refit and claim.test(refit)
                p_value = without.p_value if without else test.p_value
            if significant(p_value, alpha) != was_significant:
                rows = sorted(rows)
                found.append(
                    Fragility(
                        **claim.identity,
                        rows=tuple(map(fit.rows.table.row_name, rows)),
                        positions=tuple(rows),
                        was_significant=was_significant,
                        p_value=test.p_value,
                        p_value_without=p_value,
                    )
                )
                break
    return found


def _updates_are_exact(fit: Fit) -> bool:
    """Leverages leave out absorbed groups, so those need a refit too."""
    classical = fit.has(Need.SUMS_OF_SQUARES) and fit.errors.kind == "classical"
    return classical and fit.residuals.absorb is None


def _largest(values: Array) -> Array:
    if len(values) <= CANDIDATES:
        return np.arange(len(values))
    return np.argpartition(values, -CANDIDATES)[-CANDIDATES:]


def _removals(
    fit: Fit,
    claim: Claim,
    test: Test,
    alpha: float,
    limit: int,
    notable: Array,
    slack: float,
) -> Iterator[tuple[list[int], float]]:
    """Growing sets of rows whose removal may flip the decision, each with the p-value it leaves.

    Each step takes the row that most helps the flip, by exact updates of the sums of squares with
    and without the variable. With robust errors or a likelihood the updates are only a guide.
    """
    residuals, was_significant = fit.residuals, significant(test.p_value, alpha)
    restrictions = claim.restrictions
    tested, triangle = np.linalg.qr((restrictions @ residuals.loadings).T)
    signal = np.linalg.solve(triangle.T, claim.gaps)
    if not was_significant:
        furthest = joint_test((test.chi_squared**0.5 + slack) ** 2, len(restrictions), fit.df)
        if not significant(furthest.p_value, alpha):
            return
    pool = notable
    if len(residuals.values) > CANDIDATES:
        fitted = fit.residuals.basis @ (tested @ signal)
        pool = np.union1d(pool, _largest(np.abs(fitted * (2 * residuals.values + fitted))))
    basis, own = fit.residuals.basis[pool], fit.residuals.basis[pool] @ tested
    # Index 0 is the full model, and 1 the model without the variable.
    spare = 1 - np.cumsum([(basis**2).sum(1), -(own**2).sum(1)], axis=0)
    # How each removal so far has changed the hat matrices, which are never formed whole.
    updates: list[tuple[Array, Array]] = []
    errors = np.stack([residuals.values[pool], residuals.values[pool] + own @ signal])
    sums = residuals.values @ residuals.values + np.array([0, signal @ signal])
    exact = fit.has(Need.SUMS_OF_SQUARES) and fit.errors.kind == "classical"
    calibration = test.chi_squared * residuals.sigma**2 / max(float(signal @ signal), 1e-300)
    # The guide is given the benefit of a doubt that shrinks as the rows grow.
    doubt = 0.0 if exact else 0.4 * min(1.0, 1_000 / len(fit.residuals.leverage))
    margin = 1 - doubt if was_significant else 1 + doubt
    removed: list[int] = []
    for count in range(1, limit + 1):
        usable = spare[0] > 1e-6
        usable[removed] = False
        after = sums[:, None] - errors**2 / spare.clip(1e-6)
        df = (fit.residual_df or 0) - count
        variance = after[0].clip(1e-14 * sums[0]) / df if fit.has(Need.SUMS_OF_SQUARES) else 1
        statistics = (after[1] - after[0]) / variance * calibration
        row = int(
            np.argmin(np.where(usable, statistics if was_significant else -statistics, np.inf))
        )
        if not usable[row]:
            return
        removed.append(row)
        p_value = joint_test(
            float(statistics[row]) * margin, len(restrictions), df if exact else fit.df
        ).p_value
        if significant(p_value, alpha) != was_significant:
            yield pool[removed].tolist(), p_value
        hats = np.cumsum([basis @ basis[row], -own @ own[row]], axis=0)
        for earlier_pull, earlier in updates:
            hats += earlier_pull * earlier[:, row, None]
        pull = hats / spare[:, row, None]
        sums, errors = after[:, row], errors + pull * errors[:, row, None]
        spare = spare - pull * hats
        updates.append((pull, hats))
