"""A Word document to write in: the theme's, or the user's own template with its text removed."""

import uuid
from copy import deepcopy
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.oxml import serialize_part_xml
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn
from docx.parts.numbering import NumberingPart
from docx.shared import Mm, Pt, RGBColor

from reportgen.document.document import Document
from reportgen.document.fonts import SANS, SERIF, font_files
from reportgen.writers.archives import NOT_IN_XML
from reportgen.writers.office_templates import opened

PAPER = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6)}
MARGIN = 22
EMBEDDED_FONT = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
CELL_SIZE = 8.5
HEADINGS = ("Title", "Subtitle", "Caption", *(f"Heading {level}" for level in range(1, 6)))
LISTS = [f"List {kind}{depth}" for kind in ("Bullet", "Number") for depth in ("", " 2", " 3")]
OURS = ("Note", "Caveat", "Equation", "Cell", "Finding", "Finding Heading")


def element(name: str, /, **attributes: str) -> Any:
    return OxmlElement(name, {qn(f"w:{key}"): value for key, value in attributes.items()})


def blank(document: Document) -> Any:
    theme, plain = document.config.report.theme, docx.Document()
    word = opened(document.config, "docx_template", docx.Document)
    if word is None:
        word = plain
        _lay_out(word, document)
        _restyle(word.styles, theme.accent, theme.font or SERIF, theme.heading_font or SANS)
        _embed_fonts(word)
    else:
        word._body.clear_content()
        _borrow(word, plain)
    _add_styles(
        word.styles, theme.accent, None if word is not plain else theme.heading_font or SANS
    )
    about = word.core_properties
    about.title, about.author = (
        NOT_IN_XML.sub("", text)[:255] for text in (document.title, document.config.author)
    )
    about.comments = about.last_modified_by = ""
    about.created = about.modified = document.now
    return word


def _embed_fonts(word: Any) -> None:
    """As ECMA-376 part 1, 17.8.1 asks, a font's first 32 bytes are mixed with its key."""
    table = word.part.part_related_by(RELATIONSHIP_TYPE.FONT_TABLE)
    listed = parse_xml(table.blob)
    for family in (SANS, SERIF):
        listed.append(entry := element("w:font", name=family))
        entry.append(element("w:altName", val="Calibri" if family == SANS else "Cambria"))
        entry.append(element("w:family", val="swiss" if family == SANS else "roman"))
        for path in font_files():
            name, _, face = path.stem.partition("-")
            if name != family.replace(" ", ""):
                continue
            key, content = uuid.uuid5(uuid.NAMESPACE_OID, path.stem), path.read_bytes()
            mixed = bytes(a ^ b for a, b in zip(content, 2 * key.bytes[::-1], strict=False))
            where = PackURI(f"/word/fonts/{path.stem}.odttf")
            part = Part(where, EMBEDDED_FONT, mixed + content[32:], word.part.package)
            entry.append(own := element(f"w:embed{face}", fontKey=f"{{{key}}}".upper()))
            own.set(qn("r:id"), table.relate_to(part, RELATIONSHIP_TYPE.FONT))
    table._blob = serialize_part_xml(listed)
    word.settings.element.find(qn("w:zoom")).addnext(element("w:embedTrueTypeFonts"))


def _lay_out(word: Any, document: Document) -> None:
    theme, say = document.config.report.theme, document.leading[0].catalogue("office")
    section = word.sections[0]
    section.page_width, section.page_height = map(Mm, PAPER[theme.paper])
    section.left_margin = section.right_margin = Mm(MARGIN)
    section.top_margin = section.bottom_margin = Mm(MARGIN)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    footer.add_run(NOT_IN_XML.sub("", f"{theme.footer} · " if theme.footer else ""))
    for words, field in ((f"{say('page')} ", "PAGE"), (f" {say('of')} ", "NUMPAGES")):
        footer.add_run(words)
        footer._p.append(element("w:fldSimple", instr=field))


def _restyle(styles: Any, accent: str, text_font: str, heading_font: str) -> None:
    normal = styles["Normal"]
    normal.font.name, normal.font.size = text_font, Pt(10)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(6), 1.05
    for name in (*HEADINGS, "Footer"):
        style = styles[name]
        dark = name in ("Title", "Caption", "Footer", "Subtitle")
        style.font.color.rgb = RGBColor.from_string("1B1C20" if dark else accent[1:].upper())
        # The template's theme fonts would override the one set here.
        style.element.get_or_add_rPr()._remove_rFonts()
        style.font.name = heading_font
    for border in styles["Title"].element.findall(f".//{qn('w:pBdr')}"):
        border.getparent().remove(border)
    styles["Title"].font.bold, styles["Title"].font.size = True, Pt(22)
    styles["Title"].paragraph_format.space_after = Pt(2)
    styles["Heading 1"].paragraph_format.space_before = Pt(14)
    styles["Caption"].font.size, styles["Footer"].font.size = Pt(9), Pt(8)
    styles["Caption"].paragraph_format.space_before = Pt(8)
    styles["Caption"].paragraph_format.space_after = Pt(3)
    for name in LISTS:
        styles[name].element.pPr.remove(styles[name].element.pPr.find(qn("w:contextualSpacing")))
        styles[name].paragraph_format.space_after = Pt(3)


def _borrow(word: Any, plain: Any) -> None:
    """Word saves only the styles that a file uses, so a template may lack some that are needed."""
    try:
        numbering = word.part.part_related_by(RELATIONSHIP_TYPE.NUMBERING).element
    except KeyError:
        numbering = element("w:numbering")
        path, kind = PackURI("/word/numbering.xml"), CONTENT_TYPE.WML_NUMBERING
        part = NumberingPart(path, kind, numbering, word.part.package)
        word.part.relate_to(part, RELATIONSHIP_TYPE.NUMBERING)
    lent = plain.part.numbering_part.element
    for name in ("Normal", *HEADINGS, *LISTS):
        if name in word.styles:
            if name not in LISTS or word.styles[name].element.xpath("w:pPr/w:numPr/w:numId"):
                continue
            word.styles[name].delete()
        style = deepcopy(plain.styles[name].element)
        for link in style.xpath("w:link"):
            style.remove(link)
        word.styles.element.append(style)
        if name != "Normal":
            word.styles[name].base_style = word.styles[name].next_paragraph_style = word.styles[
                "Normal"
            ]
        for number in style.xpath("w:pPr/w:numPr/w:numId") if name in LISTS else ():
            source = lent.num_having_numId(number.val).abstractNumId.val
            (shape,) = lent.xpath(f'w:abstractNum[@w:abstractNumId="{source}"]')
            own = 1 + max(map(int, numbering.xpath("w:abstractNum/@w:abstractNumId")), default=0)
            (shape := deepcopy(shape)).set(qn("w:abstractNumId"), str(own))
            numbering.insert(len(numbering.xpath("w:numPicBullet | w:abstractNum")), shape)
            number.val = numbering.add_num(own).numId


def _add_styles(styles: Any, accent: str, small_font: str | None) -> None:
    """A template's style by one of our names is left as it is."""
    new = {name: styles.add_style(name, 1) for name in OURS if name not in styles}
    tint = "".join(f"{round(235 + int(accent[i : i + 2], 16) * 20 / 255):02X}" for i in (1, 3, 5))
    for name, style in new.items():
        style.base_style = styles["Heading 1" if name == "Finding Heading" else "Normal"]
        spacing = style.paragraph_format
        if name.startswith("Finding"):
            borders = element("w:pBdr")
            for side in ("top", "left", "bottom", "right"):
                borders.append(element(f"w:{side}", val="single", sz="4", space="6", color=tint))
            style.element.get_or_add_pPr().extend(
                [borders, element("w:shd", val="clear", fill=tint)]
            )
            spacing.left_indent = spacing.right_indent = Mm(2.5)
            spacing.space_after = Pt(10 if name == "Finding" else 3)
        elif name in ("Note", "Cell"):
            style.font.name, style.font.size = small_font, Pt(CELL_SIZE)
            spacing.space_before, spacing.line_spacing = Pt(3 if name == "Note" else 1.5), 1
            spacing.space_after = Pt(6 if name == "Note" else 1.5)
            spacing.first_line_indent, spacing.alignment = 0, WD_ALIGN_PARAGRAPH.LEFT
        else:
            spacing.left_indent = Mm(8)
