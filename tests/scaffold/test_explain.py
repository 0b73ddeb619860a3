"""reportgen.explain, against the statsmodels results that it is given."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from statsmodels.miscmodels.ordinal_model import OrderedModel
from support import synthetic

import reportgen

FRAME = synthetic(4, 400).assign(step=lambda d: d.n.clip(1, 3), k=lambda d: d.firm % 3 + 1)
FRAME["y"] *= np.exp(np.sin(FRAME.firm) / 3)
FRAME["floor area"] = FRAME.b
FRAME["grade"] = pd.Categorical.from_codes(FRAME.step - 1, ["poor", "fair", "good"], True)
GAPPY = FRAME.assign(a=FRAME.a.mask(FRAME.index % 17 == 0))
QUIET = {"disp": False, "maxiter": 500}
FITS = {
    "ols": lambda: smf.ols("np.log(y) ~ a + I(a**2) + g * d", GAPPY).fit(),
    "quoted": lambda: smf.ols("y ~ Q('floor area') + C(g, Treatment('r'))", FRAME).fit(),
    "robust": lambda: smf.ols("y ~ a + C(k)", FRAME).fit(cov_type="HC1"),
    "clustered": lambda: smf.ols("y ~ a", FRAME).fit(
        cov_type="cluster", cov_kwds={"groups": FRAME.firm}
    ),
    "hac": lambda: smf.ols("y ~ a", FRAME).fit(
        cov_type="HAC", cov_kwds={"maxlags": 3, "use_correction": True}
    ),
    "wls": lambda: smf.wls("y ~ a + g", GAPPY, weights=GAPPY.k).fit(),
    "subset": lambda: smf.ols("y ~ a", FRAME, subset=FRAME.d == 1).fit(),
    "logit": lambda: smf.logit("event ~ a + g", FRAME).fit(**QUIET),
    "probit": lambda: smf.glm(
        "event ~ a", FRAME, family=sm.families.Binomial(sm.families.links.Probit())
    ).fit(),
    "exposure": lambda: smf.poisson("n ~ a + d", FRAME, exposure=FRAME.w).fit(**QUIET),
    "offset": lambda: smf.glm(
        "n ~ a", FRAME, family=sm.families.Poisson(), offset=np.log(FRAME.w)
    ).fit(),
    "multinomial": lambda: smf.mnlogit("step ~ a + d", FRAME).fit(**QUIET),
    "ordinal": lambda: OrderedModel.from_formula("grade ~ a + d", FRAME, distr="logit").fit(
        method="newton", **QUIET
    ),
    "mixed": lambda: smf.mixedlm("y ~ a + d", FRAME, groups="firm").fit(),
    "cox": lambda: smf.phreg("y ~ a + d", FRAME, status=FRAME.event.to_numpy(), ties="efron").fit(),
}


@pytest.mark.parametrize("name", FITS)
def test_the_report_has_the_model_s_own_figures(name):
    result = FITS[name]()
    rows = reportgen.explain(result).results["models"]["main"]["coefficients"]
    ours = sorted((row["estimate"], row["std_error"]) for row in rows if row["form"] != "cut")
    theirs = sorted(zip(np.ravel(result.params)[: len(ours)], np.ravel(result.bse), strict=False))
    np.testing.assert_allclose(ours, theirs, 5e-3 if name == "mixed" else 1e-4)


def test_it_takes_labels_and_a_quantile():
    result = smf.quantreg("y ~ a", FRAME).fit(0.8)
    report = reportgen.explain(result, variables={"a": {"label": "age"}})
    assert "80th percentile" in report.findings("effect")[0]["text"]
    assert "rise in age" in report.findings("effect")[0]["text"]


@pytest.mark.parametrize(
    ("fit", "why"),
    [
        (lambda: FRAME, "fit\\(\\) returns"),
        (lambda: sm.OLS(FRAME.y, FRAME[["a"]]).fit(), "not fitted from a formula"),
        (lambda: smf.rlm("y ~ a", FRAME).fit(), "cannot explain a RLM"),
        (
            lambda: smf.glm(
                "y ~ a", FRAME, family=sm.families.Gamma(sm.families.links.Log())
            ).fit(),
            "Gamma",
        ),
        (lambda: smf.ols("y ~ a + b", FRAME).fit_regularized(alpha=1.0), "penalty"),
        (
            lambda: smf.glm("n ~ a", FRAME, family=sm.families.Poisson()).fit(scale="X2"),
            "standard error",
        ),
        (lambda: smf.mixedlm("y ~ a", FRAME, groups=FRAME.firm).fit(reml=False), "REML"),
    ],
)
def test_it_says_why_it_cannot(fit, why):
    with pytest.raises(reportgen.InputError, match=why):
        reportgen.explain(fit())


def test_a_setting_may_not_change_the_model():
    with pytest.raises(reportgen.InputError, match="would change"):
        reportgen.explain(FITS["robust"](), errors="hc3")


def test_every_public_name_loads():
    assert all(getattr(reportgen, name) for name in reportgen.__all__)
