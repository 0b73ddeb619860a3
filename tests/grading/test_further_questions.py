"""Each kind's figures are statsmodels', and each slip is named."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats
from support import DATA, HOUSES, LABELS

from reportgen import InputError
from reportgen.config.load import load_config
from reportgen.grading.exercise import prepare
from reportgen.grading.marking import mark_answers
from reportgen.grading.wording import Wording

FORMULA = "price ~ area * fireplace + age + I(age ** 2) + bedrooms + lot"
FIT = smf.ols(FORMULA, HOUSES).fit()
LOGIT = smf.logit("fireplace ~ age + bedrooms", HOUSES).fit(disp=0)
B, CASE = FIT.params, {"area": 1500, "fireplace": 1, "age": 30, "bedrooms": 3, "lot": 9000}
SQUARE, PRODUCT = B["I(age ** 2)"], B["area:fireplace"]
LIMITS = FIT.get_prediction(pd.DataFrame([CASE])).summary_frame().iloc[0]
PARTIAL = FIT.f_test("bedrooms = 0, lot = 0")
T, P = FIT.tvalues.bedrooms, FIT.pvalues.bedrooms
SHIFTED = FIT.t_test("bedrooms = 12")
ODDS = np.exp(LOGIT.params.bedrooms)
QUESTIONS = {
    "less": {"ask": "significance", "term": "bedrooms", "alternative": "less"},
    "greater": {"ask": "significance", "term": "bedrooms", "alternative": "greater"},
    "shifted": {"ask": "significance", "term": "bedrooms", "null_value": 12},
    "partial": {"ask": "joint", "terms": ["bedrooms", "lot"]},
    "margin": {"ask": "marginal_effect", "term": "age", "at": {"age": 20}},
    "group": {"ask": "marginal_effect", "term": "area", "at": {"fireplace": 1}},
    "turn": {"ask": "turning_point", "term": "age"},
    "product": {"ask": "interaction", "term": "area:fireplace"},
    "range": {"ask": "prediction_interval", "at": CASE},
    "bias": {"ask": "omitted_bias", "term": "bedrooms", "omitted": "lot"},
    "unseen": {
        "ask": "omitted_bias",
        "term": "lot",
        "omitted": "noise",
        "with_outcome": "negative",
        "with_term": "negative",
    },
}


def prepared(questions, model=FORMULA):
    keys = {"variables": LABELS, "models": {"m": model}, "assignment": {"questions": questions}}
    config = load_config({"datasets": {"d": {"path": DATA / "houses.csv"}}, **keys})
    return config, prepare(config)[1]


LINEAR = prepared(QUESTIONS)
LOGISTIC = prepared(
    {"odds": {"ask": "odds_ratio", "term": "bedrooms"}},
    {"formula": "fireplace ~ age + bedrooms", "family": "logit"},
)


def test_the_figures_are_statsmodels():
    expected = {
        "less": [T, stats.t.cdf(T, FIT.df_resid)],
        "greater": [T, stats.t.sf(T, FIT.df_resid)],
        "shifted": [SHIFTED.tvalue.item(), SHIFTED.pvalue.item()],
        "partial": [PARTIAL.fvalue, PARTIAL.pvalue],
        "margin": [B.age + 40 * SQUARE],
        "group": [B.area + PRODUCT],
        "turn": [-B.age / (2 * SQUARE)],
        "product": [PRODUCT],
        "range": [LIMITS.obs_ci_lower, LIMITS.obs_ci_upper],
    }
    for name, figures in expected.items():
        assert LINEAR[1][name].figures()[: len(figures)] == pytest.approx(figures, rel=1e-6)
    assert LOGISTIC[1]["odds"].figures()[0] == pytest.approx(ODDS)
    short = smf.ols(FORMULA.removesuffix(" + lot"), HOUSES).fit()
    assert LINEAR[1]["bias"].direction == ("up" if short.params.bedrooms > B.bedrooms else "down")
    assert LINEAR[1]["unseen"].direction == "up"


@pytest.mark.parametrize(
    ("config", "asked"), [LINEAR, LOGISTIC, prepared(QUESTIONS, "log(price)" + FORMULA[5:])]
)
def test_every_model_answer_earns_full_marks(config, asked):
    answers = {own.name: own.answer for own in Wording(config, "m", asked).questions}
    found = mark_answers(config, asked, answers)
    assert [(mark.faults, answers[name]) for name, mark in found.items() if mark.faults] == []


EACH = "At 20 years, one more year lowers the price by ${:.0f}."
BETWEEN = "We are 95% confident that {} between ${:.0f} and ${:.0f}."
TIMES = "Holding age constant, each extra bedroom {}."


@pytest.mark.parametrize(
    ("name", "answer", "fault", "slip"),
    [
        ("greater", f"H0: b=0, H1: b>0. p = {1 - P / 2:.3f}, so we do not reject.", "", ""),
        (
            "greater",
            f"H0: b=0, H1: b<0. p = {1 - P / 2:.3f}, so we do not reject.",
            "wrong_hypotheses",
            "",
        ),
        (
            "greater",
            f"H0: b=0, H1: b≠0. p = {1 - P / 2:.3f}, so we do not reject.",
            "wrong_hypotheses",
            "",
        ),
        (
            "greater",
            f"H0: b=0, H1: b>0. p = {P:.4f}, so we do not reject.",
            "wrong_value",
            "two_sided",
        ),
        ("shifted", f"H0: β = 12, H1: β ≠ 12. t = {SHIFTED.tvalue.item():.2f}, so reject.", "", ""),
        (
            "shifted",
            f"H0: β = 12, H1: β ≠ 12. t = {T:.2f}, so reject.",
            "wrong_value",
            "against_zero",
        ),
        (
            "shifted",
            f"H0: β = 0, H1: β ≠ 0. t = {SHIFTED.tvalue.item():.2f}, so reject.",
            "wrong_hypotheses",
            "",
        ),
        (
            "partial",
            f"H0: β4=β5=0, H1: at least one is not. F = {PARTIAL.fvalue:.2f}, reject.",
            "",
            "",
        ),
        (
            "partial",
            f"H0: β4=β5=0, H1: at least one is not. F = {FIT.fvalue:.1f}, reject.",
            "wrong_value",
            "overall",
        ),
        ("margin", EACH.format(-1000 * (B.age + 40 * SQUARE)), "", ""),
        ("margin", EACH.format(-1000 * (B.age + 41 * SQUARE)), "", ""),
        ("margin", EACH.format(-1000 * (B.age + 20 * SQUARE)), "wrong_value", "twice"),
        ("margin", EACH.format(-1000 * B.age), "wrong_value", "alone"),
        ("turn", f"The minimum is at {-B.age / 2 / SQUARE:.0f} years.", "", ""),
        ("turn", f"The maximum is at {-B.age / 2 / SQUARE:.0f} years.", "wrong_direction", ""),
        ("turn", f"It is at {-B.age / 2 / SQUARE:.0f} years.", "missing_shape", ""),
        ("turn", f"The minimum is at {-B.age / SQUARE:.0f} years.", "wrong_value", "twice"),
        (
            "product",
            f"A square foot is worth ${1000 * PRODUCT:.1f} more with a fireplace than without.",
            "",
            "",
        ),
        (
            "product",
            f"Fireplace houses sell for ${1000 * PRODUCT:.1f} more than plain houses.",
            "interaction_misread",
            "",
        ),
        ("range", BETWEEN.format("one such house sells for", *1000 * LIMITS.iloc[4:6]), "", ""),
        (
            "range",
            BETWEEN.format("one such house sells for", *1000 * LIMITS.iloc[2:4]),
            "wrong_value",
            "mean",
        ),
        (
            "range",
            BETWEEN.format("the mean price of all such houses is", *1000 * LIMITS.iloc[4:6]),
            "interval_misread",
            "",
        ),
        (
            "unseen",
            "Upward, since noise lowers the price and falls with lot: two negatives.",
            "",
            "",
        ),
        ("unseen", "It is biased upward.", "missing_evidence", ""),
        ("unseen", "Downward, as noise is negatively related to both.", "wrong_direction", ""),
        ("odds", TIMES.format(f"multiplies the odds by {ODDS:.2f}"), "", ""),
        ("odds", TIMES.format(f"raises the odds by {100 * ODDS - 100:.0f}%"), "", ""),
        ("odds", TIMES.format(f"raises the odds by {100 * ODDS:.0f}%"), "wrong_value", ""),
        (
            "odds",
            TIMES.format(f"raises the probability by {100 * ODDS - 100:.0f}%"),
            "odds_misread",
            "",
        ),
        ("odds", TIMES.format(f"raises the odds by {100 * np.log(ODDS):.0f}%"), "log_misread", ""),
    ],
)
def test_faults_and_slips(name, answer, fault, slip):
    config, asked = LOGISTIC if name == "odds" else LINEAR
    mark = mark_answers(config, asked, {name: answer})[name]
    assert (" ".join(mark.faults), mark.slip) == (fault, slip)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("unseen", "Upward because the R-squared is low."),
        ("greater", f"H0: b=0, H1: b>0. t = {T:.2f} is below the critical 1.96, so do not reject."),
    ],
)
def test_a_false_reason_or_critical_value_is_not_passed_unseen(name, answer):
    assert mark_answers(*LINEAR, {name: answer})[name].doubts


@pytest.mark.parametrize(
    ("prompt", "refused"),
    [
        ("Test whether bedrooms have a positive effect.", True),
        ("Use a one-tailed test.", True),
        ("Test H1: β3 < 0.", True),
        ("Does the slope differ from 1?", True),
        ("Is the slope different from zero, at the 5% level?", False),
        ("Test H0: β3 = 0 at alpha = 0.05.", False),
    ],
)
def test_a_prompt_that_asks_for_another_test_must_say_so(prompt, refused):
    question = {"ask": "significance", "term": "bedrooms", "prompt": prompt}
    assert prepared({"q": question | {"alternative": "two-sided"}})[1]["q"].usual
    if refused:
        with pytest.raises(InputError, match="two-sided and against zero"):
            prepared({"q": question})
    else:
        assert prepared({"q": question})[1]["q"].usual


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"ask": "marginal_effect", "term": "area", "at": {"age": 1}}, "value for fireplace"),
        ({"ask": "marginal_effect", "term": "lot", "at": {"age": 1}}, "no slope that varies"),
        ({"ask": "turning_point", "term": "lot"}, "not in one parabola"),
        ({"ask": "interaction", "term": "lot"}, "not the product"),
        ({"ask": "odds_ratio", "term": "lot"}, "only a logit"),
        ({"ask": "omitted_bias", "term": "lot", "omitted": "noise"}, "relations must be stated"),
        ({"ask": "joint", "terms": "lot"}, "one coefficient"),
        ({"ask": "slope", "term": "lot", "alternative": "less"}, "takes no alternative"),
    ],
)
def test_what_cannot_be_judged_is_refused(question, message):
    with pytest.raises(InputError, match=message):
        prepared({"q": question})
