"""What a study's design shows besides its effects. Its words are in sentences/exhibits.txt."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportgen.data.periods import Calendar
from reportgen.document import effect_tables
from reportgen.document.blocks import Band, Figure, Number, Profile, Scale, Scatter, Span, Table
from reportgen.document.cells import Row, line_names, lines_of, sized_cells, span, with_unit
from reportgen.document.geometry import Axis
from reportgen.expressions.column import Array
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.effects.two_groups import Policy
from reportgen.findings.finding import Finding
from reportgen.models.inference import Estimate, significant
from reportgen.models.needs import Need
from reportgen.narration import notation
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences.causes import level_name
from reportgen.narration.sentences.forecast import series, writer
from reportgen.narration.sentences.outcomes import NONE, group_name
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.event_study import EventStudy
from reportgen.studies.forecast import LIKELY, Forecast
from reportgen.studies.groups import GroupVariation
from reportgen.studies.imputation import Imputation
from reportgen.studies.instruments import Uninstrumented, WeakInstruments
from reportgen.studies.survival import Events, Survival

MOST_POINTS, MOST_PERIODS = 600, 36
# A fan chart looks back this many times as far as it looks ahead, and no less than so many periods.
BACK, LEAST_BACK = 6, 60
NO_POINTS = Scatter(np.empty(0), np.empty(0))


@dataclass(frozen=True)
class Exhibit:
    """One that `answers` the report's question follows the opening, and needs no heading."""

    heading: str
    findings: tuple[Finding, ...] = ()
    figure: Figure | None = None
    table: Table | None = None
    answers: bool = False


def exhibits(m: ModelView) -> Iterator[Exhibit]:
    say = m.catalogue("exhibits", outcome=m.phrase.outcome)
    yield from (_policy(m, say, own) for own in m.found(Policy))
    yield from (_event_study(m, say, own) for own in m.found(EventStudy))
    yield from (_forecast(m, say, own) for own in m.found(Forecast))
    yield from () if m.found(Forecast) else _series(m, say)
    yield from (_instruments(m, say, own) for own in m.found(WeakInstruments))
    yield from (_events(m, say, own) for own in m.found(Events))
    if found := m.found(GroupVariation):
        yield Exhibit(say("variation"), tuple(found), _groups(m, say, found))
    if table := effect_tables.shifts(m):
        yield Exhibit(say("levels"), table=table)
    yield from (_imputation(m, say, own) for own in m.found(Imputation))


def _policy(m: ModelView, say: Catalogue, f: Policy) -> Exhibit:
    other, treated = m.v[f.variables[0]].shown(f.levels[0])
    names = [say("other", where=other), say("treated", where=treated)]
    if any(cell.mean is None for cell in f.cells):
        return Exhibit(say("policy"), (f,), answers=True)
    means = np.array([cell.mean for cell in f.cells]).reshape(2, 2)
    write, scale = partial(m.phrase.predicted, words=False), 100 if m.scale == "points" else 1
    rows: list[Row] = [
        [
            name,
            *(Number(cell.mean, write) for cell in pair),
            *(Number(cell.rows, notation.count) for cell in pair),
        ]
        for name, pair in zip(names, (f.cells[:2], f.cells[2:]), strict=True)
    ]
    head = [*map(say, ("group", "before", "after", "rows_before", "rows_after"))]
    caption = m.cap(say("four_means", subject=level_name(f, m)))
    table = Table(
        caption, head, rows[::-1], note=say("alike") if len(m.v) > 2 and f.adjusted else ""
    )
    relative, (start, end) = m.scale in ("percent", "rate"), means[1]
    without = end / (1 + f.size.value / 100) if relative else end - f.size.value / scale
    x = np.array([0.0, 1.0])
    bands = [
        Band.line(x, scale * means[1], names[1]),
        Band.line(x, scale * means[0], names[0]),
        Band.line(x, scale * np.array([start, without]), say("without"), muted=True),
    ]
    chart = Profile(bands, NO_POINTS, wide=True, names=[(0, say("before")), (1, say("after"))])
    title = say("percent") if m.scale == "points" else m.y.with_unit
    figure = Figure(chart, say("parallel", cause=m.phrase.treatment), "", m.cap(title))
    return Exhibit(say("policy"), (f,), figure, table, True)


def _event_study(m: ModelView, say: Catalogue, f: EventStudy) -> Exhibit:
    bands = []
    for name, later in (("leads", False), ("lags", True)):
        own = [
            (o.periods, o.size.value, o.size.low, o.size.high)
            for o in f.moments
            if (o.periods >= 0) == later and o.size.low is not None
        ]
        if own:
            x, y, low, high = np.array(own).T
            bands.append(Band(x, y, low, high, say(name), muted=not later))
    chart = Profile(bands, NO_POINTS, wide=True, whiskers=True)
    titles = say("since"), m.cap(say("gap", unit=m.phrase.change_unit))
    cut = f.longest > max((own.periods for own in f.moments), default=0)
    note = " ".join([say("event_note"), *[say("event_cut", longest=f.longest)] * cut])
    figure = Figure(chart, say("event_study", cause=m.phrase.treatment), *titles, note)
    return Exhibit(say("by_period"), (f,), figure if bands else None, answers=True)


def _scale(calendar: Calendar) -> Scale:
    return "year" if calendar.basis == "number" else "date"


def _forecast(m: ModelView, say: Catalogue, f: Forecast) -> Exhibit:
    y, calendar, count = series(f, m), f._timing.calendar, len(f.periods)
    back = min(MOST_POINTS, max(BACK * count, LEAST_BACK))
    ahead = calendar.times(f._index[-1] + np.arange(count + 1))

    def path(name: str) -> Array:
        return np.array([f.last_value, *(getattr(own, name) for own in f.periods)])

    bands = [
        Band.line(calendar.times(f._index[-back:]), f._history[-back:], say("actual"), muted=True),
        Band(ahead, path("value"), path("low"), path("high"), say("forecast")),
        Band(ahead, path("value"), path("likely_low"), path("likely_high"), colour=0),
    ]
    chart, say = Profile(bands, NO_POINTS, _scale(calendar), wide=True), say.given(y=y)
    note = say("fan_note", likely=round(100 * LIKELY))
    figure = Figure(chart, m.cap(say("fan")), "", m.name_of(y, y.with_unit), note)

    def ends(low: float, high: float) -> str:
        return say("span", low=write(low, False, high), high=write(high, False, low))

    step, write = -(-count // MOST_PERIODS), writer(f, m)
    rows: list[Row] = [
        [
            m.when(own.time),
            Number(own.value, partial(write, words=False)),
            Span(own.low, own.high, ends),
        ]
        for own in f.periods[::-step][::-1]
    ]
    head = [*map(say, ("period", "forecast", "interval"))]
    # The cells show any symbol and scale.
    unit = "" if y.unit.words in y.label else bracketed(y.unit.words)
    caption = f"{say('forecasts')} {unit}".strip()
    table = Table(caption, head, rows, note=say("thinned", step=step) * (step > 1))
    return Exhibit(say("forecast"), (f,), figure, table, True)


def _series(m: ModelView, say: Catalogue) -> Iterator[Exhibit]:
    fit = m.analysis.fit
    if fit.timing is None or fit.rows.table.panel or not fit.has(Need.INTERCEPT) or m.event:
        return
    table = fit.rows.table
    rows = np.argsort(times := table.times.values)[-MOST_POINTS:]
    actual = outcome_values(fit, fit.rows.y) if m.linear else fit.rows.y
    bands = [
        Band.line(times[rows], actual[rows], say("actual"), muted=True),
        Band.line(times[rows], outcome_values(fit, fit.predictor[rows]), say("fitted")),
    ]
    chart = Profile(bands, NO_POINTS, _scale(fit.timing.calendar), wide=True)
    note = say("latest", count=MOST_POINTS) * (len(times) > MOST_POINTS)
    figure = Figure(chart, m.cap(say("series")), "", m.name_of(m.y, m.y.with_unit), note)
    yield Exhibit(say("over_time"), figure=figure, answers=True)


def _instruments(m: ModelView, say: Catalogue, f: WeakInstruments) -> Exhibit:
    rows: list[Row] = []
    for plain in m.found(Uninstrumented):
        effect = next(own for own in m.effects if own.variables == plain.variables)
        first = next(lines_of(m, effect))
        for name, own in (
            ("two_stage", first.change and first.change.size),
            ("least_squares", plain.size),
        ):
            if own:
                names = line_names(m, first) if name == "two_stage" else ["", ""]
                rows.append(
                    [*names, say(name), *sized_cells(m, own, significant(own.p_value, m.alpha))]
                )
    head = [*map(say, ("variable", "step", "method", "difference", "ci")), ""]
    table = Table(with_unit(m, say("beside")), head, rows, text=3)
    return Exhibit(say("instruments"), (f, *m.all("overidentification")), table=table, answers=True)


def _steps(own: Survival, label: str) -> Band:
    curve = own._curve
    kept = np.unique(np.linspace(0, len(curve.times) - 1, MOST_POINTS).astype(int))
    x = np.append(0, curve.times[kept].repeat(2))
    ends = curve.shares, curve.low, np.where(np.isnan(curve.high), curve.shares, curve.high)
    y, low, high = (100 * np.append(1, end[kept]).repeat(2)[:-1] for end in ends)
    return Band(x, y, low, high, label)


def _events(m: ModelView, say: Catalogue, f: Events) -> Exhibit:
    groups = f.by_level or (f.overall,)
    v = m.v[f.variables[0]] if f.by_level else None
    names = [m.cap(v.named(own.level or "")) if v else say("everyone") for own in groups]
    chart = Profile(list(map(_steps, groups, names)), NO_POINTS, limits=(0, 100), wide=True)
    caption = say("curves_by", v=v) if v else say("curve")
    figure = Figure(chart, caption, m.name_of(m.y, m.y.with_unit), say("free"), say("curve_note"))
    marks = Axis([0.0, f.overall._curve.times]).upright(0, 1).marks
    rows: list[Row] = [
        [
            name,
            *(
                Number(int((own._curve.followed >= time).sum()), notation.count)
                for time, _ in marks
            ),
            Number(own.events, notation.count),
        ]
        for name, own in zip(names, groups, strict=True)
    ]
    table = Table(say("at_risk"), ["", *(text for _, text in marks), say("events")], rows)
    return Exhibit(say("time_to_event"), (f,), figure, table)


def _groups(m: ModelView, say: Catalogue, found: list[GroupVariation]) -> Figure | None:
    f = max(found, key=lambda own: own.share)
    if f.share < NONE or f.spreads[0].label:
        return None
    ranks = np.unique(np.linspace(0, f.count - 1, MOST_POINTS).astype(int))
    effects = np.sort(f._effects)[ranks].tolist()
    y = np.array([as_reported(m.analysis.fit, Estimate(own)).value for own in effects])
    chart = Profile([Band.line(ranks + 1.0, y)], NO_POINTS, wide=True, whiskers=True)
    say = say.given(group=group_name(m, f.groups))
    titles = m.cap(say("in_order")), m.cap(say("from_average", unit=m.phrase.change_unit))
    return Figure(chart, m.cap(say("groups")), *titles, say("shrunk"))


def _imputation(m: ModelView, say: Catalogue, f: Imputation) -> Exhibit:
    rows: list[Row] = []
    beside = {own.variable: own for own in f.beside} if m.design.one_index else {}
    for effect in (own for own in m.effects if own.variables[0] in beside):
        own = beside[effect.variables[0]]
        complete = {change.level: change.size for change in own.complete}
        for place, line in enumerate(lines_of(m, replace(effect, conditional=()))):
            row = line_names(m, line)
            for size in (
                (line.change.size, complete.get(line.change.level)) if line.change else (None, None)
            ):
                row += [Number(size.value, m.phrase.signed), span(m, size)] if size else ["", ""]
            rows.append(
                [*row, "" if place else Number(round(own.missing_information, 2), "{:.0%}".format)]
            )
    head = [*map(say, ("variable", "step", "imputed", "ci", "complete", "ci", "information"))]
    table = Table(with_unit(m, say("both_ways")), head, rows, text=2, note=say("information_note"))
    return Exhibit(say("missing"), (f,), table=table if rows else None)
