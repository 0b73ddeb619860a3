"""The rendered report as a Word document, with real headings, lists, tables and pictures."""

import io
import re
from collections.abc import Sequence
from typing import Any

from bs4 import BeautifulSoup, Tag
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Emu, Mm, Pt

from reportgen.document.columns import PADDING, PLOT, PLOT_WIDTH
from reportgen.document.document import Document
from reportgen.document.drawing import WIDE
from reportgen.document.fonts import WIDE_FONT, without_fonts
from reportgen.document.page import Page, Theme
from reportgen.writers.archives import NOT_IN_XML, dated
from reportgen.writers.pictures import RESOLUTION, logo_picture, png
from reportgen.writers.word_styles import CELL_SIZE, blank, element

CLASS_STYLES = {"subtitle": "Subtitle", "note": "Note", "byline": "Note", "caveat": "Caveat"}
CLASS_STYLES |= {"equation": "Equation"}
# A program that ignores the embedded fonts sets tables in one that may be a little wider.
STRETCH = 1.1
MOST_ROWS_KEPT_TOGETHER = 8


def write(document: Document) -> bytes:
    writer = _Writer(document)
    html = NOT_IN_XML.sub("", without_fonts(document.written_on(writer.page)))
    for part in BeautifulSoup(html, "html.parser").select("body > header, body > main"):
        writer.blocks(part)
        if "cover" in part.get_attribute_list("class"):
            writer.word.add_page_break()
    saved = io.BytesIO()
    writer.word.save(saved)
    return dated(saved.getvalue(), document.now)


def _svg(tag: Tag) -> str:
    """The HTML parser lowers the case of attributes, which SVG does not allow."""
    return str(tag).replace(" viewbox=", " viewBox=", 1)


class _Writer:
    def __init__(self, document: Document) -> None:
        self.word: Any = blank(document)
        self.say, spec = document.leading[0].catalogue("office"), document.config.report.theme
        self.styles = {style.name: style.style_id for style in self.word.styles}
        section = self.word.sections[-1]
        margins = (section.left_margin or 0) + (section.right_margin or 0)
        self.width = (section.page_width or Mm(210)) - (margins or Mm(44))
        self.em = self.word.styles["Cell"].font.size or Pt(CELL_SIZE)
        stretch = WIDE_FONT if spec.docx_template or spec.heading_font else STRETCH
        theme = Theme(document.config)
        self.page = Page(document.templates, theme, room=self.width / self.em, stretch=stretch)

    def paragraph(self, style: str, parent: Any = None) -> Any:
        paragraph = self.word.add_paragraph() if parent is None else parent
        # Setting the style by name would search the whole style sheet for every cell.
        paragraph._p.style = self.styles[style]
        return paragraph

    def blocks(self, parent: Tag) -> None:
        boxed = "finding" in parent.get_attribute_list("class")
        for tag in parent.find_all(recursive=False):
            classes = tag.get_attribute_list("class")
            if re.fullmatch(r"h[1-6]", tag.name):
                level = int(tag.name[1]) - 1
                style = "Finding Heading" if boxed else f"Heading {level}" if level else "Title"
                self.text(tag, self.paragraph(style))
            elif tag.name in ("p", "pre") and "running" not in classes:
                style = next(
                    (CLASS_STYLES[name] for name in classes if name in CLASS_STYLES), "Normal"
                )
                style = "Finding" if boxed else "Caveat" if parent.name == "blockquote" else style
                paragraph = self.paragraph(style)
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
                logo = logo_picture(str(tag["src"]))
                self.picture(self.paragraph("Normal"), logo, self.say("logo"), height=Mm(13))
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
        widths = self.widths(tag, len(rows[0]))
        table.autofit = False
        table._tbl.tblPr.find(qn("w:tblLayout")).addnext(margins := element("w:tblCellMar"))
        side = str(round(Emu(round(0.4 * PADDING * self.em)).twips))
        margins.extend(element(f"w:{name}", w=side, type="dxa") for name in ("left", "right"))
        for column, width in zip(table.columns, widths, strict=True):
            column.width = width
        for index, (row, cells) in enumerate(zip(table.rows, rows, strict=True)):
            row._tr.get_or_add_trPr().append(element("w:cantSplit"))
            if not index:
                row._tr.trPr.append(element("w:tblHeader"))
            edges = ["top"] * (index == 0) + ["bottom"] * (index in (0, len(rows) - 1))
            inside = len(rows) <= MOST_ROWS_KEPT_TOGETHER or not 1 < index < len(rows) - 2
            for cell, source, width in zip(row.cells, cells, widths, strict=False):
                cell.width = width
                paragraph = self.cell(cell, source, edges, ours=bool(tag.caption))
                if inside and (index < len(rows) - 1 or note):
                    paragraph.paragraph_format.keep_with_next = True
        if not note:
            self.paragraph("Cell")

    def widths(self, tag: Tag, count: int) -> Sequence[Emu]:
        """No number is broken. A table in the user's own text has even columns."""
        if not (tag.parent and tag.parent.has_attr("data-part")):
            return [Emu(self.width // count)] * count
        ems = self.page.parts[int(str(tag.parent["data-part"]))].widths(self.width / self.em)
        scale = self.width / sum(ems) if count > 3 else min(self.width / sum(ems), 1.3 * self.em)
        return [Emu(round(scale * own)) for own in ems]

    def cell(self, cell: Any, source: Tag, edges: Sequence[str], ours: bool) -> Any:
        classes, paragraph = source.get_attribute_list("class"), cell.paragraphs[0]
        self.paragraph("Cell", paragraph)
        if edges:
            cell._tc.get_or_add_tcPr().append(borders := element("w:tcBorders"))
            borders.extend(element(f"w:{edge}", val="single", sz="6") for edge in edges)
        if ours and "words" not in classes:
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        if "under" in classes:
            paragraph.paragraph_format.left_indent = self.em
        if source.svg:
            plot = png(_svg(source.svg), RESOLUTION * PLOT_WIDTH, None, own_fonts=True)
            self.picture(paragraph, plot, self.say("plot"), width=Emu(round(PLOT * self.em)))
        else:
            self.text(source, paragraph)
        return paragraph

    def figures(self, figures: Any) -> None:
        """Side by side, each under its caption."""
        row = self.word.add_table(1, len(figures)).rows[0]
        row._tr.get_or_add_trPr().append(element("w:cantSplit"))
        for cell, figure in zip(row.cells, figures, strict=True):
            self.text(figure.figcaption, self.paragraph("Caption", cell.paragraphs[0]))
            units = float(figure.svg["viewbox"].split()[2])
            width = min(self.width * units / WIDE, self.width / len(figures) - Mm(6))
            picture = png(_svg(figure.svg), int(RESOLUTION * units))
            paragraph = self.paragraph("Cell", cell.add_paragraph())
            self.picture(paragraph, picture, figure.svg.title.text, width=Emu(round(width)))
            if figure.p:
                self.text(figure.p, self.paragraph("Note", cell.add_paragraph()))
        # Word would join this table to one that follows it.
        self.paragraph("Cell").paragraph_format.line_spacing = Pt(2)

    def picture(self, paragraph: Any, image: bytes, description: str, **size: Any) -> None:
        shape = paragraph.add_run().add_picture(io.BytesIO(image), **size)
        shape._inline.docPr.set("descr", description)
