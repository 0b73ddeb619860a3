"""A table's derived columns, the rows that pass its filter, and their order in time."""

from dataclasses import replace

import numpy as np

from reportgen.config.config import Config
from reportgen.data.roles import matched_name
from reportgen.data.table import Dropped, Fault, Table
from reportgen.errors import InputError, Place, located
from reportgen.expressions.column import Array, Column
from reportgen.expressions.evaluate import evaluate, with_constants
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import Node, number_text, spell

# No column's name holds a null character.
AS_WRITTEN = "\0"


class NothingPasses(InputError):
    """A filter that leaves no row."""


def computed(node: Node, table: Table) -> Array:
    """A column that is compared with a text is taken as written: 1.10 is not "1.1"."""
    written = {
        name + AS_WRITTEN: column
        for name, column in table.identifiers.items()
        if column.kind == "text" and table.columns[name].kind == "number"
    }

    def as_text(part: Node) -> Node:
        if part.op == "name":
            return replace(part, text=part.text + AS_WRITTEN)
        return Node("text", text=number_text(part.number)) if part.op == "number" else part

    def exactly(part: Node) -> Node:
        return part.rewrite(as_text) if f"{matched_name(part)}{AS_WRITTEN}" in written else part

    columns = {**table.columns, **written}
    values = evaluate(with_constants(node.rewrite(exactly), columns), columns)
    return np.array(np.broadcast_to(values, len(table)), dtype=float)


def derived(table: Table, config: Config, dataset: str) -> Table:
    for name, text in config.datasets[dataset].derive.items():
        node, place = parse(text, config.params), config.place("datasets", dataset, "derive", name)
        with located(place):
            values = computed(node, table)
        inputs = [np.isnan(table.columns[used].values) for used in node.names()]
        undefined = ~np.isfinite(values) & ~np.logical_or.reduce(inputs)
        faults = (undefined_at(node, undefined, table, place),) if undefined.any() else ()
        table = replace(
            table,
            columns={**table.columns, name: Column(values)},
            identifiers={own: c for own, c in table.identifiers.items() if own != name},
            faults=(*table.faults, *faults),
        )
    return table


def undefined_at(node: Node, undefined: Array, table: Table, place: Place | None) -> Fault:
    def error(line: int) -> InputError:
        found = _no_value(node, int(np.argmax(table.lines == line)), 1, table)
        return InputError(found.cause, found.remedy, place)

    return Fault(table.lines[undefined], error)


def filtered_out(table: Table, config: Config, dataset: str) -> Array | None:
    spec = config.datasets[dataset]
    if not spec.filter:
        return None
    node = parse(spec.filter, config.params)
    with located(config.place("datasets", dataset, "filter")):
        values = computed(node, table)
        unwanted = ~(np.abs(values) > 0)
        # A row that the filter cannot judge for a bad cell stays, so that the cell is reported.
        for fault in table.faults:
            unwanted &= ~(np.isnan(values) & np.isin(table.lines, fault.lines))
        if unwanted.all():
            raise NothingPasses(f"No row passes the filter {spell(node)}.", "Check its values.")
    return np.asarray(unwanted)


def filtered(table: Table, unwanted: Array | None, config: Config, dataset: str) -> Table:
    if unwanted is None:
        return table
    spec = config.datasets[dataset]
    node = parse(spec.filter or "", config.params)
    # In a batch, a filter's texts and ids may be the names of other groups or of their rows.
    private = config.by and (
        any(part.op == "text" and not part.text[:1].isdigit() for part in node.walk())
        or {*config.by, spec.id}.intersection(node.names()) - {spec.time}
        or any(matched_name(part) for part in node.walk())
    )
    cause = Dropped("filter", int(unwanted.sum()), "" if private else spell(node, {}))
    if config.by and cause.rows:
        groups = {name: table.identifier(name) for name in config.by}
        rows = Table(groups, table.lines, table.origin).take(unwanted)
        table = replace(table, left_out=(*table.left_out, (cause, rows)))
    return table.without(unwanted, cause)


def refuse_undefined(node: Node, undefined: Array, table: Table) -> None:
    if undefined.any():
        raise _no_value(node, int(np.argmax(undefined)), int(undefined.sum()), table)


def _no_value(node: Node, row: int, count: int, table: Table) -> InputError:
    columns = {name: table.columns[name] for name in node.names()}
    values = ", ".join(f"{name} is {c.text_of(c.values[row])}" for name, c in columns.items())
    where = f"{table.origin.name}, {table.origin.row_word} {table.lines[row]}"
    return InputError(
        f"{spell(node)} has no value {f'in {count:,} rows, such as' if count > 1 else 'at'} "
        f"{where}, where {values}.",
        "A log needs values above zero, a root none below, and a divisor must not be zero. "
        "Filter those rows out, or choose another form, such as log1p().",
    )


def in_time_order(table: Table) -> Table:
    if table.time is None or (np.diff(times := table.times.values) >= 0).all():
        return table
    return table.take(np.argsort(times, kind="stable"))
