"""A query's text: one statement that only reads, with its parameters bound."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from reportgen.errors import InputError
from reportgen.expressions.parser import PARAMETER, parameter
from reportgen.expressions.syntax import number_text, read_number

# What SQLAlchemy takes for a parameter, wherever in the query it stands.
BOUND = re.compile(r"(?<![:\w\\]):\w+(?![:\w])")
QUOTED = r"""'(?:[^']|'')*'|"[^"]*"|`[^`]*`"""
ESCAPED = r"'(?:[^'\\]|\\.|'')*'"
# The ways of quoting and commenting that only some databases have.
OWN_QUOTED = {
    **dict.fromkeys(
        ("postgresql", "duckdb"), rf"\b[eE]{ESCAPED}|(?<!\w)\$(?P<tag>\w*)\$.*?\$(?P=tag)\$"
    ),
    **dict.fromkeys(("mysql", "mariadb"), rf'{ESCAPED}|"(?:[^"\\]|\\.)*"'),
    **dict.fromkeys(("mssql", "sqlite"), r"\[[^\]]*\]"),
}
OWN_COMMENTS = dict.fromkeys(("mysql", "mariadb"), r"(?:--\s|#)[^\n]*|/\*(?!M?!).*?\*/")
COMMENTS = r"--[^\r\n]*|/\*.*?\*/"
READING = re.compile(r"[\s(]*(select|with|values|table|from)\b", re.IGNORECASE)
# SQL Server needs no semicolon between statements, and has no read-only transaction.
WRITING = re.compile(
    r"(?<![.\w])(insert|update|delete|merge|drop|alter|create|truncate|grant|revoke|commit|exec"
    r"|execute|call|backup|restore|dbcc|shutdown)\b",
    re.IGNORECASE,
)
TYPED_LITERAL = re.compile(r"\b(date|time|timestamp(?:tz)?|interval)\s+('\$\{\w+\}')", re.I)
ONLY_READS = "A query is one SELECT statement, and may change nothing."
AS_TEXT = "_as_text"


@dataclass(frozen=True)
class Statement:
    """As SQLAlchemy needs it, since that knows nothing of quotes, comments or casts."""

    text: str
    values: dict[str, str | float | int]


def statement(
    query: str, backend: str, params: Mapping[str, str], texts: Collection[str], read_only: bool
) -> Statement:
    """`texts` are parameters that are never numbers. `read_only` is whether the database itself
    will refuse to write."""
    quoted = "|".join(filter(None, (OWN_QUOTED.get(backend), QUOTED)))
    inert = rf"(?P<comment>{OWN_COMMENTS.get(backend, COMMENTS)})|(?P<quoted>{quoted})"
    _refuse_writing(re.sub(inert, _blanked, query, flags=re.DOTALL), read_only)
    values: dict[str, str | float | int] = {}
    if backend in ("postgresql", "duckdb"):
        # In date '${day}', the server wants a literal.
        query = TYPED_LITERAL.sub(r"cast(\2 as \1)", query)

    def bind(found: re.Match[str]) -> str:
        text = found[0]
        if not found["comment"] and not found["quoted"]:
            name = text.strip(":${}")
            value = parameter(name, params)
            values[name] = value if name in texts else _typed(value)
            # SQLAlchemy overlooks a parameter that touches a colon, as in :day::date.
            return f" :{name} "
        if found["quoted"] and (inside := PARAMETER.search(text)):
            if text != f"'{inside[0]}'":
                raise InputError(
                    f"A parameter cannot be part of the quoted text {text}.",
                    f"Join it on instead, as in '%' || :{inside[1]} || '%' (concat in MySQL).",
                )
            values[inside[1] + AS_TEXT] = parameter(inside[1], params)
            return f" :{inside[1]}{AS_TEXT} "
        return BOUND.sub(r"\\\g<0>", text)

    parts = rf"{inert}|{PARAMETER.pattern}|(?<![:\w\\]):\w+"
    return Statement(re.sub(parts, bind, query, flags=re.DOTALL), values)


def _blanked(found: re.Match[str]) -> str:
    # Databases differ on where such a comment ends, so it could hide a second statement.
    if (found["comment"] or "").startswith("/*") and "/*" in found["comment"][2:]:
        raise InputError("The query has one comment inside another.", "Remove the inner /*.")
    return " " if found["comment"] else " _ "


def _refuse_writing(bare: str, read_only: bool) -> None:
    if ";" in bare.strip("; \t\r\n"):
        raise InputError("The query has more than one statement.", ONLY_READS)
    if not READING.match(bare.lstrip("; \t\r\n")):
        raise InputError(f"The query starts with {''.join(bare.split()[:1])[:20]}.", ONLY_READS)
    # SELECT ... INTO makes a table or a file.
    words = re.search(r"\binto\b", bare, re.IGNORECASE) or (not read_only and WRITING.search(bare))
    if words:
        raise InputError(f"The query holds {words[0]}.", ONLY_READS)


def _typed(text: str) -> str | float | int:
    """A number only where nothing is lost: 2026, but not 007 or 1.10."""
    if re.fullmatch(r"-?[1-9][0-9]{0,17}", text):
        return int(text)
    value = read_number(text)
    if value is None or number_text(value) != text:
        return text
    return int(value) if value == 0 else value
