# Every FOLDER/.../NAME_test.c is a cmocka program. The other sources below FOLDER are its helpers.

if(NOT WIN32)
    set(objects "")
    foreach(target gridplay_core gridplay_platform gridplay_io gridplay_cli gridplay-cli gridplay_ui gridplay_app gridplay)
        if(TARGET ${target})
            list(APPEND objects $<TARGET_OBJECTS:${target}>)
        endif()
    endforeach()
    file(GENERATE OUTPUT objects-$<CONFIG> CONTENT "${objects}")
    set(tools -DCC=${CMAKE_C_COMPILER} -DNM=${CMAKE_NM})
    add_test(NAME layers COMMAND ${CMAKE_COMMAND} ${tools} -DSOURCE=${PROJECT_SOURCE_DIR}/src
                                 -DOBJECTS=${CMAKE_CURRENT_BINARY_DIR}/objects-$<CONFIG>
                                 -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
    add_test(NAME layers/rules COMMAND ${CMAKE_COMMAND} ${tools} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers
                                       -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_rules.cmake)

    add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/assets/translations/messages.sh check)
    set_tests_properties(translations PROPERTIES SKIP_RETURN_CODE 77)
endif()

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    add_test(NAME cmocka_is_missing_install_libcmocka-dev
             COMMAND sh -c "echo 'The tests need cmocka: install libcmocka-dev, then run cmake again.'; exit 1")
    return()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_options(-Wall -Wno-psabi $<$<BOOL:${WIN32}>:-Wno-format>) # the wide Life kernels are also built for the baseline
add_compile_definitions(_GNU_SOURCE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                        PROGRAMS_FOLDER="${PROJECT_BINARY_DIR}")
include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${CMOCKA_INCLUDE_DIR})

# What is worth running under ThreadSanitizer.
add_custom_target(threaded_tests)

# gridplay_tests(FOLDER LIBRARY...)
function(gridplay_tests folder)
    file(GLOB_RECURSE helpers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.c)
    if(WIN32)
        list(FILTER helpers EXCLUDE REGEX /posix/)
    endif()
    set(tests ${helpers})
    list(FILTER tests INCLUDE REGEX "_test\\.c$")
    list(FILTER helpers EXCLUDE REGEX "(_test|/main)\\.c$")
    if(helpers)
        add_library(${folder}_helpers STATIC ${helpers})
        target_link_libraries(${folder}_helpers PUBLIC ${ARGN})
    else()
        add_library(${folder}_helpers INTERFACE)
        target_link_libraries(${folder}_helpers INTERFACE ${ARGN})
    endif()
    foreach(source ${tests})
        string(REGEX REPLACE "_test\\.c$" "" name ${source})
        string(REPLACE "/" "_" target ${name}_test)
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE ${folder}_helpers)
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
        if(name MATCHES "^(platform/|io/content|core/life/engine/(engines|states|threads)|app/(documents/(tabs|storage)|life/(worker|documents)|monkey|shell))")
            set_tests_properties(${name} PROPERTIES LABELS threaded)
            add_dependencies(threaded_tests ${target})
        endif()
    endforeach()
endfunction()

# gridplay_scarce(TEST): lets it refuse allocations; see support/scarcity.h.
function(gridplay_scarce target)
    target_link_options(${target} PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--undefined=__wrap_malloc)
endfunction()

gridplay_tests(support gridplay_io ${CMOCKA_LIBRARY})
gridplay_tests(core support_helpers)
gridplay_tests(platform support_helpers)
gridplay_tests(io core_helpers)
gridplay_tests(fuzz support_helpers)
if(WIN32)
    file(COPY ${GRIDPLAY_WINDOWS_LIBRARIES}/bin/cmocka.dll DESTINATION .)
    return()
endif()

gridplay_tests(cli gridplay_cli support_helpers)
gridplay_scarce(cli_memory_test)
add_dependencies(support_helpers gridplay-cli)

if(GRIDPLAY_WINDOW)
    gridplay_tests(ui gridplay_ui support_helpers)
    gridplay_tests(app gridplay_app core_helpers)
    gridplay_scarce(app_monkey_test)
    target_link_options(app_documents_kill_test PRIVATE LINKER:--wrap=rename)

    foreach(script session x11 wayland)
        add_test(NAME window/${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window/${script}.sh ${PROJECT_BINARY_DIR})
        set_tests_properties(window/${script} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    endforeach()
    add_executable(life-window-bench bench/life_window.c)
    target_link_libraries(life-window-bench PRIVATE gridplay_app)
endif()

if(GRIDPLAY_FUZZ)
    add_executable(gridplay-fuzz fuzz/main.c)
    target_link_libraries(gridplay-fuzz PRIVATE fuzz_helpers -fsanitize=fuzzer)
endif()
