"""One model's findings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar

from reportgen.findings.claims import Claim, claims_of
from reportgen.findings.diagnostics import checks
from reportgen.findings.diagnostics.completeness import completeness
from reportgen.findings.diagnostics.dependence import dependence
from reportgen.findings.diagnostics.influence import influence
from reportgen.findings.diagnostics.quality import quality
from reportgen.findings.diagnostics.stationarity import stationarity
from reportgen.findings.effects import equation
from reportgen.findings.effects.adjustment import adjustment
from reportgen.findings.effects.build_up import build_up
from reportgen.findings.effects.effect import effect
from reportgen.findings.effects.equation import Coefficient
from reportgen.findings.effects.means import means
from reportgen.findings.effects.moderation import moderations
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses import tests
from reportgen.findings.importance import comparisons
from reportgen.findings.importance.shares import importance
from reportgen.findings.importance.standardized import Standardizer
from reportgen.findings.sensitivity.fragility import fragility
from reportgen.findings.sensitivity.robustness import robustness
from reportgen.findings.sensitivity.stability import stability
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

Kind = TypeVar("Kind", bound=Finding)


@dataclass(frozen=True)
class Analysis:
    """One model. `omitted` has the requests that its group's rows could not answer."""

    name: str
    fit: Fit
    coefficients: tuple[Coefficient, ...]
    findings: tuple[Finding, ...]
    omitted: tuple[str, ...] = ()
    # With a history: each run's date, and its (estimate, low, high) by term.
    runs: tuple[tuple[str, Mapping[str, list[float | None]]], ...] = ()

    def all(self, kind: type[Kind]) -> list[Kind]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [own for own in self.findings if isinstance(own, kind)]
        return list(self._by_kind[kind])

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        return {}

    @property
    def shown(self) -> tuple[Coefficient, ...]:
        """Without the intercept of a model that has one only to be computed by."""
        return self.coefficients[self.fit.has(Need.INDEX) and not self.fit.has(Need.INTERCEPT) :]

    def one(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.all(kind)), None)


ASSUMPTIONS = (
    checks.equal_variance,
    checks.linearity,
    checks.linearity_by_refitting,
    checks.calibration,
    checks.overdispersion,
    checks.normality,
    stationarity,
)
KINDS = (
    *("descriptives", "model", "equation", "policy", "forecast", "variation", "events"),
    *("imputation", "effect", "moderation", "means", "intercept", "significance", "joint"),
    *("fit", "standardized", "elasticity", "comparison", "importance", "adjustment", "scenario"),
    *("prediction", "test", "check", "robustness", "fragility", "stability", "change"),
)


def usual_findings(fit: Fit, alpha: float, asked: Sequence[Claim] = ()) -> Iterator[Finding | None]:
    """`asked` are the claims of a policy or a scenario, which are checked with the model's own."""
    names, measures = list(fit.design.variables), quality(fit)
    effects = [effect(fit, name, alpha) for name in names]
    yield from (equation.population_model(fit), equation.equation(fit), *effects)
    yield from (equation.intercept(fit, alpha), measures)
    yield from (tests.significance(fit, name, alpha) for name in names)
    if fit.reported:
        yield tests.joint(fit, measures, alpha)
    interactions = tests.interactions(fit, alpha)
    yield from interactions
    yield from _comparisons(fit, alpha)
    # Each of the rest declares what it needs, and is None for a fit that lacks it.
    yield from importance(fit) or ()
    for own in (own for own in effects if own.variables[0] in fit.reported):
        yield from (adjustment(fit, own), means(fit, own.variables[0], alpha))
        yield from moderations(fit, own, alpha)
        yield build_up(fit, own, alpha) if own.variables[0] in fit.focus else None
    claims = [*claims_of(fit, effects, interactions, alpha), *asked] if fit.has(Need.ERROR) else []
    dependent, sturdy = dependence(fit, alpha), robustness(fit, claims, alpha) or []
    changed = tuple(dict.fromkeys(name for f in sturdy if f.changed for name in f.variables))
    for check in ASSUMPTIONS:
        found = check(fit, alpha, dependent)
        of_errors = isinstance(found, checks.EqualVariance | checks.Overdispersion)
        yield replace(found, variables=changed) if found and of_errors else found
    yield from (checks.collinearity(fit), influence(fit, claims, alpha), completeness(fit, alpha))
    yield from (*sturdy, *(fragility(fit, claims, alpha) or ()))
    yield from stability(fit, claims, alpha, dependent) or ()


def _comparisons(fit: Fit, alpha: float) -> Iterator[Finding | None]:
    standardizer = Standardizer(fit)
    order = standardizer.ranking()
    ranked = [standardizer.standardized(name, alpha) for name in order]
    neighbours = [standardizer.compare(a, b, alpha) for a, b in pairwise(order)]
    yield from ranked
    if neighbours:
        yield from (comparisons.ranking(ranked, neighbours), *neighbours)
    yield comparisons.raw_sizes(fit, ranked)
    yield from comparisons.like_for_like(fit, alpha)
    yield from (comparisons.elasticity(fit, name, alpha) for name in fit.reported)
