import json
import os
import smtplib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest
import trustme
from mail_server import QUIET
from support import HOUSES, config_file

import reportgen
from reportgen import InputError, ReportgenError
from reportgen.messaging import mail, transports
from reportgen.runs.delivery import webhooks

pytestmark = QUIET


@pytest.fixture
def hook(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            server.posts.append(json.loads(body) if body.startswith("{") else parse_qs(body))
            self.send_response(server.statuses.pop(0) if server.statuses else 200)
            self.send_header("Location", "/elsewhere")
            if server.retry_after:
                self.send_header("Retry-After", server.retry_after)
            self.end_headers()
            self.wfile.write(json.dumps({"access_token": server.token}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.statuses, server.retry_after = [], [], ""
        server.token = "t0ken"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(transports, "RETRY_WAITS", (0, 0))
        monkeypatch.setenv("HOOK", f"http://127.0.0.1:{server.server_port}/secret-token")
        yield server
        server.shutdown()


def run(tmp_path, deliver, frame=HOUSES, options=(), **keys):
    return reportgen.run(
        config_file(tmp_path, frame, deliver=deliver, **keys), tmp_path / "o", **dict(options)
    )


def test_an_email_has_the_findings_and_the_report_and_is_not_repeated(tmp_path, inbox):
    deliver, title = {"email": "team@example.com"}, "Prices\nBcc: x@example.com"
    assert (
        run(tmp_path, deliver, title=title, options={"dry_run": True}).deliveries[0].status
        == "would send"
    )
    assert not inbox.messages
    for options in ({}, {}, {"force": True}):
        assert run(tmp_path, deliver, title=title, options=options).ok
    ((recipients, message),) = inbox.messages
    assert (recipients, message["Subject"]) == (["team@example.com"], "Prices Bcc: x@example.com")
    assert "Holding age constant" in message.get_body().get_content()
    (attached,) = message.iter_attachments()
    assert attached.get_payload(decode=True) == (tmp_path / "o/report.html").read_bytes()


def test_a_failed_delivery_is_retried_by_the_next_run(tmp_path, inbox):
    inbox.answer = "451 Try later"
    assert not run(tmp_path, {"email": "team@example.com"}).ok
    assert inbox.attempts == 3
    inbox.answer = "250 OK"
    again = run(tmp_path, {"email": "team@example.com"})
    assert (again.reports[0].status, again.ok, len(inbox.messages)) == ("unchanged", True, 1)


def test_an_untrusted_certificate_gets_nothing(tmp_path, inbox):
    trustme.CA().cert_pem.write_to_path(tmp_path / "ca.pem")
    (delivery,) = run(tmp_path, {"email": "team@example.com"}).deliveries
    assert (delivery.status, inbox.attempts) == ("failed", 0)
    assert "CERTIFICATE_VERIFY_FAILED" in delivery.detail


def test_each_group_s_recipients_get_their_own_alone(tmp_path, inbox):
    deliver = [{"email": "e@example.com", "group": "Edwards"}, {"email": "all@example.com"}]
    assert run(tmp_path, deliver, by="neighbourhood").ok
    (to, own), (_, summary) = inbox.messages
    texts = "".join(part.get_payload(decode=True).decode() for part in own.iter_parts())
    assert to == ["e@example.com"]
    assert [name for name in HOUSES.neighbourhood.unique() if name in texts] == ["Edwards"]
    assert next(summary.iter_attachments()).get_filename() == "index.html"


def test_changed_and_failed(tmp_path, inbox):
    deliver = [{"email": f"{when}@example.com", "when": when} for when in ("changed", "failed")]
    run(tmp_path, deliver)
    run(tmp_path, deliver, title="Only the title changed")
    run(tmp_path, deliver, HOUSES[5:])
    with pytest.raises(InputError):
        run(tmp_path, deliver, HOUSES.drop(columns="age"))
    assert [to[0].split("@")[0] for to, _ in inbox.messages] == ["changed", "changed", "failed"]
    assert "no column age" in inbox.messages[-1][1].get_body().get_content()


def test_a_webhook_is_retried_and_its_text_stays_text(tmp_path, hook):
    hook.statuses = [503, 429]
    assert run(tmp_path, {"webhook": "${HOOK}"}, title="<!channel> R&D").ok
    assert len(hook.posts) == 3
    assert hook.posts[-1]["text"].startswith("&lt;!channel&gt; R&amp;D")


@pytest.mark.parametrize("status", [302, 404])
def test_a_webhook_s_refusal_is_final_and_hides_the_url(tmp_path, hook, status):
    hook.statuses = [status]
    done = run(tmp_path, {"webhook": "${HOOK}"})
    assert (done.ok, len(hook.posts)) == (False, 1)
    assert "secret-token" not in repr(done)


@pytest.mark.parametrize(
    ("header", "wait"),
    [("7", 7), ("86400", 60), ("Thu, 01 Jan 1970 00:00:30 GMT", 20), ("-5", 0), ("soon", 0)],
)
def test_a_webhook_s_retry_after_is_honoured_up_to_a_cap(tmp_path, hook, monkeypatch, header, wait):
    waits = []
    monkeypatch.setattr(transports, "time", SimpleNamespace(sleep=waits.append, time=lambda: 10))
    hook.statuses, hook.retry_after = [429], header
    assert run(tmp_path, {"webhook": "${HOOK}"}).ok
    assert waits == [wait]


@pytest.mark.parametrize("password", ["pa/ss", "pa#ss", "12/ss"])
def test_a_password_that_breaks_the_url_gets_the_remedy(monkeypatch, password):
    monkeypatch.setattr(smtplib, "SMTP", lambda *_, **__: pytest.fail("it tried to connect"))
    monkeypatch.setenv("REPORTGEN_SMTP_URL", f"smtp://me:{password}@127.0.0.1")
    monkeypatch.setenv("REPORTGEN_SMTP_FROM", "reports@example.com")
    with pytest.raises(ReportgenError, match="Percent-encode") as raised:
        mail.Mailer().send("team@example.com", transports.Message("", ""))
    assert password not in str(raised.value)


def test_no_shared_way_of_logging_in_is_not_retried(tmp_path, inbox, monkeypatch):
    tries = []

    def log_in(*_):
        tries.append(1)
        raise smtplib.SMTPException("No suitable authentication method found.")

    monkeypatch.setattr(smtplib.SMTP, "login", log_in)
    (delivery,) = run(tmp_path, {"email": "team@example.com"}).deliveries
    assert (delivery.status, len(tries)) == ("failed", 1)


def body_of(inbox, index=-1):
    return " ".join(inbox.messages[index][1].get_body().get_content().split())


@pytest.mark.parametrize("by", [{}, {"by": "fireplace"}])
def test_a_message_says_what_changed_since_the_last_that_its_recipient_got(tmp_path, inbox, by):
    deliver = {"email": ["away@example.com", "here@example.com"]}
    flipped = HOUSES.assign(age=-HOUSES.age)
    run(tmp_path, deliver, history={"keep": 2}, **by)
    inbox.full = {("RCPT", "away@example.com"): "452 Full"}
    for frame in (flipped, flipped[1:], flipped[2:]):
        assert not run(tmp_path, deliver, frame, history={"keep": 2}, **by).ok
    inbox.full = {}
    assert run(tmp_path, deliver, flipped[3:], history={"keep": 2}, **by).ok
    assert [to for to, _ in inbox.messages[-2:]] == [["away@example.com"], ["here@example.com"]]
    assert ["changed sign" in body_of(inbox, index) for index in (-2, -1)] == [True, False]


def test_a_batch_s_message_does_not_repeat_an_unchanged_group_s_news(tmp_path, inbox):
    flipped = HOUSES.assign(age=HOUSES.age.where(HOUSES.fireplace == 0, -HOUSES.age))
    for frame in (HOUSES, flipped, flipped.assign(price=flipped.price + 1 - flipped.fireplace)):
        run(tmp_path, {"email": "a@example.com"}, frame, history=True, by="fireplace")
    assert ["changed sign" in body_of(inbox, index) for index in range(3)] == [False, True, False]


@pytest.mark.parametrize("stage", ["RCPT", "DATA"])
@pytest.mark.parametrize("reply", ["452 4.2.2 Mailbox full", "552 5.2.2 Mailbox full"])
def test_one_full_mailbox_holds_back_no_other(tmp_path, inbox, stage, reply):
    inbox.full = {(stage, "full@example.com"): reply}
    done = run(tmp_path, {"email": ["full@example.com", "free@example.com"]})
    assert [sent.status for sent in done.deliveries] == ["failed", "sent"]


def test_a_slow_server_gets_one_copy_and_a_silent_one_the_same_id_again(
    tmp_path, inbox, monkeypatch
):
    assert (mail.REPLY_SECONDS, mail.LAST_REPLY_SECONDS) == (5 * 60, 10 * 60)
    monkeypatch.setattr(mail, "REPLY_SECONDS", 2)
    inbox.delay = 2.5
    assert (run(tmp_path, {"email": "a@example.com"}).ok, len(inbox.messages)) == (True, 1)
    monkeypatch.setattr(mail, "LAST_REPLY_SECONDS", 0.3)
    (delivery,) = run(tmp_path, {"email": "a@example.com"}, HOUSES[1:]).deliveries
    assert ("may have arrived" in delivery.detail, len(inbox.messages)) == (True, 2)
    inbox.delay = 0
    monkeypatch.setattr(mail, "LAST_REPLY_SECONDS", 60)
    assert run(tmp_path, {"email": "a@example.com"}, HOUSES[1:]).ok
    first, second, third = (message["Message-ID"] for _, message in inbox.messages)
    assert first != second == third


@pytest.fixture
def oauth(inbox, hook, monkeypatch):
    monkeypatch.setenv(
        "REPORTGEN_SMTP_URL", os.environ["REPORTGEN_SMTP_URL"].replace("me:p%40ss@", "")
    )
    monkeypatch.setenv("REPORTGEN_OAUTH_TOKEN_URL", os.environ["HOOK"])
    monkeypatch.setenv("REPORTGEN_OAUTH_CLIENT_ID", "app")
    monkeypatch.setenv("REPORTGEN_OAUTH_CLIENT_SECRET", "s&cret")
    return hook


@pytest.mark.parametrize(
    ("refresh", "grant"),
    [
        (
            "",
            {"grant_type": "client_credentials", "scope": "https://outlook.office365.com/.default"},
        ),
        ("r1", {"grant_type": "refresh_token", "refresh_token": "r1"}),
    ],
)
def test_oauth_fetches_one_token_and_signs_in_with_it(
    tmp_path, inbox, oauth, monkeypatch, refresh, grant
):
    monkeypatch.setenv("REPORTGEN_OAUTH_REFRESH_TOKEN", refresh)
    assert run(tmp_path, {"email": ["a@example.com", "b@example.com"]}).ok
    form = {"client_id": "app", "client_secret": "s&cret", **grant}
    assert (oauth.posts, len(inbox.messages)) == ([{k: [v] for k, v in form.items()}], 2)


@pytest.mark.parametrize(
    ("token", "status", "said"), [("wr0ng", 200, "535"), ("", 401, "CLIENT_SECRET")]
)
def test_a_refused_sign_in_shows_no_secret(tmp_path, inbox, oauth, token, status, said):
    oauth.token, oauth.statuses = token, [status]
    done = run(tmp_path, {"email": "a@example.com"})
    assert (said in done.deliveries[0].detail, inbox.messages) == (True, [])
    assert not any(secret in repr(done) for secret in ("wr0ng", "s&cret", "secret-token"))


def test_teams_gets_an_adaptive_card_whose_text_stays_text(tmp_path, hook):
    title = "[click](https://example.com) {{DATE(2026-01-01T00:00:00Z)}}"
    assert run(tmp_path, {"webhook": "${HOOK}", "format": "teams"}, title=title).ok
    ((attachment,),) = [post["attachments"] for post in hook.posts if post["type"] == "message"]
    card = attachment["content"]
    assert (attachment["contentType"], card["type"]) == (
        "application/vnd.microsoft.card.adaptive",
        "AdaptiveCard",
    )
    runs = [own for block in card["body"] for own in block["inlines"]]
    assert {own["type"] for own in runs} == {"TextRun"}
    assert runs[0]["text"] == title.replace("{{", "{ {")
    assert any("Holding age constant" in own["text"] for own in runs)


@pytest.mark.parametrize(
    ("url", "service"),
    [
        ("https://prod-1.westus.logic.azure.com:443/workflows/1", "teams"),
        ("https://a.environment.api.powerplatform.com/x", "teams"),
        ("https://hooks.slack.com/services/logic.azure.com", "slack"),
    ],
)
def test_a_webhook_s_kind_is_told_from_its_host(url, service):
    assert webhooks.service_at(url) == service


def test_taking_turns_between_clients_sends_nothing_twice(tmp_path, inbox):
    keys = {"dataset": {"filter": "fireplace == ${client}"}, "params": {"client": 0}}
    for client, when in ((0, "always"), (1, "always"), (0, "always"), (1, "changed")):
        run(
            tmp_path,
            {"email": "a@example.com", "when": when},
            options={"params": {"client": client}},
            **keys,
        )
    assert len(inbox.messages) == 2


def test_a_report_is_not_sent_while_its_sending_cannot_be_noted(tmp_path, inbox):
    (blocked := tmp_path / "o/.reportgen/sent").parent.mkdir(parents=True)
    blocked.touch()
    assert not run(tmp_path, {"email": "team@example.com"}).ok
    assert not inbox.messages
    blocked.unlink()
    assert run(tmp_path, {"email": "team@example.com"}).ok
    assert len(inbox.messages) == 1
