import contextlib

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, config_file

import reportgen
from reportgen import InputError
from reportgen.config.load import load_config
from reportgen.studies.analyse import check_models

START = "datasets:\n  d: {path: data.csv}\nmodels:\n  m:\n    formula: y ~ x\n"


def load(tmp_path, text):
    (tmp_path / "c.yaml").write_text(text, encoding="utf-8")
    return load_config(tmp_path / "c.yaml")


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("titel: x", "line 6: Unknown key titel. Did you mean title?"),
        ("    wieghts: w", "line 6: Unknown key wieghts. Did you mean weights?"),
        ("report:\n  theme: {acent: x}", "line 7: Unknown key acent. Did you mean accent?"),
        ("title: a\ntitle: b", "line 7: title is set twice, here and on line 6"),
        ("alpha: 5", "For the 5% level, write 0.05"),
        ("    errors: hc9", "line 6"),
        ("    dataset: e", "line 6: There is no dataset e"),
        ("    tests: [x +]", "line 6: The expression"),
        ("title: Sales ${yaer}\nparams: {year: 1}", "no parameter called yaer. Did you mean year?"),
        ("title: [a", "not valid YAML"),
        ("deliver: {webhook: 'https://example.com/${TOKEN}'}", "holds the whole URL"),
        ('deliver: {email: "a@example.com\\nBcc: b@example.com"}', "not one email address"),
        ("    exposure: w", "line 6: exposure applies only"),
    ],
)
def test_faults_name_the_line_and_the_remedy(tmp_path, more, message):
    with pytest.raises(InputError) as raised:
        check_models(load(tmp_path, START + more))
    assert message in str(raised.value)


def test_values_are_typed_by_the_schema_and_not_by_yaml(tmp_path):
    config = load(
        tmp_path,
        START
        + "report:\n\u00a0 style: Brief\nalpha: 1e-3\n"
        + "variables:\n  x: {levels: {no: off, 010: 1.50}}",
    )
    assert (config.alpha, config.report.style) == (0.001, "brief")
    assert config.variables["x"].levels == {"no": "off", "010": "1.50"}


def test_check_lists_every_problem(tmp_path):
    models = {
        "a": {"formula": "price ~ aera + lott"},
        "b": {"formula": "price ~ age", "weights": "v"},
    }
    path = config_file(tmp_path, models=models, report={"formats": ["doc"]})
    remedies = " ".join(map(str, reportgen.check(path)))
    assert all(word in remedies for word in ("mean area?", "mean lot?", "column v", "mean docx?"))
    assert reportgen.check(config_file(tmp_path)) == []


def test_an_unknown_parameter_is_an_error(tmp_path):
    with pytest.raises(InputError, match="no parameter called yr"):
        load_config(config_file(tmp_path, params={"year": 1}), {"yr": 2})


def test_the_schema_takes_every_example_and_refuses_a_slip():
    validator = jsonschema.Draft202012Validator(reportgen.schema())
    for path in (ROOT / "configs").glob("*.yaml"):
        validator.validate(yaml.safe_load(path.read_text("utf-8")))
    assert not validator.is_valid({"models": {"m": {"formula": "y ~ x", "family": "logistic"}}})


KEYS = "datasets models variables report by deliver history assignment questions m formula errors"
KEYS += " estimates levels path theme sections predict tests logged cluster << alpha templates"
VALUES = st.recursive(
    st.sampled_from(["y ~ x", "1", "true", "", "~", "~nobody/x", "\0"]) | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(max_examples=300)
@given(
    VALUES, st.sampled_from(["", "report:", "    ", "variables:\n  x:\n    "]), st.text(max_size=6)
)
def test_any_config_loads_or_is_refused(tmp_path, values, lead, noise):
    dumped = yaml.safe_dump(values, default_flow_style=True).removesuffix("...\n").strip()
    inner = dumped[1:-1].partition(",")[0] if lead.endswith(" ") else dumped
    for text in (f"{START}{lead} {inner}", dumped, START + noise):
        with contextlib.suppress(InputError):
            assert load(tmp_path, text).models
