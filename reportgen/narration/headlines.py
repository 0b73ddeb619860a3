"""One line for what a variable does: the answer's heading, and a slide's title."""

import re

from reportgen.findings.claims import is_told_by_its_average, telling_interaction
from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.means import Means, Pair
from reportgen.findings.effects.scenario import Scenario
from reportgen.findings.effects.two_groups import Policy
from reportgen.findings.hypotheses.tests import Interaction
from reportgen.narration.nouns import Subject
from reportgen.narration.sentences.focus import moves_in
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

# An interaction is tested on the model's own scale, and may look otherwise in a chart.
TERMS = {"percent": "in_percent", "rate": "in_percent", "points": "on_own_scale"}


def headline(m: ModelView, effect: Effect) -> str:
    v = m.v[effect.variables[0]]
    say = m.catalogue("headlines", v=v, outcome=m.phrase.outcome, causal=m.is_cause(v.name))
    if not m.design.one_index:
        return tidied(m, _shares(m, effect, say))
    return tidied(m, _moderated(m, effect, say) or _plain(m, effect, say))


def tidied(m: ModelView, text: str) -> str:
    return m.cap(re.sub(r"(?<=\d)\.0(?=%| percentage)", "", text))


def _shares(m: ModelView, effect: Effect, say: Catalogue) -> str:
    """The level of the outcome whose probability moves most."""
    v = m.v[effect.variables[0]]
    if effect.significant is False:
        return say("no_clear_link")
    if len(effect.overall) == 1 and effect.shape != "curve" and not effect.moderators:
        pairs = zip(effect.overall[0].shifts, m.y.levels, strict=True)
        shift, level = max(pairs, key=lambda pair: round(abs(pair[0].value), 9))
        if shift.p_value is not None and shift.p_value < m.alpha:
            outcome = Subject(say("level_of", level=level.label))
            say = say.given(outcome=outcome, typically="", change=m.phrase.compared(shift.value))
            if v.levels or v.condition:
                return say("two_groups", against=m.phrase.against(v))
            return say("slope", step=m.phrase.step_of(effect))
    return say("differs" if v.levels else "curve")


def scenario_headline(m: ModelView, found: Scenario) -> str:
    say, moves = m.catalogue("headlines", outcome=m.phrase.outcome), moves_in(found, m)
    name = "scenario_unclear" if found.change.significant is False else "scenario"
    name = name if m.design.one_index else "scenario_shares"
    opening = say("one_move" if len(moves) == 1 else "many_moves", moves=moves)
    return say(name, opening=opening, change=m.phrase.change(found.change))


def policy_headline(m: ModelView, found: Policy) -> str:
    cause, size = m.phrase.treatment, m.phrase.size(found.size.value, not m.y.things)
    say = m.catalogue("headlines", outcome=m.phrase.outcome, v=cause, cause=cause, typically="")
    name = {True: "causes", False: "no_clear_effect", None: "untested_effect"}[found.significant]
    return tidied(m, say(name, up=found.size.value > 0, size=size))


def _moderated(m: ModelView, effect: Effect, say: Catalogue) -> str:
    tested = telling_interaction(m.analysis.fit, effect, m.found(Interaction))
    if tested is None:
        return ""
    (name,) = set(tested.variables) - set(effect.variables)
    on_its_own_scale = m.scale in TERMS and not (m.scale == "points" and m.linear)
    return say(
        "moderated" if tested.significant else "unmoderated",
        link=say("effect_of" if m.is_cause(effect.variables[0]) else "link_between"),
        by=m.v[name],
        terms=say(TERMS[m.scale]) if on_its_own_scale else "",
    )


def _plain(m: ModelView, effect: Effect, say: Catalogue) -> str:
    v, causal = m.v[effect.variables[0]], m.is_cause(effect.variables[0])
    change = effect.overall[0] if len(effect.overall) == 1 else None
    averaged = is_told_by_its_average(effect)
    if (change.significant if change and averaged else effect.significant) is False:
        if causal:
            return say("no_clear_effect", v=m.phrase.treatment if m.design.did else v)
        if v.name in m.design.growths:
            return say("no_clear_trend")
        if len(v.levels) == 2 and v.groups:
            return say("no_clear_gap", groups=v.shown(level.label for level in v.levels[::-1]))
        return say("no_clear_difference" if v.levels else "no_clear_link")
    for turn in effect.turning_points if not effect.moderators else ():
        if turn.side:
            return say("rises" if turn.peak == (turn.side != "after") else "falls")
        # Where the turn may lie past one end of the data, only its other side is established.
        early = (turn.location.low or 0) < (v.summary.minimum or 0) and m.has_data
        late = (turn.location.high or 0) > (v.summary.maximum or 0) and m.has_data
        if turn.curved and early != late:
            return say("rises" if turn.peak == late else "falls")
        if turn.curved is not False:
            return say("peak" if turn.peak else "trough", place=v.amount(turn.location.value))
    if effect.shape == "curve" and not (change and change.significant and effect.turning_points):
        return say("curve" if effect.significant is not None else "curve_untested")
    if change is None:
        return _levels(m, effect, say) if v.levels else say("varies")
    say = say.given(typically=say("on_average") if averaged or effect.shape == "curve" else "")
    if change.size and v.name in m.design.growths and not effect.proportional:
        size, span = (
            m.phrase.size(change.size.value, not m.y.things),
            m.phrase.every(v, effect.step),
        )
        return say("trend", up=change.size.value > 0, size=size, span=span)
    if change.size and causal and change.significant:
        return say(
            "causes",
            cause=m.phrase.cause(effect),
            up=change.size.value > 0,
            size=m.phrase.size(change.size.value, not m.y.things),
        )
    size = m.phrase.change(change)
    if v.levels or v.condition:
        return say("two_groups", change=size, against=m.phrase.against(v, change.level))
    return say("slope", change=size, step=m.phrase.step_of(effect))


def _ends(means: Means) -> tuple[list[Pair], Pair | None]:
    """The pairs that hold the highest level or the lowest, and the one that holds both."""
    low, *_, high = (own.level for own in sorted(means.levels, key=lambda own: own.adjusted.value))
    ends = [pair for pair in means.pairs if high == pair.higher or low == pair.lower]
    return ends, next((pair for pair in ends if (pair.higher, pair.lower) == (high, low)), None)


def _levels(m: ModelView, effect: Effect, say: Catalogue) -> str:
    """The two ends are named only as far as the data can tell them from the rest."""
    v, means = m.v[effect.variables[0]], m.about(Means, *effect.variables)
    ends, widest = _ends(means) if means else ([], None)
    if not (widest and widest.significant):
        return say("differs")
    say = say.given(highest=v.named(widest.higher), lowest=v.named(widest.lower))
    if all(pair.significant for pair in ends):
        return say("extremes")
    return say("widest", change=m.phrase.compared(widest.size.value, not m.y.things))


def widest_gap(m: ModelView, effect: Effect) -> str:
    """The interval of a headline's figure that compares two levels, if it has such a figure."""
    v, means = m.v[effect.variables[0]], m.about(Means, *effect.variables)
    ends, pair = _ends(means) if means and m.design.one_index else ([], None)
    if not (pair and pair.significant and effect.significant) or effect.moderators:
        return ""
    if all(own.significant for own in ends) or pair.size.low is None or pair.size.high is None:
        return ""
    return m.catalogue("headlines")(
        "widest_interval",
        highest=v.named(pair.higher),
        lowest=v.named(pair.lower),
        size=f"{m.phrase.signed(pair.size.value)} {m.phrase.cell_unit}".strip(),
        interval=m.phrase.between(*m.phrase.signed_ends(pair.size.low, pair.size.high)),
    )
