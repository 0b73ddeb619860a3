"""Whether instruments are strong and agree, and what least squares would have said instead."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.auxiliary import score_test
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.effect import unit_gradient
from reportgen.findings.finding import Finding
from reportgen.models.auxiliary import contrast, last_columns, regression
from reportgen.models.covariance import Covariance
from reportgen.models.details import Stages
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, Test, joint_test

# Staiger and Stock's rule (Econometrica 65, 1997).
STRONG = 10
GRID = 2_001


@dataclass(frozen=True)
class AndersonRubin:
    """The effects that the data do not reject: between the ends, beyond them, any, or none."""

    shape: Literal["between", "beyond", "any", "none"]
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class WeakInstruments(Check):
    """Each instrumented term's first-stage F; with several, Sanderson and Windmeijer's."""

    topic = "weak_instruments"
    first_stages: tuple[tuple[str, float], ...]
    anderson_rubin: AndersonRubin | None


@dataclass(frozen=True)
class Overidentification(Check):
    """Sargan's test under classical errors, and otherwise its robust score form."""

    topic = "overidentification"
    test: Test


@dataclass(frozen=True)
class Uninstrumented(Finding):
    """The same step by least squares. `test` is Wu and Hausman's, that the two do not differ."""

    kind, topic = "adjustment", "uninstrumented"
    size: Estimate
    test: Test | None


def findings(fit: Fit, alpha: float) -> Iterator[Finding | None]:
    if (stages := fit.detail(Stages)) is None:
        return
    x = fit.rows.whole_x
    first = [regression(fit, stages.exogenous, x[:, index]) for index in stages.endogenous]
    if known := [own for own in first if own and None not in first]:
        yield _strength(fit, stages, known, alpha)
        yield from _least_squares(fit, known, alpha)
    if stages.spare.shape[1]:
        residuals = fit.residuals.values
        explained = float(((residuals @ stages.spare) ** 2).sum() / (residuals @ residuals))
        test: Test | None = joint_test(len(residuals) * explained, stages.spare.shape[1], None)
        if fit.errors.kind != "classical":
            test = score_test(stages.spare, residuals, fit.rows.clusters)
        yield Overidentification((), test.p_value >= alpha, test) if test else None


def _strength(fit: Fit, stages: Stages, first: list[Covariance], alpha: float) -> WeakInstruments:
    count, x = stages.excluded, fit.rows.whole_x[:, list(stages.endogenous)]
    bread = first[0].solution.bread[-count:]
    reach = np.linalg.solve(
        np.linalg.cholesky(bread @ bread.T), np.array([own.estimates[-count:] for own in first]).T
    )
    found = []
    for place, index in enumerate(stages.endogenous):
        own: Covariance | None = first[place]
        if others := [other for other in range(len(first)) if other != place]:
            # Only what the instruments say of it beyond the other instrumented terms counts.
            shared = np.linalg.lstsq(reach[:, others], reach[:, place])[0]
            own = regression(fit, stages.exogenous, x[:, place] - x[:, others] @ shared)
        test = own and own.wald(last_columns(own, count))
        exact = own is not None and own.solution.perfect
        statistic = test.chi_squared / (count - len(others)) if test else math.inf if exact else 0.0
        found.append((fit.design.columns[index].label, statistic))
    passed = all(statistic >= STRONG for _, statistic in found)
    interval = None if passed or len(first) > 1 else _anderson_rubin(fit, stages, first[0], alpha)
    return WeakInstruments(fit.causes, passed, tuple(found), interval)


def _anderson_rubin(
    fit: Fit, stages: Stages, first: Covariance, alpha: float
) -> AndersonRubin | None:
    """b is kept if the instruments do not predict y - bx, whose variance is quadratic in b."""
    (index,), count, y = stages.endogenous, stages.excluded, fit.rows.whole_y
    gradient = unit_gradient(fit, fit.causes[0]) if fit.causes else None
    x = fit.rows.whole_x[:, index]
    unit = float(y.std() / x.std())
    reduced, mixed = (regression(fit, stages.exogenous, own) for own in (y, y - unit * x))
    if gradient is None or not (reduced and mixed) or not fit.roles[fit.causes[0]].plain:
        return None
    roots = [own.root for own in (reduced, first, mixed)]
    if any(root is None for root in roots):
        return None
    of_y, of_x, of_both = (root[-count:] @ root[-count:].T for root in roots if root is not None)
    cross = (of_y + unit**2 * of_x - of_both) / unit

    df = reduced.own_df(last_columns(reduced, count)) or reduced.df

    def kept(angle: float) -> bool:
        slope = unit * math.tan(angle)
        gap = reduced.estimates[-count:] - slope * first.estimates[-count:]
        statistic = gap @ np.linalg.lstsq(of_y - slope * cross + slope**2 * of_x, gap)[0]
        return joint_test(float(statistic), count, df).p_value >= alpha

    own = math.atan(fit.coefficients[index] / unit)
    angles = np.sort(np.append(np.linspace(-1, 1, GRID) * (math.pi / 2 - 1e-9), own))
    inside: Array = np.array([kept(angle) for angle in angles.tolist()])
    edges = []
    for place in np.flatnonzero(np.diff(inside)):
        low, high = angles[place : place + 2].tolist()
        for _ in range(40):
            middle = (low + high) / 2
            low, high = (middle, high) if kept(middle) == inside[place] else (low, middle)
        edges.append(
            as_reported(fit, Estimate(unit * math.tan(low) * float(gradient[index]))).value
        )
    if not edges or (inside[0] and len(edges) > 2):
        return AndersonRubin("any" if inside[0] else "none")
    return AndersonRubin("beyond" if inside[0] else "between", min(edges), max(edges))


def _least_squares(fit: Fit, first: list[Covariance], alpha: float) -> Iterator[Uninstrumented]:
    x, y, weights = fit.rows.whole_x, fit.rows.whole_y, fit.rows.weights
    plain = regression(fit, x, y)
    left = [own.solution.residuals / (1 if weights is None else np.sqrt(weights)) for own in first]
    controlled = regression(fit, np.column_stack([x, *left]), y)
    test = controlled.wald(last_columns(controlled, len(left))) if controlled else None
    for name in fit.causes if plain else ():
        gradient = unit_gradient(fit, name)
        if plain and gradient is not None and len(fit.design.variables[name].levels) < 3:
            size = contrast(plain, gradient, alpha)
            yield Uninstrumented((name,), as_reported(fit, size), test)
