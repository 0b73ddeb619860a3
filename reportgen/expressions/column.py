"""The values that expressions work on."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta, timezone
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from reportgen.errors import InputError
from reportgen.expressions.syntax import number_text, read_number

Array = NDArray[Any]
TRUTH = {"true": 1.0, "yes": 1.0, "y": 1.0, "false": 0.0, "no": 0.0, "n": 0.0}
EPOCH = datetime(1970, 1, 1)
# Its weekday, counted from Monday.
THURSDAY = 3
Period = Literal["day", "month", "quarter"]
Clock = tuple[tuple[float, float], ...]
"""A zone's offsets from UTC, each with the instant from which it holds. Both are in days."""


@dataclass(frozen=True)
class Column:
    """Floats, with NaN for missing. Text is an index into `texts`; a date is days since 1970.

    Times that have a zone are held in UTC, with the `clock` that they are shown by.
    """

    values: Array
    kind: Literal["number", "text", "date"] = "number"
    texts: Sequence[str] = ()
    label: str = ""
    unit: str = ""
    period: Period = "day"
    clock: Clock = ()
    # The date from which it counts days, if it does.
    since: float | None = None
    value_labels: dict[float, str] = field(default_factory=dict)

    def holding(self, values: Array) -> "Column":
        return replace(self, values=values)

    def text_of(self, value: float) -> str:
        if self.kind == "text":
            return self.texts[int(value)]
        if self.kind == "number":
            return number_text(value)
        text = date_text(float(self.local(value)))
        if self.period == "quarter":
            return f"{text[:4]} Q{(int(text[5:7]) + 2) // 3}"
        return text[:7] if self.period == "month" else text

    def exported(self, value: float) -> str:
        """As a file must hold it to give the same value back."""
        if not self.clock:
            return self.text_of(value)
        zone = timezone(timedelta(minutes=round(1_440 * float(self.local(value) - value))))
        return datetime.fromtimestamp(round(value * 86_400), zone).isoformat(" ")

    def local(self, instants: Array | float) -> Array:
        """What the clock showed at these instants."""
        if not self.clock:
            return np.asarray(instants)
        starts, offsets = np.array(self.clock).T
        index = np.maximum(0, np.searchsorted(starts, instants, side="right") - 1)
        return np.asarray(np.round((instants + offsets[index]) * 86_400) / 86_400)

    def compacted(self) -> "Column":
        """With only the texts that its rows use, in an order that other rows cannot affect."""
        if self.kind != "text":
            return self
        used = np.unique(self.values[~np.isnan(self.values)]).astype(int).tolist()
        used.sort(key=self.texts.__getitem__)
        codes = np.full(len(self.texts), np.nan)
        codes[used] = range(len(used))
        known = self.value_labels
        labels = {float(new): known[old] for new, old in enumerate(used) if old in known}
        texts = [self.texts[old] for old in used]
        return replace(self, values=self.per_row(codes), texts=texts, value_labels=labels)

    def per_row(self, per_text: Sequence[float] | Array) -> Array:
        """Spread one number for each distinct text over the rows."""
        codes = np.nan_to_num(self.values, nan=len(per_text)).astype(np.intp)
        return np.asarray(np.append(np.asarray(per_text, dtype=float), np.nan)[codes])

    def numbers(self, name: str) -> Array:
        """The values as numbers; yes and no count as 1 and 0."""
        if self.kind != "text":
            return self.values
        read = [TRUTH.get(text.casefold(), read_number(text)) for text in self.texts]
        numbers = self.per_row([np.nan if value is None else value for value in read])
        unread = np.atleast_1d(self.values)[
            np.atleast_1d(np.isnan(numbers) > np.isnan(self.values))
        ]
        if unread.size:
            raise InputError(
                f'{name} is text ("{self.text_of(unread[0])}"), but a number is needed here.'
            )
        return numbers


def date_text(days: float) -> str:
    moment = EPOCH + timedelta(seconds=round(days * 86_400))
    return moment.isoformat(" ").removesuffix(" 00:00:00")


def days_of(moment: datetime) -> float:
    """Since 1970: in UTC for a time that has a zone, and otherwise by its own clock."""
    return (
        moment - (EPOCH.replace(tzinfo=UTC) if moment.tzinfo else EPOCH)
    ).total_seconds() / 86_400


def read_moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text + "-01" if re.fullmatch(r"\d{4}-\d\d", text) else text)
    except ValueError:
        raise InputError(f'"{text}" is not a date.', 'Write it as "2026-12-31".') from None


def level_key(text: str) -> str:
    """What is left of a level without its case, spacing, character width and full stops."""
    words = unicodedata.normalize("NFKC", text).casefold().split()
    return re.sub(r"(?<=[^\W\d])[.。](?!\d)|(?<=\w)[.。]$", "", " ".join(words))
