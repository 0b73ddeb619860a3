"""Orthogonal polynomials and splines, with R's columns, fixed on the sample."""

from collections.abc import Callable
from typing import Any

import numpy as np

from reportgen import limits
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.formula import call_options, whole_option
from reportgen.expressions.syntax import Node, read_number, spell

Basis = Callable[[Array], Array]


def basis_for(call: Node, values: Array) -> Basis:
    if call.text == "poly":
        degree = whole_option(call, call_options(call, "degree", "raw"), "degree")
        _need_distinct(call, values, degree)
        return _orthogonal(values, degree)
    if call.text == "bs":
        options = call_options(call, "df", "knots", "degree")
        degree = whole_option(call, options, "degree", 3)
        spline = _spline(call, options, values, degree, degree)
        return lambda x: np.asarray(spline(x)[:, 1:])
    return _natural(_spline(call, call_options(call, "df", "knots"), values, 3, 1))


def _orthogonal(values: Array, degree: int) -> Basis:
    """By the three-term recurrence p[k+1] = (x - a[k]) p[k] - b[k] p[k-1], each of length one."""
    centre, width = values.mean(), np.ptp(values)
    steps: list[tuple[float, float]] = []

    def basis(x: Array) -> Array:
        scaled = (x - centre) / width
        columns, last = [np.zeros_like(scaled), np.full_like(scaled, len(values) ** -0.5)], 0.0
        for order in range(degree):
            if order == len(steps):
                shift = float(scaled @ columns[-1] ** 2)
                rest = (scaled - shift) * columns[-1] - last * columns[-2]
                steps.append((shift, float(np.linalg.norm(rest))))
            shift, length = steps[order]
            columns.append(((scaled - shift) * columns[-1] - last * columns[-2]) / length)
            last = length
        return np.column_stack(columns[2:])

    # The first call, on the sample, fixes the steps.
    basis(values)
    return basis


def _need_distinct(call: Node, values: Array, columns: int) -> None:
    if (distinct := len(np.unique(values))) <= columns:
        raise InputError(
            f"{spell(call)} needs more than {columns} distinct values, but there are {distinct}.",
            "Lower the degree or df.",
        )


def _spline(call: Node, options: dict[str, Node], values: Array, degree: int, least: int) -> Any:
    from scipy.interpolate import BSpline

    low, high = values.min(), values.max()
    if "knots" in options:
        listed = options["knots"].args if options["knots"].op == "list" else (options["knots"],)
        limits.enforce(len(listed), limits.BASIS_COLUMNS, "knots")
        inner = np.sort(np.array([read_number(spell(knot)) for knot in listed], dtype=float))
    else:
        count = max(0, whole_option(call, options, "df", least) - least)
        inner = np.quantile(values, np.linspace(0, 1, count + 2)[1:-1])
    _need_distinct(call, values, len(inner) + least)
    if not ((low < inner) & (inner < high)).all():
        remedy = "Lower df, or give knots = c(...) inside the range of the data."
        raise InputError(f"{spell(call)} has a knot at or past the end of the data.", remedy)
    knots = np.concatenate([[low] * (degree + 1), inner, [high] * (degree + 1)])
    return BSpline(knots, np.eye(len(knots) - degree - 1), degree)


def _natural(spline: Any) -> Basis:
    """No curvature at either end, and a straight line beyond."""
    ends = spline.t[[0, -1]]
    free = np.linalg.qr(spline(ends, nu=2)[:, 1:].T, mode="complete").Q[:, 2:]

    def basis(x: Array) -> Array:
        inside = np.clip(x, *ends)
        extended = spline(inside) + (x - inside)[:, None] * spline(inside, nu=1)
        return np.asarray(extended[:, 1:] @ free)

    return basis
