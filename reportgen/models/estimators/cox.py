"""Cox's proportional hazards model of the time to an event."""

import re
from copy import copy
from dataclasses import replace

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.config.specs import UNDESCRIBED
from reportgen.data.raw import spaced
from reportgen.data.table import numbered
from reportgen.design.outcome import Outcome
from reportgen.design.terms import Design
from reportgen.errors import InputError
from reportgen.expressions.column import TRUTH, Array
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.formula import term_names
from reportgen.expressions.syntax import spell
from reportgen.models.details import Hazards
from reportgen.models.estimands import HAZARD, Estimand
from reportgen.models.estimators import Estimator, Materials, Unsuited
from reportgen.models.inference import Density
from reportgen.models.needs import Need
from reportgen.models.solvers.absorbing import Absorber
from reportgen.models.solvers.newton import maximum
from reportgen.models.solvers.problem import Problem, Separated, Solution
from reportgen.models.solvers.risk_sets import Point, RiskSets

EVENT, STRATA = "event", "strata"
# Times this close, as a share of their size, differ by rounding alone, as in coxph.
TIE = 1.5e-8
NO_EVENT = re.compile(
    r"\b(cnsr|cens|censor\w*|alive|living|surviv(ed|es|ing|or)|active|retained|stayed|ongoing)\b"
)


def _with_ties(times: Array) -> Array:
    """51.7 - 51.6 and 49.8 - 49.7 are one time."""
    distinct, index = np.unique(times, return_inverse=True)
    apart = np.append(True, np.diff(distinct) > TIE * np.abs(distinct).mean())
    return np.asarray(distinct[apart][np.cumsum(apart) - 1][index])


def _refuse_censoring_marks(name: str, code: float, made: Materials) -> None:
    """Some data sets mark the censored with 1, and others give that name to the event."""
    variable = made.variables[name]
    labels = [level.label for level in variable.levels if level.code == code]
    labels = [label for label in labels if not (label.isdigit() or label.lower() in TRUTH)]
    label = made.about.get(name, UNDESCRIBED).levels.get(f"{code:g}")
    words = [label] if label else labels or [variable.label]
    if any(NO_EVENT.search(spaced(text).lower()) for text in words):
        raise InputError(
            f"{name} seems to mark those who did not have the event, where Surv() takes "
            f"{code:g} for the event.",
            f"Say which value is the event: Surv(time, {name} == {code - 1:g}), or == {code:g}.",
        )


class Cox(Estimator):
    offers = Need.INDEX | Need.REFITS | Need.POOLED | Need.LIKELIHOOD
    parts = ("event", "strata")
    errors = ("classical", "hc0", "hc1", "cluster", "survey")
    corrected = False

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.stratified = bool(spec.parsed().strata)
        if spec.parsed().event is None:
            cause = "family: cox needs a time and an event."
            raise Unsuited("formula", cause, "Write the outcome as Surv(time, status).")

    @property
    def estimand(self) -> Estimand:
        return HAZARD

    @property
    def lacks(self) -> Need:
        return Need.POOLED if self.stratified else Need.NOTHING

    def ungrouped(self) -> "Cox":
        other = copy(self)
        other.stratified = False
        return other

    def scaled(self, weights: Array) -> Array:
        return np.asarray(weights / weights.mean())

    def outcome(self, made: Materials) -> tuple[Outcome, Array]:
        if (
            made.table.columns[made.formula.outcome.names()[0]].kind == "date"
            and made.formula.outcome.op == "name"
        ):
            raise InputError(
                "The time in Surv() is a date.",
                "Give a length of time, such as end - start under derive.",
            )
        outcome, times = super().outcome(made)
        if (times < 0).any():
            cause = f"{spell(made.formula.outcome)} is a length of time, but is negative here."
            raise InputError(
                cause, "Correct it, or filter it out.", made.table.place(int(times.argmin()))
            )
        return outcome, _with_ties(times)

    def completed(self, problem: Problem, design: Design, made: Materials) -> Problem:
        node = made.formula.event
        assert node is not None
        remedy = f'Say which value is the event, as in Surv(time, {spell(node)} == 2) or == "dead".'
        try:
            events = np.broadcast_to(evaluate(node, made.columns), problem.y.shape)
        except InputError as error:
            raise InputError(error.cause, remedy) from None
        # R reads a status of 1 and 2 as censored and dead.
        coding = made.table.statuses.get(spell(node)) or set(np.unique(events))
        dead = 2 if 2 in coding and 0 not in coding else 1
        events = events - (dead - 1)
        if node.op == "name":
            _refuse_censoring_marks(node.text, dead, made)
        if not np.isin(events, (0, 1)).all():
            raise InputError(f"{spell(node)} has values other than 0 and 1.", remedy)
        if events.sum() <= len(design.slopes) or not events.any():
            count = f"only {int(events.sum())}" if events.any() else "no"
            raise InputError(
                f"There are {count} events ({spell(node)}), so hazard ratios cannot be estimated.",
                "Check which value marks the event"
                + ", or use fewer predictors" * bool(events.any())
                + ".",
            )
        strata = made.table.codes(
            *(name for term in made.formula.strata for name in term_names(term))
        )
        return replace(problem, side={EVENT: events, STRATA: strata})

    def density(self, problem: Problem) -> Density:
        """With each stratum's baseline hazard at its fitted value."""
        coefficients, events = self.solve(problem).coefficients, problem.side[EVENT]
        sets = RiskSets(problem.y, events, problem.side[STRATA], problem.weights)
        point, baseline = Point(sets, problem.x[sets.order], coefficients), np.empty(len(events))
        baseline[sets.order] = point.expected() / point.risk

        def at(x: Array, rows: Array) -> Array:
            linear = (x @ coefficients).clip(max=300)
            return np.asarray(events[rows] * linear - baseline[rows] * np.exp(linear))

        return at

    def solve(self, problem: Problem) -> Solution:
        events, strata = problem.side[EVENT], problem.side[STRATA] * self.stratified
        if strata.any():
            Absorber([numbered(strata)], None).columns(problem.x, checked=True)
        # The first column is the intercept, which the partial likelihood has no use for.
        columns, loadings = (own[:, 1:] for own in problem.standardised())
        sets = RiskSets(problem.y, events, strata, problem.weights)
        x, start = np.ascontiguousarray(columns[sets.order]), np.zeros(columns.shape[1])
        try:
            top = maximum(lambda position: Point(sets, x, position).derivatives(), start)
        except Separated as error:
            raise Separated(loadings @ error.direction) from None
        point = Point(sets, x, top.position)

        def drift(function: Array) -> tuple[Array, Array]:
            """Grambsch and Therneau's score test, as survival 3's cox.zph makes it."""
            shared = point.information(function) @ top.root
            covariance = point.information(function**2) - shared @ shared.T
            back = np.linalg.inv(loadings[1:])
            return (function @ point.schoenfeld) @ back, back.T @ covariance @ back

        coefficients = loadings @ top.position
        return Solution(
            coefficients,
            loadings @ top.root,
            problem.x @ coefficients,
            np.empty(0),
            None,
            top.log_likelihood,
            scores=lambda: point.scores() @ top.root,
            detail=Hazards(events, sets.time[sets.events], drift, point.concordance),
        )


ESTIMATOR = Cox
