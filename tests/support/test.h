/* cmocka, and what most tests want beside it. Strings and spans returned here live until the program ends. */
#pragma once

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/grid/bit_grid.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* TEST_MAIN(cmocka_unit_test(one), cmocka_unit_test(another)) */
#define TEST_MAIN(...)                                         \
    int main(void) {                                           \
        const struct CMUnitTest tests[] = {__VA_ARGS__};       \
        return cmocka_run_group_tests(tests, NULL, NULL) != 0; \
    }

/* Fails with the error's own words. */
#define assert_done(call, error)                         \
    do {                                                 \
        if (!(call)) {                                   \
            fail_msg("%s", test_say(&(error)->message)); \
        }                                                \
    } while (0)

#define assert_contains(text, part) test_assert_contains(text, part, __FILE__, __LINE__)
void test_assert_contains(const char *text, const char *part, const char *file, int line);

/* The message in English. */
const char *test_say(const Message *message);
const char *test_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Takes over the buffer's memory. */
Span test_keep(Buffer *buffer);

/* Uniform in [0, 1). */
double test_random_fraction(Random *random);
BitGrid test_random_grid(Random *random, int32_t width, int32_t height, double density);

/* A path inside a folder that is removed when the program ends. */
const char *test_path(const char *name);
/* Writes such a file, and returns its path. */
const char *test_file(const char *name, Span bytes);
/* Moves Gridplay's state folder in there, and returns a path inside it. */
const char *test_state_path(const char *name);
Span test_read(const char *path);

typedef struct TestRun {
    int status;
    Span output; /* also ends in a NUL */
    const char *errors;
} TestRun;

/* Both take shell words, and feed `input` to the program. They are not built for Windows: GRIDPLAY_CLI names
 * another command for the second to run, such as the Windows program under Wine. */
TestRun test_shell(const char *command, const char *input);
TestRun test_cli(const char *arguments, const char *input);
