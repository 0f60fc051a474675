#!/usr/bin/env bash
# Fails if proto/ breaks anything in the committed baseline. It needs buf on the PATH.
#   proto-guard.sh check   also fails if the baseline lacks something that proto/ has
#   proto-guard.sh record  adds that to the baseline
set -euo pipefail
cd "$(dirname "$0")/.."

BASELINE=scripts/proto-baseline.binpb

fail() {
  echo "$*" >&2
  exit 1
}

describe() {
  buf build --exclude-source-info --as-file-descriptor-set --output "$1"
}

buf breaking --against $BASELINE >&2 ||
  fail "That would break replicas and replacements built earlier. Add a new field instead."
case ${1:-} in
  check)
    describe - | cmp -s - $BASELINE ||
      fail "proto/ has additions that nothing guards yet. Run \`make proto-baseline\` and commit it."
    ;;
  record) describe $BASELINE ;;
  *) fail "Usage: $0 check | $0 record" ;;
esac
