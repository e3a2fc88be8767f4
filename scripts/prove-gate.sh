#!/usr/bin/env bash
# Checks the gate's error rates on this machine: it gates nio-reactor against itself, and against
# itself with 10% more CPU a request. Ten runs of each take about 45 minutes. See docs/ci.md.
#
# Usage: scripts/prove-gate.sh [RUNS [DIR]]    after mvn verify; DIR is within this checkout
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/find-java.sh
. scripts/find-java.sh

runs=${1:-10}
out=${2:-results/gate-proof}
if [[ ! $runs =~ ^[1-9][0-9]?$ ]]; then
  echo "prove-gate: '$runs' is not a number of runs from 1 to 99." >&2
  exit 2
fi

# Any verdict is a result. Only a refusal or an interruption ends the proof.
gate() {
  local name=$1 code=0
  shift
  echo "$name" >&2
  scripts/hellobench gate --baseline . --candidate . --servers nio-reactor --lang en \
    --budget 10m --out "$out/$name" "$@" > /dev/null || code=$?
  [[ $code == [013] ]] || exit "$code"
}

tenth_of_cpu_micros() {
  LC_ALL=C awk '/"cpu_us_per_request": \{/ { getline; printf "%.3f", $2 / 10; exit }' "$out/$1/gate.json"
}

for run in $(seq -f %02g "$runs"); do
  gate "identical-$run"
  # From the run just before, since what a request costs drifts with the machine.
  gate "planted-$run" --candidate-arg "--spin-micros=$(tenth_of_cpu_micros "identical-$run")"
done

"$java" -cp harness/core/target/hellobench.jar:harness/core/target/test-classes \
  dev.hellobench.benchmark.GateTargets "$out"
