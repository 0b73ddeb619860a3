"""The focus's effect with nothing held constant, and then as each other variable is added."""

from dataclasses import dataclass

from reportgen.findings.effects.effect import Change, Effect, changes
from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

MOST_STAGES = 6


@dataclass(frozen=True)
class Stage:
    added: tuple[str, ...]
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class BuildUp(Finding):
    """`explained` is the share of the raw effect that goes once the others are held constant.

    It is below zero where the effect grows, above one where it changes sign, and None for a
    category with several effects.
    """

    kind, topic = "adjustment", "build_up"
    stages: tuple[Stage, ...]
    explained: float | None


@needs(Need.ROWS | Need.REFITS | Need.INDEX)
def build_up(fit: Fit, effect: Effect, alpha: float) -> BuildUp | None:
    """Every stage has the whole model's rows and its kind of standard errors."""
    (name,), design = effect.variables, fit.design
    absorbed = design.formula.groups if design.formula.absorbed or design.formula.strata else ()
    if not (
        (effect.held or absorbed)
        and design.intercept
        and design.within([name])[1:]
        and effect.overall
    ):
        return None
    single = len(effect.overall) == 1
    each = [*([absorbed] if absorbed else []), *((other,) for other in effect.held)]
    one_by_one = each[: MOST_STAGES - 2] if single else []
    rest = tuple(other for own in each[len(one_by_one) :] for other in own)
    steps = [(), *one_by_one, *([rest] if rest else [])]
    stages, names = [], [name]
    for added in steps[:-1]:
        names += added
        smaller = (fit if added else fit.ungrouped()).on_variables(names)
        if smaller is None or smaller.roles[name].proportional != effect.proportional:
            return None
        stages.append(Stage(added, tuple(changes(smaller, name, alpha, effect.step))))
    stages.append(Stage(steps[-1], effect.overall))
    if not all(own.changes and all(change.size for change in own.changes) for own in stages):
        return None
    # Ratios are compared by their logarithms, so that the share does not depend on the reference.
    ends = (own.changes[0] for own in (stages[0], stages[-1]))
    raw, adjusted = (
        own.index if fit.outcome.scale in ("percent", "rate") else own.size for own in ends
    )
    explained = (
        1 - adjusted.value / raw.value if single and raw and adjusted and raw.value else None
    )
    return BuildUp((name,), tuple(stages), explained)
