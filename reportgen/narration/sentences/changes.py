"""What changed since an earlier run."""

from collections.abc import Iterator

from reportgen.findings.change import EffectChanged, RankingChanged, RowsChanged
from reportgen.findings.changed_conclusions import ConclusionChanged
from reportgen.findings.effects.effect import Effect
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

MOST_LEVELS_NAMED = 5


@narrates(RowsChanged)
def rows_changed(f: RowsChanged, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    if f.reformulated:
        yield say("reformulated")
        yield say("now_uses") if m.n else ""
    elif f.added or f.removed:
        changes = [
            say(name) for name, count in (("added", f.added), ("removed", f.removed)) if count
        ]
        against = say("against") if f.before is not None and f.before != m.n else ""
        yield say("changed", changes=changes, both=len(changes) > 1, against=against)
    else:
        yield say("same")
    for name, before, now in f.parameters:
        yield say("parameter", name=name, before=before, now=now)
    if not f.comparable:
        yield say("incomparable")
        return
    if f.errors_before:
        before, now = map(m.phrase.errors_name, (f.errors_before, m.errors))
        yield say("other_clusters" if before == now else "other_errors", before=before, now=now)
    if f.unmatched:
        yield say("unmatched")
    if f.quiet:
        # A curve or an interaction is compared only by its average over the rows.
        yield say(
            "quiet", averaged=any(own.moderators or own.shape == "curve" for own in m.found(Effect))
        )


@narrates(EffectChanged)
def effect_changed(f: EffectChanged, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    v, effect = m.v[f.variables[0]], m.about(Effect, *f.variables)
    assert effect is not None
    if f.flipped:
        yield say("flipped", effect=effect)
    if f.before is not None and (f.reversed or f.moved):
        caveat = ""
        if not f.flipped and effect.significant is False and f.p_value_before is not None:
            caveat = say("insignificant_as_a_whole" if len(v.levels) > 2 else "insignificant")
        yield say(
            "moved",
            step=m.phrase.short_step(effect, f.level),
            unit=m.phrase.cell_unit,
            caveat=caveat,
        )
        if count := len(f.other_levels):
            name = "other_levels" if count <= MOST_LEVELS_NAMED else "many_levels"
            yield say(name, count=count, levels=v.shown(f.other_levels))
    if f.rows or f.from_new_rows:
        edited = any(rows.removed for rows in m.found(RowsChanged))
        names = m.phrase.named(f.rows, short) if f.rows else ""
        yield say(
            "few_rows" if f.rows else "new_rows", count=len(f.rows), edited=edited, names=names
        )


@narrates(ConclusionChanged)
def conclusion_changed(
    f: ConclusionChanged, m: ModelView, say: Catalogue, short: bool
) -> Iterator[str]:
    say = say.given(what=m.phrase.conclusion(f), unit=m.phrase.cell_unit)
    caveat = say("insignificant") if f.significant is False and not f.flipped else ""
    if f.flipped:
        yield say("flipped")
    if f.subject == "bend":
        yield say("bend", caveat=caveat)
    elif f.reversed or f.moved:
        yield say("term_moved" if f.term else "moved", caveat=caveat)


@narrates(RankingChanged)
def ranking_changed(f: RankingChanged, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("changed", now=m.labels(f.variables), before=m.labels(f.before))
