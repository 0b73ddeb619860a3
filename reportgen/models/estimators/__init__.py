"""Each module here is one estimator, under the name that configs give as its family.

Its title and method are worded in templates/sentences/estimators/<name>.txt.
"""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar

from pydantic import ValidationError

from reportgen.config.base import Spec
from reportgen.config.load import explained
from reportgen.config.specs import ModelSpec
from reportgen.data.table import Table
from reportgen.design.variables import Variable
from reportgen.errors import InputError, suggest
from reportgen.expressions.column import Array
from reportgen.expressions.formula import OPTIONAL_PARTS, parse_formula
from reportgen.models.estimands import Estimand
from reportgen.models.needs import Need
from reportgen.models.solvers.problem import Problem, Solution


class Unsuited(InputError):
    """The value of one of a model's keys does not suit its estimator."""

    def __init__(self, key: str, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.key, self.args = key, (key, cause, remedy)


class Estimator(ABC):
    # The model's keys that belong to this estimator alone.
    Options: ClassVar[type[Spec]] = Spec
    offers: ClassVar[Need] = Need.NOTHING
    # Whether its tests are t and F, rather than z and chi-squared.
    small_sample: ClassVar[bool] = False
    takes_exposure: ClassVar[bool] = False
    # Which of a formula's optional parts it fits.
    parts: ClassVar[tuple[str, ...]] = ()
    # What it computes with besides NumPy and SciPy, for the report to give their versions.
    libraries: ClassVar[tuple[str, ...]] = ()
    errors: ClassVar[tuple[str, ...]] = ("classical", "hc0", "hc1", "hc2", "hc3", "cluster", "hac")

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
        for part in parse_formula(spec.formula).optional_parts:
            if part not in self.parts:
                raise Unsuited(
                    "formula",
                    f"family: {spec.family} cannot fit {OPTIONAL_PARTS[part]}.",
                    'For an intercept in each group, add C(group). For "or", write I(a | b).',
                )
        if spec.errors.kind not in self.errors:
            cause = f"errors: {spec.errors.kind} does not apply to family: {spec.family}."
            raise Unsuited("errors", cause, f"Choose from: {', '.join(self.errors)}.")

    @property
    @abstractmethod
    def estimand(self) -> Estimand: ...

    @abstractmethod
    def solve(self, problem: Problem) -> Solution:
        """Also called to refit, on some of the rows or some of the columns."""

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
    found: type[Estimator] = importlib.import_module(f"{__name__}.{name}").ESTIMATOR
    return found


def estimator_for(spec: ModelSpec) -> Estimator:
    return estimator_named(spec.family)(spec)
