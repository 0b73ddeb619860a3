"""Sources whose columns are already named and typed: Parquet, JSON and data frames."""

import json
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.config.source import decoded
from reportgen.data.raw import RawTable, Row, Wanted, cell_array, folded, positions, typed_table
from reportgen.errors import InputError, Place
from reportgen.expressions.column import Array, Period

PERIOD_MONTHS = {"M": 1, "Q-DEC": 3, "Y-DEC": 12}


def _from_arrow(header: Row, wanted: Wanted, file: str, column: Callable[[int], Any]) -> RawTable:
    periods: dict[str, Period] = {}

    def plain(index: int) -> pa.ChunkedArray:
        cells = column(index)
        if getattr(cells.type, "extension_name", "") == "pandas.period":
            cells, periods[folded(header[index])] = _from_periods(header[index], cells)
        is_text = pa.types.is_large_string(cells.type) or pa.types.is_string_view(cells.type)
        return cells.cast(pa.string()) if is_text else cells

    table = typed_table(header, wanted, file, plain)
    return replace(
        table, periods={n: periods[folded(n)] for n in table.cells if folded(n) in periods}
    )


def months_as_dates(months: Array) -> pa.ChunkedArray:
    """From months since January 1970."""
    days = np.nan_to_num(months).astype(int).astype("datetime64[M]").astype("datetime64[D]")
    return pa.chunked_array([pa.array(days, mask=np.isnan(months))])


def _from_periods(name: str, column: pa.ChunkedArray) -> tuple[pa.ChunkedArray, Period]:
    """pandas counts its periods from 1970."""
    counts, frequency = column.cast(pa.int64()), column.type.freq
    if frequency == "D":
        return counts.cast(pa.int32()).cast(pa.date32()), "day"
    if frequency not in PERIOD_MONTHS:
        cause = f"{name} holds periods of the kind {frequency}, which reportgen does not read."
        raise InputError(cause, "Convert them with to_timestamp().")
    months = counts.cast(pa.float64()).to_numpy() * PERIOD_MONTHS[frequency]
    return months_as_dates(months), "quarter" if frequency == "Q-DEC" else "month"


def read_parquet(content: bytes, path: Path, wanted: Wanted) -> RawTable:
    import pyarrow.parquet

    if b"pandas.period" in content[-200_000:]:
        # Without pandas' own type, its periods would pass for plain counts.
        import pandas.core.arrays.arrow.extension_types  # noqa: F401

    try:
        file = pyarrow.parquet.ParquetFile(pa.BufferReader(content))
        header = file.schema_arrow.names
        chosen = {0, *positions(header, wanted, path.name).values()}
        table = file.read([header[index] for index in chosen if header])
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"This is not a complete Parquet file ({error}).") from None
    return _from_arrow(header, wanted, path.name, lambda index: table[header[index]])


def read_json(content: bytes, path: Path, wanted: Wanted) -> RawTable:
    """A list of records, one record to a line, or a list of values for each column."""
    text, line = decoded(content, wanted.encoding)[0], 0
    fraction = Decimal if wanted.verbatim else float
    try:
        if path.suffix.lower() == ".json":
            data = json.loads(text, parse_float=fraction)
        else:
            data = []
            for line, record in enumerate(text.split("\n")):  # noqa: B007
                if record.strip():
                    data.append(json.loads(record, parse_float=fraction))
    except (ValueError, RecursionError) as error:
        place = Place(str(path), line + getattr(error, "lineno", 1))
        cause = f"This is not valid JSON: {getattr(error, 'msg', 'it is too large or deep')}."
        raise InputError(cause, "Check that the file is complete.", place) from None
    records = _records(data)
    header = list(dict.fromkeys(key for record in records for key in record))

    def column(index: int) -> pa.ChunkedArray:
        name = header[index]
        return cell_array([record.get(name) for record in records], wanted.is_verbatim(name))

    return replace(typed_table(header, wanted, path.name, column), row_word="record")


def _records(data: Any) -> list[dict[str, Any]]:
    def is_records(value: Any) -> bool:
        return bool(value) and isinstance(value, list) and all(isinstance(r, dict) for r in value)

    if is_records(data):
        return list(data)
    if isinstance(data, dict) and data:
        wrapped = [value for value in data.values() if is_records(value)]
        if len(wrapped) == 1:
            return list(wrapped[0])
        columns = [list(v.values()) if isinstance(v, dict) else v for v in data.values()]
        if all(isinstance(c, list) and len(c) == len(columns[0]) for c in columns):
            return [dict(zip(data, row, strict=True)) for row in zip(*columns, strict=True)]
    raise InputError("The JSON does not hold a table.", 'Save it as [{"x": 1, "y": 2}, ...].')


def read_frame(frame: Any, name: str, wanted: Wanted) -> RawTable:
    """A pandas DataFrame."""

    def column(series: Any) -> pa.ChunkedArray:
        try:
            cells = pa.array(series, from_pandas=True)
        except (pa.ArrowException, OverflowError):
            return cell_array(series.astype(object).where(series.notna(), None).tolist())
        return cells if isinstance(cells, pa.ChunkedArray) else pa.chunked_array([cells])

    return _from_arrow(list(frame.columns), wanted, name, lambda i: column(frame.iloc[:, i]))
