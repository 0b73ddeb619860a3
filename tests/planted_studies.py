"""The samples of planted.py, and further ones with a known truth for each study design."""

import numpy as np
import planted
import planted_defaults
from planted import World, carried, fires
from planted_defaults import PANEL, topic
from scipy.special import expit, softmax


def firms(formula="y ~ x + z | unit + t", shocks=0.0, counts=False, **model):
    """A firm's own level goes with x, and its errors carry over."""

    def draw(rng):
        unit, t = np.divmod(np.arange(40 * 25), 25)
        level, common = rng.normal(size=40)[unit], shocks * rng.normal(size=(2, 25))[:, t]
        x, z, noise = carried(rng, (3, 40, 25), 0.5).reshape(3, -1)
        x = x + common[0] + (0 if shocks else level)
        y = x / 2 + level + common[1] + noise
        y = rng.poisson(np.exp(x / 2 - level / 2 + noise / 3)) if counts else y
        return {"unit": unit, "t": t, "x": x, "z": z, "y": y}

    return World(draw, {"formula": formula} | model)


def instrumented(strength=0.4, direct=0.0, excluded="a + b", holds=None, **model):
    def draw(rng):
        a, b, z, hidden = rng.normal(size=(4, 400))
        x = strength * (a + b) + hidden + rng.normal(size=400)
        noise = rng.normal(size=400) * (np.exp(a / 2) if model else 1)
        return {"a": a, "b": b, "x": x, "z": z, "y": x / 2 + direct * a + hidden + noise}

    return World(draw, {"formula": f"y ~ z | x ~ {excluded}"} | model, holds=holds)


def anderson_rubin(analysis):
    own = topic(analysis, "weak_instruments").anderson_rubin
    if own is None:
        return planted.covers(World(None), analysis)
    inside = own.low is not None and own.low <= 0.5 <= own.high
    return {"between": inside, "beyond": not inside, "any": True, "none": False}[own.shape]


def adoption(starts, drift=0.0, growing=True, dataset=PANEL, holds=None, **model):
    """Effects grow with time and average 0.5. The treated `drift` apart throughout."""

    def draw(rng):
        unit, t = np.divmod(np.arange(40 * 12), 12)
        start = np.resize(starts, 40)[unit]
        x = t >= start
        effect = x * (1.0 + growing * (t - start))
        y = effect / effect[x].mean() / 2 + rng.normal(size=40)[unit] + np.sin(t)
        y += drift * t * (start < 12) + carried(rng, (40, 12), 0.4).ravel() / 2
        return {
            "unit": unit,
            "t": t,
            "x": x * 1,
            "y": y,
            "g": 1 * (start < 12),
            "after": 1 * (t >= 6),
        }

    return World(draw, {"formula": "y ~ x | unit + t"} | model, dataset, holds=holds)


def two_groups(drift=0.0):
    def holds(analysis):
        return (size := topic(analysis, "policy").size).low <= 0.5 <= size.high

    did = {"group": "g", "after": "after"}
    return adoption([6, 99], drift, False, holds=holds, formula="y ~ g * after", did=did)


def schools(count=30, between=False, slopes=0.0, related=0.0):
    def draw(rng):
        school = np.repeat(np.arange(count), rng.integers(5, 25, count))
        level, slope, mean = rng.normal(size=(3, count))[:, school]
        x, z, noise = rng.normal(size=(3, len(school)))
        x = mean if between else x + mean + related * level
        return {"school": school, "x": x, "z": z, "y": (0.5 + slopes * slope) * x + level + noise}

    return World(draw, {"formula": f"y ~ x + z + (1{' + x' * bool(slopes)} | school)"})


def lifetimes(fading=False, rounded=False, bend=0.0):
    def draw(rng):
        x, z = rng.normal(size=(2, 300))
        life = rng.exponential(np.exp(-x * (1 if fading else 0.5) - z / 4 - bend * z**2))
        life = np.where(life > 0.4, 0.4 + rng.exponential(size=300), life) if fading else life
        followed = rng.uniform(0.2, 3, 300)
        time = np.minimum(life, followed)
        return {
            "x": x,
            "z": z,
            "y": np.ceil(10 * time) if rounded else time,
            "dead": 1 * (life < followed),
        }

    return World(draw, {"formula": "Surv(y, dead) ~ x + z"})


def ratings(uneven=0.0, bend=0.0):
    def draw(rng):
        x, z = rng.normal(size=(2, 500))
        latent = x / 2 + z / 4 + bend * z**2 + rng.logistic(size=500) * np.exp(uneven * x)
        return {"x": x, "z": z, "y": 1 + np.searchsorted([-1.2, 0, 1.2], latent)}

    return World(draw, {"family": "ordinal"})


def choices(rng):
    x, z = rng.normal(size=(2, 400))
    chances = softmax([0 * x, x / 2, z / 2 - x / 3], axis=0)
    return {"x": x, "z": z, "y": (rng.random(400) > chances.cumsum(0)).sum(0)}


def survey(**dataset):
    def draw(rng):
        psu = np.repeat(np.arange(45), 15)
        x, z, noise = rng.normal(size=(3, 675)) + rng.normal(size=(3, 45))[:, psu] / 2
        weights = (1 + psu // 9) * rng.lognormal(0, 0.3, 675)
        return {"x": x, "z": z, "y": x / 2 + noise, "w": weights, "psu": psu % 9, "s": psu // 9}

    return World(draw, {}, {"survey": {"weights": "w", "strata": "s", "cluster": "psu"}} | dataset)


def incomplete(**model):
    """x goes missing where y is high, which biases the complete rows."""

    def draw(rng):
        own = (planted.events() if model else planted.rows(300)).draw(rng)
        return own | {
            "x": np.where(rng.random(len(own["x"])) < expit(own["y"] - 1), np.nan, own["x"])
        }

    return World(draw, {"impute": 10} | model)


def future(formula, carry, walk=False):
    """The value six periods on is kept aside as the rows' id, which the model leaves out."""

    def draw(rng):
        t = np.arange(102)
        noise = carried(rng, 102, carry)
        y = 50 + t / 5 + 3 * np.sin(t * np.pi / 2) + (noise.cumsum() if walk else noise)
        return {"t": t[:96], "y": y[:96], "z": np.full(96, y[-1])}

    def holds(analysis):
        last = topic(analysis, "forecast").periods[-1]
        return last.low <= analysis.fit.rows.table.columns["z"].values[0] <= last.high

    return World(draw, {"formula": formula, "forecast": 6}, {"time": "t", "id": "z"}, holds=holds)


STAGGERED, IN_TURN = {"did": {"treated": "x"}}, [4, 6, 9, 99]
# In each of these the interval should hold.
SOUND = {
    "fixed effects": firms(),
    "fixed effects, Poisson": firms(counts=True, family="poisson"),
    "two-way clusters": firms("y ~ x + z", 1.0, errors={"cluster": ["unit", "t"]}),
    "instruments": instrumented(),
    "instruments, uneven spread": instrumented(errors="hc1"),
    "a weak instrument": instrumented(0.05, excluded="a", holds=anderson_rubin),
    "two groups": two_groups(),
    "staggered": adoption(IN_TURN, **STAGGERED),
    "mixed": schools(),
    "mixed, slopes": schools(slopes=0.4),
    "mixed, eight groups": schools(8, between=True),
    "Cox": lifetimes(),
    "Cox, tied times": lifetimes(rounded=True),
    "ordinal": ratings(),
    "multinomial": World(choices, {"family": "multinomial"}),
    "survey": survey(),
    "survey, subpopulation": survey(filter="z > 0"),
    "imputed": incomplete(),
    "imputed, logit": incomplete(family="logit"),
    "forecast, carry-over 0.7": future("y ~ trend() + season(4)", 0.7),
    "forecast, own lag": future("y ~ trend() + season(4) + lag(y)", 0.5),
    "forecast, a random walk": future("diff(y) ~ season(4)", 0, walk=True),
}
FLAWED = {
    "an invalid instrument": instrumented(direct=0.5),
    "two groups that drift": two_groups(0.2),
    "staggered, drifting": adoption(IN_TURN, 0.15, **STAGGERED),
    "staggered, two never treated": adoption([3] * 19 + [5] * 19 + [99] * 2, **STAGGERED),
    "staggered, without did": adoption(IN_TURN),
    "one date, without did": adoption([6, 99]),
    "mixed, related groups": schools(related=1.0),
    "mixed, slopes left out": World(schools(slopes=0.4).draw, schools().model),
    "a fading hazard ratio": lifetimes(fading=True),
    "Cox, a curved control": lifetimes(bend=0.3),
    "ordinal, a curved control": ratings(bend=0.3),
    "uneven odds": ratings(0.35),
}
OWN_CHECKS = {
    "Weak instruments": (
        "weak_instruments",
        ["instruments", "instruments, uneven spread"],
        ["a weak instrument"],
    ),
    "Over-identification": (
        "overidentification",
        ["instruments", "instruments, uneven spread"],
        ["an invalid instrument"],
    ),
    "Parallel trends": (
        "parallel_trends",
        ["two groups", "staggered", "two series", "one pilot", "two groups, one treated unit"],
        ["two groups that drift", "staggered, drifting"],
    ),
    "Units to compare": ("comparison_units", ["staggered"], ["staggered, two never treated"]),
    "Staggered adoption": (
        "staggered_adoption",
        ["one date, without did", "fixed effects"],
        ["staggered, without did"],
    ),
    "Between and within": (
        "between_and_within",
        ["mixed", "mixed, slopes"],
        ["mixed, related groups"],
    ),
    "A curve in ratios": (
        "linearity",
        ["Cox", "Cox, tied times", "ordinal"],
        ["Cox, a curved control", "ordinal, a curved control"],
    ),
    "Varying slopes": ("varying_slopes", ["mixed", "mixed, slopes"], ["mixed, slopes left out"]),
    "Proportional hazards": (
        "proportional_hazards",
        ["Cox", "Cox, tied times"],
        ["a fading hazard ratio"],
    ),
    "Proportional odds": ("proportional_odds", ["ordinal"], ["uneven odds"]),
}
WORLDS = planted.WORLDS | planted_defaults.WORLDS | SOUND | FLAWED
COVERED = [*planted.COVERED, *planted_defaults.SOUND, *SOUND]
CHECKS = (
    planted.CHECKS
    | planted_defaults.CHECKS
    | {name: (fires(own), *worlds) for name, (own, *worlds) in OWN_CHECKS.items()}
)
for check in ("Equal variance", "Linearity"):
    raised, quiet, loud = CHECKS[check]
    CHECKS[check] = (raised, [*quiet, "fixed effects", "survey"], loud)
