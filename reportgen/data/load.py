"""A config's datasets, read once each: typed, derived, filtered and in time order."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from reportgen.config.config import Config
from reportgen.config.specs import DatasetSpec
from reportgen.data.cleaning.column_types import ColumnTypes
from reportgen.data.cleaning.data_rows import data_rows
from reportgen.data.raw import RawTable, Wanted, folded
from reportgen.data.readers import read_file
from reportgen.data.readers.structured import read_frame
from reportgen.data.roles import Roles, roles_in
from reportgen.data.selection import NothingPasses, derived, filtered, filtered_out, in_time_order
from reportgen.data.structure import with_dated_slopes, with_structure
from reportgen.data.survey import with_design
from reportgen.data.table import Origin, Table, raise_faults
from reportgen.errors import InputError, Problems, located, suggest
from reportgen.expressions.column import Column


def load_tables(config: Config, frames: Mapping[str, Any] | None = None) -> dict[str, Table]:
    """`frames` gives pandas DataFrames for datasets, in place of their files."""
    tables, problems = {}, Problems()
    known = {name for spec in config.models.values() for name in spec.parsed().names}
    for name, spec in config.datasets.items():
        if config.models_on(name):
            with problems.collect(config.place("datasets", name, "url" if spec.url else "path")):
                tables[name], header = _load(config, name, (frames or {}).get(name))
                known |= {*header, *spec.derive}
    problems.raise_any()
    spelt = set(map(folded, known))
    for name in config.variables:
        if folded(name) not in spelt and len(tables) == len(config.datasets):
            cause = f"{name} is described under variables, but is not a column."
            problems.add(InputError(cause, suggest(name, known), config.place("variables", name)))
    problems.raise_any()
    return tables


def read_dataset(
    config: Config, dataset: str, wanted: Wanted, frame: Any = None
) -> tuple[RawTable, Origin]:
    spec = config.datasets[dataset]
    if frame is not None:
        return read_frame(frame, "the data frame", wanted), Origin(dataset, dataset)
    if spec.url:
        from reportgen.data.readers.database import read_query

        # Newey-West errors follow the order of the rows, unless a time column sets it.
        lagged = any(model.errors.kind == "hac" for model in config.models_on(dataset).values())
        origin = Origin(f"the query for {dataset}", dataset, ordered=lagged and not spec.time)
        return read_query(config, dataset, wanted), origin
    if not spec.path:
        raise InputError(f"Dataset {dataset} has no source.", "Give it a path, or url and query.")
    path = config.resolve(spec.path)
    raw, fingerprint = read_file(path, wanted)
    return raw, Origin(str(path), path.name, fingerprint=fingerprint, ends_line=raw.ends_line)


def _load(config: Config, dataset: str, frame: Any) -> tuple[Table, list[str]]:
    spec, roles = config.datasets[dataset], roles_in(config, dataset)
    raw, origin = read_dataset(config, dataset, roles.wanted, frame)
    origin = replace(origin, row_word=raw.row_word, credit=spec.credit)

    def selected(spec: DatasetSpec) -> Table:
        table = derived(_typed(config, spec, roles, raw, origin), config, dataset)
        with located(config.place("datasets", dataset, "survey")):
            table = with_design(replace(table, panel=spec.panel, survey=spec.survey))
        # A filter compares times as they are written, so it is judged before they become dates.
        unwanted = filtered_out(table, config, dataset)
        table = with_dated_slopes(with_structure(table, config, dataset), config, dataset)
        return filtered(table, unwanted, config, dataset)

    try:
        table = selected(spec)
    except NothingPasses as nothing:
        # A filter that only totals pass, such as sex == "Total", asks for those rows.
        try:
            table = selected(spec.model_copy(update={"summary_rows": "keep"}))
        except InputError:
            raise nothing from None
    if not config.by:
        raise_faults(table.faults, table.lines)
        table = replace(table, faults=())
    return in_time_order(table), list(raw.header)


def _typed(config: Config, spec: DatasetSpec, roles: Roles, raw: RawTable, origin: Origin) -> Table:
    rows = data_rows(raw, spec, origin.file)
    if not len(rows.raw.lines):
        raise InputError(f"{origin.file} has column names but no rows.")
    types = ColumnTypes(rows.raw, origin.file, spec, config.variables, rows.texts)
    problems = Problems()
    columns: dict[str, Column] = {}
    identifiers: dict[str, Column] = {}
    for name in rows.raw.cells:
        with problems.collect():
            columns[name], written = _views(name, types, roles, config, spec)
            identifiers |= {name: written} if written else {}
    problems.raise_any()
    table = Table(columns, rows.raw.lines, origin, spec.id, spec.time, rows.dropped, identifiers)
    table = replace(table, faults=(*rows.unclear, *types.source.faults), units=types.source.units)
    # In a batch, each group may have a currency of its own.
    table = table if config.by else table.in_one_unit()
    if config.by and rows.summaries and set(config.by) <= rows.summaries.cells.keys():
        others = ColumnTypes(rows.summaries, origin.file, spec, {}, {})
        groups = {name: others.identifier(name, strict=False) for name in config.by}
        summaries = Table(groups, rows.summaries.lines, origin)
        left_out = tuple((cause, summaries) for cause in rows.dropped if cause.cause == "summary")
        table = replace(table, left_out=left_out)
    return table if origin.fingerprint else table.fingerprinted()


def _views(
    name: str, types: ColumnTypes, roles: Roles, config: Config, spec: DatasetSpec
) -> tuple[Column, Column | None]:
    """The column as models and filters see it and, where that differs, as it identifies things."""
    names, clusters = name in (*config.by, spec.id), name in roles.clusters
    strict = name in config.by or clusters or name in roles.matched
    if name not in roles.modelled and name not in roles.filtered:
        if clusters:
            return types.column(name, True, True), types.identifier(name) if names else None
        return types.identifier(name, strict) if names else types.column(name), None
    column = types.column(name, name in roles.factors)
    if column.kind == "date":
        return column, None
    if names or (strict and types.numbers_merge(name)):
        return column, types.identifier(name, strict)
    return column, types.column(name, True, True) if clusters and column.kind == "text" else None
