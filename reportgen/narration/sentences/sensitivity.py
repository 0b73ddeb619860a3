"""Whether a result survives other errors, fewer rows and the passing of time."""

from collections.abc import Iterator

from reportgen.findings.diagnostics.dependence import SerialCorrelation
from reportgen.findings.diagnostics.stationarity import Stationarity
from reportgen.findings.sensitivity.fragility import Fragility
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.findings.sensitivity.stability import Break, Growth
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
    say = say.given(v=m.phrase.conclusion(f))
    yield say(name, classical=m.p(f.classical_p), robust=m.p(f.robust_p), errors=errors)


@narrates(Fragility)
def fragility(f: Fragility, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say(
        "rests_on" if f.was_significant else "hidden_by",
        v=m.phrase.conclusion(f),
        count=len(f.rows),
        rows=m.phrase.rows(f.rows, short),
    )


@narrates(Growth)
def growth(f: Growth, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    now, say = f.stages[-1], say.given(v=m.phrase.conclusion(f))
    if f.opposite:
        later = [stage for stage in f.stages if stage.direction][-1]
        yield say("reversed", later=later, up=later.direction > 0)
        yield "" if now.significant else say("faded", now=now)
    elif f.wavered:
        yield say("wavered", now=now, count=sum(stage.significant for stage in f.stages))
    elif f.late:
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
    within = say("within", unit=m.column(f.within)) if f.within else ""
    failed = "failed" if f.lag == 1 else "seasonal"
    yield say(failed if f.significant else "passed", figures=figures, within=within)
    if not f.significant:
        return
    if any(not (check.passed or check.trend_aside) for check in m.found(Stationarity)):
        yield say("beyond_repair")
    elif m.errors == "cluster":
        yield say(
            "clustered_by_unit"
            if f.within and m.column(f.within) in m.clustered_by
            else "clustered"
        )
    elif m.errors == "hac" and not f.within:
        yield say("newey_west")
    else:
        yield say("too_certain" if f.correlation > 0 else "too_uncertain")
