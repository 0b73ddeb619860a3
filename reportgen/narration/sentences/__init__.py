"""A narrator for each topic of finding: it chooses the sentences, and works out their figures.

The sentences themselves are the blocks of templates/sentences/<topic>.txt.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from reportgen.findings.finding import Finding
from reportgen.narration.templates import Catalogue

if TYPE_CHECKING:
    from reportgen.narration.view import ModelView

Kind = TypeVar("Kind", bound=Finding)
Narrator = Callable[[Kind, "ModelView", Catalogue, bool], Iterable[str]]
"""Takes the finding, its model, its template's sentences, and whether to be short."""

_NARRATORS: dict[str, Narrator[Any]] = {}


def narrates(kind: type[Kind]) -> Callable[[Narrator[Kind]], Narrator[Kind]]:
    def register(narrator: Narrator[Kind]) -> Narrator[Kind]:
        _NARRATORS[kind.topic] = narrator
        return narrator

    return register


@cache
def narrators() -> dict[str, Narrator[Any]]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _NARRATORS
