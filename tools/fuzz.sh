#!/usr/bin/env bash
# Fuzzes one of Talus's parsers, or each in turn: tools/fuzz.sh [TARGET|all [SECONDS [libFuzzer flag...]]]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
wanted=${1:-all}
seconds=${2:-600}
work=build/fuzz
program=$work/bin/talus-fuzz

tools/packages.sh fuzz
cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build --preset fuzz

# With no target, the program lists them.
mapfile -t targets < <(TALUS_FUZZ_TARGET='' "$program" 2>/dev/null)
if [[ $wanted != all ]]; then
    if [[ " ${targets[*]} " != *" $wanted "* ]]; then
        echo "There is no target called $wanted. Choose from: ${targets[*]} all" >&2
        exit 2
    fi
    targets=("$wanted")
fi

failed=()
for target in "${targets[@]}"; do
    corpus=$work/corpus/$target
    longest=16384
    [[ $target != archives ]] || longest=65536
    mkdir -p "$corpus" "$work/findings"
    TALUS_FUZZ_TARGET=$target TALUS_FUZZ_SEEDS=$corpus "$program" "$corpus" -max_total_time="$seconds" -timeout=20 \
        -max_len="$longest" -artifact_prefix="$work/findings/$target-" "${@:3}" || failed+=("$target")
done
if ((${#failed[@]} > 0)); then
    echo "Findings in: ${failed[*]}. To see one again: TALUS_FUZZ_TARGET=NAME $program $work/findings/FILE" >&2
    exit 1
fi
