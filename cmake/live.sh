#!/bin/sh
# Builds a game library as fast as it can be done: live.sh SETTINGS CHECKOUT LIBRARY
# CMake writes SETTINGS. The host runs this on each save, so every process started here shows in the time to screen.
set -efu
typegen='' game='' generated='' support='' default_compiler='' flags='' libraries=''
# shellcheck source=/dev/null
. "$1"
cd -P "$2"
library=$3
work=$library.parts
compiler=${LIVE_CC:-$default_compiler}
newline='
'

# Builds take turns, so the last to finish has seen the last save.
[ -d "$work" ] || mkdir -p "$work"
exec 9>"$work/lock"
flock 9

# shellcheck disable=SC2086 # the compiler and the flags are lists of words
compile() {
    $compiler -std=gnu11 -g -I"$game" -Igame -I. -isystem "$generated" $flags "$@"
}

# shellcheck disable=SC2086
link() {
    compile -shared -Wl,-Bsymbolic -o "$work/library" "$@" -L"$support" -Wl,-rpath="$support" -lsupport $libraries
}

# Two libraries with the same engine can share a cache.
sum_engine() {
    for file in $files; do
        case $file in game/engine/*) set -- "$@" "$file" ;; esac
    done
    cat host/game_api.h "$@" | cksum >"$work/checksum"
}

describe_types() {
    for file in $files; do
        case $file in "$game"/sim/*) set -- "$@" "$file" ;; esac
    done
    "$typegen" "$work/types.i" "$work/new_types.c" "$game/types.h" "$@"
}

build_as_one_unit() {
    while read -r file; do
        file=${file#"$game"/}
        printf '#include "%s"\n' "${file#game/}"
    done <"$work/sources" >"$work/unit.c"
    echo '#include "new_types.c"' >>"$work/unit.c"
    link -Wall -Werror -DENGINE_HASH="$hash" "$work/unit.c"
}

# Deletes the objects that are out of date. It goes by the time of the last change of any kind, where make and Ninja
# go by the modification time and so miss a file restored with an old date, or saved while it was being compiled.
forget_stale_objects() {
    recipe="$compiler $flags $PWD"
    if ! grep -qsxF "$recipe" "$objects/recipe"; then
        rm -rf "$objects"
        mkdir "$objects"
        echo "$recipe" | tee "$objects/recipe" >"$objects/began"
    fi
    {
        find game "$game" host/game_api.h -name '*.[ch]' -cnewer "$objects/began"
        cmp -s "$work/checksum" "$objects/checksum" || grep -rl ENGINE_HASH game
        cmp -s "$work/new_types.c" "$objects/types.c" || echo types.c
    } | sed 's|.*/||; s| |\\ |g; s|^|/|' >"$objects/changed"
    find "$objects" -name '*.d' -exec grep -lFf "$objects/changed" {} + | while read -r list; do
        rm -f "${list%.d}.o"
    done
    cp "$work/checksum" "$objects/checksum"
    cp "$work/new_types.c" "$objects/types.c"
    mv "$work/began" "$objects/began"
}

# compile_share SHARE COUNT: compiles every COUNT-th missing object.
compile_share() {
    index=0
    while read -r file && read -r object; do
        if [ $((index % $2)) = "$1" ]; then
            compile -O0 -fPIC -Wall -Werror=implicit-function-declaration -DENGINE_HASH="$hash" -MMD \
                -c "$file" -o "$object"
        fi
        index=$((index + 1))
    done <"$objects/missing"
}

build_incrementally() {
    objects=$work/objects
    forget_stale_objects
    echo "$objects/types.c" >>"$work/sources"
    while read -r file; do
        object=$objects/${file#"$objects/"}.o
        set -- "$@" "$object"
        [ -d "${object%/*}" ] || mkdir -p "${object%/*}"
        [ -e "$object" ] || printf '%s\n' "$file" "$object"
    done <"$work/sources" >"$objects/missing"

    cores=$(nproc) share=0 workers='' failed=''
    while [ $share -lt "$cores" ]; do
        compile_share $share "$cores" &
        workers="$workers $!" share=$((share + 1))
    done
    for worker in $workers; do
        wait "$worker" || failed=yes
    done
    [ -z "$failed" ] || exit 1
    link "$@"
}

echo >"$work/began"
compile -E -xc "$game/types.h" -o "$work/types.i" &
preprocessor=$!
files=$(find game/engine "$game" -name '[.#]*' -prune -o -name '*.[ch]' ! -name '*_windows.c' ! -name '*_web.c' \
    ! -type d -print | LC_ALL=C sort -u)
IFS=$newline
sum_engine &
for file in $files; do
    case $file in *.c) printf '%s\n' "$file" ;; esac
done >"$work/sources"
wait $preprocessor
describe_types
wait $!
IFS=' '
read -r sum size <"$work/checksum"
hash=$((size << 32 | sum))

case ${compiler##*/} in
tcc*) build_as_one_unit ;;
*) build_incrementally ;;
esac
mv "$work/library" "$library"
