"""What sentences say of a model's design, as plain data. Templates know it as `m.design`."""

from collections.abc import Callable, Iterable

from reportgen.expressions.formula import Term, term_names
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.needs import Need


class DesignView:
    def __init__(self, fit: Fit, label: Callable[[str], str]) -> None:
        def named(terms: Iterable[Term]) -> list[str]:
            return list(dict.fromkeys(" × ".join(map(label, term_names(own))) for own in terms))

        formula, table = fit.design.formula, fit.sample.table if fit.sample else None
        self.absorbed, self.strata = named(formula.absorbed), named(formula.strata)
        self.random = named(own.group for own in formula.random)
        excluded = formula.instruments.excluded if formula.instruments else ()
        names = dict.fromkeys(name for own in excluded for name in term_names(own))
        # In an interaction, an instrument is crossed with a predictor that is none.
        self.instruments = [label(n) for n in names if n not in formula.predictors] or named(
            excluded
        )
        self.instrumented = [label(name) for name in formula.endogenous]
        self.event = label(formula.event.names()[0]) if formula.event else ""
        self.did, self.treatment = bool(fit.spec.did), fit.spec.did.name if fit.spec.did else ""
        self.unit = label(table.panel) if table is not None and table.panel else ""
        survey = table.survey if table is not None else None
        self.survey_strata = label(survey.strata) if survey and survey.strata else ""
        self.survey_cluster = label(survey.cluster) if survey and survey.cluster else ""
        self.has_intercept, self.one_index = fit.has(Need.INTERCEPT), fit.has(Need.INDEX)
        # Where every predictor is a category, all that a model can miss is how they combine.
        self.only_categories = all(variable.levels for variable in fit.design.variables.values())
        self.several_levels = fit.detail(Levels) is not None
        kinds = fit.timing.kinds if fit.timing else {}
        self.trends = [name for name, kind in kinds.items() if kind == "trend"]
        outcome = set(formula.in_the_data(formula.outcome.names()))
        # With the outcome's own past held constant, a trend is not its rate of growth.
        self.has_own_past = bool(kinds) and not outcome.isdisjoint(
            formula.in_the_data(formula.predictors)
        )
        self.growths = [] if self.has_own_past else self.trends
        self.time_column = table.time if table is not None else None
        self.seasons = [name for name, kind in kinds.items() if kind == "season"]
        self.per_year = fit.timing.calendar.per_year if fit.timing else None
