# shellcheck shell=bash
# What the scripts share: the package lists, installing them, and building quietly.
# Everything here writes to standard error and leaves standard input alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Debian 12's default Clang is too old for this code. Later systems' defaults are not.
NIMWALK_CLANG_SUFFIX=$(! grep -qsx VERSION_CODENAME=bookworm /etc/os-release || echo -16)
export NIMWALK_CLANG_SUFFIX

packages_for() {
    case $1 in
    program) echo g++ cmake ninja-build pkg-config libcli11-dev libfmt-dev libgmp-dev libhwy-dev \
        libutfcpp-dev rapidjson-dev libarchive-dev libtomlplusplus-dev universal-ctags bubblewrap \
        default-jdk-headless libasm-java libevent-dev esbuild ;;
    tests) echo libgtest-dev libgmock-dev nlohmann-json3-dev python3 ;;
    clang) echo {clang,lld,llvm}"$NIMWALK_CLANG_SUFFIX" "libclang-rt$NIMWALK_CLANG_SUFFIX-dev" ;;
    lint) echo "clang-format$NIMWALK_CLANG_SUFFIX" clang-tidy-22 shellcheck python3-flake8 \
        python3-mypy checkstyle ;;
    packaging) echo git file dpkg-dev man-db zsh zip unzip lintian nettle-dev liblzma-dev libbz2-dev \
        zlib1g-dev libzstd-dev liblz4-dev libacl1-dev ;;
    # A Node from outside Debian brings its own npm, and conflicts with Debian's.
    page) echo emscripten cmake ninja-build libfmt-dev libhwy-dev libutfcpp-dev rapidjson-dev \
        "$(command -v npm >/dev/null || echo nodejs npm)" ;;
    browser) echo chromium firefox-esr fonts-dejavu-core ;;
    coverage) echo gcovr ;;
    bench) echo python3-numpy python3-scipy python3-sympy python3-gmpy2 ;;
    esac
}

say() { printf '%s\n' "$*" >&2; }

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local log
    if ! log=$("$@" 2>&1 </dev/null); then
        say "$log"
        say "Failed: $*"
        return 1
    fi
}

# Installs whichever packages of these groups are missing.
need() {
    local group package installed wanted=() missing=() as_root=()
    for group; do
        read -ra wanted <<<"${wanted[*]-} $(packages_for "$group")"
    done
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -x "$root/build/nimwalk" ] && [ "$*" = program ] && return
        say "This is not Debian or Ubuntu, so nothing will be installed. If the build fails, install"
        say "your system's versions of: ${wanted[*]}"
        return
    fi
    # shellcheck disable=SC2016
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    say "Installing with apt: ${missing[*]}"
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            say "That needs root, and there is no sudo here. As root, run:"
            say "  apt-get update && apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source must not stop an install from the others.
    quietly "${as_root[@]}" apt-get update || true
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y \
        -o DPkg::Lock::Timeout=300 --no-install-recommends "${missing[@]}"
}

# Builds a folder's targets (all, if none is named). Ninja's default of two more jobs than there
# are processors only costs memory here.
build() {
    local folder=$1
    shift
    quietly ninja -C "$root/$folder" -j "$(getconf _NPROCESSORS_ONLN)" "$@"
}

configure() { quietly cmake -S "$root" --preset "$@"; }
