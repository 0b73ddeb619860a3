"""Who was studied, what was filled in, and each variable's effect with nothing held constant."""

from collections.abc import Iterator

from reportgen.findings.effects.effect import Change, Effect
from reportgen.narration import notation
from reportgen.narration.phrases import bracketed
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.imputation import Imputation
from reportgen.studies.paper import Crude, Descriptives

MOST_LEVELS = 4


@narrates(Imputation)
def imputation(f: Imputation, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    each = [say("variable", v=m.v[n], count=c) for n, c in zip(f.variables, f.counts, strict=True)]
    yield say("filled", each=each)
    if f.complete_rows is None:
        yield say("too_few")
    else:
        yield say("turned" if f.turned else "alike", labels=m.phrase.conclusions(f.turned))
    yield say("assumes")


@narrates(Descriptives)
def descriptives(f: Descriptives, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    groups = [
        say(
            "group" if v.groups else "coded",
            count=size,
            share=size / f.sizes[0],
            level=v.level(level),
        )
        for v in (m.v.get(name, m.y) for name in f.variables)
        for level, size in zip(f.groups, f.sizes[1:], strict=True)
    ]
    if groups and (unknown := f.sizes[0] - sum(f.sizes[1:])):
        groups.append(say("unknown", count=unknown))
    yield say(
        "split" if groups else "whole",
        groups=groups,
        by=[m.v.get(name, m.y) for name in f.variables],
        total=f.sizes[0],
    )


@narrates(Crude)
def crude(f: Crude, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    effect = m.about(Effect, *f.variables)
    assert effect is not None

    def figure(change: Change, tested: bool) -> str:
        p = m.p(change.index.p_value) if tested and change.index.p_value is not None else ""
        if (own := change.ratio) and own.low is not None and own.high is not None:
            value, low, high = notation.multipliers(own.value, own.low, own.high)
            return f"{value} {bracketed(m.phrase.between(low, high), p)}"
        size = change.size or change.index
        interval = bracketed(m.phrase.interval(size), p)
        return f"{m.phrase.compared(size.value, not m.y.things)} {interval}"

    pairs = list(zip(f.changes, effect.overall, strict=False))
    for raw, adjusted in pairs[:MOST_LEVELS]:
        named = "own_level" if raw.level == m.v[f.variables[0]].label else "level"
        yield say(
            "ratios" if m.ratio else "differences",
            contrast=say(named, level=raw.level) if raw.level else m.phrase.step_of(effect),
            crude=figure(raw, False),
            adjusted=figure(adjusted, True),
        )
    if effect.moderators or effect.shape == "curve":
        yield say("averaged")
