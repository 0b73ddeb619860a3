from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from support import column, finding, model, page_text, synthetic

import reportgen
from reportgen import InputError

FRAME = synthetic(1)
OUTCOMES = {
    "linear": "y",
    "logit": "event",
    "probit": "event",
    "poisson": "n",
    "negative_binomial": "n",
}
DISTRIBUTIONS = {
    "linear": sm.families.Gaussian(),
    "logit": sm.families.Binomial(),
    "probit": sm.families.Binomial(sm.families.links.Probit()),
    "poisson": sm.families.Poisson(),
}


def reference(family, formula, frame=FRAME, **options):
    distribution = DISTRIBUTIONS.get(family) or sm.families.NegativeBinomial(
        alpha=smf.negativebinomial(formula, frame).fit(disp=0, method="newton").params["alpha"]
    )
    return smf.glm(formula, frame, family=distribution, **options).fit(tol=1e-13)


def term_of(name):
    """A term as results.json spells it, from statsmodels' spelling."""
    return name.replace("np.", "").replace("[T.", "[")


def assert_same(results, expected, tolerance=1e-6):
    """The same terms, each with its own estimate and standard error, in any order."""
    theirs = {term_of(name): (b, expected.bse[name]) for name, b in expected.params.items()}
    rows = results["coefficients"]
    assert sorted(row["term"] for row in rows) == sorted(theirs)
    for row in rows:
        np.testing.assert_allclose(
            (row["estimate"], row["std_error"]), theirs[row["term"]], tolerance, err_msg=row["term"]
        )


@pytest.mark.parametrize("family", OUTCOMES)
@pytest.mark.parametrize("right", ["a + b + g", "1", "a + d - 1", "a * g + np.log(b)"])
def test_every_generalized_linear_model_agrees_with_statsmodels(family, right):
    formula = f"{OUTCOMES[family]} ~ {right}"
    for style in ("analyst", "teaching", "brief"):
        report = reportgen.regress(
            FRAME, formula.replace("np.", ""), family=family, style=style, errors="classical"
        )
        assert "<h2" in report.html
    results = report.results["models"]["main"]
    assert_same(results, reference(family, formula), 1e-5)
    assert results["n"] == len(FRAME)
    assert {"model", "equation", "intercept", "fit"} <= {f["kind"] for f in results["findings"]}
    assert all(f["text"].endswith(".") for f in results["findings"])


@pytest.mark.parametrize("family", OUTCOMES)
def test_a_zero_weight_is_an_absent_row_in_every_family(family):
    formula, frame = f"{OUTCOMES[family]} ~ a + d", FRAME.assign(v=(FRAME.index >= 20) * 1.0)
    weighted, cut = (
        model(frame, formula, family=family, weights="v", errors="classical"),
        model(frame[20:], formula, family=family, errors="classical"),
    )
    assert weighted["n"] == len(FRAME) - 20
    np.testing.assert_allclose(column(weighted, "std_error"), column(cut, "std_error"), 1e-6)


@pytest.mark.parametrize("family", ["linear", "logit", "poisson"])
def test_fractional_weights_are_relative(family):
    formula = f"{OUTCOMES[family]} ~ a + g"
    expected = reference(family, formula, var_weights=FRAME.w / FRAME.w.mean())
    for frame in (FRAME, FRAME.assign(w=FRAME.w * 1_000)):
        assert_same(model(frame, formula, family=family, weights="w", errors="classical"), expected)


@pytest.mark.parametrize("family", ["logit", "poisson"])
def test_whole_weights_repeat_rows(family):
    formula, times = f"{OUTCOMES[family]} ~ a + g", FRAME.w.round()
    repeated = FRAME.loc[FRAME.index.repeat(times.astype(int))].reset_index(drop=True)
    report = reportgen.regress(
        FRAME.assign(w=times), formula, family=family, weights="w", errors="classical"
    )
    results, expected = report.results["models"]["main"], reference(family, formula, repeated)
    assert_same(results, expected)
    assert f"stand for {len(repeated)} cases" in page_text(report.html)
    if family == "poisson":
        ratio = expected.pearson_chi2 / expected.df_resid
        assert finding(results, "overdispersion")["ratio"] == pytest.approx(ratio)


def test_under_robust_errors_the_scale_of_weights_changes_no_check():
    expected = reference("poisson", "n ~ a")
    results = model(FRAME.assign(w=1_000), "n ~ a", family="poisson", weights="w", errors="hc1")
    ratio = expected.pearson_chi2 / expected.df_resid
    assert finding(results, "overdispersion")["ratio"] == pytest.approx(ratio)


def test_a_cluster_with_its_own_coefficient_has_no_standard_error():
    errors = {"cluster": "g"}
    means = model(FRAME, "y ~ g", errors=errors)
    assert np.isnan(column(means, "std_error")).all()
    assert "a single cluster" in finding(means, "effect")["text"]
    within = smf.ols("y ~ a + g", FRAME).fit(cov_type="cluster", cov_kwds={"groups": FRAME.g})
    slope = model(FRAME, "y ~ a + g", errors=errors, style="teaching")["coefficients"][1]
    assert (slope["term"], slope["std_error"]) == ("a", pytest.approx(within.bse["a"]))
    as_in_stata = model(FRAME, "y ~ a + g", errors=errors | {"correction": "cr1"})
    assert sorted(column(as_in_stata, "std_error")) == pytest.approx(sorted(within.bse))


def test_the_log_of_a_date_is_refused():
    frame = FRAME.assign(day=pd.date_range("2020-01-01", periods=len(FRAME)))
    with pytest.raises(InputError, match=r"log\(day\)"):
        model(frame, "y ~ log(day)")


def test_exposure_enters_the_fit_and_the_prediction():
    expected = reference("poisson", "n ~ a", exposure=FRAME.w)
    results = model(
        FRAME,
        "n ~ a",
        family="poisson",
        exposure="w",
        predict={"a": 3, "w": 10},
        errors="classical",
    )
    assert_same(results, expected)
    count = 10 * np.exp(expected.params @ [1, 3])
    assert finding(results, "prediction")["expected"]["value"] == pytest.approx(count)


@pytest.mark.parametrize(
    ("errors", "options"),
    [
        *((kind, {"cov_type": kind.upper()}) for kind in ("hc0", "hc1", "hc2", "hc3")),
        (
            {"cluster": "firm", "correction": "cr1"},
            {"cov_type": "cluster", "cov_kwds": {"groups": FRAME.firm}},
        ),
        ({"hac": 3}, {"cov_type": "HAC", "cov_kwds": {"maxlags": 3, "use_correction": True}}),
    ],
)
def test_robust_errors_with_t_and_f(errors, options):
    expected = smf.wls("y ~ a + b + d", FRAME, weights=FRAME.w).fit(use_t=True, **options)
    results = model(FRAME, "y ~ a + b + d", errors=errors, weights="w")
    np.testing.assert_allclose(column(results, "p_value"), expected.pvalues, 1e-7)
    assert results["fit"]["statistic"] == pytest.approx(float(expected.fvalue))
    assert results["fit"]["log_likelihood"] == pytest.approx(expected.llf)


def test_hc3_for_a_logit_uses_leverages():
    fitted = reference("logit", "event ~ a + d")
    x, mean = fitted.model.exog, fitted.fittedvalues.to_numpy()
    scores = (
        x
        * ((FRAME.event.to_numpy() - mean) / (1 - fitted.get_hat_matrix_diag(observed=False)))[
            :, None
        ]
    )
    bread = fitted.cov_params().to_numpy()
    results = model(FRAME, "event ~ a + d", family="logit", errors="hc3")
    np.testing.assert_allclose(
        column(results, "std_error") ** 2, np.diag(bread @ scores.T @ scores @ bread), 1e-5
    )


def test_a_dummy_for_one_row_gets_no_tiny_robust_p_value():
    frame = FRAME.assign(alone=FRAME.index == 7)
    classical, robust = (
        model(frame, "y ~ a + alone", errors=kind) for kind in ("classical", "hc1")
    )
    assert column(robust, "std_error")[2] == pytest.approx(
        column(classical, "std_error")[2], rel=0.02
    )


def test_too_few_clusters_give_no_joint_test():
    results = model(FRAME, "y ~ a + b + d + w", errors={"cluster": "g"})
    assert results["fit"]["statistic"] is None
    assert "three clusters are too few" in finding(results, "joint")["text"]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("bs(a, df = 5)", "bs(a, df=5)"),
        ("poly(a, 3)", "a + I(a**2) + I(a**3)"),
        ("g + g:a", "g * a"),
    ],
)
def test_bases_span_what_they_should(ours, theirs):
    expected = smf.ols(f"y ~ {theirs}", FRAME).fit().rsquared
    assert model(FRAME, f"y ~ {ours}")["fit"]["r_squared"] == pytest.approx(expected)


def test_a_natural_spline_matches_the_truncated_power_basis():
    knots = [FRAME.a.min(), 3, 6, FRAME.a.max()]
    d = [(np.maximum(FRAME.a - k, 0) ** 3) / (knots[-1] - k) for k in knots[:-1]]
    expected = sm.OLS(
        FRAME.y, sm.add_constant(np.column_stack([FRAME.a, d[0] - d[2], d[1] - d[2]]))
    ).fit()
    assert model(FRAME, "y ~ ns(a, knots = c(3, 6))")["fit"]["r_squared"] == pytest.approx(
        expected.rsquared
    )


def test_a_badly_scaled_polynomial_agrees_with_exact_arithmetic():
    x = np.arange(1990, 2030)
    y = np.random.default_rng(0).integers(0, 100, len(x))
    rows = [
        [Fraction(int(v)) ** power for power in range(4)] + [Fraction(int(t))]
        for v, t in zip(x, y, strict=True)
    ]
    system = [[sum(row[i] * row[j] for row in rows) for j in range(5)] for i in range(4)]
    for i in range(4):
        pivot = system[i] = [value / system[i][i] for value in system[i]]
        system = [
            row if row is pivot else [a - row[i] * b for a, b in zip(row, pivot, strict=True)]
            for row in system
        ]
    results = model(pd.DataFrame({"x": x, "y": y}), "y ~ x + x^2 + x^3")
    np.testing.assert_allclose(column(results, "estimate"), [float(row[4]) for row in system], 1e-7)


def test_a_perfect_fit_has_estimates_and_no_tests():
    report = reportgen.regress(FRAME.assign(y=2 + 3 * FRAME.a), "y ~ a + b")
    results = report.results["models"]["main"]
    np.testing.assert_allclose(column(results, "estimate"), [2, 3, 0], atol=1e-12)
    assert {row["p_value"] for row in results["coefficients"]} == {None}
    assert not report.findings("check")
    assert "fits every row exactly" in report.html


def test_columns_may_be_named_like_functions_and_keywords():
    frame = FRAME.rename(columns={"a": "log", "b": "C", "y": "yield", "d": "two words"})
    renamed = model(frame, "yield ~ log(log) + C + `two words`")
    np.testing.assert_allclose(
        column(renamed, "estimate"), smf.ols("y ~ np.log(a) + b + d", FRAME).fit().params
    )


def test_the_event_is_the_one_named():
    frame = FRAME.assign(said=FRAME.event.map({1: "stay", 0: "leave"}))
    leaving = model(frame, "said ~ a", family="logit", event="leave")
    np.testing.assert_allclose(
        column(leaving, "estimate"), -reference("logit", "event ~ a").params, 1e-6
    )


@pytest.mark.parametrize(
    ("formula", "settings", "message"),
    [
        ("y ~ a + b + I(a + b)", {}, r"collinear: a, b, \(?a \+ b"),
        ("y ~ d + I(1 - d)", {}, "and the intercept"),
        ("y ~ a + d", {"filter": "d == 1"}, "d is 1 in all"),
        ("d ~ a", {"filter": "d == 1"}, "outcome d is constant"),
        ("y ~ a + b", {"filter": f"a <= {FRAME.a.nsmallest(3).max() + 1e-9}"}, "too few rows"),
        ("y ~ log(n)", {}, f"no value in {(FRAME.n == 0).sum()} rows"),
        ("y ~ a", {"derive": {"v": "a - 2"}, "weights": "v"}, "v is a weight, but is negative"),
        ("I(a > 5) ~ a2 + b", {"family": "logit", "derive": {"a2": "2 * a"}}, "by a2, so"),
        ("z ~ a + g", {"family": "poisson", "derive": {"z": "n * (g != 'r')"}}, r"g \(at r\)"),
        ("z ~ a + g", {"family": "probit", "derive": {"z": "event or g == 'q'"}}, r"g \(at q\)"),
        (
            "z ~ a",
            {"family": "logit", "derive": {"z": "event + 1"}},
            "which value of z is the event",
        ),
        ("y ~ a", {"family": "logit"}, "needs two"),
        ("y ~ a", {"family": "poisson"}, "must be a count"),
        ("g ~ a", {}, "outcome must be a number"),
        ("y ~ g", {"predict": {"g": "s"}}, 'no level "s"'),
        ("y ~ a + b", {"predict": {"a": 1}}, "needs a value for b"),
        ("y ~ g", {"variables": {"g": {"reference": "pp"}}}, "Did you mean p?"),
        ("y ~ a + b", {"tests": [["a = b", "b = a"]]}, "follows from the others"),
    ],
)
def test_refusals_name_the_cause(formula, settings, message):
    with pytest.raises(InputError, match=message):
        model(FRAME, formula, **settings)


def test_one_extreme_row_is_not_taken_for_separation():
    frame = FRAME.copy()
    frame.loc[0, ["a", "event"]] = [1e5, 1]
    slope = column(model(frame, "event ~ a", family="logit"), "estimate")[1]
    assert slope == pytest.approx(reference("logit", "event ~ a", frame[1:]).params["a"], rel=1e-5)
