#!/usr/bin/env bash
# Builds, serves, tests or measures the game, and first installs what that needs.
set -euo pipefail
cd "$(dirname "$0")"

WASM=wasm32-unknown-unknown
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/sink-or-swarm
TOOLCHAIN=$CACHE/rust-1.96.0
# What goes inside index.html. As twenty files of their own, they would hold up the first frame.
INLINED=target/inlined

has() { command -v "$1" >/dev/null; }
fail() { echo "build.sh: $1" >&2; exit "${2:-1}"; }
announce() { echo "build.sh: installing with: $*" >&2; "$@" >&2; }

# want COMMAND DEBIAN_PACKAGES [HOMEBREW_PACKAGE] notes what is missing, and `provide` installs it.
missing="" debs="" brews=""
want() { has "$1" || missing+=" $1" debs+=" $2" brews+=" ${3:-}"; }

# shellcheck disable=SC2086 # the lists of packages are meant to split
provide() {
  want cc "gcc libc6-dev" gcc
  if [ -z "$missing" ]; then return
  elif has apt-get; then
    [ "$(id -u)" = 0 ] || fail "missing:$missing. Run: sudo apt-get install$debs"
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive announce apt-get install -qq -y --no-install-recommends $debs
  elif has brew; then announce brew install $brews
  else fail "missing:$missing. Install that with your package manager (on Debian:$debs)"
  fi
  missing=""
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

need_node() {
  want npm "nodejs npm" node
  provide
  export PATH=$CACHE/node/bin:$PATH
  if ! node -e 'process.exit(+(parseInt(process.versions.node) < 20))'; then
    has micromamba || fail "the tests need Node.js 20 or later, from nodejs.org"
    announce micromamba create -q -y -p "$CACHE/node" -c conda-forge nodejs=22
    hash -r
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || announce npm ci --no-audit --no-fund
}

need_bundler() {
  export PATH=$PATH:$CACHE/esbuild/bin
  if has esbuild; then return
  elif has micromamba; then announce micromamba create -q -y -p "$CACHE/esbuild" -c conda-forge esbuild
  else want esbuild esbuild esbuild && provide
  fi
}

need_shrinker() {
  export PATH=$PATH:$CACHE/binaryen/bin
  if has wasm-opt; then return
  elif has micromamba; then announce micromamba create -q -y -p "$CACHE/binaryen" -c conda-forge binaryen
  else want wasm-opt binaryen binaryen && provide
  fi
}

need_browser() {
  [ -d "/Applications/Google Chrome.app" ] || has google-chrome || want chromium chromium google-chrome
  need_node
}

# Sets `public_url` and `public_folder` from PUBLIC_URL, the address that links to the game are to have.
read_public_url() {
  public_url=${PUBLIC_URL:-} public_folder=""
  [ -n "$public_url" ] || return 0
  # Nothing is allowed that would need escaping in HTML or for sed.
  local form='^https?://[A-Za-z0-9][A-Za-z0-9.-]*(:[0-9]{1,5})?(/[A-Za-z0-9._~%+/-]*)?$'
  [[ $public_url =~ $form ]] ||
    fail "PUBLIC_URL must be an http or https address with no query, such as https://example.org/game/, not $public_url" 2
  [[ $public_url == *://*/*.html ]] || public_url=${public_url%/}/
  public_folder=${public_url%/*}/
}

# shrink WASM FOLDER writes sink-or-swarm.wasm, which the title waits for, and games.wasm, which
# comes behind it. docs/building.md has the reasons for the passes.
shrink() {
  local whole=target/whole.wasm later=target/games-functions.txt
  if [[ $(wasm-opt --help) == *--no-inline* ]]; then
    wasm-opt "$1" -g '--no-inline=*' -Os --low-memory-unused --reorder-functions-by-name --strip-producers -o $whole
  else
    echo "build.sh: this wasm-opt is too old to shrink the game, so the download is larger" >&2
    cp "$1" $whole
  fi
  if has wasm-split && [[ $(wasm-split --help) == *--no-placeholders* ]]; then
    wasm-dis $whole | awk -f web/split.awk >$later
  else
    echo "build.sh: wasm-split is missing or too old, so the title waits for the games' code" >&2
    : >$later
  fi
  if [ -s $later ]; then
    wasm-split $whole --split-funcs @$later --no-placeholders -o1 "$2/sink-or-swarm.wasm" -o2 "$2/games.wasm"
  else
    wasm-opt $whole --strip-debug --strip-producers --strip-target-features -o "$2/sink-or-swarm.wasm"
    printf '\0asm\1\0\0\0' >"$2/games.wasm" # a module with nothing in it
  fi
}

# build [FOLDER [CARGO_FLAGS]]
build() {
  read_public_url
  provide
  need_rust
  need_bundler
  need_shrinker
  local site=${1:-dist} report generated wasm miniquad release files bytes code atlases named
  report=$(cargo build --locked --release --target $WASM --message-format json-render-diagnostics "${@:2}")
  generated=$(grep -o '"out_dir":"[^"]*/build/sink-or-swarm[^"]*' <<<"$report" | cut -d'"' -f4)
  wasm=$(grep -o '"executable":"[^"]*' <<<"$report" | cut -d'"' -f4)
  miniquad=$(grep -o -m1 '"manifest_path":"[^"]*/miniquad-[0-9][^"]*' <<<"$report" | cut -d'"' -f4)
  rm -rf "$site" && mkdir -p "$site/new"
  cp "$generated"/atlases/*.webp "$site/new"
  esbuild --log-level=warning --minify --bundle --format=esm web/main.js web/style.css --outdir=$INLINED
  esbuild --log-level=error --minify "$(dirname "$miniquad")/js/gl.js" --outdir=$INLINED
  shrink "$wasm" "$site/new"
  cp web/root/{icon.svg,manifest.webmanifest} "$generated"/icon-*.png assets/fonts/*.txt LICENSE "$site"
  cp docs/screenshot.png "$site/preview.png"
  # A release's folder is named after its contents, so that no cache can mix two releases.
  release=release-$(cat "$site"/new/* $INLINED/* web/root/* - <<<"$public_url" | cksum | cut -d' ' -f1)
  files=$(cd "$site/new" && echo *)
  bytes=$(($(cat "$site"/new/{sink-or-swarm.wasm,title.webp} | wc -c)))
  code=$(($(wc -c <"$site/new/games.wasm")))
  atlases=$(cd "$site/new" && for name in *.webp; do printf '"%s": %d, ' "${name%.webp}" "$(($(wc -c <"$name")))"; done)
  named=$(cd "$site/new" && for name in *.webp games.wasm; do printf '%s ' "$release/$name"; done)
  mv "$site/new" "$site/$release"
  for file in index.html service-worker.js; do
    # A tag whose address is left empty is dropped.
    sed -e "s/@RELEASE@/$release/; s/@FILES@/$files/; s/@BYTES@/$bytes/; s/@ATLASES@/$atlases/" \
      -e "s/@CODE@/$code/; s|@NAMED@|$named|" \
      -e "/@STYLE@/r $INLINED/style.css" -e "/@ENGINE@/r $INLINED/gl.js" -e "/@SCRIPT@/r $INLINED/main.js" \
      -e '/@STYLE@/d; /@ENGINE@/d; /@SCRIPT@/d' \
      -e "s|@PUBLIC_URL@|$public_url|; s|@PUBLIC_FOLDER@|$public_folder|" \
      -e '/ href="" /d; / content="" /d' web/root/$file >"$site/$file"
  done
}

# All that needs no browser and no window.
check() {
  { cargo clippy -V && cargo fmt --version; } >/dev/null || announce rustup component add clippy rustfmt
  cargo fmt --check
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked --target $WASM -- -D warnings
  shellcheck build.sh .ci/run
  npm run --silent lint
  cargo test --locked
}

case ${1:-build} in
  build) build; echo "The site is in dist/" ;;
  serve)
    port=${2:-8000}
    [[ $port =~ ^[0-9]{1,5}$ && $((10#$port)) -le 65535 ]] || fail "the port must be a number up to 65535, not $port" 2
    want python3 python3 python
    build
    exec python3 web/serve.py "$port"
    ;;
  check)
    want shellcheck shellcheck shellcheck
    need_node
    need_rust
    check
    ;;
  test)
    want shellcheck shellcheck shellcheck
    if [ "$(uname)" = Linux ]; then
      want Xvfb xvfb
      want xdotool xdotool
      want setxkbmap x11-xkb-utils
      has firefox || want firefox-esr firefox-esr
      want xclip xclip
      want WebKitWebDriver webkit2gtk-driver
      for library in libgl1-mesa-dri libgl1 libegl1 libglx-mesa0 libxi6 libxkbcommon0; do
        ! has dpkg || dpkg -s $library >/dev/null 2>&1 || want $library $library
      done
    fi
    need_browser
    build
    check
    npm test --silent
    ;;
  bench)
    part=${*:2}
    case $part in
      "") sections="" ;; # all of them
      speed) sections="ticks saving" ;;
      battleship) sections=battleship ;;
      voyage) sections="dodge arena swarm voyage builds" ;;
      relics) sections=relics ;;
      *) fail "the benchmark has no part $part; the choices are speed, battleship, voyage and relics" 2 ;;
    esac
    measures_the_page() { [ -z "$part" ] || [ "$part" = speed ]; }
    if measures_the_page; then
      need_browser
      build
      build target/sites/swarm --features swarm
      build target/sites/bare --example bare
    else
      provide
      # Any Rust will do. One that this script installed comes first, or everything would be built twice.
      if ! has cargo || [ -x "$TOOLCHAIN/bin/cargo" ]; then need_rust; fi
    fi
    # A missed target fails the benchmark, but only once every figure has been printed.
    status=0
    # shellcheck disable=SC2086 # the list of sections is meant to split
    cargo bench --locked --quiet --bench figures -- $sections || status=$?
    if measures_the_page; then npm run --silent bench || status=$?; fi
    exit $status
    ;;
  *) fail "there is no command $1; the choices are build, serve [PORT], check, test and bench [PART]" 2 ;;
esac
