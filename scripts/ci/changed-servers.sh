#!/usr/bin/env bash
# Prints the servers that a change can have slowed down: "all", names between commas, or nothing.
#
# Usage: changed-servers.sh BASE_COMMIT CANDIDATE_COMMIT
set -euo pipefail

# For a file: the server that it belongs to, "all" if it may matter to any, or nothing.
affected_by() {
  if [[ $1 != */src/* && $1 =~ \.md$|^docs/|^results/|^LICENSE$ ]]; then
    return
  elif [[ $1 != servers/common* && $1 =~ ^servers/([a-z0-9][a-z0-9-]*)/ ]]; then
    echo "${BASH_REMATCH[1]}"
  else
    echo all
  fi
}

# Without renames, a file that moved counts for both of its places.
names=$(
  git diff --name-only --no-renames -z --end-of-options "${1:?give the base}" "${2:?give the candidate}" -- |
    while IFS= read -r -d '' file; do affected_by "$file"; done | sort -u
)

if grep -qx all <<< "$names"; then
  echo all
else
  echo "${names//$'\n'/,}"
fi
