#!/usr/bin/env bash
# Installs hellobench both ways under an awkward path, and runs it from another folder.
# Usage: try-installs.sh [OPTION OF THE ZIP'S RUN...], after mvn verify.
set -euo pipefail
home=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
place="$scratch/我的 工具"
mkdir -p "$place/zip" "$place/工作 目录"

# With nothing but a JDK and the base system: no Maven, no wrk, and no locale.
mkdir "$scratch/path"
for program in dirname readlink sed grep locale; do
  ln -s "$(command -v "$program")" "$scratch/path"
done
jdk=${JAVA_HOME_21_OR_NEWER:-$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")}
unzip -q "$home"/target/hellobench-*.zip -d "$place/zip"
cd "$place/工作 目录"
env -i PATH="$scratch/path" JAVA_HOME="$jdk" "$place"/zip/hellobench-*/bin/hellobench run --preset smoke --strict "$@"
test -s results/*/report.html
rm -r results

# A repository of the files as they stand, so that changes are tried before they are committed.
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_SYSTEM=/dev/null
origin=(git --git-dir "$scratch/origin.git" --work-tree "$home" -c user.name=CI -c user.email=ci@localhost)
git init --quiet --bare --initial-branch main "$scratch/origin.git"
"${origin[@]}" add --all "$home"
"${origin[@]}" commit --quiet --message 'As it stands'
git clone --quiet "file://$scratch/origin.git" "$place/clone"
"$place/clone/scripts/run-all.sh" --preset smoke --servers nio-reactor --scenario hello --tool wrk,jmeter --strict
test -s results/*/report.html
