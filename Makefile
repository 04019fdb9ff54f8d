# Every target sets up what it needs in .venv. `make run` needs no framework.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test lint

run: .venv/.core
	$(BIN)/gradspec run $(ARGS)

# The tests start hundreds of processes, which should not each compile the source again.
test: .venv/.full
	$(BIN)/python -m compileall -q harness reference_impl
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal $(ARGS)

lint: .venv/.full
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/.full: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[benchmarks,dev,jax,paddle,torch]'
	touch $@ .venv/.core
