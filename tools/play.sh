#!/usr/bin/env bash
# Installs what is missing, builds Talus and starts it. Arguments go to talus: tools/play.sh [MAP] [OPTION]...
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

"$root/tools/packages.sh" play
# Standard output is left to talus, and the caller's folder stays current, so that relative paths work.
cmake -S "$root" --preset release --log-level=WARNING >/dev/null
cmake --build "$root/build/release" --target talus bundled_scenario >&2
exec "$root/build/release/bin/talus" "$@"
