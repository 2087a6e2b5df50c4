#!/usr/bin/env bash
# Checks the format of the given files, or of all, and runs their linters. Needs a configured build/dev.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($#)); then
    files=("$@")
else
    mapfile -t files < <(git ls-files --cached --others --exclude-standard)
fi

# each PATTERN COMMAND...: runs the command on each file that matches, on every core. Given several files,
# clang-tidy 14 loses track of va_start after the first.
each() {
    local pattern=$1
    shift
    { printf '%s\n' "${files[@]}" | grep -E "$pattern" || true; } | xargs -r -d '\n' -n 1 -P "$(nproc)" "$@"
}

# shellcheck disable=SC2317 # xargs calls it
tidy() {
    local output
    output=$(clang-tidy --quiet -p build/dev "$@" 2>&1) || {
        grep -v 'warnings\? generated' <<<"$output"
        return 1
    }
}
export -f tidy

status=0
each '\.[ch]$' clang-format --dry-run --Werror || status=1
each '\.sh$|^\.ci/run$' shellcheck -x || status=1
each '\.py$' /usr/bin/flake8 || status=1
mapfile -t python < <(printf '%s\n' "${files[@]}" | grep '\.py$' || true)
((${#python[@]} == 0)) || /usr/bin/mypy --strict --ignore-missing-imports --cache-dir build/mypy "${python[@]}" || status=1
# The files of other systems take the flags of their neighbours, and are type checked here too.
foreign=(--extra-arg={-Werror,-idirafter/usr/include,-Wno-dollar-in-identifier-extension})
# On Windows, abort calls its handler like any function.
each '_windows\.c$' bash -c 'tidy "$@"' tidy "${foreign[@]}" --extra-arg=--target=x86_64-w64-mingw32 \
    --checks=-bugprone-signal-handler || status=1
each '_web\.c$' bash -c 'tidy "$@"' tidy "${foreign[@]}" --extra-arg=--target=wasm32-unknown-emscripten \
    --extra-arg=--sysroot=/usr/share/emscripten/cache/sysroot || status=1
mapfile -t files < <(printf '%s\n' "${files[@]}" | grep -Ev '_(windows|web)\.c$')
each '\.c$' bash -c 'tidy "$@"' tidy || status=1
exit "$status"
