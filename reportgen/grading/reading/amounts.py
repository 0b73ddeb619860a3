"""Whether a number in an answer is the right amount of the outcome, in the right unit."""

import math
from dataclasses import dataclass
from enum import IntEnum

from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.tokens import Reading


class Match(IntEnum):
    """From worst to best."""

    OTHER = 0
    FALSE_UNIT = 1
    LOG_MISREAD = 2
    NO_UNIT = 3
    RIGHT = 4


@dataclass(frozen=True)
class Target:
    """`value` is on the modelled scale. `log_factor` is set when that is a log of the outcome."""

    value: float
    is_change: bool
    tolerance: float
    log_factor: float | None = None
    log_offset: float = 0.0
    probability: bool = False
    # Other spellings of the same change, such as an elasticity's approximation.
    also: tuple[float, ...] = ()


def judge(quantity: Quantity, target: Target, reading: Reading, units_spoken_for: int = 0) -> Match:
    """`units_spoken_for` counts the mentions of the outcome's unit that belong to a step."""
    if target.probability:
        factor = 0.01 if quantity.dimension in ("percent", "pp") else 1
        right = quantity.near(target.value, target.tolerance, factor)
        return Match.RIGHT if right else Match(quantity.same_digits(target.value, target.tolerance))
    if target.log_factor is None:
        values = (target.value, *target.also)
        return max(
            _in_units(quantity, value, target, reading, units_spoken_for) for value in values
        )
    return max(_logged(quantity, value, target, reading) for value in (target.value, *target.also))


def _in_units(
    quantity: Quantity, value: float, target: Target, reading: Reading, spoken_for: int = 0
) -> Match:
    measure, tolerance = reading.lexicon.measures[0], target.tolerance
    factor = quantity.factor_to(measure)
    # "Per year" may be the outcome's period, or the step in a predictor that is measured in years.
    steps = {own.size for own in reading.lexicon.measures[1:] if own.dimension == "time"}
    if factor and measure.period and quantity.period and quantity.period not in steps:
        factor *= measure.period / quantity.period
    if quantity.bare and measure.dimension:
        own = "pp" if measure.dimension == "percent" else measure.dimension
        named = reading.stated_dimensions.count(own) > spoken_for
        scaled = measure.scale in reading.stated_scales
        if quantity.near(value, tolerance):
            return Match.RIGHT if scaled or (named and measure.scale == 1) else Match.NO_UNIT
        if quantity.near(value * measure.scale, tolerance):
            return Match.RIGHT if named else Match.NO_UNIT
    elif factor and quantity.near(value, tolerance, factor):
        relative = target.is_change and quantity.dimension == "percent"
        return Match.FALSE_UNIT if relative else Match.RIGHT
    elif (
        factor
        and quantity.scale == 1
        and measure.scale in reading.stated_scales
        and quantity.near(value, tolerance)
    ):
        return Match.RIGHT
    return Match(not quantity.bare and quantity.same_digits(value, tolerance, slips=not factor))


def _logged(quantity: Quantity, value: float, target: Target, reading: Reading) -> Match:
    natural = (value - target.log_offset * (not target.is_change)) / (target.log_factor or 1)
    natural, tolerance = max(-600, min(600, natural)), target.tolerance
    percentages = (100 * natural, 100 * math.expm1(natural), 100 * math.expm1(-natural))
    in_logs = quantity.dimension == "log" or (
        quantity.dimension in ("", "unit", "point") and reading.has("log")
    )
    if in_logs and quantity.scale == 1 and quantity.near(value, tolerance):
        return Match.RIGHT
    quoted = target.is_change and reading.has(r"coefficient|slope|beta|B\w+|parameter")
    if quoted and quantity.bare and quantity.near(value, tolerance):
        return Match.NO_UNIT
    if not target.is_change:
        found = _in_units(quantity, math.exp(natural), target, reading)
        misread = quantity.same_digits(value, tolerance) or quantity.near(percentages[1], tolerance)
        return Match.LOG_MISREAD if misread and found < Match.NO_UNIT else found
    if any(quantity.near(percent, tolerance) for percent in percentages):
        if quantity.dimension in ("percent", "log"):
            return Match.RIGHT
        if quantity.bare:
            return (
                Match.RIGHT
                if "percent" in reading.stated_dimensions[1:] and not target.also
                else Match.NO_UNIT
            )
    multiple = quantity.dimension == "times" or reading.has(r"factor|multipl\w+|times|ratio")
    if (
        multiple
        and quantity.dimension not in ("percent", "money")
        and quantity.near(math.exp(natural), abs(natural) / 20)
    ):
        return Match.RIGHT
    if (
        quantity.dimension == "percent"
        and quantity.near(100 * math.exp(natural), abs(natural) / 20)
        and reading.has("of|as much")
    ):
        return Match.RIGHT
    misread = any(
        quantity.same_digits(percent, tolerance, quantity.dimension != "percent")
        for percent in (*percentages[:2], value)
    )
    return Match.LOG_MISREAD if misread else Match.OTHER


def fault_of(match: Match, element: str) -> tuple[str | None, *tuple[str, ...]]:
    """The fault and the rubric elements that it costs. A false unit makes the amount false too."""
    code = ("wrong_value", "wrong_units", "log_misread", "missing_units", None)[match]
    return (code, "units") if match == Match.NO_UNIT else (code, "units", element)
