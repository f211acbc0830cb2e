# Sourced by the other scripts: gets what a fresh machine lacks, saying so, and sets $UV.
# shellcheck shell=sh

ROOT=$(cd "$(dirname "$0")/.." && pwd)
GRAPHICS_PACKAGES="libgl1 libglu1-mesa libgl1-mesa-dri libglx-mesa0 fontconfig libfreetype6 libopenal1"

# On Debian and Ubuntu only; elsewhere the desktop already has these.
need_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    missing=""
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q "ok installed" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing with apt:$missing" >&2
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    # shellcheck disable=SC2086
    if ! { $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing; } >&2; then
        echo "Could not install them, so going on without. If that fails, run: sudo apt install$missing" >&2
    fi
}

need_uv() {
    UV=$(command -v uv) && "$UV" --version >/dev/null 2>&1 && return 0
    UV="$ROOT/.tools/bin/uv"
    [ -x "$UV" ] && return 0
    echo "Installing uv into $ROOT/.tools" >&2
    python3 -m pip --version >/dev/null 2>&1 || need_packages python3-pip
    python3 -m pip install --quiet --disable-pip-version-check --target "$ROOT/.tools" uv >&2
}
