"""Awkward samples with a known truth, each under the shortest config that a user would write."""

import numpy as np
from planted import World, carried, fires
from scipy.special import expit, softmax

PANEL = {"panel": "unit", "time": "t"}
DID = {"formula": "y ~ x | unit + t", "did": {"treated": "x"}}
TWO_GROUPS = {"formula": "y ~ g * after", "did": {"group": "g", "after": "after"}}


def topic(analysis, name):
    return next(found for found in analysis.findings if found.topic == name)


def term(name, truth):
    def holds(analysis):
        row = next(row for row in analysis.coefficients if row.term == name)
        return row.conf_low <= truth <= row.conf_high

    return holds


def shuffled(rng, columns, kept=1.0):
    count = len(columns["y"])
    rows = rng.permutation(count)[: round(kept * count)]
    return {name: np.broadcast_to(values, count)[rows] for name, values in columns.items()}


def small_group(size, spread, count=200, **model):
    def draw(rng):
        x, z = 1 * (np.arange(count) < size), rng.normal(size=count)
        return {"x": x, "z": z, "y": x / 2 + z + rng.normal(size=count) * np.where(x, spread, 1)}

    return World(draw, model)


def spending(rng):
    """Mostly zeros, with a long tail."""
    x = 1 * (rng.random(2_000) < 0.2)
    spent = (rng.random(2_000) < 0.1 + 0.05 * x) * rng.lognormal(-0.5, 1, 2_000) * 10
    return {"x": x, "z": rng.normal(size=2_000), "y": spent}


def noisy_instrument(rng):
    a, hidden, noise = rng.normal(size=(3, 400))
    x = a + hidden + rng.normal(size=400)
    return {"a": a, "x": x, "y": x / 2 + hidden / 2 + noise * (0.3 + a**2)}


def instrumented_product(rng):
    a, z, hidden = rng.normal(size=(3, 500)) + np.array([[0], [2], [0]])
    x = a + hidden
    return {"a": a, "x": x, "z": z, "y": x / 2 + z + 2 * hidden + rng.normal(size=500)}


def clustered(sizes, treated, family="linear", shared=1.0):
    def draw(rng):
        unit = np.repeat(np.arange(len(sizes)), sizes)
        x, level = 1 * (unit < treated), shared * rng.normal(size=len(sizes))[unit]
        noise = rng.logistic(size=len(unit))
        y = {
            "linear": level + noise / 1.8,
            "logit": 1 * (level + noise > 0),
            "poisson": rng.poisson(np.exp(1 + level / 2)),
            "ordinal": np.digitize(level + noise, [-1, 1]),
            "cox": rng.exponential(np.exp(level / 2)),
        }[family]
        return shuffled(rng, {"unit": unit, "x": x, "y": y})

    formula = "Surv(y) ~ x" if family == "cox" else "y ~ x"
    return World(
        draw, {"formula": formula, "family": family, "errors": {"cluster": "unit"}}, slope=0
    )


def shops(formula, dataset=PANEL, units=30, periods=40, shocks=0.0, lasting=0.0, kept=1.0):
    def draw(rng):
        unit, t = np.divmod(np.arange(units * periods), periods)
        x, y = (
            carried(rng, (units, periods), 0.8).ravel() + shocks * carried(rng, periods, lasting)[t]
            for _ in "xy"
        )
        columns = {"unit": unit, "t": t, "year": 1980 + t, "round": t, "x": x, "y": y + x / 2}
        return shuffled(rng, columns | {"shop": np.char.add("s", unit.astype(str))}, kept)

    return World(draw, {"formula": formula}, dataset)


def counties(rng):
    """A policy is set by the state, and each state has its own ups and downs."""
    unit, t = np.divmod(np.arange(1_600), 8)
    state = unit // 10
    x = rng.normal(size=(20, 8)).cumsum(1)[state, t]
    y = x / 2 + carried(rng, (20, 8), 0.7)[state, t] + rng.normal(size=1_600)
    return {"unit": unit, "state": state, "t": t, "x": x, "y": y}


def cross_sections(rng):
    t = rng.integers(0, 30, 900)
    x, y = rng.normal(size=(2, 30))[:, t] + rng.normal(size=(2, 900))
    return {"t": t, "x": x, "y": y + x / 2}


def pilots(starts, units=30, kept=1.0, noisier=1.0, people=1, two_groups=False, **model):
    """Effects grow, and average 0.5 over the treated rows. `starts` are the treated units'."""

    def draw(rng):
        unit, t = np.divmod(np.arange(units * 12).repeat(people), 12)
        start = np.append(starts, [99] * units)[unit]
        noise = carried(rng, (units, 12), 0.6)[unit, t] * np.where(start < 99, noisier, 1)
        noise += (people > 1) * rng.normal(size=len(t))
        y = rng.normal(size=units)[unit] + np.sin(t) + noise
        columns = {"unit": unit, "t": t, "x": 1 * (t >= start), "y": y, "since": t - start}
        columns |= {"g": 1 * (start < 99), "after": 1 * (t >= starts[0])}
        columns = shuffled(rng, columns | {"w": rng.lognormal(size=units)[unit]}, kept)
        effect = columns["x"] * (1.0 + (0 if model else columns["since"]))
        return columns | {"y": columns["y"] + effect / effect[columns["x"] > 0].mean() / 2}

    def holds(analysis):
        return (size := topic(analysis, "policy").size).low <= 0.5 <= size.high

    if two_groups:
        return World(draw, TWO_GROUPS | model, PANEL, holds=holds)
    return World(draw, DID | model, PANEL)


def with_gaps(draw, formula, holds=None, lost="x", share=0.4, dataset=(), **model):
    """Values go missing more often where the outcome is high."""

    def gappy(rng):
        columns = draw(rng)
        ranks = np.argsort(np.argsort(columns["y"] + 1e-9 * rng.random(len(columns["y"]))))
        for name in lost.split():
            gone = rng.random(len(ranks)) < share * (0.5 + ranks / len(ranks))
            columns[name] = np.where(
                gone, "" if columns[name].dtype.kind == "U" else np.nan, columns[name]
            )
        return columns

    return World(gappy, {"formula": formula, "impute": 10} | model, dict(dataset), holds=holds)


def outcome(signal, family="linear", count=400, x=lambda rng, z: z / 2 + rng.normal(size=len(z))):
    def draw(rng):
        z = rng.normal(size=count)
        values = x(rng, z)
        linear, noise = signal(values, z), rng.logistic(size=count)
        y = {
            "linear": lambda: linear + noise / 1.8,
            "uneven": lambda: linear + noise * np.exp(z / 2) / 1.8,
            "logit": lambda: 1 * (linear + noise > 0),
            "counts": lambda: rng.poisson(np.exp(1 + linear) * rng.gamma(2, 0.5, count)),
            "ordinal": lambda: np.digitize(linear + noise, [-1, 0, 1]),
            "multinomial": lambda: (
                rng.random(count) > softmax([0 * z, linear, z], axis=0).cumsum(0)
            ).sum(0),
        }[family]()
        return {"x": values, "z": z, "y": y}

    return draw


def line(x, z):
    return x / 2 + z / 2


def letters(rng, z):
    return np.array(list("abcd"))[
        rng.integers(0, 2, len(z)) + 2 * (z + rng.normal(size=len(z)) > 0)
    ]


def sites(rng):
    site = rng.integers(0, 4, 400)
    x = rng.normal(size=400) + site
    life = rng.exponential(np.exp(2 * site - x / 2))
    followed = rng.exponential(3 * np.exp(1.5 * site))
    return {"x": x, "site": site, "y": np.minimum(life, followed), "dead": 1 * (life < followed)}


def classes(slopes=0.0):
    def draw(rng):
        unit = np.repeat(np.arange(30), rng.integers(5, 30, 30))
        level, mean, slope, z = rng.normal(size=(4, 30))[:, unit]
        x = mean + rng.normal(size=len(unit))
        y = (0.5 + slopes * slope) * x + z / 2 + level + rng.normal(size=len(unit))
        return {"unit": unit, "x": x, "z": z, "y": y}

    return draw


def oversampled(rng):
    """A fifth of the population has a slope of 1.3, the rest 0.3. The sample has half of each."""
    x, z, noise = rng.normal(size=(3, 500))
    rare = rng.random(500) < 0.5
    return {"x": x, "z": z, "w": np.where(rare, 0.4, 1.6), "y": (0.3 + rare) * x + rare + noise}


def drifting(rng):
    x, noise = carried(rng, (2, 150), 0.7)
    return {"t": np.arange(150), "x": x, "y": x / 2 + noise}


def seasons(carry):
    """Each quarter's predictor and error follow those of the same quarter a year before."""

    def draw(rng):
        x, noise = carried(rng, (2, 4, 30), carry).transpose(0, 2, 1).reshape(2, -1)
        return {"t": 1990 + np.arange(120) / 4, "x": x, "y": x / 2 + noise}

    return World(draw, {"formula": "y ~ x + season()"}, {"time": "t"})


def two_series(carry, dataset):
    def draw(rng):
        g, t = np.divmod(np.arange(80), 40)
        y = g * (t >= 20) / 2 + g + carried(rng, (2, 40), carry).ravel()
        return {"unit": g, "g": g, "t": t, "after": 1 * (t >= 20), "y": y}

    return World(draw, TWO_GROUPS, dataset, holds=term("g:after", 0.5))


def giants(carry):
    def draw(rng):
        unit, t = np.divmod(np.arange(200), 20)
        x, noise = carried(rng, (2, 10, 20), carry).reshape(2, -1) * 1.8**unit
        return {"unit": unit, "t": t, "x": x, "y": x / 2 + noise}

    return World(draw, {"formula": "y ~ x | unit"}, PANEL)


def in_points(count, slope, binary=False):
    """The average change in probability for one unit, in the population."""
    x, z = np.random.default_rng(0).normal(size=(2, 400_000))
    start = np.full_like(x, -0.5) if binary else x
    truth = 100 * (expit(slope * (start + 1) + z / 2) - expit(slope * start + z / 2)).mean()

    def draw(rng):
        x, z = rng.normal(size=(2, count))
        x = 1 * (x > 0) if binary else x
        return {
            "x": x,
            "z": z,
            "y": 1 * (rng.random(count) < expit(slope * (x - binary / 2) + z / 2)),
        }

    def holds(analysis):
        return (size := topic(analysis, "effect").overall[0].size).low <= truth <= size.high

    return World(draw, {"family": "logit"}, holds=holds)


def trending(count, link=0.0, walks=False, units=1, counts=False):
    def draw(rng):
        unit, t = np.divmod(np.arange(units * count), count)
        x, y = rng.normal(size=(2, len(t)))
        x, y = ((0.5 + v).cumsum() if walks else 8 * t / count + v for v in (x, y))
        y = y + link * x
        return {"unit": unit, "t": t, "x": x, "y": rng.poisson(np.exp(2 + y / 6)) if counts else y}

    model = {"formula": "y ~ x | unit" if units > 1 else "y ~ x"}
    return World(
        draw,
        model | ({"family": "poisson"} if counts else {}),
        PANEL if units > 1 else {"time": "t"},
    )


BY_UNIT = {"errors": {"cluster": "unit"}}
SOUND = {
    "five noisy rows": small_group(5, 4),
    "twenty noisier rows": small_group(20, 1.5),
    "twenty quiet rows": small_group(20, 0.3),
    "spending": World(spending),
    "an instrument, uneven by default": World(noisy_instrument, {"formula": "y ~ 1 | x ~ a"}),
    "an instrumented product": World(
        instrumented_product, {"formula": "y ~ z + z:x | x ~ a"}, holds=term("z:x", 0)
    ),
    "six clusters": clustered([20] * 6, 3),
    "four treated clusters": clustered([15] * 30, 4),
    "one large treated cluster": clustered([120] + [12] * 39, 6),
    "one giant among 80 clusters": clustered([400] + [10] * 79, 40),
    "ten clusters, logit": clustered([40] * 10, 5, "logit"),
    "ten clusters, Poisson": clustered([20] * 10, 4, "poisson"),
    "ten clusters, ordinal": clustered([30] * 10, 4, "ordinal"),
    "ten clusters, Cox": clustered([20] * 10, 4, "cox"),
    "the period first": shops("y ~ x | t + unit"),
    "the year first, and no panel": shops("y ~ x | year + shop", {}),
    "factors with no telling names": shops("y ~ x | round + unit", {}),
    "dummies, and no panel": shops("y ~ x + shop + C(year)", {}, 20, 15),
    "shocks in a period": shops("y ~ x | unit", shocks=2),
    "slight shocks, with gaps": shops("y ~ x | unit", shocks=0.7, kept=0.7),
    "shocks in six periods": shops("y ~ x | unit", units=60, periods=6, shocks=1),
    "shocks that last": shops("y ~ x | unit", shocks=1, lasting=0.7),
    "eight units": shops("y ~ x | unit + t", units=8, periods=15),
    "a policy set by state": World(counties, {"formula": "y ~ x | state + t"}, PANEL),
    "cross-sections with shocks": World(cross_sections, {"formula": "y ~ x"}, {"time": "t"}),
    "quarters": seasons(0),
    "quarters that follow the last year's": seasons(0.7),
    "two series": two_series(0, PANEL),
    "two series that drift": two_series(0.7, {"time": "t"}),
    "a median in a series": World(
        drifting, {"formula": "y ~ x", "family": "quantile"}, {"time": "t"}
    ),
    "one pilot": pilots([6]),
    "one pilot, five others": pilots([6], 6),
    "one noisy pilot": pilots([8], noisier=2),
    "three pilots in turn, with gaps": pilots([4, 6, 9], kept=0.85),
    "three noisy pilots": pilots([6] * 3, noisier=2),
    "eight pilots": pilots([4, 8] * 4),
    "two never treated": pilots([3, 5] * 14),
    "all treated in turn": pilots(list(range(2, 12)), 10),
    "two weighted pilots": pilots([6, 6], weights="w"),
    "two groups, one treated unit": pilots([6], two_groups=True),
    "two groups, people in three states": pilots([6] * 3, 20, 0.6, people=5, two_groups=True),
    "an imputed square": with_gaps(
        outcome(lambda x, z: x / 2 + x**2 / 2), "y ~ x + x^2 + z", term("x^2", 0.5)
    ),
    "an imputed product": with_gaps(
        outcome(lambda x, z: x + z + x * z), "y ~ x * z", term("x:z", 1), lost="x z", share=0.25
    ),
    "an imputed category": with_gaps(
        outcome(lambda x, z: 1.0 * np.isin(x, ["b", "d"]), x=letters), "y ~ x + z", term("x[b]", 1)
    ),
    "an imputed log": with_gaps(
        outcome(lambda x, z: np.log(x) / 2, x=lambda rng, z: rng.lognormal(z / 2)), "y ~ log(x) + z"
    ),
    "imputed, mostly zeros": with_gaps(
        outcome(line, x=lambda rng, z: (rng.normal(z / 2) > 0) * rng.exponential(2, len(z))),
        "y ~ x + z",
    ),
    "imputed, a close fit": with_gaps(outcome(lambda x, z: 10 * x), "y ~ x + z", term("x", 10)),
    "imputed, 60 rows": with_gaps(outcome(line, count=60), "y ~ x + z"),
    "imputed, uneven spread": with_gaps(outcome(line, "uneven"), "y ~ x + z"),
    "an imputed product, logit": with_gaps(
        outcome(lambda x, z: x + x * z, "logit"), "y ~ x * z", term("x:z", 1), family="logit"
    ),
    "imputed, overdispersed": with_gaps(outcome(line, "counts"), "y ~ x + z", family="poisson"),
    "imputed, ordinal": with_gaps(outcome(line, "ordinal"), "y ~ x + z", family="ordinal"),
    "imputed, multinomial": with_gaps(
        outcome(line, "multinomial"), "y ~ x + z", family="multinomial"
    ),
    "imputed within strata": with_gaps(sites, "Surv(y, dead) ~ x + strata(site)"),
    "imputed in clusters": with_gaps(classes(), "y ~ x + z", **BY_UNIT),
    "imputed, slopes by cluster": with_gaps(classes(0.5), "y ~ x + z", **BY_UNIT),
    "imputed, weighted": with_gaps(oversampled, "y ~ x + z", weights="w"),
    "imputed, a series": with_gaps(drifting, "y ~ x", dataset={"time": "t"}),
    "points, a steep slope": in_points(80, 3),
    "points, nearly separated": in_points(200, 8),
    "points, two groups far apart": in_points(100, 5, binary=True),
    "points, an ordinary slope": in_points(200, 1),
}
UNRELATED = {
    "ten years of trends": trending(10),
    "fifteen years of walks": trending(15, walks=True),
    "sixty periods of trends": trending(60),
    "trending counts": trending(60, counts=True),
    "trends in a panel": trending(10, units=20),
}
RELATED = {
    "fifteen related years": trending(15, link=2),
    "sixty related periods": trending(60, link=1),
    "a related panel": trending(10, link=0.5, units=20),
}
WORLDS = (
    SOUND
    | UNRELATED
    | RELATED
    | {"firms of all sizes": giants(0), "the same, carry-over": giants(0.6)}
)


def warns_or_finds_nothing(analysis):
    return fires("stationarity")(analysis) or not fires("significance")(analysis)


CHECKS = {
    "Shared trend": (warns_or_finds_nothing, [*RELATED], [*UNRELATED]),
    "Carry-over, seasonal or in unequal units": (
        fires("serial_correlation"),
        ["quarters", "firms of all sizes"],
        ["quarters that follow the last year's", "the same, carry-over"],
    ),
}
