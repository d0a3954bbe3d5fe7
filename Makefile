PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
FOR_DEMO := $(VENV)/.installed-for-demo
DATA := $(or $(KCC_BRIDGE_TEST_DATA),../shared/data)
# More than there are cores, since a test on a cluster mostly waits.
JOBS ?= 4
# Many images set this. The tests start Python hundreds of times, and each would compile anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-fast check generate tables bench

demo: $(FOR_DEMO) ## Five resources to Ready, on a local cluster with a simulated KCC
	$(BIN)/kcc-bridge generate -o build/provider
	$(BIN)/kcc-bridge sandbox -p build/provider -- examples/demo/demo.sh

test: $(INSTALLED) ## All tests
	$(BIN)/pytest --numprocesses $(JOBS) $(ARGS)

test-fast: $(INSTALLED) ## Those that take seconds: no API server
	$(BIN)/pytest --numprocesses auto -m "not cluster and not slow" $(ARGS)

check: $(INSTALLED) ## Lint, format, types, layers, and that generated/ is current
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/kcc-bridge generate -o generated --check

generate: $(INSTALLED) ## Rewrite generated/, and the pages of the manual that come from the code
	$(BIN)/kcc-bridge generate -o generated
	$(BIN)/python -m kcc_bridge_codegen.key_table docs/reference/connection-keys.md
	$(BIN)/python -m kcc_bridge_tables.reference

tables: $(INSTALLED) ## Rewrite what is derived from the reader's and the importers' tables of facts
	$(BIN)/python -m kcc_bridge_tables.gcp.derived $(DATA)
	$(BIN)/python -m kcc_bridge_tables.gcp.output_only
	$(BIN)/python -m kcc_bridge_tables.gcp.external_forms $(DATA)
	$(BIN)/python -m kcc_bridge_tables.gcp.manual $(DATA)
	$(BIN)/python -m kcc_bridge_tables.upjet.manual
	$(BIN)/kcc-bridge generate --from $(DATA)/kcc/crds -o build/full
	$(BIN)/python -m kcc_bridge_tables.gcp.values build/full

bench: $(INSTALLED) ## Every figure in docs/reference/performance.md; exits 1 if one misses its target
	status=0; for part in commands scale; do \
		$(BIN)/python -m benchmarks.$$part $(DATA)/kcc/crds || status=1; \
	done; exit $$status

$(INSTALLED): EXTRA := dev
$(FOR_DEMO): EXTRA := sandbox
# Most of what is installed is never imported, so Python is left to compile what is.
$(INSTALLED) $(FOR_DEMO): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "kcc-bridge needs Python 3.11 or later; name one with PYTHON=...")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --no-compile --editable '.[$(EXTRA)]'
	@touch $@
