"""One student's answers, marked against that student's own fit."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from reportgen import limits
from reportgen.config.assignment import AssignmentSpec
from reportgen.config.config import Config
from reportgen.errors import InputError, Problems
from reportgen.grading.questions import Asked, ask
from reportgen.grading.reading.lexicon import Described, Lexicon, lexicon_for
from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import OMISSIONS, Judgement, Verdict
from reportgen.models.fit import Fit

# The questions whose answers a student works out from the equation.
FOLLOW_THE_EQUATION = (
    "slope",
    "intercept",
    "predict",
    "residual",
    "marginal_effect",
    "turning_point",
)


@dataclass(frozen=True)
class Mark:
    """`earned` are the rubric elements met; `carried` is whether an earlier slip was followed."""

    verdict: Verdict
    points: float
    faults: tuple[str, ...]
    doubts: tuple[str, ...]
    earned: tuple[str, ...]
    carried: bool = False
    # The student's own words that show each fault, and what probably led to a wrong figure.
    quotes: Mapping[str, str] = field(default_factory=dict)
    slip: str = ""
    # The figures that the answer gives as its own, and whether they cost it every point.
    offered: tuple[Quantity, ...] = ()
    foreign: bool = False


def assignment_of(config: Config) -> AssignmentSpec:
    if config.assignment is None:
        raise InputError(
            "The config has no assignment.", "Add one, with questions.", config.place()
        )
    return config.assignment


def questions_on(config: Config, fit: Fit) -> dict[str, Asked]:
    questions, problems = {}, Problems()
    for name, spec in assignment_of(config).questions.items():
        with problems.collect(config.place("assignment", "questions", name)):
            questions[name] = ask(fit, spec, config.alpha)
    problems.raise_any()
    return questions


def lexicon_of(config: Config, fit: Fit) -> Lexicon:
    return lexicon_for(
        tuple(
            Described(
                variable.name,
                variable.label,
                variable.unit,
                config.variables[variable.name].aliases
                if variable.name in config.variables
                else (),
                tuple((level.key, level.label) for level in variable.levels),
            )
            for variable in (fit.outcome.variable, *fit.design.variables.values())
        )
    )


def judged(question: Asked, answer: str, lexicon: Lexicon) -> Judgement:
    if len(answer) > limits.ANSWER_CHARACTERS:
        return Judgement().fault("off_topic").doubt("too_long")
    reading = Reading(answer, lexicon)
    if not reading.tokens:
        return Judgement().fault("off_topic")
    return question.mark(reading)


def mark_answers(
    config: Config, questions: Mapping[str, Asked], answers: Mapping[str, str]
) -> dict[str, Mark]:
    fit = next(iter(questions.values())).fit
    lexicon, own_data = lexicon_of(config, fit), assignment_of(config).personalize is not None
    found = {
        name: judged(question, answers.get(name, ""), lexicon)
        for name, question in questions.items()
    }
    slipped = _slip(fit, found)
    marks = {}
    for name, question in questions.items():
        judgement, carried = found[name], False
        if slipped and question.spec.ask in FOLLOW_THE_EQUATION and judgement.verdict == "wrong":
            again = judged(
                ask(slipped, question.spec, config.alpha), answers.get(name, ""), lexicon
            )
            judgement, carried = (again, True) if again.verdict != "wrong" else (judgement, False)
        # A figure that no slip explains is not from the student's own sample.
        foreign = own_data and "wrong_value" in judgement.faults and not judgement.slip
        earned = [] if foreign else judgement.earned(question.weights)
        share = sum(question.weights[element] for element in earned) / sum(
            question.weights.values()
        )
        points = round(question.spec.points * share, 2)
        marks[name] = Mark(
            judgement.verdict,
            points,
            tuple(judgement.faults),
            tuple(judgement.doubts),
            tuple(earned),
            carried,
            _quotes(judgement, answers.get(name, ""), lexicon),
            judgement.slip,
            _offered(judgement, answers.get(name, ""), lexicon),
            foreign,
        )
    return marks


def _offered(judgement: Judgement, answer: str, lexicon: Lexicon) -> tuple[Quantity, ...]:
    if judgement.claims:
        figures = judgement.claims.all_figures
        return tuple(own.quantity for own in figures if own.role not in ("aside", "step"))
    return tuple(Reading(answer, lexicon).quantities) if "wrong_value" in judgement.faults else ()


def _quotes(judgement: Judgement, answer: str, lexicon: Lexicon) -> dict[str, str]:
    """An omission has no words to show."""
    shown = judgement.faults.keys() & judgement.places.keys() - OMISSIONS - {"off_topic"}
    reading = Reading(answer, lexicon) if shown else None
    return {code: reading.clause_at(judgement.places[code]) for code in shown if reading}


def _slip(fit: Fit, found: Mapping[str, Judgement]) -> Fit | None:
    """The fit as the student's own equation has it, if that is a miscopy and not someone else's."""
    for judgement in found.values():
        if judgement.coefficients is not None:
            own = np.array(judgement.coefficients)
            changed = int(
                (
                    np.abs(np.abs(own / np.where(fit.coefficients, fit.coefficients, 1)) - 1) > 0.06
                ).sum()
            )
            if (
                2 * changed <= len(own) and "swapped_variables" in judgement.faults
            ) or changed <= 1:
                return replace(fit, coefficients=own)
    return None
