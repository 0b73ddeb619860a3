"""Samples with a known truth, and what a right report says of them.

benchmarks/calibration.py counts how often it does; findings/test_planted.py tries a few of each.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy.signal import lfilter
from scipy.special import expit

from reportgen.config.load import load_config
from reportgen.data.load import load_tables
from reportgen.studies.analyse import analyse


@dataclass(frozen=True)
class World:
    """`draw` gives the columns. The slope on x is `slope`, and nothing else is amiss.

    `holds` says whether an interval is right, where it is not the slope's.
    """

    draw: Callable
    model: dict = field(default_factory=dict)
    dataset: dict = field(default_factory=dict)
    slope: float = 0.5
    holds: Callable | None = None

    def analysis(self, seed):
        frame = pd.DataFrame(self.draw(np.random.default_rng([seed, 12])))
        model = {"formula": "y ~ x + z"} | self.model
        config = load_config({"datasets": {"d": self.dataset}, "models": {"m": model}})
        return analyse(config, load_tables(config, {"d": frame}))["m"]


def carried(rng, shape, carry):
    return lfilter([1], [1, -carry], rng.normal(size=shape))


def rows(count=150, noise=lambda rng, x: rng.normal(size=len(x)), signal=lambda x: 0, **model):
    def draw(rng):
        x, z = rng.normal(size=(2, count))
        z = (z + x / 2) / 1.25**0.5
        weights = np.ceil(40 * rng.lognormal(0, 0.7, count))
        return {"x": x, "z": z, "y": x / 2 + z / 4 + signal(x) + noise(rng, x), "w": weights}

    return World(draw, model)


def series(
    count=120, carry=0.6, jump=0.0, at=0.5, bend=0.0, spread=0.0, errors_carry=None, **model
):
    def draw(rng):
        t, (x, z) = np.arange(count), carried(rng, (2, count), carry)
        noise = carried(rng, count, carry if errors_carry is None else errors_carry)
        noise *= 1 + spread * (t >= count / 2)
        return {"t": t, "x": x, "z": z, "y": x / 2 + bend * x**2 + jump * (t >= at * count) + noise}

    return World(draw, model, {"time": "t"})


def panel(units=25, periods=12, carry=0.0, own=1.0, shocks=0.0, treated=0, jump=0.0, **model):
    def draw(rng):
        unit, t = np.divmod(np.arange(units * periods), periods)
        x, z = carried(rng, (2, units, periods), 0.5).reshape(2, -1)
        x = 1.0 * (unit < treated) if treated else x + own * rng.normal(size=units)[unit]
        noise = carried(rng, (units, periods), carry).ravel() + own * rng.normal(size=units)[unit]
        noise += shocks * rng.normal(size=periods)[t] + jump * (t >= periods / 2)
        return {"unit": [f"u{own}" for own in unit], "t": t, "x": x, "z": z, "y": x / 2 + noise}

    return World(draw, model, {"time": "t"})


def events(count=400, slope=0.5, bend=0.0, **model):
    def draw(rng):
        x, z = rng.normal(size=(2, count))
        y = rng.random(count) < expit(slope * x + z / 2 + bend * (x**2 - 1))
        return {"x": x, "z": z, "y": y * 1, "w": np.ceil(40 * rng.lognormal(0, 0.7, count))}

    return World(draw, {"family": "logit"} | model, slope=slope)


def counts(count=300, level=1.0, frailty=0.0, **model):
    def draw(rng):
        x, z = rng.normal(size=(2, count))
        years = rng.uniform(0.2, 2, count)
        mean = years * np.exp(level + x / 2 + z / 4)
        mean *= rng.gamma(1 / frailty, frailty, count) if frailty else 1
        return {"x": x, "z": z, "y": rng.poisson(mean), "years": years}

    return World(draw, {"family": "poisson", "exposure": "years"} | model)


def deaths(rng):
    x, z = rng.normal(size=(2, 600))
    life, followed = rng.exponential(20 * np.exp(-x / 2)), rng.uniform(2, 12, 600)
    return {"x": x, "z": z, "y": (life < followed) * 1, "years": np.minimum(life, followed)}


def gaps(related):
    def draw(rng):
        own = rows(400).draw(rng)
        lost = rng.random(400) < expit(related * own["z"])
        return own | {"x": np.where(lost, np.nan, own["x"])}

    return World(draw)


def wild_row(rng):
    own = rows(60).draw(rng)
    own["x"][0], own["y"][0] = 5, -4
    return own


def weak_bend(rng):
    """In a predictor that adds little to the fitted values, which are all that RESET looks at."""
    x, z = rng.normal(size=(2, 150))
    return {"x": x, "z": z, "y": 3 * x + 0.4 * z**2 + rng.normal(size=150)}


def twins(rng):
    own = rows().draw(rng)
    return own | {"z": own["x"] + rng.normal(0, 0.2, 150)}


def fan(rng, x):
    return rng.normal(size=len(x)) * np.exp(x / 2.5)


def bow_tie(rng, x):
    return rng.normal(size=len(x)) * (0.4 + np.abs(x))


BY_UNIT = {"errors": {"cluster": "unit"}}
WITHIN = {"formula": "y ~ x + z + unit", **BY_UNIT}
WORLDS = {
    "plain": rows(),
    "30 rows": rows(30),
    "skewed errors": rows(noise=lambda rng, x: rng.exponential(size=len(x))),
    "heavy tails": rows(noise=lambda rng, x: rng.standard_t(4, len(x))),
    "spread that fans out": rows(noise=fan),
    "spread wide at both ends": rows(noise=bow_tie),
    "uneven spread, HC3": rows(noise=bow_tie, errors="hc3"),
    "a curve in a weak predictor": World(weak_bend),
    "a curve": rows(signal=lambda x: 0.35 * x**2),
    "a wild row": World(wild_row),
    "twin predictors": World(twins),
    "survey weights": rows(400, weights="w"),
    "median": rows(250, noise=fan, family="quantile"),
    "90th percentile": rows(400, family="quantile", quantile=0.9),
    "a series": series(carry=0),
    "carry-over 0.6": series(),
    "carry-over 0.8": series(200, 0.8),
    "carry-over, 50 periods": series(50, 0.5),
    "a series that grows noisier": series(carry=0, spread=2),
    "a break halfway": series(jump=4),
    "a break between dates tried": series(carry=0.3, jump=2, at=0.42),
    "a curve in a series": series(bend=0.25, formula="y ~ x"),
    "random walks": series(carry=1),
    "cointegrated walks": series(carry=1, errors_carry=0.5),
    "unit effects, clustered": panel(**BY_UNIT),
    "within units": panel(**WITHIN),
    "within units, 4 periods": panel(80, 4, **WITHIN),
    "within units, carry-over": panel(carry=0.3, **WITHIN),
    "a break in a panel": panel(jump=1, **BY_UNIT),
    "shocks to each period": panel(periods=30, own=0, shocks=0.5),
    "three treated clusters": panel(treated=3, **BY_UNIT),
    "logit": events(),
    "logit, survey weights": events(800, weights="w"),
    "logit, nearly separated": events(80, slope=3),
    "logit, a curve": events(bend=0.7, formula="y ~ x"),
    "counts": counts(),
    "rare counts": counts(800, level=-2),
    "deaths over person-years": World(deaths, {"family": "poisson", "exposure": "years"}),
    "overdispersed counts": counts(frailty=0.5),
    "overdispersed rare counts": counts(800, level=-1, frailty=1.5),
    "negative binomial": counts(frailty=0.5, family="negative_binomial"),
    "rows lost at random": gaps(0),
    "rows lost selectively": gaps(0.6),
}


def fires(topic):
    def raised(analysis):
        found = [own for own in analysis.findings if own.topic == topic]
        return any(
            getattr(own, "significant", False) or not getattr(own, "passed", True) for own in found
        )

    return raised


PLAIN = ["plain", "30 rows", "skewed errors", "heavy tails"]
UNEVEN = ["spread that fans out", "spread wide at both ends"]
CARRY = ["carry-over 0.6", "carry-over 0.8", "carry-over, 50 periods"]
PANELS = ["unit effects, clustered", "within units"]
COUNTS = ["counts", "rare counts", "deaths over person-years", "negative binomial"]
# Each check, the worlds in which it should stay quiet, and those in which it should fire.
CHECKS = {
    "Equal variance": (
        fires("equal_variance"),
        [*PLAIN, *CARRY, *PANELS, "survey weights"],
        UNEVEN,
    ),
    "Linearity": (
        fires("linearity"),
        [
            *PLAIN,
            *UNEVEN,
            *CARRY,
            *PANELS,
            *COUNTS,
            "survey weights",
            "logit",
            "overdispersed counts",
        ],
        ["a curve", "a curve in a weak predictor", "a curve in a series", "logit, a curve"],
    ),
    "Normality": (fires("normality"), ["plain", "30 rows", *CARRY, "survey weights"], PLAIN[2:]),
    "Collinearity": (fires("collinearity"), ["plain", "30 rows"], ["twin predictors"]),
    "Influence": (fires("influence"), ["plain", "logit", "counts"], ["a wild row"]),
    "Calibration": (fires("calibration"), ["logit", "logit, survey weights"], ["logit, a curve"]),
    "Dispersion": (
        fires("overdispersion"),
        COUNTS,
        ["overdispersed counts", "overdispersed rare counts"],
    ),
    "Carry-over": (
        fires("serial_correlation"),
        [
            "a series",
            "a series that grows noisier",
            "within units",
            "within units, 4 periods",
            "shocks to each period",
        ],
        [*CARRY, "within units, carry-over"],
    ),
    "Break": (
        fires("break"),
        ["a series", *CARRY, "a series that grows noisier", PANELS[0], "shocks to each period"],
        ["a break halfway", "a break between dates tried", "a break in a panel"],
    ),
    "Stationarity": (
        fires("stationarity"),
        ["a series", *CARRY, "cointegrated walks"],
        ["random walks"],
    ),
    "Rows kept differ": (
        lambda analysis: any(own.gaps for own in analysis.findings if own.topic == "missing_rows"),
        ["rows lost at random"],
        ["rows lost selectively"],
    ),
}
# The worlds in which the interval for x should hold its slope.
COVERED = [
    *PLAIN,
    *(
        "uneven spread, HC3",
        "survey weights",
        "median",
        "90th percentile",
        "a series",
        *CARRY,
        *PANELS,
    ),
    *("within units, carry-over", "three treated clusters", "logit", "logit, survey weights"),
    *("logit, nearly separated", *COUNTS, *UNEVEN, "overdispersed counts"),
    *("overdispersed rare counts", "shocks to each period"),
]


def covers(world, analysis):
    if world.holds:
        return world.holds(analysis)
    own = next(row for row in analysis.coefficients if row.variables == ("x",))
    return own.conf_low <= world.slope <= own.conf_high
