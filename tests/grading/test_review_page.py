import json
import signal
import subprocess
import urllib.error
import urllib.request

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright
from support import COMMAND, HOUSES, LABELS, config_file, program

import reportgen
from reportgen import InputError

SLOPE = 1000 * np.linalg.lstsq(HOUSES[["area", "age"]].assign(one=1), HOUSES.price)[0][0]
RIGHT = f"Holding age constant, one more square foot adds ${SLOPE:.1f}."
MARKUP = "<img src=x onerror=document.title='run'>"
QUESTIONS = {
    "why": {"ask": "open", "prompt": "Why might that be?", "answer": "Land.", "points": 2},
    "slope": {"ask": "slope", "term": "area", "points": 3},
}


@pytest.fixture
def course(tmp_path):
    path = config_file(tmp_path, variables=LABELS, assignment={"questions": QUESTIONS})
    reasons = ["More land."] * 3 + ["more land", MARKUP]
    rows = [f's{at},{own},"{RIGHT}"' for at, own in enumerate(reasons)]
    (tmp_path / "r.csv").write_text("\n".join(["student,why,slope", *rows]))
    reportgen.grade(path, tmp_path / "r.csv", tmp_path / "o")
    return path, tmp_path / "o"


def post(page, action, **values):
    with urllib.request.urlopen(page.url + action, json.dumps(values).encode()) as answer:
        return json.load(answer)


def status(url, body=None, **headers):
    try:
        with urllib.request.urlopen(urllib.request.Request(url, body, headers)) as answer:
            return answer.status
    except urllib.error.HTTPError as error:
        error.close()
        return error.code


def test_groups_are_marked_from_the_keyboard_and_the_marks_are_kept(course):
    path, out = course
    with reportgen.review(path, out) as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page, errors = browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(served.url)
        expect(page.locator("#save")).to_have_text("Mark these 4")
        expect(page.locator("#prompt")).to_have_text("Why might that be?")
        expect(page.locator("#right")).to_have_text("Land.")
        page.get_by_role("checkbox").last.uncheck()
        page.keyboard.type("7\n")
        expect(page.locator("#status")).to_have_text("Give a number from 0 to 2.")
        page.keyboard.press("Escape")
        page.keyboard.type("1.5")
        page.keyboard.press("Tab")
        page.keyboard.type("=Say more\n")
        expect(page.locator("#save")).to_have_text("Mark it")
        assert (out / "review.csv").read_text("utf-8").count("1.5,'=Say more,applied") == 3
        page.keyboard.press("f")
        expect(page.locator("#answer")).to_have_text(MARKUP)
        page.keyboard.type("0\n")
        expect(page.locator("#status")).to_contain_text("No answer is left in doubt")
        page.keyboard.press("n")
        page.get_by_text("Sample of the confident").click()
        expect(page.locator("#claims")).to_contain_text(f"The amount“adds ${SLOPE:.1f}.”")
        page.keyboard.press("Enter")
        expect(page.locator("#place")).to_contain_text("changed 0 of the 1")
        page.locator("#search").fill("s4")
        expect(page.locator("#student")).to_have_text("s4")
        page.locator("#points").fill("1")
        page.keyboard.press("Enter")
        expect(page.locator("#suggestion")).to_contain_text("You gave 1.")
        assert (errors, page.title()) == ([], "config")
        page.get_by_text("Finish and grade again").click()
        served.wait()
        browser.close()
    for marks in (served.graded.marks, reportgen.grade(path, path.parent / "r.csv", out).marks):
        assert [own["why"]["points"] for own in marks.values()] == [1.5, 1.5, 1.5, 2, 0]
        assert [own["slope"]["points"] for own in marks.values()] == [3, 3, 3, 3, 1]
        assert marks["s0"]["why"]["feedback"].endswith("=Say more")


def test_nothing_is_served_without_the_token_or_under_another_name(course):
    with reportgen.review(*course) as page:
        root = page.url.rsplit("/", 2)[0]
        assert root.startswith("http://127.0.0.1:")
        assert status(page.url) == 200
        assert status(page.url + "../marks.json") == 404
        assert status(page.url + "decide", b"[") == 400
        for body in (None, b"{}"):
            assert status(f"{root}/overview", body) == status(f"{root}/x/overview", body) == 403
            assert status(page.url + "overview", body, Host="example.com:80") == 403
    assert page.graded is None


def test_what_is_typed_in_the_file_stays_and_a_changed_answer_is_not_marked_unseen(course):
    path, out = course
    with reportgen.review(path, out) as page:
        keys = {
            s: own["key"] for s, own in post(page, "question", question="why")["answers"].items()
        }
        with (out / "review.csv").open("a") as file:
            file.write("s2,slope,,,,,2\n")
        post(page, "decide", question="why", keys={"s0": keys["s0"]}, points=2)
        (path.parent / "late.csv").write_text("student,why,slope\ns1,No idea,\n")
        reportgen.grade(path, path.parent / "late.csv", out)
        body = json.dumps({"question": "why", "keys": {"s1": keys["s1"]}, "points": 2}).encode()
        assert status(page.url + "decide", body) == 409
    marks = page.graded.marks
    assert (marks["s0"]["why"]["points"], marks["s2"]["slope"]["points"]) == (2, 2)
    assert marks["s1"]["why"]["unmarked"]


def test_the_command_stops_at_ctrl_c_and_needs_marks(course):
    path, out = course
    line = [*COMMAND, "review", path, "--out", out, "--no-open"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as process:
        assert status(process.stdout.readline().split()[-1]) == 200
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 0
    with pytest.raises(InputError, match="Nothing has been graded"):
        reportgen.review(path, out / "elsewhere")
