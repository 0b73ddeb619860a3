"""Lengths of time as people and programs spell them: 1:30:00, 2 days 03:00:00, 1h 30m, PT90M."""

import re

import numpy as np

from reportgen.units import SECONDS_IN

AMOUNT = r"\d+(?:[.,]\d+)?"
CLOCK = re.compile(
    r"(?P<minus>-)?(?:(?P<days>\d+) days?,? \+?)?"
    r"(?P<first>\d+):(?P<second>[0-5]\d)(?::(?P<third>[0-5]\d))?(?P<fraction>[.,]\d+)?"
)
WORDED = re.compile(
    rf"(?P<minus>-)?P?(?:(?P<days>{AMOUNT}) ?d(?:ays?)?,? ?)?T?"
    rf"(?:(?P<hours>{AMOUNT}) ?h(?:(?:ou)?rs?)?,? ?)?"
    rf"(?:(?P<minutes>{AMOUNT}) ?m(?:in(?:ute)?s?)?,? ?)?"
    rf"(?:(?P<seconds>{AMOUNT}) ?s(?:ec(?:ond)?s?)?)?",
    re.IGNORECASE,
)
DEFAULT_UNIT = "minutes"


def looks_like_duration(text: str) -> bool:
    """One part alone, such as 5m or 3 days, may as well be a distance or the name of a level."""
    worded = WORDED.fullmatch(text)
    parts = sum(part is not None for part in worded.groups()[1:]) if worded else 0
    return bool(CLOCK.fullmatch(text)) or parts > 1 or (parts == 1 and text.startswith("PT"))


def has_two_parts(text: str) -> bool:
    """As in 1:30, which may be hours and minutes or minutes and seconds."""
    clock = CLOCK.fullmatch(text)
    return bool(clock and not (clock["third"] or clock["fraction"] or clock["days"]))


def read_seconds(text: str, hours_first: bool) -> float:
    """NaN for a text that is no duration. `hours_first` settles those with two parts."""
    if clock := CLOCK.fullmatch(text):
        parts = [int(part) for part in clock.group("first", "second", "third") if part]
        seconds = float(np.polyval(np.array(parts, dtype=float), 60))
        if len(parts) == 2 and not clock["fraction"] and (hours_first or clock["days"]):
            seconds *= 60
        seconds += _amount(clock["fraction"])
        days = 86_400 * _amount(clock["days"])
        # pandas writes an hour less than nothing as -1 days +23:00:00.
        if clock["minus"]:
            return seconds - days if "+" in text else -(seconds + days)
        return seconds + days
    worded = WORDED.fullmatch(text)
    if not worded or not any(worded.groups()[1:]):
        return np.nan
    units = ("days", "hours", "minutes", "seconds")
    seconds = sum(_amount(worded[unit]) * SECONDS_IN[unit] for unit in units)
    return -seconds if worded["minus"] else seconds


def _amount(text: str | None) -> float:
    return float(text.replace(",", ".")) if text else 0.0
