/* Tabs and Earlier work, as one window sees them. */
#include "app/documents/work.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool strip_shows(App *app) {
    return driver_has_widget(app, ui_id_at(ui_id("tabs"), 0));
}

static size_t times_shown(const char *text) {
    size_t count = 0;
    for (const char *rest = driver_screen(); (rest = strstr(rest, text)); rest++) {
        count++;
    }
    return count;
}

static size_t earlier_count(App *app) {
    driver_run(app, "earlier");
    const size_t count = times_shown("Today, ") + times_shown("Yesterday, ");
    driver_keys(app, "Esc");
    return count;
}

TEST(a_file_takes_the_place_of_a_starter_and_gets_a_tab_beside_work) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        driver_drop(app, work_file(*mode, 1));
        assert_false(strip_shows(app));
        const char *first = work_edit(app);
        driver_drop(app, work_file(*mode, 2));
        const char *second = driver_copied(app);
        assert_true(strip_shows(app));
        assert_string_equal(work_in_tabs(app), test_printf("\f%s\f%s\f", first, second));
        driver_quit(app);
    }
}

TEST(undo_takes_an_opening_back_and_redo_repeats_it) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        const char *before = driver_copied(app);
        for (size_t tabs = 1; tabs <= 2; tabs++) {
            driver_drop(app, work_file(*mode, (int)tabs));
            const char *opened = driver_copied(app);
            driver_keys(app, "Ctrl+Z");
            assert_string_equal(driver_copied(app), before);
            assert_int_equal(work_tab_count(app), 1);
            driver_keys(app, "Ctrl+Y");
            assert_string_equal(driver_copied(app), opened);
            assert_int_equal(work_tab_count(app), tabs);
            before = work_edit(app);
        }
        driver_quit(app);
    }
}

TEST(opening_an_unchanged_file_again_makes_no_second_tab) {
    const Mode *rotate = MODES[2];
    App *app = driver_start("rotate", work_file(rotate, 1));
    driver_drop(app, work_file(rotate, 2));
    driver_drop(app, work_file(rotate, 1));
    assert_int_equal(work_tab_count(app), 2);
    assert_ptr_equal(driver_document(app), driver_shell(app)->workspace.tabs->open.items[0]);
    work_edit(app);
    driver_drop(app, work_file(rotate, 1));
    assert_int_equal(work_tab_count(app), 3);
    driver_quit(app);
}

TEST(the_tab_keys_make_close_reopen_and_go_round) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, work_file(*mode, 1));
        const char *first = work_edit(app);
        driver_drop(app, work_file(*mode, 2));
        const char *unedited = driver_copied(app);
        const char *second = work_edit(app);
        driver_keys(app, "Ctrl+T");
        assert_int_equal(work_tab_count(app), 3);
        driver_keys(app, "Ctrl+Tab");
        assert_string_equal(driver_copied(app), first);
        driver_keys(app, "Ctrl+Shift+Tab Ctrl+Shift+Tab");
        assert_string_equal(driver_copied(app), second);
        driver_keys(app, "Ctrl+W Ctrl+W");
        assert_false(strip_shows(app));
        assert_string_equal(driver_copied(app), first);
        driver_keys(app, "Ctrl+Shift+T Ctrl+Shift+T");
        assert_string_equal(driver_copied(app), second);
        driver_keys(app, "Ctrl+Z");
        assert_string_equal(driver_copied(app), unedited);
        driver_quit(app);
    }
}

TEST(what_is_copied_in_one_tab_can_be_pasted_in_another) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, work_file(*mode, 5));
        const char *work = work_edit(app);
        driver_keys(app, "Ctrl+C Ctrl+T Ctrl+V");
        assert_string_equal(work_in_tabs(app), test_printf("\f%s\f%s\f", work, work));
        driver_quit(app);
    }
}

TEST(every_tab_comes_back_in_its_place_and_loads_when_it_is_shown) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        for (int i = 0; i < 4; i++) {
            driver_drop(app, work_file(*mode, i));
            work_edit(app);
        }
        driver_keys(app, "Ctrl+T");
        const char *all = work_in_tabs(app);
        driver_keys(app, "Ctrl+Tab");
        driver_quit(app);

        app = driver_restart(NULL, NULL);
        const DocumentArray *open = &driver_shell(app)->workspace.tabs->open;
        assert_int_equal(open->count, 5);
        for (size_t i = 0; i < open->count; i++) {
            assert_int_equal(open->items[i]->state != NULL, i == 1);
        }
        assert_shows(test_printf("%s-3.txt", (*mode)->name));
        assert_string_equal(work_in_tabs(app), all);
        driver_quit(app);
    }
}

TEST(work_that_is_closed_or_replaced_is_in_earlier_work_after_a_restart) {
    const char *const ways[] = {"Ctrl+W", "Ctrl+N", "Ctrl+Z Ctrl+Y Ctrl+N Ctrl+Z Ctrl+N"};
    FOR_EACH_MODE {
        for (size_t i = 0; i < COUNT_OF(ways); i++) {
            App *app = driver_start((*mode)->name, work_file(*mode, 1));
            const char *work = work_edit(app);
            driver_keys(app, ways[i]);
            assert_string_not_equal(driver_copied(app), work);
            driver_quit(app);

            app = driver_restart(NULL, NULL);
            driver_keys(app, "Ctrl+H Enter");
            assert_string_equal(driver_copied(app), work);
            driver_quit(app);
        }
    }
}

TEST(work_that_is_pasted_over_is_in_earlier_work) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, work_file(*mode, 1));
        const char *work = work_edit(app);
        driver_paste(app, work_text(*mode, 2));
        if (strcmp((*mode)->name, "life") == 0) {
            driver_click_text(app, "Open instead");
        }
        assert_int_equal(earlier_count(app), 1);
        const char *pasted = driver_copied(app);
        driver_keys(app, "Ctrl+H Enter");
        assert_string_equal(work_in_tabs(app), test_printf("\f%s\f%s\f", pasted, work));
        assert_int_equal(earlier_count(app), 0);
        driver_quit(app);
    }
}

TEST(starters_and_unchanged_files_get_no_place_in_earlier_work) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        driver_keys(app, "Ctrl+N Ctrl+T Ctrl+W Ctrl+W");
        driver_drop(app, work_file(*mode, 1));
        driver_keys(app, "Ctrl+N");
        driver_drop(app, work_file(*mode, 2));
        const char *opened = driver_copied(app);
        driver_wait(app, 2);
        driver_keys(app, "Ctrl+W Ctrl+H");
        assert_shows("Nothing yet");
        driver_keys(app, "Esc Ctrl+Shift+T");
        assert_string_equal(driver_copied(app), opened);
        driver_quit(app);
    }
}

TEST(thirty_tabs_can_all_be_reached_in_the_smallest_window) {
    const Mode *rotate = MODES[2];
    App *app = driver_start("rotate", NULL);
    driver_resize(app, 800, 560);
    for (int i = 0; i < 30; i++) {
        driver_drop(app, work_file(rotate, i));
    }
    assert_shows("rotate-29.txt");
    driver_click_widget(app, ui_id("tabs.menu"));
    driver_click_text(app, "rotate-0.txt");
    assert_string_equal(driver_copied(app), "        @\n");
    assert_true(strip_shows(app));
    driver_quit(app);
}

TEST(a_pipe_that_is_slow_holds_up_neither_saving_nor_another_file) {
    const Mode *rotate = MODES[2];
    const char *pipe = test_path("slow");
    assert_int_equal(mkfifo(pipe, 0600), 0);
    App *app = driver_start("rotate", work_file(rotate, 1));
    const Workspace *workspace = &driver_shell(app)->workspace;
    Document *first = workspace->shown;
    driver_send(app, (Input){.kind = INPUT_DROP_FILE, .text = pipe});
    driver_send(app, driver_key_input(span_of("R")));
    document_save_to(first, &rotate->saver, test_path("saved.pbm"), FORMAT_PBM);
    driver_send(app, (Input){.kind = INPUT_DROP_FILE, .text = work_file(rotate, 2)});
    while (!first->header.file.is_ours || workspace->shown == first || !first->storage.has_file ||
           !autosave_is_up_to_date(&first->storage.autosave)) {
        driver_shell(app)->clock_offset += 1;
        assert_false(jobs_settle(app->jobs, 0.002));
        driver_draw(app);
    }
    const Document *second = workspace->shown;
    const int writer = open(pipe, O_WRONLY);
    assert_int_equal(write(writer, "[[5,6]]", 7), 7);
    close(writer);
    driver_settle(app);
    assert_ptr_equal(workspace->shown, second);
    assert_has_work(work_in_tabs(app), "[[5,6]]\n");
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(a_file_takes_the_place_of_a_starter_and_gets_a_tab_beside_work),
          cmocka_unit_test(undo_takes_an_opening_back_and_redo_repeats_it),
          cmocka_unit_test(opening_an_unchanged_file_again_makes_no_second_tab),
          cmocka_unit_test(the_tab_keys_make_close_reopen_and_go_round),
          cmocka_unit_test(what_is_copied_in_one_tab_can_be_pasted_in_another),
          cmocka_unit_test(every_tab_comes_back_in_its_place_and_loads_when_it_is_shown),
          cmocka_unit_test(work_that_is_closed_or_replaced_is_in_earlier_work_after_a_restart),
          cmocka_unit_test(work_that_is_pasted_over_is_in_earlier_work),
          cmocka_unit_test(starters_and_unchanged_files_get_no_place_in_earlier_work),
          cmocka_unit_test(thirty_tabs_can_all_be_reached_in_the_smallest_window),
          cmocka_unit_test(a_pipe_that_is_slow_holds_up_neither_saving_nor_another_file))
