"""Staggered adoption: fit on the untreated rows, and average the treated rows' gaps.

This is the two-stage estimator of Gardner (arXiv 2207.05943) and of Borusyak, Jaravel and Spiess
(Review of Economic Studies 91, 2024). Its standard errors are did2s's.
"""

from dataclasses import replace

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.data.periods import calendar_of
from reportgen.data.table import Dropped, Table
from reportgen.design.terms import Design
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.formula import Formula, term_names
from reportgen.models.details import Gaps
from reportgen.models.estimands import MEAN, Estimand
from reportgen.models.estimators import Materials, Unsuited
from reportgen.models.estimators._groups import Absorbing
from reportgen.models.needs import Need
from reportgen.models.solvers.absorbing import Absorber, groups_of
from reportgen.models.solvers.problem import Absorbed, Collinear, Problem, Solution


def treated_rows(table: Table, name: str) -> Array:
    values = table.columns[name].numbers(name)
    if not np.isin(values, (0, 1)).all():
        raise InputError(f"{name} must be 1 in a unit's treated periods, and 0 in the others.")
    return np.asarray(values == 1)


class Staggered(Absorbing):
    offers = Need.INDEX
    parts = ("absorbed",)
    errors = ("cluster",)
    small_sample, corrected = True, False

    def __init__(self, spec: ModelSpec) -> None:
        # The default errors are settled once the dataset is known.
        unnamed = "errors" not in spec.model_fields_set
        errors = spec.errors.model_copy(update={"kind": "cluster"}) if unnamed else spec.errors
        super().__init__(spec.model_copy(update={"errors": errors}))
        formula, self.treatment = spec.parsed(), spec.did.treated if spec.did else ""
        holding = [term for term in formula.terms if self.treatment in term_names(term)]
        if len(formula.absorbed) < 2 or [len(term) for term in holding] != [1]:
            raise Unsuited(
                "did",
                f"Staggered adoption needs {self.treatment} as a term of its own, and the units "
                "and periods absorbed.",
                f"Write the formula as in y ~ {self.treatment} | state + year.",
            )

    @property
    def estimand(self) -> Estimand:
        return MEAN

    def subjects(self, design: Design) -> tuple[str, ...]:
        return (str(self.treatment),)

    def usable(self, table: Table, formula: Formula) -> Table:
        if not (table.panel and table.time):
            raise InputError("Staggered adoption needs the dataset's panel and time.", "Set both.")
        calendar_of(table, "did")
        for term in formula.absorbed:
            names = term_names(term)
            codes, untreated = table.codes(*names), ~treated_rows(table, str(self.treatment))
            unmatched = (np.bincount(codes, untreated) == 0)[codes]
            cause = Dropped(
                "all_treated" if table.time in names else "always_treated", int(unmatched.sum())
            )
            if (unmatched == ~untreated).all():
                raise InputError(
                    "No treated unit has an untreated period that other units share, so there is "
                    "nothing to compare with."
                    if unmatched.any()
                    else f"No row is treated: {self.treatment} is never 1.",
                    "The design needs periods before the treatment, and units that are treated "
                    "later or never.",
                )
            table = table.without(unmatched, cause)
        return table

    def completed(self, problem: Problem, design: Design, made: Materials) -> Problem:
        (column,) = design.holding[str(self.treatment)]
        if not np.array_equal(problem.x[:, column], treated_rows(made.table, str(self.treatment))):
            raise InputError(f"The reference level of {self.treatment} must be the untreated one.")
        return replace(super().completed(problem, design, made), marked=(column,))

    def solve(self, problem: Problem) -> Solution:
        (column,), width = problem.marked, problem.x.shape[1]
        treated, others = problem.x[:, column] == 1, np.delete(np.arange(width), column)
        weights = np.ones(len(treated)) if problem.weights is None else problem.weights
        untreated = weights * ~treated
        absorber = Absorber(groups_of(problem), untreated)
        try:
            x, y = absorber.columns(problem.x[:, others], checked=True), absorber.within(problem.y)
            basis, loadings = Problem(x, y, untreated).orthonormal()
        except Collinear as error:
            kind = Absorbed if isinstance(error, Absorbed) else Collinear
            raise kind(others[error.columns].tolist()) from None
        position = (untreated * y) @ basis
        gaps = y - basis @ position

        def average(rows: Array) -> tuple[float, Array]:
            shares = weights * rows / weights[rows].sum()
            value = float(shares @ gaps)
            # How far each untreated row moves the prediction for these rows.
            pull = absorber.effects(shares) + basis[:, 1:] @ (shares @ basis[:, 1:])
            return value, shares * (gaps - value) - untreated * pull * gaps

        coefficients, influences = np.empty(width), np.empty((len(y), width))
        coefficients[others] = loadings @ position
        influences[:, others] = (untreated * gaps)[:, None] * basis @ loadings.T
        coefficients[column], influences[:, column] = average(treated)
        # On this basis the influences are of one size, whatever the predictors' units.
        sizes = np.linalg.norm(influences, axis=0).clip(1e-300)
        residuals = gaps - coefficients[column] * treated
        return Solution(
            coefficients,
            np.diag(sizes),
            problem.y - residuals,
            residuals,
            None,
            None,
            scores=lambda: influences / sizes,
            detail=Gaps(treated, average),
        )


ESTIMATOR = Staggered
