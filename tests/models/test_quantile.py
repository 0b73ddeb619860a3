import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from support import HOUSES, LABELS, ROOT, column, config_file, finding, model, page_text, synthetic

import reportgen
from reportgen import InputError
from reportgen.models.estimators.quantile import _minimise

FROM_R = json.loads((ROOT / "tests/answers/answers.json").read_text("utf-8"))["quantile"]


@pytest.mark.parametrize("name", FROM_R["fits"])
def test_figures_are_quantreg_s(name):
    r = FROM_R["fits"][name]
    own = {"weights": r["weights"]} if r["weights"] else {}
    results = model(HOUSES, FROM_R["formula"], family="quantile", quantile=r["tau"], **own)
    loss, null = (r.get(f"weighted_{key}", r[key]) for key in ("rho", "null_rho"))
    assert results["fit"]["pseudo_r_squared"] == pytest.approx(1 - loss / null, rel=1e-7)
    ours = {row["term"]: row for row in results["coefficients"]}
    # Of solutions that tie, R returns one end. Where two fits cross, it takes the density for zero.
    if not any("nonunique" in warning for warning in r["warnings"]):
        assert {term: row["estimate"] for term, row in ours.items()} == pytest.approx(
            r["coefficients"], rel=1e-6
        )
    if not r["warnings"]:
        errors = {term: row["std_error"] for term, row in ours.items()}
        assert errors == pytest.approx(r["std_errors"]["nid"], rel=1e-5)


@settings(max_examples=30, deadline=None)
@given(st.integers(0, 10**6), st.floats(0.02, 0.98), st.booleans())
def test_the_loss_is_a_linear_program_s_least(seed, tau, tied):
    rng = np.random.default_rng(seed)
    x = np.linalg.qr(np.c_[np.ones(80), rng.normal(size=80), np.arange(80) % 3 == 0])[0]
    y = rng.poisson(1, 80) * 1.0 if tied else rng.standard_t(2, 80)
    residuals = y - x @ _minimise(x, y, tau)[0]
    dual = linprog(-y, A_eq=x.T, b_eq=np.zeros(3), bounds=(tau - 1, tau))
    assert residuals @ (tau - (residuals < 0)) == pytest.approx(-dual.fun, rel=1e-7, abs=1e-8)


def test_with_no_predictors_it_is_the_sample_s_median():
    assert column(model(HOUSES, "price ~ 1", family="quantile"), "estimate") == pytest.approx(
        [HOUSES.price.median()]
    )


def test_clustering_sees_through_repeated_rows():
    frame = synthetic(3, 400).assign(row=range(400))
    once = model(frame, "y ~ a", family="quantile")
    copies = frame.loc[frame.index.repeat(9)]
    plain, clustered = (
        column(model(copies, "y ~ a", family="quantile", errors=errors), "std_error")
        for errors in ("classical", {"cluster": "row"})
    )
    np.testing.assert_allclose(clustered / plain, 3, rtol=0.05)
    np.testing.assert_allclose(clustered, column(once, "std_error"), rtol=0.3)


@pytest.mark.parametrize("style", ["analyst", "teaching", "brief"])
@pytest.mark.parametrize("outcome", ["price", "log(price)"])
def test_the_report_is_about_the_percentile_and_never_the_mean(outcome, style):
    own = {"family": "quantile", "quantile": 0.9, "variables": LABELS, "style": style}
    report = reportgen.regress(HOUSES, f"{outcome} ~ area + fireplace", **own)
    for effect in report.findings("effect"):
        assert "the 90th percentile of sale price" in effect["text"]
    text = page_text(report.html).lower()
    for wrong in ("on average", "least squares", "predicted median", "of the variation", "+ ε"):
        assert wrong not in text


def test_the_default_is_the_median():
    results = model(HOUSES, "price ~ area", family="quantile", variables=LABELS)
    assert "the median of sale price" in finding(results, "effect")["text"]
    assert results["options"] == {"quantile": 0.5}


def test_runs_of_different_quantiles_are_not_compared(tmp_path):
    for quantile in (0.5, 0.9):
        models = {"main": {"formula": "price ~ area", "family": "quantile", "quantile": quantile}}
        done = reportgen.run(config_file(tmp_path, history=True, models=models), tmp_path / "o")
    results = done.reports[0].results["models"]["main"]
    assert not finding(results, "rows_changed")["comparable"]
    assert "from run to run" not in done.reports[0].files[0].read_text("utf-8")


def test_an_effect_of_exactly_nothing_is_zero():
    rows = np.arange(400)
    frame = synthetic(0, 400).assign(count=rows % 5, half=rows // 200)
    results = model(frame, "count ~ half", family="quantile")
    assert (column(results, "estimate")[1], results["fit"]["pseudo_r_squared"]) == (0, 0)


def test_its_key_without_its_family_names_the_family(tmp_path):
    models = {"main": {"formula": "price ~ area", "quantile": 0.9}}
    with pytest.raises(InputError, match="belongs to family: quantile"):
        reportgen.run(config_file(tmp_path, models=models), tmp_path / "o")


@pytest.mark.parametrize(
    ("formula", "own", "message"),
    [
        ("price ~ area", {"quantile": 90}, "less than 1"),
        ("price ~ area", {"quantile": 0.999}, "too few rows"),
        ("fireplace ~ area", {}, "only two values"),
        ("price ~ area", {"errors": "hc3"}, "does not apply"),
        ("price ~ area", {"family": "linear", "quantile": 0.9}, "quantile"),
        ("price ~ C(bedrooms)", {"quantile": 0.9}, "needs at least 20"),
        ("few ~ area", {"derive": {"few": "(age > 80) + (age > 90)"}}, "lie exactly on"),
    ],
)
def test_refusals(formula, own, message):
    with pytest.raises(InputError, match=message):
        model(HOUSES, formula, **{"family": "quantile"} | own)
