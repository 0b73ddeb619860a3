"""The closer look: raw against adjusted, level against level, one scenario against another."""

from collections.abc import Iterator
from itertools import groupby

from reportgen.findings.diagnostics.balance import Balance
from reportgen.findings.effects.adjustment import Adjustment
from reportgen.findings.effects.build_up import BuildUp
from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.means import Means
from reportgen.findings.effects.moderation import Moderation
from reportgen.findings.effects.scenario import Scenario
from reportgen.findings.finding import Setting
from reportgen.findings.hypotheses.nested import Movement
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences import narrates
from reportgen.narration.sentences.effects import shifts
from reportgen.narration.sentences.predictions import extrapolation
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

LEAST_PORTION = 0.25
MOST_NAMED, MOST_CLAUSES = 4, 3


def _contrast(m: ModelView, say: Catalogue, name: str) -> tuple[Catalogue, str, Effect]:
    """Which form of a sentence suits this variable, with the step or the groups that it needs."""
    v, own = m.v[name], m.about(Effect, name)
    assert own is not None
    if v.levels:
        return say.given(against=m.phrase.against(v)), "groups", own
    return say.given(step=m.phrase.step_of(own)), "slope", own


@narrates(Adjustment)
def adjustment(f: Adjustment, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    (say, form, _), through = _contrast(m, say, f.variables[0]), m.v[f.through]
    yield say(
        form,
        alone=m.phrase.compared(f.alone, not m.y.things),
        adjusted=m.phrase.compared(f.adjusted, False),
        others=say("others") if len(m.v) > 2 else through,
    )
    if f.notable:
        yield source_of_gap(f, m)


def source_of_gap(f: Adjustment, m: ModelView) -> str:
    # A ratio grows with any strong predictor that is held constant, related to this one or not.
    if m.ratio and f.portion < LEAST_PORTION:
        return ""
    v, through = m.v[f.variables[0]], m.v[f.through]
    say = m.catalogue("adjustment", f=f, v=v, through=through)
    part = say("whole" if len(m.v) == 2 else "most" if f.portion > 0.5 else "largest")
    numeric = f.correlation is not None and not (v.levels or through.levels)
    return say("correlated" if numeric else "varies", part=part, positive=(f.correlation or 0) > 0)


@narrates(Movement)
def movement(f: Movement, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    say, form, own = _contrast(m, say, f.variables[0])
    flipped = {f.significant_before, f.significant_after} == {True, False}
    yield say(
        form,
        before=m.phrase.compared(f.before.value),
        after=m.phrase.compared(f.after.value, form == "groups"),
        earlier=m.title_of(f.earlier),
        typically=say("over_rows") if own.moderators or own.shape == "curve" else "",
        decision=say("decision") if flipped else "",
    )
    if not f.same_rows and m.has_data:
        yield say("other_rows")


@narrates(BuildUp)
def build_up(f: BuildUp, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    v, raw = m.v[f.variables[0]], f.stages[0].changes
    if len(raw) == 1:
        say, form, _ = _contrast(m, say, v.name)
        yield say(form, change=m.phrase.change(raw[0]), evidence=m.phrase.evidence(raw[0]))
        return
    ordered = sorted(raw, key=lambda change: change.index.value)
    shown = raw if len(raw) <= MOST_NAMED else (ordered[0], ordered[-1])
    changes = [
        say("level", change=m.phrase.change(own, own is shown[0]), level=v.named(own.level or ""))
        for own in shown
    ]
    reference = v.named(v.levels[0].label)
    yield say("levels" if shown is raw else "range", changes=changes, reference=reference)


@narrates(Means)
def means(f: Means, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    v = m.v[f.variables[0]]
    if not (short and f.pairs):
        values = [
            say(
                "mean",
                value=m.phrase.predicted(own.adjusted.value),
                level=m.phrase.for_level(v, own.level),
            )
            for own in f.levels
        ]
        yield say("adjusted", values=values, held=len(m.v) > 1)
    if not f.pairs or any(pair.significant is None for pair in f.pairs):
        return
    clear = [pair for pair in f.pairs if pair.significant]
    below = {
        higher: [pair.lower for pair in pairs]
        for higher, pairs in groupby(clear, lambda pair: pair.higher)
    }
    # "Diet 3" reads well, and "health very good" does not.
    worded = not v.groups and all(own.label[0].isalpha() for own in v.levels)
    above, named = ("above_where", v.level) if worded else ("above", v.named)
    clauses = [
        say(above, v=v, higher=[*map(named, levels)], lower=[*map(named, lower)])
        for lower, levels in groupby(below, below.__getitem__)
    ]
    say = say.given(count=len(f.pairs), clear=len(clear))
    if clear and v.name in m.design.seasons:
        low, *_, high = sorted(f.levels, key=lambda own: own.adjusted.value)
        yield say("seasons", low=low.level, high=high.level)
    elif not clear:
        yield say("no_pair")
    elif len(clear) == len(f.pairs):
        yield say("in_order", order=v.shown([*below, clear[-1].lower]))
    elif len(clauses) <= MOST_CLAUSES and all(len(own) <= MOST_NAMED for own in below.values()):
        yield say("pairs", clauses=clauses)
    else:
        yield say("many_pairs")


def arms(f: Means, m: ModelView) -> str:
    v = m.v[f.variables[0]]
    say = m.catalogue("means", v=v, outcome=m.phrase.outcome)
    values = [
        say(
            "arm",
            value=m.phrase.predicted(own.raw.value),
            level=m.phrase.for_level(v, own.level),
            rows=own.rows,
        )
        for own in f.levels
        if own.raw
    ]
    typically = m.estimand_words("typically_logged" if m.scale == "percent" else "typically")
    return say("arms", values=values, typically=typically if m.scale != "points" else "")


@narrates(Balance)
def balance(f: Balance, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    widest = max(f.covariates, key=lambda own: own.gap)
    yield say("passed" if f.passed else "failed", widest=m.v[widest.variable], gap=widest.gap)


@narrates(Moderation)
def moderation(f: Moderation, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    v, relative = m.v[f.variables[0]], m.scale in ("percent", "rate")
    unit = m.phrase.cell_unit
    for gap in f.gaps[:MOST_NAMED] if short else f.gaps:
        low, high = gap.size.low, gap.size.high
        ends = None if low is None or high is None else m.phrase.signed_ends(low, high)
        yield say(
            "relative" if relative else "difference",
            level=say("of_level", level=v.named(gap.level or "")) if len(v.levels) > 2 else "",
            given=m.phrase.where(gap.given),
            base=m.phrase.where(f.base),
            size=f"{m.phrase.signed(gap.size.value)} {unit}".strip(),
            interval=bracketed(m.phrase.between(*ends), m.p(gap.size.p_value)) if ends else "",
        )


def moves_in(f: Scenario, m: ModelView) -> list[str]:
    """As in "the price goes from $2.99 to $2.69"."""
    say, before = m.catalogue("scenario"), {own.variable: own for own in f.before}

    def value(own: Setting, words: bool = True) -> str:
        v = m.v[own.variable]
        return v.level(own.level) if own.level else m.phrase.value(own, words and not v.things)

    def form(own: Setting) -> str:
        return "move_group" if m.v[own.variable].is_phrase(own.level or "") else "move"

    return [
        say(
            form(own), v=m.v[own.variable], start=value(before[own.variable], False), end=value(own)
        )
        if own.variable in before
        else say("move_to", v=m.v[own.variable], end=value(own))
        for own in f.after
        if own.variable in f.variables
    ]


@narrates(Scenario)
def scenario(f: Scenario, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    fixed = [m.phrase.setting(own) for own in f.after if own.variable not in f.variables]
    yield say(
        "shares"
        if not m.design.one_index
        else "causes"
        if all(map(m.is_cause, f.variables))
        else "predicts",
        shifts=shifts(m, f.change, True) if f.change.shifts else (),
        holding=m.phrase.holding(f.held, f.variables),
        moves=moves_in(f, m),
        fixed=say("fixed", settings=fixed) if fixed else "",
        change=m.phrase.change(f.change),
        evidence=m.phrase.evidence(f.change),
    )
    if f.predictions and m.design.one_index:
        start, end = f.predictions
        averaged = bool(f.held) or len(f.before) < len(f.after)
        yield say(
            "levels",
            averaged=averaged,
            subject=m.phrase.predicted_outcome,
            start=m.phrase.predicted(start, False, end),
            end=m.phrase.predicted(end, True, start),
            exposure=say("exposure") if m.exposure else "",
        )
    if f.change.significant is False and m.design.one_index:
        yield say("unclear")
    if f.outside:
        yield extrapolation(m, f.outside)
