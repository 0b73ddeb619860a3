"""Data to drawing coordinates: round ticks, scales and paths."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.narration import notation

CHARACTER_WIDTH = 6.2
SUFFIXES = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))


@dataclass(frozen=True)
class Tick:
    at: float
    text: str


class Axis:
    """Covers the values, from `start` to `end` on the page, with ticks at round numbers."""

    def __init__(
        self, values: Sequence[Array | float], count: float = 5, plain: bool = False
    ) -> None:
        low = min(float(np.min(v)) for v in values if np.size(v))
        high = max(float(np.max(v)) for v in values if np.size(v))
        pad = 0.04 * (high - low) if high - low > 1e-12 * abs(high) else abs(high) / 10 or 1.0
        self.low, self.high = low - pad, high + pad
        self.start, self.end = 0.0, 1.0
        rough = (self.high - self.low) / count
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(size * power for size in (1, 2, 5, 10) if size * power >= 0.8 * rough)
        numbers = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        self.marks = [(n * step, _tick_text(n * step, step, plain)) for n in numbers]

    def spanning(self, start: float, end: float) -> "Axis":
        self.start, self.end = start, end
        return self

    def __call__(self, values: Array | float) -> Array:
        scaled = (np.asarray(values) - self.low) / (self.high - self.low)
        return np.asarray((self.start + scaled.clip(0, 1) * (self.end - self.start)).round(1))

    def at(self, value: float) -> float:
        scaled = min(1, max(0, (value - self.low) / (self.high - self.low)))
        return round(self.start + scaled * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(self.at(value), text) for value, text in self.marks]

    @property
    def label_width(self) -> float:
        return CHARACTER_WIDTH * max((len(text) for _, text in self.marks), default=1)


def _tick_text(value: float, step: float, plain: bool) -> str:
    if plain:
        return f"{value:g}"
    if 1e4 < step < 1e15 and value:
        size, suffix = next(pair for pair in SUFFIXES if 10 * step >= pair[0])
        return notation.exact(value / size, 10) + suffix
    return notation.exact(value, 10)


def _pairs(x: Array, y: Array) -> list[str]:
    return [f"{a:g} {b:g}" for a, b in zip(x.tolist(), y.tolist(), strict=True)]


def line_path(x: Array, y: Array) -> str:
    return "M" + "L".join(_pairs(x, y))


def band_path(x: Array, low: Array, high: Array) -> str:
    return line_path(np.append(x, x[::-1]), np.append(low, high[::-1])) + "Z"


def dots_path(x: Array, y: Array) -> str:
    """A whole scatter as one path of round-capped stubs, which a PDF draws many times faster."""
    return "".join(f"M{pair}h.1" for pair in dict.fromkeys(_pairs(x, y)))


def bars_path(x: Array, low: Array, high: Array) -> str:
    ends = zip(_pairs(x, low), high.tolist(), strict=True)
    return "".join(f"M{start}V{top:g}" for start, top in ends)


def shortened(text: str, characters: float) -> str:
    """Cut to a width; East Asian characters count double."""
    width = 0
    for index, character in enumerate(text):
        width += 2 if ord(character) >= 0x2E80 else 1
        if width > characters:
            return text[: max(1, index - 1)] + "…"
    return text
