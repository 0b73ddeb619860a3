"""What changed since an earlier run, read from that run's stored results."""

import math
import zlib
from dataclasses import dataclass, replace

import numpy as np

from reportgen.config.models import ErrorsSpec
from reportgen.expressions.column import Array
from reportgen.findings.analysis import Analysis
from reportgen.findings.changed_conclusions import conclusions_changed
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.effect import Change, Effect, effect
from reportgen.findings.finding import Finding
from reportgen.findings.importance.comparisons import Ranking
from reportgen.findings.sensitivity.fragility import MOST_ROWS, Fragility
from reportgen.findings.stored import Settings, StoredChange, StoredEffect, StoredModel
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate

RANKS_WATCHED = 3


@dataclass(frozen=True)
class RowsChanged(Finding):
    """`quiet` is whether there is no other change to report, among what could be compared.

    `comparable` is whether the outcome is the same, and `complete` whether every estimate of either
    run has its like in the other. `unmatched` are the present variables with one that has not.
    """

    kind, topic = "change", "rows_changed"

    since: str
    before: int | None
    added: int
    removed: int
    reformulated: bool
    quiet: bool
    # Each one that changed, with its earlier value and its present one.
    parameters: tuple[tuple[str, str, str], ...]
    comparable: bool
    complete: bool
    unmatched: tuple[str, ...]
    # The kind of standard errors last time, where the data now call for another.
    errors_before: str | None = None


@dataclass(frozen=True)
class EffectChanged(Finding):
    """`moved` is by more than a standard error. `rows` are the few new rows responsible.

    For a category the figures are for `level`, which moved most; `other_levels` changed too.
    """

    kind, topic = "change", "effect_changed"

    flipped: bool
    reversed: bool
    moved: bool
    before: float | None
    after: float | None
    p_value_before: float | None
    level: str | None = None
    other_levels: tuple[str, ...] = ()
    from_new_rows: bool = False
    rows: tuple[str, ...] = ()


@dataclass(frozen=True)
class RankingChanged(Finding):
    kind, topic = "change", "ranking_changed"

    before: tuple[str, ...]


@dataclass(frozen=True)
class _Pair:
    """One estimate in both runs, each as reported, and the earlier one's index for today's step."""

    now: Change
    before: float
    after: float
    index: float

    @property
    def reversed(self) -> bool:
        return self.index * self.now.index.value < 0

    @property
    def distance(self) -> float:
        """In standard errors, or without them in what rounding could account for."""
        own = self.now.index
        return abs(self.index - own.value) / (own.std_error or 1e-9 * abs(self.index) or 1e-300)


def baselines(fit: Fit) -> dict[str, str]:
    """The reference level or the condition that each effect is stated for, where it has one."""
    return {
        name: variable.levels[0].key if variable.levels else fit.roles[name].condition
        for name, variable in fit.design.variables.items()
        if variable.levels or fit.roles[name].condition
    }


def row_digests(fit: Fit) -> Array:
    """A number for each row that depends on its values alone; repeats of a row get their own.

    These are stored with each run, so the arithmetic here must never change.
    """
    if fit.sample is None:
        return np.empty(0, dtype="<u8")
    table = fit.sample.table
    digests = np.zeros(len(table), dtype="<u8")
    roles = (table.id, table.time, *fit.spec.side_columns.values())
    for name in sorted({*fit.design.formula.names, *filter(None, roles)}):
        column = table.columns[name]
        is_text = column.kind == "text"
        values = (
            column.per_row([zlib.crc32(t.encode()) for t in column.texts])
            if is_text
            else column.values
        )
        digests = (digests ^ (values + 0.0).view("<u8")) * np.uint64(0x9E3779B97F4A7C15)
        digests ^= digests >> np.uint64(29)
    order = np.argsort(digests, kind="stable")
    digests[order] += (
        np.arange(len(order)) - np.searchsorted(digests[order], digests[order])
    ).astype("<u8")
    return digests


def changes_since(
    analysis: Analysis,
    earlier: StoredModel,
    rows: bytes,
    since: str,
    alpha: float,
    parameters: tuple[tuple[str, str, str], ...],
) -> list[Finding]:
    fit = analysis.fit
    digests, known = row_digests(fit), np.frombuffer(rows, dtype="<u8")
    new = np.flatnonzero(~np.isin(digests, known))
    settings = Settings.of(fit)
    altered = {key for key, value in settings if getattr(earlier, key) != value}
    altered -= {
        "errors_for",
        # It follows the data, unless it is written.
        "correction",
        *(("errors", "cluster", "lags") if fit.errors_for and earlier.errors_for else ()),
    }
    formulas = {formula.replace(" ", "") for formula in (fit.spec.formula, earlier.formula)}
    reformulated = bool(altered) or len(formulas) > 1
    outcome = (fit.outcome.variable.name, fit.outcome.scale)
    comparable = outcome == (earlier.outcome, earlier.scale) and altered.isdisjoint(
        ("event", "options")
    )
    effects = earlier.effects if comparable else {}
    without_new = fit.without_rows(new.tolist()) if len(new) and not reformulated else None
    rechosen = not reformulated and (earlier.errors, earlier.cluster) != (
        settings.errors,
        settings.cluster,
    )
    if without_new and rechosen and earlier.errors not in ("cluster", "hac"):
        classical = earlier.errors == "classical"
        errors = ErrorsSpec.model_construct() if classical else fit.robust_errors
        without_new = without_new.with_errors(errors, None if classical else "spread")
    found: list[Finding] = []
    unmatched = []
    for now in analysis.all(Effect):
        (name,) = now.variables
        if name not in fit.reported:
            continue
        before = effects.get(name)
        pairs = _pairs(fit, now, before, earlier) if before else []
        if not (before and 0 < len(pairs) == len(now.overall) == len(before.overall)):
            unmatched.append(name)
        if before and (change := _effect_changed(now, before, pairs)):
            rest = without_new and effect(without_new, name, alpha)
            explained = rest and not _effect_changed(
                rest, before, _pairs(fit, rest, before, earlier)
            )
            found.append(_attributed(change, analysis, new) if explained else change)
    found += conclusions_changed(analysis, earlier, baselines(fit)) if comparable else []
    ranking = analysis.one(Ranking)
    led = earlier.ranking[:RANKS_WATCHED] if comparable else ()
    if ranking and led and set(led) <= set(ranking.variables):
        leading = ranking.variables[:RANKS_WATCHED]
        found += [] if leading == led else [RankingChanged(leading, led)]
    summary = RowsChanged(
        variables=(),
        since=since,
        before=earlier.n,
        added=len(new),
        removed=len(known) - (len(digests) - len(new)),
        reformulated=reformulated,
        quiet=not found,
        parameters=parameters,
        comparable=comparable,
        complete=comparable and not unmatched and effects.keys() <= fit.design.variables.keys(),
        unmatched=tuple(unmatched),
        errors_before=earlier.errors if rechosen else None,
    )
    return [summary, *found]


def _pairs(fit: Fit, now: Effect, before: StoredEffect, earlier: StoredModel) -> list[_Pair]:
    """The estimates that answer the same question in both runs. `earlier` is `before`'s model."""
    (name,), olds = now.variables, {old.level: old for old in before.overall}
    same_baseline = earlier.baselines.get(name) == baselines(fit).get(name)
    same_shape = (now.shape, now.proportional) == (before.shape, before.proportional)
    stretch = 1 if now.shape in ("category", "condition") else now.step / before.step
    rescalable = now.shape == "line" and not fit.estimand.averaged
    if not (same_baseline and same_shape and (rescalable or stretch == 1)):
        return []
    pairs = []
    for own in now.overall:
        old = olds.get(own.level)
        if own.size and old and old.size and _same_index(fit, old, earlier.family):
            index = old.index.value * stretch
            size = as_reported(fit, Estimate(index)).value if rescalable else old.size.value
            pairs.append(_Pair(own, size, own.size.value, index))
    return pairs


def _same_index(fit: Fit, old: StoredChange, family: str) -> bool:
    """Another link, or another base for the outcome's log, puts the index on another scale."""
    if fit.estimand.averaged:
        return family == fit.spec.family
    size = as_reported(fit, Estimate(old.index.value)).value
    return old.size is not None and math.isclose(size, old.size.value)


def _effect_changed(now: Effect, before: StoredEffect, pairs: list[_Pair]) -> EffectChanged | None:
    flipped = {now.significant, before.significant} == {True, False}
    changed = [pair for pair in pairs if pair.reversed or pair.distance > 1]
    if not (flipped or changed):
        return None
    most = max(changed or pairs, key=lambda pair: pair.distance, default=None)
    if most is None:
        return EffectChanged(now.variables, flipped, False, False, None, None, before.p_value)
    return EffectChanged(
        variables=now.variables,
        flipped=flipped,
        reversed=most.reversed,
        moved=most.distance > 1,
        before=most.before,
        after=most.after,
        p_value_before=before.p_value,
        level=most.now.level,
        other_levels=tuple(p.now.level for p in changed if p is not most and p.now.level),
    )


def _attributed(change: EffectChanged, analysis: Analysis, new: Array) -> EffectChanged:
    assert analysis.fit.sample is not None
    rows = new.tolist() if len(new) <= MOST_ROWS else []
    for fragile in analysis.all(Fragility):
        if (
            change.flipped
            and fragile.variables == change.variables
            and np.isin(fragile.positions, new).all()
        ):
            rows = list(fragile.positions)
    return replace(
        change, from_new_rows=True, rows=tuple(map(analysis.fit.sample.table.row_name, rows))
    )
