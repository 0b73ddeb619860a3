"""The closer look at one variable, against the figures that focus.R had R work out."""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, HOUSES, finding, model

from reportgen import InputError

R = json.loads(Path(__file__).with_name("focus.json").read_text())
VISITS = pd.read_csv(DATA / "visits.csv").assign(any=lambda own: (own.visits > 0) * 1)
approx = pytest.approx


def ends(estimate):
    return [estimate[key] for key in ("value", "low", "high")]


def test_adjusted_means_and_their_pairs_are_those_of_emmeans():
    formula = "price ~ neighbourhood + area + fireplace"
    found = finding(model(HOUSES, formula, errors="hc3", focus="neighbourhood"), "means")
    levels = {own["level"]: own for own in found["levels"]}
    for row in R["means"]:
        own = levels[row["neighbourhood"]]
        assert ends(own["adjusted"]) == approx([row["emmean"], row["lower.CL"], row["upper.CL"]])
        assert own["raw"]["value"] == approx(R["raw"][own["level"]])
    pairs = {frozenset((own["higher"], own["lower"])): own for own in found["pairs"]}
    for row in R["pairs"]:
        own, sign = pairs.pop(frozenset(row["contrast"].split(" - "))), np.sign(row["estimate"])
        assert own["p_value"] == approx(row["p.value"], abs=1e-11)
        expected = sorted(sign * row[key] for key in ("estimate", "lower.CL", "upper.CL"))
        assert sorted(ends(own["size"])) == approx(expected)
    assert not pairs


def test_adjusted_shares_are_averaged_over_the_rows():
    found = finding(model(VISITS, "any ~ health + coinsurance", family="logit"), "means")
    assert {own["level"]: own["adjusted"]["value"] for own in found["levels"]} == approx(
        R["shares"]
    )


@given(st.integers(0, 10_000), st.integers(3, 8))
def test_two_levels_share_a_letter_exactly_when_they_do_not_differ(seed, count):
    rng = np.random.default_rng(seed)
    group = np.append(np.arange(count), rng.integers(0, count, 80))
    frame = pd.DataFrame(
        {"g": group, "y": rng.normal(size=count)[group] + rng.normal(size=len(group))}
    )
    found = finding(model(frame, "y ~ C(g)"), "means")
    letters = {own["level"]: set(own["letters"]) for own in found["levels"]}
    differ = {frozenset((p["higher"], p["lower"])) for p in found["pairs"] if p["significant"]}
    for a, b in combinations(letters, 2):
        assert letters[a].isdisjoint(letters[b]) == ({a, b} in differ)


def test_each_stage_of_the_build_up_is_a_model_of_its_own():
    results = model(HOUSES, "log(price) ~ fireplace + area + age", errors="hc1", focus="fireplace")
    stages = finding(results, "build_up")["stages"]
    assert [own["added"] for own in stages] == [[], ["area"], ["age"]]
    np.testing.assert_allclose([ends(own["changes"][0]["size"]) for own in stages], R["build_up"])


@pytest.mark.parametrize("focus", ["age", "age:fireplace", "age * fireplace", ["age", "fireplace"]])
def test_an_interaction_in_focus_has_the_gap_between_its_effects(focus):
    results = model(HOUSES, "price ~ age * fireplace + area", focus=focus, errors="classical")
    (found,) = (own for own in results["findings"] if own["kind"] == "moderation")
    assert ends(found["gaps"][0]["size"]) == approx(R["moderation"])


def test_a_scenario_is_a_contrast_and_what_it_leaves_out_stays_as_it_is():
    compare = [
        {"from": {"area": 1500, "age": 30}, "to": {"area": 1800, "age": 20}},
        {"to": {"age": 30}},
    ]
    results = model(
        HOUSES, "log(price) ~ log(area) + age + age^2", compare=compare, errors="classical"
    )
    first, second = (own for own in results["findings"] if own["kind"] == "scenario")
    assert ends(first["change"]["size"]) == approx(R["scenario"])
    assert ends(second["change"]["size"]) == approx(R["from_the_data"])
    assert second["held"] == ["area"]


def test_a_scenario_in_a_logit_moves_the_average_probability():
    compare = {"from": {"coinsurance": 50}, "to": {"coinsurance": 0}}
    results = model(VISITS, "any ~ health + coinsurance", family="logit", compare=compare)
    found, (before, after) = finding(results, "scenario"), R["free_care"]
    assert found["predictions"] == approx([before, after])
    assert found["change"]["size"]["value"] == approx(100 * (after - before))


@pytest.mark.parametrize(
    ("compare", "cause"),
    [
        ({"from": {"age": 3}, "to": {"age": 3}}, "the same"),
        ({"to": {"aeg": 3}}, "Did you mean age"),
        ({"from": {"area": 5}, "to": {"area": -5}}, "no prediction"),
        ({"from": {"age": 3}}, "to is missing"),
    ],
)
def test_a_comparison_that_cannot_be_made_is_refused(compare, cause):
    with pytest.raises(InputError, match=cause):
        model(HOUSES, "price ~ log(area) + age", compare=compare)


@pytest.mark.parametrize("right", ["area + fireplace + neighbourhood", "area + fireplace"])
def test_controls_are_fitted_and_left_out_of_the_joint_test(right):
    results = model(HOUSES, f"price ~ {right}", controls="neighbourhood", errors="classical")
    assert finding(results, "joint")["test"]["statistic"] == approx(R["partial_f"])
    assert set(finding(results, "ranking")["variables"]) == {"area", "fireplace"}


def test_a_control_that_could_be_a_code_is_not_taken_for_a_slope():
    with pytest.raises(InputError, match=r"C\(bedrooms\)"):
        model(HOUSES, "price ~ area", controls="bedrooms")
