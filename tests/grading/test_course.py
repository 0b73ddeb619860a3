import csv
import hashlib
import json
import os
import subprocess
import sys
import zipfile

import docx
import numpy as np
import pandas as pd
import pytest
from support import HOUSES, LABELS, config_file, page_text

import reportgen
from reportgen import InputError
from reportgen.grading.exercise import drawn_rows
from reportgen.grading.roster import read_roster

QUESTIONS = {
    "q1": {"ask": "slope", "term": "area", "points": 3},
    "q2": {"ask": "r_squared", "prompt": "Explain the fit."},
}


def course(folder, frame=HOUSES, students=("007", "008", "009"), **assignment):
    rows = "".join(f"{s},Student {s},s{s}@example.com\n" for s in students)
    (folder / "roster.csv").write_text("student,name,email\n" + rows)
    settings = {"questions": QUESTIONS, "roster": "roster.csv", "give": "both", **assignment}
    return config_file(folder, frame, variables=LABELS, assignment=settings)


def right_answer(frame):
    slope = np.linalg.lstsq(frame[["area", "age"]].assign(one=1), frame.price)[0][0]
    return f"Holding age constant, one more square foot adds ${1000 * slope:.1f}."


RIGHT = right_answer(HOUSES)


def write(path, rows, encoding="utf-8", **options):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, **options).writerows(rows)
    return path


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def grade(path, rows, header=("student", "q1", "q2"), **options):
    return reportgen.grade(
        path, write(path.parent / "r.csv", [header, *rows]), path.parent / "o", **options
    )


def test_a_student_is_marked_on_their_own_sample_which_the_roster_does_not_change(tmp_path):
    path = course(tmp_path, personalize={"rows": 60})
    reportgen.assign(path, tmp_path / "o")
    own = pd.read_csv(tmp_path / "o/handouts/007/data.csv")
    reportgen.assign(
        course(tmp_path, students=("001", "008", "007"), personalize={"rows": 60}), tmp_path / "o"
    )
    assert own.equals(pd.read_csv(tmp_path / "o/handouts/007/data.csv"))
    assert len(own) == 60
    marks = grade(path, [(student, right_answer(own), "") for student in ("007", "008")]).marks
    assert (marks["007"]["q1"]["points"], marks["008"]["q1"]["points"]) == (3, 0)
    handout, key, feedback = (
        (tmp_path / "o" / name).read_text("utf-8")
        for name in ("handouts/007/handout.html", "key/007.html", "feedback/008.html")
    )
    assert ("Holding" in handout, "Holding" in key) == (False, True)
    assert "Student 007" not in feedback


def test_draws_follow_their_definition():
    stream, deck = hashlib.shake_128(b"key").digest(8 * 5), list(range(30))
    for position in range(5):
        other = position + int.from_bytes(stream[8 * position :][:8]) % (30 - position)
        deck[position], deck[other] = deck[other], deck[position]
    assert drawn_rows("key", 30, 5) == sorted(deck[:5])


def test_the_code_of_an_issued_assignment_follows_its_definition(tmp_path):
    frame = HOUSES[:20]
    reportgen.assign(course(tmp_path, frame), tmp_path / "o")
    about = [None, ["price~area+age", "linear", "classical", None, None], [None] * 3, [[], []]]
    columns = [frame[name].to_numpy("<f4").tobytes().hex() for name in ("price", "area", "age")]
    expected = hashlib.sha256("".join(map(json.dumps, [about, *columns])).encode()).hexdigest()
    assert rows_of(tmp_path / "o/handouts/responses.csv")[0]["assignment"] == f"a-{expected[:10]}"


def test_every_sample_is_estimable_with_a_rare_level(tmp_path):
    frame = HOUSES.assign(age=(HOUSES.index < 6) * 1)
    students = [f"s{n}" for n in range(12)]
    reportgen.assign(course(tmp_path, frame, students, personalize={"rows": 15}), tmp_path / "o")
    assert all(pd.read_csv(tmp_path / f"o/handouts/{s}/data.csv").age.any() for s in students)


def test_a_change_after_the_handouts_is_noticed_and_new_points_are_not_one(tmp_path):
    reportgen.assign(course(tmp_path), tmp_path / "o")
    code = rows_of(tmp_path / "o/handouts/responses.csv")[0]["assignment"]
    reweighted = course(tmp_path, questions=QUESTIONS | {"q1": QUESTIONS["q1"] | {"points": 5}})
    assert grade(reweighted, [("007", RIGHT, "")]).marks["007"]["q1"]["points"] == 5
    with pytest.raises(InputError, match="q1 has changed"):
        grade(
            course(tmp_path, questions=QUESTIONS | {"q1": {"ask": "slope", "term": "age"}}),
            [("007", RIGHT, "")],
        )
    path = course(tmp_path, HOUSES[1:])
    with pytest.raises(InputError, match="has changed"):
        grade(path, [("007", RIGHT, "")])
    (tmp_path / "o/assignment.json").unlink()
    with pytest.raises(InputError, match="has changed"):
        grade(path, [("007", RIGHT, "", code)], ("student", "q1", "q2", "assignment"))
    assert grade(path, [("007", RIGHT, "")], force=True).marks


def test_a_question_that_cannot_be_marked_writes_nothing(tmp_path):
    with pytest.raises(InputError):
        reportgen.assign(
            course(tmp_path, questions={"q": {"ask": "slope", "term": "lot"}}), tmp_path / "o"
        )
    assert not (tmp_path / "o").exists()


def test_gradebooks_list_the_right_students_and_answers_stay_text(tmp_path):
    unsure = "=1+1 <b>each square foot adds $75 if the rest is left to itself</b>"
    done = grade(
        course(tmp_path),
        [("007", "old", ""), ("008", unsure, ""), ("=cmd()", RIGHT, ""), ("7", RIGHT, "")],
    )
    out = tmp_path / "o"
    assert (done.missing, done.unknown) == (("009",), ("=cmd()",))
    assert [(row["student"], row["total"]) for row in rows_of(out / "grades.csv")][::2] == [
        ("007", "3.0"),
        ("009", ""),
    ]
    assert rows_of(out / "grades.csv")[-1]["student"] == "'=cmd()"
    canvas = rows_of(out / "canvas.csv")
    assert list(canvas[0])[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert [row["SIS User ID"] for row in canvas] == ["", "007", "008"]
    assert [row["ID number"] for row in rows_of(out / "moodle.csv")] == ["007", "008"]
    assert "<b>each" not in (out / "feedback/008.html").read_text("utf-8")
    assert "More than one submission, of which the last counts: 007" in page_text(
        (out / "class.html").read_text("utf-8")
    )


CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"],
    ["    Points Possible", "", "", "", ""],
    ["Lee, Ann", "411", "007", "ann@example.com", "A"],
    ["Ray, Bo", "412", "", "bray", "A"],
    ["Fox, Cy", "413", "", "", "A"],
    ["Student, Test", "414", "", "", "A"],
    ["Testteilnehmer", "415", "", "0a" * 20, "A"],
]


def test_a_canvas_roster_keeps_students_with_no_sis_id(tmp_path):
    path = course(tmp_path)
    students = read_roster(write(tmp_path / "roster.csv", CANVAS)).students
    assert [(s.id, s.email) for s in students] == [
        ("007", "ann@example.com"),
        ("bray", ""),
        ("413", ""),
    ]
    grade(path, [(name, RIGHT, "") for name in ("ann@example.com", "412", "413")])
    canvas, moodle = (rows_of(tmp_path / f"o/{name}.csv") for name in ("canvas", "moodle"))
    assert sorted(list(row.values())[:5] for row in canvas[1:]) == sorted(CANVAS[2:5])
    assert {row["ID number"]: row["Email address"] for row in moodle} == {
        "007": "ann@example.com",
        "bray": "bray",
        "413": "413",
    }


def test_a_canvas_login_is_not_written_as_a_sis_id(tmp_path):
    path = course(tmp_path)
    write(tmp_path / "roster.csv", [[row[0], *row[2:]] for row in CANVAS[:4]])
    grade(path, [("bray", RIGHT, "")])
    row = rows_of(tmp_path / "o/canvas.csv")[1]
    assert (row["SIS User ID"], row["SIS Login ID"]) == ("", "bray")


@pytest.mark.parametrize("title", ["Student ID number", "What is your student ID number?"])
def test_a_column_that_asks_for_the_id_number(tmp_path, title):
    done = grade(course(tmp_path), [("008", RIGHT, "")], (title, "q1", "q2"))
    assert done.marks["008"]["q1"]["points"] == 3


def test_review_decisions_survive_a_spreadsheet_and_every_regrade(tmp_path):
    path, review = course(tmp_path), tmp_path / "o/review.csv"
    unsure = f"+{RIGHT} That is $171."
    assert grade(path, [("007", unsure, "")]).to_review == 1
    (row,) = rows_of(review)
    assert row["answer"].startswith("'+")
    edited = row | {"student": "7", "points": "2,75", "comment": "Très bien", "mine": "check"}
    added = dict.fromkeys(edited, "") | {"student": "007", "question": "q2", "points": "0,5"}
    write(review, [edited, edited.values(), added.values()], "cp1252", delimiter=";")
    for _ in range(2):
        marks = grade(path, [("007", unsure, "")]).marks["007"]
        assert (marks["q1"]["points"], marks["q1"]["review"], marks["q2"]["points"]) == (
            2.75,
            False,
            0.5,
        )
        assert "Très bien" in marks["q1"]["feedback"]
    assert grade(path, [("007", "a new answer", "")]).marks["007"]["q1"]["points"] == 0
    grade(path, [("008", "", "")])
    assert "check" in [row["mine"] for row in rows_of(review)]
    assert grade(path, [("007", unsure, "")]).marks["007"]["q1"]["points"] == 2.75
    write(review, [edited, (edited | {"points": "9"}).values()])
    with pytest.raises(InputError, match=r"line 2.*from 0 to 3"):
        grade(path, [("007", unsure, "")])
    assert rows_of(review)[0]["points"] == "9"


def test_a_late_file_or_a_mark_by_hand_adds_to_the_class(tmp_path):
    path = course(tmp_path)
    grade(path, [("007", RIGHT, "")])
    write(tmp_path / "o/review.csv", [("student", "question", "points"), ("009", "q1", "2")])
    late = write(tmp_path / "late.csv", [("student", "q1", "q2"), ("008", RIGHT, "")])
    for _ in range(2):
        marks = reportgen.grade(path, late, tmp_path / "o").marks
        assert {name: own["q1"]["points"] for name, own in marks.items()} == {
            "007": 3,
            "008": 3,
            "009": 2,
        }


EXPORTS = {
    "google": [
        [
            "Timestamp",
            "Email Address",
            "Area? ",
            "Area? [Score]",
            "Area? [Feedback]",
            "Explain the fit.",
        ],
        ["2027/01/02 1:00:00 PM GMT+1", "S007@example.com", RIGHT, "-- / 3", "", ""],
        ["2027/01/02 11:00:00 AM GMT+1", "s007@example.com", "earlier", "", "", ""],
    ],
    "microsoft": [
        [
            "ID",
            "Start time",
            "Completion time",
            "Email",
            "Name",
            "Area?",
            "Points - Area?",
            "Q2. Fit",
            "Points - Q2. Fit",
        ],
        ["8", "1/2/27 9:00", "1/2/27 9:10", "s007@example.com", "Zoë", RIGHT, "", "", ""],
        ["9", "1/2/27 9:00", "1/2/27 9:10", "anonymous", "", "", "", "", ""],
    ],
    "canvas": [
        [
            "name",
            "id",
            "sis_id",
            "section",
            "section_id",
            "submitted",
            "attempt",
            "51: Area?",
            "3.0",
            "52: Explain the fit.",
            "3.0",
        ],
        ["Zoë", "411", "007", "A", "1", "", "2", RIGHT, "0", "", "0"],
        ["Zoë", "411", "007", "A", "1", "", "1", "earlier", "0", "", "0"],
    ],
}


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_exports(tmp_path, export, suffix):
    source = tmp_path / f"r.{suffix}"
    if suffix == "csv":
        write(source, EXPORTS[export], "cp1252")
    else:
        pd.DataFrame(EXPORTS[export]).to_excel(source, header=False, index=False)
    done = reportgen.grade(
        course(tmp_path, responses={"columns": {"q1": "Area?"}}), source, tmp_path / "o"
    )
    assert {student: marks["q1"]["points"] for student, marks in done.marks.items()} == {"007": 3}


def test_a_folder_in_which_one_file_is_unreadable(tmp_path):
    (folder := tmp_path / "in").mkdir()
    (folder / "007_ps3.txt").write_text(f"1. {RIGHT}\n\n2) no idea", encoding="utf-16")
    word = docx.Document()
    word.add_paragraph(f"Q1 (3 points). {RIGHT}")
    word.save(folder / "008 Student_77_assignsubmission_file.docx")
    (folder / "009.xlsx").write_bytes(b"not a workbook")
    done = reportgen.grade(course(tmp_path), folder, tmp_path / "o", formats="pdf")
    assert [marks["q1"]["points"] for marks in done.marks.values()] == [3, 3]
    assert done.warnings[0].startswith("009.xlsx could not be read")
    assert rows_of(tmp_path / "o/grades.csv")[2]["status"] == "unreadable"
    assert (tmp_path / "o/feedback/008.pdf").read_bytes().startswith(b"%PDF")


def test_the_gradescope_autograder_runs_in_a_copy_of_its_layout(tmp_path):
    reportgen.assign(course(tmp_path, personalize={"rows": 60}), tmp_path / "o")
    root = tmp_path / "autograder"
    with zipfile.ZipFile(tmp_path / "o/key/gradescope.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(root / "source")
    (root / "submission").mkdir()
    os.symlink(sys.prefix, root / "venv")
    subprocess.run(["bash", "-n", root / "source/setup.sh"], check=True)
    own = pd.read_csv(tmp_path / "o/handouts/008/data.csv")
    (root / "submission/answers.txt").write_text(f"q1: {right_answer(own)}")
    (tmp_path / "data.csv").unlink()
    found = []
    for email in ("s008@example.com", "stranger@example.com"):
        (root / "submission_metadata.json").write_text(
            json.dumps({"users": [{"email": email, "id": 1}]})
        )
        subprocess.run(["bash", "source/run_autograder"], cwd=root, check=True)
        found.append(json.loads((root / "results/results.json").read_bytes()))
    assert [(test["score"], test["max_score"]) for test in found[0]["tests"][:2]] == [
        (3, 3),
        (0, 1),
    ]
    assert (found[0]["score"], found[1]["score"]) == (3, 0)
    assert found[0]["output"] == "Total: 3 out of 4."
    assert "not on the roster" in found[1]["output"]
