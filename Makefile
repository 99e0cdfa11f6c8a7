# Needs only make and Python 3.11 or later. Pass arguments with ARGS, as in `make run ARGS=0.0.0.0:8000`.

PYTHON ?= python3
BIN := .venv/bin
# The checks load the settings, which must not make a data folder where a real site would keep its own.
SCRATCH := PAIZHUO_DATA_DIR=.venv/scratch DATABASE_URL= REDIS_URL=
PYTEST := $(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run quick test lint lint-browsers bench chaos train translations lock
.DELETE_ON_ERROR:

run: .venv/requirements.txt
	@exec $(BIN)/python manage.py serve $(ARGS)

# The core's tests. Add those of the feature that you are changing, as in `make quick ARGS=tests/events`.
quick: .venv/requirements-dev.txt
	$(PYTEST) -m "not slow and not postgresql" tests/engine tests/bots tests/play tests/club tests/accounts $(ARGS)

test: .venv/requirements-dev.txt
	$(PYTEST) $(ARGS)

lint: .venv/requirements-dev.txt
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports
	$(SCRATCH) $(BIN)/python manage.py makemigrations --check --dry-run

# Checks the scripts and stylesheets against the oldest browsers that package.json names. Needs Node.js 20 or later.
lint-browsers: node_modules/.package-lock.json
	npm run --silent lint

node_modules/.package-lock.json: package-lock.json
	npm ci --loglevel=error

bench: .venv/requirements-bench.txt
	$(BIN)/python -m benchmarks $(ARGS)

chaos: .venv/requirements-dev.txt
	$(BIN)/python -m benchmarks.chaos $(ARGS)

train: .venv/requirements-train.txt
	$(SCRATCH) $(BIN)/python manage.py train $(ARGS)

# Collects the marked texts into config/locale and compiles them. Needs gettext.
translations: .venv/requirements.txt
	$(SCRATCH) $(BIN)/python manage.py makemessages --all --no-location --no-obsolete --no-wrap \
		--ignore=benchmarks --ignore=build --ignore=node_modules --ignore=tests
	$(SCRATCH) $(BIN)/python manage.py compilemessages --ignore=.venv --ignore=build --ignore=node_modules

# Pins what pyproject.toml asks for. ARGS=--upgrade moves to the newest releases.
lock: .venv/requirements-dev.txt
	$(LOCK) $(ARGS) pyproject.toml -o requirements.txt
	$(LOCK) $(ARGS) --group dev -c requirements.txt -o requirements-dev.txt
	$(LOCK) $(ARGS) --group bench -c requirements.txt -c requirements-dev.txt -o requirements-bench.txt
	$(LOCK) $(ARGS) --group train --no-deps -o requirements-train.txt

# The copy of a requirements file in .venv records that it has been installed.
$(addprefix .venv/,$(wildcard requirements*.txt)): .venv/%: % $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@cp $< $@

.venv/requirements-dev.txt .venv/requirements-train.txt: .venv/requirements.txt
.venv/requirements-bench.txt: .venv/requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Paizhuo needs Python 3.11 or later: set PYTHON to one.")'
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }
