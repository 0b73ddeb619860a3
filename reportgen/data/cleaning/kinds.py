"""What one cell looks like. That is enough to find a table's edges; its values are read later."""

import re
from datetime import date, time, timedelta
from typing import Any, Literal

from reportgen.data.cleaning.dates import looks_like_date
from reportgen.data.cleaning.durations import looks_like_duration
from reportgen.data.cleaning.numbers import FLAG_APART, SIGN

Kind = Literal["empty", "missing", "number", "date", "text"]

ALWAYS_MISSING = (
    *("n/a", "n.a.", "nan", "null", "<na>", "\\n", ".", "-", "–", "—", "--", "?"),
    *("#n/a", "#null!", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#spill!", "#calc!"),
)
# These may be real categories (North America; none of the above), but are never numbers. The
# later ones are statistical offices' signs for a figure that is unknown or withheld.
MISSING_AMONG_NUMBERS = re.compile(
    r"(?i)^(na|nat|none|missing|#n/?[adv]\w*|n\.?d\.?|\.{2,3}|…|:( ?@?[a-z]{1,3})?|[xf]|\*{1,5}"
    r"|\((x|d|s|na|n|c)\)|\[[xcuzw]\])$"
)
# RE2 and Python read these patterns alike.
NUMBER_LIKE = re.compile(
    rf"(?:[-+−–('\s]|{SIGN})*[.,]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?(?:[-)\s]|{SIGN})*(?:{FLAG_APART})?"
)


def kind_of(cell: Any) -> Kind:
    if not isinstance(cell, str):
        if cell is None or isinstance(cell, bool):
            return "empty" if cell is None else "text"
        return "date" if isinstance(cell, date | time | timedelta) else "number"
    if not (text := cell.strip()):
        return "empty"
    if looks_like_date(text) or looks_like_duration(text):
        return "date"
    if NUMBER_LIKE.fullmatch(text):
        return "number"
    missing = text.lower() in ALWAYS_MISSING or MISSING_AMONG_NUMBERS.match(text)
    return "missing" if missing else "text"


def is_figure(kind: Kind) -> bool:
    return kind in ("number", "date")
