"""What every finding has in common."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import ClassVar, Concatenate, ParamSpec, TypeVar

from reportgen.design.variables import Variable
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

Arguments = ParamSpec("Arguments")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Finding:
    """A claim about a model, about the columns in `variables`.

    `kind` is its class in results.json, and `topic` names the template that words it.
    """

    kind: ClassVar[str]
    topic: ClassVar[str]

    variables: tuple[str, ...]


@dataclass(frozen=True)
class Setting:
    """A variable at one value; for a category, `level` is that value's label."""

    variable: str
    value: float
    level: str | None = None


def setting(variable: Variable, value: float) -> Setting:
    label = next((level.label for level in variable.levels if level.code == value), None)
    return Setting(variable.name, value, label)


def needs(
    offered: Need, estimand: str | None = None
) -> Callable[
    [Callable[Concatenate[Fit, Arguments], Found]],
    Callable[Concatenate[Fit, Arguments], Found | None],
]:
    """Declares what a finding needs of a fit. For any other fit, it is None and so is left out."""

    def guard(
        find: Callable[Concatenate[Fit, Arguments], Found],
    ) -> Callable[Concatenate[Fit, Arguments], Found | None]:
        @wraps(find)
        def guarded(fit: Fit, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Found | None:
            suits = fit.has(offered) and estimand in (None, fit.estimand.name)
            return find(fit, *args, **kwargs) if suits else None

        return guarded

    return guard
