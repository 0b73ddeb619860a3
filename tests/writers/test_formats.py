import io
import re
import subprocess

import docx
import numpy as np
import openpyxl
import pandas as pd
import pypdf
import pytest
import statsmodels.formula.api as smf
from markdown_it import MarkdownIt
from playwright.sync_api import sync_playwright
from support import HOUSES, LABELS, column, command, config_file, office, page_text, program

import reportgen
from reportgen import InputError
from reportgen.writers.pdf import to_pdf

FORMULA = "price ~ area + age + fireplace + neighbourhood"
REPORT = reportgen.regress(
    HOUSES,
    FORMULA,
    variables=LABELS,
    title="Houses",
    theme={"footer": "Private"},
    errors="classical",
)
SENTENCE = REPORT.findings("effect", "age")[0]["text"]
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">'
    '<rect width="90" height="30"/></svg>'
)


def crowded():
    """Twelve models, 120 coefficients, long labels and text in other scripts."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(600, 13)), columns=["y", *(f"x{i}" for i in range(12))])
    frame["shop"] = [f"Магазин {row % 109} Θεσσαλονίκη" for row in range(600)]
    long = "the average number of minutes that a customer waited before anybody answered, in " * 2
    models = {f"a model with a long name {i}": f"y ~ x{i}" for i in range(11)}
    models["all"] = "y ~ shop + " + " + ".join(frame.columns[1:-2])
    variables = {"x0": {"label": long}, "x1": {"label": "Unbroken" * 14}}
    config = {"datasets": {"d": {}}, "variables": variables, "models": models}
    sections = ["key_findings", "models", "trust", "tables", "variables"]
    return reportgen.analyse(config | {"report": {"sections": sections}}, data={"d": frame})


def test_a_pdf_is_tagged_with_bookmarks_page_numbers_and_described_charts():
    reader = pypdf.PdfReader(io.BytesIO(to_pdf(REPORT.html).content))
    assert reader.root_object["/MarkInfo"]["/Marked"]
    assert reader.outline[1][-2].title == "Appendix"
    last = reader.pages[-1].extract_text()
    assert f"Page {len(reader.pages)} of {len(reader.pages)}" in last
    assert "Private" in last

    def descriptions(element):
        element = element.get_object()
        children = element.get("/K", []) if isinstance(element, dict) else []
        own = [element["/Alt"]] if isinstance(element, dict) and "/Alt" in element else []
        return own + [
            text
            for child in (children if isinstance(children, list) else [children])
            for text in descriptions(child)
        ]

    assert "Sale price rises with floor area." in descriptions(
        reader.root_object["/StructTreeRoot"]
    )


def test_a_crowded_report_stays_inside_the_margins(tmp_path):
    path = crowded().write(tmp_path / "r.pdf")
    boxes = subprocess.run(
        [program("pdftotext"), "-bbox", path, "-"], capture_output=True, text=True
    ).stdout
    right_margin = (210 - 22) / 25.4 * 72
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', boxes))) <= right_margin + 1
    assert "continued" in boxes


def test_a_missing_glyph_is_reported():
    assert "\U0010fff0" in to_pdf("<p>\U0010fff0</p>").warnings[0]
    assert to_pdf("<p>plain</p>").warnings == ()


def test_a_pdf_reads_no_file(tmp_path):
    (tmp_path / "logo.svg").write_text(LOGO)
    with pytest.raises(InputError, match="outside itself"):
        to_pdf(f'<img alt="x" src="{(tmp_path / "logo.svg").as_uri()}">')


def test_a_brief_is_one_page():
    report = reportgen.regress(HOUSES, "price ~ .", variables=LABELS, style="brief")
    assert to_pdf(report.html).pages == 1


def test_the_same_input_gives_the_same_bytes(tmp_path):
    (tmp_path / "logo.svg").write_text(LOGO)
    formats = ["html", "pdf", "docx", "pptx", "xlsx", "md", "tex"]
    path = config_file(
        tmp_path,
        formula=FORMULA,
        report={"formats": formats, "theme": {"logo": "logo.svg", "cover": True}},
    )
    for out in "12":
        done = command(
            "run",
            path,
            "--out",
            out,
            cwd=tmp_path,
            env={"SOURCE_DATE_EPOCH": "1700000000", "PYTHONHASHSEED": out},
        )
        assert done.returncode == 0, done.stderr
    for name in ("results.json", *(f"report.{suffix}" for suffix in formats)):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes(), name
    assert "14 November 2023" in (tmp_path / "1/report.html").read_text("utf-8")


def test_html_in_chromium_at_desktop_and_phone_widths_with_no_request(tmp_path):
    pages = {"plain": REPORT.html, "crowded": crowded().html}
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=quiet)
        for name, html in pages.items():
            (path := tmp_path / f"{name}.html").write_text(html, encoding="utf-8")
            for width, scheme, background in (
                (1280, "light", "rgb(255, 255, 255)"),
                (375, "dark", "rgb(22, 24, 27)"),
            ):
                page, requests = (
                    browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme),
                    [],
                )
                page.on("request", lambda request, seen=requests: seen.append(request.url))
                page.goto(path.as_uri())
                assert requests == [path.as_uri()]
                assert page.evaluate("document.documentElement.scrollWidth") <= width
                assert (
                    page.evaluate("getComputedStyle(document.body).backgroundColor") == background
                )
                page.click("nav li:last-child a")
                assert page.evaluate("scrollY") > 0
        browser.close()


def test_word_has_real_parts_and_opens_in_libreoffice(tmp_path):
    path = REPORT.write(tmp_path / "r.docx")
    word = docx.Document(path)
    assert "Which matters most" in [p.text for p in word.paragraphs if p.style.name == "Heading 1"]
    assert any(SENTENCE in p.text for p in word.paragraphs)
    assert len(word.inline_shapes) == REPORT.html.count("<svg") - REPORT.html.count('class="phone"')
    assert ["Term", "Estimate"] in [
        [cell.text for cell in table.rows[0].cells[:2]] for table in word.tables
    ]
    assert "Holding" in pypdf.PdfReader(office(path, "pdf")).pages[0].extract_text()


def test_markdown_and_latex_keep_text_as_text(tmp_path):
    label = r"<b>R&D</b> *50%* | \input{x} $"
    report = reportgen.regress(HOUSES, "price ~ area + age", variables={"age": {"label": label}})
    markdown = report.write(tmp_path / "r.md").read_text("utf-8")
    rendered = MarkdownIt("commonmark").enable("table").render(markdown)
    assert report.findings("effect", "age")[0]["text"] in page_text(rendered)
    assert rendered.count("<table>") == report.html.count("<table>")
    latex = report.write(tmp_path / "r.tex").read_text("utf-8")
    assert r"R\&D$<$/b$>$ {*}50\%{*} $|$ \textbackslash{}input\{x\} \$" in latex
    assert latex.count(r"\bottomrule") >= report.html.count("<table>")


def test_the_workbook_has_numbers_as_numbers_and_reads_back(tmp_path):
    report = reportgen.regress(HOUSES, "price ~ area + age", variables={"age": {"label": "=1+1"}})
    path = report.write(tmp_path / "r.xlsx")
    sheet = openpyxl.load_workbook(path)["Regression"]
    assert [cell.data_type for cell in sheet["A"] if cell.value == "=1+1"] == ["s"]
    config = {
        "variables": {"age": {"label": "=1+1"}},
        "models": {"m": {"formula": "price ~ area + age", "estimates": {"path": path}}},
    }
    again = reportgen.analyse(config).results["models"]["m"]
    assert column(again, "std_error") == pytest.approx(
        smf.ols("price ~ area + age", HOUSES).fit(cov_type="HC3").bse.to_numpy()
    )


def test_the_calculator_s_formulas_are_live(tmp_path):
    right = "log(area) + age + I(age**2) + fireplace * neighbourhood"
    book = openpyxl.load_workbook(
        reportgen.regress(HOUSES, f"log(price) ~ {right}", errors="classical").write(
            tmp_path / "r.xlsx"
        )
    )
    case = {"area": 2000, "age": 15, "fireplace": 1, "neighbourhood": "Old Town"}
    for name, cell in zip(book["Calculator"]["A"], book["Calculator"]["B"], strict=True):
        if name.value in case and cell.row < 9:
            cell.value = case[name.value]
    book.save(tmp_path / "edited.xlsx")
    sheet = openpyxl.load_workbook(office(tmp_path / "edited.xlsx", "xlsx"), data_only=True)[
        "Calculator"
    ]
    shown = {row[0]: row[1] for row in sheet.iter_rows(values_only=True)}
    fitted = smf.ols(f"np.log(price) ~ np.{right}", HOUSES).fit()
    expected = np.exp(fitted.get_prediction(pd.DataFrame([case])).summary_frame().iloc[0])
    assert shown["Predicted median"] == pytest.approx(expected["mean"])
    assert shown["95% prediction interval, low"] == pytest.approx(expected.obs_ci_lower)
    assert shown["95% confidence interval, high"] == pytest.approx(expected.mean_ci_upper)


def test_tidy_tables_and_the_notebook_view():
    expected = smf.ols(FORMULA, HOUSES).fit()
    assert REPORT.coefficients().set_index("term").p_value["age"] == pytest.approx(
        expected.pvalues["age"]
    )
    assert REPORT.effects().set_index("variable").change["area"] == pytest.approx(
        100 * expected.params["area"]
    )
    assert REPORT.fit().r_squared[0] == pytest.approx(expected.rsquared)
    assert 'srcdoc="&lt;!doctype html&gt;' in REPORT._repr_html_()


def workbook_text(path):
    import openpyxl

    book = openpyxl.load_workbook(path)
    return " ".join(str(cell) for sheet in book for row in sheet.values for cell in row if cell)


@pytest.mark.parametrize(
    ("sections", "named"), [(["tables"], False), (["trust", "variables"], True)]
)
def test_the_workbook_shows_a_row_only_if_the_report_does(tmp_path, sections, named):
    frame = HOUSES.assign(owner=[f"Owner{row}X" for row in range(len(HOUSES))])
    frame.loc[7, ["area", "price"]] = 9876, 1
    report = reportgen.regress(frame, "price ~ area", id="owner", sections=sections)
    text = workbook_text(report.write(tmp_path / "r.xlsx"))
    assert ("Owner7X" in text, "9876" in text, "Owner7X" in report.html) == (named,) * 3


@pytest.mark.parametrize("odd", ["a\x0bb\x01", "a\ufffeb", "<r>a&b</r>"])
def test_any_text_leaves_the_workbook_valid(tmp_path, odd):
    frame = HOUSES.assign(kind=HOUSES.fireplace.map({0: "plain", 1: odd}))
    report = reportgen.regress(frame, "price ~ area + kind", title=odd)
    assert re.sub("[\x01\x0b\ufffe]", "", odd) in workbook_text(report.write(tmp_path / "r.xlsx"))
