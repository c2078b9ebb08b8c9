# One target per layer. tests/layers.cmake checks that includes point the same way as these links.

find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF 5.1 REQUIRED)

# gridplay_find(TARGET HEADER LIBRARY PACKAGE): for a library that CMake has no module for.
function(gridplay_find target header library package)
    find_path(${target}_HEADERS ${header} PATH_SUFFIXES ${library})
    find_library(${target}_LIBRARY ${library})
    if(NOT ${target}_HEADERS OR NOT ${target}_LIBRARY)
        message(FATAL_ERROR "Gridplay needs lib${library} (${package}) to read pictures.")
    endif()
    add_library(${target} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${target}_LIBRARY}
                                               INTERFACE_INCLUDE_DIRECTORIES ${${target}_HEADERS})
endfunction()

gridplay_find(Stb stb_image.h stb libstb-dev)
gridplay_find(Exif libexif/exif-data.h exif libexif-dev)

if(WIN32)
    set(other_system posix)
    set(system_libraries bcrypt comdlg32 ole32 uuid)
else()
    find_package(Threads REQUIRED)
    find_package(Iconv REQUIRED)
    set(other_system windows)
    set(system_libraries Threads::Threads Iconv::Iconv ${CMAKE_DL_LIBS})
endif()

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wwrite-strings -Wvla $<$<BOOL:${GRIDPLAY_WERROR}>:-Werror>)
if(WIN32)
    # The first checks for Microsoft's printf, where MinGW's standard one is used. MinGW's isinf trips the second.
    add_compile_options(-Wno-format -Wno-float-conversion)
endif()

# gridplay_layer(NAME FOLDER [LIBRARY...]): a library of every source below FOLDER, but for main.c and
# the other system's.
function(gridplay_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$|/platform/${other_system}/")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# gridplay_resources(PROGRAM DESCRIPTION): on Windows, its icon, version and manifest.
function(gridplay_resources program description)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/assets/windows/program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${program}.rc)
    endif()
endfunction()

gridplay_layer(gridplay_core core m)
gridplay_layer(gridplay_platform platform gridplay_core ${system_libraries})
gridplay_layer(gridplay_io io gridplay_platform ZLIB::ZLIB PNG::PNG GIF::GIF Stb Exif)
gridplay_layer(gridplay_cli cli gridplay_io)
target_compile_definitions(gridplay_platform PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
target_compile_definitions(gridplay_cli PRIVATE GRIDPLAY_VERSION="${PROJECT_VERSION}")

# Instrumenting the unrolled kernels takes minutes. The tests build the same source, instrumented, at every width.
if(GRIDPLAY_SANITIZE)
    file(GLOB kernels core/life/engine/kernel/kernel_*.c)
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()

add_executable(gridplay-cli cli/main.c)
target_link_libraries(gridplay-cli PRIVATE gridplay_cli)
gridplay_resources(gridplay-cli "Gridplay for the terminal")

if(NOT GRIDPLAY_WINDOW)
    return()
endif()

if(WIN32)
    find_package(SDL2 REQUIRED)
    find_package(SDL2_ttf REQUIRED)
    set(sdl_libraries SDL2_ttf::SDL2_ttf-static SDL2::SDL2-static)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(SDL IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)
    if(NOT SDL_FOUND)
        message(FATAL_ERROR "The window needs SDL2 and SDL2_ttf 2.0.18 or newer (libsdl2-dev, libsdl2-ttf-dev). "
                            "-DGRIDPLAY_WINDOW=OFF builds gridplay-cli without them.")
    endif()
    set(sdl_libraries PkgConfig::SDL)
endif()

gridplay_layer(gridplay_ui ui gridplay_platform gridplay_assets ${sdl_libraries})
gridplay_layer(gridplay_app app gridplay_ui gridplay_io)

find_package(Fontconfig)
if(Fontconfig_FOUND)
    target_compile_definitions(gridplay_platform PUBLIC GRIDPLAY_FONTCONFIG)
    target_link_libraries(gridplay_platform PRIVATE Fontconfig::Fontconfig)
endif()

find_path(X11_HEADERS X11/Xlib.h)
if(X11_HEADERS AND NOT APPLE)
    target_compile_definitions(gridplay_platform PRIVATE GRIDPLAY_X11)
    target_include_directories(gridplay_platform SYSTEM PRIVATE ${X11_HEADERS})
endif()

add_executable(gridplay WIN32 app/main.c)
target_link_libraries(gridplay PRIVATE gridplay_app)
gridplay_resources(gridplay Gridplay)
target_compile_definitions(gridplay_app PUBLIC GRIDPLAY_VERSION="${PROJECT_VERSION}")
