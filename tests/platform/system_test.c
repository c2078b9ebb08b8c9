/* What holds on every system. */
#include "support/test.h"

#include "platform/folder.h"
#include "platform/lock.h"
#include "platform/system.h"
#include "platform/user_dirs.h"

static Error error;

TEST(a_listing_has_folders_first_and_nothing_hidden) {
    assert_done(folder_make(test_path("listed/zoo"), &error), &error);
    test_file("listed/b", span_of(""));
    test_file("listed/A", span_of(""));
    test_file("listed/.hidden", span_of(""));
    Listing listing;
    assert_done(folder_list(test_path("listed"), &listing, &error), &error);
    assert_int_equal(listing.count, 3);
    assert_string_equal(
        test_printf("%s %s %s", listing.entries[0].name, listing.entries[1].name, listing.entries[2].name),
        "zoo A b");
    listing_free(&listing);
}

TEST(a_stem_loses_only_its_extension) {
    assert_true(span_equals(path_stem("a.b/gun.v2.rle.gz"), "a.b/gun.v2"));
    assert_true(span_equals(path_stem("a.b/gun"), "a.b/gun"));
    assert_true(span_equals(path_stem(".profile"), ".profile"));
}

static void count_visit(void *data, size_t index) {
    ((int *)data)[index]++;
}

TEST(a_host_runs_every_task_once_and_grows_zeroed_blocks) {
    Host system = system_host();
    system.threads = 4;
    const Host *hosts[] = {NULL, &system};
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        int *visits = host_allocate(hosts[i], 1000 * sizeof(int));
        host_parallel_for(hosts[i], 1000, count_visit, visits);
        visits = host_grow(hosts[i], visits, 1000 * sizeof(int), 5000 * sizeof(int));
        assert_int_equal((uintptr_t)visits % HOST_BLOCK_ALIGNMENT, 0);
        for (size_t k = 0; k < 5000; k++) {
            assert_int_equal(visits[k], k < 1000);
        }
        host_release(hosts[i], visits, 5000 * sizeof(int));
    }
}

/* Counts the bytes that were not as they had been left. */
static void grow_blocks(void *data, size_t index) {
    const Host host = system_host();
    for (int round = 0; round < 50; round++) {
        uint8_t *block = NULL;
        size_t size = 0;
        for (size_t grown = 1000; grown < 300000; size = grown, grown *= 3) {
            block = host_grow(&host, block, size, grown);
            for (size_t at = 0; at < grown; at += 100) {
                ((int *)data)[index] += block[at] != (at < size ? index + 1 : 0);
                block[at] = (uint8_t)(index + 1);
            }
        }
        host_release(&host, block, size);
    }
}

/* Each is given the addresses that the others' blocks have left. */
TEST(blocks_that_grow_on_several_threads_keep_their_bytes) {
    Host host = system_host();
    host.threads = 4;
    int wrong[4] = {0};
    host_parallel_for(&host, COUNT_OF(wrong), grow_blocks, wrong);
    assert_memory_equal(wrong, (int[4]){0}, sizeof wrong);
}

TEST(a_file_with_a_chinese_name_is_written_replaced_moved_and_listed) {
    const char *path = test_path("文件夹/深/福 𠀀.txt");
    assert_done(folder_make_for(path, &error) && file_write(path, span_of("old\n"), &error), &error);
    const FileStatus old = file_status(path);
    assert_done(file_write(path, span_of("newer\r\n\x1A!"), &error), &error);
    const FileStatus written = file_status(path);
    assert_true(written.size == 9 && written.stamp != old.stamp);
    assert_in_range(written.modified, system_time() - 600000000, system_time() + 1000000);
    const char *moved = test_path("文件夹/深/倒.txt");
    assert_done(file_move(path, moved, &error), &error);
    assert_true(!file_exists(path) && file_status(moved).stamp == written.stamp);
    assert_string_equal(test_read(moved).data, "newer\r\n\x1A!");
    Listing listing;
    Buffer resolved = {0};
    assert_done(folder_resolve(test_path("文件夹/深/../深"), &resolved, &error) &&
                    folder_list(resolved.data, &listing, &error),
                &error);
    assert_string_equal(path_name(test_keep(&resolved).data), "深");
    assert_int_equal(listing.count, 1);
    assert_string_equal(listing.entries[0].name, "倒.txt");
    listing_free(&listing);
    file_remove(moved);
    assert_false(file_exists(moved));
}

TEST(a_failure_gives_its_reason) {
    Buffer bytes = {0};
    assert_false(file_read(test_path("absent"), MEBIBYTE, NULL, &bytes, &error));
    assert_string_equal(test_say(&error.message), "cannot be read: No such file or directory");
    assert_false(file_read(test_path(""), MEBIBYTE, NULL, &bytes, &error));
    assert_string_equal(test_say(&error.message), "cannot be read: Is a directory");
    assert_false(file_write(test_path("absent/file"), span_of("text"), &error));
    assert_string_equal(test_say(&error.message), "cannot be written: No such file or directory");
    buffer_free(&bytes);
}

TEST(a_number_has_one_claimer_until_it_lets_go) {
    const int64_t number = 1798300000000000;
    const Lock first = lock_open_claims(test_path("claims"));
    const Lock second = lock_open_claims(test_path("claims"));
    assert_true(lock_claim(first, number));
    assert_false(lock_claim(second, number));
    assert_true(lock_claim(second, number + 1));
    lock_close(first);
    assert_true(lock_claim(second, number));
    lock_close(second);
}

TEST(the_users_folders_have_the_names_that_the_desktop_gave_them) {
    const Span text = span_of(
        "# XDG_MUSIC_DIR=\"/no\"\r\nXDG_DESKTOP_DIR=\"$HOME/桌面\"\n XDG_DOWNLOAD_DIR=\"/a \\\"b\\\"\"\n");
    Buffer path = {0};
    assert_true(user_dirs_find(text, "XDG_DESKTOP_DIR", "/home/me", &path));
    assert_string_equal(test_keep(&path).data, "/home/me/桌面");
    assert_true(user_dirs_find(text, "XDG_DOWNLOAD_DIR", "/home/me", &path));
    assert_string_equal(test_keep(&path).data, "/a \"b\"");
    assert_false(user_dirs_find(text, "XDG_MUSIC_DIR", "/home/me", &path));
}

TEST_MAIN(cmocka_unit_test(a_listing_has_folders_first_and_nothing_hidden),
          cmocka_unit_test(a_stem_loses_only_its_extension),
          cmocka_unit_test(a_host_runs_every_task_once_and_grows_zeroed_blocks),
          cmocka_unit_test(blocks_that_grow_on_several_threads_keep_their_bytes),
          cmocka_unit_test(a_file_with_a_chinese_name_is_written_replaced_moved_and_listed),
          cmocka_unit_test(a_failure_gives_its_reason),
          cmocka_unit_test(a_number_has_one_claimer_until_it_lets_go),
          cmocka_unit_test(the_users_folders_have_the_names_that_the_desktop_gave_them))
