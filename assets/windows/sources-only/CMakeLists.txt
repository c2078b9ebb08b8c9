# For the two libraries that have no CMake files of their own. libraries.sh copies it into their sources.
cmake_minimum_required(VERSION 3.18)
project(library C)

if(EXISTS ${PROJECT_SOURCE_DIR}/stb_image.h)
    # Only the three decoders that Gridplay uses.
    file(WRITE ${PROJECT_BINARY_DIR}/stb.c "#include <stb_image.h>\n")
    add_library(stb ${PROJECT_BINARY_DIR}/stb.c)
    target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STBI_ONLY_JPEG STBI_ONLY_BMP STBI_ONLY_GIF)
    target_compile_options(stb PRIVATE -O2)
    target_include_directories(stb PRIVATE ${PROJECT_SOURCE_DIR})
    install(TARGETS stb)
    install(FILES ${PROJECT_SOURCE_DIR}/stb_image.h TYPE INCLUDE)
else()
    # These two files are all that its configure script would make.
    file(WRITE ${PROJECT_BINARY_DIR}/config.h "#define GETTEXT_PACKAGE \"libexif\"\n")
    file(WRITE ${PROJECT_BINARY_DIR}/libexif/_stdint.h "#include <stdint.h>\n")
    file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/libexif/*.c)
    file(GLOB headers ${PROJECT_SOURCE_DIR}/libexif/*.h ${PROJECT_BINARY_DIR}/libexif/*.h)
    add_library(exif ${sources})
    target_include_directories(exif PRIVATE ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
    install(TARGETS exif)
    install(FILES ${headers} DESTINATION include/libexif)
endif()
