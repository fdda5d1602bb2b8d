#!/bin/sh
# Installs the Debian or Ubuntu packages that the game needs, and any others named as arguments.
set -eu

if ! command -v cargo >/dev/null; then
    echo "Marginalia needs Rust 1.95 or later. Install it with rustup, then run this again." >&2
    exit 1
fi
# Windows and macOS need nothing more. On another Linux, install these packages' counterparts.
command -v apt-get >/dev/null || exit 0

missing=
for package in build-essential pkg-config libasound2-dev libudev-dev libgl1 libegl1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086 # a list of words
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
