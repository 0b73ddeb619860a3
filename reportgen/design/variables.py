"""What is known of each variable: its name in words, its levels or its spread."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.config.specs import VariableSpec
from reportgen.errors import InputError, listed, suggest
from reportgen.expressions.column import (
    TRUTH,
    Array,
    Column,
    date_text,
    days_of,
    level_key,
    read_moment,
)
from reportgen.expressions.syntax import read_number


@dataclass(frozen=True)
class Level:
    """`code` is the value in the column, `key` its spelling there, `label` its name in prose."""

    code: float
    key: str
    label: str
    rows: int | None = None
    share: float | None = None


@dataclass(frozen=True)
class Summary:
    mean: float | None = None
    sd: float | None = None
    minimum: float | None = None
    lower_quartile: float | None = None
    median: float | None = None
    upper_quartile: float | None = None
    maximum: float | None = None

    @property
    def variation(self) -> float | None:
        """The coefficient of variation, which means something only on a scale with no negatives."""
        if self.sd is None or not self.mean or self.mean < 0 or (self.minimum or 0) < 0:
            return None
        return self.sd / self.mean


@dataclass(frozen=True)
class Variable:
    """A category has levels, the reference first. A stored log is held in its original units."""

    name: str
    label: str
    unit: str = ""
    summary: Summary = Summary()
    levels: tuple[Level, ...] = ()
    indicator: bool = False
    step: float | None = None
    stored_log: float | None = None
    labelled: bool = False
    # For a date: the day from which its values count.
    since: float | None = None
    # Whether the config says which level is the reference.
    ordered: bool = False

    @property
    def term_label(self) -> str:
        """Its name in an equation, where a date has to be a number."""
        if self.since is None:
            return self.label
        return f"{self.label} (days since {date_text(self.since)})"

    def level(self, text: str) -> Level:
        found = matching_level(text, self.levels)
        if found is None:
            known = [level.key for level in self.levels]
            raise InputError(f'{self.name} has no level "{text}".', suggest(text, known))
        return found

    def value_of(self, text: str) -> float:
        """A value as a config gives it, which is as the column stores it."""
        if self.levels:
            return self.level(text).code
        if self.since is not None and read_number(text) is None:
            return days_of(read_moment(text).replace(tzinfo=None)) - self.since
        value = read_number(text)
        if self.since is not None and 1500 <= (value or 0) <= 2200:
            cause = f"{self.name} is a date, and {text} could be a year or a count of days."
            raise InputError(cause, 'Write it as "2026-12-31".')
        if self.since is not None and (value or 0) > max(10_000, 3 * (self.summary.maximum or 0)):
            raise InputError(
                f"{self.name} is a date, and {text} is not.", 'Write it as "2026-12-31".'
            )
        if value is None or abs(value) > (100 if self.stored_log else 1e100):
            hint = "It is stored as a log, so give the log." if self.stored_log else ""
            raise InputError(f'{self.name} needs a usable number, not "{text}".', hint)
        return float(self.stored_log**value) if self.stored_log else value


def matching_level(text: str, levels: tuple[Level, ...] | list[Level]) -> Level | None:
    def number(spelt: str) -> float | None:
        return TRUTH.get(spelt.casefold(), read_number(spelt))

    exact = (level for level in levels if level.key == text)
    loose = (level for level in levels if level_key(level.key) == level_key(text))
    equal = (v for v in levels if number(text) is not None and number(v.key) == number(text))
    labelled = (level for level in levels if level.label.casefold() == text.casefold())
    return next((level for found in (exact, loose, equal, labelled) for level in found), None)


def mean_of(values: Array, weights: Array | None) -> float:
    return float(values.mean() if weights is None else values @ weights / weights.sum())


def sd_of(values: Array, weights: Array | None) -> float:
    deviations = values - mean_of(values, weights)
    squares = deviations @ (deviations if weights is None else deviations * weights)
    return math.sqrt(squares / variance_divisor(len(values), weights))


def variance_divisor(rows: int, weights: Array | None) -> float:
    """n - 1, or its counterpart for weights of any scale."""
    return rows - 1 if weights is None else float(weights.sum() - weights @ weights / weights.sum())


def summarise(values: Array, weights: Array | None) -> Summary:
    ordered = np.sort(values)
    last = len(values) - 1
    return Summary(
        mean=mean_of(values, weights),
        sd=sd_of(values, weights),
        minimum=float(ordered[0]),
        lower_quartile=float(ordered[round(last / 4)]),
        median=float(ordered[last // 2] + ordered[(last + 1) // 2]) / 2,
        upper_quartile=float(ordered[round(3 * last / 4)]),
        maximum=float(ordered[-1]),
    )


def describe(
    name: str, column: Column, about: VariableSpec, weights: Array | None, as_category: bool
) -> Variable:
    label, unit = about.label or column.label or name, about.unit or column.unit
    labelled = bool(about.label or column.label)
    declared = column.kind == "text" or as_category or about.categorical
    summary = summarise(column.values, weights)
    indicator = (
        column.kind == "number"
        and (summary.minimum, summary.maximum) == (0, 1)
        and not (column.values % 1).any()
    )
    fully_labelled = (
        bool(column.value_labels) and np.isin(column.values, [*column.value_labels]).all()
    )
    if declared or ((indicator or fully_labelled) and about.type != "number" and not about.logged):
        levels = _levels(name, column, about, weights)
        ordered = bool(about.levels or about.reference)
        return Variable(
            name, label, "", summary, levels, indicator, labelled=labelled, ordered=ordered
        )
    return Variable(
        name,
        label,
        unit,
        summary,
        # Part of a unit is no step where the values are whole.
        step=about.step
        or (
            1.0
            if (summary.sd or 1) < 0.5
            and column.since is None
            and not about.logged
            and not (column.values % 1).any()
            else None
        ),
        stored_log=about.logged,
        labelled=labelled,
        since=column.since,
    )


def _levels(
    name: str, column: Column, about: VariableSpec, weights: Array | None
) -> tuple[Level, ...]:
    codes, index, counts = np.unique(column.values, return_inverse=True, return_counts=True)
    shares = np.bincount(index, weights) / (len(index) if weights is None else weights.sum())
    levels = [
        Level(code, key := column.text_of(code), column.value_labels.get(code, key), rows, share)
        for code, rows, share in zip(codes.tolist(), counts.tolist(), shares.tolist(), strict=True)
    ]
    if column.kind == "text":
        numeric = all(read_number(level.key) is not None for level in levels)
        levels.sort(key=lambda v: (float(v.key) if numeric else 0, v.key.casefold(), v.key))
    named = {}
    for key, label in about.levels.items():
        if level := matching_level(key, levels):
            levels.remove(level)
            named[key] = Level(level.code, level.key, label, level.rows, level.share)
    levels[:0] = named.values()
    if len({level.label for level in levels}) < len(levels):
        raise InputError(f"Two levels of {name} have the same label.", "Give each its own.")
    reference = matching_level(about.reference, levels) if about.reference is not None else None
    return tuple(sorted(levels, key=lambda level: level is not reference))


def check_declared_levels(name: str, column: Column, about: VariableSpec) -> None:
    """Levels may be absent from a sample, but a reference or a near miss is a mistake."""
    if not about.levels and about.reference is None:
        return
    present = np.unique(column.values[~np.isnan(column.values)]).tolist()
    texts = column.texts if column.kind == "text" else map(column.text_of, present)
    labels = {column.text_of(code): label for code, label in column.value_labels.items()}
    found = [Level(0, text, about.levels.get(text, labels.get(text, text))) for text in texts]
    variable = Variable(name, name, levels=tuple(found))
    if about.reference is not None:
        variable.level(about.reference)
    matched = {key: matching_level(key, found) for key in about.levels}
    absent = [key for key, level in matched.items() if level is None]
    unlisted = [level.key for level in found if level not in matched.values()]
    if absent and unlisted:
        raise InputError(
            f"The levels of {name} list {listed(absent)}, but the column holds {listed(unlisted)}.",
            "List the values as the column has them, each with its label.",
        )
