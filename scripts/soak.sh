#!/usr/bin/env bash
# Loads the hand-written servers and Netty for a long time, and exits with 1 unless their threads,
# descriptors and live heap stay flat and no request fails. Linux, with a JDK 21 or newer installed.
set -euo pipefail

if [ $# -gt 2 ] || [[ ! ${1:-10m} =~ ^[1-9][0-9]*[sm]$ ]]; then
  echo "Usage: scripts/soak.sh [DURATION [FOLDER]]    (by default 10m and results/soak)" >&2
  exit 2
fi
folder=results/soak
if [ $# -eq 2 ]; then
  mkdir -p "$2"
  folder=$(cd "$2" && pwd)
fi
exec "$(dirname "$0")/prove.sh" Soak "${1:-10m}" "$folder"
