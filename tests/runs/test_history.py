import json
import os
from contextlib import nullcontext
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest
from support import HOUSES, command, config_file, page_text, synthetic

import reportgen
from reportgen import ReportgenError
from reportgen.config.load import load_config
from reportgen.config.parameters import subject_params
from reportgen.data.load import load_tables
from reportgen.findings.change import row_digests
from reportgen.studies.analyse import fit_named


def status(path, **options):
    return reportgen.run(path, path.parent / "o", **options).reports[0].status


def test_a_run_is_skipped_only_while_nothing_changes(tmp_path):
    (tmp_path / "t/css").mkdir(parents=True)
    report = {"formats": ["html"], "templates": "t"}
    path = config_file(tmp_path, report=report)
    assert [status(path), status(path), status(path, force=True)] == [
        "written",
        "unchanged",
        "written",
    ]
    for change in (
        lambda: config_file(tmp_path, HOUSES[1:], report=report),
        lambda: config_file(tmp_path, HOUSES[1:], report=report, alpha=0.1),
        lambda: (tmp_path / "t/css/custom.css").write_text("p { color: red }"),
        lambda: (tmp_path / "o/report.html").unlink(),
    ):
        change()
        assert [status(path), status(path)] == ["written", "unchanged"]
    assert status(path, formats="md") == "written"


def weekly(tmp_path, frame, **keys):
    path = config_file(
        tmp_path, frame, "y ~ x + z", dataset={"id": "week"}, history={"keep": 3}, **keys
    )
    found = reportgen.run(path, tmp_path / "o").results["models"]["main"]["findings"]
    return [finding for finding in found if finding["kind"] == "change"]


def weeks():
    rng = np.random.default_rng(1)
    frame = pd.DataFrame(rng.normal(size=(42, 3)), columns=["x", "y", "z"]).assign(
        week=[f"w{n}" for n in range(42)]
    )
    frame["y"] += 0.6 * frame.z
    frame.loc[40:, ["x", "y", "z"]] = [[7, -9, 0], [8, -9, 0]]
    return frame


def test_a_report_opens_with_what_changed_and_which_rows_did_it(tmp_path):
    frame = weeks()
    classical = {"models": {"main": {"formula": "y ~ x + z", "errors": "classical"}}}
    assert weekly(tmp_path, frame[:40], **classical) == []
    rows, *others = weekly(tmp_path, frame, **classical)
    assert (rows["added"], rows["removed"], rows["before"]) == (2, 0, 40)
    flip = next(found for found in others if found["variables"] == ["x"])
    assert (flip["flipped"], flip["rows"]) == (True, ["w40", "w41"])
    assert others[-1]["variables"] == ["x", "z"]
    page = page_text((tmp_path / "o/report.html").read_text("utf-8"))
    assert page.rindex("What changed") < page.rindex("How far to trust it")
    assert "from run to run" in page
    (quiet,) = weekly(tmp_path, frame[::-1], **classical)
    assert (quiet["added"], quiet["quiet"]) == (0, True)


ROWS = synthetic(1, 200).assign(noise=np.random.default_rng(2).normal(size=200))


def second_run(tmp_path, *runs, **keys):
    """What the last of several runs, each a frame and a model, says has changed."""
    for frame, model in runs:
        path = config_file(tmp_path, frame, models={"main": model}, history=True, **keys)
        found = reportgen.run(path, tmp_path / "o").results["models"]["main"]["findings"]
    return [finding for finding in found if finding["kind"] == "change"]


def test_each_level_of_a_category_is_compared(tmp_path):
    frames = [
        ROWS.assign(y=ROWS.noise + q * (ROWS.g == "q") + r * (ROWS.g == "r"))
        for q, r in ((5, 1), (-5, 3))
    ]
    rows, change = second_run(tmp_path, *((frame, "y ~ g") for frame in frames))
    assert (rows["quiet"], rows["complete"]) == (False, True)
    assert (change["level"], change["reversed"], change["other_levels"]) == ("q", True, ["r"])
    assert change["before"] - change["after"] == pytest.approx(10)
    assert "(q against p) changed sign" in change["text"]
    assert "The estimate for g “r” also changed." in change["text"]


@pytest.mark.parametrize(
    ("first", "second", "kept", "name"),
    [
        ("y ~ g", "y ~ g", "g != 'p'", "g"),
        ("y ~ I(a > 3)", "y ~ I(a > 7)", "a > 0", "a"),
        ("log10(y) ~ a", "log(y) ~ a", "a > 0", "a"),
        ({"formula": "event ~ a", "family": "logit"}, "event ~ a", "a > 0", "a"),
    ],
)
def test_estimates_of_different_things_are_not_compared(tmp_path, first, second, kept, name):
    frame = ROWS.assign(
        y=ROWS.y + ROWS.a + 9 * (ROWS.g == "r"), event=1 * (ROWS.a + ROWS.noise > 5)
    )
    (rows,) = second_run(tmp_path, (frame, first), (frame.query(kept), second))
    assert rows["unmatched"] == [name]
    assert "Among what can be compared, no decision" in rows["text"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"weights": "w"}),
        ({"family": "poisson"}, {"family": "poisson", "exposure": "w"}),
        ({"errors": {"cluster": "firm"}}, {"errors": {"cluster": "g"}}),
        ({"errors": {"hac": 1}}, {"errors": {"hac": 4}}),
    ],
)
def test_any_setting_makes_it_another_model(tmp_path, first, second):
    runs = [(ROWS, {"formula": "n ~ a", **settings}) for settings in (first, second)]
    rows = second_run(tmp_path, *runs, dataset={"time": "b"})[0]
    assert rows["text"].startswith("The model was changed")


def test_another_event_is_another_outcome(tmp_path):
    frame = ROWS.assign(y=np.where(ROWS.event, "won", "lost"))
    runs = [(frame, {"formula": "y ~ a", "family": "logit", "event": e}) for e in ("won", "lost")]
    (rows,) = second_run(tmp_path, *runs)
    assert rows["reformulated"]
    assert rows["text"].endswith("so the estimates cannot be compared.")


def test_a_row_with_another_weight_is_an_edited_row(tmp_path):
    model = {"formula": "y ~ a", "weights": "w"}
    edited = ROWS.assign(w=ROWS.w.where(ROWS.index > 2, 9))
    rows = second_run(tmp_path, (ROWS, model), (edited, model))[0]
    assert (rows["added"], rows["removed"], rows["reformulated"]) == (3, 3, False)


@pytest.mark.parametrize(
    ("unit", "ending"), [("percent", " percentage points."), ("tonnes", " tonnes."), ("", ".")]
)
def test_a_moved_estimate_ends_with_its_unit(tmp_path, unit, ending):
    runs = [(ROWS.assign(y=ROWS.noise / 1e4 + slope * ROWS.a), "y ~ a") for slope in (12.5, -12.5)]
    change = second_run(tmp_path, *runs, variables={"y": {"unit": unit}})[1]
    assert f"from +12.5 to −12.5{ending}" in change["text"]


def test_a_dry_run_is_not_what_the_next_run_is_compared_with(tmp_path):
    frame = weeks()
    weekly(tmp_path, frame[:30])
    for rows in (35, 40):
        path = config_file(
            tmp_path, frame[:rows], "y ~ x + z", dataset={"id": "week"}, history={"keep": 3}
        )
        reportgen.run(path, tmp_path / "o", dry_run=True)
    assert weekly(tmp_path, frame[:40])[0]["added"] == 10
    assert [run.models["main"]["n"] for run in reportgen.history(path, tmp_path / "o")] == [30, 40]


def test_history_is_pruned_and_listed_and_users_files_stay(tmp_path):
    frame = weeks()
    weekly(tmp_path, frame[:30])
    (
        mine := reportgen.history(tmp_path / "config.yaml", tmp_path / "o")[0].folder / "notes.txt"
    ).write_text("mine")
    for rows in (31, 32, 33, 33):
        weekly(tmp_path, frame[:rows])
    reportgen.run(tmp_path / "config.yaml", tmp_path / "o", force=True)
    kept = reportgen.history(tmp_path / "config.yaml", tmp_path / "o")
    assert [run.models["main"]["n"] for run in kept] == [31, 32, 33]
    assert json.loads((kept[0].folder / "results.json").read_bytes())["models"]["main"]["n"] == 31
    assert list(mine.parent.iterdir()) == [mine]
    assert command("history", "config.yaml", "--out", "o", cwd=tmp_path).stdout.split()[7::5] == [
        "31",
        "32",
        "33",
    ]


def test_stored_row_digests_follow_their_definition():
    def expected(*values):
        digest = 0
        for value in values:
            digest = (digest ^ int(np.float64(value).view("u8"))) * 0x9E3779B97F4A7C15 % 2**64
            digest ^= digest >> 29
        return digest

    config = load_config({"datasets": {"d": {}}, "models": {"m": "y ~ x"}})
    tables = load_tables(config, {"d": pd.DataFrame({"x": [1, 2, 2, 5], "y": [3, 4.5, 4.5, 1]})})
    digests = row_digests(fit_named(config, "m", tables)).tolist()
    assert digests == [expected(1, 3), expected(2, 4.5), expected(2, 4.5) + 1, expected(5, 1)]


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ({"min_rows": 500}, f"{len(HOUSES)} rows were used"),
        ({"min_r_squared": 0.9}, "min_r_squared is 0.9"),
        ({"signs": {"age": "positive", "area": "positive"}}, "age is −0.9.*should be positive"),
    ],
)
def test_a_broken_expectation_leaves_the_last_report(tmp_path, expect, message):
    reportgen.run(config_file(tmp_path), tmp_path / "o")
    before = (tmp_path / "o/report.html").read_bytes()
    with pytest.raises(ReportgenError, match=message) as raised:
        reportgen.run(config_file(tmp_path, title="New", expect=expect), tmp_path / "o")
    assert raised.value.exit_code == 1
    assert (tmp_path / "o/report.html").read_bytes() == before


def test_data_that_stop_arriving_are_noticed_though_nothing_changed(tmp_path, monkeypatch):
    from reportgen.runs import runner

    frame = HOUSES.assign(day=[date.today() - timedelta(days=n) for n in range(len(HOUSES))])
    path = config_file(tmp_path, frame, dataset={"time": "day"}, expect={"max_age_days": 8})
    assert [status(path), status(path)] == ["written", "unchanged"]
    later = runner.now() + timedelta(days=11)
    monkeypatch.setattr(runner, "now", lambda: later)
    with pytest.raises(ReportgenError, match="over 8 days ago"):
        status(path)


def files_text(folder):
    return " ".join(path.read_text("utf-8") for path in folder.glob("re*.*"))


def test_one_client_is_compared_only_with_itself(tmp_path):
    dataset = {"filter": 'neighbourhood == "${client}" and age < ${oldest}'}
    params = {"client": "Edwards", "oldest": 60}
    path = config_file(tmp_path, dataset=dataset, params=params, history={"keep": 2})
    other = next(name for name in HOUSES.neighbourhood if name != "Edwards")
    for oldest in (60, 70, 80):
        reportgen.run(path, tmp_path / "o", params={"client": other, "oldest": oldest})
    assert "The parameter oldest changed from 70 to 80" in files_text(tmp_path / "o")
    for earlier, rows in ((False, 60), (True, 90)):
        reportgen.run(path, tmp_path / "o", params={"oldest": rows})
        text = files_text(tmp_path / "o")
        assert (other in text, "What changed" in text) == (False, earlier)
        reportgen.run(path, tmp_path / "o", params={"client": other, "oldest": rows + 1})


@pytest.mark.parametrize(
    ("dataset", "value", "across", "is_subject"),
    [
        ({"path": "sales-${p}.csv"}, "7", [], True),
        ({"path": "sales-${p}.csv"}, "7", ["p"], False),
        ({"path": "sales-${p}.csv"}, "2026-03-01", [], False),
        ({"url": "u", "query": "select * from t where id = :p"}, "7", [], True),
        ({"url": "u", "query": "select * from t where id <> :p"}, "7", [], True),
        ({"url": "u", "query": "select * from t where d between 1 and '${p}'"}, "7", [], False),
        ({"path": "d.csv", "filter": "${p} <= year"}, "2020", [], False),
        ({"path": "d.csv", "filter": "id >= ${p} and id < ${p} + 1"}, "101", [], True),
        ({"path": "d.csv"}, "Acme", [], True),
    ],
)
def test_which_parameters_choose_the_subject(dataset, value, across, is_subject):
    config = {"datasets": {"d": dataset}, "models": {"m": "y ~ x"}, "params": {"p": value}}
    assert bool(subject_params(load_config(config | {"history": {"across": across}}))) == is_subject


def test_a_new_report_leaves_no_format_of_the_last_unless_it_was_edited(tmp_path):
    out = tmp_path / "o"
    reportgen.run(config_file(tmp_path), out, formats="html,tex")
    reportgen.run(config_file(tmp_path), out, formats="md")
    assert {path.suffix for path in out.glob("report.*")} == {".html", ".tex", ".md"}
    (out / "report.tex").write_text("my edits")
    (report,) = reportgen.run(config_file(tmp_path, HOUSES[1:]), out, formats="md").reports
    assert {path.suffix for path in out.glob("report.*")} == {".tex", ".md"}
    assert "report.tex is not from this run" in report.warnings[0]


@pytest.mark.parametrize("name", ["index.html", "0/report.html", "1/results.json"])
def test_a_damaged_output_is_rebuilt(tmp_path, name, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    path = config_file(tmp_path, by="fireplace")
    whole = (file := reportgen.run(path, tmp_path / "o").folder / name).read_bytes()
    file.write_bytes(whole[:100])
    reportgen.run(path, tmp_path / "o")
    assert file.read_bytes() == whole


def test_a_run_that_could_not_be_written_is_not_in_the_history(tmp_path):
    path = config_file(tmp_path, history=True)
    (tmp_path / "o/report.html").mkdir(parents=True)
    with pytest.raises(ReportgenError, match="Cannot write"):
        reportgen.run(path, tmp_path / "o")
    assert reportgen.history(path, tmp_path / "o") == []


def test_a_file_that_has_lost_its_last_line_break_is_cut_off(tmp_path):
    path = config_file(tmp_path, HOUSES[["age", "area", "price"]])
    data = (tmp_path / "data.csv").read_bytes()
    status(path)
    (tmp_path / "data.csv").write_bytes(data[:-4])
    for _ in range(2):
        with pytest.raises(ReportgenError, match="cut off"):
            status(path)
    assert [status(path, force=True), status(path)] == ["written", "unchanged"]


@pytest.mark.parametrize("machine", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
@pytest.mark.parametrize(
    ("newest", "fresh"),
    [
        ("2026-06-09 13:00:00+00:00", True),
        ("2026-06-09 13:00:00+02:00", False),
        ("2026-06-09 13:00:00", True),
        ("2026-06-09 11:00:00", False),
        ("2026-06-10 14:00:00+00:00", False),
        ("2062-06-10 00:00:00", False),
    ],
)
def test_age_goes_by_the_data_s_zone_and_never_by_the_future(
    tmp_path, monkeypatch, machine, newest, fresh
):
    from reportgen.runs import runner

    noon = datetime(2026, 6, 10, 12, tzinfo=UTC).astimezone(ZoneInfo(machine))
    monkeypatch.setattr(runner, "now", lambda: noon)
    days = [f"2026-05-01 08:00:00{newest[19:]}"] * (len(HOUSES) - 1) + [newest]
    path = config_file(
        tmp_path, HOUSES.assign(day=days), dataset={"time": "day"}, expect={"max_age_days": 1}
    )
    with nullcontext() if fresh else pytest.raises(ReportgenError, match="over 1 days ago"):
        assert status(path) == "written"


@pytest.mark.parametrize("size", [0, 13])
def test_a_damaged_run_in_the_history_is_named_and_passed_over(tmp_path, size):
    for rows in (30, 35):
        weekly(tmp_path, weeks()[:rows])
    os.truncate(sorted(tmp_path.glob("o/history/*/rows-1.bin"))[-1], size)
    assert weekly(tmp_path, weeks()[:40])[0]["added"] == 10
