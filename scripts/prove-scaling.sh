#!/usr/bin/env bash
# Times commands on an input and on ten times as much, for docs/faults.md. About 3 minutes.
set -euo pipefail

if [ $# -ne 1 ]; then
  echo "Usage: scripts/prove-scaling.sh FOLDER" >&2
  exit 2
fi
mkdir -p "$1"
folder=$(cd "$1" && pwd)
exec "$(dirname "$0")/prove.sh" InputScaling "$folder"
