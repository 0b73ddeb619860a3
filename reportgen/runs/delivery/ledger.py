"""What each recipient was last sent, so that nothing goes twice and nothing owed is forgotten."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from reportgen.config.config import Config
from reportgen.config.operations import DeliverySpec
from reportgen.config.parameters import subject_params
from reportgen.execution.files import STATE_FOLDER, digest, read_state, write_json
from reportgen.expressions.parser import PARAMETER


@dataclass(frozen=True)
class Recipient:
    """An email address, or a webhook as the config writes it."""

    address: str
    is_webhook: bool = False

    @property
    def name(self) -> str:
        """A URL is a secret, so it is shown by its variable's name or by a digest."""
        if not self.is_webhook:
            return self.address
        named = PARAMETER.fullmatch(self.address)
        return f"webhook {self.address if named else digest(self.address)[:6]}"


def recipients(spec: DeliverySpec) -> Iterator[Recipient]:
    yield from map(Recipient, spec.email)
    if spec.webhook:
        yield Recipient(spec.webhook, True)


class Ledger:
    """One entry for each recipient and topic, which is a group's name or "" for the whole run."""

    def __init__(self, config: Config, out: Path) -> None:
        self._config, self._folder = config, out / STATE_FOLDER / "sent"
        self._subject = digest(sorted((n, config.params[n]) for n in subject_params(config)))[:16]

    def _path(self, recipient: Recipient, topic: str) -> Path:
        return self._folder / f"{digest(recipient.name, topic, False)[:32]}.json"

    def has(self, recipient: Recipient, topic: str, version: str, keys: Mapping[str, str]) -> bool:
        """Whether they were sent this version, or these very reports."""
        entry = read_state(self._path(recipient, topic))
        # The first release knew no subjects.
        sent = entry["versions"].get(self._subject) if "versions" in entry else entry.get("sent")
        return bool(sent == version or keys == self.received(recipient, topic))

    def received(self, recipient: Recipient, topic: str) -> dict[str, str]:
        """The key of the last report that they got, by its folder."""
        return dict(read_state(self._path(recipient, topic)).get("keys", {}).get(self._subject, {}))

    def make_room(self, recipient: Recipient, topic: str, keys: Mapping[str, str]) -> None:
        """Fail before sending: what cannot be noted would be sent again by every run."""
        path = self._path(recipient, topic)
        write_json(path, read_state(path) | {"next": dict(keys)})

    def note(self, recipient: Recipient, topic: str, version: str, keys: Mapping[str, str]) -> None:
        entry = read_state(self._path(recipient, topic))
        write_json(
            self._path(recipient, topic),
            {
                "versions": entry.get("versions", {}) | {self._subject: version},
                "keys": entry.get("keys", {})
                | {self._subject: self.received(recipient, topic) | dict(keys)},
            },
        )

    def last_received(self) -> dict[str, set[str]]:
        """By folder, the keys of the reports that some recipient got last."""
        keys: dict[str, set[str]] = {}
        for spec in self._config.deliver:
            for recipient in recipients(spec):
                for topic in spec.group or ("",):
                    for folder, key in self.received(recipient, topic).items():
                        keys.setdefault(folder, set()).add(key)
        return keys
