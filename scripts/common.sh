# shellcheck shell=bash
# What the other scripts share. Sourcing it moves to the top of the source tree.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck disable=SC2034  # The other scripts use it.
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# install_packages GROUP...: installs what is missing from those groups of scripts/packages.txt.
install_packages() {
  local group package description missing=() needed=()
  while read -r group package description; do
    [[ -n $group && " $* " == *" $group "* ]] || continue
    needed+=("$description")
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done <scripts/packages.txt

  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you. You need:" >&2
    printf '  %s\n' "${needed[@]}" >&2
    command -v cmake >/dev/null
    return
  fi
  ((${#missing[@]} > 0)) || return 0
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq || echo "The package lists could not be updated. Trying the old ones." >&2
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# configure [CMAKE_ARGUMENT...]: sets up a release build in build/.
configure() {
  # Debian's Python packages are for its own interpreter, which may not be the first on the path.
  local python=()
  if command -v apt-get >/dev/null; then python=(-DPython_EXECUTABLE=/usr/bin/python3); fi
  cmake -S . -B build --log-level=WARNING --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release "${python[@]}" "$@" >&2
}
