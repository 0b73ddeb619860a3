"""Regression reports in correct plain English."""

import importlib
from typing import TYPE_CHECKING, Any

from reportgen.errors import InputError, ReportgenError
from reportgen.version import VERSION

if TYPE_CHECKING:
    from reportgen.api import (
        analyse,
        assign,
        check,
        explain,
        grade,
        history,
        init,
        regress,
        review,
        run,
        schedule,
        schema,
        send,
    )
    from reportgen.execution.workers import Workers
    from reportgen.grading.course import Graded
    from reportgen.grading.issuing import Issued
    from reportgen.runs.records import Run
    from reportgen.writers.report import Report

__all__ = [
    "Graded",
    "InputError",
    "Issued",
    "Report",
    "ReportgenError",
    "Run",
    "Workers",
    "analyse",
    "assign",
    "check",
    "explain",
    "grade",
    "history",
    "init",
    "regress",
    "review",
    "run",
    "schedule",
    "schema",
    "send",
]
__version__ = VERSION

_HOMES = {"Graded": "grading.course", "Issued": "grading.issuing", "Report": "writers.report"}


def __getattr__(name: str) -> Any:
    """The interface loads on first use, so that `reportgen --help` does not pay for it."""
    if name not in __all__:
        raise AttributeError(f"module 'reportgen' has no attribute {name!r}")
    return getattr(importlib.import_module(f"reportgen.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
