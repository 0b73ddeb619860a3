"""The charts of a model's checks and rankings, each with the caption that says what it shows.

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
from reportgen.narration.trust import is_minor
from reportgen.narration.view import ModelView

MOST_GROWTHS = 4
MOST_FOLLOWED_OVER_RUNS = 2
FEWEST_STAGES = 3
SHOWN_IN_RESIDUALS = ("equal_variance", "linearity", "overdispersion")


def diagnostics(m: ModelView, failed_only: bool = False) -> list[Figure]:
    say, fit = m.catalogue("figures"), m.analysis.fit

    def passed(*checks: str) -> bool:
        failed = (check for check in m.all(*checks) if not getattr(check, "passed", True))
        return all(failed_only and is_minor(m, check) for check in failed)

    drawn = []

    def draw(name: str, chart: Scatter, checks: Sequence[str], x: str, y: str) -> None:
        if not (failed_only and passed(*checks)):
            verdict = "passed" if passed(*checks) else "failed"
            drawn.append(Figure(chart, say(f"{name}_{verdict}"), say(x), say(y)))

    quiet = failed_only and passed(*SHOWN_IN_RESIDUALS, "normality", "influence")
    found = plots.residual_plots(fit, m.rows_drawn) if m.v and not quiet else None
    for calibration in m.found(Calibration):
        predicted, observed = 100 * np.array(calibration.groups).T
        chart = Scatter(predicted, observed, diagonal=True)
        draw("calibration", chart, ["calibration"], "predicted", "observed")
    if found and m.scale != "points":
        x = "fitted_unit" if m.scale == "units" and m.y.unit_text else "fitted"
        y = "residual" if m.linear else "pearson_residual"
        draw("residuals", Scatter(found.fitted, found.residuals), SHOWN_IN_RESIDUALS, x, y)
    if found and m.one("normality"):
        chart = Scatter(found.normal_quantiles, found.sorted_residuals, diagonal=True)
        draw("normality", chart, ["normality"], "quantile", "standardized")
    if found:
        chart = Scatter(found.leverage, found.standardized)
        draw("influence", chart, ["influence"], "leverage", "standardized")
    return drawn


def growth(m: ModelView, failed_only: bool = False) -> list[Figure]:
    say, drawn = m.catalogue("figures"), []
    found = [f for f in m.found(Growth) if f.late or f.opposite or not failed_only]
    for f in sorted(found, key=lambda f: f.late, reverse=True)[:MOST_GROWTHS]:
        stages = [(s.time, s.size.value, s.size.low, s.size.high) for s in f.stages if s.size]
        effect, table = m.about(Effect, f.variables[0]), m.analysis.fit.rows.table
        if len(stages) >= FEWEST_STAGES and effect:
            band, time = Band(*np.array(stages).T), table.times
            caption = say("growth", v=m.v[f.variables[0]], step=m.phrase.short_step(effect))
            titles = say("data_up_to"), m.cap(m.phrase.change_unit)
            drawn.append(
                Figure(
                    Trend(band, scale="date" if time.kind == "date" else "year"), caption, *titles
                )
            )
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


def ranking(m: ModelView, wide: bool = False, most: int | None = None) -> Figure:
    say = m.catalogue("figures")
    rows = [
        Interval(
            m.v[f.variables[0]].label,
            Number(f.size.value, m.phrase.standard),
            f.size.low,
            f.size.high,
            f.significant is False,
        )
        for f in m.found(Standardized)[:most]
    ]
    caption = say("ranking", label=m.cap(rows[0].label))
    title = say("sds" if m.linear else "points" if m.averaged else "log_points")
    return Figure(
        Intervals(rows, 100 if m.averaged else 1, wide),
        caption,
        title,
        note=say("intervals") if rows[0].low is not None else "",
    )


def shares(m: ModelView) -> Figure | None:
    found = m.found(Importance)
    rows = [Interval(m.v[f.variables[0]].label, Number(f.share, notation.share)) for f in found]
    title = m.catalogue("figures")("share")
    return Figure(Intervals(rows, 100, bars=True), m.say(found[0]), title) if found else None
