"""Numbers as people type them: 1.234,5 and $1,234.50 and (12) and 7% and 12.3 p."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.data.arrow import NO_TEXT, to_numpy
from reportgen.expressions.column import Array

SIGN = r"%|(?:US)?\$|[€£¥₹]|USD|EUR|GBP|CHF"
SPACE = r"[\s\x{a0}\x{202f}\x{2009}]"
OTHER_MARK = {".": ",", ",": "."}
# Statistical offices mark a figure as provisional, estimated, revised or after a break.
FLAG_APART = (
    r"\s*(?:\[(?:[a-zA-Z]{1,2}(?:, ?[a-z])*|note \d+)\]|\((?:[bcdefpruEPR]{1,3})\)|[*†‡]+)+"
    r"|\s+(?:[bcdefnprsuz]{1,3}|[EPR])"
)
FLAG_JOINED = r"[eprEPR]"


def _pattern(group: str, decimal: str) -> str:
    whole = rf"(?:[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}|\d+)"
    return rf"^[-+]?(?:{whole}(?:{decimal}\d*)?|{decimal}\d+)(?:[eE][-+]?\d+)?$"


PATTERNS = {".": _pattern(",", r"\."), ",": _pattern(r"\.", ",")}


@dataclass(frozen=True)
class Readings:
    """Each text's value under either decimal mark (NaN if it has none), and its unit sign."""

    by_mark: dict[str, Array]
    signs: pa.Array

    @property
    def numeric(self) -> Array:
        return ~(np.isnan(self.by_mark["."]) & np.isnan(self.by_mark[","]))

    @property
    def ambiguous(self) -> Array:
        return np.asarray(np.abs(self.by_mark["."] - self.by_mark[","]) > 0)

    def only_with(self, mark: str) -> Array:
        """The texts that are numbers with this decimal mark and not with the other."""
        return np.asarray(np.isnan(self.by_mark[OTHER_MARK[mark]]) > np.isnan(self.by_mark[mark]))


def any_match(texts: pa.Array, pattern: str) -> bool:
    return bool(pc.any(pc.match_substring_regex(texts, pattern)).as_py())


def read_numbers(texts: pa.Array) -> Readings:
    signs = pa.nulls(len(texts), pa.string())
    if any_match(texts, r"[^-0-9.,]|.-"):
        texts = pc.replace_substring_regex(texts, "[⁰¹²³⁴-⁹]", "^")
        texts = pc.utf8_normalize(texts, "NFKC")
        signs = pc.struct_field(pc.extract_regex(texts, f"(?P<sign>{SIGN})"), "sign")
        texts = _without_flags(texts)
        for pattern, replacement in (
            (f"{SPACE}*(?:{SIGN}){SPACE}*", ""),
            ("[−–]", "-"),
            (rf"^\({SPACE}*([\d.,].*?){SPACE}*\)$|^([\d.,]+)-$", r"-\1\2"),
            (rf"(\d)(?:{SPACE}|['’])(\d\d\d)", r"\1\2"),
            (rf"(\d)(?:{SPACE}|['’])(\d\d\d)", r"\1\2"),
            (r"^'|^\+", ""),
        ):
            texts = pc.replace_substring_regex(texts, pattern, replacement)
    return Readings({mark: _values(texts, mark) for mark in ".,"}, signs)


def _without_flags(texts: pa.Array) -> pa.Array:
    """A letter is a flag only where the column shows it: class 4 b and 50p are not flagged."""
    if not any_match(texts, r"\d.*[a-zA-Z\])*†‡]$"):
        return texts
    bare = pc.sum(pc.match_substring_regex(texts, r"^[^a-zA-Z]*\d[\s%]*$")).as_py()
    flags = []
    if bare or any_match(texts, r"\d[.,]\d|\d{3}"):
        flags.append(FLAG_APART)
    if 2 * bare >= len(texts) and not any_match(texts, "[$€£¥₹]"):
        flags.append(FLAG_JOINED)
    if not flags:
        return texts
    return pc.replace_substring_regex(texts, rf"([\d%])(?:{'|'.join(flags)})$", r"\1")


def _values(texts: pa.Array, mark: str) -> Array:
    valid = pc.if_else(pc.match_substring_regex(texts, PATTERNS[mark]), texts, NO_TEXT)
    bare = pc.replace_substring(valid, OTHER_MARK[mark], "")
    return to_numpy(pc.replace_substring(bare, ",", "."), float)
