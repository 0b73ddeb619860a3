"""Tables of counts, in which a row stands for many cases."""

import math
import re

import numpy as np

from reportgen import limits
from reportgen.config.models import ModelSpec
from reportgen.data.raw import spaced
from reportgen.data.table import Table
from reportgen.design.rows import measure
from reportgen.errors import InputError

COUNT_NAME = re.compile(r"freq(uency)?|counts?")
MOST_VALUES = 30
# In a table each combination has about as many rows as the next; in a sample, chance varies them.
LEAST_FILLED, MOST_SCATTER = 0.6, 0.35


def one_row_a_case(table: Table, name: str) -> Table:
    counts = np.nan_to_num(measure(table, name, "a count", zero_allowed=True), nan=1)
    if (fractions := counts % 1 > 0).any():
        raise InputError(
            f"{name} counts cases, but is {counts[fractions][0]:g} here.",
            "For weights of another kind, set weights.",
            table.place(int(fractions.argmax())),
        )
    remedy = f"In a model that is not linear, set weights: {name} and errors: classical instead."
    limits.enforce(int(counts.sum()), limits.COUNTED_CASES, f"cases in {name}", remedy)
    return table.take(np.repeat(np.arange(len(table)), counts.astype(int)))


def refuse_counts_as_weights(spec: ModelSpec, table: Table) -> None:
    """Taken for relative weights, a table's thousands of cases would pass for a few dozen."""
    if not spec.weights or not len(table):
        return
    weights, formula = table.columns[spec.weights].numbers(spec.weights), spec.parsed()
    if np.nanmax(weights % 1, initial=0) or np.nanmax(weights, initial=0) <= 1:
        return
    names = [name for name in formula.in_the_data(formula.names) if name in table.columns]
    sizes = [int(table.codes(name).max()) + 1 for name in names]
    outcome = table.columns[names[0]].values
    rows = np.bincount(table.codes(*names))
    tabulated = (
        sizes[0] <= MOST_VALUES
        and not np.nanmax(outcome % 1, initial=0)
        and (len(names) == 1 or 2 * sizes[0] <= len(table))
        and len(rows) >= LEAST_FILLED * math.prod(sizes)
        and rows.var() <= MOST_SCATTER * (rows.mean() - 1)
    )
    if tabulated or COUNT_NAME.fullmatch(spaced(spec.weights).lower()):
        raise InputError(
            f"The weights in {spec.weights} are whole numbers, and the rows look like the cells of "
            "a table of counts.",
            f"If each row stands for that many cases, write counts: {spec.weights} in place of "
            "weights. If not, set errors, as in errors: hc1.",
        )
