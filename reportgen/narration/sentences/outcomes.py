"""Grouped rows, times to an event, and ordered outcomes."""

from collections.abc import Iterator

from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.effect import Effect
from reportgen.models.inference import Estimate
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.groups import BetweenAndWithin, GroupVariation, VaryingSlopes
from reportgen.studies.ordered import ProportionalOdds
from reportgen.studies.survival import Events, ProportionalHazards, Survival

# A share of the variation below this is the solver's zero.
NONE = 1e-6


def group_name(m: ModelView, names: tuple[str, ...]) -> str:
    return " × ".join(map(m.column, names))


@narrates(GroupVariation)
def variation(f: GroupVariation, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    def size(sd: float) -> str:
        return m.phrase.size(as_reported(m.analysis.fit, Estimate(sd)).value, not m.y.things)

    say = say.given(group=group_name(m, f.groups), y=m.y)
    if f.share < NONE or not any(own.sd for own in f.spreads):
        yield say("none" if f.share < NONE else "singular")
        return
    slopes = [own.label for own in f.spreads if own.label]
    for own in f.spreads:
        if not own.label:
            yield say(
                "levels", size=size(own.sd), origin=say("origin", labels=slopes) * bool(slopes)
            )
        elif own.variable and own.step and (effect := m.about(Effect, own.variable)):
            v = m.v[own.variable]
            what = say("gap", v=v) if v.levels else say("step", step=m.phrase.step_of(effect))
            yield say("slope", what=what, size=size(own.sd * own.step))
        else:
            yield say("term", own=own)
    if f.singular:
        yield say("singular")
    elif f.correlation is not None and not short:
        yield say("correlation", more=len(f.spreads) > 2)
    every = m.found(GroupVariation)
    alike = [own for own in every if own.groups == f.groups]
    if f is alike[-1]:
        yield say(
            "share", averaged=bool(slopes or alike[1:]), held=bool(m.v), alone=len(every) == 1
        )
    if f is every[-1]:
        yield say("within", sigma=size(f.sigma))


@narrates(VaryingSlopes)
def varying_slopes(f: VaryingSlopes, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    names = {"group": group_name(m, f.groups), "labels": m.phrase.some(f.variables)}
    yield say("passed" if f.passed else "failed", **names)


@narrates(BetweenAndWithin)
def between_and_within(
    f: BetweenAndWithin, m: ModelView, say: Catalogue, short: bool
) -> Iterator[str]:
    yield say(
        "passed" if f.passed else "failed",
        group=group_name(m, f.groups),
        labels=m.phrase.some(f.variables),
    )


@narrates(Events)
def events(f: Events, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    def median(own: Survival) -> str:
        if own.median is None:
            return say("not_reached")
        low, high = (None if end is None else m.y.value(end, False) for end in (own.low, own.high))
        ends = m.phrase.between(low, high or say("beyond")) if low else ""
        return f"{m.y.value(own.median)} {bracketed(ends)}".strip()

    yield say("counts" if f.censored else "all_events")
    yield say("no_median") if f.overall.median is None else say("median", value=median(f.overall))
    if any(own.median is not None for own in f.by_level) and not short:
        v = m.v[f.variables[0]]
        each = [f"{median(own)} {m.phrase.for_level(v, own.level or '')}" for own in f.by_level]
        yield say("by_level", each=each)


@narrates(ProportionalHazards)
def proportional_hazards(
    f: ProportionalHazards, m: ModelView, say: Catalogue, short: bool
) -> Iterator[str]:
    known = len(f.rising) == 1 and None not in f.rising
    course = "changes" if not known else "rises" if f.rising[0] else "falls"
    say = say.given(labels=m.phrase.some(f.variables), count=len(f.variables))
    yield say("passed" if f.passed else "failed", course=say(course))


@narrates(ProportionalOdds)
def proportional_odds(
    f: ProportionalOdds, m: ModelView, say: Catalogue, short: bool
) -> Iterator[str]:
    which = say("for", labels=m.phrase.some(f.variables)) if f.variables else ""
    yield say("passed" if f.passed else "failed", which=which)
