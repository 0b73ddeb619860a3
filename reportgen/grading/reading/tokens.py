"""An answer as a line of tokens in which what has been recognised is in capitals.

Q3 is the fourth quantity and V2 the third mention of a variable; H0, H1, B1 and SOME are the
hypotheses, a coefficient and "at least one".
"""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile

from reportgen.grading.reading.lexicon import NEGATIONS, Lexicon, Meaning
from reportgen.grading.reading.quantities import CURRENCY, NUMBER, Quantity, read_quantity
from reportgen.grading.reading.spelling import normalised, stem
from reportgen.grading.reading.vocabulary import DOWN, SCALES, UP

TOKEN = re.compile(
    rf"[HBN]\d+|B[a-z]|SOME|MINUS|(?<![a-z])x_?\d\d?(?![.\d])|{NUMBER}|[^\W\d_]+|->|\n|[^\s'_]"
)
SIGN = re.compile(
    r"(?:(?<![\w%).])-(?=[$€£]?\.?\d)"
    r"|(?:^|(?<=[=(:])|(?<=\bis)|(?<=\bbe)|(?<=\bby)|(?<=\bof)) ?- (?=[$€£]?\.?\d)"
    r"|\b(?:negative|minus) (?=[$€£]?\.?\d))"
)
CLAUSE_END = re.compile(r"(?<=\S{3})[.;!?]\s+|\n+")
# What may stand between the words of a name.
JOINERS = ("-", "[")
LONGEST_QUOTE = 160
BETWEEN_NEGATION_AND_NOUN = {
    "-",
    "a",
    "an",
    "the",
    "any",
    "be",
    "being",
    "have",
    "having",
    "in",
    "of",
}


@dataclass(frozen=True)
class Mention:
    """Words that could mean any of these variables; a level is kept with each."""

    meanings: frozenset[Meaning]
    negated: bool = False
    hint: bool = False
    words: tuple[str, ...] = ()

    @property
    def variables(self) -> set[int]:
        return {variable for variable, _ in self.meanings}


@lru_cache(maxsize=16)
def _exact_names(lexicon: Lexicon) -> re.Pattern[str]:
    """Column names may be joined to a number or to "log", and may hold digits and dots."""
    names = (
        "|".join(map(re.escape, sorted(filter(None, lexicon.names), key=len, reverse=True))) or "$^"
    )
    return re.compile(
        rf"(?<![^\W\d_])(log_?|ln_?|l(?=\w{{3}}))??({names})(?:_?(?:hat|i)|(sq))?(?![^\W\d_]|(?<=\d)\d)"
    )


class Reading:
    def __init__(self, answer: str, lexicon: Lexicon) -> None:
        self.answer, self.lexicon = answer, lexicon
        self.quantities: list[Quantity] = []
        self.mentions: list[Mention] = []
        spelt: list[str] = []

        def named(found: re.Match[str]) -> str:
            spelt.append(found[2])
            return f"{' log' * bool(found[1])} N{len(spelt) - 1} {'^ 2 ' * bool(found[3])}"

        text = _exact_names(lexicon).sub(named, SIGN.sub(" MINUS ", normalised(answer)))
        tokens = TOKEN.findall(text)
        self.words = [
            spelt[int(t[1:])] if t[0] == "N" else lexicon.mend(t) if t.islower() else t
            for t in tokens
        ]
        commas = any(re.fullmatch(r"0,\d+|\d+,(\d\d?|\d{4,})(e.*)?", token) for token in tokens)
        self.tokens = list(self._recognised([token[0] == "N" for token in tokens], commas))
        self.line = " ".join(self.tokens)

    def _recognised(self, exact: list[bool], decimal_commas: bool) -> Iterator[str]:
        words, at = self.words, 0
        while at < len(words):
            word, length = words[at], 1
            if word == "0" and "MINUS" not in words[max(0, at - 1) : at]:
                yield word
            elif re.match(r"\.?\d", word) and not exact[at]:
                self.quantities.append(read_quantity(words, at, self.lexicon.units, decimal_commas))
                yield f"Q{len(self.quantities) - 1}"
            elif word == "\n":
                yield "."
            elif word != "MINUS" and word not in CURRENCY:
                ahead = words[at : at + 2 * self.lexicon.longest]
                plain = [own for own in ahead if own not in JOINERS]
                count, meanings = (
                    self.lexicon.match(plain, 0) if word not in JOINERS else (0, set())
                )
                if exact[at] and count < 2:
                    index = self.lexicon.names[word]
                    count, meanings = 1, {m for m in meanings if m[0] == index} or {(index, None)}
                if count:
                    while sum(own not in JOINERS for own in words[at : at + length]) < count:
                        length += 1
                    as_unit = stem(word) in self.lexicon.units and words[max(0, at - 1)] in (
                        "per",
                        "a",
                    )
                    hint = count == 1 and (
                        as_unit or (not exact[at] and (stem(word),) in self.lexicon.hints)
                    )
                    self.mentions.append(
                        Mention(
                            frozenset(meanings),
                            self._negated(at),
                            hint,
                            tuple(words[at : at + length]),
                        )
                    )
                    yield f"V{len(self.mentions) - 1}"
                else:
                    yield word
            at += length

    def _negated(self, at: int) -> bool:
        before = [
            word
            for word in self.words[max(0, at - 4) : at]
            if word not in BETWEEN_NEGATION_AND_NOUN
        ]
        # One describing word may stand between, as in "not physically limited".
        described = (
            len(before) > 1 and before[-2] in NEGATIONS and before[-1].endswith(("ly", "al"))
        )
        return described or (bool(before) and before[-1] in NEGATIONS)

    def has(self, pattern: str, within: str | None = None) -> bool:
        return bool(
            re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.line if within is None else within)
        )

    def quantity(self, token: str) -> Quantity:
        return self.quantities[int(token[1:])]

    def mention(self, token: str) -> Mention:
        return self.mentions[int(token[1:])]

    def quantities_in(self, text: str) -> list[Quantity]:
        return [self.quantity(token) for token in re.findall(r"Q\d+", text)]

    def mentions_in(self, text: str) -> list[Mention]:
        return [self.mention(token) for token in re.findall(r"V\d+", text)]

    @cached_property
    def stated_scales(self) -> set[float]:
        """Those named apart from any number, as in "price, in thousands"."""
        return {
            SCALES[word[:-1]]
            for word in self.words
            if word.endswith("s") and len(word) > 4 and word[:-1] in SCALES
        }

    @cached_property
    def stated_dimensions(self) -> list[str]:
        return [unit[0] for word in self.words if (unit := self.lexicon.units.get(stem(word)))]

    def pointing(self, token: int) -> int:
        """1 or −1 if a word for more or for less closely follows a number, and otherwise 0."""
        after = takewhile(lambda own: own[0] != "Q", self.tokens[token + 1 : token + 4])
        return next((1 if own in UP else -1 for own in after if own in UP or own in DOWN), 0)

    def words_at(self, token: int, reach: int) -> tuple[int, int]:
        """Where in the answer a token's word is, with so many words on either side."""
        words = list(re.finditer(r"\S+", self.answer))
        place = bisect_right(words, token, key=lambda word: self._tokens_before(word.end()))
        place = min(place, len(words) - 1)
        return words[max(0, place - reach)].start(), words[min(place + reach, len(words) - 1)].end()

    def _tokens_before(self, end: int) -> int:
        return len(Reading(self.answer[:end], self.lexicon).tokens)

    def clause_at(self, token: int) -> str:
        """The student's own words around a token."""
        start = 0
        for end in (*(found.end() for found in CLAUSE_END.finditer(self.answer)), len(self.answer)):
            if self._tokens_before(end) > token:
                break
            start = end
        return textwrap.shorten(
            self.answer[start:end].strip(" .;,\n"), LONGEST_QUOTE, placeholder="…"
        )
