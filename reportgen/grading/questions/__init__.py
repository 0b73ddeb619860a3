"""Each module here is one kind of question, named as `ask` names it, with a class `Question`.

Its default wording and model answer are in templates/questions/, under the same name.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from reportgen.config.assignment import QuestionSpec
from reportgen.errors import InputError, suggest
from reportgen.expressions.restriction import parse_term
from reportgen.findings.finding import Finding
from reportgen.grading.reading.amounts import Target
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

OF_ANY_QUESTION = {"ask", "alpha", "prompt", "points", "tolerance", "weights"}


class Asked:
    """A question about one student's fit. Making it refuses what the marker could not judge."""

    ELEMENTS: ClassVar[Mapping[str, float]]
    NEEDS: ClassVar[tuple[str, ...]] = ()
    MAY_TAKE: ClassVar[tuple[str, ...]] = ()
    LINEAR_ONLY: ClassVar[bool] = True

    def __init__(self, fit: Fit, spec: QuestionSpec, alpha: float) -> None:
        self.fit, self.spec, self.alpha = fit, spec, spec.alpha or alpha
        self.names = [fit.outcome.variable.name, *fit.design.variables]
        given = spec.model_fields_set - (OF_ANY_QUESTION - set(self.NEEDS))
        for key in sorted(set(self.NEEDS) ^ (given - set(self.MAY_TAKE))):
            raise InputError(
                f"This {spec.ask} question {'takes no' if key in given else 'needs'} {key}."
            )
        if self.LINEAR_ONLY and not fit.has(Need.SUMS_OF_SQUARES):
            raise self.refusal(f"the model has family: {fit.spec.family}")
        for element in spec.weights.keys() - self.ELEMENTS.keys():
            raise InputError(
                f"{element} is not marked in this question.", suggest(element, self.ELEMENTS)
            )
        self.finding = self.prepare()
        self.weights = {
            name: spec.weights.get(name, self.ELEMENTS[name]) for name in self.elements()
        }
        if not sum(self.weights.values()):
            raise InputError("Every element of this question has a weight of zero.")

    def prepare(self) -> Finding:
        """The finding that answers are compared with, and that the model answer is written from."""
        raise NotImplementedError

    def mark(self, reading: Reading) -> Judgement:
        raise NotImplementedError

    def elements(self) -> list[str]:
        return list(self.ELEMENTS)

    def facts(self) -> dict[str, object]:
        """What its templates need beyond the finding."""
        return {}

    def figures(self) -> list[float]:
        """Those that a right answer may hold, the chief one first."""
        return []

    def refusal(self, reason: str, remedy: str = "Ask another kind.") -> InputError:
        return InputError(f"This {self.spec.ask} question cannot be marked: {reason}.", remedy)

    def variable(self, term: str) -> str:
        """The predictor that a question names, by itself or by one of its terms."""
        if term in self.fit.design.variables:
            return term
        names = self.fit.design.columns[self.column(term)].names
        if len(names) != 1:
            raise self.refusal(f"{term} is not a term of one variable")
        return names[0]

    def column(self, term: str) -> int:
        design = self.fit.design
        if len(own := design.holding.get(term, [])) == 1:
            return own[0]
        if own and not design.variables[term].levels:
            raise self.refusal(f"{term} is in several terms, so it has no one slope")
        index = design.find(parse_term(term))
        if index is None:
            raise self.refusal(f"{term} is the reference level")
        return index

    def target(self, value: float, is_change: bool, also: tuple[float, ...] = ()) -> Target:
        outcome = self.fit.outcome
        factor = outcome.log_factor if outcome.scale == "percent" else None
        return Target(
            value,
            is_change,
            self.spec.tolerance,
            factor,
            outcome.log_offset,
            outcome.scale == "points",
            also,
        )

    def value_elements(self) -> list[str]:
        """Units are marked only where the outcome has some."""
        unitless = not self.fit.outcome.variable.unit and self.fit.outcome.scale == "units"
        return [name for name in self.ELEMENTS if name != "units" or not unitless]


@cache
def question_kinds() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]


def ask(fit: Fit, spec: QuestionSpec, alpha: float) -> Asked:
    if spec.ask not in (kinds := question_kinds()):
        raise InputError(
            f"There is no kind of question called {spec.ask}.", suggest(spec.ask, kinds)
        )
    asked: Asked = importlib.import_module(f"{__name__}.{spec.ask}").Question(fit, spec, alpha)
    return asked
