#!/usr/bin/env bash
# Fuzzes our parsers with Jazzer, one after the other. See CONTRIBUTING.md.
#
# Usage: scripts/fuzz.sh [SECONDS [TARGET...]]    by default, 30 seconds for each of all targets
# Exits with 1 on a finding, and with 2 if it could not fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/find-java.sh
. scripts/find-java.sh

out=target/fuzz
modules=(servers/common harness/generator harness/core)

fail() {
  echo "fuzz: $*" >&2
  exit 2
}

# The target Wrk is the test class WrkFuzz.
sources() {
  find "${modules[@]/%//src/test/java}" -name '*Fuzz.java' | sort
}

source_of() {
  sources | grep -F "/$1Fuzz.java"
}

fetch() {
  mvn -B -N dependency:copy "-Dartifact=com.code-intelligence:$1:$version" "-DoutputDirectory=$out"
}

seconds=30
if [[ ${1:-} =~ ^[-0-9] ]]; then
  seconds=$1
  shift
fi
[[ $seconds =~ ^[1-9][0-9]{0,4}$ ]] || fail "'$seconds' is not a number of seconds from 1 to 99999."
read -r -a all <<< "$(sources | sed 's|.*/||; s|Fuzz\.java$||' | xargs)"
targets=("${@:-${all[@]}}")
for target in "${targets[@]}"; do
  [[ $target =~ ^[A-Za-z]+$ && " ${all[*]} " == *" $target "* ]] ||
    fail "unknown target '$target'. Choose from: ${all[*]}."
done

mkdir -p "$out"
version=$(sed -n 's|.*<jazzer.version>\(.*\)</jazzer.version>.*|\1|p' pom.xml)
{
  fetch jazzer && fetch jazzer-api &&
    mvn -B test-compile dependency:build-classpath -Dmdep.outputFile=target/fuzz-classpath \
      -pl "$(IFS=, && echo "${modules[*]}")" -am
} > "$out/build.log" 2>&1 || fail "Maven could not get Jazzer or build the tests. See $out/build.log."

findings=0
for target in "${targets[@]}"; do
  source=$(source_of "$target")
  module=${source%/src/test/java/*}
  class=$(echo "${source#*/src/test/java/}" | sed 's|\.java$||; s|/|.|g')
  path=$module/target/test-classes:$module/target/classes:$(cat "$module/target/fuzz-classpath")
  folder=$out/$target
  mkdir -p "$folder/corpus"
  "$java" -cp "$path" "$class" "$folder/corpus" || fail "$class could not save its examples."

  # An input that takes 20 seconds, or more memory than this, is a finding too.
  if "$java" -Xmx512m -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow \
    -cp "$out/jazzer-$version.jar:$out/jazzer-api-$version.jar:$path" \
    com.code_intelligence.jazzer.Jazzer \
    "--target_class=$class" "--reproducer_path=$folder" \
    '--instrumentation_includes=dev.hellobench.**' '--custom_hook_includes=dev.hellobench.**' \
    "-max_total_time=$seconds" -timeout=20 -rss_limit_mb=2048 "-artifact_prefix=$folder/" \
    "$folder/corpus" > "$folder/log" 2>&1; then
    echo "$target: nothing found in $(sed -n 's/^Done \([0-9]*\) runs.*/\1/p' "$folder/log") inputs"
  else
    input=$(sed -n 's/.*Test unit written to //p' "$folder/log" | tail -n 1)
    [[ -n $input ]] || fail "Jazzer could not run $target. See $folder/log."
    echo "$target: FAILED on the input $input. See $folder/log."
    findings=1
  fi
done
exit "$findings"
