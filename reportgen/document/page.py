"""A document being written, as templates see it under the name `page`.

It numbers headings, tables and figures, and keeps the tables for writers that want only those.
"""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from markupsafe import Markup

from reportgen.config.config import Config
from reportgen.document.blocks import Cell, Figure, Interval, Intervals, Number, Table
from reportgen.document.columns import parts
from reportgen.document.drawing import Rows, laid_out
from reportgen.document.geometry import shortened
from reportgen.errors import InputError, located
from reportgen.narration import notation
from reportgen.narration.templates import FILTERS, Templates

IMAGE_TYPES = {".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}


@dataclass(frozen=True)
class Heading:
    level: int
    anchor: str
    title: str


@dataclass(frozen=True)
class Section:
    """A built-in section by name, or the user's own `body`."""

    name: str | None
    title: str = ""
    body: Markup | None = None


class Collector:
    """A list that a template's loop can add to."""

    def __init__(self) -> None:
        self.items: list[Any] = []

    def add(self, item: Any) -> str:
        self.items.append(item)
        return ""


class Theme:
    def __init__(self, config: Config) -> None:
        spec = config.report.theme
        self.accent, self.paper, self.cover = spec.accent, spec.paper, spec.cover
        self.font, self.heading_font, self.footer = spec.font, spec.heading_font, spec.footer
        self.logo = ""
        if spec.logo:
            with located(config.place("report", "theme", "logo")):
                path = config.resolve(spec.logo)
                if (kind := IMAGE_TYPES.get(path.suffix.lower())) is None:
                    raise InputError(f"{path.name} cannot be a logo.", "Use SVG, PNG or JPEG.")
                encoded = base64.b64encode(config.attachments[spec.logo]).decode()
                self.logo = f"data:image/{kind};base64,{encoded}"


class Page:
    def __init__(self, templates: Templates, theme: Theme, padded: bool = True) -> None:
        self._templates, self._padded = templates, padded
        self.tables: list[Table] = []
        self.theme = theme
        self.headings: list[Heading] = []
        self._depth = self._figures = 0

    def heading(self, title: str, below: int = 0) -> Markup:
        heading = Heading(2 + self._depth + below, f"s{len(self.headings) + 1}", title)
        self.headings.append(heading)
        return Markup('<h{0.level} id="{0.anchor}">{0.title}</h{0.level}>').format(heading)

    def nest(self, depth: int) -> str:
        """Put the headings that follow so many levels down."""
        self._depth = depth
        return ""

    def show(self, table: Table | None) -> Markup:
        """Nothing, if there is no table or it has no rows."""
        if table is None or not table.rows:
            return Markup()
        self.tables.append(table)
        return Markup().join(
            self._part("parts/table.html", number=len(self.tables), **vars(part))
            for part in parts(table, self._padded)
        )

    def draw(self, figures: Iterable[Figure | None], across: int = 2) -> Markup:
        """In rows, so that a page can break between rows."""
        drawn = []
        for figure in filter(None, figures):
            if chart := laid_out(figure.chart):
                self._figures += 1
                name = "charts/rows.html" if isinstance(chart, Rows) else "charts/plot.html"
                titles = {
                    "x": shortened(figure.x_title, chart.width / 6.6),
                    "y": shortened(figure.y_title, 34),
                }
                own = {"chart": chart, "number": self._figures, "caption": figure.caption}
                drawn.append(self._part(name, **own, **titles))
        return self._part("parts/figures.html", figures=drawn, across=across)

    def table(
        self,
        caption: str,
        head: Sequence[str],
        rows: Sequence[Sequence[Cell | float | None]],
        text: int = 1,
        note: str = "",
    ) -> Markup:
        """A table that a template makes for itself."""
        cells = [
            [own if isinstance(own, Cell) else Number(own, notation.exact) for own in row]
            for row in rows
        ]
        return self.show(Table(caption, head, cells, text, note))

    def number(self, value: float | None, rounding: str, starred: bool = False) -> Number:
        """A cell. `rounding` names a filter, such as "figure" or "share"."""
        return Number(value, FILTERS[rounding], starred)

    def chart(
        self, rows: Sequence[Sequence[Any]], caption: str, title: str, **options: Any
    ) -> Figure:
        """A chart that a template makes for itself. Each row is a label, a number and its ends."""
        return Figure(Intervals([Interval(*row) for row in rows], **options), caption, title)

    def _part(self, name: str, **values: Any) -> Markup:
        return Markup(self._templates.render(name, theme=self.theme, **values))

    def runs(
        self, order: Sequence[Section | str], shared: Sequence[str]
    ) -> Sequence[tuple[bool, Sequence[Section]]]:
        """Sections in runs: those written once, and those written for each model."""
        sections = [Section(item) if isinstance(item, str) else item for item in order]
        return [
            (once, [*run]) for once, run in groupby(sections, lambda s: s.name in (None, *shared))
        ]

    list = Collector
