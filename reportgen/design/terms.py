"""The design: which columns a formula has, and their values for any situation."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.design.bases import Basis
from reportgen.design.variables import Variable
from reportgen.errors import InputError, suggest
from reportgen.expressions.column import Array, Column
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.formula import Formula, Term
from reportgen.expressions.syntax import Node, spell
from reportgen.expressions.time_terms import as_columns

Situation = Mapping[str, Array | float]
"""A value, or one for each row, for each predictor."""

INTERCEPT_NAMES = ("intercept", "const", "constant", "_cons")


@dataclass(frozen=True, eq=False)
class Factor:
    """`written` is as in the formula; `expression` has stored logs and sample constants put in."""

    written: Node
    expression: Node
    label: str
    names: tuple[str, ...]
    category: Variable | None = None
    basis: Basis | None = None
    width: int = 1


@dataclass(frozen=True)
class Part:
    """One column of a factor: a level, a basis function, or the factor itself."""

    factor: Factor
    position: int = 0

    @property
    def name(self) -> str:
        factor = self.factor
        if factor.category is None:
            return spell(factor.written) + (f"[{self.position + 1}]" if factor.basis else "")
        if factor.category.indicator and self.position and factor.category.levels[1].code:
            return factor.category.name
        return f"{factor.category.name}[{factor.category.levels[self.position].key}]"

    @property
    def label(self) -> str:
        factor = self.factor
        if factor.category is None:
            return factor.label + (f", term {self.position + 1}" if factor.basis else "")
        level = factor.category.levels[self.position]
        return (
            factor.label
            if level.label == "1" and factor.category.indicator
            else (f"{factor.label} [{level.label}]")
        )


@dataclass(frozen=True)
class DesignColumn:
    parts: tuple[Part, ...]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for part in self.parts for name in part.factor.names))

    @property
    def term(self) -> str:
        return ":".join(part.name for part in self.parts) or "Intercept"

    @property
    def label(self) -> str:
        return " × ".join(part.label for part in self.parts) or "Intercept"


@dataclass(frozen=True)
class Design:
    formula: Formula
    variables: Mapping[str, Variable]
    columns: tuple[DesignColumn, ...]
    # How each predictor's values are coded, for expressions that compare text.
    codings: Mapping[str, Column]

    @property
    def intercept(self) -> bool:
        return self.formula.intercept

    @property
    def slopes(self) -> list[int]:
        return list(range(self.intercept, len(self.columns)))

    @cached_property
    def holding(self) -> dict[str, list[int]]:
        """The columns that each predictor enters."""
        found: dict[str, list[int]] = {name: [] for name in self.variables}
        for index, column in enumerate(self.columns):
            for name in column.names:
                found[name].append(index)
        return found

    def reference_columns(self, name: str) -> dict[int, int]:
        """In terms that have a column for every level: the reference level's, for each column."""
        if not self.variables[name].levels:
            return {}
        terms: dict[tuple[Part, ...], dict[int, int]] = {}
        for index in self.holding[name]:
            own = [
                p for p in self.columns[index].parts if p.factor.category and name in p.factor.names
            ]
            rest = tuple(part for part in self.columns[index].parts if part not in own)
            terms.setdefault(rest, {}).update({part.position: index for part in own})
        full = [levels for levels in terms.values() if 0 in levels and len(levels) > 1]
        return {index: levels[0] for levels in full for index in levels.values()}

    @cached_property
    def own_intercepts(self) -> str | None:
        """The category whose levels each have an intercept, in a model with no common one."""
        alone = ((name, i) for name in self.variables for i in self.reference_columns(name))
        return next((name for name, index in alone if len(self.columns[index].parts) == 1), None)

    def within(self, names: Iterable[str]) -> list[int]:
        """The columns that need no other predictors than these, the intercept included."""
        allowed = set(names)
        return [i for i, column in enumerate(self.columns) if allowed.issuperset(column.names)]

    def factor_values(self, factor: Factor, situation: Situation) -> Array:
        if factor.category or factor.expression.op == "name":
            values = np.asarray(situation[factor.names[0]])
        else:
            columns = {n: self.codings[n].holding(np.asarray(situation[n])) for n in factor.names}
            values = evaluate(factor.expression, columns)
        return factor.basis(np.atleast_1d(values)) if factor.basis else values

    def matrix(self, situation: Situation, only: Sequence[int] | None = None) -> Array:
        columns = self.columns if only is None else [self.columns[index] for index in only]
        factors = {part.factor for column in columns for part in column.parts}
        values = {factor: self.factor_values(factor, situation) for factor in factors}
        rows = max((len(value) for value in values.values() if value.ndim), default=1)
        matrix = np.ones((rows, len(columns)), order="F")
        for index, column in enumerate(columns):
            for part in column.parts:
                factor, value = part.factor, values[part.factor]
                if factor.category:
                    value = value == factor.category.levels[part.position].code
                matrix[:, index] *= value[:, part.position] if factor.basis else value
        return matrix

    def find(self, term: Term) -> int | None:
        """The column that a user names, or None for a reference level, which has none."""
        term = tuple(as_columns(node, {}) for node in term)
        text = ":".join(map(spell, term))
        factors = {
            (f.written.args[0] if f.written.calls("C") else f.written): f
            for f in (part.factor for column in self.columns for part in column.parts)
        }
        parts = {_part(node, factors) for node in term}
        if None in parts and text.lower() in INTERCEPT_NAMES:
            parts = set()
        for index, column in enumerate(self.columns):
            if {(p.factor.names, p.name) for p in column.parts} == {
                p and (p.factor.names, p.name) for p in parts
            }:
                return index
        if None not in parts and any(p and p.factor.category and not p.position for p in parts):
            return None
        known = [column.term for column in self.columns]
        raise InputError(f"The model has no coefficient {text}.", suggest(text, known))


def _part(node: Node, factors: Mapping[Node, Factor]) -> Part | None:
    base, level = (node.args[0], node.text) if node.op == "level" else (node, None)
    factor = factors.get(base.args[0] if base.calls("C") else base)
    if factor is None:
        return None
    if factor.category is None:
        return Part(factor, int(level) - 1 if level and level.isdecimal() and len(level) < 4 else 0)
    levels = factor.category.levels
    if level is None:
        return Part(factor, 1) if len(levels) == 2 else None
    return Part(factor, levels.index(factor.category.level(level)))
