"""Sentences that would be true to the letter, or nearly, and yet mislead."""

import re

import numpy as np
import pandas as pd
import pytest
from support import DATA, HOUSES, LABELS, finding, page_text

import reportgen

RNG = np.random.default_rng(4)
X, Z, NOISE = RNG.normal(size=(3, 400))


def text_of(frame, formula, **settings):
    return page_text(reportgen.regress(frame, formula, **settings).html)


def test_a_bend_in_a_weak_predictor_is_named_and_nothing_is_said_to_hold_up():
    frame = pd.DataFrame({"x": X, "z": Z, "y": 3 * X + 0.4 * Z**2 + NOISE})
    report = reportgen.regress(frame, "y ~ x + z", focus="x")
    check = finding(report.results["models"]["main"], "linearity")
    assert (check["variables"], check["passed"], check["test"]["p_value"] > 0.05) == (
        ["z"],
        False,
        True,
    )
    assert "The link with z bends" in page_text(report.html)
    assert "holds up" not in page_text(report.html)
    assert "holds up" in text_of(frame, "y ~ x + z + z^2", focus="x")


def test_a_raw_figure_of_the_other_sign_does_not_understate():
    frame = pd.DataFrame({"x": X, "z": X + Z, "y": -X + 1.02 * (X + Z) + NOISE})
    assert 0 < frame.x.corr(frame.y) < 0.09
    assert "points the other way" in text_of(frame, "y ~ x + z", focus="x")


def test_weighted_shares_are_of_the_population():
    frame = pd.DataFrame({"x": X, "covered": 1 * (X + NOISE > 0), "w": np.exp(X)})
    variables = {"covered": {"levels": {0: "uninsured", 1: "insured"}}}
    text = text_of(
        frame, "covered ~ x", family="logit", survey={"weights": "w"}, variables=variables
    )
    assert f"{np.average(frame.covered, weights=frame.w):.1%} of the population" in text
    assert "400 rows, weighted to the population" in text
    assert "the probability of being insured" in text


def test_growth_in_a_logged_series_is_exact():
    steps = np.tile([0.4, -0.4, 0.1, -0.1], 15) + RNG.normal(0, 1e-4, 60)
    frame = pd.DataFrame({"t": range(60), "y": np.exp(steps.cumsum())})
    text = text_of(frame, "diff(log(y)) ~ season(4)", time="t")
    assert f"{np.expm1(0.4):.1%}" in text
    assert "40.0%" not in text


def test_a_turn_that_may_lie_past_the_data_is_no_headline():
    x = np.linspace(0, 10, 400)
    frame = pd.DataFrame({"x": x, "y": x - 0.054 * x**2 + 1.5 * NOISE})
    report = reportgen.regress(frame, "y ~ x + x^2")
    (turn,) = finding(report.results["models"]["main"], "effect")["turning_points"]
    assert turn["location"]["value"] < 10 < turn["location"]["high"]
    assert "rises with x, along a curve" in page_text(report.html)


def test_one_treated_unit_with_no_periods_cannot_show_that_trends_were_parallel():
    frame = pd.DataFrame({"unit": np.arange(400) // 10, "t": np.arange(400) % 10, "y": NOISE})
    frame = frame.assign(treated=1 * (frame.unit == 0), after=1 * (frame.t > 5))
    did = {"group": "treated", "after": "after"}
    text = text_of(frame, "y ~ treated * after", did=did, panel="unit")
    assert "cannot be tested" in text
    assert "These data cannot check that" in text


def test_a_paper_s_forest_plot_has_the_figures_of_its_table():
    trial = pd.read_csv(DATA / "trial.csv")
    report = reportgen.regress(
        trial, "pancreatitis ~ treatment + age + risk", family="logit", style="paper"
    )
    drawn = report.html.split("<svg")[1].partition("</svg>")[0]
    for ratio in np.exp(report.coefficients().estimate[2:]):
        shown = [f"{ratio:.{places}f}" for places in (2, 3, 4) if f">{ratio:.{places}f}<" in drawn]
        assert any(f"{own} (" in page_text(report.html) for own in shown)


def test_a_monthly_series_has_its_break_in_a_month_and_its_millions_once():
    months = pd.date_range("2001-01-01", periods=100, freq="MS")
    sales = 20 + 10 * (np.arange(100) > 50) + 0.1 * NOISE[:100]
    text = text_of(
        pd.DataFrame({"month": months, "sales": sales}),
        "sales ~ trend()",
        time="month",
        forecast=3,
        variables={"sales": {"unit": "million ISK"}},
    )
    assert "before and after February 2005" in text  # half way, of the dates tried
    assert "Sales wander over time" in text
    assert re.search(r"Forecast of sales \(ISK\) .*? May 2009 [\d.]+ million", text)


def test_levels_that_are_words_are_compared_without_repeating_their_variable():
    health = np.resize(["poor", "fair", "good"], 400)
    frame = pd.DataFrame({"health": health, "x": X, "y": X + 2 * (health == "poor") + 0.1 * Z})
    text = text_of(frame, "y ~ health + x", style="teaching")
    assert re.search(r"where health is “poor” than where it is “(fair|good)”", text)


@pytest.mark.parametrize(
    ("formula", "shown"),
    [("price ~ area + age", False), ("price ~ area * age", True), ("log(price) ~ area", True)],
)
def test_a_paper_gives_the_formula_only_if_it_says_more_than_the_names(formula, shown):
    assert (formula in text_of(HOUSES, formula, style="paper")) == shown


def test_the_bend_is_found_the_same_when_rows_are_taken_in_blocks(monkeypatch):
    monkeypatch.setattr("reportgen.findings.diagnostics.auxiliary.BLOCK_ROWS", 64)
    frame = pd.DataFrame({"x": X, "z": Z, "y": 3 * X + 0.4 * Z**2 + NOISE})
    results = reportgen.regress(frame, "y ~ x + z").results["models"]["main"]
    assert finding(results, "linearity")["variables"] == ["z"]


@pytest.mark.parametrize("formula", ["log(price) ~ log(area) + age", "log(price) ~ log(area)"])
def test_a_logged_focus_has_its_curve_once(formula):
    text = text_of(HOUSES, formula, variables=LABELS, focus="area")
    assert len(re.findall(r"Figure \d\. Sale price rises with floor area", text)) == 1


def test_a_half_yearly_series_has_its_break_on_one_of_its_own_dates():
    dates = pd.date_range("1970-06-30", periods=100, freq="6ME")
    frame = pd.DataFrame({"date": dates, "x": X[:100], "y": 10 * (np.arange(100) >= 50) + Z[:100]})
    assert "before and after 1994-12-31" in text_of(frame, "y ~ x", time="date")
