#!/usr/bin/env bash
# Plays the bundled level in a real window, with real keys and a real mouse: xvfb-run tests/Shell/window.sh TALUS
# It waits for what should happen rather than for a time, so a slow machine cannot fail it.
set -euo pipefail
trace=$(mktemp)
"$1" --size 320x180 --trace "$trace" &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm -f "$trace"' EXIT

wait_for() {
    for _ in $(seq 600); do
        "${@:2}" && return
        sleep 0.1
    done
    echo "Never saw: $1" >&2
    exit 1
}

# player FIELD TEST: whether the field of the last whole trace line, as $1, passes an awk test.
player() {
    tail -n 2 "$trace" | sed -n "1s/.*\"player\":{[^}]*\"$1\":\([-0-9.]*\).*/\1/p" | awk "$2 { ok = 1 } END { exit !ok }"
}

titled() {
    xdotool search --name "$1" >/dev/null
}

looked_up() {
    xdotool mousemove_relative -- 10 -10
    player pitch "\$1 > 2"
}

wait_for "the first tick" player z "\$1 == 0"
window=$(xdotool search --name '^Talus' | tail -n 1)
xdotool windowfocus "$window" mousemove --window "$window" 100 100 click 1

xdotool keydown w
wait_for "the top of the ramp" player z "\$1 >= 1"
xdotool keyup w
wait_for "the mouse raising the view" looked_up
xdotool windowsize "$window" 400 300 key Escape
wait_for "the pause" titled paused
xdotool key Escape
wait "$game"
