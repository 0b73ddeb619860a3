"""The Jinja environments. Users' own templates run in a sandbox, on plain data."""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from traceback import extract_tb
from typing import Any

import jinja2
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from reportgen.config.config import Config
from reportgen.config.source import decode
from reportgen.errors import InputError, Place, ReportgenError, located, suggest
from reportgen.locations import TEMPLATES
from reportgen.narration import notation
from reportgen.narration.grammar import Grammar

GRAMMAR = "grammar.toml"
SPACES = re.compile(r"[ \n]{2,}|\n")
STRAY_SPACE = re.compile(r" (?=[,.;:)](?:[ ,.;:)]|$))|(?<=\() ")
VISIBLE_MODULES = (
    "reportgen.units",
    "reportgen.narration.opening",
    "reportgen.narration.design_view",
    "reportgen.narration.nouns",
    "reportgen.narration.phrases",
    "reportgen.narration.view",
    "reportgen.document.",
    "reportgen.findings.",
    "reportgen.studies.",
    "reportgen.grading.",
    "jinja2.runtime",
)
VISIBLE_CLASSES = {
    "str",
    "Markup",
    "int",
    "float",
    "list",
    "tuple",
    "dict",
    "Namespace",
    "TemplateModule",
}
VISIBLE_CLASSES |= {"Estimate", "Test", "Level", "Summary", "Dropped", "_GroupTuple"}


@lru_cache(maxsize=2_048)
def tidy(text: str) -> str:
    """Sentence templates are laid out for reading; this joins their lines into prose."""
    return STRAY_SPACE.sub("", SPACES.sub(" ", text)).strip(" ")


def _plural(number: int, one: str, many: str) -> str:
    return one if number == 1 else many


def _either(choice: object, yes: str, no: str) -> str:
    return yes if choice else no


def _counted(number: int, one: str, many: str = "") -> str:
    return f"{notation.count(number)} {_plural(number, one, many or one + 's')}"


FILTERS: dict[str, Callable[..., Any]] = {
    "counted": _counted,
    "plural": _plural,
    "either": _either,
    "rounded": notation.rounded,
    "figure": notation.figure,
    "exact": notation.exact,
    "ratio": notation.ratio,
    "multiplier": notation.multiplier,
    "brief": notation.brief,
    "share": notation.share,
    "correlation": notation.correlation,
    "unit_fraction": notation.unit_fraction,
    "grouped": notation.count,
    "subscript": notation.subscript,
}


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is walked for every sentence, and these globals never change."""
        return {**self.globals, **(d or {})}


class Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's own sandbox allows any public method, such as an array's tofile()."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        kind = type(obj)
        visible = kind.__name__ in VISIBLE_CLASSES or kind.__module__.startswith(VISIBLE_MODULES)
        return visible and super().is_safe_attribute(obj, attr, value)


class Catalogue:
    """The sentences of one template, each a block, and the values that all of them may use."""

    def __init__(self, templates: "Templates", name: str, values: dict[str, Any]) -> None:
        self._templates, self._name, self._values = templates, name, values

    def __call__(self, sentence: str, /, **values: Any) -> str:
        return self._templates.sentence(self._name, sentence, self._values | values)

    def __contains__(self, sentence: str) -> bool:
        return sentence in self._templates.blocks(self._name)

    def given(self, **values: Any) -> "Catalogue":
        return Catalogue(self._templates, self._name, self._values | values)


class Templates:
    """Names ending in .txt are prose, joined into one line. In all others, values are escaped."""

    def __init__(self, folder: str, overrides: Mapping[str, bytes]) -> None:
        self.folder, self.overrides = folder, overrides
        self._fixed: dict[tuple[str, str, str], str] = {}
        self._blocks: dict[str, dict[str, jinja2.Template]] = {}
        self._whole: dict[str, bool] = {}
        with located(Place(f"{folder}/{GRAMMAR}")):
            own = decode(overrides.get(GRAMMAR, b""))
            self.grammar = Grammar((TEMPLATES / GRAMMAR).read_text("utf-8"), own)
        self._prose = self._environment(autoescape=False)
        self._markup = self._environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)

    def _environment(self, **options: Any) -> jinja2.Environment:
        own = jinja2.FileSystemLoader(TEMPLATES)
        options |= {"undefined": jinja2.StrictUndefined, "auto_reload": False, "cache_size": -1}
        if self.overrides:
            # "default/NAME" reaches the built-in template, for an override to extend.
            loaders = [
                jinja2.FunctionLoader(self._override),
                own,
                jinja2.PrefixLoader({"blocks": own}),
                jinja2.PrefixLoader({"default": own}),
            ]
            environment: jinja2.Environment = Sandbox(
                loader=jinja2.ChoiceLoader(loaders), **options
            )
        else:
            environment = _Environment(loader=own, bytecode_cache=_bytecode_cache(), **options)
        words = {name: getattr(self.grammar, name) for name in ("series", "spelt", "ordinal")}
        environment.filters.update(FILTERS | words)
        return environment

    def _override(self, name: str) -> tuple[str, str, None] | None:
        if name.startswith("default/sentences/"):
            # A template of sentences says nothing by itself: its narrator does.
            return "{{ original() }}", name, None
        found = self.overrides.get(name)
        return None if found is None else (decode(found), f"{self.folder}/{name}", None)

    def names(self) -> list[str]:
        return [*jinja2.FileSystemLoader(TEMPLATES).list_templates(), *self.overrides]

    def fixed(self, name: str, key: str, ask: str) -> str:
        """Wording that depends on nothing but its key, and so is rendered once."""
        if (name, key, ask) not in self._fixed:
            self._fixed[name, key, ask] = self.render(name, key=key, ask=ask)
        return self._fixed[name, key, ask]

    def render(self, name: str, /, **values: Any) -> str:
        prose = name.endswith(".txt")
        with self._blaming_overrides():
            text = (self._prose if prose else self._markup).get_template(name).render(values)
        return tidy(text) if prose else text

    def is_whole(self, name: str) -> bool:
        """Whether an override writes its own text, and not only some of the sentences' blocks."""
        if name not in self._whole:
            with self._blaming_overrides():
                template = self._prose.get_template(name)
            self._whole[name] = name in self.overrides and not template.blocks
        return self._whole[name]

    def blocks(self, name: str) -> dict[str, jinja2.Template]:
        """The template that holds each sentence: the override if it has one by that name."""
        if name not in self._blocks:
            sources = [f"blocks/{name}", name] if name in self.overrides else [name]
            with self._blaming_overrides():
                own, *overrides = map(self._prose.get_template, sources)
            for unknown in (n for t in overrides for n in t.blocks if n not in own.blocks):
                cause = f"{self.folder}/{name} has a block {unknown}, which replaces no sentence."
                raise InputError(cause, suggest(unknown, own.blocks))
            self._blocks[name] = dict.fromkeys(own.blocks, own) | {
                n: t for t in overrides for n in t.blocks
            }
        return self._blocks[name]

    def sentence(self, name: str, block: str, values: dict[str, Any]) -> str:
        template = self.blocks(name)[block]
        # Listing the blocks costs more than the sentence, and no built-in one calls another.
        blocks = template.blocks if self.overrides else {}
        try:
            return tidy("".join(template.blocks[block](Context(self._prose, values, name, blocks))))
        except Exception:
            with self._blaming_overrides():
                raise

    @contextmanager
    def _blaming_overrides(self) -> Iterator[None]:
        try:
            yield
        except ReportgenError:
            raise
        except Exception as error:
            frames = reversed(extract_tb(error.__traceback__))
            frame = next(
                (f for f in frames if f.filename.removeprefix(f"{self.folder}/") in self.overrides),
                None,
            )
            if frame is None:
                raise
            place = Place(frame.filename, frame.lineno)
            cause = f"This template failed: {str(error).rstrip('.')}."
            remedy = "If it was copied from an earlier reportgen, see CHANGELOG.md."
            raise InputError(cause, remedy, place) from None


class _BytecodeCache(jinja2.FileSystemBytecodeCache):
    """Compiling the templates costs more than rendering them. A full disk only loses the saving."""

    def dump_bytecode(self, bucket: Any) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _bytecode_cache() -> jinja2.BytecodeCache | None:
    try:
        # Compiled code depends on the environments' settings too, and those are in this file.
        settings = zlib.crc32(Path(__file__).read_bytes())
        return _BytecodeCache(pattern=f"reportgen-{settings:x}-%s.cache")
    except (OSError, RuntimeError):
        return None


def templates_for(config: Config) -> Templates:
    overrides = tuple(
        (name.removeprefix("templates:"), content)
        for name, content in config.attachments.items()
        if name.startswith("templates:")
    )
    with located(config.place("report", "templates")):
        return _loaded(
            str(config.resolve(config.report.templates or "")) if overrides else "", overrides
        )


@lru_cache(maxsize=8)
def _loaded(folder: str, overrides: tuple[tuple[str, bytes], ...]) -> Templates:
    for name, _ in overrides:
        known = _loaded("", ()).names()
        if name not in known and not name.startswith(("sections/", "parts/")):
            raise InputError(f"{folder}/{name} overrides no template.", suggest(name, known))
    return Templates(folder, dict(overrides))
