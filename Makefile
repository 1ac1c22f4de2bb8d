# `make serve` and `make test` are the two that a newcomer needs. Missing tools are installed under .tools/.

SHELL := bash
.DELETE_ON_ERROR:
.NOTPARALLEL:
.PHONY: accuracy train conformance reproduce classical serve dist site test lint test-native test-wasm test-browser bench bench-quick format screenshot build-tools check-tools

export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(CURDIR)/node_modules/.bin:$(PATH)
export TRUNK_SKIP_VERSION_CHECK := true

PORT ?= 8417
DATA ?= ../shared/data
WORKERS ?= 2
NLTK_DATA ?= $(HOME)/nltk_data
# Windows come in every length, and oneDNN compiles a kernel for each.
PYTHON := ONEDNN_PRIMITIVE_CACHE_CAPACITY=4096 .venv/bin/python
WASM := wasm32-unknown-unknown
# A module with relaxed instructions does not load where they are unknown, so there are two.
FLAVOURS := simd128 relaxed
MODULES := $(FLAVOURS:%=build/core/%/antecede_bg.wasm)
RELAXED := CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Ctarget-feature=+relaxed-simd
NODE_MODULES := node_modules/.package-lock.json
PEERS := benches/node_modules/.package-lock.json

serve: $(MODULES) $(NODE_MODULES)
	trunk serve --port $(PORT)

dist: $(MODULES) site

# The site, from the modules as they were last built.
site: $(NODE_MODULES)
	trunk build

build/core/relaxed/%: FEATURES := $(RELAXED)
build/core/%/antecede_bg.wasm: Cargo.toml Cargo.lock .cargo/config.toml $(shell find src -type f) | build-tools
	mkdir -p $(@D)
	$(FEATURES) trunk build --config src/wasm/Trunk.toml --dist "$(CURDIR)/$(@D)"

test: check-tools lint test-native test-wasm test-browser

# The page's types include those that wasm-bindgen writes, so the modules come first.
lint: check-tools dist
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --release --target $(WASM) -- -D warnings
	$(RELAXED) cargo clippy --locked --release --target $(WASM) -- -D warnings
	ruff format --check
	ruff check
	mypy
	prettier --check --log-level warn .
	eslint --max-warnings 0
	tsc --project www
	tsc --project www/tsconfig.worker.json
	tsc --project scripts
	tsc --project benches

test-native: build-tools
	cargo test --locked --workspace

# Node 20 keeps relaxed SIMD behind a flag, and only its optimising compiler gets the dot product right.
test-wasm: build-tools
	cargo test --locked --release --lib --target $(WASM)
	NODE_ARGS=--no-liftoff,$$(node --v8-options | grep -om1 -- --experimental-wasm-relaxed-simd) \
		$(RELAXED) cargo test --locked --release --lib --target $(WASM)

# The page is compared with the command line.
test-browser: check-tools dist
	cargo build --locked --workspace
	node --test --test-concurrency 1 --test-reporter spec tests/javascript/*.test.js tests/browser/*.test.js

# The checks that need outside data are the tests marked as ignored.
conformance: accuracy
	DATA="$(abspath $(DATA))" CMUDICT="$(NLTK_DATA)/corpora/cmudict/cmudict" \
		cargo test --locked --workspace -- --ignored --nocapture

# The figures of docs/accuracy.md, each held to a floor.
accuracy: build-tools
	cargo build --locked --release --workspace
	scripts/accuracy.sh "$(DATA)"

# docs/training.md explains the steps. Each run goes on from its checkpoint.
train: build-tools .venv/installed
	cargo run --locked --release -p antecede-cli -- prepare "$(DATA)" build/shards --passages training/passages
	$(PYTHON) training/train.py teacher $(WORKERS)
	test -f build/shards/distilled.safetensors || $(PYTHON) training/label.py
	for run in broad distil finish; do $(PYTHON) training/train.py $$run $(WORKERS) || exit; done
	$(PYTHON) training/export.py finish
	$(PYTHON) training/train.py settle $(WORKERS)
	$(PYTHON) training/export.py settle

.venv/installed: training/requirements.txt
	python3 -m venv .venv
	.venv/bin/pip install --requirement $<
	touch $@

# docs/papers.md says where to get the corpora.
CORPORA = --data "$(DATA)" --wordnet "$(NLTK_DATA)/corpora/wordnet" --cache target/parses

reproduce: build-tools
	cargo run --locked --release -p antecede-cli -- reproduce $(CORPORA) --reuters "$(NLTK_DATA)/corpora/reuters" \
		--into docs/papers.md

classical: build-tools
	cargo run --locked --release -p antecede-cli -- train $(CORPORA) --out models/classical.bin

# The peers are large, so only these two install them.
bench: dist $(PEERS)
	cargo build --locked --release --workspace
	node benches/run.js

bench-quick: dist $(PEERS)
	node benches/run.js --quick

format: check-tools $(NODE_MODULES)
	cargo fmt --all
	ruff format
	prettier --write --log-level warn .

screenshot: check-tools dist
	node scripts/screenshot.js

build-tools:
	@scripts/setup.sh build

check-tools:
	@scripts/setup.sh check

$(NODE_MODULES): package-lock.json | build-tools
	npm ci

$(PEERS): benches/package-lock.json | build-tools
	npm ci --prefix benches --ignore-scripts
