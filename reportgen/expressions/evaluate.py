"""The value of an expression on columns. A missing value gives a missing result."""

import math
import operator
from collections.abc import Callable, Mapping
from functools import reduce

import numpy as np

from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column, days_of, level_key, read_moment
from reportgen.expressions.formula import call_options
from reportgen.expressions.syntax import Node, number, spell

ELEMENTWISE: dict[str, Callable[..., Array]] = {
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "log1p": np.log1p,
    "exp": np.exp,
    "sqrt": np.sqrt,
    "abs": np.abs,
}
ARITHMETIC: dict[str, Callable[..., Array]] = {
    "sum": np.add,
    "*": np.multiply,
    "/": np.divide,
    "^": np.power,
}
COMPARISONS: dict[str, Callable[..., Array]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
Columns = Mapping[str, Column]


def evaluate(node: Node, columns: Columns) -> Array:
    """Values outside a function's domain come back as NaN or infinity, for the caller to count."""
    if node.op == "name":
        return _numbers(node, columns)
    with np.errstate(all="ignore"):
        return _numbers(node, columns)


def with_constants(node: Node, columns: Columns) -> Node:
    """Fix the means and SDs of center() and scale(), so that new rows are treated like these."""

    def fix(part: Node) -> Node:
        if not part.calls("center", "scale"):
            return part
        values = evaluate(part.args[0], columns)
        values = values[np.isfinite(values)]
        if values.size < 2:
            raise InputError(f"{spell(part)} needs at least two rows with values.")
        centred = Node("sum", (part.args[0], number(-float(values.mean()))))
        spread = number(float(values.std(ddof=1)))
        return centred if part.text == "center" else Node("/", (centred, spread))

    return node.rewrite(fix)


def _column(node: Node, columns: Columns) -> Column:
    if node.op == "name":
        return columns[node.text]
    if node.op == "text":
        return Column(np.array(0.0), "text", (node.text,))
    return Column(_numbers(node, columns))


def _numbers(node: Node, columns: Columns) -> Array:
    if node.op == "number":
        return np.array(node.number)
    if node.op in ("name", "text"):
        return _column(node, columns).numbers(spell(node))
    if node.op in COMPARISONS:
        return _compare(node.op, *node.args, columns=columns)
    if node.op == "in":
        subject, choices = node.args
        options = choices.args if choices.op == "list" else (choices,)
        return reduce(np.maximum, (_compare("==", subject, o, columns=columns) for o in options))
    if node.op == "call":
        return _call(node, columns)
    parts = (_numbers(argument, columns) for argument in node.args)
    if node.op in ARITHMETIC:
        return reduce(ARITHMETIC[node.op], parts)
    if node.op == "negate":
        return -next(parts)
    if node.op == "not":
        return 1 - np.abs(np.sign(next(parts)))
    if node.op in ("and", "or"):
        left, right = (np.abs(np.sign(part)) for part in parts)
        decisive = float(node.op == "or")
        return np.where((left == decisive) | (right == decisive), decisive, left * right)
    raise InputError(f"{spell(node)} has no value here.", "Use arithmetic and comparisons only.")


def _call(node: Node, columns: Columns) -> Array:
    if node.text not in (*ELEMENTWISE, "I"):
        raise InputError(f"{node.text}() can only be a whole term of a formula with data.")
    values = _numbers(node.args[0], columns)
    if node.text == "I":
        return values
    return ELEMENTWISE[node.text](values) / (math.log(log_base(node)) if node.args[1:] else 1)


def log_base(call: Node) -> float:
    base = call_options(call, "base").get("base")
    if base is None:
        return {"log2": 2.0, "log10": 10.0}.get(call.text, math.e)
    if base.op != "number" or base.number <= 1:
        raise InputError(f"In {spell(call)}, the base must be a number above 1.")
    return base.number


def _compare(op: str, *sides: Node, columns: Columns) -> Array:
    left, right = (_column(side, columns) for side in sides)
    if left.kind == right.kind == "text":
        # Spelling is ignored unless it is all that tells two of a column's values apart.
        keys = [list(map(level_key, column.texts)) for column in (left, right)]
        if any(len(set(own)) < len(own) for own in keys):
            keys = [list(left.texts), list(right.texts)]
        rank = {key: index for index, key in enumerate(sorted({*keys[0], *keys[1]}))}
        a, b = (
            c.per_row([rank[k] for k in own]) for c, own in zip((left, right), keys, strict=True)
        )
    elif "date" in (left.kind, right.kind):
        instants = _has_zone(left) and _has_zone(right)
        a, b = _days(left, sides[0], instants), _days(right, sides[1], instants)
    else:
        a, b = left.numbers(spell(sides[0])), right.numbers(spell(sides[1]))
    return np.where(np.isnan(a) | np.isnan(b), np.nan, COMPARISONS[op](a, b))


def _has_zone(column: Column) -> bool:
    if column.kind == "text":
        return all(read_moment(text).tzinfo for text in column.texts)
    return bool(column.clock)


def _days(column: Column, node: Node, instants: bool) -> Array:
    """Two times are compared as instants if both have a zone, and otherwise by their clocks."""
    if column.kind == "text":
        moments = map(read_moment, column.texts)
        return column.per_row([days_of(m if instants else m.replace(tzinfo=None)) for m in moments])
    if not node.names():
        raise InputError(f"{spell(node)} is not a date.", 'Write it in quotes: "2026-12-31".')
    return column.values if instants else column.local(column.values)
