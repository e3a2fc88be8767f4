# shellcheck shell=sh
# Sourced by the launchers. Sets $java to a Java 17 or newer, or exits and says what to do.
# Like Maven, it tries JAVA_HOME first, then the PATH.

# Under the C locale, as in containers and cron jobs, Java cannot open a path that is not ASCII.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ] && locale -a 2>/dev/null | grep -qix 'C\.utf-\{0,1\}8'; then
  export LC_ALL=C.UTF-8
fi

java=java
if [ -n "${JAVA_HOME:-}" ]; then
  java=$JAVA_HOME/bin/java
fi

if ! java_banner=$("$java" -version 2>&1); then
  echo "hellobench: cannot run '$java'. Install JDK 17 or newer, and set JAVA_HOME to its folder." >&2
  exit 2
fi

java_version=$(echo "$java_banner" | sed -n 's/^[a-z]* version "\([^"]*\)".*/\1/p')
java_feature=${java_version%%[!0-9]*}
if [ "${java_feature:-0}" -lt 17 ]; then
  echo "hellobench: needs Java 17 or newer, but $(command -v "$java") is Java ${java_version:-of unknown version}." \
    "Install a newer JDK, and set JAVA_HOME to its folder." >&2
  exit 2
fi
