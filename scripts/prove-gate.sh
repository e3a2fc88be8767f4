#!/usr/bin/env bash
# Checks the gate's error rates on this machine: it gates nio-reactor against itself, and against
# itself with 10% more CPU time per request. Ten runs of each take about 45 minutes. See docs/ci.md.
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

# Any verdict is a result, and a complete run that is there already is kept.
gate() {
  local name=$1 code=0
  shift
  if grep -qs '"ending": "complete"' "$out/$name/gate.json"; then
    return
  fi
  echo "$name" >&2
  scripts/hellobench gate --baseline . --candidate . --servers nio-reactor --lang en \
    --budget 10m --out "$out/$name" "$@" > /dev/null || code=$?
  [[ $code == [013] ]] || exit "$code"
}

# A spin costs more than its own length, and the cost of a request drifts. So each spin is a tenth
# of the latest run's CPU time per request, corrected by what the earlier spins really cost.
next_spin_micros() {
  LC_ALL=C awk '
    FNR == 1 { spin = 0 }
    /--spin-micros=/ { sub(/.*--spin-micros=/, ""); spin = $0 + 0 }
    /"cpu_us_per_request": \{/ { getline; cpu = $2 + 0; getline; added = $2 - cpu }
    /"ending":/ && spin > 0 { spun += spin; cost += added }
    END { printf "%.3f", cpu / 10 * (cost > 0 ? spun / cost : 1) }' "$@"
}

for run in $(seq -f %02g "$runs"); do
  gate "identical-$run"
done

earlier=("$out/identical-01/gate.json")
for name in calibration $(seq -f planted-%02g "$runs"); do
  gate "$name" --candidate-arg "--spin-micros=$(next_spin_micros "${earlier[@]}")"
  earlier+=("$out/$name/gate.json")
done

# Git keeps only these two files.
(cd "$out" && "${JAVA_HOME:+$JAVA_HOME/bin/}jar" --create --no-manifest --file gates.zip ./*/gate.json)
"$java" -cp harness/core/target/hellobench.jar:harness/proofs/target/proofs.jar \
  dev.hellobench.proofs.GateErrorRates "$out/gates.zip" | tee "$out/summary.md"
