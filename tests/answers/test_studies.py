"""The study designs, against the figures that studies.R had R work out."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import finding, model

HERE = Path(__file__).parent
R = json.loads((HERE / "studies.json").read_text())
FIRMS = pd.read_csv(HERE / "studies_panel.csv")
PEOPLE = pd.read_csv(HERE / "studies_people.csv")
COLUMNS = ("estimate", "std_error", "p_value", "conf_low", "conf_high")
BOTH = "y ~ x + v | firm + year"
PANEL = {"panel": "firm", "time": "year"}
BEFORE = {"did": {"group": "treated", "after": "after"}}
STAGGERED = PANEL | {"did": {"treated": "post"}}
SURVEY = {"survey": {"weights": "w", "strata": "stratum", "cluster": "psu"}}
COUNTS = {"family": "poisson", "exposure": "w"}
PAPER = {"family": "logit", "focus": "smoker", "style": "paper"}
CLASSICAL = {"errors": "classical"}


def clustered(by):
    return {"errors": {"cluster": by, "correction": "cr1"}}


BY_FIRM = clustered("firm")


OF_FIRMS = {
    "one factor": ("y ~ x + v | firm", BY_FIRM),
    "two factors": (BOTH, BY_FIRM),
    "three factors": (f"{BOTH} + auditor", BY_FIRM),
    "combined factors": ("y ~ x + v | firm + region^year", BY_FIRM),
    "factors, weighted": (BOTH, BY_FIRM | {"weights": "w"}),
    "factors, classical": (BOTH, CLASSICAL),
    "factors, hc1": (BOTH, {"errors": "hc1"}),
    "factors, wider clusters": (BOTH, clustered("region")),
    "factors, other clusters": (BOTH, clustered("auditor")),
    "factors, two-way": (BOTH, clustered(["firm", "year"])),
    "two-way": ("y ~ x + v", clustered(["firm", "year"])),
    "poisson": ("count ~ x + v | firm + year", COUNTS | BY_FIRM),
    "poisson, classical": ("count ~ x + v | firm + year", COUNTS | CLASSICAL),
    "instruments": ("y ~ x | e1 ~ z1 + z2", {}),
    "instruments, factors": ("y ~ x | firm + year | e1 ~ z1 + z2", CLASSICAL),
    "instruments, clustered": ("y ~ x | firm + year | e1 ~ z1 + z2", BY_FIRM),
    "instruments, weighted": ("y ~ x | e1 ~ z1 + z2", {"weights": "w", "errors": "hc1"}),
    "two instrumented": ("y ~ x | e1 + e2 ~ z1 + z2 + z3", {}),
    "weak": ("y ~ x | e1 ~ faint", {}),
    "weak, clustered": ("y ~ x | e1 ~ faint", clustered("firm")),
    "before and after": ("y ~ after * treated + x", BEFORE | PANEL | BY_FIRM),
    "before and after, logged": ("log(sales) ~ after * treated", BEFORE | {"errors": "hc1"}),
    "staggered": ("y ~ post | firm + year", BY_FIRM | STAGGERED),
    "staggered, covariate": ("y ~ post + x | firm + year", BY_FIRM | STAGGERED),
    "staggered, weighted": ("y ~ post + x | firm + year", BY_FIRM | STAGGERED | {"weights": "w"}),
    "lags": ("y ~ lag(x) + lag(x, 2) + diff(v)", PANEL | BY_FIRM),
    "lags, factors": ("y ~ lag(y) + x | firm", PANEL | BY_FIRM),
    "differences": ("diff(log(sales), 2) ~ diff(v)", PANEL | BY_FIRM),
    "trend and season": ("y ~ x + trend() + season(3)", PANEL | BY_FIRM),
    "random intercept": ("y ~ x + treated + (1 | firm)", {}),
    "random slope": ("y ~ x + v + (1 + x | firm)", {}),
    "nested": ("y ~ x + treated + (1 | region/firm)", {}),
    "crossed": ("y ~ x + after + (1 | firm) + (1 | year)", {}),
    "zero variance": ("flat ~ v + (1 | region)", {}),
}
OF_PEOPLE = {
    "cox": ("Surv(months, died) ~ arm + age + dose", {}),
    "cox, strata": ("Surv(months, died) ~ arm + age + strata(stratum)", {}),
    "cox, clustered": ("Surv(months, died) ~ arm + age", clustered("site")),
    "cox, weighted": ("Surv(months, died) ~ arm + age", {"weights": "w", "errors": "hc0"}),
    "ordinal": ("rating ~ dose + smoker + arm", {"family": "ordinal"}),
    "multinomial": ("choice ~ dose + smoker", {"family": "multinomial"}),
    "survey": ("score ~ dose + arm", SURVEY),
    "survey, logit": ("ill ~ dose + smoker", SURVEY | {"family": "logit"}),
    "survey, poisson": ("visits ~ dose + smoker", SURVEY | {"family": "poisson"}),
    "survey, subpopulation": ("score ~ dose + smoker", SURVEY | {"filter": "urban == 1"}),
    "survey, missing": ("score ~ dose + income", SURVEY),
    "survey, no clusters": ("score ~ dose", {"survey": {"weights": "w", "strata": "stratum"}}),
    "survey, cox": ("Surv(months, died) ~ dose + smoker", SURVEY),
    "paper": ("ill ~ smoker + age + arm + income", PAPER),
}
MODELS = OF_FIRMS | OF_PEOPLE


@cache
def fitted(name):
    formula, settings = MODELS[name]
    return model(FIRMS if name in OF_FIRMS else PEOPLE, formula, **settings)


def agree(ours, expected, what):
    """A missing figure agrees only with a missing one."""
    ours, expected = np.array(ours, dtype=float), np.array(expected, dtype=float)
    assert ours.shape == expected.shape, what
    np.testing.assert_allclose(ours, expected, rtol=1e-5, atol=1e-9, err_msg=what)


def figure(results, path):
    """Follow a path that starts at a key or at a finding's `topic:variable`; `*` is every item."""

    def follow(part, steps):
        if not steps:
            return [part[key] for key in ("value", "low", "high")] if type(part) is dict else part
        step, *rest = steps
        if step == "*":
            return [follow(item, rest) for item in part]
        return follow(part[int(step)] if step.isdigit() else dict(part)[step], rest)

    start, *steps = path.split("/")
    return follow(results.get(start) or finding(results, *start.split(":")), steps)


@pytest.mark.parametrize("name", MODELS)
def test_a_design_gives_the_coefficients_and_figures_of_r(name):
    results = fitted(name)
    rows = {row["term"]: [row[key] for key in COLUMNS] for row in results["coefficients"]}
    for term, expected in R[name]["coefficients"].items():
        agree(rows[term], expected, term)
    for path, expected in R[name]["figures"].items():
        agree(figure(results, path), expected, path)


@pytest.mark.parametrize("name", [name for name in MODELS if "groups" in R[name]])
def test_the_groups_vary_as_in_lme4(name):
    found = {own["count"]: own for own in fitted(name)["findings"] if own["topic"] == "variation"}
    for expected in R[name]["groups"]:
        own = found.pop(expected["count"])
        agree([spread["sd"] for spread in own["spreads"]], expected["sd"], "sd")
        for key in ("share", "correlation"):
            agree(own[key], expected[key], key)
        assert own["singular"] == (name == "zero variance")
    assert not found
