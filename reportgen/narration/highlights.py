"""Which findings a reader in a hurry needs, and the caveats that change them."""

from collections.abc import Callable

from reportgen.findings.analysis import Analysis
from reportgen.findings.claims import Conclusion
from reportgen.findings.diagnostics.checks import (
    MATERIAL_BEND,
    MATERIAL_BEND_IN_RATIOS,
    Check,
    Collinearity,
    Linearity,
)
from reportgen.findings.diagnostics.dependence import SerialCorrelation
from reportgen.findings.diagnostics.influence import Influence
from reportgen.findings.effects.effect import Effect
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses.nested import Movement
from reportgen.findings.importance.comparisons import Ranking
from reportgen.findings.sensitivity.fragility import Fragility
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.findings.sensitivity.stability import Break, Growth

# Past this, a category is a set of controls, and not what a reader came for.
MOST_LEVELS = 12
SEVERE_INFLATION = 50
# Checks whose failure leaves no answer to lead with, and those that put all of it in doubt.
PREMISES = ("weak_instruments", "overidentification", "parallel_trends", "stationarity")
WHOLE_MODEL = ("comparison_units",)
# These matter first where they fail for the variable in question.
OF_ONE_VARIABLE = (
    "staggered_adoption",
    "proportional_hazards",
    "proportional_odds",
    "between_and_within",
    "varying_slopes",
)


def undermining(analysis: Analysis) -> list[Check]:
    failed = [check for check in analysis.all(Check) if not check.passed]
    found = [check for topic in PREMISES for check in failed if check.topic == topic]
    staggered = [check for check in failed if check.topic == "staggered_adoption"]
    return found + [check for check in staggered if _leading(analysis) & {*check.variables}]


def _leading(analysis: Analysis) -> set[str]:
    first = in_order_of_telling(analysis)[:1]
    return {*subjects(analysis), *(effect.variables[0] for effect in first)}


def caveats_on(analysis: Analysis, name: str) -> tuple[Finding, ...]:
    """What would change the decision that this variable's headline rests on."""
    found = caveats(analysis, lambda conclusion: name in conclusion.leads_for)
    overlaps = [] if analysis.fit.roles[name].moderators else analysis.all(Collinearity)
    return (*found, *(f for f in overlaps if dict(f.inflation).get(name, 0) > SEVERE_INFLATION))


def caveats(analysis: Analysis, matters: Callable[[Conclusion], bool]) -> list[Finding]:
    late = [f for f in analysis.all(Growth) if f.late or f.opposite]
    fragile = [f for f in analysis.all(Fragility) if f.was_significant and matters(f)]
    classical = analysis.fit.errors.kind == "classical"
    changed = [f for f in analysis.all(Robustness) if f.changed and classical]
    rests = [
        f
        for f in analysis.all(Influence)
        if any(map(matters, f.changed)) or (f.rows and not f.moved)
    ]
    return [*(f for f in (*late, *changed) if matters(f)), *(fragile or rests)]


def by_importance(analysis: Analysis) -> list[Effect]:
    ranking, fit = analysis.one(Ranking), analysis.fit
    order = list(
        dict.fromkeys((*fit.focus, *(ranking.variables if ranking else ()), *fit.reported))
    )
    effects = {effect.variables[0]: effect for effect in analysis.all(Effect)}
    return [effects[name] for name in order]


def subjects(analysis: Analysis) -> tuple[str, ...]:
    """The focus; or the one variable that the earlier models of this outcome share with it."""
    carried = tuple(f.variables[0] for f in analysis.all(Movement))
    return analysis.fit.focus or (carried if len(carried) == 1 else ())


def in_order_of_telling(analysis: Analysis) -> list[Effect]:
    """The report's subject whatever its result, then the leading significant effects."""
    variables, subject = analysis.fit.design.variables, subjects(analysis)

    def priority(effect: Effect) -> tuple[bool, bool, bool]:
        (name,) = effect.variables
        if name in subject:
            return False, False, False
        return True, effect.significant is False, len(variables[name].levels) > MOST_LEVELS

    return sorted(by_importance(analysis), key=priority)


def doubts(analysis: Analysis) -> list[Finding]:
    """What bears on every result of the model."""
    fit = analysis.fit
    # Even a slight curve can pass for an interaction, or hide one.
    moderated = any(fit.roles[name].moderators for name in fit.focus)
    bends = {"RESET": MATERIAL_BEND, "squares": MATERIAL_BEND_IN_RATIOS}
    rows = 0 if moderated else fit.n or 0
    dependent = analysis.fit.errors.kind not in ("hac", "cluster")
    told, leading = _leading(analysis), undermining(analysis)[:1]
    failed = [check for check in analysis.all(Check) if not (check.passed or check in leading)]
    return [
        *(f for f in failed if f.topic in WHOLE_MODEL),
        *(f for f in failed if f.topic in OF_ONE_VARIABLE and told.intersection(f.variables)),
        *(
            f
            for f in analysis.all(Linearity)
            if (f.square and f.method == "RESET")
            or (not f.passed and f.test.chi_squared > bends[f.method] * rows)
        ),
        *(f for f in analysis.all(Break) if f.significant),
        *(f for f in analysis.all(SerialCorrelation) if f.significant and dependent),
    ]
