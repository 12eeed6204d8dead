# Each target makes the virtual environment first. Pass flags on with ARGS="...".
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALLED := .venv/installed
METER := desktop/ronda/bench/meter
METER_INSTALLED := $(METER)/node_modules/.package-lock.json

.PHONY: sim test bench lint pictures case install meter

sim: $(INSTALLED)
	$(BIN)/ronda sim $(ARGS)

test: $(INSTALLED)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

bench: $(INSTALLED) $(METER_INSTALLED)
	$(BIN)/ronda bench $(ARGS)

lint: export PYTHONPATH := lib
lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/lint-imports tools/typed_imports.toml

pictures: $(INSTALLED)
	$(BIN)/python tools/make_pictures.py $(ARGS)

case: $(INSTALLED)
	$(BIN)/python -P -m pip install --quiet --editable ".[case]"
	$(BIN)/python tools/make_case.py $(ARGS)

install: $(INSTALLED)

# The 32-bit MicroPython of the benchmark and of some tests. It needs Node.js.
meter: $(METER_INSTALLED)

$(METER_INSTALLED): $(METER)/package-lock.json
	npm ci --prefix $(METER) --ignore-scripts --no-audit --no-fund

# -P keeps this folder off sys.path, where code.py would shadow the standard library's `code`.
$(INSTALLED): pyproject.toml
	@$(PYTHON) -I -c "import sys; sys.version_info >= (3, 11) or sys.exit('Ronda needs Python 3.11 or later: try make PYTHON=python3.11')"
	$(PYTHON) -P -m venv .venv
	$(BIN)/python -P -m pip install --quiet --editable ".[dev,emulate]"
	@$(BIN)/python -I -c "open('$@', 'w').close()"
