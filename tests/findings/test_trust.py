"""What is said of trust is true of the headline: refit as each sentence claims, and see."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.duration.hazard_regression import PHReg
from support import config_file, finding, model, page_text

import reportgen

DID = {"did": {"group": "d", "after": "e"}}
QUESTIONS = [
    ("x + z", {"focus": "x"}),
    ("x * d + z", {"focus": "x:d"}),
    ("x * d + z", {"focus": "x"}),
    ("d * e", {"focus": "d:e", "causal": True}),
    ("d * g + x", {"focus": "d"}),
    ("x + x^2", {"focus": "x"}),
    ("d * e + x", DID),
    ("x + z + d", {"compare": {"from": {"x": 0, "d": 0}, "to": {"x": 0.3, "d": 1}}}),
]


def drawn(seed):
    """Effects near the edge of significance, with heavy tails and an uneven spread."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(90, 2)), columns=["x", "z"])
    frame[["d", "e"]], frame["g"] = (
        1 * (rng.random((90, 2)) < [0.3, 0.5]),
        rng.choice(list("pqr"), 90),
    )
    terms = np.column_stack([frame.x, frame.d, frame.x * frame.d, frame.d * frame.e, frame.x**2])
    noise = rng.standard_t(4, 90) * np.exp(rng.random() * frame.d)
    return frame.assign(y=terms @ (rng.normal(size=5) * [0.4, 0.8, 0.8, 1.2, 0.2]) + noise)


def opening(report):
    page = report.html
    headline = page_text(re.search(r'class="finding">\s*<h2>(.*?)</h2>', page, re.S)[1])
    start = page.index('class="finding"')
    return headline, page_text(page[start : page.index("<h2", page.index("</div>", start))])


def story(headline):
    """Without its figures, which any refit moves."""
    return re.sub(r"[−\d.,]+", "#", headline)


def is_clear(headline):
    return not re.search("no clear", headline, re.I)


def p_value_of(results, claim):
    subject, names = claim["subject"], claim["variables"]
    if subject in ("variable", "interaction"):
        return finding(results, {"variable": "significance"}.get(subject, subject), *names)["test"][
            "p_value"
        ]
    if subject == "policy":
        return finding(results, "policy")["size"]["p_value"]
    if subject == "scenario":
        return finding(results, "scenario")["change"]["index"]["p_value"]
    effect = finding(results, "effect", *names)
    if subject == "bend":
        return effect["turning_points"][0]["bend_p_value"]
    return effect["overall"][0]["index"]["p_value"]


@settings(max_examples=150)
@given(
    st.integers(0, 10_000),
    st.sampled_from(QUESTIONS),
    st.sampled_from([{}, {"errors": "classical"}]),
)
def test_each_sentence_on_trust_holds_when_the_model_is_refitted(seed, question, errors):
    frame, formula, keys = drawn(seed), f"y ~ {question[0]}", question[1]
    report = reportgen.regress(frame, formula, **keys, **errors)
    results, (headline, points) = report.results["models"]["main"], opening(report)
    refits = {
        kind: reportgen.regress(frame, formula, **keys, errors=kind)
        for kind in ("classical", "hc3")
    }
    classical, robust = (opening(refit)[0] for refit in refits.values())
    if results["errors"] == "classical" and re.search(
        "No decision changes|the same decisions with", page_text(report.html)
    ):
        assert is_clear(classical) == is_clear(robust)
        assert ("differs by" in classical) == ("differs by" in robust)
    if "with classical and robust standard errors" in points:
        assert is_clear(headline) and is_clear(classical) and is_clear(robust)
    if "not significant with classical or robust" in points:
        assert not is_clear(headline)
    if "not secure" in points and "but not with robust" in points:
        assert story(robust) != story(headline)
    for fragile in report.findings("fragility") if results["errors"] == "classical" else ():
        rest = frame.drop(index=fragile["positions"])
        without = reportgen.regress(rest, formula, **keys, errors="classical")
        p_value = p_value_of(without.results["models"]["main"], fragile)
        assert p_value == pytest.approx(fragile["p_value_without"], rel=1e-6)
        if fragile["was_significant"] and fragile["text"] in points:
            assert story(opening(without)[0]) != story(headline)


def test_a_subgroup_is_neither_checked_for_balance_nor_called_a_cause():
    frame = drawn(0).assign(z=lambda rows: rows.z + 3 * rows.e)
    results = model(frame, "y ~ d * e + z", focus="d:e", causal=True)
    assert [f["variables"] for f in results["findings"] if f["topic"] == "balance"] == [["d"]]
    assert not re.search("raises|lowers|effect of", finding(results, "effect", "e")["text"])


@pytest.mark.parametrize(
    ("formula", "keys", "term", "said"),
    [
        ("d * e", DID, "d * e", "effect of the treatment changed sign"),
        ("x * z", {}, "x * z", "interaction of x and z changed sign"),
        ("x + x^2", {}, "x ** 2", "bend in x changed sign"),
    ],
)
def test_history_reports_a_conclusion_that_turns_round(tmp_path, formula, keys, term, said):
    frame, texts = drawn(1), []
    for size in (9, 9.01, -9):
        rows = frame.assign(y=frame.y + size * frame.eval(term))
        models = {"main": {"formula": f"y ~ {formula}", **keys}}
        done = reportgen.run(
            config_file(tmp_path, rows, models=models, history=True), tmp_path / "o"
        )
        texts.append(page_text((tmp_path / "o/report.html").read_text("utf-8")))
        assert done.ok
    assert "No decision, sign" in texts[1] and "changed sign" not in texts[1]
    assert said in texts[2] and "No decision, sign" not in texts[2]


def test_a_verdict_that_rests_on_four_periods_says_so():
    rng = np.random.default_rng(0)
    unit, year = np.repeat(np.arange(300), 4), np.tile(np.arange(4), 300)
    x = rng.normal(size=1200)
    y = x * np.array([0.6, 0.5, 0.0, -0.3])[year] + rng.normal(size=1200)
    frame = pd.DataFrame({"firm": unit, "year": 2000 + year, "x": x, "y": y})
    data = {"panel": "firm", "time": "year"}
    text = page_text(reportgen.regress(frame, "y ~ x | firm + year", **data).html)
    assert "of the same year moving together, and there are only 4 such groups" in text
    assert not re.search("not a close call|no break in time", text)


def test_a_cox_model_s_missed_curve_is_tested_as_statsmodels_tests_it():
    rng = np.random.default_rng(0)
    x, z = rng.normal(size=(2, 300))
    frame = pd.DataFrame({"x": x, "z": z, "t": rng.exponential(np.exp(-x / 2 - z**2 / 3)), "e": 1})
    report = reportgen.regress(frame, "Surv(t, e) ~ x + z", focus="x")
    squared = PHReg(frame.t, np.column_stack([x, z, x**2, z**2]), ties="efron").fit()
    found = finding(*report.results["models"].values(), "linearity")
    assert found["square"]["statistic"] == pytest.approx(squared.tvalues[3], rel=1e-5)
    assert "The link with z bends" in opening(report)[1]


@pytest.mark.parametrize("focus", ["lag(x)", "lag(x,1)"])
def test_a_focus_names_a_lag_as_the_formula_may(focus):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(40, 3)), columns=["x", "z", "y"])
    frame["year"] = np.arange(1980, 2020)
    report = reportgen.regress(frame, "y ~ z + lag(x)", time="year", focus=focus)
    assert "x one year earlier" in opening(report)[0]


def states_over_time(seed):
    rng = np.random.default_rng(seed)
    state, year = np.repeat(np.arange(29), 12), np.tile(np.arange(2010, 2022), 29)
    frame = pd.DataFrame(
        {"state": state, "year": year, "treated": state == 0, "after": year > 2015}
    )
    frame = frame.astype(int)
    trend = rng.normal(size=29)[state] + (year - 2010) / 2
    return frame.assign(y=trend + 3 * frame.treated * frame.after + rng.normal(size=len(frame)))


@pytest.mark.parametrize("seed", range(3))
def test_two_groups_are_compared_only_over_the_same_periods(seed):
    frame, keys = states_over_time(seed), {"panel": "state", "time": "year"}
    did = {"group": "treated", "after": "after"}
    report = reportgen.regress(frame, "y ~ after * treated", did=did, **keys)
    assert "not secure" not in opening(report)[1]
    short = frame[(frame.state > 0) | frame.year.between(2013, 2019)]
    with pytest.raises(reportgen.InputError, match="not seen in the same periods"):
        reportgen.regress(short, "y ~ after * treated", did=did, **keys)
    keys |= {"derive": {"policy": "after * treated"}, "did": {"treated": "policy"}}
    assert "raises" in opening(reportgen.regress(short, "y ~ policy | state + year", **keys))[0]


@pytest.mark.parametrize("seed", range(3))
def test_a_policy_does_not_rest_on_rows_that_only_change_the_mix_of_units(seed):
    frame = states_over_time(seed).assign(treated=lambda own: 1 * (own.state < 2))
    frame["y"] += 12 * (frame.state == 0) + 3 * (frame.state == 1) * frame.after
    frame["y"] -= (frame.year - 2010) / 2
    did = {"group": "treated", "after": "after"}
    report = reportgen.regress(frame, "y ~ after * treated", did=did, panel="state", time="year")
    assert "raises" in opening(report)[0]
    assert "not secure" not in opening(report)[1]


def test_another_variable_s_staggered_start_is_not_held_against_the_headline():
    frame = states_over_time(0)
    frame["law"] = 1 * (frame.year >= 2012 + frame.state % 12)
    frame["x"] = np.random.default_rng(1).normal(size=len(frame))
    formula, said = "y ~ x + law | state + year", "different dates"
    report = reportgen.regress(frame, formula, focus="x")
    assert said not in opening(report)[1]
    assert "after the start of law" in page_text(report.html)
    assert said in opening(reportgen.regress(frame, formula, focus="law"))[1]


def test_a_hazard_ratio_that_grows_with_any_strong_predictor_is_not_put_down_to_confounding():
    rng = np.random.default_rng(0)
    x, z = np.repeat([0, 1], 500), np.tile(rng.normal(size=500), 2)
    frame = pd.DataFrame({"x": x, "z": z + x / 100, "t": rng.exponential(np.exp(-x - 2 * z))})
    report = reportgen.regress(frame.assign(e=1), "Surv(t, e) ~ x + z", focus="x")
    assert "With nothing held constant" in page_text(report.html)
    assert "accounted for by" not in page_text(report.html)


@pytest.mark.parametrize("later", [0, 2])
def test_a_headline_for_one_period_says_so_where_a_lag_adds_to_it(later):
    x, noise = np.random.default_rng(0).normal(size=(2, 60))
    y = x + later * np.roll(x, 1) + noise / 3
    frame = pd.DataFrame({"year": np.arange(1960, 2020), "x": x, "y": y})
    report = reportgen.regress(frame, "y ~ x + lag(x)", time="year", focus="x")
    assert ("one period’s part" in opening(report)[1]) == bool(later)


def test_a_headline_s_gap_between_two_levels_has_its_interval():
    level, noise = np.repeat(list("abcd"), 40), np.tile([-1.0, 1.0], 80)
    frame = pd.DataFrame({"g": level, "y": np.repeat([1, 0, 2.9, 3], 40) + noise})
    headline, text = opening(reportgen.regress(frame, "y ~ g"))
    # Šidák's level for six pairs, and the standard error of two means of 40.
    margin = stats.t.isf((1 - 0.95 ** (1 / 6)) / 2, 156) * (160 / 156 / 20) ** 0.5
    assert "3.00 higher" in headline or "3 higher" in headline
    assert f"(95% CI +{3 - margin:.2f} to +{3 + margin:.2f}, allowing" in text
