"""Making one report. This is the task that workers run, so it reads and writes no files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from reportgen.config.config import Config
from reportgen.config.parameters import shown_params
from reportgen.data.table import Table
from reportgen.document.document import Document
from reportgen.errors import ReportgenError
from reportgen.execution.files import as_json, digest
from reportgen.expressions.syntax import spell
from reportgen.findings.analysis import Analysis
from reportgen.findings.change import changes_since, row_digests
from reportgen.findings.finding import Finding
from reportgen.narration.opening import opening
from reportgen.narration.templates import templates_for
from reportgen.runs.expectations import check_expectations
from reportgen.runs.history import Earlier
from reportgen.runs.records import Record
from reportgen.studies.analyse import analyse
from reportgen.writers.formats import CHART_FORMATS, converted
from reportgen.writers.pdf import PdfUnavailable, to_pdf
from reportgen.writers.pictures import chart_files

TERMS_SUMMARISED = 8


@dataclass(frozen=True)
class Task:
    config: Config
    tables: Mapping[str, Table]
    formats: tuple[str, ...]
    now: datetime
    key: str
    group: str = ""
    folder: str = ""
    # The run before this one, and then any other that is the last that somebody was sent.
    earlier: Sequence[Earlier] = ()


@dataclass(frozen=True)
class Built:
    """`kept` and `models` are for the history. `shortfall` is a format that could not be made."""

    files: dict[str, bytes]
    record: Record
    kept: dict[str, bytes]
    models: dict[str, Any]
    shortfall: ReportgenError | None = None


def build(task: Task) -> Built:
    config = task.config
    analyses = analyse(config, task.tables, in_group=bool(task.group))
    expires = check_expectations(config, analyses, task.now)
    plain = analyses
    if task.earlier:
        analyses = {name: _compared(own, task.earlier[0], task) for name, own in plain.items()}
    document = Document(config, analyses, task.group, task.now)
    files, shortfall, missing_fonts = _files(document, task.formats)
    files["results.json"] = as_json(document.results)
    figures = [(a.fit.n, [f"{c.estimate:.9g}" for c in a.coefficients]) for a in analyses.values()]
    record = Record(
        key=task.key,
        figures=digest(figures),
        files=list(files),
        charts=len(document.page.figures),
        expires=expires,
        summary=_summary(document),
        changes_since={
            earlier.key: [
                view.say(finding, True)
                for view in document.leading
                for finding in _changes(plain[view.name], earlier, task)
            ]
            for earlier in task.earlier[1:]
        },
        warnings=[
            f"In {task.group}, a prediction or test was left out: {cause}"
            for analysis in analyses.values()
            for cause in analysis.omitted
        ]
        + list(missing_fonts),
        advice=[
            f"In model {name}: {text}" if len(analyses) > 1 else text
            for name, own in document.results["models"].items()
            for text in own["advice"]
        ],
    )
    kept, models = {}, {}
    for index, (name, analysis) in enumerate(analyses.items() if config.history else ()):
        kept[f"rows-{index + 1}.bin"] = row_digests(analysis.fit).tobytes()
        models[name] = {
            "n": analysis.fit.n,
            "fingerprint": document.views[name].fingerprint,
            "rows": f"rows-{index + 1}.bin",
            "coefficients": _coefficients(analysis),
            "subject": _subject(analysis),
        }
    return Built(files, record, kept, models, shortfall)


def _files(
    document: Document, formats: Sequence[str]
) -> tuple[dict[str, bytes], PdfUnavailable | None, tuple[str, ...]]:
    """With the PDF's warnings. Where no PDF can be made, the HTML stands in for it."""
    files, shortfall, warnings = dict[str, bytes](), None, tuple[str, ...]()
    # The report comes first, as that is the file to open.
    for name in sorted(formats, key=CHART_FORMATS.__contains__):
        if name in CHART_FORMATS:
            files |= dict(chart_files(document, name))
            continue
        if name != "pdf":
            files[f"report.{name}"] = converted(document, name)
            continue
        try:
            made = to_pdf(document.html)
            files["report.pdf"], warnings = made.content, made.warnings
        except PdfUnavailable as error:
            files["report.html"], shortfall = converted(document, "html"), error
    return files, shortfall, warnings


def _coefficients(analysis: Analysis) -> dict[str, list[float | None]]:
    return {c.term: [c.estimate, c.conf_low, c.conf_high] for c in analysis.shown}


def _subject(analysis: Analysis) -> str:
    fit = analysis.fit
    event = fit.outcome.event and fit.outcome.event.key
    return digest(spell(fit.design.formula.outcome), event, fit.spec.family, fit.options)


def _changes(analysis: Analysis, earlier: Earlier, task: Task) -> list[Finding]:
    name = analysis.name
    if name not in earlier.results.models:
        return []
    since = templates_for(task.config).grammar.date(datetime.fromisoformat(earlier.time))
    before = earlier.results.models[name]
    old, new = earlier.results.params, shown_params(task.config)
    moved = tuple((key, old[key], new[key]) for key in new if old.get(key, new[key]) != new[key])
    return changes_since(analysis, before, earlier.rows[name], since, task.config.alpha, moved)


def _compared(analysis: Analysis, earlier: Earlier, task: Task) -> Analysis:
    name = analysis.name
    if not (changes := _changes(analysis, earlier, task)):
        return analysis
    subject = _subject(analysis)
    runs = [
        (time[:10], models[name]["coefficients"])
        for time, models in earlier.runs
        if name in models and models[name]["subject"] in ("", subject)
    ]
    runs.append((f"{task.now:%Y-%m-%d}", _coefficients(analysis)))
    return replace(analysis, findings=(*analysis.findings, *changes), runs=tuple(runs))


def _summary(document: Document) -> dict[str, Any]:
    """What the index and the messages say of this report."""
    models = {}
    for name, results in document.results["models"].items():
        slopes = [c for c in results["coefficients"] if c["variables"]][:TERMS_SUMMARISED]
        fit, keys = results["fit"], ("estimate", "conf_low", "conf_high", "significant")
        models[name] = {
            "n": results["n"],
            "linear": document.views[name].least_squares,
            "r_squared": fit["pseudo_r_squared"] if fit["r_squared"] is None else fit["r_squared"],
            "coefficients": {c["label"]: {key: c[key] for key in keys} for c in slopes},
        }
    views = document.leading
    return {
        "title": document.title,
        "changes": [view.say(finding, True) for view in views for finding in view.changes],
        "findings": [text for view in views for text in opening(view).summary],
        "models": models,
    }
