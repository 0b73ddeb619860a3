"""Which errors are chosen, and that each reason stays quiet where it does not apply."""

from collections import Counter

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from planted_studies import WORLDS
from support import column, finding, model, page_text

import reportgen
from reportgen import InputError

approx = pytest.approx


def sample(name, seed=0):
    return pd.DataFrame(WORLDS[name].draw(np.random.default_rng(seed)))


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        *(
            (name, ("classical", None, ()))
            for name in ("plain", "logit", "counts", "Cox", "ordinal")
        ),
        *((name, ("hc3", None, ())) for name in ("spread that fans out", "overdispersed counts")),
        ("the period first", ("cluster", "cr2", ("unit",))),
        ("the year first, and no panel", ("cluster", "cr2", ("shop",))),
        ("dummies, and no panel", ("cluster", "cr2", ("shop",))),
        ("shocks in a period", ("cluster", "cr2", ("unit", "t"))),
        ("cross-sections with shocks", ("cluster", "cr2", ("t",))),
        ("a policy set by state", ("cluster", "cr2", ("state",))),
        ("one giant among 80 clusters", ("cluster", "cr2", ("unit",))),
        ("within units, 4 periods", ("cluster", "cr2", ("unit",))),
        ("one pilot", ("cluster", "placebo", ("unit",))),
        ("staggered", ("cluster", "cr2", ("unit",))),
    ],
)
def test_the_errors_follow_the_data(name, chosen):
    errors = (WORLDS[name].analysis(seed).fit.errors for seed in range(10))
    assert Counter((e.kind, e.correction, e.clusters) for e in errors)[chosen] >= 7


def test_many_even_clusters_keep_cr1():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(3_000, 2)), columns=["x", "y"]).assign(
        firm=np.arange(3_000) // 20
    )
    expected = smf.ols("y ~ x", frame).fit(cov_type="cluster", cov_kwds={"groups": frame.firm})
    assert column(model(frame, "y ~ x", panel="firm"), "std_error") == approx(
        expected.bse.to_numpy()
    )


def test_the_order_of_absorbed_factors_changes_nothing():
    frame = sample("the period first")
    one, other = (
        model(frame, f"y ~ x | {factors}") for factors in ("round + unit", "unit + round")
    )
    assert column(one, "conf_low") == approx(column(other, "conf_low"))


def test_chosen_robust_errors_are_hc3_and_the_methods_say_why():
    frame = sample("spread that fans out")
    report, expected = reportgen.regress(frame, "y ~ x + z"), smf.ols("y ~ x + z", frame).fit()
    assert column(report.results["models"]["main"], "std_error") == approx(
        expected.HC3_se.to_numpy()
    )
    assert "robust because the errors’ spread is uneven" in page_text(report.html)
    taught = model(frame, "y ~ x + z", style="teaching")
    assert column(taught, "std_error") == approx(expected.bse.to_numpy())


def test_a_small_group_takes_welch_s_degrees_of_freedom():
    """With equal variances, as the working model has them."""
    test = finding(model(sample("five noisy rows"), "y ~ x"), "significance")["test"]
    assert test["df"] == [approx((1 / 5 + 1 / 195) ** 2 / (1 / 25 / 4 + 1 / 195**2 / 194))]


def tabulated():
    people = sample("logit").assign(
        x=lambda rows: 1 * (rows.x > 0), z=lambda rows: 1 * (rows.z > 0)
    )
    return people, people.groupby(["x", "z", "y"]).size().rename("people").reset_index()


@pytest.mark.parametrize("family", ["linear", "logit"])
def test_a_table_of_counts_gives_what_its_cases_would(family):
    people, table = tabulated()
    with pytest.raises(InputError, match="counts: people"):
        model(table, "y ~ x", family=family, weights="people")
    counted, cases = (
        model(table, "y ~ x", family=family, counts="people"),
        model(people, "y ~ x", family=family),
    )
    assert counted["n"] == len(people)
    assert column(counted, "conf_low") == approx(column(cases, "conf_low"))


def test_whole_survey_weights_on_categories_are_not_taken_for_counts():
    assert model(tabulated()[0], "y ~ x + z", family="logit", weights="w")["errors"] == "hc3"


def test_a_product_with_an_instrumented_variable_is_instrumented():
    frame = sample("an instrumented product")
    x = np.column_stack([np.ones(len(frame)), frame.x, frame.z, frame.x * frame.z])
    z = np.column_stack([np.ones(len(frame)), frame.a, frame.z, frame.a * frame.z])
    expected = np.linalg.solve(z.T @ x, z.T @ frame.y)
    assert column(model(frame, "y ~ z + z:x | x ~ a"), "estimate") == approx(expected)
    with pytest.raises(InputError, match=r"x\^2 is made from what is instrumented"):
        model(frame, "y ~ x^2 | x ~ a")


def test_plain_fixed_effects_give_the_sound_estimate_beside_their_own():
    frame = sample("staggered")
    found = finding(model(frame, "y ~ x | t + unit"), "staggered_adoption")
    untreated = smf.ols("y ~ C(unit) + C(t)", frame[frame.x == 0]).fit()
    gaps = (frame.y - untreated.predict(frame))[frame.x == 1]
    assert found["sound"]["size"]["value"] == approx(gaps.mean())


def test_an_imputed_effect_is_averaged_over_every_imputation():
    """Where only the moderator is missing, its mean is all that the average depends on."""
    frame = sample("an imputed product").dropna(subset="z")
    settings = {"impute": 100, "errors": "classical"}
    found = [
        model(frame.sample(frac=1, random_state=seed), "y ~ x * z", **settings) for seed in range(4)
    ]
    sizes = np.array(
        [finding(each, "effect", "z")["overall"][0]["size"]["value"] for each in found]
    )
    _, _, of_z, of_product = np.array([column(each, "estimate") for each in found]).T
    means = (sizes - of_z) / of_product
    # One imputation's mean would vary by about 0.02.
    assert np.ptp(means) < 0.01


@pytest.mark.parametrize(
    ("change", "settings", "cause"),
    [
        ({}, {"family": "quantile"}, "not supported with family: quantile"),
        (
            {"z": lambda rows: rows.z.mask(rows.unit < 4)},
            {"panel": "unit"},
            "one value for each unit",
        ),
    ],
)
def test_what_cannot_be_imputed_rightly_is_refused(change, settings, cause):
    with pytest.raises(InputError, match=cause):
        model(sample("imputed in clusters").assign(**change), "y ~ x + z", impute=5, **settings)


@pytest.mark.parametrize("style", ["analyst", "teaching", "paper"])
@pytest.mark.parametrize(
    "name",
    [
        "an imputed category",
        "an imputed product, logit",
        "imputed within strata",
        "imputed, weighted",
    ],
)
def test_an_imputed_report_counts_each_row_once(name, style):
    frame = sample(name)
    report = reportgen.regress(frame, style=style, **WORLDS[name].model)
    assert report.results["models"]["main"]["n"] == len(frame)
    assert f"{10 * len(frame):,}" not in page_text(report.html)
