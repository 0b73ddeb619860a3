"""Each check on a known truth, and the methods behind them against outside arithmetic.

A few samples catch a check that is broken; benchmarks/calibration.py measures the rates.
"""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from planted import covers
from planted_studies import CHECKS, COVERED, WORLDS
from scipy import stats
from scipy.linalg import sqrtm, toeplitz
from statsmodels.tsa.stattools import adfuller
from support import DATA, column, config_file, finding, model, page_text

import reportgen
from reportgen.findings.diagnostics.stationarity import dickey_fuller
from reportgen.findings.effects.profiles import profile

approx = pytest.approx
SEEDS = range(12)


def sample(name, seed=0):
    return pd.DataFrame(WORLDS[name].draw(np.random.default_rng(seed)))


@pytest.mark.parametrize("name", WORLDS)
def test_checks_fire_when_they_should_and_intervals_cover(name):
    analyses = [WORLDS[name].analysis(seed) for seed in SEEDS]
    for check, (raised, quiet, loud) in CHECKS.items():
        count = sum(map(raised, analyses))
        assert name not in quiet or count <= 4, check
        assert name not in loud or count >= 7, check
    assert name not in COVERED or sum(covers(WORLDS[name], own) for own in analyses) >= 8


def test_the_default_errors_follow_the_design():
    weighted, carried = sample("logit, survey weights"), sample("carry-over 0.8")

    def kinds(**own):
        return [
            model(weighted, "y ~ x", family="logit", weights="w", **own)["errors"],
            model(carried, "y ~ x", time="t", **own)["errors"],
            model(sample("a series"), "y ~ x + z", time="t", **own)["errors"],
        ]

    assert kinds() == ["hc3", "hac", "classical"]
    assert kinds(errors="classical") == kinds(style="teaching") == ["classical"] * 3


def test_lags_chosen_from_the_data_are_no_change_of_model(tmp_path):
    frame, seen = sample("carry-over 0.8"), []
    for rows in (80, 200):
        config = config_file(tmp_path, frame[:rows], "y ~ x", {"time": "t"}, history=True)
        seen.append(reportgen.run(config, tmp_path / "o").reports[0].results["models"]["main"])
    assert seen[0]["lags"] < seen[1]["lags"]
    assert not finding(seen[1], "rows_changed")["reformulated"]


def test_corrected_newey_west_against_whole_matrices():
    frame = sample("carry-over 0.6")
    results, rows = model(frame, "y ~ x + z", time="t"), len(frame)
    x = sm.add_constant(frame[["x", "z"]]).to_numpy()
    residuals, solve = sm.OLS(frame.y.to_numpy(), x).fit().resid, np.linalg.pinv(x)
    r = sm.tsa.acf(residuals, nlags=1)[1]
    correlations = toeplitz((r + (3 + 5 * r) / rows) ** np.arange(rows))
    kernel, maker = (
        toeplitz((1 - np.arange(rows) / (results["lags"] + 1)).clip(0)),
        np.eye(rows) - x @ solve,
    )
    truth, expected, plain = (
        solve @ own @ solve.T
        for own in (
            correlations,
            kernel * (maker @ correlations @ maker),
            kernel * np.outer(residuals, residuals),
        )
    )
    stretch = sqrtm(truth @ np.linalg.inv(expected)).real
    assert column(results, "std_error") == approx(np.diag(stretch @ plain @ stretch.T) ** 0.5)


@pytest.mark.parametrize("carry", ["a series", "carry-over 0.8", "random walks"])
def test_dickey_fuller_is_statsmodels(carry):
    values = sample(carry).y.to_numpy()
    values = values[1:] + 0.6 * values[:-1]
    theirs = adfuller(values, int(len(values) ** (1 / 3)), "n", "BIC", result_object=False)
    assert dickey_fuller(values) == approx(theirs[0])


def test_trending_levels_are_the_first_thing_said():
    money = pd.read_csv(DATA / "money.csv")
    report = reportgen.regress(money, "m1 ~ gdp + rate", time="quarter", errors={"hac": 4})
    first = page_text(re.search(r'class="finding">(.*?)</p>', report.html, re.S)[1])
    assert "should not be relied on" in first
    assert "allow for that, up to" not in page_text(report.html)


def nearly_separated():
    x = np.linspace(-3, 3, 60)
    y = (x > 0) * 1
    y[[28, 31]] = 1, 0
    return pd.DataFrame({"x": x, "y": y})


def test_near_separation_takes_the_likelihood_ratio_and_its_interval():
    frame = nearly_separated()
    results = model(frame, "y ~ x", family="logit")
    theirs = sm.Logit(frame.y, sm.add_constant(frame.x)).fit(disp=0)
    slope, effect = results["coefficients"][1], finding(results, "effect")
    assert slope["p_value"] == approx(theirs.llr_pvalue, rel=1e-4, abs=0)
    for end in (slope["conf_low"], slope["conf_high"]):
        fixed = sm.Logit(frame.y, np.ones(60), offset=end * frame.x).fit(disp=0, method="bfgs")
        assert 2 * (theirs.llf - fixed.llf) == approx(stats.chi2.ppf(0.95, 1), rel=1e-3)
    assert effect["significant"] and finding(results, "joint")["significant"]
    assert "not statistically significant" not in effect["text"]


def test_a_chart_of_probabilities_averages_over_rows_as_the_text_does():
    analysis = WORLDS["logit"].analysis(0)
    fit = analysis.fit
    (line,) = profile(fit, "x", np.arange(fit.n), 0.05).lines
    b, z = fit.coefficients, fit.rows.values["z"]
    expected = [np.mean(1 / (1 + np.exp(-(b[0] + b[1] * x + b[2] * z)))) for x in line.x]
    assert line.y == approx(expected)
    assert (line.low < line.y).all() and (line.y < line.high).all()


def growth_text(slopes, noise=1.0):
    rng = np.random.default_rng(3)
    x = rng.normal(size=len(slopes))
    frame = pd.DataFrame(
        {"t": range(len(x)), "x": x, "y": slopes * x + noise * rng.normal(size=len(x))}
    )
    return finding(model(frame, "y ~ x", time="t", errors="classical"), "growth")


def test_an_effect_that_turns_round_is_not_called_steady():
    text = growth_text(np.repeat([-1.0, 6.0], [100, 100]))["text"]
    assert re.search("significantly negative on the data up to .* significantly positive", text)


def test_an_effect_that_came_went_and_came_back_is_not_called_new():
    found = growth_text(np.repeat([1.0, -0.42, 3.0], [50, 130, 20]))
    assert found["stages"][0]["significant"] and found["stages"][-1]["significant"]
    assert not found["late"]
    assert "comes and goes" in found["text"]


def test_a_heavy_loss_of_rows_is_a_key_finding_and_a_light_one_is_not():
    frame = sample("rows lost selectively")
    report, lost = reportgen.regress(frame, "y ~ x + z", style="brief"), frame.x.isna()
    (found,) = (own for own in report.findings() if own["topic"] == "missing_rows")
    gap = next(own for own in found["gaps"] if own["variable"] == "z")
    assert (gap["kept"], gap["lost"]) == approx((frame.z[~lost].mean(), frame.z[lost].mean()))
    assert f"Of 400 rows, {lost.sum()} " in page_text(report.html)
    light = model(frame[~lost | (frame.index < 20)], "y ~ x + z")
    assert "missing_rows" not in {own["topic"] for own in light["findings"]}


def test_with_a_focus_only_those_variables_are_causes():
    frame = sample("plain").assign(drug=lambda own: (own.z > 0) * 1)
    frame["y"] += frame.drug
    results = model(frame, "y ~ drug + x", causal=True, focus="drug")
    assert "changing drug from 0 to 1 raises y" in finding(results, "effect", "drug")["text"]
    assert "is associated with" in finding(results, "effect", "x")["text"]


def test_indexes_and_ratings_have_no_elasticity():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"week": range(1, 91), "taste": rng.integers(1, 6, 90)})
    frame = frame.assign(price=rng.uniform(2, 9, 90), y=rng.uniform(20, 30, 90))
    results = model(frame, "y ~ week + taste + price")
    assert [f["variables"] for f in results["findings"] if f["topic"] == "elasticity"] == [
        ["price"]
    ]


@pytest.mark.parametrize("level", [2e9, 2e12])
def test_huge_poisson_counts_converge(level):
    rng = np.random.default_rng(0)
    x = rng.normal(size=200)
    frame = pd.DataFrame({"x": x, "y": rng.poisson(level * np.exp(x / 100))})
    assert column(model(frame, "y ~ x", family="poisson"), "estimate")[1] == approx(0.01, rel=1e-3)


def test_a_change_in_probability_stays_within_what_is_possible():
    frame = pd.DataFrame({"g": np.repeat(["a", "b"], 40), "y": [1] + [0] * 40 + [1] * 39})
    size = finding(model(frame, "y ~ g", family="logit"), "effect")["overall"][0]["size"]
    assert 0 < size["low"] < size["value"] == approx(95)
    assert size["high"] < 100


def test_groups_that_are_exactly_alike_differ_by_nothing():
    frame = pd.DataFrame({"g": np.repeat(["a", "b"], 50), "y": ([1] * 20 + [0] * 30) * 2})
    assert "no different" in finding(model(frame, "y ~ g", family="logit"), "effect")["text"]


def test_a_law_is_not_judged_on_its_first_months():
    frame = sample("a series").assign(law=lambda own: (own.t >= 105) * 1)
    frame["y"] += 1.5 * frame.law * (frame.t >= 108)
    found = finding(model(frame, "y ~ law + x", time="t", errors="classical"), "growth", "law")
    assert min(stage["rows"] for stage in found["stages"]) >= 112
    assert not found["late"]
