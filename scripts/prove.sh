#!/usr/bin/env bash
# Builds hellobench, and runs one program of harness/proofs. Each program's class says what it measures.
# It runs in the hellobench folder, so a relative path starts there.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/find-java.sh
. scripts/find-java.sh

sources=harness/proofs/src/main/java/dev/hellobench/proofs
if [ $# -lt 2 ] || ! grep -qs 'void main' "$sources/$1.java"; then
  echo "Usage: scripts/prove.sh PROGRAM ARGUMENT..." >&2
  echo "Programs: $(grep -l 'void main' "$sources"/*.java | sed 's|.*/||; s|\.java$||' | xargs)" >&2
  exit 2
fi

mvn --batch-mode --quiet -Pbaselines -Dmaven.test.skip package \
  dependency:build-classpath -DincludeScope=runtime -Dmdep.outputFile=target/classpath >&2
exec "$java" -cp "harness/proofs/target/proofs.jar:$(cat harness/proofs/target/classpath)" \
  "dev.hellobench.proofs.$1" "${@:2}"
