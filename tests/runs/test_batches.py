import json
import os
import shutil
import signal
import time

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader
from support import HOUSES, command, config_file, page_text, synthetic

import reportgen
from reportgen.execution.files import safe_name

NAMES = ["A/B", "..", "North", "north", "history", "<b>x</b>", "CON"]


def slope(results):
    return results["models"]["main"]["coefficients"][1]["estimate"]


def test_each_group_gets_a_report_of_its_own_rows(tmp_path):
    frame = HOUSES.assign(place=np.resize(NAMES, len(HOUSES)))
    frame["tag"] = [f"tag-{NAMES.index(place)}-{row}" for row, place in enumerate(frame.place)]
    frame.loc[:13, "place"] = None
    path = config_file(tmp_path, frame, by="place", dataset={"id": "tag", "filter": "age > 5"})
    done = reportgen.run(path, tmp_path / "out")
    assert done.ok
    assert len({report.folder.name.casefold() for report in done.reports}) == len(NAMES) + 1
    for report in done.reports:
        rows = frame[frame.place.fillna("(missing)") == report.group]
        own = rows[rows.age > 5]
        expected = np.linalg.lstsq(own[["age", "area"]].assign(one=1), own.price)[0][1]
        assert slope(report.results) == pytest.approx(expected)
        assert report.results["models"]["main"]["dropped"] == len(rows) - len(own)
        assert report.folder.parent == tmp_path / "out"
        words = (
            page_text((report.folder / "report.html").read_text("utf-8"))
            .replace(",", " ")
            .replace(")", " ")
            .split()
        )
        assert {word for word in words if word.startswith("tag-")} <= set(rows.tag)
    assert "<b>x" not in (tmp_path / "out/index.html").read_text("utf-8")


@given(st.lists(st.text(max_size=300) | st.sampled_from(NAMES), max_size=8))
def test_any_names_make_distinct_folders_inside_the_output(tmp_path_factory, names):
    folder, taken = tmp_path_factory.mktemp("names"), set()
    for name in names:
        (folder / safe_name(name, taken)).mkdir()
    assert len({path.name.casefold() for path in folder.iterdir() if path.name[0] != "."}) == len(
        names
    )


def test_a_failing_group_stops_no_other(tmp_path):
    frame = pd.concat([HOUSES, HOUSES.head(2).assign(neighbourhood="Tiny")])
    done = command(
        "run", config_file(tmp_path, frame, by="neighbourhood"), "--out", "o", cwd=tmp_path
    )
    assert done.returncode == 1
    assert "Error in Tiny" in done.stderr
    assert "[5/5]" in done.stderr
    assert len(list((tmp_path / "o").glob("*/report.html"))) == 4
    index = (tmp_path / "o/index.html").read_text("utf-8")
    assert "There are too few rows: 2 can be used, and the model needs at least 4" in page_text(
        index
    )
    assert str(tmp_path) not in index


@pytest.mark.parametrize("cell", ["tbd", 0])
def test_a_bad_cell_fails_only_its_own_group(tmp_path, cell):
    frame = HOUSES.astype({"area": object})
    frame.loc[3, "area"] = cell
    path = config_file(
        tmp_path,
        frame,
        "price ~ size",
        dataset={"derive": {"size": "log(area)"}},
        by="neighbourhood",
    )
    (failed,) = [report for report in reportgen.run(path, tmp_path / "o").reports if report.error]
    assert (failed.group, "data.csv, line 5" in failed.error.brief) == (
        HOUSES.neighbourhood[3],
        True,
    )


def test_a_group_that_vanishes_fails_until_it_returns_or_its_folder_is_deleted(tmp_path):
    def failed(frame, **keys):
        done = reportgen.run(
            config_file(tmp_path, frame, by="neighbourhood", **keys), tmp_path / "o"
        )
        index = page_text((tmp_path / "o/index.html").read_text("utf-8"))
        assert done.ok == (not done.absent) == ("It has no rows" not in index)
        return done.absent

    without = HOUSES[HOUSES.neighbourhood != "Edwards"]
    runs = [failed(frame) for frame in (HOUSES, without, without, without[1:], HOUSES, without)]
    assert runs == [(), *[("Edwards",)] * 3, (), ("Edwards",)]
    shutil.rmtree(tmp_path / "o/Edwards")
    assert failed(without) == failed(HOUSES) == ()
    assert failed(HOUSES, dataset={"filter": 'neighbourhood != "Edwards"'}) == ()
    assert not (tmp_path / "o/Edwards").exists()


def test_a_folder_holds_one_kind_of_run(tmp_path):
    for keys in ({}, {"by": "neighbourhood"}, {"by": "fireplace"}, {}):
        done = reportgen.run(config_file(tmp_path, **keys), tmp_path / "o")
        pages = {
            *(report.files[0] for report in done.reports),
            *[done.folder / "index.html"] * len(keys),
        }
        assert set(done.folder.rglob("*.html")) == pages


def test_a_group_s_files_name_no_other_group(tmp_path):
    frame = HOUSES.assign(shop=HOUSES.neighbourhood.str[:3] + np.resize(["1", "2"], len(HOUSES)))
    model = {
        "formula": "price ~ area + shop",
        "predict": [{"area": 1500, "shop": "Edw2"}],
        "tests": ["shop[Edw1] = shop[Edw2]"],
    }
    dataset = {"filter": 'neighbourhood != "Edwards" or age > 3'}
    path = config_file(tmp_path, frame, dataset=dataset, models={"m": model}, by="neighbourhood")
    for report in reportgen.run(path, tmp_path / "o").reports:
        named = any(b"Edw" in file.read_bytes() for file in report.files)
        assert named == (report.group == "Edwards") == (not report.warnings)


def test_a_prediction_for_one_group_is_not_made_for_another(tmp_path):
    model = {
        "formula": "price ~ area + neighbourhood",
        "predict": {"area": 1500, "neighbourhood": "Edwards"},
    }
    done = reportgen.run(
        config_file(tmp_path, models={"m": model}, by="neighbourhood"), tmp_path / "o"
    )
    kinds = {
        r.group: {f["kind"] for f in r.results["models"]["m"]["findings"]} for r in done.reports
    }
    assert [group for group, own in kinds.items() if "prediction" in own] == ["Edwards"]


@pytest.mark.parametrize(
    ("column", "cell"), [("area", "inf"), ("area", "5%"), ("age", "tbd"), ("day", "31/31/2026")]
)
def test_any_kind_of_bad_cell_fails_only_its_own_group(tmp_path, column, cell):
    frame = HOUSES.assign(day=pd.date_range("2026-01-01", periods=len(HOUSES)).strftime("%d/%m/%Y"))
    frame = frame.astype(object)
    frame.loc[3, column] = cell
    dataset = {"time": "day", "filter": "age > 0"}
    path = config_file(tmp_path, frame, "price ~ area", dataset, by="neighbourhood")
    (failed,) = [report for report in reportgen.run(path, tmp_path / "o").reports if report.error]
    assert (failed.group, failed.error.place.line) == (HOUSES.neighbourhood[3], 5)


def test_each_group_counts_its_own_subtotal(tmp_path):
    parts = [
        own[["neighbourhood", "price", "area", "age"]] for _, own in HOUSES.groupby("neighbourhood")
    ]
    rows = [
        pd.concat(
            [
                own.assign(house="h"),
                own.groupby("neighbourhood", as_index=False).sum().assign(house="Total"),
            ]
        )
        for own in parts
    ]
    done = reportgen.run(config_file(tmp_path, pd.concat(rows), by="neighbourhood"), tmp_path / "o")
    found = [
        (r.results["models"]["main"]["n"], r.results["models"]["main"]["dropped"])
        for r in done.reports
    ]
    assert found == [(len(own), 1) for own in parts]
    assert "4 rows were left out as summaries" in page_text(
        (done.folder / "index.html").read_text("utf-8")
    )


def test_a_predictor_that_is_constant_in_a_group_is_left_out_there(tmp_path):
    frame = HOUSES.assign(fireplace=HOUSES.fireplace.mask(HOUSES.neighbourhood == "Edwards", 0))
    path = config_file(tmp_path, frame, "price ~ area + fireplace", by="neighbourhood")
    assert reportgen.run(path, tmp_path / "o").ok
    assert (
        "fireplace did not vary in this group"
        in page_text((tmp_path / "o/Edwards/report.html").read_text("utf-8")).lower()
    )


def test_parallel_and_serial_runs_agree_and_only_changed_groups_are_rebuilt(tmp_path):
    frame = synthetic(0, 300)
    path = config_file(tmp_path, frame, "y ~ a + b", by=["g", "d"])
    with reportgen.Workers(1) as one, reportgen.Workers(2) as two:
        serial, parallel = (
            reportgen.run(path, tmp_path / str(w.jobs), workers=w) for w in (one, two)
        )
    assert [r.results for r in serial.reports] == [r.results for r in parallel.reports]
    frame.loc[(frame.g == "q") & (frame.d == 1), "y"] += 1
    again = reportgen.run(config_file(tmp_path, frame, "y ~ a + b", by=["g", "d"]), tmp_path / "1")
    assert [r.group for r in again.reports if r.status == "written"] == ["q, 1"]


def test_parameters_reach_titles_paths_and_filters(tmp_path):
    settings = {"path": "${file}.csv", "filter": "age < ${most}"}
    path = config_file(
        tmp_path, title="Under ${most}", params={"most": 1, "file": "x"}, dataset=settings
    )
    assert (
        command("run", path, "--set", "most=50", "--set", "file=data", cwd=tmp_path).returncode == 0
    )
    results = json.loads((tmp_path / "output/config/results.json").read_bytes())
    assert (results["title"], results["models"]["main"]["n"]) == (
        "Under 50",
        (HOUSES.age < 50).sum(),
    )


def test_a_local_worker_s_death_loses_no_task(tmp_path):
    tasks = [(tmp_path / "died", number) for number in range(12)]
    with reportgen.Workers(2) as workers:
        results = [result for _, result in workers.map(die_once, tasks, len(tasks))]
    assert sorted(results) == list(range(12))
    assert (tmp_path / "died").exists()


def die_once(task):
    marker, number = task
    if number == 3 and not marker.exists():
        marker.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    time.sleep(0.01)
    return number


def pdf_batch(folder, jobs, env=()):
    frame = HOUSES.assign(part=["tiny", *np.resize(["a", "b", "c"], len(HOUSES) - 1)])
    arguments = ["--format", "pdf", "--jobs", jobs, "--out", jobs]
    env = {"SOURCE_DATE_EPOCH": "0", **dict(env)}
    return command("run", config_file(folder, frame, by="part"), *arguments, cwd=folder, env=env)


def test_pdfs_printed_by_other_processes_are_the_same(tmp_path):
    for jobs in (1, 2):
        done = pdf_batch(tmp_path, jobs)
        assert (done.returncode, "too few rows" in done.stderr) == (1, True)
    for part in "abc":
        alone, shared = (tmp_path / jobs / part / "report.pdf" for jobs in "12")
        assert alone.read_bytes() == shared.read_bytes()
        assert part in PdfReader(shared).pages[0].extract_text().splitlines()


def test_a_batch_without_pango_is_written_as_html(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    done = pdf_batch(tmp_path, 2, {"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, "Pango" in done.stderr) == (1, True)
    written = {f"{path.parent.name}/{path.name}" for path in tmp_path.glob("2/?/report.*")}
    assert written == {f"{part}/report.html" for part in "abc"}


def test_each_group_has_its_own_unit(tmp_path):
    signs = {0: "€", 1: ""}
    frame = HOUSES.assign(
        price=[f"{signs[f]}{p}" for f, p in zip(HOUSES.fireplace, HOUSES.price, strict=True)]
    )
    done = reportgen.run(config_file(tmp_path, frame, by="fireplace"), tmp_path / "o")
    assert ["€" in report.files[0].read_text("utf-8") for report in done.reports] == [True, False]


def test_a_vanished_group_is_noticed_though_the_records_are_lost(tmp_path):
    reportgen.run(config_file(tmp_path, by="fireplace"), tmp_path / "o")
    shutil.rmtree(tmp_path / "o/.reportgen")
    path = config_file(
        tmp_path, HOUSES[HOUSES.fireplace == 1], by="fireplace", dataset={"filter": "age > 1"}
    )
    assert reportgen.run(path, tmp_path / "o").absent == ("0",)


def test_a_term_or_an_expectation_about_one_group_does_not_name_it_to_another(tmp_path):
    frame = HOUSES.assign(shop=HOUSES.neighbourhood.str[:3] + np.resize(["1", "2"], len(HOUSES)))
    formula = 'price ~ area + shop + I(neighbourhood == "Edwards")'
    path = config_file(
        tmp_path, frame, formula, by="neighbourhood", expect={"signs": {"shop[Edw2]": "positive"}}
    )
    others = [r for r in reportgen.run(path, tmp_path / "o").reports if r.group != "Edwards"]
    assert [[b"Edw" in file.read_bytes() for file in report.files] for report in others] == [
        [False] * 2
    ] * 3
