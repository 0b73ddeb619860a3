"""The charts of a report, each with the caption that says what it shows.

Their words are in sentences/figures.txt. A model with nothing to draw has None in their place.
"""

from collections.abc import Sequence

import numpy as np

from reportgen.document.blocks import (
    Band,
    Figure,
    Interval,
    Intervals,
    Number,
    Profile,
    Scatter,
    Trend,
)
from reportgen.findings.diagnostics import plots
from reportgen.findings.diagnostics.checks import Calibration
from reportgen.findings.effects.effect import Effect
from reportgen.findings.importance.shares import Importance
from reportgen.findings.importance.standardized import Standardized
from reportgen.findings.sensitivity.stability import Growth
from reportgen.narration import notation
from reportgen.narration.view import ModelView

MOST_PROFILES = 12
MOST_GROWTHS = 4
MOST_FOLLOWED_OVER_RUNS = 2
FEWEST_STAGES = 3
LONGEST_AXIS_TITLE = 34


def diagnostics(m: ModelView) -> list[Figure]:
    say, fit = m.catalogue("figures"), m.analysis.fit

    def figure(name: str, chart: Scatter, checks: Sequence[str], x: str, y: str) -> Figure:
        passed = all(getattr(check, "passed", True) for check in m.all(*checks))
        return Figure(chart, say(f"{name}_{'passed' if passed else 'failed'}"), say(x), say(y))

    found = plots.residual_plots(fit, m.rows_drawn) if m.v else None
    drawn = []
    for calibration in m.found(Calibration):
        predicted, observed = 100 * np.array(calibration.groups).T
        chart = Scatter(predicted, observed, diagonal=True)
        drawn.append(figure("calibration", chart, ["calibration"], "predicted", "observed"))
    if found and m.scale != "points":
        checks = ["equal_variance", "linearity", "overdispersion"]
        x = "fitted_unit" if m.scale == "units" and m.y.unit_text else "fitted"
        y = "residual" if m.linear else "pearson_residual"
        drawn.append(figure("residuals", Scatter(found.fitted, found.residuals), checks, x, y))
    if found and m.one("normality"):
        chart = Scatter(found.normal_quantiles, found.sorted_residuals, diagonal=True)
        drawn.append(figure("normality", chart, ["normality"], "quantile", "standardized"))
    if found:
        chart = Scatter(found.leverage, found.standardized)
        drawn.append(figure("influence", chart, ["influence"], "leverage", "standardized"))
    return drawn


def growth(m: ModelView) -> list[Figure]:
    say, drawn = m.catalogue("figures"), []
    for f in sorted(m.found(Growth), key=lambda f: f.late, reverse=True)[:MOST_GROWTHS]:
        stages = [(s.time, s.size.value, s.size.low, s.size.high) for s in f.stages if s.size]
        effect, table = m.about(Effect, f.variables[0]), m.analysis.fit.rows.table
        if len(stages) >= FEWEST_STAGES and effect:
            band, time = Band(*np.array(stages).T), table.columns[str(table.time)]
            days = [time.text_of(day)[:10] for day in band.x.tolist() if time.kind == "date"]
            caption = say("growth", v=m.v[f.variables[0]], step=m.phrase.short_step(effect))
            titles = say("data_up_to"), m.cap(m.phrase.change_unit)
            drawn.append(Figure(Trend(band, days), caption, *titles))
    return drawn


def runs(m: ModelView) -> list[Figure]:
    say, drawn = m.catalogue("figures"), []
    for effect in m.effects[:MOST_FOLLOWED_OVER_RUNS]:
        for c in [c for c in m.coefficients if c.variables == effect.variables][:1]:
            known = [
                (day, own[c.term])
                for day, own in m.analysis.runs
                if None not in own.get(c.term, [None])
            ]
            if len(known) > 1:
                days, estimates = zip(*known, strict=True)
                y, low, high = np.array(estimates).T
                chart = Trend(Band(np.arange(len(known)), y, low, high), days)
                drawn.append(Figure(chart, say("runs", c=c), say("run"), say("coefficient")))
    return drawn


def profile(m: ModelView, effect: Effect) -> Figure | None:
    v = m.v[effect.variables[0]]
    found = plots.profile(m.analysis.fit, v.name, m.rows_drawn, m.alpha)
    if not found:
        return None
    scale = 100 if m.scale == "points" else 1
    bands = [
        Band(
            line.x,
            *(scale * line.y, scale * line.low, scale * line.high),
            m.phrase.value(line.given, False) if line.given else "",
        )
        for line in found.lines
    ]
    caption, outcome = m.cap(_profile_caption(m, effect)), m.cap(_outcome_title(m))
    levels = [level.label for level in v.levels]
    if levels and len(bands) == 1:
        figures = np.array([bands[0].y, bands[0].low, bands[0].high]).T.tolist()
        rows = [
            Interval(label, Number(y, notation.rounded), low, high)
            for label, (y, low, high) in zip(levels, figures, strict=True)
        ]
        return Figure(Intervals(rows, from_zero=False), caption, outcome)
    chart = Profile(bands, Scatter(found.x, found.y), levels, v.calendar)
    return Figure(chart, caption, m.cap(v.with_unit), outcome)


def profiles(m: ModelView) -> list[Figure]:
    return [own for effect in m.effects[:MOST_PROFILES] if (own := profile(m, effect))]


def profiles_note(m: ModelView, drawn: Sequence[Figure]) -> str:
    say = m.catalogue("figures", held=len(m.v) > 1)
    bands = [band for own in drawn if isinstance(own.chart, Profile) for band in own.chart.bands]
    ranges = [row for own in drawn if isinstance(own.chart, Intervals) for row in own.chart.rows]
    banded = any((b.low < b.high).any() for b in bands) or any(r.low != r.high for r in ranges)
    others = say("at_averages" if m.linear else "over_rows") if len(m.v) > 1 else ""
    notes = [say("profiles" if banded else "profiles_alone", others=others)]
    if any(isinstance(own.chart, Profile) and own.chart.points.x.size for own in drawn):
        count = len(m.rows_drawn)
        notes.append(say("all_dots" if count == m.n else "some_dots", count=count))
    if len(m.v) > MOST_PROFILES:
        notes.append(say("most_profiles", count=MOST_PROFILES))
    return " ".join(notes)


def _outcome_title(m: ModelView) -> str:
    if m.scale == "points" or m.exposure:
        name = "rate" if m.exposure else "probability"
        return m.catalogue("figures")(name, things=m.y.things or m.y.label)
    too_long = len(m.y.with_unit) > LONGEST_AXIS_TITLE and m.y.unit_text
    return m.y.unit_text if too_long else m.y.with_unit


def _profile_caption(m: ModelView, effect: Effect) -> str:
    v = m.v[effect.variables[0]]
    say = m.catalogue("figures", v=v, outcome=m.phrase.outcome)
    if effect.moderators:
        moderator = m.v[effect.moderators[0]]
        return say("by" if len(moderator.levels) <= plots.MOST_LINES else "over", other=moderator)
    if effect.significant is False or v.levels:
        return say("unclear" if effect.significant is False else "differs")
    if v.condition:
        return say("higher_where" if effect.overall[0].index.value > 0 else "lower_where")
    for turn in effect.turning_points[:1]:
        if not turn.side:
            return say("peak" if turn.peak else "trough", place=v.amount(turn.location.value))
    if effect.shape == "curve":
        return say("curve")
    return say("rises" if effect.overall[0].index.value > 0 else "falls")


def ranking(m: ModelView, wide: bool = False, most: int | None = None) -> Figure:
    say = m.catalogue("figures")
    rows = [
        Interval(
            m.v[f.variables[0]].label,
            Number(f.size.value, m.phrase.standard),
            f.size.low,
            f.size.high,
        )
        for f in m.found(Standardized)[:most]
    ]
    caption = say("ranking", label=m.cap(rows[0].label))
    if rows[0].low is not None:
        caption += " " + say("intervals")
    title = say("sds" if m.linear else "points" if m.averaged else "log_points")
    return Figure(Intervals(rows, 100 if m.averaged else 1, wide), caption, title)


def shares(m: ModelView) -> Figure | None:
    found = m.found(Importance)
    rows = [Interval(m.v[f.variables[0]].label, Number(f.share, notation.share)) for f in found]
    title = m.catalogue("figures")("share")
    return Figure(Intervals(rows, 100, bars=True), m.say(found[0]), title) if found else None
