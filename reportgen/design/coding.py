"""From a formula's terms to design columns, coded as R codes them."""

import math
from collections.abc import Mapping
from itertools import product

import numpy as np

from reportgen import limits
from reportgen.design.bases import basis_for
from reportgen.design.terms import Design, DesignColumn, Factor, Part
from reportgen.design.variables import Variable
from reportgen.errors import InputError
from reportgen.expressions.column import Column
from reportgen.expressions.evaluate import evaluate, with_constants
from reportgen.expressions.formula import Formula, Term
from reportgen.expressions.syntax import Node, number, spell


def declared_categories(formula: Formula) -> set[str]:
    """The columns inside C()."""
    terms = (*formula.terms, *(formula.instruments.excluded if formula.instruments else ()))
    calls = [factor for term in terms for factor in term if factor.calls("C")]
    for call in calls:
        if call.args[0].op != "name":
            raise InputError(f"{spell(call)}: C() takes one column.", "Make it under derive.")
    return {call.args[0].text for call in calls}


def with_stored_logs(node: Node, variables: Mapping[str, Variable]) -> Node:
    """A column stored as a log is the log of a variable, and is treated as if it were spelt so."""

    def spelt_out(part: Node) -> Node:
        base = variables[part.text].stored_log if part.op == "name" else None
        if base is None:
            return part
        function = {math.e: "log", 10: "log10", 2: "log2"}.get(base)
        return Node("call", (part,) if function else (part, number(base)), function or "log")

    return node.rewrite(spelt_out)


def build_design(
    formula: Formula, variables: Mapping[str, Variable], columns: Mapping[str, Column]
) -> Design:
    """`columns` holds the sample, and is empty of rows for a model given by its estimates."""
    nodes = dict.fromkeys(node for term in formula.terms for node in term)
    factors = {node: _factor(node, variables, columns) for node in nodes}
    earlier = {frozenset[Node]()} if formula.intercept else set()
    coded = []
    for term in formula.terms:
        coded.append([_parts(factors[node], term, earlier) for node in term])
        earlier.add(frozenset(term))
        if len(term) == 1 and len(coded[-1][0]) > 1 and factors[term[0]].category:
            earlier.add(frozenset())
    _limit_width(coded, formula)
    products = [DesignColumn(parts[::-1]) for term in coded for parts in product(*term[::-1])]
    predictors = {name: variables[name] for name in formula.predictors}
    codings = {name: columns[name].holding(np.empty(0)) for name in predictors}
    return Design(
        formula, predictors, (*[DesignColumn(())] * formula.intercept, *products), codings
    )


def _limit_width(coded: list[list[list[Part]]], formula: Formula) -> None:
    widths = [math.prod(map(len, term)) for term in coded]
    if widths:
        widest = ":".join(map(spell, formula.terms[widths.index(max(widths))]))
        remedy = f"{widest} alone makes {max(widths):,}. If it identifies rows, leave it out."
        limits.enforce(sum(widths), limits.DESIGN_COLUMNS, "columns in the model", remedy)


def _factor(node: Node, variables: Mapping[str, Variable], columns: Mapping[str, Column]) -> Factor:
    names = node.names()
    first = variables[names[0]]
    if node.calls("C") or (node.op == "name" and first.levels):
        return Factor(node, node, first.label, names, first, width=len(first.levels))
    spelt = with_stored_logs(node, variables)
    labels = {name: variables[name].term_label for name in names}
    if not len(columns[names[0]].values):
        evaluate(spelt, columns)
        return Factor(node, spelt, spell(spelt, labels), names)
    if not node.calls("poly", "bs", "ns"):
        return Factor(node, with_constants(spelt, columns), spell(spelt, labels), names)
    inner = with_constants(spelt.args[0], columns)
    values = evaluate(inner, columns)
    basis = basis_for(node, values)
    label = f"{spell(spelt.args[0], labels)} ({'polynomial' if node.calls('poly') else 'spline'})"
    return Factor(node, inner, label, names, basis=basis, width=basis(values[:1]).shape[1])


def _parts(factor: Factor, term: Term, earlier: set[frozenset[Node]]) -> list[Part]:
    """A category drops its reference level where the rest of the term is already in the model."""
    if factor.category is None:
        return [Part(factor, position) for position in range(factor.width)]
    rest = frozenset(term) - {factor.written}
    as_number = factor.category.indicator and not factor.written.calls("C")
    if as_number and rest not in earlier:
        return [Part(factor, [level.code for level in factor.category.levels].index(1))]
    return [Part(factor, position) for position in range(rest in earlier, factor.width)]
