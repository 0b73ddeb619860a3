"""A message for Slack's or Teams' webhooks, in which the report's text stays text."""

import json
from html import escape
from typing import Any
from urllib.parse import urlsplit

from reportgen.config.operations import is_safe_url
from reportgen.config.secrets import from_environment
from reportgen.messaging.transports import Message, post

TEAMS_HOSTS = (".logic.azure.com", ".powerplatform.com", ".webhook.office.com")
# Teams refuses a message of over 28 KB.
TEAMS_BYTES = 24_000


def post_webhook(written: str, service: str | None, message: Message) -> None:
    url = from_environment(written)
    payload = _teams(message) if (service or service_at(url)) == "teams" else _slack(message)
    post(url, json.dumps(payload).encode(), "application/json", "The webhook")


def service_at(url: str) -> str:
    host = urlsplit(url).hostname if is_safe_url(url) else None
    return "teams" if host and host.endswith(TEAMS_HOSTS) else "slack"


def _slack(message: Message) -> dict[str, Any]:
    # Slack reads <...> as a link or a mention, and asks that only these three be escaped.
    return {"text": escape(f"{message.subject}\n\n{message.body}", quote=False), "mrkdwn": False}


def _teams(message: Message) -> dict[str, Any]:
    """An Adaptive Card. A TextRun, unlike a TextBlock, is not read as Markdown."""

    def paragraph(text: str, **style: str) -> dict[str, Any]:
        # Cards still expand {{DATE(...)}} there.
        run = {"type": "TextRun", "text": text.replace("{{", "{ {")[:2_000], **style}
        return {"type": "RichTextBlock", "inlines": [run]}

    body, size = [paragraph(message.subject, weight="Bolder", size="Medium")], 0
    for line in filter(str.strip, message.body.splitlines()):
        size += len(json.dumps(paragraph(line)))
        body.append(paragraph(line if size < TEAMS_BYTES else "…"))
        if size >= TEAMS_BYTES:
            break
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": body,
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
    return {"type": "message", "attachments": [attachment]}
