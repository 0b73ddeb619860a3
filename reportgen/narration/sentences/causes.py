"""Designs that set out to measure a cause: instruments, and difference-in-differences."""

from collections.abc import Iterator

from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.two_groups import Policy
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.event_study import EventStudy
from reportgen.studies.instruments import (
    STRONG,
    Overidentification,
    Uninstrumented,
    WeakInstruments,
)
from reportgen.studies.policy import Comparisons, ParallelTrends
from reportgen.studies.staggering import Staggering

# Past this, the instruments all but reproduce what they stand in for.
HUGE = 1e6


def _contrast(m: ModelView, say: Catalogue, name: str) -> str:
    v, effect = m.v[name], m.about(Effect, name)
    assert effect is not None
    return m.phrase.against(v) if v.levels else say("for", step=m.phrase.step_of(effect))


@narrates(WeakInstruments)
def weak_instruments(
    f: WeakInstruments, m: ModelView, say: Catalogue, short: bool
) -> Iterator[str]:
    stages = [
        say("huge" if value > HUGE else "stage", label=label, value=value, limit=HUGE)
        for label, value in f.first_stages
    ]
    say = say.given(count=len(m.design.instruments), stages=stages, mark=STRONG)
    yield say("passed" if f.passed else "failed")
    if own := f.anderson_rubin:
        low, high = own.low or 0, own.high or 0
        yield say(
            own.shape,
            low=m.phrase.compared(low, False, high),
            high=m.phrase.compared(high, not m.y.things, low),
            contrast=_contrast(m, say, f.variables[0]),
        )


@narrates(Overidentification)
def overidentification(
    f: Overidentification, m: ModelView, say: Catalogue, short: bool
) -> Iterator[str]:
    name = say("sargan" if m.errors == "classical" else "score")
    yield say("passed" if f.passed else "failed", name=name)


@narrates(Uninstrumented)
def uninstrumented(f: Uninstrumented, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say(
        "least_squares",
        change=m.phrase.compared(f.size.value, not m.y.things),
        contrast=_contrast(m, say, f.variables[0]),
        interval=bracketed(m.phrase.interval(f.size)),
    )
    if f.test:
        yield say("differs" if f.test.p_value < m.alpha else "alike")


def level_name(f: Policy, m: ModelView) -> str:
    """What the four means are of."""
    observed = m.catalogue("policy", outcome=m.phrase.outcome)("observed")
    return m.phrase.predicted_outcome if f.adjusted else observed


@narrates(Policy)
def policy(f: Policy, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    held = [name for name in m.v if name not in f.variables]
    other, treated = (m.phrase.group(m.v[f.variables[0]], level) for level in f.levels[0])
    yield say(
        "effect" if f.significant else "estimate",
        holding=m.phrase.joined(say("premise"), m.phrase.holding(held)),
        cause=m.phrase.treatment,
        up=f.size.value >= 0,
        size=m.phrase.size(f.size.value, not m.y.things),
        treated=treated,
        interval=bracketed(m.phrase.interval(f.size)),
    )
    if f.significant is False:
        yield say("unclear")
    elif f.significant is None:
        yield say("untested", why=m.phrase.no_test(m.analysis.fit.design.holding[f.variables[0]]))
    means = [cell.mean for cell in f.cells]
    if None not in means:
        values = [m.phrase.predicted(mean, place % 2 == 1) for place, mean in enumerate(means)]
        say = say.given(subject=level_name(f, m), values=values)
        yield say("means", treated=treated, other=other)


@narrates(EventStudy)
def event_study(f: EventStudy, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    others = [
        say(name)
        for name, count in (("never", f.other_units), ("only_later", f.later_units))
        if count
    ]
    yield say("average" if others else "average_of_all", cause=m.phrase.treatment, others=others)
    for ended in (cause for cause in m.dropped if cause.cause == "after_treatment"):
        yield say("ended", count=ended.rows, cause=m.phrase.treatment)
    after = [own for own in f.moments if own.periods >= 0]
    if len(after) > 1 and not short:
        first, last = (m.phrase.compared(own.size.value) for own in (after[0], after[-1]))
        start = say("later", moment=after[0]) if after[0].periods else say("at_first")
        yield say("course", first=first, last=last, start=start, end=after[-1])


@narrates(ParallelTrends)
def parallel_trends(f: ParallelTrends, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("passed" if f.passed else "failed")


@narrates(Comparisons)
def comparison_units(f: Comparisons, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("passed" if f.passed else "few_treated" if f.treated_units < f.least else "thin")
    if not f.passed:
        yield say(f"under_{m.correction or 'cr1'}")


@narrates(Staggering)
def staggered_adoption(f: Staggering, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("failed", unit=m.column(f.unit))
    if f.sound and f.sound.size:
        yield say("sound", change=m.phrase.change(f.sound), evidence=m.phrase.evidence(f.sound))
