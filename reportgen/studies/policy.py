"""Difference-in-differences: two groups before and after, or units that adopt in turn."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.data.periods import calendar_of
from reportgen.data.table import numbered
from reportgen.design.variables import Level, Variable
from reportgen.errors import InputError, listed, suggest
from reportgen.expressions.column import TRUTH, Array
from reportgen.expressions.syntax import read_number
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.effects.averages import Averager
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.moderation import gap_between
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.finding import Finding
from reportgen.models.auxiliary import last_columns, regression
from reportgen.models.details import Gaps
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, Test, estimate, hotelling_test, significant
from reportgen.models.needs import Need
from reportgen.models.prediction import Quantity, difference

MOST_LEADS, MOST_LAGS = 5, 10
# An estimate for one period needs this many units, or its interval would be far too narrow.
FEWEST_UNITS = 3
ENOUGH_UNITS, MOST_THIN = 5, 0.2
LATER = {"after", "post", "treated", "treatment", "treat"}


@dataclass(frozen=True)
class Cell:
    """One group at one time. `mean` is on the outcome's scale."""

    treated: bool
    after: bool
    rows: int
    mean: float | None


@dataclass(frozen=True)
class Policy(Finding):
    """`variables` mark the group and the time; `levels` are their untreated and treated labels."""

    kind = topic = "policy"
    size: Estimate
    significant: bool | None
    cells: tuple[Cell, ...]
    levels: tuple[tuple[str, str], ...]
    # Whether the cells' means have the other variables alike, or are as observed.
    adjusted: bool


@dataclass(frozen=True)
class Moment:
    """The gap so many periods after adoption. One before it is against still earlier periods."""

    periods: int
    size: Estimate
    units: int


@dataclass(frozen=True)
class EventStudy(Finding):
    kind, topic = "policy", "event_study"
    moments: tuple[Moment, ...]
    treated_units: int
    other_units: int
    dates: int
    # How many periods after adoption the latest treated row is.
    longest: int = 0


@dataclass(frozen=True)
class ParallelTrends(Check):
    """That the treated did not move apart in the `periods` before their treatment."""

    topic = "parallel_trends"
    periods: int
    test: Test


@dataclass(frozen=True)
class Comparisons(Check):
    """That enough units are treated, and enough untreated beside them, for an interval to hold.

    `thin` is the share of treated rows in periods with fewer than `least` untreated units.
    """

    topic = "comparison_units"
    treated_units: int
    thin: float
    least: int


@dataclass(frozen=True)
class Staggering(Check):
    """A treatment that starts at several dates, fitted as if its effect never changed."""

    topic = "staggered_adoption"
    dates: int
    unit: str
    time: str


def _sides(variable: Variable, declared: bool) -> tuple[Level, Level]:
    """The untreated or earlier level, and then the other."""
    if len(variable.levels) != 2:
        raise InputError(
            f"For did, {variable.name} must be two groups, such as 0 and 1.",
            "Make it under derive, or write C() around it.",
        )
    first, second = variable.levels
    keys = [level.key.casefold() for level in variable.levels]
    ranks = [TRUTH.get(key, read_number(key)) for key in keys]
    if ranks[0] is not None and ranks[1] is not None:
        return (first, second) if ranks[0] < ranks[1] else (second, first)
    if (keys[0] in LATER) != (keys[1] in LATER):
        return (second, first) if keys[0] in LATER else (first, second)
    if not declared:
        raise InputError(
            f"It is not clear which value of {variable.name} is the treated or later one: "
            f"{listed(level.key for level in variable.levels)}.",
            "Under variables, give the other as its reference.",
        )
    return first, second


def before_and_after(fit: Fit, declared: set[str], alpha: float) -> list[Finding]:
    """`declared` are the variables whose reference level the config gives."""
    did, variables = fit.spec.did, fit.design.variables
    if not (did and did.group and did.after):
        return []
    group, after = did.group, did.after
    for name in (own for own in (group, after) if own not in variables):
        raise InputError(f"{name} is not a predictor.", suggest(name, variables))
    if after not in fit.roles[group].moderators or not fit.has(Need.INDEX):
        raise InputError(
            f"did needs the interaction of {group} and {after}, and one linear predictor.",
            f"Write the formula as in y ~ {after} * {group}.",
        )
    groups, times = (_sides(variables[name], name in declared) for name in (group, after))
    quantity: Quantity = "estimand" if fit.estimand.averaged else "predictor"
    untreated, treated = (
        difference(
            fit,
            {group: own.code, after: times[0].code},
            {group: own.code, after: times[1].code},
            quantity,
        )
        for own in groups
    )
    assert untreated and treated
    size, values = gap_between(fit, untreated, treated, alpha), fit.rows.values
    adjusted = fit.has(Need.INTERCEPT)

    def cell(own: Level, time: Level) -> Cell:
        rows = (values[group] == own.code) & (values[after] == time.code)
        situation = {group: own.code, after: time.code}
        mean = (
            Averager(fit, (group, after)).at(situation, alpha).value
            if adjusted
            else _observed(fit, rows)
        )
        return Cell(own is groups[1], time is times[1], int(rows.sum()), mean)

    cells = tuple(cell(own, time) for own in groups for time in times)
    labels = tuple((low.label, high.label) for low, high in (groups, times))
    found = Policy((group, after), size, significant(size.p_value, alpha), cells, labels, adjusted)
    earlier = _before(fit, values[group] == groups[1].code, values[after] == times[0].code, alpha)
    # Where the effect has no test, the same few clusters cannot test the trends either.
    return [found, earlier] if earlier and size.p_value is not None else [found]


def _observed(fit: Fit, rows: Array) -> float | None:
    """Absorbed groups take up the levels, so the model itself has none to give."""
    sample = fit.rows
    if not (fit.has(Need.LEVEL) and rows.any()):
        return None
    mean = np.average(sample.whole_y[rows], weights=sample.shares[rows])
    if sample.offset is not None:
        mean /= np.average(np.exp(sample.offset[rows]), weights=sample.shares[rows])
    return float(outcome_values(fit, mean) if fit.estimand.linear else mean)


def _before(fit: Fit, treated: Array, before: Array, alpha: float) -> ParallelTrends | None:
    """With several periods before the treatment, whether the gap between the groups had a trend."""
    table = fit.rows.table
    if table.time is None or not fit.estimand.linear:
        return None
    rows, times = np.flatnonzero(before), table.columns[table.time].values
    if (periods := len(np.unique(times[rows]))) < 2:
        return None
    times = (times - times[rows].mean()) / times[rows].std()
    did = fit.spec.did
    kept = fit.design.within(set(fit.design.variables) - {did.after if did else None, table.time})
    x, y = fit.rows.whole_x[:, kept], fit.rows.whole_y
    # Absorbed periods leave the common trend no column of its own.
    trends = ([times, times * treated], [times * treated])
    own = next(
        filter(None, (regression(fit, np.column_stack([x, *t]), y, rows) for t in trends)), None
    )
    test = own.wald(last_columns(own, 1)) if own else None
    return ParallelTrends((), test.p_value >= alpha, periods, test) if test else None


def findings(fit: Fit, alpha: float) -> Iterator[Finding | None]:
    if gaps := fit.detail(Gaps):
        yield from _event_study(fit, gaps, alpha)
    elif fit.sample and not fit.spec.did:
        yield _staggering(fit)


def _adoption(units: Array, periods: Array, treated: Array) -> Array:
    """Each unit's first treated period, or infinity."""
    first = np.full(units.max() + 1, np.inf)
    np.minimum.at(first, units[treated], periods[treated])
    return first


def _event_study(fit: Fit, gaps: Gaps, alpha: float) -> Iterator[Finding]:
    sample, (name,) = fit.rows, fit.causes
    units, periods = (
        sample.table.codes(str(sample.table.panel)),
        calendar_of(sample.table, "did").index,
    )
    first = _adoption(units, periods, gaps.treated)
    since, moments = periods - first[units], []
    # At least one earlier period is left for the leads to be measured against.
    depth = int(-since[np.isfinite(since)].min()) - 1
    leads = [
        -back
        for back in range(min(depth, MOST_LEADS), 0, -1)
        if (since == -back).sum() >= FEWEST_UNITS
    ]
    others = np.delete(sample.whole_x, fit.design.holding[name], axis=1)
    while leads:
        x = np.column_stack([others, *(since == lead for lead in leads)])
        own = regression(fit, x, sample.whole_y, np.flatnonzero(~gaps.treated))
        if own and (test := own.wald(rows := last_columns(own, len(leads)))):
            if (count := len(leads)) > 1:
                test = hotelling_test(test.chi_squared, count, own.df or 1) or test
            yield ParallelTrends((), test.p_value >= alpha, count, test)
            for lead, row in zip(leads, rows, strict=True):
                size = estimate(float(row @ own.estimates), own.std_error(row), own.df, alpha)
                moments.append(Moment(lead, as_reported(fit, size), int((since == lead).sum())))
            break
        # With no unit that is never treated, the earliest leads cannot be told from the periods.
        leads = leads[1:]
    assert sample.clusters is not None
    for lag in range(MOST_LAGS + 1):
        if (count := int((rows := gaps.treated & (since == lag)).sum())) >= FEWEST_UNITS:
            value, influence = gaps.average(rows)
            error = float(np.linalg.norm(np.bincount(sample.clusters, influence)))
            moments.append(
                Moment(lag, as_reported(fit, estimate(value, error, fit.df, alpha)), count)
            )
    adopters = first[np.isfinite(first)]
    untreated = np.bincount(periods, ~gaps.treated)[periods[gaps.treated]]
    thin = float((untreated < ENOUGH_UNITS).mean())
    enough = thin <= MOST_THIN and len(adopters) >= ENOUGH_UNITS
    yield Comparisons((name,), enough, len(adopters), thin, ENOUGH_UNITS)
    counts = len(adopters), len(first) - len(adopters), len(np.unique(adopters))
    yield EventStudy((name,), tuple(moments), *counts, int(since[gaps.treated].max()))


def _staggering(fit: Fit) -> Staggering | None:
    """A yes/no predictor that units switch on for good, with units and periods held constant."""
    table, variables, formula = fit.rows.table, fit.design.variables, fit.design.formula
    held = [
        *(formula.groups if formula.absorbed else ()),
        *(n for n in variables if len(variables[n].levels) > 2),
    ]
    switches = [name for name in fit.reported if len(variables[name].levels) == 2]
    pairs = [(u, t) for u in held[:4] for t in held[:4] if u != t and table.time in (None, t)]
    for name, (unit, time) in ((name, pair) for name in switches for pair in pairs):
        column = table.columns[time]
        if column.kind == "text" and None in (numbers := list(map(read_number, column.texts))):
            continue
        periods = numbered(
            column.per_row([own or 0 for own in numbers])
            if column.kind == "text"
            else column.values
        )
        units, on = table.codes(unit), fit.rows.values[name] == variables[name].levels[1].code
        first = _adoption(units, periods, on)
        dates = len(np.unique(first[np.isfinite(first) & (first > 0)]))
        if dates > 1 and (on == (periods >= first[units])).all():
            return Staggering((name,), False, dates, unit, time)
    return None
