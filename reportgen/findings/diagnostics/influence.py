"""Rows with an outsized say in the estimates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.claims import Claim, Decided
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.finding import needs
from reportgen.models.fit import Fit
from reportgen.models.inference import significant
from reportgen.models.needs import Need
from reportgen.models.variance import FULL_LEVERAGE

HIGH_COOKS_DISTANCE = 0.5
MOST_NAMED = 5


@dataclass(frozen=True)
class Influence(Check):
    """`changed` are the decisions that change without `rows`, the influential ones.

    `moved` is the coefficient that shifts most without them, from `before` to `after`.
    """

    topic = "influence"

    largest: float
    largest_row: str
    rows: tuple[str, ...]
    # Rows that have a coefficient to themselves, and so are fitted exactly.
    alone: tuple[str, ...]
    moved: str | None = None
    before: float | None = None
    after: float | None = None
    changed: tuple[Decided, ...] = ()
    # The Cook's distance above which a row is called influential.
    threshold: float = HIGH_COOKS_DISTANCE


def cooks_distances(fit: Fit) -> Array:
    residuals = fit.residuals
    spare = np.where(residuals.leverage > FULL_LEVERAGE, np.inf, 1 - residuals.leverage)
    scale = len(fit.coefficients) * residuals.sigma**2
    return np.asarray((residuals.values / spare) ** 2 * residuals.leverage / scale)


@needs(Need.ERROR | Need.RESIDUALS | Need.REFITS)
def influence(fit: Fit, claims: Sequence[Claim], alpha: float) -> Influence:
    sample, distances = fit.rows, cooks_distances(fit)
    top = int(np.argmax(distances))
    high = np.flatnonzero(distances > HIGH_COOKS_DISTANCE)
    # Cook's distance cannot see a row that is fitted exactly. Most have a level to themselves.
    exact = np.flatnonzero(fit.residuals.leverage > FULL_LEVERAGE).tolist()
    categories = [sample.values[name] for name, own in fit.design.variables.items() if own.levels]
    alone = [row for row in exact if any((codes == codes[row]).sum() == 1 for codes in categories)]
    rows = [row for row in exact if row not in alone] + high[np.argsort(-distances[high])].tolist()
    rows = rows[:MOST_NAMED]
    name = sample.table.row_name
    found = (
        not rows,
        float(distances[top]),
        name(top),
        tuple(map(name, rows)),
        tuple(map(name, alone)),
    )
    refit = fit.without_rows(rows) if rows else None
    if refit is None:
        return Influence((), *found)
    changed = [
        claim
        for claim in claims
        if (old := claim.test(fit))
        and (new := claim.test(refit))
        and significant(old.p_value, alpha) != significant(new.p_value, alpha)
    ]
    shifts = np.abs(refit.coefficients - fit.coefficients) / np.linalg.norm(
        fit.residuals.loadings, axis=1
    )
    # The coefficient that is quoted belongs to the foremost of the decisions that change.
    shown = [claim for claim in changed if not claim.in_appendix]
    asked = [
        c for c in shown if c.subject in ("policy", "scenario") or set(c.leads_for) & {*fit.focus}
    ]
    held = (np.flatnonzero(c.restrictions.any(0)).tolist() for c in asked or shown or claims)
    most = max((i for columns in held for i in columns), key=shifts.__getitem__, default=0)
    return Influence(
        tuple(dict.fromkeys(name for claim in changed for name in claim.variables)),
        *found,
        fit.design.columns[most].label,
        float(fit.coefficients[most]),
        float(refit.coefficients[most]),
        tuple(Decided(**claim.identity) for claim in changed),
    )
