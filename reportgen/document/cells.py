"""The rows and cells that the tables of effects share."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.document.blocks import Cell, Indented, Mark, Number, Span
from reportgen.findings.effects.effect import Change, Effect
from reportgen.models.inference import Estimate
from reportgen.narration import notation
from reportgen.narration.phrases import bracketed
from reportgen.narration.view import ModelView

MOST_SUBROWS = 12

Row = list[Cell]


@dataclass(frozen=True)
class Line:
    """One change; or, without it, a variable's test above its changes."""

    name: str
    comparison: str
    p_value: float | None
    change: Change | None = None


def with_unit(m: ModelView, heading: str) -> str:
    return f"{heading} {bracketed(m.phrase.cell_unit)}".strip()


def span(m: ModelView, own: Estimate, write: str = "signed_ends") -> Span:
    def wording(*ends: float) -> str:
        low, high = getattr(m.phrase, write)(*ends)
        return m.catalogue("tables")("span", low=low, high=high)

    return Span(own.low, own.high, wording)


def sized_cells(m: ModelView, size: Estimate | None, significant: bool | None) -> Row:
    if size is None:
        return ["", "", ""]
    mark = Mark(size.value, size.low, size.high, significant is False)
    return [Number(size.value, m.phrase.signed), span(m, size), mark]


def situation(m: ModelView, effect: Effect, change: Change) -> str:
    say, v = m.catalogue("tables"), m.v[effect.variables[0]]
    parts = [change.level or "" if len(v.levels) > 2 else ""]
    parts.append(m.phrase.where(change.given) if change.given else "")
    parts.append("" if change.start is None else say("start", value=v.value(change.start)))
    return ", ".join(filter(None, parts))


def lines_of(m: ModelView, effect: Effect, most: int = MOST_SUBROWS) -> Iterator[Line]:
    say, v = m.catalogue("tables"), m.v[effect.variables[0]]
    overall = [own for own in effect.overall if not effect.overshoots]
    varies = bool(effect.moderators) or effect.shape == "curve"
    # A curve's prose gives its slopes, so they are rows only where no average can stand for them.
    shown = effect.conditional if effect.moderators or not overall else ()
    if len(v.levels) > 2:
        shown = shown if 0 < len(shown) <= most else effect.overall
        shown = shown if len(shown) <= most or v.name in m.focus else ()
        reference = say("against" if shown else "all_levels", v=v, count=len(v.levels))
        yield Line(v.name, reference, effect.p_value)
    else:
        step, change = m.phrase.short_step(effect), overall[0] if overall else None
        p_value = change.index.p_value if change and m.design.one_index else effect.p_value
        yield Line(
            v.name, say("averaged", step=step) if varies and change else step, p_value, change
        )
        shown = shown if len(shown) <= most else ()
    for own in shown:
        yield Line(v.name, Indented(situation(m, effect, own)), own.index.p_value, own)


def ratio_cell(m: ModelView, change: Change | None) -> Cell:
    if change is None or change.ratio is None:
        return ""
    own = change.ratio
    if own.low is None or own.high is None:
        return Number(own.value, notation.multiplier)

    def wording(*ends: float) -> str:
        value, low, high = notation.multipliers(own.value, *ends)
        return m.catalogue("tables")("ratio_span", value=value, low=low, high=high)

    return Span(own.low, own.high, wording)


def line_names(m: ModelView, line: Line) -> Row:
    return [
        "" if isinstance(line.comparison, Indented) else m.name_of(m.v[line.name]),
        line.comparison,
    ]
