#!/bin/sh
# The smallest tool: no arguments, and a sentence for an answer.
set -eu

case "$1" in
describe)
    echo '{"description": "How full the disk is.", "risk": "safe"}'
    ;;
run)
    df -P "$HOME" | awk 'NR == 2 { print "The disk is", $5 + 0, "percent full." }'
    ;;
esac
