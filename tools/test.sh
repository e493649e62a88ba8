#!/usr/bin/env bash
# Installs what is missing, builds Talus and runs its tests: tools/test.sh [release|debug|sanitizers] [CTEST OPTION]...
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

preset=release
if [[ $# -gt 0 && $1 != -* ]]; then
    preset=$1
    shift
fi

# Real maps may not be redistributed, so they are kept outside the repository; docs/testing.md says where.
if [[ -z ${TALUS_TEST_DATA:-} ]]; then
    for list in ../*/data/levels.tsv; do
        [[ -f $list ]] && TALUS_TEST_DATA=$(cd "$(dirname "$list")" && pwd)
    done
fi
export TALUS_TEST_DATA=${TALUS_TEST_DATA:-}
[[ -n $TALUS_TEST_DATA ]] || echo "No real maps were found, so the tests that need them will be skipped." >&2

# The sanitizers need the same compiler as the fuzzers.
if [[ $preset == sanitizers ]]; then tools/packages.sh fuzz; else tools/packages.sh test; fi
cmake --preset "$preset" --log-level=WARNING
cmake --build --preset "$preset"
ctest --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
