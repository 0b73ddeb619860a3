"""Writing so that a killed run or a full disk leaves the last good files whole."""

import hashlib
import json
import os
import re
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePath
from typing import Any, Self

from reportgen.errors import InputError, ReportgenError

STATE_FOLDER = ".reportgen"
LOCK_WAIT_SECONDS = 3_600
HELD_WAITS = (0.05, 0.2, 0.5, 1.0)
# Names that Windows keeps for devices, and those that an output folder keeps for itself.
RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|history|index\.html", re.IGNORECASE)


@contextmanager
def _reporting_failure(folder: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError, IsADirectoryError, PermissionError) as error:
        if is_held(error, path := error.filename2 or error.filename):
            raise held(path) from None
        cause = f"Cannot write {path}: {error.strerror}."
        raise InputError(cause, "Choose another folder with --out.") from None
    except OSError as error:
        raise ReportgenError(f"Cannot write to {folder}: {error.strerror}.") from None


def is_held(error: OSError, path: Path | str | None) -> bool:
    """Windows denies access to a file that another program has open, whatever its permissions."""
    return (
        isinstance(error, PermissionError)
        and os.path.isfile(path or "")
        and os.access(path or "", os.R_OK | os.W_OK)
    )


def held(path: Path | str, outcome: str = "") -> InputError:
    cause = f"{path} is open in another program, such as Excel."
    return InputError(cause, f"Close it, and try again. {outcome}".strip())


def _patiently(action: Callable[[], object], path: Path) -> None:
    """A virus scanner or a syncing program holds a file for a moment after it is written."""
    for wait in HELD_WAITS:
        try:
            action()
            return
        except OSError as error:
            if not is_held(error, path):
                raise
            time.sleep(wait)
    action()


def draft_of(path: Path) -> Path:
    """The name is fixed, so that the next run overwrites what a killed one left."""
    return path.with_name(f".{path.name}.part")


def refuse_open_files(paths: Iterable[Path]) -> None:
    """Windows lets nothing replace a file that Excel, Word or a PDF viewer has open."""
    for path in paths:
        try:
            path.open("r+b").close()
        except OSError as error:
            if is_held(error, path):
                raise held(path, "Nothing was replaced.") from None


class Staging:
    """Files that are written in full, under other names, before any takes its place.

    They take their places on leaving the block, in the order in which they were added.
    """

    def __init__(self) -> None:
        # Each path, and whether it is written rather than removed.
        self._steps: dict[Path, bool] = {}

    def add(self, folder: Path, files: Mapping[str, bytes]) -> list[Path]:
        with _reporting_failure(folder):
            for name, content in files.items():
                self._steps[folder / name] = True
                (draft := draft_of(folder / name)).parent.mkdir(parents=True, exist_ok=True)
                with draft.open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
        return [folder / name for name in files]

    def content(self, path: Path) -> bytes | None:
        """Of a file that has been added."""
        return draft_of(path).read_bytes() if self._steps.get(path) else None

    def remove(self, paths: Iterable[Path]) -> None:
        """Those that are not written anew."""
        for path in paths:
            self._steps.setdefault(path, False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                self._commit()
        finally:
            for path in self._steps:
                with suppress(OSError):
                    draft_of(path).unlink()

    def check(self) -> None:
        refuse_open_files(self._steps)

    def _commit(self) -> None:
        self.check()
        for path, written in list(self._steps.items()):
            with _reporting_failure(path.parent):
                if written:
                    _patiently(partial(draft_of(path).replace, path), draft_of(path))
                else:
                    _patiently(partial(path.unlink, missing_ok=True), path)
            del self._steps[path]


def write_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    with Staging() as staging:
        return staging.add(folder, files)


def content_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def is_intact(path: Path, expected: str | None) -> bool:
    try:
        return content_digest(path.read_bytes()) == expected
    except OSError:
        return False


def as_json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, allow_nan=False).encode() + b"\n"


def write_json(path: Path, value: Any) -> None:
    write_files(path.parent, {path.name: as_json(value)})


def read_state(path: Path) -> dict[str, Any]:
    """A record that reportgen keeps for itself. Losing one only costs work done again."""
    try:
        state = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return state if isinstance(state, dict) else {}


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One run at a time in an output folder. The system frees the lock of a killed run."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / STATE_FOLDER / "lock", timeout=LOCK_WAIT_SECONDS)
    with _reporting_failure(folder):
        (folder / STATE_FOLDER).mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise ReportgenError(f"Another run has held {folder} for an hour.") from None
    try:
        yield
    finally:
        lock.release()


def digest(*parts: Any) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def safe_name(text: str, taken: set[str]) -> str:
    """A file name for any text, distinct from those in `taken` even where case is ignored."""
    name = re.sub(r"[^\w @+.-]+", "-", unicodedata.normalize("NFC", text)).strip(" .-")
    name = name.encode()[:100].decode(errors="ignore")
    awkward = name != text or not name or bool(RESERVED.fullmatch(name))
    while awkward or name.casefold() in taken:
        name, awkward = f"{name.replace('.', '-')}-{digest(text)[:8]}".lstrip("-"), False
    taken.add(name.casefold())
    return name


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host, so a network share's server goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else "file://" + uri.removeprefix("file:")
