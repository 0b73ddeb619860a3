"""The Shapiro-Wilk test, by Royston's algorithm AS R94 (Applied Statistics 44, 1995).

scipy.stats has it too, but takes longer to import than a whole report takes to make.
"""

import math

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy.special import ndtr, ndtri

from reportgen.expressions.column import Array

# Corrections to the last two weights, as polynomials in 1 / sqrt(n).
LAST_WEIGHTS = (
    (0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056),
    (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
)


def shapiro_wilk(values: Array) -> float:
    """The p-value, for 4 to 5,000 values. W = (a'x)² / sum((x - mean)²), with x sorted."""
    count = len(values)
    scores = ndtri((np.arange(1, count + 1) - 0.375) / (count + 0.25))
    ends = 2 if count > 5 else 1
    last = [
        scores[-1 - place] / np.linalg.norm(scores) + polyval(count**-0.5, LAST_WEIGHTS[place])
        for place in range(ends)
    ]
    middle = scores[ends:-ends]
    middle = middle * math.sqrt((1 - 2 * np.dot(last, last)) / (middle @ middle))
    weights = np.concatenate([np.negative(last), middle, last[::-1]])
    ordered = np.sort(values) - values.mean()
    shortfall = math.log(max(1 - (weights @ ordered) ** 2 / (ordered @ ordered), 1e-300))
    if count > 11:
        mean = polyval(math.log(count), (-1.5861, -0.31082, -0.083751, 0.0038915))
        sd = math.exp(polyval(math.log(count), (-0.4803, -0.082676, 0.0030302)))
        return float(ndtr((mean - shortfall) / sd))
    room = -2.273 + 0.459 * count - shortfall
    mean = polyval(count, (0.544, -0.39978, 0.025054, -6.714e-4))
    sd = math.exp(polyval(count, (1.3822, -0.77857, 0.062767, -0.0020322)))
    return float(ndtr((mean + math.log(room)) / sd)) if room > 0 else 0.0
