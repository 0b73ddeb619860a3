"""Pick one of the instructor's options, by its letter or its words."""

import re
from string import ascii_uppercase

from rapidfuzz import process

from reportgen.errors import InputError, suggest
from reportgen.findings.finding import Finding
from reportgen.grading.questions import Asked
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

LETTER = re.compile(r"(?:(?:the )?(?:answer|option|choice)(?: is)?\W*)?\(?([a-z])(?:[.):]|$)(.*)")
CLAUSE_END = re.compile(r"[,;:]|\b(?:because|since)\b")
SHORT = 4


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).strip(" .")


class Question(Asked):
    ELEMENTS = {"choice": 1}
    NEEDS = ("prompt", "options", "answer")
    LINEAR_ONLY = False

    def prepare(self) -> Finding:
        options = self.spec.options
        if len(set(map(_plain, options))) < max(2, len(options)):
            raise InputError("A choice question needs two or more options, all different.")
        if (right := self.chosen(self.spec.answer)) is None:
            raise InputError(
                "Its answer is none of its options.", suggest(self.spec.answer, options)
            )
        self.right = right
        return Finding(())

    def chosen(self, answer: str) -> int | None:
        """None unless it is one option's words, its letter, or both."""
        options, answer = [*map(_plain, self.spec.options)], _plain(answer)
        if answer in options:
            return options.index(answer)
        found = LETTER.fullmatch(answer)
        if found and (place := ord(found[1]) - ord("a")) < len(options):
            return place if found[2].strip() in ("", options[place]) else None
        return None

    def facts(self) -> dict[str, object]:
        lettered = [
            f"({a}) {own}" for a, own in zip(ascii_uppercase, self.spec.options, strict=False)
        ]
        return {"options": lettered, "right": lettered[self.right]}

    def mark(self, reading: Reading) -> Judgement:
        exact = self.chosen(reading.answer)
        chosen = self._likeliest(reading.answer) if exact is None else exact
        fault = "off_topic" if chosen is None else None if chosen == self.right else "wrong_choice"
        return Judgement().fault(fault, "choice").doubt("no_choice", exact is None)

    def _likeliest(self, answer: str) -> int | None:
        """A suggestion for the review: the one letter of its first clause, or the nearest words."""
        options = [*map(_plain, self.spec.options)]
        clause = CLAUSE_END.split(_plain(answer))[0]
        letters = {ord(own) - ord("a") for own in re.findall(r"\b[a-z]\b", clause)} & {
            *range(len(options))
        }
        if letters and len(clause.split()) <= SHORT:
            return letters.pop() if len(letters) == 1 else None
        nearest = process.extractOne(_plain(answer), options, score_cutoff=70)
        return nearest[2] if nearest else None
