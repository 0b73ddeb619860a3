"""Against pyarrow's own conversions."""

import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from reportgen.data.arrow import from_numpy, from_texts, to_numpy


@given(st.lists(st.none() | st.text()))
def test_texts(texts):
    assert from_texts(texts).equals(pa.array(texts, pa.string()))


@given(st.lists(st.none() | st.floats(allow_nan=False)), st.integers(0, 9))
def test_numbers_and_truths_of_any_slice(values, start):
    cells, rest = pa.array(values, pa.float64()), np.array(values[start:], dtype=float)
    for own in (cells[start:], pa.chunked_array([cells[:3], cells[3:]])[start:]):
        np.testing.assert_array_equal(to_numpy(own, float), rest)
        np.testing.assert_array_equal(to_numpy(own.is_valid(), bool), ~np.isnan(rest))
    assert from_numpy(rest, ~np.isnan(rest)).equals(cells[start:])
    assert from_numpy(rest[::2] > 0).to_pylist() == (rest[::2] > 0).tolist()
