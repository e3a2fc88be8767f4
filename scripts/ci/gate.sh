#!/usr/bin/env bash
# Runs `hellobench gate` in GitHub Actions. It builds the harness if needed, and sets the output
# "verdict". An undecided gate passes with a warning, unless ON_UNDECIDED is "fail".
#
# Usage: gate.sh DIR [OPTION...]
set -euo pipefail
home=$(cd "$(dirname "$0")/../.." && pwd)
out=${1:?give a folder for the reports}
shift

modules=harness/core,harness/generator
jars=(harness/core/target/hellobench.jar harness/generator/target/generator.jar)
# A suite's services may be built-in servers.
if [[ " $*" == *' --suite'* ]]; then
  for pom in "$home"/servers/*/pom.xml; do
    modules+=,servers/$(basename "$(dirname "$pom")")
  done
  jars+=(servers/nio-reactor/target/nio-reactor.jar)
fi
if ! (cd "$home" && ls "${jars[@]}" > /dev/null 2>&1); then
  mvn -B -q -f "$home/pom.xml" -pl "$modules" -am -Dmaven.test.skip package >&2
fi

code=0
"$home/scripts/hellobench" gate --out "$out" --on-undecided "${ON_UNDECIDED:-pass}" "$@" || code=$?

verdict=error
if [[ $code != 2 && -f $out/gate.json ]]; then
  verdict=$(sed -n 's/^  "verdict": "\([a-z]*\)",$/\1/p' "$out/gate.json")
fi
echo "verdict=$verdict" >> "${GITHUB_OUTPUT:-/dev/null}"

case $verdict in
  undecided) echo "::warning title=hellobench::The gate cannot tell whether this is slower. The job's summary says how to get a verdict." ;;
  regression) echo "::error title=hellobench::The gate found a regression. See the job's summary." ;;
  error) echo "::error title=hellobench::The gate could not measure. See the job's summary." ;;
esac
exit "$code"
