# shellcheck shell=bash
# The Windows builds, made with MinGW, for scripts/package.sh.

windows_toolchain=$(realpath "${root:?}/cmake/windows/cross.cmake")

# windows_library PACKAGE SUITE [CMAKE_OPTION...]: builds Debian's source of a library, once.
windows_library() {
    local prefix source
    prefix=$(realpath -m "$root/build/windows-libraries")
    # What is installed there knows its own path.
    [[ ! -e $prefix/$1.made || $(<"$prefix/$1.made") != "$prefix $*" ]] || return 0
    echo "Building $1 for Windows" >&2
    source=$(debian_source "$1" "$2")
    rm -rf "$prefix/work"
    cmake -S "$source" -B "$prefix/work" -G Ninja --toolchain "$windows_toolchain" -Wno-dev --no-warn-unused-cli \
        --log-level=ERROR -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG -w" "${@:3}" >/dev/null
    ninja --quiet -C "$prefix/work" -j "$(nproc)" >&2
    cmake --install "$prefix/work" --strip >/dev/null
    rm -r "$prefix/work"
    echo "$prefix $*" >"$prefix/$1.made"
}

windows_game_libraries() {
    windows_library cjson bookworm -DBUILD_SHARED_LIBS=OFF -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS,PUBLIC_SYMBOLS}=OFF \
        -DCMAKE_C_FLAGS=-DCJSON_HIDE_SYMBOLS
    windows_library glfw3 bookworm -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
    windows_library openal-soft trixie -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,UPDATE_BUILD_VERSION}=OFF \
        -DALSOFT_BACKEND_{DSOUND,PIPEWIRE,PULSEAUDIO,JACK,PORTAUDIO}=OFF -DALSOFT_REQUIRE_WASAPI=ON \
        -DCMAKE_PROJECT_OpenAL_INCLUDE="${windows_toolchain%/*}/openal.cmake"
}

windows_developer_libraries() {
    windows_library cmocka bookworm -DWITH_EXAMPLES=OFF
    windows_library libuv1 bookworm -DBUILD_TESTING=OFF
}

package_windows() {
    need build package_windows
    local folder=$root/build/package/nosedive built=$root/build/windows sources=$root/build/sources
    windows_game_libraries
    stage_data "$folder"
    configure windows --toolchain "$windows_toolchain" -DDEVELOPER_BUILD=OFF -DCMAKE_C_FLAGS=-O2 \
        -DTYPEGEN="$(realpath "$root/build/release/typegen")"
    ninja -C "$built" >&2
    x86_64-w64-mingw32-strip -o "$folder/nosedive.exe" "$built/nosedive.exe"
    cp "$root/build/windows-libraries/bin/OpenAL32.dll" "$root/packaging/README.txt" "$folder"
    write_notices "$folder" "cjson=$sources/cjson/LICENSE" "glfw3=$sources/glfw3/LICENSE.md" \
        "openal-soft=$sources/openal-soft/"{debian/copyright,BSD-3Clause,LICENSE-pffft} \
        "openal-soft=$(echo "$sources"/openal-soft/fmt-*/LICENSE)" \
        mingw-w64=/usr/share/doc/mingw-w64-common/copyright python-glad=/usr/share/doc/python3-glad/copyright
    (cd "${folder%/*}" && zip -q -r -X -9 - nosedive) >"$root/dist/nosedive-windows.zip"
    echo "Wrote dist/nosedive-windows.zip" >&2
}
