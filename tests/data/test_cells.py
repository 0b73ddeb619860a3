"""A cell means what its spreadsheet shows, and an identifier is exact."""

import struct
from datetime import time, timedelta

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from reading import one_column, read, saved, values
from support import config_file, model, office

import reportgen
from reportgen import InputError


def workbook(path, rows, formats=(), merged=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for column, code in dict(formats).items():
        for cell in book.active[column]:
            cell.number_format = code
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(path)
    return path


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_percentages_merged_cells_and_durations_in_any_workbook(tmp_path, suffix):
    rows = [
        ["rate", "sign", "dose", "lasted", "y"],
        [0.07, 7, 10, timedelta(hours=30), "=1+1"],
        [0.12345, 8, None, timedelta(minutes=1.5), "=NA()"],
        [-1.5, 9, 20, time(2, 0), 4],
    ]
    formats = {"A": "0.0%;[Red]-0.0%", "B": '0"%"', "D": "[h]:mm:ss"}
    source = workbook(tmp_path / "d.xlsx", rows, formats, ["C2:C3"])
    table = read(office(source, suffix), "y ~ rate + sign + dose + lasted")
    assert [values(table, name) for name in rows[0]] == [
        [7, 12.345, -150],
        [7, 8, 9],
        [10, 10, 20],
        [1800, 1.5, 120],
        [2, None, 4],
    ]
    assert table.columns["rate"].unit == "percent"


def test_na_that_was_saved_with_a_zero(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "d.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([["x", "y"], [1, 0], [2, "=NA()"], [3, 5]]):
            sheet.write_row(row, 0, cells)
    assert values(read(tmp_path / "d.xlsx", "y ~ x"), "y") == [0, None, 5]
    # In the old format, the error's place in the formula's record is given a zero.
    path = office(workbook(tmp_path / "e.xlsx", [["x", "y"], [1, 0], [2, "=NA()"], [3, 5]]), "xls")
    error = b"\x02\x00\x2a\x00\x00\x00\xff\xff"
    path.write_bytes(path.read_bytes().replace(error, struct.pack("<d", 0)))
    assert values(read(path, "y ~ x"), "y") == [0, None, 5]


def test_a_formula_with_no_saved_value_is_refused_only_if_it_is_used(tmp_path):
    rows = [["x", "y", "z"], [1, 2, "=A2*2"], [2, 5, "=A3*2"]]
    with xlsxwriter.Workbook(tmp_path / "zeros.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate(rows):
            sheet.write_row(row, 0, cells)
    for path in (workbook(tmp_path / "d.xlsx", rows), tmp_path / "zeros.xlsx"):
        assert values(read(path, "y ~ x"), "y") == [2, 5]
        with pytest.raises(InputError, match="row 2: z holds a formula"):
            read(path, "y ~ z")


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([" 1,200.50 ", " -   ", " (30.00)"], [1200.5, 0, -30]),
        (["$5.25", "$ -", "$7.10"], [5.25, 0, 7.1]),
        (["5", "-", "7"], [5, None, 7]),
        (["5", "#NULL!", "7", "(X)", "[c]", ": c", "..."], [5, None, 7, None, None, None, None]),
        (["12.5 p", "13.5 be", "14.5[r]", "15.5*"], [12.5, 13.5, 14.5, 15.5]),
        (["12.5", "13.5E", "14.5", "15.5ᵖ"], [12.5, 13.5, 14.5, 15.5]),
        (["4 b", "4 c", "5 b"], ["4 b", "4 c", "5 b"]),
        (["0:10:30", "1 days 02:00:00", "1h 30m", "PT45S", "-0:01:00"], [10.5, 1560, 90, 0.75, -1]),
        (["59:30", "1:02:00"], [59.5, 62]),
        (["Nov-99", "Dec-99", "Jan-00"], ["1999-11", "1999-12", "2000-01"]),
        (["Jan-49", "Dec-60"], ["1949-01", "1960-12"]),
        (["2020M01", "2020m2", "2020 MAR", "04/2020"], [f"2020-0{n}" for n in range(1, 5)]),
        (
            ["North", "North.", "Ｎｏｒｔｈ", "North", "U.S.", "US", "US"],
            ["North"] * 4 + ["US"] * 3,
        ),
        (
            ["v1.1", "v11", "0015g0AbCdE", "0015g0aBcDe"],
            ["v1.1", "v11", "0015g0AbCdE", "0015g0aBcDe"],
        ),
    ],
)
def test_cells(tmp_path, cells, expected):
    assert one_column(tmp_path, cells) == expected


@pytest.mark.parametrize(
    ("cells", "message", "setting", "expected"),
    [
        (["(5)", "-", "7"], "line 3.*dash", {"dash": "zero"}, [-5, 0, 7]),
        (["1:30", "2:00"], "line 2.*durations", {"durations": "h:mm"}, [90, 120]),
        (["1:30", "2:00"], "line 2.*category", {"durations": "m:ss"}, [1.5, 2]),
        (["Jan-30", "Jan-31", "Feb-01"], "line 2.*a day with no year", None, None),
        (["2026-01-01 10:00Z"] * 2 + ["2026-01-01 11:00"], "line 4.*zone", None, None),
        ([f"{n}.5K" for n in range(20)], "line 2.*plain number", None, None),
    ],
)
def test_doubt_is_refused(tmp_path, cells, message, setting, expected):
    with pytest.raises(InputError, match=message):
        one_column(tmp_path, cells)
    assert setting is None or one_column(tmp_path, cells, **setting) == expected


@given(st.lists(st.integers(-(10**6), 10**6), min_size=2, max_size=5))
def test_durations_are_the_same_from_any_source(tmp_path, seconds):
    frame = pd.DataFrame({"y": 1, "x": pd.to_timedelta(seconds, unit="s")})
    frame.to_parquet(tmp_path / "d.parquet")
    frame.assign(x=[str(value) for value in frame.x]).to_csv(tmp_path / "d.csv", index=False)
    for name in ("d.parquet", "d.csv"):
        table = read(tmp_path / name, "y ~ x", {"x": {"unit": "hours"}}, summary_rows="keep")
        assert values(table, "x") == pytest.approx([value / 3600 for value in seconds])


@pytest.mark.parametrize("spelling", [None, "%Y-%m-%d %H:%M%z", "%d %b %Y %H:%M %Z"])
def test_times_keep_their_zone_across_a_change_of_the_clocks(spelling):
    times = pd.date_range("2026-03-28 22:00", periods=9, freq="h", tz="Europe/Berlin")
    frame = pd.DataFrame({"t": times.strftime(spelling) if spelling else times})
    frame["minutes"] = 60.0 * np.arange(9) + np.resize([0.01, -0.01], 9)
    assert model(frame, "minutes ~ t")["coefficients"][1]["estimate"] == pytest.approx(1440)
    filters = ('t >= "2026-03-29"', 't >= "2026-03-29 00:00Z"')
    assert [model(frame, "minutes ~ t", filter=text)["n"] for text in filters] == [7, 6]


def test_months_and_quarters_of_stata_and_pandas(tmp_path):
    frame = pd.DataFrame({"m": [720.0, 733], "q": [240.0, 243]})
    pyreadstat.write_dta(frame, tmp_path / "d.dta", variable_format={"m": "%tm", "q": "%tq"})
    months = pd.PeriodIndex(["2020-01", "2021-02"], freq="M")
    quarters = pd.PeriodIndex(["2020Q1", "2020Q4"], freq="Q")
    pd.DataFrame({"m": months, "q": quarters}).to_parquet(tmp_path / "d.parquet")
    for name in ("d.dta", "d.parquet"):
        table = read(tmp_path / name, "m ~ q")
        assert values(table, "m") + values(table, "q") == [
            "2020-01",
            "2021-02",
            "2020 Q1",
            "2020 Q4",
        ]


def labelled(tmp_path, cells, labels, **about):
    frame = pd.DataFrame({"y": 1.0, "x": cells})
    pyreadstat.write_sav(frame, tmp_path / "d.sav", variable_value_labels={"x": labels})
    table = read(tmp_path / "d.sav", "y ~ x", {"x": about})
    own = table.columns["x"]
    return [
        own.value_labels.get(code, cell)
        for code, cell in zip(own.values, values(table, "x"), strict=True)
    ]


@pytest.mark.parametrize(
    ("cells", "labels", "about", "expected"),
    [
        ([34, 89, 999], {89: "89 or older", 999: "Refused"}, {}, [34, "89 or older", None]),
        ([1, 2, -8], {1: "Yes", 2: "No", -8: "Don't know"}, {}, ["Yes", "No", None]),
        ([1, 9], {1: "Yes", 9: "Refused"}, {"levels": [1, 9]}, ["Yes", "Refused"]),
        ([1, 2], {1: "Approved", 2: "Refused"}, {}, ["Approved", "Refused"]),
        ([1, 2, 3], {1: "Other", 2: "A", 3: "Other"}, {}, ["Other (1)", "A", "Other (3)"]),
        (["f", "m"], {"f": "women", "m": "men"}, {}, ["women", "men"]),
    ],
)
def test_value_labels(tmp_path, cells, labels, about, expected):
    assert labelled(tmp_path, cells, labels, **about) == expected


def test_an_off_scale_code_with_an_unknown_label_is_refused(tmp_path):
    with pytest.raises(InputError, match='row 3: In x, 99 is labelled "Ei vastausta"'):
        labelled(tmp_path, [30, 45, 99], {99: "Ei vastausta"})
    assert labelled(tmp_path, [30, 45, 99], {99: "Ei vastausta"}, missing=99) == [30, 45, None]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Москва", "Омск"]),
        ("cp1251", ["м", "ж"]),
        ("cp1250", ["Białystok", "Łódź"]),
        ("cp1253", ["Αθήνα", "Πάτρα"]),
        ("shift_jis", ["東京", "大阪"]),
        ("gbk", ["北京", "上海"]),
    ],
)
def test_another_encoding_is_refused_until_it_is_named(tmp_path, encoding, names):
    path = saved(tmp_path, ["y,x", *enumerate(names)], encoding=encoding)
    with pytest.raises(InputError, match="encoding"):
        read(path, "y ~ x")
    assert values(read(path, "y ~ x", encoding=encoding), "x") == names


def test_western_text_needs_no_encoding(tmp_path):
    names = [
        "Äänekoski",
        "Ação",
        "Þórshöfn",
        "Größe",
        "“créée”",
        "¿Qué?",
        "€€",
        "m³/h",
        "à la",
        "£m",
    ]
    assert (
        values(read(saved(tmp_path, ["y,x", *enumerate(names)], encoding="cp1252"), "y ~ x"), "x")
        == names
    )


IDS = {
    "decimals": ["1.1", "1.10", "1.100"],
    "16 digits": [4_000_123_412_341_231, 4_000_123_412_341_232, 4_000_123_412_341_233],
    "19 digits": [2**62 + 1, 2**62 + 2, 2**62 + 3],
}


def with_ids(ids):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"g": np.repeat(ids, [10, 20, 30]), "x": rng.normal(size=60)})
    return frame.assign(y=frame.x + rng.normal(size=60), k=np.repeat([1, 2, 3], [10, 20, 30]))


@pytest.mark.parametrize("kind", IDS)
@pytest.mark.parametrize("suffix", ["csv", "parquet", "json"])
def test_ids_stay_apart_as_groups_clusters_levels_and_in_filters(tmp_path, kind, suffix):
    ids, frame = IDS[kind], with_ids(IDS[kind])
    frame.to_parquet(tmp_path / "data.parquet")
    frame.to_json(tmp_path / "data.json", orient="records")

    def run(formula="y ~ x", errors="classical", filter="g != 7", **keys):
        dataset = {"path": f"data.{suffix}", "filter": filter}
        keys |= {
            "models": {"main": {"formula": formula, "errors": errors}},
            "params": {"p": ids[1]},
        }
        done = reportgen.run(config_file(tmp_path, frame, dataset=dataset, **keys), tmp_path / "o")
        return {report.group: report.results["models"]["main"] for report in done.reports}

    assert {name: own["n"] for name, own in run(by="g").items()} == dict(
        zip(map(str, ids), [10, 20, 30], strict=True)
    )
    assert run(filter="g == ${p}")[""]["n"] == 20
    assert len(run("y ~ C(g)")[""]["coefficients"]) == 3
    errors = [run(errors={"cluster": name})[""]["coefficients"][1]["std_error"] for name in "gk"]
    assert errors[0] == pytest.approx(errors[1])


@pytest.mark.parametrize(
    "ids", [["4.00012E+15", "4.00013E+15", "4.1E+15"], [2.0**60, 2.0**61, 1.0]]
)
def test_ids_that_have_lost_digits_are_refused(ids):
    with pytest.raises(InputError, match="lost their last digits"):
        model(with_ids(ids), "y ~ x", errors={"cluster": "g"})


def test_an_offset_points_to_exposure():
    with pytest.raises(InputError, match="set exposure"):
        model(with_ids([1, 2, 3]), "k ~ x + offset(log(g))", family="poisson")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_ids_that_only_their_format_tells_apart(tmp_path, suffix):
    book = openpyxl.Workbook()
    book.active.append(["g", "y"])
    for row, (value, code) in enumerate(
        [(1.1, "0.0"), (1.1, "0.00"), (7, "000"), (7, "General")], 2
    ):
        book.active.append([value, row])
        book.active.cell(row, 1).number_format = code
    book.save(tmp_path / "d.xlsx")
    assert values(read(office(tmp_path / "d.xlsx", suffix), "y ~ C(g)"), "g") == [
        "1.1",
        "1.10",
        "007",
        "7",
    ]


def test_a_note_may_say_that_a_dash_is_zero(tmp_path):
    path = saved(tmp_path, ["y,x", "1,5", "2,–", "4,7", "", "– Represents zero."])
    assert values(read(path, "y ~ x"), "x") == [5, 0, 7]
