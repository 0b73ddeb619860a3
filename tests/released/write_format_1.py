"""Writes what a user of format 1 would have stored. Run it with commit 8561429 installed, in an
empty folder, and keep that folder as format-1/. Pages are left out, as nothing reads them back."""

import csv
import os
import shutil
from pathlib import Path

import pandas as pd

import reportgen

HOUSES = pd.read_csv(Path(__file__).parents[2] / "configs/data/houses.csv")
MODEL = """\
datasets:
  houses: {path: houses.csv, filter: "age < ${oldest}"}
params: {oldest: 200}
variables:
  price: {label: sale price, unit: thousands of dollars}
  area: {label: floor area, unit: square feet}
models:
  main: price ~ area + age
report: {style: brief, formats: html}
"""
ASSIGNMENT = """\
assignment:
  roster: roster.csv
  personalize: {rows: 40}
  give: both
  questions:
    q1: {ask: number, of: n}
    q2: {ask: number, of: estimate, term: area, points: 2}
"""


def write_table(name, rows):
    with open(name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def write_histories():
    Path("single.yaml").write_text(MODEL + "history: true\n")
    Path("batch.yaml").write_text(MODEL + "history: true\nby: fireplace\n")
    for day, rows in ((1, 120), (8, 150)):
        os.environ["SOURCE_DATE_EPOCH"] = str(1_795_000_000 + day * 86_400)
        HOUSES[["price", "area", "age", "fireplace"]][:rows].to_csv("houses.csv", index=False)
        for name in ("single", "batch"):
            reportgen.run(f"{name}.yaml", name)


def own_slope(student):
    own = pd.read_csv(f"course/handouts/{student}/data.csv")
    return f"{reportgen.regress(own, 'price ~ area + age').coefficients().estimate[1]:.4f}"


def write_course():
    Path("course.yaml").write_text(MODEL + ASSIGNMENT)
    write_table("roster.csv", [["student"], ["007"], ["008"], ["009"], ["010"]])
    reportgen.assign("course.yaml", "course")
    header = ["student", "q1", "q2"]
    write_table("class.csv", [header, ["007", "40", own_slope("007")], ["008", "39", "0.5"]])
    write_table("late.csv", [header, ["009", "40", own_slope("009")]])
    reportgen.grade("course.yaml", "class.csv", "course")
    typed = [["student", "question", "points", "comment"], ["008", "q2", "1.5", "Right method."]]
    write_table("course/review.csv", typed)
    reportgen.grade("course.yaml", "late.csv", "course")


write_histories()
write_course()
for name in ("key", "feedback"):
    shutil.rmtree(Path("course", name))
for path in [*Path().rglob("*.html"), *Path().rglob("lock")]:
    path.unlink()
