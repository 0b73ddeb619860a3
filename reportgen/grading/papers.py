"""The tasks that workers run: some students' papers, and their marks and feedback."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from reportgen.document.document import render_page
from reportgen.execution.files import Staging, safe_name
from reportgen.execution.progress import progress
from reportgen.execution.workers import Workers
from reportgen.expressions.parser import fill
from reportgen.grading.classmates import Figures, figures_of
from reportgen.grading.exercise import Exercise
from reportgen.grading.marking import assignment_of, mark_answers
from reportgen.grading.questions import Asked
from reportgen.grading.reviewing.decisions import Override
from reportgen.grading.roster import Student
from reportgen.grading.rubric import BY_HAND
from reportgen.grading.wording import Worded, Wording
from reportgen.writers.pdf import PdfUnavailable, to_pdf

# The doubt on a question whose answer was never seen, and which only the instructor can mark.
NOT_READ = "not_read"


@dataclass(frozen=True)
class Paper:
    """One student. `file` is their name in the output; `decisions` are the instructor's."""

    student: Student
    file: str
    answers: Mapping[str, str] = field(default_factory=dict)
    decisions: Mapping[str, Override] = field(default_factory=dict)
    # By question, why its answer as read may not be the student's whole answer.
    doubts: Mapping[str, str] = field(default_factory=dict)
    # By question, the classmate whose sample its figures come from.
    matches: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Batch:
    exercise: Exercise
    papers: Sequence[Paper]
    formats: tuple[str, ...]
    now: datetime


@dataclass
class Done:
    files: dict[str, bytes] = field(default_factory=dict)
    marks: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    # By student: their questions as worded, for the class's key; and their figures.
    worded: dict[str, list[Worded]] = field(default_factory=dict)
    figures: dict[str, Figures] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    shortfall: PdfUnavailable | None = None

    def add_page(self, batch: Batch, stem: str, template: str, **values: Any) -> None:
        config = batch.exercise.config
        title = fill(config.title, config.params) or "Regression assignment"
        html = render_page(config, f"documents/{template}.html", batch.now, title=title, **values)
        if "pdf" in batch.formats:
            try:
                made = to_pdf(html)
                self.files[f"{stem}.pdf"] = made.content
                self.warnings += made.warnings
            except PdfUnavailable as error:
                self.shortfall = error
        if "html" in batch.formats or self.shortfall:
            self.files[f"{stem}.html"] = html.encode()

    def absorb(self, other: "Done") -> None:
        """All but its files, which are staged as they arrive."""
        self.marks |= other.marks
        self.worded |= other.worded
        self.figures |= other.figures
        self.warnings += [warning for warning in other.warnings if warning not in self.warnings]
        self.shortfall = self.shortfall or other.shortfall


def each_paper(batch: Batch) -> Iterator[tuple[Paper, dict[str, Asked], Wording]]:
    exercise, shared = batch.exercise, None
    for paper in batch.papers:
        if shared is None or assignment_of(exercise.config).personalize:
            questions = exercise.questions_for(paper.student.id)
            shared = questions, Wording(exercise.config, exercise.model, questions)
        yield paper, *shared


def full_name(student: Student) -> str:
    return f"{student.name} ({student.id})" if student.name else student.id


def mark_papers(batch: Batch) -> Done:
    done = Done()
    for paper, questions, wording in each_paper(batch):
        marks, own = mark_answers(batch.exercise.config, questions, paper.answers), {}
        for question in wording.questions:
            mark, answer = marks[question.name], paper.answers.get(question.name, "")
            decision = paper.decisions.get(question.name, Override(None, ""))
            suggested, reviewed = mark.points, decision.points is not None
            doubt = paper.doubts.get(question.name)
            mark = replace(mark, doubts=(doubt, *mark.doubts)) if doubt else mark
            doubts = [wording.phrase("doubt", own) for own in mark.doubts]
            if classmate := paper.matches.get(question.name):
                doubts.append(wording.phrase("doubt", "classmate", classmate))
            unread = doubt == NOT_READ or BY_HAND in mark.doubts
            mark, unmarked = replace(mark, faults=()) if unread else mark, unread and not reviewed
            if decision.points is not None and decision.points != mark.points:
                full = decision.points == question.points
                mark = replace(mark, points=decision.points, faults=() if full else mark.faults)
                mark = replace(
                    mark, verdict="correct" if full else "partial" if decision.points else "wrong"
                )
            by_hand = suggested != mark.points or unread
            feedback = [
                wording.phrase("doubt", "unmarked" if unmarked else "overridden")
                if by_hand
                else wording.feedback(question, mark, answer),
                decision.comment and wording.phrase("doubt", "comment"),
                decision.comment,
            ]
            own[question.name] = {
                "verdict": mark.verdict,
                "points": mark.points,
                "max_points": question.points,
                "review": bool(doubts) and not reviewed,
                "faults": list(mark.faults),
                "feedback": " ".join(filter(None, feedback)),
                "suggested_points": suggested,
                "reviewed": reviewed,
                "unmarked": unmarked,
                "doubts": doubts,
                "carried_forward": mark.carried,
                "blank": not (answer.strip() or reviewed or unmarked),
                "model_answer": question.answer,
            }
        done.marks[paper.student.id] = own
        if assignment_of(batch.exercise.config).personalize:
            done.figures[paper.student.id] = figures_of(questions, marks)
        if batch.formats:
            values = {"questions": wording.questions, "marks": own, "answers": paper.answers}
            done.add_page(
                batch,
                f"feedback/{paper.file}",
                "feedback",
                subtitle=f"Feedback for {full_name(paper.student)}",
                **values,
            )
    return done


def papers_for(students: Sequence[Student]) -> list[Paper]:
    taken: set[str] = set()
    return [Paper(student, safe_name(student.id, taken)) for student in students]


def pages_of(stem: str) -> tuple[str, str]:
    return f"{stem}.html", f"{stem}.pdf"


def work_through(
    task: Callable[[Batch], Done], whole: Batch, out: Path, workers: Workers, staging: Staging
) -> Done:
    # A PDF is worth a task of its own; pages of HTML are too quick for that.
    size = 1 if "pdf" in whole.formats else 20
    batches = [
        replace(whole, papers=whole.papers[at : at + size])
        for at in range(0, len(whole.papers), size)
    ]
    done = Done()
    with progress(whole.exercise.config.name, len(whole.papers)) as advance:
        for batch, result in workers.map(task, batches, len(batches)):
            if isinstance(result, Exception):
                raise result
            staging.add(out, result.files)
            done.absorb(result)
            for paper in batch.papers:
                advance(paper.student.id)
    return done
