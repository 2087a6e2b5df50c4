# shellcheck shell=bash
# The packages in dist/, for build.sh. Each is put together in build/package first.

# shellcheck source=scripts/sources.sh
source "${root:?}/scripts/sources.sh"
# shellcheck source=scripts/package_windows.sh
source "$root/scripts/package_windows.sh"

# stage_data FOLDER: a fresh folder with the game's data in it.
stage_data() {
    local scratch=$root/build/package/prefix
    build_release
    rm -rf "$1" "$scratch"
    cmake --install "$root/build/release" --component data --prefix "$scratch" >/dev/null
    mkdir -p "$root/dist"
    mv "$scratch/share/nosedive" "$1"
}

# write_notices FOLDER NAME=COPYRIGHT_FILE...: the licences of the libraries in a package.
write_notices() {
    local entry common
    {
        echo "Nosedive includes these libraries. Debian's source packages of the same names hold their sources."
        for entry in "${@:2}" "libstb=/usr/share/doc/libstb-dev/copyright"; do
            printf '\n======== %s ========\n\n' "${entry%%=*}"
            cat "${entry#*=}"
        done
    } >"$1/THIRD-PARTY-NOTICES.txt"
    # Debian's copyright files only point to these.
    for common in LGPL-2 Apache-2.0; do
        ! grep -q "common-licenses/$common" "$1/THIRD-PARTY-NOTICES.txt" ||
            cat "/usr/share/common-licenses/$common" >>"$1/THIRD-PARTY-NOTICES.txt"
    done
}

package_linux() {
    need build package_linux
    local folder=$root/build/package/nosedive library path owner notices=()
    stage_data "$folder"
    mkdir "$folder/lib"
    strip -o "$folder/nosedive" "$root/build/release/nosedive"
    # Debian's OpenAL needs the last three. The player's system supplies glibc, X11, GL and ALSA.
    for library in glfw cjson openal sndio bsd md; do
        path=$(ldd "$folder/nosedive" | awk -v name="lib$library.so" 'index($1, name) == 1 { print $3 }')
        cp -L "$path" "$folder/lib/"
        owner=$(dpkg-query -S "*/${path##*/}" | sed -n '1s/:.*//p')
        notices+=("$(dpkg-query -W -f '${source:Package}' "$owner")=/usr/share/doc/$owner/copyright")
    done
    write_notices "$folder" "${notices[@]}" python-glad=/usr/share/doc/python3-glad/copyright
    cp "$root/packaging/README.txt" "$folder"
    tar -C "${folder%/*}" --owner=0 --group=0 --mode=a+rX -czf "$root/dist/nosedive-linux.tar.gz" nosedive
    echo "Wrote dist/nosedive-linux.tar.gz" >&2
}

package_web() {
    need build package_web
    local data=$root/build/package/web-data folder=$root/dist/web cjson
    cjson=$(debian_source cjson bookworm)
    stage_data "$data"
    export NODE_PATH=/usr/share/nodejs # Emscripten's optimiser needs Debian's acorn
    emcmake cmake -S "$root" -B "$root/build/web" -G Ninja -DDEVELOPER_BUILD=OFF -DCMAKE_C_FLAGS=-O2 \
        -DTYPEGEN="$(realpath "$root/build/release/typegen")" -DCJSON_SOURCE="$cjson" \
        -DWEB_DATA="$(realpath "$data")" >/dev/null
    ninja -C "$root/build/web" >&2
    rm -rf "$folder"
    mkdir "$folder"
    cp "$root"/build/web/nosedive.{js,wasm,data} "$root"/packaging/web/* "$root/assets/icon.png" "$folder"
    write_notices "$folder" "cjson=$cjson/LICENSE" emscripten=/usr/share/doc/emscripten/copyright
    echo "Wrote dist/web" >&2
}
