"""A report in memory, as the Python API hands it to its caller."""

import html
import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.document.document import Document
from reportgen.errors import InputError, suggest
from reportgen.execution.files import as_json, write_files
from reportgen.writers.formats import CHART_FORMATS, FORMATS, chosen_formats, converted
from reportgen.writers.pdf import to_pdf
from reportgen.writers.pictures import chart_files

if TYPE_CHECKING:
    import pandas as pd


def _frame(rows: list[dict[str, Any]], columns: list[str] | None = None) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows, columns=columns)


class Report:
    """Findings, tidy tables and every output format. In Jupyter it shows itself."""

    def __init__(self, document: Document) -> None:
        self._document = document

    @property
    def results(self) -> dict[str, Any]:
        """What results.json holds."""
        return self._document.results

    @property
    def html(self) -> str:
        return self._document.html

    def findings(
        self, kind: str | None = None, variable: str | None = None, model: str | None = None
    ) -> list[dict[str, Any]]:
        """As in results.json: each has `kind`, `variables`, `text` and its own numbers."""
        models = self.results["models"]
        if model is not None and model not in models:
            raise InputError(f"There is no model {model}.", suggest(model, models))
        return [
            {"model": name, **finding}
            for name, own in models.items()
            for finding in own["findings"]
            if model in (None, name)
            and kind in (None, finding["kind"])
            and variable in (None, *finding["variables"])
        ]

    def coefficients(self) -> "pd.DataFrame":
        """One row for each term of each model."""
        columns = ["model", "term", "label", "estimate", "std_error", "statistic", "p_value"]
        columns += ["conf_low", "conf_high", "standardized"]
        models = self.results["models"].items()
        rows = [{"model": name, **row} for name, own in models for row in own["coefficients"]]
        return _frame(rows, columns=columns)

    def effects(self) -> "pd.DataFrame":
        """One row for each change that the report states, on the scale that it states it."""
        rows = [
            {
                "model": finding["model"],
                "variable": finding["variables"][0],
                "step": None if change["level"] else finding["step"],
                "level": change["level"],
                "start": change["start"],
                "given": change["given"] and change["given"]["variable"],
                "given_value": change["given"]
                and (change["given"]["level"] or change["given"]["value"]),
                "scale": self.results["models"][finding["model"]]["scale"],
                "change": change["size"]["value"],
                "conf_low": change["size"]["low"],
                "conf_high": change["size"]["high"],
                "p_value": change["index"]["p_value"],
            }
            for finding in self.findings("effect")
            for change in (*finding["overall"], *finding["conditional"])
            if change["size"]
        ]
        return _frame(rows)

    def fit(self) -> "pd.DataFrame":
        """One row for each model."""
        models = self.results["models"].items()
        return _frame([{"model": name, "n": own["n"], **own["fit"]} for name, own in models])

    def write(self, path: str | os.PathLike[str]) -> Path:
        """In the format that the name ends with: html, pdf, docx, pptx, xlsx, md, tex or json."""
        file = Path(path)
        suffix = file.suffix.lower()[1:]
        if suffix == "json":
            content = as_json(self.results)
        elif suffix == "pdf":
            made = to_pdf(self.html)
            content = made.content
            for warning in made.warnings:
                warnings.warn(warning, stacklevel=2)
        else:
            content = converted(
                self._document, chosen_formats([suffix or file.name], [*FORMATS])[0]
            )
        return write_files(file.parent, {file.name: content})[0]

    def write_charts(self, folder: str | os.PathLike[str], format: str = "svg") -> list[Path]:
        """Each chart as figure-1.svg and so on, or with "png" as a picture."""
        (suffix,) = chosen_formats([format], CHART_FORMATS)
        return list(write_files(Path(folder), dict(chart_files(self._document, suffix))))

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles and the notebook's apart.
        return (
            f'<iframe title="Report" sandbox srcdoc="{html.escape(self.html)}" '
            'style="width: 100%; height: 42em; border: 0"></iframe>'
        )

    def __repr__(self) -> str:
        return f"<Report {self._document.title!r}: {', '.join(self._document.analyses)}>"
