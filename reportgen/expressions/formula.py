"""R's model formulas: a syntax tree to an outcome, terms, and the other named parts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from reportgen import limits
from reportgen.errors import InputError
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import Node, number, spell
from reportgen.expressions.time_terms import TimeTerms, as_columns

Term = tuple[Node, ...]
"""A product of factors."""

EVERY_OTHER_COLUMN = "."


# The parts that only some estimators take, each with what the user would call it.
OPTIONAL_PARTS = {
    "absorbed": "effects to absorb, after a |",
    "instruments": "instruments, after a second ~",
    "event": "a time to an event, as in Surv(time, status)",
    "strata": "strata()",
    "random": "random effects, such as (1 | group)",
}


@dataclass(frozen=True)
class Instruments:
    endogenous: tuple[Term, ...]
    excluded: tuple[Term, ...]

    def covering(self, predictors: Iterable[Term]) -> "Instruments":
        """A product with what is instrumented is no more exogenous than that is.

        Its instruments are the same product with each of the others.
        """
        factors = [term[0] for term in self.endogenous if len(term) == 1]
        names = {factor.names()[0] for factor in factors if len(factor.names()) == 1}
        endogenous, excluded = list(self.endogenous), list(self.excluded)
        for term in predictors:
            rest = tuple(factor for factor in term if factor not in factors)
            if names.intersection(term_names(rest)) or len(term) - len(rest) > 1:
                raise InputError(
                    f"{':'.join(map(spell, term))} is made from what is instrumented, so it needs "
                    "instruments too.",
                    "Move it after the bar, as in y ~ 1 | price + price^2 ~ cost + cost^2.",
                )
            if rest != term:
                endogenous.append(term)
                excluded += _products(list(self.excluded), [rest])
        return Instruments(tuple(endogenous), tuple(_distinct(excluded)))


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
    # In Surv(time, event), where the outcome is the time.
    event: Node | None = None
    strata: tuple[Term, ...] = ()
    time_terms: tuple[tuple[str, Node], ...] = ()

    @property
    def predictors(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for term in self.terms for name in term_names(term)))

    @property
    def groupings(self) -> tuple[Term, ...]:
        return (*self.absorbed, *(own.group for own in self.random), *self.strata)

    @property
    def groups(self) -> tuple[str, ...]:
        """The columns that sort rows into groups."""
        return tuple(dict.fromkeys(name for term in self.groupings for name in term_names(term)))

    @property
    def measured(self) -> tuple[str, ...]:
        """The columns whose values are worked with."""
        others = [term for own in self.random for term in own.terms]
        if self.instruments:
            others += [*self.instruments.endogenous, *self.instruments.excluded]
        besides = (name for term in others for name in term_names(term))
        event = self.event.names() if self.event else ()
        return tuple(dict.fromkeys((*self.outcome.names(), *event, *self.predictors, *besides)))

    @property
    def names(self) -> tuple[str, ...]:
        """Every column that any part reads."""
        return tuple(dict.fromkeys((*self.measured, *self.groups)))

    def in_the_data(self, names: Iterable[str]) -> tuple[str, ...]:
        """With a lag or the like replaced by the columns that it is made from."""
        timed = dict(self.time_terms)
        found = (self.in_the_data(timed[n].names()) if n in timed else (n,) for n in names)
        return tuple(dict.fromkeys(name for own in found for name in own))

    @property
    def endogenous(self) -> tuple[str, ...]:
        """The predictors that are instrumented, and in no other term."""
        terms = self.instruments.endogenous if self.instruments else ()
        others = {name for term in self.terms if term not in terms for name in term_names(term)}
        # In price:group ~ cost:group, the group only says where.
        crossed = self.instruments.excluded if self.instruments else ()
        others |= {name for term in crossed if len(term) > 1 for name in term_names(term)}
        names = (name for term in terms for name in term_names(term) if name not in others)
        return tuple(dict.fromkeys(names))

    @property
    def optional_parts(self) -> list[str]:
        return [part for part in OPTIONAL_PARTS if getattr(self, part)]

    def including(self, names: Iterable[str]) -> "Formula":
        """With these predictors if it lacks them, and with the instrumented ones as terms."""
        added: list[Term] = [(Node("name", text=n),) for n in names if n not in self.names]
        instrumented = self.instruments.endogenous if self.instruments else ()
        if twice := [term for term in instrumented if term in self.terms]:
            cause = f"{':'.join(map(spell, twice[0]))} is both a predictor and instrumented."
            raise InputError(cause, "Keep it only after the bar.")
        terms = (*instrumented, *self.terms, *dict.fromkeys(added))
        instruments = self.instruments and self.instruments.covering(self.terms)
        return replace(self, terms=tuple(sorted(terms, key=len)), instruments=instruments)

    def without(self, names: Iterable[str]) -> "Formula":
        gone = set(names)
        return replace(self, terms=tuple(t for t in self.terms if gone.isdisjoint(term_names(t))))


def term_names(term: Term) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for factor in term for name in factor.names()))


def unwrapped(node: Node) -> Node:
    """An expression without its I() wrappers, so that each factor has one spelling."""
    return node.rewrite(lambda part: part.args[0] if part.calls("I") else part)


@lru_cache(maxsize=64)
def parse_formula(text: str, columns: tuple[str, ...] | None = None) -> Formula:
    """`columns` is what a lone dot stands for; without it the dot stays as a name."""
    tree, excluded = parse(text, in_parts=True), None
    timed: TimeTerms = {}
    tree = as_columns(tree, timed)
    if tree.op == "~" and tree.args[0].op == "~" and tree.args[0].args[1].op == "|":
        tree, excluded = tree.args
    if tree.op != "~" or sum(node.op == "~" for node in tree.walk()) > 1:
        raise InputError(
            "A formula has one ~ between the outcome and the predictors.",
            "Write it as: price ~ size + bedrooms",
        )
    outcome, (right, *later) = tree.args[0].rewrite(_bar_as_or), _split(tree.args[1])
    outcome, event = _survival(outcome)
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
    strata = tuple(_stratum(term) for term in terms if term[0].calls("strata"))
    terms = tuple(term for term in terms if not term[0].calls("strata"))
    formula = Formula(
        unwrapped(outcome),
        terms,
        intercept,
        absorbed,
        instruments,
        random,
        event,
        strata,
        tuple(timed.items()),
    )
    for node in (node for term in formula.groupings for node in term):
        if any(part.op not in ("name", "^") and not part.calls("C") for part in node.walk()):
            raise InputError(
                f"{spell(node)} cannot name groups.", "Give a column's name, which derive can make."
            )
    if not terms and not intercept:
        raise InputError("The formula has neither predictors nor an intercept.", "Add a predictor.")
    if len(outcome.names()) == 1 and outcome.names()[0] in formula.predictors:
        raise InputError(
            f"{outcome.names()[0]} is on both sides of the formula.", "Take it off the right."
        )
    return formula


def _survival(outcome: Node) -> tuple[Node, Node | None]:
    if not outcome.calls("Surv"):
        return outcome, None
    if len(outcome.args) > 2:
        raise InputError(
            "Surv() with a start and a stop time is not supported.",
            "Give each case one row, as in Surv(time, status).",
        )
    named = (Node("name", text=name) for name in ("time", "event"))
    time, *event = (
        own.args[1] if own.op == "==" and own.args[0] == name and own.args[1].names() else own
        for own, name in zip(outcome.args, named, strict=False)
    )
    return time, unwrapped(event[0]) if event else number(1)


def _stratum(term: Term) -> Term:
    if len(term) > 1:
        raise InputError("strata() cannot be part of an interaction.")
    return term[0].args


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
        elif part.op == "or":
            # lme4's (x || group): each term varies on its own, with no correlation.
            terms, own_intercept, _ = _right_side(part.args[0])
            for by in _expand(part.args[1]):
                random += [RandomEffect((), True, by)] * own_intercept
                random += [RandomEffect((term,), False, by) for term in terms]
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
