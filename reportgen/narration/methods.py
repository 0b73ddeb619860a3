"""What a report says of itself: its title, how each model was fitted, and its conventions."""

from collections.abc import Iterator, Sequence

from reportgen.data.table import Dropped
from reportgen.findings.diagnostics.influence import Influence
from reportgen.findings.effects.means import Means
from reportgen.findings.hypotheses.tests import Significance
from reportgen.findings.importance.shares import Importance
from reportgen.findings.importance.standardized import Standardized
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.models.covariance import UNEVEN
from reportgen.narration.phrases import not_data
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

FEW_CLUSTERS = 20
MOST_OUTCOMES_IN_TITLE = 3


def title(models: Sequence[ModelView]) -> str:
    outcomes = list(dict.fromkeys(m.y.label for m in models))
    name = "of" if len(outcomes) <= MOST_OUTCOMES_IN_TITLE else "plain"
    timed = all(m.design.event for m in models)
    name = "plain" if name == "plain" else "time_to" if timed and len(outcomes) == 1 else name
    return models[0].tell("title", lambda say: [say(name, outcomes=outcomes)], models=models)


def sample(m: ModelView, before: ModelView | None = None) -> str:
    """`before` is the model that was described last."""
    return m.tell("sample", lambda say: _fitted(m, say, before) if m.has_data else _given(m, say))


def for_a_paper(m: ModelView) -> str:
    say = m.catalogue("paper", outcome=m.phrase.outcome)
    crude = say("crude_method") if m.one("crude") and len(m.v) > 1 else ""
    opening = say("modelled", labels=m.labels(m.v)) if m.v else ""
    return " ".join(filter(None, (opening, sample(m), crude, say("alpha"))))


def conventions(models: Sequence[ModelView]) -> str:
    return models[0].tell("conventions", lambda say: _conventions(models, say), models=models)


def _is_told_by_its_names(m: ModelView) -> bool:
    """A paper lists the predictors, so it needs the formula only if that says more."""
    outcome, _, terms = m.formula.partition("~")
    plain = outcome.strip().startswith("Surv(") or "(" not in outcome
    return plain and {term.strip(" `") for term in terms.split("+")} == set(m.v)


def _fitted(m: ModelView, say: Catalogue, before: ModelView | None) -> Iterator[str]:
    extras = (say("weights") if m.weights else "") + (f" {say('exposure')}" if m.exposure else "")
    method = m.estimator_words("method", weighted=bool(m.weights))
    formula = "" if m.paper and _is_told_by_its_names(m) else f" {say('formula')}"
    yield say("fitted", method=method, extras=extras, formula=formula)
    if m.design.absorbed:
        yield say("absorbed")
    yield m.estimator_words("details")
    if m.design.strata:
        yield say("strata")
    if m.controls:
        yield say("controls", labels=m.labels(m.controls))
    fit = m.analysis.fit
    if fit.spec.counts:
        yield say("counts", column=m.column(fit.spec.counts))
    if fit.timing:
        first, last = fit.timing.table.times.values[[0, -1]]
        if count := sum(first < day < last for day in fit.timing.calendar.holidays):
            yield say("holidays", count=int(count))
    if m.cases and m.cases != m.n:
        yield say("cases")
    if before and m.dropped and (before.fingerprint, before.dropped) == (m.fingerprint, m.dropped):
        yield say("left_out_again")
    else:
        yield _left_out(m, say) if m.dropped else say("none_left_out")
    if m.left_out:
        yield say("constant", count=len(m.left_out))
    if m.omitted:
        yield say("omitted")
    if m.perfect:
        return
    own = list(_errors(m, say))
    fitted_before = before and before.has_data and not before.perfect
    if before and fitted_before and own == list(_errors(before, before.catalogue("sample"))):
        own = [say("errors_again")]
    yield from own


def _errors(m: ModelView, say: Catalogue) -> Iterator[str]:
    detail = m.estimator_words("classical_errors") if m.errors == "classical" else ""
    if m.cluster:
        ways = [
            say("stretches" if m.is_stretched(name) else "way", label=m.column(name), count=count)
            for name, count in m.cluster_counts.items()
        ]
        correction = say(m.correction or "cr1", few=m.clusters < FEW_CLUSTERS)
        detail = say("clusters", ways=ways, correction=correction)
    elif m.errors == "survey":
        parts = [
            say(f"survey_{own}")
            for own in ("strata", "cluster")
            if getattr(m.design, f"survey_{own}")
        ]
        detail = say("survey", parts=parts or [say("survey_weights")])
    elif m.errors == "hac":
        scaling = say("corrected" if m.errors_for else "scaled")
        detail = say("lags", scaling=scaling, order=say("time_order" if m.time else "file_order"))
    usual = {"cr2": "own_tests", "placebo": "placebo_tests"}.get(m.correction or "")
    usual = "pooled_tests" if m.one("imputation") else usual
    tested = (f.test for f in m.found(Significance) if f.test and f.test.distribution in "tF")
    if m.errors_for in UNEVEN and not usual and any(test.df[-1] != m.df for test in tested):
        usual = "few_rows_tests"
    tests = m.estimator_words("tests") or say(usual or ("t_tests" if m.df else "z_tests"))
    yield say("errors", errors=m.phrase.errors_name(m.errors), detail=detail, tests=tests)
    if m.errors_for not in (None, "independence"):
        yield say(f"chosen_for_{m.errors_for}")
    if any(f.test and f.test.likelihood_ratio for f in m.found(Significance)):
        yield say("profiled")


def _left_out(m: ModelView, say: Catalogue) -> str:
    def why(cause: Dropped) -> str:
        if cause.lines:
            return not_data(m.catalogue("phrases"), cause, m.row_word)
        if cause.cause == "filter":
            return say("by_filter" if cause.subject else "by_unquoted_filter", d=cause)
        return say(f"for_{cause.cause}", d=cause)

    first, *others = m.dropped
    causes = [why(first), *(f"{own.rows:,} {why(own)}" for own in others)]
    if others:
        causes[-1] = f"{say('and')} {causes[-1]}"
    total = (m.n or 0) + sum(own.rows for own in m.dropped)
    return say(
        "left_out", total=total, first=first.rows, causes=(", " if others[1:] else " ").join(causes)
    )


def _given(m: ModelView, say: Catalogue) -> Iterator[str]:
    yield say("given_in" if m.source else "given")
    if m.left_out:
        yield say("redundant", count=len(m.left_out))
    yield say("unchecked")
    if all(own.std_error is None for own in m.coefficients):
        yield say("no_errors")
    elif m.linear and not m.n:
        yield say("no_size")


def _conventions(models: Sequence[ModelView], say: Catalogue) -> Iterator[str]:
    causes = list(dict.fromkeys(m.v[n].label for m in models for n in m.v if m.is_cause(n)))
    controls = any(not m.is_cause(name) for m in models for name in m.v)
    claim = "associations" if not causes else "causal_focus" if controls else "causal"
    claim = "identified" if any(m.design.did or m.design.instruments for m in models) else claim
    pairs = any(own.pairs for m in models for own in m.found(Means))
    yield from (say("alpha", pairs=pairs), say(claim, causes=causes), say("effects"))
    yield from dict.fromkeys(m.estimand_words("from_log") for m in models if m.scale == "percent")
    if any(m.scale == "points" or m.design.several_levels for m in models):
        yield say("probabilities")
    if any(m.one("forecast") for m in models):
        yield say("forecast")
    if any(m.found(Standardized) for m in models):
        yield say("coefficient") if any(m.linear for m in models) else ""
        yield say("ranking")
        yield say("intervals") if any(m.has_data for m in models) else ""
    if exact := {share.exact for m in models for share in m.found(Importance)}:
        yield say(
            "shares_mixed"
            if len(exact) > 1
            else "shares_exact"
            if True in exact
            else "shares_sampled"
        )
    if influences := [found for m in models for found in m.found(Influence)]:
        yield say("influence", threshold=influences[0].threshold)
    checks = [found for m in models if m.errors == "classical" for found in m.found(Robustness)]
    if checks:
        yield say("robust", kinds=sorted({found.errors for found in checks}))
