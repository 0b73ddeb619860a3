"""The terms of an equation as a student writes it."""

import re
from dataclasses import dataclass

from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.tokens import Mention, Reading

SYMBOL = r"B\w+|beta|b|alpha|a|c|d|gamma|[γθλ]|constant|intercept|const"
ERROR = r"eps|epsilon|u|e|ui|ei|ut|et|v|error|errors|err|residual|disturbance|noise|varepsilon"


@dataclass(frozen=True)
class WrittenTerm:
    """`positions` are for x1, x2 and so on, where no legend says what they stand for."""

    number: Quantity | None
    negative: bool
    symbolic: bool
    mentions: tuple[Mention, ...]
    positions: tuple[int, ...]
    logged: bool
    squared: bool
    error: bool


@dataclass(frozen=True)
class WrittenEquation:
    left: WrittenTerm
    terms: tuple[WrittenTerm, ...]
    # The text after the equation, where a legend or a remark on the error term may be.
    remarks: str


def read_equation(reading: Reading) -> WrittenEquation | None:
    """Of several, the one with the most estimates or, failing that, the most terms."""
    line = re.sub(r"[.,] ([+-]|plus) |([+-]) \. ", r"\1\2 ", reading.line)
    line = re.sub(r", (Q\d+)(?= times)", r"\1", line)
    found = []
    for equals in re.finditer(r"(?<!\S)(?:=|equals?|~)(?!\S)|^", line):
        left = re.split(r"(?<!\S)[.;:,=](?!\S)", line[: equals.start()])[-1]
        right = re.split(
            r"(?<!\S)(?:[.;=]|,|where|with|n|rsquared)(?!\S)", line[equals.end() :], maxsplit=1
        )[0]
        aside = "".join(re.findall(r"\( [^()+]* is [^()]*", right))
        remarks = line[: equals.start() - len(left)] + aside + line[equals.end() + len(right) :]
        # A standard error or a remark in brackets is no term.
        right = re.sub(r"\( (?:[^()+]+ )?(?:is|are|means|:) [^()]*\)?|(?<!\S)for .*", "", right)
        right = re.sub(r"(Q\d+|V\d+) \( Q\d+ \)", r"\1", right)
        pieces = re.split(r"(?<!\S)(?=(?:\+|-|plus|minus)(?!\S))", right)
        pieces = [part for piece in pieces for part in _at_signed_numbers(reading, piece)]
        terms = tuple(_term(reading, piece, remarks) for piece in pieces if piece.strip(" +-("))
        if len(terms) > 1 or (
            terms and terms[0].mentions and (terms[0].number or terms[0].symbolic)
        ):
            found.append(
                (bool(equals[0]), WrittenEquation(_term(reading, left, remarks), terms, remarks))
            )
    ranked = max(
        found,
        key=lambda f: (
            f[0],
            len(f[1].terms) > 2,
            sum(t.number is not None for t in f[1].terms),
            len(f[1].terms),
        ),
        default=None,
    )
    return ranked and ranked[1]


def _at_signed_numbers(reading: Reading, piece: str) -> list[str]:
    """In "2 x -3 z", the sign was read as part of the number."""
    starts = [
        m.start()
        for m in re.finditer(r"Q\d+", piece)
        if reading.quantity(m[0]).negative
        and re.search(r"[QV]\d|x", piece[: m.start()])
        and not piece[: m.start()].endswith(("* ", "( ", "times "))
    ]
    return [piece[a:b] for a, b in zip([0, *starts], [*starts, None], strict=True)]


def _term(reading: Reading, piece: str, remarks: str) -> WrittenTerm:
    powers = [
        reading.quantity(token).size for token in re.findall(r"(?:\^|\* \*|V\d+) (Q\d+)", piece)
    ]
    squared = 2 in powers or reading.has("squared|sq|square", piece)
    numbers = [q for q in reading.quantities_in(piece) if not (squared and q.size == 2)]
    mentions, positions = reading.mentions_in(piece), []
    for letter in re.findall(r"(?<!\S)(?:x_?\d+|yhat|[a-z])(?!\S)", piece) if not mentions else ():
        name = "y" if letter == "yhat" else letter
        link = "" if name[0] in "xy" else "(?:is|be|=|:|for|stands|denotes|represents) "
        legend = re.search(
            rf"(?<!\S){name} {link}(?:(?!x_?\d|[,;.])\S+ ){{0,7}}?((?:log (?:\S+ ){{0,2}}?)?V\d+)",
            remarks,
        )
        if legend:
            mentions, piece = [*mentions, *reading.mentions_in(legend[1])], f"{piece} {legend[1]}"
        elif letter[0] == "x" and letter[1:]:
            positions.append(int(letter.lstrip("x_")))
    number = numbers[0] if numbers else None
    return WrittenTerm(
        number=number,
        negative=bool(number and number.negative) != piece.lstrip().startswith(("-", "minus")),
        symbolic=reading.has(SYMBOL, piece),
        mentions=tuple(mentions),
        positions=tuple(positions),
        logged=reading.has("log", piece),
        squared=squared,
        error=reading.has(ERROR, piece) and not number,
    )


def level_of(mention: Mention, variable: int, levels: int, one: int) -> int | None:
    """Of two levels, the variable's name stands for the one coded 1; a negation flips it."""
    named = {level for own, level in mention.meanings if own == variable and level is not None}
    level = next(iter(named)) if len(named) == 1 else one if levels == 2 and not named else None
    if level is None or not mention.negated:
        return level
    return 1 - level if levels == 2 else None
