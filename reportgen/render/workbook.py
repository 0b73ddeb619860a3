"""An Excel workbook with numbers as numbers: the three regression tables, the comparison, and for
a linear model a calculator whose formulas are live."""

import io
import re
from collections.abc import Callable
from functools import partial

import xlsxwriter

from reportgen.findings.analysis import Analysis
from reportgen.findings.comparisons import Elasticity
from reportgen.findings.importance import Importance
from reportgen.findings.quality import Quality
from reportgen.findings.standardized import Standardized
from reportgen.findings.tests import Joint
from reportgen.render.calculator import write_calculator
from reportgen.render.document import Document
from reportgen.render.sheet import Sheet, sheet_text
from reportgen.render.view import ModelView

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
            linear, ranked = analysis.fit.family.least_squares, analysis.one(Standardized)
            ranges = document.shows("Minimum Median Maximum")
            parts: dict[str, Fill | None] = {
                "Regression": _regression,
                "Comparison": _comparison if ranked else None,
                "Calculator": partial(write_calculator, ranges=ranges) if linear else None,
                "Findings": partial(_findings, document=document),
            }
            for title, fill in parts.items():
                if fill:
                    sheet = Sheet(book, prefix + title, document.config.report.theme.accent)
                    sheet.line(document.title, style=sheet.bold)
                    fill(sheet, analysis, view)
    return content.getvalue()


def _regression(sheet: Sheet, analysis: Analysis, view: ModelView) -> None:
    """Laid out as the Analysis ToolPak's output, so that `estimates:` can read it back."""
    (quality,), joint, fit = analysis.all(Quality), analysis.one(Joint), analysis.fit
    sheet.line("SUMMARY OUTPUT", view.modelled, style=sheet.bold)
    sheet.line()
    statistics = {
        "Multiple R": quality.r_squared and quality.r_squared**0.5,
        "R Square": quality.r_squared,
        "Adjusted R Square": quality.adj_r_squared,
        "Standard Error": quality.sigma,
        "Pseudo R Square": quality.pseudo_r_squared,
        "Log-likelihood": None if view.linear else quality.log_likelihood,
        "Observations": fit.n,
    }
    sheet.table(
        ["Regression Statistics", ""], [row for row in statistics.items() if row[1] is not None]
    )
    model, residual, df, slopes = (
        quality.model_ss,
        quality.residual_ss,
        fit.residual_df,
        len(fit.design.slopes),
    )
    if model is not None and residual is not None and df and joint:
        test = (joint.test.statistic, joint.test.p_value) if joint.test else ()
        sheet.line("ANOVA")
        sheet.table(
            ["", "df", "SS", "MS", "F", "Significance F"],
            [
                ("Regression", slopes, model, model / slopes, *test),
                ("Residual", df, residual, residual / df),
                ("Total", slopes + df, model + residual),
            ],
        )
    ends = [f"{end} {view.confidence}" for end in ("Lower", "Upper")]
    sheet.table(
        ["", "Coefficients", "Standard Error", "t Stat" if fit.df else "z Stat", "P-value", *ends],
        [
            (c.label, c.estimate, c.std_error, c.statistic, c.p_value, c.conf_low, c.conf_high)
            for c in analysis.coefficients
        ],
    )


def _findings(sheet: Sheet, analysis: Analysis, view: ModelView, document: Document) -> None:
    """Only what the report says: a finding that it leaves out may name a row."""
    sheet.cells.set_column(0, 0, 16)
    sheet.cells.set_column(1, 1, 120)
    sheet.line("Kind", "Finding", style=sheet.corner)
    for finding in analysis.findings:
        forms = (view.say(finding, short) for short in (False, True))
        if text := next(filter(document.shows, forms), None):
            # Not every program fits a row to wrapped text by itself.
            sheet.cells.set_row(sheet.row, 15 * (1 + len(text) // 115))
            sheet.line(finding.kind, text, style=sheet.text)


def _comparison(sheet: Sheet, analysis: Analysis, view: ModelView) -> None:
    shares = {f.variables: f.share for f in analysis.all(Importance)}
    elasticities = {f.variables: f.value.value for f in analysis.all(Elasticity)}
    ends = [f"{end} {view.confidence}" for end in ("Lower", "Upper")]
    sheet.table(
        ["Variable", "Raw coefficient", "Standardized", *ends, "Elasticity", "Share of variation"],
        [
            (
                *(view.v[f.variables[0]].label, f.raw, f.size.value, f.size.low, f.size.high),
                *(elasticities.get(f.variables), shares.get(f.variables)),
            )
            for f in analysis.all(Standardized)
        ],
    )
