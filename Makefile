PYTHON ?= python3
BIN := .venv/bin
PLAY := .venv/.play
DEV := .venv/.dev

.PHONY: play test check generate

play: $(PLAY)
	$(BIN)/engine play $(ARGS)

test: $(DEV)
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 $(ARGS)

check: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict engine
	$(BIN)/lint-imports
	$(BIN)/engine lint --strict
	for mod in mods/*/; do $(BIN)/engine lint --strict "$$mod" || exit 1; done

# Rewrites schemas/ and the generated pages of docs/ from engine/model.
generate: $(DEV)
	$(BIN)/python -m engine.packs.generate

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(PLAY): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

$(DEV): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev,cluster]"
	touch $@ $(PLAY)
