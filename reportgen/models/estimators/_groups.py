"""What the estimators that absorb groups share."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from reportgen.data.table import Dropped, Table
from reportgen.design.terms import Design
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.formula import Formula, term_names
from reportgen.models.estimators import Estimator, Materials
from reportgen.models.solvers.absorbing import GROUPS
from reportgen.models.solvers.problem import Problem


class Absorbing(Estimator):
    # HC2 and HC3 would need each row's leverage through the groups.
    errors: ClassVar[tuple[str, ...]] = ("classical", "hc0", "hc1", "cluster", "survey")

    def idle_groups(self, table: Table, formula: Formula, codes: Array, kept: Array) -> Array:
        """The groups, besides singletons, whose own effect accounts for all of their rows."""
        return np.zeros(codes.max() + 1, dtype=bool)

    def usable(self, table: Table, formula: Formula) -> Table:
        """Dropping one group's row can leave another's alone, so this goes on until none is."""
        factors = [table.codes(*term_names(term)) for term in formula.absorbed]
        kept, idle = np.ones(len(table), dtype=bool), 0
        while factors:
            before = int(kept.sum())
            for codes in factors:
                empty = kept & self.idle_groups(table, formula, codes, kept)[codes]
                idle += int(empty.sum())
                kept &= ~empty
                kept &= (np.bincount(codes, kept) > 1)[codes]
            if kept.sum() == before:
                break
        if not kept.any():
            raise InputError(
                f"No rows are left to compare within {' and '.join(formula.groups)}: each group "
                "has one row, or nothing that varies.",
                "Absorb a column that several rows share.",
            )
        causes = Dropped("no_events", idle), Dropped("singleton", int((~kept).sum()) - idle)
        if kept.all():
            return table
        return replace(
            table.take(kept), dropped=(*table.dropped, *(own for own in causes if own.rows))
        )

    def completed(self, problem: Problem, design: Design, made: Materials) -> Problem:
        codes = [made.table.codes(*term_names(term)) for term in made.formula.absorbed]
        return replace(problem, side={GROUPS: np.array(codes).T}) if codes else problem
