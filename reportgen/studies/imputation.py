"""A model fitted to several imputations and pooled, with the complete rows' result beside it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.data.survey import UNIT
from reportgen.data.table import Table
from reportgen.design.rows import complete_rows
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.findings.claims import Claim, Decided, claims_of
from reportgen.findings.diagnostics.quality import quality
from reportgen.findings.effects.effect import Change, Effect, changes, default_step
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses.tests import Interaction
from reportgen.imputing.chain import UNFITTED, Chain
from reportgen.models.fit import Fit
from reportgen.models.inference import rejects
from reportgen.models.pooling import Rubin, pooled
from reportgen.models.variance import is_nested
from reportgen.studies.default_errors import Fitting, with_chosen_errors

SEED = 0
FEWEST_KNOWN = 10
# Likelihoods of different imputations do not add up to one.
NOT_AVERAGED = ("log_likelihood", "null_log_likelihood", "aic")
USE_COMPLETE_ROWS = "Remove it, to use the complete rows."


@dataclass(frozen=True)
class Imputed:
    rubin: Rubin
    missing: Mapping[str, Array]
    complete: Fit | None


@dataclass(frozen=True)
class Beside:
    """One variable's effects in the complete rows, and the share of its variance that is lost."""

    variable: str
    complete: tuple[Change, ...]
    significant: bool | None
    missing_information: float


@dataclass(frozen=True)
class Imputation(Finding):
    """`variables` were imputed, in `counts` rows each; `rows` had at least one value filled in."""

    kind = topic = "imputation"
    imputations: int
    counts: tuple[int, ...]
    rows: int
    complete_rows: int | None
    beside: tuple[Beside, ...]
    # The conclusions that the complete rows decide the other way.
    turned: tuple[Decided, ...] = ()


def imputed(spec: ModelSpec, table: Table, fitting: Fitting) -> Fit:
    """A row without an outcome is left out: it holds nothing on how the predictors bear on it."""
    formula = spec.parsed(list(table.columns))
    if any(
        (formula.absorbed, formula.random, formula.instruments, formula.time_terms, spec.forecast)
    ):
        raise InputError(
            "impute is not supported with absorbed groups, random effects, instruments or time "
            "terms.",
            USE_COMPLETE_ROWS,
        )
    rng = np.random.default_rng(SEED)
    whole, table = table, complete_rows(table, spec, replace(formula, terms=()))
    missing = {name: np.isnan(table.columns[name].values) for name in formula.predictors}
    missing = {name: gaps for name, gaps in missing.items() if gaps.any()}
    if not missing:
        return fitting(spec, whole)
    # The rows without an outcome stay in, for the fit to compare with the others.
    columns, kept = dict(whole.columns), np.flatnonzero(np.isin(whole.lines, table.lines))
    drawn = {}
    for name, gaps in missing.items():
        if (~gaps).sum() < FEWEST_KNOWN:
            raise InputError(f"{name} is known in too few rows to be imputed.", "Leave it out.")
        values = columns[name].values.copy()
        if (of_units := _from_its_unit(spec, table, name)) is not None:
            values[kept] = of_units
        else:
            values[kept[gaps]], drawn[name] = rng.choice(values[kept[~gaps]], gaps.sum()), gaps
        columns[name] = columns[name].holding(values)
    filled, count = replace(whole, columns=columns), spec.impute or 0
    draws: list[Iterator[Mapping[str, Array]]] = []

    def first_imputation(spec: ModelSpec) -> Fit:
        start = fitting.as_specified(spec, filled)
        if start.cases and start.cases != start.n:
            cause = "impute cannot fill in one value for a row that stands for many cases."
            raise InputError(cause, f"Write counts: {spec.weights} in place of weights.")
        gaps = {name: rows for name, rows in drawn.items() if name in start.design.variables}
        as_filled = iter([start.rows.values] * count)
        draws.append(Chain(start, gaps, rng).imputations(count) if gaps else as_filled)
        return _on_values(start, next(draws[0]))

    first = with_chosen_errors(spec, filled, first_imputation, fitting.for_students)
    # Its table keeps the gaps, as imputed values are no observations.
    observed = replace(first.rows.table, columns=table.columns)
    first = replace(first, sample=replace(first.rows, table=observed))
    others = (_on_values(first, values) for values in draws[0])
    fit, rubin = pooled(chain([first], others), _measures)
    try:
        complete = fitting(spec, table)
    except InputError:
        complete = None
    missing = {name: gaps for name, gaps in missing.items() if name in fit.design.variables}
    return replace(fit, study=Imputed(rubin, missing, complete))


def _from_its_unit(spec: ModelSpec, table: Table, name: str) -> Array | None:
    """For a predictor that is the same throughout each cluster, what its other rows say."""
    values = table.columns[name].values
    known, survey = ~np.isnan(values), table.survey
    for unit in filter(
        None, (*spec.errors.clusters, table.panel, survey.cluster if survey else None)
    ):
        units = table.codes(UNIT if survey and unit == survey.cluster else unit)
        repeated = known.sum() - len(np.unique(units[known]))
        if repeated >= FEWEST_KNOWN and is_nested(units[known], values[known]):
            of_units = np.full(units.max() + 1, np.nan)
            of_units[units[known]] = values[known]
            if np.isnan(of_units).any():
                raise InputError(
                    f"{name} has one value for each {unit}, and some have none. impute cannot fill "
                    "in a value that many rows share.",
                    USE_COMPLETE_ROWS,
                )
            return np.asarray(of_units[units])
    return None


def _on_values(fit: Fit, values: Mapping[str, Array]) -> Fit:
    refit = fit.on_values(values)
    if refit is None or refit.root is None:
        raise InputError(*UNFITTED)
    return refit


def _measures(fit: Fit) -> dict[str, float]:
    found = vars(quality(fit))
    return {k: v for k, v in found.items() if isinstance(v, float) and k not in NOT_AVERAGED}


def findings(
    fit: Fit, found: Sequence[Finding], asked: Sequence[Claim], alpha: float
) -> Iterator[Finding]:
    """`found` are the pooled fit's other findings."""
    if (study := fit.detail(Imputed)) is None:
        return
    complete, beside, turned = study.complete, [], []
    if complete:
        for name in (name for name in fit.reported if name in complete.design.variables):
            rows = fit.selector(fit.design.holding[name])
            rows = np.pad(rows, ((0, 0), (0, len(fit.estimates) - rows.shape[1])))
            effects = tuple(changes(complete, name, alpha, default_step(fit, name)))
            decided = rejects(complete.test_of(name), alpha)
            beside.append(Beside(name, effects, decided, study.rubin.missing_share(rows)))
        told = (
            [f for f in found if isinstance(f, Effect)],
            [f for f in found if isinstance(f, Interaction)],
        )
        for claim in (*claims_of(fit, *told, alpha), *asked):
            if complete.design.variables.keys() >= set(claim.variables) and not claim.in_appendix:
                decisions = {rejects(claim.test(each), alpha) for each in (fit, complete)}
                turned += [Decided(**claim.identity)] if decisions == {True, False} else []
    yield Imputation(
        variables=tuple(study.missing),
        imputations=study.rubin.count,
        counts=tuple(int(gaps.sum()) for gaps in study.missing.values()),
        rows=int(np.logical_or.reduce(list(study.missing.values())).sum()),
        complete_rows=complete.n if complete else None,
        beside=tuple(beside),
        turned=tuple(turned),
    )
