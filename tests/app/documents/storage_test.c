/* Files that change, or come from another version, while the window is open or before it opens. */
#include "app/documents/work.h"
#include "platform/file.h"

#include <unistd.h>

#define FIGURE                                                                                        \
    "gridplay figure 1\nformat matrix one-line\nspelling 64 32\narray rows-msb ram\nturns cw\ncells " \
    "integers 2 1\n7 8\n"

static const char *stored_path(App *app) {
    const Storage *storage = &driver_document(app)->storage;
    Buffer path = {0};
    document_store_path(storage->context->store, &storage->stored, &path);
    return test_keep(&path).data;
}

static void save_as(App *app, const char *path) {
    driver_keys(app, "Ctrl+Shift+S Ctrl+A");
    driver_type(app, path);
    driver_keys(app, "Enter");
}

TEST(stored_document_version_1_opens_whole) {
    const char *saved = test_file("saved.json", span_of("[[7],[8]]\n"));
    driver_new_home();
    driver_store("rotate/tabs/11.txt",
                 "gridplay document 1\ntab 20 4 edited\nname Lucky 福\ncontent\n" FIGURE);
    driver_store(
        "rotate/tabs/12.txt",
        test_printf("gridplay document 1\ntab 10 1 unchanged\nfile %lld saved matrix %s\ncontent\n" FIGURE,
                    (long long)file_status(saved).stamp, saved));
    driver_store("rotate/tabs/13.txt", "gridplay document 1\ntab 30 7 untouched\ncontent\n" FIGURE);
    driver_store(
        "rotate/earlier/1798300000000000.txt",
        "gridplay document 1\ntab 5 1 finished\nfile 0 opened file:///gone/%E7%A6%8F.txt\ncontent\n" FIGURE);
    App *app = driver_restart("rotate", NULL);
    assert_shows("saved.json\nLucky 福\nFigure 7\n");
    assert_string_equal(work_in_tabs(app), "\f[[7],[8]]\n\f[[7],[8]]\n\f[[7],[8]]\n\f");
    driver_keys(app, "R Ctrl+S");
    assert_string_equal(test_read(saved).data, "[[8,7]]\n");
    driver_run(app, "earlier");
    assert_shows("福.txt");
    driver_quit(app);
}

TEST(save_asks_before_it_replaces_a_file_that_has_changed_on_disk) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, work_file(*mode, 1));
        const char *name = test_printf("%s.shared", (*mode)->name);
        save_as(app, test_path(name));
        work_edit(app);
        driver_quit(app);
        const char *path = test_file(name, span_of("changed elsewhere"));

        app = driver_restart(NULL, NULL);
        driver_keys(app, "Ctrl+S");
        assert_shows("The file has changed");
        driver_keys(app, "Enter");
        assert_true(driver_has_widget(app, ui_id("browser.up")));
        driver_keys(app, "Esc Ctrl+S Esc");
        assert_string_equal(test_read(path).data, "changed elsewhere");
        driver_keys(app, "Ctrl+S");
        driver_click_text(app, "Replace");
        assert_string_not_equal(test_read(path).data, "changed elsewhere");
        driver_keys(app, "Ctrl+S");
        assert_false(dialogs_any(&app->dialogs));
        driver_quit(app);
    }
}

TEST(a_newer_version_that_appears_while_the_window_is_open_is_never_overwritten) {
    const char *newer = "gridplay document 2\nfrom the future\n";
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, work_file(*mode, 1));
        driver_wait(app, 2);
        const char *path = stored_path(app);
        Error error;
        assert_done(file_write(path, span_of(newer), &error), &error);
        const char *work = work_edit(app);
        driver_quit(app);
        assert_string_equal(test_read(path).data, newer);

        app = driver_restart(NULL, NULL);
        assert_has_work(work_in_tabs(app), work);
        driver_quit(app);
        assert_string_equal(test_read(test_printf("%s.kept-1", path)).data, newer);
    }
}

TEST(work_that_an_older_release_stores_later_gets_a_tab_of_its_own) {
    App *app = driver_start("rotate", work_file(MODES[2], 1));
    const char *work = work_edit(app);
    driver_store("rotate.txt", FIGURE);
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    assert_string_equal(work_in_tabs(app), test_printf("\f[[7],[8]]\n\f%s\f", work));
    driver_quit(app);
}

TEST(work_is_stored_again_after_its_file_has_been_removed) {
    App *app = driver_start("rotate", work_file(MODES[2], 1));
    driver_wait(app, 2);
    assert_int_equal(unlink(stored_path(app)), 0);
    const char *work = work_edit(app);
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    assert_string_equal(driver_copied(app), work);
    driver_quit(app);
}

TEST(earlier_work_that_another_window_has_taken_leaves_a_blank_tab_and_says_why) {
    App *app = driver_start("rotate", work_file(MODES[2], 1));
    work_edit(app);
    driver_keys(app, "Ctrl+W");
    driver_quit(app);

    app = driver_restart(NULL, NULL);
    driver_keys(app, "Ctrl+H");
    test_shell(test_printf("rm '%s'/*", driver_state_path("rotate/earlier")), "");
    driver_keys(app, "Enter");
    assert_non_null(strstr(driver_screen(), "no longer stored here"));
    assert_non_null(driver_document(app)->state);
    driver_quit(app);
}

TEST(a_tab_takes_no_edit_before_it_has_loaded) {
    App *app = driver_start("rotate", work_file(MODES[2], 1));
    const char *work = work_edit(app);
    driver_keys(app, "Ctrl+T");
    driver_quit(app);

    app = driver_restart(NULL, NULL);
    app_run(app, "next-tab");
    jobs_cancel(app->jobs, driver_document(app)->storage.loading);
    driver_settle(app);
    driver_keys(app, "R Ctrl+N");
    driver_click(app, (Point){300, 200}, MOUSE_LEFT);
    driver_click_text(app, "Try again");
    assert_string_equal(driver_copied(app), work);
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(stored_document_version_1_opens_whole),
          cmocka_unit_test(save_asks_before_it_replaces_a_file_that_has_changed_on_disk),
          cmocka_unit_test(a_newer_version_that_appears_while_the_window_is_open_is_never_overwritten),
          cmocka_unit_test(work_that_an_older_release_stores_later_gets_a_tab_of_its_own),
          cmocka_unit_test(work_is_stored_again_after_its_file_has_been_removed),
          cmocka_unit_test(earlier_work_that_another_window_has_taken_leaves_a_blank_tab_and_says_why),
          cmocka_unit_test(a_tab_takes_no_edit_before_it_has_loaded))
