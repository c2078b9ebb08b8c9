cmake_minimum_required(VERSION 3.18)
project(gridplay VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Minesweeper, Life and rotation on a grid that explains itself")

option(GRIDPLAY_WINDOW "Build the window, which needs SDL2 and SDL2_ttf" ON)
option(GRIDPLAY_WERROR "Treat warnings as errors" "$ENV{GRIDPLAY_WERROR}")
option(GRIDPLAY_FUZZ "Build gridplay-fuzz, which needs Clang" OFF)
set(GRIDPLAY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(GRIDPLAY_SANITIZE)
    add_compile_options(-fsanitize=${GRIDPLAY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GRIDPLAY_SANITIZE})
endif()

if(GRIDPLAY_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -g)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

if(WIN32)
    add_link_options(LINKER:--stack,8388608) # as on Linux
endif()

include(GNUInstallDirs)
include(CTest)

add_subdirectory(src)
if(GRIDPLAY_WINDOW)
    add_subdirectory(assets)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

if(WIN32)
    include(assets/windows/package.cmake)
    return()
endif()

install(TARGETS gridplay-cli)
install(FILES docs/manual/gridplay-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN manual EXCLUDE PATTERN *.sh EXCLUDE)
if(GRIDPLAY_WINDOW)
    install(TARGETS gridplay)
    install(FILES docs/manual/gridplay.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Gridplay authors")
set(CPACK_PACKAGE_DESCRIPTION "Minesweeper with hints that show their proof, a fast Life simulator, and a viewer
that turns bitmaps and matrices. gridplay-cli does the same work in a terminal.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0 (>= 2.0.18)") # for a field of an event, which no symbol shows
include(CPack)
