"""Changes since an earlier run in a policy's effect, a scenario, an interaction or a bend."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from reportgen.findings.analysis import Analysis
from reportgen.findings.claims import AboutConclusion
from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.scenario import Scenario
from reportgen.findings.effects.two_groups import Policy
from reportgen.findings.hypotheses.tests import Interaction
from reportgen.findings.stored import StoredDecision, StoredModel
from reportgen.models.inference import Estimate


@dataclass(frozen=True)
class ConclusionChanged(AboutConclusion):
    """The figures are as reported; or for an interaction, those of `term`, which moved most."""

    kind, topic = "change", "conclusion_changed"
    reversed: bool
    flipped: bool = False
    moved: bool = False
    before: float | None = None
    after: float | None = None
    term: str | None = None
    significant: bool | None = None
    p_value: float | None = None
    p_value_before: float | None = None


def conclusions_changed(
    analysis: Analysis, earlier: StoredModel, baselines: Mapping[str, str]
) -> Iterator[ConclusionChanged]:
    fit = analysis.fit

    def stored(now: Policy | Scenario | Interaction, about: Any = ()) -> StoredDecision | None:
        same = all(earlier.baselines.get(name) == baselines.get(name) for name in now.variables)
        for old in earlier.decisions if same or isinstance(now, Policy) else ():
            if (old.topic, {*old.variables}, old.about) == (now.topic, {*now.variables}, [*about]):
                return old
        return None

    for policy in analysis.all(Policy):
        if old := stored(policy):
            yield from _changed(
                policy, old, policy.size, old.size, policy.size.p_value, policy.significant
            )
    for scenario in analysis.all(Scenario):
        about = [(s.variable, s.level or s.value) for s in (*scenario.before, *scenario.after)]
        if (old := stored(scenario, about)) and (size := scenario.change.size):
            decision = scenario.change.index.p_value, scenario.change.significant
            yield from _changed(scenario, old, size, old.size, *decision)
    then = {c.term: c.estimate for c in earlier.coefficients if earlier.family == fit.spec.family}
    for tested in analysis.all(Interaction):
        if set(tested.variables).isdisjoint(fit.reported) or not (old := stored(tested)):
            continue
        pairs = [
            (Estimate(c.estimate, c.std_error, c.conf_low, c.conf_high), then.get(c.term), c.label)
            for c in analysis.coefficients
            if set(c.variables) == set(tested.variables)
        ]
        if pairs:
            now, before, term = max(pairs, key=lambda pair: _movement(*pair[:2]))
            p_value = tested.test.p_value if tested.test else None
            yield from _changed(tested, old, now, before, p_value, tested.significant, term)
    for effect in analysis.all(Effect):
        (name,), turns = effect.variables, effect.turning_points
        olds = earlier.effects[name].turning_points if name in earlier.effects else []
        if name in fit.reported and len(turns) == len(olds) == 1 and turns[0].peak != olds[0].peak:
            decided = turns[0].curved or olds[0].curved
            yield ConclusionChanged(effect.variables, True, significant=decided, subject="bend")


def _movement(now: Estimate, before: float | None) -> tuple[bool, float]:
    """Whether the sign changed, and how far it moved, in about its standard errors."""
    if before is None:
        return False, 0.0
    width = 0.0 if now.low is None or now.high is None else (now.high - now.low) / 4
    scale = now.std_error or width or 1e-9 * abs(before) or 1e-300
    return now.value * before < 0, abs(now.value - before) / scale


def _changed(
    found: Policy | Scenario | Interaction,
    old: StoredDecision,
    now: Estimate,
    before: float | None,
    p_value: float | None,
    significant: bool | None,
    term: str | None = None,
) -> Iterator[ConclusionChanged]:
    (turned, distance), flipped = (
        _movement(now, before),
        {significant, old.significant} == {True, False},
    )
    if turned or flipped or distance > 1:
        figures = before, now.value, term, significant, p_value, old.p_value
        subject: Any = found.topic
        yield ConclusionChanged(
            found.variables, turned, flipped, distance > 1, *figures, subject=subject
        )
