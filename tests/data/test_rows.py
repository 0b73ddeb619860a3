"""Which rows are data: each kind of other row is left out and counted, and its look-alike kept."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import left_out, read, saved, values
from support import model, page_text

import reportgen
from reportgen import InputError

RNG = np.random.default_rng(7)
X, Y = RNG.uniform(10, 90, 12).round(1), RNG.normal(300, 60, 12).round(2)
HEADER = ["shop", "x", "y"]
ROWS = [[f"s{row}", x, y] for row, (x, y) in enumerate(zip(X, Y, strict=True))]


def summary(label, statistic, rows=ROWS, digits=2):
    return [label, *(round(statistic([row[at] for row in rows]), digits) for at in (1, 2))]


def sd(numbers):
    return np.std(numbers, ddof=1)


def in_fours(label, statistic=sum, above=False):
    parts = [ROWS[start : start + 4] for start in (0, 4, 8)]
    totals = [[summary(label.format(n), statistic, part)] for n, part in enumerate(parts)]
    return [r for p, t in zip(parts, totals, strict=True) for r in (t + p if above else p + t)]


DESCRIBED = {"Mean": np.mean, "SD": sd, "Median": np.median, "Min": min, "Max": max, "N": len}
WITH_SUMMARIES = {
    "a total": [*ROWS, summary("Total", sum)],
    "a total above": [summary("Total", sum), *ROWS],
    "a total under any name": [summary("United States", sum), *ROWS],
    "a rounded total": [*ROWS, summary("Gesamt", sum, digits=0)],
    "a total with no name": [*ROWS, summary("", sum)],
    "a sum beside a mean": [*ROWS, ["Total", X.sum().round(1), Y.mean().round(1)]],
    "statistics": [*ROWS, "", *(summary(*pair) for pair in DESCRIBED.items())],
    "statistics in Finnish": [*ROWS, "", summary("Keskiarvo", np.mean), summary("Hajonta", sd)],
    "both ends": [summary("Average", np.mean), *ROWS, summary("Total", sum)],
    "subtotals": [*in_fours("Area {} total"), summary("Grand Total", sum)],
    "subtotals under one label": in_fours("Total"),
    "subtotals above": in_fours("Total {}", above=True),
    "means of groups": in_fours("Area {} Average", np.mean),
    "a pivot table": [*in_fours("Area {}", above=True), summary("All areas", sum)],
}


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("name", WITH_SUMMARIES)
def test_summaries_are_left_out_and_counted(tmp_path, name, suffix):
    rows = WITH_SUMMARIES[name]
    path = saved(tmp_path, [HEADER, *rows])
    if suffix == "xlsx":
        pd.read_csv(path, skip_blank_lines=False).to_excel(path := tmp_path / "d.xlsx", index=False)
    table = read(path, "y ~ x")
    assert values(table, "y") == Y.tolist()
    assert left_out(table) == {"summary": sum(map(bool, rows)) - len(ROWS)}


def renamed(**names):
    return [[names.get(row[0], row[0]), *row[1:]] for row in ROWS]


LOOK_ALIKES = {
    "a rating": [["Average" if row > 4 else "Good", *own[1:]] for row, own in enumerate(ROWS)],
    "a brand": [["Total" if row % 3 == 2 else "Esso", *own[1:]] for row, own in enumerate(ROWS)],
    "a brand, once": [*ROWS[:-1], ["Total", 85.5, 210.25]],
    "people": renamed(s10="Max", s11="Min"),
    "films": renamed(s0="Total Recall", s1="Mean Girls"),
    "a team": renamed(s3="SD"),
    "a large last row": [*ROWS, ["s12", 410.3, 2900.15]],
    "a last row at the mean": [*ROWS, ["s12", X.mean().round(1), 341.07]],
    "doubling": [[f"s{n}", 2**n, 3 * 2**n + 1] for n in range(11)],
    "ratings of three": [["a", 1, 2], ["b", 5, 4], ["c", 2, 2], ["d", 4, 4], ["e", 3, 3]],
    "visits 1, 2, 3": [[f"s{n // 3}", n % 3 + 1, n * 7 % 23] for n in range(60)],
    "a sparse last row": [*ROWS, ["", 55.5, 280.4]],
    "a last batch after a gap": [*ROWS[:-1], "", ROWS[-1]],
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_look_alikes_are_data(tmp_path, name):
    table = read(saved(tmp_path, [HEADER, *LOOK_ALIKES[name]]), "y ~ x")
    assert (values(table, "y"), table.dropped) == ([r[2] for r in LOOK_ALIKES[name] if r], ())


@given(st.integers(0, 10**6), st.integers(8, 60), st.sampled_from([0, 1, 3]), st.booleans())
def test_random_rows_are_all_kept_and_their_total_is_found(tmp_path, seed, size, digits, skewed):
    rng = np.random.default_rng(seed)
    figures = (rng.lognormal(4, 1, (size, 2)) if skewed else rng.uniform(1, 99, (size, 2))).round(
        digits
    )
    rows = [[f"s{number}", *own] for number, own in enumerate(figures.tolist())]
    for more in ([], [summary("Total", sum, rows, digits)], [summary("Mean", np.mean, rows, 3)]):
        table = read(saved(tmp_path, [HEADER, *rows, *more]), "y ~ x")
        assert values(table, "y") == figures[:, 1].tolist()


@pytest.mark.parametrize(
    "row", [["Total", 700.5, 4100.25], ["Average", X.mean().round(1) + 1, Y.mean().round(1) + 2]]
)
def test_a_row_that_may_be_a_summary_is_refused_until_it_is_settled(tmp_path, row):
    path = saved(tmp_path, [HEADER, *ROWS, row])
    with pytest.raises(InputError, match=r"line 14: .*summary_rows"):
        read(path, "y ~ x")
    settings = (
        {"summary_rows": "drop"},
        {"filter": f'shop != "{row[0]}"'},
        {"summary_rows": "keep"},
    )
    assert [len(read(path, "y ~ x", **own)) for own in settings] == [12, 12, 13]


def test_a_filter_may_ask_for_the_totals(tmp_path):
    path = saved(tmp_path, [HEADER, *in_fours("Total")])
    totals = values(read(path, "y ~ x", filter='shop == "Total"'), "y")
    assert totals == pytest.approx(Y.reshape(3, 4).sum(1))


def test_a_data_frame_s_total_is_found_and_the_report_says_so():
    frame = pd.DataFrame([*ROWS, summary(None, sum)], columns=HEADER)
    assert model(frame, "y ~ x")["dropped_by_cause"] == [
        {"cause": "summary", "rows": 1, "subject": "", "lines": [13]}
    ]
    text = page_text(reportgen.regress(frame, "y ~ x").html)
    assert "Of 13 rows, 1 was left out as a summary of other rows (row 13)." in text


MONTHS = [[202001 + row, *own[1:]] for row, own in enumerate(ROWS)]
LAYOUTS = {
    "three header rows": (
        [HEADER, ["Shop", "Floor area", "Weekly takings"], ['"{""a"":1}"'] * 3, *ROWS],
        {"header": 2},
    ),
    "market data": ([HEADER, ["Ticker", "ABC", "ABC"], ["Date", "", ""], *MONTHS], {"header": 2}),
    "notes under figures": ([HEADER, *ROWS, ["", "x is an estimate", "* rounded up"]], {"note": 1}),
    "a key to flags": ([HEADER, *ROWS, "", "Flags", ["p", "provisional", ""]], {"note": 2}),
    "pages": (["Takings", HEADER, *ROWS[:6], "", "Takings", HEADER, *ROWS[6:]], {"header": 2}),
    "years under months": (
        [",x,y", *MONTHS, "", "Annual", ",x,y", [2020, 1, 2], [2021, 3, 4], "", "© A Library"],
        {"table": 5},
    ),
    "another table": ([HEADER, *ROWS, "", "who,age,pay,tax", "a,1,2,3", "b,2,3,4"], {"table": 3}),
    "a table beside it": (
        [[*HEADER, "", "Output"], *([*r, "", 5] for r in ROWS), *[",,,,6"] * 5],
        {},
    ),
    "R's row names": (['"x" "y"', *(f'"{r[0]}" {r[1]} {r[2]}' for r in ROWS)], {}),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_what_stands_around_a_table(tmp_path, name):
    rows, expected = LAYOUTS[name]
    table = read(saved(tmp_path, rows), "y ~ x")
    assert (values(table, "y"), left_out(table)) == (Y.tolist(), expected)


def test_a_table_that_may_continue_the_first_needs_a_choice(tmp_path):
    path = saved(tmp_path, ["North", HEADER, *ROWS[:7], "", "South", HEADER, *ROWS[7:]])
    with pytest.raises(InputError, match="second table with the same header starts at line 11"):
        read(path, "y ~ x")
    found = [values(read(path, "y ~ x", table=table), "y") for table in (1, 2, "all")]
    assert found == [Y[:7].tolist(), Y[7:].tolist(), Y.tolist()]


def test_further_header_rows_give_labels_units_and_names(tmp_path):
    figures = [row[1:] for row in ROWS]
    table = read(saved(tmp_path, ["Q1,mass", "Hours of study,(kg)", *figures]), "mass ~ Q1")
    assert (table.columns["Q1"].label, table.columns["mass"].unit) == ("Hours of study", "kg")
    table = read(saved(tmp_path, ["shop,Thefts,", ",Count,Rate", *ROWS]), "`Thefts Rate` ~ Thefts")
    assert values(table, "Thefts Rate") == Y.tolist()


def test_a_second_header_row_over_words_alone(tmp_path):
    rows = [[9000 + n, "Yes" if n % 3 else "No", "FM"[n % 2]] for n in range(12)]
    table = read(saved(tmp_path, ["id,cooks,sex", ",Response,Response", *rows]), "cooks ~ sex")
    assert (len(table), set(table.columns["sex"].texts)) == (12, {"F", "M"})


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["s", "4O.5", 280.5], *ROWS], "line 2: x is a column of numbers"),
        ([*ROWS[:5], "", ["s", "tbd", "tbd"], *ROWS[5:]], "line 8: x is a column of numbers"),
        ([*ROWS[:5], '"s,1,2', 't",3,4', *ROWS[5:]], "line 7: A quotation mark"),
    ],
)
def test_bad_cells_are_not_taken_for_a_header(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path, [HEADER, *rows]), "y ~ x")


def test_a_small_last_value_at_full_precision_is_no_weighted_mean():
    values = np.append(np.random.default_rng(0).normal(0.1, 1, 71), 0.000217923518751687)
    frame = pd.DataFrame({"t": range(72), "y": values})
    assert reportgen.regress(frame, "y ~ t").results["models"]["main"]["n"] == 72
