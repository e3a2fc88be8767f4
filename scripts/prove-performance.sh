#!/usr/bin/env bash
# Measures the targets of docs/performance.md into a folder, and prints the table. Linux, about 25 minutes.
# Parts that the folder already has are only read, so the same command continues after a break.
set -euo pipefail

if [ $# -ne 1 ]; then
  echo "Usage: scripts/prove-performance.sh FOLDER" >&2
  exit 2
fi
mkdir -p "$1"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

exec scripts/prove.sh PerformanceTargets "${folder#"$PWD"/}"
