"""The tables of what each variable does. Their words are in sentences/tables.txt."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportgen.document.blocks import Cell, Indented, Mark, Number, Span, Table
from reportgen.document.cells import (
    MOST_SUBROWS,
    Line,
    Row,
    line_names,
    lines_of,
    ratio_cell,
    situation,
    sized_cells,
    span,
    with_unit,
)
from reportgen.findings.diagnostics.balance import Balance
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.effects.adjustment import Adjustment
from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.means import Means
from reportgen.findings.importance.comparisons import Elasticity
from reportgen.findings.importance.shares import Importance
from reportgen.findings.importance.standardized import Neighbours, Standardized
from reportgen.models.inference import significant
from reportgen.narration import notation
from reportgen.narration.phrases import bracketed
from reportgen.narration.view import ModelView

MOST_IN_SUMMARY, MOST_ROWS_IN_SUMMARY = 6, 10
MOST_PAIRS = 10


def _forest(m: ModelView, lines: Sequence[Line], note: str, alone: bool) -> Table:
    if not m.design.one_index:
        return _shifts(m, lines)
    say = m.catalogue("tables", outcome=m.phrase.outcome)
    raw = {f.variables[0]: f.alone for f in m.found(Adjustment)} if alone and not m.ratio else {}
    sized = any(line.change and line.change.size for line in lines)
    tested = any(line.p_value is not None for line in lines)
    rows = []
    for line in lines:
        change, row = line.change, line_names(m, line)
        cells = (
            sized_cells(m, change.size, change.significant)
            if change
            else sized_cells(m, None, None)
        )
        row += (cells if tested else cells[::2]) if sized else []
        row += [Number(line.p_value, m.p_cell)] if tested else []
        row += [ratio_cell(m, change)] if m.ratio else []
        row += [Number(raw[line.name], m.phrase.signed) if line.name in raw else ""] if raw else []
        rows.append(row)
    head = [say("variable"), say("step")]
    head += [say("difference"), *[say("interval")] * tested, ""] if sized else []
    head += [say("p")] * tested + [say("alone")] * bool(raw)
    head += [say(f"{m.ratio}_ratio_with" if tested else f"{m.ratio}_ratio")] if m.ratio else []
    caption = with_unit(m, say("effects_held" if len(m.v) > 1 else "effects"))
    return Table(caption, head, rows if sized or m.ratio else [], text=2, note=note)


def _shifts(m: ModelView, lines: Sequence[Line]) -> Table:
    say, levels, rows = m.catalogue("tables"), m.y.levels, []
    for line in lines:
        cells: Row = [
            Number(own.value, notation.signed, bool(significant(own.p_value, m.alpha)))
            for own in (line.change.shifts if line.change else ())
        ]
        tested = "" if isinstance(line.comparison, Indented) else Number(line.p_value, m.p_cell)
        rows.append([*line_names(m, line), *(cells or [""] * len(levels)), tested])
    head = [say("variable"), say("step"), *(level.label for level in levels), say("p")]
    return Table(say("shifts"), head, rows, text=2, note=say("shifts_note"))


def shifts(m: ModelView) -> Table | None:
    """For an ordered outcome, what its odds ratios come to."""
    ordered = m.design.several_levels and m.design.one_index
    return _shifts(m, [own for f in m.effects for own in lines_of(m, f)]) if ordered else None


def effects(m: ModelView) -> Table:
    """Every variable's effect, with a forest plot."""
    say, lines = m.catalogue("tables"), [own for f in m.effects for own in lines_of(m, f)]
    grey = any(own.change and own.change.size and own.change.significant is False for own in lines)
    alone = bool(m.found(Adjustment)) and not m.ratio
    paired = any(own.pairs for own in m.found(Means))
    notes = (
        [say("grey_note")] * grey + [say("alone_note")] * alone + [say("unpaired_note")] * paired
    )
    return _forest(m, lines, " ".join(notes), alone)


def summary(m: ModelView) -> Table:
    """As much of the table of effects as one page has room for."""
    say, shown = m.catalogue("tables"), m.effects[:MOST_IN_SUMMARY]
    lines = [line for effect in shown for line in lines_of(m, effect)]
    if len(lines) > MOST_ROWS_IN_SUMMARY:
        lines = [next(lines_of(m, effect, 0)) for effect in shown]
    kind = m.kind[:1].upper() + m.kind[1:]
    notes = [say("summary_fitted" if m.has_data else "summary_given", kind=kind)]
    notes += [say("summary_most", count=MOST_IN_SUMMARY)] * (len(m.effects) > MOST_IN_SUMMARY)
    return _forest(m, lines, " ".join(notes), False)


def changes(m: ModelView, effect: Effect) -> Table | None:
    """Changes that are too many for a sentence."""
    lists = (effect.conditional, effect.overall)
    listed = next((own for own in lists if len(own) > MOST_SUBROWS), None)
    if listed is None:
        return None
    say, v = m.catalogue("tables", outcome=m.phrase.outcome), m.v[effect.variables[0]]
    caption = (
        say("changes_against", v=v) if v.levels else say("changes", step=m.phrase.step_of(effect))
    )
    rows: list[Row] = [
        [
            situation(m, effect, own),
            *sized_cells(m, own.size, own.significant),
            Number(own.index.p_value, m.p_cell),
        ]
        for own in listed
        if own.size
    ]
    head = [m.name_of(v), with_unit(m, say("difference")), say("interval"), "", say("p")]
    return Table(caption, head, rows)


def adjustment(m: ModelView) -> Table:
    say = m.catalogue("tables", outcome=m.phrase.outcome)
    rows: list[Row] = [
        [
            m.v[f.variables[0]].label,
            m.phrase.short_step(effect),
            *(Number(size, m.phrase.signed) for size in (f.alone, f.adjusted)),
        ]
        for f in m.found(Adjustment)
        if (effect := m.about(Effect, f.variables[0]))
    ]
    head = [*map(say, ("variable", "step", "alone", "adjusted"))]
    return Table(with_unit(m, say("adjustment")), head, rows, text=2)


def means(m: ModelView, name: str) -> Table | None:
    found, v = m.about(Means, name), m.v[name]
    if found is None:
        return None
    say = m.catalogue("tables", v=v, subject=m.phrase.predicted_outcome)
    write = partial(m.phrase.predicted, words=False)
    raw, lettered = len(m.v) > 1 and found.levels[0].raw, found.levels[0].letters
    rows: list[Row] = [
        [
            own.level,
            Number(own.rows, notation.count),
            *([Number(own.raw.value, write)] if raw and own.raw else []),
            Number(own.adjusted.value, write),
            span(m, own.adjusted, "predicted_ends"),
            Mark(own.adjusted.value, own.adjusted.low, own.adjusted.high),
            *([own.letters] if lettered else []),
        ]
        for own in found.levels
    ]
    head = [m.name_of(v), say("rows"), *([say("unadjusted")] if raw else [])]
    head += [say("adjusted_mean" if len(m.v) > 1 else "estimate"), say("interval"), ""]
    head += [say("letters")] if lettered else []
    notes = [say("adjusted_note")] * (len(m.v) > 1) + [say("letters_note")] * bool(lettered)
    unit = bracketed(m.y.unit.words if m.scale != "points" and not m.y.unit.symbol else "")
    caption = m.cap(say("means", unit=unit))
    return Table(caption, head, rows, note=" ".join(notes), from_zero=False)


def pairs(m: ModelView, name: str) -> Table | None:
    found, say = m.about(Means, name), m.catalogue("tables", v=m.v[name])
    if found is None or len(found.pairs) > MOST_PAIRS:
        return None
    rows: list[Row] = [
        [
            say("pair", pair=own),
            *sized_cells(m, own.size, own.significant),
            Number(own.p_value, m.p_cell),
        ]
        for own in found.pairs
    ]
    head = [say("step"), with_unit(m, say("difference")), say("interval"), "", say("p")]
    return Table(say("pairs"), head, rows, note=say("pairs_note", count=len(rows)))


def balance(m: ModelView, name: str) -> Table | None:
    found, say = m.about(Balance, name), m.catalogue("tables")
    if found is None:
        return None
    rows: list[Row] = []
    for own in found.covariates:
        v = m.v[own.variable]
        label = v.with_unit if own.level is None else say("share_of", v=v, level=own.level)
        write = v.plain if own.level is None else notation.share
        cells = (Number(mean, write) for mean in own.means)
        rows.append([m.name_of(v, label), *cells, Number(own.gap, notation.correlation)])
    head = [
        say("variable"),
        *(m.cap(m.v[name].named(v.label)) for v in m.v[name].levels),
        say("gap"),
    ]
    return Table(say("balance"), head, rows, note=say("balance_note"))


def comparison(m: ModelView) -> Table:
    say, ranked = m.catalogue("tables"), m.found(Standardized)
    elasticities = {f.variables[0]: f.value.value for f in m.found(Elasticity)}
    shares = {f.variables[0]: f.share for f in m.found(Importance)}
    leads = {f.variables[0]: f for f in m.found(Neighbours) if f.significant is not None}
    tested, standard = any(f.size.low is not None for f in ranked), m.phrase.standard

    def ends(low: float, high: float) -> str:
        return say("span", low=standard(low), high=standard(high))

    columns: dict[str, Row] = {}
    for f in ranked:
        (name,), size, lead = f.variables, f.size, leads.get(f.variables[0])
        # A spread cannot be below zero.
        low = max(size.low, 0) if size.low is not None and f.basis == "spread" else size.low
        change = f.change.value if f.basis != "spread" else None
        cells: dict[str, Cell | None] = {
            say("variable"): m.name_of(m.v[name]),
            say("raw"): Number(f.raw) if m.teaching else None,
            say("standardized"): Number(size.value, standard),
            say("interval"): Span(low, size.high, ends) if tested and not m.teaching else None,
            "": None if m.teaching else Mark(size.value, low, size.high, f.significant is False),
            say("lead"): (Number(lead.gap.value, standard, bool(lead.significant)) if lead else "")
            if leads and not m.teaching
            else None,
            with_unit(m, say("one_sd")): Number(change, m.phrase.signed) if m.teaching else None,
            say("elasticity"): Number(elasticities.get(name), notation.ratio)
            if elasticities
            else None,
            say("share"): Number(shares.get(name), notation.share) if shares else None,
        }
        for head, cell in cells.items():
            if cell is not None:
                columns.setdefault(head, []).append(cell)
    rest = sum(share for name, share in shares.items() if name not in m.reported)
    notes = {
        "step_note": True,
        "spread_note": any(f.basis == "spread" for f in ranked),
        "above_one_note": m.linear and any(abs(f.size.value) > 1 for f in ranked),
        "lead_note": say("lead") in columns and any(f.significant for f in leads.values()),
        "control_shares_note" if rest else "shares_note": bool(shares),
    }
    note = " ".join(say(name, rest=rest) for name, applies in notes.items() if applies)
    unit = m.estimand_words("unit") or say(
        "in_sds" if m.linear else "in_points" if m.averaged else "in_logs"
    )
    rows = list(zip(*columns.values(), strict=True))
    return Table(say("comparison", unit=unit), list(columns), rows, note=note)


def side_by_side(models: Sequence[ModelView], leading: Sequence[ModelView]) -> Table:
    """A lone leading model has a table of its own, for the variables that only it has."""
    earlier = {name for m in models if m not in leading for name in m.reported}
    names = earlier if len(leading) == 1 else None
    say = models[0].catalogue("tables", outcome=models[0].phrase.outcome)
    found: dict[str, dict[tuple[str, str], dict[int, Line]]] = {}
    for index, m in enumerate(models):
        for effect in (own for own in m.effects if names is None or own.variables[0] in names):
            first, *more = lines_of(m, effect)
            more = [
                line for line in more if names is None or not (line.change and line.change.given)
            ]
            own = found.setdefault(m.name_of(m.v[first.name]), {})
            step = (
                first.comparison if len(m.v[first.name].levels) > 2 else m.phrase.short_step(effect)
            )
            own.setdefault((step, step), {})[index] = first
            for line in more:
                own.setdefault((step, line.comparison), {})[index] = line
    rows: list[Row] = []
    for label, lines in found.items():
        for (step, comparison), by_model in lines.items():
            cells = [_beside(m, by_model.get(index)) for index, m in enumerate(models)]
            under = Indented(comparison) if comparison != step else None
            rows.append(["" if under else label, under or step, *(top for top, _ in cells)])
            if any(below for _, below in cells):
                rows.append(["", "", *(below for _, below in cells)])
    rows += _about_each(models)
    alike = len({(str(m.phrase.outcome), m.phrase.cell_unit) for m in models}) == 1
    caption = with_unit(models[0], say("effects_by_model")) if alike else say("effects_of_models")
    head = [say("variable"), say("step"), *(m.title for m in models)]
    notes = [
        say("side_by_side_note"),
        *[say("rows_note")] * (len({m.n for m in models}) > 1 and alike),
    ]
    return Table(caption, head, rows, text=2, note=" ".join(notes))


def _beside(m: ModelView, line: Line | None) -> tuple[Cell, Cell]:
    if line is None or not (line.change and line.change.size and m.design.one_index):
        return m.p(line.p_value) if line and line.p_value is not None else "", ""
    size = line.change.size
    value = Number(size.value, m.phrase.signed, bool(line.change.significant))
    return value, "" if size.low is None else span(m, size)


def _about_each(models: Sequence[ModelView]) -> Iterator[Row]:
    say = models[0].catalogue("tables")
    for name, label in {n: m.name_of(m.v[n]) for m in models for n in m.controls}.items():
        marks = ("✓" if name in m.v else "" for m in models)
        yield [label, say("held_constant"), *marks]
    outcomes = [with_unit(m, str(m.phrase.outcome)) for m in models]
    for name, values in (("outcome", outcomes), ("kind", [m.kind for m in models])):
        if len(set(values)) > 1:
            yield [say(name), "", *values]
    for name, head in (("r_squared", "r_squared"), ("pseudo_r_squared", "any_pseudo")):
        fits = [getattr(m.found(Quality)[0], name) for m in models]
        if any(value is not None for value in fits):
            cells = (Number(value, notation.unit_fraction) for value in fits)
            yield [say(head, uncentred=False), "", *cells]
    yield [say("rows"), "", *(Number(m.n, notation.count) for m in models)]
