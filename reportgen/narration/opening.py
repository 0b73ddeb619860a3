"""A report's answer: a headline with its sentence, and at most four points that qualify it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from reportgen.findings.claims import Conclusion
from reportgen.findings.diagnostics.balance import Balance
from reportgen.findings.diagnostics.checks import Calibration, Linearity
from reportgen.findings.diagnostics.completeness import HEAVY_LOSS, NOTABLE_LOSS, Completeness
from reportgen.findings.diagnostics.dependence import SerialCorrelation
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.effects.adjustment import Adjustment
from reportgen.findings.effects.build_up import BuildUp
from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.means import Means
from reportgen.findings.effects.moderation import Moderation
from reportgen.findings.effects.scenario import Scenario
from reportgen.findings.effects.two_groups import Policy
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses.tests import Joint
from reportgen.findings.importance.comparisons import Ranking
from reportgen.findings.sensitivity.fragility import Fragility
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.narration.headlines import headline, policy_headline, scenario_headline, widest_gap
from reportgen.narration.highlights import (
    caveats,
    doubts,
    in_order_of_telling,
    subjects,
    undermining,
)
from reportgen.narration.sentences.focus import arms, source_of_gap
from reportgen.narration.sentences.forecast import forecast_headline, track_record
from reportgen.narration.sentences.outcomes import group_name
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.event_study import EventStudy
from reportgen.studies.forecast import Forecast
from reportgen.studies.groups import GroupVariation
from reportgen.studies.imputation import Imputation
from reportgen.studies.instruments import Uninstrumented
from reportgen.studies.policy import ParallelTrends

MOST_LEADS, MOST_POINTS, MOST_EFFECTS, MOST_LAGS = 3, 4, 3, 2
# The shares of a raw effect that count as little of it, and as most.
LITTLE, MOST = 0.2, 0.5
# Two errors are level if the smaller is at least this share of the larger.
LEVEL = 0.9
# With fewer, t's degrees of freedom alone widen an interval by 30% or more.
VERY_FEW_CLUSTERS = 7


@dataclass(frozen=True)
class Point:
    """`findings` are those that it says in full, so that no later section need repeat them."""

    label: str
    text: str
    findings: tuple[Finding, ...] = ()
    warns: bool = False
    passed: bool = False
    aside: bool = False

    def __str__(self) -> str:
        return f"{self.label} {self.text}".strip()


@dataclass(frozen=True)
class Opening:
    """A lead's label is its headline. `further` is for a summary that has no sections after it."""

    leads: tuple[Point, ...]
    points: tuple[Point, ...]
    further: tuple[Point, ...]

    @property
    def findings(self) -> list[Finding]:
        return [finding for point in (*self.leads, *self.points) for finding in point.findings]

    @property
    def summary(self) -> list[str]:
        """For a message."""
        return [*(lead.text for lead in self.leads), *map(str, (*self.points, *self.further))]


def opening(m: ModelView, most_points: int = MOST_POINTS) -> Opening:
    if most_points not in m.openings:
        m.openings[most_points] = _opening(m, most_points)
    return m.openings[most_points]


def _opening(m: ModelView, most_points: int) -> Opening:
    say = m.catalogue("opening", outcome=m.phrase.outcome)
    leads = tuple(_leads(m, say))
    told = [f for lead in leads for f in lead.findings if isinstance(f, Effect)]
    points = list(enumerate(_points(m, say, told)))
    # Warnings have the first claim on the room and asides the last. All keep their order.
    kept = sorted(sorted(points, key=lambda own: (not own[1].warns, own[1].aside))[:most_points])
    return Opening(leads, tuple(point for _, point in kept), tuple(_further(m, told)))


def _said(m: ModelView, label: str, *findings: Finding, warns: bool = False) -> Point:
    return Point(label, " ".join(m.say(finding, True) for finding in findings), findings, warns)


def _leads(m: ModelView, say: Catalogue) -> Iterator[Point]:
    effects, joint = in_order_of_telling(m.analysis), m.analysis.one(Joint)
    subject = [own for own in effects if own.variables[0] in subjects(m.analysis)]
    if ahead := m.analysis.one(Forecast):
        yield _said(m, forecast_headline(ahead, m), ahead)
        return
    policy = m.analysis.one(Policy)
    for check in undermining(m.analysis)[:1]:
        name = "wanders" if check.topic == "stationarity" and not check.variables else check.topic
        yield _said(m, m.cap(say(name, labels=m.labels(check.variables))), check, warns=True)
        doubted = [effect for effect in effects if effect.variables == check.variables]
        doubted = doubted if check.topic == "staggered_adoption" else []
        for own in [policy] if policy else (doubted or subject or effects)[:1]:
            yield Point("", f"{say('face_value')} {m.say(own, True)}", (own,))
        return
    if policy:
        yield _said(m, policy_headline(m, policy), policy)
        return
    if not effects:
        alone = m.all("intercept", "variation", "events") or m.all("fit")
        yield _said(
            m,
            m.cap(say("no_predictors")),
            *alone,
        )
    elif not m.focus and (asked := m.analysis.one(Scenario)):
        yield Point(scenario_headline(m, asked), m.say(asked), (asked,))
    elif not subject and joint and joint.significant is False and len(effects) > 1:
        yield _said(m, say("nothing_clear"), joint)
    else:
        led: list[str] = []
        for effect in subject[:MOST_LEADS] or effects[:1]:
            # The two sides of an interaction are one answer.
            if set(led).isdisjoint(effect.moderators):
                led += effect.variables
                gaps = [own for own in m.found(Moderation) if own.variables[0] == led[-1]]
                two = len(m.v[led[-1]].levels) == 2 and not effect.moderators
                means = filter(None, [m.about(Means, led[-1])] if two else [])
                course = (own for own in m.found(EventStudy) if own.variables == effect.variables)
                lead = _said(m, headline(m, effect), effect, *gaps, *means, *course)
                yield replace(lead, text=f"{lead.text} {widest_gap(m, effect)}".rstrip())


def _points(m: ModelView, say: Catalogue, told: list[Effect]) -> Iterator[Point]:
    names = [effect.variables[0] for effect in told]
    policy = m.analysis.one(Policy)
    asked = None if told or policy else m.analysis.one(Scenario)

    def leads(conclusion: Conclusion) -> bool:
        if told:
            return not set(names).isdisjoint(conclusion.leads_for)
        return conclusion.subject == ("policy" if policy else "scenario")

    if ahead := m.analysis.one(Forecast):
        yield from _of_a_forecast(m, say, ahead)
        return
    sound = not undermining(m.analysis)
    yield from _of_the_design(m, say)
    if sound and told and not set(told[0].moderators).intersection(m.focus):
        yield from _unadjusted(m, say, names[0])
    if sound and (later := _other_lags(m, names)):
        yield _said(m, say("spread_over_time"), *later[:MOST_LAGS], warns=True)
    yield from _rows_lost(m, say)
    bearing = [f for name in names for f in m.caveats(name)] if told else caveats(m.analysis, leads)
    unsure = {id(caveat): caveat for caveat in bearing if told or policy or asked}
    if unsure:
        yield _said(m, say("unsure", count=len(names) or 1), *unsure.values(), warns=True)
    elif sound and len(told) <= 1 and not (doubts(m.analysis) or m.design.has_own_past):
        yield from _holds_up(m, say, leads)
    for doubt in doubts(m.analysis):
        yield _said(m, m.catalogue("trust")(f"{doubt.topic}_failed"), doubt, warns=True)
    shaky = [
        name
        for name in m.reported
        if name not in names and any(id(caveat) not in unsure for caveat in m.caveats(name))
    ]
    if shaky and sound:
        label = say("others_unsure", count=len(shaky), other=bool(names))
        yield Point(
            label, say("which_unsure", labels=m.phrase.some(shaky), count=len(shaky)), aside=True
        )
    found = any(own.significant for own in told) or (asked and asked.change.significant)
    names += [name for name in asked.variables if name in m.reported] if asked else []
    timed = (*m.design.trends, *m.design.seasons)
    if sound and found and not all(m.is_cause(name) or name in timed for name in names):
        yield Point(
            say("association"), say("confounding_within" if m.design.absorbed else "confounding")
        )


def _other_lags(m: ModelView, names: list[str]) -> list[Effect]:
    """The clear effects of the same columns in other periods."""
    formula, timing = m.analysis.fit.design.formula, m.analysis.fit.timing
    if timing is None:
        return []
    own = {*formula.in_the_data(tuple(n for n in names if timing.kinds.get(n, "lag") == "lag"))}
    return [
        effect
        for effect in m.effects
        if (name := effect.variables[0]) not in names and effect.significant
        if timing.kinds.get(name, "lag") == "lag" and own & {*formula.in_the_data((name,))}
    ]


def _of_the_design(m: ModelView, say: Catalogue) -> Iterator[Point]:
    if m.design.instruments:
        yield Point(say("assumes"), m.estimator_words("assumption"))
        yield from (_said(m, say("uninstrumented"), own) for own in m.found(Uninstrumented)[:1])
    if m.design.did and not undermining(m.analysis):
        before = m.analysis.one(ParallelTrends)
        text = m.say(before, True) if before else say("unchecked")
        yield Point(say("assumes"), f"{say('parallel', cause=m.phrase.treatment)} {text}")
    if not m.design.did and (counts := m.cluster_counts):
        name = min(counts, key=counts.__getitem__)
        if counts[name] < VERY_FEW_CLUSTERS:
            way = "stretches" if m.is_stretched(name) else "groups"
            text = say(f"few_{way}", label=m.column(name), count=counts[name])
            yield Point(say("little_to_go_on"), text, warns=True)
    if m.design.has_own_past and m.design.absorbed:
        yield Point(say("biased"), say("nickell"), warns=True)
    elif m.design.has_own_past:
        yield Point(say("immediate"), say("carries_on"), aside=True)
    if (groups := m.found(GroupVariation)) and m.effects:
        shares = {own.groups: own.share for own in groups}
        each = [say("group", share=share, name=group_name(m, own)) for own, share in shares.items()]
        text = say("groups", shares=each)
        yield Point(say("grouped"), text, aside=True)
    if filled := m.analysis.one(Imputation):
        yield _said(m, say("imputed"), filled, warns=bool(filled.turned))


def _of_a_forecast(m: ModelView, say: Catalogue, ahead: Forecast) -> Iterator[Point]:
    timed = [own for own in m.effects if own.variables[0] in m.design.growths]
    yield from (_said(m, say("trend"), own) for own in timed if not undermining(m.analysis))
    if own := ahead.held_out:
        worse, better = own.error * LEVEL > own.naive_error, own.error < LEVEL * own.naive_error
        label = say("worse" if worse else "better" if better else "as_good")
        yield Point(label, track_record(ahead, m), warns=worse)
    for doubt in (
        own
        for own in (*undermining(m.analysis), *doubts(m.analysis))
        if not isinstance(own, SerialCorrelation)
    ):
        yield _said(m, m.catalogue("trust")(f"{doubt.topic}_failed"), doubt, warns=True)
    yield Point(say("assumes"), say("continues"))


def _unadjusted(m: ModelView, say: Catalogue, name: str) -> Iterator[Point]:
    """An experiment's arms and their balance, or else the raw effect."""
    means, built = m.about(Means, name), m.about(BuildUp, name)
    if m.is_cause(name) and means and means.levels[0].raw:
        yield Point(say("arms"), arms(means, m))
    elif built and name not in m.design.trends:
        text = m.say(built, True)
        source = m.about(Adjustment, name)
        if source and abs(built.explained or 0) > LITTLE:
            text = f"{text} {source_of_gap(source, m)}".rstrip()
        yield Point(say(_explained(m, built)), text, (built, *filter(None, [source])))
    if balance := m.about(Balance, name):
        label = say("balanced" if balance.passed else "unbalanced")
        yield _said(m, label, balance, warns=not balance.passed)


def _explained(m: ModelView, built: BuildUp) -> str:
    raw, adjusted = (stage.changes[0] for stage in (built.stages[0], built.stages[-1]))
    if built.explained is None or not (raw.significant or adjusted.significant):
        return "raw"
    if built.explained > 1 and adjusted.significant:
        return "reversed"
    if built.explained < -LITTLE:
        return "hidden"
    if not raw.significant:
        return "raw"
    share = "little" if built.explained <= LITTLE else "part" if built.explained <= MOST else "most"
    return f"{share}_of_{'gap' if m.v[built.variables[0]].levels else 'link'}"


def _rows_lost(m: ModelView, say: Catalogue) -> Iterator[Point]:
    lost = sum(cause.rows for cause in m.dropped if cause.cause == "missing")
    total = lost + (m.n or 0)
    if check := m.analysis.one(Completeness):
        yield _said(
            m, say("many_lost" if check.share >= HEAVY_LOSS else "some_lost"), check, warns=True
        )
    elif lost and lost >= NOTABLE_LOSS * total:
        text = say("lost", lost=lost, total=total, share=lost / total)
        yield Point(say("some_lost"), text, warns=True)


def _holds_up(m: ModelView, say: Catalogue, leads: Callable[[Conclusion], bool]) -> Iterator[Point]:
    """Said only where the checks were made, and of what the headline rests on."""
    if not (checked := [found for found in m.found(Robustness) if leads(found)]):
        return
    if close := [found for found in m.found(Fragility) if leads(found)]:
        yield _said(m, say("close_call"), close[0], warns=True)
        return
    # They do not vouch for the size of an effect in a model that has the wrong shape.
    if any(not check.passed for check in (*m.found(Linearity), *m.found(Calibration))):
        return
    p_value = checked[0].classical_p if m.errors == "classical" else checked[0].robust_p
    clear = p_value < m.alpha
    if not clear and any(found.changed for found in checked):
        return
    compared = m.errors not in ("cluster", "survey") and not any(f.changed for f in checked)
    errors = say("either_errors", significant=clear) if compared else ""
    rows = say("no_few_rows" if clear else "no_rows_hide")
    text = say("both", errors=errors, rows=rows) if errors else m.cap(f"{rows}.")
    yield Point(say("holds_up" if clear else "no_close_call"), text, aside=True)


def _further(m: ModelView, told: list[Effect]) -> Iterator[Point]:
    others = [own for own in in_order_of_telling(m.analysis) if all(own is not f for f in told)]
    clear = [own for own in others if own.significant is not False]
    for effect in (clear or others[:1])[: max(0, MOST_EFFECTS - len(told))]:
        yield _said(m, "", effect)
    measured = [f for f in m.found(Quality) if f.r_squared is not None or f.log_likelihood]
    for finding in (*(() if m.focus else m.found(Ranking)), *measured):
        yield _said(m, "", finding)
