#!/bin/sh
# Builds a game library as fast as it can be done: live.sh SETTINGS CHECKOUT LIBRARY
#
# CMake writes SETTINGS. The host runs this on each save, so every process started here shows in the time to screen.
# What is out of date is told by checksums: dates miss a file restored with an old one, or saved during a build.
set -efu
typegen='' game='' generated='' support='' default_compiler='' flags='' libraries='' other_systems='' emulator=''
# shellcheck source=/dev/null
. "$1"
cd -P "$2"
library=$3
work=$library.parts
compiler=${LIVE_CC:-$default_compiler}
recipe="$compiler $flags $PWD"
jobs=''
# Lists have an item on each line, so that paths may hold spaces.
line='
'
IFS=$line

# Builds take turns, so the last to finish has seen the last save.
[ -d "$work" ] || mkdir -p "$work"
exec 9>"$work/lock"
flock 9

# shellcheck disable=SC2086 # the compiler, the flags and the libraries are lists of words
compile() (
    IFS=' '
    exec $compiler -std=gnu11 -g -I"$game" -Igame -I. -isystem "$generated" $flags "$@"
)

# shellcheck disable=SC2086
link() {
    IFS=' '
    compile -shared -fPIC -Wl,-Bsymbolic -o "$work/library.new" "$@" "$work/types.o" "$work/rules_hash.c" \
        -L"$support" -Wl,-rpath="$support" -lsupport $libraries
}

start() {
    "$@" &
    jobs=$jobs$!$line
}

finish_jobs() {
    failed=false
    for job in $jobs; do
        wait "$job" || failed=true
    done
    jobs=''
    [ $failed = false ] || exit 1
}

# Sorts the sources into three parts, and adds up the checksums of each. The engine's says which libraries can share a
# cache.
survey() {
    files=$($emulator "$typegen" --survey "$work/rules_hash.c" "$game")
    engine='' rules='' rest='' engine_sum=0 rules_sum=0 rest_sum=0 rules_headers=0 all_headers=0
    for entry in $files; do
        sum=${entry%% *} file=${entry#* }
        file=${file% *}
        suffix=${file##*_}
        case "|$other_systems|" in *"|${suffix%.c}|"*) continue ;; esac
        case $file in
        game/engine/* | host/*) engine=$engine$file$line engine_sum=$((engine_sum + sum)) ;;
        "$game"/sim/*) rules=$rules$file$line rules_sum=$((rules_sum + sum)) ;;
        *) rest=$rest$file$line rest_sum=$((rest_sum + sum)) ;;
        esac
        case $file in *.h) all_headers=$((all_headers + sum)) ;; esac
        case $file in "$game"/sim/*.h) rules_headers=$((rules_headers + sum)) ;; esac
    done
}

# start_once NAME CHECKSUMS COMMAND...: starts the command, unless it has last succeeded with the same checksums.
start_once() {
    [ -e "$work/$1.made" ] && read -r made <"$work/$1.made" && [ "$made" = "$2 $recipe" ] && return
    start run_and_note "$@"
}

run_and_note() {
    echo >"$work/$1.made"
    run_command "$@"
    printf '%s\n' "$2 $recipe" >"$work/$1.made"
}

run_command() {
    shift 2
    "$@"
}

compile_types() {
    $emulator "$typegen" "$work/types.i" "$work/types.c" "$game/types.h"
    compile -fPIC -c "$work/types.c" -o "$work/types.o"
}

# Most changes to a header leave the types as they were.
describe_types() {
    compile -E -xc "$game/types.h" -o "$work/types.i"
    start_once types "$engine_sum $(cksum <"$work/types.i")" compile_types
    finish_jobs
}

# explain_unit FILES ERRORS: in a unit, a brace left open is an error in the next file, so try each by itself.
explain_unit() {
    mark=$(printf '^\357\273\277')
    # shellcheck disable=SC2086 # a list
    if file=$(grep -l "$mark" $1); then
        echo "${file%%"$line"*}:1: error: tcc can't read a byte order mark; save the file as plain UTF-8" >&2
        exit 1
    fi
    for file in $1; do
        case $file in *.c) compile -Wall -Werror -DENGINE_HASH=0 -c "$file" -o "$2.o" ;; esac
    done
    cat "$2" >&2
    exit 1
}

# compile_unit NAME FILES: tcc spends its time on headers, so it gets a whole part at once.
compile_unit() {
    for file in $2; do
        file=${file#"$game"/}
        case $file in *.c) printf '#include "%s"\n' "${file#game/}" ;; esac
    done >"$work/$1.c"
    compile -Wall -Werror -DENGINE_HASH=$engine_sum -c "$work/$1.c" -o "$work/$1.o" 2>"$work/$1.errors" ||
        explain_unit "$2" "$work/$1.errors"
}

# Includes run one way, so a part depends only on those before it.
build_in_units() {
    start_once rest "$engine_sum $rules_headers $rest_sum" compile_unit rest "$rest"
    start_once rules "$engine_sum $rules_sum" compile_unit rules "$rules"
    start_once engine "$engine_sum" compile_unit engine "$engine"
    finish_jobs
    link "$work/engine.o" "$work/rules.o" "$work/rest.o"
}

# Deletes each object whose list of dependencies names a file that has changed.
forget_stale_objects() {
    if ! grep -qsxF "$recipe" "$objects/recipe"; then
        rm -rf "$objects"
        mkdir "$objects"
        printf '%s\n' "$recipe" | tee "$objects/recipe" >"$objects/files"
    fi
    # The file that uses the engine's checksum changes with it.
    printf '%s\n' "$files" "$engine_sum game/engine/api.c 0" >"$objects/new files"
    sort "$objects/files" "$objects/new files" | uniq -u | sed 's| [^ ]*$||; s|.*/|/|; s| |\\ |g' >"$objects/changed"
    find "$objects" -name '*.d' -exec grep -lFf "$objects/changed" {} + | while read -r list; do
        rm -f "${list%.d}.o"
    done
    mv "$objects/new files" "$objects/files"
}

# compile_share SHARE COUNT: compiles every COUNT-th missing object.
compile_share() {
    index=0
    for file in $missing; do
        if [ $((index % $2)) = "$1" ]; then
            compile -O0 -fPIC -Wall -Werror=implicit-function-declaration -DENGINE_HASH=$engine_sum -MMD \
                -c "$file" -o "$objects/$file.o"
        fi
        index=$((index + 1))
    done
}

build_file_by_file() {
    objects=$work/objects missing='' cores=$(nproc)
    compiler="nice -n 5 $compiler" # every core will be busy, and the game must keep its frame rate
    forget_stale_objects
    for file in $engine $rules $rest; do
        case $file in *.h) continue ;; esac
        set -- "$@" "$objects/$file.o"
        [ -d "$objects/${file%/*}" ] || mkdir -p "$objects/${file%/*}"
        [ -e "$objects/$file.o" ] || missing=$missing$file$line
    done
    for share in $(seq 0 $((cores - 1))); do
        start compile_share "$share" "$cores"
    done
    finish_jobs
    link "$@"
}

survey
# shellcheck disable=SC3013 # every shell in use has it
[ "$work/types.made" -nt "$typegen" ] || rm -f "$work/types.made" "$work/headers.made"
start_once headers "$all_headers" describe_types
case ${compiler##*/} in
tcc*) build_in_units ;;
*) build_file_by_file ;;
esac
exec mv "$work/library.new" "$library"
