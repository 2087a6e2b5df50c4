#!/bin/sh
# msys2.sh FOLDER CHECKOUT: fills a folder with what build.bat needs of MSYS2, for Wine. It is also the shell's HOME.
# The compiler is Debian's MinGW, the libraries are the checkout's cross builds, and the other tools are Linux's.
set -eu
here=$(realpath "${0%/*}")
mkdir -p "$1/usr/bin"
cd "$1"
ln -s "$2/build/windows-libraries" ucrt64
x86_64-w64-mingw32-windres -I "$2/packaging/windows" "$2/packaging/windows/program.rc" -O coff -o resources.o
x86_64-w64-mingw32-gcc-posix "$here/forward_windows.c" resources.o -o usr/bin/bash.exe
cp usr/bin/bash.exe usr/bin/sh.exe
cp usr/bin/bash.exe usr/bin/addr2line.exe

# It knows only which packages it has been asked to install.
cat >usr/bin/pacman <<'SCRIPT'
#!/bin/sh
touch ~/installed
case $1 in
--deptest) shift && ! printf '%s\n' "$@" | grep -vxFf ~/installed ;;
--sync) shift 3 && printf '%s\n' "$@" >>~/installed ;;
esac
SCRIPT
chmod +x usr/bin/pacman

cat >.profile <<'SCRIPT'
export PATH=~/usr/bin:$PATH MINGW_PREFIX=~/ucrt64 WINEPATH="Z:$HOME/ucrt64/bin;Z:$HOME/usr/bin"
export CMAKE_TOOLCHAIN_FILE=$(realpath ~/ucrt64/../../cmake/windows/cross.cmake)
export C_INCLUDE_PATH=~/ucrt64/include
# MSYS2 starts NAME.exe when asked for NAME.
exec() {
    [ ! -e "$1.exe" ] || set -- wine "$1.exe" "${@:2}"
    builtin exec "$@"
}
SCRIPT
