#!/usr/bin/env bash
# clean_root.sh FOLDER COMMAND...: runs a command as `nobody` in a minimal Debian 12 that has only what a player's
# system supplies, with FOLDER as /mnt. The root is made once, in build/clean-root.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
clean=$root/build/clean-root
((EUID == 0)) || exec sudo --preserve-env=DISPLAY "$0" "$@"

# shellcheck source=scripts/sources.sh
source "$root/scripts/sources.sh"

if [[ ! -e $clean/finished ]]; then
    rm -rf "$clean"
    debootstrap --variant=minbase --include=libgl1,libgl1-mesa-dri,libx11-6,libasound2 bookworm "$clean" \
        "$(debian_mirror)" >&2
    touch "$clean/finished"
fi

# The mounts are in a namespace of their own, so they go with the process.
# shellcheck disable=SC2016
exec unshare --mount sh -ec '
    mount -t proc proc "$0/proc"
    mount --bind "$1" "$0/mnt"
    shift
    exec env -i PATH=/usr/sbin:/usr/bin HOME=/tmp DISPLAY="${DISPLAY:-}" chroot --userspec=nobody:nogroup "$0" "$@"
' "$clean" "$@"
