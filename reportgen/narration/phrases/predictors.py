"""Predictors: their steps, their groups and values, and holding them constant."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from reportgen.findings.effects.contrasts import PERIODS
from reportgen.findings.effects.effect import Effect
from reportgen.findings.finding import Setting
from reportgen.narration import notation
from reportgen.narration.nouns import Noun, Subject
from reportgen.narration.phrases.base import MOST_LISTED, Phrasing, bracketed
from reportgen.units import head_words, is_plural

if TYPE_CHECKING:
    pass

MOST_HELD = 4


class PredictorPhrases(Phrasing):
    @cached_property
    def within(self) -> str:
        """As in "within the same firm and year,"."""
        groups = [*self._m.design.absorbed, *self._m.design.strata]
        return self._words("within", groups=groups) if groups else ""

    def holding(self, names: Sequence[str], about: Sequence[str] = ()) -> str:
        """With the groups that are compared within, and what the effects `about` rest on."""
        identified = not set(about).isdisjoint(self._m.analysis.fit.causes)
        premise = self._m.estimator_words("premise") if identified else ""
        within = "" if premise and self._m.design.did else self.within
        return self.joined(premise, within, self._held(names))

    def joined(self, *clauses: str) -> str:
        *first, last = [own for own in clauses if own] or [""]
        return self._words("clauses", first=first, last=last) if first else last

    def _held(self, names: Sequence[str]) -> str:
        if len(names) <= MOST_HELD:
            m = self._m
            timed = dict.fromkeys(m.design.trends, self._words("the_trend"))
            # Time cannot stand still under a trend, but a step in it can.
            if timed and (time := m.v.get(m.design.time_column or "")) and time.condition:
                timed[time.name] = self._words("whether", v=time)
            labels = [timed.get(name) or m.v[name].label for name in names]
            return self._words("holding", labels=labels) if names else ""
        controls = [name for name in names if name in self._m.controls]
        if 0 < len(controls) < MOST_HELD:
            others = self._words("other_variables", count=len(names) - len(controls))
            return self._words("holding", labels=[*self._m.labels(controls), others])
        return self._words("holding_many", count=len(names))

    def step(self, v: Noun, size: float, proportional: bool = False) -> str:
        """As in "each additional 100 square feet of floor area"."""
        if v.name in self._m.design.trends and not proportional:
            return self._words("step_date", time=self.span(v, size))
        if v.since is not None and not proportional:
            plain = self._m.grammar.matches("date_alone", v.label)
            return self._words("step_date" if plain else "step_date_by", v=v, time=self.time(size))
        one, unit = size * v.unit.scale == 1, v.unit
        forms = {
            "condition": v.condition,
            "percent": proportional,
            "thing": v.things and one,
            "things": v.things,
            "year": v.calendar and one,
            "point": unit.percent and one,
            "money": unit.symbol and not unit.words,
            "hyphenated": v.hyphenated and one,
            "unit": not v.unit_text and one,
            "rise": not unit.partitive,
            "one": one,
        }
        form = next((name for name, applies in forms.items() if applies), "several")
        return self._words(f"step_{form}", v=v, size=size)

    def time(self, days: float) -> str:
        """As in "year", or "90 days"."""
        period = next((name for name, length in PERIODS.items() if length == days), "days")
        return self._words(f"period_{period}", days=days)

    def span(self, trend: Noun, periods: float) -> str:
        """As in "year", "period" or "6 months"."""
        if periods == self._m.design.per_year:
            return self._words("period_year")
        return trend.unit.singular if periods == 1 else trend.gap(periods, exact=True)

    def every(self, trend: Noun, periods: float) -> str:
        """As in "a year", or "every 6 months"."""
        yearly = periods == self._m.design.per_year
        return self._words("yearly" if yearly else "every", span=self.span(trend, periods))

    @cached_property
    def event(self) -> str:
        """As in "of death"."""
        return self._words("of", label=self.event_name) if self.event_name else ""

    @cached_property
    def event_name(self) -> str:
        """For a time to an event, its label, if that names one."""
        label = self._m.design.event
        return label if self._m.grammar.matches("event", label.lower()) else ""

    @cached_property
    def treatment(self) -> Subject:
        m = self._m
        named = [m.v[name] for name in m.analysis.fit.causes if m.v[name].labelled]
        text = m.design.treatment or (named[0].label if named else self._words("treatment"))
        return Subject(text, is_plural(head_words(text)[-1]))

    def step_of(self, effect: Effect) -> str:
        return self.step(self._m.v[effect.variables[0]], effect.step, effect.proportional)

    def cause(self, effect: Effect) -> Subject:
        """What is done, as the subject of "raises": a step, a change of group, or a treatment."""
        v = self._m.v[effect.variables[0]]
        if self._m.design.did and v.name in self._m.analysis.fit.causes:
            return self.treatment
        if not v.levels:
            return Subject(self.step_of(effect))
        if v.is_done:
            return Subject(v.label, v.plural)
        levels = [v.level(level.label) for level in v.levels]
        return Subject(self._words("switching", v=v, levels=levels))

    def short_step(self, effect: Effect, level: str | None = None) -> str:
        """The step of an effect, as a table's cell."""
        v = self._m.v[effect.variables[0]]
        if v.levels:
            return self._words("against", v=v, level=level or v.levels[1].label)
        size = (
            f"{notation.exact(effect.step)}%" if effect.proportional else v.gap(effect.step, True)
        )
        if v.name in self._m.design.trends and not effect.proportional:
            return self._words("later", time=self.span(v, effect.step))
        if v.since is not None and not effect.proportional:
            return self._words("later", time=self.time(effect.step))
        return v.condition or f"+{size}"

    def group(self, v: Noun, level: str, again: bool = False) -> str:
        """As in "for women", or "where region is 2"."""
        if v.is_done and not v.groups:
            given = level != v.levels[0].label
            return self._words(
                "with" if given else "without", what=v.verb("it", "them") if again else v
            )
        if v.groups or again:
            return self._words("for_group" if v.groups else "where_it", v=v, level=v.level(level))
        return self._words("where", setting=self._words("setting", v=v, value=v.level(level)))

    def for_level(self, v: Noun, level: str) -> str:
        """As in "for diet 3", which would not do for a 0 or a no."""
        if len(v.levels) == 2:
            return self.group(v, level)
        return self._words("for_group", level=v.named(level))

    def against(self, v: Noun, level: str | None = None) -> str:
        """As in "for women than for men"."""
        if v.condition:
            return self._words("against_elsewhere", v=v)
        own, reference = self.group(v, level or v.levels[1].label), v.levels[0].label
        return self._words("against_reference", group=own, reference=self.group(v, reference, True))

    def value(self, setting: Setting, words: bool = True) -> str:
        v = self._m.v[setting.variable]
        return v.value(setting.value, words) if setting.level is None else setting.level

    def setting(self, setting: Setting) -> str:
        v = self._m.v[setting.variable]
        value = (
            self.value(setting, not v.things) if setting.level is None else v.level(setting.level)
        )
        return self._words("setting", v=v, value=value)

    def where(self, setting: Setting, among: bool = False) -> str:
        v = self._m.v[setting.variable]
        if setting.level is None or not v.groups:
            return self._words("where", setting=self.setting(setting))
        name = "among_group" if among and v.is_phrase(setting.level) else "for_group"
        return self._words(name, level=v.level(setting.level))

    def case(self, settings: Iterable[Setting], first: Sequence[str] = ()) -> str:
        """As in "when age is 40 years (sex: women; region: North)"."""
        settings = list(settings)
        numbers = [*first, *(self.setting(own) for own in settings if own.level is None)]
        levels = [
            f"{self._m.v[own.variable]}: {own.level}" for own in settings if own.level is not None
        ]
        opening = self._words("case" if numbers else "case_group", settings=numbers)
        return f"{opening} {bracketed(*levels)}".strip()

    def some(self, names: Sequence[str]) -> str:
        return self.some_of(self._m.labels(names))

    def some_of(self, labels: Sequence[str]) -> str:
        if len(labels) <= MOST_LISTED:
            return self._m.grammar.series(labels)
        shown = labels[: MOST_LISTED - 1]
        return self._words("and_more", labels=shown, count=len(labels) - len(shown))
