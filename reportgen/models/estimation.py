"""From a model's spec and a table to a Fit, or to the reason why there is none."""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reportgen import limits
from reportgen.config.models import ModelSpec
from reportgen.config.specs import UNDESCRIBED, VariableSpec
from reportgen.data.table import Table
from reportgen.design.coding import build_design, declared_categories
from reportgen.design.rows import check_defined, complete_rows, in_original_units, lacking, measure
from reportgen.design.terms import Design
from reportgen.design.time_columns import with_time_columns
from reportgen.design.variables import Variable, describe
from reportgen.errors import InputError, listed
from reportgen.execution.memory import refuse_beyond_memory
from reportgen.expressions.column import Array, Column
from reportgen.expressions.formula import Formula, parse_formula, term_names
from reportgen.expressions.syntax import spell
from reportgen.models.clusters import clusters_of
from reportgen.models.estimators import Estimator, Materials, estimator_for
from reportgen.models.fit import Fit
from reportgen.models.sample import Sample
from reportgen.models.solvers.problem import Absorbed, Collinear, Problem, Separated

# For each row, as measured at the peak of a linear report, which is the least that any needs.
BYTES_FOR_A_COLUMN, BYTES_FOR_A_VARIABLE = 17, 20


def fit_model(
    spec: ModelSpec, table: Table, about: Mapping[str, VariableSpec], in_group: bool = False
) -> Fit:
    """In a group's rows, a predictor that does not vary is left out rather than refused."""
    estimator = estimator_for(spec)
    scale = estimator.estimand.scale
    roles = (
        table.id,
        table.panel,
        *spec.side_columns.values(),
        *parse_formula(spec.formula).groups,
    )
    roles += table.survey.columns if table.survey else ()
    formula, timing = spec.parsed([name for name in table.columns if name not in roles]), None
    if formula.time_terms or spec.forecast:
        table, timing = with_time_columns(table, formula, about, bool(spec.forecast))
        about = timing.about
    every_row, table = table, complete_rows(table, spec, formula)
    table = estimator.usable(table, formula) if len(table) else table
    _need_rows(table, max(2, len(formula.terms) + formula.intercept) if len(table) < 3 else 2)
    constant = tuple(name for name in formula.measured if not np.ptp(table.columns[name].values))
    constant = tuple(n for n in constant if not (formula.event and n in formula.event.names()))
    whole, formula = formula, _without_constants(formula, constant, table, in_group)
    for term in set(whole.terms) - set(formula.terms):
        # A term that is left out, such as I(client == "Bolt"), may name another group.
        for text in {part.text for factor in term for part in factor.walk() if part.op == "text"}:
            hidden = re.sub(rf"(?<=['\"]){re.escape(text)}(?=['\"])", "…", spec.formula)
            spec = spec.model_copy(update={"formula": hidden})
    weights = table.columns[spec.weights].numbers(spec.weights) if spec.weights else None
    columns = in_original_units(table, formula.measured, about)
    dates = {name: columns[name] for name in columns if table.columns[name].kind == "date"}
    check_defined(replace(table, columns={**table.columns, **dates}), formula)
    categories = declared_categories(formula)
    if scale == "points" and formula.outcome.op == "name":
        categories |= {n for n in formula.outcome.names() if len(np.unique(columns[n].values)) == 2}
    variables = {
        name: describe(name, column, about.get(name, UNDESCRIBED), weights, name in categories)
        for name, column in columns.items()
    }
    _refuse_unclear_controls(spec, variables, columns, about)
    made = Materials(table, formula, variables, columns, about, weights)
    outcome, y = estimator.outcome(made)
    if not np.ptp(y):
        raise _constant_outcome(formula, table)
    estimator.check_outcome(y, spell(formula.outcome), table)
    design = build_design(formula, variables, columns)
    estimator.check_predictors(design.variables.values())
    _need_rows(table, len(design.columns))
    _need_room(len(table), len(design.columns), len(design.variables))
    values = {name: columns[name].values for name in design.variables}
    x = design.matrix(values) if values else np.ones((len(y), 1))
    offset = np.log(measure(table, spec.exposure, "an exposure")) if spec.exposure else None
    problem = Problem(x, y, None if weights is None else estimator.scaled(weights), offset)
    problem = estimator.completed(problem, design, made)
    try:
        solution = estimator.solve(problem)
    except Absorbed as error:
        raise _absorption(design, error.columns) from None
    except Collinear as error:
        raise _collinearity(design, problem, error.columns) from None
    except Separated as error:
        raise _separation(design, estimator, problem, values, error.direction) from None
    compared = {}
    if any(cause.cause == "missing" for cause in table.dropped):
        incomplete = every_row.take(lacking(every_row, spec, whole))
        lost = in_original_units(incomplete, formula.measured, about, table)
        compared = {name: (columns[name].values, lost[name].values) for name in columns}
    clusters, crossed = clusters_of(table, spec.errors, formula)
    sample = Sample(table, values, problem, clusters, compared, solution.within, crossed)
    left_out = tuple(name for name in constant if name not in formula.names)
    return Fit(
        spec,
        outcome,
        design,
        solution.coefficients,
        len(y),
        estimator,
        sample,
        solution,
        None,
        left_out,
        timing=timing,
    )


def _refuse_unclear_controls(
    spec: ModelSpec,
    variables: Mapping[str, Variable],
    columns: Mapping[str, Column],
    about: Mapping[str, VariableSpec],
) -> None:
    """A store's number would be fitted as a slope, which holds no store constant."""
    written = parse_formula(spec.formula).names
    for name in (own for own in spec.controls if own in variables and own not in written):
        described = variables[name].unit or about.get(name, UNDESCRIBED).type
        if not (variables[name].levels or described or (columns[name].values % 1).any()):
            raise InputError(
                f"The control {name} holds whole numbers, which could be amounts or codes.",
                f"Put {name} in the formula for a slope, or C({name}) for a level each.",
            )


def _need_room(rows: int, columns: int, variables: int) -> None:
    remedy = (
        "Use fewer of either; a category with many levels can be absorbed, as in y ~ x | store."
    )
    limits.enforce(rows * columns, limits.DESIGN_CELLS, "rows times columns", remedy)
    needed = rows * (BYTES_FOR_A_COLUMN * columns + BYTES_FOR_A_VARIABLE * variables)
    refuse_beyond_memory(needed, f"A model of {rows:,} rows and {columns:,} columns", remedy)


def _need_rows(table: Table, coefficients: int) -> None:
    if len(table) <= coefficients:
        gone = [f"{d.rows:,} lack {d.subject}" for d in table.dropped if d.cause == "missing"]
        raise InputError(
            f"There are too few rows: {len(table)} can be used"
            + (f" ({listed(gone)})" if gone else "")
            + f", and the model needs at least {coefficients + 1}.",
            "Add rows, or use fewer predictors.",
        )


def _without_constants(
    formula: Formula, constant: tuple[str, ...], table: Table, in_group: bool
) -> Formula:
    idle = [name for name in constant if name not in formula.outcome.names()]
    if idle and not in_group:
        column = table.columns[idle[0]]
        value = column.text_of(column.values[0])
        raise InputError(
            f"{idle[0]} is {value} in all {len(table):,} rows used, so it has no effect to "
            "estimate.",
            "Take it out of the formula.",
        )
    if set(formula.outcome.names()) <= set(constant):
        raise _constant_outcome(formula, table)
    formula = formula.without(idle)
    if not formula.terms and not formula.intercept:
        raise InputError(f"{listed(idle)} does not vary here, which leaves nothing to estimate.")
    return formula


def _constant_outcome(formula: Formula, table: Table) -> InputError:
    return InputError(
        f"The outcome {spell(formula.outcome)} is constant: the same in all {len(table):,} rows "
        "used.",
        "There is nothing to explain. Check the column and the filter.",
    )


def _absorption(design: Design, columns: list[int]) -> InputError:
    terms = [design.columns[index].term for index in columns]
    groups = " and ".join(":".join(term_names(own)) for own in design.formula.groupings)
    return InputError(
        f"{listed(terms)} {'is' if len(terms) == 1 else 'are'} absorbed by {groups}: no variation "
        "is left within those groups to estimate an effect from.",
        "Take it out of the formula, or absorb less. An interaction can stay, as in x + x:group.",
    )


def _collinearity(design: Design, problem: Problem, columns: list[int]) -> InputError:
    empty = [design.columns[i].term for i in columns if not problem.x[:, i].any()]
    if empty:
        cause = f"No row has a value for {listed(empty)}, so there is nothing to estimate it from."
        return InputError(cause, "Merge rare levels, or drop the interaction.")
    terms = [design.columns[index].term for index in columns if design.columns[index].parts]
    return InputError(
        f"These terms are exactly collinear: {listed(terms)}. One can be worked out from the "
        f"others{' and the intercept' * (len(terms) < len(columns))}, so their effects cannot be "
        "told apart.",
        "Remove one of them from the formula.",
    )


def _separation(
    design: Design,
    estimator: Estimator,
    problem: Problem,
    values: Mapping[str, Array],
    direction: Array,
) -> InputError:
    def separates_alone(name: str) -> bool:
        try:
            estimator.solve(problem.on_columns(design.within([name])))
        except Separated:
            return True
        except (Collinear, InputError):
            pass
        return False

    def with_levels(name: str) -> str:
        groups = {v.key: problem.y[values[name] == v.code] for v in design.variables[name].levels}
        pure = [
            key
            for key, y in groups.items()
            if not y.any() or (estimator.estimand.scale == "points" and y.all())
        ]
        return f"{name} (at {listed(pure)})" if pure else name

    pull = np.abs(direction) * np.ptp(problem.x, axis=0)
    moving = [n for n, own in design.holding.items() if pull[own].max() >= 1e-3 * pull.max()]
    culprits = [name for name in moving if separates_alone(name)] or moving
    return InputError(
        f"Separation: the outcome is predicted perfectly, in some rows or all, by "
        f"{listed(map(with_levels, culprits))}, so the estimates run off to infinity.",
        "Remove that predictor, merge its levels, or add rows with the other outcome.",
    )
