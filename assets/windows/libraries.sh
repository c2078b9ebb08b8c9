#!/bin/sh
# Builds the libraries for Windows from Debian's sources, unless that has been done, and prints their folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
recipe=$(cat "$0" "$here/toolchain.cmake" "$here/sources-only/CMakeLists.txt" | cksum | cut -d' ' -f1)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/gridplay/windows-$recipe
echo "$prefix"
[ ! -e "$prefix/complete" ] || exit 0
exec >&2

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$prefix/licences"
export GRIDPLAY_WINDOWS_LIBRARIES="$prefix"

# source_apt TOOL ARGUMENT...: with lists of its own, so that it needs no root and changes nothing.
source_apt() {
    tool=$1
    shift
    "$tool" -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

# A mirror may list a version that it does not have, so each is tried in turn.
fetch() {
    for version in $(source_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -rV); do
        (cd "$work" && source_apt apt-get source --only-source "$1=$version") && return
    done
    return 1
}

# library SOURCE_PACKAGE OPTION...
library() {
    package=$1
    shift
    echo "Building $package for Windows"
    if ! {
        fetch "$package" && folder=$(echo "$work/$package"-[0-9]*/) &&
            { [ -e "$folder/CMakeLists.txt" ] || cp "$here/sources-only/CMakeLists.txt" "$folder"; } &&
            cmake -S "$folder" -B "$work/build-$package" -G Ninja --toolchain "$here/toolchain.cmake" \
                -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF "$@" &&
            ninja -C "$work/build-$package" install
    } >"$work/log" 2>&1; then
        tail -40 "$work/log"
        exit 1
    fi
    cp "$folder/debian/copyright" "$prefix/licences/$package.txt"
}

# each PREFIX SUFFIX WORD...: an option for each word.
each() {
    before=$1 after=$2
    shift 2
    for word; do echo "$before$word$after"; done
}

# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Origin: Debian' |
    sort -u >"$work/sources.list"
source_apt apt-get update

# shellcheck disable=SC2046
{
    library giflib
    library libstb
    library libexif
    library libpng1.6 -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF
    library freetype $(each -DFT_DISABLE_ =ON BZIP2 PNG HARFBUZZ BROTLI)
    library libsdl2 $(each -DSDL_ =OFF SHARED TEST AUDIO JOYSTICK HAPTIC HIDAPI SENSOR POWER RENDER DIRECTX OPENGL \
        OPENGLES VULKAN)
    library libsdl2-ttf $(each -DSDL2TTF_ =OFF VENDORED HARFBUZZ SAMPLES)
    library cmocka -DWITH_EXAMPLES=OFF
}
cat /usr/share/common-licenses/LGPL-2.1 >>"$prefix/licences/libexif.txt"
rm "$prefix/licences/cmocka.txt" # only the tests use it
cp /usr/share/doc/libz-mingw-w64/copyright "$prefix/licences/zlib.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/mingw-w64.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/licences/gcc-runtime.txt"
touch "$prefix/complete"
