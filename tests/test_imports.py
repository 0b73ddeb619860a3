"""The slowest libraries stay off the path of a linear report."""

import subprocess
import sys

import pytest
from support import HOUSES, config_file

PROGRAM = """
import sys, reportgen
reportgen.run("config.yaml", "out")
print(*sys.modules.keys() & {"pandas", "statsmodels", "scipy.stats", "inflect"})
"""


@pytest.mark.parametrize("saved", ["plain", "untidy", "xlsx"])
def test_a_linear_report_imports_neither_pandas_nor_statsmodels(tmp_path, saved):
    file = "data.xlsx" if saved == "xlsx" else "data.csv"
    config_file(tmp_path, formula="log(price) ~ area + age + neighbourhood", dataset={"path": file})
    if saved == "xlsx":
        HOUSES.to_excel(tmp_path / file, index=False)
    elif saved == "untidy":
        table = HOUSES.assign(area=HOUSES.area.mask(HOUSES.index == 4)).to_csv(
            sep=";", decimal=",", na_rep="n/a", index=False
        )
        (tmp_path / file).write_text(f"Sales\n\n{table}\nSource: the county\n")
    done = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout.strip()) == (0, b""), done.stderr
