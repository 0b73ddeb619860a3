"""Dates as people spell them. Day and month are never guessed, and a time keeps its zone."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone

import numpy as np
from dateutil import parser

from reportgen.expressions.column import EPOCH, Array, Clock, Period, days_of

MONTHS = "january february march april may june july august september october november december"
MONTH = "(?:sept|{})\\.?".format("|".join(f"{m[:3]}(?:{m[3:]})?" for m in MONTHS.split()))
DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
CLOCK = r"(?:,?[ T]\d\d?:\d\d.*)?"
YEAR_FIRST = re.compile(rf"\d{{4}}[-/.](?:0?[1-9]|1[0-2])(?:[-/.]\d\d?{CLOCK})?")
YEAR_LAST = re.compile(rf"(\d\d?)([-/.])(\d\d?)\2(?:\d{{4}}|\d\d){CLOCK}")
WORDED = re.compile(
    rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
    rf"(?:{DAY}[- /]{MONTH},?[- /]\d{{2,4}}|{MONTH}[- ]{DAY},? \d{{4}}){CLOCK}",
    re.IGNORECASE,
)
# 2020M01, 2020 JAN, 01/2020 and Jan 2020.
YEAR_AND_MONTH = re.compile(
    rf"(?P<year>\d{{4}})(?:[- ]?M|[-/]|[- ](?=[a-z]))(?P<month>0?[1-9]|1[0-2]|{MONTH})"
    rf"|(?P<month_first>(?:0?[1-9]|1[0-2])(?=/)|{MONTH})[- /]?(?P<year_last>\d{{4}})",
    re.IGNORECASE,
)
SHORT_YEAR = re.compile(rf"({MONTH})(?:[-/]| ?['’]| )(\d\d)", re.IGNORECASE)
QUARTER = re.compile(r"(\d{4})[- ]?Q([1-4])|Q([1-4])[- /]?(\d{4})", re.IGNORECASE)
WEEK = re.compile(r"(\d{4})-?W(\d\d)")
FORMS = (YEAR_FIRST, YEAR_LAST, WORDED, YEAR_AND_MONTH, SHORT_YEAR, QUARTER, WEEK)
# dateutil reads GMT+8 as eight hours behind, and knows only the machine's own zone by name.
ZONE = re.compile(
    r"(?P<time>.*\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AaPp][Mm])?) ?(?P<name>(?![AP]M)[A-Z]{1,4})?"
    r"(?:(?P<sign>[-+])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?"
)
ZONE_HOURS = {"Z": 0, "UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2}
ZONE_HOURS |= {"EET": 2, "EEST": 3, "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7}
ZONE_HOURS |= {"MDT": -6, "PST": -8, "PDT": -7, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13}
LAST_SHORT_YEAR = 2049


def looks_like_date(text: str) -> bool:
    """2020.1 is left to be a number."""
    dotted = text.count(".") == 1 and text.replace(".", "").isdigit()
    return not dotted and any(form.fullmatch(text) for form in FORMS)


def period_of(texts: Sequence[str]) -> Period:
    if any(map(QUARTER.fullmatch, texts)):
        return "quarter"
    monthly = any(YEAR_AND_MONTH.fullmatch(text) or SHORT_YEAR.fullmatch(text) for text in texts)
    return "month" if monthly else "day"


def day_comes_first(texts: Sequence[str]) -> bool | None:
    """What the dates themselves show of their order, or None if they could be read both ways."""
    pairs = [(int(m[1]), int(m[3])) for m in map(YEAR_LAST.fullmatch, texts) if m]
    firsts, seconds = (sum(pair[place] > 12 for pair in pairs) for place in (0, 1))
    if firsts or seconds:
        return firsts >= seconds
    return False if all(first == second for first, second in pairs) else None


def could_be_days(texts: Sequence[str]) -> bool:
    """Whether Jan-20 and its like run in order as days of one year, and not as months."""
    pairs = [(_month(m[1]), int(m[2])) for m in map(SHORT_YEAR.fullmatch, texts) if m]
    if not pairs or not all(1 <= number <= 31 for _, number in pairs):
        return False

    def in_order(items: list[tuple[int, int]]) -> bool:
        return items in (sorted(items), sorted(items, reverse=True))

    return in_order(pairs) and not in_order([(number, month) for month, number in pairs])


def read_moments(texts: Sequence[str], day_first: bool) -> list[datetime | None]:
    """None for a text that is not a date in this order."""
    years = _full_years({int(m[2]) for m in map(SHORT_YEAR.fullmatch, texts) if m})
    return [_moment(text, day_first, years) for text in texts]


def read_dates(texts: Sequence[str], day_first: bool) -> Array:
    return as_days(read_moments(texts, day_first))


def as_days(moments: Sequence[datetime | None]) -> Array:
    return np.array([days_of(moment) if moment else np.nan for moment in moments])


def clock_of(instants: Array, offsets: Array) -> Clock:
    """The changes of offset that these instants show. Times from many zones go by UTC."""
    known = np.flatnonzero(~np.isnan(instants))
    if not len(known):
        return ()
    order = known[np.argsort(instants[known], kind="stable")]
    instants, offsets = instants[order], np.round(offsets[order] * 1_440) / 1_440
    changes = np.flatnonzero(np.diff(offsets, prepend=np.inf))
    if len(changes) > 3 + 2 * (instants[-1] - instants[0]) / 365:
        return ((float(instants[0]), 0.0),)
    return tuple(zip(instants[changes].tolist(), offsets[changes].tolist(), strict=True))


def _full_years(short: set[int]) -> dict[int, int]:
    """The years that lie closest together: 98, 99, 00 cross a century, and 49 to 60 do not."""
    if not short:
        return {}
    last = max(short, key=lambda year: min((other - year - 1) % 100 for other in short))
    end = LAST_SHORT_YEAR - (LAST_SHORT_YEAR - last) % 100
    return {year: end - (last - year) % 100 for year in short}


def _month(text: str) -> int:
    starts = [month[:3] for month in MONTHS.split()]
    return int(text) if text.isdigit() else starts.index(text[:3].lower()) + 1


def _moment(text: str, day_first: bool, years: dict[int, int]) -> datetime | None:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        if not any(form.fullmatch(text) for form in FORMS):
            return None
    try:
        if short := SHORT_YEAR.fullmatch(text):
            return datetime(years[int(short[2])], _month(short[1]), 1)
        if both := YEAR_AND_MONTH.fullmatch(text):
            month = _month(both["month"] or both["month_first"])
            return datetime(int(both["year"] or both["year_last"]), month, 1)
        if quarter := QUARTER.fullmatch(text):
            return datetime(int(quarter[1] or quarter[4]), 3 * int(quarter[2] or quarter[3]) - 2, 1)
        return _day_and_time(text, day_first)
    except (ValueError, OverflowError):
        return None


def _day_and_time(text: str, day_first: bool) -> datetime | None:
    numeric = YEAR_LAST.fullmatch(text)
    if numeric and int(numeric[3 if day_first else 1]) > 12:
        return None
    offset = None
    if zone := ZONE.fullmatch(text):
        text = zone["time"]
        if zone["sign"]:
            offset = timedelta(hours=int(zone["hours"]), minutes=int(zone["minutes"] or 0))
            offset = -offset if zone["sign"] == "-" else offset
        elif zone["name"] in ZONE_HOURS:
            offset = timedelta(hours=ZONE_HOURS[zone["name"]])
    moment = parser.parse(text, default=EPOCH, dayfirst=day_first and bool(numeric), ignoretz=True)
    return moment if offset is None else moment.replace(tzinfo=timezone(offset))
