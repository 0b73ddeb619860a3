import pytest

from reportgen import InputError
from reportgen.expressions.formula import parse_formula
from reportgen.expressions.syntax import spell


def spelt(terms):
    return [":".join(map(spell, term)) for term in terms]


def test_absorbed_effects_and_instruments_are_named_parts():
    formula = parse_formula("y ~ x + w | firm + year | price ~ cost + tax")
    assert spelt(formula.terms) == ["x", "w"]
    assert spelt(formula.absorbed) == ["firm", "year"]
    assert spelt(formula.instruments.endogenous) == ["price"]
    assert spelt(formula.instruments.excluded) == ["cost", "tax"]
    assert formula.names == ("y", "x", "w", "price", "cost", "tax", "firm", "year")
    assert parse_formula("y ~ x | price ~ cost").optional_parts == ["instruments"]


def test_random_effects_are_named_parts():
    formula = parse_formula("y ~ x + (1 + x | school) + (0 + w | region / town)")
    assert spelt(formula.terms) == ["x"]
    assert [(spelt(own.terms), own.intercept, *spelt([own.group])) for own in formula.random] == [
        (["x"], True, "school"),
        (["w"], False, "region"),
        (["w"], False, "region:town"),
    ]
    assert parse_formula("y ~ (1 | school)").optional_parts == ["random"]


@pytest.mark.parametrize("text", ["y ~ I(a | b)", "(a | b) ~ x", "a > 1 | b ~ I((c | d) & e)"])
def test_a_bar_in_a_call_or_the_outcome_is_or(text):
    assert parse_formula(text) == parse_formula(text.replace("|", "or"))


@pytest.mark.parametrize(
    "text", ["y ~ x ~ z", "y ~ x | a | b", "y ~ x | a ~ b ~ c", "y ~ x:(1 | g)"]
)
def test_parts_out_of_place_are_refused(text):
    with pytest.raises(InputError):
        parse_formula(text)
