"""Whether a result survives other errors, fewer rows and the passing of time."""

from collections.abc import Iterator

from reportgen.findings.sensitivity.fragility import Fragility
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.findings.sensitivity.stability import Break, Growth, SerialCorrelation
from reportgen.models.variance import usual_lags
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView


@narrates(Robustness)
def robustness(f: Robustness, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    if f.classical_significant:
        name = "classical_only" if f.changed else "both"
    else:
        name = "robust_only" if f.changed else "neither"
    errors = m.phrase.errors_name(f.errors)
    yield say(name, classical=m.p(f.classical_p), robust=m.p(f.robust_p), errors=errors)


@narrates(Fragility)
def fragility(f: Fragility, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("rests_on" if f.was_significant else "hidden_by", count=len(f.rows))


@narrates(Growth)
def growth(f: Growth, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    now = f.stages[-1]
    if f.late:
        yield say("appears" if now.significant else "disappears", now=now)
    elif f.before:
        yield say("became" if now.significant else "ceased")
    else:
        yield say("steady", now=now)


@narrates(Break)
def structural_break(f: Break, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    if not f.significant:
        yield say("none_at_several" if f.tried > 1 else "none_at_one")
    else:
        yield say(
            "found_in_short" if short else "found", adjusted=say("adjusted") if f.tried > 1 else ""
        )


@narrates(SerialCorrelation)
def serial_correlation(
    f: SerialCorrelation, m: ModelView, say: Catalogue, short: bool
) -> Iterator[str]:
    figures = say("figures_in_short" if short else "figures")
    yield say("failed" if f.significant else "passed", figures=figures)
    if f.significant and m.errors in ("hac", "cluster"):
        yield say("newey_west" if m.errors == "hac" else "clustered")
    elif f.significant:
        yield say("too_certain" if f.correlation > 0 else "too_uncertain")
        yield "" if short else say("remedy", lags=usual_lags(m.n or 0))
