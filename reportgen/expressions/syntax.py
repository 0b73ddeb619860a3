"""The syntax tree of an expression, and its spelling."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

PRECEDENCE = {
    "~": 1,
    "|": 2,
    "or": 2,
    "and": 3,
    "not": 4,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in"), 5),
    "sum": 6,
    "*": 7,
    "/": 7,
    ":": 8,
    "negate": 9,
    "^": 10,
}
PLAIN_NAME = re.compile(r"(?:[^\W\d]|\.(?!\d))[\w.]*")
# A float holds every digit of a whole number below this, and shows them all.
EXACT_BELOW = 1e15
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
TYPESET_PHRASES = {"log1p": "ln(1 + {})", "scale": "(standardized {})", "center": "(centred {})"}
TYPESET_FUNCTIONS = {"log": "ln", "log10": "log₁₀", "log2": "log₂", "sqrt": "√"}


@dataclass(frozen=True)
class Node:
    """`op` is an operator in PRECEDENCE, or number, text, name, level, list, call or keyword."""

    op: str
    args: tuple["Node", ...] = ()
    text: str = ""
    number: float = 0.0

    def walk(self) -> Iterator["Node"]:
        yield self
        for argument in self.args:
            yield from argument.walk()

    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.text for node in self.walk() if node.op == "name"))

    def rewrite(self, change: Callable[["Node"], "Node"]) -> "Node":
        """Apply `change` to every node, leaves first."""
        return change(replace(self, args=tuple(arg.rewrite(change) for arg in self.args)))

    def calls(self, *functions: str) -> bool:
        return self.op == "call" and self.text in functions


def number(value: float) -> Node:
    return Node("number", number=value)


def number_text(value: float) -> str:
    """A number as a user would type it: 3, not 3.0."""
    return f"{value:.15g}"


def read_number(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if math.isfinite(value) and "_" not in text else None


def quoted(name: str) -> str:
    """A column's name as a formula must spell it."""
    reserved = name.lower() in ("and", "or", "not", "in", "true", "false", ".")
    return name if PLAIN_NAME.fullmatch(name) and not reserved else f"`{name}`"


def spell(node: Node, labels: Mapping[str, str] | None = None) -> str:
    """The canonical text of an expression; with labels, its typeset form."""

    def inner(child: Node, level: int) -> str:
        text = spell(child, labels)
        return f"({text})" if PRECEDENCE.get(child.op, 11) < level else text

    typeset = labels is not None
    minus = "−" if typeset else "-"
    level = PRECEDENCE.get(node.op, 0)
    arguments = (spell(argument, labels) for argument in node.args)
    match node.op:
        case "number":
            return number_text(node.number)
        case "text":
            return f'"{node.text}"'
        case "name":
            return (labels or {}).get(node.text, node.text)
        case "level":
            return f"{next(arguments)}[{node.text}]"
        case "list":
            return f"[{', '.join(arguments)}]"
        case "keyword":
            return f"{node.text} = {next(arguments)}"
        case "call" if node.text == "I":
            return inner(node.args[0], PRECEDENCE["*"])
        case "call" if typeset and node.text in TYPESET_PHRASES:
            return TYPESET_PHRASES[node.text].format(next(arguments))
        case "call" if typeset and node.text == "log" and node.args[1:]:
            subject, base = arguments
            return f"log{base.removeprefix('base = ').translate(SUBSCRIPTS)}({subject})"
        case "call":
            known = TYPESET_FUNCTIONS if typeset and len(node.args) == 1 else {}
            return f"{known.get(node.text, node.text)}({', '.join(arguments)})"
        case "negate" | "not":
            return (minus if node.op == "negate" else "not ") + inner(node.args[0], level)
        case "sum":
            return inner(node.args[0], level + 1) + "".join(
                f" {minus} {inner(part.args[0], level + 1)}"
                if part.op == "negate"
                else f" + {inner(part, level + 1)}"
                for part in node.args[1:]
            )
    left, right = inner(node.args[0], level + (node.op == "^")), inner(node.args[1], level + 1)
    if node.op == "^" and typeset and right.isdigit():
        return left + right.translate(SUPERSCRIPTS)
    if node.op in ("^", ":"):
        return left + node.op + right
    symbol = (
        {"*": "×", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}.get(node.op, node.op)
        if typeset
        else node.op
    )
    return f"{left} {symbol} {right}"
