"""The output formats. Each is one module here, with a `write` function."""

import importlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from reportgen.errors import InputError, import_extra, suggest

if TYPE_CHECKING:
    from reportgen.document.document import Document

# Each format's module, and the packages of the office extra that it needs.
FORMATS = {
    "html": ("html", ()),
    "pdf": ("pdf", ()),
    "docx": ("word", ("docx", "resvg_py", "bs4")),
    "pptx": ("powerpoint", ("pptx", "resvg_py")),
    "xlsx": ("workbook", ("xlsxwriter",)),
    "md": ("markdown", ("markdownify",)),
    "tex": ("latex", ()),
}
# These give a file for each chart.
CHART_FORMATS = ("svg", "png")
KNOWN = (*FORMATS, *CHART_FORMATS)


def chosen_formats(asked: Iterable[str], known: Sequence[str] = KNOWN) -> tuple[str, ...]:
    """Each item may itself be a list with commas, as on the command line."""
    names = [name.strip().lower() for item in asked for name in item.split(",") if name.strip()]
    for name in names:
        if name not in known:
            raise InputError(f"There is no format {name}.", suggest(name, known))
    return tuple(dict.fromkeys(names))


def converted(document: "Document", name: str) -> bytes:
    """The report in any of FORMATS but PDF, which has warnings of its own."""
    module, packages = FORMATS[name]
    for package in packages:
        import_extra(package, "office")
    content: bytes = importlib.import_module(f"reportgen.writers.{module}").write(document)
    return content
