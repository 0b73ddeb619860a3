"""The many ways of typing one thing, reduced to one."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

SUPERSCRIPT = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
LATEX = re.compile(r"\\(?:[,;:! ]|widehat|hat|text\w*|math\w+|left|right|quad)")
# Dollar signs that set off mathematics, and are no money, by Pandoc's rule.
MATHEMATICS = re.compile(r"(?<![\\\d])\$\$?(?!\s)((?:[^$\\]|\\.){1,300}?)(?<![\s(])\$\$?(?!\.?\d)")
LATEX_SIGNS = {
    "cdot": "*",
    "times": "*",
    "pm": "±",
    "approx": "≈",
    "ne": "≠",
    "neq": "≠",
    "le": "<",
    "leq": "<",
}
LATEX_SIGNS |= {
    "ge": ">",
    "geq": ">",
    "lt": "<",
    "gt": ">",
    "to": "→",
    "rightarrow": "→",
    "implies": "→",
    "delta": "Δ",
    "circ": "°",
    "textdegree": "°",
}
PRONOUN_ONE = re.compile(
    r" *(?:[.,;:?)]|$|(?:with|without|that|which|who|is|are|has|was|would|in|on|of|does|matters)\b)"
)
CHARACTERS = str.maketrans(
    {
        **dict.fromkeys("−–‐‑", "-"),
        **dict.fromkeys("’‘`´", "'"),
        **dict.fromkeys("×·∙⋅", "*"),
        **dict.fromkeys("→⇒⟹", " -> "),
        **dict.fromkeys("εϵμ", " eps "),
        **dict.fromkeys("βßᵦγδθλ", " beta "),
        **dict.fromkeys('“”"{}\\', " "),
        **{
            "—": " ; ",
            "α": " alpha ",
            "ŷ": " yhat ",
            "\u0302": " hat ",
            "↑": " up ",
            "↓": " down ",
        },
        **{"≤": "<", "≥": ">", "≈": " ~ ", "σ": " sd ", "∃": " some ", "…": " "},
    }
)
COMPARATIVES = {"large": "larger", "big": "bigger", "heavy": "heavier"}


def _grouped(found: re.Match[str]) -> str:
    """As in 1 947,55 or 12'500."""
    return found[1] + re.sub(r"\D", ",", found[2]) + (f".{found[3]}" if found[3] else "")


def _grouped_in_lakhs(found: re.Match[str]) -> str:
    """As in 8,71,000."""
    return found[0].replace(",", "")


Rewrite = str | Callable[[re.Match[str]], str]
_REWRITES: list[tuple[str, Rewrite]] = [
    (r"\.{3,}|\. \. \.", " "),
    (r"\b(?:gamma|delta|theta|lambda)(?![a-z])", " beta "),
    (r"\b(more|less|fewer|higher|lower|[a-z]+er) then\b", r"\1 than"),
    (r"\bhyp\w* (null?|alternat\w+)\b", r"\1"),
    (
        r"\b(?:refus\w+|throws? (?:out|away)|discard\w*|toss\w*(?: out)?)(?= (?:the )?(?:null?"
        r"|h ?[0o])\b)",
        "reject",
    ),
    (r"\bsignificativ\w*", "significant"),
    (r"\bbasis points?\b|(?<![a-z])bps\b", " bp "),
    (r"!=|=/=|<>|/=|=!|~=|\bneq\b|\bnot ?=", " ≠ "),
    (r"=+>|-+>", " -> "),
    (r"<[=<]+", "<"),
    (r"(?<!-)>[=>]+", ">"),
    (r"\+/?-", " ± "),
    (
        r"\b(can)(?:'?t|not)\b|\b(do|does|did|is|are|was|were|has|have|would|could|should)n'?t\b",
        r"\1\2 not",
    ),
    (r"\bwon'?t\b", "will not"),
    (r"(?<=[a-z\d])'s\b", "s"),
    (r"\bh ?\(([01ao])\)", r"h\1"),
    (r"\bh ?[_-]? ?(?:0|o|null)\b|(?<!slopes )(?<!not )(?<!are )\bnull?\b(?: hyp\w*)?", " H0 "),
    (r"\bnulls?\b", "0"),
    (
        r"\bh ?[_-]? ?(?:1|alt)\b|\bh(?:_ ?|-)?a\b|\balt(?:ernat\w+|\b\.?)(?: hyp\w*)?"
        r"|\bresearch hyp\w*",
        " H1 ",
    ),
    (r"\bH0 +\( *H0 *\)|\bH0 +H0\b", "H0"),
    (r"\bH1 +\( *H1 *\)|\bH1 +H1\b", "H1"),
    (r"\b(?:beta|b)[ _]*(?:hat)?[ _]*(\d(?!\d)|1\d|[ijko](?![a-z]))(?![.,]\d)", r" B\1 "),
    (r"\bbeta[- ](?:zero|naught|nought)\b", " B0 "),
    (r"\bbeta[- ](?:one|two|three|four|five|six|seven|eight|nine)\b", " Bj "),
    (r"\b(?:beta ?|b)_", " Bj "),
    (r"\br ?(?:\^ ?2|2\b|[- ]?sq\w*)", " rsquared "),
    (
        r"\bp[- ]?val\w*|\bsig(?:nif\w*)?\.? f\b|\bp (?:of|for) (?:the )?f\b"
        r"|\bprob ?\(?>? ?f\b\)?|\bp ?> ?\|t\|",
        " p ",
    ),
    (r"\b([tfz])[- ]?(?:stat\w*|value|ratio|score|obs\w*|calc\w*)|\|([tz])\|", r" \1\2 "),
    (r"\b([tf]) ?\( ?\d+ ?(?:[,;] ?\d+ ?)?\)", r" \1 "),
    (r"\b(?:at ?least|minimum(?: of)?) (?:one|1)\b|\b(?:one|1) or more\b|\bnot all\b", " SOME "),
    (
        r"\bper ?cent(?:age)?[- ]?(?:points?|pts?)\b|% ?-? ?(?:age )?(?:points?|pts?)\b"
        r"|(?<![a-z])(?:pp|ppts?|p\.p\.?)(?![a-z])",
        " pp ",
    ),
    (r"\bper ?cent\b|\bpct\b", "%"),
    (r"\b(?:sq(?:uare)?\.?[- ]?(?:ft|feet|foot)\b\.?|ft\^?2|sqft\b)", " sqft "),
    (r"\b(?:sq(?:uare)?\.?[- ]?(?:m|met(?:er|re)s?)\b|m\^?2\b)", " sqm "),
    (
        r"\b(?:st(?:an)?d?(?:ard)?\.?[- ]?dev\w*\.?|s\.d\.?|sds\b|std\b(?! ?(?:err|coef|beta))\.?)",
        " sd ",
    ),
    (r"\b(?:st(?:an)?d?(?:ard)?\.? err\w*|s\.e\.?)", " se "),
    (r"\bc(?:et|eteris)?\. ?p(?:ar)?\b\.?|\b[cs]\w{2,4}r[iu]s[- ]par\w+|\bcet par\b", " ceteris "),
    (r"\bi\.e\b\.?|\be\.g\b\.?", " ie "),
    (
        r"\bmore (high|low|small|great|large|big|heavy|light|long|short|old|young|cheap)\b",
        lambda found: COMPARATIVES.get(found[1], found[1] + "er"),
    ),
    (r"\b(approx|vs|avg|est|adj|coef|coeff|lbs?|oz|yrs?|hrs?|mins?)\.(?! [A-Z])", r"\1 "),
    (r"(\$)? ?(?<![\d.,])(?:1,?|')?000'?s\b", r" \1 thousands "),
    (r"\bnatural log\w*|\blogarithm\w*|\blogged\b|(?<![a-z])ln(?![a-z])", " log "),
    (r"(?<=\d) ?[x*] ?10 ?\^ ?\(?(-?\d+)\)?", r"e\1"),
    (r"(?<![\d.,])([1-9]\d{0,2})((?:[ ']\d{3})+)(?:[.,](\d+))?(?!\d)", _grouped),
    (r"\bmm (?:of )?(?:hg|mercury)\b|\bmillimet\w+ of mercury", "mmhg"),
    (r"(?<![\d.,])([1-9]\d?)((?:,\d\d)+,\d{3})(?!\d)", _grouped_in_lakhs),
    (r"(?:° ?|\bdeg(?:rees?)? )f(?:ahrenheit)?\b", " fahrenheit "),
    (r"\b(?:km ?/ ?hr?|kmph|kph|km/?h)\b", " km per hour "),
    (r"(?<=\d)p\b", " pence "),
    (r"\bmph\b", " mile per hour "),
    (r"\bcubic met(?:er|re)s?\b|(?<![a-z])m\^?3\b", " cbm "),
    (r"\bcubic decimet(?:er|re)s?\b|(?<![a-z])dm\^?3\b", " litre "),
    (r"\bhalf an? (?=[a-z])", "0.5 "),
    (r"\b(kilo|mega|giga)?watt[- ]hour", r"\1watthour"),
]
REWRITES = [(re.compile(pattern), replacement) for pattern, replacement in _REWRITES]
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
NUMBER_WORDS = {
    word: n for n, word in enumerate(f"{SMALL} sixteen seventeen eighteen nineteen".split())
}
NUMBER_WORDS |= {
    w: 10 * n
    for n, w in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)
}
_WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
SPELT_NUMBER = re.compile(
    rf"\b(?:{_WORD}|a(?= hundred| thousand| million| billion))\b"
    rf"(?:[- ](?:(?<=hundred )and |(?<=thousand )and )?(?:{_WORD}|hundred|thousand"
    rf"|point(?= (?:{_WORD})\b))\b)*(?: and a half)?"
)
IRREGULAR = {"men": "man", "women": "woman", "feet": "foot", "children": "child"}
FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
SPELT_FRACTION = re.compile(
    rf"\b(?:(a|one|two|three|four)[- ])?({'|'.join(FRACTIONS)})s?\b( of an?\b| an?\b| of\b)"
)


def normalised(text: str) -> str:
    """Lower case, so that capitals are free to mark what has been recognised."""
    text = MATHEMATICS.sub(r" \1 ", text)
    text = SUPERSCRIPT.sub(lambda found: "^" + unicodedata.normalize("NFKC", found[0]), text)
    text = re.sub(r"\\([A-Za-z]+)", lambda found: LATEX_SIGNS.get(found[1].lower(), found[0]), text)
    text = re.sub(r"\^ ?\{?°", "°", text)
    text = LATEX.sub(" ", re.sub("[Δ∆]", " change in ", text).replace("{,}", ","))
    text = re.sub(r"\*\*(?=\S)(.+?)(?<=\S)\*\*|`", r"\1", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(CHARACTERS)
    text = re.sub(r"[^\S\n]+", " ", text)
    for pattern, replacement in REWRITES:
        text = pattern.sub(replacement, text)
    text = SPELT_NUMBER.sub(_digits, SPELT_FRACTION.sub(_fraction, text))
    return re.sub(r"(\d+) dollars? (?:and )?(\d\d?) cents?", lambda m: f"${m[1]}.{m[2]:0>2}", text)


def _fraction(found: re.Match[str]) -> str:
    if not found[1] and found[2] != "half":
        return found[0]
    value = NUMBER_WORDS.get(found[1] or "", 1) / FRACTIONS[found[2]]
    return f"about {100 * value:.0f}% of" if found[3] == " of" else f"{value:.2f}"


def _digits(found: re.Match[str]) -> str:
    pointed_at = found.string.endswith(("the ", "which ", "other "), 0, found.start())
    if found[0] == "one" and (pointed_at or PRONOUN_ONE.match(found.string, found.end())):
        return "one"
    whole, _, decimals = found[0].removesuffix(" and a half").replace("-", " ").partition(" point ")
    total = group = 0
    words = [word for word in whole.split() if word != "and"]
    scale = words.pop() if words[-1] == "thousand" and len(words) > 1 else ""
    for word in words:
        if word == "thousand":
            total, group = total + 1000 * max(group, 1), 0
        else:
            group = group * 100 if word == "hundred" else group + NUMBER_WORDS.get(word, 1)
    after = decimals.split()
    digits = "".join(str(NUMBER_WORDS[word]) for word in after if word in NUMBER_WORDS)
    digits = re.sub(r"^([2-9])0([1-9])$", r"\1\2", digits) or "5" * found[0].endswith("half")
    scale = scale or "thousand" * ("thousand" in after)
    return f"{total + group}{'.' * bool(digits)}{digits} {scale}".strip()


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Enough to match a plural with its singular, and smoker with smoking."""
    word = IRREGULAR.get(word.removesuffix("s"), word)
    short = word[:-3] + "y" if word.endswith(("ies", "ied")) else re.sub(r"(?<![su])s$", "", word)
    shorter = re.sub(r"(?:ing|ed|er|e)$", "", short)
    return shorter if len(shorter) > 3 else short if len(short) > 2 else word


@lru_cache(maxsize=50_000)
def corrected(word: str, vocabulary: tuple[str, ...]) -> str:
    """The known word that this is a slip for. Short words are too like each other to mend."""
    if len(word) < 5 or word in vocabulary:
        return word
    alike = [known for known in vocabulary if known[0] == word[0] and len(known) > 4]
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8))
    # One changed letter in a five-letter word usually makes another real word.
    if found is None or (len(word) == len(found[0]) == 5 and sorted(word) != sorted(found[0])):
        return word
    return str(found[0])
