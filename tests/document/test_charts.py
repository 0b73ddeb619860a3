"""Charts can be read: labels are whole and apart, and axes suit what is drawn."""

import re
from itertools import combinations

import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import sync_playwright
from support import HOUSES, program

import reportgen
from reportgen.document.blocks import Band, Figure, Interval, Intervals, Number, Profile, Scatter
from reportgen.document.drawing import HALF, NARROW, WIDE, laid_out

LABELS = st.lists(st.text("abcWM 東京", min_size=1, max_size=70), min_size=1, max_size=9)
WIDTHS = st.sampled_from([NARROW, HALF, WIDE])


def assert_legible(drawing):
    boxes = []
    for text in (own for own in drawing.texts if own.text.strip()):
        width = drawing.ruler(text.text)
        left = text.x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
        assert -0.2 <= left <= drawing.width - width + 0.2, text
        boxes.append((left, left + width, text.y))
    for a, b in combinations(boxes, 2):
        assert abs(a[2] - b[2]) >= 9 or min(a[1], b[1]) <= max(a[0], b[0])


@given(LABELS, st.integers(-7, 12), st.sampled_from([HALF, WIDE]))
def test_a_row_s_label_is_whole_and_touches_nothing(labels, power, width):
    size = 10.0**power
    rows = [
        Interval(label, Number((row + 1) * size), row * size, (row + 3) * size)
        for row, label in enumerate(labels)
    ]
    drawing = laid_out(Figure(Intervals(rows), "", labels[0]), width)
    assert_legible(drawing)
    written = "".join(text.text for text in drawing.texts if text.anchor == "start")
    assert written.replace(" ", "") == "".join(labels).replace(" ", "")


@given(st.integers(0, 9), st.integers(-3, 9), st.sampled_from(["number", "date"]), WIDTHS, LABELS)
def test_ticks_never_overprint(start, span, scale, width, labels):
    x = 10.0**start + np.linspace(0, 10.0**span, 9)
    x = x if scale == "number" else 9_000 + np.linspace(0, 3.0 ** (span + 1), 9)
    bands = [Band(x, x, x, x, label) for label in labels[:4]]
    chart = Profile(bands, Scatter(x[:0], x[:0]), scale)
    assert_legible(laid_out(Figure(chart, "", labels[0], labels[-1]), width))


def first_chart(frame, formula, **settings):
    page = reportgen.regress(frame, formula, sections=["effects"], **settings).html
    svg = re.search(r"<figure.*?</svg>", page, re.S)[0]
    ticks = [
        float(own.replace(",", "").replace("−", "-")) for own in re.findall(r'"end">([^<]+)<', svg)
    ]
    line = re.search(r'class="line0" d="([^"]*)"[^>]*"1.7"', svg)[1]
    return svg, ticks, np.array(re.findall(r"[\d.]+ ([\d.]+)", line), dtype=float)


def test_a_line_that_is_said_to_rise_is_seen_to_rise():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 10, 5_000)
    y = 20 + x / 2 + rng.exponential(15, 5_000) + 250 * (rng.random(5_000) < 0.003)
    svg, _, heights = first_chart(pd.DataFrame({"x": x, "y": y}), "y ~ x")
    assert "rises" in svg
    assert heights[0] - heights[-1] > 130 / 5


def test_a_rating_s_axis_stops_at_its_top():
    rng = np.random.default_rng(0)
    x, z = rng.normal(size=(2, 300))
    y = np.clip(np.round(7 + 1.2 * x + 2 * z + rng.normal(size=300)), 1, 10)
    assert max(first_chart(pd.DataFrame({"x": x, "z": z, "y": y}), "y ~ x + z")[1]) <= 10


def test_on_a_phone_every_estimate_and_interval_is_in_view(tmp_path):
    formula = "price ~ fireplace * age + area + neighbourhood"
    variables = {"price": {"unit": "thousands of dollars"}}
    report = reportgen.regress(HOUSES, formula, focus="area", variables=variables)
    script = """[...document.querySelectorAll("td, svg")].filter(own => own.checkVisibility())
        .map(own => Math.max(own.getBoundingClientRect().right, own.scrollWidth))"""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 800})
        page.goto(report.write(tmp_path / "r.html").as_uri())
        rights = page.evaluate(script)
        loaded = page.evaluate("[...document.fonts].filter(f => f.status == 'loaded').length")
        browser.close()
    assert len(rights) > 100
    assert max(rights) <= 375
    assert loaded == 4
