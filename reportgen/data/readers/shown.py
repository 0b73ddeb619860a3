"""Where a sheet shows something other than the value that it stores. calamine reads only values."""

import io
import posixpath
import re
import struct
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from reportgen.errors import InputError

Cell = tuple[int, int]
NOT_AVAILABLE = re.compile(r"(?:\w+:)?=?\s*(?:NA\(\s*\)|#N/A)\s*", re.IGNORECASE)
BUILT_IN_FORMATS = {"1": "0", "2": "0.00", "9": "0%", "10": "0.00%"}
FIXED = re.compile(r"0+(\.0+)?")
ODS_ROWS = 1_048_576


@dataclass
class Shown:
    """Rows and columns count from zero. A merged range is its top, left, bottom and right."""

    percent: list[Cell] = field(default_factory=list)
    # The format of each cell that shows a fixed number of digits, such as 000 or 0.00.
    fixed: dict[Cell, str] = field(default_factory=dict)
    # =NA(), which some programs save with a value of zero.
    not_available: list[Cell] = field(default_factory=list)
    unsaved: list[Cell] = field(default_factory=list)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)


def shown_in(content: bytes, sheet: str, digits: bool) -> Shown:
    """`fixed` is filled only with `digits`, as most sheets have such formats and few need them."""
    try:
        if not zipfile.is_zipfile(io.BytesIO(content)) or not content.startswith(b"PK"):
            return _in_xls(content, sheet)
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            is_ods = "content.xml" in archive.namelist()
            return (_in_ods if is_ods else _in_xlsx)(archive, sheet, digits)
    except (KeyError, ValueError, StopIteration, SyntaxError, zipfile.BadZipFile) as error:
        cause = f"The formats of this workbook cannot be read ({error})."
        raise InputError(cause, "Open it in a spreadsheet program, and save it as xlsx.") from None


def _is_percent(code: str) -> bool:
    """A quoted or escaped percent sign is only printed, and does not scale the number."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].|\[[^]]*]', "", code.partition(";")[0])


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}


def _cell_at(reference: str) -> Cell:
    letters = reference.rstrip("0123456789")
    column = 0
    for letter in letters:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1


def _xlsx_parts(archive: zipfile.ZipFile, sheet: str) -> tuple[bytes, dict[str, str], bool]:
    """The sheet's XML, the number format of each style, and whether it awaits a calculation."""
    names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}

    def read(name: str) -> bytes:
        return archive.read(names[posixpath.normpath(posixpath.join("/xl", name))[1:].lower()])

    book = ElementTree.fromstring(read("workbook.xml"))
    link = next(
        _attributes(s)["id"] for s in book.iterfind(".//{*}sheet") if s.get("name") == sheet
    )
    links = ElementTree.fromstring(read("_rels/workbook.xml.rels"))
    target = next(own.attrib["Target"] for own in links if own.get("Id") == link)
    styles = ElementTree.fromstring(read("styles.xml") if "xl/styles.xml" in names else b"<a/>")
    codes = BUILT_IN_FORMATS | {
        own.get("numFmtId", ""): own.get("formatCode", "")
        for own in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    formats = {
        str(index): codes.get(style.get("numFmtId", ""), "")
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }
    pending = any(own.get("fullCalcOnLoad") in ("1", "true") for own in book)
    return read(target), formats, pending


def _xlsx_cells(xml: bytes) -> Iterator[tuple[Cell, Element]]:
    row = -1
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}row"):
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                column = _cell_at(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                yield (row, column), cell
            element.clear()


def _in_xlsx(archive: zipfile.ZipFile, sheet: str, digits: bool) -> Shown:
    xml, formats, pending = _xlsx_parts(archive, sheet)
    percent = {style for style, code in formats.items() if _is_percent(code)}
    fixed = {style: code for style, code in formats.items() if digits and FIXED.fullmatch(code)}
    shown = Shown()
    for first, last in re.findall(rb"mergeCell ref=.([A-Z]+\d+):([A-Z]+\d+)", xml):
        shown.merged.append((*_cell_at(first.decode()), *_cell_at(last.decode())))
    if not (percent or fixed) and b"</f>" not in xml and b":f>" not in xml:
        return shown
    zeros: list[Cell] = []
    shared: dict[str | None, str] = {}
    for at, cell in _xlsx_cells(xml):
        if cell.get("s", "0") in percent:
            shown.percent.append(at)
        elif code := fixed.get(cell.get("s", "0")):
            shown.fixed[at] = code
        if not len(cell) or not cell[0].tag.endswith("}f"):
            continue
        formula, value = cell[0], cell.findtext("{*}v")
        text = shared[formula.get("si")] = formula.text or shared.get(formula.get("si"), "")
        if NOT_AVAILABLE.fullmatch(text):
            shown.not_available.append(at)
        elif value is None or (not value and cell.get("t") != "str"):
            shown.unsaved.append(at)
        elif value == "0":
            zeros.append(at)
        else:
            pending = False
    # A program that writes formulas without working them out saves zero for every one.
    shown.unsaved += zeros if pending else []
    return shown


def _in_ods(archive: zipfile.ZipFile, sheet: str, digits: bool) -> Shown:
    xml, shown = archive.read("content.xml"), Shown()
    if not digits and not re.search(rb"percentage|-spanned|:formula", xml):
        return shown
    tables = ElementTree.fromstring(xml).iterfind(".//{*}table")
    table, top = next(own for own in tables if _attributes(own).get("name") == sheet), 0
    for row in table.iterfind(".//{*}table-row"):
        height, left = int(_attributes(row).get("number-rows-repeated", 1)), 0
        for cell in row:
            about = _attributes(cell)
            width = int(about.get("number-columns-repeated", 1))
            kinds = {value for name, value in cell.attrib.items() if name.endswith("}value-type")}
            among = shown.percent if "percentage" in kinds else None
            if NOT_AVAILABLE.fullmatch(about.get("formula", "")):
                among = shown.not_available
            elif "formula" in about and not kinds and not len(cell):
                among = shown.unsaved
            if digits and "float" in kinds and (text := "".join(cell.itertext())):
                code = re.sub(r"\d", "0", text).replace(",", ".")
                shown.fixed |= {(top, left): code} if FIXED.fullmatch(code) else {}
            if among is not None:
                rows = range(top, min(top + height, ODS_ROWS))
                among += [(r, c) for r in rows for c in range(left, left + width)]
            down, across = (int(about.get(f"number-{n}-spanned", 1)) for n in ("rows", "columns"))
            if down * across > 1:
                shown.merged.append((top, left, top + down - 1, left + across - 1))
            left += width
        top += height
    return shown


def _in_xls(content: bytes, name: str) -> Shown:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=content, formatting_info=True, on_demand=True, logfile=io.StringIO()
        )
        sheet = book.sheet_by_name(name)
    except Exception as error:  # xlrd has no one error for a damaged file
        raise ValueError(error) from None
    codes = {key: own.format_str or "" for key, own in book.format_map.items()}
    percent = {i for i, xf in enumerate(book.xf_list) if _is_percent(codes.get(xf.format_key, ""))}
    shown = Shown(merged=[(top, left, b - 1, r - 1) for top, b, left, r in sheet.merged_cells])
    for at in product(range(sheet.nrows), range(sheet.ncols)):
        if (style := sheet.cell_xf_index(*at)) in percent:
            shown.percent.append(at)
        elif FIXED.fullmatch(code := codes.get(book.xf_list[style].format_key, "")):
            shown.fixed[at] = code
    shown.not_available = list(_xls_not_available(book.mem, book.base, sheet.number))
    return shown


def _xls_not_available(stream: bytes, at: int, sheet: int) -> Iterator[Cell]:
    """xlrd keeps no formulas, so the sheet's records are read here, as [MS-XLS] lays them out."""
    formula, end, bound_sheet = 0x0006, 0x000A, 0x0085
    # NA() as a function of no arguments or of a counted none, or the constant #N/A.
    tokens = re.compile(rb"(?:\x19[\x01\x40\x41]..)*(?:[!Aa]\n\0|[\"Bb]\0\n\0|\x1c\*)", re.DOTALL)

    def records(at: int) -> Iterator[tuple[int, bytes]]:
        while at + 4 <= len(stream):
            kind, size = struct.unpack_from("<HH", stream, at)
            if kind == end:
                return
            yield kind, bytes(stream[at + 4 : at + 4 + size])
            at += 4 + size

    starts = [data[:4] for kind, data in records(at) if kind == bound_sheet and data[5] == 0]
    for kind, data in records(at + int.from_bytes(starts[sheet], "little")) if starts else ():
        size = int.from_bytes(data[20:22], "little")
        if kind == formula and tokens.fullmatch(data[22 : 22 + size]):
            yield struct.unpack_from("<HH", data)
