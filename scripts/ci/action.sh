#!/usr/bin/env bash
# The body of action.yml. The inputs are variables, so that the shell never runs them as code.
set -euo pipefail
scripts=$(dirname "$0")

# GitHub merges a pull request into the latest commit of the target branch. The event can name an
# older one, and the gate would then blame the pull request for the commits in between.
default_baseline() {
  local parents
  # Unlike HEAD^1, this works in a shallow clone.
  read -r -a parents <<< "$(git cat-file commit HEAD | sed -n '/^$/q; s/^parent //p' | tr '\n' ' ')"
  if [[ ${GITHUB_EVENT_NAME:-} == pull_request && ${#parents[@]} == 2 && ${GITHUB_SHA:-} == "$(git rev-parse HEAD)" ]]; then
    echo "${parents[0]}"
  else
    echo "${EVENT_BASE:-}"
  fi
}

base=$("$scripts/fetch-base.sh" "${BASELINE:-$(default_baseline)}")
options=(--baseline "$base" --candidate "$(git rev-parse HEAD)")

# Adds the option $1 once for each non-blank line of $2.
add_lines() {
  local line
  while read -r line; do
    if [[ -n $line ]]; then options+=("$1=$line"); fi
  done <<< "${2//$'\r'/}"
}

if [[ -z ${ARTIFACT:-} ]]; then
  echo "hellobench: name the jar that the build produces, such as: artifact: target/app.jar" >&2
  exit 2
fi
if [[ -n ${BUILD:-} ]]; then
  # As in a workflow's own steps, the build stops at the first line that fails.
  options+=("--build=set -e; $BUILD")
fi
if [[ ${INSECURE:-} == true ]]; then
  options+=(--insecure)
fi
if [[ -n ${GATE_BODY:-} ]]; then
  options+=("--body=$GATE_BODY")
fi
if [[ -z ${GATE_SUITE:-} ]]; then
  REQUEST_PATHS=${REQUEST_PATHS:-/}
fi
add_lines --artifact "$ARTIFACT"
add_lines --path "${REQUEST_PATHS:-}"
add_lines --method "${GATE_METHOD:-}"
add_lines --header "${GATE_HEADERS:-}"
add_lines --body-file "${GATE_BODY_FILE:-}"
add_lines --expect-status "${GATE_EXPECT_STATUS:-}"
add_lines --suite "${GATE_SUITE:-}"
add_lines --rate "${GATE_RATE:-}"
add_lines --connections "${GATE_CONNECTIONS:-}"
add_lines --p99-threshold "${GATE_P99_THRESHOLD:-}"
add_lines --server-arg "${SERVER_ARGS:-}"
add_lines --jvm-arg "${JVM_ARGS:-}"
add_lines --threshold "${THRESHOLD:-}"
add_lines --pairs "${PAIRS:-}"
add_lines --duration "${DURATION:-}"
add_lines --warmup "${WARMUP:-}"
add_lines --budget "${BUDGET:-}"

out=$(mktemp -d "${RUNNER_TEMP:-${TMPDIR:-/tmp}}/hellobench-report.XXXXXX")
echo "report=$out" >> "${GITHUB_OUTPUT:-/dev/null}"
exec "$scripts/gate.sh" "$out" "${options[@]}"
