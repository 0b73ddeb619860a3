"""lag(), diff(), trend() and season(). Each becomes a column, named as it is spelt."""

from dataclasses import replace

from reportgen.errors import InputError
from reportgen.expressions.syntax import Node, number, spell

MOST_PERIODS = 1_000

TimeTerms = dict[str, Node]
"""Each such column's call, after those of the columns that it needs."""


def as_columns(tree: Node, found: TimeTerms) -> Node:
    def column(call: Node) -> Node:
        found.setdefault(spell(call), call)
        return Node("name", text=spell(call))

    def lagged(inner: Node, periods: int) -> Node:
        """The lag of a log is the log of a lag, which is then read as any log is."""
        if not periods:
            return inner
        return inner.rewrite(
            lambda own: (
                column(Node("call", (own, number(periods)), "lag")) if own.op == "name" else own
            )
        )

    def change(node: Node) -> Node:
        if node.calls("trend"):
            return column(node)
        if node.calls("season"):
            _periods(node, node.args, 2)
            return column(node)
        if node.calls("diff"):
            periods = _periods(node, node.args[1:], 1)
            return column(replace(node, args=(node.args[0], *[number(periods)] * (periods > 1))))
        if not node.calls("lag"):
            return node
        if node.args[1:] and node.args[1].op == ":":
            first, last = (_periods(node, (end,), 0) for end in node.args[1].args)
            return Node("sum", tuple(lagged(node.args[0], k) for k in range(first, last + 1)))
        return lagged(node.args[0], _periods(node, node.args[1:], 0))

    return tree.rewrite(change)


def _periods(call: Node, given: tuple[Node, ...], least: int) -> int:
    if not given:
        return 1
    value = given[0].args[0] if given[0].op == "keyword" else given[0]
    if value.op != "number" or value.number % 1 or not least <= value.number <= MOST_PERIODS:
        raise InputError(
            f"In {spell(call)}, the periods must be a whole number, "
            f"from {least} to {MOST_PERIODS:,}."
        )
    return int(value.number)
