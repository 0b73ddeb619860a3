"""Rows, by their number and their names."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from reportgen.data.table import Dropped
from reportgen.narration.phrases.base import Phrasing, bracketed
from reportgen.narration.templates import Catalogue

if TYPE_CHECKING:
    pass


def not_data(words: Catalogue, cause: Dropped, row_word: str) -> str:
    """Why some rows of a file are not data, and where they are."""
    places = words("places", d=cause, word=row_word, partial=cause.rows > len(cause.lines))
    return words(f"not_data_{cause.cause}", d=cause, word=row_word, places=places)


class RowPhrases(Phrasing):
    @property
    def whole(self) -> str:
        """What a share of the rows is a share of."""
        m = self._m
        weighted = "population" if m.errors == "survey" else "sample" if m.cases else "weighted"
        return self._words(f"whole_{weighted if m.weights else 'sample'}")

    def row_names(self, names: Sequence[str]) -> str:
        """As in "lines 4 and 9", or the rows' own names."""
        prefix = f"{self._m.row_word} "
        if len(names) > 1 and all(name.startswith(prefix) for name in names):
            numbers = [name.removeprefix(prefix) for name in names]
            return self._words("lines", word=self._m.row_word, numbers=numbers)
        return self._m.grammar.series(names)

    def rows(self, names: Sequence[str], short: bool = False) -> str:
        """The short form goes into emails and slides, where an id could be a person's."""
        return f"{self._words('rows', count=len(names))} {self.named(names, short)}".strip()

    def named(self, names: Sequence[str], short: bool) -> str:
        return "" if short and self._m.private_rows else bracketed(self.row_names(names))
