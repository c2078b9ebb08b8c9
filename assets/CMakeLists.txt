# Builds these files into the window's executable, behind platform/assets.h. The assembler's .incbin takes them
# in at once, where a C array of a megabyte would take seconds to compile.

file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fonts/*.otf icons/*.bmp patterns/*.rle
     translations/*.po ../LICENSE fonts/LICENSE.txt patterns/NOTICE.txt)

if(WIN32)
    set(ASSET_SECTION [[.section .rdata,\"dr\"]])
elseif(APPLE)
    set(ASSET_SECTION .const)
else()
    set(ASSET_SECTION ".section .rodata")
endif()

foreach(asset ${assets})
    string(MAKE_C_IDENTIFIER "asset_${asset}" symbol)
    string(APPEND ASSET_DATA "EMBED(${symbol}, \"${CMAKE_CURRENT_SOURCE_DIR}/${asset}\")\n")
    string(APPEND ASSET_TABLE "    {\"${asset}\", ${symbol}, ${symbol}_end},\n")
    list(APPEND paths ${CMAKE_CURRENT_SOURCE_DIR}/${asset})
endforeach()
configure_file(assets.c.in assets.c @ONLY)

add_library(gridplay_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/assets.c)
target_link_libraries(gridplay_assets PUBLIC gridplay_core)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/assets.c PROPERTIES OBJECT_DEPENDS "${paths}")

if(WIN32)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/gridplay.desktop DESTINATION ${share}/applications)
install(FILES desktop/org.gridplay.gridplay.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES desktop/gridplay-types.xml DESTINATION ${share}/mime/packages RENAME gridplay.xml)
install(FILES icons/gridplay.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
foreach(side 48 256)
    install(FILES icons/gridplay-${side}.png DESTINATION ${share}/icons/hicolor/${side}x${side}/apps RENAME gridplay.png)
endforeach()
install(FILES fonts/LICENSE.txt DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME fonts-licence.txt)
install(FILES patterns/NOTICE.txt DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME patterns-notice.txt)
