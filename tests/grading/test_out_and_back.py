import base64
import csv
import io
import json
import re
import zipfile
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pypdf
import pytest
import statsmodels.formula.api as smf
from PIL import Image
from support import HOUSES, LABELS, command, config_file, office, page_text

import reportgen
from reportgen import InputError
from reportgen.config.load import load_config
from reportgen.grading.classmates import Figures, matches
from reportgen.grading.exercise import drawn_rows, prepare
from reportgen.messaging.mail import Mailer
from reportgen.writers.pdf import to_pdf

QUESTIONS = {
    "q1": {"ask": "slope", "term": "area", "points": 3},
    "q2": {"ask": "number", "of": "r_squared", "points": 0.5},
}
FIT = smf.ols("price ~ area + age", HOUSES).fit()
RIGHT = f"Holding age constant, one more square foot adds ${1000 * FIT.params.area:.1f}."
ROSTER = "student,name,email\na1,Ann Lee,ann@example.com\nb2,Bo Ng,bo@example.com\nc3,Cy Oh,\n"


def course(folder, formula="price ~ area + age", **assignment):
    (folder / "roster.csv").write_text(ROSTER)
    settings = {"questions": QUESTIONS, "roster": "roster.csv", **assignment}
    return config_file(folder, HOUSES, formula, variables=LABELS, assignment=settings)


def graded(path, files, **options):
    for name, content in files.items():
        (file := path.parent / "in" / name).parent.mkdir(exist_ok=True, parents=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return reportgen.grade(path, path.parent / "in", path.parent / "o", **options)


def own_fit(out, student):
    return smf.ols("price ~ area + age", pd.read_csv(out / f"handouts/{student}/data.csv")).fit()


@pytest.fixture
def sent(monkeypatch):
    found = []

    def keep(_, address, message):
        found.append((address, message, [path.read_bytes() for path in message.attachments]))

    monkeypatch.setattr(Mailer, "send", keep)
    return found


def test_each_student_is_sent_their_own_handout_once(tmp_path, sent):
    path, out = course(tmp_path, personalize={"rows": 50}, give="both"), tmp_path / "o"
    reportgen.assign(path, out)
    done = command("send", path, "handouts", "--out", out, "--dry-run", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "Would send: 2; Failed: 1\n")
    assert "ann@example.com (handouts/a1/handout.html, handouts/a1/responses.csv" in done.stderr
    assert [own.status for own in reportgen.send(path, "handouts", out)] == [
        "sent",
        "sent",
        "failed",
    ]
    for (address, _, files), student in zip(sent, ("a1", "b2"), strict=True):
        assert address[0] == student[0]
        assert files[2] == (out / f"handouts/{student}/data.csv").read_bytes()
        assert b"Answer key" not in b"".join(files)
    (tmp_path / "roster.csv").write_text(ROSTER.replace("Oh,", "Oh,cy@example.com"))
    assert [own.status for own in reportgen.send(path, "handouts", out)] == [
        *["sent before"] * 2,
        "sent",
    ]
    (tmp_path / "roster.csv").write_text(ROSTER.replace("Oh,", "Oh,BO@example.com"))
    assert (
        reportgen.send(path, "handouts", out)[2].detail == "Another student has the same address."
    )


def test_feedback_waits_for_review_and_goes_again_only_if_it_changes(tmp_path, sent):
    path, out = course(tmp_path), tmp_path / "o"
    graded(path, {"a1.txt": f"q1: {RIGHT}\nq2: 0.1", "b2.txt": f"q1: {RIGHT}"})

    def statuses():
        return [own.status for own in reportgen.send(path, "feedback", out)]

    assert statuses() == ["sent", "held back"]
    assert "You have 3 out of 3.5." in sent[0][1].body
    (out / "review.csv").write_text("student,question,points\na1,q2,0.5\nb2,q2,0\n")
    assert statuses() == ["sent before", "held back"]
    reportgen.grade(path, out=out)
    assert statuses() == ["sent", "sent"]
    assert "revised" in sent[1][1].subject
    assert statuses() == ["sent before"] * 2


def test_feedback_goes_back_under_the_names_that_moodle_and_canvas_gave(tmp_path):
    sheet = tmp_path / "Grades.csv"
    sheet.write_text(
        "Identifier,Full name,Email address,Grade,Maximum Grade,"
        "Last modified (grade),Feedback comments\n"
        "Participant 71,Ann Lee,ann@example.com,,100.00,-,\n"
        "Participant 72,Dee Fox,dee@example.com,55.00,100.00,-,\n"
    )
    answers, path = f"q1: {RIGHT}\nq2: 0.1", course(tmp_path)
    files = {
        "Ann Lee_71_assignsubmission_file/a.txt": answers,
        "ngbo_LATE_502_9001_hw 3.txt": answers,
    }
    graded(path, files, worksheet=sheet)
    sheet.unlink()
    out = reportgen.grade(path, out=tmp_path / "o").folder
    for bundle, name, student in (
        ("moodle", "Ann Lee_71_assignsubmission_file_/feedback.html", "a1"),
        ("canvas", "ngbo_LATE_502_9001_feedback.html", "b2"),
    ):
        with zipfile.ZipFile(out / f"{bundle}-feedback.zip") as archive:
            assert archive.namelist() == [name]
            assert archive.read(name) == (out / f"feedback/{student}.html").read_bytes()
    (row,) = csv.DictReader((out / "moodle-worksheet.csv").read_text("utf-8").splitlines())
    assert (row["Identifier"], row["Grade"], row["Last modified (grade)"]) == (
        "Participant 71",
        "85.71",
        "-",
    )
    assert row["Feedback comments"].startswith("q1: Correct.")


@pytest.mark.parametrize(
    ("maxima", "grade"), [(("", "20"), "17.14"), (("", "n/a"), None), (("10", "20"), None)]
)
def test_a_worksheet_s_grades_are_scaled_or_it_is_refused(tmp_path, maxima, grade):
    sheet = tmp_path / "Grades.csv"
    sheet.write_text(
        "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n"
        "Participant 71,Ann Lee,,{},-\nParticipant 72,Bo Ng,,{},-\n".format(*maxima)
    )
    path, files = course(tmp_path), {"a1.txt": f"q1: {RIGHT}\nq2: 0.1"}
    if grade is None:
        with pytest.raises(reportgen.InputError, match="one Maximum Grade"):
            graded(path, files, worksheet=sheet)
        return
    graded(path, files, worksheet=sheet)
    (row,) = csv.DictReader((tmp_path / "o/moodle-worksheet.csv").read_text("utf-8").splitlines())
    assert row["Grade"] == grade


def test_the_quiz_has_each_variant_s_own_answers(tmp_path):
    questions = QUESTIONS | {
        "q3": {
            "ask": "choice",
            "prompt": "Is {1:SA:=x} <b>?",
            "options": ["a~b", "c}"],
            "answer": "B",
        },
        "q4": {"ask": "predict", "at": {"area": 1000, "age": 10}, "points": 2},
    }
    path = course(
        tmp_path, questions=questions, personalize={"rows": 50, "variants": 3}, give="both"
    )
    reportgen.assign(path, tmp_path / "o")
    category, *variants = ElementTree.parse(tmp_path / "o/key/moodle-quiz.xml").getroot()
    assert (category.get("type"), len(variants)) == ("category", 3)
    seen = set()
    for variant in variants:
        rows = pd.read_csv(io.BytesIO(base64.b64decode(variant.findtext("questiontext/file"))))
        fit, text = smf.ols("price ~ area + age", rows).fit(), variant.findtext("questiontext/text")
        first, second, third = (own.split(":") for own in re.findall(r"\{(.*?)\}", text))
        assert float(first[2][1:]) == pytest.approx(fit.rsquared)
        assert second == ["2", "MULTICHOICE", "A~=B"]
        assert float(third[2][1:]) == pytest.approx(fit.params @ [1, 1000, 10])
        assert (first[0], third[0], "<b>?" in text) == ("1", "4", False)
        seen.add(first[2])
    assert len(seen) == 3


def test_one_pdf_to_print_and_one_key_for_the_class(tmp_path):
    out = tmp_path / "o"
    reportgen.assign(course(tmp_path, personalize={"rows": 50}, give="both"), out, formats="pdf")
    pages = [page.extract_text() for page in pypdf.PdfReader(out / "print.pdf").pages]
    starts = [at for at, text in enumerate(pages) if re.search(r"\((a1|b2|c3)\)", text)]
    assert (len(starts), [at % 2 for at in starts], "Answer key" in "".join(pages)) == (
        3,
        [0] * 3,
        False,
    )
    page = page_text((out / "key/class-key.html").read_text("utf-8"))
    for row in csv.DictReader((out / "key/class-key.csv").read_text("utf-8-sig").splitlines()):
        assert f"{own_fit(out, row['student']).rsquared:.4g}" in row["q2"]
        assert row["q2"] in page


def test_answers_are_read_from_pdfs(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (9, 9)).save(picture, "png")
    image = f'<img src="data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}">'
    body = (
        f"<h2>Question 1</h2><p style='width:9em'>{RIGHT}<h2>Question 2</h2><p>{FIT.rsquared:.3f}"
    )
    (tmp_path / "typed.html").write_text(f"<html><body><p>Homework{body}")
    files = {
        "a1.pdf": office(tmp_path / "typed.html", "pdf").read_bytes(),
        "b2.pdf": to_pdf(
            f"<style>@page{{@bottom-center{{content:'Page 1 of 1'}}}}</style>{body}"
        ).content,
        "c3.pdf": to_pdf(f"<p>q1: See {image}<p>q2: 0.1").content,
        "d4.pdf": to_pdf(image).content,
        "e5.pdf": b"%PDF-1.4 cut",
    }
    done = graded(course(tmp_path), files)
    for student in ("a1", "b2"):
        assert [(own["points"], own["review"]) for own in done.marks[student].values()] == [
            (3, False),
            (0.5, False),
        ]
    assert [own["review"] for own in done.marks["c3"].values()] == [True, True]
    assert re.search("d4.pdf.*no text.*e5.pdf.*damaged", " ".join(done.warnings))


def test_a_classmate_s_figures_are_flagged_and_the_student_is_not_told(tmp_path):
    path, out = course(tmp_path, personalize={"rows": 50}, give="both"), tmp_path / "o"
    reportgen.assign(path, out)
    fit = own_fit(out, "a1")
    answers = f"q1: Each square foot adds ${1000 * fit.params.area:.2f}.\nq2: {fit.rsquared:.4f}"
    marks = graded(
        path, {"a1.txt": answers, "b2.txt": answers, "c3.txt": "q1: $12.34\nq2: 0.123"}
    ).marks
    flagged = {name: "sample of a1" in str(own["q2"]["doubts"]) for name, own in marks.items()}
    assert flagged == {"a1": False, "b2": True, "c3": False}
    assert "a1" not in page_text((out / "feedback/b2.html").read_text("utf-8"))


@pytest.mark.parametrize("size", [10, 300])
def test_copying_is_found_and_honest_slips_seldom_look_like_it(size):
    rng = np.random.default_rng(size)
    right = rng.normal([80, 3, 0.6], [8, 0.6, 0.05], (size, 3))

    def typed(values):
        places = 10.0 ** (np.floor(np.log10(values)) - 2)
        return {
            f"q{at}": [(round(v / p) * p, p)]
            for at, (v, p) in enumerate(zip(values, places, strict=True))
        }

    def found(values):
        own = ({f"q{at}": [value] for at, value in enumerate(row)} for row in right)
        return matches({f"s{at}": Figures(row, typed(values[at])) for at, row in enumerate(own)})

    copied = found(np.roll(right, 1, axis=0))
    assert (
        sum(f"s{(int(name[1:]) - 1) % size}" in own.values() for name, own in copied.items())
        >= 0.85 * size
    )
    assert len(found(right * rng.uniform(0.5, 1.5, right.shape))) <= 1


def test_a_thin_sample_is_drawn_again_but_not_for_handouts_already_out(tmp_path):
    path = course(tmp_path, "price ~ area + neighbourhood", personalize={"rows": 40}, give="data")
    exercise, out = prepare(load_config(path))[0], tmp_path / "o"

    def fewest(own):
        fits = (own.questions_for(f"s{at}")["q1"].fit for at in range(30))
        return min(
            level.rows for fit in fits for level in fit.design.variables["neighbourhood"].levels
        )

    earlier = "a" + exercise.code[1:]
    assert fewest(exercise.as_issued(earlier)) < 5 <= fewest(exercise)
    reportgen.assign(path, out)
    record = json.loads((out / "assignment.json").read_text())
    (out / "assignment.json").write_text(json.dumps(record | {"code": earlier}))
    reportgen.assign(path, out)
    for student in ("a1", "b2", "c3"):
        first = HOUSES.iloc[drawn_rows(f"\0{student}\0{0}", len(HOUSES), 40)]
        assert (
            pd.read_csv(out / f"handouts/{student}/data.csv").area.tolist() == first.area.tolist()
        )


def test_a_square_is_written_as_r_and_stata_would_need_it(tmp_path):
    formula, questions = "price ~ area * neighbourhood + age + age^2", {"q": {"ask": "joint"}}
    in_r, in_stata = (
        handout(tmp_path, formula=formula, questions=questions, output=own)[0]
        for own in ("r", "stata")
    )
    assert "age + I(age^2))" in in_r
    assert all(own in in_stata for own in ("c.age#c.age |", "c.area#Old Town.neighbourhood |"))


def handout(folder, **assignment):
    reportgen.assign(course(folder, **assignment), folder / "o")
    pages = (folder / "o" / name for name in ("handouts/handout.html", "key/key.html"))
    return [page_text(page.read_text("utf-8")) for page in pages]


@pytest.mark.parametrize(
    ("layout", "lines"),
    [
        (
            "r",
            [
                f"area {FIT.params.area:#.5g} {FIT.bse.area:#.5g} {FIT.tvalues.area:.3f}",
                "< 2e-16 ***",
                f"F-statistic: {FIT.fvalue:.4g} on 2 and 208 DF",
                f"Multiple R-squared: {FIT.rsquared:.4g},",
            ],
        ),
        (
            "stata",
            [
                f"area | {FIT.params.area:.7f}".replace(" 0.", " ."),
                f"F(2, 208) = {FIT.fvalue:.2f}",
                f"Residual | {FIT.ssr:.7g} 208",
            ],
        ),
    ],
)
def test_the_output_is_laid_out_as_r_and_stata_print_it(tmp_path, layout, lines):
    page, _ = handout(tmp_path, output=layout)
    assert [line for line in lines if line not in page] == []


@pytest.mark.parametrize("layout", ["excel", "r", "stata"])
def test_hidden_cells_are_only_in_the_key(tmp_path, layout):
    hide = [{"term": "age", "of": ["statistic", "p_value"]}, {"of": "r_squared"}]
    page, key = handout(tmp_path, output=layout, hide=hide)
    for figure in (
        f"{FIT.rsquared:.4f}",
        str(abs(round(FIT.tvalues.age, 3 if layout == "r" else 2))),
    ):
        assert (figure in page, figure in key) == (False, True)
    assert page.count(" ?") == 3
    with pytest.raises(InputError, match="no figure t_stat"):
        handout(tmp_path, hide={"term": "*", "of": "t_stat"})
