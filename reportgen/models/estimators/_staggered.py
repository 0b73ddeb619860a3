"""Staggered adoption: fit on the untreated rows, and average the treated rows' gaps.

This is the two-stage estimator of Gardner (arXiv 2207.05943) and of Borusyak, Jaravel and Spiess
(Review of Economic Studies 91, 2024). Its standard errors are did2s's.
"""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.data.structure import periods_in, start_key
from reportgen.data.table import Cause, Dropped, Table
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
from reportgen.models.solvers.problem import Absorbed, Collinear, Problem, Solution, weighted_sums


def treated_rows(table: Table, name: str) -> Array:
    with suppress(InputError):
        if np.isin(values := table.columns[name].numbers(name), (0, 1)).all():
            return np.asarray(values == 1)
    raise InputError(
        f"{name} must be 1 in a unit's treated periods, and 0 in the others.",
        f'Make such a column under derive, as in post: {name} == "treated".',
    )


def _unlinked(factors: list[Array], untreated: Array) -> Array:
    """The rows whose groups' effects cannot be added up from what the untreated rows show.

    Any made-up effects are recovered in the rows that can be predicted, and in no others.
    """
    rng = np.random.default_rng(0)
    made_up = sum(rng.normal(size=codes.max() + 1)[codes] for codes in factors)
    left = made_up - Absorber(factors, untreated * 1.0).effects(made_up * untreated)
    return np.asarray(~untreated & (np.abs(left) > 1e-5))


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
        treated = treated_rows(table, str(self.treatment))
        if not treated.any():
            raise InputError(
                f"No row is treated: {self.treatment} is never 1.",
                "Check the column and the filter.",
            )
        # What a treatment leaves behind makes those rows no guide to the untreated.
        began = table.identifier(start_key(str(self.treatment))).values
        ended = ~treated & (periods_in(table, "did") > began)
        table = table.without(ended, Dropped("after_treatment", int(ended.sum())))
        for term in formula.absorbed:
            names = term_names(term)
            codes, untreated = table.codes(*names), ~treated_rows(table, str(self.treatment))
            cause: Cause = "all_treated" if table.time in names else "always_treated"
            table = self._without(table, (np.bincount(codes, untreated) == 0)[codes], cause)
        factors = [table.codes(*term_names(term)) for term in formula.absorbed]
        return self._without(
            table, _unlinked(factors, ~treated_rows(table, str(self.treatment))), "unlinked"
        )

    def _without(self, table: Table, unmatched: Array, cause: Cause) -> Table:
        if (unmatched == treated_rows(table, str(self.treatment))).all():
            raise InputError(
                "No untreated units link a treated unit's periods before the treatment with those "
                "after it, so there is nothing to compare with.",
                "The design needs periods before the treatment, and units that are seen both then "
                "and later, and are treated later or never.",
            )
        return table.without(unmatched, Dropped(cause, int(unmatched.sum())))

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

        def average(rows: Array) -> tuple[float, Array, Array]:
            shares = weights * rows / weights[rows].sum()
            value = float(shares @ gaps)
            # How far each untreated row moves the prediction for these rows.
            pull = absorber.effects(shares) + basis[:, 1:] @ (shares @ basis[:, 1:])
            return value, shares - untreated * pull, gaps - value * treated

        coefficients, sums = np.empty(width), np.empty((len(y), width))
        coefficients[others] = loadings @ position
        sums[:, others] = untreated[:, None] * basis @ loadings.T
        coefficients[column], sums[:, column], residuals = average(treated)
        solution = weighted_sums(coefficients, sums, problem.y, residuals)
        return replace(solution, detail=Gaps(treated, average))


ESTIMATOR = Staggered
