#!/bin/sh
# Builds if needed, then runs the benchmark. It takes the options of: hellobench run
set -eu

script=$(readlink -f -- "$0" 2>/dev/null || echo "$0")
home=$(CDPATH='' cd -- "$(dirname -- "$script")/.." && pwd)
# shellcheck source=scripts/find-java.sh
. "$home/scripts/find-java.sh"

"$java" "$home/harness/core/src/main/java/dev/hellobench/cli/BuildIfStale.java" "$home"
exec "$home/scripts/hellobench" run "$@"
