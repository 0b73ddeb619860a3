"""Between Arrow and NumPy, through their buffers.

pyarrow's own conversions import pandas, which takes longer than a whole report.
"""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from reportgen.expressions.column import Array

NO_TEXT = pa.nulls(1, pa.string())[0]


def _validity(present: Array | None) -> pa.Buffer | None:
    return None if present is None else pa.py_buffer(np.packbits(present, bitorder="little"))


def from_numpy(values: Array, present: Array | None = None) -> pa.Array:
    if values.dtype == bool:
        return pa.Array.from_buffers(pa.bool_(), len(values), [None, _validity(values)])
    content = pa.py_buffer(np.ascontiguousarray(values).view(np.uint8))
    kind = pa.from_numpy_dtype(values.dtype)
    return pa.Array.from_buffers(kind, len(values), [_validity(present), content])


def from_texts(texts: Sequence[str | None]) -> pa.Array:
    encoded = [(text or "").encode() for text in texts]
    ends = np.cumsum([0, *map(len, encoded)], dtype=np.int64)
    present = np.array([text is not None for text in texts], dtype=bool)
    buffers = [_validity(present), pa.py_buffer(ends), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.large_string(), len(texts), buffers).cast(pa.string())


def to_numpy(cells: pa.Array | pa.ChunkedArray, dtype: type, null: float = np.nan) -> Array:
    """A missing cell takes the value `null`."""
    stored = np.dtype(np.uint8 if dtype is bool else dtype)
    cells = cells.cast(pa.from_numpy_dtype(stored), safe=False)
    if cells.null_count:
        cells = cells.fill_null(from_numpy(np.array([null], dtype=stored))[0])
    if isinstance(cells, pa.ChunkedArray):
        cells = cells.combine_chunks() if len(cells) else cells
    if not len(cells):
        return np.empty(0, dtype)
    values = np.frombuffer(cells.buffers()[1], stored, len(cells), cells.offset * stored.itemsize)
    return values.view(dtype)
