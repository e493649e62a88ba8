#!/usr/bin/env bash
# Plays in a real window, with real keys and a real mouse: xvfb-run tests/Shell/window.sh FOLDER_OF_PROGRAMS PART
# It waits for what should happen rather than for a time, so a slow machine cannot fail it.
set -euo pipefail
programs=$(realpath "$1")
plan=$(realpath "$(dirname "${BASH_SOURCE[0]}")/window.plan")
scratch=$(mktemp -d)
game=''
trap 'kill "$game" 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch ALSOFT_DRIVERS=null SDL_VIDEODRIVER=x11

wait_for() {
    for _ in $(seq 900); do
        "$@" && return
        sleep 0.1
    done
    echo "Never saw: $*. The window is: $(xdotool getwindowname "$window")" >&2
    exit 1
}

# traced FIELD TEST: whether the first such field of the last whole trace line, as x, passes an awk test.
traced() {
    tail -n 2 trace | head -n 1 | grep -o "\"$1\":[-0-9.]*" | awk -F: "NR == 1 { x = \$2; ok = $2 } END { exit !ok }"
}

shows() {
    [[ $(xdotool getwindowname "$window") == *" - $1" ]]
}

opened() {
    window=$(xdotool search --onlyvisible --name '^Talus - ')
}

launch() {
    "$programs/talus" --size 320x240 --trace trace "$@" &
    game=$!
    # The pointer would otherwise choose rows as it passed over them.
    xdotool mousemove 0 0
    wait_for opened
    xdotool windowfocus --sync "$window"
}

# press KEY... SCREEN
press() {
    xdotool key "${@:1:$#-1}"
    wait_for shows "${*: -1}"
}

# hold KEY FIELD TEST
hold() {
    xdotool keydown "$1"
    wait_for traced "$2" "$3"
    xdotool keyup "$1"
}

looked_up() {
    xdotool mousemove_relative -- 0 -10
    traced pitch 'x > 2'
}

build_levels() {
    printf 'plan 1\nlevel Furnace\nroom a 0,0 2,0 2,2 0,2\ntrigger major-harm\nstart 1,1\n' >furnace.plan
    printf 'plan 1\nlevel Last\nroom a 0,0 2,0 2,2 0,2\ntrigger exit 9\nstart 1,1\n' >last.plan
    "$programs/talus-map" build "$plan" furnace.plan last.plan -o Test.sceA
}

PlaysTheBundledLevelFromTheTitle() {
    launch "$programs/../share/talus/Landing Station" --no-monsters
    wait_for shows Title
    press Up Up Return Preferences
    press Return 'Keys and buttons'
    press Return Forward
    press i 'Keys and buttons'
    press Escape Escape Title
    press Down Down Return Difficulty
    press Return Landing
    hold i z 'x >= 1'
    wait_for looked_up
    xdotool windowsize "$window" 400 300
    press Escape Paused
    xdotool key Up Return Return
    wait "$game"
    grep -qx 'forward.key I' talus/Preferences.txt
}

ReadsSavesQuitsAndLoads() {
    build_levels
    launch Test.sceA
    press Return Difficulty
    press Return 'Reading Room'
    press e Terminal
    press Escape 'Reading Room'
    hold d y 'x > 1.7'
    xdotool key e
    wait_for test -f 'talus/Saved games/Saved game.save'
    hold a y 'x < 1'
    press Escape Paused
    xdotool key Up Return Return
    wait "$game"

    # The film of that game replays to the same end.
    "$programs/talus" 'talus/Films/Last game.film' --trace - | cmp - trace
    mv trace played

    launch Test.sceA
    press Up Up Up Return Films
    xdotool key Return Right Right
    wait_for shows 'The film is over'
    cmp played trace
    press Escape Title
    press Return 'Reading Room'
    wait_for traced y 'x > 1.5'

    hold s x 'x < -1'
    wait_for shows 'You died'
    traced level 'x == 1'
    press Return 'Reading Room'
    wait_for traced level 'x == 0'
    xdotool key F5
    wait_for compgen -G 'talus/Saved games/Quick save*'
    press Escape Paused
    xdotool key Up Return Return
    wait "$game"
}

ShowsProblemsAndTheEnding() {
    build_levels
    mkdir talus
    echo 'not preferences' >talus/Preferences.txt
    echo '<marathon><slopes version="1"><level index="2"><polygon index="99"/></level></slopes></marathon>' >bad.mml
    launch Test.sceA --level 2 --slopes bad.mml
    wait_for shows 'Before you play'
    test -f 'talus/Preferences set aside.txt'
    press Return 'There is a problem'
    press Return 'The end'
    press Return Title
    xdotool key Up Return
    wait "$game"

    launch Absent.sceA
    wait_for shows 'There is a problem'
    xdotool key Escape
    wait "$game" || (($? == 1))
}

"$2"
