#!/usr/bin/env bash
# Makes sure that the tools for `build` or `check` are there. A suitable tool on PATH is used as it is. Others are
# installed under .tools/, which the Makefile puts on PATH. Where that cannot be done, it says what to install.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=$PWD/.tools
wasm=wasm32-unknown-unknown
PATH=$tools/bin:$tools/rust/bin:$PATH

say() { printf 'setup: %s\n' "$@" >&2; }
lack() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }
version() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -1; }

# at_least PROGRAM VERSION
at_least() {
  local found
  found=$(version "$1") && printf '%s\n' "$2" "$found" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return
  say "installing ${*:2} from conda-forge into .tools/$1"
  rm -rf "${tools:?}/$1"
  CONDA_PKGS_DIRS=$tools/packages MAMBA_ROOT_PREFIX=$tools/mamba \
    "$conda" create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "${@:2}" >&2 || return
  rm -rf "$tools/packages"
  hash -r
}

# expose FOLDER PROGRAM...: puts only these on PATH, and not all that came with them.
expose() {
  mkdir -p "$tools/bin"
  for program in "${@:2}"; do ln -sf "../$1/bin/$program" "$tools/bin/$program"; done
  hash -r
}

# from_crates CRATE VERSION. These run for a second or two a build, so optimising them would not repay its minutes.
from_crates() {
  say "building $1 $2 into .tools/bin, which takes a few minutes"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false \
    cargo install "$1" --version "$2" --locked --force --root "$tools"
  hash -r
}

# Only for root, as in a container. Anyone else is told the command.
from_apt() {
  [[ $EUID == 0 ]] && has apt-get || return
  say "installing $1 with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1" >&2
}

need_linker() {
  has cc || from_apt build-essential || lack "Rust needs a C compiler to link with." \
    "  Debian, Ubuntu: sudo apt-get install build-essential" "  macOS: xcode-select --install"
}

need_node() {
  at_least node 20.19 && has npm && return
  from_conda node 'nodejs>=22' && expose node node npm && return
  lack "Install Node.js 20.19 or later, with npm: https://nodejs.org/en/download"
}

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if at_least rustc "$oldest"; then
    [[ -d $(rustc --print target-libdir --target $wasm) ]] && return
    has rustup && say "adding Rust's $wasm target" && rustup target add $wasm && return
  fi
  from_conda rust rust=1.96 rust-std-$wasm=1.96 && return
  lack "Install Rust $oldest or later from https://rustup.rs (or: rustup update), then: rustup target add $wasm"
}

need_trunk() {
  [[ $(version trunk) == 0.21.* ]] && return
  from_conda trunk trunk=0.21 && expose trunk trunk && return
  from_crates trunk 0.21.14
}

need_wasm_opt() {
  at_least wasm-opt 121 && return
  from_conda binaryen 'binaryen>=121' && expose binaryen wasm-opt && return
  # Trunk downloads it where there is none.
  ! has wasm-opt || lack "Update wasm-opt to 121 or later: https://github.com/WebAssembly/binaryen/releases"
}

# The program must be of exactly the library's version.
need_wasm_bindgen() {
  local wanted
  wanted=$(grep -A1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [[ $(version wasm-bindgen) == "$wanted" ]] && has wasm-bindgen-test-runner && return
  from_crates wasm-bindgen-cli "$wanted"
}

need_rust_linters() {
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null && return
  has rustup && rustup component add clippy rustfmt && return
  lack "Install clippy and rustfmt: rustup component add clippy rustfmt"
}

# Each release of a linter finds new things, so these are pinned.
need_python_linters() {
  local ruff=0.17.8 mypy=2.5.0
  [[ $(version ruff) == "$ruff" && $(version mypy) == "$mypy" ]] && return
  say "installing ruff and mypy into .tools/python"
  at_least python3 3.10 || lack "Install Python 3.10 or later: https://www.python.org/downloads/"
  python3 -c 'import ensurepip' 2>/dev/null || from_apt python3-venv ||
    lack "Install Python's venv module." "  Debian, Ubuntu: sudo apt-get install python3-venv"
  python3 -m venv --clear "$tools/python"
  "$tools/python/bin/python" -m pip install --quiet --disable-pip-version-check ruff==$ruff mypy==$mypy
  expose python ruff mypy
}

need_chromium() {
  node scripts/chromium.js >/dev/null && return
  from_apt chromium && node scripts/chromium.js >/dev/null && return
  lack "The browser tests need Chromium or Chrome. Install one, or give its path as CHROMIUM." \
    "  Debian: sudo apt-get install chromium" "  macOS: brew install --cask google-chrome"
}

# What a person may have to install comes before what takes minutes.
need_linker
need_node
if [[ $1 == check ]]; then
  need_chromium
  need_python_linters
fi
need_rust
if [[ $1 == check ]]; then need_rust_linters; fi
need_wasm_opt
need_trunk
need_wasm_bindgen
