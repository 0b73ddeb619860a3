"""From a config and its tables to every model's findings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import TypeVar

from reportgen.config.config import Config
from reportgen.data.table import Table
from reportgen.design.variables import check_declared_levels
from reportgen.errors import InputError, Problems, located, suggest
from reportgen.findings.default_errors import with_default_errors
from reportgen.findings.diagnostics import checks
from reportgen.findings.diagnostics.balance import balance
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
from reportgen.findings.effects.predictions import prediction
from reportgen.findings.effects.scenario import scenario
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses import tests
from reportgen.findings.hypotheses.nested import against_earlier, models_by_outcome
from reportgen.findings.importance import comparisons
from reportgen.findings.importance.shares import importance
from reportgen.findings.importance.standardized import Standardizer
from reportgen.findings.sensitivity.fragility import fragility
from reportgen.findings.sensitivity.robustness import robustness
from reportgen.findings.sensitivity.stability import stability
from reportgen.models.estimation import fit_model
from reportgen.models.estimators import Unsuited, estimator_named, estimator_names
from reportgen.models.fit import Fit
from reportgen.models.published import given_fit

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
        return [finding for finding in self.findings if isinstance(finding, kind)]

    def one(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.all(kind)), None)


def check_models(config: Config) -> None:
    """Each model's family, and the keys that are its estimator's own."""
    problems = Problems()
    for name, spec in config.models.items():
        with problems.collect(config.place("models", name, "family")):
            estimator = estimator_named(spec.family)
            known = [*estimator.Options.model_fields, *type(spec).model_fields]
            for key in spec.options.keys() - known:
                owners = [
                    n for n in estimator_names() if key in estimator_named(n).Options.model_fields
                ]
                remedy = f"It belongs to family: {owners[0]}." if owners else suggest(key, known)
                raise InputError(f"Unknown key {key}.", remedy, config.place("models", name, key))
            try:
                with located(config.place("models", name, *list(spec.options)[:1])):
                    estimator(spec)
            except Unsuited as error:
                place = config.place("models", name, error.key)
                raise InputError(error.cause, error.remedy, place) from None
    problems.raise_any()


def check_variables(config: Config, tables: Mapping[str, Table]) -> None:
    check_models(config)
    problems = Problems()
    for table in tables.values():
        for name in config.variables.keys() & table.columns.keys():
            with problems.collect(config.place("variables", name)):
                check_declared_levels(name, table.columns[name], config.variables[name])
    problems.raise_any()


def fit_named(
    config: Config, name: str, tables: Mapping[str, Table], in_group: bool = False
) -> Fit:
    spec = config.models[name]
    with located(config.place("models", name, "estimates" if spec.given else "formula")):
        if spec.given:
            return given_fit(spec, config)
        table = tables[config.dataset_of(name)]
        fitted = partial(fit_model, table=table, about=config.variables, in_group=in_group)
        # Students check a report against their own software, which prints classical errors.
        for_students = config.report.style == "teaching" or config.assignment is not None
        if for_students or "errors" in spec.model_fields_set:
            return fitted(spec)
        return with_default_errors(spec, fitted)


def analyse(
    config: Config, tables: Mapping[str, Table], in_group: bool = False
) -> dict[str, Analysis]:
    problems, analyses = Problems(), {}
    if not in_group:
        check_variables(config, tables)
    for name in config.models:
        with problems.collect():
            analyses[name] = _analysis(
                config, name, fit_named(config, name, tables, in_group), in_group
            )
    problems.raise_any()
    for group in models_by_outcome({name: analysis.fit for name, analysis in analyses.items()}):
        fits = {name: analyses[name].fit for name in group}
        for name in group:
            more = against_earlier(name, fits, config.alpha)
            analyses[name] = replace(analyses[name], findings=(*analyses[name].findings, *more))
    return analyses


def _analysis(config: Config, name: str, fit: Fit, in_group: bool) -> Analysis:
    alpha, problems = config.alpha, Problems()
    requested: list[Finding] = []
    for index, restrictions in enumerate(fit.spec.tests):
        with problems.collect(config.place("models", name, "tests", index)):
            requested.append(tests.restrictions_test(fit, restrictions, alpha))
    for index, values in enumerate(fit.spec.predict):
        with problems.collect(config.place("models", name, "predict", index)):
            requested.append(prediction(fit, values, alpha))
    for index, comparison in enumerate(fit.spec.compare):
        with problems.collect(config.place("models", name, "compare", index)):
            requested.append(scenario(fit, comparison, alpha))
    known = [*fit.reported, *fit.left_out]
    for focus in set(fit.spec.focus_among(known)).difference(known):
        cause, place = f"{focus} is not a predictor.", config.place("models", name, "focus")
        raise InputError(cause, suggest(focus, fit.reported), place)
    if not in_group:
        problems.raise_any()
    balanced = [balance(fit, name, alpha) for name in fit.focus if config.causal]
    found = (*requested, *filter(None, (*_findings(fit, alpha), *balanced)))
    omitted = tuple(problem.cause for problem in problems.found)
    ordered = sorted(found, key=lambda finding: KINDS.index(finding.kind))
    return Analysis(name, fit, equation.coefficients(fit, alpha), tuple(ordered), omitted)


ASSUMPTIONS = (
    checks.equal_variance,
    checks.linearity,
    checks.calibration,
    checks.overdispersion,
    checks.normality,
    stationarity,
)
KINDS = (
    *("model", "equation", "effect", "moderation", "means", "intercept", "significance", "joint"),
    *("fit", "standardized", "elasticity", "comparison", "importance", "adjustment", "scenario"),
    *("prediction", "test", "check", "robustness", "fragility", "stability", "change"),
)


def _findings(fit: Fit, alpha: float) -> Iterator[Finding | None]:
    names, measures = list(fit.design.variables), quality(fit)
    effects = [effect(fit, name, alpha) for name in names]
    yield from (equation.population_model(fit), equation.equation(fit), *effects)
    yield from (equation.intercept(fit, alpha), measures)
    yield from (tests.significance(fit, name, alpha) for name in names)
    if fit.reported:
        yield tests.joint(fit, measures, alpha)
    yield from tests.interactions(fit, alpha)
    yield from _comparisons(fit, alpha)
    # Each of the rest declares what it needs, and is None for a fit that lacks it.
    yield from importance(fit) or ()
    for own in (own for own in effects if own.variables[0] in fit.reported):
        yield from (adjustment(fit, own), means(fit, own.variables[0], alpha))
        yield from moderations(fit, own, alpha)
        yield build_up(fit, own, alpha) if own.variables[0] in fit.focus else None
    dependent = dependence(fit, alpha)
    yield from (check(fit, alpha, dependent) for check in ASSUMPTIONS)
    yield from (checks.collinearity(fit), influence(fit, alpha), completeness(fit, alpha))
    for sensitivity in (robustness, fragility):
        yield from sensitivity(fit, alpha) or ()
    yield from stability(fit, alpha, dependent) or ()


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
