import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelled import scenario
from measure import HELD_OUT, figures, marked
from support import DATA, LABELS

import reportgen
from reportgen import InputError
from reportgen.config.load import load_config
from reportgen.grading.exercise import prepare
from reportgen.grading.marking import mark_answers
from reportgen.grading.reading.claims import STATEMENTS
from reportgen.grading.wording import Wording

QUESTIONS = {
    "model": {"ask": "model"},
    "equation": {"ask": "equation"},
    "slope": {"ask": "slope", "term": "size", "points": 6},
    "groups": {"ask": "slope", "term": "pool"},
    "intercept": {"ask": "intercept"},
    "predict": {"ask": "predict", "at": {"size": 1000, "age": 10, "pool": 1}},
    "interval": {"ask": "interval", "term": "age"},
    "test": {"ask": "significance", "term": "pool"},
    "joint": {"ask": "joint"},
    "r2": {"ask": "r_squared"},
    "compare": {"ask": "compare", "terms": ["size", "age"]},
    "se": {"ask": "number", "term": "age", "of": "std_error"},
}
ESTIMATES = {"Intercept": (40, 9), "size": (0.125, 0.01), "age": (-1.5, 0.25), "pool": (8, 10)}
GIVEN = {
    "variables": {
        "price": {"label": "sale price", "unit": "thousands of dollars", "sd": 100},
        "size": {"label": "floor area", "unit": "square feet", "sd": 560, "aliases": ["footprint"]},
        "age": {"label": "age", "unit": "years", "sd": 20},
        "pool": {"label": "pool", "levels": {0: "no pool", 1: "pool"}},
    },
    "models": {
        "m": {
            "formula": "price ~ size + age + pool",
            "estimates": {k: {"estimate": b, "std_error": e} for k, (b, e) in ESTIMATES.items()},
            "n": 104,
            "r_squared": 0.6,
        }
    },
    "assignment": {"questions": QUESTIONS},
}
CONFIG = load_config(GIVEN)
_, ASKED = prepare(CONFIG)


def marks(**answers):
    return mark_answers(CONFIG, ASKED, answers)


@pytest.mark.parametrize(
    ("question", "answer", "faults"),
    [
        ("slope", "All else equal, 100 more sq ft means $12,500 more.", ""),
        (
            "slope",
            "a home one square foot smaller is 0,125 thousand dollars cheaper, ceteris paribus",
            "",
        ),
        (
            "slope",
            "Each extra sqft of footprint incrases price by $125 with age and pool fixed",
            "",
        ),
        ("slope", "Each square foot adds $125.", "missing_hold_constant"),
        ("slope", "Price rises by 0.125 per square foot, other things equal.", "missing_units"),
        ("slope", "Each square foot adds $0.125, all else equal.", "wrong_units"),
        ("slope", "Each square foot cuts the price by $125, all else equal.", "wrong_direction"),
        ("slope", "Each square foot adds $171, all else equal.", "wrong_value"),
        ("slope", "Each extra year of age adds $125, all else equal.", "wrong_variable"),
        ("slope", "It goes up or down by $125 a square foot, all else equal.", "contradiction"),
        ("slope", "slope coefficient 125 increase holding constant significant units", "off_topic"),
        ("slope", "__import__('os').system('x')", "off_topic"),
        (
            "groups",
            "Without a pool a house is $8k cheaper than with one, holding the rest constant.",
            "",
        ),
        (
            "groups",
            "A house with a pool sells for $8,000 more than one without, all else constant.",
            "",
        ),
        ("groups", "A pool adds $8,000, holding the rest constant.", "reference_missing"),
        ("model", "price = β0 + β1 size + β2 age + β3 pool", "missing_error_term"),
        ("model", "price = 40 + .125 size - 1.5 age + 8 pool + e", "estimates_in_population_model"),
        ("equation", r"\widehat{price} = 40 - 1.5\,age + 8\,pool + 0.125\,size", ""),
        ("equation", "price = 40 + 1.5 size - 0.125 age + 8 pool", "swapped_variables"),
        ("intercept", "With every predictor at zero the price is forty thousand dollars.", ""),
        ("predict", "40 + 0.125(1000) - 1.5(10) + 8 = 158, so $158,000", ""),
        ("predict", "$158", "wrong_units"),
        (
            "interval",
            "95% confident that a year truly lowers price by between $1,004 and $1,996",
            "",
        ),
        ("interval", "95% of houses lose between $1,004 and $1,996 a year", "interval_misread"),
        ("test", "H0: b3=0, H1: b3≠0. p=0.43>0.05, so do not reject.", ""),
        ("test", "H0: b3=0, H1: b3≠0. p=0.43>0.05, so we accept the null.", "accepts_null"),
        ("test", "H0: b3=0, H1: b3≠0. p=0.43>0.05, so reject.", "wrong_decision"),
        ("test", "t = 0.8, not significant", "missing_hypotheses"),
        (
            "joint",
            "H0: all slopes 0. H1: at least one is not. F=50, reject, so each is significant.",
            "all_significant",
        ),
        ("r2", "The model leaves 40% of the variation in price unexplained.", ""),
        ("r2", "The model is right 60% of the time.", "r_squared_misread"),
        ("compare", "Size: 0.70 against -0.30 once standardized.", ""),
        ("compare", "Size, as its p-value is smaller.", "p_value_as_importance"),
        (
            "compare",
            "Age, since 1.5 is bigger than 0.125.",
            "raw_coefficient_comparison wrong_decision",
        ),
        ("se", "SE = 1.5 / 6 = 0.25", ""),
        ("se", "0.25 or 1.5", "contradiction"),
    ],
)
def test_faults(question, answer, faults):
    assert set(marks(**{question: answer})[question].faults) == set(faults.split())


def test_points_follow_the_elements_and_their_weights():
    assert marks(slope="Each square foot adds $125.")["slope"].points == 5
    assert marks(slope="It goes up or down by $125, all else equal.")["slope"].points == 0
    heavy = {"q": QUESTIONS["slope"] | {"weights": {"hold_constant": 5}}}
    config = load_config(GIVEN | {"assignment": {"questions": heavy}})
    assert (
        mark_answers(config, prepare(config)[1], {"q": "Each square foot adds $125."})["q"].points
        == 3
    )


def test_a_slip_in_the_equation_is_not_penalised_twice():
    found = marks(equation="price = 40 + 0.125 size + 1.5 age + 8 pool", predict="$188,000")
    assert (found["equation"].verdict, found["predict"].verdict, found["predict"].carried) == (
        "wrong",
        "correct",
        True,
    )
    assert marks(predict="$188,000")["predict"].verdict == "wrong"


def test_doubt_and_great_length_go_to_review():
    assert marks(slope="Each square foot adds $125, that is $171, all else equal.")["slope"].doubts
    assert marks(slope="word " * 2_000)["slope"].doubts == ("too_long",)


@pytest.mark.parametrize(
    "formula", ["price ~ area + age", "log(price) ~ log(area) + age", "price ~ log(area) + age"]
)
@pytest.mark.parametrize("student", "abc")
def test_every_model_answer_earns_full_marks(formula, student):
    at = {"area": 1500, "age": 30, "fireplace": 1, "neighbourhood": "Edwards"}
    questions = [{"ask": kind} for kind in ("model", "equation", "intercept", "joint", "r_squared")]
    questions += [
        {"ask": "predict", "at": at},
        {"ask": "compare", "terms": ["age", "area"]},
        {"ask": "number", "of": "r_squared"},
    ]
    for term in ("area", "age", "fireplace", "neighbourhood[Old Town]"):
        questions += [
            {"ask": kind, "term": term} for kind in ("slope", "interval", "significance", "number")
        ]
    config = load_config(
        {
            "datasets": {"d": {"path": DATA / "houses.csv"}},
            "variables": LABELS,
            "models": {"m": formula + " + fireplace + neighbourhood"},
            "assignment": {"personalize": {"rows": 90}, "questions": dict(enumerate(questions))},
        }
    )
    asked = prepare(config)[0].questions_for(student)
    answers = {question.name: question.answer for question in Wording(config, "m", asked).questions}
    found = mark_answers(config, asked, answers)
    assert [(mark.faults, answers[name]) for name, mark in found.items() if mark.faults] == []


@pytest.mark.parametrize(
    ("spec", "question", "message"),
    [
        (
            {"formula": "price ~ age + age^2"},
            {"ask": "slope", "term": "age"},
            "curve or an interaction",
        ),
        (
            {"formula": "fireplace ~ age", "family": "logit"},
            {"ask": "slope", "term": "age"},
            "family: logit",
        ),
        ({"formula": "price ~ bs(age, 4)"}, {"ask": "equation"}, "cannot be marked"),
        ({"formula": "price ~ age - 1"}, {"ask": "intercept"}, "no intercept"),
        ({"formula": "price ~ age"}, {"ask": "slope"}, "needs term"),
        ({"formula": "price ~ age"}, {"ask": "slop"}, "Did you mean slope"),
    ],
)
def test_what_cannot_be_judged_is_refused(spec, question, message):
    config = {
        "datasets": {"d": {"path": DATA / "houses.csv"}},
        "models": {"m": spec},
        "assignment": {"questions": {"q": question}},
    }
    with pytest.raises(InputError, match=message):
        prepare(load_config(config))


def test_agreement_with_the_model_labelled_answers():
    pairs = list(marked(sorted(HELD_OUT.glob("*.yaml"))))
    found, wording = figures(pairs), Wording(CONFIG, "m", ASKED)
    assert found["agreement"] >= 0.92
    assert found["mis-marked without review"] <= 0.03
    assert found["sent to review"] <= 0.2
    assert found["fault named"] >= 0.9
    for doubt in {
        *STATEMENTS[STATEMENTS.index("off_topic") :],
        *(d for _, m in pairs for d in m.doubts),
    }:
        assert wording.phrase("doubt", doubt).endswith(".")
    for fault in {own for _, mark in pairs for own in mark.faults}:
        assert wording.phrase("fault_name", fault)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("Each square foot does not add $125, all else equal.", "wrong"),
        ("Each square foot slashes the price by $125, all else equal.", "wrong"),
        ("Each square foot adds $125, and everything else is not held constant.", "wrong"),
        ("A 35 unit rise in floor area adds $4,375, other things equal.", "correct"),
        (
            "With the rest fixed, 15.58 more square feet raise the price by 1 947,50 dollars.",
            "correct",
        ),
        (r"Ceteris paribus, a $1$ sq ft rise in size adds **\$125** to the price.", "correct"),
    ],
)
def test_denials_steps_and_notations(answer, verdict):
    assert marks(slope=answer)["slope"].verdict == verdict


@pytest.mark.parametrize(
    ("unit", "written"), [("mmHg", "40 mmHg"), ("mmHg", "40 mm Hg"), ("seconds", "40,000 ms")]
)
def test_the_outcome_s_unit_is_known_in_its_usual_spellings(unit, written):
    config = load_config(
        GIVEN | {"variables": GIVEN["variables"] | {"price": {"unit": unit, "sd": 100}}}
    )
    answers = {"intercept": f"When all the predictors are zero, we predict {written}."}
    mark = mark_answers(config, prepare(config)[1], answers)["intercept"]
    assert (mark.faults, mark.doubts) == ((), ())


@pytest.mark.parametrize(
    ("question", "answer", "said"),
    [
        (
            "slope",
            "I like houses. All else equal, 100 more square feet add $125 to the price.",
            "You wrote “All else equal, 100 more square feet add $125 to the price”. "
            "That is the change for one unit.",
        ),
        ("slope", "All else equal, each square foot adds $1,500 to the price.", "another row"),
        ("slope", "All else equal, each square foot adds $10 to the price.", "right row"),
        ("predict", "The predicted price is $118,000.", "without the intercept"),
        (
            "intercept",
            "The price is 40 when all the predictors are zero.",
            "the value, 2/5 of 2/5; the units, 0 of 1/5;",
        ),
    ],
)
def test_feedback_quotes_the_answer_and_names_the_slip(question, answer, said):
    wording = Wording(CONFIG, "m", ASKED)
    (worded,) = (own for own in wording.questions if own.name == question)
    assert said in wording.feedback(worded, marks(**{question: answer})[question], answer)


WORDS = [
    word for own in scenario(min(HELD_OUT.glob("*.yaml")))[2][::3] for word in own.text.split()
]
ODD = "price size age pool 0 0.0 1e999 1e-999 -0 $ % = ( ) - x1 x99 "
ODD += "H0 H1 N7 Q3 V1 B one half 8 125 40 ± ٣ ² Ⓥ"


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from(WORDS) | st.sampled_from(ODD.split()) | st.text(max_size=4), max_size=25
    ),
    st.sampled_from([" ", ""]),
)
def test_any_answer_gets_a_mark(words, joiner):
    for name, mark in marks(**dict.fromkeys(ASKED, joiner.join(words))).items():
        assert 0 <= mark.points <= ASKED[name].spec.points


MORE_KINDS = {
    "pick": {
        "ask": "choice",
        "prompt": "Why?",
        "options": ["Bias", "A larger error"],
        "answer": "B",
    },
    "share": {"ask": "number", "of": "r_squared", "decimals": 3},
    "essay": {"ask": "open", "prompt": "Discuss."},
    "places": {"ask": "number", "term": "size", "decimals": 3},
    "residual": {"ask": "residual", "at": QUESTIONS["predict"]["at"], "actual": 150},
}


@pytest.mark.parametrize(
    ("question", "answer", "faults", "doubts"),
    [
        *(
            ("pick", own, (), ())
            for own in ("b", "(B)", "Option B.", "a larger error", "B) A larger error")
        ),
        ("pick", "A", ("wrong_choice",), ()),
        *(("pick", own, ("off_topic",), ("no_choice",)) for own in ("A or B", "C")),
        *(
            ("pick", own, (), ("no_choice",))
            for own in ("I think b.", "B, as it is not A", "larger errors")
        ),
        ("share", "60.0%", (), ()),
        ("share", "0.61", ("wrong_value",), ()),
        ("places", "0.125", (), ()),
        ("places", "0.13", ("wrong_value",), ()),
        ("residual", "150 - 158 = -8, so the residual is -$8,000", (), ()),
        ("residual", "158 - 150 = 8, so $8,000", ("wrong_direction",), ("wrong_direction",)),
    ],
)
def test_choices_decimals_and_residuals(question, answer, faults, doubts):
    config = load_config(GIVEN | {"assignment": {"questions": MORE_KINDS}})
    mark = mark_answers(config, prepare(config)[1], {question: answer})[question]
    assert (mark.faults, mark.doubts) == (faults, doubts)


def test_an_open_question_waits_for_the_instructor(tmp_path):
    (tmp_path / "r.csv").write_text("student,pick,essay,places,residual,share\ns1,B,Hm.,,,\n")
    config = GIVEN | {"assignment": {"questions": MORE_KINDS}}
    reportgen.assign(config, tmp_path / "o", formats="html")
    assert "(A) Bias (B) A larger error" in (tmp_path / "o/handouts/handout.html").read_text(
        "utf-8"
    )
    reportgen.grade(config, tmp_path / "r.csv", tmp_path / "o", formats="html")
    own = json.loads((tmp_path / "o/marks.json").read_text("utf-8"))["students"]["s1"]
    assert (own["pick"]["points"], own["essay"]["unmarked"], own["essay"]["review"]) == (
        1,
        True,
        True,
    )
