#!/usr/bin/env bash
# Builds one libFuzzer target under ASan and UBSan, and runs it. Its corpus and finds are kept in build/fuzz/TARGET.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=${1:-}
if [[ ! -e tests/fuzz/$target.c ]]; then
    echo "Usage: tests/fuzz/run.sh aseprite|ldtk|replay [SECONDS [LIBFUZZER_OPTION...]]" >&2
    exit 2
fi
build=$PWD/build/fuzz
work=$build/$target
flags=(-O1 -g "-fsanitize=address,undefined,float-cast-overflow" -fno-sanitize-recover=all)

CC=clang cmake -S . -B "$build" -G Ninja --log-level=WARNING -DDEVELOPER_BUILD=OFF \
    -DCMAKE_C_FLAGS="${flags[*]} -fsanitize=fuzzer-no-link"
ninja -C "$build" game_static
mkdir -p "$work/corpus"
clang "${flags[@]}" -fsanitize=fuzzer -Igame "tests/fuzz/$target.c" "$build"/lib{game_static,support}.a -lcjson -lm \
    -o "$work/fuzzer"

case $target in
aseprite) FUZZ_SEEDS=$work/corpus ./build.sh test aseprite ;;
ldtk)
    cp tests/fixtures/ldtk/*.ldtk "$work/corpus"
    cp -r tests/fixtures/ldtk/worlds "$work"
    ;;
replay)
    cp tests/fuzz/*.replay "$work/corpus"
    cp levels/nosedive.ldtk "$work"
    ;;
esac
cd "$work"
exec ./fuzzer -max_total_time="${2:-600}" -max_len=8192 -timeout=20 "${@:3}" corpus
