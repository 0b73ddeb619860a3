"""The labelled answers in answers/:  labelled.py FILE... checks them, and prints the right answers.

A file is one scenario: a model given by its estimates, and a line for each answer, as in

    slope area | missing_units | Each {s:100} square feet adds {v:12.5}, other things equal.

That is the question, the faults, and the answer, with the role of each figure that it asserts.
"""

import atexit
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from reportgen.config.load import load_config
from reportgen.grading.exercise import prepare
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import OMISSIONS
from reportgen.grading.wording import Wording
from reportgen.studies.analyse import fit_named

FOLDER = Path(__file__).with_name("answers")
SCRATCH = tempfile.TemporaryDirectory()
atexit.register(SCRATCH.cleanup)
FIGURE = re.compile(r"\{([svbptuz]):([^{}]*)\}")
ROLES = {"s": "step", "v": "value", "b": "bound", "p": "p_value", "t": "statistic"}
ROLES |= {"u": "unexplained", "z": "standardized"}
SETTINGS = ("alpha", "alternative", "null_value", "omitted", "with_outcome", "with_term")
FAULTS = OMISSIONS | {
    *("wrong_value", "wrong_direction", "wrong_units", "swapped_variables", "wrong_variable"),
    *("log_misread", "estimates_in_population_model", "wrong_decision", "accepts_null"),
    *("wrong_hypotheses", "p_value_misread", "all_significant", "r_squared_misread"),
    *("interval_misread", "raw_coefficient_comparison", "p_value_as_importance", "off_topic"),
    *("contradiction", "false_claim", "odds_misread", "interaction_misread"),
}


@dataclass
class Answer:
    """`figures` are (role, start, end) in `text`."""

    question: str
    faults: set
    text: str
    figures: list

    @property
    def verdict(self):
        return "wrong" if self.faults - OMISSIONS else "partial" if self.faults else "correct"


def answer_of(line):
    question, faults, marked = (part.strip() for part in line.split("|", 2))
    faults = set(faults.split()) - {"ok"}
    assert faults <= FAULTS, f"unknown fault in: {line}"
    text, figures = "", []
    plain, *rest = FIGURE.split(marked.replace("⏎", "\n"))
    for role, figure, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        text += plain
        figures.append((role, len(text), len(text) + len(figure)))
        plain = figure + after
    return Answer(" ".join(question.split()), faults, text + plain, figures)


def roles_of(answer, reading):
    """The role of each token that is a number."""
    places = [at for at, token in enumerate(reading.tokens) if token[0] == "Q"]
    roles = dict.fromkeys(places, "aside")
    for letter, start, end in answer.figures:
        # A word after it keeps "one" from being read as a pronoun.
        before, after = (
            len(Reading(answer.text[:start] + own, reading.lexicon).quantities)
            for own in ("", answer.text[start:end] + " x")
        )
        roles |= dict.fromkeys(places[before:after], ROLES[letter])
    return roles


def question_of(words):
    ask, *rest = words.split()
    values = dict(word.split("=") for word in rest if "=" in word)
    terms, spec = [word for word in rest if "=" not in word], {"ask": ask}
    spec |= {key: values.pop(key).replace("~", " ") for key in SETTINGS if key in values}
    spec |= {"at": values} if values else {}
    return spec | ({"terms": terms} if terms[1:] else {"term": terms[0]} if terms else {})


def simulated(model, variables, name):
    """A file of `simulate` rows drawn from the estimates, for questions that need data."""
    rng, rows = np.random.RandomState(0), model.pop("simulate")
    fit = scenario_fit(model, variables)
    values = {}
    for column, variable in fit.design.variables.items():
        about, codes = variable.summary, [level.code for level in variable.levels]
        shape = 1 if codes else (about.mean / about.sd) ** 2
        values[column] = (
            rng.choice(codes, rows) if codes else rng.gamma(shape, about.mean / shape, rows)
        )
    signal, share = fit.design.matrix(values) @ fit.coefficients, model.pop("r_squared")
    outcome = signal + rng.normal(0, signal.std() * (1 / share - 1) ** 0.5, rows)
    frame = pd.DataFrame(values)
    for column, variable in fit.design.variables.items():
        frame[column] = frame[column].replace({own.code: own.key for own in variable.levels})
    frame[fit.outcome.variable.name] = (
        np.exp(outcome) if fit.outcome.scale == "percent" else outcome
    )
    del model["estimates"]
    model["errors"] = "classical"
    path = Path(SCRATCH.name, f"{name}.csv")
    frame.to_csv(path, index=False)
    return path


def scenario_fit(model, variables):
    return fit_named(load_config({"models": {"m": model}, "variables": variables}), "m", {})


def scenario(path):
    """Its config, its questions by their words, and its answers."""
    model = yaml.safe_load(Path(path).read_text("utf-8"))
    answers = [answer_of(line) for line in model.pop("answers", "").splitlines() if line.strip()]
    asked = list(dict.fromkeys(own.question for own in answers))
    questions = {f"q{place}": question_of(words) for place, words in enumerate(asked)}
    keys = {"variables": model.pop("variables"), "assignment": {"questions": questions}}
    if "simulate" in model:
        keys["datasets"] = {"d": {"path": simulated(model, keys["variables"], Path(path).stem)}}
    config = load_config({"models": {"m": model}, **keys})
    return config, dict(zip(asked, prepare(config)[1].values(), strict=True)), answers


if __name__ == "__main__":
    for name in sys.argv[1:]:
        config, questions, answers = scenario(name)
        print(f"{name}: {len(answers)} answers")
        for worded in Wording(config, "m", questions).questions:
            print(f"  {worded.name}: {worded.prompt}\n      {worded.answer}")
