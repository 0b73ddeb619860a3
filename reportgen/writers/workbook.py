"""An Excel workbook with numbers as numbers: the three regression tables, the comparison, and for
a linear model a calculator whose formulas are live."""

import io
import re
from collections.abc import Callable
from functools import partial

import xlsxwriter

from reportgen.document import tables
from reportgen.document.blocks import Number
from reportgen.document.document import Document
from reportgen.findings.analysis import Analysis
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.importance.comparisons import Elasticity
from reportgen.findings.importance.shares import Importance
from reportgen.findings.importance.standardized import Standardized
from reportgen.narration.view import ModelView
from reportgen.writers.calculator import write_calculator
from reportgen.writers.sheet import Sheet, sheet_text

# Text is never taken for a formula, a number or a link.
OPTIONS = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
OPTIONS |= {"nan_inf_to_errors": True}
Fill = Callable[[Sheet, Analysis, ModelView], None]


def write(document: Document) -> bytes:
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, OPTIONS) as book:
        created = document.now.replace(tzinfo=None)
        book.set_properties({"title": sheet_text(document.title), "created": created})
        for number, (name, analysis) in enumerate(document.analyses.items(), 1):
            view = document.views[name]
            safe = re.sub(r"[^\w -]", "", view.title)[:16]
            prefix = f"{number} {safe} " if len(document.analyses) > 1 else ""
            say, ranked = view.catalogue("office"), analysis.one(Standardized)
            maximum = view.catalogue("tables")("maximum")
            # The workbook shows no more of the data than the report does.
            ranges = any(maximum in table.head for table in document.page.tables)
            parts: dict[str, Fill | None] = {
                say("regression"): _regression,
                say("comparison"): _comparison if ranked else None,
                say("calculator"): partial(write_calculator, ranges=ranges)
                if view.linear
                else None,
                say("findings"): partial(_findings, document=document),
            }
            for title, fill in parts.items():
                if fill:
                    sheet = Sheet(book, prefix + title, document.config.report.theme.accent)
                    sheet.line(document.title, style=sheet.bold)
                    fill(sheet, analysis, view)
    return content.getvalue()


def _regression(sheet: Sheet, analysis: Analysis, view: ModelView) -> None:
    """Laid out as the Analysis ToolPak's output, so that `estimates:` can read it back."""
    (quality,), fit = analysis.all(Quality), analysis.fit
    sheet.line("SUMMARY OUTPUT", view.modelled, style=sheet.bold)
    sheet.line()
    statistics = {
        "Multiple R": quality.multiple_r,
        "R Square": quality.r_squared,
        "Adjusted R Square": quality.adj_r_squared,
        "Standard Error": quality.sigma,
        "Pseudo R Square": quality.pseudo_r_squared,
        "Log-likelihood": None if view.least_squares else quality.log_likelihood,
        "Observations": fit.n,
    }
    sheet.table(
        ["Regression Statistics", ""], [row for row in statistics.items() if row[1] is not None]
    )
    if anova := tables.anova(view, excel=True):
        sheet.line(anova.caption)
        rows = [
            [c.value if isinstance(c, Number) else c or None for c in row] for row in anova.rows
        ]
        sheet.table(["", *anova.head[1:]], rows)
    ends = [f"{end} {view.confidence}" for end in ("Lower", "Upper")]
    sheet.table(
        ["", "Coefficients", "Standard Error", "t Stat" if fit.df else "z Stat", "P-value", *ends],
        [
            (c.label, c.estimate, c.std_error, c.statistic, c.p_value, c.conf_low, c.conf_high)
            for c in analysis.shown
        ],
    )
    if note := tables.coefficients(view).note:
        sheet.line(note)


def _findings(sheet: Sheet, analysis: Analysis, view: ModelView, document: Document) -> None:
    """Only what the report says: a finding that it leaves out may name a row."""
    sheet.cells.set_column(0, 0, 16)
    sheet.cells.set_column(1, 1, 120)
    sheet.line(*map(view.catalogue("office"), ("kind", "finding")), style=sheet.corner)
    for finding in analysis.findings:
        forms = (view.say(finding, short) for short in (False, True))
        if text := next(filter(document.shows, forms), None):
            # Not every program fits a row to wrapped text by itself.
            sheet.cells.set_row(sheet.row, 15 * (1 + len(text) // 115))
            sheet.line(finding.kind, text, style=sheet.text)


def _comparison(sheet: Sheet, analysis: Analysis, view: ModelView) -> None:
    shares = {f.variables: f.share for f in analysis.all(Importance)}
    elasticities = {f.variables: f.value.value for f in analysis.all(Elasticity)}
    head = ("variable", "raw", "standardized", "excel_low", "excel_high", "elasticity", "share")
    sheet.table(
        [*map(view.catalogue("tables"), head)],
        [
            (
                *(view.v[f.variables[0]].label, f.raw, f.size.value, f.size.low, f.size.high),
                *(elasticities.get(f.variables), shares.get(f.variables)),
            )
            for f in analysis.all(Standardized)
        ],
    )
