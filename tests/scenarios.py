"""Seeded data and configs that between them reach nearly every sentence of a report."""

import re
from itertools import product

import numpy as np
import pandas as pd
from support import synthetic

import reportgen

LABELS = {
    "bare": {},
    "money": {
        "y": {"label": "sale price", "unit": "thousands of dollars"},
        "a": {"label": "floor area", "unit": "square feet"},
        "b": {"label": "number of bedrooms"},
        "w": {"label": "lot size", "unit": "square feet"},
        "d": {"label": "sex", "levels": {0: "men", 1: "women"}},
        "g": {"label": "region", "levels": {"p": "North", "q": "South", "r": "West"}},
        "event": {"label": "working"},
        "n": {"label": "number of visits"},
    },
    "plural": {
        "y": {"label": "sales", "unit": "percent"},
        "a": {"label": "taxes", "unit": "percent"},
        "b": {"label": "fees", "unit": "dollars", "step": 5},
        "w": {"label": "test score", "unit": "points"},
        "d": {"label": "smoker", "levels": {0: "no", 1: "yes"}},
        "event": {"label": "low weight"},
        "n": {"label": "claims"},
    },
    "rates": {
        "y": {"label": "demand", "unit": "tonnes"},
        "a": {"label": "speed", "unit": "miles per hour"},
        "b": {"label": "years of schooling", "unit": "years", "step": 2},
        "w": {"label": "income", "unit": "euros"},
        "year": {"label": "year"},
        "event": {"label": "vote", "levels": {0: "against", 1: "in favour"}},
    },
}
RIGHT_SIDES = [
    *("1", "a", "a + b + g", "a + d + noise", "a + b + w + d + g + noise + year", "a + b - 1"),
    *("g + a - 1", "log(a) + log(b) + d", "log2(a) + log(w)", "a + a^2 + g", "b + b^2", "a * d"),
    *("a * b + w", "g * d", "a * g + a:d + d", "(a + a^2) * d", "ns(a, 3) + d", "I(a > 5) + b"),
    *("C(firm) + a", "a + twin + w", "g + d", "hump + hump^2 + b", "C(eight) + lone", "a * b * d"),
    *("scale(a) + I(b / w)", "C(firm) * a", "poly(a, 2) + w"),
]
OUTCOMES = [
    ("y", "linear"),
    ("log(y)", "linear"),
    ("event", "linear"),
    ("event", "logit"),
    ("event", "probit"),
    ("n", "poisson"),
    ("n", "negative_binomial"),
]
ERRORS = [
    "classical",
    "classical",
    "hc1",
    {"cluster": "firm"},
    {"hac": 2},
    "classical",
    {"cluster": "d"},
]
STYLES = ["analyst", "teaching", "analyst", "brief", "teaching"]


def frame_of(seed, rows):
    frame, rng = synthetic(seed, rows), np.random.default_rng(seed + 99)
    frame["noise"] = rng.normal(size=rows) * 400
    frame["twin"] = frame.a + rng.normal(0, [0.1, 0.5][seed % 2], rows)
    frame["hump"] = np.abs(np.log(frame.y) - 1) * rng.choice([-1, 1], rows) + rng.normal(
        3, 0.2, rows
    )
    frame["year"] = 1900 + np.arange(rows)
    frame["eight"] = np.minimum(frame.firm, 7)
    frame["lone"] = np.where(frame.index == 3, "odd", "usual")
    if seed % 3 == 1:
        frame.loc[[5, 9][: 1 + seed % 2], ["a", "y"]] = 25, 40.0
    if seed % 5 == 2:
        frame["y"] += 4 * (frame.index > 0.85 * rows) * frame.a + frame.y.rolling(4, 1).sum()
    if seed % 7 == 3:
        frame["y"] = frame.y.max() + 1 - frame.y
    if seed % 4 == 3:
        frame.loc[[2, 20], "b"] = np.nan
    return frame


def fitted():
    """Each case's name, its rows and its config."""
    for number, (right, (left, family)) in enumerate(product(RIGHT_SIDES, OUTCOMES)):
        frame = frame_of(
            number, [150, 45, 300][number % 3 if family == "linear" else 2 * (number % 2)]
        )
        names = [name for name in frame if name in re.findall(r"\w+", right)]
        case = {name: frame[name][11] for name in names}
        far = {name: 3 * v if name in ("a", "b") else v for name, v in case.items()}
        model = {
            "formula": f"{left} ~ {right}",
            "family": family,
            "errors": ERRORS[number // 2 % 7],
        }
        model |= {"predict": [case, far][: number % 3]}
        model |= {"weights": "w"} if number % 11 == 4 else {}
        if left == "n" and number % 4 < 2:
            model |= {"exposure": "w", "predict": [case | {"w": 2}, case]}
        if right == "a + b + g":
            model["tests"] = ["a = 2 * b", "g[q] = g[r]", ["a = 0", "b + a = 1"], "g[q] = g[p]"]
        labels = list(LABELS.values())[(number + 2 * (number // 7)) % 4]
        earlier = {"first": model | {"formula": f"{left} ~ a", "predict": [], "tests": []}}
        yield (
            f"{number}: {model['formula']}, {family}",
            frame,
            {
                "datasets": {"d": {"time": "year"} if number % 5 in (2, 3) else {}},
                "variables": labels,
                "causal": number % 6 == 5,
                "models": (earlier if number % 4 == 2 and "a" in names else {}) | {"main": model},
                "report": {"style": STYLES[number % 5]},
            },
        )


def special():
    frame = frame_of(0, 6_000).assign(
        exact=lambda own: 2 * own.a + 1, flat=np.resize([1, 2], 6_000)
    )
    dated = frame[:60].assign(day=pd.date_range("2026-01-01", periods=60))
    cases = {
        "an exact fit": (frame[:30], {"formula": "exact ~ a + b", "tests": "a = b"}, {}),
        "many rows": (frame, "y ~ a + b", {"filter": "b > 25"}),
        "a date": (dated, "y ~ day + a", {"time": "day"}),
        "counted cases": (
            frame[:90],
            {"formula": "event ~ a", "family": "logit", "weights": "flat", "errors": "classical"},
            {},
        ),
        "even counts": (frame[:90], {"formula": "flat ~ a", "family": "negative_binomial"}, {}),
        "spread-out counts": (
            frame[:90].assign(n=lambda own: own.n**2),
            {"formula": "n ~ a + b", "family": "poisson"},
            {},
        ),
        "a trough": (frame[:90].assign(y=lambda own: own.y + (own.a - 5) ** 2), "y ~ a + a^2", {}),
        "a lowering condition": (frame[:300], "y ~ I(a < 5)", {}),
        "many predictors": (
            frame[:300].assign(**{f"x{k}": np.sin(np.arange(300) * k) for k in range(1, 18)}),
            "y ~ a + " + " + ".join(f"x{k}" for k in range(1, 18)),
            {},
        ),
        "zero weights": (frame[:90], {"formula": "y ~ a", "weights": "d"}, {}),
    }
    for name, (rows, model, dataset) in cases.items():
        yield name, rows, {"datasets": {"d": dataset}, "models": {"main": model}}


def given():
    estimates = {"Intercept": 1.5, "a": 0.4, "a^2": -0.02, "b": -0.1, "d": 0.3, "a:d": 0.2}
    formulas = {"a + b + d": "a b d", "a + a^2": "a a^2", "a * d": "a d a:d"}
    for number, ((right, terms), (left, family)) in enumerate(product(formulas.items(), OUTCOMES)):
        own = {term: estimates[term] for term in ("Intercept", *terms.split())}
        model = {"formula": f"{left} ~ {right}", "family": family, "estimates": own}
        if number % 2:
            model["estimates"] = {t: {"estimate": b, "std_error": 0.15} for t, b in own.items()}
        model |= {"n": 40, "r_squared": 0.4} if number % 3 == 0 and family == "linear" else {}
        model["predict"] = {name: 1 for name in "abd" if name in terms}
        spread = {"mean": 5, "sd": 2} if number % 4 < 2 else {}
        labels = {
            n: LABELS["money"][n] | spread
            for n in re.findall(r"\b(?:[yabdn]|event)\b", model["formula"])
        }
        config = {
            "variables": labels,
            "models": {"main": model},
            "report": {"style": STYLES[number % 5]},
        }
        yield f"given {number}: {model['formula']}, {family}", None, config


def scenarios():
    return {name: (frame, config) for name, frame, config in (*fitted(), *special(), *given())}


def report_of(frame, config):
    return reportgen.analyse(config, data={"d": frame})


# Between them, these use every sentence that any of the scenarios uses.
TELLING = {
    *map(str, (1, 3, 5, 7, 9, 11, 14, 18, 22, 28, 29, 31, 32, 34, 41, 42, 43, 49, 56, 57, 69, 72)),
    *map(str, (86, 91, 107, 108, 114, 125, 127, 138, 143, 155, 166, 175, 179)),
    *(f"given {number}" for number in (1, 3, 4, 15, 20)),
}


def telling_scenarios():
    return {
        name: case
        for name, case in scenarios().items()
        if ":" not in name or name.partition(":")[0] in TELLING
    }
