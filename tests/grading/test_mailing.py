"""Mail to a class, through a real server."""

import errno
import os
from types import SimpleNamespace

import pytest
from mail_server import QUIET
from support import HOUSES, LABELS, config_file

import reportgen
from reportgen import ReportgenError
from reportgen.messaging import transports

pytestmark = QUIET
QUESTIONS = {"q1": {"ask": "number", "of": "r_squared", "points": 2}}


def course(folder, students=3, frame=HOUSES, **assignment):
    rows = "".join(f"s{number},s{number}@example.com\n" for number in range(students))
    (folder / "roster.csv").write_text(f"student,email\n{rows}")
    settings = {"questions": QUESTIONS, "roster": "roster.csv", **assignment}
    return config_file(folder, frame, "price ~ area + age", variables=LABELS, assignment=settings)


def issued(folder, **keys):
    reportgen.assign(path := course(folder, **keys), folder / "o")
    return path


def statuses(path, what="handouts"):
    return [own.status for own in reportgen.send(path, what, path.parent / "o")]


def test_a_handout_goes_again_only_when_what_it_says_has_changed(tmp_path, inbox):
    assert statuses(issued(tmp_path)) == ["sent"] * 3
    assert statuses(issued(tmp_path)) == ["sent before"] * 3
    assert statuses(issued(tmp_path, give="both")) == ["sent"] * 3
    assert "data.csv" in [own.get_filename() for own in inbox.messages[-1][1].iter_attachments()]
    assert statuses(issued(tmp_path, give="both")) == ["sent before"] * 3


def test_feedback_s_total_is_that_of_its_attachment(tmp_path, inbox):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/s0.txt").write_text("q1: 0.01")
    reportgen.grade(course(tmp_path, 1), tmp_path / "in", tmp_path / "o")
    path = course(tmp_path, 1, questions={"q1": QUESTIONS["q1"] | {"points": 9}})
    assert statuses(path, "feedback") == ["sent"]
    assert "You have 0 out of 2." in inbox.messages[0][1].get_body().get_content()


@pytest.mark.parametrize("reply", ["450 4.7.1 Rate limit exceeded", "421 4.7.0 Try again later"])
def test_a_limit_of_five_a_minute_is_waited_out(tmp_path, inbox, monkeypatch, reply):
    path, waited = issued(tmp_path, students=12), []
    monkeypatch.setattr(transports, "LIMIT_WAITS", (15, 45))
    monkeypatch.setattr(transports, "time", SimpleNamespace(sleep=waited.append))
    inbox.refuse = lambda: len(inbox.messages) >= 5 * (1 + sum(waited) // 60) and reply
    assert statuses(path) == ["sent"] * 12
    assert (len(inbox.messages), sum(waited)) == (12, 120)


def test_a_wrong_password_is_tried_for_one_student(tmp_path, inbox, monkeypatch):
    url = os.environ["REPORTGEN_SMTP_URL"]
    monkeypatch.setenv("REPORTGEN_SMTP_URL", url.replace("p%40ss", "wrong"))
    assert statuses(issued(tmp_path, students=10)) == ["failed"] * 10
    # smtplib tries each of the server's two ways of logging in.
    assert inbox.logins == 2


def test_nothing_is_sent_that_a_full_disk_could_not_record(tmp_path, inbox, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = issued(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", full)
        with pytest.raises(ReportgenError, match="No space"):
            statuses(path)
    assert not inbox.messages
    assert statuses(path) == ["sent"] * 3
