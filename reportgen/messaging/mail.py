"""Email by SMTP, as RFC 5321 asks of a client.

The server comes from the environment alone, so that no config can redirect a password or a token.
"""

import json
import mimetypes
import os
import re
import smtplib
import ssl
from contextlib import closing, suppress
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from typing import Any
from urllib.parse import unquote, urlencode, urlsplit

from reportgen.config.secrets import redacted
from reportgen.errors import ReportgenError
from reportgen.messaging.transports import Deferred, Limited, Message, Refused, Unreachable, post

PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
# RFC 5321, 4.5.3.2. A client that gives up sooner on the last reply sends the message twice.
REPLY_SECONDS, LAST_REPLY_SECONDS = 300.0, 600.0
CLOSING, TOO_LARGE = 421, 552
LIMIT_REPLY = re.compile(r"\brate\b|limit|too (many|fast|quick)|throttl|slow down", re.IGNORECASE)
MAILBOX_REPLY = re.compile(r"\b4\.2\.2\b|mailbox|\bfull\b", re.IGNORECASE)
MICROSOFT_SCOPE = "https://outlook.office365.com/.default"


@dataclass(frozen=True)
class _Server:
    scheme: str
    host: str
    port: int
    user: str
    password: str
    sender: str


class _Session(smtplib.SMTP):
    """Knows how far a message got, which says whose fault a failure is."""

    stage = "server"

    def rcpt(self, *arguments: Any) -> Any:
        self.stage = "recipient"
        return super().rcpt(*arguments)

    def getreply(self) -> tuple[int, bytes]:
        # The reply to the end of the data is the one that follows a 354.
        if self.stage == "sending" and self.sock:
            self.stage = "sent"
            self.sock.settimeout(LAST_REPLY_SECONDS)
        code, text = super().getreply()
        self.stage = "sending" if code == 354 else self.stage
        return code, text


class _SecureSession(_Session, smtplib.SMTP_SSL):
    pass


class Mailer:
    def __init__(self) -> None:
        self._token, self._has_sent = "", False

    def send(self, address: str, message: Message) -> None:
        server = _server()
        if os.environ.get("REPORTGEN_OAUTH_TOKEN_URL") and not self._token:
            self._token = _access_token()
        mail, session = _composed(server.sender, address, message), None
        try:
            with closing(session := _connected(server)):
                self._sign_in(session, server)
                session.send_message(mail)
                # The message is delivered by now, so a failure to say goodbye is no failure.
                with suppress(OSError):
                    session.quit()
        except (OSError, UnicodeError) as error:
            reason = redacted(f"{type(error).__name__}: {error}", [server.password, self._token])
            stage = session.stage if session else "server"
            raise _failure(error, stage, reason, self._has_sent) from None
        self._has_sent = True

    def _sign_in(self, session: _Session, server: _Server) -> None:
        if server.scheme == "smtp":
            session.starttls(context=ssl.create_default_context())
        if self._token:
            user = server.user or parseaddr(server.sender)[1]
            proof = f"user={user}\x01auth=Bearer {self._token}\x01\x01"
            session.ehlo_or_helo_if_needed()
            # A server that refuses the token says why in a challenge, and awaits an empty answer.
            session.auth("XOAUTH2", lambda challenge=None: "" if challenge else proof)
        elif server.user:
            session.login(server.user, server.password)


def _connected(server: _Server) -> _Session:
    if server.scheme != "smtps":
        return _Session(server.host, server.port, timeout=REPLY_SECONDS)
    # smtplib's own default context checks neither the certificate nor the host name.
    context = ssl.create_default_context()
    return _SecureSession(server.host, server.port, timeout=REPLY_SECONDS, context=context)


def _server() -> _Server:
    url, sender = os.environ.get("REPORTGEN_SMTP_URL"), os.environ.get("REPORTGEN_SMTP_FROM")
    try:
        parts = urlsplit(url or "")
        usual = PORTS[parts.scheme]
        port, host = parts.port or usual, parts.hostname
    except (KeyError, ValueError):
        host = None
    # A bare / ? or # ends the host early, so that the user's name may pass for one.
    if not host or not sender or "@" in parts.path + parts.query + parts.fragment:
        raise ReportgenError(
            "Email is not set up.",
            "Set REPORTGEN_SMTP_URL to smtp://user:password@host:587, and REPORTGEN_SMTP_FROM. "
            "Percent-encode the password: / is %2F, # is %23 and ? is %3F.",
        )
    signs_in = parts.username or os.environ.get("REPORTGEN_OAUTH_TOKEN_URL")
    if parts.scheme == "smtp+plain" and signs_in:
        cause = "A password or a token is never sent unencrypted."
        raise ReportgenError(cause, "Use smtp:// or smtps://.")
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return _Server(parts.scheme, host, port, user, password, sender)


def _access_token() -> str:
    """By OAuth 2's client credentials, or by a refresh token if there is one (RFC 6749)."""
    names = ("client_id", "client_secret", "refresh_token", "scope")
    form = {n: v for n in names if (v := os.environ.get(f"REPORTGEN_OAUTH_{n.upper()}"))}
    if "refresh_token" in form:
        form["grant_type"] = "refresh_token"
    else:
        form = {"grant_type": "client_credentials", "scope": MICROSOFT_SCOPE} | form
    remedy = "Check REPORTGEN_OAUTH_CLIENT_ID and REPORTGEN_OAUTH_CLIENT_SECRET."
    url, kind = os.environ["REPORTGEN_OAUTH_TOKEN_URL"], "application/x-www-form-urlencoded"
    try:
        answer = post(url, urlencode(form).encode(), kind, "The OAuth server")
        token: str = json.loads(answer)["access_token"]
    except Deferred:
        raise
    except ReportgenError as error:
        raise Refused(error.cause, remedy) from None
    except (ValueError, KeyError, TypeError):
        raise ReportgenError("The OAuth server gave no access token.", remedy) from None
    return token


def _failure(error: Exception, stage: str, reason: str, has_sent: bool) -> ReportgenError:
    cause, code = f"The email failed ({reason}).", getattr(error, "smtp_code", None)
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        ((code, _),) = error.recipients.values()
    if code is not None and code >= 500:
        return Refused(cause) if stage == "server" and code != TOO_LARGE else ReportgenError(cause)
    if code is not None and code >= 400:
        # A server that took the last message, and has nothing against this mailbox, wants a pause.
        if not MAILBOX_REPLY.search(reason) and (has_sent or LIMIT_REPLY.search(reason)):
            return Limited(cause)
        # One full mailbox is no reason to hold back the others' mail.
        return Unreachable(cause) if stage == "server" or code == CLOSING else Deferred(cause)
    if stage == "sent":
        return ReportgenError(
            f"The server took the whole email but never confirmed it ({reason}).",
            "It may have arrived. The next run sends it again, under the same Message-ID.",
        )
    # smtplib raises its base class when it shares no way of logging in with the server.
    if type(error) is smtplib.SMTPException or isinstance(error, ssl.SSLCertVerificationError):
        return Refused(cause)
    if isinstance(error, smtplib.SMTPNotSupportedError | UnicodeError):
        return ReportgenError(cause)
    return Unreachable(cause)


def _composed(sender: str, address: str, message: Message) -> EmailMessage:
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Date"] = sender, address, formatdate(localtime=True)
    mail["Subject"] = " ".join(message.subject.replace("=?", "= ?").split())
    domain = parseaddr(sender)[1].rpartition("@")[2] or "localhost"
    mail["Message-ID"] = (
        f"<{message.identity}@{domain}>" if message.identity else make_msgid(domain=domain)
    )
    mail.set_content(message.body, cte="quoted-printable")
    for path in message.attachments:
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        mail.add_attachment(path.read_bytes(), *kind.split("/"), filename=path.name)
    return mail
