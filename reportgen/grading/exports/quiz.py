"""A Moodle XML quiz of the numeric and choice questions: one cloze question for each variant."""

import base64
import math
from datetime import datetime
from string import ascii_uppercase
from xml.etree.ElementTree import Element, SubElement, tostring

from reportgen.document.document import render_page
from reportgen.grading.exercise import Exercise
from reportgen.grading.handouts import data_csv, scenario_of
from reportgen.grading.marking import assignment_of
from reportgen.grading.questions import Asked, choice
from reportgen.grading.wording import Wording
from reportgen.writers.archives import NOT_IN_XML

KINDS = ("number", "predict", "residual", "choice")
# Stands for a gap until every other brace, which Moodle could take for one, has been escaped.
GAP = "\x00"


def moodle_quiz(exercise: Exercise, when: datetime) -> bytes | None:
    config, spec = exercise.config, assignment_of(exercise.config)
    points = {
        name: round(100 * own.points) or 1
        for name, own in spec.questions.items()
        if own.ask in KINDS
    }
    if not points:
        return None
    # Moodle's weights are whole numbers.
    unit, quiz = math.gcd(100, *points.values()), Element("quiz")
    category = SubElement(quiz, "question", type="category")
    _text(category, "category", f"$course$/{config.heading.replace('/', '//')}")
    for number in range(1, 1 + (spec.personalize.variants if spec.personalize else 1)):
        questions = exercise.questions_for(f"\0variant {number}")
        wording, fit = Wording(config, exercise.model, questions), questions[next(iter(points))].fit
        worded = [own for own in wording.questions if own.name in points]
        values = {
            "questions": worded,
            "scenario": scenario_of(config),
            "give": spec.give,
            "gap": GAP,
        }
        html = render_page(config, "documents/quiz.html", when, **values, **wording.output())
        html = html.replace("{", "&#123;")
        for name, weight in points.items():
            html = html.replace(GAP, f"{{{weight // unit}:{_gap(questions[name])}}}", 1)
        cloze = SubElement(quiz, "question", type="cloze")
        _text(cloze, "name", f"{config.heading}, variant {number}")
        body = _text(cloze, "questiontext", html, format="html")
        if spec.give != "output":
            file = SubElement(body, "file", name="data.csv", path="/", encoding="base64")
            file.text = base64.b64encode(data_csv(fit)).decode()
        answers = render_page(config, "documents/quiz_answers.html", when, questions=worded)
        _text(cloze, "generalfeedback", answers, format="html")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(quiz, "unicode").encode()


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = NOT_IN_XML.sub("", text)
    return element


def _gap(question: Asked) -> str:
    """An option is chosen by its letter, so that none of its words need go inside the gap."""
    spec = question.spec
    if isinstance(question, choice.Question):
        letters = enumerate(ascii_uppercase[: len(spec.options)])
        return "MULTICHOICE:" + "~".join("=" * (at == question.right) + own for at, own in letters)
    value = question.figures()[0]
    tolerance = 0 if spec.of in ("n", "df") else spec.tolerance * abs(value)
    if spec.decimals is not None:
        value, tolerance = round(value, spec.decimals), 0.5 * 10.0**-spec.decimals
    elif spec.of in ("p_value", "statistic"):
        # The output shows these to few digits, or a p-value as a bound.
        tolerance = max(
            0.001 if spec.of == "p_value" else 0.005,
            0.05 * value * (spec.of == "p_value"),
            tolerance,
        )
    return f"NUMERICAL:={value:.10g}:{tolerance:.3g}".replace("e+", "e")
