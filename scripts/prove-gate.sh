#!/usr/bin/env bash
# Checks the gate's error rates on this machine, with identical builds and with planted slowdowns.
# nio-reactor is gated RUNS times, and the others a third as often. Six runs take an hour.
# See docs/ci.md.
#
# Usage: scripts/prove-gate.sh [RUNS [DIR]]    after mvn verify; DIR is within this checkout
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/find-java.sh
. scripts/find-java.sh

runs=${1:-6}
out=${2:-results/gate-proof}
if [[ ! $runs =~ ^[1-9][0-9]?$ ]]; then
  echo "prove-gate: '$runs' is not a number of runs from 1 to 99." >&2
  exit 2
fi

reactor=(--baseline . --candidate . --servers nio-reactor --threshold 3%)
spring=(--baseline . --candidate . --servers servlet-sync --threshold 5%)
jar=harness/sample/target/sample.jar
sample=(--baseline "$jar" --candidate "$jar" --suite harness/sample/orders.yaml --threshold 3%)
export API_TOKEN=any-token-will-do

# Any verdict is a result, and a complete run that is there already is kept.
gate() {
  local name=$1 code=0
  shift
  if grep -qs '"ending": "complete"' "$out/$name/gate.json"; then
    return
  fi
  echo "$name" >&2
  scripts/hellobench gate --lang en --out "$out/$name" "$@" > /dev/null || code=$?
  [[ $code == [013] ]] || exit "$code"
}

# Prints $1 percent of the baseline's typical CPU time per request in the last of those gates, in µs.
# A spin costs more than its own length, so the mean excess of their spins is taken off.
micros() {
  local percent=$1
  shift
  LC_ALL=C awk -v percent="$percent" '
    FNR == 1 { spin = 0 }
    /--spin-micros=/ { sub(/.*--spin-micros=/, ""); spin = $0 + 0 }
    /"typical_cpu_us_per_request": \{/ { getline; cpu = $2 + 0; getline; added = $2 - cpu }
    /"ending":/ && spin > 0 { excess += added - spin; spun++ }
    END { printf "%.3f", cpu * percent / 100 - (spun ? excess / spun : 0) }' "$@"
}

for run in $(seq -f %02g "$runs"); do
  gate "reactor-identical-$run" "${reactor[@]}"
  identical=$out/reactor-identical-$run/gate.json
  gate calibration "${reactor[@]}" --pairs 4 --candidate-arg "--spin-micros=$(micros 3 "$identical")"
  earlier=("$out"/calibration/gate.json)
  if [[ $run != 01 ]]; then earlier+=("$out"/reactor-slower-*/gate.json); fi
  gate "reactor-slower-$run" "${reactor[@]}" --candidate-arg "--spin-micros=$(micros 3 "${earlier[@]}" "$identical")"

  if (( 10#$run % 3 == 1 )); then
    gate "spring-identical-$run" "${spring[@]}"
    gate "spring-slower-$run" "${spring[@]}" --candidate-arg "--spin-micros=$(micros 5 "$out/spring-identical-$run/gate.json")"
    # Each of these three adds about 10% to the total CPU time.
    gate "sample-garbage-$run" "${sample[@]}" --candidate-jvm-arg=-Dobjects=30
    gate "sample-timer-$run" "${sample[@]}" --candidate-jvm-arg=-DtimerMillis=91
    rare=$(micros 10000 "$out/sample-garbage-$run/gate.json")
    gate "sample-rare-$run" "${sample[@]}" --candidate-jvm-arg="-DrareMicros=${rare%.*}"
    gate "sample-tail-$run" "${sample[@]}" --threshold 10% --rate 2000 --candidate-jvm-arg=-DtailMillis=10
  fi
done

# Git keeps only these two files.
(cd "$out" && "${JAVA_HOME:+$JAVA_HOME/bin/}jar" --create --no-manifest --file gates.zip ./*/gate.json)
"$java" -cp harness/core/target/hellobench.jar:harness/proofs/target/proofs.jar \
  dev.hellobench.proofs.GateErrorRates "$out/gates.zip" | tee "$out/summary.md"
