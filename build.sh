#!/usr/bin/env bash
# Builds, serves, tests or measures the game, and first installs what that needs.
set -euo pipefail
cd "$(dirname "$0")"

WASM=wasm32-unknown-unknown
TOOLCHAIN=${XDG_CACHE_HOME:-$HOME/.cache}/sink-or-swarm/rust-1.96.0

has() { command -v "$1" >/dev/null; }
fail() { echo "build.sh: $1" >&2; exit "${2:-1}"; }
announce() { echo "build.sh: installing with: $*" >&2; "$@" >&2; }

# need COMMAND DEBIAN_PACKAGES HOMEBREW_PACKAGE
need() {
  has "$1" && return
  # shellcheck disable=SC2086 # the lists of packages are meant to split
  if has apt-get; then
    [ "$(id -u)" = 0 ] || fail "$1 is missing. Run: sudo apt-get install $2"
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive announce apt-get install -qq -y --no-install-recommends $2
  elif has brew; then announce brew install $3
  else fail "$1 is missing. Install it with your package manager (on Debian: $2)"
  fi
}

has_wasm() { has rustc && [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

need_rust() {
  has_wasm && return
  if [ ! -x "$TOOLCHAIN/bin/cargo" ]; then
    has rustup && RUSTUP_MAX_RETRIES=0 RUSTUP_DOWNLOAD_TIMEOUT=20 announce rustup target add $WASM && return
    has micromamba || fail "Rust's $WASM target is missing. Install rustup, then run: rustup target add $WASM"
    announce micromamba create -q -y -p "$TOOLCHAIN" -c conda-forge rust=1.96.0 rust-std-$WASM=1.96.0 binaryen
  fi
  export PATH=$TOOLCHAIN/bin:$PATH
}

need_browser() {
  need node nodejs node
  need npm npm node
  [ -d "/Applications/Google Chrome.app" ] || has google-chrome || need chromium chromium "--cask google-chrome"
  [ node_modules/.package-lock.json -nt package-lock.json ] || announce npm ci --no-audit --no-fund
}

build() {
  need_rust
  local report generated wasm miniquad
  report=$(cargo build --locked --release --target $WASM --message-format json-render-diagnostics)
  generated=$(grep -o '"out_dir":"[^"]*/build/sink-or-swarm[^"]*' <<<"$report" | cut -d'"' -f4)
  wasm=$(grep -o '"executable":"[^"]*' <<<"$report" | cut -d'"' -f4)
  miniquad=$(grep -o -m1 '"manifest_path":"[^"]*/miniquad-[0-9][^"]*' <<<"$report" | cut -d'"' -f4)
  rm -rf dist && mkdir dist
  cp web/*.{html,css,js,svg} assets/fonts/*.txt LICENSE dist
  cp "$wasm" "$generated/atlas.webp" "$(dirname "$miniquad")/js/gl.js" dist
}

case ${1:-build} in
  build) build && echo "The site is in dist/" ;;
  serve)
    port=${2:-8000}
    [[ $port =~ ^[0-9]{1,5}$ && $((10#$port)) -le 65535 ]] || fail "the port must be a number up to 65535, not $port" 2
    need python3 python3 python
    build
    exec python3 web/serve.py "$port"
    ;;
  test)
    need shellcheck shellcheck shellcheck
    if [ "$(uname)" = Linux ]; then
      for tool in Xvfb xdotool; do
        need $tool "xvfb xdotool libgl1-mesa-dri libgl1 libegl1 libglx-mesa0 libxi6 libxkbcommon0" ""
      done
    fi
    need_browser
    build
    { cargo clippy -V && cargo fmt --version; } >/dev/null || announce rustup component add clippy rustfmt
    cargo fmt --check
    cargo clippy --locked --all-targets -- -D warnings
    cargo clippy --locked --target $WASM -- -D warnings
    shellcheck build.sh .ci/run
    npm run --silent lint
    cargo test --locked
    npm test --silent
    ;;
  bench)
    need_browser
    build
    cargo bench --locked --quiet --bench figures
    npm run --silent bench
    ;;
  *) fail "there is no command $1; the choices are build, serve [PORT], test and bench" 2 ;;
esac
