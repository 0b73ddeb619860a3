"""Who is sent what."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from reportgen.config.config import Config
from reportgen.config.operations import DeliverySpec
from reportgen.errors import InputError, ReportgenError, suggest
from reportgen.execution.files import digest
from reportgen.messaging.delivery import Delivery
from reportgen.messaging.mail import Mailer
from reportgen.messaging.transports import Message, stops_the_rest, with_retries
from reportgen.narration.templates import templates_for
from reportgen.runs.delivery.ledger import Ledger, Recipient, recipients
from reportgen.runs.delivery.webhooks import post_webhook
from reportgen.runs.folders import INDEX
from reportgen.runs.records import Record, ReportRun


@dataclass(frozen=True)
class _Owed:
    """`version` is what the ledger must hold for `topic` to count as sent; None is always owed."""

    topic: str
    version: str | None
    message: Message
    # The key of each report that it tells of, by folder.
    keys: Mapping[str, str] = field(default_factory=dict)


def deliver(
    config: Config, out: Path, reports: Sequence[ReportRun], dry_run: bool
) -> Iterator[Delivery]:
    post = _Post(config, out, dry_run)
    for spec in config.deliver:
        for topic, own in _topics(spec, out, reports):
            for recipient in recipients(spec):
                for owed in post.owed(spec, recipient, topic, own):
                    yield post.send(spec, recipient, owed)
    for unknown in unknown_groups(config, [r.group for r in reports]) if reports[0].group else ():
        yield Delivery("its recipients", "A group's report", "failed", unknown.brief)


def _topics(
    spec: DeliverySpec, out: Path, reports: Sequence[ReportRun]
) -> Iterator[tuple[str, Sequence[ReportRun]]]:
    """A group's recipients get its report alone. Other recipients of a batch get its index."""
    if not spec.group or not reports[0].group:
        yield "", reports
        return
    for group in spec.group:
        own = [report for report in reports if report.group == group]
        cause = "Two groups have this name." if own else "It has no rows in this run."
        yield (
            group,
            own
            if len(own) == 1
            else [ReportRun(group, out, "failed", error=ReportgenError(cause))],
        )


def unknown_groups(config: Config, groups: Sequence[str]) -> Iterator[InputError]:
    for index, spec in enumerate(config.deliver):
        for group in spec.group:
            place = config.place("deliver", index, "group")
            if group not in groups:
                yield InputError(f"There is no group {group}.", suggest(group, groups), place)
            elif groups.count(group) > 1:
                yield InputError(f"Two groups are called {group}.", "Rename one.", place)


class _Post:
    def __init__(self, config: Config, out: Path, dry_run: bool) -> None:
        self.config, self.out, self.dry_run = config, out, dry_run
        self.ledger, self.mailer = Ledger(config, out), Mailer()
        self._handled: set[tuple[Recipient, str, bool]] = set()
        # A server that has failed its retries is not waited for again.
        self._down: dict[str, ReportgenError] = {}

    def owed(
        self, spec: DeliverySpec, recipient: Recipient, topic: str, reports: Sequence[ReportRun]
    ) -> Iterator[_Owed]:
        # The cause of a whole run's failure may name other groups' rows.
        private = bool(spec.group and not topic)
        failures = [(r.group, "" if private else r.error.brief) for r in reports if r.error]
        if (
            failures
            and {"failed", "always"} & set(spec.when)
            and self._first(recipient, topic, True)
        ):
            yield _Owed(
                topic,
                None,
                self._message("failure", topic, name=self.config.heading, failures=failures),
            )
        made = [report for report in reports if report.status != "failed"]
        if made and {"always", "changed"} & set(spec.when):
            owed = self._report(spec, recipient, topic, made, failures)
            unsent = not self.ledger.has(recipient, topic, owed.version or "", owed.keys)
            if self._first(recipient, topic, False) and unsent:
                yield owed

    def _first(self, recipient: Recipient, topic: str, failure: bool) -> bool:
        """Two entries of a config may name one recipient."""
        seen = (recipient, topic, failure) in self._handled
        self._handled.add((recipient, topic, failure))
        return not seen

    def _report(
        self,
        spec: DeliverySpec,
        recipient: Recipient,
        topic: str,
        made: Sequence[ReportRun],
        failures: list[tuple[str, str]],
    ) -> _Owed:
        folders = [report.folder.name if report.group else "" for report in made]
        records = [Record.read(self.out, folder) for folder in folders]
        version = digest([own.key if "always" in spec.when else own.figures for own in records])
        received = self.ledger.received(recipient, topic)
        summaries = [
            _since(record, received.get(folder))
            for folder, record in zip(folders, records, strict=True)
        ]
        if self.config.by and not topic:
            groups = [(report.group, own) for report, own in zip(made, summaries, strict=True)]
            message = self._message("batch", topic, groups=groups, failures=failures)
            files = [self.out / INDEX]
        else:
            message = self._message("report", topic, **summaries[0])
            files = [path for path in made[0].files if path.name != "results.json"]
        keys = {folder: record.key for folder, record in zip(folders, records, strict=True)}
        identity = digest(recipient.name, topic, keys, received)[:32]
        return _Owed(topic, version, replace(message, attachments=files, identity=identity), keys)

    def _message(self, template: str, group: str, **values: object) -> Message:
        text = templates_for(self.config).render(f"messages/{template}.mail", group=group, **values)
        return Message.of(text)

    def send(self, spec: DeliverySpec, recipient: Recipient, owed: _Owed) -> Delivery:
        message = owed.message
        if recipient.is_webhook:
            server, attached = recipient.address, ""
            send = partial(post_webhook, recipient.address, spec.format, message)
        else:
            server, attached = "email", ", ".join(path.name for path in message.attachments)
            send = partial(self.mailer.send, recipient.address, message)
        if self.dry_run:
            return Delivery(recipient.name, message.subject, "would send", attached)
        try:
            if server in self._down:
                raise self._down[server]
            if owed.version:
                self.ledger.make_room(recipient, owed.topic, owed.keys)
            with_retries(send)
        except ReportgenError as error:
            self._down |= {server: error} if stops_the_rest(error) else {}
            return Delivery(recipient.name, message.subject, "failed", error.brief)
        if owed.version:
            self.ledger.note(recipient, owed.topic, owed.version, owed.keys)
        return Delivery(recipient.name, message.subject, "sent", attached)


def _since(record: Record, received: str | None) -> dict[str, Any]:
    """A report's summary, with what changed since the one that its recipient last got."""
    missed = received in record.changes_since
    changes = record.changes_since.get(received or "", record.summary["changes"])
    return record.summary | {"changes": [] if received == record.key else changes, "missed": missed}
