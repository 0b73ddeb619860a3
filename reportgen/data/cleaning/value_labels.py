"""The labels that Stata, SPSS and SAS files give to values, some of which mean no answer."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reportgen.config.specs import VariableSpec
from reportgen.data.cleaning.source import Source
from reportgen.expressions.column import Column
from reportgen.expressions.syntax import number_text, read_number

NO_ANSWER = re.compile(
    r"\b(refus\w*|declined?|do(es)?( not|n.?t) (know|apply|remember)|can(no|.)?t (say|choose)"
    r"|dk|na|n/a|nap|iap|missing|unknown|skip(ped)?|inapplicable|no (answer|response|opinion|data)"
    r"|not (applicable|asked|answered|stated|sure|known|ascertained|available|in universe)"
    r"|prefer not|wei(ß|ss) nicht|keine angabe|verweigert|trifft nicht zu|ne sait pas"
    r"|sans réponse|no (sabe|contesta)|ns/nc|não sabe|non sa|weet niet)\b",
    re.IGNORECASE,
)
# Surveys put such codes off the scale: below zero, or at the top of their digits.
OFF_SCALE = re.compile(r"-\d+|9*[6-9]|66+|77+|88+")


def labelled(
    source: Source,
    name: str,
    column: Column,
    labels: Mapping[float | str, str],
    about: VariableSpec,
) -> Column:
    if column.kind == "date":
        return column
    present = np.unique(column.values[~np.isnan(column.values)]).tolist()
    by_value = {_value_of(code, column): label for code, label in labels.items()}
    own = {value: by_value[value] for value in present if value in by_value}
    if column.kind == "number":
        absent = _without_answer(source, name, column, present, own, about)
        column = column.holding(np.where(np.isin(column.values, absent), np.nan, column.values))
        own = {value: label for value, label in own.items() if value not in absent}
    uses = Counter(own.values())
    distinct = {
        value: label if uses[label] == 1 else f"{label} ({column.text_of(value)})"
        for value, label in own.items()
    }
    return replace(column, value_labels=distinct)


def _value_of(code: float | str, column: Column) -> float | None:
    if column.kind == "text":
        text = code.strip() if isinstance(code, str) else number_text(code)
        return float(column.texts.index(text)) if text in column.texts else None
    return read_number(code) if isinstance(code, str) else code


def _without_answer(
    source: Source,
    name: str,
    column: Column,
    present: list[float],
    labels: Mapping[float, str],
    about: VariableSpec,
) -> list[float]:
    """The codes that stand for a missing value, though the file does not declare them so."""
    listed = {*about.levels, about.reference}
    free = {v: text for v, text in labels.items() if listed.isdisjoint((number_text(v), text))}
    worded = [value for value, text in free.items() if NO_ANSWER.search(text)]
    answers = [value for value in present if value not in worded]
    quantity = about.type == "number" or not (about.categorical or set(answers) <= set(labels))
    # In a category, Refused as the next code after Approved is an outcome like the other.
    absent = [v for v in worded if quantity or not answers or not 0 <= v <= max(answers) + 1]
    scale = [value for value in answers if value not in labels]
    if quantity and scale and about.type != "number":
        doubtful = [
            value
            for value, text in free.items()
            if value not in absent
            and OFF_SCALE.fullmatch(number_text(value))
            and (value < 0 <= min(scale) or value > max(scale) + 2)
            and number_text(abs(value)) not in text
        ]
        source.fault(
            np.isin(column.values, doubtful),
            lambda row: (
                f"In {name}, {column.text_of(column.values[row])} is labelled "
                f'"{labels[column.values[row]]}", and may be a code rather than an amount.'
            ),
            f"List it under missing, or set variables: {{{name}: {{type: number}}}} to use it.",
        )
    return absent
