"""The rendered report as a Word document, with real headings, lists, tables and pictures."""

import base64
import io
import re
from typing import Any

import docx
import resvg_py
from bs4 import BeautifulSoup, Tag
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from reportgen.document.document import Document
from reportgen.writers.archives import NOT_IN_XML, dated

PAPER = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6)}
MARGIN, TEXT_WIDTH = 24, 162
# Millimetres to one unit of a chart's drawing, which keeps its text the size that it is in the PDF.
CHART_SCALE = 0.22
CLASS_STYLES = {"subtitle": "Subtitle", "note": "Note", "byline": "Note", "caveat": "Caveat"}
CLASS_STYLES |= {"equation": "Equation"}


def write(document: Document) -> bytes:
    soup = BeautifulSoup(NOT_IN_XML.sub("", document.html), "html.parser")
    writer = _Writer(document)
    for part in soup.select("body > header, body > main"):
        writer.blocks(part)
        if "cover" in part.get_attribute_list("class"):
            writer.word.add_page_break()
    saved = io.BytesIO()
    writer.word.save(saved)
    return dated(saved.getvalue(), document.now)


def _element(name: str, **attributes: str) -> Any:
    return OxmlElement(name, {qn(f"w:{key}"): value for key, value in attributes.items()})


class _Writer:
    def __init__(self, document: Document) -> None:
        self.word: Any = docx.Document()
        self.say = say = document.leading[0].catalogue("office")
        theme, about = document.config.report.theme, self.word.core_properties
        about.title, about.author = (
            NOT_IN_XML.sub("", t)[:255] for t in (document.title, document.config.author)
        )
        about.comments = about.last_modified_by = ""
        about.created = about.modified = document.now
        section = self.word.sections[0]
        section.page_width, section.page_height = map(Mm, PAPER[theme.paper])
        section.left_margin = section.right_margin = Mm(MARGIN)
        self.font = theme.heading_font or "Calibri"
        self._define_styles(theme.accent, theme.font or "Cambria")
        footer = section.footer.paragraphs[0]
        footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        footer.add_run(NOT_IN_XML.sub("", f"{theme.footer} · " if theme.footer else ""))
        for words, field in ((f"{say('page')} ", "PAGE"), (f" {say('of')} ", "NUMPAGES")):
            footer.add_run(words)
            footer._p.append(_element("w:fldSimple", instr=field))

    def _define_styles(self, accent: str, text_font: str) -> None:
        styles, colour = self.word.styles, RGBColor.from_string(accent[1:].upper())
        styles["Normal"].font.name, styles["Normal"].font.size = text_font, Pt(10.5)
        styles["Normal"].paragraph_format.space_after = Pt(6)
        for name in ("Note", "Caveat", "Equation", "Cell"):
            styles.add_style(name, 1).base_style = styles["Normal"]
        for name in ("Title", "Subtitle", "Caption", *(f"Heading {n}" for n in range(1, 6))):
            styles[name].font.color.rgb = colour
            # The template's theme fonts would override the one set here.
            styles[name].element.get_or_add_rPr()._remove_rFonts()
            styles[name].font.name = self.font
        for rule in styles["Title"].element.iter(qn("w:bottom")):
            rule.set(qn("w:color"), str(colour))
            rule.attrib.pop(qn("w:themeColor"), None)
        for name in ("Note", "Cell", "Caption", "Footer"):
            styles[name].font.name, styles[name].font.size = self.font, Pt(8.5)
        styles["Caption"].font.bold, styles["Caption"].font.color.rgb = False, RGBColor(64, 64, 64)
        styles["Caption"].paragraph_format.space_before = styles[
            "Note"
        ].paragraph_format.space_before = Pt(4)
        styles["Cell"].paragraph_format.space_after = styles[
            "Cell"
        ].paragraph_format.space_before = Pt(1.5)
        styles["Equation"].font.italic = True
        for name in ("Caveat", "Equation"):
            styles[name].paragraph_format.left_indent = Mm(8)
        self.styles = {style.name: style.style_id for style in styles}

    def paragraph(self, style: str, parent: Any = None) -> Any:
        paragraph = self.word.add_paragraph() if parent is None else parent
        # Setting the style by name would search the whole style sheet for every cell.
        paragraph._p.style = self.styles[style]
        return paragraph

    def blocks(self, parent: Tag) -> None:
        for tag in parent.find_all(recursive=False):
            classes = tag.get_attribute_list("class")
            if re.fullmatch(r"h[1-6]", tag.name):
                level = int(tag.name[1]) - 1
                self.text(tag, self.paragraph(f"Heading {level}" if level else "Title"))
            elif tag.name in ("p", "pre") and "running" not in classes:
                style = next(
                    (CLASS_STYLES[name] for name in classes if name in CLASS_STYLES), "Normal"
                )
                paragraph = self.paragraph("Caveat" if parent.name == "blockquote" else style)
                if "lead" in classes:
                    paragraph.paragraph_format.keep_with_next = True
                self.text(tag, paragraph)
            elif tag.name in ("ul", "ol"):
                self.list(tag)
            elif tag.name == "table":
                self.table(tag)
            elif "figures" in classes:
                self.figures(tag.select("figure"))
            elif tag.name == "img":
                self.logo(str(tag["src"]))
            else:
                self.blocks(tag)

    def text(self, tag: Tag, paragraph: Any) -> None:
        previous = " "
        for piece in tag.find_all(string=True):
            if piece.find_parent(["ul", "ol"]) is not tag.find_parent(["ul", "ol"]):
                continue
            words = re.sub(r"[ \n\t]+", " ", str(piece))
            words = words.lstrip(" ") if previous.endswith(" ") else words
            if words:
                around = {parent.name for parent in piece.parents}
                run, previous = paragraph.add_run(words), words
                if around & {"b", "strong", "thead"}:
                    run.bold = True
                if around & {"i", "em"}:
                    run.italic = True
                if link := piece.find_parent("a", href=True):
                    self.link(paragraph, run, str(link["href"]))

    def link(self, paragraph: Any, run: Any, url: str) -> None:
        target = paragraph.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        paragraph._p.append(link := OxmlElement("w:hyperlink", {qn("r:id"): target}))
        run.underline = True
        link.append(run._r)

    def list(self, tag: Tag) -> None:
        style = "List Number" if tag.name == "ol" else "List Bullet"
        if depth := min(2, len(tag.find_parents(["ul", "ol"]))):
            style += f" {depth + 1}"
        numbering = self.word.part.numbering_part.element
        shared = self.word.styles[style].element.pPr.numPr.numId.val
        own = numbering.add_num(numbering.num_having_numId(shared).abstractNumId.val)
        own.add_lvlOverride(0).add_startOverride(1)
        for item in tag.find_all("li", recursive=False):
            first, *more = item.find_all("p", recursive=False) or [item]
            paragraph = self.paragraph(style)
            paragraph._p.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = own.numId
            self.text(first, paragraph)
            for following in more:
                self.text(following, self.paragraph("Caveat"))
            for nested in item.find_all(["ul", "ol"], recursive=False):
                self.list(nested)

    def table(self, tag: Tag) -> None:
        if tag.caption:
            caption = self.paragraph("Caption")
            caption.paragraph_format.keep_with_next = True
            self.text(tag.caption, caption)
        rows = [row.find_all(["th", "td"]) for row in tag.select("tr")]
        table, note = self.word.add_table(len(rows), len(rows[0])), tag.find_next_sibling("p")
        widths = _widths([[cell.get_text() for cell in row] for row in rows])
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = width
        for index, (row, cells) in enumerate(zip(table.rows, rows, strict=True)):
            if not index:
                row._tr.get_or_add_trPr().append(_element("w:tblHeader"))
            edges = ["top"] * (index == 0) + ["bottom"] * (index in (0, len(rows) - 1))
            for cell, source, width in zip(row.cells, cells, widths, strict=False):
                cell.width = width
                if edges:
                    cell._tc.get_or_add_tcPr().append(borders := _element("w:tcBorders"))
                    borders.extend(_element(f"w:{edge}", val="single", sz="6") for edge in edges)
                paragraph = self.paragraph("Cell", cell.paragraphs[0])
                words = source.get("scope") == "row" or "words" in source.get_attribute_list(
                    "class"
                )
                if tag.caption and not words:
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
                if len(rows) <= 15 and (index < len(rows) - 1 or note):
                    paragraph.paragraph_format.keep_with_next = True
                self.text(source, paragraph)
        if not note:
            self.paragraph("Cell")

    def figures(self, figures: Any) -> None:
        """Side by side, each above its caption."""
        row = self.word.add_table(1, len(figures)).rows[0]
        row._tr.get_or_add_trPr().append(_element("w:cantSplit"))
        for cell, figure in zip(row.cells, figures, strict=True):
            # The HTML parser lowers the case of attributes, which SVG does not allow.
            svg = str(figure.svg).replace(" viewbox=", " viewBox=", 1)
            width = float(figure.svg["viewbox"].split()[2])
            self.picture(
                cell.paragraphs[0],
                _png(svg, int(3 * width)),
                figure.svg.title.text,
                width=Mm(width * CHART_SCALE),
            )
            self.text(figure.figcaption, self.paragraph("Caption", cell.add_paragraph()))

    def logo(self, url: str) -> None:
        kind, _, encoded = url.partition(";base64,")
        content = base64.b64decode(encoded)
        image = _png(content.decode(errors="replace"), 900) if "svg" in kind else content
        self.picture(self.paragraph("Normal"), image, self.say("logo"), height=Mm(13))

    def picture(self, paragraph: Any, image: bytes, description: str, **size: Any) -> None:
        shape = paragraph.add_run().add_picture(io.BytesIO(image), **size)
        shape._inline.docPr.set("descr", description)


def _widths(rows: list[list[str]]) -> list[Mm]:
    """No word or number is broken; what room is left goes to the cells that would wrap."""
    least, most = [], []
    for head, *cells in zip(*rows, strict=False):
        words = [word for text in (head, *cells) for word in text.split(" ")]
        least.append(4.5 + 1.7 * min(24, max(map(len, words))))
        most.append(max(least[-1], 4.5 + 1.7 * max(map(len, (head, *cells)))))
    spare = (TEXT_WIDTH - sum(least)) / max(sum(most) - sum(least), 1)
    squeeze = min(1, TEXT_WIDTH / sum(least))
    return [
        Mm(squeeze * a + min(1, max(0, spare)) * (b - a)) for a, b in zip(least, most, strict=True)
    ]


def _png(svg: str, width: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width, background="#ffffff"))
