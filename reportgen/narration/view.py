"""One model as templates see it, under the name `m`: plain data, and its sentences."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from reportgen.config.config import Config
from reportgen.data.lags import SEASONS
from reportgen.design.variables import Summary
from reportgen.expressions.column import TRUTH, Array
from reportgen.findings.analysis import Analysis
from reportgen.findings.diagnostics.plots import shown_rows
from reportgen.findings.effects.effect import Effect
from reportgen.findings.finding import Finding
from reportgen.models.clusters import cluster_codes
from reportgen.models.inference import critical_value
from reportgen.models.needs import Need
from reportgen.narration import notation
from reportgen.narration.design_view import DesignView
from reportgen.narration.highlights import by_importance, caveats_on
from reportgen.narration.nouns import Noun
from reportgen.narration.phrases import Phrases
from reportgen.narration.sentences import narrators
from reportgen.narration.templates import Catalogue, Templates
from reportgen.units import singular

if TYPE_CHECKING:
    from reportgen.narration.opening import Opening

MOST_CORRELATED = 16
MOST_TERMS_TAUGHT, MOST_TERMS_SHOWN = 12, 4
Kind = TypeVar("Kind", bound=Finding)


class ModelView:
    def __init__(self, analysis: Analysis, config: Config, templates: Templates) -> None:
        fit = analysis.fit
        self.analysis, self._config, self._templates = analysis, config, templates
        self._said: dict[tuple[int, bool], tuple[Finding, str]] = {}
        # Kept by the number of their points, as the page, slides and messages all ask for one.
        self.openings: dict[int, Opening] = {}
        self.name = analysis.name
        self._titles = {name: spec.title or name for name, spec in config.models.items()}
        self.title = self._titles[self.name]
        self.formula, self.family = fit.spec.formula, fit.spec.family
        self.alpha, self.causal = config.alpha, config.causal
        self.confidence = notation.exact(100 * (1 - config.alpha), 10) + "%"
        self.level = notation.exact(100 * config.alpha) + "%"
        self.teaching = config.report.style == "teaching"
        self.paper = config.report.style == "paper"

        read = fit.design.formula.in_the_data(fit.design.formula.names)
        self._unlabelled = {name for name in read if config.label_of(name) == name}
        self.grammar = grammar = templates.grammar
        self.v = {
            name: Noun(variable, grammar, fit.roles[name].condition)
            for name, variable in fit.design.variables.items()
        }
        self.y, self.modelled = Noun(fit.outcome.variable, grammar), fit.outcome.label
        self.scale, self.event = fit.outcome.scale, fit.outcome.event
        yes = bool(self.event and (self.event.label == "1" or TRUTH.get(self.event.label.lower())))
        itself = bool(self.event and self.event.label.casefold() == self.y.label.casefold())
        self.event_is_yes = (yes and self.y.labelled) or itself
        self.event_is_noun = itself or (
            self.event_is_yes and bool(grammar.matches("event", self.y.label.lower()))
        )
        self.event_is_plain = yes or itself
        self.shapes = {name: role.shape for name, role in fit.roles.items()}
        estimand = fit.estimand
        self.linear, self.averaged = estimand.linear, estimand.averaged
        self.link, self.ratio = estimand.link.name, estimand.link.ratio
        self.percentile = estimand.level and round(100 * estimand.level, 10)
        self.percentile_name = (
            self.catalogue("phrases")("median" if self.percentile == 50 else "percentile")
            if self.percentile
            else ""
        )
        self.least_squares = fit.has(Need.SUMS_OF_SQUARES)
        self.has_dispersion = any(own.role == "variance" for own in fit.parameters)
        self.design = DesignView(fit, self.column)
        self.phrase = Phrases(self, self.catalogue("phrases"))
        self.kind = self.estimator_words("title")
        self.errors, self.lags = fit.errors.kind, fit.errors.hac
        self.cluster, self.weights, self.exposure = (
            name and self.column(name)
            for name in (fit.errors.cluster, fit.spec.weights, fit.spec.exposure)
        )
        self.correction = fit.errors.correction
        self.clustered_by = [self.column(name) for name in fit.errors.clusters]
        self.n, self.df, self.residual_df = fit.n, fit.df, fit.residual_df
        self.critical = critical_value(config.alpha, fit.df)
        self.errors_for, self.focus, self.reported = fit.errors_for, fit.focus, fit.reported
        self.controls = [name for name in self.v if name in fit.spec.controls]
        # Categories whose terms an equation on the page shows as one.
        self.gathered = [
            name
            for name, v in self.v.items()
            if len(v.levels) > (MOST_TERMS_TAUGHT if self.teaching else MOST_TERMS_SHOWN)
            or (name in self.controls and len(v.levels) > 2)
        ]
        self.has_intercept, self.perfect = fit.design.intercept, fit.perfect
        self.by_level, self.cases = fit.design.own_intercepts, fit.cases
        self.coefficients, self.omitted = analysis.coefficients, len(analysis.omitted)
        self.shown = analysis.shown
        self.left_out = [self.column(name) for name in fit.left_out]

        table = fit.sample.table if fit.sample else None
        self.has_data = table is not None
        origin = table.origin if table is not None else None
        self.source = origin.name if origin else fit.published and fit.published.source
        self.fingerprint, self.credit = (origin.fingerprint, origin.credit) if origin else ("", "")
        self.rows = config.datasets[config.dataset_of(self.name)].rows if self.has_data else "rows"
        self.row = singular(self.rows)
        self.row_word = origin.row_word if origin else ""
        self.private_rows = table is not None and table.id not in (None, table.time)
        self.dropped = table.dropped if table is not None else ()
        self.time = table.time and self.column(table.time) if table is not None else None
        self.clusters = (
            int(fit.sample.clusters.max()) + 1
            if fit.sample and fit.sample.clusters is not None
            else 0
        )
        self.changes = [finding for finding in analysis.findings if finding.kind == "change"]
        self._topics: dict[str, list[Finding]] = {}
        self._about: dict[tuple[str, frozenset[str]], Finding] = {}
        for finding in analysis.findings:
            self._topics.setdefault(finding.topic, []).append(finding)
            self._about.setdefault((finding.topic, frozenset(finding.variables)), finding)

    @property
    def cluster_counts(self) -> dict[str, int]:
        """By each column that the errors are clustered by."""
        fit = self.analysis.fit
        names = fit.errors.clusters if fit.sample else ()
        return {n: int(cluster_codes(fit.rows.table, fit.errors, n).max()) + 1 for n in names}

    def is_stretched(self, name: str) -> bool:
        """Whether these clusters are stretches of several periods."""
        return self.analysis.fit.errors.span > 1 and name == self.analysis.fit.rows.table.time

    def column(self, name: str) -> str:
        """The label of any column, in the model or not."""
        return self._config.label_of(name)

    def all(self, *topics: str) -> list[Finding]:
        return [finding for topic in topics for finding in self._topics.get(topic, ())]

    def one(self, topic: str, *names: str) -> Finding | None:
        """The finding on this topic, or the one that is about exactly these variables."""
        return (
            self._about.get((topic, frozenset(names)))
            if names
            else next(iter(self.all(topic)), None)
        )

    def found(self, kind: type[Kind]) -> list[Kind]:
        return self.analysis.all(kind)

    def about(self, kind: type[Kind], *names: str) -> Kind | None:
        found = self.one(kind.topic, *names)
        return found if isinstance(found, kind) else None

    def catalogue(self, name: str, **values: object) -> Catalogue:
        return Catalogue(
            self._templates, f"sentences/{name}.txt", {"m": self, "y": self.y} | values
        )

    def estimand_words(self, sentence: str, /, **values: object) -> str:
        """Empty where the estimand has nothing to say."""
        words = self.catalogue(f"estimands/{self.analysis.fit.estimand.name}")
        return words(sentence, **values) if sentence in words else ""

    def estimator_words(self, sentence: str, /, **values: object) -> str:
        words = self.catalogue(f"estimators/{self.analysis.fit.method}")
        return words(sentence, **values) if sentence in words else ""

    def say(self, finding: Finding, short: bool = False) -> str:
        """A finding in words; `short` is the form for a summary."""
        key = (id(finding), short)
        if key not in self._said:
            narrator, v = narrators()[finding.topic], self.v.get(next(iter(finding.variables), ""))
            text = self.tell(
                finding.topic,
                lambda say: narrator(finding, self, say, short),
                f=finding,
                short=short,
                v=v,
            )
            # The finding is kept, so that no other can come to have its id.
            self._said[key] = finding, text
        return self._said[key][1]

    def when(self, time: str) -> str:
        if month := re.fullmatch(r"(\d{4})-(\d\d)", time):
            return f"{SEASONS['month'][int(month[2]) - 1]} {month[1]}"
        plain = re.fullmatch(r"\d{4}( Q\d|-.+)?", time)
        return time if plain else f"{self.time} {time}"

    def tell(
        self, topic: str, narrate: Callable[[Catalogue], Iterable[str]], **values: object
    ) -> str:
        """The sentences that `narrate` chooses, or what the user's own template writes instead."""
        values |= {"say": self.phrase, "outcome": self.phrase.outcome}

        def original() -> str:
            # An override may put words before the first sentence, so that is capitalised last.
            sentences = list(filter(None, narrate(self.catalogue(topic, **values))))
            return " ".join([*sentences[:1], *map(self.cap, sentences[1:])])

        if not self._templates.is_whole(name := f"sentences/{topic}.txt"):
            return self.cap(original())
        return self.cap(self._templates.render(name, m=self, original=original, **values))

    def is_cause(self, name: str) -> bool:
        """With a focus, the other variables are controls, and their coefficients are no effects."""
        fit = self.analysis.fit
        declared = fit.assigned if fit.spec.focus or fit.causes else self.reported
        return name in fit.causes or (self.causal and name in declared)

    def title_of(self, model: str) -> str:
        return self._titles[model]

    def labels(self, names: Iterable[str]) -> list[str]:
        return [self.v[name].label if name in self.v else self.column(name) for name in names]

    def cap(self, text: str) -> str:
        """Start a sentence, without changing a column's own name or a word such as pH."""
        text = str(text)
        word = re.split(r"[ ,:;(²³\[]", text, maxsplit=1)[0]
        noun = self.y if word == self.y.name else self.v.get(word)
        own_name = not noun.labelled if noun else word in self._unlabelled
        symbol = own_name and not (word.isalpha() and len(word) > 2)
        if (
            symbol
            or not word.isascii()
            or word[1:] != word[1:].lower()
            or self.grammar.lists("symbols", word)
        ):
            return text
        return text[:1].upper() + text[1:]

    def name_of(self, v: Noun, text: str = "") -> str:
        """To head a row or an axis: with a capital, unless all names are the columns' own."""
        labelled = v.labelled or any(other.labelled for other in self.v.values())
        return self.cap(text or v.label) if labelled else text or v.label

    def p(self, value: float | None) -> str:
        """As in "p = 0.25" or "p < 0.001"."""
        text = self.p_cell(value)
        bounded = value is not None and notation.is_bounded(value, self.alpha)
        return f"p {text}" if bounded else f"p = {text}"

    def p_cell(self, value: float | None) -> str:
        return notation.p_value(value, self.alpha)

    def spread(self, name: str) -> Summary:
        """The mean and SD of a variable as the model has it: logged, or coded 0 and 1."""
        fit = self.analysis.fit
        variable = fit.design.variables.get(name, fit.outcome.variable)
        own = fit.design.holding.get(name, [-1])
        if fit.sample and len(own) == 1:
            return Summary(float(fit.sample.means[own[0]]), float(fit.sample.sds[own[0]]))
        return Summary() if len(variable.levels) > 2 else variable.summary

    def caveats(self, name: str) -> tuple[Finding, ...]:
        return caveats_on(self.analysis, name)

    @cached_property
    def rows_drawn(self) -> Array:
        return shown_rows(self.analysis.fit)

    @cached_property
    def effects(self) -> list[Effect]:
        """The focus, and then the most important first. Controls are left out."""
        return list(by_importance(self.analysis))

    @cached_property
    def correlations(self) -> list[tuple[str, list[float]]]:
        """Of the outcome and each variable's first term, the most important if there are many."""
        fit = self.analysis.fit
        if fit.sample is None or not self.v:
            return []
        columns = fit.design.columns
        own = {
            name: next((i for i in held if len(columns[i].names) == 1), None)
            for name, held in fit.design.holding.items()
            if len(self.v[name].levels) < 3
        }
        top = [f.variables[0] for f in self.effects if own.get(f.variables[0]) is not None][
            :MOST_CORRELATED
        ]
        chosen = [index for name, index in own.items() if name in top and index is not None]
        unit = fit.sample.centred[:, [-1, *chosen]] / fit.sample.sds[[-1, *chosen]]
        labels = [self.modelled, *(columns[index].label for index in chosen)]
        return list(zip(labels, (unit.T @ unit).tolist(), strict=True)) if chosen else []
