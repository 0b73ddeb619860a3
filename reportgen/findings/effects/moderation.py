"""How far a variable's effect differs from one value of another variable to the next."""

from dataclasses import dataclass

from reportgen.findings.effects.contrasts import as_reported, representative
from reportgen.findings.effects.effect import Effect, moves
from reportgen.findings.finding import Finding, Setting, setting
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, significant
from reportgen.models.prediction import Difference, Quantity, difference

MOST_GAPS = 11


@dataclass(frozen=True)
class Gap:
    """The effect at `given` less that at the base. Between percentages, it is their ratio's."""

    given: Setting
    level: str | None
    size: Estimate
    significant: bool | None


@dataclass(frozen=True)
class Moderation(Finding):
    """`base` is the moderator's reference level, or its lower quartile."""

    kind = topic = "moderation"
    base: Setting
    gaps: tuple[Gap, ...]


def moderations(fit: Fit, effect: Effect, alpha: float) -> list[Moderation]:
    """For the focus. Where both sides of an interaction are in it, the first named has this."""
    (name,) = effect.variables
    if name not in fit.focus:
        return []
    earlier = fit.focus[: fit.focus.index(name)]
    found = (_moderation(fit, name, own, alpha) for own in effect.moderators if own not in earlier)
    return list(filter(None, found))


def _moderation(fit: Fit, name: str, moderator: str, alpha: float) -> Moderation | None:
    variable, steps = fit.design.variables[moderator], moves(fit, name)
    quantity: Quantity = "estimand" if fit.estimand.averaged else "predictor"
    values = representative(variable)
    values = values if variable.levels else values[:1] + values[1:][-1:]
    if not 0 < len(steps) * (len(values) - 1) <= MOST_GAPS:
        return None
    gaps = []
    for before, after, level in steps:
        base, *others = (
            difference(fit, {name: before, moderator: at}, {name: after, moderator: at}, quantity)
            for at in values
        )
        for value, other in zip(values[1:], others, strict=True):
            if base is None or other is None:
                return None
            size = gap_between(fit, base, other, alpha)
            decided = significant(size.p_value, alpha)
            gaps.append(Gap(setting(variable, value), level, size, decided))
    return Moderation((name, moderator), setting(variable, values[0]), tuple(gaps))


def gap_between(fit: Fit, base: Difference, other: Difference, alpha: float) -> Estimate:
    gradient = other.gradient - base.gradient
    # What the two effects share cancels only to within rounding.
    gradient[abs(gradient) <= 1e-12 * abs(base.gradient)] = 0
    value = other.value - base.value if fit.estimand.averaged else None
    return as_reported(fit, fit.estimate(gradient, alpha, value))
