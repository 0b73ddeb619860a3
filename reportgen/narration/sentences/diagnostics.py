"""How well a model fits, and what each check of it found."""

import math
from collections.abc import Iterator

from reportgen.findings.diagnostics.checks import (
    Calibration,
    Collinearity,
    EqualVariance,
    Linearity,
    Normality,
    Overdispersion,
)
from reportgen.findings.diagnostics.completeness import Completeness
from reportgen.findings.diagnostics.influence import MOST_NAMED, Influence
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.diagnostics.stationarity import Stationarity
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

# Skewness or excess kurtosis below this is not worth naming.
NOTABLE_SHAPE = 0.5
LARGE_SAMPLE_DF = 50


@narrates(Quality)
def fit(f: Quality, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    count = len(f.variables)
    modelled = say("logarithm") if m.scale == "percent" else m.modelled
    say = say.given(modelled=modelled, count=count)
    accounts = say("one_accounts" if count == 1 else "all_account")
    if not count:
        yield say("no_predictors", centre=m.estimand_words("centre"))
    elif m.perfect:
        yield say("perfect")
    elif f.concordance is not None:
        yield say("concordance")
    elif own := m.estimator_words("quality", f=f, accounts=accounts, modelled=modelled):
        yield own
    elif f.r_squared is not None:
        yield say("r_squared" if m.has_intercept else "uncentred", accounts=accounts)
        if f.adj_r_squared is not None and not short:
            yield say("adjusted_negative" if f.adj_r_squared < 0 else "adjusted")
        if f.sigma and not (short or m.weights or m.scale == "points"):
            yield say("sigma" if m.scale == "units" else "sigma_logged")
    elif f.auc is not None:
        yield say("auc_plain" if m.event_is_plain else "auc")
        yield "" if short else say("event_rate_plain" if m.event_is_plain else "event_rate")
    elif f.correlation is not None:
        yield say("correlation")
    elif not m.has_data:
        yield say("unknown")
    elif f.pseudo_r_squared is None and not m.has_intercept:
        yield say("no_baseline")
    if count and f.pseudo_r_squared is not None:
        if f.log_likelihood is None:
            yield m.estimator_words("fit", f=f)
        elif not short:
            yield say("mcfadden")
    if f.overdispersion is not None and not short:
        yield say("overdispersed" if f.overdispersion else "not_overdispersed")


def _for_errors(m: ModelView, say: Catalogue) -> Iterator[str]:
    """What a failed check means for the standard errors in use."""
    if m.errors != "classical":
        yield say("allowed_for")
    else:
        yield say("consequence")
        changed = [f for f in m.found(Robustness) if f.changed]
        yield say("changes" if changed else "no_change", labels=m.phrase.conclusions(changed))


@narrates(EqualVariance)
def equal_variance(f: EqualVariance, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("passed" if f.passed else "failed")
    if not f.passed:
        yield from _for_errors(m, say)


@narrates(Overdispersion)
def overdispersion(f: Overdispersion, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("passed" if f.passed else "failed")
    if not f.passed:
        yield from _for_errors(m, say.given(factor=math.sqrt(f.ratio)))


@narrates(Linearity)
def linearity(f: Linearity, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    failed = "square" if f.square else "failed_in_short" if short else "failed"
    failed = "interaction" if m.design.only_categories else failed
    passed = "passed" if f.method == "RESET" else "no_square"
    yield say(passed if f.passed else failed)


@narrates(Calibration)
def calibration(f: Calibration, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("passed" if f.passed else "failed", count=len(f.groups))


@narrates(Normality)
def normality(f: Normality, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    if f.passed:
        yield say("passed")
        return
    how = ""
    if abs(f.skewness) >= NOTABLE_SHAPE:
        how = say("skewed", right=f.skewness > 0)
    elif abs(f.kurtosis) >= NOTABLE_SHAPE:
        how = say("tails", heavy=f.kurtosis > 0)
    yield say("failed", how=how)
    yield say("many_rows" if (m.residual_df or 0) >= LARGE_SAMPLE_DF else "few_rows")


@narrates(Collinearity)
def collinearity(f: Collinearity, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    (name, largest), count = f.inflation[0], len(f.variables)
    say = say.given(v=m.v[name], largest=largest, count=count, widening=math.sqrt(largest))
    overlap = say("several_overlap" if count > 1 else "one_overlaps")
    yield say("passed" if f.passed else "failed_in_short" if short else "failed", overlap=overlap)


@narrates(Influence)
def influence(f: Influence, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    say = say.given(count=len(f.rows), rows=m.phrase.rows(f.rows, short))
    if f.passed:
        yield say("passed_in_short" if short or m.private_rows else "passed")
    else:
        yield say("failed", distance=say("distance") if f.moved and not short else "")
        outcome = "essential" if not f.moved else "changes" if f.changed else "no_change"
        yield say(outcome, labels=m.phrase.conclusions(f.changed))
    if f.alone and not short:
        say = say.given(count=len(f.alone))
        yield say(
            "alone", rows=m.phrase.rows(f.alone) if len(f.alone) <= MOST_NAMED else say("many_rows")
        )


@narrates(Stationarity)
def stationarity(f: Stationarity, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    say = say.given(p=m.p(f.p_value or 0.0))
    if f.passed:
        yield say("passed")
        return
    name = "trending" if f.variables else "wandering"
    if f.trend_aside:
        name = "reversed" if (f.p_value or 0) < m.alpha else "trend_aside"
    yield say(name, labels=[m.y.label, *m.labels(f.variables)])
    yield say("unreliable")


@narrates(Completeness)
def missing_rows(f: Completeness, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("lost", column=m.column(f.column))
    gaps = []
    for gap in f.gaps:
        v = m.v.get(gap.variable, m.y)
        if gap.level is None:
            gaps.append(say("mean", v=v, kept=v.amount(gap.kept), lost=v.amount(gap.lost, False)))
        else:
            gaps.append(say("share", v=v, level=v.level(gap.level), gap=gap))
    yield say("differ", gaps=gaps) if gaps else say("alike" if f.compared else "unknown")
