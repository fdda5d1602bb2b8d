# What all the scripts here start with. They read it in the checkout's root.

# Outside the checkout, so that a fresh clone reuses the engine's build.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/marginalia"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"
# Each of the game's crates is built once, and that is quicker without.
export CARGO_INCREMENTAL=0
step() { printf '\n== %s (%s)\n' "$1" "$(date +%T)"; }

# Where rustup cannot add a target, conda-forge's toolchain serves. It has the web's library, and the source to build Windows'.
add_target() {
    rustup target add "$1" 2>/dev/null && return
    export CROSS_TOOLCHAIN="$cache/wasm-toolchain/bin"
    [ -d "$cache/wasm-toolchain/lib/rustlib/src" ] ||
        micromamba create -y -q -p "$cache/wasm-toolchain" -c conda-forge \
            rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 rust-src=1.96.0
}

set_up_web() {
    step "the web's tools"
    command -v npm >/dev/null || tools/setup.sh npm
    npm ci --silent --prefix executor-wasm/test
    add_target wasm32-unknown-unknown
}

set_up_windows() {
    tools/setup.sh gcc-mingw-w64-x86-64
    add_target x86_64-pc-windows-gnu
}
