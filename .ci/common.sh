# What .ci/run and .ci/browsers both start with. They read it in the checkout's root.

# Outside the checkout, so that a fresh clone reuses the engine's build.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/marginalia"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"
# Each of the game's crates is built once, and that is quicker without.
export CARGO_INCREMENTAL=0
step() { printf '\n== %s (%s)\n' "$1" "$(date +%T)"; }

step "the web's tools"
command -v npm >/dev/null || tools/setup.sh npm
npm ci --silent --prefix executor-wasm/test
if ! rustup target add wasm32-unknown-unknown 2>/dev/null; then
    export CROSS_TOOLCHAIN="$cache/wasm-toolchain/bin"
    [ -x "$CROSS_TOOLCHAIN/cargo" ] ||
        micromamba create -y -q -p "$cache/wasm-toolchain" -c conda-forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
fi
