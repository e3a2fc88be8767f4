#!/usr/bin/env bash
# Prints the servers that a change may have slowed down: "all", comma-separated names, or nothing.
#
# Usage: changed-servers.sh BASE_COMMIT CANDIDATE_COMMIT
set -euo pipefail

# Prints the server that a file belongs to, "all" if it can affect any server, or nothing.
affected_by() {
  if [[ $1 == servers/textbook/* ]] || [[ $1 != */src/* && $1 =~ \.md$|^docs/|^results/|^LICENSE$ ]]; then
    return
  elif [[ $1 != servers/common* && $1 =~ ^servers/([a-z0-9][a-z0-9-]*)/ ]]; then
    echo "${BASH_REMATCH[1]}"
  else
    echo all
  fi
}

# With --no-renames, a moved file is listed under both its old and its new path.
names=$(
  git diff --name-only --no-renames -z --end-of-options "${1:?give the base}" "${2:?give the candidate}" -- |
    while IFS= read -r -d '' file; do affected_by "$file"; done | sort -u
)

if grep -qx all <<< "$names"; then
  echo all
else
  echo "${names//$'\n'/,}"
fi
