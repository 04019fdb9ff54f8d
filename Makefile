# Every target sets up what it needs in .venv. `make run` needs no framework.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt
# The tests start hundreds of processes, which should not each compile a framework's source again.
unexport PYTHONDONTWRITEBYTECODE
# tinygrad takes a variable named PYTHON for a choice of device, and fails on a path.
unexport PYTHON
# The tests run side by side on small tensors, where threads would only wait for each other.
quick test: export OMP_NUM_THREADS = 1

.PHONY: run quick test test-gpu gpu lint floors browser compiler scoreboard picture

run: .venv/.core
	$(BIN)/gradspec run $(ARGS)

quick: .venv/.dev
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal -m 'not framework and not slow' $(ARGS)

# Three workers on two cores, since many tests wait for a process or a timeout.
test: .venv/.full browser compiler
	$(BIN)/python -m pytest --numprocesses 3 --dist worksteal $(ARGS)

# Triton changes how torch.compile and TensorFlow behave, so these tests have their own environment.
# GPU_PYTHON names another one, and DEVICE=cpu runs the same tests in simulation.
DEVICE = cuda
GPU_PYTHON = .venv/gpu/bin/python
test-gpu: gpu $(if $(filter .venv/gpu/%,$(GPU_PYTHON)),.venv/gpu/.done)
	GRADSPEC_TEST_DEVICE=$(DEVICE) $(GPU_PYTHON) -m pytest tests/gpu/test_on_a_gpu.py $(ARGS)

gpu:
	@[ "$(DEVICE)" = cpu ] || nvidia-smi --list-gpus 2>/dev/null | grep -q GPU || { \
		echo "make test-gpu needs an NVIDIA GPU, and nvidia-smi lists none." >&2; exit 1; }

.venv/gpu/.done: pyproject.toml constraints.txt | gpu
	$(PYTHON) -m venv .venv/gpu
	$(GPU_PYTHON) -m pip install --quiet --constraint constraints.txt --editable '.[pytest,torch]' triton
	touch $@

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# In a virtual environment of its own, which is removed afterwards.
floors: .venv/.dev
	$(BIN)/python .ci/floors.py

# With FROM="DIR ...", it takes those report folders and runs nothing.
scoreboard: .venv/.full
	$(BIN)/python benchmarks/scoreboard.py $(FROM) $(ARGS)

picture: .venv/.full browser
	$(BIN)/python benchmarks/picture.py reports/scoreboard.html reports/scoreboard.png

# The tests of report.html need Chromium. Only root on Debian gets it installed.
browser:
	@$(PYTHON) benchmarks/browser.py >/dev/null 2>&1 || { \
		[ "$$(id -u)" = 0 ] && apt-get update -qq && DEBIAN_FRONTEND=noninteractive \
		apt-get install -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core >/dev/null; \
		$(PYTHON) benchmarks/browser.py; }

# The tests of tinygrad need clang. It comes after the browser, since apt runs once at a time.
compiler: browser
	@command -v clang >/dev/null || { \
		[ "$$(id -u)" = 0 ] && apt-get update -qq && DEBIAN_FRONTEND=noninteractive \
		apt-get install -qq --no-install-recommends clang >/dev/null; \
		clang --version >/dev/null; }

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/.core

# By name and not as extras, which would reinstall gradspec under a lint that runs meanwhile.
.venv/.full: .venv/.dev
	$(INSTALL) equinox expecttest flax jax 'mlx[cpu]' paddlepaddle tensorflow-cpu tinygrad torch
	@# Or each test worker would compile the same modules at the same time.
	$(BIN)/python -W ignore -c 'import tensorflow, keras, flax.nnx, flax.linen, equinox' & \
		$(BIN)/python -W ignore -c 'import torch._dynamo, torch.distributed.tensor, paddle' && wait $$!
	touch $@
