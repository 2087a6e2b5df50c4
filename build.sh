#!/usr/bin/env bash
# A thin front to CMakeLists.txt. `./build.sh --help` lists the commands.
set -eEuo pipefail
[[ $0 == */* ]] && root=${0%/*} || root=.
dev=$root/build/dev

# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

usage() {
    cat <<'TEXT'
Usage: ./build.sh [COMMAND]

  (none)           build the game, its library and the tools into build/dev
  run [ARGS]       build, then play with live reload
  test [NAME]      the quick tests, or one test or replay by name
  test all         also real windows, soaks, sanitizers and other compilers
  game             rebuild only the library
  release          build the shipped game into build/release
  bench [NAME]     the benchmarks
  lint [FILE...]   the format check and linters
  clean            remove what was built

CC picks the compiler. LIVE_CC picks the one that rebuilds the library (default: tcc where installed).
TEXT
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$root/build/$1 compiler=${CC:-cc}
    shift
    # CMake can change neither the compiler nor the place of a build folder.
    local identity
    identity="$compiler $(realpath "$root")"
    [[ -e $folder/identity && $(<"$folder/identity") == "$identity" ]] || rm -rf "$folder"
    CC=$compiler cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >/dev/null
    echo "$identity" >"$folder/identity"
}

# build_dev [TARGET...]
build_dev() {
    configure dev -DCMAKE_C_FLAGS="-O2 -g"
    ln -sf build/dev/compile_commands.json "$root/compile_commands.json"
    ninja -C "$dev" all "$@" >&2
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$root/build/$1" --output-on-failure --no-tests=error -j "$(nproc)" "${@:2}"
}

test_one() {
    local name=${1##*/} target=()
    name=${name%.c} name=${name%_test} name=${name%.replay}
    [[ ! -e $root/tests/slow/${name}_test.c ]] || need slow
    [[ ! -e $root/tests/${name}_test.c && ! -e $root/tests/slow/${name}_test.c ]] || target=("${name}_test")
    build_dev "${target[@]}"
    run_tests dev --verbose -R "^$name(\\.replay)?\$"
}

command=${1:-build}
shift || true
case $command in
build)
    need build
    build_dev
    ;;
run)
    need build
    build_dev
    exec "$dev/nosedive" "$@"
    ;;
game)
    if [[ ! -e $dev/identity || $(<"$dev/identity") != *" $(realpath "$root")" ]]; then
        need build
        build_dev
    fi
    exec sh "$root/cmake/live.sh" "$(realpath "$dev")/game.settings" "$root" "$(realpath "$dev")/game.so"
    ;;
test)
    need build test
    case ${1:-} in
    '')
        build_dev quick_tests
        run_tests dev -L quick
        ;;
    all)
        need slow
        build_dev quick_tests slow_tests
        run_tests dev
        ;;
    *) test_one "$1" ;;
    esac
    ;;
release)
    need build
    configure release -DDEVELOPER_BUILD=OFF -DCMAKE_C_FLAGS=-O2
    ninja -C "$root/build/release" >&2
    ;;
bench)
    need build bench
    build_dev bench
    "$dev/bench" "$@"
    ;;
lint)
    need build lint
    configure dev -DCMAKE_C_FLAGS="-O2 -g"
    "$root/scripts/lint.sh" "$@"
    ;;
clean)
    rm -rf "$root/build" "$root/dist" "$root/compile_commands.json"
    ;;
-h | --help | help)
    usage
    ;;
--version)
    sed -n 's/^project(Nosedive VERSION \([0-9.]*\).*/Nosedive \1/p' "$root/CMakeLists.txt"
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
