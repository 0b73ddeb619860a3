"""The report's tables in LaTeX, with booktabs rules."""

import re

from reportgen.document.columns import FIGURE_SPACE, POINT_SPACE, parts
from reportgen.document.document import Document

REPLACEMENTS = str.maketrans(
    {
        **{special: "\\" + special for special in "&%$#_{}"},
        **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
        **{"<": "$<$", ">": "$>$", "|": "$|$", "[": "{[}", "]": "{]}", "*": "{*}", "\u00a0": "~"},
        **{
            "−": "$-$",
            "×": r"$\times$",
            "·": r"$\cdot$",
            "√": r"$\surd$",
            "≠": r"$\neq$",
            "≤": r"$\leq$",
            "≥": r"$\geq$",
        },
        **{"α": r"$\alpha$", "β": r"$\beta$", "χ": r"$\chi$", "ε": r"$\varepsilon$"},
        **{digit: f"$_{value}$" for value, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")},
        **{digit: f"$^{value}$" for value, digit in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
        **{FIGURE_SPACE: r"\phantom{0}", POINT_SPACE: r"\phantom{.}"},
    }
)


def _escaped(text: str) -> str:
    # A blank line would end the paragraph, which a cell or a caption may not do.
    return re.sub(r"[ \n\r\t]+", " ", text).strip(" ").translate(REPLACEMENTS)


def write(document: Document) -> bytes:
    tables = [
        {
            "caption": _escaped(part.caption),
            "columns": "l" * part.text + "r" * (len(part.head) - part.text),
            "head": " & ".join(map(_escaped, part.head)),
            "rows": [" & ".join(map(_escaped, row)) for row in part.rows],
            "note": _escaped(part.note),
        }
        for table in document.tables
        for part in parts(table)
    ]
    return document.templates.render("documents/tables.tex", tables=tables).encode()
