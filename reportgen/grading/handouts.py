"""Each student's handout and key, and from them all a key for the class and one PDF."""

import io
from collections.abc import Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup

from reportgen.config.config import Config
from reportgen.document.notes import note_html
from reportgen.expressions.parser import fill
from reportgen.grading.marking import assignment_of
from reportgen.grading.papers import Batch, Done, each_paper, full_name
from reportgen.grading.sheets import as_csv
from reportgen.grading.submissions.submission import CODE_COLUMN
from reportgen.grading.wording import Worded
from reportgen.models.fit import Fit


def scenario_of(config: Config) -> Markup:
    text = assignment_of(config).scenario
    return note_html(fill(text, config.params), {}) if text else Markup()


def handout_folder(file: str) -> str:
    return f"handouts/{file}/" if file else "handouts/"


def hand_out(batch: Batch) -> Done:
    config, code, done = batch.exercise.config, batch.exercise.code, Done()
    give, scenario = assignment_of(config).give, scenario_of(config)
    for paper, questions, wording in each_paper(batch):
        folder = handout_folder(paper.file)
        values = {
            "questions": wording.questions,
            "code": code,
            "subtitle": full_name(paper.student),
        }
        handout = values | wording.output() | {"scenario": scenario, "give": give}
        done.add_page(batch, f"{folder}handout", "handout", **handout)
        # A class's keys are looked up and not printed, and as PDFs would double the time.
        keys = replace(batch, formats=("html",)) if paper.file else batch
        done.add_page(keys, f"key/{paper.file or 'key'}", "key", **values, **wording.output(True))
        sheet = [
            ["student", *questions, CODE_COLUMN],
            [paper.student.id, *[""] * len(questions), code],
        ]
        done.files[f"{folder}responses.csv"] = as_csv(sheet)
        if give != "output":
            done.files[f"{folder}data.csv"] = data_csv(next(iter(questions.values())).fit)
        done.worded[paper.student.id] = wording.questions
    return done


def data_csv(fit: Fit) -> bytes:
    table = fit.rows.table
    extras = (*fit.spec.side_columns.values(), table.time)
    names = list(dict.fromkeys(filter(None, (*fit.design.formula.names, *extras))))
    columns = [
        map(table.columns[name].exported, table.columns[name].values.tolist()) for name in names
    ]
    return as_csv([names, *zip(*columns, strict=True)])


def class_key(batch: Batch, worded: Mapping[str, list[Worded]]) -> dict[str, bytes]:
    """By question, to mark by hand from; and by student, for a spreadsheet. It is not for print."""
    students = [paper.student for paper in batch.papers]
    own = [worded[student.id] for student in students]
    done, names = Done(), [full_name(student) for student in students]
    questions = [list(zip(names, each, strict=True)) for each in zip(*own, strict=True)]
    values = {
        "subtitle": "The whole class’s key",
        "code": batch.exercise.code,
        "questions": questions,
    }
    done.add_page(replace(batch, formats=("html",)), "class-key", "class_key", **values)
    rows = [
        [s.id, s.name, *(q.answer for q in each)] for s, each in zip(students, own, strict=True)
    ]
    return done.files | {
        "class-key.csv": as_csv([["student", "name", *(q.name for q in own[0])], *rows])
    }


def to_print(handouts: Iterable[bytes]) -> bytes:
    """Each starts on an odd page, so that printing on both sides mixes no two."""
    import pypdf

    whole, content = pypdf.PdfWriter(), io.BytesIO()
    for handout in handouts:
        for page in pypdf.PdfReader(io.BytesIO(handout)).pages:
            whole.add_page(page)
        if len(whole.pages) % 2:
            whole.add_blank_page()
    whole.write(content)
    return content.getvalue()
