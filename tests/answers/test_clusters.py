"""Few clusters, against the figures that clusters.R had clubSandwich work out."""

import json
from pathlib import Path

import pandas as pd
import pytest
from support import finding, model

HERE = Path(__file__).parent
R = json.loads((HERE / "clusters.json").read_text())
FIRMS = pd.read_csv(HERE / "studies_panel.csv").dropna(subset=["y", "x", "v", "count"])
FIRMS = FIRMS[FIRMS.groupby("firm").y.transform("size") > 1]
MODELS = {
    "within firms": ("y ~ x + v | firm", "firm"),
    "firms and years": ("y ~ x + v | firm + year", "firm"),
    "by region": ("y ~ x + v | firm + year", "region"),
    "by year": ("y ~ x + v", "year"),
}


@pytest.mark.parametrize("name", MODELS)
def test_few_clusters_take_cr2_and_satterthwaite_s_df(name):
    formula, by = MODELS[name]
    results = model(FIRMS, formula, errors={"cluster": by})
    assert results["correction"] == "cr2"
    errors = [row["std_error"] for row in results["coefficients"][-2:]]
    assert errors == pytest.approx(R[name]["std_error"])
    df = [finding(results, "significance", term)["test"]["df"][0] for term in "xv"]
    assert df == pytest.approx(R[name]["df"], rel=1e-5)
    joint = finding(results, "joint")["test"]
    assert [joint["statistic"], joint["df"][1]] == pytest.approx(R[name]["joint"], rel=1e-5)


def test_counts_are_corrected_on_their_working_weights():
    """clubSandwich takes another root of the same matrix, which is as unbiased and not equal."""
    results = model(FIRMS, "count ~ x + v", family="poisson", errors={"cluster": "year"})
    errors = [row["std_error"] for row in results["coefficients"][1:]]
    assert errors == pytest.approx(R["counts"]["std_error"], rel=0.02)
