"""Each module here is one estimator, under the name that configs give as its family.

One whose name starts with an underscore is a variant that a formula calls for, or is shared.
Its title and method are worded in templates/sentences/estimators/<name>.txt.
"""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar

import numpy as np
from pydantic import ValidationError

from reportgen.config.base import Spec
from reportgen.config.load import explained
from reportgen.config.models import ErrorsSpec, ModelSpec
from reportgen.config.specs import VariableSpec
from reportgen.data.table import Table
from reportgen.design.coding import build_design
from reportgen.design.outcome import Outcome, build_outcome
from reportgen.design.terms import Design
from reportgen.design.variables import Variable
from reportgen.errors import InputError, suggest
from reportgen.expressions.column import Array, Column
from reportgen.expressions.formula import OPTIONAL_PARTS, Formula, Term, parse_formula
from reportgen.models.estimands import Estimand
from reportgen.models.inference import Density
from reportgen.models.needs import Need
from reportgen.models.solvers.problem import Problem, Solution

IN_GROUPS = 'For an intercept in each group, add C(group). For "or", write I(a | b).'
REMEDIES = {
    "absorbed": IN_GROUPS,
    "random": "They are for linear models. For groups in another, set errors: {cluster: group}.",
    "instruments": "They are for linear models.",
    "event": "Remove family.",
    "strata": "It is for a time to an event, as in Surv(time, status) ~ x + strata(site).",
}


@dataclass(frozen=True)
class Materials:
    """What a problem is made from: the model's rows, and their columns in original units."""

    table: Table
    formula: Formula
    variables: Mapping[str, Variable]
    columns: Mapping[str, Column]
    about: Mapping[str, VariableSpec]
    weights: Array | None

    def matrix(self, terms: Sequence[Term], intercept: bool = True) -> tuple[Design, Array]:
        """Of further terms, such as instruments."""
        formula = Formula(self.formula.outcome, tuple(terms), intercept)
        design = build_design(formula, self.variables, self.columns)
        values = {name: self.columns[name].values for name in design.variables}
        return design, design.matrix(values) if values else np.ones((len(self.table), 1))


class Unsuited(InputError):
    """The value of one of a model's keys does not suit its estimator."""

    def __init__(self, key: str, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.key, self.args = key, (key, cause, remedy)


class Estimator(ABC):
    # The model's keys that belong to this estimator alone.
    Options: ClassVar[type[Spec]] = Spec
    offers: ClassVar[Need] = Need.NOTHING
    # Whether a sandwich is scaled up for a small sample.
    corrected: ClassVar[bool] = True
    takes_weights: ClassVar[bool] = True
    # Whether its classical errors hold for weights of any kind.
    allows_for_weights: ClassVar[bool] = False
    # Whether its tests are t and F, rather than z and chi-squared.
    small_sample: ClassVar[bool] = False
    takes_exposure: ClassVar[bool] = False
    # Which of a formula's optional parts it fits.
    parts: ClassVar[tuple[str, ...]] = ()
    # What it computes with besides NumPy and SciPy, for the report to give their versions.
    libraries: ClassVar[tuple[str, ...]] = ()
    errors: ClassVar[tuple[str, ...]] = (
        "classical",
        "hc0",
        "hc1",
        "hc2",
        "hc3",
        "cluster",
        "hac",
        "survey",
    )

    @classmethod
    def variant(cls, spec: ModelSpec) -> type["Estimator"]:
        """Another estimator of the family, if the formula calls for one."""
        return cls

    @classmethod
    def safest_errors(cls) -> ErrorsSpec:
        """For independent rows whose spread may vary."""
        return ErrorsSpec.model_construct(kind="hc3" if "hc3" in cls.errors else "hc1")

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2].lstrip("_")

    def __init__(self, spec: ModelSpec) -> None:
        self.spec = spec
        try:
            self.options: Any = self.Options.model_validate(spec.options)
        except ValidationError as error:
            raise explained(error.errors()[0], None) from None
        if spec.exposure and not self.takes_exposure:
            raise Unsuited(
                "exposure", "exposure applies only to counts.", "Set family: poisson, or remove it."
            )
        formula = parse_formula(spec.formula)
        taken = [OPTIONAL_PARTS[part] for part in formula.optional_parts if part in self.parts]
        subject = f"a model with {taken[0]}" if taken else f"family: {spec.family}"
        for part in (own for own in formula.optional_parts if own not in self.parts):
            cause = f"With {subject}, reportgen cannot fit {OPTIONAL_PARTS[part]}."
            raise Unsuited("formula", cause, REMEDIES.get(part, ""))
        if spec.did and spec.did.treated and self.name != "staggered":
            raise Unsuited(
                "did",
                f"Different start dates need a linear model, not family: {spec.family}.",
                "Remove family, and model the outcome or its log.",
            )
        if spec.errors.kind not in self.errors:
            asked = (
                "A survey's design"
                if spec.errors.kind == "survey"
                else f"errors: {spec.errors.kind}"
            )
            choices = ", ".join(kind for kind in self.errors if kind != "survey")
            raise Unsuited(
                "errors", f"{asked} does not apply to {subject}.", f"Its errors can be: {choices}."
            )
        if spec.weights and not self.takes_weights:
            raise Unsuited("weights", f"Weights are not supported in {subject}.", "Remove them.")
        if not (formula.intercept or Need.INTERCEPT in self.offers):
            raise Unsuited(
                "formula", f"In {subject} there is no intercept to remove.", "Drop the - 1 or 0 +."
            )
        if spec.given and Need.REGRESSION not in self.offers:
            raise Unsuited(
                "estimates", f"Given estimates are not supported for {subject}.", "Fit it to data."
            )

    @property
    @abstractmethod
    def estimand(self) -> Estimand: ...

    @abstractmethod
    def solve(self, problem: Problem) -> Solution:
        """Also called to refit, on some of the rows or some of the columns."""

    @property
    def lacks(self) -> Need:
        """What its class offers and this model does not."""
        return Need.NOTHING

    def density(self, problem: Problem) -> Density:
        """Fits the problem, and gives the log density of its outcomes under other predictors."""
        raise InputError(
            f"impute is not supported with family: {self.spec.family}, which says too little of "
            "the outcome to fill values in by.",
            "Remove it, to use the complete rows.",
        )

    def usable(self, table: Table, formula: Formula) -> Table:
        """Without the rows that can tell it nothing."""
        return table

    def outcome(self, made: Materials) -> tuple[Outcome, Array]:
        node, scale = made.formula.outcome, self.estimand.scale
        return build_outcome(
            node, scale, self.spec.event, made.variables, made.columns, made.weights
        )

    def completed(self, problem: Problem, design: Design, made: Materials) -> Problem:
        """With what else it needs of each row."""
        return problem

    def subjects(self, design: Design) -> tuple[str, ...]:
        """The predictors that such a model is about, if the config names no focus."""
        return ()

    def ungrouped(self) -> "Estimator":
        return self

    def check_outcome(self, y: Array, name: str, table: Table) -> None:
        """Refuse values that it cannot model."""
        return

    def check_predictors(self, variables: Iterable[Variable]) -> None:
        """Refuse predictors whose effects it cannot estimate."""
        return

    def counts_rows(self, weights: Array) -> bool:
        """Whether it takes the weights for repeated rows."""
        return False

    def scaled(self, weights: Array) -> Array:
        return weights


@cache
def estimator_names() -> list[str]:
    return [own.name for own in pkgutil.iter_modules(__path__) if not own.name.startswith("_")]


def estimator_named(name: str) -> type[Estimator]:
    if name not in (known := estimator_names()):
        raise InputError(f"There is no family {name}.", suggest(name, known))
    return _loaded(name)


def variant_named(name: str) -> type[Estimator]:
    return _loaded(f"_{name}")


def _loaded(module: str) -> type[Estimator]:
    found: type[Estimator] = importlib.import_module(f"{__name__}.{module}").ESTIMATOR
    return found


def estimator_for(spec: ModelSpec) -> Estimator:
    return estimator_named(spec.family).variant(spec)(spec)
