"""What the report puts first, what it says once, and what it keeps from its reader."""

import re

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from scenarios import report_of, telling_scenarios
from support import HOUSES, LABELS, config_file, finding, model, page_text

import reportgen
from reportgen.narration import notation
from reportgen.writers.pdf import to_pdf

FIVE = "price ~ fireplace + area + age + bedrooms + neighbourhood"


def opening(report):
    box = BeautifulSoup(report.html, "html.parser").select_one(".finding")
    points = box.find_next_sibling()
    points = [page_text(str(item)) for item in points.select("li")] if points.name == "ul" else []
    return box.h2.text, page_text(str(box)), points


def test_the_focus_leads_with_its_raw_figure_and_five_predictors_take_four_pages():
    report = reportgen.regress(HOUSES, FIVE, variables=LABELS, focus="fireplace")
    headline, box, points = opening(report)
    raw = HOUSES.groupby("fireplace").price.mean().diff().iloc[-1]
    assert "for fireplace houses than for plain houses" in headline
    assert "95% CI" in box
    assert points[0].startswith("Most of the raw gap is explained.")
    assert f"${1000 * round(raw, 1):,.0f} higher" in points[0]
    assert len(points) <= 4
    assert to_pdf(report.html).pages <= 4
    assert "H₀" not in page_text(report.html.partition('class="appendix"')[0])


def experiment(seed, tilt):
    rng = np.random.default_rng(seed)
    age = rng.normal(40, 10, 300)
    arm = (rng.random(300) < 0.5 + tilt * np.sign(age - 40)) * 1
    return pd.DataFrame({"arm": arm, "age": age, "y": arm + age / 10 + rng.normal(size=300)})


@pytest.mark.parametrize(("tilt", "said"), [(0, "The arms were alike"), (0.25, "were not alike")])
def test_an_experiment_gives_each_arm_s_mean_and_their_balance(tilt, said):
    frame = experiment(1, tilt)
    points = opening(reportgen.regress(frame, "y ~ arm + age", causal=True, focus="arm"))[2]
    for mean in frame.groupby("arm").y.mean():
        assert f"{mean:.2f}" in points[0]
    assert said in points[1]


def test_the_balance_check_seldom_fires_on_a_fair_draw_and_finds_a_tilted_one():
    def failures(tilt):
        found = (
            model(experiment(seed, tilt), "y ~ arm + age", causal=True, focus="arm")
            for seed in range(40)
        )
        return sum(not finding(own, "balance")["passed"] for own in found)

    assert failures(0) <= 5
    assert failures(0.15) >= 36


def test_a_control_takes_one_line():
    frame = HOUSES.assign(store=[f"S{row % 40}Q" for row in range(len(HOUSES))])
    report = reportgen.regress(frame, "price ~ area + store", controls="store")
    text = page_text(report.html)
    assert "Holding store constant" in text
    assert len(re.findall(r"S\d+Q", text)) <= 1
    assert len(report.coefficients()) == 41


def test_several_models_share_one_table_and_have_no_chapters():
    models = {"raw": "price ~ fireplace", "full": "price ~ fireplace + area"}
    config = {"datasets": {"d": {}}, "models": models}
    page = BeautifulSoup(reportgen.analyse(config, data={"d": HOUSES}).html, "html.parser")
    heads = [[cell.text for cell in head.select("th")] for head in page.select("thead")]
    assert heads.count(["Variable", "Comparison", "raw", "full"]) == 1
    assert not [tag for tag in page.select("h2") if tag.text.startswith("Model")]


def test_advice_goes_to_the_author_and_ids_stay_out_of_summaries(tmp_path):
    rng = np.random.default_rng(2)
    frame = pd.DataFrame({"x": rng.normal(size=40), "y": rng.normal(size=40)})
    frame.loc[7] = 6, 7
    frame["who"] = [f"EMP{row}X" for row in range(40)]
    keys = {
        "report": {"formats": "html,pptx"},
        "models": {"main": {"formula": "y ~ x", "errors": "classical"}},
    }
    path = config_file(tmp_path, frame, dataset={"id": "who"}, **keys)
    (done,) = reportgen.run(path, tmp_path / "o").reports
    page = (tmp_path / "o/report.html").read_text("utf-8")
    assert any("a filter can" in text and "EMP7X" in text for text in done.advice)
    assert done.results["models"]["main"]["advice"] == list(done.advice)
    assert "filter" not in page_text(page)
    assert "EMP7X" not in page.partition("How far to trust it</h2>")[0]
    assert "EMP7X" in page
    summary = (tmp_path / "o/.reportgen/report.json").read_text("utf-8")
    assert "rests on one row" in summary
    assert "EMP7X" not in summary.partition('"summary"')[2].partition('"advice"')[0]


def test_a_date_moves_by_the_calendar_and_can_be_predicted_at():
    days = pd.date_range("2001-07-01", periods=120, freq="MS")
    elapsed = (days - days[0]).days.to_numpy()
    frame = pd.DataFrame({"date": days, "y": elapsed / 365.25 * 3 + np.sin(np.arange(120)) / 1e4})
    results = model(frame, "y ~ date", predict={"date": "2012-07-01"})
    assert (
        "Each passing year is associated with y being 3.00 higher"
        in finding(results, "effect")["text"]
    )
    found = finding(results, "prediction")
    assert found["expected"]["value"] == pytest.approx(33, abs=0.01)
    assert found["text"].startswith("When date is 1 July 2012")


@pytest.mark.parametrize("name", telling_scenarios())
def test_no_report_says_a_sentence_twice_or_speaks_of_its_config(name):
    frame, config = telling_scenarios()[name]
    models = {
        key: own | {"predict": own["predict"][:1]}
        if isinstance(own, dict) and isinstance(own.get("predict"), list)
        else own
        for key, own in config["models"].items()
    }
    text = page_text(report_of(frame, config | {"report": {}, "models": models}).html)
    sentences = [own for own in re.split(r"(?<=[.?]) ", text) if len(own) > 90]
    assert len(set(sentences)) == len(sentences)
    assert not re.search(r"errors: |family: |a filter can|probability that \w+ is 1", text)


@given(st.floats(1e-3, 1e5), st.floats(1, 9.9))
def test_an_interval_s_ends_are_written_to_the_same_place(low, times):
    first, second = notation.rounded(low, beside=low * times), notation.rounded(low * times)
    assert len(first.partition(".")[2]) == len(second.partition(".")[2])
    assert float(first.replace(",", "")) == pytest.approx(low, rel=0.05)


def test_dollars_beside_hundreds_lose_their_cents():
    rng = np.random.default_rng(0)
    x, noise = np.tile([-1, 1], 50), rng.normal(size=100)
    frame = pd.DataFrame({"x": x, "y": 400 * x + 1_600 * (noise - x * (noise @ x) / 100)})
    text = finding(model(frame, "y ~ x", variables={"y": {"unit": "dollars"}}), "effect")["text"]
    assert re.search(r"CI \$\d\d to \$\d\d\d\)", text)
