"""Missing predictors, filled in several times by chained equations and predictive mean matching."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.data.table import Table
from reportgen.design.rows import complete_rows
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.quality import quality
from reportgen.findings.effects.effect import Change, changes, default_step
from reportgen.findings.finding import Finding
from reportgen.models.details import Hazards, Levels
from reportgen.models.fit import Fit
from reportgen.models.inference import rejects
from reportgen.models.pooling import Rubin, pooled

CYCLES, DONORS, SEED = 8, 5, 0
FEWEST_KNOWN = 10
AVERAGED = ("r_squared", "adj_r_squared", "sigma", "auc", "pseudo_r_squared")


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


def imputed(spec: ModelSpec, table: Table, fitted: Callable[[Table], Fit]) -> Fit:
    """A row without an outcome is left out: it holds nothing on how the predictors bear on it."""
    formula = spec.parsed(list(table.columns))
    if (
        formula.absorbed
        or formula.random
        or formula.instruments
        or formula.time_terms
        or spec.forecast
    ):
        raise InputError(
            "impute is not supported with absorbed groups, random effects, instruments or time "
            "terms.",
            "Remove it, to use the complete rows.",
        )
    rng = np.random.default_rng(SEED)
    whole, table = table, complete_rows(table, spec, replace(formula, terms=()))
    missing = {name: np.isnan(table.columns[name].values) for name in formula.predictors}
    missing = {name: own for name, own in missing.items() if own.any()}
    if not missing:
        return fitted(whole)
    # The rows without an outcome stay in, for the fit to compare with the others.
    columns, kept = dict(whole.columns), np.flatnonzero(np.isin(whole.lines, table.lines))
    for name, gaps in missing.items():
        values = columns[name].values.copy()
        if (~gaps).sum() < FEWEST_KNOWN:
            raise InputError(f"{name} is known in too few rows to be imputed.", "Leave it out.")
        values[kept[gaps]] = rng.choice(values[kept[~gaps]], gaps.sum())
        columns[name] = columns[name].holding(values)
    start = fitted(replace(whole, columns=columns))
    missing = {name: gaps for name, gaps in missing.items() if name in start.design.variables}
    first, estimates, roots, measures = None, [], [], []
    for _ in range(spec.impute or 0):
        fit = start.on_values(_chain(start, missing, rng))
        if fit is None or fit.root is None:
            raise InputError(
                "The model cannot be fitted to one of the imputed data sets.",
                "Merge rare levels, or use fewer terms.",
            )
        first = first or fit
        estimates.append(fit.estimates)
        roots.append(fit.root)
        measures.append(vars(quality(fit)))
    assert first is not None
    averaged = {
        n: float(np.mean([own[n] for own in measures]))
        for n in AVERAGED
        if measures[0][n] is not None
    }
    fit, rubin = pooled(first, estimates, roots, averaged)
    try:
        complete = fitted(table)
    except InputError:
        complete = None
    return replace(
        fit, sample=replace(fit.rows, table=table), study=Imputed(rubin, missing, complete)
    )


def _features(fit: Fit, name: str, values: Array) -> Array:
    if levels := fit.design.variables[name].levels:
        return np.column_stack([values == level.code for level in levels[1:]]).astype(float)
    return np.asarray(np.log(values) if fit.roles[name].proportional else values)[:, None]


def _outcome_features(fit: Fit) -> Array:
    y = fit.rows.y
    if hazards := fit.detail(Hazards):
        # The event and the cumulative hazard, as White and Royston advise (Stat. Med. 28, 2009).
        places = np.unique(y, return_inverse=True)[1]
        hazard = np.bincount(places, hazards.events) / np.bincount(places)[::-1].cumsum()[::-1]
        return np.column_stack([hazards.events, hazard.cumsum()[places]])
    if fit.detail(Levels):
        return np.asarray(np.eye(int(y.max()) + 1)[y.astype(int), 1:])
    return (np.log1p(y) if fit.outcome.scale == "rate" else y)[:, None]


def _chain(fit: Fit, missing: Mapping[str, Array], rng: np.random.Generator) -> dict[str, Array]:
    """Each variable is matched on the other terms and the outcome, and their interactions."""
    values, outcome = (
        {name: own.copy() for name, own in fit.rows.values.items()},
        _outcome_features(fit),
    )
    sides = [own[:, None] for own in (fit.rows.weights, fit.rows.offset) if own is not None]
    for name, gaps in missing.items():
        values[name][gaps] = rng.choice(values[name][~gaps], gaps.sum())
    for _ in range(CYCLES if len(missing) > 1 else 1):
        for name, gaps in missing.items():
            others = fit.design.within(set(values) - {name})
            terms = np.broadcast_to(fit.design.matrix(values, others), (len(gaps), len(others)))
            crossed = [
                outcome[:, :1] * _features(fit, own, values[own])
                for own in fit.roles[name].moderators
            ]
            x = np.hstack([terms, outcome, *crossed, *sides])
            donors = _matches(x, _features(fit, name, values[name])[~gaps], gaps, rng)
            values[name][gaps] = values[name][~gaps][donors]
    return values


def _matches(x: Array, known: Array, gaps: Array, rng: np.random.Generator) -> Array:
    """For each gap, one of the known rows whose prediction is nearest, under drawn coefficients."""
    x = (x - x[~gaps].mean(0)) / x.std(0).clip(1e-300)
    sizes, axes = np.linalg.eigh(x[~gaps].T @ x[~gaps])
    x = x @ (axes[:, sizes > 1e-9 * sizes[-1]] / np.sqrt(sizes[sizes > 1e-9 * sizes[-1]]))
    known = known - known.mean(0)
    if known.shape[1] > 1:
        # Several levels are scored by their first canonical variate, as mice does.
        known = np.linalg.qr(known)[0]
        known = known @ np.linalg.svd(x[~gaps].T @ known)[2][:1].T
    y, rows = known[:, 0], len(known)
    coefficients = y @ x[~gaps]
    left = max(float(y @ y - coefficients @ coefficients), 0.0)
    sigma = np.sqrt(left / rng.chisquare(max(1, rows - x.shape[1] - 1)))
    drawn = coefficients + sigma * rng.normal(size=len(coefficients))
    sought = x[gaps] @ drawn + sigma * rng.normal() / rows**0.5
    # Rows that tie are shuffled, or the same few would give all of their values.
    predicted, shuffled = (x[~gaps] @ coefficients).round(12), rng.permutation(rows)
    order = shuffled[np.argsort(predicted[shuffled], kind="stable")]
    predicted = predicted[order]
    near = (np.searchsorted(predicted, sought)[:, None] + np.arange(-DONORS, DONORS)).clip(
        0, rows - 1
    )
    nearest = np.argsort(np.abs(predicted[near] - sought[:, None]), axis=1)[:, :DONORS]
    chosen = near[
        np.arange(len(sought)),
        nearest[np.arange(len(sought)), rng.integers(DONORS, size=len(sought))],
    ]
    first, last = (
        np.searchsorted(predicted, predicted[chosen], side) for side in ("left", "right")
    )
    return np.asarray(order[rng.integers(first, last)])


def findings(fit: Fit, alpha: float) -> Iterator[Finding]:
    if (study := fit.detail(Imputed)) is None:
        return
    complete, beside = study.complete, []
    for name in (own for own in fit.reported if complete and own in complete.design.variables):
        assert complete is not None
        test, rows = complete.test_of(name), fit.selector(fit.design.holding[name])
        rows = np.pad(rows, ((0, 0), (0, len(fit.estimates) - rows.shape[1])))
        own = tuple(changes(complete, name, alpha, default_step(fit, name)))
        beside.append(Beside(name, own, rejects(test, alpha), study.rubin.missing_share(rows)))
    yield Imputation(
        variables=tuple(study.missing),
        imputations=study.rubin.count,
        counts=tuple(int(own.sum()) for own in study.missing.values()),
        rows=int(np.logical_or.reduce(list(study.missing.values())).sum()),
        complete_rows=complete.n if complete else None,
        beside=tuple(beside),
    )
