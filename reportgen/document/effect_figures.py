"""The charts of what each variable does. Their words are in sentences/figures.txt."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from reportgen.document.blocks import (
    Band,
    Figure,
    Interval,
    Intervals,
    Number,
    Profile,
    Scale,
    Scatter,
)
from reportgen.expressions.column import Array
from reportgen.findings.effects import profiles as predictions
from reportgen.findings.effects.averages import level_unknown
from reportgen.findings.effects.build_up import BuildUp
from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.means import Means
from reportgen.narration.highlights import in_order_of_telling
from reportgen.narration.phrases import bracketed
from reportgen.narration.view import ModelView

MOST_PROFILES, MOST_TELLING = 12, 4
# Points may make the axis this many times as tall as the line, before it would look flat.
MOST_SPREAD = 4
GROUPS = 10
LONGEST_SCALE = 10
# An effect that moves by less than this share of itself stays near one figure.
STEADY = 0.25


def build_up(m: ModelView, name: str) -> Figure | None:
    found, effect, v = m.about(BuildUp, name), m.about(Effect, name), m.v[name]
    if found is None or effect is None or len(effect.overall) > 1:
        return None
    say, rows = m.catalogue("figures", outcome=m.phrase.outcome, v=v), []
    for stage in found.stages:
        size, last = stage.changes[0].size, stage is found.stages[-1]
        assert size is not None
        added = m.labels(stage.added)
        label = say(
            {0: "nothing_held", 1: "added", 2: "added"}.get(len(added), "rest"), added=added
        )
        value = Number(size.value, m.phrase.signed)
        rows.append(Interval(label, value, size.low, size.high, muted=not last, strong=last))
    values = [row.value.value or 0 for row in rows]
    steady = max(values) - min(values) < STEADY * abs(values[-1])
    subject = say("the_gap" if v.levels else "the_estimate")
    ends = {"raw": str(rows[0].value), "adjusted": str(rows[-1].value), "unit": m.phrase.cell_unit}
    caption = say("steady" if steady else "moves", subject=subject, **ends)
    title = say(
        "build_up",
        step=m.phrase.short_step(effect) if v.levels else say("for", step=m.phrase.step_of(effect)),
        unit=bracketed("" if _suffix(m) else m.phrase.change_unit),
    )
    return Figure(
        Intervals(rows, wide=True, suffix=_suffix(m)),
        caption,
        title,
        note=say("order") if len(rows) > 2 and not steady else "",
    )


def _suffix(m: ModelView) -> str:
    return "%" if m.scale in ("percent", "rate") else ""


def profile(m: ModelView, effect: Effect, wide: bool = False) -> Figure | None:
    v = m.v[effect.variables[0]]
    found = predictions.profile(m.analysis.fit, v.name, m.rows_drawn, m.alpha)
    if not found:
        return None
    scale, say = 100 if _of_shares(m) else 1, m.catalogue("figures", v=v)
    caption, outcome = m.cap(_caption(m, effect)), m.cap(_outcome_title(m))
    if v.levels:
        rows = _levels(m, v.name, found)
        note = m.catalogue("tables")("letters_note") if rows[0].note else ""
        return Figure(Intervals(rows, scale, wide, from_zero=False), caption, outcome, note=note)
    bands = [
        Band(
            line.x + (v.since or 0),
            *(scale * line.y, scale * line.low, scale * line.high),
            m.cap(_line_name(m, line)),
        )
        for line in found.lines
    ]
    limits = _limits(m)
    x, y, dots = _points(m, found, limits, effect.significant is not False)
    kind: Scale = "date" if v.since is not None else "year" if v.calendar else "number"
    chart = Profile(bands, Scatter(x + (v.since or 0), y), kind, limits, wide)
    adjusted = say("dots_adjusted") if len(m.v) > 1 or m.design.absorbed else ""
    notes = [say(dots, count=len(m.rows_drawn), adjusted=adjusted)] if dots else []
    notes += [say("beyond", count=found.beyond)] if found.beyond else []
    return Figure(chart, caption, m.name_of(v, v.with_unit), outcome, " ".join(notes))


def _of_shares(m: ModelView) -> bool:
    return m.scale == "points" or m.design.several_levels


def _line_name(m: ModelView, line: predictions.Line) -> str:
    if line.level is not None:
        return m.y.levels[line.level].label
    return m.phrase.where(line.given) if line.given else ""


def _levels(m: ModelView, name: str, found: predictions.Profile) -> list[Interval]:
    means, rows = m.about(Means, name), []
    write = partial(m.phrase.predicted, words=False)
    for index, level in enumerate(m.v[name].levels):
        for line in found.lines:
            label = level.label if m.v[name].groups else m.v[name].named(level.label)
            label += f", {own}" if (own := _line_name(m, line)) else ""
            letters = means.levels[index].letters if means and not own else ""
            y, low, high = (float(end[index]) for end in (line.y, line.low, line.high))
            rows.append(Interval(label, Number(y, write), low, high, note=letters))
    return rows


def _limits(m: ModelView) -> tuple[float, float]:
    """What the outcome cannot pass: a rating's ends, zero, or 100%."""
    if _of_shares(m):
        return 0, 100
    least, most = m.y.summary.minimum or 0, m.y.summary.maximum or 0
    if m.scale == "units" and least in (0, 1) and most <= LONGEST_SCALE and not most % 1:
        return least, most
    if least < 0:
        return -math.inf, math.inf
    return 0, 100 if m.y.unit.percent and most <= 100 else math.inf


def _points(
    m: ModelView, found: predictions.Profile, limits: tuple[float, float], linked: bool
) -> tuple[Array, Array, str]:
    """The rows; or their averages in groups, or nothing, where they would flatten the line."""
    x, y = found.x, found.y
    if len(x) < 2:
        return x[:0], y[:0], ""
    line = found.lines[0].y
    low, high = np.quantile(y, [0.1, 0.9])
    near = (2 * low - high <= y) & (y <= 2 * high - low) & (limits[0] <= y) & (y <= limits[1])

    def fits(values: Array) -> bool:
        return not linked or np.ptp(np.append(values, line)) <= MOST_SPREAD * np.ptp(line)

    if near.mean() > 0.9 and fits(y[near]):
        name = "all_dots" if len(m.rows_drawn) == m.n else "some_dots"
        return x[near], y[near], name if near.all() else f"{name}_but_far"
    edges = np.quantile(x, np.linspace(0, 1, min(GROUPS, len(x) // 5) + 1)[1:-1])
    groups = np.unique(np.searchsorted(edges, x), return_inverse=True)[1]
    logged, sizes = m.scale == "percent", np.bincount(groups)
    means = np.bincount(groups, np.log(y) if logged else y) / sizes
    means = np.exp(means) if logged else means
    if len(sizes) > 2 and fits(means) and limits[0] <= means.min() <= means.max() <= limits[1]:
        return np.bincount(groups, x) / sizes, means, "grouped_dots"
    return x[:0], y[:0], ""


def profiles(m: ModelView) -> list[Figure]:
    return [own for effect in m.effects[:MOST_PROFILES] if (own := profile(m, effect))]


def about_the_focus(m: ModelView, name: str) -> Figure | None:
    """Its shape, where one figure does not give that; else what holding constant does to it."""
    effect = m.about(Effect, name)
    assert effect is not None
    if name in m.analysis.fit.causes:
        return None
    if effect.moderators or effect.shape == "curve":
        return profile(m, effect, wide=True)
    return build_up(m, name) or (None if m.v[name].levels else profile(m, effect, wide=True))


def _bends_unseen(m: ModelView, name: str) -> bool:
    """A logged focus has a curve, as of demand, which its build-up does not show."""
    effect = m.about(Effect, name)
    return bool(effect and effect.shape == "log" and not effect.moderators and build_up(m, name))


def telling(m: ModelView, focus: Sequence[str] = ()) -> list[Figure]:
    """The few charts that show more than the table and the focus's own figure do."""
    drawn = [name for name in focus if not _bends_unseen(m, name)]
    chosen: list[Effect] = []
    # In a design that is about one cause, the other variables are there to be held constant.
    for effect in () if m.design.did or m.design.instruments else m.effects:
        (name,), levels = effect.variables, m.v[effect.variables[0]].levels
        shown = [*drawn, *(own.variables[0] for own in chosen)]
        mirrored = not set(shown).isdisjoint(effect.moderators) or (
            levels and any(not m.v[other].levels for other in effect.moderators)
        )
        plain = effect.shape == "condition" or (len(levels) == 2 and not effect.moderators)
        # A trend has the series' own chart, and a crowd of levels by levels is a table.
        plain = plain or name in m.design.trends or bool(levels and m.design.several_levels)
        if effect.significant is not False and not (mirrored or plain or name in drawn):
            chosen.append(effect)
    # They stand two to a row.
    chosen = chosen[: MOST_TELLING if len(chosen) >= MOST_TELLING else 2]
    return [own for effect in chosen if (own := profile(m, effect, wide=len(chosen) == 1))]


def of_each(models: Sequence[ModelView]) -> list[Figure]:
    """The leading variable of each of several models."""
    first = [(m, effect) for m in models for effect in in_order_of_telling(m.analysis)[:1]]
    return [own for pair in first[:MOST_TELLING] if (own := profile(*pair))]


def profiles_note(m: ModelView, drawn: Sequence[Figure]) -> str:
    say = m.catalogue("figures", count=len(drawn))
    bands = [band for own in drawn if isinstance(own.chart, Profile) for band in own.chart.bands]
    ranges = [row for own in drawn if isinstance(own.chart, Intervals) for row in own.chart.rows]
    banded = any((b.low < b.high).any() for b in bands) or any(r.low != r.high for r in ranges)
    others = say("at_averages" if m.linear else "over_rows") if len(m.v) > 1 else ""
    notes = [say("profiles" if banded else "profiles_alone", others=others)]
    if banded and level_unknown(m.analysis.fit):
        notes.append(say("relative"))
    if m.teaching and len(m.effects) > MOST_PROFILES:
        notes.append(say("most_profiles", count=MOST_PROFILES))
    return " ".join(notes)


def _outcome_title(m: ModelView) -> str:
    say = m.catalogue("figures", outcome=m.phrase.outcome)
    if _of_shares(m):
        return say("each_probability" if m.design.several_levels else "probability")
    return say("rate", things=m.y.things or m.y.label) if m.exposure else m.y.with_unit


def _caption(m: ModelView, effect: Effect) -> str:
    v = m.v[effect.variables[0]]
    say = m.catalogue("figures", v=v, outcome=m.phrase.outcome)
    if m.design.several_levels:
        return say("probabilities")
    if effect.moderators:
        moderator = m.v[effect.moderators[0]]
        few = len(moderator.levels) <= predictions.MOST_LINES
        return say("by" if few else "over", other=moderator)
    if effect.significant is False or v.levels:
        return say("unclear" if effect.significant is False else "differs")
    if v.condition:
        return say("higher_where" if effect.overall[0].index.value > 0 else "lower_where")
    for turn in effect.turning_points[:1]:
        if turn.side:
            return say("rises" if turn.peak == (turn.side != "after") else "falls")
        return say("peak" if turn.peak else "trough", place=v.amount(turn.location.value))
    if effect.shape == "curve":
        return say("curve")
    return say("rises" if effect.overall[0].index.value > 0 else "falls")
