"""Whether an experiment's arms were alike in the other variables."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.design.variables import mean_of
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.auxiliary import score_test
from reportgen.findings.diagnostics.checks import Check, centred_basis
from reportgen.findings.finding import needs
from reportgen.models.fit import Fit
from reportgen.models.needs import Need
from reportgen.models.variance import lag_correlation

MOST_ARMS = 6
MOST_LEVELS = 12


@dataclass(frozen=True)
class Covariate:
    """Each arm's mean, or its share at `level`. `gap` is the widest between two arms, in SDs."""

    variable: str
    level: str | None
    means: tuple[float, ...]
    gap: float


@dataclass(frozen=True)
class Balance(Check):
    """A score test that the covariates do not predict the arm."""

    topic = "balance"
    covariates: tuple[Covariate, ...]
    p_value: float


@needs(Need.ROWS)
def balance(fit: Fit, name: str, alpha: float) -> Balance | None:
    sample, variables = fit.rows, fit.design.variables
    arms = [sample.values[name] == level.code for level in variables[name].levels]
    if not 2 <= len(arms) <= MOST_ARMS:
        return None
    # Arms that follow each other in time are periods, which nobody drew lots for.
    if sample.table.time and lag_correlation(arms[0] * 1.0) > 0.5:
        return None
    columns: dict[tuple[str, str | None], Array] = {}
    for other, variable in variables.items():
        values, levels = sample.values[other], variable.levels
        if other in fit.assigned or len(levels) > MOST_LEVELS:
            continue
        if not levels:
            columns[other, None] = values
        for level in levels[1:] if len(levels) == 2 else levels:
            columns[other, level.label] = (values == level.code) * 1.0
    if not columns:
        return None
    basis = centred_basis(np.column_stack(list(columns.values())))
    scores = np.column_stack([basis * (arm - arm.mean())[:, None] for arm in arms[1:]])
    test = score_test(scores, np.ones(len(scores)), sample.clusters)
    if test is None:
        return None
    covariates = (_covariate(*key, values, arms, sample.weights) for key, values in columns.items())
    return Balance((name,), test.p_value >= alpha, tuple(covariates), test.p_value)


def _covariate(
    name: str, level: str | None, values: Array, arms: list[Array], weights: Array | None
) -> Covariate:
    means = [mean_of(values[arm], None if weights is None else weights[arm]) for arm in arms]
    variances = [float(values[arm].var(ddof=1)) for arm in arms if arm.sum() > 1]
    spread = math.sqrt(sum(variances) / max(1, len(variances))) or float(values.std())
    return Covariate(name, level, tuple(means), (max(means) - min(means)) / spread)
