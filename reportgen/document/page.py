"""A document being written, as templates see it under the name `page`.

It numbers headings, tables and figures, and keeps them for writers that want only those. It
remembers which findings have been said, so that each is said once.
"""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from markupsafe import Markup

from reportgen.config.config import Config
from reportgen.document.blocks import Cell, Figure, Interval, Intervals, Number, Table
from reportgen.document.columns import PAGE, Part, parts
from reportgen.document.drawing import HALF, NARROW, WIDE, laid_out, width_of
from reportgen.document.fonts import WIDE_FONT
from reportgen.errors import InputError, located
from reportgen.findings.finding import Finding
from reportgen.narration import notation
from reportgen.narration.templates import FILTERS, Templates

IMAGE_TYPES = {".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}
SIZES = {NARROW: "narrow", HALF: "half", WIDE: "wide"}
# What fits across a phone, in ems of a table's type.
PHONE = 26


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
        self.stretch = WIDE_FONT if spec.heading_font else 1.0
        self.logo = ""
        if spec.logo:
            with located(config.place("report", "theme", "logo")):
                path = config.resolve(spec.logo)
                if (kind := IMAGE_TYPES.get(path.suffix.lower())) is None:
                    raise InputError(f"{path.name} cannot be a logo.", "Use SVG, PNG or JPEG.")
                encoded = base64.b64encode(config.attachments[spec.logo]).decode()
                self.logo = f"data:image/{kind};base64,{encoded}"


class Page:
    """With `plain`, its tables are text alone. `room` and `stretch` are those of `parts`."""

    def __init__(
        self,
        templates: Templates,
        theme: Theme,
        plain: bool = False,
        room: float = PAGE,
        stretch: float | None = None,
    ) -> None:
        self._room, self._stretch = room, stretch or theme.stretch
        self._templates, self._plain = templates, plain
        self.theme = theme
        self.tables: list[Table] = []
        self.parts: list[Part] = []
        self.figures: list[Figure] = []
        self.headings: list[Heading] = []
        self.closing = Markup()
        self._depth, self._model, self._open = 0, "", ""
        self._said: dict[int, Finding] = {}
        self._seen: set[tuple[Any, ...]] = set()

    def heading(self, title: str, below: int = 0) -> Markup:
        """Where models share a section, it has one heading, and under that one for each of them."""
        if below or not self._model:
            return self._heading(title, below + bool(self._model))
        shared = Markup() if title == self._open else self._heading(title, 0)
        self._open = title
        return shared + self._heading(self._model, 1)

    def _heading(self, title: str, below: int) -> Markup:
        heading = Heading(min(6, 2 + self._depth + below), f"s{len(self.headings) + 1}", title)
        self.headings.append(heading)
        return Markup('<h{0.level} id="{0.anchor}">{0.title}</h{0.level}>').format(heading)

    def nest(self, depth: int) -> str:
        """Put the headings that follow so many levels down."""
        self._depth = depth
        return ""

    def open_appendix(self) -> Markup:
        self.closing += Markup("</div>")
        return Markup('<div class="appendix">')

    def within(self, model: str) -> str:
        """Name the model that what follows is about, if there are several."""
        self._model = model
        return ""

    def said(self, findings: Iterable[Finding]) -> str:
        self._said |= {id(finding): finding for finding in findings}
        return ""

    def is_said(self, finding: Finding) -> bool:
        return id(finding) in self._said

    def unsaid(self, findings: Iterable[Finding]) -> Sequence[Finding]:
        return [finding for finding in findings if not self.is_said(finding)]

    def first(self, *key: Any) -> bool:
        """Whether this is the first time that the key is asked about."""
        fresh = key not in self._seen
        self._seen.add(key)
        return fresh

    def show(self, table: Table | None) -> Markup:
        """Nothing, if there is no table or it has no rows."""
        if table is None or not table.rows:
            return Markup()
        self.tables.append(table)
        plain, shown = self._plain, Markup()
        for part in parts(table, self._room, self._stretch, padded=not plain, plots=not plain):
            self.parts.append(part)
            width = sum(column.most for column in part.columns)
            wide = width > PAGE / 2 or len(part.columns) > 3
            about = {"number": len(self.tables), "stacks": width > PHONE, "wide": wide}
            shown += self._part("parts/table.html", part=part, index=len(self.parts) - 1, **about)
        return shown

    def draw(self, figures: Iterable[Figure | None], across: int = 2) -> Markup:
        """In rows, so that a page can break between rows."""
        drawn = []
        for figure in filter(None, figures):
            self.figures.append(figure)
            width = width_of(figure)
            # Shrunk to a phone's width, a wide chart could not be read.
            widths = (width, HALF) if width == WIDE and not self._plain else (width,)
            charts = [self.svg(figure, own) for own in widths]
            about = {"number": len(self.figures), "size": SIZES[width]}
            drawn.append(self._part("parts/figure.html", figure=figure, charts=charts, **about))
        return self._part("parts/figures.html", figures=drawn, across=across) if drawn else Markup()

    def svg(self, figure: Figure, width: float) -> Markup:
        drawing = laid_out(figure, width, self.theme.stretch)
        return self._part("charts/chart.html", drawing=drawing, caption=figure.caption)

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
