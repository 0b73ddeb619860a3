"""What every way of sending a message shares. Errors never show a password or a secret URL."""

import time
import urllib.error
import urllib.request
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from http.client import HTTPException
from pathlib import Path

from reportgen.config.operations import is_safe_url
from reportgen.errors import ReportgenError
from reportgen.execution.progress import log

RETRY_WAITS = (1.0, 4.0)
# After those, for a server that limits how many it takes in a minute.
LIMIT_WAITS = (15.0, 45.0, 60.0, 60.0)
LONGEST_WAIT_SECONDS = 60.0
HTTP_TIMEOUT_SECONDS = 30
MOST_ANSWER_BYTES = 1_000_000


@dataclass(frozen=True)
class Message:
    subject: str
    body: str
    attachments: Sequence[Path] = ()
    # The same on every try at one message, so that a mailbox can tell a second copy.
    identity: str = ""

    @classmethod
    def of(cls, text: str, attachments: Sequence[Path] = (), identity: str = "") -> "Message":
        """From a template's text, whose first line is the subject."""
        subject, _, body = text.strip().partition("\n")
        return cls(subject, body.strip() + "\n", attachments, identity)


class Deferred(ReportgenError):
    """A failure that may pass."""

    retry_after = 0.0


class Unreachable(Deferred):
    """One that other messages to the same server would meet too."""


class Limited(Unreachable):
    """The server takes only so many messages at a time."""


class Refused(ReportgenError):
    """Of the account or the sender. Each further try would count against them."""


def stops_the_rest(error: ReportgenError) -> bool:
    return isinstance(error, Unreachable | Refused)


def with_retries(send: Callable[[], None]) -> None:
    for attempt, wait in enumerate((*RETRY_WAITS, *LIMIT_WAITS)):
        try:
            return send()
        except Deferred as error:
            if attempt >= len(RETRY_WAITS):
                if not isinstance(error, Limited):
                    raise
                log.info("The mail server asks for a slower pace. Waiting %g seconds.", wait)
            time.sleep(max(wait, min(error.retry_after, LONGEST_WAIT_SECONDS)))
    return send()


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: object) -> None:
        return None


def post(url: str, body: bytes, content_type: str, what: str) -> bytes:
    """The answer's body. `what` names the server in a failure."""
    if not is_safe_url(url):
        raise ReportgenError(f"{what} is not an https URL.")
    try:
        request = urllib.request.Request(url, body, {"Content-Type": content_type})
        opener = urllib.request.build_opener(_NoRedirects)
        with opener.open(request, timeout=HTTP_TIMEOUT_SECONDS) as answer:
            return bytes(answer.read(MOST_ANSWER_BYTES))
    except urllib.error.HTTPError as error:
        error.close()
        cause = f"{what} answered with status {error.code}."
        if error.code not in (408, 429) and error.code < 500:
            raise ReportgenError(cause) from None
        failure = Unreachable(cause)
        failure.retry_after = _seconds_until(error.headers.get("Retry-After", ""))
        raise failure from None
    except (OSError, HTTPException, ValueError) as error:
        reason = type(getattr(error, "reason", error)).__name__
        raise Unreachable(f"{what} could not be reached ({reason}).") from None


def _seconds_until(retry_after: str) -> float:
    """The header holds a number of seconds or a date. Anything else asks for no wait."""
    try:
        date = parsedate_tz(retry_after)
        return mktime_tz(date) - time.time() if date else float(int(retry_after))
    except (ValueError, OverflowError):
        return 0.0
