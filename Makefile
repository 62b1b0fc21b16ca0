PYTHON ?= python3
EPUBCHECK ?= /usr/share/java/epubcheck.jar
BIN := .venv/bin
BIOME := $(BIN)/node node_modules/@biomejs/biome/bin/biome
READY := .venv/.ready
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadgroup --no-loadscope-reorder
# Containers often set this, and then each of the tests' many processes compiles its libraries again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup serve build browser test test-quick test-browsers test-zensical test-epub bench lint format lock upgrade

setup: $(READY)

# uv comes first, at its locked version, because it installs the rest many times faster than pip.
$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed.")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet $$(grep -o '^uv==[^ ]*' requirements.txt)
	$(BIN)/uv pip install --quiet --system-certs --python $(BIN)/python --require-hashes -r requirements.txt
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation --editable .
	touch $@

serve: setup
	$(BIN)/pyice site serve

build: setup
	$(BIN)/pyice site build --out site $(if $(SITE_URL),--site-url $(SITE_URL))

node_modules: package-lock.json | setup
	$(BIN)/python -m pyice.site.node
	touch $@

browser: setup
	$(BIN)/python tests/browser/install.py

test: browser node_modules
	$(PYTEST)

test-quick: node_modules
	$(PYTEST) --ignore=tests/browser -m "not slow"

# last_release.py only serves the others.
BENCHMARKS = $(filter-out last_release,$(basename $(notdir $(wildcard benchmarks/*.py))))

bench: browser node_modules
	for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || exit 1; done

test-browsers: node_modules
	$(BIN)/python -m tests.browser.firefox_webkit.install
	$(BIN)/pytest tests/browser/firefox_webkit

test-zensical: browser node_modules
	$(BIN)/pytest --generator=zensical $(patsubst %,tests/browser/test_%.py,zensical links policy book search) \
		tests/browser/offline/test_offline.py::test_one_visit_to_any_page_keeps_every_page_and_widget

test-epub: build
	@test -f $(EPUBCHECK) || { echo "Install epubcheck, or set EPUBCHECK to the path of its jar."; exit 1; }
	java -jar $(EPUBCHECK) --failonwarnings site/ice/ice.epub

lint: node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIOME) ci --error-on-warnings

format: node_modules
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(BIOME) check --write

LOCK = $(BIN)/uv pip compile --quiet --system-certs --universal --python-version 3.11 --generate-hashes --no-header \
	$(if $(filter upgrade,$@),--upgrade) --no-annotate

lock upgrade: setup
	$(LOCK) --all-extras --group dev pyproject.toml -o requirements.txt
	$(LOCK) --group second-relay -o tests/browser/second_relay.txt
