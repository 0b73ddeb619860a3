"""HTML to a tagged PDF. Nothing is fetched: the page must carry all that it needs."""

import contextlib
import io
import logging
import os
import sys
import zlib
from dataclasses import dataclass
from functools import cache
from typing import Any

from reportgen.document.fonts import font_files, without_fonts
from reportgen.errors import InputError, ReportgenError, listed

INSTALL_PANGO = {
    "darwin": "brew install pango; export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib",
    "win32": "install MSYS2, and in its shell run: pacman -S mingw-w64-ucrt-x86_64-pango",
    "linux": "apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


class PdfUnavailable(ReportgenError):
    """WeasyPrint's system libraries are missing."""


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int
    warnings: tuple[str, ...]


class _Listener(logging.Handler):
    """WeasyPrint tells only its logger of a character that no font has."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.missing: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        if "notdef" in str(record.msg) and isinstance(record.args, tuple):
            self.missing[str(record.args[0])] = None


@cache
def _engine() -> tuple[Any, Any]:
    try:
        # WeasyPrint prints its own advice when it fails to load.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
            from weasyprint.text.ffi import ffi, fontconfig, pangoft2
            from weasyprint.text.fonts import FontConfiguration
    except OSError:
        raise PdfUnavailable(
            "PDF output needs the Pango library, which is not installed.",
            f"To get it: {INSTALL_PANGO.get(sys.platform, INSTALL_PANGO['linux'])}",
        ) from None
    fonts = FontConfiguration()
    # As @font-face rules they would be unpacked for each process, and left in a temporary folder.
    for path in font_files():
        fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(path))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return weasyprint, fonts


def _compress(_: Any, pdf: Any) -> None:
    """pydyf always asks zlib for its slowest level, which takes 5% of the time to save 4 kB."""
    for item in pdf.objects:
        if getattr(item, "compress", False):
            item.compress = False
            content = item.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            item.stream, item.extra["Filter"] = [zlib.compress(content, 4)], "/FlateDecode"


def to_pdf(html: str) -> Pdf:
    weasyprint, fonts = _engine()
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    listener, logger = _Listener(), logging.getLogger("weasyprint")
    logger.addHandler(listener)
    try:
        document = weasyprint.HTML(string=without_fonts(html), url_fetcher=fetcher).render(
            fonts, pdf_tags=True
        )
        content = document.write_pdf(pdf_tags=True, finisher=_compress)
    except weasyprint.urls.FatalURLFetchingError as error:
        raise InputError(
            f"The report refers to something outside itself ({error}).",
            "Embed it in the template or logo as a data: URL.",
        ) from None
    finally:
        logger.removeHandler(listener)
    warnings: tuple[str, ...] = ()
    if listener.missing:
        warnings = (
            f"No installed font has {listed(listener.missing)}, so the PDF shows boxes there. "
            "Install a font that has them, such as Noto.",
        )
    return Pdf(content, len(document.pages), warnings)
