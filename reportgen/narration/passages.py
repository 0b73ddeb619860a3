"""The prose around a report's tables. Templates know these functions as `passages`."""

from collections.abc import Sequence

from reportgen.findings.effects.effect import Effect
from reportgen.findings.effects.means import Means
from reportgen.findings.hypotheses.nested import Movement
from reportgen.narration.highlights import MOST_LEVELS
from reportgen.narration.nouns import Noun
from reportgen.narration.sentences.effects import listed
from reportgen.narration.view import ModelView
from reportgen.studies.paper import Crude

MOST_READINGS = 8
# Why a row that the user meant to include was left out.
UNUSABLE = (
    "missing",
    "singleton",
    "no_events",
    "always_treated",
    "all_treated",
    "unlinked",
    "after_treatment",
)


def scope(models: Sequence[ModelView]) -> str:
    """How many rows the report rests on, where one figure says it."""
    sizes = {(m.n, sum(d.rows for d in m.dropped if d.cause in UNUSABLE)) for m in models}
    (rows, lost), *others = sizes
    if others or not rows or not models[0].has_data:
        return ""
    say, surveyed = (
        models[0].catalogue("passages"),
        all(m.weights and m.errors == "survey" for m in models),
    )
    return say("rows_of" if lost else "rows", total=rows + lost) + say("to_population") * surveyed


def effects_heading(m: ModelView, effects: Sequence[Effect]) -> str:
    say = m.catalogue("passages", outcome=m.phrase.outcome)
    if not effects:
        return say("the_estimates")
    return say("what_else" if len(effects) < len(m.effects) or m.design.did else "what")


def holding(m: ModelView) -> str:
    """What leads in to a list of readings."""
    say, others = m.catalogue("passages"), len(m.reported) - 1
    held = m.labels(m.controls[:MOST_READINGS]) if len(m.controls) <= MOST_READINGS else []
    holding = say("holding", held=[*held, say("others", count=others)])
    return m.cap(m.phrase.joined(m.phrase.within, holding))


def readings(m: ModelView, effects: Sequence[Effect]) -> list[str]:
    """Without their intervals, which the table has, or the clause that `holding` says once."""
    texts = []
    for effect in effects[:MOST_READINGS]:
        means = m.about(Means, *effect.variables)
        pairs = m.say(means, True) if means and means.pairs and effect.significant else ""
        texts.append(f"{listed(effect, m)} {pairs}".strip())
    if rest := len(effects[MOST_READINGS:]):
        texts.append(m.catalogue("passages")("rest", count=rest))
    return texts


def results(m: ModelView, unsaid: Sequence[Effect]) -> list[str]:
    """A paper's paragraphs: the focus, and then the other variables."""

    def told(effect: Effect) -> str:
        crude = m.about(Crude, *effect.variables)
        own = m.say(effect, True) if effect in unsaid and not (crude and m.ratio) else ""
        return f"{own} {m.say(crude) if crude else ''}".strip()

    say = m.catalogue("paper", outcome=m.phrase.outcome)
    others = [own for own in m.effects if own.variables[0] not in m.focus]
    clear = [own for own in others if own.significant is not False][:MOST_READINGS]
    rest = [*map(told, clear)]
    if linked := [own.variables[0] for own in clear if own.significant]:
        rest.insert(0, say("linked", labels=m.phrase.some(linked)))
    if unclear := [own.variables[0] for own in others if own.significant is False]:
        rest.append(say("unclear", labels=m.labels(unclear)))
    first = [told(own) for own in m.effects if own not in others]
    return [text for text in (" ".join(first).strip(), " ".join(rest)) if text]


def controls(m: ModelView) -> str:
    say = m.catalogue("passages")
    named = [
        say("levels", v=v, count=len(v.levels)) if len(v.levels) > 2 else v.label
        for v in map(m.v.__getitem__, m.controls)
    ]
    return say("controls", named=named) if named else ""


def turns(m: ModelView) -> list[Movement]:
    """The effects whose decision is not the same as in the model before."""
    found = m.found(Movement)
    return [
        own for own in found if {own.significant_before, own.significant_after} == {True, False}
    ]


def nouns(models: Sequence[ModelView]) -> list[Noun]:
    return list({v.name: v for m in models for v in (m.y, *m.v.values())}.values())


def levels(m: ModelView, variables: Sequence[Noun]) -> str:
    """Each category's levels, with their rows."""
    say, sentences = m.catalogue("passages"), []
    for v in (own for own in variables if own.levels):
        if len(v.levels) > MOST_LEVELS or (v.name in m.controls and len(v.levels) > 2):
            sentences.append(say("many_levels", v=v, count=len(v.levels)))
            continue
        named = [say("level" if own.rows else "level_alone", level=own) for own in v.levels]
        reference = say("reference", v=v) if m.teaching and v.name != m.y.name else ""
        sentences.append(say("each_level", v=v, levels=named, reference=reference))
    if m.weights and any(0 < len(own.levels) <= MOST_LEVELS for own in variables):
        sentences.append(say("weighted"))
    return " ".join(map(m.cap, sentences))
