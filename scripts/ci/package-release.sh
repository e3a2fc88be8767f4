#!/usr/bin/env bash
# Builds target/hellobench-VERSION.zip and its checksum. It writes the version into every pom.xml.
# Usage: package-release.sh vVERSION [MAVEN OPTION...]
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ ! ${1:-} =~ ^v([0-9][0-9A-Za-z.-]*)$ ]]; then
  echo "'${1:-}' is not a release's tag. Write it like v1.2.0." >&2
  exit 2
fi
version=${BASH_REMATCH[1]}
shift

maven=(mvn --batch-mode --no-transfer-progress)
"${maven[@]}" org.codehaus.mojo:versions-maven-plugin:2.18.0:set -Pbaselines -DnewVersion="$version" -DgenerateBackupPoms=false
"${maven[@]}" clean verify "$@"
cd target
shasum -a 256 "hellobench-$version.zip" >"hellobench-$version.zip.sha256"
