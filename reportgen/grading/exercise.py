"""An assignment's model and data, and each student's own sample of them."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from reportgen.config.config import Config
from reportgen.data.load import load_tables
from reportgen.data.table import Table
from reportgen.errors import InputError, located, suggest
from reportgen.expressions.column import Array
from reportgen.grading.marking import assignment_of, questions_on
from reportgen.grading.output import hidden_cells
from reportgen.grading.questions import Asked
from reportgen.models.fit import Fit
from reportgen.models.needs import Need
from reportgen.studies.analyse import check_variables, fit_named

MOST_DRAWS = 50
# A sample is drawn again if a level has fewer rows. Issued assignments depend on this number.
FEWEST_IN_A_LEVEL = 5


@dataclass(frozen=True)
class Exercise:
    """`pool` is the rows that the model can use, and `terms` the coefficients that it has there."""

    config: Config
    model: str
    pool: Table | None
    terms: tuple[str, ...]
    digest: str
    # For each category whose levels a sample must fill, the level of each row of the pool.
    categories: tuple[Array, ...] = ()

    @property
    def code(self) -> str:
        """Its letter says whether samples fill the levels, and keeps it from being a number."""
        return f"{'b' if self.categories else 'a'}-{self.digest}"

    def as_issued(self, code: str) -> "Exercise":
        """Format 1 handouts have the letter a whatever their model, and keep their samples."""
        return replace(self, categories=()) if code == f"a-{self.digest}" else self

    def questions_for(self, student: str) -> dict[str, Asked]:
        """A draw that cannot be estimated, or cannot answer a question, gives way to the next."""
        spec = assignment_of(self.config).personalize
        if spec is None or self.pool is None:
            return questions_on(self.config, self._fit(self.pool))
        cause = "a level of a category is missing"
        for rows in self._draws(f"{spec.seed}\0{student.casefold()}", len(self.pool), spec.rows):
            try:
                fit = self._fit(self.pool.take(rows))
                if _terms(fit) == self.terms and not fit.perfect:
                    return questions_on(self.config, fit)
            except InputError as error:
                cause = error.cause
        place = self.config.place("assignment", "personalize")
        raise InputError(
            f"No sample of {spec.rows} rows works for {student}: {cause}", "Raise rows.", place
        )

    def _draws(self, key: str, pool: int, size: int) -> Iterator[Array]:
        """Those that fill every level, and after them the rest, the fullest first."""
        thin = []
        for attempt in range(MOST_DRAWS):
            rows = np.array(drawn_rows(f"{key}\0{attempt}", pool, size))
            counts = (np.bincount(own[rows], minlength=own.max() + 1) for own in self.categories)
            fewest = min((own.min() for own in counts), default=FEWEST_IN_A_LEVEL)
            if fewest >= FEWEST_IN_A_LEVEL:
                yield rows
            else:
                thin.append((fewest, rows))
        yield from (rows for _, rows in sorted(thin, key=lambda own: -own[0]))

    def _fit(self, table: Table | None) -> Fit:
        tables = {} if table is None else {self.config.dataset_of(self.model): table}
        return fit_named(self.config, self.model, tables)


def drawn_rows(key: str, pool: int, rows: int) -> list[int]:
    """A Fisher-Yates shuffle driven by SHAKE-128, so that no library's upgrade can change it.

    Issued assignments depend on this, so it must never change.
    """
    stream = hashlib.shake_128(key.encode()).digest(8 * rows)
    moved: dict[int, int] = {}
    for position in range(rows):
        other = position + int.from_bytes(stream[8 * position : 8 * position + 8]) % (
            pool - position
        )
        moved[position], moved[other] = moved.get(other, other), moved.get(position, position)
    return sorted(moved[position] for position in range(rows))


def _terms(fit: Fit) -> tuple[str, ...]:
    return tuple(column.term for column in fit.design.columns)


def prepare(config: Config) -> tuple[Exercise, dict[str, Asked]]:
    """The exercise, and the questions on all the data. Any that cannot be marked is refused."""
    spec = assignment_of(config)
    name = spec.model or (next(iter(config.models)) if len(config.models) == 1 else "")
    if name not in config.models:
        cause = f"There is no model {name}." if name else "The assignment needs a model."
        raise InputError(cause, suggest(name, config.models), config.place("assignment", "model"))
    config = config.model_copy(update={"by": ()})
    tables = load_tables(config)
    check_variables(config, tables)
    fit = fit_named(config, name, tables)
    if not fit.has(Need.REGRESSION) or fit.timing or fit.spec.did or fit.spec.counts:
        cause = "An assignment needs a plain regression, and this model has a study design."
        raise InputError(cause, "Use a model without one.", config.place("models", name))
    pool = replace(fit.sample.table, dropped=(), left_out=()) if fit.sample else None
    with located(config.place("assignment", "personalize" if spec.personalize else "give")):
        if pool is None and (spec.personalize or spec.give != "output"):
            raise InputError("A model given by its estimates has no data to hand out or sample.")
        if pool is not None and spec.personalize and spec.personalize.rows >= len(pool):
            raise InputError(f"rows must be below the {len(pool):,} that the model can use.")
    for question in spec.responses.columns.keys() - spec.questions.keys():
        place = config.place("assignment", "responses", "columns", question)
        raise InputError(
            f"There is no question {question}.", suggest(question, spec.questions), place
        )
    hidden_cells(config, fit)
    categories = _categories(fit) if spec.personalize else ()
    exercise = Exercise(config, name, pool, _terms(fit), _digest(config, fit), categories)
    return exercise, questions_on(config, fit)


def _categories(fit: Fit) -> tuple[Array, ...]:
    """A yes or no outcome is one too."""
    columns = [fit.rows.values[name] for name, own in fit.design.variables.items() if own.levels]
    columns += [fit.rows.y] * bool(fit.outcome.event)
    return tuple(np.unique(own, return_inverse=True)[1] for own in columns)


def _digest(config: Config, fit: Fit) -> str:
    """Changes with anything that changes a right answer, and not with wording or points.

    Issued assignments hold this, so how it is worked out must never change.
    """
    spec, model = assignment_of(config), fit.spec
    about = [
        [str(spec.personalize.rows), spec.personalize.seed] if spec.personalize else None,
        [
            "".join(model.formula.split()),
            model.family,
            model.errors.kind,
            model.errors.hac,
            model.event,
        ],
        [model.errors.cluster, model.weights, model.exposure, *fit.options.values()],
        [[level.key for level in variable.levels] for variable in fit.design.variables.values()],
    ]
    about += [["cr2"]] if model.errors.correction == "cr2" else []
    digest = hashlib.sha256(json.dumps(about).encode())
    if fit.sample is None:
        digest.update(json.dumps([fit.coefficients.tolist(), fit.n]).encode())
    else:
        columns = fit.sample.table.columns
        for name in filter(
            None, (*fit.design.formula.names, model.errors.cluster, model.weights, model.exposure)
        ):
            column = columns[name]
            # Single precision, so that a last-digit change in a logarithm is not a change of data.
            values = (
                [column.text_of(v) for v in column.values]
                if column.kind == "text"
                else column.values.astype("<f4").tobytes().hex()
            )
            digest.update(json.dumps(values).encode())
    return digest.hexdigest()[:10]
