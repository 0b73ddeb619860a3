"""Charts and logos as files of their own, and as pictures for Word and PowerPoint."""

import base64
from collections.abc import Iterator

from reportgen.document.document import Document
from reportgen.document.drawing import width_of
from reportgen.document.fonts import SANS, font_files, font_rules
from reportgen.errors import InputError, import_extra

# Pixels to one unit of a chart's drawing.
RESOLUTION = 3
LOGO_PIXELS = 900
BACKGROUND = '<rect width="100%" height="100%" fill="#fff"/>'


def png(svg: str, width: int, background: str | None = "#ffffff", own_fonts: bool = False) -> bytes:
    """Text in a font that the machine lacks is set in ours, and so is never lost."""
    families = ("font_family", "serif_family", "sans_serif_family", "monospace_family")
    return bytes(
        import_extra("resvg_py", "office").svg_to_bytes(
            svg_string=svg,
            width=width,
            background=background,
            font_files=list(map(str, font_files())),
            skip_system_fonts=own_fonts,
            **dict.fromkeys((*families, "cursive_family", "fantasy_family"), SANS),
        )
    )


def logo_picture(url: str) -> bytes:
    kind, _, encoded = url.partition(";base64,")
    content = base64.b64decode(encoded)
    if "svg" not in kind:
        return content
    try:
        return png(content.decode(errors="replace"), LOGO_PIXELS, None)
    except ValueError as error:
        raise InputError(f"The logo cannot be drawn: {error}.", "Save it as a PNG.") from None


def chart_files(document: Document, suffix: str) -> Iterator[tuple[str, bytes]]:
    """Numbered as in the report. The caption is the SVG's title."""
    page = document.page
    for number, figure in enumerate(page.figures, 1):
        width = width_of(figure)
        svg = str(page.svg(figure, width))
        if suffix == "png":
            yield f"figure-{number}.png", png(svg, RESOLUTION * width)
            continue
        paper = f"<style>{font_rules(svg, serif=False)}</style>{BACKGROUND}"
        yield f"figure-{number}.svg", svg.replace("</title>", f"</title>{paper}", 1).encode()
