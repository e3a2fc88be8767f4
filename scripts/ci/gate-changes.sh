#!/usr/bin/env bash
# Runs the gate on the built-in servers that changed between BASE and HEAD.
#
# Usage: gate-changes.sh BASE DIR [OPTION...]
set -euo pipefail
scripts=$(dirname "$0")
base=$("$scripts/fetch-base.sh" "${1:-}")
out=${2:?give a folder for the reports}
shift 2

servers=$("$scripts/changed-servers.sh" "$base" HEAD)
if [[ -z $servers ]]; then
  printf '## hellobench gate: pass\n\nNo code changed, so there was nothing to measure.\n' |
    tee -a "${GITHUB_STEP_SUMMARY:-/dev/null}"
  exit 0
fi
if [[ $servers != all ]]; then
  set -- "--servers=$servers" "$@"
fi
exec "$scripts/gate.sh" "$out" --baseline "$base" --candidate "$(git rev-parse HEAD)" "$@"
