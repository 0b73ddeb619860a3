PYTHON ?= python3
BIN := .venv/bin

.PHONY: report test test-lowest test-first-run benchmark

report: .venv/installed
	$(BIN)/reportgen run configs/houses.yaml configs/money-demand.yaml

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest -n auto

# The same tests, on the oldest version that is allowed of each library.
test-lowest: .venv-lowest/installed
	.venv-lowest/bin/pytest -n auto

# The README's first commands, on what is committed.
test-first-run:
	$(PYTHON) tools/first_run.py

benchmark: .venv/installed-dev
	$(BIN)/python tests/benchmarks/speed.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

# Python compiles the few modules that are used; compiling all of them would add a sixth to the size.
.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/installed

.venv-lowest/installed: pyproject.toml
	$(PYTHON) -m venv .venv-lowest
	$(PYTHON) tools/lowest.py > .venv-lowest/constraints.txt
	.venv-lowest/bin/python -m pip install --quiet --constraint .venv-lowest/constraints.txt --editable ".[dev]"
	touch $@
