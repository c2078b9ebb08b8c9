# Builds for 64-bit Windows with Debian's MinGW, against the libraries that libraries.sh has put in
# $GRIDPLAY_WINDOWS_LIBRARIES. Everything is linked statically, so each program is one file.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(triple x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${triple}-gcc-posix)
set(CMAKE_CXX_COMPILER ${triple}-g++-posix)
set(CMAKE_RC_COMPILER ${triple}-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wine.sh)

set(GRIDPLAY_WINDOWS_LIBRARIES $ENV{GRIDPLAY_WINDOWS_LIBRARIES} CACHE PATH "Where libraries.sh has built")
set(CMAKE_FIND_ROOT_PATH ${GRIDPLAY_WINDOWS_LIBRARIES} /usr/${triple})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ZLIB_LIBRARY /usr/${triple}/lib/libz.a)
set(ENV{PKG_CONFIG_LIBDIR} ${GRIDPLAY_WINDOWS_LIBRARIES}/lib/pkgconfig)
set(PKG_CONFIG_ARGN --static)
