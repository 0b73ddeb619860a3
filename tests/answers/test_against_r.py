"""results.json against R's answers. answers.R makes them, and describes their layout."""

import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import HOUSES, ROOT, finding, model

import reportgen

ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_text("utf-8"))
CASES = ANSWERS["cases"]
ESTIMATE = ("value", "std_error", "low", "high", "statistic", "p_value")
COEFFICIENT = (
    *("estimate", "std_error", "conf_low", "conf_high", "statistic", "p_value"),
    *("standardized", "ratio"),
)

# Where an effect differs between rows, reportgen approximates each row's influence on its
# standardized size, and answers.R differentiates numerically. The standard errors must be close.
APPROXIMATE = re.compile(
    r"(curved|logit|probit)/(standardized .*/size|neighbours .*/gap)/(?!value)(?P<field>\w+)"
)


@cache
def results_of(name):
    case = CASES[name]
    frame = pd.read_csv(ROOT / case["data"])
    frame = pd.concat([frame] * case.get("copies", 1), ignore_index=True)
    settings = {"errors": "classical"} | case.get("settings", {})
    if "cluster" in settings["errors"]:
        settings["errors"] = settings["errors"] | {"correction": "cr1"}
    if "smaller" not in case:
        return model(frame, case["formula"], **settings)
    config = {
        "datasets": {"d": {"time": settings.pop("time")} if "time" in settings else {}},
        "variables": settings.pop("variables", {}),
    }
    shared = {key: value for key, value in settings.items() if key not in ("predict", "tests")}
    config["models"] = {
        "smaller": {"formula": case["smaller"], **shared},
        "main": {"formula": case["formula"], **settings},
    }
    return reportgen.analyse(config, data={"d": frame}).results["models"]["main"]


def change_name(change):
    name = change["level"] or "step"
    if change["start"] is not None:
        name += f" from {change['start']:g}"
    if given := change["given"]:
        name += f" at {given['variable']} {given['level'] or format(given['value'], 'g')}"
    return name


def reported(results, key):
    """The finding that `key` names by topic and variables, with its lists keyed by name."""
    if key == "coefficients":
        return {
            row["term"]: {field: row[field] for field in COEFFICIENT}
            for row in results["coefficients"]
        }
    topic, *variables = key.split()
    found = dict(finding(results, topic, *variables))
    if topic == "effect":
        for field in ("overall", "conditional"):
            found[field] = {change_name(change): change for change in found[field]}
    elif topic == "prediction":
        terms = [row["term"] for row in results["coefficients"]]
        found["row"] = dict(zip(terms, found["row"], strict=True))
    elif topic == "collinearity":
        found["inflation"] = dict(found["inflation"])
    elif topic == "growth":
        found["stages"] = {str(stage["rows"]): stage for stage in found["stages"]}
    return found


def named(values, ours):
    """One of the arrays that stand for a test, a coefficient or an estimate, with its names."""
    if "distribution" in ours:
        distribution, statistic, p_value, *df = values
        return {"distribution": distribution, "statistic": statistic, "p_value": p_value, "df": df}
    return dict(zip(COEFFICIENT if "conf_low" in ours else ESTIMATE, values, strict=True))


def pairs(ours, theirs, path):
    """(path, reportgen's, R's) for each of R's figures."""
    if isinstance(theirs, list) and isinstance(ours, dict):
        theirs = named(theirs, ours)
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key, value in theirs.items():
            yield from pairs(ours.get(key, "absent"), value, f"{path}/{key}")
    elif isinstance(theirs, list) and isinstance(ours, list) and len(ours) == len(theirs):
        for index, both in enumerate(zip(ours, theirs, strict=True)):
            yield from pairs(*both, f"{path}/{index}")
    else:
        yield path, ours, theirs


def agree(ours, theirs, path, tolerance):
    if not isinstance(theirs, float | int) or isinstance(theirs, bool):
        return ours == theirs
    if approximate := APPROXIMATE.fullmatch(path):
        return approximate["field"] != "std_error" or ours == pytest.approx(theirs, rel=0.05)
    if re.search(r"p_value|_p$", path) and theirs > 0:
        # An error in a statistic is magnified in its p-value by about the p-value's log.
        tolerance *= 1 - 2 * np.log(theirs)
    return ours == pytest.approx(theirs, rel=tolerance, abs=1e-300)


@pytest.mark.parametrize(
    ("name", "key"), [(name, key) for name, case in CASES.items() for key in case["answers"]]
)
def test_figures_are_r_s(name, key):
    results = results_of(name)
    tolerance = 1e-6 if results["family"] == "linear" else 2e-5
    figures = pairs(reported(results, key), CASES[name]["answers"][key], f"{name}/{key}")
    assert [
        f"{path}: {ours} here, {theirs} in R"
        for path, ours, theirs in figures
        if not agree(ours, theirs, path, tolerance)
    ] == []


@pytest.mark.parametrize("name", CASES)
def test_rows_terms_and_repeated_figures_are_r_s(name):
    results, answers = results_of(name), CASES[name]["answers"]
    estimates = {term: row[0] for term, row in answers["coefficients"].items()}
    assert results["n"] == CASES[name]["n"]
    assert dict(finding(results, "equation")["estimates"]) == pytest.approx(estimates, rel=2e-5)
    assert {row["term"] for row in results["coefficients"]} == estimates.keys()
    summary, joint = results["fit"], finding(results, "joint")["test"]
    assert (summary["statistic"], summary["p_value"]) == (joint["statistic"], joint["p_value"])
    assert all(summary[key] == finding(results, "fit")[key] for key in answers.get("fit", ()))


def scale_of(positions, labels):
    """From a position in the drawing to a value on the axis."""
    values = [float(label.replace(",", "").replace("−", "-")) for label in labels]
    return np.polynomial.Polynomial.fit([float(at) for at in positions], values, 1).convert()


def test_a_confidence_band_is_r_s_interval():
    band = ANSWERS["band"]
    page = reportgen.regress(HOUSES, band["formula"], errors="classical").html
    charts = re.findall(r"<svg\b.*?</svg>", page, re.S)
    svg = next(c for c in charts if 'class="fill0"' in c and '"middle">area</text>' in c)
    paths = dict(re.findall(r'<path class="(\w+)" d="([^"]*)"', svg))
    across = scale_of(
        re.findall(r"M([\d.]+) [\d.]+v", paths["rule"]),
        re.findall(r'"middle">([−\d,.]+)<', svg),
    )
    up = scale_of(
        re.findall(r"M[\d.]+ ([\d.]+)H", paths["grid"]), re.findall(r'"end">([−\d,.]+)<', svg)
    )
    # The outline runs along the lower edge, and back along the upper.
    outline = np.array(re.findall(r"([\d.]+) ([\d.]+)", paths["fill0"]), dtype=float)
    lower, upper = np.split(outline, 2)
    np.testing.assert_array_equal(lower[:, 0], upper[::-1, 0])
    area, drawn_low, drawn_high = across(lower[:, 0]), up(lower[:, 1]), up(upper[::-1, 1])
    low, high = (np.interp(area, band["area"], band[end]) for end in ("low", "high"))
    assert area[0] == pytest.approx(band["area"][0], abs=2)
    # Coordinates are rounded to a tenth, at both edges and in the ticks.
    rounding = 0.12 * abs(up.coef[1])
    np.testing.assert_allclose(drawn_high - drawn_low, high - low, rtol=0, atol=rounding)
    np.testing.assert_allclose([drawn_low, drawn_high], [low, high], rtol=0, atol=rounding)
