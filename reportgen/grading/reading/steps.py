"""The step in a predictor that an answer states its change for."""

import math
from itertools import combinations

from reportgen.design.variables import Variable
from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.spelling import stem
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.reading.vocabulary import SCALES

ONE_OF = {"each", "every", "per", "extra", "additional", "another", "a", "an", "by", "one"}
MULTIPLES = {"doubl": 100.0, "twice": 100.0, "halv": 100.0, "tripl": 200.0, "tenfold": 900.0}
GENERAL = ("percent", "money", "time", "mass", "length")


def step_size(
    quantity: Quantity, reading: Reading, subject: int, variable: Variable, logged: bool
) -> list[float]:
    """What it could be in the predictor's units, or in percent if that is logged."""
    if logged:
        if quantity.dimension in ("percent", "pp"):
            return [quantity.size]
        in_logs = quantity.dimension in ("", "unit", "log") and "log" in reading.tokens
        multiple = [100 * (quantity.size - 1)] * (
            quantity.dimension == "times" and quantity.size > 1
        )
        return [100 * math.expm1(min(quantity.size, 50))] if in_logs else multiple
    measure = reading.lexicon.measures[subject]
    if quantity.dimension == "sd":
        return [quantity.size * (variable.summary.sd or 1)]
    factor = quantity.factor_to(measure)
    if quantity.bare and quantity.size >= measure.scale > 1:
        factor = 1 / measure.scale
    if factor is None and quantity.dimension not in GENERAL:
        factor = quantity.scale / measure.scale
    return [size * factor for size, _ in quantity.readings] if factor else []


def with_gaps(steps: list[float]) -> list[float]:
    """Two values may be the ends of one step, as in "from 4 to 7"."""
    return [*steps, *(abs(a - b) for a, b in combinations(steps[:6], 2) if a != b)]


def between_ends(quantities: list[Quantity]) -> list[float]:
    """For a logged predictor, the step in percent from one value to the other."""
    sizes = [own.size * own.scale for own in quantities if own.size and own.dimension != "percent"]
    return [
        100 * (max(pair) / min(pair) - 1)
        for pair in combinations(sizes[:4], 2)
        if len(set(pair)) > 1
    ]


def implied_steps(reading: Reading, subject: int, logged: bool) -> list[float]:
    """Without a figure: "each extra hour", "per thousand dollars" or "doubling"."""
    measure, words = reading.lexicon.measures[subject], reading.words
    if logged:
        return [
            step for start, step in MULTIPLES.items() if any(w.startswith(start) for w in words)
        ]
    steps, outcome = [], reading.lexicon.variables[0].unit
    for at, word in enumerate(words[:-1]):
        if word in ONE_OF:
            scale = SCALES.get(words[at + 1], 1) if len(words[at + 1]) > 2 else 1
            unit = reading.lexicon.units.get(stem(words[min(len(words) - 1, at + 1 + (scale > 1))]))
            own = unit if unit and unit[0] == measure.dimension else None
            of_outcome = word in ("per", "a", "an") and stem(words[at + 1]) in outcome
            if not of_outcome and (scale > 1 or own):
                size = own[1] if own else measure.size
                steps.append(scale * size / (measure.scale * measure.size))
    return steps
