/* Replays the corpus with any compiler. A file named `found-...` once showed a fault; the others are seeds.
 */
#include "fuzz/targets.h"
#include "support/test.h"

#include <glob.h>

TEST(every_reader_accepts_its_seeds_and_survives_them_cut_short) {
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        glob_t files;
        assert_int_equal(glob(test_printf(TESTS_FOLDER "/fuzz/corpus/%s/*", target->name), 0, NULL, &files),
                         0);
        for (size_t i = 0; i < files.gl_pathc; i++) {
            const Span bytes = test_read(files.gl_pathv[i]);
            if (!fuzz_target_run(target, bytes) && !strstr(files.gl_pathv[i], "/found-")) {
                fail_msg("%s is refused", files.gl_pathv[i]);
            }
            for (size_t size = 0; size < bytes.size; size++) {
                fuzz_target_run(target, span_head(bytes, size));
            }
        }
        globfree(&files);
    }
}

TEST_MAIN(cmocka_unit_test(every_reader_accepts_its_seeds_and_survives_them_cut_short))
