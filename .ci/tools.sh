# What the scripts in this folder share. They run from the project's root.
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/boardjudge

# Prints the folder of a conda-forge package, installing it on first use.
# Further arguments go to micromamba.
toolchain() {
    local folder="$cache/${1/=/-}"
    if [[ ! -e $folder/.complete ]]; then
        rm -rf "$folder"
        micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2 || return
        touch "$folder/.complete"
    fi
    echo "$folder"
}

# `need COMMAND PACKAGE...` installs the Debian packages, unless the command is there.
need() {
    command -v "$1" > /dev/null || need_packages "${@:2}"
}

# Installs the Debian packages, unless all are there.
need_packages() {
    dpkg --status "$@" &> /dev/null && return
    local root=()
    ((EUID == 0)) || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}
