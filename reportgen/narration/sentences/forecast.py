"""What a series is expected to do next."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from reportgen.narration.nouns import Noun
from reportgen.narration.sentences import narrates
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView
from reportgen.studies.forecast import Forecast, Period


def series(f: Forecast, m: ModelView) -> Noun:
    """What is forecast: the level, where its change is what is modelled."""
    return Noun(f._variable, m.grammar)


def writer(f: Forecast, m: ModelView) -> Callable[..., str]:
    """With digits enough to tell the ends of the narrowest interval apart."""
    width, size = min(own.high - own.low for own in f.periods), abs(f.periods[-1].value)
    digits = math.ceil(math.log10(size / width) + 1) if size and width > 0 else 3
    return partial(series(f, m).amount, digits=min(max(digits, 3), 7))


def forecast_headline(f: Forecast, m: ModelView) -> str:
    y, last = series(f, m), f.periods[-1]
    value = writer(f, m)(last.value, not y.things)
    return m.cap(m.catalogue("forecast", y=y)("headline", value=value, time=m.when(last.time)))


def track_record(f: Forecast, m: ModelView) -> str:
    y, own = series(f, m), f.held_out
    if own is None:
        return ""
    say = m.catalogue("forecast", own=own)
    error, naive = y.gap(own.error, words=not y.things), y.gap(own.naive_error, words=not y.things)
    rule = say(
        "last_value"
        if own.back == 1
        else "last_year"
        if own.back == m.design.per_year
        else "last_season"
    )
    return say("held_out", error=error, naive=naive, rule=rule)


@narrates(Forecast)
def forecast(f: Forecast, m: ModelView, say: Catalogue, short: bool) -> Iterator[str]:
    y, write = series(f, m), writer(f, m)

    def period(own: Period) -> str:
        low, high = write(own.low, False, own.high), write(own.high, False, own.low)
        value = write(own.value, not y.things)
        return say("period", value=value, time=m.when(own.time), low=low, high=high)

    ends = [period(own) for own in (f.periods[0], *f.periods[1:][-1:])]
    last = min((y.value(f.last_value, not y.things), write(f.last_value, not y.things)), key=len)
    yield say("forecast", y=y, ends=ends, last=last, time=m.when(f.last_time))
    if not short:
        yield track_record(f, m)
    if f.given:
        yield say("given", labels=[m.column(name) for name in f.given])
