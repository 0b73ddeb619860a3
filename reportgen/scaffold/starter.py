"""Reading an unknown file, and writing the config that was guessed for it."""

import os
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from reportgen.config.config import Config
from reportgen.config.load import load_config
from reportgen.data.cleaning.column_types import ColumnTypes
from reportgen.data.cleaning.data_rows import DataRows, data_rows
from reportgen.data.cleaning.layout import SecondTable
from reportgen.data.load import read_dataset
from reportgen.data.raw import UNNAMED, Wanted, folded
from reportgen.data.table import Origin, Table, raise_faults
from reportgen.errors import InputError, listed, suggest
from reportgen.execution.files import sqlite_uri
from reportgen.narration.templates import templates_for
from reportgen.scaffold import designs
from reportgen.scaffold.columns import A_TIME, Guess, guess_column
from reportgen.scaffold.designs import Design
from reportgen.scaffold.model import chosen_outcome, first_model

TRIAL_ROWS = 20_000
DATABASES = (".db", ".sqlite", ".sqlite3")


def starter_config(
    path: Path, outcome: str | None, sheet: str | None, encoding: str | None, folder: Path
) -> str:
    """`folder` is where the config will be saved, which its path to the data is relative to."""
    config = _config_for(_source(path, path, sheet, encoding))
    rows, settled = _rows(config, path, outcome)
    if len(rows.raw.lines) < 3:
        raise InputError(f"{path} has too few rows for a regression.")
    guesses, left_out = _guesses(rows, config, path, outcome)
    columns = {name: guess.column for name, guess in guesses.items()}
    table = Table(columns, rows.raw.lines, Origin(str(path), path.name))
    whole = [guess for guess in guesses.values() if not np.isnan(guess.column.values).any()]
    time = next((g.name for g in whole if g.reason == A_TIME and g.distinct > 9), None)
    target, design, model = _study(guesses, outcome, path, table)
    used = [target, *(g for g in guesses.values() if not g.reason and g is not target)]
    used = [guess for guess in used if guess not in design.taken]
    if time and "time" not in design.dataset:
        design.dataset["time"] = (time, "turns on the checks over time")
    left_out |= {
        guess.name: guess.reason
        for guess in guesses.values()
        if guess not in (*used, *design.taken)
    }
    names = [g.name for g in whole if g not in used and g.column.kind == "text"]
    timed = [g for g in whole if g.name == time and g not in used and "type" in g.about]
    timed += [g for g in design.taken if "missing" in g.about or g.about.get("type") == "date"]
    written = path if path.is_absolute() else Path(os.path.relpath(path, folder))
    return templates_for(config).render(
        "documents/starter.yaml",
        source=_source(path, written, sheet, encoding),
        settled=settled | design.dataset,
        id=next((name for name in names if guesses[name].distinct == len(table)), None),
        notes=design.notes,
        variables={guess.name: guess.about for guess in (*used, *timed)},
        model=model,
        guessed=outcome is None,
        left_out={" ".join(name.split()): " ".join(why.split()) for name, why in left_out.items()},
        yaml=_as_yaml,
    )


def _study(
    guesses: dict[str, Guess], outcome: str | None, path: Path, table: Table
) -> tuple[Guess, Design, dict[str, Any]]:
    """A design that the data turn out not to support gives way to a plain model."""
    every, asked = list(guesses.values()), outcome and chosen_outcome(guesses, outcome, path)
    survival = designs.censored_time(every, asked or None)
    target, design = survival or (chosen_outcome(guesses, outcome, path), Design())
    designs.with_levels(design, target)
    designs.with_survey(design, [guess for guess in every if guess is not target])
    designs.with_periods(design, every, target, table)
    roles = {key: design.dataset[key][0] for key in ("panel", "time") if key in design.dataset}
    table = replace(table, **roles)
    # Thinning would leave a panel with singletons, and a series with gaps.
    step = 1 if roles else 1 + len(table) // TRIAL_ROWS
    units = table.codes(table.panel) if table.panel else np.zeros(len(table), dtype=int)
    trial = table.take(np.flatnonzero(units % (1 + len(table) // TRIAL_ROWS) == 0)[::step])
    try:
        return target, design, first_model(target, guesses, trial, design)
    except InputError:
        if design == Design():
            raise
    target = chosen_outcome(guesses, outcome, path)
    return target, Design(), first_model(target, guesses, trial, Design())


def _config_for(dataset: dict[str, Any]) -> Config:
    return load_config({"datasets": {"data": dataset}, "models": {"main": "y ~ 1"}})


def _source(path: Path, written: Path, sheet: str | None, encoding: str | None) -> dict[str, str]:
    """The dataset's keys that say where its rows are. In a database, `sheet` is a table."""
    if path.suffix.lower() not in DATABASES or not path.is_file():
        keys = {"path": written.as_posix(), "sheet": sheet, "encoding": encoding}
        return {key: value for key, value in keys.items() if value}
    listing = "select name from sqlite_master where type in ('table', 'view') and name not like ?"
    try:
        with closing(
            sqlite3.connect(f"{sqlite_uri(path.resolve())}?mode=ro", uri=True)
        ) as database:
            tables = [name for (name,) in database.execute(listing, ["sqlite%"])]
    except sqlite3.Error as error:
        raise InputError(f"{path} cannot be opened as a SQLite database ({error}).") from None
    chosen = [name for name in tables if sheet is None or folded(name) == folded(sheet)]
    if len(chosen) != 1:
        remedy = suggest(sheet, tables) if sheet else "Choose one with --sheet."
        raise InputError(f"The tables of {path.name} are: {listed(tables) or 'none'}.", remedy)
    name = chosen[0].replace('"', '""')
    return {"url": f"sqlite:///{written.as_posix()}", "query": f'select * from "{name}"'}


def _rows(
    config: Config, path: Path, outcome: str | None
) -> tuple[DataRows, dict[str, tuple[Any, str]]]:
    """The rows of data, and each setting that had to be guessed to find them, with its reason."""
    spec, settled = config.datasets["data"], dict[str, tuple[Any, str]]()

    def wanted(*names: str) -> Wanted:
        return Wanted(dict.fromkeys(names), True, frozenset(), spec.sheet, spec.encoding, False)

    try:
        raw, _ = read_dataset(config, "data", wanted(outcome) if outcome else wanted())
    except InputError:
        # The outcome may be named by its label.
        raw, _ = read_dataset(config, "data", wanted())
    try:
        rows = data_rows(raw, spec, str(path))
    except SecondTable as error:
        settled["table"] = (1, f"{error.cause} Write all to use every one.")
        spec = spec.model_copy(update={"table": 1})
        rows = data_rows(raw, spec, str(path))
    for doubt in rows.unclear:
        where = f"{raw.row_word} {listed(doubt.lines.tolist())}"
        settled["summary_rows"] = ("drop", f"Check {where}: a total? If it is data, write keep.")
        rows = data_rows(raw, spec.model_copy(update={"summary_rows": "drop"}), str(path))
    return rows, settled


def _guesses(
    rows: DataRows, config: Config, path: Path, outcome: str | None
) -> tuple[dict[str, Guess], dict[str, str]]:
    """A guess at each column that can be read, and why each of the others cannot."""
    raw, guesses = rows.raw, {}
    types = ColumnTypes(raw, str(path), config.datasets["data"], {}, rows.texts)
    left_out = {
        name: f"{count} columns have this name"
        for name, count in Counter(raw.header).items()
        if name and count > 1
    }
    for name in raw.cells:
        try:
            if "`" in name:
                raise InputError("its name holds a backtick")
            types.source.faults.clear()
            types.source.units.clear()
            coded = types.numbers_merge(name)
            table = Table(
                {name: types.column(name, coded)}, raw.lines, Origin(str(path), path.name)
            )
            table = replace(table, units=types.source.units).in_one_unit()
            raise_faults([*types.source.faults, *table.faults], raw.lines)
            guess = guesses[name] = guess_column(name, table.columns[name], list(raw.cells))
            guess.about |= {"type": "category"} if coded else {}
            if name not in raw.header and UNNAMED.fullmatch(name) and guess.reason != A_TIME:
                guess.reason = "it has no name"
        except InputError as error:
            if outcome and folded(name) == folded(outcome):
                raise
            left_out[name] = error.brief
    return guesses, left_out


def _as_yaml(value: object) -> str:
    return yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, width=10**9, sort_keys=False
    ).strip()[1:-1]
