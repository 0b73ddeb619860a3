"""How the class did: the spread of scores, each question's difficulty, and the commonest faults."""

import statistics
from collections import Counter
from typing import Any

from reportgen.grading.exports.gradebooks import is_complete, total
from reportgen.grading.reviewing.decisions import Marks
from reportgen.grading.wording import Wording

BANDS = 10


def class_summary(marks: Marks, wording: Wording) -> dict[str, Any]:
    to_review = sum(mark["review"] for own in marks.values() for mark in own.values())
    # Half a paper would pass for a low score.
    marks = {name: own for name, own in marks.items() if is_complete(marks, name)} or marks
    most = sum(question.points for question in wording.questions)
    totals = [total(marks, student) for student in marks]
    bands = Counter(min(BANDS - 1, int(BANDS * points / most + 1e-9)) for points in totals)
    students_with: Counter[str] = Counter()
    where: dict[str, Counter[str]] = {}
    for own in marks.values():
        answered = {name: mark for name, mark in own.items() if not mark["blank"]}
        students_with.update(sorted({f for mark in answered.values() for f in mark["faults"]}))
        for name, mark in answered.items():
            for fault in mark["faults"]:
                where.setdefault(fault, Counter())[name] += 1
    questions = []
    for question in wording.questions:
        own_marks = [own[question.name] for own in marks.values()]
        verdicts = Counter("blank" if mark["blank"] else mark["verdict"] for mark in own_marks)
        share = statistics.fmean(mark["points"] for mark in own_marks) / question.points
        questions.append(
            {"name": question.name, "ask": question.ask, "share": share, "verdicts": dict(verdicts)}
        )
    return {
        "count": len(totals),
        "most": most,
        "mean": statistics.fmean(totals),
        "median": statistics.median(totals),
        "lowest": min(totals),
        "highest": max(totals),
        "bands": [
            (100 * band // BANDS, 100 * (band + 1) // BANDS, bands[band]) for band in range(BANDS)
        ],
        "difficulty": sorted(questions, key=lambda question: question["share"]),
        "faults": [
            (
                wording.phrase("fault_name", fault),
                count,
                [name for name, _ in where[fault].most_common(3)],
            )
            for fault, count in students_with.most_common(10)
        ],
        "to_review": to_review,
    }
