import json
from pathlib import Path

import pytest

from reportgen import InputError
from reportgen.findings.stored import StoredResults
from reportgen.grading.stored import StoredAssignment, StoredMarks
from reportgen.runs.history import Manifest

RELEASED = Path(__file__).with_name("format-1")
READERS = {
    "results.json": StoredResults,
    "run.json": Manifest,
    "assignment.json": StoredAssignment,
    "marks.json": StoredMarks,
}


@pytest.mark.parametrize("name", READERS)
def test_a_reader_opens_released_files_and_tells_damaged_from_later_ones(name, tmp_path):
    reader, copy = READERS[name], tmp_path / name
    paths = [path for path in RELEASED.rglob(name) if ".reportgen" not in path.parts]
    assert {reader.read(path).format for path in paths} == {1}
    assert reader.read(copy) is None
    for damaged in (paths[0].read_bytes()[:-9], b"[]", b'{"format": 1}'):
        copy.write_bytes(damaged)
        with pytest.raises(InputError, match="is damaged"):
            reader.read(copy)
        assert reader.read_if_whole(copy) is None
    copy.write_text(json.dumps(json.loads(paths[0].read_bytes()) | {"format": 99}))
    with pytest.raises(InputError, match="later reportgen"):
        reader.read_if_whole(copy)
