"""What sentences need to know of their language, as templates/grammar.toml gives it."""

import re
import tomllib
from collections.abc import Iterable
from datetime import date
from typing import Any

from reportgen.errors import InputError, suggest
from reportgen.narration import notation


class Grammar:
    def __init__(self, built_in: str, override: str = "") -> None:
        self._rules: dict[str, Any] = tomllib.loads(built_in)
        try:
            changed = tomllib.loads(override)
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"This is not TOML: {error}.", "Put text in quotes.") from None
        for key in changed.keys() - self._rules.keys():
            raise InputError(f"Unknown key {key}.", suggest(key, self._rules))
        self._rules |= changed
        self.percentage_points: str = self._rules["percentage_points"]

    def matches(self, rule: str, text: str) -> re.Match[str] | None:
        return re.search(self._rules[rule], text)

    def lists(self, rule: str, word: str) -> bool:
        return word in self._rules[rule]

    def article(self, label: str, noun: str) -> str:
        """The indefinite one, if the label's `noun` is known to take it."""
        if not self.matches("countable", noun) or re.match(self._rules["has_article"], label):
            return ""
        return str(next(word for start, word in self._rules["articles"] if re.match(start, label)))

    def without_article(self, label: str) -> str:
        """For a phrase that brings its own, as in "the predicted saving rate"."""
        found = re.match(self._rules["has_article"], label)
        return label[found.end() :] if found else label

    def series(self, items: Iterable[Any], last: str = "") -> str:
        """A list in prose. Items with commas of their own are parted by semicolons."""
        *first, final = [str(item) for item in items] or [""]
        last = last or self._rules["conjunction"]
        if any(", " in item for item in (*first, final)) and len(first) > 1:
            return f"{'; '.join(first)}; {last} {final}"
        return f"{', '.join(first)} {last} {final}" if first else final

    def spelt(self, number: int) -> str:
        words: list[str] = self._rules["numbers"]
        return words[number] if 0 <= number < len(words) else notation.count(number)

    def ordinal(self, number: float) -> str:
        digits, endings = notation.exact(number), self._rules["ordinals"]
        return f"{digits}{endings[max(filter(digits.endswith, endings), key=len)]}"

    def date(self, day: date) -> str:
        month = self._rules["months"][day.month - 1]
        return str(self._rules["date"].format(day=day.day, month=month, year=day.year))
