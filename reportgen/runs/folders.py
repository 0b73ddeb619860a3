"""An output folder's memory of its groups, and the removal of what other runs left in it."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from reportgen.execution.files import STATE_FOLDER, Staging, read_state, safe_name, write_json
from reportgen.runs.records import Record

INDEX = "index.html"


class Folder:
    """`scope` digests what decides which groups to expect: by, the filters and the subject."""

    def __init__(self, out: Path, scope: str) -> None:
        self.out, self._scope = out, scope
        self._path = out / STATE_FOLDER / "run.json"
        self.state = read_state(self._path)

    def remember(self, **state: Any) -> None:
        self.state |= state
        write_json(self._path, self.state)

    def assign(self, names: Mapping[str, str]) -> dict[str, str]:
        """Each group's folder, by its key. It keeps that whatever groups come and go."""
        folders: dict[str, str] = self.state.get("folders", {})
        taken = {folder.casefold() for folder in folders.values()}
        folders |= {
            key: safe_name(name, taken) for key, name in names.items() if key not in folders
        }
        self.remember(folders=folders, key=None)
        return folders

    @property
    def rescoped(self) -> bool:
        return bool(self.state.get("scope", self._scope) != self._scope)

    def vanished(self, present: set[str], columns: int) -> dict[tuple[str | None, ...], str]:
        """The groups that have a report here and no rows now, each with its folder."""
        known = {ast.literal_eval(k): f for k, f in self.state.get("folders", {}).items()}
        return {
            key: folder
            for key, folder in known.items()
            if not self.rescoped
            and folder not in present
            and len(key) == columns
            and any(
                (self.out / folder / name).is_file() for name in Record.read(self.out, folder).files
            )
        }

    def clear_all_but(self, kept: set[str]) -> None:
        """Remove the reports of other folders, "" being that of a config with no groups."""
        for folder in {"", *self.state.get("folders", {}).values()} - kept:
            record = Record.read(self.out, folder)
            with Staging() as staging:
                staging.remove(record.untouched(self.out / folder, record.files))
                staging.remove([Record.path(self.out, folder)])
            with suppress(OSError):
                (self.out / folder).rmdir()
        if "" in kept and self.state.pop("folders", None):
            with Staging() as staging:
                staging.remove([self.out / INDEX])
        self.state["scope"] = self._scope
