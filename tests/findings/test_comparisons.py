"""Sentences that set one figure beside another: across models, predictors and adjustments."""

import numpy as np
import pytest
from support import config_file, finding, model, page_text, synthetic

import reportgen
from reportgen.findings.diagnostics.influence import HIGH_COOKS_DISTANCE
from reportgen.findings.importance.shares import MOST_EXACT

ROWS = synthetic(1, 200)
NOISE = np.random.default_rng(2).normal(size=200)


def about(results, topic):
    return [found for found in results["findings"] if found["topic"] == topic]


def movements(first, second, other=None):
    frames = {"p": ROWS} | ({} if other is None else {"q": other})
    config = {
        "datasets": {name: {} for name in frames},
        "models": {
            "first": {"formula": first, "dataset": "p"},
            "second": {"formula": second, "dataset": list(frames)[-1]},
        },
    }
    return about(reportgen.analyse(config, data=frames).results["models"]["second"], "movement")


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("y ~ I(a > 5)", "y ~ a", 0),
        ("y ~ a", "y ~ I(a > 5)", 0),
        ("y ~ I(a > 2)", "y ~ I(a > 8)", 0),
        ("y ~ I(a > 5)", "y ~ I(a>5) + b", 1),
    ],
)
def test_an_effect_is_followed_across_models_only_for_the_same_step(first, second, count):
    assert len(movements(first, second)) == count


@pytest.mark.parametrize(
    ("other", "same"), [(None, True), (ROWS, True), (synthetic(2, 200), False)]
)
def test_datasets_of_one_length_need_not_have_the_same_rows(other, same):
    (moved,) = movements("y ~ a", "y ~ a + b", other)
    assert ("different rows" not in moved["text"]) == moved["same_rows"] == same


@pytest.mark.parametrize(
    ("terms", "quoted"),
    [("a + c", True), ("a + I(20 - c)", True), ("a + I(1/c)", False), ("log(a) + c", False)],
)
def test_a_quoted_correlation_is_that_of_the_variables(terms, quoted):
    frame = ROWS.assign(c=ROWS.a + ROWS.w, y=2 * ROWS.a + 3 * ROWS.w + NOISE)
    found = finding(model(frame, f"y ~ {terms}"), "adjustment", "a")
    assert found["correlation"] == (pytest.approx(frame.a.corr(frame.c)) if quoted else None)
    assert ("positively correlated" if quoted else "varies with") in found["text"]


def test_one_level_against_several_is_not_adjusted_as_two_groups():
    found = about(model(ROWS, 'y ~ I(g == "r") + a + d'), "adjustment")
    assert [own["variables"] for own in found] == [["a"], ["d"]]


@pytest.mark.parametrize(("terms", "above"), [("a", True), ("0 + a", False)])
def test_the_mean_is_called_above_the_median_only_when_it_is(terms, above):
    frame = ROWS.assign(y=np.exp(-2 + ROWS.a / 2 + NOISE / 3))
    found = finding(model(frame, f"log(y) ~ {terms}", predict=[{"a": 5}]), "prediction")
    assert (found["mean"] > found["expected"]["value"]) == above
    assert ("The mean, which lies above the median, is" if above else "The mean is") in found[
        "text"
    ]


def in_units(first, second):
    frame = ROWS.assign(c=100 * ROWS.w, y=ROWS.a + 10 * ROWS.w + NOISE)
    return model(frame, "y ~ a + c", variables={"a": {"unit": first}, "c": {"unit": second}})


@pytest.mark.parametrize(
    "units", [("%", "percent"), ("year", "Years"), ("$", "dollars"), ("inch", "in inches")]
)
def test_one_unit_in_two_spellings_is_like_for_like(units):
    results = in_units(*units)
    assert not about(results, "raw_sizes")
    assert finding(results, "like_for_like")["reason"] == "unit"


@pytest.mark.parametrize(
    ("units", "reason"),
    [(("m", "ms"), "cannot be compared"), (("% of GDP", "% of adults"), "differ in spread")],
)
def test_numbers_are_never_called_groups(units, reason):
    assert reason in finding(in_units(*units), "raw_sizes")["text"]


@pytest.mark.parametrize(
    ("terms", "restated"),
    [("log(a) + log(b)", False), ("log10(a) + log10(b)", True), ("log(a) + log2(b)", True)],
)
def test_coefficients_on_other_logs_are_said_to_be_restated(terms, restated):
    found = finding(model(ROWS, f"y ~ {terms}"), "like_for_like")
    natural = model(ROWS, "y ~ log(a) + log(b)")["coefficients"][1:]
    assert sorted(found["values"]) == pytest.approx(sorted(c["estimate"] for c in natural))
    assert ("restated per unit of the natural log" in found["text"]) == restated


@pytest.mark.parametrize(
    ("sizes", "words"),
    [
        ([MOST_EXACT], "over every order in which the variables could enter (LMG)."),
        ([MOST_EXACT + 1], "over a seeded sample of the orders in which"),
        ([2, MOST_EXACT + 1], "could enter (LMG), or over a seeded sample"),
    ],
)
def test_the_conventions_are_those_that_were_used(tmp_path, sizes, words):
    generator = np.random.default_rng(3)
    extra = {f"x{n}": generator.normal(size=len(ROWS)) for n in range(max(sizes))}
    models = {f"m{size}": "y ~ " + " + ".join(list(extra)[:size]) for size in sizes}
    reportgen.run(config_file(tmp_path, ROWS.assign(**extra), models=models), tmp_path / "o")
    page = page_text((tmp_path / "o/report.html").read_text("utf-8"))
    assert words in page
    assert f"Cook’s distance is above {HIGH_COOKS_DISTANCE}." in page
