# shellcheck shell=bash
# Sourced by every script. Each need_* uses what is on the PATH, and otherwise installs into .tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
tools="$PWD/.tools"
export PATH="$tools/conda/bin:$tools/cargo/bin:$PWD/node_modules/.bin:$PATH"

wasm=wasm32-unknown-unknown

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
missing() {
  printf 'Hunch needs %s\n' "$*" >&2
  exit 1
}

from_conda() {
  local conda verb=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  if [ -d "$tools/conda/conda-meta" ]; then verb=install; fi
  say "Installing $* from conda-forge"
  "$conda" "$verb" -y -q -p "$tools/conda" --override-channels -c conda-forge "$@" >&2 && hash -r
}

from_cargo() {
  say "Building $1, which takes a few minutes"
  cargo install --quiet --locked --debug --force --root "$tools/cargo" "$@" && hash -r
}

# Chromium and WebKit are on no registry that installs into a folder.
from_apt() {
  local root=()
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    root=(sudo)
  fi
  say "Installing $* with apt"
  ${root[@]+"${root[@]}"} apt-get update -qq >&2 &&
    ${root[@]+"${root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

rust_is_ready() {
  local minor least
  minor=$(rustc --version 2>/dev/null | cut -d. -f2) || return 1
  least=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  [ "$minor" -ge "$least" ] && [ -d "$(rustc --print target-libdir --target "$wasm")" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

need_rust() {
  rust_is_ready && return
  have rustup && { rustup target add "$wasm" && rustup component add clippy rustfmt; } 2>/dev/null && rust_is_ready && return
  # conda-forge's wasm library fits only its own compiler.
  from_conda rust=1.96 "rust-std-$wasm=1.96" ||
    missing "a recent Rust with the $wasm target. Install or update rustup, or install micromamba, and run this again."
}

need_node() {
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    from_conda 'nodejs>=20' || { have brew && brew install node; } ||
      missing "Node.js 20 or later. Install it, or micromamba, and run this again."
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the JavaScript tools"
    npm ci --no-audit --no-fund >&2
  fi
}

need_build_tools() {
  local bindgen
  need_rust
  need_node
  have trunk || from_conda trunk || from_cargo trunk
  # Without one on the PATH, trunk downloads its own.
  have wasm-opt || from_conda binaryen || true
  # The command and the crate must be the same version.
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ] || ! have wasm-bindgen-test-runner; then
    from_cargo wasm-bindgen-cli --version "$bindgen"
  fi
}

build_site() {
  # Panic messages name source files, and the site should not say where it was built.
  RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=deps ${RUSTFLAGS:-}" \
    trunk build --release --locked --skip-version-check
}

need_program() {
  have "$1" || from_conda "$1" || { have brew && brew install "$1"; } ||
    missing "$1. Install it, or micromamba, and run this again."
}

find_chromium() {
  command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome ||
    command -v "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

need_chromium() {
  if ! find_chromium >/dev/null || ! have chromedriver; then
    from_apt chromium chromium-driver || { have brew && brew install --cask google-chrome chromedriver; } ||
      missing "Chromium or Chrome (on the PATH, or named by CHROMIUM) and its chromedriver."
  fi
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

need_firefox() {
  if ! have firefox || ! have geckodriver; then
    from_conda firefox geckodriver || { have brew && brew install firefox geckodriver; } ||
      missing "firefox and geckodriver. Install them, or micromamba, and run this again."
  fi
}

# WebKitGTK is Linux's alone, so only CI insists on it.
need_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth || {
    [ -z "${CI:-}" ] || missing "WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb)."
    say "WebKitWebDriver is not to be had here, so WebKit goes untested"
    export HUNCH_WITHOUT_WEBKIT=1
  }
}
