"""What the review page shows, question by question, and what it saves."""

import random
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from reportgen import limits
from reportgen.config.config import Config
from reportgen.errors import InputError
from reportgen.execution.files import locked
from reportgen.grading.exercise import prepare
from reportgen.grading.issuing import changes_since_issue
from reportgen.grading.marking import judged, lexicon_of
from reportgen.grading.papers import full_name
from reportgen.grading.questions import Asked
from reportgen.grading.reading.claims import STATEMENTS, Claims
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.reviewing.decisions import Override
from reportgen.grading.rubric import OMISSIONS
from reportgen.grading.standing import Course
from reportgen.grading.stored import MARKS, marks_in
from reportgen.grading.wording import Wording

SAMPLE = 10
PUNCTUATION = set(".,;:!")


class Desk:
    def __init__(self, config: Config, out: Path) -> None:
        self._config, self._out, self.changed = config, out, False
        exercise, questions = prepare(config)
        stored = marks_in(out)
        self._exercise = exercise.as_issued(stored.code)
        asked = {name for own in stored.students.values() for name in own}
        if changes_since_issue(self._exercise, out, [stored.code]) or asked != set(questions):
            cause = "The assignment has changed since these marks were given."
            raise InputError(cause, "Grade again first.", config.place("assignment"))
        self._lexicon = lexicon_of(config, next(iter(questions.values())).fit)
        self._paper = lru_cache(maxsize=200)(self._paper_of)
        self._graded_at = 0
        self._refresh()
        self._course.review()

    def _refresh(self) -> None:
        """Grading may run again while the page is open."""
        if (graded_at := (self._out / MARKS).stat().st_mtime_ns) != self._graded_at:
            self._marks, self._graded_at = marks_in(self._out).as_marks(), graded_at
            self._course = Course.as_graded(self._config, self._out)

    def _paper_of(self, student: str) -> tuple[dict[str, Asked], Wording]:
        questions = self._exercise.questions_for(student)
        return questions, Wording(self._config, self._exercise.model, questions)

    def overview(self) -> dict[str, Any]:
        self._refresh()
        decisions, questions = self._course.review().decisions, []
        for name, most in self._course.out_of.items():
            waiting = sum(
                bool(own[name]["doubts"]) and _decision(decisions, student, name).points is None
                for student, own in self._marks.items()
            )
            questions.append({"name": name, "most": most, "waiting": waiting})
        return {"title": self._config.heading, "questions": questions}

    def question(self, name: str) -> dict[str, Any]:
        """Every answer; and as lists of their students, the groups to go through in each view."""
        self._refresh()
        review, answers = self._course.review(), {}
        self._check(name, ())
        groups: dict[tuple[object, ...], list[str]] = {}
        for student in (own for own in self._course.everyone if own.id in self._marks):
            mark, text = self._marks[student.id][name], review.answer(student.id, name)
            decision = _decision(review.decisions, student.id, name)
            answers[student.id] = {
                "name": full_name(student),
                "answer": text[: limits.ANSWER_CHARACTERS],
                "key": review.key(student.id, name),
                "right": mark["model_answer"],
                "doubts": mark["doubts"],
                "suggested": None if mark["unmarked"] else mark["suggested_points"],
                "points": decision.points,
                "comment": decision.comment,
            }
            # Answers that could not be read are not alike for that.
            shape = self._shape(name, text) or (student.id if mark["doubts"] else "")
            groups.setdefault((shape, mark["suggested_points"], *mark["doubts"]), []).append(
                student.id
            )
        every = sorted(groups.values(), key=len, reverse=True)
        confident = [key for key, own in answers.items() if own["answer"] and not own["doubts"]]
        random.Random(f"{self._exercise.code} {name}").shuffle(confident)
        views = {
            "doubtful": [own for own in every if answers[own[0]]["doubts"]],
            "sample": [[student] for student in confident[:SAMPLE]],
            "all": every,
        }
        return {"answers": answers, "views": views}

    def _shape(self, name: str, answer: str) -> str:
        """Its words; and its figures, unless those are from each student's own sample."""
        reading = Reading(answer[: limits.ANSWER_CHARACTERS], self._lexicon)
        spec = self._course.spec
        if not spec.personalize or spec.questions[name].ask in ("open", "choice", "number"):
            return " ".join(word for word in reading.words if word not in PUNCTUATION)
        return " ".join(_shape_of(reading, own) for own in reading.tokens if own not in PUNCTUATION)

    def details(self, name: str, student: str) -> dict[str, Any]:
        """The prompt as that student had it, and the words behind each claim."""
        self._check(name, [student])
        questions, wording = self._paper(student if self._course.spec.personalize else "")
        own = self._course.submissions.get(student)
        judgement = judged(questions[name], own.answers.get(name, "") if own else "", self._lexicon)
        (worded,) = (own for own in wording.questions if own.name == name)
        return {
            "prompt": worded.prompt,
            "rubric": [[element, round(points, 2)] for element, points in worded.rubric],
            "faults": [
                wording.phrase("fault_name", fault)
                for fault in self._marks[student][name]["faults"]
            ],
            "claims": _claims(judgement.claims, wording) if judgement.claims else [],
        }

    def decide(
        self, name: str, keys: Mapping[str, str], points: float | None, comment: str
    ) -> None:
        """`keys` say which answers the page showed. With no points, a decision is taken back."""
        with locked(self._out):
            self._refresh()
            self._check(name, list(keys))
            most, review = self._course.out_of[name], self._course.review()
            if points is not None and not 0 <= points <= most:
                raise InputError(f"Give a number from 0 to {most:g}.")
            if any(review.key(student, name) != key for student, key in keys.items()):
                raise InputError("An answer has changed since this page showed it.", "Reload it.")
            for student in keys:
                review.decide(student, name, Override(points, comment.strip()))
            review.save(self._marks)
            self.changed = True

    def _check(self, name: str, students: Sequence[str]) -> None:
        if name not in self._course.out_of or not self._marks.keys() >= set(students):
            raise InputError("There is no such question or student.", "Reload the page.")


def _decision(decisions: Mapping[str, Mapping[str, Override]], student: str, name: str) -> Override:
    return decisions.get(student, {}).get(name, Override(None, ""))


def _shape_of(reading: Reading, token: str) -> str:
    if token[0] == "Q":
        own = reading.quantity(token)
        return f"{'-' * own.negative}#{own.dimension}{own.scale:g}"
    return " ".join(reading.mention(token).words) if token[0] == "V" else token


def _claims(claims: Claims, wording: Wording) -> list[dict[str, Any]]:
    """For an omission, the claim is that the thing is there."""
    found = [
        (own.role, own.at, bool(own.rival), 1) for own in claims.all_figures if own.role != "aside"
    ]
    for name, claim in claims.statements.items():
        # The units stand beside their figure.
        made = claim.holds != (name in OMISSIONS) and name != "missing_units"
        if name in claims.consulted and (claim.unsure or made):
            found.append((name, claim.at, claim.unsure, 3))
    reading, shown = claims.reading, []
    for name, at, unsure, reach in found:
        start, end = reading.words_at(at, reach)
        parts = [reading.answer[:start], reading.answer[start:end], reading.answer[end:]]
        is_fault = name in STATEMENTS[STATEMENTS.index("off_topic") :] and name not in OMISSIONS
        shown.append(
            {
                "claim": wording.phrase("fault_name" if is_fault else "claim", name),
                "parts": parts,
                "unsure": unsure,
            }
        )
    return shown
