"""Make templates/fonts from Adobe's Source Sans 3 and Source Serif 4.

    python tools/cut_fonts.py FOLDER

FOLDER holds their TTF files, at any depth. The copies lose their hinting and ornaments, which
slow a PDF, and so the licence asks that they take another name.
"""

import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

OUT = Path(__file__).parent.parent / "templates" / "fonts"
FACES = {
    "SourceSans3-Regular": ("Reportgen Sans", "Regular"),
    "SourceSans3-Semibold": ("Reportgen Sans", "Bold"),
    "SourceSerif4-Regular": ("Reportgen Serif", "Regular"),
    "SourceSerif4-Semibold": ("Reportgen Serif", "Bold"),
    "SourceSerif4-It": ("Reportgen Serif", "Italic"),
}
SYMBOLS = "–—‘’“”•…−≠≤≥√€₹αβεμχ✓⁰⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉\u2007\u2008"
# What most reports need, and so all that their pages carry.
COMMON = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, SYMBOLS)]
# Latin, Greek, Cyrillic and Vietnamese letters, punctuation, currencies and mathematics.
EXTENDED = [*range(0x250), *range(0x300, 0x530), *range(0x1E00, 0x1F00), *range(0x2000, 0x2300)]
PUNCTUATION_SPACE = 0x2008


def cut(source, family, style, characters):
    font = TTFont(source, recalcTimestamp=False)
    add_punctuation_space(font)
    options = subset.Options(layout_features=["kern", "mark"], hinting=False, name_IDs=[0, 13, 14])
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    full = f"{family} {style}"
    names = {1: family, 2: style, 3: full, 4: full, 6: file_name(family, style)}
    for number, text in names.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    if style == "Bold":
        font["OS/2"].usWeightClass, font["head"].macStyle = 700, 1
        font["OS/2"].fsSelection = font["OS/2"].fsSelection & ~0x40 | 0x20
    return font


def add_punctuation_space(font):
    """Tables line up their decimal marks with it. The glyph is that of an ornament, emptied."""
    glyphs = font.getBestCmap()
    spare = glyphs[ord("■")]
    font["glyf"][spare] = Glyph()
    font["hmtx"][spare] = (font["hmtx"][glyphs[ord(".")]][0], 0)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[PUNCTUATION_SPACE] = spare


def file_name(family, style):
    return f"{family.replace(' ', '')}-{style}"


def main(folder):
    for name, (family, style) in FACES.items():
        source, stem = next(folder.rglob(f"{name}.ttf")), OUT / file_name(family, style)
        whole = cut(source, family, style, [*COMMON, *EXTENDED])
        whole.save(stem.with_suffix(".ttf"))
        common = cut(source, family, style, COMMON)
        common.flavor = "woff2"
        common.save(stem.with_suffix(".woff2"))
        if name == "SourceSans3-Regular":
            widths = {chr(c): whole["hmtx"][glyph][0] for c, glyph in whole.getBestCmap().items()}
            about = {"common": "".join(map(chr, COMMON)), "widths": widths}
            (OUT / "metrics.json").write_text(json.dumps(about, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
