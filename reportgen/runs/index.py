"""The page that lists a batch's reports, compares its groups and names its failures."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any
from urllib.parse import quote

from reportgen.config.config import Config
from reportgen.data.table import Table
from reportgen.document.document import render_page
from reportgen.expressions.parser import fill
from reportgen.narration.phrases import not_data
from reportgen.narration.templates import Catalogue, templates_for
from reportgen.runs.records import ReportRun


def index_html(
    config: Config,
    reports: Sequence[tuple[ReportRun, dict[str, Any]]],
    tables: Mapping[str, Table],
    now: datetime,
) -> str:
    """Each report comes with the summary in its record."""
    made = [(outcome, summary) for outcome, summary in reports if outcome.status != "failed"]
    models = []
    for name in config.models if made else ():
        groups = [{"name": outcome.group, **summary["models"][name]} for outcome, summary in made]
        labels = list(dict.fromkeys(label for group in groups for label in group["coefficients"]))
        models.append(
            {"name": name, "groups": groups, "labels": labels, "linear": groups[0]["linear"]}
        )
    words = Catalogue(templates_for(config), "sentences/phrases.txt", {})
    return render_page(
        config,
        "documents/index.html",
        now,
        title=made[0][1]["title"] if made else config.heading,
        subtitle=fill(config.subtitle, config.params),
        by=[config.label_of(name) for name in config.by],
        alpha=config.alpha,
        built=[(o.group, quote(f"{o.folder.name}/{o.files[0].name}")) for o, _ in made],
        failed=[(o.group, o.error.brief) for o, _ in reports if o.error],
        models=models,
        not_data=[
            (t.origin.name, cause.rows, not_data(words, cause, t.origin.row_word))
            for t in tables.values()
            for cause in t.dropped
            if cause.lines
        ],
        changed=[
            (o.group, summary["changes"][1:]) for o, summary in made if summary["changes"][1:]
        ],
    )
