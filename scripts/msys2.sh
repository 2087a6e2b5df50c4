# shellcheck shell=bash
# What build.sh does differently under MSYS2, where build.bat starts it.

declare -A msys2_packages=(
    [build]="gcc cmake ninja pkgconf python-glad glfw stb cjson openal libuv"
    [test]="cmocka"
)

# need KIND...
need() {
    local kind name wanted=(util-linux) missing # the first has flock
    if [[ $MSYSTEM != UCRT64 ]]; then
        echo "On Windows, use build.bat or MSYS2's UCRT64 shell." >&2
        exit 1
    fi
    for kind in "$@"; do
        if [[ ! -v msys2_packages[$kind] ]]; then
            echo "This command needs Linux." >&2
            exit 1
        fi
        for name in ${msys2_packages[$kind]}; do
            wanted+=("mingw-w64-ucrt-x86_64-$name")
        done
    done
    mapfile -t missing < <(pacman --deptest "${wanted[@]}")
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    pacman --sync --needed --noconfirm "${missing[@]}" >&2 && return
    echo "That failed. Update MSYS2 with \"pacman -Syu\" in its own shell, and try again." >&2
    exit 1
}

# bring_libraries PROGRAM: copies the DLLs that it needs of MSYS2 beside it, so that a double click starts it.
bring_libraries() {
    local name
    for name in $(objdump -p "$1" | sed -n 's/.*DLL Name: \([[:graph:]]*\).*/\1/p'); do
        [[ -e $MINGW_PREFIX/bin/$name ]] || continue
        cp -u "$MINGW_PREFIX/bin/$name" "${1%/*}"
        bring_libraries "${1%/*}/$name"
    done
}
