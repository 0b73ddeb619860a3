"""The records of a delimited text: its separator, and where each record starts."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from reportgen.data.raw import Wanted
from reportgen.data.readers.header import SAMPLED_ROWS, Header, find_header
from reportgen.errors import InputError

SEPARATORS = ",;\t|"
HEAD_CHARACTERS = 1_000_000
Record = tuple[int, list[str]]
"""A row's cells, and the line on which it starts."""

# One long cell, such as a pasted essay, must not make a whole file unreadable.
csv.field_size_limit(2**31 - 1)


@dataclass(frozen=True)
class Dialect:
    separator: str
    header: Header
    # The first records, from the top of the file.
    head: list[Record]


def records(text: str, separator: str, strict: bool, first_line: int = 1) -> Iterator[Record]:
    stream = io.StringIO(text, newline=None)
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    line = first_line
    for row in reader:
        yield line, row
        line = reader.line_num + first_line


def dialect_of(text: str, wanted: Wanted) -> Dialect:
    """The separator and header row under which most of the wanted names appear."""
    start = text[:HEAD_CHARACTERS]

    def tried(separator: str) -> Dialect:
        try:
            head = list(islice(records(start, separator, False), SAMPLED_ROWS))
        except csv.Error:
            head = []
        return Dialect(separator, find_header([row for _, row in head], wanted), head)

    found = map(tried, [mark for mark in SEPARATORS if mark in start] or ",")
    best = max(found, key=lambda own: (own.header.matched, own.header.named, own.header.width))
    # R's write.table puts spaces between cells, but so does any title.
    if best.header.width == 1 and (spaced := tried(" ")).header.score > best.header.score:
        best = spaced if spaced.header.matched > best.header.matched or not wanted.places else best
    if not best.header.width:
        raise InputError("The file is empty.", "It needs a row of column names, then the data.")
    return best


def swallowed_rows(row: list[str], separator: str, width: int) -> list[list[str]]:
    """The later lines of a record, if each is a whole row: a stray quote has taken them in."""
    first, *others = separator.join(row).split("\n")
    rows = [line.split(separator) for line in others if line.strip()]
    whole = all(len(own) == width for own in (first.split(separator), *rows))
    # In prose, a space follows a comma.
    return rows if whole and width > 1 and not any(r[1].startswith(" ") for r in rows) else []
