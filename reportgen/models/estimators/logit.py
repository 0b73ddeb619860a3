"""A yes/no outcome, linear in the log of the odds."""

from statsmodels.genmod.families import Binomial, links

from reportgen.models.estimands import LOGIT, Estimand, probability
from reportgen.models.estimators._likelihood import YesOrNo
from reportgen.models.solvers.problem import Problem, Solution
from reportgen.models.solvers.scoring import maximise


class Logit(YesOrNo):
    @property
    def estimand(self) -> Estimand:
        return probability(LOGIT)

    def solve(self, problem: Problem) -> Solution:
        return maximise(problem, Binomial(links.Logit()))


ESTIMATOR = Logit
