#!/usr/bin/env bash
# Runs the .cmd launchers and the tests on a JDK for Windows, under Wine. It judges no speed.
# Usage: wine.sh [--weekly], after mvn verify, with that JDK in WINDOWS_JDK.
# --weekly runs all of mvn verify there, which takes ten minutes.
set -euo pipefail
home=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
trap '/usr/lib/wine/wineserver -k; /usr/lib/wine/wineserver -w; rm -rf "$scratch"' EXIT
maven=3.9.16

wine() {
  timeout 20m /usr/lib/wine/wine64 "$@" </dev/null
}

in_windows() {
  echo "Z:${1//\//\\}"
}

# Wine lacks the driver that the default selector needs.
set_up_jdk() {
  wine winecfg -v win10
  wine "${WINDOWS_JDK:?}/bin/jlink.exe" --module-path "Z:$WINDOWS_JDK/jmods" --add-modules ALL-MODULE-PATH \
    --output "Z:$scratch/my jdk" \
    --add-options=-Djava.nio.channels.spi.SelectorProvider=sun.nio.ch.WindowsSelectorProvider
}

# Wine's cmd cannot run Maven's own mvn.cmd. This one works offline, with what mvn verify has fetched.
set_up_maven() {
  local repository folder
  mvn --batch-mode --quiet --non-recursive -f "$home" dependency:unpack -Dmdep.overWriteReleases \
    "-Dartifact=org.apache.maven:apache-maven:$maven:tar.gz:bin" "-DoutputDirectory=$scratch"
  repository=Z:$HOME/.m2/repository
  folder=Z:$scratch/apache-maven-$maven
  mkdir "$scratch/bin"
  cat >"$scratch/bin/mvn.cmd" <<EOF
@"%JAVA_HOME%\\bin\\java.exe" -XX:TieredStopAtLevel=1 -cp "$folder/boot/*" -Dmaven.home=$folder -Dclassworlds.conf=$folder/bin/m2.conf -Dmaven.multiModuleProjectDirectory=. org.codehaus.plexus.classworlds.launcher.Launcher --offline "-Dmaven.repo.local=$repository" %*
EOF
}

try_runs() {
  wine cmd /c 'zip\bin\hellobench.cmd doctor' | tee doctor.txt
  grep -q 'Windows 10' doctor.txt
  wine cmd /c 'zip\bin\hellobench.cmd run --preset smoke --strict --servers thread-per-request,servlet-sync --scenario sleep --connections 8'
  test -s results/*/report.html

  # Wine cannot tell which port a process has opened, so this server takes the one that it is offered.
  sed 's/int port = .*/int port = Integer.parseInt(System.getenv("PORT"));/' "$home/servers/textbook/FixedPool.java" >FixedPool.java
  wine cmd /c "$(in_windows "$home")\\scripts\\run-all.cmd" --preset smoke --strict --add mine=FixedPool.java \
    --servers mine --scenario hello --connections 4 --out läufe
  grep -q '^mine,.*,ok,' läufe/summary.csv
  test -s läufe/trials/*/gc.log
}

# The candidate is over ten times slower, which no noise can hide.
try_gate() {
  local sample='zip\harness\sample'
  API_TOKEN=any-token wine cmd /c "zip\\bin\\hellobench.cmd gate --suite $sample\\orders.yaml \
    --baseline $sample\\target\\sample.jar --candidate $sample\\target\\sample.jar --candidate-jvm-arg=-Drounds=40000000 \
    --connections 2 --pairs 3 --duration 1s --warmup 0s --out gate" || true
  grep -q '^  "verdict": "regression"' gate/gate.json
  grep -q 'Slowdown.checksum' gate/summary.md
}

# The others only compute, or take long: see --weekly.
try_tests() {
  local tests='**/host/**/*Test,**/measure/**/*Test,**/secret/*Test,**/store/*Test,**/suite/**/*Test,**/importer/**/*Test'
  cd "$home"
  wine cmd /c mvn.cmd --batch-mode -f harness/core surefire:test -Dsurefire.reportNameSuffix=wine \
    "-Dtest=$tests,WindowsIT,LaunchersIT,ChineseIT"
}

try_all_tests() {
  cp -a "$home" "$scratch/hello bench"
  cd "$scratch/hello bench"
  wine cmd /c mvn.cmd --batch-mode verify
}

set_up_maven &
set_up_jdk
wait $!
unset JAVA_HOME_8 JAVA_HOME_21_OR_NEWER
export JAVA_HOME WINEPATH
JAVA_HOME=$(in_windows "$scratch/my jdk")
WINEPATH=$(in_windows "$scratch/bin")

mkdir "$scratch/my work"
cd "$scratch/my work"
unzip -q "$home"/target/hellobench-*.zip
mv hellobench-* zip

# Side by side, as each mostly waits for Wine.
HELLOBENCH_LOCK=runs.lock try_runs >runs.log 2>&1 &
runs=$!
HELLOBENCH_LOCK=gate.lock try_gate >gate.log 2>&1 &
gate=$!
try_tests >tests.log 2>&1 &
tests=$!
failed=
wait "$runs" || failed+=' runs'
wait "$gate" || failed+=' gate'
wait "$tests" || failed+=' tests'
cat runs.log gate.log tests.log
if [ -n "$failed" ]; then
  echo "Failed under Wine:$failed" >&2
  exit 1
fi

if [ "${1:-}" = --weekly ]; then
  try_all_tests
fi
