"""The hypotheses, the evidence and the decision in an answer about a test."""

import re
from dataclasses import dataclass

from reportgen.grading.reading.sentences import clauses, sentences
from reportgen.grading.reading.tokens import Reading

_NOT = (
    r"(?:not|no|never|fail\w*|unable|cannot|insufficient|lack\w*|neither|nor|none|without|hardly"
    r"|ftr)"
)
_DECIDING = (
    r"(?:reject\w*|accept\w*|retain\w*|keep|support\w*|favou?r\w*|against|prove\w*|if|that|with"
    r"|believe|conclude)"
)
STATED = re.compile(r"(?<!\S)(H0|H1)(?!\S)")
STATEMENT_END = re.compile(
    r" (?:[.;!?/:]|->|(?:, )?(?:p|t|f|since|because|so|we|i|reject|fail|alpha|therefore|thus"
    r"|using|from the|the (?:p|t|f|test)|Q\d+ [<>%])|, (?:the|with|as|at))(?!\S)"
)
DIFFERS = (
    r"≠|non -? ?0|nonzero|(?:not|does not) (?:equal|be|=)(?: to)? 0|not 0"
    r"|differ\w* (?:from|than|to|of) 0|SOME|unequal|other than 0"
)
IS_ZERO = (
    rf"0|{_NOT}|nothing|useless|irrelevant|unrelated|insignificant|same|equal|equally|independent"
)
DISCLAIMED = (
    r"(?:not|never|nor) (?:\S+ ){0,2}(?:mean|means|prove\w*|imply|say|saying|tell|show|same"
    r"|necessarily|guarantee|claim|accept\w*|conclude|know|proof)|no proof"
)
SUPPOSED = r"would|if|were|unless|whenever|rule|might|may|could(?! not)"

CHANCE_OF_A_CLAIM = (
    r"(?:chance|probability|likely|likelihood|sure|certain|odds|prob) (?:\S+ ){0,8}"
    r"(?:H0|H1|true|wrong|no|0|effect|matters?|affects?|real|luck|random|chance|useless|correct"
    r"|right|related|significant)"
)
SHARE_OF_CASES = (
    r"p (?:\S+ ){0,6}(?:means|meaning|shows|says|so|tells) (?:\S+ ){0,6}Q\d+ % of"
    r"|(?:H0|H1) (?:\S+ ){0,4}Q\d+ % (?:chance|probability|likely|of the time)"
)
RIGHTLY_PUT = (
    r"(?:if|assuming|under|given|when|were) (?:\S+ ){0,6}(?:H0|0|no)|extreme"
    r"|not (?:the |a )?(?:probability|chance)|(?:unlikely|not likely|too \w+) (?:\S+ ){0,4}chance"
)


@dataclass(frozen=True)
class Hypotheses:
    """The text of each, and the rest of the answer."""

    null: str | None
    alternative: str | None
    rest: str


def _labels_first(line: str) -> str:
    """Other ways of naming the hypotheses, turned into "H0 : ... H1 : ..."."""
    line = re.sub(
        r"(?<!\S)H1 ((?:: |is |is that )?)(?:the )?H0 "
        r"(?:is )?(?:false|not true|wrong|does not hold)|H1 (?:: )?not H0",
        r"H1 : SOME ≠ 0",
        line,
    )
    line = re.sub(
        r"(?<!\S)((?:(?![.;,:]|vs|versus|against|or )\S+ ){2,16})\( (?:the )?(H[01]) \)",
        r"\2 : \1;",
        line,
    )
    return line if "H0" in line else re.sub(r"hypothesis (that|of) ", r"H0 \1 ", line, count=1)


def _statement(after: str) -> str:
    """It runs at least to its first word of substance, past any commas in a list of variables."""
    sentence = re.split(r" [.;!?](?!\S)", after, maxsplit=1)[0]
    substance = re.search(rf"(?<!\S)(?:0|≠|SOME|{_NOT}|unrelated|nonzero)(?!\S)", sentence)
    early = re.search(r" (?:p|reject|because|since)(?!\S)", sentence)
    start = (
        substance.end() if substance and not (early and early.start() < substance.start()) else 0
    )
    end = STATEMENT_END.search(sentence, max(start, 2))
    return sentence[: end.start()] if end else sentence


def read_hypotheses(reading: Reading) -> Hypotheses:
    line, found, spans = _labels_first(reading.line), {}, []
    labels = list(STATED.finditer(line))
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        before, after = (
            line[: label.start()],
            line[label.end() : following.start() if following else None],
        )
        spoken_of = re.search(rf"(?<!\S){_DECIDING} (?:the |our |of |of the )?$", before)
        if not spoken_of and (not before or before.endswith((". ", "; ", ", "))):
            after = re.sub(r"^ (?:: \.|\.(?= B| b| beta))", " :", after)
        introduces = re.match(r" (?::|=|-|\(|B\w|beta|b |is that|that|says|states|of )", after)
        decided = re.match(
            r" (?:is |was |can |must |should |gets |will )?(?:not )?(?:be )?(?:rejected|accepted"
            r"|true|false|retained|stands|holds|kept|goes|would|were)",
            after,
        )
        text = _statement(after)
        if label[1] in found or decided or (spoken_of and not introduces) or len(text.split()) < 2:
            continue
        found[label[1]] = text
        # "Reject the null that the slope is zero" states it and decides it at once.
        spans.append(
            (
                label.end() if spoken_of and "against" not in spoken_of[0] else label.start(),
                label.end() + len(text),
            )
        )
    for start, end in reversed(spans):
        line = f"{line[:start]} ; {line[end:]}"
    null, alternative = found.get("H0"), found.get("H1")
    if (
        null
        and not alternative
        and (parts := re.split(r" (?:vs|versus|against) ", null, maxsplit=1))[1:]
    ):
        null, alternative = parts
    if not null and (
        pair := re.search(
            r"((?:\S+ ){1,12}?0) (?:, )?(?:vs|versus|against|or) ((?:[^\s.;,]+(?: |$)){1,10})", line
        )
    ):
        null, alternative, line = pair[1], pair[2], line.replace(pair[0], " ; ")
    return Hypotheses(null, alternative, " ".join(line.split()))


def says_zero(reading: Reading, statement: str) -> bool:
    """Symbols outrank any words that gloss them."""
    symbol = re.search(r"(?<!\S)(?:≠|[<>]|= 0|= Q\d+)(?!\S)", statement)
    if symbol and not reading.has("SOME|not", statement[: symbol.start()]):
        return symbol[0] == "= 0"
    if reading.has(r"(?:equals?|is|are|be)(?: to)? Q\d+", statement) and not reading.has(
        "0", statement
    ):
        return False
    if reading.has(r"(?:none|no|neither) (?:\S+ ){0,6}differ\w*|not differ\w*", statement):
        return True
    if reading.has(
        rf"{DIFFERS}|not (?:the )?(?:same|equal)|(?:is|are|it|does|do) not(?= ?$| [,)/]| and)",
        statement.strip(),
    ):
        return False
    return reading.has(IS_ZERO, statement)


def asserted(reading: Reading, text: str, alpha: float) -> list[str]:
    """The clauses that the writer stands behind, at the level that was asked for."""
    kept = []
    for clause in clauses(text):
        levels = [
            reading.quantity(token)
            for token in re.findall(r"(?<!\S)at (?:the |a |an |alpha |= |of )*(Q\d+)", clause)
        ]
        other_level = levels and not any(
            q.near(alpha) or q.near(100 * alpha) or q.near(100 - 100 * alpha, 1e-4) for q in levels
        )
        if not reading.has(SUPPOSED, clause) and not (
            other_level and reading.has(r"but|although|though|however|only")
        ):
            kept.append(clause)
    return kept


def decisions(reading: Reading, stood_behind: list[str]) -> set[bool]:
    """True for each way of rejecting the null, and False for each way of not."""
    found: set[bool] = set()
    for clause in stood_behind:
        for word in re.finditer(
            r"(?<!\S)(reject\w*|accept\w*|retain\w*|keep|ftr|significant|significantly|sig|insignificant|nonsignificant|insig)(?!\S)",
            clause,
        ):
            before, after = clause[: word.start()], clause[word.end() :]
            before = re.split(r"(?<!\S)(?:and|or)(?!\S)", before)[-1]
            if reading.has(
                r"(?:not|never) (?:\S+ )?(?:mean|imply|tell|necessarily|guarantee)|practically"
                r"|economically",
                before,
            ):
                continue
            denied = reading.has(rf"{_NOT}|non", " ".join(before.split()[-9:]))
            of_alternative = reading.has("H1", " ".join(after.split()[:2])) or before.endswith(
                ("H1 is ", "H1 ")
            )
            if word[1].startswith("reject"):
                found.add(denied == of_alternative)
            elif word[1].startswith(("accept", "retain", "keep")):
                found |= (
                    set() if denied or not reading.has("H0|H1|it", clause) else {of_alternative}
                )
            else:
                found.add(not denied and word[1].startswith("sig"))
    if found:
        return found
    for clause in stood_behind:
        if reading.has(
            r"evidence|matters?|affects?|effect|related|relationship|useful|helps?|explains?|explanatory|impact|influence\w*|differ\w*|yes|no",
            clause,
        ):
            found = {not reading.has(_NOT, clause)}
    return found


def claims_null_is_true(reading: Reading, stood_behind: list[str]) -> tuple[bool, bool]:
    """Whether it says so outright, and whether it states flatly that there is no effect."""
    outright = flatly = False
    for clause in stood_behind:
        if reading.has(DISCLAIMED, clause) or reading.has(r"chance|probability|likely", clause):
            continue
        outright = outright or reading.has(
            r"accept\w* (?:the |our )?H0"
            r"|H0 (?:is |was |must be )?(?:accepted|true|correct|right|proven|proved|confirmed)"
            r"|(?:prov\w+|confirm\w+) (?:\S+ ){0,8}(?:no|not|0|H0|nothing|same)"
            r"|(?:definitely|certainly|absolutely|exactly|truly|really) "
            r"(?:\S+ ){0,2}(?:no|0|nothing)"
            r"|no (?:effect|impact|influence|relationship) (?:\S+ ){0,3}(?:at all|whatsoever)",
            clause,
        )
        hedged = reading.has(
            r"evidence|significant\w*|sig|statistically|seems?|appears?|detect\w*|sample|data|find|found|clear|enough|can|rule",
            clause,
        )
        no_effect = (
            r"(?:no|0) (?:\S+ )?(?:effect|impact|influence|relationship|relation|difference)"
            r"|not (?:affect|matter|influence|related|impact)|nothing to do|unrelated"
            r"|(?:B\w+|beta|slope|coefficient) (?:is|=|equals) 0"
        )
        flatly = flatly or (not hedged and reading.has(no_effect, clause))
    return outright, flatly


def misreads_p(reading: Reading, text: str) -> bool:
    return any(
        reading.has(f"{CHANCE_OF_A_CLAIM}|{SHARE_OF_CASES}", sentence)
        and reading.has(r"%|p|Q\d+", sentence)
        and not reading.has(RIGHTLY_PUT, sentence)
        for sentence in sentences(text)
    )
