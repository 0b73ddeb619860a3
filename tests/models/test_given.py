import pytest
import statsmodels.formula.api as smf
from support import HOUSES, column, finding

import reportgen
from reportgen import InputError

ESTIMATES = {"Intercept": 33, "s": 1.1, "e": 2.3}


def given(variables=None, **spec):
    config = {"variables": variables, "models": {"m": {"formula": "y ~ s + e", **spec}}}
    report = reportgen.analyse(config)
    assert "None" not in report.html
    return report.results["models"]["m"]


def test_coefficients_alone_give_effects_and_predictions_and_nothing_invented():
    results = given(estimates=ESTIMATES, predict={"s": 12, "e": 5})
    expected = finding(results, "prediction")["expected"]
    assert (expected["value"], expected["low"]) == (pytest.approx(57.7), None)
    assert results["n"] is None
    assert set(results["fit"].values()) == {None}
    assert finding(results, "significance", "s")["significant"] is None
    assert "Ranking them needs the standard deviation" in finding(results, "raw_sizes")["text"]


def test_more_figures_allow_more():
    fitted = smf.ols("price ~ area + age", HOUSES).fit()
    names = {"Intercept": "Intercept", "s": "area", "e": "age"}
    estimates = {
        k: {"estimate": fitted.params[v], "std_error": fitted.bse[v]} for k, v in names.items()
    }
    about = {k: {"sd": HOUSES[v].std()} for k, v in {"y": "price", "s": "area", "e": "age"}.items()}
    results = given(about, estimates=estimates, n=len(HOUSES), r_squared=fitted.rsquared)
    assert column(results, "p_value") == pytest.approx(fitted.pvalues.to_numpy())
    assert results["fit"]["statistic"] == pytest.approx(fitted.fvalue)
    assert results["fit"]["adj_r_squared"] == pytest.approx(fitted.rsquared_adj)
    beta = fitted.params["area"] * HOUSES.area.std() / HOUSES.price.std()
    assert results["coefficients"][1]["standardized"] == pytest.approx(beta)


def test_logs_squares_and_levels():
    estimates = {"Intercept": 1, "e": 0.04, "e^2": -0.001, "g[b]": -0.3}
    results = given(
        {"g": {"levels": ["a", "b"]}}, formula="log(y) ~ e + e^2 + g", estimates=estimates
    )
    assert finding(results, "effect", "e")["turning_points"][0]["location"][
        "value"
    ] == pytest.approx(20)
    assert "25.9% lower" in finding(results, "effect", "g")["text"]


def test_a_logit_without_data_gives_odds_ratios_and_no_percentage_points():
    text = finding(given(estimates=ESTIMATES, family="logit"), "effect", "s")["text"]
    assert "odds ratio 3.00" in text
    assert "percentage point" not in text


def test_a_missing_estimate_is_refused():
    with pytest.raises(InputError, match="No estimate is given for e"):
        given(estimates={"Intercept": 1, "s": 2})


def test_excel_output_is_found_by_its_labels(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    for top, labels in ((3, ["X Variable 1", "X Variable 2"]), (30, ["E", "S"])):
        rows = {
            0: ["SUMMARY OUTPUT"],
            4: ["R Square", 0.5],
            6: ["Standard Error", 7],
            7: ["Observations", 23],
            15: [None, "Coefficients", "Standard Error", "t Stat"],
            16: ["Intercept", 1, 0.5],
            17: [labels[0], 2, 0.5],
            18: [labels[1], 3, 4],
        }
        for offset, cells in rows.items():
            for index, cell in enumerate(cells):
                book.active.cell(top + offset, 4 + index, cell)
    book.save(path := tmp_path / "out.xlsx")
    with pytest.raises(InputError, match="holds 2 regression outputs"):
        given(estimates={"path": path})
    first, second = (given(estimates={"path": path, "block": block}) for block in (1, 2))
    assert (column(first, "estimate").tolist(), column(second, "estimate").tolist()) == (
        [1, 2, 3],
        [1, 3, 2],
    )
    assert (first["fit"]["statistic"], first["fit"]["sigma"]) == (pytest.approx(10), 7)


def toolpak(path, residual_df, *coefficients):
    import openpyxl

    book = openpyxl.Workbook()
    header = [None, "Coefficients", "Standard Error"]
    for row in (["Observations", 12], ["Residual", residual_df], header, *coefficients):
        book.active.append(row)
    book.save(path)
    return {"path": path}


@pytest.mark.parametrize("names", [("s", "e"), ("X Variable 1", "X Variable 2")])
@pytest.mark.parametrize("formula", ["y ~ s + e", "y ~ e"])
def test_a_column_that_excel_dropped_has_no_effect_and_costs_no_freedom(tmp_path, names, formula):
    sheet = toolpak(
        tmp_path / "o.xlsx", 10, ["Intercept", 1, 1], [names[0], 0, 0], [names[1], 3, 1]
    )
    results = given(formula=formula, estimates=sheet)
    assert [row["term"] for row in results["coefficients"]] == ["Intercept", "e"]
    assert results["coefficients"][1]["p_value"] == pytest.approx(0.01334366)  # 2 * pt(-3, 10)


def test_excel_s_zero_constant_and_its_own_degrees_of_freedom(tmp_path):
    sheet = toolpak(tmp_path / "o.xlsx", 5, ["Intercept", 0, "#N/A"], ["X Variable 1", 3, 1])
    (row,) = given(formula="y ~ e", estimates=sheet)["coefficients"]
    assert row["p_value"] == pytest.approx(0.03009925)  # 2 * pt(-3, 5)
