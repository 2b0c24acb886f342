#!/usr/bin/env bash
# Usage: scripts/setup.sh NEED...   where each NEED names a need_* function of tools.sh
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

for need in "$@"; do "need_$need"; done
