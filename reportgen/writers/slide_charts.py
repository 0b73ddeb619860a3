"""A chart as PowerPoint's own, with its figures in a workbook that can be edited."""

import io
import math
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import numpy as np
import xlsxwriter
from pptx.chart.data import CategoryChartData, XyChartData
from pptx.dml.color import RGBColor
from pptx.enum.chart import (
    XL_AXIS_CROSSES,
    XL_CHART_TYPE,
    XL_LEGEND_POSITION,
    XL_TICK_LABEL_POSITION,
    XL_TICK_MARK,
)
from pptx.enum.dml import MSO_LINE, MSO_THEME_COLOR
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from reportgen.document.blocks import Figure, Intervals, Profile
from reportgen.document.geometry import Axis
from reportgen.findings.effects.contrasts import PERIODS
from reportgen.narration.templates import Catalogue
from reportgen.writers.archives import NOT_IN_XML, dated
from reportgen.writers.sheet import sheet_text

GREY, GRID = RGBColor(0xA9, 0xB3, 0xBE), RGBColor(0xE4, 0xE6, 0xE9)
ACCENTS = [MSO_THEME_COLOR[f"ACCENT_{number}"] for number in range(1, 5)]
# Excel counts days from the end of 1899, and we from 1970.
EXCEL_1970 = 25_569

Sheet = list[list[Any]]


def add_chart(
    shapes: Any, box: Sequence[int], figure: Figure, say: Catalogue, now: datetime
) -> None:
    chart = figure.chart
    assert isinstance(chart, Intervals | Profile)
    frame, rows = (
        _bars(shapes, box, chart, say)
        if isinstance(chart, Intervals)
        else _lines(shapes, box, chart, say)
    )
    own = frame.chart
    own.font.size, own.has_title = Pt(14), False
    across = own.value_axis if isinstance(chart, Intervals) else own.category_axis
    for axis, title in ((across, figure.x_title), (own.value_axis, figure.y_title)):
        if title:
            axis.axis_title.text_frame.text = NOT_IN_XML.sub("", title)
            font = axis.axis_title.text_frame.paragraphs[0].runs[0].font
            font.size, font.bold = Pt(13), False
    own.value_axis.major_gridlines.format.line.color.rgb = GRID
    own.value_axis.format.line.fill.background()
    frame._element.nvGraphicFramePr.cNvPr.set("descr", NOT_IN_XML.sub("", figure.caption))
    own.part.chart_workbook.update_from_xlsx_blob(_workbook(rows, now))


def _workbook(rows: Sheet, now: datetime) -> bytes:
    """python-pptx's own would take a label that starts with = for a formula."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": now.replace(tzinfo=None)})
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                if isinstance(value, str):
                    sheet.write_string(number, column, sheet_text(value))
                else:
                    sheet.write_number(number, column, value)
    return dated(content.getvalue(), now)


def _bars(shapes: Any, box: Sequence[int], chart: Intervals, say: Catalogue) -> tuple[Any, Sheet]:
    rows: Sheet = []
    for row in chart.rows:
        value = row.value.value or 0.0
        gaps = (
            value - (value if row.low is None else row.low),
            (value if row.high is None else row.high) - value,
        )
        label = NOT_IN_XML.sub("", f"{row.label}: {row.value}")
        rows.append([label, *(chart.scale * own for own in (value, *gaps))])
    data = CategoryChartData(f'General"{chart.suffix}"' if chart.suffix else "General")
    data.categories = [row[0] for row in rows]
    data.add_series(say("estimate"), [row[1] for row in rows])
    frame = shapes.add_chart(XL_CHART_TYPE.BAR_CLUSTERED, *box, data)
    own, names = frame.chart, frame.chart.category_axis
    own.has_legend, own.plots[0].gap_width, own.plots[0].vary_by_categories = False, 70, False
    names.reverse_order, names.major_tick_mark = True, XL_TICK_MARK.NONE
    names.tick_label_position = XL_TICK_LABEL_POSITION.LOW
    own.value_axis._element.get_or_add_crosses().val = XL_AXIS_CROSSES.MAXIMUM
    ends = [end for _, value, below, above in rows for end in (value - below, value + above)]
    # A bar's length means nothing unless it starts at zero.
    _span(own.value_axis, Axis([0.0, *ends]), None)
    own.value_axis.tick_label_position = XL_TICK_LABEL_POSITION.NEXT_TO_AXIS
    (series,) = own.series
    series.invert_if_negative = False
    for point, row in zip(series.points, chart.rows, strict=True):
        point.format.fill.solid()
        if row.muted:
            point.format.fill.fore_color.rgb = GREY
        else:
            point.format.fill.fore_color.theme_color = ACCENTS[0]
    for point in series._element.xpath("c:dPt"):
        point.insert(1, parse_xml(f'<c:invertIfNegative {nsdecls("c")} val="0"/>'))
    series._element.xpath("c:cat")[0].addprevious(_error_bars(rows))
    return frame, [["", say("estimate"), say("below"), say("above")], *rows]


def _error_bars(rows: Sheet) -> Any:
    def side(name: str, letter: str, column: int) -> str:
        points = "".join(
            f'<c:pt idx="{index}"><c:v>{float(row[column])!r}</c:v></c:pt>'
            for index, row in enumerate(rows)
        )
        return (
            f"<c:{name}><c:numRef><c:f>Sheet1!${letter}$2:${letter}${len(rows) + 1}</c:f>"
            f'<c:numCache><c:ptCount val="{len(rows)}"/>{points}</c:numCache></c:numRef></c:{name}>'
        )

    return parse_xml(
        f'<c:errBars {nsdecls("c", "a")}><c:errBarType val="both"/><c:errValType val="cust"/>'
        f'<c:noEndCap val="0"/>{side("plus", "D", 3)}{side("minus", "C", 2)}'
        '<c:spPr><a:ln w="15875"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill></a:ln>'
        "</c:spPr></c:errBars>"
    )


def _lines(shapes: Any, box: Sequence[int], chart: Profile, say: Catalogue) -> tuple[Any, Sheet]:
    """Without the dots, which would hand over the rows themselves."""
    data, rows, places, pattern = XyChartData(), Sheet(), [band.x for band in chart.bands], ""
    if chart.scale == "date" and np.ptp(np.concatenate(places)) < 4 * PERIODS["year"]:
        places, pattern = [x + EXCEL_1970 for x in places], "yyyy-mm-dd"
    elif chart.scale != "number":
        places = [1970 + x / PERIODS["year"] if chart.scale == "date" else x for x in places]
        pattern = "General"
    drawn = []
    for band, x, colour in zip(chart.bands, places, chart.colours, strict=True):
        name = NOT_IN_XML.sub("", band.label) or say("estimate")
        edges = [(say("low"), band.low), (say("high"), band.high)] * bool(
            (band.low < band.high).any()
        )
        for place, (title, values) in enumerate([(name, band.y), *edges]):
            points = list(zip(x.tolist(), values.tolist(), strict=True))
            series = data.add_series(title)
            for point in points:
                series.add_data_point(*point)
            rows += [["", title], *map(list, points), []]
            drawn.append((colour, bool(place), bool(band.label) and not place))
    frame = shapes.add_chart(XL_CHART_TYPE.XY_SCATTER_LINES_NO_MARKERS, *box, data)
    own = frame.chart
    for series, (colour, edge, _) in zip(own.series, drawn, strict=True):
        line = series.format.line
        if colour is None:
            line.color.rgb = GREY
        else:
            line.color.theme_color = ACCENTS[colour]
        line.width, line.dash_style = (
            (Pt(0.75), MSO_LINE.DASH) if edge else (Pt(2.5), MSO_LINE.SOLID)
        )
    own.has_legend = sum(named for *_, named in drawn) > 1
    if own.has_legend:
        own.legend.position, own.legend.include_in_layout = XL_LEGEND_POSITION.TOP, False
        for index in reversed([i for i, (*_, named) in enumerate(drawn) if not named]):
            entry = f'<c:idx val="{index}"/><c:delete val="1"/>'
            own.legend._element.insert(
                1, parse_xml(f"<c:legendEntry {nsdecls('c')}>{entry}</c:legendEntry>")
            )
    ends = [own.clip(*chart.limits) for band in chart.bands for own in (band.low, band.high)]
    heights = Axis([*ends, *(band.y for band in chart.bands)])
    _span(own.value_axis, heights, chart.limits)
    _span(own.category_axis, Axis(places), None)
    if pattern:
        own.category_axis.tick_labels.number_format = pattern
    own.category_axis.has_major_gridlines = False
    return frame, rows


def _span(axis: Any, ours: Axis, limits: tuple[float, float] | None) -> None:
    """Left to itself, PowerPoint starts most axes at zero, which flattens the line."""
    values = [value for value, _ in ours.upright(0, 1).marks]
    axis.tick_label_position = XL_TICK_LABEL_POSITION.LOW
    if len(values) > 1:
        step, pad = values[1] - values[0], (ours.high - ours.low) / 27
        low = values[0] - step * (ours.low + pad < values[0] - 1e-9 * step)
        high = values[-1] + step * (ours.high - pad > values[-1] + 1e-9 * step)
        if limits:
            low = max(low, min(limits[0], ours.low + pad))
            high = min(high, max(limits[1], ours.high - pad))
        axis.minimum_scale, axis.maximum_scale, axis.major_unit = low, high, step
        places = max(0, -math.floor(math.log10(step) + 1e-9))
        axis.tick_labels.number_format = "#,##0" + ("." + "0" * places if places else "")
