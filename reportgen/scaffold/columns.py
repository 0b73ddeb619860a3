"""What each column of an unknown file seems to be."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from reportgen.data.cleaning.numbered_dates import declared_dates
from reportgen.data.raw import spaced
from reportgen.expressions.column import Array, Column
from reportgen.units import name_of

MOST_LEVELS = 12
A_TIME = "a date or time; for a trend, add it to the formula"
A_WEIGHT = "it looks like a survey weight"
ID_NAME = re.compile(
    r"\b(id|uid|uuid|guid|key|rownames?|index|unnamed|zip|zipcode|postcode|fips|obs|subject|seqn"
    r"|serial|respondent|phone|sku|psu|strat(a|um))\b|\w (no|nr|num|nbr|number|code|#)\.?$"
    r"|^(no\.?|nr|#)$"
    r"|^(p|hh|case|user|cust|resp|emp|person|order|subj)id$"
)
TIME_NAME = re.compile(r"\b(date|year|yr|time|period|quarter|month|yyyymm(dd)?)$")
# Things that are numbered to tell them apart, and not to measure them.
CODE_NAME = re.compile(
    r"(race|ethnicity|district|region|state|county|country|province|group|type|class|site|census"
    r"|month|weekday|cluster|store|shop|branch|outlet|firm|company|plant|school|hospital|clinic"
    r"|cent(re|er)|department|dept|team|ward|zone|brand|product|machine|operator|batch|block"
    r"|industry|sector|occupation|city|village)( (no|nr|num|nbr|number|code|id|#)\.?)?$"
)
WEIGHT_NAME = re.compile(
    r"(surv\w*|sampl\w*|final|fin|fnl|person|per|household|hh|design|strat\w*|pop\w*|rak\w*|case"
    r"|\b(p|d|f|a|an|psp)) ?(weight|wt|wgt|wght)s?\b|\b(p?wgtp?|wght|pw|wt(int|mec|ss)\w*)\b"
)
SURVEY_NAME = re.compile(r"\b(respondent|resp|psu|strat(a|um)|household|hhid|caseid|q\d+)\b")
# What survey tools record of a response, and what offices add beside an estimate.
BOOKKEEPING = re.compile(
    r"(end|recorded) date|response type|progress|duration \(in seconds\)|finished|ip address"
    r"|location l\w+itude|distribution channel|user language|margin of error.*|annotation.*"
)
UNIT_IN_NAME = re.compile(
    r"(.+?)\s*[(\[](?:in )?([^()\[\]]+)[)\]]"
    r"|(.+) (mm|cm|km|kg|g|mg|ml|usd|eur|pct|years|days|hours)"
)
MISSING_CODE = re.compile(r"-?9+[6-9]|-[1-9]|-?(7{2,}|8{2,}|6{3,})|-?9+\.9+")


@dataclass(eq=False)
class Guess:
    """`reason` says why the column is not a predictor, and `about` is its entry in the config."""

    name: str
    column: Column
    distinct: int
    reason: str = ""
    about: dict[str, Any] = field(default_factory=dict)

    @property
    def words(self) -> str:
        return spaced(self.name).lower()


def guess_column(name: str, column: Column, names: list[str]) -> Guess:
    """`names` are those of all the file's columns."""
    about: dict[str, Any] = _label_and_unit(name, column)
    if column.kind == "number" and (codes := _missing_codes(column)):
        about["missing"] = codes
        column = column.holding(np.where(np.isin(column.values, codes), np.nan, column.values))
    present = column.values[~np.isnan(column.values)]
    guess = Guess(name, column, len(np.unique(present)), about=about)
    whole = column.kind == "number" and len(present) > 0 and not (present % 1).any()
    if whole and present.min() > 150_000 and _are_packed_dates(guess, present):
        about["type"] = "date"
        guess.column = declared_dates(name, column.values, None)
    elif whole and guess.distinct > 2 and CODE_NAME.search(guess.words):
        about["type"] = "category"
    guess.reason = _unsuitable(guess, present, whole, names)
    return guess


def _label_and_unit(name: str, column: Column) -> dict[str, str]:
    label, unit = column.label or spaced(name), column.unit
    if found := UNIT_IN_NAME.fullmatch(label):
        label, unit = found[1] or found[3], unit or found[2] or found[4]
    # Capitals that only start a word would look odd in mid-sentence; GDP keeps its own.
    about = {"label": re.sub(r"\b[A-Z][a-z]{2,}\b", lambda word: word[0].lower(), label)}
    if unit and column.kind == "number":
        about["unit"] = name_of(unit)
    return about


def _missing_codes(column: Column) -> list[float]:
    """Values such as 99 or -9 that lie far off the scale of all the others."""
    distinct = np.unique(column.values[~np.isnan(column.values)]).tolist()
    ends = {*distinct[:4], *distinct[-4:]} - column.value_labels.keys()
    codes = [value for value in sorted(ends) if MISSING_CODE.fullmatch(f"{value:.10g}")]
    scale = [value for value in distinct if value not in codes]
    if len(scale) < 2:
        return []
    low, high = scale[0], scale[-1]
    rating = high <= 10 and not any(value % 1 for value in scale)

    def is_code(value: float) -> bool:
        if value > 0:
            return bool(value > 2 * high - low and value >= 1.5 * high)
        # A small negative number is a code only where nothing else comes near zero.
        clear = low >= 1 or value <= (-7 if rating else -77)
        return bool(clear if low >= 0 else value < 3 * low - 2 * high)

    return [int(value) if value % 1 == 0 else value for value in codes if is_code(value)]


def _are_packed_dates(guess: Guess, present: Array) -> bool:
    """As 20261231 and 202612 are."""
    digits = len(f"{present.max():.0f}")
    years = present // 10 ** (digits - 4)
    plausible = digits in (6, 8) and years.min() >= 1900 and years.max() <= 2100
    enough = guess.distinct > 9 or TIME_NAME.search(guess.words)
    return bool(
        plausible
        and enough
        and not np.isnan(declared_dates(guess.name, present, None).values).any()
    )


def _is_weight(guess: Guess, present: Array, names: list[str]) -> bool:
    if guess.column.kind != "number" or present.min() < 0 or "unit" in guess.about:
        return False
    if WEIGHT_NAME.search(f"{guess.words}, {guess.column.label.lower()}"):
        return True
    # The weight of a person or a car does not average one, and comes in no survey's design.
    surveyed = any(SURVEY_NAME.search(spaced(name).lower()) for name in names)
    bodily = 30 < present.mean() < 250 and present.std() < 0.35 * present.mean()
    named = re.match(r"(weight|wt)s?\b|w$", guess.words)
    return bool(named and (abs(present.mean() - 1) < 0.25 or (surveyed and not bodily)))


def _unsuitable(guess: Guess, present: Array, whole: bool, names: list[str]) -> str:
    column, words = guess.column, guess.words
    if guess.distinct < 2:
        return "it does not vary"
    described = (column.label or words).lower()
    if BOOKKEEPING.fullmatch(described) and ("StartDate" in names or column.label):
        return "it describes the export, and not what was measured"
    if column.kind == "date" or (
        column.kind == "number"
        and TIME_NAME.search(words)
        and 1500 < present.min() <= present.max() < 2200
    ):
        return A_TIME
    if _is_weight(guess, present, names):
        return A_WEIGHT
    unique = guess.distinct == len(present)
    rising = whole and bool((np.diff(present) > 0).all())
    counter = rising and len(present) > 15 and (present[-1] - present[0] == len(present) - 1)
    counter = counter or (rising and len(present) > 9 and present[0] > 50 * np.ptp(present))
    named = ID_NAME.search(words) and guess.distinct > 2 and (whole or column.kind == "text")
    coded = column.kind == "text" or "type" in guess.about
    if counter or (named and "type" not in guess.about) or (coded and unique):
        return "it looks like an id"
    if whole and np.abs(present).min() >= 1e14:
        return "it looks like an id"
    if coded and guess.distinct > MOST_LEVELS:
        return f"it has {guess.distinct:,} different values"
    return "over a third of it is missing" if 3 * len(present) < 2 * len(column.values) else ""
