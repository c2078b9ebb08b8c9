#include "support/test.h"

#include "platform/file.h"
#include "platform/folder.h"
#include "platform/terminal.h"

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
    terminal_start(&(int){0}, &(char **){NULL});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    const bool done = file_write(path, span_of("more than fits"), &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(done);
    assert_contains(test_say(&error.message), "cannot be written: File too large");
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

TEST(a_write_to_an_open_descriptor_goes_into_its_file_and_replaces_nothing) {
    const char *log = test_file("log", span_of("before\n"));
    const TestRun run =
        test_cli(test_printf("mines hints -o /dev/stdout >>'%s' && echo after >>'%s'", log, log), "1 1\n*\n");
    assert_int_equal(run.status, 0);
    assert_string_equal(test_read(log).data, "before\nField #1:\n*\nafter\n");
    assert_string_equal(test_cli("mines hints -o /dev/stdout | cat", "1 1\n*\n").output.data,
                        "Field #1:\n*\n");
    assert_string_equal(test_cli("mines hints -o /dev/fd/2", "1 1\n*\n").errors, "Field #1:\n*\n");
}

TEST(a_limit_on_a_files_size_is_an_error_and_no_signal) {
    const TestRun run = test_shell(
        test_printf("ulimit -f 0; { '" PROGRAMS_FOLDER
                    "/gridplay-cli' mines hints -o '%s'; echo $?; } 2>&1 | grep -q 'File too large'",
                    test_path("limited")),
        "1 1\n*\n");
    assert_int_equal(run.status, 0);
}

TEST(a_file_with_two_names_keeps_both_even_if_the_disk_is_full) {
    const char *path = test_file("one", span_of("first text"));
    const char *other = test_path("other");
    assert_int_equal(link(path, other), 0);
    const char *const texts[] = {"a longer second text", "third"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_done(file_write(path, span_of(texts[i]), &error), &error);
        assert_string_equal(test_read(other).data, texts[i]);
    }
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, before.rlim_max});
    const bool done = file_write(path, span_of("more than fits"), &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(done);
    assert_string_equal(test_read(other).data, "third");
    assert_done(file_replace(path, span_of("stored"), &error), &error);
    assert_string_equal(test_read(other).data, "third");
}

TEST(a_file_keeps_its_owner_whoever_saves_it) {
    if (geteuid() != 0) {
        skip();
    }
    assert_done(folder_make(test_path("common"), &error), &error);
    const char *path = test_file("common/work", span_of("old"));
    assert_true(chown(path, 1234, 4321) == 0 && chmod(path, 0666) == 0 &&
                chmod(test_path("common"), 0777) == 0);
    assert_done(file_write(path, span_of("by root"), &error), &error);
    const pid_t child = fork();
    if (child == 0) {
        _exit(chdir(test_path("common")) != 0 || setuid(999) != 0 ||
              !file_write("work", span_of("by another"), &error));
    }
    int result = 1;
    waitpid(child, &result, 0);
    assert_int_equal(result, 0);
    struct stat status;
    assert_true(stat(path, &status) == 0 && status.st_uid == 1234 && status.st_gid == 4321);
    assert_string_equal(test_read(path).data, "by another");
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
          cmocka_unit_test(a_write_to_an_open_descriptor_goes_into_its_file_and_replaces_nothing),
          cmocka_unit_test(a_limit_on_a_files_size_is_an_error_and_no_signal),
          cmocka_unit_test(a_file_with_two_names_keeps_both_even_if_the_disk_is_full),
          cmocka_unit_test(a_file_keeps_its_owner_whoever_saves_it),

          cmocka_unit_test(a_kill_during_a_write_leaves_the_old_file_and_nothing_else),
          cmocka_unit_test(a_pipe_is_read_to_its_end_and_waiting_for_one_can_be_stopped))
