"""A worksheet on which text always stays text."""

import math
from collections.abc import Sequence
from typing import Any

from reportgen.writers.archives import NOT_IN_XML


def sheet_text(text: str) -> str:
    text = NOT_IN_XML.sub("", text)
    # XlsxWriter writes a text of this form into the file as markup.
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text


class Sheet:
    """A worksheet that is written from the top down."""

    def __init__(self, book: Any, name: str, accent: str) -> None:
        self.cells, self.row = book.add_worksheet(name), 0
        self.bold = book.add_format({"bold": True, "font_color": accent})
        self.text = book.add_format({"text_wrap": True, "valign": "top"})
        self.indented = book.add_format({"indent": 1})
        self._book = book
        self._formats: dict[str, Any] = {}
        self.header = book.add_format({"italic": True, "top": 1, "bottom": 1, "align": "right"})
        self.corner = book.add_format({"italic": True, "top": 1, "bottom": 1})
        self.input = book.add_format({"bg_color": "#FFF2CC", "border": 1, "align": "right"})
        self.cells.set_column(0, 0, 38)
        self.cells.set_column(1, 9, 17)
        self.cells.set_landscape()
        self.cells.fit_to_pages(1, 0)

    def put(self, column: int, value: Any, style: Any = None) -> None:
        if isinstance(value, str):
            self.cells.write_string(
                self.row, column, sheet_text(value), style or (self.indented if column else None)
            )
        elif value is not None:
            self.cells.write_number(self.row, column, value, style or self.format_for(value))

    def format_for(self, value: float) -> Any:
        """About five significant digits are shown; the cell keeps them all."""
        if not value % 1:
            pattern = "#,##0"
        elif not 1e-4 <= abs(value) < 1e12:
            pattern = "0.000E+00"
        else:
            pattern = "#,##0." + "0" * max(1, 4 - math.floor(math.log10(abs(value))))
        if pattern not in self._formats:
            self._formats[pattern] = self._book.add_format({"num_format": pattern})
        return self._formats[pattern]

    def line(self, *values: Any, style: Any = None) -> None:
        for column, value in enumerate(values):
            self.put(column, value, self.corner if style is self.header and not column else style)
        self.row += 1

    def table(self, head: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
        self.line(*head, style=self.header)
        for row in rows:
            self.line(*row)
        self.line()
