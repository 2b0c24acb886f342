#!/usr/bin/env bash
# Usage: scripts/trunk.sh TRUNK_ARGUMENT...
# Runs Trunk with the tools and compiler flags that this project builds with.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

need_build_tools
cargo fetch --quiet

# Panic messages name source files; keep the builder's folders out of them.
read -ra flags <<<"${RUSTFLAGS:-}"
flags+=(
  "--remap-path-prefix=$PWD=."
  "--remap-path-prefix=$(rustc --print sysroot)=rust"
  "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
)
# These names say whose closure a generic function was made for, which site/split.js goes by.
flags+=("-Csymbol-mangling-version=v0")
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=("--remap-path-prefix=$registry=crates")
done
# Unlike RUSTFLAGS, this form allows spaces in paths.
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS

# Trunk rejects the usual NO_COLOR=1.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
exec trunk --offline --skip-version-check "$@"
