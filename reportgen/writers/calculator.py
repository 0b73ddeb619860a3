"""A sheet that predicts from a linear model: type the values, and its formulas do the rest."""

from collections.abc import Mapping

import numpy as np
from xlsxwriter.utility import xl_col_to_name, xl_range_abs

from reportgen.design.terms import Part
from reportgen.expressions.syntax import Node, read_number
from reportgen.findings.analysis import Analysis
from reportgen.findings.effects.predictions import Prediction, outcome_values
from reportgen.models.fit import Fit
from reportgen.models.inference import critical_value
from reportgen.models.needs import Need
from reportgen.narration.view import ModelView
from reportgen.writers.sheet import Sheet, sheet_text

TEMPLATES = {
    **{"log": "LN({})", "log10": "LOG10({})", "log2": "LOG({},2)", "log1p": "LN(1+{})"},
    **{"exp": "EXP({})", "sqrt": "SQRT({})", "abs": "ABS({})", "negate": "(-{})"},
    **{"not": "(1*({}=0))", "and": "(1*AND({},{}))", "or": "(1*OR({},{}))"},
    **{op: f"({{}}{op}{{}})" for op in "*/^"},
    **{op: f"(1*({{}}{op}{{}}))" for op in ("<", "<=", ">", ">=")},
    **{"==": "(1*({}={}))", "!=": "(1*({}<>{}))"},
}
ROOT_COLUMN = 6


def write_calculator(sheet: Sheet, analysis: Analysis, view: ModelView, ranges: bool) -> None:
    """With `ranges`, it shows each variable's lowest and highest value."""
    fit, design, say = analysis.fit, analysis.fit.design, view.catalogue("office")
    sheet.line(say("prediction"), style=sheet.bold)
    if any(part.factor.basis for column in design.columns for part in column.parts):
        return sheet.line(say("no_formula"))
    sheet.line(say("instructions"))
    ends = ("lowest", "highest") if ranges else ()
    sheet.line(*map(say, ("variable", "value", "unit", *ends)), style=sheet.header)
    first_input = sheet.row + 1
    values = _inputs(sheet, analysis, ranges)
    cells = {name: f"$B${first_input + index}" for index, name in enumerate(values)}
    row = design.matrix(values)[0]
    top = sheet.row + 10
    terms, coefficients, spread = (f"${c}${top}:${c}${top + len(row) - 1}" for c in "BCD")
    sheet.line()
    _results(sheet, fit, view, row, f"SUMPRODUCT({terms},{coefficients})", f"SUMSQ({spread})")
    sheet.row = top - 3
    sheet.line(say("working"), style=sheet.bold)
    working = [] if fit.root is None else [say("for_intervals"), "", "", say("root")]
    sheet.line(*map(say, ("term", "value", "coefficient")), *working, style=sheet.header)
    for index, column in enumerate(design.columns):
        formula = "*".join(_part(part, cells) for part in column.parts) or "1"
        sheet.cells.write_formula(
            sheet.row, 1, f"={formula}", None, float(np.nan_to_num(row[index]))
        )
        if fit.root is not None:
            letter = xl_col_to_name(ROOT_COLUMN + index)
            product = f"=SUMPRODUCT({terms},{letter}${top}:{letter}${top + len(row) - 1})"
            sheet.cells.write_formula(
                sheet.row, 3, product, None, float(np.nan_to_num(row @ fit.root[:, index]))
            )
            sheet.cells.write_row(sheet.row, ROOT_COLUMN, fit.root[index].tolist())
        sheet.line(column.label, None, float(fit.coefficients[index]))
    return None


def _key(text: str) -> str | float:
    return text if (number := read_number(text)) is None else number


def _inputs(sheet: Sheet, analysis: Analysis, ranges: bool) -> dict[str, float]:
    """They start at the first prediction that was asked for, or else at typical values."""
    asked = analysis.one(Prediction)
    values = {setting.variable: setting.value for setting in asked.at} if asked else {}
    for name, variable in analysis.fit.design.variables.items():
        about, levels = variable.summary, variable.levels
        typical = next(value for value in (about.median, about.mean, 1.0) if value is not None)
        value = values.setdefault(name, levels[0].code if levels else typical)
        if levels:
            keys = [_key(level.key) for level in levels]
            sheet.put(1, keys[[level.code for level in levels].index(value)], sheet.input)
            # The choices stand in cells: a list typed into the rule could hold no comma.
            for offset, key in enumerate(keys):
                sheet.put(ROOT_COLUMN + offset, key)
            choices = "=" + xl_range_abs(
                sheet.row, ROOT_COLUMN, sheet.row, ROOT_COLUMN + len(keys) - 1
            )
            sheet.cells.data_validation(
                sheet.row, 1, sheet.row, 1, {"validate": "list", "source": choices}
            )
            named = "; ".join(f"{v.key} = {v.label}" for v in levels[:6] if v.key != v.label)
            sheet.line(variable.label, None, named)
        else:
            sheet.put(1, value, sheet.input)
            ends = (about.minimum, about.maximum) if ranges else ()
            sheet.line(variable.label, None, variable.unit, *ends)
    return values


def _results(
    sheet: Sheet, fit: Fit, view: ModelView, row: np.ndarray, linear: str, variance: str
) -> None:
    """Each formula is stored with its value, for viewers that do not calculate."""

    def result(name: str, formula: str, value: float) -> None:
        if fit.outcome.scale == "percent":
            formula = f"EXP(({formula}-({fit.outcome.log_offset!r}))/{fit.outcome.log_factor!r})"
        shown = float(np.nan_to_num(outcome_values(fit, np.array(value))))
        sheet.cells.write_formula(sheet.row, 1, f"={formula}", sheet.format_for(shown), shown)
        sheet.line(view.catalogue("office")(name), None, view.y.unit_text)

    estimate = float(row @ fit.coefficients)
    result(
        "predicted_median"
        if fit.outcome.scale == "percent" and view.least_squares
        else "predicted_value",
        linear,
        estimate,
    )
    # Its formulas would give any case an interval, even one that rests on a single cluster.
    if fit.sample is None or any(own.std_error is None for own in view.coefficients):
        return
    noises, weights = {"confidence": 0.0}, fit.rows.weights
    if fit.has(Need.SUMS_OF_SQUARES):
        mean_weight = 1 if weights is None else float(weights.mean())
        noises["prediction"] = fit.residuals.sigma**2 / mean_weight
    for interval, extra in noises.items():
        critical = critical_value(view.alpha, fit.df if extra else fit.df_of(row))
        margin = critical * ((fit.std_error(row) or 0) ** 2 + extra) ** 0.5
        for end, sign in (("low", -1), ("high", 1)):
            formula = f"{linear}+({sign * critical!r})*SQRT({variance}+{extra!r})"
            result(f"{interval}_{end}", formula, estimate + sign * margin)


def _part(part: Part, cells: Mapping[str, str]) -> str:
    if category := part.factor.category:
        key = Node("text", text=category.levels[part.position].key)
        return f"(1*EXACT({cells[category.name]},{_formula(key, cells)}))"
    return _formula(part.factor.expression, cells)


def _formula(node: Node, cells: Mapping[str, str]) -> str:
    if node.op == "name":
        return cells[node.text]
    if node.op == "number":
        return f"({node.number!r})"
    if node.op == "text":
        key = _key(node.text)
        return (
            '"{}"'.format(sheet_text(key).replace('"', '""'))
            if isinstance(key, str)
            else f"({key!r})"
        )
    if node.op == "in":
        subject, choices = node.args
        options = choices.args if choices.op == "list" else (choices,)
        return f"(1*OR({','.join(_formula(Node('==', (subject, o)), cells) for o in options)}))"
    parts = [_formula(argument, cells) for argument in node.args]
    if node.op in ("sum", "keyword"):
        return f"({'+'.join(parts)})"
    if node.calls("log") and len(parts) == 2:
        return "LOG({},{})".format(*parts)
    return TEMPLATES[node.text if node.op == "call" else node.op].format(*parts)
