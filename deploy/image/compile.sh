#!/usr/bin/env bash
# Builds Antiphon with the cargo flags given, and leaves its binaries in /out.
set -euo pipefail

scripts/setup.sh build
PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
cargo build --release --locked "$@"
mkdir /out
find target/release/ -maxdepth 1 -type f -executable -name 'antiphon*' -exec install -s -t /out {} +
# Gigabytes that would otherwise stay in the builder's cache.
rm -rf target
