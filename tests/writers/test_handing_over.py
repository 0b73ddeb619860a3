"""Slides, Word on a template, LaTeX that compiles, and charts as files."""

import io
import re
import subprocess
import zipfile
from xml.etree import ElementTree

import docx
import numpy as np
import openpyxl
import pptx
import pypdf
import pytest
import statsmodels.formula.api as smf
from docx.shared import Mm, Pt
from PIL import Image
from support import HOUSES, LABELS, config_file, office, program

import reportgen
from reportgen import InputError

FORMULA = "price ~ fireplace + area + age + neighbourhood"
SETTINGS = {"variables": LABELS, "focus": "fireplace", "title": "Houses"}


def pdf_text(path):
    done = subprocess.run([program("pdftotext"), "-layout", path, "-"], capture_output=True)
    return done.stdout.decode().replace("\u00a0", " ")


def retyped(path, suffix, old, new):
    """The same file, saved as a template."""
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(path.with_suffix(suffix), "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return str(path.with_suffix(suffix))


def test_a_deck_has_findings_for_titles_and_charts_with_their_figures(tmp_path):
    variables = LABELS | {"neighbourhood": {"levels": {"Edwards": "=1+1"}}}
    report = reportgen.regress(
        HOUSES, FORMULA, **SETTINGS | {"variables": variables, "errors": "classical"}
    )
    path = report.write(tmp_path / "r.pptx")
    slides = list(pptx.Presentation(path).slides)
    assert slides[1].shapes.title.text in report.html
    shapes = [shape for slide in slides for shape in slide.shapes]
    assert any(shape.has_table for shape in shapes)
    assert all(
        shape.text for shape in shapes if shape.is_placeholder and shape.placeholder_format.idx < 2
    )
    charts = [shape.chart for shape in shapes if shape.has_chart]
    books = [
        openpyxl.load_workbook(io.BytesIO(c.part.chart_workbook.xlsx_part.blob)) for c in charts
    ]
    _, value, below, above = list(books[0].active.values)[-1]
    fitted = smf.ols(FORMULA, HOUSES).fit()
    assert [value, charts[0].series[0].values[-1]] == pytest.approx(
        [fitted.params["fireplace"]] * 2
    )
    assert [value - below, value + above] == pytest.approx(
        fitted.conf_int().loc["fireplace"].tolist()
    )
    cells = [cell for book in books for row in book.active.rows for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=1+1")} == {"s"}
    assert len(pypdf.PdfReader(office(path, "pdf")).pages) == len(slides) <= 12


def test_a_deck_takes_the_user_s_template_and_none_of_its_slides(tmp_path):
    template = pptx.Presentation()
    template.slides.add_slide(template.slide_layouts[1]).shapes.title.text = "Last year's secret"
    template.slide_layouts[1].name = "Unser Layout"
    template.save(tmp_path / "t.pptx")
    own = retyped(tmp_path / "t.pptx", ".potx", b"presentation.main", b"template.main")
    report = reportgen.regress(HOUSES, FORMULA, theme={"pptx_template": own}, **SETTINGS)
    deck = pptx.Presentation(path := report.write(tmp_path / "r.pptx"))
    assert (deck.slide_width, deck.slides[1].slide_layout.name) == (
        template.slide_width,
        "Unser Layout",
    )
    for shape in (shape for slide in deck.slides for shape in slide.shapes):
        assert shape.left + shape.width <= deck.slide_width
        assert shape.top + shape.height <= deck.slide_height
    with zipfile.ZipFile(path) as archive:
        assert not any(b"secret" in archive.read(name) for name in archive.namelist())


@pytest.mark.parametrize("way", ["custom show", "link on the master"])
def test_a_template_s_slides_go_whatever_refers_to_them(tmp_path, way):
    template = pptx.Presentation()
    old = template.slides.add_slide(template.slide_layouts[1])
    old.shapes.title.text = "Last year's secret"
    if way == "custom show":
        listed = f'<p:sldLst><p:sld r:id="{template.slides._sldIdLst[0].rId}"/></p:sldLst>'
        show = f'<p:custShow name="Short" id="0">{listed}</p:custShow>'
        shows = f"<p:custShowLst {pptx.oxml.ns.nsdecls('p', 'r')}>{show}</p:custShowLst>"
        template.element.xpath("p:notesSz")[0].addnext(pptx.oxml.parse_xml(shows))
    else:
        template.slide_master.shapes[0].click_action.target_slide = old
    template.save(own := tmp_path / "t.pptx")
    report = reportgen.regress(HOUSES, FORMULA, theme={"pptx_template": str(own)}, **SETTINGS)
    with zipfile.ZipFile(path := report.write(tmp_path / "r.pptx")) as archive:
        contents = b"".join(map(archive.read, archive.namelist()))
    assert not re.search(b"secret|custShow|hlinksldjump", contents)
    assert len(pptx.Presentation(path).slides) > 3


def test_word_takes_a_template_that_lacks_the_styles_it_needs(tmp_path):
    template = docx.Document()
    template.add_paragraph("Dear Sir")
    template.sections[0].header.paragraphs[0].text = "Acme letterhead"
    template.sections[0].left_margin, template.styles["Normal"].font.size = Mm(35), Pt(12)
    for style in [own for own in template.styles if re.match("List|Head.* [2-9]|Cap", own.name)]:
        style.delete()
    template.part.drop_rel(
        next(k for k, r in template.part.rels.items() if "numbering" in r.reltype)
    )
    template.save(tmp_path / "t.docx")
    own = retyped(tmp_path / "t.docx", ".dotx", b"document.main", b"template.main")
    report = reportgen.regress(HOUSES, FORMULA, theme={"docx_template": own}, **SETTINGS)
    word = docx.Document(path := report.write(tmp_path / "r.docx"))
    assert word.styles["Normal"].font.size == Pt(12)
    text = pdf_text(office(path, "pdf"))
    assert "Acme letterhead" in text
    assert "Dear Sir" not in text
    assert_figures_whole(word, text)


def assert_figures_whole(word, text):
    cells = (cell.text for table in word.tables for row in table.rows for cell in row.cells)
    figures = [
        own.replace("\u00a0", " ").strip() for own in cells if re.match(r"[−+<]|\d.*\d$", own)
    ]
    assert len(figures) > 40
    for figure in (own for own in figures if not re.search("[a-df-z]{3}", own)):
        assert re.search(" *".join(map(re.escape, figure.replace(" ", ""))), text), figure


def test_in_word_no_number_wraps_and_a_logo_keeps_its_text(tmp_path):
    (tmp_path / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">'
        '<text y="22" font-family="No Such Font" font-size="20">Acme</text></svg>'
    )
    theme = {"logo": str(tmp_path / "logo.svg")}
    path = reportgen.regress(HOUSES, FORMULA, theme=theme, **SETTINGS).write(tmp_path / "r.docx")
    assert_figures_whole(docx.Document(path), pdf_text(office(path, "pdf")))
    with zipfile.ZipFile(path) as archive:
        logo = Image.open(io.BytesIO(archive.read("word/media/image1.png")))
    assert (np.asarray(logo)[..., 3] > 0).mean() > 0.03


@pytest.mark.parametrize("key", ["docx_template", "pptx_template"])
def test_a_template_that_is_something_else_is_refused(tmp_path, key):
    other = reportgen.regress(HOUSES, "price ~ area").write(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match="is not a"):
        reportgen.regress(HOUSES, "price ~ area", theme={key: str(other)}).write(
            tmp_path / f"r.{key[:4]}"
        )


@pytest.mark.parametrize("style", ["analyst", "teaching"])
@pytest.mark.parametrize("included", [False, True])
def test_latex_compiles_and_stays_on_the_page(tmp_path, style, included):
    variables = {
        "price": {"label": "dose in μg or µg", "unit": "millions of rupees"},
        "area": {"label": r"R&D 50% \input{x} $ Zürich Łódź Магазин 東京 " + "Unbroken" * 6},
        "age": {"label": "the average number of minutes that a customer waited, " * 3},
    }
    frame = HOUSES.assign(price=HOUSES.price * 12_345, lot=HOUSES.lot * 1e7)
    report = reportgen.regress(
        frame, f"{FORMULA} + lot * bedrooms", variables=variables, style=style
    )
    path = report.write(tmp_path / "report.tex")
    if included:
        (path := tmp_path / "paper.tex").write_text(
            r"\documentclass[12pt]{article}\usepackage{booktabs,longtable}"
            r"\begin{document}\input{report.tex} The end.\end{document}"
        )
    command = [program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", path.name]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-900:]
    assert not re.findall(r"Overfull \\hbox.*", done.stdout)
    text = pdf_text(path.with_suffix(".pdf"))
    assert "Rs" in text
    assert ("The end." in text) == included


def test_each_chart_is_a_file_and_one_that_is_gone_is_removed(tmp_path):
    def run(formula):
        path = config_file(tmp_path, formula=formula, report={"formats": ["svg", "html", "png"]})
        return reportgen.run(path, tmp_path / "o").reports[0]

    first = run(FORMULA)
    count = first.files[0].read_text("utf-8").count("<figure")
    assert len(list(first.folder.glob("*.svg"))) == len(list(first.folder.glob("*.png"))) == count
    title = ElementTree.parse(first.folder / "figure-1.svg").find("{*}title").text
    assert title in first.files[0].read_text("utf-8")
    with Image.open(first.folder / "figure-1.png") as picture:
        assert picture.width > 900
    assert run(FORMULA).status == "unchanged"
    fewer = run("price ~ fireplace")
    assert (
        len(list(fewer.folder.glob("*.svg")))
        == fewer.files[0].read_text("utf-8").count("<figure")
        < count
    )
