"""The user's own Word or PowerPoint file, opened for its look."""

import io
import zipfile
from collections.abc import Callable
from typing import Any

from reportgen import limits
from reportgen.config.config import Config
from reportgen.errors import InputError, located
from reportgen.writers.archives import zipped

# A .dotx or .potx differs from the file made from it only in this content type.
AS_DOCUMENT = {
    b"wordprocessingml.template.main": b"wordprocessingml.document.main",
    b"presentationml.template.main": b"presentationml.presentation.main",
}
TYPES = "[Content_Types].xml"


def opened(config: Config, key: str, load: Callable[[io.BytesIO], Any]) -> Any | None:
    """None if the theme names no such file."""
    path = getattr(config.report.theme, key)
    if path is None:
        return None
    with located(config.place("report", "theme", key)):
        try:
            with zipfile.ZipFile(io.BytesIO(config.attachments[path])) as archive:
                size = sum(entry.file_size for entry in archive.infolist())
                limits.enforce(size, limits.TEMPLATE_BYTES, "bytes in the template, unpacked")
                files = {name: archive.read(name) for name in archive.namelist()}
            for template, document in AS_DOCUMENT.items():
                files[TYPES] = files[TYPES].replace(template, document)
            return load(io.BytesIO(zipped(files)))
        except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
            kinds = ".docx or .dotx" if key.startswith("docx") else ".pptx or .potx"
            raise InputError(f"{path} is not a {kinds} file.", "Save it as one.") from None
