"""Where a parabola turns."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.design.roles import probe
from reportgen.expressions.column import Array
from reportgen.findings.finding import Setting
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, bounded_exp, significant
from reportgen.models.prediction import Difference, difference


@dataclass(frozen=True)
class TurningPoint:
    """`curved` is whether the bend is significant; `side` is where the data lie if all on one."""

    location: Estimate
    peak: bool
    curved: bool | None
    bend_p_value: float | None
    share_past: float | None
    side: str | None
    given: Setting | None


def _span(fit: Fit, name: str) -> tuple[float, float, float]:
    low, high = probe(fit.design.variables[name])[[0, -1]].tolist()
    return (
        low,
        math.sqrt(low * high) if fit.roles[name].parabola == "log" else (low + high) / 2,
        high,
    )


def _to_the_ends(fit: Fit, name: str, given: Setting | None) -> list[Difference | None]:
    low, middle, high = _span(fit, name)
    fixed = {given.variable: given.value} if given else {}
    return [difference(fit, {name: middle, **fixed}, {name: x, **fixed}) for x in (low, high)]


def bend_gradient(fit: Fit, name: str, given: Setting | None = None) -> Array:
    """How far the ends of a parabola are from a line through its middle."""
    down, up = _to_the_ends(fit, name, given)
    assert down and up
    bend = up.gradient + down.gradient
    return np.where(np.abs(bend) <= 1e-12 * np.abs(up.gradient), 0, bend)


def turning_point(fit: Fit, name: str, alpha: float, given: Setting | None) -> TurningPoint | None:
    logged, (_, middle, high) = fit.roles[name].parabola == "log", _span(fit, name)
    centre, half = (
        (math.log(middle), math.log(high / middle)) if logged else (middle, high - middle)
    )
    down, up = _to_the_ends(fit, name, given)
    if down is None or up is None:
        return None
    # Three predictions fix the parabola, however its terms were spelt.
    slope, bend = up.gradient - down.gradient, bend_gradient(fit, name, given)
    tilt, curvature = up.value - down.value, up.value + down.value
    if abs(curvature) <= 1e-12 * abs(tilt):
        return None
    gradient = -half / 2 * (slope * curvature - bend * tilt) / curvature**2
    location = fit.estimate(gradient, alpha, centre - half * tilt / (2 * curvature))
    location = location.through(bounded_exp if logged else float)
    p_value = fit.estimate(bend, alpha).p_value
    share, side = None, None
    if fit.sample:
        past, shares = fit.sample.values[name] > location.value, fit.sample.shares
        if given and given.level is not None:
            own = fit.sample.values[given.variable] == given.value
            past, shares = past[own], shares[own]
        share = float(shares[past].sum() / shares.sum())
        side = "before" if share == 0 else "after" if share == 1 else None
    location = Estimate(location.value, low=location.low, high=location.high)
    return TurningPoint(
        location, curvature < 0, significant(p_value, alpha), p_value, share, side, given
    )
