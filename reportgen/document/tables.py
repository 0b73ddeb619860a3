"""The tables of a report. Their words are in sentences/tables.txt."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportgen.document.blocks import Cell, Number, Table
from reportgen.findings.diagnostics.quality import Quality, analysis_of_variance
from reportgen.findings.effects.adjustment import Adjustment
from reportgen.findings.effects.effect import Change, Effect
from reportgen.findings.hypotheses.tests import Joint, Significance
from reportgen.findings.importance.comparisons import Elasticity
from reportgen.findings.importance.shares import Importance
from reportgen.findings.importance.standardized import Standardized
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.narration import notation
from reportgen.narration.phrases import bracketed
from reportgen.narration.view import ModelView

MOST_CHANGES_IN_A_SENTENCE = 12
MOST_IN_SUMMARY = 6
MOST_LEVELS_IN_SUMMARY = 4
MOST_TERMS_FOR_LEVELS = 9
MOST_LEVELS_NAMED = 12
Row = list[Cell]


def _with_unit(m: ModelView, heading: str) -> str:
    return f"{heading} {bracketed(m.phrase.cell_unit)}".strip()


def _change(m: ModelView, change: Change) -> Row:
    assert change.size is not None
    sizes = (change.size.value, change.size.low, change.size.high)
    return [*(Number(v, m.phrase.signed) for v in sizes), Number(change.index.p_value, m.p_cell)]


def _quality(m: ModelView) -> Quality:
    return m.found(Quality)[0]


def coefficients(m: ModelView, excel: bool = False) -> Table:
    """With `excel`, under the Analysis ToolPak's headings."""
    say, style = m.catalogue("tables"), "excel_" if excel else ""
    tested = any(c.std_error is not None for c in m.coefficients)
    head = [say("term"), say(f"{style}estimate")]
    if tested:
        tests = ("std_error", "statistic", "p", "low", "high")
        head += [say(style + name, letter="t" if m.df else "z") for name in tests]
    if m.ratio:
        head += map(say, [f"{m.ratio}_ratio", *(("ratio_low", "ratio_high") if tested else ())])
    rows = []
    for c in m.coefficients:
        row: Row = [c.label, Number(c.estimate)]
        if tested:
            row += [Number(c.std_error), Number(c.statistic, notation.ratio)]
            row += [Number(c.p_value, m.p_cell), Number(c.conf_low), Number(c.conf_high)]
        ratios = (c.ratio, *(c.ratio_ends if tested else ())) if m.ratio else ()
        rows.append([*row, *(Number(ratio, notation.multiplier) for ratio in ratios)])
    references = [
        say("reference", v=v)
        for v in m.v.values()
        if v.levels and not (len(v.levels) == 2 and v.levels[1].label == "1")
    ]
    notes = [say("references", references=references)] if references else []
    if m.errors != "classical":
        kind = m.phrase.errors_name(m.errors)
        notes.append(say("errors_by" if m.cluster else "errors", kind=kind))
    if m.cluster and not m.perfect and any(c.std_error is None for c in m.coefficients):
        notes.append(say("one_cluster"))
    if any(c.std_error and not c.critical for c in m.coefficients):
        notes.append(say("profiled"))
    caption, together = (
        say("coefficients", left=m.phrase.left_side()),
        3 if m.ratio and tested else 1,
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
    rows: list[Row] = [[say(name, **own), cell] for name, cell in known.items()]
    return Table(say(f"{style}statistics"), [say("statistic_name"), say("value")], rows)


def anova(m: ModelView, excel: bool = False) -> Table | None:
    sources = analysis_of_variance(m.analysis.fit, _quality(m))
    if not sources:
        return None
    say, style, test = m.catalogue("tables"), "excel_" if excel else "", m.found(Joint)[0].test
    tested = (
        [Number(test.statistic), Number(test.p_value, m.p_cell)] if test else [Number(None)] * 2
    )
    rows: list[Row] = [
        [
            say(f"source_{source.name}"),
            Number(source.df, notation.count),
            Number(source.sum_of_squares),
            "" if source.mean_square is None else Number(source.mean_square),
            *(tested if source is sources[0] else ("", "")),
        ]
        for source in sources
    ]
    names = ("source", "df", f"{style}sum_of_squares", f"{style}mean_square", "f", f"{style}f_p")
    note = "" if m.errors == "classical" else say("wald", kind=m.phrase.errors_name(m.errors))
    return Table(say(f"{style}anova"), [*map(say, names)], rows, note=note)


def changes(m: ModelView, effect: Effect) -> Table | None:
    """Changes that are too many for a sentence."""
    lists = (effect.conditional, effect.overall)
    listed = next((own for own in lists if len(own) > MOST_CHANGES_IN_A_SENTENCE), None)
    if listed is None:
        return None
    say, v = m.catalogue("tables", outcome=m.phrase.outcome), m.v[effect.variables[0]]

    def label(change: Change) -> str:
        setting = m.phrase.setting(change.given) if change.given else ""
        both = change.level and setting
        return (
            say("where", level=change.level, setting=setting) if both else change.level or setting
        )

    caption = (
        say("changes_against", v=v) if v.levels else say("changes", step=m.phrase.step_of(effect))
    )
    head = [m.cap(v.label), _with_unit(m, say("change")), say("low"), say("high"), say("p")]
    return Table(caption, head, [[label(c), *_change(m, c)] for c in listed if c.size])


def summary(m: ModelView) -> Table:
    say = m.catalogue("tables")

    def rows(effect: Effect) -> Iterator[Row]:
        v, count = m.v[effect.variables[0]], len(effect.overall)
        few = count <= MOST_LEVELS_IN_SUMMARY and len(m.coefficients) <= MOST_TERMS_FOR_LEVELS
        shown = [change for change in effect.overall if change.size and (count == 1 or few)]
        for change in shown:
            yield [v.label, m.phrase.short_step(effect, change.level), *_change(m, change)]
        if not shown:
            step = say("all_levels" if v.levels else "curve", count=len(v.levels))
            yield [v.label, step, *[Number(None)] * 3, Number(effect.p_value, m.p_cell)]

    kind = m.kind[:1].upper() + m.kind[1:]
    notes = [say("summary_fitted" if m.has_data else "summary_given", kind=kind, held=len(m.v) > 1)]
    if len(m.v) > MOST_IN_SUMMARY:
        notes.append(say("summary_most", count=MOST_IN_SUMMARY))
    return Table(
        _with_unit(m, m.estimand_words("change_caption", outcome=m.phrase.outcome)),
        [*map(say, ("variable", "step", "change", "low", "high", "p"))],
        [row for effect in m.effects[:MOST_IN_SUMMARY] for row in rows(effect)],
        text=2,
        note=" ".join(notes),
    )


def adjustment(m: ModelView) -> Table:
    say = m.catalogue("tables", outcome=m.phrase.outcome)
    rows: list[Row] = [
        [
            m.v[f.variables[0]].label,
            m.phrase.short_step(effect),
            *(Number(size, m.phrase.signed) for size in (f.alone, f.adjusted)),
        ]
        for f in m.found(Adjustment)
        if (effect := m.about(Effect, f.variables[0]))
    ]
    head = [*map(say, ("variable", "step", "alone", "adjusted"))]
    return Table(_with_unit(m, say("adjustment")), head, rows, text=2)


def decisions(m: ModelView) -> Table:
    say, checked, classical = m.catalogue("tables"), m.found(Robustness), m.errors == "classical"
    rows = []
    for f in m.found(Significance):
        if f.test:
            row: Row = [m.v[f.variables[0]].label, m.phrase.all_zero(f.columns, f.equal)]
            row += [m.phrase.statistic(f.test), say("reject" if f.significant else "retain")]
            row.append(Number(f.test.p_value, m.p_cell))
            other = m.about(Robustness, f.variables[0])
            p_value = (other.robust_p if classical else other.classical_p) if other else None
            rows.append([*row, Number(p_value, m.p_cell)] if checked else row)
    head = [*map(say, ("variable", "null", "statistic_name", "decision", "p"))]
    if checked:
        head.append(say("robust_p" if classical else "classical_p"))
    return Table(say("decisions"), head, rows, text=4, note=say("decisions_note"))


def comparison(m: ModelView) -> Table:
    say = m.catalogue("tables")
    elasticities = {f.variables: f.value.value for f in m.found(Elasticity)}
    shares = {f.variables: f.share for f in m.found(Importance)}
    head = [say("variable"), say("raw"), say("standardized"), _with_unit(m, say("one_sd"))]
    head += [say(name) for name, has in (("elasticity", elasticities), ("share", shares)) if has]
    rows = []
    for f in m.found(Standardized):
        row: Row = [m.v[f.variables[0]].label, Number(f.raw)]
        row.append(Number(f.size.value, m.phrase.standard))
        change = f.change.value if f.change and f.basis != "spread" else None
        row.append(Number(change, m.phrase.signed))
        if elasticities:
            row.append(Number(elasticities.get(f.variables), notation.ratio))
        rows.append([*row, Number(shares.get(f.variables), notation.share)] if shares else row)
    return Table(say("comparison"), head, rows, note=say("shares_note") if shares else "")


def models(group: Sequence[ModelView]) -> Table:
    """Models of one outcome, side by side."""
    say = group[0].catalogue("tables")
    by_label = [{c.label: c for c in reversed(m.coefficients)} for m in group]
    rows: list[Row] = []
    for label in dict.fromkeys(c.label for m in group for c in m.coefficients):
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
    return Table(
        say("models", modelled=modelled), [say("term"), *(m.title for m in group)], rows, note=note
    )


def descriptives(m: ModelView) -> Table | None:
    say, nouns = m.catalogue("tables"), [m.y, *m.v.values()]
    if not (m.has_data or any(v.summary.sd for v in nouns)):
        return None
    rows = []
    for v in nouns:
        if not v.levels:
            own = v.summary
            row: Row = [v.with_unit, v.name, Number(own.mean, v.plain)]
            row.append(Number(own.sd, partial(notation.exact, digits=4)))
            row.append(Number(None if v.calendar else own.variation, notation.share))
            ends = (own.minimum, own.median, own.maximum) if m.has_data else ()
            rows.append([*row, *(Number(end, v.plain) for end in ends)])
    names = ["variable", "column", "mean", "sd", "variation"]
    names += ["minimum", "median", "maximum"] if m.has_data else []
    weighted = "weighted_" if m.weights else ""
    caption, note = say(f"{weighted}descriptives"), say(f"{weighted}descriptives_note")
    return Table(caption, [*map(say, names)], rows, text=2, note=note)


def correlations(m: ModelView) -> Table:
    say, count = m.catalogue("tables"), len(m.correlations)
    rows: list[Row] = [
        [
            f"{row + 1}. {label}",
            *(Number(value, notation.correlation) for value in values[:row]),
            *[""] * (count - 1 - row),
        ]
        for row, (label, values) in enumerate(m.correlations)
    ]
    return Table(say("correlations"), [say("variable"), *map(str, range(1, count))], rows)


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
