"""A unit as the user wrote it, understood well enough to compare it and write amounts in it."""

import re
from dataclasses import dataclass
from functools import lru_cache

SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
SHORT_SCALES = {"k": 1e3, "000": 1e3, "1000": 1e3, "100": 1e2, "m": 1e6, "mn": 1e6, "bn": 1e9}
SHORT_SCALES |= {"ten": 10.0, "10": 10.0}
# Each currency's symbol, its name, and the ways in which it is written.
CURRENCIES = {
    "$": ("dollars", r"(?:us |u\.s\. )?dollars?|usd|(?:us ?)?\$"),
    "€": ("euros", r"euros?|eur|€"),
    "£": ("pounds sterling", r"pounds sterling|gbp|£"),
    "¥": ("yen", r"yen|jpy|¥"),
    "₹": ("rupees", r"rupees?|inr|₹"),
}
# The difference of two natural logs, which is read as a growth rate.
LOG_CHANGE = "log change"
OTHER_NAMES = {"%": "percent", "pct": "percent", "chf": "Swiss francs"}
SECONDS_IN = {"milliseconds": 0.001, "seconds": 1, "minutes": 60, "hours": 3_600, "days": 86_400}
SECONDS_IN |= {"weeks": 604_800, "years": 31_557_600}
SHORT_TIMES = {"ms": "milliseconds", "s": "seconds", "sec": "seconds", "min": "minutes"}
SHORT_TIMES |= {"h": "hours", "hr": "hours", "d": "days"}
ARBITRARY_ZERO = re.compile(
    r"°|degree|celsius|fahrenheit|(?<![a-z])temp(?:erature)?(?![a-z])", re.IGNORECASE
)
PRICE_BASIS = r"(?:(?:constant|real|current|chained|\d{4}) )*"
SCALE_WORD = rf"({'|'.join(SCALES)}|1,?000(?=s)|100(?=s)|(?:ten|10)(?=s of ))s?"
SINGULARS = {"feet": "foot", "people": "person", "children": "child", "men": "man"}
SINGULARS |= {"women": "woman", "lbs": "lb", "hrs": "hr", "yrs": "yr", "calories": "calorie"}
SINGULARS |= {"buses": "bus", "lives": "life", "movies": "movie", "teeth": "tooth"}
PLURALS = {one: many for many, one in SINGULARS.items() if len(one) > 2} | {"inch": "inches"}
PLURALS |= {
    one: one + "s"
    for one in "year month week day hour minute second mile metre meter kilometre kilometer "
    "kilogram gram pound ton tonne litre liter gallon acre hectare point degree unit cent".split()
}
PARTITIVE = re.compile(
    r"(?:square |cubic |sq\.? ?)?(?:years|months|weeks|days|hours|minutes|seconds|feet|ft|inches"
    r"|miles|yards|acres|hectares|\w*met(?:re|er)s|\w*grams|\w*lit(?:re|er)s|pounds|ounces|tons"
    r"|tonnes|gallons|carats|[mck]?m|[mk]?g|lbs|oz|ml)"
)
QUALIFIER = re.compile(
    r" (?=(?:per|of|an?|in|at|to|for|with|from|on|under|over|since|by) |\()|(?=/)"
)


@dataclass(frozen=True)
class Unit:
    """`words` is what follows a number: the plural name, or what comes after a symbol."""

    scale: float = 1.0
    symbol: str = ""
    words: str = ""
    percent: bool = False

    @property
    def singular(self) -> str:
        return singular(self.words)

    @property
    def partitive(self) -> bool:
        """Whether "an additional year of it" reads well, as it does not for degrees or people."""
        return not (self.symbol or self.percent) and bool(PARTITIVE.fullmatch(self.words))


@lru_cache(maxsize=1024)
def parse_unit(written: str) -> Unit:
    text, scale = " ".join(written.split()).removeprefix("in "), 1.0
    if text == LOG_CHANGE:
        return Unit(100, percent=True)
    money = "|".join(names for _, names in CURRENCIES.values())
    if found := re.fullmatch(rf"{SCALE_WORD}(?: of)?(?: (.*))?", text, re.I):
        scale, text = _scale(found[1]), found[2] or ""
    elif found := re.fullmatch(rf"(.*?),? \(?(?:in )?{SCALE_WORD}\)?", text, re.I):
        if not re.search(r"\b(per|a|of|parts)$", found[1]):
            scale, text = _scale(found[2]), found[1]
    elif found := re.fullmatch(rf"({money}) ?'?(k|mn?|bn|000|1,?000|100)s?", text, re.I):
        scale, text = _scale(found[2]), found[1]
    for symbol, (_, names) in CURRENCIES.items():
        if found := re.fullmatch(rf"{PRICE_BASIS}(?:{names})( (?:per|an?) .*|/.*)?", text, re.I):
            return Unit(scale, symbol, (found[1] or "").strip())
    if found := re.fullmatch(r"(?:%|per ?cent(?:age)?|pct)(?: (?!points?\b)(.*))?", text, re.I):
        return Unit(scale, "", found[1] or "", True)
    head = " ".join(head_words(text))
    last = head.rpartition(" ")[2]
    return Unit(scale, "", head.removesuffix(last) + PLURALS.get(last, last) + text[len(head) :])


def name_of(sign: str) -> str:
    """A sign or code, such as $ or pct, in words. Anything else is its own name."""
    named = (name for name, forms in CURRENCIES.values() if re.fullmatch(forms, sign, re.I))
    return next(named, OTHER_NAMES.get(sign.lower(), sign))


def one_spelling(written: str) -> str:
    """The same text for any two ways of writing one unit."""
    unit = parse_unit(written.casefold())
    words = " ".join(singular(word) for word in unit.words.split())
    return (
        f"{unit.scale:g} {'%' if unit.percent else unit.symbol} {words}" if written.strip() else ""
    )


def seconds_in(written: str) -> float | None:
    spelt = written.lower().rstrip(".")
    names = (spelt, f"{spelt}s", SHORT_TIMES.get(spelt), SHORT_TIMES.get(spelt[:-1]))
    return next((SECONDS_IN[name] for name in names if name in SECONDS_IN), None)


def has_arbitrary_zero(words: str) -> bool:
    return bool(ARBITRARY_ZERO.search(words))


def _scale(word: str) -> float:
    return (SCALES | SHORT_SCALES)[word.lower().replace(",", "")]


def is_plural(word: str) -> bool:
    word = word.lower()
    regular = word.isalpha() and len(word) > 3 and word.endswith("s")
    mass = word.endswith(("ss", "us", "is", "ics", "news", "series", "species", "diabetes", "bias"))
    return word in SINGULARS or (regular and not mass)


def head_words(phrase: str) -> list[str]:
    """The words of a noun phrase before any "per", "of" or the like."""
    return QUALIFIER.split(phrase, maxsplit=1)[0].split(" ")


def singular(phrase: str) -> str:
    word = next(filter(is_plural, reversed(head_words(phrase))), None)
    if word is None:
        return phrase
    one = SINGULARS.get(word) or re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", word)
    if word not in SINGULARS and word.endswith(("ies", "ves", "oes")):
        # Only these endings need a dictionary, which is slow to import.
        import inflect

        one = inflect.engine().singular_noun(word) or one
    return re.sub(rf"\b{word}\b", one, phrase, count=1)
