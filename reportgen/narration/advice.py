"""What the author could change in the config. It is for the terminal, and never for the reader."""

from collections.abc import Iterator

from reportgen.findings.diagnostics import checks
from reportgen.findings.diagnostics.completeness import Completeness
from reportgen.findings.diagnostics.dependence import SerialCorrelation
from reportgen.findings.diagnostics.influence import Influence
from reportgen.findings.diagnostics.stationarity import Stationarity
from reportgen.findings.effects.predictions import Prediction
from reportgen.models.needs import Need
from reportgen.models.variance import lags_for
from reportgen.narration.highlights import MOST_LEVELS
from reportgen.narration.sentences.diagnostics import NOTABLE_SHAPE
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.groups import BetweenAndWithin, VaryingSlopes
from reportgen.studies.staggering import Staggering
from reportgen.studies.survival import ProportionalHazards

LONGEST_SCALE = 10


def advice(m: ModelView) -> list[str]:
    say = m.catalogue("advice")
    return [m.cap(text) for text in (*_on_the_model(m, say), *_on_the_page(m, say))]


def _on_the_model(m: ModelView, say: Catalogue) -> Iterator[str]:
    failed = {type(check): check for check in m.found(checks.Check) if not check.passed}
    for trends in (check for check in m.found(Stationarity) if not check.passed):
        yield say("trend" if trends.trend_aside else "stationarity")
    fit = m.analysis.fit
    say = say.given(robust="hc1" if m.design.absorbed else "hc3")
    if m.errors == "classical" and checks.EqualVariance in failed:
        yield say("equal_variance")
    if m.errors == "classical" and checks.Overdispersion in failed:
        yield say("overdispersion", has_dispersion=m.has_dispersion or bool(m.design.absorbed))
    for serial in m.found(SerialCorrelation):
        allowed_for = m.errors == "cluster" or (m.errors == "hac" and not serial.within)
        if serial.significant and not allowed_for and Stationarity not in failed:
            lags = serial.lag * lags_for(
                serial.correlation, (m.n or 0) // serial.lag, len(m.coefficients)
            )
            yield say("cluster" if serial.within else "newey_west", f=serial, lags=lags)
    for v in m.v.values() if m.has_data and not m.time else ():
        if v.since is not None:
            yield say("time", v=v)
    yield from (say("did", f=own) for own in m.found(Staggering))
    if drifting := failed.get(ProportionalHazards):
        yield say("strata", name=drifting.variables[0])
    yield from (say("absorb", f=own) for own in m.found(BetweenAndWithin) if not own.passed)
    yield from (
        say("random_slope", f=check) for check in m.found(VaryingSlopes) if not check.passed
    )
    if m.analysis.one(Completeness) and fit.has(Need.REGRESSION):
        yield say("impute")
    if checks.Linearity in failed or checks.Calibration in failed:
        bent = [name for own in m.found(checks.Linearity) for name in own.variables]
        unnamed = "interaction" if m.design.only_categories else "linearity"
        yield say("square", v=m.v[bent[0]]) if bent else say(unnamed)
    for shape in m.found(checks.Normality):
        positive = m.scale == "units" and (m.y.summary.minimum or 0) > 0
        if not shape.passed and shape.skewness >= NOTABLE_SHAPE and positive:
            yield say("take_logs")
    if overlap := failed.get(checks.Collinearity):
        yield say("collinearity", labels=m.phrase.some(overlap.variables))
    for rows in (own.rows for own in m.found(Influence) if own.rows):
        yield say("influence", rows=m.phrase.row_names(rows), count=len(rows))
    if m.scale == "points" and any(not 0 <= f.expected.value <= 1 for f in m.found(Prediction)):
        yield say("logit")


def _on_the_page(m: ModelView, say: Catalogue) -> Iterator[str]:
    for name in m.reported:
        if len(m.v[name].levels) > MOST_LEVELS and name not in m.focus:
            yield say("controls", v=m.v[name])
    about = m.y.summary
    steps = (about.minimum, about.lower_quartile, about.median, about.upper_quartile, about.maximum)
    rating = about.minimum == 1 and all(own in range(1, LONGEST_SCALE + 1) for own in steps)
    if (
        rating
        and m.least_squares
        and m.scale == "units"
        and not (m.y.unit_text or m.design.absorbed)
    ):
        yield say("ordinal")
    coded = [n for n in m.focus if m.v[n].levels and not m.v[n].groups]
    if coded:
        yield say("levels", names=coded)
