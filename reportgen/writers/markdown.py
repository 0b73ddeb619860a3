"""The rendered report as one Markdown file, its charts embedded as SVG."""

import base64
import re
from typing import Any

from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from reportgen.document.document import Document
from reportgen.document.fonts import without_fonts
from reportgen.document.page import Page, Theme


class _Converter(MarkdownConverter):
    """Pictures go by reference, so that their bulk is at the end and the text stays editable."""

    def __init__(self) -> None:
        super().__init__(heading_style="ATX", bullets="-", escape_misc=True)
        self.pictures: list[str] = []

    def escape(self, text: str, parent_tags: Any) -> str:
        # Two amounts in dollars would otherwise be read as a formula between them.
        escaped: str = super().escape(text, parent_tags)  # type: ignore[misc]
        return escaped.replace("$", r"\$")

    def convert_img(self, el: Any, text: str, parent_tags: Any) -> str:
        self.pictures.append(el["src"])
        return f"\n\n![{self.escape(el['alt'], parent_tags)}][picture-{len(self.pictures)}]\n\n"


def write(document: Document) -> bytes:
    html = document.written_on(Page(document.templates, Theme(document.config), plain=True))
    soup = BeautifulSoup(re.sub(r"\s*\n\s*", " ", without_fonts(html)), "html.parser")
    for unwanted in soup.select("head, nav, .running"):
        unwanted.decompose()
    for svg in soup.select("svg"):
        encoded = base64.b64encode(str(svg).replace(" viewbox=", " viewBox=", 1).encode()).decode()
        source, description = (
            f"data:image/svg+xml;base64,{encoded}",
            svg.title.text if svg.title else "",
        )
        svg.replace_with(soup.new_tag("img", src=source, alt=description))
    for table in soup.select("table:has(caption)"):
        caption = table.select("caption")[0].extract()
        caption.name = "p"
        table.insert_before(caption)
    converter = _Converter()
    text = converter.convert_soup(soup.body or soup).strip()
    references = (f"[picture-{number}]: {url}" for number, url in enumerate(converter.pictures, 1))
    return "\n".join((text, "", *references, "")).encode()
