"""How a variable enters a model. This is found from values, so it holds for any spelling."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportgen.design.terms import Design, Factor
from reportgen.design.variables import Variable
from reportgen.expressions.column import Array
from reportgen.expressions.evaluate import COMPARISONS

Shape = Literal["category", "line", "log", "condition", "curve"]


@dataclass(frozen=True)
class Role:
    """`moderators` are the variables on which this one's effect depends."""

    shape: Shape
    moderators: tuple[str, ...] = ()
    # For a parabola, whether it is one in the variable or in its log.
    parabola: Literal["line", "log"] | None = None
    # For a variable that enters only as a condition: its text, and a value on either side of it.
    condition: str = ""
    sides: tuple[float, float] = (0.0, 0.0)
    # Whether it shares a column with another variable, as in x:z or log(x / z).
    shared: bool = False

    @property
    def plain(self) -> bool:
        """Whether one number, or one for each level, is the whole of its effect."""
        return self.shape != "curve" and not self.shared

    @property
    def proportional(self) -> bool:
        return "log" in (self.shape, self.parabola)


def probe(variable: Variable) -> Array:
    """Unevenly spaced values across the variable's range."""
    low, high = variable.summary.minimum, variable.summary.maximum
    if low is None or high is None:
        low, high = 1, 20
    return np.asarray(low + (high - low) * np.array([0, 0.07, 0.19, 0.37, 0.53, 0.71, 0.89, 1]))


def is_polynomial(values: Array, of: Array, degree: int) -> bool:
    if not (np.isfinite(values).all() and np.isfinite(of).all() and np.ptp(of)):
        return False
    powers = np.vander((of - of.mean()) / np.ptp(of), degree + 1)
    misfit = values - powers @ np.linalg.lstsq(powers, values)[0]
    return bool((np.abs(misfit) <= 1e-9 * np.ptp(values, 0) + 1e-14 * np.abs(values).max(0)).all())


def log_of(values: Array) -> Array:
    return np.log(values) if (values > 0).all() else np.full_like(values, np.nan)


def _as_condition(design: Design, factor: Factor, values: Array | None) -> Role | None:
    (name,) = factor.names
    if values is None:
        constants = np.array([node.number for node in factor.expression.walk()])
        values = np.concatenate(
            [sign * constants + shift for sign in (1, -1) for shift in (-0.5, 0, 0.5)]
        )
    met = design.factor_values(factor, {name: values})
    sides = float(values[np.argmin(met)]), float(values[np.argmax(met)])
    return Role("condition", (), None, factor.label, sides) if np.ptp(met) else None


def _jumps(factor: Factor, name: str) -> bool:
    """Whether the factor compares the variable with something, which a few probes can miss."""
    tests = (node for node in factor.expression.walk() if node.op in (*COMPARISONS, "in"))
    return any(name in node.names() for node in tests)


def _interact(design: Design, index: int, name: str, other: str) -> bool:
    """Whether this column is more than a sum of a part in each variable, as log(x / z) is not."""
    (part, *more), names = design.columns[index].parts, design.columns[index].names
    if more or any(_jumps(part.factor, n) or design.variables[n].levels for n in names):
        return True
    situation: dict[str, Array | float] = {n: probe(design.variables[n])[3] for n in names}
    rows, across = np.meshgrid(probe(design.variables[name]), probe(design.variables[other]))
    situation |= {name: rows.ravel(), other: across.ravel()}
    values = design.matrix(situation, [index]).reshape(rows.shape)
    if not np.isfinite(values).all():
        return True
    return bool(np.abs(np.diff(np.diff(values), axis=0)).max() > 1e-12 * np.abs(values).max())


def role_of(design: Design, name: str, sample: Array | None) -> Role:
    pairs = [
        (index, other)
        for index in design.holding[name]
        for other in design.columns[index].names
        if other != name
    ]
    moderators = (other for index, other in pairs if _interact(design, index, name, other))
    role = _shape_of(design, name, sample, {other for _, other in pairs})
    return replace(role, moderators=tuple(dict.fromkeys(moderators)), shared=bool(pairs))


def _shape_of(design: Design, name: str, sample: Array | None, companions: set[str]) -> Role:
    columns = [design.columns[index] for index in design.holding[name]]
    if design.variables[name].levels:
        return Role("category")
    products = {tuple(p for p in column.parts if name in p.factor.names) for column in columns}
    if all(
        len(p) == 1 and p[0].factor.expression.op == "name" and not p[0].factor.basis
        for p in products
    ):
        return Role("line")
    (factor, *more) = {part.factor for parts in products for part in parts}
    logical = factor.expression.op in (*COMPARISONS, "in", "and", "or", "not")
    if logical and not (more or companions) and (role := _as_condition(design, factor, sample)):
        return role
    if any(_jumps(own, name) for own in (factor, *more)):
        return Role("curve")
    grid = probe(design.variables[name])
    curves = []
    # Others that share a factor with this one are tried at both ends, as one end may cancel it.
    for end in (0, -1):
        situation: dict[str, Array | float] = {name: grid}
        for other in companions:
            levels = design.variables[other].levels
            situation[other] = levels[end].code if levels else probe(design.variables[other])[end]
        for parts in products:
            curve = np.ones_like(grid)
            for part in parts:
                values = design.factor_values(part.factor, situation)
                curve = curve * (values[:, part.position] if part.factor.basis else values)
            curves.append(curve)
    scales: dict[Literal["line", "log"], Array] = {"line": grid, "log": log_of(grid)}
    for degree in (1, 2):
        for scale, values in scales.items():
            if is_polynomial(np.column_stack(curves), values, degree):
                return Role(scale) if degree == 1 else Role("curve", parabola=scale)
    return Role("curve")
