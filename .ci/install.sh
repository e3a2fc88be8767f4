# shellcheck shell=bash
# Sourced by .ci/run. Installs what is missing, and exports the folders of three JDKs.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/hellobench-ci
PATH=$PATH:$tools/actionlint/bin

have() {
  command -v "$1" >/dev/null
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

from_conda_forge() {
  if ! have micromamba; then
    echo "Cannot install $2: that takes micromamba. Install either of them, and run this again." >&2
    exit 2
  fi
  micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "${@:2}"
}

# The virtual-threads server needs one, whichever JDK runs the build.
jdk_21_or_newer() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$tools/jdk/lib/jvm"; do
    if [ -x "$home/bin/jstat" ] && [[ $("$home/bin/java" -version 2>&1) =~ version\ \"(2[1-9]|[3-9][0-9]) ]]; then
      echo "$home"
      return
    fi
  done
  return 1
}

packages=()
have javac || packages+=(openjdk-17-jdk-headless)
have mvn || packages+=(maven)
have wrk || packages+=(wrk)
have ab || packages+=(apache2-utils)
have chromedriver || packages+=(chromium chromium-driver)
have cc || packages+=(gcc libc6-dev)
have nginx || have /usr/sbin/nginx || packages+=(nginx-light)
have /usr/sbin/sshd || packages+=(openssh-server)
have ssh || packages+=(openssh-client)
have ip || packages+=(iproute2)
have git || packages+=(git)
have unzip || packages+=(unzip)
have shellcheck || packages+=(shellcheck)
if [ "${#packages[@]}" -gt 0 ]; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
fi

# Without the preloader, one start in thousands finds an address taken that Windows programs need.
if [ ! -x /usr/lib/wine/wine64-preloader ]; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64 wine64-preloader
fi

if ! have actionlint; then
  if have go && ! have micromamba; then
    GOBIN=$tools/actionlint/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
  else
    from_conda_forge actionlint actionlint
  fi
fi

jdk_21_or_newer >/dev/null || from_conda_forge jdk 'openjdk>=21'
JAVA_HOME_21_OR_NEWER=$(jdk_21_or_newer)
export JAVA_HOME_21_OR_NEWER

# CMS needs it, and the textbook servers promise to run on it.
JAVA_HOME_8=$tools/jdk8
[ -x "$JAVA_HOME_8/bin/javac" ] || from_conda_forge jdk8 'openjdk=8'
export JAVA_HOME_8

WINDOWS_JDK=$tools/jdk-windows/Library/lib/jvm
[ -f "$WINDOWS_JDK/bin/jlink.exe" ] || from_conda_forge jdk-windows 'openjdk=17' --platform win-64
export WINDOWS_JDK
