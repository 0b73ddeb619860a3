"""What a model predicts and compares. Sentences depend on this, and never on the estimator."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import expit, ndtr

from reportgen.design.outcome import Scale
from reportgen.expressions.column import Array


@dataclass(frozen=True)
class Link:
    """`inverse` turns the linear predictor into the estimand, and `slope` is its derivative."""

    name: str
    inverse: Callable[[Array], Array]
    slope: Callable[[Array], Array]
    # What the exponential of a coefficient is a ratio of.
    ratio: Literal["odds", "rate", "hazard"] | None = None


def _logistic_density(linear: Array) -> Array:
    return np.asarray(expit(linear) * expit(-linear))


def _normal_density(linear: Array) -> Array:
    return np.asarray(np.exp(-(linear**2) / 2) / np.sqrt(2 * np.pi))


IDENTITY = Link("identity", np.asarray, np.ones_like)
LOG = Link("log", np.exp, np.exp, "rate")
LOGIT = Link("logit", expit, _logistic_density, "odds")
PROBIT = Link("probit", ndtr, _normal_density)


@dataclass(frozen=True)
class Estimand:
    """Its words are in templates/sentences/estimands/<name>.txt.

    `scale` is what changes in it are stated in. `level` picks one of many, as for a quantile.
    """

    name: str
    link: Link
    scale: Scale
    level: float | None = None

    @property
    def linear(self) -> bool:
        """Whether a coefficient is itself a change in what is modelled."""
        return self.link is IDENTITY

    @property
    def averaged(self) -> bool:
        """Whether a change in it depends on where a row starts, and so is averaged over rows."""
        return self.scale == "points"


MEAN = Estimand("mean", IDENTITY, "units")
RATE = Estimand("rate", LOG, "rate")
# Like a rate, these are compared by their ratios.
HAZARD = Estimand("hazard", Link("log", np.exp, np.exp, "hazard"), "rate")
HIGHER_LEVEL = Estimand("higher_level", Link("logit", np.exp, np.exp, "odds"), "rate")
SHARES = Estimand("shares", Link("logit", expit, _logistic_density, "odds"), "points")


def probability(link: Link) -> Estimand:
    return Estimand("probability", link, "points")
