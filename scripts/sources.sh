# shellcheck shell=bash
# Debian's sources of the libraries that are compiled for other systems. They are kept in build/sources.

# debian_mirror: the address that this machine gets its Debian packages from.
debian_mirror() {
    # shellcheck disable=SC2016 # apt fills this in
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p
}

# debian_source PACKAGE SUITE: unpacks it once, and prints its folder.
debian_source() {
    local store folder
    store=$(realpath -m "${root:?}/build/sources")
    folder=$store/$1
    if [[ ! -d $folder ]]; then
        local apt=(apt-get -qq -o "Dir::Etc::SourceList=$store/$2/list" -o Dir::Etc::SourceParts=/dev/null
            -o "Dir::State::Lists=$store/$2" -o "Dir::Cache=$store/$2" -o APT::Sandbox::User="$(id -un)")
        mkdir -p "$store/$2/partial" "$store/download"
        [[ -n $(debian_mirror) ]] || update_package_lists
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) $2 main" >"$store/$2/list"
        "${apt[@]}" -o APT::Get::List-Cleanup=false update >&2
        # apt has checked the files against the signed index.
        (cd "$store/download" && "${apt[@]}" source --download-only "$1" && dpkg-source -q --no-check -x ./*.dsc unpacked) >&2
        mv "$store/download/unpacked" "$folder"
        rm -r "$store/download"
    fi
    echo "$folder"
}
