"""Reading a file as a config would, for the tests of the data layer."""

import numpy as np

from reportgen.config.load import load_config
from reportgen.data.load import load_tables


def read(path, formula="sales ~ staff + region", variables=None, **dataset):
    config = {"datasets": {"d": {"path": path, **dataset}}, "models": {"m": formula}}
    return load_tables(load_config(config | {"variables": variables}))["d"]


def values(table, name):
    own = table.columns[name]
    return [
        None if np.isnan(v) else v if own.kind == "number" else own.text_of(v) for v in own.values
    ]


def one_column(tmp_path, cells, separator=";", **options):
    rows = [f'{index}{separator}"{cell}"' for index, cell in enumerate(cells)]
    (tmp_path / "d.csv").write_text("\n".join([f"y{separator}x", *rows, ""]), encoding="utf-8")
    return values(read(tmp_path / "d.csv", "y ~ x", **options), "x")


def saved(folder, rows, name="d.csv", encoding="utf-8"):
    """Rows of cells, or of text, as a CSV file."""
    lines = [row if isinstance(row, str) else ",".join(map(str, row)) for row in rows]
    (folder / name).write_text("\n".join([*lines, ""]), encoding=encoding)
    return folder / name


def left_out(table):
    return {cause.cause: cause.rows for cause in table.dropped}
