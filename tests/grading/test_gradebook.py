"""The gradebook is a record: no order of commands loses work or gives it to another student."""

import csv
import os
import re
import shutil
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import HOUSES, config_file, page_text

import reportgen
from reportgen import InputError
from reportgen.grading import course
from reportgen.grading.roster import read_roster

N, DF = str(len(HOUSES)), str(len(HOUSES) - 3)
QUESTIONS = {"q1": {"ask": "number", "of": "n"}, "q2": {"ask": "number", "of": "df"}}
ROSTER = "student,name,email\n101,Ann Lee,a@example.com\n102,Bo Ray,b@example.com\n103,Cy Fox,\n"


class Course:
    def __init__(self, folder, roster=ROSTER, **assignment):
        self.folder, self.out = folder, folder / "out"
        (folder / "roster.csv").write_text(roster, encoding="utf-8")
        self.assignment = {"questions": QUESTIONS, "roster": "roster.csv", **assignment}
        self.config = config_file(folder, assignment=self.assignment)

    def grade(self, name, *rows, header="student,q1,q2", **options):
        """Each student's points on q1. With no rows, the file is graded as it stands."""
        if rows:
            (self.folder / name).write_text("\n".join([header, *rows, ""]), encoding="utf-8")
        self.done = reportgen.grade(self.config, self.folder / name, self.out, **options)
        return {student: own["q1"]["points"] for student, own in self.done.marks.items()}

    def table(self, name):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def review(self, *rows):
        with (self.out / "review.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list({name: 0 for row in rows for name in row}))
            writer.writeheader()
            writer.writerows(rows)

    def hand_in(self, name, text=f"q1: {N}\nq2: {DF}", day=1):
        (path := self.folder / "work" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text) if isinstance(text, str) else text.save(path)
        os.utime(path, (86_400 * day,) * 2)


@pytest.fixture
def own(tmp_path):
    return Course(tmp_path)


def test_late_work_and_resubmissions_survive_whatever_is_done_next(own):
    own.grade("class.csv", "101,1,", f"102,{N},")
    own.grade("late.csv", f"101,{N},")
    everyone = {"101": 1, "102": 1, "103": 1}
    assert own.grade("late.csv", f"103,{N},") == everyone
    assert own.grade("class.csv") == everyone
    shutil.copy(own.folder / "class.csv", own.folder / "class (1).csv")
    shutil.rmtree(own.out / ".reportgen")
    assert own.grade("class (1).csv") == everyone
    config_file(own.folder, HOUSES.assign(price=HOUSES.price + 1), assignment=own.assignment)
    assert own.grade("class.csv", force=True) == everyone
    (own.out / "submissions.json").unlink()
    with pytest.raises(InputError, match="would drop the marks of 103"):
        own.grade("class.csv")


@settings(max_examples=8)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=4))
def test_regrading_in_any_order_changes_nothing(tmp_path_factory, order):
    own = Course(tmp_path_factory.mktemp("course"))
    files = [("101,1,", "102,2,", "103,3,"), (f"101,{N},", "102,4,"), (f"102,{N},",)]
    for number, rows in enumerate(files):
        own.grade(f"{number}.csv", *rows)
    assert [own.grade(f"{n}.csv") for n in order] == [{"101": 1, "102": 1, "103": 0}] * len(order)


def test_timestamps_outrank_the_order_of_grading(own):
    header = "Timestamp,student,q1,q2"
    own.grade("late.csv", f"2026-03-02 09:00,101,{N},", header=header)
    assert own.grade("class.csv", "2026-03-01 09:00,101,1,", header=header) == {"101": 1}


def test_a_corrected_id_leaves_no_ghost_and_no_page(own):
    own.grade("class.csv", f"1O1,{N},", f"102,{N},", formats="html,pdf")
    assert own.grade("class.csv", f"101,{N},", f"102,{N},") == {"101": 1, "102": 1}
    pages = {path.name for path in (*own.out.glob("feedback/*"), *own.out.glob("class.*"))}
    assert pages == {"101.html", "102.html", "class.html"}


def test_a_new_issue_leaves_no_handout_of_the_last(tmp_path):
    own = Course(tmp_path, personalize={"rows": 30}, give="both")
    reportgen.assign(own.config, own.out)
    (own.out / "handouts/101/mine.txt").write_text("mine")
    reportgen.assign(Course(tmp_path).config, own.out, force=True)
    assert {str(path.relative_to(own.out)) for path in own.out.glob("[hk]*/**/*.*")} == {
        *("handouts/handout.html", "handouts/responses.csv", "handouts/101/mine.txt"),
        *("key/key.html", "key/gradescope.zip", "key/moodle-quiz.xml"),
    }


@pytest.mark.parametrize("change", [{"student": "102"}, {"student": "Bo Ray"}, {"question": "q2"}])
def test_a_copied_review_row_marks_what_it_names(own, change):
    own.grade("class.csv", f"101,{N},{DF}", f"102,{N},{DF}")
    own.review({"student": "101", "question": "q1", "points": "0.5"})
    own.grade("class.csv")
    (first,) = own.table("review.csv")
    for rows in ([first, first | change | {"points": "0.25", "comment": "Copied"}], None):
        own.review(*rows or own.table("review.csv"))
        own.grade("class.csv")
        marks = own.done.marks
        other = marks["102"]["q1"] if "student" in change else marks["101"]["q2"]
        assert (marks["101"]["q1"]["points"], other["points"]) == (0.5, 0.25)
        assert "Copied" not in marks["101"]["q1"]["feedback"]


def test_marks_saved_during_a_grading_are_applied(own, monkeypatch):
    own.grade("class.csv", "101,1,")
    summarise, typed = course.class_summary, [{"student": "101", "question": "q1", "points": "0.5"}]

    def while_the_instructor_saves(*arguments):
        if typed:
            own.review(typed.pop())
        return summarise(*arguments)

    monkeypatch.setattr(course, "class_summary", while_the_instructor_saves)
    assert own.grade("class.csv") == {"101": 0.5}
    assert own.table("review.csv")[0]["points"] == "0.5"


@pytest.mark.parametrize("last", [f"103,{N},fine", f'103,{N},"a, b"', f'103,{N},fine"'])
def test_an_open_quote_takes_in_no_classmate(own, last):
    assert own.grade("class.csv", f'101,{N},"it rises', f"102,{N},PRIVATE", last) == {
        "102": 1,
        "103": 1,
    }
    assert own.table("grades.csv")[0]["status"] == "unreadable"
    assert [p.name for p in own.out.glob("feedback/*") if "PRIVATE" in p.read_text()] == [
        "102.html"
    ]


def test_an_answer_of_several_lines_is_one_answer(own):
    assert own.grade("class.csv", f'101,{N},"So.\nHowever, 102, too"', f"102,{N},") == {
        "101": 1,
        "102": 1,
    }


def test_one_mark_by_hand_gives_no_other_question_a_zero(own):
    own.hand_in("101.pdf")
    own.hand_in("102.txt")
    own.grade("work")
    own.review({"student": "101", "question": "q1", "points": "1"})
    own.grade("work")
    row = own.table("grades.csv")[0]
    assert [row[key] for key in ("q1", "q2", "total", "status")] == ["1.0", "", "", "partly marked"]
    assert [row["ID number"] for row in own.table("moodle.csv")] == ["102"]
    typed, waiting = own.table("review.csv")
    own.review(typed, waiting | {"points": "0"})
    own.grade("work")
    assert (own.table("grades.csv")[0]["total"], own.done.to_review) == ("1.0", 0)


@pytest.mark.parametrize(
    ("earlier", "later", "days", "to_review"),
    [
        ("101/a.txt", "101/b.txt", (1, 2), 0),
        ("101/b.txt", "101/a.txt", (1, 2), 0),
        ("101/draft.txt", "101/answers.txt", (2, 1), 0),
        ("101 hw.txt", "101 hw final.txt", (1, 1), 0),
        ("101/v2.txt", "101/v10.txt", (1, 1), 2),
    ],
)
def test_the_later_of_a_student_s_files_is_marked(own, earlier, later, days, to_review):
    own.hand_in(earlier, "q1: 1\nq2: 1", days[0])
    own.hand_in(later, day=days[1])
    assert (own.grade("work"), own.done.to_review) == ({"101": 1}, to_review)


@pytest.mark.parametrize(
    ("later", "to_review"), [("final.pdf", 2), ("chart.png", 0), ("data.csv", 0)]
)
def test_a_later_file_that_cannot_be_read_sends_the_draft_to_review(own, later, to_review):
    own.hand_in("101/answers.txt")
    own.hand_in(f"101/{later}", "a,b\n1,2", 2)
    assert (own.grade("work"), own.done.to_review) == ({"101": 1}, to_review)


MOODLE = (
    "First name,Last name,ID number,Email address\nZoë,Lee,,z.lee@example.com\nBo,Ray,102,b@x.org\n"
)


@pytest.mark.parametrize(
    ("roster", "name", "student"),
    [
        (ROSTER, "101 hw3.txt", "101"),
        (ROSTER, "hw3-102.txt", "102"),
        (ROSTER, "leeann_LATE_55_9_hw.txt", "101"),
        (MOODLE, "Zoe Lee_102_assignsubmission_file/hw.txt", "z.lee@example.com"),
        (MOODLE, "z.lee.txt", "z.lee@example.com"),
        ("name,email\nAnn Lee,a@example.com\n", "Ann Lee - HW3.txt", "a@example.com"),
    ],
)
def test_a_file_finds_its_student(tmp_path, roster, name, student):
    own = Course(tmp_path, roster)
    own.hand_in(name)
    assert own.grade("work") == {student: 1}


def test_a_total_is_no_student(tmp_path):
    own = Course(tmp_path, ROSTER + "Total,3 students,\n")
    assert [student.id for student in read_roster(tmp_path / "roster.csv").students] == [
        "101",
        "102",
        "103",
    ]
    assert own.grade("class.csv", f"101,{N},1", f"Total,{N},1", "Average,5,1") == {"101": 1}
    assert own.done.unknown == ()


SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)


def with_markup(xml):
    document = docx.Document()
    document.add_paragraph("q1: ")._p.extend(parse_xml(f"<w:p {SPACES}>{xml}</w:p>"))
    document.add_paragraph(f"q2: {DF}")
    return document


def with_table(rows):
    document = docx.Document()
    for row, cells in zip(document.add_table(2, 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = cells
    return document


def with_numbering():
    document = docx.Document()
    for answer in (N, DF):
        document.add_paragraph(answer, style="List Number")
    return document


SUBSCRIPT = (
    "<m:sSub><m:e><m:r><m:t>n</m:t></m:r></m:e><m:sub><m:r><m:t>obs</m:t></m:r></m:sub></m:sSub>"
)
DOCUMENTS = {
    "equation": lambda: with_markup(f"<m:oMath>{SUBSCRIPT}<m:r><m:t>={N}</m:t></m:r></m:oMath>"),
    "tracked": lambda: with_markup(
        f"<w:del><w:r><w:delText>99</w:delText></w:r></w:del><w:ins><w:r><w:t>{N}</w:t></w:r></w:ins>"
    ),
    "labels beside": lambda: with_table([["Q1", N], ["Q2", DF]]),
    "labels above": lambda: with_table([["q1", "q2"], [N, DF]]),
    "numbering": with_numbering,
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_word_is_read_as_it_is_shown(own, name):
    own.hand_in("101.docx", DOCUMENTS[name]())
    own.grade("work")
    assert (own.table("grades.csv")[0]["total"], own.done.to_review) == ("2.0", 0)


@pytest.mark.parametrize(
    ("name", "work"),
    [
        ("101.docx", lambda: with_markup("<w:r><w:drawing/></w:r>")),
        ("101.txt", lambda: f"{N}\nq2: {DF}"),
    ],
)
def test_an_answer_that_may_be_there_unread_goes_to_review(own, name, work):
    own.hand_in(name, work())
    own.grade("work")
    assert [mark["review"] for mark in own.done.marks["101"].values()] == [True, False]


@pytest.mark.parametrize("held", ["grades.csv", "101.html"])
def test_a_file_that_windows_holds_open_is_named_before_anything_is_replaced(
    own, monkeypatch, held
):
    own.grade("class.csv", "101,1,")
    before = {path: path.read_bytes() for path in own.out.rglob("*.*") if path.is_file()}
    opened = Path.open

    def as_on_windows(path, mode="r", *arguments, **options):
        if path.name == held and mode == "r+b":
            raise PermissionError(13, "The process cannot access the file", str(path))
        return opened(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", as_on_windows)
    with pytest.raises(InputError, match=f"{held} is open in another program, such as Excel"):
        own.grade("class.csv", f"101,{N},")
    assert {path: path.read_bytes() for path in own.out.rglob("*.*") if path.is_file()} == before


@pytest.mark.parametrize(
    "name", ["Zed Quinn STAT 101 hw3.txt", "999 STAT 101.txt", "jim.a@example.com.txt"]
)
def test_a_stranger_s_file_is_given_to_nobody(own, name):
    own.hand_in("101 hw3.txt")
    own.hand_in(name, "q1: 1\nq2: 1", 2)
    assert (own.grade("work")["101"], len(own.done.unknown)) == (1, 1)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("10/1/2026 10:00", "10/1/2026 09:00"),
        ("10/5/2026 10:00", "9/28/2026 09:00"),
        ("2026-10-01 10:00+00:00", "2026-10-01 11:00+02:00"),
    ],
)
def test_timestamps_in_any_order_of_day_and_month(own, right, wrong):
    own.grade("a.csv", f"{right},101,{N},", header="Timestamp,student,q1,q2")
    assert own.grade("b.csv", f"{wrong},101,1,", header="Timestamp,student,q1,q2") == {"101": 1}
    assert own.done.to_review == 0


def test_timestamps_that_could_go_either_way_go_to_review(own):
    own.grade("a.csv", "2/3/2026,101,1,", f"3/2/2026,101,{N},", header="Timestamp,student,q1,q2")
    assert own.done.to_review == 2


@pytest.mark.parametrize(
    ("name", "rows", "points"),
    [
        ("class.csv", ["101,1.00,", "102,2,"], 1),
        ("class.csv", ["101,one,", "102,2,"], 1),
        ("later.csv", ["101,-,-"], 1),
        ("later.csv", ["101,1,"], 0),
    ],
)
def test_only_a_new_attempt_displaces_a_resubmission(own, name, rows, points):
    own.grade("class.csv", "101,1,", "102,2,")
    own.grade("late.csv", f"101,{N},")
    assert own.grade(name, *rows)["101"] == points


def test_withdrawn_work_stays_withdrawn(own):
    own.grade("class.csv", "101,1,", "102,2,")
    record = own.out / "submissions.json"
    record.write_text(record.read_text().replace('"withdrawn": false', '"withdrawn": true', 1))
    assert own.grade("class.csv") == own.grade("class.csv") == {"102": 0}


def test_marks_by_hand_are_for_the_file_that_was_marked(own):
    own.hand_in("101.pdf", "first")
    own.hand_in("102.txt")
    own.grade("work")
    own.review(*({"student": "101", "question": q, "points": "0"} for q in QUESTIONS))
    assert own.grade("work") == {"101": 0, "102": 1}
    own.hand_in("101.pdf", "second")
    assert own.grade("work") == {"102": 1}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("101.md", f"## Question 1 (1 point)\n{N}\n## Question 2\n{DF}"),
        ("101.txt", f"Q1 {N}\nQ2 {DF}"),
        ("101/onlinetext.html", f"<p>q1: <b>{N}</b></p><p>q2:&nbsp;{DF}</p>"),
    ],
)
def test_other_ways_of_labelling_answers(own, name, text):
    own.hand_in(name, text)
    own.grade("work")
    assert (own.table("grades.csv")[0]["total"], own.done.to_review) == ("2.0", 0)


def test_answers_typed_into_the_handout(own):
    reportgen.assign(own.config, own.out)
    paragraphs = re.findall(r"<p\b.*?</p>", (own.out / "handouts/handout.html").read_text("utf-8"))
    *_, first, second, note = map(page_text, paragraphs)
    own.hand_in("101.txt", "\n".join([first, N, second, DF, note]))
    own.grade("work")
    assert (own.table("grades.csv")[0]["total"], own.done.to_review) == ("2.0", 0)
