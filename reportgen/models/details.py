"""What only some estimators have to tell. A finding asks for one with `fit.detail`."""

from collections.abc import Callable
from dataclasses import dataclass

from reportgen.expressions.column import Array
from reportgen.models.inference import Test


@dataclass(frozen=True)
class Hazards:
    """`drift` takes a function of time, one value for each of the `times` of events.

    It gives the score for each slope's change with that function, and the scores' covariance.
    """

    events: Array
    times: Array
    drift: Callable[[Array], tuple[Array, Array]]
    concordance: Callable[[], float | None]


@dataclass(frozen=True)
class Stages:
    """`exogenous` has the other predictors and then the `excluded` instruments, as they are.

    `spare` are orthonormal weighted columns for what the instruments hold that the fit leaves.
    """

    endogenous: tuple[int, ...]
    exogenous: Array
    excluded: int
    spare: Array


@dataclass(frozen=True)
class Gaps:
    """`average` gives the mean gap of some treated rows, each row's weight in it, and residuals."""

    treated: Array
    average: Callable[[Array], tuple[float, Array, Array]]


@dataclass(frozen=True)
class Component:
    """One random term. `variance` is what it adds to an average row's."""

    codes: Array
    # Of its columns; the intercept's is empty.
    labels: tuple[str, ...]
    covariance: Array
    variance: float
    effects: Array
    singular: bool


@dataclass(frozen=True)
class Components:
    """In the formula's order. `added` tests further columns, at the same variances."""

    terms: tuple[Component, ...]
    sigma: float
    added: Callable[[Array, float], Test | None]


@dataclass(frozen=True)
class Levels:
    """`shares` takes design rows, their weights in an average, and the parameters.

    It gives each level's average probability, and its gradient in all of the parameters.
    """

    shares: Callable[[Array, Array, Array], tuple[Array, Array]]
