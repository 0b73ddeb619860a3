"""Units that adopt a policy in turn: its effect period by period, and the trends before it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.data.structure import periods_in, start_key
from reportgen.expressions.column import Array, Column
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.finding import Finding
from reportgen.models.auxiliary import contrast, last_columns, regression, weighted_sum
from reportgen.models.details import Gaps
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, hotelling_test
from reportgen.models.placebo import TREATED
from reportgen.studies.policy import ParallelTrends, comparisons

MOST_LEADS, MOST_LAGS = 5, 10
# From its own units' residuals, one period's interval needs this many. A placebo needs none.
FEWEST_UNITS = 3


@dataclass(frozen=True)
class Moment:
    """The gap so many periods after adoption. One before it is against still earlier periods."""

    periods: int
    size: Estimate
    units: int


@dataclass(frozen=True)
class EventStudy(Finding):
    """`other_units` never had the treatment, and `later_units` had it in no row that is used."""

    kind, topic = "policy", "event_study"
    moments: tuple[Moment, ...]
    treated_units: int
    other_units: int
    dates: int
    # How many periods after adoption the latest treated row is.
    longest: int = 0
    later_units: int = 0


def findings(fit: Fit, alpha: float) -> Iterator[Finding]:
    if (gaps := fit.detail(Gaps)) is None:
        return
    table, (name,) = fit.rows.table, fit.causes
    units, periods = table.codes(str(table.panel)), periods_in(table, "did")
    starts = table.identifier(start_key(name)).values
    since, treated = periods - starts, np.isin(units, units[gaps.treated])
    fewest = 1 if fit.errors.correction == "placebo" else FEWEST_UNITS
    trends, moments = _leads(fit, gaps, since, fewest, alpha)
    yield from filter(None, [trends])
    for lag in range(MOST_LAGS + 1):
        if (count := int((rows := gaps.treated & (since == lag)).sum())) >= fewest:
            size = weighted_sum(fit, *gaps.average(rows), alpha)
            moments.append(Moment(lag, as_reported(fit, size), count))

    def units_among(rows: Array) -> int:
        return len(np.unique(units[rows]))

    yield comparisons((name,), units, periods, gaps.treated)
    yield EventStudy(
        variables=(name,),
        moments=tuple(moments),
        treated_units=units_among(treated),
        other_units=units_among(np.isinf(starts)),
        dates=len(np.unique(starts[treated])),
        longest=int(since[gaps.treated].max()),
        later_units=units_among(np.isfinite(starts) & ~treated),
    )


def _leads(
    fit: Fit, gaps: Gaps, since: Array, fewest: int, alpha: float
) -> tuple[ParallelTrends | None, list[Moment]]:
    """At least one earlier period is left for the leads to be measured against."""
    depth = min(int(-since[np.isfinite(since)].min()) - 1, MOST_LEADS)
    leads = [lead for lead in range(-depth, 0) if (since == lead).sum() >= fewest]
    others = np.delete(fit.rows.whole_x, fit.design.holding[fit.causes[0]], axis=1)
    while leads:
        x = np.column_stack([others, *(since == lead for lead in leads)])
        # A lead's rows are fitted like treated ones, and say as little of chance.
        marked = fit.noting({TREATED: Column(np.isin(since, leads) * 1.0)})
        found = regression(marked, x, fit.rows.whole_y, np.flatnonzero(~gaps.treated))
        if found and (test := found.wald(rows := last_columns(found, len(leads)))):
            if len(leads) > 1 and not found.own_df(rows):
                test = hotelling_test(test.chi_squared, len(leads), found.df or 1) or test
            moments = [
                Moment(
                    lead, as_reported(fit, contrast(found, row, alpha)), int((since == lead).sum())
                )
                for lead, row in zip(leads, rows, strict=True)
            ]
            return ParallelTrends((), test.p_value >= alpha, len(leads), test), moments
        # With no unit that is never treated, the earliest leads cannot be told from the periods.
        leads = leads[1:]
    return None, []
