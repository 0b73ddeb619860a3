"""Difference-in-differences: two groups, before and after."""

from dataclasses import dataclass

import numpy as np

from reportgen.data.structure import start_key
from reportgen.design.variables import Level
from reportgen.errors import InputError, listed, suggest
from reportgen.expressions.column import TRUTH, Array, Column
from reportgen.expressions.syntax import read_number
from reportgen.findings.claims import Claim, on_estimate
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.effects.averages import Averager
from reportgen.findings.effects.moderation import gap_between
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.effects.two_groups import Cell, Policy
from reportgen.findings.finding import Finding
from reportgen.models.auxiliary import last_columns, regression
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, Test, joint_test, significant
from reportgen.models.needs import Need
from reportgen.models.placebo import COHORT, TREATED
from reportgen.models.prediction import Difference, Quantity, difference

# In standard errors. Half of one takes a 95% interval down to 92%.
MATERIAL_BIAS, UNEVEN_ALPHA = 0.5, 0.01
ENOUGH_UNITS, MOST_THIN = 5, 0.2
LATER = {"after", "post", "treated", "treatment", "treat"}


@dataclass(frozen=True)
class ParallelTrends(Check):
    """That the treated did not move apart in the `periods` before their treatment."""

    topic = "parallel_trends"
    periods: int
    test: Test


@dataclass(frozen=True)
class Comparisons(Check):
    """That enough units are treated, and enough untreated beside them, for their own residuals to
    give the interval.

    `thin` is the share of treated rows in periods with fewer than `least` untreated units.
    """

    topic = "comparison_units"
    treated_units: int
    thin: float
    least: int


def comparisons(
    variables: tuple[str, ...], units: Array, periods: Array, treated: Array
) -> Comparisons:
    cells = np.unique(periods[~treated] * (units.max() + 1) + units[~treated])
    untreated = np.bincount(cells // (units.max() + 1), minlength=periods.max() + 1)
    thin, count = (
        float((untreated[periods[treated]] < ENOUGH_UNITS).mean()),
        len(np.unique(units[treated])),
    )
    return Comparisons(
        variables, thin <= MOST_THIN and count >= ENOUGH_UNITS, count, thin, ENOUGH_UNITS
    )


def _sides(fit: Fit, name: str) -> tuple[Level, Level]:
    """The untreated or earlier level, and then the other."""
    if (variable := fit.design.variables.get(name)) is None:
        raise InputError(f"{name} is not a predictor.", suggest(name, fit.design.variables))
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
    if not variable.ordered:
        raise InputError(
            f"It is not clear which value of {variable.name} is the treated or later one: "
            f"{listed(level.key for level in variable.levels)}.",
            "Under variables, give the other as its reference.",
        )
    return first, second


def _changes(fit: Fit, group: str, after: str) -> tuple[Difference, Difference]:
    """From before to after, among the untreated and among the treated."""
    quantity: Quantity = "estimand" if fit.estimand.averaged else "predictor"
    start, end = (time.code for time in _sides(fit, after))
    untreated, treated = (
        difference(fit, {group: side.code, after: start}, {group: side.code, after: end}, quantity)
        for side in _sides(fit, group)
    )
    assert untreated and treated
    return untreated, treated


def _masks(fit: Fit, *names: str) -> list[Array]:
    """The treated or later rows, by each name."""
    return [fit.rows.values[name] == _sides(fit, name)[1].code for name in names]


def _mix_matters(fit: Fit, group: str, after: str, size: Estimate, by: Array, among: Array) -> bool:
    """Whether the four cells' mix of periods, or of units, would pass for an effect.

    The rows `among` show how far each of `by` lies from its cell's average.
    """
    if not (size.std_error and fit.estimand.linear and fit.has(Need.RESIDUALS)):
        return False
    shares, roots = fit.rows.shares, fit.residuals.root_weights
    gaps = fit.residuals.values / (1 if roots is None else roots)
    levels = np.bincount(by, shares * gaps * among) / np.bincount(by, shares * among).clip(1e-300)
    treated, later = _masks(fit, group, after)
    cells = 2 * treated + later
    sums, sizes = (np.bincount(cells, own, 4) for own in (shares * levels[by], shares))
    bias = float((sums / sizes.clip(1e-300)) @ [1, -1, -1, 1])
    return abs(bias) >= MATERIAL_BIAS * size.std_error


def _periods_differ(fit: Fit, group: str, after: str, size: Estimate) -> bool:
    if (time := fit.rows.table.time) is None:
        return False
    periods, (treated, later) = fit.rows.table.codes(time), _masks(fit, group, after)
    # Rows that fall in periods by chance add an error that the interval allows for already.
    return _mix_matters(fit, group, after, size, periods, ~treated) and (
        fit.errors.cluster not in (None, time) or _uneven(periods, treated, later)
    )


def _units_differ(fit: Fit, group: str, after: str, size: Estimate) -> bool:
    if (unit := fit.errors.cluster) in (None, fit.rows.table.time):
        return False
    units = fit.rows.table.codes(str(unit))
    return _mix_matters(fit, group, after, size, units, np.ones(len(units), dtype=bool))


def _uneven(periods: Array, treated: Array, later: Array) -> bool:
    """Pearson's test of the groups against the periods, before and after."""
    share = (np.bincount(later, treated) / np.bincount(later))[later * 1]
    excess, variance = (np.bincount(periods, v) for v in (treated - share, share * (1 - share)))
    statistic, df = float((excess**2 / variance.clip(1e-300)).sum()), max(len(excess) - 2, 1)
    return joint_test(statistic, df, None).p_value < UNEVEN_ALPHA


def policy_claim(fit: Fit, found: Policy, alpha: float) -> Claim:
    group, after = found.variables
    untreated, treated = _changes(fit, group, after)

    def estimated(refit: Fit) -> Estimate | None:
        # Taking out a few rows can let in a common trend, or the gaps between units.
        differs = (_periods_differ, _units_differ) if refit.n != fit.n else ()
        if any(own(refit, group, after, found.size) for own in differs):
            return None
        return gap_between(refit, *_changes(refit, group, after), alpha)

    return on_estimate(
        estimated,
        treated.gradient - untreated.gradient,
        treated.value - untreated.value,
        variables=found.variables,
        subject="policy",
    )


def before_and_after(fit: Fit, alpha: float) -> list[Finding]:
    did = fit.spec.did
    if not (did and did.group and did.after):
        return []
    group, after = did.group, did.after
    groups, times = _sides(fit, group), _sides(fit, after)
    if after not in fit.roles[group].moderators or not fit.has(Need.INDEX):
        raise InputError(
            f"did needs the interaction of {group} and {after}, and one linear predictor.",
            f"Write the formula as in y ~ {after} * {group}.",
        )
    size, values = gap_between(fit, *_changes(fit, group, after), alpha), fit.rows.values
    if _periods_differ(fit, group, after, size):
        raise InputError(
            f"The two groups of {group} are not seen in the same periods, so a change over time "
            "that they share would pass for an effect.",
            f"Compare like periods: derive policy as {after} * {group}, and write "
            f"y ~ policy | {fit.rows.table.panel or group} + {fit.rows.table.time} with "
            "did: {treated: policy}.",
        )
    adjusted = fit.has(Need.INTERCEPT)

    def cell(own: Level, time: Level) -> Cell:
        rows = (values[group] == own.code) & (values[after] == time.code)
        situation = {group: own.code, after: time.code}
        mean = (
            Averager(fit, (group, after)).at(situation, alpha).value
            if adjusted
            else _observed(fit, rows)
        )
        return Cell(own is groups[1], time is times[1], round(rows.sum() / fit.rows.copies), mean)

    cells = tuple(cell(own, time) for own in groups for time in times)
    labels = tuple((low.label, high.label) for low, high in (groups, times))
    found = Policy((group, after), size, significant(size.p_value, alpha), cells, labels, adjusted)
    fit = fit.unpooled
    if size.p_value is None:
        # The same few clusters cannot test the trends either.
        return [found]
    (in_group, later), table = _masks(fit, group, after), fit.rows.table
    checks: list[Finding | None] = [_before(fit, in_group, ~later, alpha)]
    if (unit := fit.errors.cluster) and unit != table.time:
        checks.append(comparisons((group,), table.codes(unit), later * 1, in_group & later))
    return [found, *filter(None, checks)]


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
    rows, times = np.flatnonzero(before), table.times.values
    if (periods := len(np.unique(times[rows]))) < 2:
        return None
    times = (times - times[rows].mean()) / times[rows].std()
    # The treated group's rows have a trend fitted to them, and say little of chance.
    did, fit = fit.spec.did, fit.noting({TREATED: Column(treated * 1.0)})
    kept = fit.design.within(set(fit.design.variables) - {did.after if did else None, table.time})
    x, y = fit.rows.whole_x[:, kept], fit.rows.whole_y
    # Absorbed periods leave the common trend no column of its own.
    trends = ([times, times * treated], [times * treated])
    own = next(
        filter(None, (regression(fit, np.column_stack([x, *t]), y, rows) for t in trends)), None
    )
    test = own.wald(last_columns(own, 1)) if own else None
    return ParallelTrends((), test.p_value >= alpha, periods, test) if test else None


def with_treatment_noted(fit: Fit) -> Fit:
    """With which rows are treated and when each unit began, as a placebo needs them."""
    did, table = fit.spec.did, fit.rows.table
    assert did is not None
    if did.treated:
        treated = table.columns[did.treated].numbers(did.treated)
        return fit.noting(
            {TREATED: Column(treated), COHORT: table.identifier(start_key(did.treated))}
        )
    in_group, later = (
        fit.rows.values[name] == _sides(fit, name)[1].code
        for name in (did.group, did.after)
        if name
    )
    cohort = Column(np.where(in_group, 0, np.inf))
    return fit.noting({TREATED: Column((in_group & later) * 1.0), COHORT: cohort})
