"""Whether a row's figures are a statistic of other rows, and how likely that is by chance."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.expressions.column import Array

# Each statistic may have several definitions in common use.
STATISTICS: dict[str, Callable[[Array], Iterable[float]]] = {
    "sum": lambda v: [v.sum()],
    "mean": lambda v: [v.mean()],
    "median": lambda v: [np.median(v)],
    "spread": lambda v: [(sd := v.std(ddof=1)), v.std(), sd / len(v) ** 0.5, sd**2, v.var()],
    "extreme": lambda v: [v.min(), v.max(), np.ptp(v)],
    "count": lambda v: [len(v)],
    "quartile": lambda v: np.percentile(v, [25, 75]).tolist(),
}
# A label never decides that a row is a summary. It only says where to look, and for what.
WORDS = {
    "sum": r"(?:sub|sous|grand)?-? ?tota(?:ls?|le|ux|al|lt)|sum|(?:zwischen|gesamt)?summe|somme"
    r"|som+a|sum+a|(?:ins)?gesamt(?:ergebnis)?|ergebnis|overall|^all$|yhteensä|razem|ogółem|celkem"
    r"|összesen|toplam|итого|всего|[合小総总][ 　]?[計计]|합 ?계",
    "mean": r"average|avg|mean|mittel(?:wert)?|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde"
    r"|średnia|среднее|平均値?",
    "median": r"m[eé]dian[ea]?|медиана|中央値|50%",
    "spread": r"s\.?d|st(?:an)?d?(?:ard)?\.? ?dev(?:iation)?|std|s\.?e\.?m?|standard error"
    r"|var(?:iance)?|standardabweichung|[eé]cart[- ]type|desviaci[oó]n",
    "extreme": r"min(?:imum|imo)?|max(?:imum|imo)?|range|points possible",
    "count": r"n|count|anzahl|obs(?:ervations)?",
    "quartile": r"[27]5%|quartile",
}
ANY_WORD = rf"(?:^|[^\pL\pN])(?:{'|'.join(WORDS.values())})(?:$|[^\pL\pN])"
LABELS = {
    name: re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.IGNORECASE) for name, words in WORDS.items()
}
LONGEST_LABEL = 60


def statistic_named(text: str) -> str | None:
    """A sum or mean may be named among other words, as in "East total". The rest stand alone."""
    if len(text) > LONGEST_LABEL:
        return None
    bare = re.sub(r"\(.*\)", "", text).strip(" .:*")
    return next(
        (
            name
            for name, label in LABELS.items()
            if (label.search(text) if name in ("sum", "mean") else label.fullmatch(bare))
        ),
        None,
    )


def last_digit(value: float) -> float:
    """The place of a figure's last digit, which is how finely it was rounded."""
    digits, _, exponent = f"{value:.11e}".partition("e")
    return 10.0 ** min(0, int(exponent) - len(digits.rstrip("0").partition(".")[2]))


class Figures:
    """One column of numbers."""

    def __init__(self, values: Array, rows: Array) -> None:
        self.values = values
        sample = values[rows[:: 1 + len(rows) // 30]]
        places = sorted(map(last_digit, sample[np.isfinite(sample)].tolist()))
        # A few rows of summaries may have more decimals than the data.
        self.step = places[len(places) // 3] if places else 1.0
        steps = np.diff(values[rows[:50]])
        self.is_counter = bool(len(steps) > 1 and np.mean(steps == 1) > 0.7)

    def figure_at(self, row: int) -> float:
        """NaN if there is none, or if it only numbers the row."""
        value, beside = float(self.values[row]), self.values[max(0, row - 1) : row + 2]
        return math.nan if self.is_counter and (np.abs(beside - value) == 1).any() else value

    def slack(self, totals: Array | float, rows: Array | int) -> Array:
        """How far a total of unrounded parts can be from the sum of the parts as shown."""
        rounding = np.minimum(self.step * np.sqrt(rows), 0.01 * np.abs(totals))
        return np.asarray(rounding + 1e-9 * np.abs(totals))


class Summarised:
    """The figures of one column in the rows that another row may summarise."""

    def __init__(self, figures: Figures, rows: Array) -> None:
        values = figures.values[rows]
        self.figures, self.values = figures, values[np.isfinite(values)]
        self._known: dict[str, list[float]] = {}

    @cached_property
    def mean(self) -> float:
        return float(self.values.mean())

    @cached_property
    def sd(self) -> float:
        return float(self.values.std())

    def chance(self, value: float, statistic: str) -> float | None:
        """That an ordinary row would come as close to the statistic; None if this is not close."""
        count, step = len(self.values), self.figures.step
        if count < (1 if statistic in ("sum", "mean") else 3):
            return None
        if statistic not in self._known:
            self._known[statistic] = list(STATISTICS[statistic](self.values))
        error = min(abs(value - known) for known in self._known[statistic])
        allowed = last_digit(value) / 2 + 1e-6 * abs(value)
        if statistic == "sum":
            allowed += float(self.figures.slack(value, count))
        elif statistic == "mean" and step < 1:
            allowed += step / math.sqrt(count)
        if error > allowed:
            return None
        window = max(2 * error, min(step, last_digit(value)))
        density = window / (max(2.5 * self.sd, abs(value - self.mean)) or window)
        if not self.values.min() <= value <= self.values.max():
            density /= count + 1
        return min(1.0, max(density, float(np.mean(np.abs(self.values - value) <= window / 2))))


@dataclass(frozen=True)
class Evidence:
    """`whole` is whether every figure of the row is accounted for."""

    chance: float = 1.0
    whole: bool = False


def evidence(row: int, body: Sequence[Summarised], statistics: Sequence[str]) -> Evidence:
    """That each of the row's figures is one of these statistics of its column."""
    cells = [(own, v) for own in body if math.isfinite(v := own.figures.figure_at(row))]
    chances = []
    for own, value in cells:
        found = [c for name in statistics if (c := own.chance(value, name)) is not None]
        chances += [min(found)] if found else []
    if not chances:
        return Evidence()
    # Rates and years do not add up, but a mean or a spread can be taken of any column.
    if "sum" not in statistics and 2 * len(chances) < len(cells):
        return Evidence()
    # Some columns of many may agree by luck.
    ways = math.comb(len(cells), len(chances))
    return Evidence(min(1.0, ways * math.prod(chances)), len(chances) == len(cells))


def resembles_summary(row: int, body: Sequence[Summarised], statistic: str) -> bool:
    """A total that takes in rows not shown, or a weighted mean, cannot be checked exactly."""
    cells = [
        (own, value)
        for own in body
        if math.isfinite(value := own.figures.figure_at(row)) and len(own.values) > 2
    ]
    large = any(
        own.values.min() >= 0 and value > max(own.values.max(), 0.75 * own.values.sum())
        for own, value in cells
    )
    central = bool(cells) and all(abs(value - own.mean) <= 0.35 * own.sd for own, value in cells)
    return (large and statistic == "sum") or central
