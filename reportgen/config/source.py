"""A YAML document as plain text values, with the line of each."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import charset_normalizer
import yaml

from reportgen import limits
from reportgen.errors import InputError, Place, located
from reportgen.execution.files import held, is_held

KeyPath = tuple[str | int, ...]
WESTERN = "cp1252"


@dataclass(frozen=True)
class Source:
    """Where a config came from, and its values as they were written."""

    file: str = "config"
    folder: Path = Path()
    lines: Mapping[KeyPath, int] = field(default_factory=dict)
    values: Any = None
    # The values that were written as text, in quotes, though they may look like numbers.
    quoted: Collection[KeyPath] = ()

    def place(self, *path: str | int) -> Place:
        while path and path not in self.lines:
            path = path[:-1]
        return Place(self.file, self.lines.get(path))


def read_bytes(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        remedy = "Paths in a config are relative to the config file."
        raise InputError(f"There is no file {path}.", remedy) from None
    except OSError as error:
        if is_held(error, path):
            raise held(path) from None
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def decoded(raw: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    # Looking at one character turns off its guessing by style, which takes some UTF-8 for cp1252.
    # What is left is the first of these that decodes every byte.
    encodings = [encoding] if encoding else ["utf_8", "utf_16", WESTERN]
    match = charset_normalizer.from_bytes(
        raw, steps=1, chunk_size=1, threshold=10, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError(
            f"This is not text in {encoding or 'UTF-8, UTF-16 or Windows-1252'}.",
            "Save it as UTF-8 or, for a dataset, set its encoding, as in encoding: cp1251.",
        )
    return str(match), match.encoding


def decode(raw: bytes) -> str:
    return decoded(raw)[0]


def read_yaml(path: Path) -> Source:
    """Values stay text, for the schema to type: YAML itself reads `no` as false and 010 as 8."""
    raw = read_bytes(path, limits.CONFIG_BYTES + 1)
    reader = _Reader(str(path))
    with located(Place(str(path))):
        limits.enforce(len(raw), limits.CONFIG_BYTES, "bytes in the config")
        try:
            # Text pasted from a web page is often indented with no-break spaces.
            root = yaml.compose(decode(raw).replace("\u00a0", " "), Loader=yaml.BaseLoader)
        except RecursionError:
            raise InputError(f"The config nests deeper than {limits.CONFIG_DEPTH}.") from None
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            raise InputError(
                f"This is not valid YAML: {error.problem}.",
                "Indent with spaces, and put quotes around text that holds : # { [ or `.",
                Place(str(path), mark.line + 1 if mark else None),
            ) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            raise InputError("The config holds characters that YAML does not allow.") from None
        values = {} if root is None else reader.read(root, ())
    return Source(str(path), path.parent, reader.lines, values, reader.quoted)


def as_text_values(value: Any) -> Any:
    """A config given as Python objects, in the form that a YAML file is read to."""
    if isinstance(value, Mapping):
        return {as_text_values(k): as_text_values(v) for k, v in value.items() if v is not None}
    if isinstance(value, list | tuple):
        return [as_text_values(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else str(value)


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.lines: dict[KeyPath, int] = {}
        self.quoted: set[KeyPath] = set()
        self.count = 0

    def read(self, node: yaml.Node, path: KeyPath) -> Any:
        self.count += 1
        limits.enforce(self.count, limits.CONFIG_VALUES, "values in the config, aliases expanded")
        limits.enforce(len(path), limits.CONFIG_DEPTH, "levels of nesting in the config")
        if path:
            self.lines.setdefault(path, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode) and node.style:
            self.quoted.add(path)
        if isinstance(node, yaml.SequenceNode):
            return [self.read(item, (*path, index)) for index, item in enumerate(node.value)]
        return self.mapping(node, path) if isinstance(node, yaml.MappingNode) else node.value

    def mapping(self, node: yaml.MappingNode, path: KeyPath) -> dict[str, Any]:
        values: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for key, value in node.value:
            place = Place(self.file, key.start_mark.line + 1)
            if not isinstance(key, yaml.ScalarNode):
                raise InputError("A key must be plain text.", "Put quotes around it.", place)
            if key.value in seen:
                cause = f"{key.value} is set twice, here and on line {seen[key.value]}."
                raise InputError(cause, "Keep one.", place)
            seen[key.value] = self.lines[(*path, key.value)] = key.start_mark.line + 1
            if value.value in ("", "~", "null") and not value.style:
                continue
            values[key.value] = self.read(value, (*path, key.value))
        merged = values.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise InputError("<< merges mappings only.", "", Place(self.file, seen["<<"]))
            values = defaults | values
        return values
