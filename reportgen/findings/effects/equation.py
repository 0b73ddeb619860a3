"""The model as an equation: its coefficients, and what the intercept means."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.design.terms import DesignColumn
from reportgen.design.variables import Level
from reportgen.findings.effects.predictions import on_outcome_scale, outside_range
from reportgen.findings.finding import Finding, Setting, needs, setting
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, bounded_exp, significant
from reportgen.models.needs import Need


@dataclass(frozen=True)
class Coefficient:
    """`form` says what it is per: one unit of its variable, a level, or a transformed term."""

    term: str
    label: str
    variables: tuple[str, ...]
    form: Literal["intercept", "unit", "level", "term", "cut"]
    number: int
    estimate: float
    std_error: float | None
    statistic: float | None
    p_value: float | None
    conf_low: float | None
    conf_high: float | None
    standardized: float | None
    ratio: float | None
    significant: bool | None

    @property
    def critical(self) -> float | None:
        """How many standard errors its interval reaches, if that is the same on both sides."""
        if not self.std_error or self.conf_low is None or self.conf_high is None:
            return None
        below, above = self.estimate - self.conf_low, self.conf_high - self.estimate
        return above / self.std_error if math.isclose(below, above, rel_tol=1e-4) else None

    @property
    def ratio_ends(self) -> tuple[float | None, ...]:
        return tuple(
            None if end is None else bounded_exp(end) for end in (self.conf_low, self.conf_high)
        )


@dataclass(frozen=True)
class PopulationModel(Finding):
    kind = topic = "model"

    terms: tuple[str, ...]


@dataclass(frozen=True)
class Equation(Finding):
    kind = topic = "equation"

    estimates: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Intercept(Finding):
    """`at` is where every term is zero; it is empty where no single situation is."""

    kind = topic = "intercept"

    coefficient: Estimate | None
    prediction: Estimate | None
    at: tuple[Setting, ...]
    outside: tuple[str, ...]
    range_known: bool
    # Without an intercept: the category whose levels each have their own instead.
    by_level: str | None = None


def _form(column: DesignColumn) -> Literal["intercept", "unit", "level", "term"]:
    if len(column.parts) != 1:
        return "term" if column.parts else "intercept"
    factor = column.parts[0].factor
    if factor.category:
        return "level"
    return "unit" if factor.expression.op == "name" and not factor.basis else "term"


def column_sds(fit: Fit) -> tuple[list[float | None], float | None]:
    """The SD of each design column and of the outcome, as far as they are known."""
    if fit.sample:
        *sds, outcome = fit.sample.sds.tolist()
        return sds, outcome
    variables = fit.design.variables
    as_stored = [
        variables[c.names[0]].summary.sd
        if len(c.parts) == 1
        and c.parts[0].factor.written.op == "name"
        and c.parts[0].factor.width < 3
        else None
        for c in fit.design.columns
    ]
    named = fit.design.formula.outcome.op == "name"
    return as_stored, fit.outcome.variable.summary.sd if named else None


def coefficients(fit: Fit, alpha: float) -> tuple[Coefficient, ...]:
    sds, outcome_sd = column_sds(fit)
    found = []
    design, levels = fit.design, fit.outcome.variable.levels
    first = None if fit.has(Need.INDEX) else 1
    places: list[tuple[int | None, int | None]] = [
        (index, first) for index in range(len(design.columns))
    ]
    places += [(own.column, own.level) for own in fit.further]
    for place, (index, level) in enumerate(places):
        own = fit.estimate(np.eye(1, len(places), place)[0], alpha)
        if index is None:
            found.append(_cut_point(own, *levels[level or 0 :][:2]))
            continue
        column = design.columns[index]
        key, label = (
            ("", "") if level is None else (f"{levels[level].key}: ", f"{levels[level].label}: ")
        )
        plain = bool(column.parts) and all(fit.roles[name].plain for name in column.names)
        sd = sds[index] if plain and fit.estimand.linear else None
        found.append(
            Coefficient(
                term=key + column.term,
                label=label + column.label,
                variables=column.names,
                form=_form(column),
                number=index + (not fit.design.intercept),
                estimate=own.value,
                std_error=own.std_error,
                statistic=own.statistic,
                p_value=own.p_value,
                conf_low=own.low,
                conf_high=own.high,
                standardized=own.value * sd / outcome_sd if sd and outcome_sd else None,
                ratio=bounded_exp(own.value) if fit.estimand.link.ratio else None,
                significant=significant(own.p_value, alpha),
            )
        )
    return tuple(found)


def _cut_point(own: Estimate, below: Level, above: Level) -> Coefficient:
    """That it differs from zero means nothing, so it has no test."""
    term, label = f"{below.key}|{above.key}", f"{below.label} | {above.label}"
    figures = (own.value, own.std_error, None, None, own.low, own.high)
    return Coefficient(term, label, (), "cut", 0, *figures, None, None, None)


def population_model(fit: Fit) -> PopulationModel:
    return PopulationModel(fit.design.formula.names, tuple(c.term for c in fit.design.columns))


@needs(Need.INDEX)
def equation(fit: Fit) -> Equation:
    terms = [column.term for column in fit.design.columns]
    pairs = tuple(zip(terms, fit.coefficients.tolist(), strict=True))
    return Equation(fit.design.formula.names, pairs[not fit.has(Need.INTERCEPT) :])


@needs(Need.INTERCEPT)
def intercept(fit: Fit, alpha: float) -> Intercept:
    design, known = fit.design, fit.sample is not None
    if not design.intercept:
        return Intercept((), None, None, (), (), known, design.own_intercepts)
    own = fit.estimate(fit.selector([0])[0], alpha)
    origin = {name: _zero_of(fit, name) for name in design.variables}
    row = design.matrix(origin)[0]
    scale = np.ptp(fit.sample.x[:500], axis=0) if fit.sample else np.ones_like(row)
    if not (np.abs(row[1:]) <= 1e-9 * scale[1:]).all():
        return Intercept((), own, None, (), (), known)
    at = tuple(setting(design.variables[name], value) for name, value in origin.items())
    return Intercept((), own, on_outcome_scale(fit, own), at, outside_range(fit, origin), known)


def _zero_of(fit: Fit, name: str) -> float:
    """The value at which the variable's own terms vanish: zero, one for a log, or a centre."""
    variable = fit.design.variables[name]
    if variable.levels:
        return variable.levels[0].code
    if fit.roles[name].condition:
        return fit.roles[name].sides[0]
    columns = [i for i in fit.design.holding[name] if fit.design.columns[i].names == (name,)]
    candidates = [0.0, 1.0]
    for column in columns[:1]:
        constants = fit.design.columns[column].parts[0].factor.expression.walk()
        candidates += [
            abs(node.number) * sign for node in constants if node.number for sign in (1, -1)
        ]
    if not columns:
        return float(fit.roles[name].proportional)
    sizes = np.abs(fit.design.matrix({name: np.array(candidates)}, columns)).sum(1)
    return candidates[int(np.argmin(np.nan_to_num(sizes, nan=np.inf)))]
