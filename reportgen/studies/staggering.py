"""A treatment that starts at several dates, fitted by plain fixed effects."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from reportgen.config.models import DidSpec, ModelSpec
from reportgen.data.structure import adoption, over_time
from reportgen.data.table import Table, numbered
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.effects.effect import Change, changes
from reportgen.models.fit import Fit
from reportgen.studies.units import is_time

# The share of adopters that must keep the treatment, for it to be more than something that varies.
LEAST_KEPT = 0.75
MOST_FACTORS = 4


@dataclass(frozen=True)
class Staggering(Check):
    """`sound` is the effect against only the units not yet treated, where it can be had."""

    topic = "staggered_adoption"
    dates: int
    unit: str
    time: str
    sound: Change | None = None


def staggering(
    fit: Fit, fitted: Callable[[ModelSpec, Table], Fit], alpha: float
) -> Staggering | None:
    """A yes/no predictor that units switch on for good, with units and periods held constant."""
    if fit.sample is None or fit.spec.did:
        return None
    fit = fit.unpooled
    switches = [name for name in fit.reported if len(fit.design.variables[name].levels) == 2]
    switches.sort(key=lambda name: name not in fit.focus)
    for unit, time, periods in _panels(fit) if switches else ():
        units = fit.rows.table.codes(unit)
        for name, side in product(switches, (1, 0)):
            on = fit.rows.values[name] == fit.design.variables[name].levels[side].code
            first = adoption(units, periods, on)
            adopters = np.isfinite(first) & (first > adoption(units, periods, np.ones_like(on)))
            kept = np.bincount(units, on != (periods >= first[units])) == 0
            if (dates := len(np.unique(first[adopters]))) > 1 and kept[
                adopters
            ].mean() >= LEAST_KEPT:
                sound = _sound(fit, name, unit, time, fitted, alpha) if side else None
                return Staggering((name,), False, dates, unit, time, sound)
    return None


def _panels(fit: Fit) -> Iterator[tuple[str, str, Array]]:
    """Each pair of factors that could be the unit and the time, with the rows' periods."""
    table, variables, formula = fit.rows.table, fit.design.variables, fit.design.formula
    held = [*(formula.groups if formula.absorbed else ())]
    held = [*held, *(name for name in variables if len(variables[name].levels) > 2)][:MOST_FACTORS]
    for unit, time in product(held, held):
        if unit != time and table.time in (None, time) and not is_time(table, unit):
            try:
                yield unit, time, numbered(table.columns[time].numbers(time))
            except InputError:
                continue


def _sound(
    fit: Fit,
    name: str,
    unit: str,
    time: str,
    fitted: Callable[[ModelSpec, Table], Fit],
    alpha: float,
) -> Change | None:
    if (
        fit.method != "absorbed_linear"
        or fit.timing
        or not {unit, time} <= {*fit.design.formula.groups}
    ):
        return None
    settings = {key: getattr(fit.spec, key) for key in ("formula", "weights", "controls")}
    spec = ModelSpec.model_construct(**settings, did=DidSpec.model_construct(treated=name))
    table = replace(fit.rows.table, panel=unit, time=time)
    try:
        return changes(fitted(spec, over_time(table, table.codes(unit), {}, [name])), name, alpha)[
            0
        ]
    except InputError:
        return None
