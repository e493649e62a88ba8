#!/usr/bin/env bash
# Installs the Debian packages that a job needs and that are missing: tools/packages.sh play|test|fuzz|ci
set -euo pipefail

play=(g++ cmake ninja-build libboost-filesystem-dev libcli11-dev libfmt-dev libglew-dev libglm-dev libicu-dev libimgui-dev
    libopenal-dev libpugixml-dev libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsndfile1-dev libzip-dev nlohmann-json3-dev zlib1g-dev
    fonts-dejavu-core libegl-mesa0 libgl1-mesa-dri libglx-mesa0)
test=("${play[@]}" libbenchmark-dev libgmock-dev libgtest-dev librapidcheck-dev unzip xauth xdotool xvfb)
fuzz=("${test[@]}" clang-22 libclang-rt-22-dev llvm-22)
ci=("${fuzz[@]}" clang clang-format clang-tidy-22 git shellcheck)

case "${1:-}" in
    play) wanted=("${play[@]}") ;;
    test) wanted=("${test[@]}") ;;
    fuzz) wanted=("${fuzz[@]}") ;;
    ci) wanted=("${ci[@]}") ;;
    *)
        echo "usage: $0 play|test|fuzz|ci" >&2
        exit 2
        ;;
esac

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. If the build fails, install your system's equivalents of: ${wanted[*]}" >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    state=$(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null || true)
    [[ " $state" == *" installed "* ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo "${as_root[@]}")
fi
echo "Installing: ${missing[*]}" >&2
# One unreachable source should not stop an installation that the others can serve.
"${as_root[@]}" apt-get update -qq >&2 || true
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
