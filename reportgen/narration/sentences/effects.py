"""What each variable does."""

from collections.abc import Iterator, Sequence

from reportgen.findings.effects.effect import Change, Effect
from reportgen.findings.effects.means import Means
from reportgen.findings.effects.moderation import Moderation
from reportgen.findings.effects.turning import TurningPoint
from reportgen.findings.hypotheses.tests import Interaction, Significance
from reportgen.narration import notation
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

# Past these, a list in a sentence gives way to a summary of it.
MOST_CHANGES, MOST_CHANGES_IN_SHORT, MOST_IN_ANSWER = 12, 5, 3


@narrates(Effect)
def effect(f: Effect, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    return _told(_EffectTeller(f, m, say, short))


def listed(f: Effect, m: ModelView) -> str:
    """For a list that says what is held constant, over a table that gives the intervals."""
    return m.tell(
        f.topic,
        lambda say: _told(_EffectTeller(f, m, say, short=True, listed=True)),
        f=f,
        short=True,
        v=m.v[f.variables[0]],
    )


def shifts(m: ModelView, change: Change, intervals: bool) -> list[str]:
    """As in "2.1 percentage points higher for “Good”", for each level of the outcome."""
    say, found = m.catalogue("effect"), []
    for index, (level, own) in enumerate(zip(m.y.levels, change.shifts, strict=True)):
        interval = ""
        if intervals and own.low is not None and own.high is not None:
            ends = notation.signed(own.low, own.high), notation.signed(own.high, own.low)
            interval = bracketed(m.phrase.between(*ends))
        found.append(
            say(
                "end_level" if m.design.one_index else "shift",
                size=abs(own.value),
                up=own.value >= 0,
                unit=index == len(change.shifts) - 1 if m.design.one_index else not index,
                level=level.label,
                interval=interval,
            )
        )
    return found


def _told(teller: "_EffectTeller") -> Iterator[str]:
    f, m, say, short = teller.f, teller.m, teller.say, teller.short
    if not m.design.one_index:
        yield from teller.shares()
    elif f.moderators:
        yield from teller.moderated()
    elif f.shape == "curve":
        yield from teller.curve()
    elif f.shape in ("category", "condition"):
        yield from teller.two_groups() if len(f.overall) == 1 else teller.levels()
    else:
        yield from teller.slope()
    if m.design.one_index and len(f.overall) == 1 and not (teller.listed or f.overshoots):
        yield teller.end_levels(f.overall[0])
    if tested := m.about(Significance, *f.variables):
        if tested.test is None and m.has_data and not m.perfect:
            yield say("untested", why=m.phrase.no_test(tested.columns))
        elif tested.test and tested.test.likelihood_ratio and not short:
            yield say("nearly_separated")


class _EffectTeller:
    def __init__(
        self, f: Effect, m: ModelView, say: Catalogue, short: bool, listed: bool = False
    ) -> None:
        self.f, self.m, self.short, self.phrase = f, m, short, m.phrase
        self.v = m.v[f.variables[0]]
        self.listed = listed
        held = [name for name in f.held if name not in f.moderators]
        # A list's lead-in says what is held constant, but not what one effect alone assumes.
        apart = self.v.name in m.analysis.fit.causes
        self.holding = "" if listed and not apart else m.phrase.holding(held, f.variables)
        reference = self.v.named(self.v.levels[0].label) if self.v.levels else ""
        step = "" if self.v.levels else m.phrase.step_of(f)
        self.causal = m.is_cause(self.v.name)
        self.say = say.given(
            causal=self.causal, holding=self.holding, step=step, reference=reference
        )

    def _with_evidence(self, name: str, change: Change, **values: str) -> str:
        evidence = self.phrase.evidence(change)
        if self.listed:
            evidence = self.say("not_significant") if change.significant is False else ""
        return self.say(name, change=self.phrase.change(change), evidence=evidence, **values)

    def _verdict(self, change: Change, more: str = "") -> str:
        """The end of a sentence about one change: its interval, or why it is in doubt."""
        size, p = change.size, self.m.p(change.index.p_value)
        if self.listed and size:
            name = "unclear_listed" if change.significant is False else "clear"
            return self.say(name, evidence=bracketed(more))
        if change.significant is not False:
            return self.say("clear", evidence=self.phrase.evidence(change, more))
        if not size or size.low is None or size.high is None or not size.low < 0 < size.high:
            return self.say("unclear", evidence=self.phrase.evidence(change, more), p=p)
        low = self.phrase.compared(size.low, False, size.high)
        high = self.phrase.compared(size.high, False, size.low)
        aside = bracketed(self.phrase.ratio(change), more)
        return self.say("spans_zero", evidence=aside, p=p, low=low, high=high)

    def _each(self, changes: Sequence[Change], by_level: bool = False) -> list[str]:
        """Several changes for one list: by level, by a moderator's value, or by their start."""
        items = []
        for index, change in enumerate(changes):
            parts = [self.phrase.change(change, not index)]
            if by_level:
                parts.append(self.say("for", what=self.v.named(change.level or "")))
            if change.given:
                parts.append(self.phrase.where(change.given, among=bool(self.v.levels)))
            if change.start is not None:
                value = self.v.value(change.start, not index)
                parts.append(self.say("and_at" if change.given else "at", value=value))
            # The answer itself gives its intervals, if they are few.
            answer = self.v.name in self.m.focus and not self.listed and by_level
            if not (self.short and change.size) or (answer and len(changes) <= MOST_IN_ANSWER):
                parts.append(self.phrase.evidence(change))
            elif change.significant is False:
                parts.append(self.say("not_significant"))
            items.append(" ".join(filter(None, parts)))
        return items

    def slope(self) -> Iterator[str]:
        f, m, (change,) = self.f, self.m, self.f.overall
        elasticity = self.say("elasticity", value=f.elasticity.value) if f.elasticity else ""
        say = self.say.given(verdict=self._verdict(change, elasticity))
        if not change.size:
            yield say("direction_only", up=change.index.value > 0)
        elif self.v.name in m.design.growths and not f.proportional:
            up, size = change.size.value >= 0, self.phrase.size(change.size.value, not m.y.things)
            yield say("trend", up=up, size=size, span=self.phrase.every(self.v, f.step))
            return
        elif self.causal:
            size = self.phrase.size(change.size.value, not m.y.things)
            yield say(
                "causes" if change.significant else "may_cause",
                cause=self.phrase.cause(f),
                up=change.size.value >= 0,
                size=size,
            )
        elif m.event and not m.event_is_noun:
            yield say("associated_shift", shift=self.phrase.shift(change.size.value, average=True))
        else:
            yield say("associated", change=self.phrase.change(change))
        # Where the data span a whole unit, the coefficient itself is a change that they hold.
        spanned = f.step < 1 <= (self.v.summary.maximum or 0) - (self.v.summary.minimum or 0)
        if (m.teaching or spanned) and f.per_unit and not self.short:
            yield self._with_evidence("for_one_unit", f.per_unit, step=self.phrase.step(self.v, 1))
        elif f.doubling and not self.short and change.significant is not False:
            yield self._with_evidence("for_a_doubling", f.doubling)

    def end_levels(self, change: Change) -> str:
        """What an odds ratio comes to, for the two ends of an ordered outcome."""
        if not change.shifts or change.significant is False:
            return ""
        bottom, *_, top = shifts(self.m, change, not self.short)
        return self.say("end_levels", top=top, bottom=bottom)

    def shares(self) -> Iterator[str]:
        """For an outcome with several levels and no order."""
        f, m, v = self.f, self.m, self.v
        if (self.listed and f.significant is False) or len(f.overall) > MOST_IN_ANSWER:
            name = "levels_alike" if f.significant is False else "levels_differ"
            yield self.say(name)
            return
        for index, change in enumerate(f.overall):
            yield self.say(
                "shares_by_group" if v.levels or v.condition else "shares",
                holding="" if index else self.holding,
                against=self.phrase.against(v, change.level) if v.levels or v.condition else "",
                shifts=shifts(m, change, not self.short),
            )
        if f.moderators or f.shape == "curve":
            yield self.say("shares_vary", labels=m.labels(f.moderators or f.variables))
        if f.significant is not None and not self.listed:
            yield self.say("shares_test")

    def two_groups(self) -> Iterator[str]:
        (change,) = self.f.overall
        if self.causal and change.size:
            yield self.say(
                "causes" if change.significant else "may_cause",
                cause=self.phrase.cause(self.f),
                up=change.size.value >= 0,
                size=self.phrase.size(change.size.value, not self.m.y.things),
                verdict=self._verdict(change),
            )
            return
        yield self.say(
            "two_groups",
            typically=self.phrase.typically if change.size else "",
            change=self.phrase.change(change),
            against=self.phrase.against(self.v, change.level),
            verdict=self._verdict(change),
        )

    def levels(self) -> Iterator[str]:
        f, v = self.f, self.v
        yield self.say(
            {
                True: "levels_matter" if self.causal else "levels_differ",
                False: "levels_alike",
                None: "levels_untested",
            }[f.significant]
        )
        most = (
            2 * (not self.m.about(Means, v.name))
            if self.listed
            else MOST_CHANGES_IN_SHORT
            if self.short
            else MOST_CHANGES
        )
        if len(f.overall) <= most:
            yield self.say("each_level", changes=self._each(f.overall, True))
        elif not self.listed or (f.significant and not self.m.about(Means, v.name)):
            low, *_, high = sorted(f.overall, key=lambda change: change.index.value)
            ends = {"lowest": self.phrase.change(low), "highest": self.phrase.change(high, False)}
            first, last = v.shown(own.level or "" for own in (low, high))
            yield self.say("levels_range", count=len(f.overall), first=first, last=last, **ends)

    def curve(self) -> Iterator[str]:
        f = self.f
        for point in f.turning_points[:1]:
            yield self._turning(point, self.holding)
            if point.curved is False:
                yield self.say("straight", p=self.m.p(point.bend_p_value), inside=not point.side)
        if not f.turning_points:
            yield self.say("curve")
        if f.conditional:
            yield self.say("along_the_curve", changes=self._each(f.conditional))
        if f.overall and not self.short and not f.overshoots:
            yield self._with_evidence("curve_averaged", f.overall[0])
        if f.significant is False:
            yield self.say("curve_unclear")

    def _turning(self, point: TurningPoint, opening: str) -> str:
        v, place, slowing = self.v, point.location, point.side != "after"
        # On the scale of a probability, the link bends the curve too.
        unsure = self.m.scale == "points" or point.curved is False
        pace = "" if unsure else self.say("pace", slowing=slowing)
        course = self.say("rises" if point.peak == slowing else "falls")
        say = self.say.given(opening=opening, course=course, place=v.amount(place.value))
        if point.side:
            return say("never_turns", pace=pace and f", {pace}")
        interval = past = ""
        if point.curved and place.low is not None and place.high is not None:
            least, most = v.summary.minimum, v.summary.maximum
            beyond = (
                least is not None
                and most is not None
                and not least <= place.low <= place.high <= most
            )
            ends = {
                "low": v.amount(place.low, False, place.high),
                "high": v.amount(place.high, False, place.low),
            }
            interval = say("turn_interval", beyond=beyond, **ends)
        if point.share_past is not None:
            subgroup = bool(point.given and point.given.level is not None)
            past = say("share_past", share=point.share_past, subgroup=subgroup)
        turn = say("peaks" if point.peak else "bottoms_out")
        return say("turns", pace=pace, turn=turn, interval=interval, past=past)

    def moderated(self) -> Iterator[str]:
        f, begun = self.f, False
        for name in f.moderators:
            changes = [own for own in f.conditional if own.given and own.given.variable == name]
            if 0 < len(changes) <= MOST_CHANGES and not (self.short and begun):
                yield from self._by_moderator(name, changes, "" if begun else self.holding)
            elif not begun:
                yield self.say("varies", labels=self.m.labels(f.moderators))
            begun = True
            found = self.m.about(Interaction, self.v.name, name)
            # A list says this once, under the first of the two.
            order = [own.variables[0] for own in self.m.effects]
            repeats = self.listed and name in order[: order.index(self.v.name)]
            # In the opening, the gap between the effects follows, with its own p-value.
            gaps = self.m.about(Moderation, self.v.name, name)
            led = self.short and not self.listed and gaps and len(gaps.gaps) == 1
            if found and found.test and not (repeats or led):
                moderator = self.m.v[name]
                two = len(moderator.levels) == 2 and f.shape != "curve" and len(f.moderators) == 1
                decision = {"significant": found.significant, "p": self.m.p(found.test.p_value)}
                yield self.say(
                    "moderation",
                    two=two,
                    moderator=moderator,
                    scale=self.say(f"on_{self.m.link}") if self.m.averaged else "",
                    **decision,
                )
        for point in () if self.short else f.turning_points:
            yield self._turning(point, f"{self.phrase.where(point.given)}," if point.given else "")
        asked = any(name in self.m.focus for name in f.moderators)
        if (self.listed or (self.short and asked)) and f.conditional:
            return
        if len(f.overall) == 1 and not f.overshoots:
            (change,) = f.overall
            step = self.say("for", what=self.phrase.step_of(f))
            against = self.phrase.against(self.v, change.level) if self.v.levels else step
            yield self._with_evidence("averaged", change, against=against)
        elif 1 < len(f.overall) <= MOST_CHANGES:
            yield self.say("levels_averaged", changes=self._each(f.overall, True))

    def _by_moderator(self, name: str, changes: list[Change], holding: str) -> Iterator[str]:
        others = self.m.labels(other for other in self.f.moderators if other != name)
        opening = self.say("averaging", labels=others) if others else holding
        if others and holding:
            opening = self.say("holding_and_averaging", averaging=opening)
        if not self.v.levels:
            typically = self.say("over_rows") if self.f.shape == "curve" and self.m.has_data else ""
            yield self.say(
                "by_moderator", opening=opening, typically=typically, changes=self._each(changes)
            )
        for level in self.v.levels[1:]:
            own = self._each([change for change in changes if change.level == level.label])
            yield self.say(
                "level_by_moderator", opening=opening, level=self.v.named(level.label), changes=own
            )
            opening = ""
