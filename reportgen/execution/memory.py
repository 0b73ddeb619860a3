"""Refusing at once a job that would run out of memory a minute later."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from reportgen.errors import InputError

CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def memory_allowed() -> float:
    """In bytes. Windows refuses an allocation as it is made, and so needs no forecast."""
    if sys.platform == "win32":
        return float("inf")
    import resource

    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    limits += [resource.getrlimit(own)[0] for own in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    for file in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(Path(file).read_text("ascii")))
    return min(own for own in limits if own > 0)


def refuse_beyond_memory(needed: float, what: str, remedy: str) -> None:
    if needed > (allowed := memory_allowed()):
        cause = (
            f"{what} needs about {needed / 1e9:.1f} GB of memory, and there is {allowed / 1e9:.1f}."
        )
        raise InputError(cause, remedy)
