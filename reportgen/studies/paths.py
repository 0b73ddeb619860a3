"""A series carried forward, one period at a time, along many simulated paths at once.

Each path has its own coefficients, and errors that follow an autoregression fitted to the
residuals. Lags of the outcome are fed back in, and differences are added up again.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.config.specs import UNDESCRIBED
from reportgen.data.lags import periods_of
from reportgen.design.time_columns import Timing
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.syntax import Node
from reportgen.findings.effects.predictions import outcome_values
from reportgen.models.fit import Fit

MOST_ORDER = 3
MOST_CARRY = 0.995


@dataclass(frozen=True)
class Autoregression:
    """`error` is the standard error of the sum of its coefficients."""

    coefficients: Array
    sigma: float
    error: float
    df: int


def unbroken(index: Array) -> int:
    """How many of the last periods follow one another."""
    return int((index[-1] - index == np.arange(len(index))[::-1]).sum())


def autoregression(residuals: Array, index: Array, parameters: int) -> Autoregression:
    """BIC picks the order. Fitting takes about (3 + 5r) / n from a sum r, which is put back."""

    def with_a_past(lags: int) -> Array:
        return np.flatnonzero(index[lags:] - index[: len(index) - lags] == lags) + lags

    most = max(
        lags
        for lags in range(min(MOST_ORDER, len(residuals) // 10) + 1)
        if 2 * len(with_a_past(lags)) > len(index)
    )
    usable = with_a_past(most)
    rows, y, past = (
        len(usable),
        residuals[usable],
        residuals[usable[:, None] - np.arange(1, most + 1)],
    )
    fits = [np.linalg.lstsq(past[:, :order], y)[0] for order in range(most + 1)]
    squares = [max(float(((y - past[:, : len(own)] @ own) ** 2).sum()), 1e-300) for own in fits]
    order = int(
        np.argmin([rows * math.log(own) + k * math.log(rows) for k, own in enumerate(squares)])
    )
    own, df = fits[order], max(1, rows - parameters - order)
    total = float(own.sum())
    if order:
        own[0] += float(np.clip(total + (3 + 5 * total) / rows, -MOST_CARRY, MOST_CARRY)) - total
    error = math.sqrt(max(0, 1 - total**2) / rows) if order else 0.0
    return Autoregression(own, math.sqrt(squares[order] / df), error, df)


def level_of(fit: Fit) -> tuple[str | None, Node | None]:
    """The column that is forecast, if it is one; and the diff() that is modelled in its place."""
    name, calls = fit.outcome.variable.name, dict(fit.design.formula.time_terms)
    if name not in calls:
        return name if name in fit.rows.table.columns else None, None
    inner = calls[name].args[0]
    column = inner.args[0] if inner.calls("log") and not inner.args[1:] else inner
    if calls[name].calls("diff") and column.op == "name" and column.text not in calls:
        return column.text, calls[name]
    return None, None


class Paths:
    """From the end of the rows that `fit` has. The first path has no error, and is the forecast."""

    def __init__(self, fit: Fit, timing: Timing, periods: Array, count: int) -> None:
        self.fit, self.timing, self.count = fit, timing, count
        self.index = int(periods[-1])
        self.calls = dict(fit.design.formula.time_terms)
        index, depth = timing.index, sum(map(periods_of, self.calls.values())) + 1
        recent = np.flatnonzero((self.index - depth <= index) & (index <= self.index)).tolist()
        self.values: dict[tuple[str, int], Array | float] = {
            (name, int(index[row])): column.values[row]
            for name, column in timing.table.columns.items()
            for row in recent
        }
        self.rng, sample = np.random.default_rng(0), fit.rows
        self.carry = autoregression(sample.y - fit.predictor, periods, len(fit.coefficients))
        root = np.zeros((len(fit.coefficients), 1)) if fit.root is None else fit.root
        self.coefficients = fit.coefficients + self._normal(root.shape[1]) @ root.T
        self.sigmas = self.carry.sigma * np.sqrt(
            self.carry.df / self.rng.chisquare(self.carry.df, count)
        )
        lags = range(1, len(self.carry.coefficients) + 1)
        # A period that is missing is given no error.
        rows = dict(zip(periods.tolist(), range(len(periods)), strict=True))
        earlier = (rows.get(self.index + 1 - lag) for lag in lags)
        self.errors = [
            0.0 if row is None else sample.y[row] - self.coefficients @ sample.x[row]
            for row in earlier
        ]
        room = MOST_CARRY - float(self.carry.coefficients.sum())
        self.doubt = np.minimum(self.carry.error * self._normal(1)[:, 0], room + 1 - MOST_CARRY)

    def _normal(self, width: int) -> Array:
        """Draws in opposite pairs, after a first row of zeros."""
        half = self.rng.normal(size=(self.count // 2, width))
        return np.concatenate([np.zeros((1, width)), half, -half])

    def _of(self, node: Node, index: int) -> Array:
        columns = self.timing.table.columns
        held = {
            n: columns[n].holding(np.asarray(self.values.get((n, index), np.nan)))
            for n in node.names()
        }
        return evaluate(node, held)

    def _fill(self) -> None:
        now = self.index
        for name, call in self.calls.items():
            if call.calls("trend", "season"):
                value: Array | float = float(self.timing.column(call, np.array([now])).values[0])
            elif call.text == "lag":
                value = self.values.get((call.args[0].text, now - periods_of(call)), np.nan)
                source, lagged = (self.timing.table.columns[n] for n in (call.args[0].text, name))
                if source.kind == "text":
                    # In a batch, each column of text numbers only the values that it holds.
                    codes = {text: code for code, text in enumerate(lagged.texts)}
                    recoded = [codes.get(text, np.nan) for text in source.texts]
                    value = source.holding(np.asarray(value)).per_row(recoded)
            else:
                value = self._of(call.args[0], now) - self._of(call.args[0], now - periods_of(call))
            self.values[name, now] = value

    def _base(self, name: str) -> float | None:
        return self.timing.about.get(name, UNDESCRIBED).logged

    def _refuse_gap(self, call: Node) -> None:
        period = self.timing.calendar.text(self.index - periods_of(call))
        raise InputError(
            f"The period {period} is missing or incomplete, and the forecast looks back to it.",
            "Fill it in, or use a model that does not look back.",
        )

    def step(self, known: Mapping[str, float]) -> Array:
        """The next period's values, given its predictors as their columns would hold them."""
        fit, self.index = self.fit, self.index + 1
        self.values |= {(name, self.index): value for name, value in known.items()}
        self._fill()
        situation = {}
        for name, variable in fit.design.variables.items():
            value = np.asarray(self.values.get((name, self.index), np.nan))
            if np.isnan(value).all() or (
                variable.levels and value.flat[0] not in [v.code for v in variable.levels]
            ):
                source = fit.design.formula.in_the_data([name]) or [name]
                if source[0] == level_of(fit)[0]:
                    self._refuse_gap(self.calls[name])
                raise InputError(
                    f"The forecast needs a usable future value of {source[0]}, for "
                    f"{self.timing.calendar.text(self.index)}.",
                    f"Write forecast: {{periods: ..., future: {{{source[0]}: [...]}}}}, add rows "
                    "without an outcome to the data, or use a lag of it.",
                )
            situation[name] = (
                (self._base(name) or 0) ** value
                if self._base(name)
                else value - (variable.since or 0)
            )
        x = fit.design.matrix(situation)
        error = self.sigmas * self._normal(1)[:, 0]
        for lag, (coefficient, earlier) in enumerate(
            zip(self.carry.coefficients, self.errors, strict=True)
        ):
            error = error + (coefficient + self.doubt * (not lag)) * earlier
        self.errors = [error, *self.errors][: len(self.errors)]
        level = outcome_values(fit, (x * self.coefficients).sum(1) + error)
        series, change = level_of(fit)
        base = self._base(series) if series else None
        if series and change:
            level = level + self._of(change.args[0], self.index - periods_of(change))
            if np.isnan(level).all():
                self._refuse_gap(change)
            level = np.exp(level) if change.args[0].calls("log") else level
            level = base**level if base else level
        if series:
            self.values[series, self.index] = np.log(level) / math.log(base) if base else level
            self._fill()
        return np.asarray(level)
