"""The names and units by which one model's variables may appear in an answer.

Variable 0 is the outcome, and the predictors follow in the formula's order.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from reportgen.grading.reading import vocabulary
from reportgen.grading.reading.spelling import corrected, normalised, stem
from reportgen.grading.reading.vocabulary import FILLER, SYNONYMS
from reportgen.units import head_words, parse_unit

WORD = re.compile(r"[^\W\d_]+|\d+|[$€£¥₹%°]")
BASE = re.compile(
    r"(?:(?!for |each |per )[a-z]+ ){0,4}?"
    r"(?:per|/|in every|out of) (\d[\d,]*)? ?(k|thousand|million)?(?!\S)"
)
NEGATIONS = ("non", "not", "no", "without", "never", "lack", "lacking")
Meaning = tuple[int, int | None]
"""A variable, and one of its levels if the words name one."""


@dataclass(frozen=True)
class Described:
    name: str
    label: str
    unit: str
    aliases: tuple[str, ...]
    # Each level's key and label, the reference first.
    levels: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Measure:
    """A variable's unit: `size` of its dimension's base, times `scale`."""

    dimension: str = ""
    size: float = 1.0
    scale: float = 1.0
    # For a rate: the period, in minutes.
    period: float | None = None
    # For one such as "per 100,000 residents": how many it is out of.
    base: float | None = None


def base_in(words: str) -> float | None:
    found = BASE.match(words.replace("hundred thousand", "100 thousand"))
    if not (found and (found[1] or found[2])):
        return None
    base = float((found[1] or "1").replace(",", "")) * vocabulary.SCALES.get(found[2], 1)
    return base if base >= 100 and not math.log10(base) % 1 else None


def words_of(text: str) -> list[str]:
    return WORD.findall(normalised(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))


class Lexicon:
    def __init__(self, variables: tuple[Described, ...]) -> None:
        self.variables = variables
        self.units = {stem(name): unit for name, unit in vocabulary.UNITS.items()}
        self.measures = [
            replace(self._measure(own), base=base_in(normalised(own.unit))) for own in variables
        ]
        if any(own.dimension == "degree" for own in self.measures):
            self.units["k"] = self.units["c"] = ("degree", 1)
        # Where something is in metres and nothing in millions, that is what an m means.
        if any(own.dimension == "length" for own in self.measures) and all(
            own.scale < 1e6 for own in self.measures
        ):
            self.units["m"] = ("length", 1)
        self.names = {
            normalised(v.name).strip(): i for i, v in reversed(list(enumerate(variables)))
        }
        # Each phrase keeps only the meanings that claim it most directly.
        claims: dict[tuple[str, ...], dict[int, set[Meaning]]] = {}
        for index, variable in enumerate(variables):
            for rank, words, level in _phrases(variable):
                key = tuple(map(stem, words))
                claims.setdefault(key, {}).setdefault(rank, set()).add((index, level))
        # A word that is in two labels could mean either, wherever it stands in them.
        self.phrases = {
            key: ranked[min(ranked)]
            | (ranked.get(3, set()) if min(ranked) == 2 and len(key) == 1 else set())
            for key, ranked in claims.items()
            if key
        }
        # A word such as "house" in "age of the house" only hints at its variable.
        self.hints = {
            key for key, ranked in claims.items() if min(ranked) in (3, 5) and len(key) == 1
        }
        self.longest = max(map(len, self.phrases), default=1)
        own = {
            w
            for v in variables
            for text in (v.name, v.label, v.unit, *v.aliases, *(n for _, n in v.levels))
            for w in words_of(text)
        }
        self.own_words = own | self.names.keys() | {"-", "["}
        self._stems = sorted({stem(word) for word in own if len(word) > 3 and word not in FILLER})
        general = vocabulary.CUES | vocabulary.UP | vocabulary.DOWN | FILLER
        self._general = general | vocabulary.JARGON
        self._general_stems = set(map(stem, general))
        self._known = tuple(sorted(own | general.union(*SYNONYMS)))

    def _measure(self, variable: Described) -> Measure:
        unit = parse_unit(
            variable.unit or " ".join(re.findall(r"^number of (.*)", variable.label.lower()))
        )
        if (first := unit.words.partition(" ")[0].removesuffix("s")) in ("lakh", "crore"):
            unit = replace(unit, scale=unit.scale * vocabulary.SCALES[first])
        per = self.units.get(
            stem("".join(re.findall(r"(?:\bper |\ban? |/)(\w+)$", unit.words))), ("", 0)
        )
        period = per[1] if per[0] == "time" else None
        if unit.symbol or unit.percent or unit.words.startswith("percentage point"):
            self.units |= {"pound": ("money", 1)} if unit.symbol == "£" else {}
            return Measure("money" if unit.symbol else "percent", 1, unit.scale, period)
        head = [stem(word) for word in words_of(" ".join(head_words(normalised(unit.words))))]
        if not head:
            return Measure("unit" * (unit.scale != 1), 1, unit.scale)
        dimension, size = next(
            (self.units[word] for word in head if word in self.units), (head[-1], 1)
        )
        if head[-1] == "pound":
            # It may be money or weight, and an answer's own sign says which.
            self.units |= dict.fromkeys(("£", "gbp", "quid"), (dimension, size))
        whole = words_of(unit.words.lower())
        initials = ["".join(word[0] for word in whole)] * (len(whole) > 2)
        short = [stem(variable.name.lower())] * (
            dimension == head[-1] and _abbreviates(variable.name.lower(), "".join(whole))
        )
        # "Beats per minute" may be bpm, and "miles per gallon" mpg.
        for form in (head[-1], *initials, *short, "".join(whole)):
            self.units.setdefault(form, (dimension, size))
        # Something that is counted happens so many "times".
        if dimension == head[-1] and variable is self.variables[0]:
            self.units[stem("times")] = (dimension, size)
        return Measure(dimension, size, unit.scale, period)

    def mend(self, word: str) -> str:
        return (
            word
            if (stem(word),) in self.phrases or stem(word) in self._general_stems
            else corrected(word, self._known)
        )

    def match(self, words: Sequence[str], start: int) -> tuple[int, set[Meaning]]:
        """How many words from here name something, and what they could mean."""
        stems = tuple(map(stem, words[start : start + self.longest]))
        for length in range(len(stems), 0, -1):
            if found := self.phrases.get(stems[:length]):
                return length, found
        word = stems[0]
        if (
            len(word) < 3
            or not word.isalpha()
            or words[start] in self._general
            or word in self.units
        ):
            return 0, set()
        # An abbreviation or a longer form: "educ", "bed", "educational".
        alike = [
            s for s in self._stems if s.startswith(word) or (len(s) > 4 and word.startswith(s))
        ]
        meanings = set().union(*(self.phrases.get((known,), ()) for known in alike))
        return bool(meanings), meanings


def _abbreviates(short: str, long: str) -> bool:
    letters = iter(long)
    return len(short) > 1 and short[0] == long[0] and all(letter in letters for letter in short)


def _with_synonyms(word: str) -> set[str]:
    return set().union(*(group for group in SYNONYMS if stem(word) in map(stem, group)))


def _phrases(variable: Described) -> Iterator[tuple[int, Sequence[str], int | None]]:
    """Each with how directly it names the variable (0 is most), and the level that it names."""
    label = words_of(variable.label)
    for text in (variable.name, variable.label, *variable.aliases):
        yield 1, words_of(text), None
    content = [word for word in label if word not in FILLER and len(word) > 1 and word.isalpha()]
    yield from ((1, content, None), (1, ["".join(content)], None), (1, ["".join(label)], None))
    for first, second in pairwise(label):
        if second not in vocabulary.FUNCTION_WORDS and first in content:
            yield 2, [first, second], None
            yield from ((2, [joined + second], None) for joined in (first, first.removesuffix("s")))
            yield from ((3, [other, second], None) for other in _with_synonyms(first))
            yield from ((3, [first, other], None) for other in _with_synonyms(second))
    head = head_words(variable.label.lower())[-1]
    for word in content:
        yield 2 if word == head or len(content) == 1 else 3, [word], None
        yield from ((4 if word == head else 5, [other], None) for other in _with_synonyms(word))
    for words in (label, content):
        yield 4, ["".join(word[0] for word in words)] * (len(words) > 2), None
    for word in words_of(" ".join(head_words(variable.unit))):
        if (
            stem(word) not in map(stem, (*vocabulary.UNITS, *vocabulary.SCALES))
            and word not in FILLER
        ):
            yield 4, [word], None
    yield from _level_phrases(variable)


def _level_phrases(variable: Described) -> Iterator[tuple[int, Sequence[str], int | None]]:
    named = [words_of(label) for _, label in variable.levels]
    for level, (key, _) in enumerate(variable.levels):
        # As the output has it, in region[S] or regionS.
        spelt = [*words_of(variable.name), *words_of(key)]
        if len(named) > 2:
            yield from ((0, spelt, level), (0, ["".join(spelt)], level))
    for level, words in enumerate(named):
        if not words or words[0].isdigit() or words in (["yes"], ["no"], ["true"], ["false"]):
            continue
        yield from ((0, words, level), (0, ["".join(words)], level))
        # "Non-colonial" is read as a negation of "colonial", which belongs to the other level.
        if not any(word in NEGATIONS for word in words):
            others = {
                stem(w)
                for own in named
                if own is not words and not set(own) & set(NEGATIONS)
                for w in own
            }
            for word in words:
                if word not in FILLER and stem(word) not in others and len(word) > 1:
                    rank = 0 if len(words) == 1 else 2
                    yield rank, [word], level
                    yield from ((rank + 1, [other], level) for other in _with_synonyms(word))


@lru_cache(maxsize=16)
def lexicon_for(variables: tuple[Described, ...]) -> Lexicon:
    return Lexicon(variables)
