# The target `packages` makes the portable zip and the installer, from one folder.

set(CMAKE_INSTALL_MESSAGE NEVER)
install(TARGETS gridplay gridplay-cli DESTINATION .)
install(FILES README.md DESTINATION .)
install(DIRECTORY docs DESTINATION . PATTERN manual EXCLUDE PATTERN *.sh EXCLUDE)
install(DIRECTORY ${GRIDPLAY_WINDOWS_LIBRARIES}/licences DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME gridplay.txt)
install(FILES assets/fonts/LICENSE.txt DESTINATION licences RENAME fonts.txt)
install(FILES assets/patterns/NOTICE.txt DESTINATION licences RENAME patterns.txt)

set(name gridplay-${PROJECT_VERSION}-windows)
add_custom_target(packages
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${name} ${name}.zip
    COMMAND ${CMAKE_COMMAND} --install . --prefix ${name} --strip
    COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip ${name}
    COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DFILES=${PROJECT_BINARY_DIR}/${name}
            -DOUTPUT=${PROJECT_BINARY_DIR}/${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
    DEPENDS gridplay gridplay-cli
    VERBATIM)
