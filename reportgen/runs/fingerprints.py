"""Digests of what a report is made from. Nothing here imports a numerical library."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import Any

from reportgen.config.config import Config
from reportgen.errors import InputError
from reportgen.execution.files import digest
from reportgen.locations import PACKAGE, TEMPLATES
from reportgen.version import VERSION

# The marker's model is large, and has no bearing on a report.
PASSED_OVER = {"__pycache__", "templates", "grading"}


@cache
def _program() -> str:
    """The version, and the code and templates too, which can change between versions in a clone."""
    total = hashlib.sha256(VERSION.encode())
    for root in (PACKAGE, TEMPLATES):
        for folder, folders, names in os.walk(root):
            folders[:] = sorted(set(folders) - PASSED_OVER)
            for name in sorted(names):
                total.update(Path(folder, name).read_bytes())
    return total.hexdigest()


def settings_key(config: Config) -> str:
    """Who gets a report, when, and in which formats does not change what it says."""
    aside: dict[str, Any] = {
        "deliver": True,
        "schedule": True,
        "assignment": True,
        "report": {"formats"},
    }
    settings = config.model_dump_json(exclude=aside)
    return digest(_program(), settings, config.attachments, os.environ.get("SOURCE_DATE_EPOCH"))


def file_digests(config: Config) -> dict[str, str] | None:
    """By dataset, or None if a source must be read to know whether it changed."""
    digests = {}
    for name, spec in config.datasets.items():
        if config.models_on(name):
            try:
                with config.resolve(spec.path or "").open("rb") as file:
                    digests[name] = hashlib.file_digest(file, "sha256").hexdigest()
            except (OSError, ValueError, InputError):
                return None
    return digests
