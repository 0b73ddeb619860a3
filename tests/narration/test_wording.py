import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import HOUSES, LABELS, finding, model, page_text, synthetic

import reportgen
from reportgen import InputError
from reportgen.narration import notation
from reportgen.narration.nouns import written
from reportgen.units import parse_unit, singular

FORMULA = "price ~ area + bedrooms + age + fireplace"


def read(text):
    return float(text.replace(",", "").replace("−", "-"))


@given(st.floats(1e-30, 1e30), st.sampled_from([1, -1]))
def test_a_number_keeps_three_digits_and_never_becomes_zero(size, sign):
    assert read(notation.rounded(sign * size)) == pytest.approx(sign * size, rel=0.0051)
    assert read(notation.exact(sign * size)) == pytest.approx(sign * size, rel=1e-5)
    assert read(notation.ratio(sign * size)) != 0


@given(st.sampled_from([0.1, 0.05, 0.001, 1e-5]), st.floats(0.9, 1.1))
def test_a_p_value_shows_its_side_of_alpha(alpha, factor):
    shown = notation.p_value(alpha * factor, alpha)
    assert (shown.startswith("<") or read(shown) < alpha) == (alpha * factor < alpha)


@pytest.mark.parametrize(
    ("unit", "value", "text"),
    [
        ("thousands of dollars", 12.42, "$12,400"),
        ("$000s", -0.124, "−$124"),
        ("dollars per hour", 0.591, "$0.59 per hour"),
        ("millions of 2005 euros", 2.5, "€2.50 million"),
        ("USD millions", 0.25, "$250,000"),
        ("thousands of pounds", 2.0, "2,000 pounds"),
        ("percent of GDP", 3.21, "3.21% of GDP"),
        ("year", 12.3, "12.3 years"),
        ("parts per million", 410, "410 parts per million"),
        ("°C", 21.5, "21.5°C"),
    ],
)
def test_amounts(unit, value, text):
    assert written(parse_unit(unit), value) == text


@pytest.mark.parametrize(
    ("about", "words"),
    [
        ({}, "each one-unit rise in a is"),
        ({"label": "schooling", "unit": "years"}, "each additional year of schooling is"),
        ({"label": "number of children under six"}, "each additional child under six is"),
        ({"label": "depth", "unit": "inches", "step": 6}, "each additional 6 inches of depth is"),
        (
            {"label": "inflation", "unit": "percent"},
            "each one-percentage-point rise in inflation is",
        ),
        ({"label": "income", "unit": "thousands of euros"}, "each €1,000 rise in income is"),
        ({"label": "speed", "unit": "miles per hour"}, "each rise of 1 mile per hour in speed is"),
    ],
)
def test_steps(about, words):
    assert (
        words
        in finding(model(synthetic(0), "y ~ a + d", variables={"a": about}), "effect", "a")["text"]
    )


def test_a_slope_is_in_real_units_and_names_what_is_held():
    design = np.column_stack(
        [np.ones(len(HOUSES)), HOUSES[["area", "bedrooms", "age", "fireplace"]]]
    )
    slopes = 1000 * np.linalg.lstsq(design, HOUSES.price)[0]
    results = model(HOUSES, FORMULA, variables=LABELS)
    assert finding(results, "effect", "area")["text"].startswith(
        "Holding number of bedrooms, age and heating constant, each additional 100 square feet "
        "of floor area is associated with a sale price that is "
        f"${round(100 * slopes[1], -1):,.0f} higher on average (95% CI $"
    )
    groups = f"${round(slopes[4], -2):,.0f} higher for fireplace houses than for plain houses"
    assert groups in finding(results, "effect", "fireplace")["text"]
    assert "consistent with anything from $" in finding(results, "effect", "bedrooms")["text"]
    assert (
        "outside the data (the lowest value of floor area is 599 square feet)"
        in finding(results, "intercept")["text"]
    )


def test_what_is_held_is_named_up_to_four_and_cause_needs_the_setting():
    assert "olding" not in finding(model(HOUSES, "price ~ age"), "effect")["text"]
    assert (
        "Holding the other five variables constant"
        in finding(model(HOUSES, "price ~ ."), "effect")["text"]
    )
    assert "lowers price by" in finding(model(HOUSES, "price ~ age", causal=True), "effect")["text"]


def test_plurals_agree():
    variables = {"y": {"label": "weekly sales"}, "d": {"levels": {0: "men", 1: "women"}}}
    assert (
        "sales are on average"
        in finding(model(synthetic(0), "y ~ d", variables=variables), "effect")["text"]
    )


def test_teaching_has_excel_s_labels_and_the_working():
    text = page_text(reportgen.regress(HOUSES, FORMULA, variables=LABELS, style="teaching").html)
    for words in (
        "Multiple R",
        "Significance F",
        "t Stat",
        "b ± t × SE",
        "sum of squared residuals",
        "fail to reject H₀",
    ):
        assert words in text
    assert "thousands of dollars per square foot" in text
    assert "accept" not in text


def test_users_text_stays_text():
    attack = "<script>x</script>{{ 1 }}"
    frame = HOUSES.assign(neighbourhood=HOUSES.neighbourhood + attack)
    page = reportgen.regress(
        frame,
        "price ~ area * neighbourhood",
        title=attack,
        author=attack,
        variables={"area": {"label": attack + "[a](javascript:x)", "unit": attack}},
        theme={"footer": "</style>" + attack},
        sections=[
            "effects",
            "tables",
            {"title": attack, "text": "<script>x</script> {{ effect.area }}"},
        ],
    ).html
    assert "<script" not in page
    assert 'href="javascript' not in page


def test_own_sections_quote_live_figures_in_the_order_chosen():
    sections = [
        {"title": "Note", "text": "**{{ n }}** sales, slope {{ estimate.age }}."},
        "methods",
    ]
    page = reportgen.regress(HOUSES, "price ~ age", sections=sections).html
    slope = f"{np.polyfit(HOUSES.age, HOUSES.price, 1)[0]:.2f}".replace("-", "−")
    assert f"<strong>{len(HOUSES)}</strong> sales, slope {slope}." in page
    assert page.index(">Note<") < page.index(">Methods<")
    assert "Key findings" not in page
    with pytest.raises(InputError, match=r"Did you mean estimate\.age"):
        _ = reportgen.regress(HOUSES, "price ~ age", sections=[{"text": "{{ estimate.aeg }}"}]).html


def overridden(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return reportgen.regress(HOUSES, "price ~ age", templates=folder)


def test_an_override_rewords_the_page_and_the_results(tmp_path):
    report = overridden(tmp_path, "sentences/fit.txt", "Share: {{ f.r_squared|share }}.")
    expected = f"Share: {100 * HOUSES.price.corr(HOUSES.age) ** 2:.1f}%."
    assert report.findings("fit")[0]["text"] == expected
    assert expected in report.html


@pytest.mark.parametrize(
    "text",
    [
        "{{ m._analysis.fit.coefficients.tofile('x') }}",
        "{{ ''.__class__.__mro__ }}",
        "{{ m.say.__globals__ }}",
        "{% include '../../pyproject.toml' %}",
        "{{ f.r_sqared }}",
        "{% if %}",
    ],
)
def test_an_override_is_sandboxed_and_its_faults_are_located(tmp_path, text):
    with pytest.raises(InputError, match=r"fit\.txt, line 1"):
        overridden(tmp_path, "sentences/fit.txt", text).findings()


def test_a_misnamed_override_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"Did you mean sentences/effect\.txt"):
        overridden(tmp_path, "sentences/effects.txt", "x")


@pytest.mark.parametrize("unit", ["tens of miles", "10s of miles"])
def test_tens_of_a_unit_are_multiplied_out(unit):
    assert written(parse_unit(unit), 2.5, exact=True) == "25 miles"


@pytest.mark.parametrize(
    ("many", "one"),
    [("cookies", "cookie"), ("calories", "calorie"), ("cities", "city"), ("shelves", "shelf")],
)
def test_a_singular_is_the_dictionary_s(many, one):
    assert singular(many) == one


def override(folder, name, text):
    (folder / "sentences").mkdir()
    (folder / "sentences" / name).write_text(text, "utf-8")
    return reportgen.regress(HOUSES, FORMULA, templates=str(folder))


def test_an_override_with_blocks_replaces_only_those_sentences(tmp_path):
    page = override(tmp_path, "tables.txt", "{% block std_error %}Écart type{% endblock %}").html
    assert "Écart type" in page
    assert "Descriptive statistics" in page


def test_a_misspelt_block_is_refused(tmp_path):
    with pytest.raises(InputError, match="Did you mean std_error"):
        assert override(tmp_path, "tables.txt", "{% block std_eror %}SE{% endblock %}").html


def test_the_original_can_follow_an_override_s_own_words(tmp_path):
    own = 'In short, {% include "default/sentences/effect.txt" %}'
    assert (
        override(tmp_path, "effect.txt", own)
        .findings("effect")[0]["text"]
        .startswith("In short, holding")
    )


def test_a_grammar_override_needs_only_its_own_keys_and_names_its_faults(tmp_path):
    (tmp_path / "grammar.toml").write_text('conjunction = "und"')
    assert " und " in reportgen.regress(HOUSES, FORMULA, templates=str(tmp_path)).html
    for faulty in ("conjunction = und", 'conjuntion = "und"'):
        (tmp_path / "grammar.toml").write_text(faulty)
        with pytest.raises(InputError, match=r"grammar\.toml"):
            reportgen.regress(HOUSES, FORMULA, templates=str(tmp_path))
