"""What each study design says, and what it refuses."""

import re

import numpy as np
import pandas as pd
import pytest
from planted_studies import WORLDS
from scipy import stats
from support import DATA, finding, model, page_text

import reportgen


def sample(name, seed=0):
    return pd.DataFrame(WORLDS[name].draw(np.random.default_rng(seed)))


def report(name, frame=None, **changes):
    world = WORLDS[name]
    settings = {"formula": "y ~ x + z"} | world.model | world.dataset | changes
    return reportgen.regress(
        sample(name, 1) if frame is None else frame, settings.pop("formula"), **settings
    )


def first_page(own):
    return page_text(re.sub(r"<(title|nav)\b.*?</\1>", "", own.html, flags=re.S))[:1500]


@pytest.mark.parametrize(
    ("name", "opens", "never"),
    [
        ("fixed effects", "Within the same unit and t, and holding z constant", "raises"),
        (
            "instruments",
            "If the instruments are valid.*raises y.*only through x.*least squares",
            "weak",
        ),
        (
            "a weak instrument",
            "too weak to measure.*Anderson–Rubin.*face value",
            "Each one-unit rise in x raises",
        ),
        ("an invalid instrument", "The instruments disagree", "Each one-unit rise in x raises"),
        ("two groups", "The treatment raises y.*moved in parallel.*went from", "association"),
        (
            "two groups that drift",
            "cannot be told from a difference in trends",
            "The treatment raises",
        ),
        ("staggered", "The treatment raises y.*30 units.*three dates; ten did not", "association"),
        (
            "staggered, without did",
            "cannot be relied on.*three different dates.*not yet started",
            "raises",
        ),
        ("mixed, slopes", "The rows come in groups", "raises"),
        ("Cox", r"a hazard that is [\d.]+% higher.*hazard ratio", "odds|on average"),
        ("a fading hazard ratio", "hazard ratios? for x.* with time", "odds"),
        ("ordinal", "odds of a higher level of y.*“4” is .* higher.*“1” is .* lower", "hazard"),
        ("multinomial", "for “0”.*for “1”.*for “2”", "odds"),
        ("imputed", "imputed 10 times", "left out for missing"),
        (
            "forecast, a random walk",
            "y is forecast at .* for t 101.*naive forecast",
            "change in y is forecast",
        ),
        ("forecast, carry-over 0.7", r"grows by 0\.\d+ every period", "a year"),
        ("forecast, own lag", "is forecast at", "grows by"),
    ],
)
def test_the_first_page_says_what_the_design_shows(name, opens, never):
    text = first_page(report(name, focus="x") if name == "fixed effects" else report(name))
    assert re.search(opens, text), text
    assert not re.search(never, text), text


@pytest.mark.parametrize("style", ["analyst", "teaching", "brief", "paper"])
@pytest.mark.parametrize(
    "name",
    [
        *("fixed effects, Poisson", "instruments", "two groups", "staggered", "mixed, slopes"),
        *("Cox", "ordinal", "multinomial", "survey", "imputed, logit", "forecast, own lag"),
    ],
)
def test_each_design_is_written_in_every_style_and_through_the_sandbox(name, style, tmp_path):
    (tmp_path / "css").mkdir()
    (tmp_path / "css" / "custom.css").write_text("")
    own = report(name, style=style, templates=str(tmp_path))
    assert not re.search(r"\b(nan|None|inf)\b| ,|\.\.", page_text(own.html).replace(" , ", ", "))
    assert all(found["text"].endswith(".") for found in own.findings())
    for suffix in ("xlsx", "pptx", "tex") if style == "analyst" else ():
        assert own.write(tmp_path / f"report.{suffix}").stat().st_size > 300


def test_the_changes_in_each_level_s_probability_add_up_to_zero():
    for name in ("ordinal", "multinomial"):
        for effect in report(name).findings("effect"):
            shifts = [own["value"] for own in effect["overall"][0]["shifts"]]
            assert sum(shifts) == pytest.approx(0, abs=1e-9) and max(shifts) > 0.1


def test_a_variance_of_zero_is_said():
    frame = sample("mixed")
    frame[["x", "y"]] -= frame.groupby("school")[["x", "y"]].transform("mean")
    found = finding(model(frame, "y ~ x + (1 | school)"), "variation")
    assert found["share"] == pytest.approx(0, abs=1e-6)
    assert "estimated at zero" in found["text"]


def test_singletons_are_counted():
    frame = sample("fixed effects")
    results = report("fixed effects", frame[(frame.unit > 2) | (frame.t == 0)]).results
    assert results["models"]["main"]["dropped_by_cause"][0]["cause"] == "singleton"
    assert results["models"]["main"]["dropped"] == 3


def test_growth_is_stated_by_the_year():
    frame = pd.read_csv(DATA / "carbon-dioxide.csv")
    frame["sales"] = 1.1 ** (frame.index / 12) * np.random.default_rng(0).lognormal(0, 0.001, 180)
    results = model(frame.sample(frac=1, random_state=0), "log(sales) ~ trend()", time="month")
    assert "grow by 10.0% a year" in finding(results, "effect")["text"]


@pytest.mark.parametrize(
    ("name", "edit", "changes", "why"),
    [
        ("fixed effects", lambda d: d.assign(z=d.unit % 7), {}, r"\bz\b.*(absorb|vary)"),
        ("fixed effects", lambda d: d, {"family": "logit"}, "cannot fit effects to absorb"),
        ("fixed effects", lambda d: d, {"predict": {"x": 1, "z": 1}}, "Use compare"),
        ("instruments", lambda d: d, {"formula": "y ~ 1 | x + z ~ a"}, "instrument"),
        ("Cox", lambda d: d.assign(dead=0), {}, "no events"),
        ("Cox", lambda d: d.assign(y=d.y - 1), {}, "negative"),
        ("Cox", lambda d: d.assign(x=-d.y), {}, "separat|converge|perfect"),
        ("multinomial", lambda d: d.assign(y=d.y.mask(d.index < 2, 7)), {}, "too rare"),
        (
            "ordinal",
            lambda d: d.assign(y=d.y.map(dict(enumerate("abcde")))),
            {},
            "order of the levels",
        ),
        ("staggered", lambda d: d.assign(x=d.g), {}, "nothing to compare with"),
        ("staggered", lambda d: pd.concat([d, d[:1]]), {}, "repeated"),
        ("two groups", lambda d: d, {"formula": "y ~ g + after"}, "interaction"),
        (
            "survey",
            lambda d: d[(d.s > 0) | (d.psu == 0)],
            {},
            "Stratum 0 of s has only one cluster",
        ),
        ("mixed", lambda d: d, {"errors": "hc1"}, "does not apply"),
        (
            "forecast, carry-over 0.7",
            lambda d: d[d.t != 93],
            {"formula": "y ~ lag(y, 4)"},
            "period 93 is missing",
        ),
        (
            "forecast, carry-over 0.7",
            lambda d: d.assign(x=np.cos(d.t)),
            {"formula": "y ~ x"},
            "future value of x",
        ),
    ],
)
def test_what_goes_wrong_is_refused_by_its_cause(name, edit, changes, why):
    with pytest.raises(reportgen.InputError, match=why):
        report(name, edit(sample(name)), **changes)


def test_an_assignment_takes_no_study_design():
    config = {
        "datasets": {"d": {"path": str(DATA / "firms.csv")}},
        "models": {"m": "invest ~ value | firm"},
        "assignment": {"questions": {"q1": {"ask": "slope", "term": "value"}}},
    }
    assert "plain regression" in str(reportgen.check(config)[0])


def test_with_groups_absorbed_the_four_means_are_the_observed_ones():
    frame = sample("two groups")
    own = report("two groups", frame, formula="y ~ g:after | unit + t")
    means = [cell["mean"] for cell in own.findings("policy")[0]["cells"]]
    assert means == pytest.approx(frame.groupby(["g", "after"]).y.mean().tolist())
    assert finding(own.results["models"]["main"], "parallel_trends")["periods"] == 6


@pytest.mark.parametrize("formula", ["y ~ g * after", "y ~ g:after | unit + t"])
def test_one_treated_unit_is_tested_against_placebos(formula):
    frame = sample("two groups").query("g == 0 or unit == 0")
    done = report("two groups", frame, formula=formula)
    # Each unit's change from before to after; the treated one's is a prediction from the others'.
    changes = frame.groupby(["unit", "after"]).y.mean().unstack().diff(axis=1)[1]
    others = changes.drop(0)
    size = finding(done.results["models"]["main"], "policy")["size"]
    margin = stats.t.ppf(0.975, len(others) - 1) * others.std() * (1 + 1 / len(others)) ** 0.5
    centre = changes[0] - others.mean()
    assert [size["low"], size["high"]] == pytest.approx(
        [centre - margin, centre + margin], abs=margin / 50
    )
    assert "placebo" in done.html


def test_table_one_counts_no_imputed_value():
    frame = sample("imputed").assign(d=lambda d: (d.z > 0).astype(float).mask(d.index < 19))
    own = report("imputed", frame, formula="y ~ x + d", focus="d", style="paper")
    assert own.findings("descriptives")[0]["sizes"] == [300, *frame.d.value_counts().sort_index()]


def test_uncorrelated_random_effects_are_lme4_s_two_terms():
    short, long = ("y ~ x + (x || school)", "y ~ x + (1 | school) + (0 + x | school)")
    first, second = (report("mixed, slopes", formula=own).coefficients() for own in (short, long))
    assert first.equals(second)


def test_whole_numbers_are_stepped_by_a_whole_one():
    frame = sample("Cox").assign(x=lambda d: 1 + (d.x > 0.5))
    assert report("Cox", frame).findings("effect", "x")[0]["step"] == 1
