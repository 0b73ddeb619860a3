import re
import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
import yaml
from support import DATA, HOUSES

import reportgen


def started(tmp_path, path, **options):
    (tmp_path / "c.yaml").write_text(reportgen.init(path, **options), encoding="utf-8")
    return yaml.safe_load((tmp_path / "c.yaml").read_text("utf-8")), reportgen.analyse(
        tmp_path / "c.yaml"
    )


@pytest.mark.parametrize("name", ["houses", "money", "voters", "visits", "firms"])
def test_the_config_runs_as_it_is(tmp_path, name):
    _, report = started(tmp_path, DATA / f"{name}.csv")
    assert len(report.findings("effect")) >= 2


def test_labels_and_units_are_guessed_and_unusable_columns_left_out(tmp_path):
    frame = HOUSES[["price", "area", "age"]].set_axis(
        ["Price ($)", "Floor Area [sq ft]", "a: #b"], axis=1
    )
    frame = frame.assign(order_id=np.arange(len(frame)) * 7 + 100, copy=2 * HOUSES.area, same=1)
    frame.to_excel(tmp_path / "d.xlsx", startrow=2, index=False)
    config, report = started(tmp_path, tmp_path / "d.xlsx")
    assert config["models"]["main"]["formula"] == "`Price ($)` ~ `Floor Area [sq ft]` + `a: #b`"
    assert config["variables"]["Price ($)"] == {"label": "price", "unit": "dollars"}
    assert "100 sq ft of floor area" in report.findings("effect")[0]["text"]


def test_an_outcome_with_two_values_gets_a_logit(tmp_path):
    config, _ = started(tmp_path, DATA / "voters.csv", outcome="VOTE")
    assert (config["models"]["main"]["family"], config["models"]["main"]["event"]) == (
        "logit",
        "Dole",
    )


def survey(rows=80):
    rng = np.random.default_rng(3)
    frame = pd.DataFrame(
        {"y": rng.normal(50, 9, rows).round(1), "rating": rng.integers(1, 11, rows)}
    )
    return frame.assign(pulse=np.r_[99, 98, rng.integers(55, 98, rows - 2)])


@pytest.mark.parametrize("code", [99, -9, 999])
def test_a_code_off_the_scale_is_missing_in_its_own_column(tmp_path, code):
    frame = survey()
    frame.loc[5:9, "rating"] = code
    frame.to_csv(tmp_path / "d.csv", index=False)
    config, report = started(tmp_path, tmp_path / "d.csv")
    assert {n: about.get("missing") for n, about in config["variables"].items()} == {
        "y": None,
        "rating": [code],
        "pulse": None,
    }
    assert report.results["models"]["main"]["n"] == 75


@pytest.mark.parametrize(
    ("name", "values", "role"),
    [
        ("survey_weight", np.linspace(200, 9000, 80), "survey"),
        ("wt", np.linspace(0.3, 1.7, 80), "survey"),
        ("weight", np.linspace(55, 110, 80), "slope"),
        ("CustomerID", np.arange(80) * 37 % 101, "an id"),
        ("account", 4_000_000_000_000_000 + np.arange(80) * 37 % 101, "an id"),
        ("store_nbr", np.arange(80) % 4 + 101, "category"),
        ("Store", np.arange(80) % 20, "20 different values"),
        ("number of stores", np.arange(80) % 20, "slope"),
        ("sold", pd.date_range("2026-01-20", periods=80).strftime("%Y%m%d"), "time"),
    ],
)
def test_what_is_not_a_quantity_gets_no_slope(tmp_path, name, values, role):
    survey().assign(**{name: values}).to_csv(tmp_path / "d.csv", index=False)
    config, report = started(tmp_path, tmp_path / "d.csv")
    terms = [term for term in report.coefficients().term if name in term]
    if role in ("slope", "category"):
        assert len(terms) == {"slope": 1, "category": 3}[role]
    elif role in ("survey", "time"):
        assert (terms, config["datasets"]["data"][role]) in (([], name), ([], {"weights": name}))
    else:
        assert re.search(rf"#   {name}: .*{role}", (tmp_path / "c.yaml").read_text("utf-8"))
        assert terms == []


@pytest.mark.parametrize(
    ("name", "outcome", "dataset", "model"),
    [
        (
            "firms",
            "invest",
            {"panel": "firm", "time": "year"},
            {"formula": "invest ~ value + capital | firm + year"},
        ),
        (
            "carbon-dioxide",
            None,
            {"time": "month"},
            {"formula": "co2 ~ trend() + season()", "forecast": 12},
        ),
        ("houses", None, {"panel": None, "survey": None}, {"family": None, "forecast": None}),
    ],
)
def test_a_design_is_proposed_where_there_is_one(tmp_path, name, outcome, dataset, model):
    config, _ = started(tmp_path, DATA / f"{name}.csv", outcome=outcome)
    assert {key: config["datasets"]["data"].get(key) for key in dataset} == dataset
    assert {key: config["models"]["main"].get(key) for key in model} == model


@pytest.mark.parametrize(
    "scale",
    [
        ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"],
        ["very dissatisfied", "somewhat dissatisfied", "somewhat satisfied", "very satisfied"],
        ["Poor", "Fair", "Good", "Very good", "Excellent"],
    ],
)
def test_a_scale_is_put_in_its_order(tmp_path, scale):
    answers = np.random.default_rng(0).choice(scale, len(HOUSES))
    HOUSES[["area", "age"]].assign(answer=answers).to_csv(tmp_path / "d.csv", index=False)
    config, _ = started(tmp_path, tmp_path / "d.csv", outcome="answer")
    assert config["variables"]["answer"]["levels"] == scale
    assert config["models"]["main"]["family"] == "ordinal"


@pytest.mark.parametrize(
    ("name", "values", "event"),
    [("churned", ["No", "Yes"], '"Yes"'), ("status", [1, 2], "2"), ("censored", [0, 1], "0")],
)
def test_a_censored_time_is_noticed(tmp_path, name, values, event):
    rng = np.random.default_rng(0)
    columns = {"tenure": rng.integers(1, 70, len(HOUSES)), name: rng.choice(values, len(HOUSES))}
    HOUSES[["area"]].assign(**columns).to_csv(tmp_path / "d.csv", index=False)
    config, _ = started(tmp_path, tmp_path / "d.csv")
    assert config["models"]["main"]["formula"] == f"Surv(tenure, {name} == {event}) ~ area"


@pytest.mark.parametrize(
    ("asked", "outcome"), [(None, "Surv(rtime, recur == 1)"), ("death", "Surv(dtime, death == 1)")]
)
def test_each_of_two_endpoints_keeps_its_own_time(tmp_path, asked, outcome):
    rng, rows = np.random.default_rng(0), len(HOUSES)
    sizes = {"rtime": 900, "recur": 2, "dtime": 900, "death": 2}
    columns = {name: rng.integers(0, size, rows) + (size > 2) for name, size in sizes.items()}
    HOUSES[["area"]].assign(**columns).to_csv(tmp_path / "d.csv", index=False)
    config, _ = started(tmp_path, tmp_path / "d.csv", outcome=asked)
    assert config["models"]["main"]["formula"] == f"{outcome} ~ area"


def test_a_treatment_is_not_crowded_out_by_other_columns(tmp_path):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(400, 16)), columns=[*"abcdefghijklmno", "pain"])
    frame.assign(rx=rng.choice(["drug", "placebo"], 400)).to_csv(tmp_path / "d.csv", index=False)
    config, _ = started(tmp_path, tmp_path / "d.csv", outcome="pain")
    assert config["models"]["main"]["formula"].startswith("pain ~ rx + a + b")


def test_figures_are_never_taken_for_column_names(tmp_path):
    (tmp_path / "d.csv").write_text("A title\n\n" + survey().to_csv(header=False, index=False))
    with pytest.raises(reportgen.InputError, match="line 3 with figures"):
        reportgen.init(tmp_path / "d.csv")


def test_it_reads_what_needs_a_setting_and_writes_the_setting(tmp_path):
    frame = survey().assign(город=np.resize(["Омск", "Тула"], 80))
    text = frame.to_csv(index=False, lineterminator="\n")
    (tmp_path / "d.csv").write_text(f"{text}\nAnother sample\n{text}", encoding="cp1251")
    with pytest.raises(reportgen.InputError, match="encoding"):
        reportgen.init(tmp_path / "d.csv")
    _, report = started(tmp_path, tmp_path / "d.csv", encoding="cp1251")
    assert (report.results["models"]["main"]["n"], "Тула" in report.html) == (80, True)
    with closing(sqlite3.connect(tmp_path / "d.db")) as connection:
        frame.to_sql("my table", connection, index=False)
    assert started(tmp_path, tmp_path / "d.db")[1].coefficients().equals(report.coefficients())
