"""The deck as a PowerPoint file, in the theme or on the user's own template."""

import io
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Emu, Inches, Pt

from reportgen.document.columns import Part, parts
from reportgen.document.document import Document
from reportgen.document.fonts import WIDE_FONT, Ruler
from reportgen.document.page import Theme
from reportgen.document.slides import Slide, slides
from reportgen.narration import passages
from reportgen.narration.opening import Point
from reportgen.writers.archives import NOT_IN_XML, dated
from reportgen.writers.pictures import logo_picture
from reportgen.writers.slide_charts import add_chart
from reportgen.writers.slide_layouts import blank, body_of, layouts

LINE = 1.2
TITLE_SIZES, TEXT_SIZES, CAPTION_SIZES = (28, 24, 20, 18, 16), (20, 18, 16, 14, 12), (16, 14, 12)
TABLE_SIZE, NOTE_SIZE, ROW_HEIGHT = 13, 12, 1.85
# PowerPoint's "No Style, No Grid".
PLAIN_TABLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"

Box = tuple[int, int, int, int]


def write(document: Document) -> bytes:
    deck = _Deck(document)
    deck.title_slide()
    for slide in slides(document):
        deck.add(slide)
    saved = io.BytesIO()
    deck.file.save(saved)
    return dated(saved.getvalue(), document.now)


def _clean(text: str) -> str:
    text = re.sub(r" ([=<>]) ", "\u00a0\\1\u00a0", NOT_IN_XML.sub("", text))
    return re.sub(r"[\n\r\t]+", " ", text)


def _height(texts: Sequence[str], size: float, width: int) -> int:
    """Of paragraphs, in a font that may be a wide one."""
    ruler = Ruler(size * 1.2)
    lines = sum(len(ruler.wrapped(text, Emu(width).pt - 40)) for text in texts)
    return int(Pt(size * (LINE * lines + 0.6 * len(texts))))


def _fitting(texts: Sequence[str], sizes: Sequence[int], width: int, height: int) -> int:
    return next((size for size in sizes if _height(texts, size, width) <= height), sizes[-1])


class _Deck:
    def __init__(self, document: Document) -> None:
        self.document, self.theme = document, Theme(document.config)
        self.file: Any = blank(document)
        self.cover, self.content = layouts(self.file)
        self.say = document.leading[0].catalogue("office")
        body: Any = body_of(self.content)
        self.box: Box = (body.left, body.top, body.width, body.height)

    def title_slide(self) -> None:
        document, slide = self.document, self.file.slides.add_slide(self.cover)
        slide.shapes.title.text = _clean(document.title)
        date = document.templates.grammar.date(document.now)
        about = (passages.scope(document.leading), document.config.author, date)
        lines = [document.subtitle, " · ".join(filter(None, about))]
        if body := body_of(slide):
            body.text = "\n".join(map(_clean, filter(None, lines)))
        if self.theme.logo:
            picture = io.BytesIO(logo_picture(self.theme.logo))
            shape = slide.shapes.add_picture(picture, self.box[0], Inches(0.5), height=Inches(0.7))
            shape._element.nvPicPr.cNvPr.set("descr", self.say("logo"))
        self._finish(slide)

    def add(self, own: Slide) -> None:
        if own.table is not None:
            for index, part in enumerate(self._pages(own)):
                slide = self._start(f"{own.title} {self.say('continued')}" if index else own.title)
                self._table(slide, part)
                self._finish(slide)
            return
        slide, (left, top, width, height) = self._start(own.title), self.box
        if own.figure is None:
            texts = [own.text, *map(str, own.points)]
            self._text(
                body_of(slide), own.text, own.points, _fitting(texts, TEXT_SIZES, width, height)
            )
        else:
            size = _fitting([own.text], CAPTION_SIZES, width, height // 5)
            used = _height([own.text], size, width) if own.text else 0
            if own.text:
                self._text(self._placed(body_of(slide), used), own.text, (), size)
            box = (left, top + used, width, height - used)
            add_chart(slide.shapes, box, own.figure, self.say, self.document.now)
        self._finish(slide)

    def _start(self, title: str) -> Any:
        slide = self.file.slides.add_slide(self.content)
        shape = slide.shapes.title
        shape.text = _clean(title)
        # A short title keeps the template's own size.
        size = _fitting([title], (44, *TITLE_SIZES), shape.width, shape.height + Pt(20))
        if size < (TITLE_SIZES[0] if not self.document.config.report.theme.pptx_template else 44):
            shape.text_frame.paragraphs[0].runs[0].font.size = Pt(size)
        return slide

    def _placed(self, shape: Any, height: int) -> Any:
        shape.left, shape.top, shape.width, shape.height = *self.box[:3], height
        return shape

    def _finish(self, slide: Any) -> None:
        """Empty placeholders go, and the layout's footer and slide number are taken over."""
        for shape in list(slide.placeholders):
            if not (shape.has_text_frame and shape.text_frame.text):
                shape._element.getparent().remove(shape._element)
        for shape in (
            slide.slide_layout.placeholders if slide.slide_layout is not self.cover else ()
        ):
            kind = shape.placeholder_format.type
            if kind == PP_PLACEHOLDER.SLIDE_NUMBER or kind == PP_PLACEHOLDER.FOOTER:
                own = parse_xml(shape._element.xml)
                own.nvSpPr.cNvPr.id = 1 + max(other.shape_id for other in slide.shapes)
                slide.shapes._spTree.append(own)
                if kind == PP_PLACEHOLDER.FOOTER and self.theme.footer:
                    slide.shapes[-1].text = _clean(self.theme.footer)

    def _text(self, shape: Any, lead: str, points: Sequence[Point], size: int) -> None:
        frame = shape.text_frame
        frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.NONE
        items = [*([Point("", lead)] if lead else []), *points]
        for index, point in enumerate(items):
            paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
            paragraph.space_before = Pt(0.6 * size * bool(index))
            for text, bold in (
                (f"{point.label} " if point.label else "", True),
                (point.text, None),
            ):
                if text:
                    run = paragraph.add_run()
                    run.text, run.font.size, run.font.bold = _clean(text), Pt(size), bold
            if lead and not index:
                properties = paragraph._p.get_or_add_pPr()
                properties.attrib.update({"marL": "0", "indent": "0"})
                properties.append(parse_xml(f"<a:buNone {nsdecls('a')}/>"))

    def _pages(self, own: Slide) -> Iterator[Part]:
        assert own.table is not None
        width, height = self.box[2:]
        room = Emu(width).pt / TABLE_SIZE
        for part in parts(own.table, room, WIDE_FONT, plots=False) if own.table.rows else ():
            pairs = list(zip(part.columns, part.widths(room), strict=True))
            ruler = Ruler(WIDE_FONT)
            lines = [
                max(len(ruler.wrapped(str(c.cells[row]), ems)) for c, ems in pairs)
                for row in range(len(part.indented))
            ]
            spare = Emu(height - _height([part.caption, part.note], NOTE_SIZE, width)).pt
            most = max(2, int(spare / TABLE_SIZE / ROW_HEIGHT) - 1)
            pages = math.ceil(sum(1 + (own - 1) * LINE / ROW_HEIGHT for own in lines) / most)
            size = math.ceil(len(lines) / pages)
            for rows in (slice(start, start + size) for start in range(0, len(lines), size)):
                columns = [replace(column, cells=column.cells[rows]) for column in part.columns]
                yield replace(part, columns=columns, indented=part.indented[rows])

    def _table(self, slide: Any, part: Part) -> None:
        left, top, width, _ = self.box
        note = " ".join(filter(None, (f"{part.caption}.", part.note)))
        used = _height([note], NOTE_SIZE, width)
        self._text(self._placed(body_of(slide), used), note, (), NOTE_SIZE)
        rows = [[column.head for column in part.columns], *part.rows]
        # A small table takes larger type, as far as no cell has to wrap.
        across = Emu(width).pt / sum(column.most for column in part.columns)
        down = Emu(self.box[3] - used).pt / ROW_HEIGHT / len(rows)
        size = int(max(TABLE_SIZE, min(TEXT_SIZES[0], across, down)))
        height = Pt(size * ROW_HEIGHT * len(rows))
        table = slide.shapes.add_table(
            len(rows), len(rows[0]), left, top + used, width, height
        ).table
        table.horz_banding = False
        table._tbl.tblPr[0].text = PLAIN_TABLE
        ems = part.widths(Emu(width).pt / size)
        for column, own in zip(table.columns, ems, strict=True):
            column.width = round(width * own / sum(ems))
        for index, row in enumerate(rows):
            edges = "T" * (index == 0) + "B" * (index in (0, len(rows) - 1))
            for cell, text, column in zip(table.rows[index].cells, row, part.columns, strict=True):
                cell.text, cell.vertical_anchor = _clean(str(text)), MSO_ANCHOR.MIDDLE
                cell.margin_top = cell.margin_bottom = Pt(2)
                words = column.kind == "words"
                cell.margin_left = Pt(18 if words and index and part.indented[index - 1] else 5)
                cell.margin_right = Pt(5)
                paragraph = cell.text_frame.paragraphs[0]
                paragraph.alignment = PP_ALIGN.LEFT if words else PP_ALIGN.RIGHT
                for font in (paragraph.font, *(run.font for run in paragraph.runs)):
                    font.size, font.bold = Pt(size), not index
                if not text:
                    paragraph._p.append(
                        parse_xml(f'<a:endParaRPr {nsdecls("a")} sz="{100 * size}"/>')
                    )
                cell._tc.get_or_add_tcPr().extend(map(_rule, edges))


def _rule(edge: str) -> Any:
    fill = '<a:solidFill><a:schemeClr val="tx1"/></a:solidFill>'
    return parse_xml(f'<a:ln{edge} {nsdecls("a")} w="9525">{fill}</a:ln{edge}>')
