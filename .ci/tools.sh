# shellcheck shell=bash
# Getting what the packaging scripts need. They source this at the top of the checkout, and it all goes under $tools.

tools=$PWD/target/tools
windows=x86_64-pc-windows-gnu

# Installs those of these Debian packages that are missing.
need_debian() {
    if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed)" != $# ]; then
        local as_root=(env DEBIAN_FRONTEND=noninteractive)
        [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
        "${as_root[@]}" apt-get update -q
        "${as_root[@]}" apt-get install -y -q --no-install-recommends "$@"
    fi
}

# Installs packages of conda-forge into the folder $tools/$1, unless that is there.
need_conda() {
    [ -d "$tools/$1" ] || micromamba create -y -q -p "$tools/$1" -c conda-forge "${@:2}"
}

# Lets cargo build for the target $1.
need_target() {
    [ "$1" != $windows ] || need_debian gcc-mingw-w64-x86-64-win32
    if [ ! -d "$(rustc --print target-libdir --target "$1")" ] && ! rustup target add "$1"; then
        [ "$1" = $windows ] || return 1
        build_windows_library
    fi
}

# Builds Rust's standard library for Windows from its source, where rustup cannot fetch it.
build_windows_library() {
    local version source sysroot
    version=$(rustc --version | cut -d ' ' -f 2)
    source=$tools/rust-src-$version/lib/rustlib/src/rust/library
    sysroot=$tools/windows-library-$version
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="--sysroot $sysroot"
    [ ! -d "$sysroot" ] || return 0

    need_conda "rust-src-$version" --no-deps "rust-src=$version"
    (
        scratch=$(mktemp -d)
        trap 'rm -rf "$scratch"' EXIT
        cd "$scratch" || exit
        library=sysroot/lib/rustlib/$windows/lib
        mkdir -p $library
        # Cargo builds the library only for some crate, and only by unstable switches.
        cargo new -q --lib --vcs none empty
        export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source
        export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS=-Cembed-bitcode=yes
        cargo build -Zbuild-std --release --target $windows --manifest-path empty/Cargo.toml --target-dir built
        rm built/$windows/release/deps/libempty-*
        cp built/$windows/release/deps/*.{rlib,rmeta} $library
        for object in rsbegin rsend; do
            rustc --target $windows --emit obj -o $library/$object.o "$source/rtstartup/$object.rs"
        done
        mv sysroot "$sysroot"
    )
}
