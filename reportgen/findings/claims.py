"""What a report concludes, each with the test that it rests on.

Whatever is said of trust is said of these, so that it is about the figure that the reader sees.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.effects.effect import Effect, changes, unit_gradient
from reportgen.findings.effects.turning import bend_gradient
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses.tests import Interaction, interaction_restrictions
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, Test

Subject = Literal["variable", "interaction", "average", "bend", "policy", "scenario"]


@dataclass(frozen=True, kw_only=True)
class Conclusion:
    """`leads_for` are the variables whose headline it is.

    The test of all that a variable does leads for none where that is told as an interaction.
    """

    subject: Subject = "variable"
    leads_for: tuple[str, ...] = ()

    @property
    def in_appendix(self) -> bool:
        return self.subject == "variable" and not self.leads_for


@dataclass(frozen=True)
class Decided(Conclusion):
    variables: tuple[str, ...]


@dataclass(frozen=True)
class AboutConclusion(Finding, Conclusion):
    """A finding on how far one conclusion can be trusted."""


@dataclass(frozen=True)
class Claim(Conclusion):
    """`test` decides it afresh in any fit of the same model.

    Near this fit, that is a test that `restrictions` times the coefficients, now `gaps`, are zero.
    """

    variables: tuple[str, ...]
    test: Callable[[Fit], Test | None]
    restrictions: Array
    gaps: Array = field(repr=False)

    @property
    def identity(self) -> dict[str, Any]:
        """The fields by which a finding says which claim it is about."""
        return {"variables": self.variables, "subject": self.subject, "leads_for": self.leads_for}


def on_estimate(
    estimated: Callable[[Fit], Estimate | None], gradient: Array, value: float, **identity: Any
) -> Claim:
    def test(fit: Fit) -> Test | None:
        found = estimated(fit)
        if found is None or found.statistic is None or found.p_value is None:
            return None
        return Test("z", found.statistic, found.p_value)

    return Claim(test=test, restrictions=gradient[None], gaps=np.array([value]), **identity)


def _on_restrictions(
    fit: Fit, rows: Array, test: Callable[[Fit], Test | None], **identity: Any
) -> Claim:
    return Claim(
        test=test, restrictions=rows, gaps=rows @ fit.estimates[: rows.shape[1]], **identity
    )


def telling_interaction(
    fit: Fit, effect: Effect, tested: Sequence[Interaction]
) -> Interaction | None:
    """An interaction is the news if it is significant, or if it was the question."""
    (name,) = effect.variables
    by_pair = {frozenset(found.variables): found for found in tested}
    for moderator in effect.moderators:
        found = by_pair.get(frozenset((name, moderator)))
        asked = name in fit.focus and moderator in fit.focus
        if found and found.significant is not None and (found.significant or asked):
            return found
    return None


def is_told_by_its_average(effect: Effect) -> bool:
    """Of an effect that has no interaction to tell of."""
    return bool(effect.moderators) and len(effect.overall) == 1 and effect.shape != "curve"


def claims_of(
    fit: Fit, effects: Sequence[Effect], interactions: Sequence[Interaction], alpha: float
) -> list[Claim]:
    reported = [effect for effect in effects if effect.variables[0] in fit.reported]
    telling = {e.variables[0]: telling_interaction(fit, e, interactions) for e in reported}
    found = []
    for effect in reported:
        (name,) = variables = effect.variables
        averaged = not telling[name] and is_told_by_its_average(effect)
        found.append(
            _on_restrictions(
                fit,
                fit.absence_of(name, fit.design.holding[name]),
                partial(Fit.test_of, name=name),
                variables=variables,
                leads_for=() if telling[name] or averaged else variables,
            )
        )
        if averaged and (gradient := unit_gradient(fit, name)) is not None:
            average = partial(_average, name=name, alpha=alpha, step=effect.step)
            about = {"variables": variables, "subject": "average", "leads_for": variables}
            found.append(on_estimate(average, gradient, effect.overall[0].index.value, **about))
        turns = effect.significant and not effect.moderators and effect.turning_points
        if turns and turns[0].curved and not turns[0].side:
            bend = partial(_bend, name=name)
            about = {"variables": variables, "subject": "bend", "leads_for": variables}
            found.append(_on_restrictions(fit, bend_gradient(fit, name)[None], bend, **about))
    for tested in interactions:
        if not set(tested.variables).isdisjoint(fit.reported):
            found.append(
                _on_restrictions(
                    fit,
                    interaction_restrictions(fit, tested.variables)[1],
                    partial(_interaction, names=tested.variables),
                    variables=tested.variables,
                    subject="interaction",
                    leads_for=tuple(name for name, told in telling.items() if told is tested),
                )
            )
    return found


def _average(fit: Fit, name: str, alpha: float, step: float) -> Estimate | None:
    return next((change.index for change in changes(fit, name, alpha, step)), None)


def _bend(fit: Fit, name: str) -> Test | None:
    return fit.wald(bend_gradient(fit, name)[None])


def _interaction(fit: Fit, names: tuple[str, ...]) -> Test | None:
    return fit.wald(interaction_restrictions(fit, names)[1])
