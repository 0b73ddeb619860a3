"""Each slope alone and with the others held constant, and what accounts for the gap."""

from dataclasses import dataclass

import numpy as np

from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.effect import Effect, changes, unit_gradient
from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate
from reportgen.models.needs import Need


@dataclass(frozen=True)
class Adjustment(Finding):
    """`through` accounts for `portion` of the gap, by Gelbach's decomposition."""

    kind = topic = "adjustment"

    alone: float
    adjusted: float
    notable: bool
    through: str
    portion: float
    correlation: float | None


def _direction(fit: Fit, name: str) -> int:
    """1 or -1 where the variable's one column is a rising or a falling line in it, and else 0.

    Only then is a correlation with the column also one with the variable.
    """
    role, (index, *more) = fit.roles[name], fit.design.holding[name]
    two_levels = len(fit.design.variables[name].levels) == 2
    if more or not role.plain or not (role.shape == "line" or two_levels):
        return 0
    gradient = unit_gradient(fit, name)
    return 0 if gradient is None else int(np.sign(gradient[index]))


@needs(Need.ROWS | Need.POOLED)
def adjustment(fit: Fit, effect: Effect) -> Adjustment | None:
    (name,), design, sample = effect.variables, fit.design, fit.rows
    if not (
        fit.roles[name].plain
        and len(design.holding[name]) == 1
        and len(design.variables[name].levels) in (0, 2)
        and effect.held
        and design.intercept
    ):
        return None
    (index,), adjusted = design.holding[name], effect.overall[0]
    root, simple = sample.centred, None
    # How far each column, and last the outcome, moves with this one.
    moves = root.T @ root[:, index] / sample.sds[index] ** 2
    if fit.has(Need.SUMS_OF_SQUARES):
        gradient = unit_gradient(fit, name)
        step = 0.0 if gradient is None else float(gradient[index])
        alone: Estimate | None = as_reported(fit, Estimate(step * float(moves[-1])))
    else:
        simple = fit.on_variables([name])
        alone = changes(simple, name, 0.05)[0].size if simple else None
    if alone is None or adjusted.size is None:
        return None
    parts = {
        other: sum(
            float(moves[i] * fit.coefficients[i]) / len(design.columns[i].names)
            for i in design.holding[other]
        )
        for other in effect.held
    }
    gap = sum(parts.values())
    if simple and (fit.estimand.linear or not fit.has(Need.LEVEL)):
        # Only under least squares do the parts add up to the gap.
        gap = float(simple.coefficients[-1] - fit.coefficients[index])
    through = max(parts, key=lambda other: parts[other] * np.sign(gap))
    first, size = design.holding[through][0], adjusted.size
    sign = _direction(fit, name) * _direction(fit, through)
    of_columns = float(moves[first] * sample.sds[index] / sample.sds[first]) if sign else 0.0
    margin = (size.high - size.low) / 4 if size.high is not None and size.low is not None else 0
    shift = abs(alone.value - size.value)
    return Adjustment(
        variables=(name,),
        alone=alone.value,
        adjusted=size.value,
        notable=shift > max(margin, 0.2 * max(abs(alone.value), abs(size.value))),
        through=through,
        portion=parts[through] / gap if gap else 0.0,
        correlation=sign * of_columns if sign else None,
    )
