PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

JOBS ?= 2
ORACLE ?= $(HOME)/.cache/meshdrill/istio-oracle

.PHONY: demo drills test test-unit test-slow test-corpus oracle check bench install

demo: $(INSTALLED)  ## Drill the sample mesh: with its defence, then without
	$(BIN)/meshdrill run bad-pod --control

drills: $(INSTALLED)  ## Every bundled drill passes, and every control fails
	$(BIN)/meshdrill run experiments/ --control --jobs $(JOBS)

test: test-unit  ## The unit tests, and then a few drills on real Envoy, one at a time
	$(BIN)/pytest -m "smoke and not slow"

test-unit: $(INSTALLED)  ## The tests that start no process, on every core
	$(BIN)/pytest -m "not slow and not smoke" -n auto --dist worksteal

test-slow: $(INSTALLED)  ## The rest
	$(BIN)/pytest -m "slow and not corpus"

test-corpus: $(INSTALLED)  ## On public Istio files, which are kept in ../shared/istio-corpus
	$(BIN)/pytest -m corpus

oracle: $(INSTALLED) $(ORACLE)  ## Ask Istio's own generator again for tests/oracle/golden. Needs Go
	$(BIN)/python -m tests.oracle.regenerate $(ORACLE) $(ARGS)

# Without optimisation it compiles faster, and its speed does not matter.
$(ORACLE): $(wildcard tests/oracle/generator/*)
	CGO_ENABLED=0 go build -C tests/oracle/generator -buildvcs=false -gcflags='all=-N -l -dwarf=false' -ldflags='-s -w' -o $(abspath $@) .

check: $(INSTALLED)  ## Style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(INSTALLED)  ## Each figure beside its peer, such as: make bench ARGS='efficiency --rounds 5'
	$(BIN)/python -m benchmarks $(ARGS)

install: $(INSTALLED)  ## Only make the virtual environment

$(INSTALLED): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "meshdrill needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@
