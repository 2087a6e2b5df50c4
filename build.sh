#!/usr/bin/env bash
# A thin front to CMakeLists.txt. `./build.sh --help` lists the commands.
set -eEuo pipefail
[[ $0 == */* ]] && root=${0%/*} || root=.
dev=$root/build/dev

# shellcheck source=scripts/needs.sh
source "$root/scripts/needs.sh"
game_library=game.so
if [[ -v MSYSTEM ]]; then
    # shellcheck source=scripts/msys2.sh
    source "$root/scripts/msys2.sh"
    game_library=game.dll
fi

usage() {
    cat <<'TEXT'
Usage: ./build.sh [COMMAND]

  (none)           build the game, its library and the tools into build/dev
  run [ARGS]       build, then play with live reload
  test [NAME]      the quick tests, or one test or replay by name
  test all         also real windows, soaks, sanitizers and other compilers
  test platforms   the packages: a clean root, Wine, the browser
  golden           rewrite the pictures that tests compare with
  replays          solve the chambers again and rewrite their replays
  example [NAME]   build and play a game from examples/ (default: balloon)
  game             rebuild only the library
  release          build the shipped game into build/release
  package [SYSTEM] write dist/ for linux, windows or web (default: all three)
  install PREFIX   install the shipped game, its desktop entry and its icon
  bench [NAME]     the benchmarks
  lint [FILE...]   the format check and linters
  clean            remove what was built

CC picks the compiler. LIVE_CC picks the one that rebuilds the library (default: tcc where installed).
TEXT
}

wrong_call() {
    usage >&2
    exit 2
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

build_release() {
    configure release -DDEVELOPER_BUILD=OFF -DCMAKE_C_FLAGS=-O2
    ninja -C "$root/build/release" >&2
    [[ ! -v MSYSTEM ]] || bring_libraries "$root/build/release/nosedive.exe"
}

test_all() {
    build_dev quick_tests slow_tests
    build_release
    run_tests dev -LE platforms

    # The quick tests once more, for memory errors, undefined behaviour and line coverage.
    local checked=$root/build/checked part
    CC=gcc configure checked -DCMAKE_C_FLAGS="-g1 --coverage -fsanitize=address,undefined -fno-sanitize-recover=all"
    ninja -C "$checked" all quick_tests >&2
    find "$checked" -name '*.gcda' -delete
    run_tests checked -L quick
    for part in game/sim game/engine/core; do
        echo "Coverage of $part"
        (cd "$root" && gcovr --filter "$part/" --fail-under-line 90 --print-summary -o "build/coverage-${part##*/}.txt" \
            "build/checked/CMakeFiles/game_static.dir/$part")
    done
}

# Compiles every source without linking, with warnings as errors.
type_check() {
    local folder=$root/build/types-$1
    CC=$1 configure "types-$1" -DWARNINGS_AS_ERRORS=ON
    ninja -C "$folder" -t targets all | sed -n '/support\.dir\/\(cmake\|generated\)/d; s/\.o: .*/.o/p' |
        xargs -d '\n' ninja -C "$folder" >&2
}

test_one() {
    local name=${1##*/} target=()
    name=${name%.c} name=${name%_test} name=${name%.replay}
    [[ ! -e $root/tests/${name}_test.c ]] || target=("${name}_test")
    if [[ -e $root/tests/slow/${name}_test.c ]]; then
        need slow
        target=("${name}_test")
    fi
    if [[ -e $root/tests/platforms/${name}_test.c ]]; then
        need slow platforms
        "$root/build.sh" package "${name%%_*}"
        [[ $name != windows_live ]] || windows_developer_libraries
        target=("${name}_test")
    fi
    [[ $name != shipped ]] || build_release
    build_dev "${target[@]}"
    run_tests dev --verbose -R "^$name(\\.replay)?\$"
}

command=${1:-build}
shift || true
# shellcheck source=scripts/package.sh
[[ $command != @(package|test) ]] || source "$root/scripts/package.sh"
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
    exec sh "$root/cmake/live.sh" "$(realpath "$dev")/game.settings" "$root" "$(realpath "$dev")/$game_library"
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
        test_all
        ;;
    platforms)
        need slow platforms
        "$root/build.sh" package
        windows_developer_libraries
        build_dev platforms_tests
        run_tests dev -L platforms -j 1
        ;;
    *) test_one "$1" ;;
    esac
    ;;
release)
    need build
    build_release
    ;;
golden)
    need build test
    REFRESH_GOLDEN=1 test_one golden
    ;;
replays)
    need build
    build_dev
    "$dev/nosedive-headless" solve --relics --out "$root/tests/replays/chambers"
    "$dev/nosedive-headless" solve --playthrough --out "$root/tests/replays"
    ;;
example)
    need build
    build_dev "${1:-balloon}"
    exec "$dev/${1:-balloon}" "${@:2}"
    ;;
package)
    (($#)) || set -- linux windows web
    for system in "$@"; do
        [[ $system == @(linux|windows|web) ]] || wrong_call
        "package_$system"
    done
    ;;
install)
    (($# == 1)) || wrong_call
    need build
    build_release
    cmake --install "$root/build/release" --strip --prefix "$(realpath -m "$1")" >/dev/null
    echo "Installed $1/bin/nosedive" >&2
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
    if (($# == 0)); then
        type_check gcc
        type_check clang
    fi
    ;;
clean)
    [[ ! -d $root/build/clean-root ]] || as_root rm -rf "$root/build/clean-root"
    rm -rf "$root/build" "$root/dist" "$root/compile_commands.json"
    ;;
-h | --help | help)
    usage
    ;;
--version)
    sed -n 's/^project(Nosedive VERSION \([0-9.]*\).*/Nosedive \1/p' "$root/CMakeLists.txt"
    ;;
*)
    wrong_call
    ;;
esac
