"""How much the groups of a mixed model differ, and whether that is unrelated to the predictors."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.expressions.formula import RandomEffect, term_names
from reportgen.findings.diagnostics.checks import Check, centred_basis
from reportgen.findings.effects.effect import unit_gradient
from reportgen.findings.finding import Finding
from reportgen.models.auxiliary import without_groups
from reportgen.models.details import Component, Components
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, joint_test

MATERIAL_WIDENING = 1.1


@dataclass(frozen=True)
class Spread:
    """The SD across groups of the intercept, or of one `label`'s coefficient.

    For a predictor with one coefficient, `step` is its report's step in the column's units.
    """

    label: str
    sd: float
    variable: str | None = None
    step: float | None = None


@dataclass(frozen=True)
class GroupVariation(Finding):
    """`share` is all of these groups' terms', of the variation that the predictors leave.

    `correlation` is of the first two spreads.
    """

    kind = topic = "variation"
    groups: tuple[str, ...]
    count: int
    spreads: tuple[Spread, ...]
    correlation: float | None
    share: float
    sigma: float
    singular: bool
    _effects: Array


@dataclass(frozen=True)
class BetweenAndWithin(Check):
    """Mundlak's test that the group means of `variables` add nothing, at the same variances."""

    topic = "between_and_within"
    groups: tuple[str, ...]
    test: Test


@dataclass(frozen=True)
class VaryingSlopes(Check):
    """That the slopes which the model holds equal across groups are so. `variables` are not.

    `widening` is about how many times wider the worst one's interval would be with a random slope.
    """

    topic = "varying_slopes"
    groups: tuple[str, ...]
    p_value: float
    widening: float


def findings(fit: Fit, alpha: float) -> Iterator[Finding | None]:
    if (found := fit.detail(Components)) is None:
        return
    total = found.sigma**2 + sum(own.variance for own in found.terms)
    pairs = list(zip(fit.design.formula.random, found.terms, strict=True))
    for term, own in pairs:
        sds = np.sqrt(own.covariance.diagonal())
        spreads = tuple(
            _spread(fit, label, sd) for label, sd in zip(own.labels, sds.tolist(), strict=True)
        )
        paired = len(sds) > 1 and not own.singular
        yield GroupVariation(
            variables=(),
            groups=term_names(term.group),
            count=len(own.effects),
            spreads=spreads,
            correlation=float(own.covariance[0, 1] / math.prod(sds[:2])) if paired else None,
            share=sum(other.variance for t, other in pairs if t.group == term.group) / total,
            sigma=found.sigma,
            singular=bool(own.singular),
            _effects=own.effects[:, 0],
        )
    yield _between_and_within(fit, found, *max(pairs, key=lambda pair: pair[1].variance), alpha)
    yield _varying_slopes(fit, alpha)


def _spread(fit: Fit, label: str, sd: float) -> Spread:
    for name, (index, *more) in fit.design.holding.items():
        if fit.design.columns[index].label == label and fit.roles[name].plain and not more:
            gradient = unit_gradient(fit, name)
            return Spread(
                label, sd, name, None if gradient is None else abs(float(gradient[index]))
            )
    return Spread(label, sd)


def _between_and_within(
    fit: Fit, found: Components, term: RandomEffect, own: Component, alpha: float
) -> BetweenAndWithin | None:
    sizes, means, names = np.bincount(own.codes), [], dict[str, None]()
    for index in fit.design.slopes:
        column = fit.rows.x[:, index]
        mean = (np.bincount(own.codes, column) / sizes)[own.codes]
        # It must vary both between the groups and within them.
        if 1e-6 < mean.var() / column.var() < 1 - 1e-6:
            means.append(mean)
            names |= dict.fromkeys(fit.design.columns[index].names)
    spare = len(sizes) - len(fit.coefficients)
    if not means or spare < 2:
        return None
    test = found.added(centred_basis(np.column_stack(means)) * len(own.codes) ** 0.5, spare)
    return (
        BetweenAndWithin(tuple(names), test.p_value >= alpha, term_names(term.group), test)
        if test
        else None
    )


def _varying_slopes(fit: Fit, alpha: float) -> VaryingSlopes | None:
    """By how far each group's own slope strays, among what varies within the groups."""
    sample, random = fit.rows, fit.design.formula.random
    groupings = {
        term_names(term.group): sample.table.codes(*term_names(term.group)) for term in random
    }
    within = without_groups(list(groupings.values()), np.column_stack([sample.x, sample.y]))
    x, y = within[:, :-1], within[:, -1]
    inside = x.std(0) > 1e-6 * np.abs(sample.x).max(0)
    errors = y - x[:, inside] @ np.linalg.lstsq(x[:, inside], y)[0]
    spare = len(y) - inside.sum() - sum(codes.max() + 1 for codes in groupings.values())
    tests = []
    for groups, codes in groupings.items() if spare > 0 and errors.any() else ():
        sloped = {
            n
            for t in random
            if term_names(t.group) == groups
            for f in t.terms
            for n in term_names(f)
        }
        for name in (name for name in fit.reported if name not in sloped):
            index, *more = fit.design.holding[name]
            if more or not inside[index]:
                continue
            sizes = np.bincount(codes, x[:, index] ** 2)
            excess = np.bincount(codes, x[:, index] * errors) ** 2 / (errors @ errors / spare)
            varied = sizes > 1e-9 * sizes.max()
            if (count := int(varied.sum()) - 1) > 1:
                test = joint_test(float((excess[varied] / sizes[varied]).sum()), count, spare)
                tests.append((test.p_value, math.sqrt(excess.sum() / sizes.sum()), name, groups))
    if not tests:
        return None
    failed = sorted(t for t in tests if t[0] * len(tests) < alpha and t[1] > MATERIAL_WIDENING)
    p_value, widening, _, groups = min(failed or tests)
    names = tuple(name for _, _, name, by in failed if by == groups)
    return VaryingSlopes(names, not failed, groups, min(1.0, p_value * len(tests)), widening)
