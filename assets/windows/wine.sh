#!/bin/sh
# wine.sh PROGRAM [ARGUMENT...]: runs it quietly, with names in UTF-8, in a Wine that downloads nothing.
export WINEPREFIX="${WINEPREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/gridplay/wine}"
export WINEDEBUG="${WINEDEBUG:--all,err+module}" WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=' LC_CTYPE=C.UTF-8
mkdir -p "$WINEPREFIX"
exec wine "$@"
