"""What every estimator must do. A new one is tested here without being listed."""

import re

import numpy as np
import pytest
from support import column, model, synthetic

import reportgen
from reportgen.config.load import load_config
from reportgen.config.models import ModelSpec
from reportgen.data.load import load_tables
from reportgen.models.estimators import estimator_for, estimator_named, estimator_names
from reportgen.models.needs import Need
from reportgen.studies.analyse import fit_named

FRAME = synthetic(1, 301)
FRAME["step"] = FRAME.n.clip(1, 4)
OUTCOMES = {"mean": "y", "quantile": "y", "probability": "event", "rate": "n"}
OUTCOMES |= {"hazard": "Surv(y, event)", "higher_level": "step", "shares": "step"}
pytestmark = pytest.mark.parametrize("family", estimator_names())


def estimator(family):
    formula = "Surv(y, event) ~ a" if family == "cox" else "y ~ a"
    return estimator_for(ModelSpec(formula=formula, family=family))


def formula_for(family, right="a + b + g"):
    return f"{OUTCOMES[estimator(family).estimand.name]} ~ {right}"


def fitted(family, right="a + b + g", frame=FRAME, **settings):
    spec = {"formula": formula_for(family, right), "family": family, **settings}
    dataset = {"survey": {"cluster": "firm"}} if spec.get("errors") == "survey" else {}
    spec = {key: value for key, value in spec.items() if value != "survey"}
    config = load_config({"datasets": {"d": dataset}, "models": {"m": spec}})
    return fit_named(config, "m", load_tables(config, {"d": frame}))


@pytest.mark.parametrize("style", ["analyst", "teaching", "brief", "paper"])
@pytest.mark.parametrize("right", ["a + b + g", "1", "a + d - 1", "a * g + log(b)"])
def test_it_writes_every_style_and_names_its_own_method(family, right, style):
    offers = estimator(family).offers
    if right.endswith("- 1") and Need.INTERCEPT not in offers:
        with pytest.raises(reportgen.InputError, match="no intercept to remove"):
            model(FRAME, formula_for(family, right), family=family)
        return
    report = reportgen.regress(FRAME, formula_for(family, right), family=family, style=style)
    findings = report.findings()
    kinds = {f["kind"] for f in findings}
    assert {"model", "fit"} <= kinds
    assert ("intercept" in kinds) == (Need.INTERCEPT in offers)
    assert ("equation" in kinds) == (Need.INDEX in offers)
    assert all(f["text"].endswith(".") for f in findings)
    by_squares = Need.SUMS_OF_SQUARES in estimator(family).offers
    assert (report.results["models"]["main"]["fit"]["r_squared"] is not None) == by_squares
    if style != "brief":
        assert re.search(r"fitted by \w[\w -]+ to 301 rows", report.html)
        assert ("least squares" in report.html.lower()) == by_squares


@pytest.mark.parametrize("suffix", ["docx", "xlsx", "md", "tex", "json"])
def test_it_writes_every_format(family, suffix, tmp_path):
    report = reportgen.regress(FRAME, formula_for(family, "a + d"), family=family, style="brief")
    assert report.write(tmp_path / f"report.{suffix}").stat().st_size > 300


def test_its_parameters_have_roles_and_a_covariance(family):
    for kind in estimator(family).errors:
        errors = {"cluster": {"cluster": "firm"}, "hac": {"hac": 2}}.get(kind, kind)
        fit = fitted(family, errors=errors)
        assert [own.role for own in fit.parameters][:5] == ["intercept", *["slope"] * 4]
        assert np.linalg.eigvalsh(fit.root[1:5] @ fit.root[1:5].T).min() > 0


def test_a_refit_is_a_fit_of_those_rows_or_columns(family):
    fit = fitted(family)
    for refit, fresh in (
        (fit.on_rows(np.arange(201)), fitted(family, frame=FRAME[:201])),
        (fit.on_variables(["a", "b"]), fitted(family, "a + b")),
    ):
        np.testing.assert_allclose(refit.coefficients, fresh.coefficients, 1e-5)
        np.testing.assert_allclose(refit.root @ refit.root.T, fresh.root @ fresh.root.T, 1e-4)


def test_neither_units_nor_the_order_of_rows_change_a_test(family):
    other = FRAME.assign(a=FRAME.a * 1e4, b=FRAME.b / 1e3).sample(frac=1, random_state=0)
    ours, theirs = (model(own, formula_for(family), family=family) for own in (FRAME, other))
    np.testing.assert_allclose(column(ours, "statistic"), column(theirs, "statistic"), 1e-5)


def test_a_part_of_the_formula_is_fitted_or_refused_by_name(family):
    parts = {"absorbed": "a | firm", "instruments": "a | b ~ w", "random": "a + (1 | firm)"}
    words = {"absorbed": "to absorb", "instruments": "instruments", "random": "random effects"}
    for part in parts:
        spec = ModelSpec(formula=formula_for(family, parts[part]), family=family)
        if part in estimator_named(family).variant(spec).parts:
            assert model(FRAME, spec.formula, family=family)["coefficients"]
            continue
        with pytest.raises(reportgen.InputError, match=words[part]):
            model(FRAME, formula_for(family, parts[part]), family=family)
