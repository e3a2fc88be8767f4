#!/usr/bin/env bash
# Runs a command on a remote host, and ends it with all that it started once the connection is gone.
# A pulled cable closes nothing, so the harness sends an empty line every few seconds, and silence
# counts too. It is started under setsid, so its process group holds nothing else.
# Usage: watchdog.sh FOLDER NAME COMMAND...

relay() {
  trap '' HUP PIPE TERM
  while IFS= read -r -t 15 line; do
    [ -z "$line" ] || printf '%s\n' "$line"
  done
  kill -TERM -- -$$
  sleep 2
  kill -KILL -- -$$
}

mkdir -p "$1" && chmod 700 "$1" && cd "$1" || exit
echo $$ >"$2.pid"
shift 2
# As a JVM does. Each connection takes a file descriptor.
ulimit -n "$(ulimit -Hn)" 2>/dev/null
# As on the harness's own machine: a JVM has the flags of its command line, and no others.
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
export LANGUAGE=C
exec 3<&0
exec "$@" < <(relay <&3 2>/dev/null &) 3<&-
