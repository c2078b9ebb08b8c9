/* Replays the corpus with any compiler. A file named `found-...` once showed a fault; the others are seeds.
 */
#include "fuzz/targets.h"
#include "platform/folder.h"
#include "support/test.h"

TEST(every_reader_accepts_its_seeds_and_survives_them_cut_short) {
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        const char *folder = test_printf(TESTS_FOLDER "/fuzz/corpus/%s", target->name);
        Listing files;
        Error error;
        assert_done(folder_list(folder, &files, &error), &error);
        assert_true(files.count > 0);
        for (size_t i = 0; i < files.count; i++) {
            const char *path = test_printf("%s/%s", folder, files.entries[i].name);
            const Span bytes = test_read(path);
            if (!fuzz_target_run(target, bytes) && !strstr(path, "/found-")) {
                fail_msg("%s is refused", path);
            }
            for (size_t size = 0; size < bytes.size; size++) {
                fuzz_target_run(target, span_head(bytes, size));
            }
        }
        listing_free(&files);
    }
}

TEST_MAIN(cmocka_unit_test(every_reader_accepts_its_seeds_and_survives_them_cut_short))
