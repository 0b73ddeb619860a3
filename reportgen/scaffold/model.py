"""Which column is the outcome, and which predictors a first model can take."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.config.source import as_text_values
from reportgen.config.specs import VariableSpec
from reportgen.data.raw import folded
from reportgen.data.table import Table
from reportgen.errors import InputError, listed, suggest
from reportgen.expressions.column import TRUTH
from reportgen.expressions.syntax import quoted
from reportgen.findings.diagnostics.checks import collinearity
from reportgen.findings.diagnostics.quality import quality
from reportgen.models.estimation import fit_model
from reportgen.models.fit import Fit
from reportgen.narration.highlights import SEVERE_INFLATION
from reportgen.scaffold.columns import A_TIME, MOST_LEVELS, Guess
from reportgen.scaffold.designs import CLUSTER, STRATUM, Design, order_of

MOST_PREDICTORS = 12
TREATMENT = re.compile(r"\b(rx|trt|treat(ed|ment)?|arm|intervention)\b")
ROWS_PER_COEFFICIENT = 5
OUTCOME_NAME = re.compile(
    r"\b(outcome|target|response|y|price|sales|revenue|wages?|salary|earnings|score|mpg|yield|survived|churn|default)\b"
)
NO_OUTCOME = re.compile(r"\b(day|month|min|max|age|sex|gender)\b")


def chosen_outcome(guesses: dict[str, Guess], asked: str | None, path: Path) -> Guess:
    if asked is not None:
        matches = [
            g
            for g in guesses.values()
            if folded(asked) in (folded(g.name), folded(g.about["label"]))
        ]
        if not matches:
            raise InputError(f"There is no column {asked} in {path.name}.", suggest(asked, guesses))
        return guesses.get(asked, matches[0])
    if sum(name.isdecimal() for name in guesses) > 2:
        raise InputError(
            f"The columns of {path.name} are named by numbers: {listed(guesses, 8)}.",
            "Name the outcome with --outcome, or give the file a row for each year.",
        )
    usable = [
        g
        for g in guesses.values()
        if not g.reason
        and (g.column.kind == "number" or g.distinct == 2 or order_of(g))
        and "type" not in g.about
    ]
    if not usable:
        raise InputError(
            f"No column of {path.name} can be an outcome: {listed(guesses)}.",
            "Name one with --outcome.",
        )
    words = {guess: guess.words for guess in usable}
    usable = [
        g for g in usable if not (STRATUM.search(words[g]) or CLUSTER.search(words[g]))
    ] or usable
    usable = [g for g in usable if not NO_OUTCOME.search(words[g])] or usable
    edges = [g for g in usable if g in (usable[0], usable[-1])]
    # By convention an outcome is named as one, or stands first or last.
    preferences = (
        [g for g in usable if words[g] == path.stem.lower()],
        [g for g in usable if OUTCOME_NAME.fullmatch(words[g])],
        [g for g in usable if OUTCOME_NAME.search(words[g])],
        [g for g in edges if set(map(str.lower, g.column.texts)) == {"yes", "no"}],
        [g for g in (*edges, *usable) if g.distinct > MOST_LEVELS],
    )
    return next((found[0] for found in preferences if found), usable[-1])


def _objection(fit: Fit, rows: int) -> str:
    """Why the predictor that was added last should not stay."""
    overlap = collinearity(fit)
    if (fit.n or 0) < rows / 2:
        return "with it, over half of the rows are incomplete"
    if ROWS_PER_COEFFICIENT * len(fit.design.slopes) > rows:
        return f"{rows} rows are too few for more predictors"
    if (quality(fit).r_squared or 0) > 0.9995:
        return "with it, the outcome can all but be calculated"
    if overlap and overlap.inflation[0][1] > SEVERE_INFLATION:
        return "it all but repeats other predictors"
    return ""


def first_model(
    target: Guess, guesses: dict[str, Guess], table: Table, design: Design
) -> dict[str, Any]:
    """Predictors are added one at a time, and only if the model can still be fitted."""
    outcome = design.outcome or quoted(target.name)
    model = {"formula": f"{outcome} ~ {design.terms or 1}{design.absorbed}", **design.model}
    if target.distinct == 2:
        column = target.column
        values = sorted(map(column.text_of, np.unique(column.values[~np.isnan(column.values)])))
        model |= {
            "family": "logit",
            "event": max(values, key=lambda v: (TRUTH.get(v.lower(), 0), v)),
        }
        model.pop("forecast", None)
    chosen: list[str] = []
    about = {
        name: VariableSpec.model_validate(as_text_values(guess.about))
        for name, guess in guesses.items()
    }
    rows = fit_model(ModelSpec.model_validate(model), table, about).n or 0
    others = [g for g in guesses.values() if g is not target and g not in design.taken]
    # A series with nothing beside it but its dates is asked for its trend.
    if all(guess.reason for guess in others):
        for guess in [guess for guess in others if guess.reason == A_TIME][:1]:
            guess.reason = ""
    # The treatment must not be crowded out.
    for guess in sorted(others, key=lambda own: not TREATMENT.search(own.words)):
        if guess.reason:
            continue
        if len(chosen) == MOST_PREDICTORS:
            guess.reason = f"a first model takes {MOST_PREDICTORS} predictors"
            continue
        terms = " + ".join([*chosen, quoted(guess.name)])
        trial = model | {"formula": f"{outcome} ~ {terms}{design.absorbed}"}
        try:
            fit = fit_model(ModelSpec.model_validate(trial), table, about)
        except InputError as error:
            guess.reason = f"with it, the model cannot be fitted. {error.cause}"
            continue
        guess.reason = _objection(fit, rows) if chosen else ""
        if not guess.reason:
            model, chosen = trial, [*chosen, quoted(guess.name)]
    return model
