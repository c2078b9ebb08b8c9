# One target per layer. tests/layers.cmake checks that includes point the same way as these links.

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(Iconv REQUIRED)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wwrite-strings -Wvla $<$<BOOL:${GRIDPLAY_WERROR}>:-Werror>)

# gridplay_layer(NAME FOLDER [LIBRARY...]): a library of every source below FOLDER but main.c.
function(gridplay_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

gridplay_layer(gridplay_core core m)
gridplay_layer(gridplay_platform platform gridplay_core Threads::Threads)
gridplay_layer(gridplay_io io gridplay_platform ZLIB::ZLIB PNG::PNG Iconv::Iconv)
gridplay_layer(gridplay_cli cli gridplay_io)
target_compile_definitions(gridplay_platform PRIVATE _GNU_SOURCE)
target_compile_definitions(gridplay_cli PRIVATE GRIDPLAY_VERSION="${PROJECT_VERSION}")

# Instrumenting the unrolled kernels takes minutes. The tests build the same source, instrumented, at every width.
if(GRIDPLAY_SANITIZE)
    file(GLOB kernels core/life/engine/kernel/kernel_*.c)
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()

add_executable(gridplay-cli cli/main.c)
target_link_libraries(gridplay-cli PRIVATE gridplay_cli)

if(NOT GRIDPLAY_WINDOW)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)
if(NOT SDL_FOUND)
    message(FATAL_ERROR "The window needs SDL2 and SDL2_ttf 2.0.18 or newer (libsdl2-dev, libsdl2-ttf-dev). "
                        "-DGRIDPLAY_WINDOW=OFF builds gridplay-cli without them.")
endif()

gridplay_layer(gridplay_ui ui gridplay_platform gridplay_assets PkgConfig::SDL ${CMAKE_DL_LIBS})
gridplay_layer(gridplay_app app gridplay_ui gridplay_io)

find_package(Fontconfig)
if(Fontconfig_FOUND)
    target_compile_definitions(gridplay_platform PRIVATE GRIDPLAY_FONTCONFIG)
    target_link_libraries(gridplay_platform PRIVATE Fontconfig::Fontconfig)
endif()

add_executable(gridplay app/main.c)
target_link_libraries(gridplay PRIVATE gridplay_app)
target_compile_definitions(gridplay PRIVATE GRIDPLAY_VERSION="${PROJECT_VERSION}")
