"""A Fit from somebody else's estimates. What they did not give stays unknown."""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reportgen.config.config import Config
from reportgen.config.models import ModelSpec
from reportgen.config.specs import UNDESCRIBED, VariableSpec
from reportgen.data.raw import folded
from reportgen.data.readers.toolpak import read_toolpak
from reportgen.design.coding import build_design, declared_categories
from reportgen.design.outcome import Outcome, build_outcome
from reportgen.design.terms import Design
from reportgen.design.variables import Level, Summary, Variable, matching_level
from reportgen.errors import InputError, listed
from reportgen.expressions.column import Column
from reportgen.expressions.formula import Formula
from reportgen.expressions.restriction import parse_term
from reportgen.expressions.syntax import read_number
from reportgen.models.estimators import estimator_for
from reportgen.models.fit import Fit, Published

Given = tuple[str, float, float | None]
"""A term, its estimate and its standard error."""


def given_fit(spec: ModelSpec, config: Config) -> Fit:
    formula = spec.parsed()
    if not spec.workbook:
        given = [(term, e.estimate, e.std_error) for term, e in (spec.estimates or {}).items()]
        return _fit(spec, config, formula, given, spec.n, Published(np.empty(0), spec.r_squared))
    path = config.resolve(spec.workbook.path)
    sheet = read_toolpak(config.attachments[spec.workbook.path], path, spec.workbook)
    r_squared = sheet.r_squared if spec.r_squared is None else spec.r_squared
    df = None if spec.n else sheet.residual_df
    published = Published(np.empty(0), r_squared, sheet.sigma, path.name, df)
    given, estimated, left_out = _as_estimated(spec, config, formula, sheet.coefficients)
    fit = _fit(spec, config, estimated, given, spec.n or sheet.n, published)
    return replace(fit, left_out=left_out)


def _as_estimated(
    spec: ModelSpec, config: Config, formula: Formula, rows: list[Given]
) -> tuple[list[Given], Formula, tuple[str, ...]]:
    """Without a constant that Excel held at zero, or columns that it dropped as redundant."""
    idle = [term for term, value, error in rows if not value and error is None]
    given = [row for row in rows if row[0] not in idle]
    if any(folded(term) == "intercept" for term in idle):
        formula = replace(formula, intercept=False)
    dropped = [term for term in idle if folded(term) != "intercept"]
    if not dropped:
        return given, formula, ()
    _, design = _design(spec, config, formula, rows)
    if len(design.columns) == len(given):
        # The formula leaves them out already, so Excel's own numbering has gaps.
        numbers = iter(range(1, len(given) + 1))
        for index, (term, value, error) in enumerate(given):
            if folded(term) != "intercept" and (number := next(numbers)):
                given[index] = (re.sub(r"(?<=^X Variable )\d+", str(number), term), value, error)
        return given, formula, ()
    gone = {_position(term, design) for term in dropped}
    names = tuple(name for name, own in design.holding.items() if gone.issuperset(own))
    if rest := [
        design.columns[i].term for i in gone if not set(design.columns[i].names) & {*names}
    ]:
        raise InputError(
            f"Excel dropped {listed(rest)}, which repeats other columns, and gave it no estimate.",
            "Take it out of the formula or the levels.",
        )
    named = [(design.columns[_position(term, design)].term, b, error) for term, b, error in given]
    return named, formula.without(names), names


def _design(
    spec: ModelSpec, config: Config, formula: Formula, given: list[Given]
) -> tuple[Outcome, Design]:
    categories = declared_categories(formula)
    variables, columns = {}, {}
    for name in formula.names:
        about = config.variables.get(name, UNDESCRIBED)
        keys = [
            m[1] for term, *_ in given if (m := re.fullmatch(rf"{re.escape(name)}\[([^]]+)]", term))
        ]
        variables[name], columns[name] = _variable(name, about, keys, name in categories)
    event = spec.event if variables[formula.names[0]].levels else None
    scale = estimator_for(spec).estimand.scale
    outcome, _ = build_outcome(formula.outcome, scale, event, variables, columns)
    return outcome, build_design(formula, variables, columns)


def _fit(
    spec: ModelSpec,
    config: Config,
    formula: Formula,
    given: list[Given],
    n: int | None,
    published: Published,
) -> Fit:
    outcome, design = _design(spec, config, formula, given)
    placed = {_position(term, design): (value, error) for term, value, error in given}
    absent = [column.term for index, column in enumerate(design.columns) if index not in placed]
    if absent or len(placed) < len(given):
        cause = (
            f"No estimate is given for {listed(absent)}." if absent else "A term is given twice."
        )
        raise InputError(cause, "Give one for each term of the formula.")
    if n is not None and n <= len(placed):
        raise InputError(f"n is {n}, which is too few rows for {len(placed)} coefficients.")
    values, errors = np.array([placed[index] for index in sorted(placed)], dtype=float).T
    published = replace(published, std_errors=errors)
    return Fit(spec, outcome, design, values, n, estimator_for(spec), published=published)


def _variable(
    name: str, about: VariableSpec, keys: list[str], as_category: bool
) -> tuple[Variable, Column]:
    label, summary = about.label or name, Summary(about.mean, about.sd)
    if not (about.categorical or keys or as_category):
        variable = Variable(
            name, label, about.unit, summary, step=about.step, stored_log=about.logged
        )
        return replace(variable, labelled=bool(about.label)), Column(np.empty(0))
    labels: Mapping[str, str] = about.levels or {k: k for k in (about.reference, *keys) if k}
    if len(labels) < 2 or not (about.levels or about.reference):
        raise InputError(f"The levels of {name} are not known.", "List them under variables.")
    numbers = [read_number(key) for key in labels]
    codes = range(len(labels)) if None in numbers else numbers
    levels = [Level(float(c or 0), k, v) for c, (k, v) in zip(codes, labels.items(), strict=True)]
    reference = matching_level(about.reference or "", levels)
    ordered = tuple(sorted(levels, key=lambda level: level is not reference))
    variable = Variable(
        name, label, "", summary, ordered, set(numbers) == {0, 1}, labelled=bool(about.label)
    )
    return variable, Column(np.empty(0), "text" if None in numbers else "number", tuple(labels))


def _position(term: str, design: Design) -> int:
    """By the term's name or label, or by the order that Excel's own labels give."""
    for index, column in enumerate(design.columns):
        excel = f"x variable {index + (not design.intercept)}"
        if folded(term) in (folded(column.term), folded(column.label), excel):
            return index
    found = design.find(parse_term(term))
    if found is None:
        raise InputError(f"{term} is the reference level, which has no estimate.", "Leave it out.")
    return found
