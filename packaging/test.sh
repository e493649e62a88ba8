#!/usr/bin/env bash
# Installs a build in a scratch folder, and tries it there: packaging/test.sh BUILD_FOLDER Plays|HasManualPagesThatMatchTheHelp
set -euo pipefail
unset DISPLAY WAYLAND_DISPLAY DESTDIR
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
# Installing rewrites the build's list of installed files, by which a real installation is removed.
manifest=$build/install_manifest.txt
clean_up() {
    rm -f "$manifest"
    [[ ! -f $scratch/manifest ]] || mv "$scratch/manifest" "$manifest"
    rm -rf "$scratch"
}
[[ ! -f $manifest ]] || mv "$manifest" "$scratch/manifest"
trap clean_up EXIT
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

# It is moved afterwards, as an unpacked tarball is.
cmake --install "$build" --prefix "$scratch/first" >/dev/null
prefix="$scratch/moved here"
mv first "$prefix"
mkdir links
ln -s "$prefix"/bin/* links
PATH=$scratch/links:$PATH

Plays() {
    local file
    echo '30 forward' >walk.txt
    talus --script walk.txt --trace installed.txt --audio walk.wav --screenshot walk.png --size 160x90 2>messages.txt
    ! grep 'warning:' messages.txt || fail "The installed scenario lacks something."
    [[ $(wc -l <installed.txt) -eq 30 && -s walk.png && -s walk.wav ]] || fail "It did not play 30 ticks."
    "$build/bin/talus" --script walk.txt --trace built.txt
    cmp built.txt installed.txt
    talus "$prefix/share/talus/Landing Station" --script walk.txt
    talus-map info "$prefix/share/talus" >/dev/null

    for file in talus/Tracks/title.ogg doc/talus/{LICENSE,copyright,docs/installing.md} icons/hicolor/scalable/apps/talus.svg; do
        [[ -s $prefix/share/$file ]] || fail "share/$file is not installed."
    done
    if command -v desktop-file-validate >/dev/null; then
        desktop-file-validate "$prefix/share/applications/talus.desktop"
    else
        echo "Skipped the desktop entry: desktop-file-validate is missing."
    fi

    # This shows that it was the installed scenario that played, and not the build's.
    rm -r "$prefix/share/talus"
    ! talus --script walk.txt 2>/dev/null || fail "It plays without its own scenario."
}

options_in() {
    sed 's/\\-/-/g' | { grep -oE -- '--[a-z][a-z-]*' || true; } | sort -u
}

# same_options WHAT HELP PAGE [OPTIONS_THAT_THE_PAGE_GIVES_ONCE]
same_options() {
    local helped paged differing
    helped=$(grep -E '^  -' <<<"$2" | awk '{print $1}' | options_in)
    paged=$(options_in <<<"$3")
    differing=$(comm -3 <(echo "$helped") <(echo "$paged") | tr -d '\t' | grep -vxF -- "${4:-}" || true)
    [[ -z $differing ]] || fail "$1: --help and the manual page in packaging/ differ in: $differing"
}

HasManualPagesThatMatchTheHelp() {
    local page=$prefix/share/man/man1/talus-map.1 commands command shared
    same_options talus "$(talus --help)" "$(<"$prefix/share/man/man6/talus.6")"

    commands=$(talus-map --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p')
    diff <(sort <<<"$commands") <(sed -n 's/^\.SS //p' "$page" | sort) ||
        fail "talus-map: --help and the manual page in packaging/ differ in those commands."
    shared=$(sed -n '/^\.SH OPTIONS/,/^\.SH/p' "$page" | options_in)
    same_options talus-map "$(talus-map --help)" "" "$shared"
    for command in $commands; do
        same_options "talus-map $command" "$(talus-map "$command" --help)" \
            "$(sed -n "/^\.SS $command\$/,/^\.S[SH]/p" "$page")" "$shared"
    done
}

"$2"
