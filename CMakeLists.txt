cmake_minimum_required(VERSION 3.18)
project(gridplay VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Minesweeper, Life and rotation on a grid that explains itself")

option(GRIDPLAY_WINDOW "Build the window, which needs SDL2 and SDL2_ttf" ON)
option(GRIDPLAY_WERROR "Treat warnings as errors" OFF)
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

include(GNUInstallDirs)
include(CTest)

add_subdirectory(src)
if(GRIDPLAY_WINDOW)
    add_subdirectory(assets)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
