"""R's model formulas: a syntax tree to an outcome, terms, and the other named parts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from reportgen import limits
from reportgen.errors import InputError
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import Node, number, spell

Term = tuple[Node, ...]
"""A product of factors."""

EVERY_OTHER_COLUMN = "."


# The parts that only some estimators take, each with what the user would call it.
OPTIONAL_PARTS = {
    "absorbed": "effects to absorb, after a |",
    "instruments": "instruments, after a second ~",
    "random": "random effects, such as (1 | group)",
}


@dataclass(frozen=True)
class Instruments:
    endogenous: tuple[Term, ...]
    excluded: tuple[Term, ...]


@dataclass(frozen=True)
class RandomEffect:
    terms: tuple[Term, ...]
    intercept: bool
    group: Term


@dataclass(frozen=True)
class Formula:
    """outcome ~ terms + (random | group) | absorbed | endogenous ~ excluded instruments"""

    outcome: Node
    terms: tuple[Term, ...]
    intercept: bool
    absorbed: tuple[Term, ...] = ()
    instruments: Instruments | None = None
    random: tuple[RandomEffect, ...] = ()

    @property
    def predictors(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for term in self.terms for name in term_names(term)))

    @property
    def names(self) -> tuple[str, ...]:
        """Every column that any part reads."""
        others = [*self.absorbed, *(t for own in self.random for t in (*own.terms, own.group))]
        if self.instruments:
            others += [*self.instruments.endogenous, *self.instruments.excluded]
        besides = (name for term in others for name in term_names(term))
        return tuple(dict.fromkeys((*self.outcome.names(), *self.predictors, *besides)))

    @property
    def optional_parts(self) -> list[str]:
        return [part for part in OPTIONAL_PARTS if getattr(self, part)]

    def including(self, names: Iterable[str]) -> "Formula":
        added = [(Node("name", text=name),) for name in names if name not in self.names]
        return replace(self, terms=tuple(sorted((*self.terms, *dict.fromkeys(added)), key=len)))

    def without(self, names: Iterable[str]) -> "Formula":
        gone = set(names)
        return replace(self, terms=tuple(t for t in self.terms if gone.isdisjoint(term_names(t))))


def term_names(term: Term) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for factor in term for name in factor.names()))


def unwrapped(node: Node) -> Node:
    """An expression without its I() wrappers, so that each factor has one spelling."""
    return node.rewrite(lambda part: part.args[0] if part.calls("I") else part)


def parse_formula(text: str, columns: Sequence[str] | None = None) -> Formula:
    """`columns` is what a lone dot stands for; without it the dot stays as a name."""
    tree, excluded = parse(text, in_parts=True), None
    if tree.op == "~" and tree.args[0].op == "~" and tree.args[0].args[1].op == "|":
        tree, excluded = tree.args
    if tree.op != "~" or sum(node.op == "~" for node in tree.walk()) > 1:
        raise InputError(
            "A formula has one ~ between the outcome and the predictors.",
            "Write it as: price ~ size + bedrooms",
        )
    outcome, (right, *later) = tree.args[0].rewrite(_bar_as_or), _split(tree.args[1])
    instruments = None
    if excluded:
        instruments = Instruments(tuple(_expand(later.pop())), tuple(_expand(excluded)))
    if len(later) > 1:
        raise InputError("The formula has a | too many.", "Join the effects to absorb with +.")
    if not outcome.names() or outcome.op == "sum":
        raise InputError("A formula has one outcome, left of the ~.", "Put arithmetic in I().")
    if columns is not None:
        others = tuple(Node("name", text=c) for c in columns if c not in outcome.names())
        dot = Node("name", text=EVERY_OTHER_COLUMN)
        right = right.rewrite(lambda node: Node("sum", others) if node == dot else node)
    terms, intercept, random = _right_side(right)
    absorbed = tuple(term for part in later for term in _expand(part))
    formula = Formula(unwrapped(outcome), terms, intercept, absorbed, instruments, random)
    if not terms and not intercept:
        raise InputError("The formula has neither predictors nor an intercept.", "Add a predictor.")
    if len(outcome.names()) == 1 and outcome.names()[0] in formula.predictors:
        raise InputError(
            f"{outcome.names()[0]} is on both sides of the formula.", "Take it off the right."
        )
    return formula


def _bar_as_or(node: Node) -> Node:
    """An outcome has no parts."""
    if node.op == "sum" and len(node.args) == 1:
        return node.args[0]
    return replace(node, op="or") if node.op == "|" else node


def _split(node: Node) -> list[Node]:
    return [*_split(node.args[0]), node.args[1]] if node.op == "|" else [node]


def _right_side(node: Node) -> tuple[tuple[Term, ...], bool, tuple[RandomEffect, ...]]:
    """Its terms, whether it has an intercept, and its random effects."""
    intercept, parts, random = True, [], list[RandomEffect]()
    for part in node.args if node.op == "sum" else (node,):
        part = part.args[0] if part.op == "sum" and len(part.args) == 1 else part
        removed = part.op == "negate"
        constant = part.args[0] if removed else part
        if constant.op == "number" and constant.number in (0, 1):
            intercept = (constant.number == 1) != removed
        elif part.op == "|":
            terms, own_intercept, _ = _right_side(part.args[0])
            random += [RandomEffect(terms, own_intercept, by) for by in _expand(part.args[1])]
        else:
            parts.append(part)
    return tuple(sorted(_expand(Node("sum", tuple(parts))), key=len)), intercept, tuple(random)


def _distinct(terms: Iterable[Term]) -> list[Term]:
    seen: dict[frozenset[Node], Term] = {}
    for term in terms:
        seen.setdefault(frozenset(term), term)
        limits.enforce(len(seen), limits.FORMULA_TERMS, "terms in the formula")
    return list(seen.values())


def _products(left: list[Term], right: list[Term]) -> list[Term]:
    limits.enforce(len(left) * len(right), 20 * limits.FORMULA_TERMS, "products in the formula")
    return _distinct(tuple(dict.fromkeys(a + b)) for a in left for b in right)


def _expand(node: Node) -> list[Term]:
    if node.op == "sum":
        terms: dict[frozenset[Node], Term] = {}
        for part in node.args:
            if part.op == "negate":
                for term in _expand(part.args[0]):
                    terms.pop(frozenset(term), None)
            else:
                for term in _expand(part):
                    terms.setdefault(frozenset(term), term)
            limits.enforce(len(terms), limits.FORMULA_TERMS, "terms in the formula")
        return list(terms.values())
    if node.op in ("*", ":", "/"):
        left, right = map(_expand, node.args)
        if node.op == ":":
            return _products(left, right)
        if node.op == "*":
            return _distinct([*left, *right, *_products(left, right)])
        whole = tuple(dict.fromkeys(factor for term in left for factor in term))
        return _distinct([*left, *_products([whole], right)])
    if node.op == "^" and node.args[0].op in ("sum", "*", ":"):
        return _crossed(node)
    if not node.names() or node.op not in ("name", "call", "^"):
        raise InputError(
            f"{spell(node)} is not a term of a formula.",
            "Put arithmetic and comparisons inside I(), as in I(size / 100).",
        )
    return _raw_powers(node) or [(unwrapped(node),)]


def _crossed(node: Node) -> list[Term]:
    base, order = node.args
    if len(base.names()) < 2:
        return [(unwrapped(node),)]
    if order.op != "number" or order.number < 1 or order.number % 1:
        raise InputError("A group of terms is crossed to a whole power, as in (a + b)^2.")
    terms = crossed = _expand(base)
    for _ in range(1, min(int(order.number), len(terms))):
        crossed = _distinct([*crossed, *_products(crossed, terms)])
    return crossed


def _raw_powers(node: Node) -> list[Term]:
    """poly(x, 3, raw = TRUE) is x + x^2 + x^3."""
    if not node.calls("poly"):
        return []
    options = call_options(node, "degree", "raw")
    if "raw" not in options or spell(options["raw"]) not in ('"true"', "T", "1"):
        return []
    base = unwrapped(node.args[0])
    powers = range(2, whole_option(node, options, "degree") + 1)
    return [(base,), *((Node("^", (base, number(power))),) for power in powers)]


def call_options(call: Node, *names: str) -> dict[str, Node]:
    """A call's arguments after the first, by name."""
    options = {}
    for position, argument in enumerate(call.args[1:]):
        named = argument.op == "keyword"
        if (argument.text not in names) if named else position >= len(names):
            raise InputError(f"{call.text}() takes only the options {', '.join(names)}.")
        options[argument.text if named else names[position]] = (
            argument.args[0] if named else argument
        )
    return options


def whole_option(call: Node, options: dict[str, Node], name: str, default: int = 0) -> int:
    value = options.get(name, number(default))
    if value.op != "number" or value.number % 1 or not 1 <= value.number <= limits.BASIS_COLUMNS:
        raise InputError(
            f"In {spell(call)}, {name} must be a whole number from 1 to {limits.BASIS_COLUMNS}."
        )
    return int(value.number)
