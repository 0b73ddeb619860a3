"""The report's tables in LaTeX: a file that compiles alone, or inside another document."""

import re
import unicodedata

from reportgen.document.columns import FIGURE_SPACE, PADDING, POINT_SPACE, Column, Part, parts
from reportgen.document.document import Document

# The narrowest text of the standard classes, 345 pt, in ems of the tables' 8 pt type.
ROOM = 345 / 8
# Computer Modern at that size, with its signs set as mathematics, is so much wider than our font.
STRETCH = 1.24
SYMBOLS = {
    **{special: "\\" + special for special in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": "$<$", ">": "$>$", "|": "$|$", "[": "{[}", "]": "{]}", "*": "{*}", "\u00a0": "~"},
    **{"−": "$-$", "×": r"$\times$", "·": r"$\cdot$", "√": r"$\surd$", "✓": r"$\surd$"},
    **{"≠": r"$\neq$", "≤": r"$\leq$", "≥": r"$\geq$", "±": r"$\pm$", "°": r"$^\circ$"},
    **{"–": "--", "—": "---", "‘": "`", "’": "'", "“": "``", "”": "''", "…": r"\dots{}"},
    **{"£": r"\pounds{}", "€": r"\texteuro{}", "¥": r"\textyen{}", "µ": r"$\mu$", '"': "''"},
    **{"ß": r"\ss{}", "ø": r"\o{}", "Ø": r"\O{}", "æ": r"\ae{}", "Æ": r"\AE{}", "ı": r"\i{}"},
    **{"ł": r"\l{}", "Ł": r"\L{}", "œ": r"\oe{}", "ε": r"$\varepsilon$", "λ": r"$\lambda$"},
    **{digit: f"$_{value}$" for value, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    **{digit: f"$^{value}$" for value, digit in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
    **{FIGURE_SPACE: r"\phantom{0}", POINT_SPACE: r"\phantom{.}", "Λ": r"$\Lambda$"},
}
GREEK = "αβγδζηθικμνξπρστυφχψωΓΔΘΞΠΣΥΦΨΩ"
ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0323",
        "`'^~=u.\"rHvcd",
        strict=True,
    )
)
# What stands for a character that pdfLaTeX has no font for. Any other is given by its number.
STAND_INS = {"₹": "Rs", "₩": "KRW", "₽": "RUB", "₺": "TRY", "₦": "NGN", "₪": "ILS", "₫": "VND"}


def _character(character: str) -> str:
    if character in SYMBOLS or " " <= character <= "~":
        return SYMBOLS.get(character, character)
    if character in GREEK:
        name = unicodedata.name(character).split()[-1].lower()
        return f"$\\{name if character.islower() else name.title()}$"
    base, *marks = list(unicodedata.normalize("NFD", character))
    if base.isascii() and base.isalpha() and all(mark in ACCENTS for mark in marks):
        for mark in marks:
            base = f"\\{ACCENTS[mark]}{{{base}}}"
        return base
    if unicodedata.category(character)[0] in "CZ":
        return " "
    stand_in = STAND_INS.get(character, f"[U+{ord(character):04X}]\\allowbreak")
    return f"\\reportgenchar{{{character}}}{{{stand_in}}}"


def _escaped(text: str) -> str:
    # A blank line would end the paragraph, which a cell or a caption may not do.
    text = unicodedata.normalize("NFC", re.sub(r"[ \n\r\t]+", " ", text).strip(" "))
    words = (list(map(_character, word)) for word in text.split(" "))
    # A word that is longer than a column can be breaks anywhere.
    return " ".join((r"\-" if len(own) > 16 and "~" not in own else "").join(own) for own in words)


def _cell(text: str, column: Column, width: float, indented: bool = False) -> str:
    """Each is a box of its column's width, so that the table cannot be wider than their sum."""
    ragged = "right" if column.kind == "words" else "left"
    indent = r"\quad " if indented and text and column.kind == "words" else ""
    return f"\\reportgencell{{{width:.3f}}}{{\\ragged{ragged}}}{{{indent}{_escaped(text)}}}"


def _table(part: Part) -> dict[str, object]:
    widths = part.widths(ROOM)
    shares = [(width - PADDING) / max(ROOM, sum(widths)) for width in widths]
    pairs = list(zip(part.columns, shares, strict=True))
    rows = [
        " & ".join(_cell(str(cell), *pair, indented) for cell, pair in zip(row, pairs, strict=True))
        for row, indented in zip(part.rows, part.indented, strict=True)
    ]
    return {
        "caption": _escaped(part.caption),
        "continued": part.continued,
        "columns": "l" * len(pairs),
        "head": " & ".join(_cell(column.head, column, share) for column, share in pairs),
        "rows": rows,
        "note": _escaped(part.note),
    }


def write(document: Document) -> bytes:
    tables = [
        _table(part)
        for table in document.page.tables
        for part in parts(table, ROOM, STRETCH, plots=False)
    ]
    return document.templates.render("documents/tables.tex", tables=tables).encode()
