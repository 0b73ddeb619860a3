"""A config's findings as one report: its sections, its HTML and its results."""

import re
from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from importlib import import_module
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any

from markupsafe import Markup

from reportgen.config.config import Config
from reportgen.config.parameters import shown_params
from reportgen.config.source import decode
from reportgen.document import effect_figures, effect_tables, figures, paper, tables
from reportgen.document.exhibits import exhibits
from reportgen.document.fonts import with_fonts, without_fonts
from reportgen.document.page import Page, Section, Theme
from reportgen.document.results import model_results
from reportgen.errors import InputError, Place, located, suggest
from reportgen.expressions.parser import fill
from reportgen.findings.analysis import Analysis
from reportgen.findings.hypotheses.nested import models_by_outcome
from reportgen.findings.stored import StoredResults
from reportgen.narration import methods, passages
from reportgen.narration.opening import opening
from reportgen.narration.templates import templates_for
from reportgen.narration.trust import checklist
from reportgen.narration.view import ModelView
from reportgen.version import VERSION

# In prose, a line does not break inside "p < 0.001", "F(4, 83) = 43.3" or "−$120".
UNBROKEN = re.compile(
    r"<head>.*?</head>|<svg\b.*?</svg>|<td[^>]*>[^<]*|<[^>]*>"
    r"|(?P<statistic>[ (](?:[pαrn]|R²|(?:[tF]|χ²)\([\d, ]+\)) (?:=|&[lg]t;) )"
    r"|(?P<money>[+−][$€£¥₹][\d,]*\d(?:\.\d+)?)",
    re.S,
)


def _builders(module: ModuleType) -> dict[str, Any]:
    """A module's own public functions, for templates to call."""
    functions = getmembers(module, isfunction)
    return {n: f for n, f in functions if f.__module__ == module.__name__ and n[0] != "_"}


BUILDERS: dict[str, Any] = {
    "tables": _builders(tables) | _builders(effect_tables),
    "figures": _builders(figures) | _builders(effect_figures),
    "passages": _builders(passages) | {"opening": opening, "checklist": checklist},
    "paper": _builders(paper),
    "exhibits": exhibits,
}


def render_page(
    config: Config, template: str, now: datetime, page: Page | None = None, /, **values: Any
) -> str:
    """Any page in the config's theme: a report, an index, a handout."""
    templates = templates_for(config)
    page = page or Page(templates, Theme(config))
    about = {"author": config.author, "date": templates.grammar.date(now), "version": VERSION}
    html = templates.render(template, page=page, **BUILDERS | about | values)
    return with_fonts(UNBROKEN.sub(_unbroken, html))


def _unbroken(found: re.Match[str]) -> str:
    if found["money"]:
        return f'<span class="whole">{found[0]}</span>'
    return found[0][0] + found[0][1:].replace(" ", "\u00a0") if found["statistic"] else found[0]


class Document:
    def __init__(
        self, config: Config, analyses: Mapping[str, Analysis], group: str, now: datetime
    ) -> None:
        self.config, self.analyses, self.group, self.now = config, analyses, group, now
        self.templates = templates_for(config)
        self.views = {name: ModelView(a, config, self.templates) for name, a in analyses.items()}
        self.alternatives = [
            [self.views[name] for name in names]
            for names in models_by_outcome(
                {name: analysis.fit for name, analysis in analyses.items()}
            )
        ]
        # Of several models of one outcome, the last is taken as the author's conclusion.
        preliminary = [view for views in self.alternatives for view in views[:-1]]
        self.leading = [view for view in self.views.values() if view not in preliminary]

    @cached_property
    def title(self) -> str:
        given = fill(self.config.title, self.config.params)
        return given or methods.title(self.leading)

    @property
    def subtitle(self) -> str:
        return " · ".join(
            filter(None, (fill(self.config.subtitle, self.config.params), self.group))
        )

    @cached_property
    def results(self) -> dict[str, Any]:
        return {
            "format": StoredResults.LATEST,
            "reportgen": VERSION,
            "title": self.title,
            "group": self.group or None,
            "alpha": self.config.alpha,
            "params": shown_params(self.config),
            "models": {
                name: model_results(self.analyses[name], view) for name, view in self.views.items()
            },
        }

    @cached_property
    def _written(self) -> tuple[str, Page]:
        page = Page(self.templates, Theme(self.config))
        return self.written_on(page), page

    @property
    def html(self) -> str:
        return self._written[0]

    @property
    def page(self) -> Page:
        """With the tables and charts that the chosen sections show, in their order."""
        return self._written[1]

    def written_on(self, page: Page) -> str:
        used = (name for analysis in self.analyses.values() for name in analysis.fit.libraries)
        names = dict.fromkeys([*used, "numpy", "scipy"])
        return render_page(
            self.config,
            f"documents/{self.config.report.style}.html",
            self.now,
            page,
            title=self.title,
            subtitle=self.subtitle,
            models=list(self.views.values()),
            leading=self.leading,
            scope=passages.scope(self.leading),
            methods=_builders(methods),
            alternatives=self.alternatives,
            chosen=self.sections(),
            libraries=[f"{name} {import_module(name).__version__}" for name in names],
        )

    def shows(self, text: str) -> bool:
        return "".join(text.split()) in self._unspaced

    @cached_property
    def _unspaced(self) -> str:
        return "".join(Markup(without_fonts(self.html)).striptags().split())

    def sections(self) -> list[Section]:
        sections = []
        for index, spec in enumerate(self.config.report.sections):
            with located(self.config.place("report", "sections", index)):
                if spec.name is None:
                    sections.append(Section(None, spec.title, self._note(spec.text, spec.path)))
                    continue
                files = [name for name in self.templates.names() if name.startswith("sections/")]
                known = [name.removeprefix("sections/").removesuffix(".html") for name in files]
                if spec.name not in known:
                    raise InputError(f"There is no section {spec.name}.", suggest(spec.name, known))
                sections.append(Section(spec.name, spec.title))
        return sections

    def _note(self, text: str, path: str | None) -> Markup:
        from reportgen.document.notes import note_html, quotable

        names = {f"params.{name}": value for name, value in self.config.params.items()}
        names["group"] = self.group
        for name, view in self.views.items():
            own = quotable(view, self.results["models"][name])
            names |= {f"{name}.{key}": value for key, value in own.items()}
            names |= own if view is self.leading[-1] else {}
        if path is None:
            return note_html(text, names)
        with located(Place(str(self.config.resolve(path)))):
            return note_html(decode(self.config.attachments[path]), names)
