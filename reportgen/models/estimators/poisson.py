"""Counts whose variance equals their mean."""

from statsmodels.genmod import families

from reportgen.models.estimators._likelihood import Counts
from reportgen.models.solvers.problem import Problem, Solution
from reportgen.models.solvers.scoring import maximise


class Poisson(Counts):
    @property
    def takes_fractions(self) -> bool:
        """With robust errors, it is valid for any outcome that is not negative."""
        return self.spec.errors.kind != "classical"

    def solve(self, problem: Problem) -> Solution:
        return maximise(problem, families.Poisson())


ESTIMATOR = Poisson
