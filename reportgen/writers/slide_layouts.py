"""A presentation to write in: the theme's, or the user's own template without its slides."""

import re
from typing import Any
from xml.sax.saxutils import quoteattr

from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.package import XmlPart
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Inches

from reportgen.config.specs import ThemeSpec
from reportgen.document.document import Document
from reportgen.errors import InputError
from reportgen.writers.archives import NOT_IN_XML
from reportgen.writers.office_templates import opened

WIDTH, HEIGHT, MARGIN = 13.333, 7.5, 0.7
BODIES = (PP_PLACEHOLDER.OBJECT, PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.SUBTITLE)
# Left, top, width and height, in inches.
PLACES = {
    PP_PLACEHOLDER.TITLE: (MARGIN, 0.4, WIDTH - 2 * MARGIN, 1.1),
    PP_PLACEHOLDER.BODY: (MARGIN, 1.6, WIDTH - 2 * MARGIN, 5.2),
    PP_PLACEHOLDER.CENTER_TITLE: (MARGIN, 2.2, WIDTH - 2 * MARGIN, 1.6),
    PP_PLACEHOLDER.SUBTITLE: (MARGIN, 3.9, WIDTH - 2 * MARGIN, 1.4),
    PP_PLACEHOLDER.DATE: (MARGIN, 6.95, 2, 0.35),
    PP_PLACEHOLDER.FOOTER: (3, 6.95, WIDTH - 6, 0.35),
    PP_PLACEHOLDER.SLIDE_NUMBER: (WIDTH - MARGIN - 2, 6.95, 2, 0.35),
}
# Okabe and Ito's, as in the report.
SECOND_COLOURS = ("D55E00", "009E73", "CC79A7")


def blank(document: Document) -> Any:
    file = opened(document.config, "pptx_template", Presentation)
    if file is None:
        file = _themed(document.config.report.theme)
    # Lists of sections and of custom shows would still name the slides that are gone.
    named = "p:sldIdLst/* | p:custShowLst | p:extLst/p:ext[*[local-name()='sectionLst']]"
    for element in file.element.xpath(named):
        element.getparent().remove(element)
    for part in list(file.part.package.iter_parts()):
        _forget_slides(part)
    about = file.core_properties
    about.title, about.author = (
        NOT_IN_XML.sub("", text)[:255] for text in (document.title, document.config.author)
    )
    about.comments = about.last_modified_by = ""
    about.created = about.modified = document.now.replace(tzinfo=None)
    return file


def _forget_slides(part: Any) -> None:
    """A slide is saved for as long as any part refers to it, as a master's link may."""
    for key, relation in list(part.rels.items()):
        if relation.reltype == RELATIONSHIP_TYPE.SLIDE:
            part.rels.pop(key)
            if isinstance(part, XmlPart):
                for link in part._element.xpath(".//*[@r:id]"):
                    if link.get(qn("r:id")) == key:
                        link.getparent().remove(link)
            else:
                part._blob = re.sub(
                    rb'<[^<>]* r:id="%b"[^<>]*/>' % re.escape(key.encode()), b"", part.blob
                )
        elif relation.reltype == RELATIONSHIP_TYPE.PRES_PROPS:
            settings = relation.target_part
            settings._blob = re.sub(rb"<p:custShow [^<>]*/>", b"<p:sldAll/>", settings.blob)


def _themed(theme: ThemeSpec) -> Any:
    file: Any = Presentation()
    file.slide_width, file.slide_height = Inches(WIDTH), Inches(HEIGHT)
    file.element.sldSz.attrib.pop("type", None)
    for layout in list(file.slide_layouts)[2:]:
        file.slide_layouts.remove(layout)
    master, cover = file.slide_master, file.slide_layouts[0]
    for shape in (*master.placeholders, *list(cover.placeholders)[:2]):
        place = PLACES[shape.placeholder_format.type]
        shape.left, shape.top, shape.width, shape.height = map(Inches, place)
    (title,) = master.element.xpath("p:txStyles/p:titleStyle/a:lvl1pPr")
    for style in (title, *cover.element.xpath(".//a:lvl1pPr[@algn='ctr']")):
        style.set("algn", "l")
    (font,) = master.element.xpath("p:txStyles/p:titleStyle/a:lvl1pPr/a:defRPr")
    font.attrib.update({"sz": "2800", "b": "1"})
    font[0][0].set("val", "accent1")
    for style in master.element.xpath("p:txStyles/p:bodyStyle/a:lvl1pPr/a:defRPr"):
        style.set("sz", "2000")
    (heading, *_) = cover.element.xpath(".//a:lstStyle")
    heading.append(parse_xml(f'<a:lvl1pPr {nsdecls("a")}><a:defRPr sz="4000"/></a:lvl1pPr>'))
    part = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    text = part.blob.decode()
    for number, colour in enumerate((theme.accent[1:].upper(), *SECOND_COLOURS), 1):
        text = re.sub(rf'(<a:accent{number}>\s*<a:srgbClr val=")\w+', rf"\g<1>{colour}", text)
    if name := theme.heading_font:
        text = text.replace('<a:latin typeface="Calibri"', f"<a:latin typeface={quoteattr(name)}")
    part._blob = text.encode()
    return file


def body_of(slide: Any) -> Any | None:
    """The largest placeholder for text, in a slide or a layout."""
    shapes = [shape for shape in slide.placeholders if shape.placeholder_format.type in BODIES]
    return max(shapes, key=lambda shape: (shape.width or 0) * (shape.height or 0), default=None)


def layouts(file: Any) -> tuple[Any, Any]:
    """For the title slide and for the rest, found by their placeholders and not by their names."""

    def kinds(layout: Any) -> list[Any]:
        return [shape.placeholder_format.type for shape in layout.placeholders]

    every = [layout for master in file.slide_masters for layout in master.slide_layouts]
    titled = [own for own in every if PP_PLACEHOLDER.TITLE in kinds(own) and body_of(own)]
    if not titled:
        raise InputError(
            "The PowerPoint template has no layout with a title and a body.",
            'Add one, such as "Title and Content".',
        )

    def suits(layout: Any) -> tuple[bool, bool, int]:
        body: Any = body_of(layout)
        alone = sum(kind in BODIES for kind in kinds(layout)) == 1
        return alone, body.placeholder_format.type == BODIES[0], body.width * body.height

    content = max(titled, key=suits)
    return next(
        (own for own in every if PP_PLACEHOLDER.CENTER_TITLE in kinds(own)), content
    ), content
