"""A mail server on this machine, which keeps what it is sent."""

import asyncio
import base64
import email
import email.policy
import socket
import ssl

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from reportgen.messaging import transports

# aiosmtpd warns of its own use of an attribute, and leaves the odd socket to the collector.
QUIET = pytest.mark.filterwarnings(
    "ignore::DeprecationWarning:aiosmtpd",
    "ignore::ResourceWarning",
    "ignore::pytest.PytestUnraisableExceptionWarning",
)


class Inbox:
    def __init__(self):
        self.messages, self.attempts, self.answer = [], 0, "250 OK"
        self.full, self.delay, self.logins = {}, 0, 0
        self.refuse = lambda: None

    async def auth_XOAUTH2(self, server, arguments):
        if base64.b64decode(arguments[1]) == b"user=reports@example.com\1auth=Bearer t0ken\1\1":
            return AuthResult(success=True)
        await server.challenge_auth(b'{"status": "401"}')
        return AuthResult(success=False, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.full.get(("RCPT", address), "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.attempts += 1
        if refusal := self.refuse() or self.full.get(("DATA", envelope.rcpt_tos[0])):
            return refusal
        if self.answer.startswith("250"):
            message = email.message_from_bytes(envelope.content, policy=email.policy.default)
            self.messages.append((envelope.rcpt_tos, message))
        await asyncio.sleep(self.delay)
        return self.answer


@pytest.fixture
def inbox(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def log_in(server, session, envelope, mechanism, login):
        box.logins += 1
        return AuthResult(success=login.password == b"p@ss", handled=False)

    options = {"tls_context": context, "require_starttls": True, "auth_required": True}
    server = Controller(box := Inbox(), "127.0.0.1", port, authenticator=log_in, **options)
    server.start()
    monkeypatch.setattr(transports, "RETRY_WAITS", (0, 0))
    monkeypatch.setattr(transports, "LIMIT_WAITS", (0, 0))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setenv("REPORTGEN_SMTP_URL", f"smtp://me:p%40ss@127.0.0.1:{port}")
    monkeypatch.setenv("REPORTGEN_SMTP_FROM", "reports@example.com")
    yield box
    server.stop()
