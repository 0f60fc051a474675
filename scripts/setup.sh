#!/usr/bin/env bash
# Installs what this machine lacks, and nothing else. The Makefile runs it.
#   setup.sh build        to build and run Antiphon
#   setup.sh test FOLDER  to test and lint it, with a Python environment in FOLDER
#   setup.sh ci           for .ci/run itself
set -euo pipefail
cd "$(dirname "$0")/.."

BUILD_PACKAGES=(
  build-essential ca-certificates cmake curl libasound2-dev libavcodec-dev libavformat-dev
  libavutil-dev libclang-dev libespeak-ng1 libswresample-dev pkg-config
)
TEST_PACKAGES=(
  chromium espeak-ng ffmpeg firefox-esr libasound2-plugins pulseaudio pulseaudio-utils python3-venv
  libnss3-tools shellcheck sox
)

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    fail "Installing packages needs root, and there is no sudo. As root, install those listed above."
  fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If the next step fails, install its equivalents of: $*" >&2
    return
  fi
  local package missing=()
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -o DPkg::Lock::Timeout=300 --no-install-recommends "${missing[@]}"
}

install_build_packages() {
  if PATH=$PATH:/usr/sbin command -v nats-server >/dev/null; then
    install_packages "${BUILD_PACKAGES[@]}"
    return
  fi
  install_packages "${BUILD_PACKAGES[@]}" nats-server
  # Antiphon starts its own server. The package's would stay open on port 4222.
  if command -v systemctl >/dev/null && systemctl -q is-enabled nats-server 2>/dev/null; then
    as_root systemctl -q disable nats-server
    if [[ -d /run/systemd/system ]]; then as_root systemctl stop nats-server; fi
  fi
}

# Docker itself is the owner's choice. Without it, the container tests are skipped.
install_container_tools() {
  docker info >/dev/null 2>&1 || return 0
  install_packages debootstrap
  docker compose version >/dev/null 2>&1 || command -v docker-compose >/dev/null ||
    install_packages docker-compose
}

has_rust() {
  local found
  found=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) && command -v cargo >/dev/null &&
    printf '%s\n' "$1" "$found" | sort --version-sort --check=quiet
}

install_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' Cargo.toml)
  PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  has_rust "$oldest" && return
  echo "Installing Rust, as $oldest or later is needed"
  if command -v rustup >/dev/null; then
    rustup toolchain install stable --profile minimal
    # For this checkout only, so that the user's default stays as it is.
    has_rust "$oldest" || rustup override set stable
  else
    curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs |
      sh -s -- -y --no-modify-path --profile minimal
  fi
  hash -r
  has_rust "$oldest" || fail "Rust $oldest or later is still missing. Install it from https://rustup.rs"
}

install_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy
}

install_python_tools() {
  local folder=$1 pins=scripts/requirements.txt
  cmp -s "$pins" "$folder/requirements.txt" && "$folder/bin/python" -c '' && return
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "The tests need Python 3.11 or later as python3. Antiphon itself needs no Python."
  echo "Installing the Python test tools into $folder"
  python3 -m venv --clear "$folder"
  "$folder/bin/pip" install --quiet --no-deps --requirement "$pins"
  cp "$pins" "$folder/requirements.txt"
}

case "$#:${1:-}" in
  1:build)
    install_build_packages
    install_rust
    ;;
  1:ci) install_packages make rsync ;;
  2:test)
    install_packages "${TEST_PACKAGES[@]}"
    install_container_tools
    install_rust_linters
    install_python_tools "$2"
    ;;
  *) fail "Usage: $0 build | $0 test FOLDER | $0 ci" ;;
esac
