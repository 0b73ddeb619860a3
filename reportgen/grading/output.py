"""The regression output on a handout: as Excel, R or Stata lays it out, less any hidden cells."""

import re
from collections.abc import Sequence, Set
from dataclasses import asdict, replace

import numpy as np

from reportgen.config.config import Config
from reportgen.design.terms import DesignColumn
from reportgen.document import tables
from reportgen.document.blocks import Cell, Number, Span, Table
from reportgen.errors import InputError, located, suggest
from reportgen.expressions.restriction import parse_term
from reportgen.findings.diagnostics.quality import analysis_of_variance, quality
from reportgen.findings.hypotheses.tests import Joint
from reportgen.grading.marking import assignment_of
from reportgen.models.fit import Fit
from reportgen.narration.view import ModelView

BLANK = "?"
OF_A_TERM = ("estimate", "std_error", "statistic", "p_value", "conf_low", "conf_high", "ratio")
OF_THE_MODEL = (
    *("multiple_r", "r_squared", "adj_r_squared", "sigma", "n", "statistic", "p_value"),
    *("model_df", "model_ss", "model_ms", "df", "residual_ss", "residual_ms"),
    *("total_df", "total_ss", "log_likelihood", "aic", "pseudo_r_squared", "auc"),
)
STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."))
R_FAMILIES = {"logit": "binomial", "probit": 'binomial("probit")', "poisson": "poisson"}
Key = tuple[str, str]


def hidden_cells(config: Config, fit: Fit) -> set[Key]:
    spec, hidden = assignment_of(config), set[Key]()
    if spec.output != "excel" and fit.spec.family not in ("linear", *R_FAMILIES):
        cause = f"A {fit.spec.family} model has no {spec.output} layout."
        raise InputError(cause, "Use excel.", config.place("assignment", "output"))
    for place, cells in enumerate(spec.hide):
        with located(config.place("assignment", "hide", place)):
            known = OF_A_TERM if cells.term else OF_THE_MODEL
            for name in set(cells.of) - set(known):
                raise InputError(f"There is no figure {name} to hide.", suggest(name, known))
            terms = [term for own in cells.term for term in _terms(fit, own)] or [""]
            hidden |= {
                (term, "residual_df" if of == "df" else of) for term in terms for of in cells.of
            }
    return hidden


def _terms(fit: Fit, name: str) -> list[str]:
    design = fit.design
    if name == "*":
        return [column.term for column in design.columns]
    found: list[int | None] = [*design.holding.get(name, ())] or [design.find(parse_term(name))]
    return [design.columns[index].term for index in found if index is not None]


class Output:
    """`hidden` has the key of each figure to leave blank."""

    def __init__(self, m: ModelView, layout: str, hidden: Set[Key], intervals: bool) -> None:
        self._m, self._hidden, self._fit = m, hidden, m.analysis.fit
        self.layout, self._intervals = layout, intervals
        measures, joint = quality(self._fit), m.analysis.one(Joint)
        self._test = joint.test if joint else None
        figures = asdict(measures) | {"n": m.n, "residual_df": m.residual_df}
        for source in analysis_of_variance(self._fit, measures):
            cells = {"df": source.df, "ss": source.sum_of_squares, "ms": source.mean_square}
            figures |= {f"{source.key}_{name}": value for name, value in cells.items()}
        figures |= asdict(self._test) if self._test else {}
        self._figures = {("", name): value for name, value in figures.items()}
        self._figures |= {(c.term, of): getattr(c, of) for c in m.coefficients for of in OF_A_TERM}

    @property
    def has_blanks(self) -> bool:
        return bool(self._hidden)

    def tables(self) -> list[Table]:
        builders = (tables.statistics, tables.anova, tables.coefficients)
        whole = filter(None, (build(self._m, excel=True) for build in builders))
        return [replace(own, rows=[self._blanked(row) for row in own.rows]) for own in whole]

    def _blanked(self, row: Sequence[Cell]) -> list[Cell]:
        """A ratio's interval would give away the ratio, or the coefficient's limits."""
        hidden = {own.key for own in row if isinstance(own, Number) and own.key in self._hidden}
        telling = any(key and key[1] in ("ratio", "conf_low", "conf_high") for key in hidden)
        return [
            BLANK
            if (isinstance(own, Number) and own.key in hidden)
            or (isinstance(own, Span) and telling)
            else own
            for own in row
        ]

    def _text(self, name: str, form: str, term: str = "") -> str:
        value = self._figures.get((term, name))
        if (term, name) in self._hidden or value is None:
            return "NA" if value is None else BLANK
        if name == "p_value" and self.layout == "r" and value < 2e-16:
            return "< 2e-16"
        if form != "stata":
            return format(value, form)
        # Stata's %9.0g: as many digits as fit, with no zero before the point.
        texts = (f"{abs(value):.{digits}g}".removeprefix("0") or "0" for digits in range(7, 0, -1))
        return "-" * (value < 0) + next(text for text in texts if len(text) <= 8)

    def text(self) -> str:
        return "\n".join(self._r() if self.layout == "r" else self._stata())

    def _r(self) -> list[str]:
        m, text, letter = self._m, self._text, "t" if self._m.df else "z"
        family = R_FAMILIES.get(m.family)
        call = (
            f"glm(formula = {_in_r(m.formula)}, family = {family})"
            if family
            else f"lm(formula = {_in_r(m.formula)})"
        )
        lines = ["Call:", call, ""]
        if self._fit.sample and not family:
            quartiles = np.quantile(self._fit.rows.y - self._fit.predictor, np.linspace(0, 1, 5))
            summary = [["Min", "1Q", "Median", "3Q", "Max"], [f"{own:.4g}" for own in quartiles]]
            lines += ["Residuals:", *_aligned(summary, 0), ""]
        rows = [["", "Estimate", "Std. Error", f"{letter} value", f"Pr(>|{letter}|)", ""]]
        limits = [["", f"{50 * m.alpha:g} %", f"{100 - 50 * m.alpha:g} %"]]
        forms = {"estimate": "#.5g", "std_error": "#.5g", "statistic": ".3f", "p_value": ".3g"}
        for c in m.coefficients:
            name = _in_r(c.term).replace("[", "").replace("]", "") if c.variables else "(Intercept)"
            p_value = 1 if c.p_value is None or (c.term, "p_value") in self._hidden else c.p_value
            stars = next((own for level, own in STARS if p_value < level), "")
            rows.append(
                [name, *(text(of, form, c.term) for of, form in forms.items()), f"{stars:<3}"]
            )
            limits.append([name, *(text(of, ".6g", c.term) for of in ("conf_low", "conf_high"))])
        lines += ["Coefficients:", *_aligned(rows, 1), "---"]
        lines += ["Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1", ""]
        df = text("residual_df", "d")
        if family:
            lines += [f"AIC: {text('aic', '.5g')}"]
        else:
            lines += [
                f"Residual standard error: {text('sigma', '.4g')} on {df} degrees of freedom",
                f"Multiple R-squared:  {text('r_squared', '.4g')},  "
                f"Adjusted R-squared:  {text('adj_r_squared', '.4g')}",
            ]
        if self._test:
            name, on = ("Chi-squared", "") if family else ("F-statistic", f" and {df}")
            lines += [
                f"{name}: {text('statistic', '.4g')} on {self._test.df[0]:g}{on} DF,  "
                f"p-value: {text('p_value', '.4g')}"
            ]
        return lines + ["", "> confint(model)", *_aligned(limits, 1)] * self._intervals

    def _stata(self) -> list[str]:
        m, text, letter = self._m, self._text, "t" if self._m.df else "z"
        outcome = self._fit.spec.formula.partition("~")[0].strip()
        names = {own.term: _in_stata(own) for own in self._fit.design.columns}
        side = max(12, len(outcome), *map(len, names.values()))
        summary = {"Number of obs": text("n", ",d")}
        if self._test:
            name = "F" if m.df else "chi2"
            on = f", {text('residual_df', 'd')}" if m.df else ""
            summary[f"{'LR ' * self._test.likelihood_ratio}{name}({self._test.df[0]:g}{on})"] = (
                text("statistic", ".2f")
            )
            summary[f"Prob > {name}"] = text("p_value", ".4f")
        if m.family == "linear":
            summary |= {
                "R-squared": text("r_squared", ".4f"),
                "Adj R-squared": text("adj_r_squared", ".4f"),
            }
            summary["Root MSE"] = text("sigma", ".5g")
        else:
            summary |= {
                "Log likelihood": text("log_likelihood", ".8g"),
                "Pseudo R2": text("pseudo_r_squared", ".4f"),
            }
        sums = []
        if ("", "total_df") in self._figures:
            rule = "-" * (side + 1) + "+" + "-" * 34
            model, residual, total = (
                f"{own.title():>{side}} | {text(own + '_ss', 'stata'):>11} "
                f"{text(own + '_df', 'd'):>9} "
                f"{'' if own == 'total' else text(own + '_ms', 'stata'):>11}"
                for own in ("model", "residual", "total")
            )
            head = f"{'Source':>{side}} |       SS           df       MS"
            sums = [head, rule, model, residual, rule, total]
        lines = [
            f"{left:<{side + 36}}   {name:<15} = {value:>9}".rstrip(" =")
            for left, (name, value) in zip(
                sums + [""] * (len(summary) - len(sums)),
                [*summary.items(), *[("", "")] * len(sums)],
                strict=False,
            )
        ]
        widths = {
            "estimate": 10,
            "std_error": 10,
            "statistic": 8,
            "p_value": 7,
            "conf_low": 12,
            "conf_high": 11,
        }
        forms = {"statistic": ".2f", "p_value": ".3f"}
        head = f"Coefficient  Std. err.      {letter}    P>|{letter}|"
        head += f"     [{m.confidence} conf. interval]"
        lines += [
            "",
            "-" * (side + 66),
            f"{outcome:>{side}} | {head}",
            "-" * (side + 1) + "+" + "-" * 64,
        ]
        for c in sorted(m.coefficients, key=lambda own: not own.variables):
            cells = (
                text(of, forms.get(of, "stata"), c.term).rjust(width)
                for of, width in widths.items()
            )
            lines.append(f"{names[c.term]:>{side}} | {' '.join(cells)}")
        return [*lines, "-" * (side + 66)]


def _in_r(formula: str) -> str:
    """R reads a bare x^2 as x."""
    return re.sub(r"(?<!I\()(?<![\w.])([\w.]+) ?(?:\^|\*\*) ?(\d+)", r"I(\1^\2)", formula)


def _in_stata(column: DesignColumn) -> str:
    """In its notation for factor variables."""
    names = []
    for part in column.parts:
        if (category := part.factor.category) and part.name != category.name:
            names.append(f"{category.levels[part.position].key}.{category.name}")
        else:
            base, squared, _ = part.name.partition("^2")
            names += [f"c.{base}"] * 2 if squared else [f"c.{base}" if column.parts[1:] else base]
    return "#".join(names) or "_cons"


def _aligned(rows: list[list[str]], names: int) -> list[str]:
    """The first `names` columns to the left, and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(
            cell.ljust(width) if place < names else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
