"""The study design that an unknown file seems to have."""

import re
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np

from reportgen.data.cleaning.numbered_dates import as_dates, form_of
from reportgen.data.periods import read_calendar
from reportgen.data.table import Table
from reportgen.errors import InputError
from reportgen.expressions.column import TRUTH
from reportgen.expressions.syntax import quoted
from reportgen.scaffold.columns import A_TIME, A_WEIGHT, CODE_NAME, ID_NAME, MOST_LEVELS, Guess

STRATUM = re.compile(r"strat(a|um)?\b|sdmvstra")
CLUSTER = re.compile(r"psu\b|\bcluster\b")
DURATION = re.compile(r"time\b|\b(duration|tenure|survival|follow ?up|days|weeks?|months)\b")
ENDED = re.compile(
    r"(status|stat|event|dead|death|died|churn(ed)?|relapsed?|recur(rence)?|arrest"
    r"|fail(ed|ure)?|censored)$"
)
ENDINGS = {"dead", "died", "death", "deceased", "event", "failed", "churned", "relapsed"}
RATING = re.compile(r"rating|satisf|agree|likert|stars|happ|severity|grade|quality|health|\bq\d")
WAVE = re.compile(r"(wave|period|round|visit|week|day|month|quarter|time)s?$")
# The words of common scales, from low to high, and those that push a word further out.
SCALES = (
    "disagree, neutral|neither.*|undecided, agree",
    "(dis|un)satisfied, neutral|neither.*, satisfied",
    "unlikely, neutral|neither.*, likely",
    "never, rarely|seldom, sometimes|occasionally, often|frequently, usually, always",
    "bad|poor, fair|average, good, very good, excellent",
    "none, low, medium|middle|moderate, high",
    "none, mild, moderate, severe",
)
STRENGTHS = {"slightly": -0.3, "somewhat": -0.2, "very": 0.2, "strongly": 0.2, "extremely": 0.3}
FEWEST_UNITS, FEWEST_PERIODS, LONGEST_SCALE = 5, 12, 7


@dataclass
class Design:
    """What it adds to the dataset and the model. `taken` are the columns that it has a use for."""

    dataset: dict[str, tuple[Any, str]] = field(default_factory=dict)
    model: dict[str, Any] = field(default_factory=dict)
    outcome: str = ""
    # What follows the predictors, and the terms of a series that has none.
    absorbed: str = ""
    terms: str = ""
    notes: list[str] = field(default_factory=list)
    taken: list[Guess] = field(default_factory=list)


def _values(guess: Guess) -> list[str]:
    column = guess.column
    return [column.text_of(own) for own in np.unique(column.values[~np.isnan(column.values)])]


def order_of(guess: Guess) -> list[str]:
    """Its values from the lowest to the highest, if they are the steps of a scale."""
    if not 3 <= guess.distinct <= LONGEST_SCALE:
        return []
    values = _values(guess)
    if guess.column.kind == "number":
        steps = values == [str(n) for n in range(1, len(values) + 1)]
        return (
            values if steps and RATING.search(f"{guess.words} {guess.column.label.lower()}") else []
        )
    for scale in (own.split(", ") for own in SCALES):
        ranks = {
            value: rank for value in values if (rank := _rank(value.lower(), scale)) is not None
        }
        if len(set(ranks.values())) == len(values):
            return sorted(ranks, key=ranks.__getitem__)
    return []


def _rank(value: str, scale: list[str]) -> float | None:
    first, _, rest = value.partition(" ")
    for word, push in ((value, 0.0), (rest if first in STRENGTHS else "", STRENGTHS.get(first, 0))):
        for place, pattern in enumerate(scale):
            if re.fullmatch(pattern, word):
                return place + push * (1 if 2 * place >= len(scale) else -1)
    return None


def censored_time(guesses: list[Guess], asked: Guess | None) -> tuple[Guess, Design] | None:
    """A length of time beside a column that says whether it ended in the event."""
    times = [
        own
        for own in guesses
        if own.column.kind == "number" and own.reason != A_TIME and DURATION.search(own.words)
        if own.distinct > MOST_LEVELS and np.nanmin(own.column.values) >= 0
    ]
    ends = [own for own in guesses if own.distinct in (2, 3) and ENDED.search(own.words)]
    places = {own.name: place for place, own in enumerate(guesses)}

    def apart(pair: tuple[Guess, Guess]) -> float:
        """A file with several endpoints has each time beside its event, and mostly before it."""
        return abs(places[pair[1].name] - places[pair[0].name] - 0.1)

    pairs = sorted(product(times, ends), key=apart)
    for time, end in (pair for pair in pairs if asked in (None, *pair)):
        values = _values(end)
        truths = [TRUTH.get(own.lower(), own.lower() in ENDINGS) for own in values]
        if end.distinct > 2 and sum(truths) != 1:
            outcome = f"Surv({quoted(time.name)}, {quoted(end.name)} == VALUE)"
            note = f"If this is a time to an event, write {outcome} with the value that marks it."
            return time, Design(notes=[note], taken=[end])
        if end.column.kind == "number" or sum(truths) == 1:
            place = truths.index(True) if sum(truths) == 1 else 1
            event = values[1 - place if end.words.endswith("censored") else place]
            event = event if end.column.kind == "number" else f'"{event}"'
            note = f"It looks like a time to an event. Check that {event} marks the event."
            outcome = f"Surv({quoted(time.name)}, {quoted(end.name)} == {event})"
            for pair in pairs:
                if apart(pair) < 1 and time not in pair and end not in pair:
                    pair[0].reason = pair[1].reason = "it looks like another time to an event"
            return time, Design(outcome=outcome, notes=[note], taken=[end])
    return None


def with_levels(design: Design, target: Guess) -> None:
    if order := order_of(target):
        design.model["family"] = "ordinal"
        target.about |= {"levels": order} if target.column.kind == "text" else {}
        design.notes.append("The outcome looks like an ordered scale.")
    elif target.column.kind == "text" and 2 < target.distinct <= MOST_LEVELS:
        design.model["family"] = "multinomial"
        design.notes.append("If the outcome's levels have an order, list them and write ordinal.")


def with_survey(design: Design, guesses: list[Guess]) -> None:
    whole = [own for own in guesses if not np.isnan(own.column.values).any()]
    found = {
        "weights": [own for own in whole if own.reason == A_WEIGHT],
        "strata": [own for own in whole if STRATUM.search(own.words) and own.reason != A_WEIGHT],
        "cluster": [own for own in whole if CLUSTER.search(own.words) and own.reason != A_WEIGHT],
    }
    if found["weights"]:
        chosen = {key: own[0] for key, own in found.items() if own}
        design.dataset["survey"] = ({k: own.name for k, own in chosen.items()}, "check this design")
        design.taken += chosen.values()


def with_periods(design: Design, guesses: list[Guess], target: Guess, table: Table) -> None:
    """One row for each period is a series; one for each unit and period is a panel."""
    whole = [g for g in guesses if g is not target and not np.isnan(g.column.values).any()]
    times = [own for own in whole if own.reason == A_TIME]
    times += [own for own in whole if own.column.kind == "number" and WAVE.fullmatch(own.words)]
    units = [
        own
        for own in whole
        if FEWEST_UNITS <= own.distinct <= len(table) / 2 and own not in times
        if own.column.kind == "text" or ID_NAME.search(own.words) or CODE_NAME.search(own.words)
    ]
    for time in (own for own in times if own.distinct > 1):
        if time.distinct == len(table) and time.reason == A_TIME:
            _series(design, time, [g for g in guesses if g is not target], table)
            return
        # In a balanced panel the units give themselves away, whatever their column is called.
        for unit in (
            *units,
            *(
                own
                for own in whole
                if own.distinct * time.distinct == len(table)
                and own.distinct >= FEWEST_UNITS
                and own not in times
            ),
        ):
            if table.codes(unit.name, time.name).max() + 1 == len(table):
                design.dataset["panel"] = (unit.name, "each is seen in several periods")
                design.dataset["time"] = (time.name, "orders each one's rows")
                if target.distinct > 2 and not (design.model or design.outcome):
                    # A count of periods is often the predictor in question, so it stays one.
                    years = f" + {quoted(time.name)}" * (time.reason == A_TIME)
                    design.absorbed = f" | {quoted(unit.name)}{years}"
                    design.notes.append("After the bar are the fixed effects of a panel.")
                    design.notes.append(
                        "For a policy that units adopt in turn:  did: {treated: COLUMN}"
                    )
                design.taken += [unit, *[time] * (time.reason == A_TIME)]
                return


def _series(design: Design, time: Guess, others: list[Guess], table: Table) -> None:
    times = time.column
    if times.kind == "text" or time.distinct < len(table):
        return
    try:
        form = form_of(time.name, times.values, None, True) if times.kind == "number" else None
    except InputError:
        return
    times = as_dates(times, form) if form else times
    calendar = read_calendar(times)
    if calendar.uneven or len(table) < FEWEST_PERIODS or design.model or design.outcome:
        return
    cycle = calendar.cycle
    terms = "trend() + season()" if cycle and len(table) >= 3 * cycle else "trend()"
    design.dataset["time"] = (time.name, "one row for each period")
    design.taken.append(time)
    if any(not own.reason for own in others):
        design.notes.append(f"It is a time series. You can add {terms}, lag(x, 1) or diff(x).")
    else:
        design.terms = terms
        design.model |= {"forecast": cycle or 4}
