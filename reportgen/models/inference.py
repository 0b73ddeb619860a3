"""An estimate with its interval, and the result of a test."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from scipy import special

from reportgen.expressions.column import Array

Density = Callable[[Array, Array], Array]
"""A log density, less a constant, from rows of predictors and the row that each stands in for."""


@dataclass(frozen=True)
class Parameter:
    """One in a further equation has the design's `column`, and the outcome's `level`."""

    name: str
    role: Literal["intercept", "slope", "variance", "cut"]
    value: float
    column: int | None = None
    level: int | None = None


@dataclass(frozen=True)
class Estimate:
    """The statistic and p-value test against no change. What cannot be known is None."""

    value: float
    std_error: float | None = None
    low: float | None = None
    high: float | None = None
    statistic: float | None = None
    p_value: float | None = None

    def agreeing_with(self, index: "Estimate") -> "Estimate":
        """Where its own interval would tell another story than the test of `index`, it takes the
        proportions of that one's interval instead."""
        if self.low is None or self.high is None or index.low is None or index.high is None:
            return self
        if (self.low <= 0 <= self.high) == (index.low <= 0 <= index.high) or not index.value:
            return self
        low, high = sorted(self.value * end / index.value for end in (index.low, index.high))
        return Estimate(self.value, None, low, high, index.statistic, index.p_value)

    def through(self, increasing: Callable[[float], float]) -> "Estimate":
        """The same estimate on another scale, where a standard error no longer applies."""
        low, high = (None if end is None else increasing(end) for end in (self.low, self.high))
        return replace(self, value=increasing(self.value), std_error=None, low=low, high=high)


@dataclass(frozen=True)
class Test:
    distribution: Literal["t", "z", "F", "chi2"]
    statistic: float
    p_value: float
    df: tuple[float, ...] = ()
    likelihood_ratio: bool = False

    @property
    def chi_squared(self) -> float:
        """The Wald statistic, which is on one scale for every distribution."""
        if self.distribution in ("t", "z"):
            return self.statistic**2
        return self.statistic * (self.df[0] if self.distribution == "F" else 1)


def rejects(test: Test | None, alpha: float) -> bool | None:
    return None if test is None else test.p_value < alpha


def significant(p_value: float | None, alpha: float) -> bool | None:
    return None if p_value is None else p_value < alpha


@lru_cache(maxsize=256)
def critical_value(alpha: float, df: float | None) -> float:
    """Two-sided; `df` of None means the normal distribution."""
    return -float(special.ndtri(alpha / 2) if df is None else special.stdtrit(df, alpha / 2))


def single_test(statistic: float, df: float | None) -> Test:
    if df is None:
        return Test("z", statistic, 2 * float(special.ndtr(-abs(statistic))))
    return Test("t", statistic, 2 * float(special.stdtr(df, -abs(statistic))), (df,))


def joint_test(chi_squared: float, restrictions: float, df: float | None) -> Test:
    chi_squared = max(chi_squared, 0.0)
    if df is None:
        p_value = float(special.chdtrc(restrictions, chi_squared))
        return Test("chi2", chi_squared, p_value, (restrictions,))
    statistic = chi_squared / restrictions
    return Test(
        "F", statistic, float(special.fdtrc(restrictions, df, statistic)), (restrictions, df)
    )


def hotelling_test(chi_squared: float, restrictions: int, df: float) -> Test | None:
    """For a covariance that rests on few degrees of freedom, which must serve every restriction."""
    spare = df - restrictions + 1
    return joint_test(chi_squared * spare / df, restrictions, spare) if spare >= 1 else None


def estimate(value: float, std_error: float | None, df: float | None, alpha: float) -> Estimate:
    if not std_error or not math.isfinite(std_error):
        return Estimate(value)
    test, margin = single_test(value / std_error, df), critical_value(alpha, df) * std_error
    return Estimate(value, std_error, value - margin, value + margin, test.statistic, test.p_value)


def bounded_exp(value: float) -> float:
    return math.exp(min(value, 700.0))
