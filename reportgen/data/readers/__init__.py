"""Files and queries to stored cells. Each kind of source has one module here."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from reportgen.config.source import read_bytes
from reportgen.data.raw import RawTable, Wanted
from reportgen.data.readers.delimited import read_delimited
from reportgen.data.readers.statistical import read_statistical
from reportgen.data.readers.structured import read_json, read_parquet
from reportgen.data.readers.workbook import WORKBOOKS, read_workbook
from reportgen.errors import InputError, Place, listed, located

READERS: dict[str, Callable[[bytes, Path, Wanted], RawTable]] = {
    **dict.fromkeys((".csv", ".tsv", ".txt", ".tab", ".dat", ""), read_delimited),
    **dict.fromkeys(WORKBOOKS, read_workbook),
    **dict.fromkeys((".parquet", ".pq"), read_parquet),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), read_json),
    **dict.fromkeys((".dta", ".sav", ".zsav", ".sas7bdat", ".xpt"), read_statistical),
}


def read_file(path: Path, wanted: Wanted) -> tuple[RawTable, str]:
    """The wanted columns of a file, and the file's fingerprint."""
    suffix, content = path.suffix.lower(), read_bytes(path)
    with located(Place(str(path))):
        if suffix not in READERS:
            kinds = listed(filter(None, READERS), 30)
            raise InputError(f"reportgen does not read {suffix} files.", f"It reads {kinds}.")
        return READERS[suffix](content, path, wanted), hashlib.sha256(content).hexdigest()
