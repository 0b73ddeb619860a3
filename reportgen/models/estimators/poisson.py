"""Counts whose variance equals their mean."""

from statsmodels.genmod import families

from reportgen.config.models import ModelSpec
from reportgen.models.estimators import Estimator, variant_named
from reportgen.models.estimators._likelihood import Counts
from reportgen.models.solvers.problem import Problem, Solution
from reportgen.models.solvers.scoring import maximise


class Poisson(Counts):
    @classmethod
    def variant(cls, spec: ModelSpec) -> type[Estimator]:
        return variant_named("absorbed_poisson") if spec.parsed().absorbed else cls

    @property
    def takes_fractions(self) -> bool:
        """With robust errors, it is valid for any outcome that is not negative."""
        return self.spec.errors.kind != "classical"

    def solve(self, problem: Problem) -> Solution:
        return maximise(problem, families.Poisson())


ESTIMATOR = Poisson
