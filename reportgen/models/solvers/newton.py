"""Maximum likelihood by Newton's method, for a likelihood that gives its own derivatives."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.solvers.problem import Separated

MOST_STEPS, MOST_HALVINGS = 60, 30
# The parameters are of columns with an SD of one. At a true maximum a further step is nothing.
RUNAWAY_STEP = 1e-3

Derivatives = tuple[float, Array, Array]
"""The log-likelihood, its gradient, and the information."""


@dataclass(frozen=True)
class Maximum:
    """`root @ root.T` is the inverse of the information."""

    position: Array
    root: Array
    log_likelihood: float


def maximum(at: Callable[[Array], Derivatives], start: Array) -> Maximum:
    """Separated carries the direction in which the parameters run off."""
    position = start
    with np.errstate(all="ignore"):
        height, gradient, information = at(position)
        for _ in range(MOST_STEPS):
            try:
                root = np.linalg.inv(np.linalg.cholesky(np.asarray_chkfinite(information))).T
            except (ValueError, np.linalg.LinAlgError):
                raise Separated(position) from None
            step = root @ (score := gradient @ root)
            if score @ score < 1e-14 * (1 + abs(height) / 1e3):
                if np.abs(step).max(initial=0) > RUNAWAY_STEP:
                    raise Separated(step)
                return Maximum(position, root, height)
            for _ in range(MOST_HALVINGS):
                found = at(position + step)
                if found[0] >= height - 1e-11 * abs(height):
                    break
                step = step / 2
            position, (height, gradient, information) = position + step, found
    raise InputError(
        "The estimates did not converge.",
        "Look for extreme values, merge rare levels, or use fewer terms.",
    )
