# shellcheck shell=bash disable=SC2034 # the variables are for those scripts
# The set-up that ./play, ./check and the scripts here share. Everything it says goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${CRIMSON_BUILD_DIR:-$root/build}
jobs=$(getconf _NPROCESSORS_ONLN)
test_jobs=$((5 * jobs)) # a test in a terminal waits for four fifths of its time
sanitizers='-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'

# GNU make, which FreeBSD's own is not.
make='make'
[[ $(uname) != FreeBSD ]] || make=gmake

# Homebrew keeps the libraries that macOS also has out of pkg-config's way.
if command -v brew >/dev/null; then
    PKG_CONFIG_PATH=$(printf '%s:' "$(brew --prefix)"/opt/{ncurses,libedit,zlib}/lib/pkgconfig)${PKG_CONFIG_PATH-}
    export PKG_CONFIG_PATH
fi

# Each need is a Debian package, then the command, pkg-config module (.pc) or file that shows it.
build_needs=(gcc:cc libc6-dev:/usr/include/stdio.h "make:$make" autoconf:autoconf
    automake:automake pkg-config:pkg-config libncurses-dev:ncursesw.pc libedit-dev:libedit.pc
    libjansson-dev:jansson.pc zlib1g-dev:zlib.pc libsodium-dev:libsodium.pc libcmocka-dev:cmocka.pc)
test_needs=(tmux:tmux openssh-client:ssh jq:jq mandoc:mandoc procps:pgrep pv:pv python3:python3
    locales:/usr/share/i18n/locales/tr_TR perl:prove libxml2-utils:xmllint)
lint_needs=(git:git clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck)
sound_need=libsdl2-dev:sdl2.pc

# Packages whose names differ in Homebrew or FreeBSD. A dash is for what comes with the system.
other_names='
gcc             -          -
libc6-dev       -          -
make            make       gmake
pkg-config      pkgconf    pkgconf
libncurses-dev  ncurses    ncurses
libedit-dev     libedit    libedit
libjansson-dev  jansson    jansson
zlib1g-dev      zlib       -
libsodium-dev   libsodium  libsodium
libcmocka-dev   cmocka     cmocka
libsdl2-dev     sdl2       sdl2
mandoc          mandoc     -
openssh-client  -          -
libnss-wrapper  -          -
procps          -          -'

# advise SYSTEM COMMAND COLUMN PACKAGE...: how to install them, by that column of the names above.
advise() {
    awk -v system_name="$1" -v command="$2" -v column="$3" -v wanted="${*:4}" '
        { name[$1] = $column }
        END {
            count = split(wanted, packages, " ")
            for (i = 1; i <= count; i++) {
                package = packages[i] in name ? name[packages[i]] : packages[i]
                list = list (package == "-" ? "" : " " package)
            }
            if (list) printf "  %-9s %s%s\n", system_name, command, list
        }' <<<"$other_names"
}

is_present() {
    case $1 in
    *.pc) pkg-config --exists "${1%.pc}" ;;
    /*) [[ -e $1 ]] || ! command -v apt-get ;; # only Debian is known to keep it there
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

as_root=()
((EUID == 0)) || as_root=(sudo)

# install_missing NEED...
install_missing() {
    local need missing=()
    for need; do
        is_present "${need#*:}" || missing+=("${need%%:*}")
    done
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-env}" >/dev/null; then
        echo "Install what is missing, then run this again."
        advise Debian: 'apt-get install' 1 "${missing[@]}"
        advise Homebrew: 'brew install' 2 "${missing[@]}"
        advise FreeBSD: 'pkg install' 3 "${missing[@]}"
        exit 2
    fi
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# clang, with the libraries that its sanitizers and libFuzzer need.
install_clang() {
    install_missing clang:clang
    install_missing "libclang-rt-dev:$(clang -print-runtime-dir)/libclang_rt.fuzzer-$(uname -m).a"
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$output" >&2
    exit 2
}

# configure_once [ARGUMENT...]
configure_once() {
    [[ -f $build/Makefile ]] && return
    [[ -f $root/configure && -f $root/Makefile.in ]] || quietly autoreconf --install "$root"
    mkdir -p "$build"
    (cd "$build" && quietly "$root/configure" "$@")
}

# configured VARIABLE: what configure made of it.
configured() { sed -n "s/^$1 = //p" "$build/Makefile"; }

# build_tables [ARGUMENT...]: only what the sources include.
build_tables() {
    configure_once "$@"
    quietly "$make" -C "$build" tables
}

is_built() {
    [[ -x $build/crimson && -f $build/built.stamp &&
        -z $(find "$root"/{configure.ac,Makefile.am,sim,src,data} -newer "$build/built.stamp" -print -quit) ]]
}

wants_sound() { [[ $* != *--without-sdl* ]] && ! grep -qs -- --without-sdl "$build/config.status"; }

# SDL may have been installed since the build was configured.
has_missed_sound() {
    [[ -f $build/Makefile && -z $(configured SDL_LIBS) ]] && wants_sound && is_present "${sound_need#*:}"
}

build_program() {
    if has_missed_sound; then
        (cd "$build" && quietly ./config.status --recheck)
    elif is_built; then
        return
    fi
    install_missing "${build_needs[@]}"
    ! wants_sound "$@" || (install_missing "$sound_need") || echo "Until then, there is no sound." >&2
    echo "Building $build/crimson" >&2
    configure_once "$@"
    quietly "$make" -C "$build" -j"$jobs"
    touch "$build/built.stamp"
}
