"""What a row's neighbours say of it: its cluster or stratum, or the periods beside it."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from reportgen.data.survey import STRATUM
from reportgen.expressions.column import Array
from reportgen.expressions.formula import term_names
from reportgen.models.fit import Fit
from reportgen.models.variance import lag_correlation

Neighbours = Callable[[Array], Array | None]
"""From a value in each row, to what its neighbours foretell of it, if anything."""


def within_groups(groups: Array, values: Array) -> Array | None:
    """The others' mean, shrunk by how much groups differ, as a random effect's would be."""
    sizes, centred = np.bincount(groups), values - values.mean()
    sums, rows = np.bincount(groups, centred), len(groups)
    if not 1 < len(sizes) < rows:
        return None
    between = float((sums**2 / sizes).sum())
    within = (float(centred @ centred) - between) / (rows - len(sizes))
    shared = (between - (len(sizes) - 1) * within) / (rows - float(sizes @ sizes) / rows)
    if shared <= 0.1 * within / sizes.mean():
        return None
    return np.asarray((sums[groups] - centred) / (sizes[groups] - 1 + max(within / shared, 1e-9)))


def in_a_series(values: Array) -> Array | None:
    if lag_correlation(values) * len(values) ** 0.5 < 1:
        return None
    centred = np.pad(values - values.mean(), 1)
    return np.asarray(centred[:-2] + centred[2:])


def of_the_outcome(fit: Fit) -> list[Neighbours]:
    sample, table = fit.rows, fit.rows.table
    ways = [way for way in (sample.clusters, sample.crossed) if way is not None]
    ways += (
        [table.codes(table.panel)] if table.panel and table.panel not in fit.errors.clusters else []
    )
    ways += [table.codes(STRATUM)] if table.survey and table.survey.strata else []
    if table.time and table.time not in fit.errors.clusters:
        if (periods := table.codes(table.time)).max() + 1 == len(table):
            return [*(partial(within_groups, way) for way in ways), in_a_series]
        ways.append(periods)
    return [partial(within_groups, way) for way in ways]


def of_the_predictors(fit: Fit) -> list[Neighbours]:
    """Strata too, which the outcome's model allows for by itself."""
    strata = [name for term in fit.design.formula.strata for name in term_names(term)]
    found = of_the_outcome(fit)
    return [*found, partial(within_groups, fit.rows.table.codes(*strata))] if strata else found


def foretold(basis: Array, target: Array, kinds: Sequence[Neighbours]) -> list[Array]:
    """What each kind of neighbour adds to orthonormal columns, in predicting the target."""
    found: list[Array] = []
    left = target - basis @ (target @ basis)
    for _ in range(2 if kinds else 0):
        found = [column for neighbours in kinds if (column := neighbours(left)) is not None]
        if not found:
            break
        # The columns' slopes took up some of what the neighbours share, so they are found again.
        slopes = np.linalg.lstsq(np.column_stack([basis, *found]), target)[0]
        left = target - basis @ slopes[: basis.shape[1]]
    return found
