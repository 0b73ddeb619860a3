"""Which predictor matters most, and why raw coefficients cannot say."""

import math
from collections.abc import Iterator

from reportgen.findings.effects.effect import Effect
from reportgen.findings.importance.comparisons import Elasticity, LikeForLike, Ranking, RawSizes
from reportgen.findings.importance.shares import Importance
from reportgen.findings.importance.standardized import Neighbours, Standardized
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

MOST_RANKED, MOST_RANKED_IN_SHORT = 6, 3


def _interval(m: ModelView, low: float | None, high: float | None) -> str:
    return "" if low is None else m.phrase.between(m.phrase.standard(low), m.phrase.standard(high))


def _unit(m: ModelView, say: Catalogue) -> str:
    return say("in_points") if m.averaged else say("in_logs", unit=m.estimand_words("unit"))


@narrates(Standardized)
def standardized(f: Standardized, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    v, size, effect = m.v[f.variables[0]], f.size, m.about(Effect, *f.variables)
    assert effect is not None
    # A spread cannot be below zero.
    low = max(size.low, 0) if size.low is not None and f.basis == "spread" else size.low
    interval = _interval(m, low, size.high)
    say = say.given(coefficient=f.basis == "coefficient", interval=bracketed(interval))
    if f.basis == "spread":
        unit = say("in_sds") if m.linear else _unit(m, say)
        yield say("spread", count=len(v.levels), unit=unit)
        return
    if v.levels or v.condition:
        yield say("condition" if v.condition else "two_groups")
        yield say("groups_in_sds" if m.linear else "groups_shift")
        return
    if effect.proportional:
        step = say("one_sd_logged", factor=math.exp(f.sd or 0))
    else:
        step = say("one_sd", gap=v.gap(f.sd or 0, words=not v.things))
    say = say.given(opening=say("averaged") if f.basis == "contrast" else "", step=step)
    if m.linear:
        yield say(
            "in_log_sds" if m.scale == "percent" else "in_outcome_sds",
            modelled=m.estimand_words("outcome", y=m.modelled),
            size=abs(size.value),
            up=size.value >= 0,
            evidence=say("evidence", interval=interval) if interval else "",
        )
    else:
        yield say("shift", interval=bracketed(m.phrase.interval(f.change)))
    if m.linear and abs(size.value) > 1:
        yield say("overlap_above_one" if f.basis == "coefficient" and len(m.v) > 1 else "above_one")
    if any(not point.side for point in effect.turning_points):
        yield say("turns")


@narrates(Ranking)
def ranking(f: Ranking, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    most = MOST_RANKED_IN_SHORT if short else MOST_RANKED
    yield say(
        "first" if f.clear is False else "leads",
        others=m.labels(f.variables[1:most]),
        sizes=list(map(m.phrase.standard, f.sizes[:most])),
        unit="" if m.linear else _unit(m, say),
    )
    if f.clear is not None:
        yield say("clear" if f.clear else "uncertain", second=m.v[f.variables[1]])


@narrates(Neighbours)
def neighbours(f: Neighbours, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    verdict = {True: "clear", False: "unclear", None: "untestable"}[f.significant]
    above = say("above", second=m.v[f.variables[1]])
    yield say(verdict, above=above, interval=_interval(m, f.gap.low, f.gap.high))


@narrates(RawSizes)
def raw_sizes(f: RawSizes, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    terms = [next(c for c in m.coefficients if c.variables == (name,)) for name in f.variables]
    first, second = map(m.phrase.per, terms)
    if all(term.form == "level" for term in terms):
        objection = say("group_sizes")
    else:
        objection = say("spreads") if first == second else say("units", first=first, second=second)
    times, say = abs(f.raw[0] / f.raw[1]), say.given(second=m.v[f.variables[1]])
    relation = say("multiple" if times >= 1.5 else "larger" if times > 1 else "same", times=times)
    yield say("raw", relation=relation, objection=objection)
    if f.standardized:
        yield say(
            "reverses" if f.reverses else "narrows", scale=say("points" if m.averaged else "sds")
        )
    elif not m.has_data:
        yield say("unranked")


@narrates(LikeForLike)
def like_for_like(f: LikeForLike, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    first, second = (m.v[name] for name in f.variables)
    unit = first.unit
    as_written = unit.symbol or unit.percent or unit.scale != 1
    logs = (
        "elasticities" if m.scale in ("percent", "rate") else "restated" if f.restated else "logs"
    )
    yield say(
        "same_unit" if f.reason == "unit" else logs,
        second=second,
        unit=first.unit_text if as_written else unit.words,
        values=say("values"),
    )
    if f.significant is not None:
        yield say("tested")


@narrates(Elasticity)
def elasticity(f: Elasticity, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    percent, value = m.v[f.variables[0]].unit.percent or m.y.unit.percent, f.value.value
    yield say(
        "constant" if f.constant else "at_the_means",
        size=abs(value),
        up=value >= 0,
        percent=percent,
    )


@narrates(Importance)
def importance(f: Importance, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("share")
