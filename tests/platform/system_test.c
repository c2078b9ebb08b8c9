#include "support/test.h"

#include "platform/file.h"
#include "platform/folder.h"
#include "platform/system.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Error error;

TEST(a_write_follows_links_and_keeps_the_mode) {
    const char *target = test_file("target", span_of("old"));
    assert_int_equal(chmod(target, 0640), 0);
    assert_int_equal(symlink("target", test_path("link")), 0);
    assert_int_equal(symlink("unborn", test_path("dangling")), 0);
    assert_done(file_write(test_path("link"), span_of("new"), &error), &error);
    assert_done(file_write(test_path("dangling"), span_of("born"), &error), &error);
    struct stat status;
    assert_int_equal(stat(target, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_string_equal(test_read(target).data, "new");
    assert_string_equal(test_read(test_path("unborn")).data, "born");
}

TEST(a_full_disk_leaves_the_old_file_and_nothing_else) {
    assert_done(folder_make(test_path("full/deep"), &error), &error);
    const char *path = test_file("full/deep/work", span_of("precious"));
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    const bool done = file_write(path, span_of("more than fits"), &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(done);
    assert_contains(test_say(&error.message), "cannot be written");
    assert_string_equal(test_read(path).data, "precious");
    assert_string_equal(test_shell(test_printf("ls -A '%s'", test_path("full/deep")), "").output.data,
                        "work\n");
}

TEST(a_read_stops_at_its_limit) {
    Buffer bytes = {0};
    assert_false(file_read("/dev/zero", 2 * MEBIBYTE, NULL, &bytes, &error));
    assert_contains(test_say(&error.message), "limit of 2 MiB");
    buffer_free(&bytes);
}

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

TEST(a_kill_during_a_write_leaves_the_old_file_and_nothing_else) {
    assert_done(folder_make(test_path("killed"), &error), &error);
    const int nameless = open(test_path("killed"), O_WRONLY | O_TMPFILE, 0600);
    if (nameless < 0) {
        skip();
    }
    close(nameless);
    const char *path = test_file("killed/work", span_of("precious"));
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(file_write(path, span_of("more than fits"), &error));
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_string_equal(
        test_shell(test_printf("cd '%s' && ls -A && cat work", test_path("killed")), "").output.data,
        "work\nprecious");
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_pipe_is_read_to_its_end_and_waiting_for_one_can_be_stopped) {
    const char *path = test_path("pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    Buffer bytes = {0};
    assert_false(file_read(path, MEBIBYTE, &(Host){.should_stop = always}, &bytes, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    const pid_t child = fork();
    if (child == 0) {
        usleep(100 * 1000);
        _exit(file_write(path, span_of("late"), &error));
    }
    assert_done(file_read(path, MEBIBYTE, NULL, &bytes, &error), &error);
    waitpid(child, NULL, 0);
    assert_string_equal(test_keep(&bytes).data, "late");
}

TEST_MAIN(cmocka_unit_test(a_write_follows_links_and_keeps_the_mode),
          cmocka_unit_test(a_full_disk_leaves_the_old_file_and_nothing_else),
          cmocka_unit_test(a_read_stops_at_its_limit),
          cmocka_unit_test(a_listing_has_folders_first_and_nothing_hidden),
          cmocka_unit_test(a_stem_loses_only_its_extension),
          cmocka_unit_test(a_host_runs_every_task_once_and_grows_zeroed_blocks),
          cmocka_unit_test(a_kill_during_a_write_leaves_the_old_file_and_nothing_else),
          cmocka_unit_test(a_pipe_is_read_to_its_end_and_waiting_for_one_can_be_stopped))
