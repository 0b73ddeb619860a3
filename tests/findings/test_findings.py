from itertools import combinations, permutations

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats
from statsmodels.stats import diagnostic, outliers_influence, stattools
from support import HOUSES, finding, model, page_text, synthetic

import reportgen
from reportgen.findings.diagnostics.shapiro import shapiro_wilk
from reportgen.findings.importance import shares as importance

FORMULA = "price ~ area + bedrooms + age + fireplace"
FITTED, RESULTS = smf.ols(FORMULA, HOUSES).fit(), model(HOUSES, FORMULA)
FRAME = synthetic(2, 400)
approx = pytest.approx


def test_checks_agree_with_statsmodels():
    x = FITTED.model.exog
    assert finding(RESULTS, "equal_variance")["test"]["p_value"] == approx(
        diagnostic.het_breuschpagan(FITTED.resid, x)[1]
    )
    even = model(FRAME, "b ~ a + d")
    assert finding(even, "linearity")["test"]["statistic"] == approx(
        float(outliers_influence.reset_ramsey(smf.ols("b ~ a + d", FRAME).fit(), 3).fvalue)
    )
    assert finding(RESULTS, "normality")["p_value"] == approx(stats.shapiro(FITTED.resid).pvalue)
    inflation = dict(finding(RESULTS, "collinearity")["inflation"])
    assert inflation["bedrooms"] == approx(outliers_influence.variance_inflation_factor(x, 2))
    distances = FITTED.get_influence().cooks_distance[0]
    found = finding(RESULTS, "influence")
    assert (found["largest"], found["largest_row"]) == (
        approx(distances.max()),
        f"row {distances.argmax() + 1}",
    )


def test_a_square_is_not_collinear_with_its_own_variable():
    assert finding(model(FRAME, "y ~ b + b^2 + d"), "collinearity")["passed"]


def test_predictions_have_both_intervals_and_flag_extrapolation():
    inside, outside, unusual = (
        {"area": a, "bedrooms": b, "age": 40, "fireplace": 1}
        for a, b in ((1500, 3), (9000, 3), (2700, 1))
    )
    found = [
        f
        for f in model(
            HOUSES, FORMULA, predict=[inside, outside, unusual], alpha=0.1, errors="classical"
        )["findings"]
        if f["kind"] == "prediction"
    ]
    expected = FITTED.get_prediction(pd.DataFrame([inside])).summary_frame(0.1).iloc[0]
    assert (found[0]["expected"]["low"], found[0]["individual"]["high"]) == approx(
        (expected.mean_ci_lower, expected.obs_ci_upper)
    )
    assert ["extrapolation" in f["text"] for f in found] == [False, True, True]


def test_a_logged_prediction_gives_the_median_and_the_smeared_mean():
    fitted = smf.ols("np.log(price) ~ age", HOUSES).fit()
    found = finding(model(HOUSES, "log(price) ~ age", predict={"age": 10}), "prediction")
    median = np.exp(fitted.params @ [1, 10])
    assert (found["expected"]["value"], found["mean"]) == approx(
        (median, median * np.exp(fitted.resid).mean())
    )


def test_standardized_coefficients_are_those_of_standardized_data():
    numbers = HOUSES.drop(columns="neighbourhood")
    expected = smf.ols(FORMULA, (numbers - numbers.mean()) / numbers.std()).fit().params[1:]
    assert [row["standardized"] for row in RESULTS["coefficients"][1:]] == approx(expected.tolist())
    assert (
        finding(RESULTS, "ranking")["variables"]
        == expected.abs().sort_values().index[::-1].tolist()
    )
    assert finding(RESULTS, "raw_sizes")["reverses"]


def test_standardized_errors_agree_with_a_bootstrap():
    rng, frame = np.random.default_rng(0), synthetic(5, 2000)
    data, draws = frame[["a", "b", "y"]].assign(y=np.log(frame.y)).to_numpy(), []
    for _ in range(1500):
        r = np.corrcoef(data[rng.integers(0, len(data), len(data))].T)
        draws.append(np.linalg.solve(r[:2, :2], r[:2, 2]))
    a, b = np.abs(draws).T
    results = model(frame, "log(y) ~ a + b")
    assert finding(results, "standardized", "a")["size"]["std_error"] == approx(a.std(), rel=0.08)
    assert finding(results, "neighbours")["gap"]["std_error"] == approx((a - b).std(), rel=0.08)


def test_shares_of_r_squared_average_over_every_order(monkeypatch):
    names, formula = ("a", "d", "g"), "y ~ a * d + g"

    def explained(chosen):
        terms = [*chosen, *["a:d"] * ({"a", "d"} <= set(chosen))]
        return smf.ols(f"y ~ {' + '.join(['1', *terms])}", FRAME).fit().rsquared

    def share(name):
        orders = list(permutations(names))
        return np.mean(
            [explained(o[: o.index(name) + 1]) - explained(o[: o.index(name)]) for o in orders]
        )

    expected = [share(name) for name in names]
    assert [
        finding(model(FRAME, formula), "importance", name)["share"] for name in names
    ] == approx(expected)
    monkeypatch.setattr(importance, "MOST_EXACT", 2)
    sampled = [finding(model(FRAME, formula), "importance", name) for name in names]
    assert [f["share"] for f in sampled] == approx(expected, rel=0.03)
    assert not sampled[0]["exact"]


def test_adjustment_names_the_variable_behind_the_gap():
    found = finding(RESULTS, "adjustment", "bedrooms")
    assert found["alone"] == approx(np.polyfit(HOUSES.bedrooms, HOUSES.price, 1)[0])
    assert (found["through"], found["correlation"]) == (
        "area",
        approx(HOUSES.area.corr(HOUSES.bedrooms)),
    )


def test_a_turning_point_has_a_delta_method_interval():
    fitted = smf.ols("price ~ age + I(age**2)", HOUSES).fit()
    _, b, c = fitted.params
    gradient = np.array([0, -1 / (2 * c), b / (2 * c**2)])
    margin = stats.t.ppf(0.975, fitted.df_resid) * np.sqrt(
        gradient @ fitted.cov_params() @ gradient
    )
    for spelling in ("age + age^2", "poly(age, 2)", "center(age) + center(age)^2"):
        (point,) = finding(model(HOUSES, f"price ~ {spelling}", errors="classical"), "effect")[
            "turning_points"
        ]
        assert (point["location"]["value"], point["location"]["high"]) == approx(
            (-b / (2 * c), -b / (2 * c) + margin)
        )
        assert (point["peak"], point["share_past"]) == (
            False,
            approx((HOUSES.age > -b / (2 * c)).mean()),
        )


def test_restrictions_variables_and_interactions_are_wald_tests():
    fitted = smf.ols("y ~ a * g + b", FRAME).fit()
    results = model(
        FRAME,
        "y ~ a * g + b",
        tests=["g[q] = g[r]", ["a = 2 * b + 1", "g[p] = g[r]"]],
        errors="classical",
    )
    first, second, interaction = (
        f["test"]["p_value"] for f in results["findings"] if f["kind"] == "test"
    )
    assert first == approx(float(fitted.f_test("g[T.q] = g[T.r]").pvalue))
    assert second == approx(float(fitted.f_test("a = 2 * b + 1, g[T.r] = 0").pvalue))
    assert interaction == approx(fitted.compare_f_test(smf.ols("y ~ a + g + b", FRAME).fit())[1])
    assert finding(results, "significance", "g")["test"]["p_value"] == approx(
        fitted.compare_f_test(smf.ols("y ~ a + b", FRAME).fit())[1]
    )


def test_a_logit_s_measures_and_intervals():
    fitted = smf.logit("event ~ a + d", FRAME).fit(disp=0)
    results, scores = model(FRAME, "event ~ a + d", family="logit"), fitted.fittedvalues
    ones, zeros = scores[FRAME.event == 1], scores[FRAME.event == 0]
    assert results["fit"]["auc"] == approx(
        stats.mannwhitneyu(ones, zeros).statistic / len(ones) / len(zeros)
    )
    assert (results["fit"]["statistic"], results["fit"]["pseudo_r_squared"]) == approx(
        (fitted.llr, fitted.prsquared)
    )
    size = finding(results, "effect", "d")["overall"][0]["size"]
    assert (size["low"], size["high"]) == approx(
        100 * fitted.get_margeff(dummy=True).conf_int()[1], rel=1e-4
    )


def test_overdispersion_is_found_and_the_negative_binomial_mends_it():
    fitted = smf.glm("n ~ a", FRAME, family=sm.families.Poisson()).fit()
    found = finding(model(FRAME, "n ~ a", family="poisson"), "overdispersion")
    assert (found["ratio"], found["passed"]) == (
        approx(fitted.pearson_chi2 / fitted.df_resid),
        False,
    )
    assert finding(model(FRAME, "n ~ a", family="negative_binomial"), "overdispersion")["passed"]


def late_result():
    rng = np.random.default_rng(4)
    frame = pd.DataFrame(
        {"year": range(1980, 2020), "x": rng.normal(size=40), "y": rng.normal(size=40)}
    )
    frame.loc[38:, ["x", "y"]] = [[5, 5], [6, 5.5]]
    return frame


def test_fragility_finds_the_fewest_rows_and_stability_calls_out_a_late_result():
    frame = late_result()
    report = reportgen.regress(
        frame.sample(frac=1, random_state=0), "y ~ x", id="year", time="year", errors="classical"
    )
    results = report.results["models"]["main"]

    def p_without(rows):
        kept = frame.drop(index=list(rows))
        return stats.linregress(kept.x, kept.y).pvalue

    assert max(map(p_without, combinations(frame.index, 1))) < 0.05
    found = finding(results, "fragility", "x")
    assert (found["rows"], found["p_value_without"]) == (
        ["2018", "2019"],
        approx(p_without([38, 39])),
    )
    assert "Up to 2017 it was not significant" in finding(results, "growth", "x")["text"]
    assert "not secure. The result for x appears only with the latest data" in page_text(
        report.html
    )


@pytest.mark.parametrize("settings", [{}, {"errors": "hc1"}, {"family": "logit"}])
def test_every_fragile_result_really_flips(settings):
    outcome, flips = "event" if "family" in settings else "y", 0
    for seed in range(8):
        frame = synthetic(seed, 260)[: 260 if seed % 2 else 100]
        for found in model(frame, f"{outcome} ~ b + d + w", **settings)["findings"]:
            if found["kind"] == "fragility":
                fit = (smf.logit if "family" in settings else smf.ols)(
                    f"{outcome} ~ b + d + w", frame.drop(index=found["positions"])
                )
                refit = (
                    fit.fit(cov_type="HC1", use_t=True) if "errors" in settings else fit.fit(disp=0)
                )
                assert (refit.pvalues[found["variables"][0]] < 0.05) != found["was_significant"]
                flips += 1
    assert flips >= 3


def test_a_break_and_serial_correlation():
    frame = FRAME.assign(t=range(400), y=FRAME.y + (FRAME.index >= 200) * FRAME.a)
    results, fitted = model(frame, "y ~ a", time="t"), smf.ols("y ~ a", frame).fit()
    assert (finding(results, "break")["after"], finding(results, "break")["significant"]) == (
        "199",
        True,
    )
    serial = finding(results, "serial_correlation")
    assert serial["durbin_watson"] == approx(stattools.durbin_watson(fitted.resid))
    assert serial["test"]["statistic"] == approx(
        diagnostic.acorr_ljungbox(fitted.resid, [1]).lb_stat.iloc[0]
    )


def test_a_threshold_is_two_groups():
    found = finding(model(HOUSES, "price ~ area + I(age > 50)"), "effect", "age")
    expected = smf.ols("price ~ area + I(age > 50)", HOUSES).fit().params.iloc[1]
    assert found["overall"][0]["size"]["value"] == approx(expected)
    assert "lower where age > 50 than elsewhere" in found["text"]


def test_a_category_with_its_own_intercepts_is_tested_for_differences():
    expected = smf.ols("y ~ g + a", FRAME).fit().compare_f_test(smf.ols("y ~ a", FRAME).fit())[0]
    assert finding(model(FRAME, "y ~ g + a - 1", errors="classical"), "significance", "g")["test"][
        "statistic"
    ] == approx(expected)


def test_a_lone_ratio_has_no_interaction_to_test():
    assert "test" not in {found["kind"] for found in model(FRAME, "y ~ I(a / b)")["findings"]}


def test_no_step_along_a_curve_leaves_the_data():
    found = finding(model(FRAME.assign(dose=FRAME.firm % 3), "y ~ dose + dose^2"), "effect")
    assert [change["start"] for change in found["conditional"]] == [0, 1]
    assert "Averaged" not in found["text"]


def test_an_estimate_that_rests_on_one_row_is_a_key_caveat():
    frame = FRAME.assign(rest=24 - FRAME.a + (FRAME.index == 5) * 0.05)
    report = reportgen.regress(frame, "y ~ a + rest", sections=["key_findings"])
    assert report.findings("check")[-1]["rows"] == ["row 6"]
    assert "overlap heavily" in report.html


def test_the_focus_leads_the_key_findings_whatever_its_result():
    report = reportgen.regress(HOUSES, FORMULA, focus="bedrooms", sections=["key_findings"])
    assert "rise in bedrooms" in report.html.split("<li>")[1]


def test_nested_models_are_tested_on_their_common_rows():
    frame = FRAME.assign(b=FRAME.b.mask(FRAME.index < 50))
    config = {
        "datasets": {"d": {}},
        "models": {"small": "y ~ a", "large": {"formula": "y ~ a + b + g", "errors": "classical"}},
    }
    report = reportgen.analyse(config, data={"d": frame})
    expected = (
        smf.ols("y ~ a + b + g", frame).fit().compare_f_test(smf.ols("y ~ a", frame[50:]).fit())
    )
    found = finding(report.results["models"]["large"], "nested")
    assert (found["test"]["statistic"], found["rows_lost"]) == (approx(expected[0]), 50)
    assert "different rows" in finding(report.results["models"]["large"], "movement")["text"]
    assert "by model" in report.html


@pytest.mark.parametrize("count", [4, 5, 6, 11, 12, 50, 700, 5_000])
def test_shapiro_wilk_is_scipy_s(count):
    rng = np.random.default_rng(count)
    for values in (rng.normal(size=count), rng.gamma(30, size=count)):
        assert shapiro_wilk(values) == pytest.approx(stats.shapiro(values).pvalue, rel=1e-4)
