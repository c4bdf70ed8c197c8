#!/usr/bin/env bash
# Installs the built tree in each supported way, and runs both games from outside the checkout.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
. "$(dirname "$0")/../../scripts/lib/setup.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
passed=0

# Receives what is being checked, a pattern, and a command whose output must match it.
expect() {
    local what=$1 pattern=$2 output
    output=$("${@:3}" 2>&1) || true
    if ! grep -qE -- "$pattern" <<<"$output"; then
        say "FAILED: $what: expected /$pattern/ in:"$'\n'"$output"
        exit 1
    fi
    say "ok: $what"
    passed=$((passed + 1))
}

plays_both_games() {
    expect "$1 plays Nim" 'Ann is the winner' "$2" nim --pile 2 --first human <<<$'C\nAnn\n1'
    expect "$1 plays the walk" 'ends after 3 rounds' "$2" walk --die 1..4 --rolls 3,4,2
}

builds_consumer() {
    quietly cmake -G Ninja -S "$root/tests/install/consumer" -B "$1" "${@:2}" \
        -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,nlohmann_json,CLI11}=ON
    quietly cmake --build "$1" -j "$(getconf _NPROCESSORS_ONLN)"
    expect "$1 plays both games" '^31 30 15 14 7 6 3 2 1 \| 10 \| 1537/243$' "$1/consumer"
}

bash_offers() {
    # shellcheck disable=SC2016
    bash -c '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _nimwalk; echo "${COMPREPLY[*]}"' \
        prefix/share/bash-completion/completions/nimwalk nimwalk "$@"
}

zsh_offers() {
    # shellcheck disable=SC2016
    zsh -fc 'fpath=(prefix/share/zsh/site-functions $fpath); autoload -U _nimwalk
        compadd() { echo "$@" }; words=("$@"); CURRENT=$#; _nimwalk' zsh nimwalk "$@"
}

quietly cmake --install "$root/build" --prefix "$scratch/prefix"
plays_both_games "cmake --install" prefix/bin/nimwalk
expect "the man page" 'nimwalk walk simulate' man -l prefix/share/man/man1/nimwalk.1
expect "a sound man page" '^$' sh -c 'man --warnings -l prefix/share/man/man1/nimwalk.1 >/dev/null'
expect "bash completes a command" '^solve$' bash_offers nim so
expect "bash completes a value" '^novice casual smart$' bash_offers nim --seed 1 --computer ''
# shellcheck disable=SC2016
expect "grade takes paths" '^FILES ' bash -c '. "$0"; _nimwalk_candidates nim grade grade' \
    prefix/share/bash-completion/completions/nimwalk
expect "zsh completes a value" 'bounce stay finish' zsh_offers walk solve --overshoot ''
expect "the page" '<canvas|<svg' cat prefix/share/nimwalk/nimwalk.html

DEBFULLNAME="Install check" DEBEMAIL=check@example.invalid quietly "$root/scripts/package"
mkdir deb
cp "$root"/build/dist/nimwalk_*.deb deb
dpkg-deb --extract deb/nimwalk_*.deb unpacked
plays_both_games "the .deb" unpacked/usr/bin/nimwalk
expect "the .deb's dependencies" \
    '^((libarchive13|libarchive13t64|libc6|libevent-(core|extra)-[^ ,]+|libgcc-s1|libgmp10|libgmpxx4ldbl|libstdc\+\+6)( \([^)]*\))?(, |$))+$' \
    dpkg-deb --field deb/nimwalk_*.deb Depends
expect "the .deb's maintainer" '^Install check <' dpkg-deb --field deb/nimwalk_*.deb Maintainer
expect "lintian finds no error" '^sound$' sh -c 'lintian --fail-on error deb/*.deb && echo sound'
expect "apt accepts the .deb" '^(Inst )?nimwalk' apt-get install --simulate ./deb/nimwalk_*.deb
expect "the .deb's zsh folder" _nimwalk ls unpacked/usr/share/zsh/vendor-completions

mkdir empty
cp "$root/build/dist/nimwalk" empty
in_empty_root() { unshare --map-root-user --root empty /nimwalk "$@"; }
plays_both_games "the static file, in an empty root," in_empty_root
expect "the notices" 'GNU LESSER GENERAL PUBLIC LICENSE' cat "$root/build/dist/NOTICES"

# Gradescope unpacks the zip into source/, and copies run_autograder beside it.
mkdir -p autograder/{results,submission}
unzip -q "$root/build/dist/gradescope-walk.zip" -d autograder/source
cp autograder/source/run_autograder autograder
autograde() { autograder/run_autograder >&2 && cat autograder/results/results.json; }
cp "$root"/examples/random_walk/cpp/* autograder/submission
expect "Gradescope gives the model answer full marks" '^\{"score":100' autograde
sed -i 's/int min;/int min/' autograder/submission/MyDie.hpp
expect "Gradescope shows a compiler error" 'MyDie.hpp:[0-9:]+ error' autograde
rm autograder/source/nimwalk
expect "Gradescope has results even so" '^\{"output".*by hand' autograde

builds_consumer find_package "-DCMAKE_PREFIX_PATH=$scratch/prefix"

# A fresh repository, so that changes not yet committed are tested too.
mkdir origin
tar -C "$root" -c CMakeLists.txt cmake include src | tar -C origin -x
git -C origin init -q -b main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid commit -q -m test
builds_consumer FetchContent "-DNIMWALK_URL=file://$scratch/origin" -DNIMWALK_WERROR=ON

# The same folder already holds the library, which is most of the program.
quietly cmake FetchContent -DNIMWALK_PROGRAM=ON -DNIMWALK_GRADING=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11=OFF,LibArchive=ON}
quietly cmake --build FetchContent -j "$(getconf _NPROCESSORS_ONLN)" --target nimwalk
without_grading=FetchContent/_deps/nimwalk-build/nimwalk
plays_both_games "the program without grading" "$without_grading"
expect "it checks a transcript" '^PASS' "$without_grading" nim check \
    "$root/tests/samples/nim-two-games.txt"
expect "it has no grade" "not 'grade'" "$without_grading" nim grade

echo "install: $passed passed, 0 failed"
