"""How numbers are written."""

import math
import re
from functools import lru_cache

from reportgen.expressions.syntax import SUBSCRIPTS

UNKNOWN = "–"


def _signed(text: str) -> str:
    return text.replace("-", "−")


def _scientific(value: float, digits: int) -> str:
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return _signed(f"{mantissa}e{int(exponent)}")


@lru_cache(maxsize=4_096)
def rounded(value: float | None, digits: int = 3, beside: float = 0) -> str:
    """To so many significant digits. Nothing but zero is written as zero.

    Next to a larger number, `beside`, it drops a decimal place that the other lacks.
    """
    if value is None or not math.isfinite(value):
        return UNKNOWN
    if not value:
        return "0"
    if digits > 2 and abs(value) < min(100, abs(beside)):
        places = [len(rounded(own, digits).partition(".")[2]) for own in (value, beside)]
        digits -= places[0] > places[1]
    value = float(f"{value:.{digits - 1}e}")
    magnitude = math.floor(math.log10(abs(value)))
    if not -7 < magnitude < 15:
        return _scientific(value, digits)
    return _signed(f"{value:,.{max(0, digits - 1 - magnitude)}f}")


def figure(value: float | None, digits: int = 4) -> str:
    """For tables and working: as `rounded`, but whole numbers keep all their digits."""
    if value is not None and 10**digits <= abs(value) < 1e15:
        return _signed(f"{value:,.0f}")
    return rounded(value, digits)


@lru_cache(maxsize=1_024)
def exact(value: float | None, digits: int = 6) -> str:
    """A value from the data or the config, without trailing zeros."""
    text = figure(value, digits)
    return re.sub(r"\.?0+(?=e|$)", "", text, count=1) if "." in text else text


def ratio(value: float | None) -> str:
    """Two decimals, or two significant digits where that takes more."""
    if value is None or not 0.1 <= abs(value) < 100:
        return rounded(value, 2 if value is None or abs(value) < 1 else 3)
    return _signed(f"{value:.2f}")


def multiplier(value: float | None) -> str:
    """A ratio, with the digits that show how far it is from one."""
    if value is None or value == 1 or not 0.9 < value < 1.1:
        return ratio(value)
    return f"{value:.{min(10, 1 - math.floor(math.log10(abs(value - 1))))}f}"


def multipliers(*values: float) -> list[str]:
    """A ratio's figures, to the places that its middle needs; none is rounded to one."""
    if not all(0.1 <= value < 100 for value in values):
        return [ratio(value) for value in values]
    middle = math.sqrt(min(values) * max(values))
    width = max(values) / min(values)
    places = len(multiplier(max(middle, 1 / middle, width)).partition(".")[2])
    texts = (f"{value:.{places}f}" for value in values)
    return [
        multiplier(v) if float(text) == 1 else text for v, text in zip(values, texts, strict=True)
    ]


def brief(value: float, beside: float = 0) -> str:
    """Three significant digits, or two below one."""
    return rounded(value, 3 if abs(value) >= 1 else 2, beside)


def share(value: float | None) -> str:
    """A fraction as a percentage, which is 100% only if the fraction is exactly one."""
    if value is None:
        return UNKNOWN
    if 0.9995 <= value < 1:
        return f"{100 * value:.{min(12, 1 - math.floor(math.log10(100 - 100 * value)))}f}%"
    return brief(100 * value) + "%"


def unit_fraction(value: float | None, digits: int = 3) -> str:
    """R² and the like: three digits, or enough to show that it is short of one."""
    if value is not None and 0.9995 <= value < 1:
        return f"{value:.{min(14, 1 - math.floor(math.log10(1 - value)))}f}"
    return rounded(value, digits)


def correlation(value: float) -> str:
    return _signed(f"{value:.2f}") if abs(value) >= 0.005 else rounded(round(value, 12), 1)


def p_value(value: float | None, alpha: float) -> str:
    """Two significant digits, and more where they are needed to show its side of alpha."""
    if value is None:
        return UNKNOWN
    floor = min(0.001, alpha)
    if value < floor:
        return f"< {exact(floor)}"
    if value > 0.995:
        return "> 0.99"
    for digits in range(2, 15):
        shown = float(f"{value:.{digits - 1}e}")
        if shown != alpha and (shown < alpha) == (value < alpha):
            return rounded(value, digits)
    return exact(value, 15)


def is_bounded(value: float, alpha: float) -> bool:
    """Whether a p-value is written as a bound, such as < 0.001."""
    return not min(0.001, alpha) <= value <= 0.995


def count(value: int) -> str:
    return f"{value:,}"


def subscript(value: int) -> str:
    return str(value).translate(SUBSCRIPTS)


def signed(value: float, beside: float = 0) -> str:
    """A change in percentage points, with its sign."""
    return ("+" if value > 0 else "−" if value else "") + brief(abs(value), beside)
