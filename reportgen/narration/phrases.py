"""The phrases that several sentences share, for one model. Templates know them as `say`."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from reportgen.data.table import Dropped
from reportgen.expressions.column import TRUTH
from reportgen.findings.effects.contrasts import PERIODS
from reportgen.findings.effects.effect import Change, Effect
from reportgen.findings.effects.equation import Coefficient
from reportgen.findings.finding import Setting
from reportgen.findings.hypotheses.tests import Decision
from reportgen.models.inference import Estimate, Test
from reportgen.narration import notation
from reportgen.narration.nouns import Noun, Subject
from reportgen.narration.templates import Catalogue
from reportgen.units import head_words, is_plural

if TYPE_CHECKING:
    from reportgen.narration.view import ModelView

MOST_HELD = 4
MOST_LISTED = 6
SYMBOLS = {"chi2": "χ²"}


def bracketed(*parts: str) -> str:
    return f"({'; '.join(filter(None, parts))})" if any(parts) else ""


def not_data(words: Catalogue, cause: Dropped, row_word: str) -> str:
    """Why some rows of a file are not data, and where they are."""
    places = words("places", d=cause, word=row_word, partial=cause.rows > len(cause.lines))
    return words(f"not_data_{cause.cause}", d=cause, word=row_word, places=places)


class Phrases:
    def __init__(self, model: "ModelView", words: Catalogue) -> None:
        self._m, self._words = model, words

    def _estimand(self, name: str, /, **values: Any) -> str:
        return self._m.estimand_words(name, say=self, **values)

    # The outcome, and changes in it

    @cached_property
    def outcome(self) -> Subject:
        """What changes: the outcome, its probability or its expected count."""
        m, y = self._m, self._m.y
        if own := self._estimand("subject"):
            return Subject(own, bool(self._estimand("subject_is_plural")))
        if m.event:
            if m.event.label == "1" and set(y.label).intersection("<>=≠≤≥"):
                return Subject(self._words("probability_that_it_holds"))
            if not m.event_is_yes:
                yes = TRUTH.get(m.event.label.lower()) or m.event.label == "1"
                name = "probability_of_quoted" if yes else "probability_that"
                return Subject(self._words(name, level=m.event.label))
            return Subject(
                self._words("probability_of" if m.event_is_noun else "probability_of_quoted")
            )
        if m.exposure:
            return Subject(self._words("rate_of", things=y.things or y.label))
        if m.scale == "rate":
            return Subject(self._words("expected_count" if y.is_count else "expected"), y.plural)
        text = self._estimand("outcome")
        return Subject(text, y.plural and text == y.label)

    @cached_property
    def being(self) -> str:
        """What a change is a change in: "a sale price that is", or "demand being"."""
        m, y, outcome = self._m, self._m.y, self.outcome
        if own := self._estimand("being"):
            return own
        if m.event:
            name = "being_probability" if m.event_is_noun else "being"
        elif m.exposure or (m.scale == "rate" and y.is_count):
            name = "being_rate" if m.exposure else "being_count"
        elif outcome.plural:
            name = "being_plural"
        else:
            name = "being_singular" if y.article and str(outcome) == y.label else "being"
        return self._words(name, outcome=outcome, things=y.things or y.label)

    @cached_property
    def typically(self) -> str:
        """A percentage change is the same for every case, and so is no average."""
        return self._estimand("typically") if self._m.scale in ("units", "points") else ""

    @cached_property
    def predicted_outcome(self) -> str:
        if self._m.scale in ("points", "rate"):
            return str(self.outcome)
        return self._estimand("predicted_from_log" if self._m.scale == "percent" else "predicted")

    def size(self, value: float, words: bool = True, beside: float = 0) -> str:
        """Of a change in the outcome, without its direction. `beside` is an interval's far end."""
        if self._m.scale == "units":
            return self._m.y.gap(value, words=words, beside=beside)
        digits = notation.brief(abs(value), beside)
        if self._m.scale == "points":
            return self._words("points", size=digits) if words else digits
        return f"{digits}%"

    def shift(self, value: float, average: bool = False) -> str:
        name = "increase" if value > 0 else "decrease" if value else "no_change"
        return self._words(name, size=self.size(value), average=average)

    def compared(self, value: float, words: bool = True, beside: float = 0) -> str:
        name = "higher" if value > 0 else "lower" if value else "no_different"
        return self._words(name, size=self.size(value, words, beside))

    def change(self, change: Change, words: bool = True) -> str:
        """Without data, a change in probability is unknown, but its direction is not."""
        if change.size:
            return self.compared(change.size.value, words and not self._m.y.things)
        return self._words("higher" if change.index.value > 0 else "lower", size="")

    def signed(self, value: float | None, beside: float = 0) -> str:
        if value is None:
            return notation.UNKNOWN
        return ("+" if value > 0 else "−" if value else "") + self.size(value, False, beside)

    def signed_ends(self, low: float, high: float) -> list[str]:
        return [self.signed(low, high), self.signed(high, low)]

    def between(self, low: str, high: str) -> str:
        return self._words("interval", low=low, high=high)

    def interval(self, change: Estimate, unit: bool = False) -> str:
        """For a change whose direction has just been stated."""
        low, high = change.low, change.high
        if low is None or high is None:
            return ""
        if low > 0:
            return self.between(self.size(low, False, high), self.size(high, unit))
        if high < 0:
            return self._words(
                "interval_below", low=self.size(high, False, low), high=self.size(low, unit)
            )
        return self.between(self.compared(low, False, high), self.compared(high, unit, low))

    def ratio(self, change: Change) -> str:
        """With its own interval."""
        own = change.ratio
        if own is None:
            return ""
        name = f"{self._m.ratio}_ratio"
        if own.low is None or own.high is None:
            return self._words(name, value=notation.multiplier(own.value))
        value, low, high = notation.multipliers(own.value, own.low, own.high)
        return f"{self._words(name, value=value)}, {self.between(low, high)}"

    def evidence(self, change: Change, more: str = "") -> str:
        """What stands in brackets after a change: its interval, its ratio, and anything more."""
        if change.size:
            # Beside a ratio's interval, bare numbers would be taken for the ratio's.
            interval = self.interval(change.size, self._m.scale == "points" and bool(change.ratio))
            return bracketed(interval, self.ratio(change), more)
        if change.ratio:
            return bracketed(self.ratio(change), more)
        own, write = change.index, notation.rounded
        ends = "" if own.low is None else self.between(write(own.low), write(own.high))
        return bracketed(self._words("index", value=own.value), ends, more)

    def predicted(self, value: float | None, words: bool = True, beside: float = 0) -> str:
        if self._m.scale == "points" or self._m.design.several_levels or value is None:
            return notation.share(value)
        return self._m.y.amount(value, words and not self._m.y.things, beside)

    def predicted_ends(self, low: float, high: float, words: bool = False) -> list[str]:
        return [self.predicted(low, False, high), self.predicted(high, words, low)]

    def predicted_interval(self, expected: Estimate) -> str:
        if expected.low is None or expected.high is None:
            return ""
        return bracketed(self.between(*self.predicted_ends(expected.low, expected.high)))

    def standard(self, value: float | None) -> str:
        """A standardized size: in SDs of the outcome, percentage points, or logs of the rate."""
        in_points = self._m.averaged and value is not None
        if value and not in_points and abs(abs(value) - 1) < 0.01:
            return notation.rounded(value, 3 + (abs(value) >= 1))
        return notation.brief(100 * (value or 0)) if in_points else notation.ratio(value)

    @property
    def change_unit(self) -> str:
        """The unit of changes in the outcome, for an axis."""
        y = self._m.y
        if self._m.scale == "units" and not y.unit.percent:
            return y.unit_text or self._words("units_of", label=y.label)
        return self._words(
            "unit_points" if self._m.scale in ("points", "units") else "unit_percent"
        )

    @property
    def cell_unit(self) -> str:
        """The unit of a column of changes, where its cells do not show it."""
        m, unit = self._m, self._m.y.unit
        if m.scale == "points" or (m.scale == "units" and unit.percent):
            return self._words("unit_points")
        return unit.words if m.scale == "units" and not unit.symbol else ""

    # Predictors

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
        """As in "of death", for a time to an event that its label names."""
        label = self._m.design.event
        return (
            self._words("of", label=label)
            if self._m.grammar.matches("event", label.lower())
            else ""
        )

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
        labels = self._m.labels(names)
        if len(labels) <= MOST_LISTED:
            return self._m.grammar.series(labels)
        shown = labels[: MOST_LISTED - 1]
        return self._words("and_more", labels=shown, count=len(labels) - len(shown))

    # Tests

    def symbol(self, test: Test) -> str:
        return SYMBOLS.get(test.distribution, test.distribution) + (
            f"({', '.join(f'{round(df, 1):g}' if df % 1 else str(int(df)) for df in test.df)})"
            if test.df
            else ""
        )

    def statistic(self, test: Test) -> str:
        """As in "F(4, 83) = 43.3"."""
        write = notation.ratio if abs(test.statistic) < 10 else notation.rounded
        return f"{self.symbol(test)} = {write(test.statistic)}"

    def result(self, test: Test) -> str:
        return f"{self.statistic(test)}, {self._m.p(test.p_value)}"

    def beta(self, coefficient: Coefficient) -> str:
        return f"β{notation.subscript(coefficient.number)}"

    def all_zero(self, columns: Sequence[int], equal: bool = False) -> str:
        if equal or len(columns) > MOST_LISTED:
            return self._words("levels_equal" if equal else "all_zero", count=len(columns))
        return " = ".join([*(self.beta(self._m.coefficients[index]) for index in columns), "0"])

    def decision(self, found: Decision) -> str:
        assert found.test is not None
        p_value = found.test.p_value
        shown = "p" if notation.is_bounded(p_value, self._m.alpha) else self._m.p_cell(p_value)
        sign = "<" if found.significant else ">" if p_value > found.alpha else "="
        return self._words(
            "because", p=shown, sign=sign, alpha=found.alpha, rejected=found.significant
        )

    def no_test(self, columns: Sequence[int] = ()) -> str:
        """Why a test of these coefficients could not be made."""
        m = self._m
        reasons = {
            "perfect": m.perfect,
            "given": not m.has_data,
            "one_cluster": m.cluster and any(m.coefficients[i].std_error is None for i in columns),
            "clusters": m.cluster or m.errors == "survey",
        }
        return self._words("untestable_" + next((k for k, v in reasons.items() if v), "robust"))

    def errors_name(self, kind: str) -> str:
        return self._words(
            "errors_robust" if kind.startswith("hc") else f"errors_{kind}", kind=kind
        )

    # Rows

    def row_names(self, names: Sequence[str]) -> str:
        """As in "lines 4 and 9", or the rows' own names."""
        prefix = f"{self._m.row_word} "
        if len(names) > 1 and all(name.startswith(prefix) for name in names):
            numbers = [name.removeprefix(prefix) for name in names]
            return self._words("lines", word=self._m.row_word, numbers=numbers)
        return self._m.grammar.series(names)

    def rows(self, names: Sequence[str], short: bool = False) -> str:
        """The short form goes into emails and slides, where an id could be a person's."""
        return f"{self._words('rows', count=len(names))} {self.named(names, short)}".strip()

    def named(self, names: Sequence[str], short: bool) -> str:
        return "" if short and self._m.private_rows else bracketed(self.row_names(names))

    # The equation

    def left_side(self, estimated: bool = False) -> str:
        m, name = self._m, self._m.modelled
        if m.event and not m.design.several_levels:
            name += f" = {m.event.label}" if m.event.label != "1" or not m.y.labelled else ""
            name = f"[{name}]" if m.linear else name
        left = self._estimand("left_side", name=name, link=m.link)
        return self._words("predicted", left=m.grammar.without_article(left)) if estimated else left

    def number(self, value: float, first: bool) -> str:
        """A coefficient in an equation, with its sign."""
        sign = ("−" if value < 0 else "") if first else "− " if value < 0 else "+ "
        return sign + (
            notation.figure(abs(value)) if self._m.has_data else notation.exact(abs(value), 5)
        )

    def right_side(self, estimated: bool = False, abridged: bool = False) -> list[str]:
        """The terms of the equation, each with its sign. `abridged` gathers up a long category."""
        m, terms = self._m, dict[str, None]()
        gathered = m.gathered if abridged else ()
        columns = zip(m.coefficients, m.analysis.fit.design.columns, strict=False)
        unshown = m.design.one_index and not m.design.has_intercept
        for index, (own, column) in enumerate(list(columns)[unshown:]):
            if set(gathered).intersection(own.variables):
                label = " × ".join(m.labels(own.variables))
                terms[("+ " if index else "") + self._words("terms_for", label=label)] = None
                continue
            symbol = f"+ {self.beta(own)}" if index else self.beta(own)
            factor = self.number(own.estimate, not index) if estimated else symbol
            terms[f"{factor} · {column.label}" if own.variables else factor] = None
        ends = [
            self._words("group_terms", groups=m.design.absorbed) if m.design.absorbed else "",
            m.estimator_words("further_terms"),
            f"+ ln({m.exposure})" if m.exposure else "",
            "" if estimated else self._estimand("error_term"),
        ]
        first, *rest = [*terms, *filter(None, ends)] or ["0"]
        return [first.removeprefix("+ "), *rest]

    def coefficient_unit(self, coefficient: Coefficient) -> str:
        """As in "thousands of dollars per square foot"."""
        m, y = self._m, self._m.y
        if not m.linear or m.scale == "points":
            unit = self._estimand("unit") or self._words(
                "unit_probability" if m.linear else f"unit_{m.link}"
            )
        elif m.scale == "percent":
            unit = self._words("units_of", label=m.modelled)
        elif y.unit.percent and coefficient.form != "intercept":
            unit = self._words("unit_points")
        else:
            unit = y.unit_text or y.things or self._words("units_of", label=y.label)
        return f"{unit} {self.per(coefficient)}" if coefficient.form in ("unit", "term") else unit

    def per(self, coefficient: Coefficient) -> str:
        v = self._m.v[coefficient.variables[0]]
        if coefficient.form != "unit":
            name = "per_group" if coefficient.form == "level" else "per_unit_of"
            return self._words(name, label=coefficient.label)
        if v.unit.percent:
            return self._words("per_point")
        unit = (
            v.gap(1, exact=True)
            if v.unit.scale != 1 or v.unit.symbol
            else v.unit.singular or v.thing
        )
        return self._words("per" if unit else "per_unit_of", unit=unit, label=v.label)
