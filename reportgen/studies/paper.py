"""What a paper reports besides its model: who was studied, and each variable's crude effect."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.design.variables import Variable, mean_of, sd_of
from reportgen.expressions.column import Array
from reportgen.findings.effects.effect import Change, changes, default_step
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.finding import Finding
from reportgen.models.details import Hazards, Levels
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

MOST_GROUPS, MOST_LEVELS = 4, 12


@dataclass(frozen=True)
class Figures:
    """Of one variable in one group: a level's count and share, or else a number's summary."""

    count: int
    share: float | None = None
    mean: float | None = None
    sd: float | None = None
    quartiles: tuple[float, ...] = ()


@dataclass(frozen=True)
class Characteristic:
    """`figures` are for all rows, and then for each group. An event's `variable` is empty."""

    variable: str
    level: str | None
    figures: tuple[Figures, ...]
    unknown: int = 0


@dataclass(frozen=True)
class Descriptives(Finding):
    """Table 1, by the variable in `variables` if there is one."""

    kind = topic = "descriptives"
    groups: tuple[str, ...]
    sizes: tuple[int, ...]
    characteristics: tuple[Characteristic, ...]


@dataclass(frozen=True)
class Crude(Finding):
    """With nothing held constant, on the model's own rows."""

    kind, topic = "adjustment", "crude"
    changes: tuple[Change, ...]


def findings(fit: Fit, alpha: float) -> Iterator[Finding]:
    if fit.sample is None:
        return
    yield _descriptives(fit.unpooled)
    for name in fit.reported if fit.has(Need.REFITS | Need.INDEX) and fit.design.intercept else ():
        alone = fit.ungrouped().on_variables([name]) if fit.design.within([name])[1:] else None
        if alone:
            yield Crude((name,), tuple(changes(alone, name, alpha, default_step(fit, name))))


def _outcome(fit: Fit) -> tuple[Variable, Array]:
    variable, y = fit.outcome.variable, fit.rows.whole_y
    if fit.detail(Levels):
        return variable, np.array([level.code for level in variable.levels])[y.astype(int)]
    if (event := fit.outcome.event) and variable.levels:
        other = next(level for level in variable.levels if level.code != event.code)
        return variable, np.where(y == 1, event.code, other.code)
    return variable, outcome_values(fit, y) if fit.outcome.scale == "percent" else y


def _descriptives(fit: Fit) -> Descriptives:
    sample, outcome = fit.rows, _outcome(fit)
    columns = [outcome, *((own, sample.values[name]) for name, own in fit.design.variables.items())]
    candidates = [*(own for own in columns if own[0].name in fit.focus), outcome]
    by = [own for own in candidates if 2 <= len(own[0].levels) <= MOST_GROUPS][:1]
    groups = [np.ones(len(sample.y), dtype=bool)]

    def observed(variable: Variable) -> Array:
        """Imputed values are no observations."""
        column = sample.table.columns.get(variable.name)
        return ~np.isnan(column.values) if column else groups[0]

    groups += [(values == level.code) & observed(v) for v, values in by for level in v.levels]
    found = []
    for variable, values in columns:
        if any(variable is own for own, _ in by) or len(variable.levels) > MOST_LEVELS:
            continue
        known = observed(variable)
        for level in variable.levels or [None]:
            own = values if level is None else (values == level.code) * 1.0
            figures = tuple(
                _figures(own, rows & known, sample.weights, bool(level)) for rows in groups
            )
            found.append(
                Characteristic(
                    variable.name, level.label if level else None, figures, int((~known).sum())
                )
            )
    if hazards := fit.detail(Hazards):
        figures = tuple(_figures(hazards.events, rows, sample.weights, True) for rows in groups)
        found.insert(1, Characteristic("", None, figures))
    labels = tuple(level.label for variable, _ in by for level in variable.levels)
    names = tuple(variable.name for variable, _ in by)
    return Descriptives(names, labels, tuple(int(rows.sum()) for rows in groups), tuple(found))


def _figures(values: Array, rows: Array, weights: Array | None, counted: bool) -> Figures:
    values, weights = values[rows], None if weights is None else weights[rows]
    if not len(values):
        return Figures(0)
    if counted:
        return Figures(int(values.sum()), mean_of(values, weights))
    # R's quantiles of type 2, as in gtsummary.
    if weights is None:
        quartiles = np.quantile(values, [0.25, 0.5, 0.75], method="averaged_inverted_cdf")
    else:
        quartiles = np.quantile(values, [0.25, 0.5, 0.75], method="inverted_cdf", weights=weights)
    sd = sd_of(values, weights) if len(values) > 1 else None
    return Figures(len(values), None, mean_of(values, weights), sd, tuple(quartiles.tolist()))
