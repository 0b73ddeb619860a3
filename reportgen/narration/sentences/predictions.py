"""The equation, its intercept, and what it predicts."""

from collections.abc import Iterator, Sequence

from reportgen.findings.effects.equation import Equation, Intercept, PopulationModel
from reportgen.findings.effects.predictions import Chances, Prediction
from reportgen.narration.nouns import Noun
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

MOST_ZEROS_NAMED = 6


@narrates(PopulationModel)
def model(f: PopulationModel, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    right = " ".join(m.phrase.right_side())
    yield say(
        "model", left=m.phrase.left_side(), right=right, error=m.estimand_words("error_meaning")
    )


@narrates(Equation)
def equation(f: Equation, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    yield say("equation", left=m.phrase.left_side(True), right=" ".join(m.phrase.right_side(True)))


@narrates(Intercept)
def intercept(f: Intercept, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    if f.by_level:
        yield say("by_level", category=m.v[f.by_level])
    elif not f.prediction:
        yield say("no_reading") if f.coefficient else say("absent", left=m.phrase.left_side())
    else:
        yield say(
            "predicts",
            case=_origin(f, m, say) if f.at else say("no_predictors"),
            subject=m.phrase.predicted_outcome,
            value=m.phrase.predicted(f.prediction.value),
            exposure=say("exposure") if m.exposure else "",
            interval="" if f.outside else m.phrase.predicted_interval(f.prediction),
            source="" if m.linear and m.scale != "percent" else say("source"),
        )
        yield _meaning(f, m, say) if f.at else ""


def _origin(f: Intercept, m: ModelView, say: Catalogue) -> str:
    numbers = [own for own in f.at if own.level is None and m.v[own.variable].since is None]
    zeros = [own.variable for own in numbers if not own.value]
    several = len(zeros) > 1 or any(m.v[name].plural for name in zeros)
    name = "zero" if len(zeros) <= MOST_ZEROS_NAMED else "all_zero"
    first = [say(name, labels=m.labels(zeros), count=len(zeros), several=several)] if zeros else []
    return m.phrase.case((own for own in f.at if own.variable not in zeros), first)


def _meaning(f: Intercept, m: ModelView, say: Catalogue) -> str:
    for setting in (own for name in f.outside for own in f.at if own.variable == name):
        v = m.v[setting.variable]
        below = setting.value < (v.summary.minimum or 0)
        edge = (v.summary.minimum if below else v.summary.maximum) or 0
        return say("outside", v=v, below=below, edge=v.value(edge, not v.things))
    if all(own.level is not None for own in f.at):
        return say("reference")
    return say("inside", count=len(f.at)) if f.range_known else say("unknown")


@narrates(Prediction)
def prediction(f: Prediction, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    predicted, expected = m.phrase.predicted, f.expected
    exposure = [say("exposure")] if f.exposure else []
    yield say(
        {"points": "probability", "rate": "count"}.get(m.scale, "amount"),
        case=f"{m.phrase.case(f.at, exposure)}," if f.at or exposure else "",
        subject=m.phrase.predicted_outcome,
        named=m.y.is_count,
        value=predicted(expected.value),
        exposure=say("unit_exposure") if m.exposure and not f.exposure else "",
        interval="" if f.individual else m.phrase.predicted_interval(expected),
    )
    if single := f.individual:
        low, high = m.phrase.predicted_ends(expected.low or 0, expected.high or 0, True)
        least, most = m.phrase.predicted_ends(single.low or 0, single.high or 0, True)
        yield say("single", least=least, most=most, logged=m.scale == "percent", low=low, high=high)
        if (single.low or 0) < 0 <= (m.y.summary.minimum or 0):
            yield say("below_zero")
    if f.mean:
        same = predicted(f.mean) == predicted(expected.value)
        name = "mean_alike" if same else "mean"
        yield say(name, above=f.mean > expected.value, value=predicted(f.mean))
    if m.scale == "points" and not 0 <= expected.value <= 1:
        yield say("impossible")
    if f.outside:
        yield extrapolation(m, f.outside)
    elif f.unusual:
        yield say("unusual")


@narrates(Chances)
def chances(f: Chances, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    each = [
        say(
            "level",
            level=m.y.level(level.label),
            own=own,
            interval=m.phrase.predicted_interval(own),
        )
        for level, own in zip(m.y.levels, f.probabilities, strict=True)
    ]
    yield say("chances", case=f"{m.phrase.case(f.at)}," if f.at else "", each=each)
    if f.outside:
        yield extrapolation(m, f.outside)


def extrapolation(m: ModelView, names: Sequence[str]) -> str:
    say = m.catalogue("prediction")
    return say("extrapolation", ranges=[_range(m.v[name], say) for name in names])


def _range(v: Noun, say: Catalogue) -> str:
    low, high = v.summary.minimum or 0, v.summary.maximum or 0
    return say("range", v=v, low=v.value(low, False), high=v.value(high, not v.things))
