"""What every group of phrases needs."""

from typing import TYPE_CHECKING, Any

from reportgen.narration.templates import Catalogue

if TYPE_CHECKING:
    from reportgen.narration.view import ModelView

MOST_LISTED = 6


def bracketed(*parts: str) -> str:
    return f"({'; '.join(filter(None, parts))})" if any(parts) else ""


class Phrasing:
    def __init__(self, model: "ModelView", words: Catalogue) -> None:
        self._m, self._words = model, words

    def _estimand(self, name: str, /, **values: Any) -> str:
        return self._m.estimand_words(name, say=self, **values)
