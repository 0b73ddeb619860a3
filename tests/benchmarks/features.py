"""Each feature at a usual size and at ten times that:  features.py [WORD...]

The command is timed cold, as a whole process. The Python API is timed warm, in this one.
With words, only the features whose names hold one of them.
"""

import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import pandas as pd
import pyreadstat
import yaml
from measuring import REPORTGEN, cost, fresh, print_row, slopes, table

import reportgen
from reportgen.grading.reading import learned

EXAMPLES = Path(__file__).resolve().parents[2] / "configs"
FIVE = slopes(5)


def survey(rows, predictors=5):
    frame, rng = table(rows, predictors), np.random.default_rng(5)
    score = (frame.y - 50) / 8
    return frame.assign(
        event=(score + rng.logistic(size=rows) > 0).astype(int),
        visits=rng.poisson(np.exp(score / 2) * rng.gamma(3, 0.5, rows)),
        region=rng.choice(["north", "south", "east", "west"], rows),
        store=[f"store {index}" for index in rng.integers(0, 200, rows)],
        weight=rng.uniform(0.5, 2, rows).round(2),
        period=np.arange(rows),
        rating=1 + np.searchsorted([-1.5, 0, 1.5], score + rng.logistic(size=rows)),
        days=np.ceil(rng.exponential(300 * np.exp(-score / 2))),
        firm=np.arange(rows) // 20,
        year=2000 + np.arange(rows) % 20,
        policy=1 * (np.arange(rows) % 20 >= 5 + np.arange(rows) // 20 % 20),
        gappy=frame.x1.mask(rng.random(rows) < 0.2),
    )


def report(folder, dataset, model, suffix="html", **keys):
    config = {"datasets": {"d": dataset}, "models": {"main": model}, **keys}
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    return "run", [folder / "config.yaml"], suffix


def model(formula, folder, rows, predictors=5, dataset=(), **settings):
    survey(rows, predictors).to_csv(folder / "data.csv", index=False)
    return report(folder, {"path": "data.csv", **dict(dataset)}, {"formula": formula, **settings})


def reading(suffix, save, folder, rows):
    save(table(rows, 5), folder / f"data.{suffix}")
    source = {"url": f"sqlite:///{folder}/data.db", "query": "select * from data"}
    return report(folder, source if suffix == "db" else {"path": f"data.{suffix}"}, f"y ~ {FIVE}")


def to_sqlite(frame, path):
    with closing(sqlite3.connect(path)) as connection:
        frame.to_sql("data", connection, index=False)


def to_messy_csv(frame, path):
    money = frame.assign(y=(frame.y * 100).map("${:,.2f}".format))
    path.write_text("Sales by store\n\n" + money.to_csv(index=False))


def writing(suffix, folder, predictors):
    table(1_000, predictors).to_csv(folder / "data.csv", index=False)
    return report(folder, {"path": "data.csv"}, f"y ~ {slopes(predictors)}", suffix)


def batch(suffix, folder, groups):
    frame = table(100 * groups, 4)
    frame.assign(region=frame.index % groups).to_csv(folder / "data.csv", index=False)
    return report(folder, {"path": "data.csv"}, f"y ~ {slopes(4)}", suffix, by="region")


def tags(count):
    """With these no two answers are alike, so nothing is gained by remembering one."""
    return [f" - {a}{b}" for a, b in islice(product(ascii_lowercase, repeat=2), count)]


def course(verb, suffix, folder, students):
    """The example assignment: ten questions, and a sample for each student."""
    ids = [f"s{index}" for index in range(students)]
    pd.DataFrame({"student": ids}).to_csv(folder / "roster.csv", index=False)
    answers = pd.read_csv(EXAMPLES / "data" / "synthetic-responses.csv", dtype=str)
    answers = answers.sample(students, replace=True, random_state=1).assign(student=ids)
    for question in answers.columns[1:]:
        answers[question] += tags(students)
    answers.to_csv(folder / "responses.csv", index=False)
    config = yaml.safe_load((EXAMPLES / "assignment.yaml").read_text("utf-8"))
    config["datasets"]["houses"]["path"] = str(EXAMPLES / "data" / "houses.csv")
    config["assignment"]["roster"] = "roster.csv"
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    responses = [folder / "responses.csv"] if verb == "grade" else []
    return verb, [folder / "config.yaml", *responses], suffix


def paper(folder, rows):
    survey(rows).to_csv(folder / "data.csv", index=False)
    spec = {"formula": f"event ~ region + {FIVE}", "family": "logit", "focus": "region"}
    return report(folder, {"path": "data.csv"}, spec, report={"style": "paper"})


def further(folder, students):
    """Eight more kinds, on each student's own sample. Each gives the key's answers."""
    verb, paths, suffix = course("grade", "html", folder, students)
    config = yaml.safe_load(paths[0].read_text())
    config["models"]["main"]["formula"] = "price ~ area * fireplace + age + age^2 + bedrooms + lot"
    case = {"area": 1500, "fireplace": 1, "age": 30, "bedrooms": 3, "lot": 9000}
    questions = [
        {"ask": "significance", "term": "lot", "alternative": "greater"},
        {"ask": "joint", "terms": ["bedrooms", "lot"]},
        {"ask": "marginal_effect", "term": "age", "at": {"age": 20}},
        {"ask": "turning_point", "term": "age"},
        {"ask": "interaction", "term": "area:fireplace"},
        {"ask": "prediction_interval", "at": case},
        {"ask": "residual", "at": case, "actual": 150},
        {"ask": "omitted_bias", "term": "bedrooms", "omitted": "lot"},
    ]
    config["assignment"]["questions"] = {f"q{at}": own for at, own in enumerate(questions, 1)}
    paths[0].write_text(yaml.safe_dump(config))
    key = reportgen.assign(paths[0], folder / "issued", formats="html").folder / "key/class-key.csv"
    answers = pd.read_csv(key, dtype=str).drop(columns="name")
    for question in answers.columns[1:]:
        answers[question] += tags(students)
    answers.to_csv(paths[1], index=False)
    return verb, paths, suffix


MODELS = {
    "Linear": partial(model, f"y ~ {FIVE}"),
    "Logit": partial(model, f"event ~ {FIVE}", family="logit"),
    "Probit": partial(model, f"event ~ {FIVE}", family="probit"),
    "Poisson": partial(model, f"visits ~ {FIVE}", family="poisson"),
    "Negative binomial": partial(model, f"visits ~ {FIVE}", family="negative_binomial"),
    "Quantile": partial(model, f"y ~ {FIVE}", family="quantile"),
    "Focus and controls": partial(model, f"y ~ region + {FIVE}", focus="region", controls="store"),
    "Two groups, before and after": partial(
        model, "y ~ event * policy + x1", did={"group": "event", "after": "policy"}
    ),
    "Weights, HC3 errors": partial(model, f"y ~ {FIVE}", weights="weight", errors="hc3"),
    "Clustered errors": partial(model, f"y ~ {FIVE}", errors={"cluster": "store"}),
    "Newey-West errors, stability": partial(
        model, f"y ~ {FIVE}", dataset={"time": "period"}, errors={"hac": 4}
    ),
    "Logs, square, spline": partial(model, "log(y) ~ log(x1) + x2 + I(x2**2) + bs(x3, df=5)"),
    "Interactions": partial(model, "y ~ x1 * region + x2 * x3 + x4"),
    "200-level category": partial(model, f"y ~ {FIVE} + store"),
    "200-level category, logit": partial(model, f"event ~ {FIVE} + store", family="logit"),
    "Fixed effects": partial(model, f"y ~ {FIVE} | firm + year"),
    "Fixed effects, Poisson": partial(model, f"visits ~ {FIVE} | firm + year", family="poisson"),
    "Instruments": partial(model, "y ~ x1 + x2 | x3 ~ x4 + x5"),
    "Staggered adoption": partial(
        model,
        "y ~ policy + x1 | firm + year",
        dataset={"panel": "firm", "time": "year"},
        did={"treated": "policy"},
    ),
    "Mixed": partial(model, f"y ~ {FIVE} + (1 | firm)"),
    "Mixed, slopes and crossed": partial(model, f"y ~ {FIVE} + (1 + x1 | firm) + (1 | store)"),
    "Cox": partial(model, f"Surv(days, event) ~ {FIVE}"),
    "Ordinal": partial(model, f"rating ~ {FIVE}", family="ordinal"),
    "Multinomial": partial(model, f"rating ~ {FIVE}", family="multinomial"),
    "Survey": partial(
        model,
        f"y ~ {FIVE}",
        dataset={"survey": {"weights": "weight", "strata": "region", "cluster": "store"}},
    ),
    "Imputation": partial(model, "y ~ gappy + x2 + x3 + x4 + x5", impute=True),
    "Forecast": partial(
        model, "y ~ trend() + season(12) + lag(y)", dataset={"time": "period"}, forecast=24
    ),
    "100 predictors": partial(model, f"y ~ {slopes(100)}", predictors=100),
    "100 predictors, logit": partial(
        model, f"event ~ {slopes(100)}", predictors=100, family="logit"
    ),
}
READERS = {
    "CSV": ("csv", partial(pd.DataFrame.to_csv, index=False)),
    "CSV with decimal commas": (
        "csv",
        partial(pd.DataFrame.to_csv, index=False, sep=";", decimal=","),
    ),
    "CSV with a title and $": ("csv", to_messy_csv),
    "Excel": ("xlsx", partial(pd.DataFrame.to_excel, index=False)),
    "Parquet": ("parquet", pd.DataFrame.to_parquet),
    "JSON": ("json", partial(pd.DataFrame.to_json, orient="records")),
    "Stata": ("dta", pyreadstat.write_dta),
    "SPSS": ("sav", pyreadstat.write_sav),
    "SAS transport": ("xpt", pyreadstat.write_xport),
    "SQLite": ("db", to_sqlite),
}
FEATURES = {
    **{name: (prepare, 10_000, "rows") for name, prepare in MODELS.items()},
    **{f"Read {n}": (partial(reading, *how), 10_000, "rows") for n, how in READERS.items()},
    **{
        f"Write {suffix}": (partial(writing, suffix), 4, "predictors")
        for suffix in ("html", "pdf", "docx", "pptx", "xlsx", "md", "tex", "png")
    },
    "Columns": (
        lambda folder, size: model(f"y ~ {slopes(size)}", folder, 5_000, size),
        50,
        "columns",
    ),
    "Paper": (paper, 10_000, "rows"),
    "Batch, HTML": (partial(batch, "html"), 100, "groups"),
    "Batch, PDF": (partial(batch, "pdf"), 5, "groups"),
    "Assign, HTML": (partial(course, "assign", "html"), 50, "students"),
    "Assign, PDF": (partial(course, "assign", "pdf"), 20, "students"),
    "Grade further questions": (further, 50, "students"),
    "Grade, HTML": (partial(course, "grade", "html"), 50, "students"),
    "Grade, PDF": (partial(course, "grade", "pdf"), 5, "students"),
}


def measure(prepare, size, warm_up):
    with tempfile.TemporaryDirectory() as scratch:
        verb, paths, suffix = prepare(Path(scratch), size)
        cold = cost(
            [*REPORTGEN, verb, *paths, "--format", suffix, "--out", fresh(scratch)], scratch
        )
        for _ in range(1 + warm_up):
            learned._outputs.cache_clear()
            start = time.perf_counter()
            getattr(reportgen, verb)(*paths, fresh(scratch), formats=suffix)
        return f"{cold.seconds:.1f}", f"{time.perf_counter() - start:.2f}", f"{cold.megabytes:.0f}"


if __name__ == "__main__":
    print_row("Feature", "Usual size", "Command, s", "API, s", "Command, MB")
    for name, (prepare, size, unit) in FEATURES.items():
        if any(word in name for word in sys.argv[1:] or [""]):
            both = zip(
                measure(prepare, size, True), measure(prepare, 10 * size, False), strict=True
            )
            print_row(name, f"{size:,} {unit}", *map(" / ".join, both))
