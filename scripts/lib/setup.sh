# shellcheck shell=bash
# Sourced by every script. Each need_* uses what is on the PATH, and otherwise installs into .tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
tools="$PWD/.tools"
export PATH="$tools/conda/bin:$tools/cargo/bin:$tools/node_modules/.bin:$tools/bin:$PWD/node_modules/.bin:$PATH"

# Trunk takes only true or false here.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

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
  say "Building $1, which takes a minute or two and is done only once"
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install --quiet --locked --debug --force --root "$tools/cargo" "$@" && hash -r
}

from_npm() {
  say "Installing $* from npm"
  npm install --no-audit --no-fund --prefix "$tools" "$@" >&2 && hash -r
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
  [ "$minor" -ge "$least" ] && [ -d "$(rustc --print target-libdir --target "$wasm")" ]
}

need_rust() {
  rust_is_ready && return
  have rustup && rustup target add "$wasm" 2>/dev/null && rust_is_ready && return
  # conda-forge's wasm library fits only its own compiler, of exactly the same version.
  from_conda rust=1.96.0 "rust-std-$wasm=1.96.0" ||
    missing "a recent Rust with the $wasm target. Install or update rustup, or install micromamba, and run this again."
}

need_rust_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    missing "clippy and rustfmt."
}

need_node() {
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    from_conda 'nodejs>=20' || { have brew && brew install node; } ||
      missing "Node.js 20 or later. Install it, or micromamba, and run this again."
  fi
}

# Trunk's first step installs only the packages that a build needs.
need_packages() {
  need_node
  npm ls >/dev/null 2>&1 && return
  say "Installing the JavaScript tools"
  npm ci --no-audit --no-fund >&2
}

wasm_opt_is_ready() {
  [ "$(wasm-opt --version 2>/dev/null | cut -d' ' -f3)" -ge 121 ] 2>/dev/null
}

# The commands and the crate must be the same version.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ] || return 0
  # It runs after every edit, and spends its time in walrus. Its default feature is only for remote browsers.
  from_cargo wasm-bindgen-cli --version "$version" --no-default-features --config profile.dev.package.walrus.opt-level=1
}

need_trunk() {
  need_rust
  need_node
  # Later versions need a newer Rust than Hunch does; this one does not build with GCC 16.
  have trunk || from_conda trunk=0.21.14 || from_cargo trunk --version 0.21.14 || from_cargo trunk
  need_wasm_bindgen
}

need_release_tools() {
  need_trunk
  wasm_opt_is_ready || from_conda 'binaryen>=121' || from_npm binaryen@121
  # It must read what the version of wasm_split_helpers in Cargo.toml writes.
  have wasm-split-cli || from_cargo wasm_split_cli_support --version 0.2.4 --features build-binary
}

# The build in one piece, which is what plain `trunk build` writes.
quick_build() {
  need_trunk
  say "Compiling the page and its two workers. The first time takes a few minutes"
  trunk build --locked --skip-version-check "$@"
}

# shellcheck disable=SC2120 # Only scripts/build has options for Trunk.
build_site() {
  # The release prints no panic, so it needs no source locations or Debug. A stable Rust takes these two flags only
  # with RUSTC_BOOTSTRAP.
  RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zlocation-detail=none -Zfmt-debug=none ${RUSTFLAGS:-}" \
    trunk build --release --locked --skip-version-check "$@"
}

need_program() {
  have "$1" || from_conda "$1" || { have brew && brew install "$1"; } ||
    missing "$1. Install it, or micromamba, and run this again."
}

find_chromium() {
  command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome ||
    command -v "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

chromium_from_apt() {
  from_apt chromium chromium-driver || return 1
  from_apt chromium-headless-shell || say "Without Chromium's headless shell, the tests take longer"
}

need_chromium() {
  need_packages
  find_chromium >/dev/null || chromium_from_apt || { have brew && brew install --cask google-chrome; } ||
    missing "Chromium or Chrome, on the PATH or named by CHROMIUM."
  CHROMIUM=$(find_chromium)
  CHROMIUM_SHELL=${CHROMIUM_SHELL:-$(command -v chromium-headless-shell || true)}
  export CHROMIUM CHROMIUM_SHELL
}

major_version() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+' | sed -n 1p; }

# Homebrew has no driver, and Chrome updates itself past any that was installed.
driver_from_chrome_for_testing() {
  from_npm @puppeteer/browsers@2 || return 1
  rm -rf "$tools/chromedriver"
  "$tools/node_modules/.bin/browsers" install "chromedriver@$(major_version "$CHROMIUM")" --path "$tools" >&2 &&
    mkdir -p "$tools/bin" && ln -sf "$tools"/chromedriver/*/*/chromedriver "$tools/bin/" && hash -r
}

driver_is_ready() { [ "$(major_version chromedriver)" = "$(major_version "$CHROMIUM")" ]; }

need_chromedriver() {
  need_chromium
  driver_is_ready || { from_apt chromium-driver && driver_is_ready; } || driver_from_chrome_for_testing ||
    missing "a chromedriver of the same version as $CHROMIUM."
}

# The release that tests/e2e/upgrade.spec.js upgrades from, built once from git's history.
need_last_release() {
  local commit=9c36def sources
  export HUNCH_LAST_RELEASE=$PWD/target/release-$commit
  [ ! -d "$HUNCH_LAST_RELEASE" ] || return 0
  git cat-file -e "$commit^{commit}" 2>/dev/null || missing "commit $commit to upgrade from. A full clone has it."
  need_release_tools
  say "Building release $commit"
  sources=$(mktemp -d)
  git archive "$commit" | tar -x -C "$sources"
  # The two share their dependencies' builds. With a wrapper, cargo keeps the workspaces' own crates apart.
  CARGO_TARGET_DIR=$PWD/target RUSTC_WORKSPACE_WRAPPER=$(command -v env) "$sources/scripts/build" >&2
  mv "$sources/dist" "$HUNCH_LAST_RELEASE"
  rm -rf "$sources"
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
