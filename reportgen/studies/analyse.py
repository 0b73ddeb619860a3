"""From a config and its tables to every model's findings."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from reportgen.config.config import Config
from reportgen.config.models import ErrorsSpec, ModelSpec
from reportgen.data.table import Table
from reportgen.design.counts import one_row_a_case, refuse_counts_as_weights
from reportgen.design.variables import check_declared_levels
from reportgen.errors import InputError, Problems, located, suggest
from reportgen.findings.analysis import KINDS, Analysis, usual_findings
from reportgen.findings.diagnostics.balance import balance
from reportgen.findings.effects import equation
from reportgen.findings.effects.predictions import chances, prediction
from reportgen.findings.effects.scenario import Scenario, scenario, scenario_claim
from reportgen.findings.effects.two_groups import Policy
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses import tests
from reportgen.findings.hypotheses.nested import against_earlier, models_by_outcome
from reportgen.models.estimators import Unsuited, estimator_for, estimator_named, estimator_names
from reportgen.models.fit import Fit
from reportgen.models.published import given_fit
from reportgen.studies import (
    event_study,
    groups,
    imputation,
    instruments,
    ordered,
    paper,
    policy,
    survival,
)
from reportgen.studies.default_errors import Fitting
from reportgen.studies.forecast import forecast
from reportgen.studies.staggering import staggering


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
                    estimator_for(_on_its_data(config, name))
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
        table, spec = tables[config.dataset_of(name)], _on_its_data(config, name)
        if spec.counts:
            table = one_row_a_case(table, spec.counts)
        elif not ("errors" in spec.model_fields_set or config.for_students):
            with located(config.place("models", name, "weights")):
                refuse_counts_as_weights(spec, table)
        fitting = Fitting(config.variables, in_group, config.for_students)
        return imputation.imputed(spec, table, fitting) if spec.impute else fitting(spec, table)


def _on_its_data(config: Config, name: str) -> ModelSpec:
    """A survey gives a model its weights and, unless it names others, its errors."""
    spec = config.models[name]
    survey = None if spec.given else config.datasets[config.dataset_of(name)].survey
    if survey is None:
        return spec
    if spec.weights and survey.weights not in (None, spec.weights):
        raise Unsuited("weights", "The dataset's survey has weights already.", "Remove these.")
    errors = {"errors": ErrorsSpec.model_construct(kind="survey")}
    own = {} if "errors" in spec.model_fields_set else errors
    return spec.model_copy(update={"weights": survey.weights or spec.weights, **own})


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
            requested.append(chances(fit, values, alpha) or prediction(fit, values, alpha))
    for index, comparison in enumerate(fit.spec.compare):
        with problems.collect(config.place("models", name, "compare", index)):
            requested.append(scenario(fit, comparison, alpha))
    if fit.spec.forecast:
        with located(config.place("models", name, "forecast")):
            requested.append(forecast(fit, fit.spec.forecast, config.variables, alpha))
    with located(config.place("models", name, "did")):
        requested += policy.before_and_after(fit, alpha)
    known = [*(own for own in fit.design.variables if own not in fit.spec.controls), *fit.left_out]
    for focus in set(fit.spec.focus_among(known)).difference(known):
        cause, place = f"{focus} is not a predictor.", config.place("models", name, "focus")
        raise InputError(cause, suggest(focus, fit.reported), place)
    if not in_group:
        problems.raise_any()
    balanced = [
        balance(fit.unpooled, name, alpha)
        for name in fit.assigned
        if config.causal and not fit.causes
    ]
    asked = [policy.policy_claim(fit, f, alpha) for f in requested if isinstance(f, Policy)]
    scenarios = [found for found in requested if isinstance(found, Scenario) and fit.sample]
    asked += [scenario_claim(fit, found, alpha) for found in scenarios[:1]]
    found = (
        *requested,
        *filter(
            None, (*usual_findings(fit, alpha, asked), *balanced, *_of_the_design(config, fit))
        ),
    )
    found += tuple(imputation.findings(fit, found, asked, alpha))
    omitted = tuple(problem.cause for problem in problems.found)
    ordered = sorted(found, key=lambda finding: KINDS.index(finding.kind))
    return Analysis(name, fit, equation.coefficients(fit, alpha), tuple(ordered), omitted)


def _of_the_design(config: Config, fit: Fit) -> Iterator[Finding | None]:
    """Each gives nothing for a fit of another design."""
    for study in (instruments, groups, survival, ordered, event_study):
        yield from study.findings(fit, config.alpha)
    yield staggering(fit, Fitting(config.variables), config.alpha)
    if config.report.style == "paper":
        yield from paper.findings(fit, config.alpha)
