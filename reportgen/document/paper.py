"""A paper's tables and its forest plot, in gtsummary's layout. Their words are in paper.txt."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from reportgen.document.blocks import Cell, Figure, Indented, Interval, Intervals, Number, Table
from reportgen.document.cells import Line, Row, line_names, lines_of, ratio_cell, span, with_unit
from reportgen.findings.effects.effect import Change, Effect
from reportgen.narration import notation
from reportgen.narration.nouns import Noun
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.paper import Characteristic, Crude, Descriptives


def characteristics(m: ModelView) -> Table | None:
    found, say = m.analysis.one(Descriptives), m.catalogue("paper")
    if found is None:
        return None
    rows: list[Row] = []
    for place, own in enumerate(found.characteristics):
        v, blank = m.v.get(own.variable, m.y), [""] * len(own.figures)
        name = m.name_of(v, v.with_unit) if own.variable else m.cap(say("events"))
        names = [other.variable for other in found.characteristics]
        first = names.index(own.variable) == place
        for label, cells in _summaries(say, v, own):
            rows.append([name if first else "", label, *cells])
            first = False
        if own.unknown and own.variable not in names[place + 1 :]:
            rows.append(["", say("unknown"), Number(own.unknown, notation.count), *blank[1:]])
    by = m.v.get(found.variables[0], m.y) if found.variables else None
    groups = [say("overall"), *(m.cap(by.named(level)) for level in found.groups if by)]
    head = [say("group", name=name, n=n) for name, n in zip(groups, found.sizes, strict=True)]
    caption = say("characteristics_by", v=by) if by else say("characteristics")
    note = say("characteristics_note") + (f" {say('weighted')}" if m.weights else "")
    return Table(caption, [say("characteristic"), "", *head], rows, text=2, note=note)


def _summaries(say: Catalogue, v: Noun, own: Characteristic) -> Iterator[tuple[str, list[str]]]:
    if own.level is not None or not own.variable:
        coded = [level.label for level in v.levels] == ["0", "1"] and own.level
        yield (
            say("yes" if own.level == "1" else "no") if coded else own.level or "",
            [
                say("count" if each.share is not None else "nobody", own=each)
                for each in own.figures
            ],
        )
        return
    means, medians = [], []
    # Every figure in the row has the places that the whole sample's SD needs.
    places = len(notation.rounded(own.figures[0].sd).partition(".")[2])
    whole = not any(value % 1 for each in own.figures for value in each.quartiles)

    def written(value: float | None, places: int, level: bool = True) -> str:
        if value is None or (level and v.since is not None) or abs(value) >= 1e15:
            return v.plain(value)
        return f"{value:{'' if v.calendar else ','}.{places}f}".replace("-", "−")

    for each in own.figures:
        sd, mean = written(each.sd, places, False), written(each.mean, places)
        quartiles = [written(value, 0 if whole else places) for value in each.quartiles]
        means.append(say("mean", mean=mean, sd=sd) if quartiles else "")
        medians.append(say("median", quartiles=quartiles) if quartiles else "")
    yield from ((say("mean_name"), means), (say("median_name"), medians))


def _in_order(m: ModelView) -> Iterator[Line]:
    """The focus, and then as the formula has them."""
    for name in dict.fromkeys((*m.focus, *m.reported)):
        effect = m.about(Effect, name)
        yield from lines_of(m, effect) if effect else ()


def _estimate(m: ModelView, change: Change | None) -> Row:
    if change is None:
        return [""] * (1 if m.ratio else 2)
    if m.ratio:
        return [ratio_cell(m, change)]
    size = change.size or change.index
    return [Number(size.value, m.phrase.signed), span(m, size)]


def crude_and_adjusted(m: ModelView) -> Table | None:
    say, rows = m.catalogue("paper", outcome=m.phrase.outcome), []
    if not (m.found(Crude) and m.design.one_index):
        return None
    for line in _in_order(m):
        crude, change = m.about(Crude, line.name), line.change
        comparable = (
            crude.changes if crude and change and not (change.given or change.start) else ()
        )
        raw = next((own for own in comparable if change and own.level == change.level), None)
        p_value: Cell = Number(raw.index.p_value, m.p_cell) if raw else ""
        cells = [*_estimate(m, raw), p_value, *_estimate(m, change), Number(line.p_value, m.p_cell)]
        rows.append([*line_names(m, line), *cells])
    head = [say("characteristic"), say("comparison")]
    for name in ("crude", "adjusted"):
        head += [say(f"{name}_ratio")] if m.ratio else [say(name), say("interval")]
        head.append(say("p"))
    caption = say("ratios") if m.ratio else with_unit(m, say("differences"))
    return Table(caption, head, rows, text=2, note=say("adjusted_note"))


def _ratio(value: float, ends: list[float]) -> str:
    """To the places that it has in the table, beside its interval."""
    return notation.multipliers(value, *ends)[0]


def forest(m: ModelView) -> Figure | None:
    say, rows, step = m.catalogue("paper", outcome=m.phrase.outcome), [], ""
    for line in _in_order(m) if m.design.one_index else ():
        under = isinstance(line.comparison, Indented)
        step = step if under else line.comparison
        own = line.change and (line.change.ratio if m.ratio else line.change.size)
        if own and line.change:
            comparison = line.comparison
            if under:
                comparison += f"{', ' if line.change.given else ' '}{step}"
            label = say("row", name=m.name_of(m.v[line.name]), comparison=comparison)
            ends = [end for end in (own.low, own.high) if end is not None]
            value = Number(own.value, partial(_ratio, ends=ends) if m.ratio else m.phrase.signed)
            row = Interval(label, value, own.low, own.high, line.change.significant is False)
            rows.append(replace(row, strong=line.name in m.focus))
    title = say("ratio_axis") if m.ratio else m.cap(m.phrase.change_unit)
    caption = say("ratio_forest" if m.ratio else "forest")
    chart = Intervals(rows, wide=True, ratios=bool(m.ratio))
    return Figure(chart, caption, title) if rows else None
