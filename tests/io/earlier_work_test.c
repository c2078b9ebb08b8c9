#include "io/earlier_work.h"
#include "platform/file.h"
#include "support/test.h"

#include <unistd.h>

static DocumentStore *open_store(const char *name) {
    Error error;
    assert_false(file_exists(test_state_path(name)));
    DocumentStore *store = document_store_open(name, &error);
    assert_done(store, &error);
    return store;
}

static const char *path_of(const DocumentStore *store, const StoredDocument *stored) {
    Buffer path = {0};
    document_store_path(store, stored, &path);
    return test_keep(&path).data;
}

static const char *add_text(DocumentStore *store, const char *text) {
    StoredDocument stored = {0};
    Error error;
    assert_done(document_store_write(store, &stored, PLACE_EARLIER, span_of(text), &error), &error);
    earlier_work_prune(store, &stored);
    return path_of(store, &stored);
}

static const char *add(DocumentStore *store, const char *status, int number) {
    return add_text(store, test_printf("gridplay document 1\ntab 1 1 %s\ncontent\n%d\n", status, number));
}

TEST(past_the_bound_finished_work_goes_first_then_the_oldest) {
    DocumentStore *store = open_store("count");
    const char *newer_version = add_text(store, "gridplay document 2\n");
    const char *oldest = add(store, "edited", -1);
    const char *next = add(store, "edited", -2);
    const char *finished = add(store, "finished", -3);
    for (int i = 4; i < EARLIER_WORK_MOST; i++) {
        add(store, "edited", i);
    }
    assert_true(file_exists(finished));
    add(store, "edited", 1);
    assert_true(!file_exists(finished) && file_exists(oldest));
    add(store, "edited", 2);
    assert_true(!file_exists(oldest) && file_exists(next) && file_exists(newer_version));
    document_store_close(store);
}

TEST(the_bytes_are_bounded_too) {
    DocumentStore *store = open_store("bytes");
    const char *paths[3];
    for (int i = 0; i < 3; i++) {
        paths[i] = add(store, "edited", i);
        assert_int_equal(truncate(paths[i], (off_t)EARLIER_WORK_BYTES / 3 + i + 1), 0);
    }
    add(store, "edited", 3);
    assert_true(!file_exists(paths[0]) && file_exists(paths[1]) && file_exists(paths[2]));
    document_store_close(store);
}

TEST(an_unchanged_file_stays_only_while_it_is_recent_and_a_twin_not_at_all) {
    DocumentStore *store = open_store("needless");
    const char *unchanged = add(store, "unchanged", 0);
    const char *twin = add(store, "edited", 1);
    const char *same = add(store, "edited", 1);
    assert_true(!file_exists(twin) && file_exists(same));
    for (int i = 2; i <= EARLIER_WORK_RECENT; i++) {
        assert_true(file_exists(unchanged));
        add(store, "edited", i);
    }
    assert_true(!file_exists(unchanged) && file_exists(same));
    document_store_close(store);
}

TEST_MAIN(cmocka_unit_test(past_the_bound_finished_work_goes_first_then_the_oldest),
          cmocka_unit_test(the_bytes_are_bounded_too),
          cmocka_unit_test(an_unchanged_file_stays_only_while_it_is_recent_and_a_twin_not_at_all))
