"""Files that users keep, which every later release must open."""

import json
from pathlib import Path
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict

from reportgen.errors import InputError, Place


class Damaged(InputError):
    """A stored file that is there, but is not what was written."""


class StoredPart(BaseModel):
    """A field added later takes a default, which is what its absence meant in earlier files."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Stored(StoredPart):
    """A whole file. One that must be read differently gets the next format, and a migration."""

    LATEST: ClassVar[int] = 1
    format: int

    @classmethod
    def read(cls, path: Path) -> Self | None:
        """None if there is no such file."""
        try:
            content = json.loads(path.read_bytes())
            if content["format"] > cls.LATEST:
                raise InputError(f"{path} was written by a later reportgen.", "Upgrade reportgen.")
            return cls.model_validate(content)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError, KeyError, TypeError):
            cause, remedy = f"{path.name} is damaged.", "Restore it from a backup."
            raise Damaged(cause, remedy, Place(str(path))) from None

    @classmethod
    def read_if_whole(cls, path: Path) -> Self | None:
        """For where a damaged file costs no more than a missing one."""
        try:
            return cls.read(path)
        except Damaged:
            return None
