"""The fonts that come with reportgen: how wide text is in them, and how a page carries them."""

import base64
import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from reportgen.locations import TEMPLATES

FOLDER = TEMPLATES / "fonts"
SANS, SERIF = "Reportgen Sans", "Reportgen Serif"
FACES = {
    "ReportgenSans-Regular": f'font-family: "{SANS}"',
    "ReportgenSans-Bold": f'font-family: "{SANS}"; font-weight: bold',
    "ReportgenSerif-Regular": f'font-family: "{SERIF}"',
    "ReportgenSerif-Bold": f'font-family: "{SERIF}"; font-weight: bold',
    "ReportgenSerif-Italic": f'font-family: "{SERIF}"; font-style: italic',
}
OPENING = '<style class="fonts">'
# Nothing is known of a user's own font, so it is given the room that a wide one needs.
WIDE_FONT = 1.4
BOLD = 1.06


def font_files() -> list[Path]:
    return [FOLDER / f"{face}.ttf" for face in FACES]


@cache
def _metrics() -> dict[str, Any]:
    return dict(json.loads((FOLDER / "metrics.json").read_bytes()))


@cache
def _uncommon() -> re.Pattern[str]:
    """The characters that only the whole fonts have."""
    characters = sorted(_metrics()["widths"].keys() - set(_metrics()["common"]))
    return re.compile(f"[{re.escape(''.join(c for c in characters if c > ' '))}]")


@cache
def _rule(face: str, kind: str) -> str:
    encoded = base64.b64encode((FOLDER / f"{face}.{kind}").read_bytes()).decode()
    return f"@font-face {{ {FACES[face]}; src: url(data:font/{kind};base64,{encoded}); }}"


def font_rules(text: str, serif: bool = True) -> str:
    """CSS that embeds as much of the fonts as the text needs."""
    kind = "ttf" if _uncommon().search(text) else "woff2"
    faces = [face for face in FACES if serif or "Sans" in face]
    italic = "<em>" in text or "<i>" in text
    return "\n".join(_rule(face, kind) for face in faces if italic or "Italic" not in face)


def with_fonts(html: str) -> str:
    return html.replace("</head>", f"{OPENING}{font_rules(html)}</style>\n</head>", 1)


def without_fonts(html: str) -> str:
    before, found, rest = html.partition(OPENING)
    return before + rest.partition("</style>")[2] if found else html


@lru_cache(maxsize=4_096)
def _ems(text: str) -> float:
    widths = _metrics()["widths"]
    thousandths = (
        widths.get(c) or (1_000 if unicodedata.east_asian_width(c) in "WF" else 700) for c in text
    )
    return float(sum(thousandths)) / 1_000


@dataclass(frozen=True)
class Ruler:
    """Measures text in the sans font, at one size."""

    size: float

    def __call__(self, text: str) -> float:
        return _ems(text) * self.size

    def wrapped(self, text: str, room: float) -> list[str]:
        """Every character is kept: a word that is too long for a line runs on to the next."""
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
                continue
            while len(word) > 1 and self(word) > room:
                end = next(end for end in range(1, len(word)) if self(word[: end + 1]) > room)
                lines.append(word[:end])
                word = word[end:]
            lines.append(word)
        return lines
