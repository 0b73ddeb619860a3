"""A config's findings as one report: its sections, its HTML and its results."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from functools import cached_property
from typing import Any

import numpy
import pandas
import scipy
import statsmodels
from markupsafe import Markup

from reportgen.config.config import Config
from reportgen.config.parameters import shown_params
from reportgen.config.source import decode
from reportgen.errors import InputError, Place, located, suggest
from reportgen.expressions.parser import fill
from reportgen.findings.analysis import Analysis
from reportgen.findings.rivals import rival_groups
from reportgen.render.page import Page, Section, Theme
from reportgen.render.results import FORMAT, model_results
from reportgen.render.templating import templates_for
from reportgen.render.view import ModelView
from reportgen.version import VERSION

# A line does not break inside "p < 0.001" or "F(4, 83) = 43.3".
STATISTIC = re.compile(r"[ (](?:[pαr]|R²|(?:[tF]|χ²)\([\d, ]+\)) (?:=|&[lg]t;) ")


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def render_page(config: Config, template: str, now: datetime, /, **values: Any) -> str:
    """Any page in the config's theme: a report, an index, a handout."""
    templates = templates_for(config)
    about = {"author": config.author, "date": long_date(now), "version": VERSION}
    html = templates.render(template, page=Page(templates, Theme(config)), **about | values)
    return STATISTIC.sub(lambda found: found[0][0] + found[0][1:].replace(" ", "\u00a0"), html)


class Document:
    def __init__(
        self, config: Config, analyses: Mapping[str, Analysis], group: str, now: datetime
    ) -> None:
        self.config, self.analyses, self.group, self.now = config, analyses, group, now
        self.templates = templates_for(config)
        self.views = {name: ModelView(a, config, self.templates) for name, a in analyses.items()}
        self.rivals = [
            [self.views[name] for name in names]
            for names in rival_groups({name: analysis.fit for name, analysis in analyses.items()})
        ]
        # Of several models of one outcome, the last is taken as the author's conclusion.
        preliminary = [view for views in self.rivals for view in views[:-1]]
        self.leading = [view for view in self.views.values() if view not in preliminary]

    @cached_property
    def title(self) -> str:
        given = fill(self.config.title, self.config.params)
        return given or self.templates.render("sentences/title.txt", models=self.leading)

    @cached_property
    def results(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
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
    def html(self) -> str:
        libraries = (statsmodels, pandas, numpy, scipy)
        return render_page(
            self.config,
            f"documents/{self.config.report.style}.html",
            self.now,
            title=self.title,
            subtitle=" · ".join(
                filter(None, (fill(self.config.subtitle, self.config.params), self.group))
            ),
            models=list(self.views.values()),
            leading=self.leading,
            rivals=self.rivals,
            chosen=self.sections(),
            libraries=[f"{library.__name__} {library.__version__}" for library in libraries],
        )

    def shows(self, text: str) -> bool:
        return "".join(text.split()) in self._unspaced

    @cached_property
    def _unspaced(self) -> str:
        return "".join(Markup(self.html).striptags().split())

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
        from reportgen.render.notes import note_html, quotable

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
