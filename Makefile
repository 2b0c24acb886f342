# Every target installs what it needs (scripts/tools.sh).

.PHONY: run build dev test test-webkit bench lint
.NOTPARALLEL:

# Serves the release site. HOST and PORT change the address.
run: build
	@node tests/browser/support/server.js dist

# The release site, in dist/.
build:
	@scripts/trunk.sh build --release

# An unoptimised site in dist/, much quicker to rebuild.
dev:
	@scripts/trunk.sh build

test: build
	@scripts/setup.sh chromium
	cargo test
	node scripts/size.js
	node_modules/.bin/playwright test --config tests/browser/playwright.config.js

test-webkit: build
	@scripts/setup.sh webkit
	xvfb-run --auto-servernum node tests/webkit/run.js

bench: build
	@scripts/setup.sh chromium
	@scripts/trunk.sh build --release --config scripts/empty-page/Trunk.toml
	node scripts/bench/run.js

lint:
	@scripts/lint.sh
