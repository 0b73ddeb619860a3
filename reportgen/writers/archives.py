"""Zip files whose bytes depend on their contents and date alone."""

import io
import re
import zipfile
from collections.abc import Mapping
from datetime import datetime

# Office files are XML inside, and one of these characters makes the whole file invalid.
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def zipped(files: Mapping[str, bytes], when: datetime = datetime.min) -> bytes:
    """A file that starts with #! is marked as executable."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, max(when.timetuple()[:6], (1980, 1, 1, 0, 0, 0)))
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            # A model's weights and a PDF hardly shrink, and trying takes a second.
            method = (
                zipfile.ZIP_STORED if name.endswith((".onnx", ".pdf")) else zipfile.ZIP_DEFLATED
            )
            archive.writestr(entry, data, method)
    return content.getvalue()


def dated(content: bytes, when: datetime) -> bytes:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()}, when)
