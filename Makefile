PYTHON ?= python3
BIN := .venv/bin

ifneq ($(wildcard ../shared/data),)
export WARRAQ_MIRROR ?= $(abspath ../shared/data)
endif

.PHONY: start test lint install neural lock

start: install
	@exec $(BIN)/warraq start $(if $(PORT),--port $(PORT))

test: neural
	@$(BIN)/python -m tests.chromium
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	WARRAQ_HOME=.venv/home $(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/installed

.venv/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Warraq needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --no-compile -r requirements.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

# The optional extra for the sense encoder. The lock leaves it out, since torch differs by machine.
neural: .venv/neural

.venv/neural: .venv/installed
	$(BIN)/pip install --quiet --no-compile --constraint requirements.lock \
		torch==2.13.0 transformers==5.27.1 safetensors sentencepiece
	touch $@

# After changing the dependencies. Needs uv.
lock:
	uv pip compile --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml -o requirements.lock
