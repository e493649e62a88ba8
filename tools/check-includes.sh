#!/usr/bin/env bash
# Checks the direction of every #include in Source_Files and tools. docs/architecture.md gives the rules.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
status=0

# A library may include only itself and the libraries before it in Source_Files/CMakeLists.txt.
allowed=''
while read -r library; do
    allowed+="${allowed:+|}$library"
    if grep -rnE '^#include "[A-Za-z]+/' "Source_Files/$library" | grep -vE "#include \"($allowed)/"; then
        echo "$library includes a library that comes after it. Move the shared code down." >&2
        status=1
    fi
done < <(sed -n 's/^add_subdirectory(\(.*\))$/\1/p' Source_Files/CMakeLists.txt)

# Prints "INCLUDING_FOLDER INCLUDED_FOLDER" for each include.
folder_edges() {
    grep -rE --include='*.cpp' --include='*.h' '^#include "[^"]+/' Source_Files tools |
        sed -E 's,^[^/]+/(.*)/[^/]+:#include "(.*)/[^/]+".*,\1 \2,' | sort -u
}

# tsort fails on a cycle, and names the folders in it.
if ! folder_edges | tsort >/dev/null; then
    echo "The folders above include each other. Move the shared code into a folder below both." >&2
    status=1
fi
exit "$status"
