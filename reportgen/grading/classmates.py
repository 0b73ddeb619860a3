"""Wrong figures that are right for a classmate's sample, where chance is unlikely to explain it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.grading.marking import Mark
from reportgen.grading.questions import Asked

# A match counts if chance would give fewer such matches than this in the whole class.
BY_CHANCE = 0.2
FEWEST_DIGITS, MOST_TYPED = 2, 12


@dataclass(frozen=True)
class Figures:
    """By question: the sample's right figures, and those typed in a wrong answer, each with the
    place of its last digit."""

    right: dict[str, list[float]]
    typed: dict[str, list[tuple[float, float]]]


def figures_of(questions: Mapping[str, Asked], marks: Mapping[str, Mark]) -> Figures:
    typed: dict[str, list[tuple[float, float]]] = {}
    for name, mark in marks.items():
        readings = dict.fromkeys(own.readings[0] for own in mark.offered)
        precise = [own for own in readings if own[0] >= own[1] * 10 ** (FEWEST_DIGITS - 1)]
        if precise and "wrong_value" in mark.faults and not mark.slip:
            typed[name] = precise[:MOST_TYPED]
    return Figures({name: own.figures() for name, own in questions.items()}, typed)


def matches(figures: Mapping[str, Figures]) -> dict[str, dict[str, str]]:
    """By student and then by question, the classmate."""
    students, found = list(figures), {}
    right = {
        name: np.abs([own.right[name] for own in figures.values()])
        for name in {name for own in figures.values() for name in own.typed}
    }
    suspects = sum(bool(own.typed) for own in figures.values())
    for place, (student, own) in enumerate(figures.items()):
        chances = {name: _chances(right[name], place, typed) for name, typed in own.typed.items()}
        if not chances:
            continue
        # Two answers to one coefficient repeat a figure, so each typed figure counts once.
        distinct = {size: each for own in chances.values() for size, each in own.items()}
        together = np.prod([np.ones(len(students)), *distinct.values()], axis=0)
        closest = int(together.argmin())
        matched = sum(each[closest] < 1 for each in distinct.values())
        ways = suspects * (len(students) - 1) * math.comb(len(distinct), matched)
        if matched and ways * together[closest] < BY_CHANCE:
            found[student] = {
                name: students[closest]
                for name, own in chances.items()
                if any(each[closest] < 1 for each in own.values())
            }
    return found


def _chances(right: Array, student: int, typed: list[tuple[float, float]]) -> dict[float, Array]:
    """For each typed figure that is right for someone else: by classmate, how likely so close a
    match is by chance, or 1 where there is none. Figures are compared whatever their scale."""
    found, right = {}, np.maximum(right, 1e-300)
    spread = np.maximum(right.std(0), np.abs(right - right[student]) / 2) + 1e-300
    for size, place in typed if right.size else ():
        scale = 10.0 ** np.round(np.log10(right) - math.log10(size))
        gaps = np.abs(right - size * scale) / (place * scale)
        if not (gaps[student] <= 1).any() and (gaps <= 0.51).any():
            chance = place * scale / (math.sqrt(2 * math.pi) * spread)
            # At another scale, digits are spread as Benford's law has them.
            chance = np.maximum(chance, right.shape[1] * place / (size * math.log(10)))
            found[size] = np.where(gaps <= 0.51, np.minimum(chance, 1), 1).min(1)
    return found
