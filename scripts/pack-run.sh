#!/usr/bin/env bash
# Packs stored runs for the repository: each becomes run.zip, summary.md and charts.
# For a run that is packed already, it only writes summary.md and the charts again.
#
# Usage: scripts/pack-run.sh [FOLDER...]    after mvn verify; by default, all packed runs in git
set -euo pipefail
home=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
shopt -s nullglob

# summary.csv goes in too, so that a test can check that the run still gives the same figures.
# A profile's recordings are too large, and stay outside.
pack() {
  # A name with brackets is left out if there is no such file.
  local stored=(run.json summary.csv trials progres[s].json input[s] profiles/*/profile.json)
  # A published run does not show where its author keeps the checkout.
  # shellcheck disable=SC2016
  find . -type f \( -name '*.txt' -o -name '*.log' \) \
    -exec env PREFIX="$home/" perl -pi -e 's/\Q$ENV{PREFIX}\E//g' {} +
  "${JAVA_HOME:+$JAVA_HOME/bin/}jar" --create --no-manifest --file "$work/run.zip" "${stored[@]}"
  mv "$work/run.zip" run.zip
  rm -rf "${stored[@]}" summary.json summary-excel.csv report.html
}

renew_summary() {
  rm -rf "$work/run-report"
  cp run.zip "$work/run.zip"
  "$home/scripts/hellobench" report "$work/run.zip" --lang en > "$work/log" 2>&1 ||
    { cat "$work/log" >&2 && exit 1; }
  rm -rf charts
  mv "$work"/run-report/{summary.md,chart[s]} .
}

if [ $# -eq 0 ]; then
  cd "$home"
  while read -r zip; do set -- "$@" "${zip%/*}"; done < <(git ls-files 'results/*/run.zip')
fi
for folder in "$@"; do
  if [ ! -f "$folder/run.json" ] && [ ! -f "$folder/run.zip" ]; then
    echo "pack-run: $folder holds no run.json or run.zip. Give the folder of a run." >&2
    exit 2
  fi
  (
    cd "$folder"
    if [ -f run.json ]; then pack; fi
    renew_summary
  )
  echo "$folder"
  # The tests would pass here, and fail in every other clone.
  if git check-ignore --quiet "$folder/run.zip" 2> /dev/null; then
    echo "pack-run: git ignores $folder. To publish the run, name its folder in .gitignore." >&2
  fi
done
