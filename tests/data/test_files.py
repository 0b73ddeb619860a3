import contextlib
import json

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import one_column, read, values
from support import model, office

from reportgen import InputError

CLEAN = pd.DataFrame(
    {
        "region": ["Zürich", "NA", "Zürich", "Genève", "NA", "Genève"],
        "sales": [1213.5, 2514.25, -980.0, 1744.0, 12000.75, 310.5],
        "staff": [2, 14, 5, 15, 9, 3],
    }
)
CSV = CLEAN.to_csv(index=False, lineterminator="\n")


def money(value):
    return f'"${value:,.2f}"' if value > 0 else f'"(${-value:,.2f})"'


FORMS = {
    "semicolons": CLEAN.to_csv(index=False, sep=";", decimal=",").encode("cp1252"),
    "unicode text": CLEAN.to_csv(index=False, sep="\t").encode("utf-16"),
    "titles": ("Sales export\nPrinted today,,\n\n" + CSV).encode("utf-8-sig"),
    "header case": CSV.replace("region,sales,staff", "REGION, Sales , STAFF").encode(),
    "empty rows": (CSV.replace("\nNA", "\n\n,,\nNA") + ",,\n\n").encode(),
    "old line ends": CSV.replace("\n", "\r").encode(),
    "total": (CSV + "Total,16803,48\n").encode(),
    "unlabelled total": (CSV + ",16803,48\n").encode(),
    "subtotal": CSV.replace("Genève", "East total,2747.75,21\nGenève", 1).encode(),
    "note": (CSV + "\nSource: the sales ledger\n").encode(),
    "repeated header": CSV.replace("Genève", "region,sales,staff\nGenève", 1).encode(),
    "level case": CSV.replace("Zürich,-", "zürich ,-").encode(),
    "symbols": CSV.replace("-980", "−980").encode(),
    "money": "\n".join(
        ["region,sales,staff", *(f"{r},{money(s)},{n}" for r, s, n in CLEAN.values)]
    ).encode(),
}


def assert_clean(table):
    assert {name: values(table, name) for name in CLEAN} == CLEAN.to_dict("list")


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, form):
    (tmp_path / "d.csv").write_bytes(FORMS[form])
    assert_clean(read(tmp_path / "d.csv"))


WRITERS = {
    "parquet": CLEAN.to_parquet,
    "xlsx": lambda path: CLEAN.to_excel(path, startrow=3, startcol=1, index=False),
    "json": lambda path: CLEAN.to_json(path, orient="records"),
    "jsonl": lambda path: CLEAN.to_json(path, orient="records", lines=True),
    "dta": lambda path: pyreadstat.write_dta(CLEAN, path),
    "sav": lambda path: pyreadstat.write_sav(CLEAN, path),
    "xpt": lambda path: pyreadstat.write_xport(CLEAN, path),
}


@pytest.mark.parametrize("suffix", WRITERS)
def test_each_format_reads_whole_and_is_refused_when_cut_off(tmp_path, suffix):
    path = tmp_path / f"d.{suffix}"
    WRITERS[suffix](path)
    assert_clean(read(path))
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 5])
    with pytest.raises(InputError):
        read(path)


@pytest.mark.parametrize("suffix", ["xls", "ods"])
def test_workbooks_saved_by_libreoffice(tmp_path, suffix):
    WRITERS["xlsx"](tmp_path / "d.xlsx")
    assert_clean(read(office(tmp_path / "d.xlsx", suffix)))


def test_spss_labels_and_missing_codes_are_used(tmp_path):
    frame = pd.DataFrame({"y": [1.0, 2, 99, 4], "g": [1.0, 2, 1, 2]})
    about = {"column_labels": ["takings", "shop"], "missing_ranges": {"y": [99]}}
    labels = {"g": {1: "town", 2: "country"}}
    pyreadstat.write_sav(frame, tmp_path / "d.sav", variable_value_labels=labels, **about)
    table = read(tmp_path / "d.sav", "y ~ g")
    assert values(table, "y") == [1, 2, None, 4]
    assert (table.columns["y"].label, table.columns["g"].value_labels) == ("takings", labels["g"])


def test_several_sheets_with_the_columns_need_a_choice(tmp_path):
    with pd.ExcelWriter(tmp_path / "d.xlsx") as book:
        CLEAN.head(3).to_excel(book, sheet_name="2025", index=False)
        CLEAN.to_excel(book, sheet_name="2026", index=False)
    with pytest.raises(InputError, match="Several sheets"):
        read(tmp_path / "d.xlsx")
    assert_clean(read(tmp_path / "d.xlsx", sheet=2026))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1.200", "3.400,5", "950"], [1200, 3400.5, 950]),
        (["1 200,5", "12'000", "−3"], [1200.5, 12000, -3]),
        (["１４９．５", "2\0"], [149.5, 2]),
        (["5%", "7.5 %", "0"], [5, 7.5, 0]),
        (["1,23,456.5", "12-", "NA", "#N/A"], [123456.5, -12, None, None]),
        (["00501", "02134", "10001"], ["00501", "02134", "10001"]),
        (["None", "Some", "NA", "n/a"], ["None", "Some", "NA", None]),
        (["yes", "NA", "no"], ["yes", None, "no"]),
        (["13/02/2026", "01/03/2026"], ["2026-02-13", "2026-03-01"]),
        (["2/13/26", "3/1/26"], ["2026-02-13", "2026-03-01"]),
        (["13 Feb 2026", "March 1, 2026"], ["2026-02-13", "2026-03-01"]),
        (["2026Q1", "Q3 2026"], ["2026 Q1", "2026 Q3"]),
    ],
)
def test_cells(tmp_path, cells, expected):
    assert one_column(tmp_path, cells) == expected


@pytest.mark.parametrize(
    ("cells", "message", "setting", "expected"),
    [
        (["950", "1.200"], "line 3.*decimal", {"decimal": ","}, [950, 1200]),
        (["01/02/2026"] * 2, "line 2.*day-first", {"dates": "day-first"}, ["2026-02-01"] * 2),
        (["1", "2", "t.b.c."], "line 4.*missing", {"missing": "t.b.c."}, [1, 2, None]),
        (
            ["AA", "AA", "Aa"],
            "line 4.*levels",
            {"variables": {"x": {"levels": ["AA", "Aa"]}}},
            None,
        ),
        (["1", "2", "3+"], "line 4.*category", {"variables": {"x": {"type": "category"}}}, None),
    ],
)
def test_doubt_names_the_line_and_the_setting(tmp_path, cells, message, setting, expected):
    with pytest.raises(InputError, match=message):
        one_column(tmp_path, cells)
    assert one_column(tmp_path, cells, **setting) == (expected or cells)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CSV + "Bern,1,200.5,4\n", "line 8: This row has 4 cells"),
        (CSV + "Bern,12", "line 8: This row has 2 cells"),
        (CSV + 'Bern,"12,3\n', "line 8: A quotation mark"),
        (CSV + "Bern,5%,3\n", "one unit"),
        (CSV + "Bern,inf,3\n", "line 8"),
        (CSV.replace("staff", "sales"), "2 columns called sales"),
        ("", "empty"),
        ("region,sales,staff\n", "no rows"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, text, message):
    (tmp_path / "d.csv").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read(tmp_path / "d.csv")


def test_lines_are_counted_through_quoted_line_breaks(tmp_path):
    (tmp_path / "d.csv").write_text('y,x,note\n1,2,"a\nb"\n\n3,4,c\n')
    assert read(tmp_path / "d.csv", "y ~ x").lines.tolist() == [2, 5]


def test_numbers_marked_as_dates(tmp_path):
    about = {"x": {"type": "date"}}
    assert one_column(tmp_path, [45296, 20261231], ",", variables=about) == [
        "2024-01-05",
        "2026-12-31",
    ]


def test_json_by_column(tmp_path):
    (tmp_path / "d.json").write_text(json.dumps(CLEAN.to_dict("list")))
    assert_clean(read(tmp_path / "d.json"))


def test_rows_are_dropped_by_cause_and_derived_columns_are_used():
    frame = pd.DataFrame(
        {"y": range(10), "x": [1, 3, 2, 5, None, 4, 8, 6, 9, 7], "w": [1] * 9 + [0]}
    )
    results = model(frame, "y ~ half", derive={"half": "x / 2"}, filter="y > 1", weights="w")
    causes = [(cause["cause"], cause["rows"]) for cause in results["dropped_by_cause"]]
    assert causes == [("filter", 2), ("missing", 1), ("zero_weight", 1)]
    slope = np.polyfit(np.array([2, 5, 4, 8, 6, 9]) / 2, [2, 3, 5, 6, 7, 8], 1)[0]
    assert results["coefficients"][1]["estimate"] == pytest.approx(slope)


@given(
    st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=6),
    st.sampled_from([",.", ".,", " ,"]),
)
def test_amounts_survive_any_way_of_writing_them(tmp_path, cents, marks):
    cells = [f"{c / 100:,.2f}".translate(str.maketrans(",.", marks)) for c in cents]
    assert one_column(tmp_path, cells) == pytest.approx([c / 100 for c in cents])


@settings(max_examples=300)
@given(st.text('0123456789.,;-e%$() /"\n\tQaé', max_size=40) | st.text(max_size=20))
def test_any_file_is_read_or_refused(tmp_path, body):
    (tmp_path / "d.csv").write_text("y,x\n" + body, encoding="utf-8")
    with contextlib.suppress(InputError):
        table = read(tmp_path / "d.csv", "y ~ x")
        assert not np.isinf(table.columns["x"].values).any()
