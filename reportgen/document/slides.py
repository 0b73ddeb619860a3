"""A report as a short deck: one finding to a slide, with the finding as its title.

It holds no more than the report's sections do, and never a row's id or its values.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportgen.document import effect_figures, effect_tables, figures
from reportgen.document.blocks import Figure, Table
from reportgen.document.document import Document
from reportgen.document.exhibits import exhibits
from reportgen.findings.effects.predictions import Prediction
from reportgen.findings.effects.scenario import Scenario
from reportgen.findings.importance.comparisons import Ranking
from reportgen.narration.headlines import headline, scenario_headline
from reportgen.narration.highlights import undermining
from reportgen.narration.opening import Point, opening
from reportgen.narration.trust import checklist
from reportgen.narration.view import ModelView

MOST_EFFECTS, MOST_CASES, MOST_RANKED = 3, 3, 8


@dataclass(frozen=True)
class Slide:
    """`text` stands first, and then the points, the chart or the table."""

    title: str
    text: str = ""
    points: Sequence[Point] = ()
    figure: Figure | None = None
    table: Table | None = None


def slides(document: Document) -> Iterator[Slide]:
    chosen = {section.name for section in document.config.report.sections}

    def wanted(*names: str) -> bool:
        return not chosen or not chosen.isdisjoint(names)

    alone = len(document.leading) == 1
    for m in document.leading:
        say = m.catalogue("office", outcome=m.phrase.outcome)
        if wanted("key_findings"):
            yield from _answer(m)
        if wanted("design"):
            yield from _design(m)
        if m.changes and wanted("changes"):
            yield Slide(say("changed"), points=[Point("", m.say(f, True)) for f in m.changes])
        yield from _cases(m, wanted("scenarios"), wanted("predictions"))
        if alone and wanted("effects", "coefficients", "summary"):
            yield from _effects(m)
        if alone and wanted("comparison") and (ranking := m.analysis.one(Ranking)):
            title = say("level" if ranking.clear is False else "first", v=m.v[ranking.variables[0]])
            chart = figures.ranking(m, wide=True, most=MOST_RANKED)
            yield Slide(m.cap(title), m.say(ranking, True), figure=chart)
        if wanted("trust") and (lines := checklist(m, short=True)):
            count = sum(line.warns for line in lines)
            title = say("trust", count=count) if count else say("trusted")
            yield Slide(title, m.say(m.all("fit")[0], True), lines)
    if len(document.views) > 1 and wanted("models"):
        models = list(document.views.values())
        table = effect_tables.side_by_side(models, document.leading)
        yield Slide(document.leading[0].catalogue("office")("models"), table=table)


def _answer(m: ModelView) -> Iterator[Slide]:
    answer = opening(m)
    first, *others = answer.leads
    text = " ".join([first.text, *(lead.text for lead in others if not lead.label)])
    yield Slide(first.label, text, answer.points)
    yield from (Slide(lead.label, lead.text) for lead in others if lead.label)
    for name in m.focus[:1]:
        several = len(m.v[name].levels) > 2 or m.one("balance", name)
        if several and (table := effect_tables.means(m, name)):
            yield Slide(table.caption, table=table)
            if (pairs := effect_tables.pairs(m, name)) and pairs.rows:
                yield Slide(pairs.caption, table=pairs)
        elif figure := effect_figures.about_the_focus(m, name):
            yield Slide(figure.caption.rstrip("."), figure=figure)


def _design(m: ModelView) -> Iterator[Slide]:
    told = opening(m).findings
    for own in exhibits(m):
        text = " ".join(m.say(f, True) for f in own.findings if all(f is not t for t in told))
        # A slide's chart cannot name the places on its axis, so its table stands in for it.
        if own.figure and not getattr(own.figure.chart, "names", ()):
            yield Slide(own.figure.caption.rstrip("."), text, figure=own.figure)
        elif own.table or text:
            yield Slide(own.table.caption if own.table else own.heading, text, table=own.table)


def _cases(m: ModelView, scenarios: bool, predictions: bool) -> Iterator[Slide]:
    say = m.catalogue("office", outcome=m.phrase.outcome)
    told = opening(m).findings
    for found in m.found(Scenario)[:MOST_CASES] if scenarios else ():
        if found not in told:
            yield Slide(scenario_headline(m, found), m.say(found))
    for case in m.found(Prediction)[:MOST_CASES] if predictions else ():
        value = m.phrase.predicted(case.expected.value)
        title = say("predicted", subject=m.phrase.predicted_outcome, value=value)
        yield Slide(m.cap(title), m.say(case))


def _effects(m: ModelView) -> Iterator[Slide]:
    say = m.catalogue("office", outcome=m.phrase.outcome)
    sound = not undermining(m.analysis)
    secure = [own for own in m.effects if sound and not m.caveats(own.variables[0])]
    clear = [effect for effect in secure if effect.significant]
    names = [effect.variables[0] for effect in clear]
    if clear:
        verb = "are" if len(clear) > 1 else m.v[names[0]].verb("is", "are")
        title = say("clear_links", labels=m.phrase.some(names), verb=verb)
    else:
        title = say("no_links" if all(e.significant is False for e in m.effects) else "estimates")
    if len(m.effects) > 1:
        yield Slide(m.cap(title), table=effect_tables.effects(m))
    told = [own for lead in opening(m).leads for own in lead.findings]
    for effect in [own for own in clear if own.variables[0] not in m.focus][:MOST_EFFECTS]:
        if figure := effect_figures.profile(m, effect, wide=True):
            if effect in told:
                yield Slide(figure.caption.rstrip("."), figure=figure)
            else:
                yield Slide(headline(m, effect), m.say(effect, True), figure=figure)
