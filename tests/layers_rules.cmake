# Shows that each rule of layers.cmake can fail, on small trees made in SCRATCH.
cmake_minimum_required(VERSION 3.18)

# expect(COMPLAINT [FILE TEXT]...): a sound tree with those files added draws that complaint; or none, for "".
function(expect complaint)
    file(REMOVE_RECURSE ${SCRATCH})
    file(WRITE ${SCRATCH}/src/core/base/a.h "#pragma once\n#define ONE 1\ntypedef struct A { int x; } A;\nenum { FIRST };\n")
    file(WRITE ${SCRATCH}/src/core/base/a.c "#include \"core/base/a.h\"\nvoid a(void) {}\n")
    file(WRITE ${SCRATCH}/src/app/life/b.c "#include \"core/base/a.h\"\nvoid a(void);\nvoid b(void) { a(); }\n")
    set(index 1)
    while(index LESS ARGC)
        math(EXPR next "${index} + 1")
        file(WRITE ${SCRATCH}/src/${ARGV${index}} "${ARGV${next}}\n")
        math(EXPR index "${index} + 2")
    endwhile()

    file(GLOB_RECURSE sources RELATIVE ${SCRATCH}/src ${SCRATCH}/src/*.c)
    foreach(source ${sources})
        set(object ${SCRATCH}/objects.dir/${source}.o)
        file(WRITE ${object} "") # for its folder
        execute_process(COMMAND ${CC} -c -I${SCRATCH}/src ${SCRATCH}/src/${source} -o ${object})
        list(APPEND objects ${object})
    endforeach()
    file(WRITE ${SCRATCH}/objects "${objects}")

    execute_process(COMMAND ${CMAKE_COMMAND} -DSOURCE=${SCRATCH}/src -DOBJECTS=${SCRATCH}/objects -DCC=${CC} -DNM=${NM}
                            -P ${CMAKE_CURRENT_LIST_DIR}/layers.cmake
                    RESULT_VARIABLE failed ERROR_VARIABLE said)
    string(REGEX REPLACE "[ \n]+" " " said "${said}")
    if((complaint AND NOT (failed AND said MATCHES "${complaint}")) OR (NOT complaint AND failed))
        message(SEND_ERROR "Expected \"${complaint}\", but the check said: ${said}")
    endif()
endfunction()

expect("" app/shell/x.h "/* Such as \"life.step\". */")
expect("core/new/x.h is in no layer" core/new/x.h "")

expect("ui/x.h includes io/y.h, which is not below it" ui/x.h "#include \"io/y.h\"")
expect("includes app/documents/y.h, which is not below" app/services/x.h "#include \"app/documents/y.h\"")
expect("includes app/shell/y.h, which is not below" app/life/x.h "#include \"app/shell/y.h\"")
expect("includes app/mines/y.h, which is not below" app/life/x.h "#include \"app/mines/y.h\"")
expect("includes core/rotate/y.h, which belongs to a mode" app/life/x.h "#include \"core/rotate/y.h\"")
expect("includes core/rotate/y.h, which belongs to a mode" app/shell/x.h "#include \"core/rotate/y.h\"")
expect("app/shell/x.c calls app/life/b.c" app/shell/x.c "void b(void);\nvoid x(void) { b(); }")
expect("app/shell/x.h names the life mode" app/shell/x.h "#define STEP \"life.step\"")
expect("io/x.h includes SDL" io/x.h "#include <SDL.h>")
expect("core/grid/x.h reaches for the platform" core/grid/x.h "#include <time.h>")

expect("headers clash" core/grid/x.h "typedef enum A { SECOND } A;")
expect("headers clash" core/grid/x.h "enum { FIRST };")
expect("both define ONE" core/grid/x.h "#define ONE 1")

expect("circle: io/x.c -> io/y.c -> io/z.c -> io/x.c"
       io/x.c "void y(void);\nvoid x(void) { y(); }"
       io/y.c "extern void (*z)(void);\nvoid y(void) { z(); }"
       io/z.c "void x(void);\nvoid (*z)(void) = x;")
