"""The text that a Word document shows: with its equations, tables, insertions and numbering."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from reportgen import limits
from reportgen.errors import InputError
from reportgen.grading.submissions.labelled import OBJECT

# Deleted text, what is kept for older programs, and formatting.
UNSHOWN = re.compile(r"del|moveFrom|Fallback|instrText|\w+Pr")
CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# The Symbol font keeps Greek letters and signs in the places of others.
SYMBOLS = dict(zip("abemrsc¹£³´±-", "αβεμρσχ≠≤≥×±−", strict=True))
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")


def word_text(content: bytes, questions: Sequence[str]) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            document = next(
                n for n in archive.namelist() if re.fullmatch(r"word/document\d*\.xml", n)
            )
            body, numbering, styles = (
                _part(archive, name) for name in (document, "word/numbering.xml", "word/styles.xml")
            )
        return _Reader(_Numbering(numbering, styles), questions).text(body)
    except (zipfile.BadZipFile, zlib.error, StopIteration, SyntaxError, RuntimeError, ValueError):
        raise InputError("It is not a Word document that can be opened.") from None


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    if name not in archive.namelist():
        return Element("absent")
    limits.enforce(archive.getinfo(name).file_size, limits.DOCUMENT_BYTES, "bytes of text")
    return ElementTree.fromstring(archive.read(name))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _value(element: Element | None, path: str = ".", key: str = "val") -> str | None:
    found = None if element is None else element.find(re.sub(r"\w+", r"{*}\g<0>", path))
    attributes = {} if found is None else found.attrib
    return next((v for name, v in attributes.items() if name.rpartition("}")[2] == key), None)


class _Numbering:
    """Word stores no list's numbers, only how to count them."""

    def __init__(self, numbering: Element, styles: Element) -> None:
        self._styles = {_value(own, key="styleId"): own for own in styles.iterfind("{*}style")}
        self._lists = {_value(own, key="numId"): own for own in numbering.iterfind("{*}num")}
        self._kinds = {
            _value(own, key="abstractNumId"): own for own in numbering.iterfind("{*}abstractNum")
        }
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def _setting(self, paragraph: Element, name: str) -> str | None:
        """Its own, or that of its style or of any style that this is based on."""
        own: Element | None = paragraph
        style = _value(paragraph, "pPr/pStyle")
        for _ in range(10):
            if own is None or (found := _value(own, f"pPr/numPr/{name}")):
                return None if own is None else found
            own = self._styles.get(style)
            style = _value(own, "basedOn")
        return None

    def label(self, paragraph: Element) -> str:
        number, depth = (
            self._setting(paragraph, "numId"),
            int(self._setting(paragraph, "ilvl") or 0),
        )
        kind = _value(self._lists.get(number), "abstractNumId")
        if kind not in self._kinds:
            return ""
        levels = {int(_value(v, key="ilvl") or 0): v for v in self._kinds[kind].iterfind("{*}lvl")}
        counts = self._counts.setdefault(kind, {})
        restarts = {
            int(_value(own, key="ilvl") or 0): _value(own, "startOverride")
            for own in self._lists[number].iterfind("{*}lvlOverride")
        }
        restart = restarts.get(depth) if (number, depth) not in self._begun else None
        self._begun.add((number, depth))
        first = int(restart or _value(levels.get(depth), "start") or 1)
        counts[depth] = first if restart or depth not in counts else counts[depth] + 1
        for deeper in [level for level in counts if level > depth]:
            del counts[deeper]

        def spelt(found: re.Match[str]) -> str:
            level = int(found[1]) - 1
            count, form = counts.get(level, 1), _value(levels.get(level), "numFmt") or ""
            if form.endswith("Letter"):
                return chr(ord("a") + (count - 1) % 26)
            return ROMAN[count - 1] if form.endswith("Roman") and 0 < count <= 10 else str(count)

        text = _value(levels.get(depth), "lvlText") or ""
        if "%" not in text:
            return ""
        label = re.sub(r"(?i)^question (?=%)", "", text)
        return re.sub(r"%(\d)", spelt, label) + (": " if label[-1].isdigit() else " ")


class _Reader:
    def __init__(self, numbering: _Numbering, questions: Sequence[str]) -> None:
        self._numbering = numbering
        self._labels = {name.casefold() for name in questions}
        self._numbers = {str(number) for number in range(1, len(questions) + 1)}

    def text(self, element: Element | None) -> str:
        return "" if element is None else "".join(map(self._shown, element))

    def _shown(self, element: Element) -> str:
        name = _name(element)
        if UNSHOWN.fullmatch(name) or (name == "r" and self._struck(element)):
            return ""
        if name == "r" and _value(element, "rPr/vertAlign") == "superscript":
            return f"^{self.text(element)}"
        if name == "t":
            return element.text or ""
        if name == "p":
            deleted = element.find("{*}pPr/{*}rPr/{*}del") is not None
            own = self.text(element)
            return own if deleted else f"{self._numbering.label(element)}{own}\n"
        if name == "tbl":
            return "".join(f"{line}\n" for line in self._table(element))
        if name == "sym":
            return SYMBOLS.get(chr(int(_value(element, key="char") or "0", 16) % 256), OBJECT)
        if name in ("drawing", "pict", "object"):
            boxes = element.iterfind(".//{*}txbxContent")
            return "".join(f"\n{self.text(box)}" for box in boxes) or OBJECT
        if "/math}" in element.tag:
            return self._equation(name, element)
        return CHARACTERS.get(name) or self.text(element)

    def _struck(self, run: Element) -> bool:
        marks = (run.find(f"{{*}}rPr/{{*}}{name}") for name in ("strike", "dstrike", "vanish"))
        return any(m is not None and _value(m) not in ("0", "false") for m in marks)

    def _equation(self, name: str, element: Element) -> str:
        """On one line, as a student would type it."""

        def part(tag: str) -> str:
            text = self.text(element.find(f"{{*}}{tag}"))
            return text if tag == "e" or re.fullmatch(r"[\w.,]*", text) else f"({text})"

        match name:
            case "f":
                return f"{part('num')}/{part('den')}"
            case "sSub":
                return part("e") + (part("sub") if part("sub").isdigit() else f"_{part('sub')}")
            case "sSup":
                return f"{part('e')}^{part('sup')}"
            case "sSubSup":
                return f"{part('e')}_{part('sub')}^{part('sup')}"
            case "rad":
                return f"sqrt({part('e')})"
            case "acc":
                return part("e") + (_value(element, "accPr/chr") or "\u0302")
            case "d":
                ends = (_value(element, f"dPr/{end}Chr") for end in ("beg", "end"))
                opening, closing = (
                    d if own is None else own for own, d in zip(ends, "()", strict=True)
                )
                return opening + ", ".join(map(self.text, element.iterfind("{*}e"))) + closing
            case "eqArr" | "oMathPara":
                return "\n".join(filter(None, map(self._shown, element)))
        return self.text(element)

    def _table(self, table: Element) -> Iterator[str]:
        """A question's label may stand beside its answer, or above it."""
        rows = [
            [self.text(cell).strip() for cell in row.iterfind("{*}tc")]
            for row in table.iterfind("{*}tr")
            if row.find("{*}trPr/{*}del") is None
        ]

        def label(cell: str) -> str:
            return cell.casefold().rstrip(".:) ")

        if len(rows) > 1 and sum(label(cell) in self._labels for cell in rows[0]) > 1:
            rows = [list(column) for column in zip(*rows, strict=False)]
        for first, *rest in filter(None, rows):
            is_label = label(first) in self._labels | self._numbers
            yield f"{label(first)}: " + "\n".join(rest) if is_label else " ".join([first, *rest])
