# shellcheck shell=bash
# The Debian packages that each kind of work needs, and `need`, which installs those that are missing.

declare -A packages=(
    [build]="gcc libc6-dev tcc binutils cmake ninja-build pkgconf python3-glad libglfw3-dev libstb-dev libcjson-dev
             libopenal-dev libuv1-dev libegl-dev libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri"
    [test]="libcmocka-dev"
    [slow]="clang libclang-rt-dev gdb gcovr xvfb xdotool glslang-tools python3-jsonschema"
    [package_linux]="tar gzip"
    [package_windows]="gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix dpkg-dev zip"
    [package_web]="emscripten dpkg-dev"
    [platforms]="debootstrap wine wine64 unzip desktop-file-utils git chromium python3"
    [bench]="libcmocka-dev libsdl2-dev xvfb xdotool"
    [lint]="clang clang-format clang-tidy git shellcheck flake8 mypy python3-numpy python3-pil libcmocka-dev libsdl2-dev
            mingw-w64-x86-64-dev emscripten"
)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# One unreachable source makes the update fail, though the others were read.
update_package_lists() {
    as_root apt-get update -qq >&2 || true
}

# need KIND...
need() {
    local kind name wanted=() missing=() installed
    for kind in "$@"; do
        read -r -d '' -a names <<<"${packages[$kind]}" || true
        wanted+=("${names[@]}")
    done
    if ! command -v apt-get >/dev/null; then
        # Other systems name their packages differently, so only a failure shows that one is missing.
        trap 'echo "This needs what Debian calls: '"${wanted[*]}"'" >&2' ERR
        return
    fi
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
    for name in "${wanted[@]}"; do
        [[ $installed$'\n' == *"installed $name"$'\n'* && $installed$'\n' != *"not-installed $name"$'\n'* ]] ||
            missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
