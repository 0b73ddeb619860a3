"""A yes/no outcome, linear in the normal quantile of its probability."""

from statsmodels.genmod.families import Binomial, links

from reportgen.models.estimands import PROBIT, Estimand, probability
from reportgen.models.estimators._likelihood import YesOrNo
from reportgen.models.solvers.problem import Problem, Solution
from reportgen.models.solvers.scoring import maximise


class Probit(YesOrNo):
    @property
    def estimand(self) -> Estimand:
        return probability(PROBIT)

    def solve(self, problem: Problem) -> Solution:
        return maximise(problem, Binomial(links.Probit()))


ESTIMATOR = Probit
