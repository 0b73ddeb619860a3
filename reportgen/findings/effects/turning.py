"""Where a parabola turns."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.design.roles import probe
from reportgen.findings.finding import Setting
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, bounded_exp, significant
from reportgen.models.prediction import difference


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


def turning_point(fit: Fit, name: str, alpha: float, given: Setting | None) -> TurningPoint | None:
    logged = fit.roles[name].parabola == "log"
    low, high = probe(fit.design.variables[name])[[0, -1]].tolist()
    middle = math.sqrt(low * high) if logged else (low + high) / 2
    centre, half = (
        (math.log(middle), math.log(high / middle)) if logged else (middle, high - middle)
    )
    fixed = {given.variable: given.value} if given else {}
    down, up = (difference(fit, {name: middle, **fixed}, {name: x, **fixed}) for x in (low, high))
    if down is None or up is None:
        return None
    # Three predictions fix the parabola, however its terms were spelt.
    slope, bend = up.gradient - down.gradient, up.gradient + down.gradient
    tilt, curvature = up.value - down.value, up.value + down.value
    if abs(curvature) <= 1e-12 * abs(tilt):
        return None
    gradient = -half / 2 * (slope * curvature - bend * tilt) / curvature**2
    location = fit.estimate(gradient, alpha, centre - half * tilt / (2 * curvature))
    location = location.through(bounded_exp if logged else float)
    bend[np.abs(bend) <= 1e-12 * np.abs(up.gradient)] = 0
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
