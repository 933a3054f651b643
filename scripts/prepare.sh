# shellcheck shell=bash
# What the scripts and .ci/run share: the packages, and the steps before running.
# Nothing here reads standard input or writes to standard output, which belong to the program.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# Debian's and Ubuntu's names. Roboto is for digits; the other fonts add, for printed titles, Arabic
# and Hebrew, Chinese, Japanese and Korean, and Devanagari.
program_packages=(gcc libc6-dev cmake make ninja-build pkg-config libncurses-dev libglib2.0-dev
    libjansson-dev libcsv-dev libexpat1-dev zlib1g-dev libminizip-dev libcairo2-dev libpango1.0-dev
    fonts-roboto-unhinted fonts-dejavu-core fonts-wqy-microhei fonts-lohit-deva)
test_packages=(binutils libcmocka-dev libvterm-dev ncurses-term poppler-utils picosat)

say() {
    printf '%s\n' "$*" >&2
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs those of the named packages that are missing. Without apt it only remembers the names,
# for `configure` to give if something turns out to be missing.
install_packages() {
    local installed package missing=()
    if ! has_apt; then
        unchecked_packages="$*"
        return
    fi
    # shellcheck disable=SC2016 # The fields are dpkg-query's.
    installed=$(dpkg-query --show --showformat ' ${Package}=${db:Status-Status} ' "$@" 2>/dev/null) ||
        true
    for package in "$@"; do
        [[ $installed == *" $package=installed "* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
        say "Packages are missing, and there is no sudo. As root, run:"
        say "    apt-get update && apt-get install ${missing[*]}"
        exit 2
    fi
    say "Installing missing packages: ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that we need.
    as_root apt-get -qq update </dev/null >&2 || true
    if ! as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 \
        install --no-install-recommends "${missing[@]}" </dev/null >/dev/null; then
        say "Could not install them. As root, run: apt-get install ${missing[*]}"
        exit 2
    fi
}

install_program_packages() {
    install_packages "${program_packages[@]}"
}

# Further packages may be named.
install_test_packages() {
    install_packages "${program_packages[@]}" "${test_packages[@]}" "$@"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        say "$output"
        return 1
    }
}

# Whether CMake finished making the folder, and made it for this checkout where it is now.
is_configured() {
    { [ -f "$1/build.ninja" ] || [ -f "$1/Makefile" ]; } && [ -f "$1/CMakeCache.txt" ] &&
        [ "$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$1/CMakeCache.txt")" -ef "$root" ]
}

# configure FOLDER [CMAKE-OPTION]...
configure() {
    local folder=$1 generator=()
    shift
    if ! is_configured "$folder"; then
        rm -f "$folder/CMakeCache.txt"
        if command -v ninja >/dev/null; then generator=(-G Ninja); fi
    fi
    quietly cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@" && return
    if [ -n "${unchecked_packages:-}" ]; then
        say "This system has no apt, so install its own packages for what Debian calls:"
        say "    $unchecked_packages"
    fi
    exit 2
}

# build FOLDER [TARGET]...
build() {
    local folder=$1
    shift
    quietly cmake --build "$folder" --parallel "$cores" --target "${@:-all}" || exit 2
}

# run_tests FOLDER [CTEST-OPTION]...
run_tests() {
    (cd "$1" && ctest --parallel "$cores" --output-on-failure --no-tests=error "${@:2}")
}
