"""The tables of a model's coefficients, tests and data. Their words are in sentences/tables.txt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from reportgen.document.blocks import Cell, Number, Span, Table
from reportgen.findings.diagnostics.quality import Quality, analysis_of_variance
from reportgen.findings.effects.equation import Coefficient
from reportgen.findings.hypotheses.tests import Interaction, Joint, Significance
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.narration import notation, passages
from reportgen.narration.view import ModelView

MOST_LEVELS_NAMED = 12
Row = list[Cell]


def _quality(m: ModelView) -> Quality:
    return m.found(Quality)[0]


def _shown(m: ModelView) -> list[Coefficient]:
    """All but the levels of a control."""
    hidden = {name for name in m.controls if name in m.gathered}
    return [c for c in m.shown if not (c.variables and hidden.issuperset(c.variables))]


def coefficients(m: ModelView, excel: bool = False) -> Table:
    """With `excel`, under the Analysis ToolPak's headings."""
    say, style = m.catalogue("tables"), "excel_" if excel else ""
    tested, shown = any(c.std_error is not None for c in m.coefficients), _shown(m)
    head = [say("term"), say(f"{style}estimate")]
    if tested:
        tests = ("std_error", "statistic", "p", *(("low", "high") if excel else ("interval",)))
        head += [say(style + name, letter="t" if m.df else "z") for name in tests]
    if m.ratio:
        head += map(say, [f"{m.ratio}_ratio", *(("ratio_interval",) if tested else ())])

    def ends(low: float, high: float) -> str:
        return say("span", low=notation.figure(low), high=notation.figure(high))

    def cell(c: Coefficient, name: str, write: Callable[[Any], str] = notation.figure) -> Number:
        return Number(getattr(c, name), write, key=(c.term, name))

    def ratio_ends(*values: float) -> str:
        low, high = notation.multipliers(*values)
        return say("span", low=low, high=high)

    rows = []
    for c in shown:
        row: Row = [c.label, cell(c, "estimate")]
        if tested:
            row += [cell(c, "std_error"), cell(c, "statistic", notation.ratio)]
            row.append(cell(c, "p_value", m.p_cell))
            limits = [cell(c, "conf_low"), cell(c, "conf_high")]
            row += limits if excel else [Span(c.conf_low, c.conf_high, ends)]
        if m.ratio:
            row.append(cell(c, "ratio", notation.multiplier))
            low, high = (None, None) if c.ratio is None else c.ratio_ends
            row += [Span(low, high, ratio_ends)] if tested else []
        rows.append(row)
    references = [
        say("reference", v=v)
        for v in m.v.values()
        if v.levels and not (len(v.levels) == 2 and v.levels[1].label == "1")
        if any(v.name in c.variables for c in shown)
    ]
    notes = [say("references", references=references)] if references else []
    if hidden := len(m.shown) - len(shown):
        notes.append(say("hidden", count=hidden, labels=[n for n in m.controls if n in m.gathered]))
    if m.errors != "classical":
        kind = m.phrase.errors_name(m.errors)
        notes.append(say("errors_by" if m.cluster else "errors", kind=kind))
    if m.cluster and not m.perfect and any(c.std_error is None for c in shown):
        notes.append(say("one_cluster"))
    if any(c.std_error and not c.critical for c in shown):
        notes.append(say("profiled"))
    caption, together = (
        say("coefficients", left=m.phrase.left_side()),
        2 if m.ratio and tested else 1,
    )
    return Table(caption, head, rows, note=" ".join(notes), together=together)


def statistics(m: ModelView, excel: bool = False) -> Table:
    say, style, f = m.catalogue("tables"), "excel_" if excel else "", _quality(m)
    fraction = partial(notation.unit_fraction, digits=4)
    precise = partial(notation.figure, digits=5)
    figures = {
        "multiple_r": Number(f.multiple_r if excel else None),
        f"{style}r_squared": Number(f.r_squared, fraction),
        f"{style}adj_r_squared": Number(f.adj_r_squared, fraction),
        f"{style}sigma": Number(f.sigma),
        "pseudo_r_squared": Number(f.pseudo_r_squared),
        "auc": Number(f.auc),
        "overdispersion": Number(f.overdispersion),
        "log_likelihood": Number(None if m.least_squares else f.log_likelihood, precise),
        "aic": Number(None if m.least_squares else f.aic, precise),
        "observations": Number(m.n or None, notation.count),
    }
    own = {"uncentred": not m.has_intercept, "name": m.estimator_words("pseudo_r_squared")}
    known = {name: cell for name, cell in figures.items() if cell.value is not None}
    rows: list[Row] = [
        [
            say(name, **own),
            replace(cell, key=("", name.removeprefix(style).replace("observations", "n"))),
        ]
        for name, cell in known.items()
    ]
    return Table(say(f"{style}statistics"), [say("statistic_name"), say("value")], rows)


def anova(m: ModelView, excel: bool = False) -> Table | None:
    sources = analysis_of_variance(m.analysis.fit, _quality(m))
    if not sources:
        return None
    say, style, joint = m.catalogue("tables"), "excel_" if excel else "", m.analysis.one(Joint)
    test = joint.test if joint else None
    tested = [
        Number(test.statistic if test else None, key=("", "statistic")),
        Number(test.p_value if test else None, m.p_cell, key=("", "p_value")),
    ]
    rows: list[Row] = [
        [
            say(f"source_{source.name}"),
            Number(source.df, notation.count, key=("", f"{source.key}_df")),
            Number(source.sum_of_squares, key=("", f"{source.key}_ss")),
            ""
            if source.mean_square is None
            else Number(source.mean_square, key=("", f"{source.key}_ms")),
            *(tested if source is sources[0] else ("", "")),
        ]
        for source in sources
    ]
    names = ("source", "df", f"{style}sum_of_squares", f"{style}mean_square", "f", f"{style}f_p")
    note = "" if m.errors == "classical" else say("wald", kind=m.phrase.errors_name(m.errors))
    return Table(say(f"{style}anova"), [*map(say, names)], rows, note=note)


def decisions(m: ModelView) -> Table:
    say, checked, classical = m.catalogue("tables"), m.found(Robustness), m.errors == "classical"
    rows = []
    tests: list[Significance | Interaction] = [*m.found(Significance), *m.found(Interaction)]
    for f in tests:
        if f.test and not set(m.controls).issuperset(f.variables):
            equal = isinstance(f, Significance) and f.equal
            label = m.name_of(m.v[f.variables[0]], " × ".join(m.labels(f.variables)))
            row: Row = [label, m.phrase.all_zero(f.columns, equal)]
            row += [m.phrase.statistic(f.test), say("reject" if f.significant else "retain")]
            row.append(Number(f.test.p_value, m.p_cell))
            other = m.about(Robustness, *f.variables)
            other = other if other and other.subject in ("variable", "interaction") else None
            p_value = (other.robust_p if classical else other.classical_p) if other else None
            rows.append([*row, Number(p_value, m.p_cell)] if checked else row)
    head = [*map(say, ("variable", "null", "statistic_name", "decision", "p"))]
    if checked:
        head.append(say("robust_p" if classical else "classical_p"))
    return Table(say("decisions"), head, rows, text=4, note=say("decisions_note"))


def models(group: Sequence[ModelView], earlier: bool = False) -> Table:
    """Several models' coefficients, side by side."""
    say = group[0].catalogue("tables")
    by_label = [{c.label: c for c in reversed(m.coefficients)} for m in group]
    rows: list[Row] = []
    for label in dict.fromkeys(c.label for m in group for c in _shown(m)):
        own = [held.get(label) for held in by_label]
        rows.append(
            [label, *(Number(c.estimate, starred=bool(c.significant)) if c else "" for c in own)]
        )
        errors = [Number(c.std_error, bracketed=True) if c and c.std_error else "" for c in own]
        if any(errors):
            rows.append(["", *errors])
    for name in ("r_squared", "adj_r_squared", "pseudo_r_squared", "aic"):
        values = [getattr(_quality(m), name) for m in group]
        if any(value is not None for value in values):
            label = say("any_pseudo" if name == "pseudo_r_squared" else name, uncentred=False)
            rows.append([label, *map(Number, values)])
    rows.append([say("observations"), *(Number(m.n, notation.count) for m in group)])
    kinds = [m.kind for m in group]
    if len(set(kinds)) > 1:
        rows.append([say("kind"), *kinds])
    notes = {
        "models_note": True,
        "uncentred_note": not all(m.has_intercept for m in group),
        "rows_note": len({m.n for m in group}) > 1,
    }
    modelled = group[0].estimand_words("outcome", y=group[0].modelled) or group[0].modelled
    note = " ".join(say(name) for name, applies in notes.items() if applies)
    alike = len({(m.modelled, m.percentile) for m in group}) == 1
    caption = (
        say("earlier_models" if earlier else "models", modelled=modelled, count=len(group))
        if alike
        else say("all_models")
    )
    return Table(caption, [say("term"), *(m.title for m in group)], rows, note=note)


def descriptives(m: ModelView, *others: ModelView) -> Table | None:
    """`others` are further models of the same rows."""
    say = m.catalogue("tables")
    nouns = passages.nouns([m, *others])
    if not (m.has_data or any(v.summary.sd for v in nouns)):
        return None
    rows = []
    for v in nouns:
        if not v.levels:
            own = v.summary
            row: Row = [
                m.name_of(v, v.with_unit),
                *([v.name] if m.teaching else []),
                Number(own.mean, v.plain),
            ]
            row.append(Number(own.sd, partial(notation.exact, digits=4)))
            dated = v.calendar or v.since is not None
            row += [Number(None if dated else own.variation, notation.share)] if m.teaching else []
            ends = (own.minimum, own.median, own.maximum) if m.has_data else ()
            rows.append([*row, *(Number(end, v.plain) for end in ends)])
    names = ["variable", "column", "mean", "sd", "variation"]
    names = names if m.teaching else ["variable", "mean", "sd"]
    names += ["minimum", "median", "maximum"] if m.has_data else []
    notes = [say("variation_note")] * m.teaching + [say("medians_note")] * bool(m.weights)
    caption = say("weighted_descriptives" if m.weights else "descriptives")
    return Table(caption, [*map(say, names)], rows, text=1 + m.teaching, note=" ".join(notes))


def correlations(m: ModelView) -> Table | None:
    """One correlation alone is no table."""
    say, count = m.catalogue("tables"), len(m.correlations)
    rows: list[Row] = [
        [
            f"{row + 1}. {label}",
            *(Number(value, notation.correlation) for value in values[:row]),
            *[""] * (count - 1 - row),
        ]
        for row, (label, values) in enumerate(m.correlations)
    ]
    head = [say("variable"), *map(str, range(1, count))]
    return Table(say("correlations"), head, rows) if count > 2 else None


def glossary(m: ModelView, with_spread: bool) -> Table:
    """What each column of a student's data means. A logged one has its mean and SD as logged."""
    say, nouns = m.catalogue("tables"), [m.y, *m.v.values()]
    with_spread = with_spread and any(v.summary.sd for v in nouns)
    rows: list[Row] = []
    for v in nouns:
        levels = [
            own.label if own.key == own.label else f"{own.key} = {own.label}"
            for own in v.levels[:MOST_LEVELS_NAMED]
        ]
        if levels and v is not m.y:
            levels[0] = say("reference_level", level=levels[0])
        row: Row = [v.name, v.label, "; ".join(levels) or v.unit_text or notation.UNKNOWN]
        own = m.spread(v.name)
        spread = [Number(value, partial(notation.exact, digits=4)) for value in (own.mean, own.sd)]
        if v is m.y:
            logged = m.modelled if m.scale == "percent" else ""
        else:
            terms = (c.label for c in m.coefficients if c.variables == (v.name,))
            logged = next(terms, "") if m.shapes[v.name] == "log" else ""
        if with_spread and logged:
            rows += [[*row, "", ""], ["", logged, notation.UNKNOWN, *spread]]
        else:
            rows.append([*row, *spread] if with_spread else row)
    names = ["column", "meaning", "unit_or_levels", *(("mean", "sd") if with_spread else ())]
    return Table(say("glossary"), [*map(say, names)], rows, text=3)
