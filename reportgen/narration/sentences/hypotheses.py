"""Tests and their decisions."""

from collections.abc import Iterator, Sequence

from reportgen.findings.hypotheses.nested import Nested
from reportgen.findings.hypotheses.tests import (
    Hypothesis,
    Interaction,
    Joint,
    Restrictions,
    Significance,
)
from reportgen.narration import notation
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

MOST_SYMBOLS, MOST_TERMS_NAMED = 6, 5


@narrates(Significance)
def significance(f: Significance, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    if not f.test:
        yield say("untestable")
        return
    first, single = m.coefficients[f.columns[0]], len(f.columns) == 1
    several = "some_differ" if f.equal else "some_not_zero"
    say = say.given(
        null=m.phrase.all_zero(f.columns, f.equal),
        alternative=f"{m.phrase.beta(first)} ≠ 0" if single else say(several),
        given=say("given", count=len(m.v) - 1) if len(m.v) > 1 else "",
    )
    if single and len(m.v[f.variables[0]].levels) > 2 and first.form == "level":
        # One level's coefficient says nothing of the category as a whole.
        yield say("one_worked", c=first, symbol=m.phrase.symbol(f.test))
        yield say("level_differs", c=first)
        return
    if short or not m.teaching or f.test.likelihood_ratio:
        yield say("decided")
        return
    yield say("one_worked" if single else "several_worked", c=first, symbol=m.phrase.symbol(f.test))
    yield say("affects" if m.is_cause(f.variables[0]) else "related")


@narrates(Joint)
def joint(f: Joint, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    count, one = len(f.columns), len(f.variables) == 1
    if not f.test:
        yield say("untestable")
    elif short:
        yield say(
            "one_in_short" if one else "related_in_short" if f.significant else "unrelated_in_short"
        )
    else:
        symbols = (
            bracketed(m.phrase.all_zero(f.columns)) if m.teaching and count <= MOST_SYMBOLS else ""
        )
        yield say(
            {1: "one_slope", 2: "two_slopes"}.get(count, "all_slopes"), count=count, symbols=symbols
        )
        yield say("besides", controls=m.labels(m.controls)) if m.controls else ""
        yield say("result")
        if not m.has_intercept:
            yield say("no_intercept")
        elif f.significant:
            yield say("one_related" if one else "some_related")
        else:
            yield say("one_unrelated" if one else "none_related")


@narrates(Interaction)
def interaction(f: Interaction, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    *first, last = labels = m.labels(f.variables)
    scale = say(f"on_{m.link}") if m.averaged else ""
    claim = say("two_way" if len(first) == 1 else "many_way", labels=first, last=last, scale=scale)
    verdict = {True: "significant", False: "not_significant", None: "untestable"}[f.significant]
    yield say(verdict, labels=labels, claim=claim)


@narrates(Restrictions)
def restriction(f: Restrictions, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    stated = f" {say('and')} ".join(map(_in_symbols, f.hypotheses))
    say = say.given(stated=stated, count=len(f.hypotheses), others=len(m.v) > 1)
    if not f.test:
        yield say("untestable")
        return
    if short:
        if f.levels:
            yield say("levels_in_short")
        else:
            yield say("at_odds" if f.significant else "consistent")
        yield say("gap") if f.gap else ""
        return
    yield say("hypotheses")
    if f.gap:
        yield say("gap")
    if f.levels:
        yield say("levels_differ" if f.significant else "levels_alike")
    else:
        yield say("rejected" if f.significant else "not_rejected")


def _in_symbols(hypothesis: Hypothesis) -> str:
    def side(weights: Sequence[tuple[str, float]]) -> str:
        terms = []
        for index, (label, weight) in enumerate(weights):
            sign = ("− " if weight < 0 else "+ ") if index else "−" if weight < 0 else ""
            times = "" if abs(weight) == 1 else f"{notation.exact(abs(weight))} × "
            terms.append(f"{sign}{times}β({label})")
        return " ".join(terms)

    weights = hypothesis.weights
    if not hypothesis.value and len(weights) == 2 and weights[0][1] * weights[1][1] < 0:
        return " = ".join(side([(label, abs(weight))]) for label, weight in weights)
    return f"{side(weights)} = {notation.exact(hypothesis.value)}"


@narrates(Nested)
def nested(f: Nested, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    few = len(f.added) <= MOST_TERMS_NAMED
    added = m.grammar.series(f.added) if few else say("many_terms", count=len(f.added))
    yield say("tested" if f.test else "untestable", added=added, smaller=m.title_of(f.smaller))
    if f.test and f.rows_lost:
        yield say("rows_lost")
