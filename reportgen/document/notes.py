"""The user's own Markdown, quoting figures and sentences by name so that it cannot go stale."""

import re
from collections.abc import Mapping
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from reportgen.errors import InputError, suggest
from reportgen.narration import notation
from reportgen.narration.view import ModelView

QUOTATION = re.compile(r"\{\{\s*(.*?)\s*\}\}")
PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")
COEFFICIENT_FIGURES = (
    "estimate",
    "std_error",
    "statistic",
    "conf_low",
    "conf_high",
    "standardized",
)


def quotable(view: ModelView, results: Mapping[str, Any]) -> dict[str, str]:
    """What a model offers, such as r_squared, effect.sqrft and estimate.sqrft."""
    names = {
        name: notation.rounded(value) for name, value in results["fit"].items() if value is not None
    }
    names |= {
        name: notation.count(results[name])
        for name in ("n", "dropped")
        if results[name] is not None
    }
    if results["fit"]["p_value"] is not None:
        names["p_value"] = view.p_cell(results["fit"]["p_value"])
    for row in results["coefficients"]:
        for figure in (*COEFFICIENT_FIGURES, "p_value"):
            if row[figure] is not None:
                write = view.p_cell if figure == "p_value" else notation.rounded
                names[f"{figure}.{row['term']}"] = write(row[figure])
    sentences: dict[str, list[str]] = {}
    for finding in results["findings"]:
        own = sentences.setdefault(finding["topic"], [])
        own.append(finding["text"])
        sentences[f"{finding['topic']}.{len(own)}"] = [finding["text"]]
        if len(finding["variables"]) == 1:
            sentences.setdefault(f"{finding['topic']}.{finding['variables'][0]}", []).append(
                finding["text"]
            )
    return names | {name: " ".join(texts) for name, texts in sentences.items()}


def note_html(markdown: str, names: Mapping[str, str]) -> Markup:
    def quoted(found: re.Match[str]) -> str:
        if found[1] not in names:
            raise InputError(
                f"There is no figure or sentence called {found[1]}.", suggest(found[1], names)
            )
        return PUNCTUATION.sub(r"\\\1", names[found[1]])

    # Raw HTML stays text, and an image would have to be fetched.
    reader = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    tokens = reader.parse(QUOTATION.sub(quoted, markdown))
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + 2)}"
    return Markup(reader.renderer.render(tokens, reader.options, {}))
