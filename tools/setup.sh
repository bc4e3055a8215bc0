# shellcheck shell=bash
# The set-up that the scripts beside this one share. Each step does nothing if it has been done.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Prints the entries of one section of packages.txt.
packages_for() {
  sed -n "/^\[$1\]/,/^\[/{/^[a-z]/p}" "$root/tools/packages.txt"
}

is_installed() {
  # shellcheck disable=SC2086 # One word for each alternative.
  [[ $(dpkg-query --show --showformat '${db:Status-Status} ' ${1//|/ } 2>/dev/null) =~ (^| )installed ]]
}

apt_install() {
  local as_root=()
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "packages are missing; as root, run: apt-get install $*"
    as_root=(sudo)
  fi
  say "Installing $*"
  "${as_root[@]}" apt-get update -qq >&2 || say "Some package lists could not be fetched; trying those at hand"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" >&2
}

# install_packages SECTION...
install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian: install the equivalents of tools/packages.txt ($*) if anything is missing"
    return
  fi
  local section entry missing=()
  for section in "$@"; do
    for entry in $(packages_for "$section"); do
      is_installed "$entry" || missing+=("${entry%%|*}")
    done
  done
  if ((${#missing[@]})); then apt_install "${missing[@]}"; fi
}

# Node.js is looked for on the PATH, since it often comes from elsewhere than Debian.
install_node_modules() {
  local missing=()
  command -v node >/dev/null || missing+=(nodejs)
  command -v npm >/dev/null || missing+=(npm)
  if ((${#missing[@]})); then
    command -v apt-get >/dev/null || fail "Node.js and npm are needed; install them"
    apt_install "${missing[@]}"
  fi
  local installed_from=$root/node_modules/.installed-from.json
  if ! cmp -s "$root/package-lock.json" "$installed_from"; then
    say "Installing the JavaScript checkers"
    (cd "$root" && npm ci --no-audit --no-fund >&2)
    cp "$root/package-lock.json" "$installed_from"
  fi
}

# configure [CMAKE_OPTION...]. Warnings are errors when CI=true.
configure() {
  local preset=default
  if [[ ${CI:-} == true ]]; then preset=ci; fi
  say "Configuring ($preset)"
  cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >/dev/null
}

# build TARGET
build() {
  say "Building $1"
  cmake --build "$root/build" --parallel "$cores" --target "$1" >&2
}

# build_preset PRESET TARGET, for the presets that have a folder of their own.
build_preset() {
  say "Building $2 ($1)"
  cmake -S "$root" --preset "$1" --log-level=WARNING >/dev/null
  cmake --build "$root/build-$1" --parallel "$cores" --target "$2" >&2
}

# run_tests FOLDER [CTEST_ARGUMENT...]
run_tests() {
  say "Testing"
  ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$cores" "${@:2}"
}

# A new build leaves the tests out, and so needs none of their packages.
build_program() {
  if [[ ! -f $root/build/build.ninja ]]; then configure -DBUILD_TESTING=OFF; fi
  build ninthpick
}
