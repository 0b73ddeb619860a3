"""Text to a syntax tree. Nothing here, or in what reads the tree, can run code."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, NoReturn

from reportgen import limits
from reportgen.errors import InputError, suggest
from reportgen.expressions.syntax import (
    EXACT_BELOW,
    PLAIN_NAME,
    PRECEDENCE,
    Node,
    number,
    read_number,
)

# Each function with the least and the most arguments that it takes.
FUNCTIONS = {
    **dict.fromkeys(("I", "C", "factor", "log2", "log10", "log1p", "exp", "sqrt"), (1, 1)),
    **dict.fromkeys(("abs", "center", "scale"), (1, 1)),
    "log": (1, 2),
    "poly": (2, 3),
    "bs": (1, 4),
    "ns": (2, 3),
    **dict.fromkeys(("lag", "diff"), (1, 2)),
    "trend": (0, 0),
    "season": (0, 1),
    "Surv": (1, 3),
    "strata": (1, 3),
}
SYNONYMS = {
    **{"**": "^", "=": "==", "<>": "!=", "%in%": "in", "!": "not", "−": "-"},
    **{"&": "and", "&&": "and", "||": "or"},
}
PARAMETER = re.compile(r"\$\{(\w+)\}")
TOKEN = re.compile(
    rf"""(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    |(?P<word>{PLAIN_NAME.pattern})
    |`(?P<name>[^`]+)`
    |(?P<text>"[^"]*"|'[^']*')
    |\$\{{(?P<parameter>\w+)\}}
    |(?P<symbol>\*\*|%in%|[<>=!]=|<>|&&|\|\||\S)""",
    re.VERBOSE,
)
COMPARISON = PRECEDENCE["=="]


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def parameter(name: str, params: Mapping[str, str]) -> str:
    if name not in params:
        remedy = suggest(name, params) or "Give it a default under params."
        raise InputError(f"There is no parameter called {name}.", remedy)
    return params[name]


def fill(text: str, params: Mapping[str, str]) -> str:
    """Put parameters' values in place of ${name}."""
    return PARAMETER.sub(lambda found: parameter(found[1], params), text)


def parse(text: str, params: Mapping[str, str] | None = None, in_parts: bool = False) -> Node:
    """A bar means "or", except that a formula is `in_parts`, and outside a call it divides them."""
    limits.enforce(len(text), limits.EXPRESSION_CHARACTERS, "characters in one expression")
    parser = _Parser(text, params or {}, in_parts)
    tree = parser.expression(0, 0)
    if parser.next.kind != "end":
        parser.fail("Put `backticks` around a name that has spaces or symbols in it.")
    return tree


def _tokens(text: str, start: int = 0) -> Iterator[Token]:
    for found in TOKEN.finditer(text, start):
        kind = str(found.lastgroup)
        word = found[kind]
        if kind == "word" and word.lower() in ("and", "or", "not", "in"):
            kind, word = "symbol", word.lower()
        elif kind == "symbol":
            word = SYNONYMS.get(word, word)
        yield Token(kind, word, found.start(), found.end())
    yield Token("end", "", len(text), len(text))


class _Parser:
    """Precedence climbing, with R's order of operators."""

    def __init__(self, text: str, params: Mapping[str, str], in_parts: bool) -> None:
        self.text, self.params, self.in_parts = text, params, in_parts
        self.tokens = _tokens(text)
        self.previous = self.next = next(self.tokens)

    def advance(self) -> None:
        self.previous, self.next = self.next, next(self.tokens)

    def take(self, symbol: str) -> bool:
        found = self.next[:2] == ("symbol", symbol)
        if found:
            self.advance()
        return found

    def fail(self, remedy: str) -> NoReturn:
        start, end = self.next.start, self.next.end
        before = self.text[max(0, start - 40) : start].strip()
        if self.next.kind == "end":
            raise InputError(f'The expression "{before}" stops too soon.', remedy)
        where = f'after "{before}"' if before else "at the start"
        raise InputError(f'Unexpected "{self.text[start:end][:40]}" {where}.', remedy)

    def expression(self, floor: int, depth: int) -> Node:
        left = self.operand(depth)
        compared: Node | None = None
        while self.next.kind == "symbol":
            symbol = "or" if self.next.text == "|" and not self.in_parts else self.next.text
            op = "sum" if symbol in ("+", "-") else "in" if symbol == "not" else symbol
            level = PRECEDENCE.get(op, 0)
            if level <= floor:
                break
            depth += 1
            if op == "sum":
                left = self.sum(left, depth)
                continue
            self.advance()
            if symbol == "not" and not self.take("in"):
                self.fail('Write "not in".')
            right = self.expression(PRECEDENCE["negate"] if op == "^" else level, depth)
            if level == COMPARISON and compared is not None:
                left = Node("and", (left, Node(op, (compared, right))))
            else:
                left = Node(op, (left, right))
            left = Node("not", (left,)) if symbol == "not" else left
            compared = right if level == COMPARISON else None
        return left

    def sum(self, first: Node, depth: int) -> Node:
        """Sums are flat, so that a long formula is not a deep one."""
        parts = [first]
        while (negative := self.take("-")) or self.take("+"):
            part = self.expression(PRECEDENCE["sum"], depth)
            parts.append(Node("negate", (part,)) if negative else part)
        return Node("sum", tuple(parts))

    def operand(self, depth: int) -> Node:
        limits.enforce(depth, limits.EXPRESSION_DEPTH, "levels of nesting in one expression")
        if self.take("+"):
            return self.operand(depth + 1)
        for symbol, op in (("-", "negate"), ("not", "not")):
            if self.take(symbol):
                return Node(op, (self.expression(PRECEDENCE[op], depth + 1),))
        for opening, closing in ("()", "[]"):
            if self.take(opening):
                items = self.items(closing, depth + 1)
                if closing != ")" or len(items) > 1:
                    return Node("list", items)
                # The brackets of (1 | group) keep its bar from dividing the whole formula.
                return Node("sum", items) if items[0].op == "|" else items[0]
        bound = self.take(":")
        kind, text, _, _ = self.next
        if kind in ("symbol", "end"):
            self.fail("A column, a number or a bracket belongs here.")
        self.advance()
        if bound or kind == "parameter":
            # A parameter is one value, never spliced in as syntax.
            return Node("text", text=parameter(text, self.params))
        if kind == "number":
            if (value := read_number(text)) is None:
                raise InputError(f"The number {text[:40]} is too large.")
            # A long id keeps every digit.
            return (
                Node("text", text=text)
                if text.isdigit() and value >= EXACT_BELOW
                else number(value)
            )
        if kind == "text":
            return Node("text", text=fill(text[1:-1], self.params))
        if kind == "word" and text.lower() in ("true", "false"):
            return Node("text", text=text.lower())
        called = kind == "word" and self.take("(")
        node = self.call(text, depth + 1) if called else Node("name", text=text)
        return self.level(node) if self.take("[") else node

    def level(self, name: Node) -> Node:
        start = self.previous.end
        end = self.text.find("]", start)
        if end < 0:
            self.fail("Close the square bracket.")
        # A level is free text, so what follows it is cut into tokens afresh.
        self.tokens = _tokens(self.text, end + 1)
        self.next = next(self.tokens)
        return Node("level", (name,), self.text[start:end].strip().strip("\"'"))

    def items(self, closing: str, depth: int) -> tuple[Node, ...]:
        items = [self.expression(0, depth)]
        while self.take(","):
            items.append(self.expression(0, depth))
        if not self.take(closing):
            self.fail(f'A "{closing}" belongs here. Put `backticks` around awkward names.')
        return tuple(items)

    def call(self, function: str, depth: int) -> Node:
        function = {"ln": "log", "as.factor": "C", "factor": "C"}.get(function, function)
        if function == "c":
            return Node("list", self.items(")", depth))
        if function == "offset":
            raise InputError(
                "offset() is not written in a formula here.",
                "For offset(log(x)) in a model of counts, set exposure: x on the model. "
                "In a linear model, take it from the outcome, as in I(y - x) ~ ...",
            )
        if function == "cluster":
            raise InputError(
                "cluster() is not written in a formula here.", "Set errors: {cluster: column}."
            )
        if function not in FUNCTIONS:
            raise InputError(
                f"{function}() is not a function that reportgen knows.",
                f"The functions are {', '.join(FUNCTIONS)}.",
            )
        outer, self.in_parts = self.in_parts, False
        arguments = () if self.take(")") else self.items(")", depth)
        self.in_parts = outer
        least, most = FUNCTIONS[function]
        if not least <= len(arguments) <= most:
            count = least if least == most else f"{least} to {most}"
            raise InputError(f"{function}() takes {count} argument{'s' * (most != 1)}.")
        if function == "Surv":
            # Here status == 2 is a comparison, and not an option's name.
            return Node("call", arguments, function)
        named = (
            Node("keyword", option.args[1:], option.args[0].text) if option.op == "==" else option
            for option in arguments[1:]
        )
        return Node("call", (*arguments[:1], *named), function)
