"""A whole config from one formula and a flat list of settings."""

from collections.abc import Iterable, Mapping
from typing import Any

from reportgen.config.config import Config
from reportgen.config.models import ModelSpec
from reportgen.config.specs import DatasetSpec, ReportSpec
from reportgen.errors import InputError, suggest


def one_model_config(
    formula: str, settings: Mapping[str, Any], options: Iterable[str]
) -> dict[str, Any]:
    """`options` are the keys of the model's estimator."""
    dataset: dict[str, Any] = {}
    report: dict[str, Any] = {}
    model = {"formula": formula}
    config = {"datasets": {"data": dataset}, "models": {"main": model}, "report": report}
    parts: list[tuple[Any, dict[str, Any]]] = [
        (ModelSpec, model),
        (DatasetSpec, dataset),
        (ReportSpec, report),
        (Config, config),
    ]
    # Later parts win, so that title is the report's and not the model's.
    homes = {key: home for spec, home in parts for key in spec.model_fields if key not in config}
    homes |= dict.fromkeys(options, model)
    for key, value in settings.items():
        if key not in homes:
            raise InputError(f"Unknown setting {key}.", suggest(key, homes))
        homes[key][key] = value
    return config
