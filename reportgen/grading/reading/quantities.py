"""A number in an answer, with the unit and scale that it was given in."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from reportgen.grading.reading.lexicon import Measure, base_in
from reportgen.grading.reading.spelling import stem
from reportgen.grading.reading.vocabulary import DOWN, FUNCTION_WORDS, SCALES, UNITS, UP

NUMBER = (
    r"(?:[1-9]\d{0,2}(?:\.\d{3})+,\d+|[1-9]\d{0,2}(?:,\d{3})+(?![\d])(?:\.\d+)?"
    r"|\d+,\d+(?![.,]?\d)|\d*\.\d+|\d+)(?:e[-+]?\d{1,3}(?!\d))?"
)
CURRENCY = ("$", "€", "£", "¥", "₹", "usd", "eur", "gbp")
BETWEEN_NUMBER_AND_UNIT = (
    UP
    | DOWN
    | {
        "faster",
        "slower",
        "further",
        "better",
        "worse",
        "-",
        "(",
        "of",
        "in",
        "us",
        "full",
        "whole",
        "$",
    }
)

BELOW = {"<", "less", "below", "under", "smaller", "lower"}
ABOVE = {">", "more", "above", "over", "greater", "bigger", "larger", "higher", "exceeds"}


@dataclass(frozen=True)
class Quantity:
    """`readings` are (size, the place of its last significant digit), the likeliest first."""

    readings: tuple[tuple[float, float], ...]
    negative: bool = False
    scale: float = 1.0
    dimension: str = ""
    unit_size: float = 1.0
    period: float | None = None
    # For a rate such as "per 100,000", how many it is out of.
    base: float | None = None
    # −1 after "less than" or the like, and 1 after "more than".
    side: int = 0

    @property
    def size(self) -> float:
        return self.readings[0][0]

    @property
    def bare(self) -> bool:
        return self.scale == 1 and self.dimension in ("", "unit") and not self.base

    @property
    def is_rough(self) -> bool:
        """Whether it is a fraction with one significant digit."""
        size, place = self.readings[0]
        return size < min(1, 9.5 * place)

    def near(self, target: float | None, tolerance: float = 0.01, factor: float = 1.0) -> bool:
        """Whether this, times `factor`, is the target's size: rounded, cut short or very close."""
        if target is None:
            return False
        target = abs(target) / factor
        for size, place in self.readings:
            # One significant digit is enough only when little is lost by it.
            fair = abs(size - target) <= 0.06 * target
            if abs(size - target) <= tolerance * target or (
                fair and -0.51 * place <= target - size < place
            ):
                return True
        return False

    def same_digits(self, target: float, tolerance: float = 0.01, slips: bool = True) -> bool:
        """Whether it is the target but for a power of ten; without `slips`, not just one place."""
        if not (self.size and target):
            return False
        places = round(math.log10(abs(target)) - math.log10(self.size))
        return (
            abs(places) < 30
            and (slips or abs(places) != 1)
            and self.near(target, tolerance, 10.0**places)
        )

    def factor_to(self, measure: Measure) -> float | None:
        """What to multiply by to get the variable's own units; None if the unit is another kind."""
        if self.base and measure.base:
            return self.scale * measure.base / (self.base * measure.scale)
        if self.bare:
            return 1.0
        if self.dimension in ("", "unit") or (
            not measure.dimension and self.dimension not in ("percent", "times")
        ):
            return self.scale / measure.scale
        if (self.dimension, measure.dimension) == ("point", "percent"):
            return 1.0
        if self.dimension == measure.dimension or {self.dimension, measure.dimension} == {
            "pp",
            "percent",
        }:
            return self.scale * self.unit_size / (measure.scale * measure.size)
        return None


def _reading(digits: str) -> tuple[float, float]:
    mantissa, _, exponent = digits.partition("e")
    whole, point, decimals = mantissa.partition(".")
    significant = max(2, len(whole.rstrip("0")))
    place = -len(decimals) if point else max(0, len(whole) - significant)
    power = max(-300, min(200, int(exponent or 0)))
    return min(float(mantissa), 1e100) * 10.0**power, 10.0 ** max(-300, min(300, place + power))


def _is_counted(words: Sequence[str], units: Mapping[str, tuple[str, float]]) -> bool:
    """Things that are counted take describing words, as in "8 car seats"."""
    general = {dimension for dimension, _ in UNITS.values()}
    return any(stem(word) in units and units[stem(word)][0] not in general for word in words)


def read_quantity(
    tokens: Sequence[str], at: int, units: Mapping[str, tuple[str, float]], decimal_commas: bool
) -> Quantity:
    digits, scale, unit = tokens[at], 1.0, None
    before = [token for token in tokens[max(0, at - 2) : at] if token != "MINUS"]
    if before and before[-1] in CURRENCY:
        unit = units[before[-1]]
    for offset, word in enumerate(tokens[at + 1 : at + 7]):
        name = word if word in SCALES or stem(word) in units else word.removesuffix("s")
        if (
            name in SCALES
            and stem(word) not in units
            and (scale == 1 or name != "thousand")
            and (len(name) > 2 or not offset)
        ):
            scale *= SCALES[name]
        elif word == "log" and unit is None and tokens[at + offset + 2 : at + offset + 3] != ["("]:
            unit = ("log", 1.0)
        elif (found := units.get(stem(word))) and (unit is None or unit[0] == "unit"):
            if word == "$" and re.match(
                r"[\d.M]", "".join(tokens[at + offset + 2 : at + offset + 3])
            ):
                break
            unit = found
        elif (
            unit is None
            and word.isalpha()
            and word not in FUNCTION_WORDS
            and _is_counted(tokens[at + offset + 2 : at + offset + 3], units)
        ):
            continue
        elif word not in BETWEEN_NUMBER_AND_UNIT or (unit and word not in ("(", "in", "of", "$")):
            break
    dimension, size = unit or ("", 1.0)
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", digits):
        spellings = [digits.replace(",", "")]
        if (
            digits.count(",") == 1
            and "." not in digits
            and (decimal_commas or scale > 1 or dimension != "money")
        ):
            spellings.append(digits.replace(",", "."))
    else:
        spellings = [digits.replace(".", "").replace(",", ".") if "," in digits else digits]
        if decimal_commas and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
            spellings.append(digits.replace(".", ""))
    negative = (
        "MINUS"
        in tokens[
            max(0, at - 1 - (unit is not None and bool(before) and before[-1] in CURRENCY)) : at
        ]
    )
    # Money is padded to whole cents, so $2.10 may be rounded to two digits.
    spellings += [digits[:-1]] * bool(
        dimension == "money" and re.fullmatch(r"[1-9]\d*\.\d0", digits)
    )
    following = " ".join(tokens[at + 1 : at + 8])
    rate = re.match(
        r"(?:[a-z]+ ){0,3}?(?:per|an?|every|each|/) "
        r"([a-z]+)(?! of| more| extra| older| increase)\b",
        following,
    )
    per = units.get(stem(rate[1]), ("", 0)) if rate else ("", 0)
    period = per[1] if per[0] == "time" else None
    negative = negative or bool(re.match(r"(?:[a-z°]+ ){0,2}below 0(?!\S)", following))
    leading = set(tokens[max(0, at - 2) : at])
    side = bool(leading & ABOVE) - bool(leading & BELOW)
    readings = tuple(map(_reading, spellings))
    return Quantity(readings, negative, scale, dimension, size, period, base_in(following), side)
