"""From a file or a mapping to a validated Config."""

import os
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from reportgen.config.attachments import read_attachments
from reportgen.config.base import Spec
from reportgen.config.config import Config
from reportgen.config.source import Source, as_text_values, read_yaml
from reportgen.errors import InputError, Place, Problems, located, suggest
from reportgen.expressions.parser import fill, parameter, parse
from reportgen.expressions.restriction import parse_restrictions

ConfigLike = str | os.PathLike[str] | Mapping[str, Any] | Config
REMEDIES = {
    "alpha": "For the 5% level, write 0.05.",
    "accent": 'Write a colour in quotes, such as "#0b5394".',
    "r_squared": "For 42%, write 0.42.",
}
EXPECTED = {
    "dict_type": "should hold keys and values",
    "model_type": "should hold keys and values",
    "string_type": "should be a single value; put quotes around text that starts with { or [",
    "tuple_type": "should be a list",
    "float_parsing": "should be a number",
    "int_parsing": "should be a whole number",
    "bool_parsing": "should be true or false",
    "string_pattern_mismatch": "is not in a form that can be used",
    "too_short": "should not be empty",
}


def load_config(config: ConfigLike, params: Mapping[str, Any] | None = None) -> Config:
    if isinstance(config, Config):
        loaded = config
    elif isinstance(config, Mapping):
        given = config.get("params")
        pairs = given.items() if isinstance(given, Mapping) else ()
        quoted = {("params", name) for name, value in pairs if isinstance(value, str)}
        loaded = _validated(Source(values=as_text_values(config), quoted=quoted))
    else:
        loaded = _validated(read_yaml(Path(config)))
    if params:
        with located(loaded.place("params")):
            for name in params:
                parameter(name, loaded.params)
        loaded = loaded.model_copy(update={"params": loaded.params | as_text_values(params)})
    _check_expressions(loaded)
    loaded._attachments = read_attachments(loaded)
    return loaded


def _validated(source: Source) -> Config:
    try:
        config = Config.model_validate(source.values)
    except ValidationError as error:
        problems = Problems()
        details = error.errors()
        # A misspelt key is also a missing one; one message is enough.
        misspelt = {d["loc"][:-1] for d in details if d["type"] == "extra_forbidden"}
        for detail in details:
            if detail["type"] != "missing" or detail["loc"][:-1] not in misspelt:
                problems.add(explained(detail, source.place(*detail["loc"])))
        problems.raise_any()
        raise
    config._source = source
    return config


def _specs_in(annotation: Any) -> Iterator[type[Spec]]:
    if isinstance(annotation, type) and issubclass(annotation, Spec):
        yield annotation
    for argument in get_args(annotation):
        yield from _specs_in(argument)


def _keys_at(path: tuple[str | int, ...]) -> list[str]:
    spec: type[Spec] = Config
    for key in path:
        if key in spec.model_fields:
            spec = next(_specs_in(spec.model_fields[str(key)].annotation), spec)
    return [field.alias or name for name, field in spec.model_fields.items()]


def explained(detail: ErrorDetails, place: Place | None) -> InputError:
    path, given = detail["loc"], detail["input"]
    where = ".".join(str(key) for key in path if isinstance(key, str)) or "The config"
    key = where.rpartition(".")[2]
    if detail["type"] == "extra_forbidden":
        return InputError(f"Unknown key {key}.", suggest(key, _keys_at(path[:-1])), place)
    if detail["type"] == "missing":
        # A model takes any key until its estimator is known, so a misspelt one ends up here.
        if isinstance(given, dict) and (near := get_close_matches(key, given, 1, 0.7)):
            return InputError(f"Unknown key {near[0]}.", f"Did you mean {key}?", place)
        return InputError(f"{where} is missing.", "Add it.", place)
    if detail["type"] == "value_error":
        return InputError(f"{where}: {detail['msg'].removeprefix('Value error, ')}.", "", place)
    expected = EXPECTED.get(detail["type"], detail["msg"].removeprefix("Input "))
    found = f', but is "{given[:60]}"' if isinstance(given, str) else ""
    return InputError(f"{where} {expected}{found}.", REMEDIES.get(key, ""), place)


def _check_expressions(config: Config) -> None:
    problems = Problems()
    for key in ("title", "subtitle"):
        with problems.collect(config.place(key)):
            fill(getattr(config, key), config.params)
    for index, delivery in enumerate(config.deliver):
        if delivery.group and not config.by:
            place = config.place("deliver", index, "group")
            problems.add(InputError("group applies only to a config with by.", "Remove it.", place))
    for name in config.history.across if config.history else ():
        with problems.collect(config.place("history", "across")):
            parameter(name, config.params)
    if config.by and all(model.given for model in config.models.values()):
        problems.add(InputError("by needs a model that is fitted to data.", "", config.place("by")))
    for name, dataset in config.datasets.items():
        expressions = {("derive", key): text for key, text in dataset.derive.items()}
        for path, text in ({("filter", ""): dataset.filter} | expressions).items():
            with problems.collect(config.place("datasets", name, *path)):
                parse(text or "1", config.params)
    for name, model in config.models.items():
        with problems.collect(config.place("models", name, "formula")):
            model.parsed()
        with problems.collect():
            if not model.given:
                config.dataset_of(name)
        for index, test in enumerate(model.tests):
            with problems.collect(config.place("models", name, "tests", index)):
                for text in test:
                    parse_restrictions(text)
    problems.raise_any()
