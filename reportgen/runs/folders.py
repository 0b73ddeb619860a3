"""An output folder's memory of its groups, and the removal of what other runs left in it."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from reportgen.execution.files import STATE_FOLDER, Staging, read_state, safe_name, write_json
from reportgen.runs.records import Record
from reportgen.runs.storing import PRINTED, RESULTS

INDEX = "index.html"


class Folder:
    """`scope` digests what decides which groups to expect: by, and the subject."""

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

    def others(self, present: Collection[str]) -> dict[str, str]:
        """The groups that have a report here besides those present, by folder."""
        folders = (path.parent for path in sorted(self.out.glob(f"*/{RESULTS}")))
        stored = {own.name: read_state(own / RESULTS) for own in folders if own.name not in present}
        return {
            name: own["group"]
            for name, own in stored.items()
            if own.get("group") and "reportgen" in own
        }

    def clear(self, folders: Iterable[str]) -> None:
        """Remove the reports in these folders, "" being that of a config with no groups."""
        for folder in folders:
            record = Record.read(self.out, folder)
            with Staging() as staging:
                staging.remove(
                    record.untouched(self.out / folder, record.files or [*PRINTED, RESULTS])
                )
                staging.remove([Record.path(self.out, folder)])
            with suppress(OSError):
                (self.out / folder).rmdir()

    def settle(self, kept: set[str]) -> list[str]:
        """Leave only the reports in the `kept` folders. Returns the groups that were removed."""
        removed = self.others(kept)
        self.clear(removed)
        if "" not in kept and "reportgen" in read_state(self.out / RESULTS):
            self.clear([""])
        if "" in kept and (self.state.pop("folders", None) or removed):
            (self.out / INDEX).unlink(missing_ok=True)
        self.state["scope"] = self._scope
        return list(removed.values())
