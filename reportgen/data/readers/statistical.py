"""The files of Stata, SPSS and SAS, with their labels, missing codes and ways of counting time."""

import io
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.data.raw import RawTable, Wanted, positions
from reportgen.data.readers.structured import months_as_dates, read_frame
from reportgen.errors import InputError, import_extra
from reportgen.expressions.column import Period

# Stata counts these from January 1960. Each is so many months long.
STATA_PERIODS: dict[str, tuple[int, Period]] = {
    "m": (1, "month"),
    "q": (3, "quarter"),
    "h": (6, "month"),
}
STATA_FORMAT = re.compile(r"%-?t([mqhw])")
# SPSS and SAS count these in seconds, which pyreadstat would wrap at midnight.
ELAPSED_FORMAT = re.compile(r"([DM]?TIME|HHMM|MMSS)[\d.]*")


def read_statistical(content: bytes, path: Path, wanted: Wanted) -> RawTable:
    frame, about = _read(content, path, wanted)
    table = read_frame(frame, path.name, wanted)
    stored = {
        name: about.column_names[index]
        for name, index in positions(about.column_names, wanted, path.name).items()
    }
    formats = {name: about.original_variable_types.get(own) or "" for name, own in stored.items()}
    cells, periods = dict(table.cells), dict(table.periods)
    timed = [
        n for n, own in formats.items() if STATA_FORMAT.match(own) or ELAPSED_FORMAT.fullmatch(own)
    ]
    counts = _read(content, path, wanted, disable_datetime_conversion=True)[0] if timed else frame
    for name in timed:
        values = counts[stored[name]].to_numpy(dtype=float, na_value=np.nan)
        cells[name], periods[name] = _times(values, formats[name])
    return replace(
        table,
        cells=cells,
        # Its labels and codes say what each row is.
        layout=None,
        periods=periods,
        labels={name: about.column_names_to_labels.get(own) or "" for name, own in stored.items()},
        value_labels={
            name: about.variable_value_labels.get(own, {}) for name, own in stored.items()
        },
    )


def _read(content: bytes, path: Path, wanted: Wanted, **options: bool) -> tuple[Any, Any]:
    pyreadstat = import_extra("pyreadstat", "stats")
    suffix = path.suffix.lower()[1:]
    read = getattr(pyreadstat, "read_" + {"zsav": "sav", "xpt": "xport"}.get(suffix, suffix))
    try:
        frame, about = read(io.BytesIO(content), encoding=wanted.encoding, **options)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        raise InputError(f"This is not a complete .{suffix} file ({error}).") from None
    return frame, about


def _times(counts: Any, form: str) -> tuple[pa.ChunkedArray, Period]:
    absent = np.isnan(counts)
    if not (stata := STATA_FORMAT.match(form)):
        elapsed = (np.nan_to_num(counts) * 1e6).round().astype("timedelta64[us]")
        return pa.chunked_array([pa.array(elapsed, mask=absent)]), "day"
    if stata[1] == "w":
        # Stata's year has 52 weeks, the first of which starts on 1 January.
        years, weeks = np.divmod(np.nan_to_num(counts).astype(int), 52)
        days = (years - 10).astype("datetime64[Y]").astype("datetime64[D]") + 7 * weeks
        return pa.chunked_array([pa.array(days, mask=absent)]), "day"
    months, period = STATA_PERIODS[stata[1]]
    return months_as_dates(counts * months - 120), period
