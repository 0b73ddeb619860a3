"""A survey's design, noted on each row before any is filtered out, so that a part keeps it."""

import numpy as np

from reportgen.data.table import HIDDEN, Table
from reportgen.errors import InputError
from reportgen.expressions.column import Column

STRATUM, UNIT, UNITS_IN_STRATUM = (f"{HIDDEN}{name}" for name in ("stratum", "unit", "units"))


def with_design(table: Table) -> Table:
    """Sampling units are numbered within their strata. With no cluster, each row is one."""
    if (survey := table.survey) is None:
        return table
    for name in survey.columns:
        if (missing := np.isnan(table.identifier(name).values)).any():
            raise InputError(
                f"{name} is part of the survey's design, and is missing in {missing.sum():,} of "
                "the rows, starting here.",
                "Fill it in, or take those rows out of the file.",
                table.place(int(missing.argmax())),
            )
    within = list(filter(None, [survey.strata]))
    strata = table.codes(*within)
    units = table.codes(*within, survey.cluster) if survey.cluster else np.arange(len(table))
    counts = np.bincount(strata[np.unique(units, return_index=True)[1]])[strata]
    design = {STRATUM: strata, UNIT: units, UNITS_IN_STRATUM: counts}
    columns = {name: Column(values.astype(float)) for name, values in design.items()}
    return table.noting(columns)


def refuse_lonely_units(table: Table) -> None:
    assert table.survey is not None
    if (alone := table.identifiers[UNITS_IN_STRATUM].values < 2).any():
        unit = "cluster" if table.survey.cluster else "row"
        if not table.survey.strata:
            raise InputError(f"The survey has only one {unit}, so it has no variance to estimate.")
        column = table.identifier(table.survey.strata)
        raise InputError(
            f"Stratum {column.text_of(column.values[alone][0])} of {table.survey.strata} has only "
            f"one {unit}, so its variance cannot be estimated.",
            "Merge it with a similar stratum.",
        )
