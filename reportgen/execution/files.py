"""Writing so that a killed run or a full disk leaves the last good files whole."""

import hashlib
import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from reportgen.errors import InputError, ReportgenError

STATE_FOLDER = ".reportgen"
LOCK_WAIT_SECONDS = 3_600
# Names that Windows keeps for devices, and those that an output folder keeps for itself.
RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|history|index\.html", re.IGNORECASE)


@contextmanager
def _reporting_failure(folder: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError, IsADirectoryError, PermissionError) as error:
        cause = f"Cannot write {error.filename2 or error.filename}: {error.strerror}."
        raise InputError(cause, "Choose another folder with --out.") from None
    except OSError as error:
        raise ReportgenError(f"Cannot write to {folder}: {error.strerror}.") from None


def draft_of(path: Path) -> Path:
    """The name is fixed, so that the next run overwrites what a killed one left."""
    return path.with_name(f".{path.name}.part")


def refuse_open_files(paths: Iterable[Path]) -> None:
    """Windows lets nothing replace a file that Excel, Word or a PDF viewer has open."""
    for path in paths:
        try:
            path.open("r+b").close()
        except PermissionError:
            if os.access(path, os.W_OK):
                cause = f"{path} is open in another program, such as Excel."
                raise InputError(cause, "Close it, and try again. Nothing was replaced.") from None
        except OSError:
            continue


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
                    draft_of(path).replace(path)
                else:
                    path.unlink(missing_ok=True)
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
