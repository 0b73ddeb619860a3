"""Which of a model's rows belong together: the units that repeat, and the periods they share."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.config.models import ErrorsSpec, ModelSpec
from reportgen.data.cleaning.numbered_dates import names_time
from reportgen.data.table import Table, numbered
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.dependence import ALLOWANCE_ALPHA, within_units
from reportgen.models.fit import Fit
from reportgen.models.inference import critical_value, joint_test
from reportgen.models.needs import Need
from reportgen.models.variance import is_nested, lag_correlation, lags_for

# Rows that share less than this multiple of their own variance are as good as independent.
# Missing a shared shock costs more than allowing for one that is not there, hence the level.
MATERIAL_SHARING, SHARING_ALPHA = 1.2, 0.1
MOST_COLUMNS_TRIED = 30
FEWEST_UNITS, FEWEST_STRETCHES = 5, 4


def is_time(table: Table, name: str) -> bool:
    column = table.columns[name]
    if name == table.time or column.kind == "date" or names_time(name):
        return name != table.panel
    values = column.values[:: 1 + len(table) // 1_000]
    return (
        column.kind == "number" and 1900 <= np.fmin.reduce(values) <= np.fmax.reduce(values) <= 2100
    )


def _count(table: Table, name: str) -> int:
    values = table.identifier(name).values
    return int(numbered(values[~np.isnan(values)]).max(initial=-1)) + 1


def unit_of(spec: ModelSpec, table: Table) -> str | None:
    """The panel's unit; or else the absorbed factor with most levels that is not a time."""
    if table.panel and (count := _count(table, table.panel)) > 1:
        # One treated series and one other can be judged only by how they move over time.
        return None if count == 2 and table.time and spec.did and spec.did.group else table.panel
    formula = spec.parsed()
    absorbed = [name for name in formula.groups if formula.absorbed and name in table.columns]
    counts = {name: _count(table, name) for name in sorted(absorbed) if not is_time(table, name)}
    unit = max(counts, key=counts.__getitem__, default=None)
    return unit if unit and counts[unit] > 1 else None


def policy_columns(fit: Fit) -> list[int]:
    did, holding = fit.spec.did, fit.design.holding
    names = [name for name in (did.treated, did.group, did.after) if name] if did else []
    columns = [set(holding.get(name, ())) for name in names]
    return sorted(set.intersection(*columns)) if columns else []


def directions(fit: Fit, columns: Sequence[int] = ()) -> Array:
    """On the fit's basis: these coefficients, or else those that the report is about."""
    assert fit.covariance is not None
    columns = (
        columns or [*policy_columns(fit), *fit.reported_slopes] or range(len(fit.coefficients))
    )
    found = fit.covariance.whole(fit.selector(list(columns))) @ fit.covariance.solution.bread
    # A model with no intercept of its own keeps a column for one, which nothing moves.
    return np.asarray(found[found.any(1)])


def clustered_errors(fit: Fit) -> ErrorsSpec | None:
    """By the model's unit, or one that its rows show; and by a second way that they share."""
    table, unit = fit.rows.table, fit.errors.cluster
    unit = _where_set(fit, unit) if unit else _repeated_unit(fit)
    ways, span = list(filter(None, [unit])), 1
    # A policy's effect may grow, which would pass for shocks that the treated share.
    for name in () if unit and fit.spec.did else _other_ways(fit, unit):
        groups = table.codes(name)
        cells = table.codes(name, unit) if unit else None
        if (sums := _shared(fit, groups, cells, name)) is not None:
            if unit and is_nested(table.codes(unit), groups):
                ways = [name]
            else:
                ways.append(name)
                span = _span(sums) if name == table.time else 1
            break
    if table.time and span == 1 and ways in ([], [table.time]):
        span = _carried_span(fit)
        ways = [table.time] if span > 1 else ways
    if not ways:
        return None
    first, second, *_ = (*ways, None)
    return ErrorsSpec.model_construct(
        kind="cluster", cluster=first, second_cluster=second, span=span
    )


def _absorbed(fit: Fit) -> tuple[str, ...]:
    return tuple(sorted(fit.design.formula.groups)) if fit.design.formula.absorbed else ()


def _where_set(fit: Fit, unit: str) -> str:
    """An absorbed group of units, if a predictor is set for the whole group in each period."""
    table = fit.rows.table
    times = [name for name in (table.time, *_absorbed(fit)) if name and is_time(table, name)]
    for name in _absorbed(fit) if times else ():
        if name == unit or is_time(table, name):
            continue
        groups, units = table.codes(name), table.codes(unit)
        if 0 < groups.max() < units.max() and is_nested(units, groups):
            cells, periods = table.codes(name, times[0]), table.codes(times[0])
            for column in fit.rows.whole_x[:, policy_columns(fit) or fit.reported_slopes].T:
                if is_nested(cells, column) and not is_nested(periods, column):
                    return name
    return unit


def _repeated_unit(fit: Fit) -> str | None:
    """A column that names rows or holds them constant, whose rows are not independent."""
    table, variables = fit.rows.table, fit.design.variables
    times = [
        name for name in (table.time, *_absorbed(fit), *variables) if name and is_time(table, name)
    ]
    if table.time and table.codes(table.time).max() + 1 == len(table):
        return None
    times += (
        [name for name, kind in fit.timing.kinds.items() if kind == "season"] if fit.timing else []
    )
    # Clustering by a category leaves no test of that category itself.
    held = [
        name
        for name, variable in variables.items()
        if times and len(variable.levels) >= FEWEST_UNITS and name not in times
        if name not in fit.focus and set(fit.reported) - {name, *times}
    ]
    if table.id and table.id not in times and not np.isnan(table.identifier(table.id).values).any():
        held.insert(0, table.id)
    for name in held:
        if (units := table.codes(name)).max() < 2:
            continue
        if _shared(fit, units, None, name) is not None:
            return name
        if (
            times
            and fit.has(Need.RESIDUALS)
            and table.codes(name, times[0]).max() + 1 == len(table)
        ):
            serial = within_units(fit, name, units, table.codes(times[0]), ALLOWANCE_ALPHA)
            if serial and serial.significant:
                return name
    return None


def _other_ways(fit: Fit, unit: str | None) -> Iterator[str]:
    table = fit.rows.table
    timed = [name for name in fit.design.variables if unit and is_time(table, name)]
    for name in dict.fromkeys((table.time, *_absorbed(fit), *timed)):
        if name and name != unit:
            yield name


def _shared(fit: Fit, groups: Array, cells: Array | None, name: str) -> Array | None:
    """Each group's pull on a coefficient, if its rows pull together more than chance would have it.

    That takes both an error and a predictor that they share. Rows in one of `cells` count as one.
    """
    assert fit.covariance is not None
    count = int(groups.max()) + 1
    cells = np.arange(len(groups)) if cells is None else cells
    if not 2 < count <= cells.max():
        return None
    owners = np.empty(cells.max() + 1, dtype=np.intp)
    owners[cells] = groups
    apart = fit.design.holding.get(name, ()) if len(fit.reported) > 1 else ()
    is_category = name in fit.design.variables and fit.design.variables[name].levels
    columns = [i for i in fit.reported_slopes if not (is_category and i in apart)]
    tried = directions(fit, [*policy_columns(fit), *columns])[:MOST_COLUMNS_TRIED]
    for influence in fit.covariance.influences(tried).T:
        by_cell = np.bincount(cells, influence)
        sums, variances = np.bincount(owners, by_cell), np.bincount(owners, by_cell**2)
        if (total := float(variances.sum())) > 0:
            ratio, effective = float(sums @ sums) / total, total**2 / float(variances @ variances)
            chance = joint_test(ratio * effective, effective, None).p_value
            if ratio > MATERIAL_SHARING and chance < SHARING_ALPHA / len(tried):
                return np.asarray(sums)
    return None


def _carried_span(fit: Fit) -> int:
    """For several rows to a period and no unit, as with two series side by side."""
    assert fit.covariance is not None
    periods = fit.rows.table.codes(str(fit.rows.table.time))
    if periods.max() + 1 == len(periods):
        return 1
    tried = directions(fit, policy_columns(fit))[:MOST_COLUMNS_TRIED]
    sums = (np.bincount(periods, pull) for pull in fit.covariance.influences(tried).T)
    return max(_span(each, SHARING_ALPHA / 2 / len(tried)) for each in sums)


def _span(sums: Array, alpha: float = SHARING_ALPHA) -> int:
    """How many periods to take together, where their shared shocks carry over."""
    carry = lag_correlation(sums) + 1 / len(sums)
    if len(sums) < 3 * FEWEST_STRETCHES or carry * len(sums) ** 0.5 < critical_value(
        2 * alpha, None
    ):
        return 1
    return min(2 * lags_for(carry, len(sums), 0), len(sums) // FEWEST_STRETCHES)
