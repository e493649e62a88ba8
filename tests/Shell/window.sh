#!/usr/bin/env bash
# Plays in a real window, with real keys and a real mouse: xvfb-run tests/Shell/window.sh FOLDER_OF_PROGRAMS PART
# It waits for what should happen rather than for a time, so a slow machine cannot fail it.
set -euo pipefail
programs=$(realpath "$1")
plan=$(realpath "$(dirname "${BASH_SOURCE[0]}")/window.plan")
practice=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../data/examples/practice.plan")
scratch=$(mktemp -d)
game=''
size=320x240
# The editor would answer a gentler signal with a question.
trap 'kill -KILL "$game" 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch ALSOFT_DRIVERS=null SDL_VIDEODRIVER=x11
# SDL drops a click that it reads together with the window's getting the focus, as it does on a slow machine.
export SDL_MOUSE_FOCUS_CLICKTHROUGH=1

wait_for() {
    for _ in $(seq 900); do
        "$@" && return
        kill -0 "$game" || break
        sleep 0.1
    done
    echo "Never saw: $*. The window is: $(xdotool getwindowname "$window")" >&2
    exit 1
}

# passes FIELD TEST: whether the first such field of any whole trace line that it is given, as x, passes an awk test.
passes() {
    awk "/}\$/ && match(\$0, /\"$1\":[-0-9.]*/) { x = substr(\$0, RSTART + ${#1} + 3, RLENGTH - ${#1} - 3) + 0; ok = ok || ($2) }
        END { exit !ok }"
}

# traced FIELD TEST: of the latest ticks.
traced() {
    [[ -f trace ]] && tail -n 2 trace | passes "$@"
}

# traced_since TICKS FIELD TEST
traced_since() {
    tail -n "+$(($1 + 1))" trace | passes "$2" "$3"
}

shows() {
    [[ $(xdotool getwindowname "$window") == *" - $1" ]]
}

opened() {
    window=$(xdotool search --onlyvisible --name '^Talus - ')
}

launch() {
    "$programs/talus" --size "$size" --trace trace "$@" &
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

# hold KEY FIELD TEST: until it has been true, for however short a time.
hold() {
    local ticks
    ticks=$(wc -l <trace)
    xdotool keydown "$1"
    wait_for traced_since "$ticks" "$2" "$3"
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

FindsAScenarioAndNamesASave() {
    build_levels
    mkdir Games Maps
    mv Test.* Maps
    echo '5 -' >script.txt
    XDG_DATA_HOME=$scratch/another-machine "$programs/talus" Maps/Test.sceA --script script.txt --save Games/a.save
    launch Games/a.save
    wait_for shows 'Where is the scenario?'
    press Down Return 'Reading Room'

    # It is asked again at the exit. The browser starts in the working folder, of which Maps is the second entry.
    hold d y 'x > 1.7'
    xdotool keydown s
    wait_for shows 'Where is the scenario?'
    xdotool keyup s
    press Return 'Find the scenario'
    xdotool key Down Down Down Return Down Down Return
    wait_for traced level 'x == 1'
    grep -q Test.sceA talus/Scenarios.txt
    wait_for shows 'You died'
    press Return 'Reading Room'

    press Escape Down Down Return 'Save with a name'
    xdotool type 'By the doorr'
    press BackSpace Return 'Reading Room'
    wait_for test -f 'talus/Saved games/Saved game.save'
    unzip -p 'talus/Saved games/Saved game.save' talus-save.json | grep -q '"name":"By the door"'
    press Escape Paused
    xdotool key Up Return Return
    wait "$game"
}

WindsAFilm() {
    build_levels
    echo '9000 turn-left' >script.txt
    mkdir -p talus/Films
    "$programs/talus" Test.sceA --script script.txt --record talus/Films/a.film --trace played
    launch Test.sceA
    press Up Up Up Return Films
    press Return Film
    wait_for traced tick 'x > 0'
    xdotool key Next Next
    wait_for traced tick 'x > 3600 && x < 7200'
    # A quarter of the way along the bar, which is 45 of the 720 units of the screen's height from its top.
    xdotool mousemove --window "$window" 80 15 click 1
    wait_for traced tick 'x > 1800 && x < 3000'
    # Four minutes reach the end. A fifth key could arrive after that, and move the selection in the menu.
    xdotool key Next Next Next Next
    wait_for shows 'The film is over'
    xdotool mousemove 0 0
    press Return Film
    wait_for traced tick 'x < 900'
    press Escape 'Film paused'
    press Up Return Title
    xdotool key Up Return
    wait "$game"
    # Every tick that was shown is as it was played.
    test "$(grep -cvxFf played trace)" = 0
}

# floor_is X,Y HEIGHT: by the files on disk.
floor_is() {
    "$programs/talus-map" height Practice.sceA --at "$1" | grep -q "\"floor\":$2,"
}

# write_floor COEFFICIENTS: gives them to the practice map's passage, and names no polygon by number alone.
write_floor() {
    cat >next.mml <<END
<marathon><slopes version="1"><level>
  <!-- The author's note. -->
  <polygon index="$passage" corners="6,2 10,2 10,4 6,4"><floor $1/></polygon>
</level></slopes></marathon>
END
    mv next.mml Practice.slopes.mml
}

build_practice() {
    "$programs/talus-map" build "$practice" -o Practice.sceA
    passage=$("$programs/talus-map" height Practice.sceA --at 8,3 | grep -o '"polygon":[0-9]*' | cut -d: -f2)
}

titled() {
    [[ $(xdotool getwindowname "$window") == "Talus - $1" ]]
}

EditsSavesReloadsAndAsksBeforeQuitting() {
    build_practice
    write_floor 'b="0"'
    size=640x400
    launch Practice.sceA --edit --at 5,3 --facing 0 --pitch -15
    # The middle of the view, left of the panel, is on the passage's floor.
    xdotool mousemove --window "$window" 220 213 click 1
    wait_for shows "Editing floor $passage"
    xdotool key r equal equal ctrl+z ctrl+z ctrl+s
    wait_for floor_is 9,3 0.750000
    floor_is 7,3 0.250000
    grep -q "The author's note" Practice.slopes.mml

    press 2 Playing
    hold w z 'x >= 1'
    press Escape "Editing floor $passage"
    # The camera is back where it was, so the passage's floor is where it was on the screen.
    press Escape Editing
    xdotool mousemove --window "$window" 235 220 click 1
    wait_for shows "Editing floor $passage"
    press 3 "Editing flat floor $passage"
    press 1 "Editing floor $passage"

    write_floor 'b="0,5"'
    wait_for shows 'Not reloaded'
    write_floor 'b="0.5"'
    wait_for titled "Practice - Editing floor $passage"
    xdotool key equal
    wait_for titled "Practice* - Editing floor $passage"
    write_floor 'b="0.25"'
    wait_for shows 'Changed on disk'
    press o "Editing floor $passage"
    floor_is 8,3 0.625000

    press equal ctrl+q 'Unsaved work'
    press Escape "Editing floor $passage"
    press ctrl+q 'Unsaved work'
    floor_is 8,3 0.625000
    xdotool key Return
    wait "$game"
    floor_is 8,3 0.750000

    # A drag upward, on the selection and away from its grips, lifts all of it. The view is 373 pixels and 1.2 WU high
    # at a distance of 1, so 70 pixels at 2.1 WU are 0.47 WU, which the grid makes 0.5.
    write_floor 'b="0"'
    launch Practice.sceA --edit --at 5,3 --facing 0 --pitch -15
    xdotool mousemove --window "$window" 235 220 click 1
    wait_for shows "Editing floor $passage"
    xdotool mousemove --window "$window" 245 220 mousedown 1 mousemove --window "$window" 245 150 mouseup 1 key ctrl+s
    wait_for grep -q 'b="0.5"' Practice.slopes.mml

    # Ctrl+S takes a number that is still being typed, here in the panel's "Level at".
    xdotool mousemove --window "$window" 515 152 click 1 type 0.375
    xdotool key ctrl+s
    wait_for floor_is 8,3 0.375000

    # A sweep takes all that it crosses between two frames: here the hall, the passage and the step to the terrace.
    press Escape Editing
    xdotool keydown shift mousemove --window "$window" 180 390 mousedown 1 mousemove --window "$window" 200 115 mouseup 1 \
        keyup shift
    wait_for shows 'Editing 3 floors'
    press Delete ctrl+q 'Unsaved work'
    xdotool key x
    wait "$game"
    floor_is 8,3 0.375000
}

ReloadsAGameWhoseFilesChange() {
    build_practice
    launch Practice.sceA --at 8,3 --record game.film
    wait_for traced z 'x == 0'
    write_floor 'b="0.25"'
    wait_for traced z 'x == 0.25'
    write_floor 'b="nan"'
    wait_for shows 'Not reloaded'
    traced z 'x == 0.25'

    # One more room, ahead of the others, renumbers them all.
    sed 's/^room hall/room cell 20,0 21,0 21,1 20,1\n&/' "$practice" >longer.plan
    "$programs/talus-map" build longer.plan -o Longer.sceA
    mv Longer.sceA Practice.sceA
    write_floor 'b="0.5"'
    wait_for traced z 'x == 0.5'
    traced polygon "x == $passage + 1"
    traced x 'x == 8'
    hold w x 'x > 9'
    press Escape Paused
    xdotool key Up Return Return
    wait "$game"

    # The film is of the game since the last reload, and replays to the same end.
    "$programs/talus" game.film --trace replayed
    cmp replayed <(tail -n "$(wc -l <replayed)" trace)
}

"$2"
