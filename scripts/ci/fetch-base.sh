#!/usr/bin/env bash
# Prints the commit that a ref points to. If this clone does not have it, fetches it from origin.
#
# Usage: fetch-base.sh REF
set -euo pipefail
ref=${1:-}

refuse() {
  echo "hellobench: $1" >&2
  exit 2
}

# GitHub gives zeros as the commit before a branch's first push.
if [[ $ref =~ ^0*$ ]]; then
  refuse "there is no base commit. Name one, such as: baseline: main"
fi
# git would read these as an option, or as a refspec that overwrites a local branch.
if [[ $ref == [-+]* || $ref == *[:*]* ]]; then
  refuse "the baseline must be a commit, a branch or a tag."
fi

if ! git rev-parse --verify --quiet "$ref^{commit}"; then
  fetch=(git fetch --quiet --no-tags)
  # --depth would make a full clone shallow.
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
    fetch+=(--depth=1)
  fi
  "${fetch[@]}" origin "$ref" >&2 ||
    refuse "cannot fetch the baseline from origin. Check its name, or check out with fetch-depth: 0."
  git rev-parse --verify 'FETCH_HEAD^{commit}'
fi
