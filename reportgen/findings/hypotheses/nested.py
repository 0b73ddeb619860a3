"""Several models of one outcome: tests between nested ones, and how the effects move."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.findings.effects.effect import changes, default_step
from reportgen.findings.finding import Finding
from reportgen.findings.hypotheses.tests import Decision, decide, likelihood_ratio
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate
from reportgen.models.needs import Need
from reportgen.models.sample import Sample


@dataclass(frozen=True)
class Nested(Decision):
    """Whether this model's further terms add to the `smaller` one, on their common rows."""

    kind, topic = "test", "nested"

    smaller: str
    added: tuple[str, ...]
    rows: int
    rows_lost: int


@dataclass(frozen=True)
class Movement(Finding):
    """One variable's effect in the `earlier` model and in this one."""

    kind, topic = "adjustment", "movement"

    earlier: str
    before: Estimate
    after: Estimate
    significant_before: bool | None
    significant_after: bool | None
    same_rows: bool


def models_by_outcome(fits: Mapping[str, Fit]) -> list[list[str]]:
    groups: dict[object, list[str]] = {}
    for name, fit in fits.items():
        groups.setdefault(
            (
                fit.design.formula.outcome,
                fit.outcome.event and fit.outcome.event.key,
                fit.estimand.level,
                fit.design.formula.event,
                fit.estimand.name if fit.detail(Levels) else None,
            ),
            [],
        ).append(name)
    return [names for names in groups.values() if len(names) > 1]


def against_earlier(name: str, fits: Mapping[str, Fit], alpha: float) -> list[Finding]:
    """`fits` are the models of one outcome, in the config's order, this model among them."""
    fit, order = fits[name], list(fits)
    inside = [other for other in order if _is_nested(fits[other], fit)]
    found: list[Finding] = []
    for other in inside:
        if not any(_is_nested(fits[other], fits[between]) for between in inside):
            found.append(_nested(fit, other, fits[other], alpha))
    if position := order.index(name):
        found += _movements(fit, order[position - 1], fits[order[position - 1]], alpha)
    return found


def _terms(fit: Fit) -> set[frozenset[str]]:
    return {frozenset(part.name for part in column.parts) for column in fit.design.columns}


def _same_origin(one: Sample, other: Sample) -> bool:
    return one.table.origin is other.table.origin


def _same_rows(one: Sample, other: Sample) -> bool:
    """Line numbers identify rows only within a dataset; across two, the values must agree."""
    if not np.array_equal(one.table.lines, other.table.lines):
        return False
    shared = one.values.keys() & other.values.keys()
    return _same_origin(one, other) or (
        np.array_equal(one.y, other.y)
        and all(np.array_equal(one.values[name], other.values[name]) for name in shared)
    )


def _question(fit: Fit, name: str) -> tuple[bool, str, list[str]]:
    """What an effect is stated for: the kind of step, the condition and the reference level."""
    role, levels = fit.roles[name], fit.design.variables[name].levels
    return role.proportional, role.condition, [level.key for level in levels[:1]]


def _is_nested(small: Fit, large: Fit) -> bool:
    same = ("family", "weights", "exposure")
    if not (small.sample and large.sample and _same_origin(small.sample, large.sample)):
        return False
    return (
        _terms(small) < _terms(large)
        and small.options == large.options
        and small.method == large.method
        and small.design.formula.groupings == large.design.formula.groupings
        and all(getattr(small.spec, key) == getattr(large.spec, key) for key in same)
    )


def _nested(fit: Fit, name: str, small: Fit, alpha: float) -> Nested:
    columns, known = fit.design.columns, _terms(small)
    added = [i for i, c in enumerate(columns) if frozenset(p.name for p in c.parts) not in known]
    test = fit.wald(fit.selector(added))
    if fit.has(Need.LIKELIHOOD) and fit.errors.kind == "classical":
        smaller = fit.on_columns([index for index in range(len(columns)) if index not in added])
        if smaller and smaller.log_likelihood is not None:
            test = likelihood_ratio(
                fit.log_likelihood or 0, smaller.log_likelihood, len(fit.selector(added))
            )
    names = tuple(dict.fromkeys(n for index in added for n in columns[index].names))
    labels = dict.fromkeys(
        " × ".join(p.factor.label for p in columns[i].parts) or columns[i].label for i in added
    )
    lost = int(np.isin(small.rows.table.lines, fit.rows.table.lines, invert=True).sum())
    return Nested(names, tuple(added), *decide(test, alpha), name, tuple(labels), fit.n or 0, lost)


def _movements(fit: Fit, name: str, earlier: Fit, alpha: float) -> list[Movement]:
    if fit.outcome.scale != earlier.outcome.scale:
        return []
    same_rows = bool(fit.sample and earlier.sample and _same_rows(fit.sample, earlier.sample))
    found = []
    for variable in fit.reported:
        if variable not in earlier.roles or _question(earlier, variable) != _question(
            fit, variable
        ):
            continue
        step = default_step(fit, variable)
        old, new = (changes(model, variable, alpha, step) for model in (earlier, fit))
        if (
            len(old) == len(new) == 1
            and old[0].level == new[0].level
            and old[0].size
            and new[0].size
        ):
            decisions = (old[0].significant, new[0].significant)
            found.append(
                Movement((variable,), name, old[0].size, new[0].size, *decisions, same_rows)
            )
    return found
