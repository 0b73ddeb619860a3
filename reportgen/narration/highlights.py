"""The few findings that a reader in a hurry needs, each with the caveats that change it."""

from dataclasses import dataclass

from reportgen.findings.analysis import Analysis
from reportgen.findings.diagnostics.checks import Collinearity, Linearity
from reportgen.findings.diagnostics.completeness import Completeness
from reportgen.findings.diagnostics.dependence import SerialCorrelation
from reportgen.findings.diagnostics.influence import Influence
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.diagnostics.stationarity import Stationarity
from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.equation import Intercept
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses.nested import Movement
from reportgen.findings.hypotheses.tests import Joint
from reportgen.findings.importance.comparisons import Ranking
from reportgen.findings.sensitivity.fragility import Fragility
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.findings.sensitivity.stability import Break, Growth

MOST_EFFECTS = 3
# Past this, a category is a set of controls, and not what a reader came for.
MOST_LEVELS = 12
SEVERE_INFLATION = 50
# The share of the residual variation that a missed curve must account for to be a key caveat.
MATERIAL_BEND = 0.05


@dataclass(frozen=True)
class Highlight:
    finding: Finding
    caveats: tuple[Finding, ...] = ()


def caveats_on(analysis: Analysis, name: str) -> tuple[Finding, ...]:
    """What would change the decision on this variable."""
    late = [f for f in analysis.all(Growth) if f.late or f.opposite]
    fragile = [f for f in analysis.all(Fragility) if f.was_significant]
    classical = analysis.fit.errors.kind == "classical"
    changed = [f for f in analysis.all(Robustness) if f.changed and classical]
    found: list[Finding] = [f for f in (*late, *changed, *fragile) if name in f.variables]
    if not any(isinstance(finding, Fragility) for finding in found):
        rests = [
            f for f in analysis.all(Influence) if name in f.variables or (f.rows and not f.moved)
        ]
        found += rests
    return (*found, *_overlaps(analysis, name))


def _overlaps(analysis: Analysis, name: str) -> list[Collinearity]:
    checks = analysis.all(Collinearity)
    return [check for check in checks if dict(check.inflation).get(name, 0) > SEVERE_INFLATION]


def by_importance(analysis: Analysis) -> list[Effect]:
    ranking = analysis.one(Ranking)
    order = {name: rank for rank, name in enumerate(ranking.variables if ranking else ())}
    return sorted(analysis.all(Effect), key=lambda f: order.get(f.variables[0], len(order)))


def _chosen(analysis: Analysis) -> list[Effect]:
    """The report's subject whatever its result, then the leading significant effects."""
    variables = analysis.fit.design.variables
    carried = [f.variables[0] for f in analysis.all(Movement)]
    focus = analysis.fit.spec.focus or (carried if len(carried) == 1 else ())

    def priority(effect: Effect) -> tuple[bool, bool, bool]:
        (name,) = effect.variables
        return (
            name not in focus,
            len(variables[name].levels) > MOST_LEVELS,
            effect.significant is False,
        )

    ordered = sorted(by_importance(analysis), key=priority)
    wanted = sum(not priority(e)[0] or not any(priority(e)[1:]) for e in ordered)
    return ordered[: max(2, min(MOST_EFFECTS, wanted))]


def _is_material(finding: Linearity, rows: int) -> bool:
    return finding.test.chi_squared > MATERIAL_BEND * rows


def highlights(analysis: Analysis) -> list[Highlight]:
    effects, chosen = analysis.all(Effect), _chosen(analysis)
    found = [Highlight(effect, caveats_on(analysis, effect.variables[0])) for effect in chosen]
    joint, ranking = analysis.one(Joint), analysis.one(Ranking)
    if joint and joint.significant is False and len(effects) > 1:
        found.insert(0, Highlight(joint))
    elif ranking:
        found.insert(
            min(1, len(found)), Highlight(ranking, tuple(_overlaps(analysis, ranking.variables[0])))
        )
    elif joint and joint.test and analysis.fit.design.intercept:
        found.append(Highlight(joint))
    if not effects:
        found += map(Highlight, analysis.all(Intercept))
    dependent = analysis.fit.errors.kind not in ("hac", "cluster")
    doubts = (
        *(
            f
            for f in analysis.all(Linearity)
            if not f.passed and _is_material(f, analysis.fit.n or 0)
        ),
        *(f for f in analysis.all(Break) if f.significant),
        *(f for f in analysis.all(SerialCorrelation) if f.significant and dependent),
    )
    known = [f for f in analysis.all(Quality) if f.r_squared is not None or f.log_likelihood]
    # If the errors wander, no finding after this one can be trusted.
    found[:0] = [Highlight(check) for check in analysis.all(Stationarity) if not check.passed]
    found[1:1] = map(Highlight, analysis.all(Completeness))
    return found + [Highlight(quality, doubts) for quality in known]
