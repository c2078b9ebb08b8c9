/* What the shell promises, held for every mode in the table. */
#include "app/driver.h"

#include "platform/file.h"
#include "platform/folder.h"

#include <SDL.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

/* A click in the middle changes the work in every mode. */
static const char *work_and_copy(App *app) {
    driver_click(app, (Point){400, 360}, MOUSE_LEFT);
    return driver_copied(app);
}

static bool share_a_key(const Command *first, const Command *second) {
    Span rest = span_of(first->keys ? first->keys : "");
    for (Span chord; second->keys && span_take_word(&rest, &chord);) {
        if (strstr(test_printf(" %s ", second->keys), test_printf(" %.*s ", (int)chord.size, chord.data))) {
            return true;
        }
    }
    return false;
}

static void check_contexts(const CommandContext *contexts, Buffer *names) {
    for (const CommandContext *context = contexts; context->title; context++) {
        for (const Command *command = context->commands; command->name; command++) {
            assert_non_null(command->run);
            assert_null(strstr(buffer_text(names), test_printf(" %s ", command->name)));
            buffer_printf(names, " %s ", command->name);
            for (const Command *other = context->commands; other < command; other++) {
                if (share_a_key(command, other)) {
                    fail_msg("%s and %s share a key", command->name, other->name);
                }
            }
        }
    }
}

TEST(no_name_is_used_twice_and_no_key_twice_in_one_context) {
    assert_true(share_a_key(&(Command){.keys = "A Ctrl+B"}, &(Command){.keys = "B Ctrl+B"}));
    FOR_EACH_MODE {
        Buffer names = {0};
        check_contexts(SHELL_CONTEXTS, &names);
        check_contexts((*mode)->contexts, &names);
        buffer_free(&names);
    }
}

TEST(work_can_be_undone_redone_and_comes_back) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        const char *start = driver_copied(app);
        const char *work = work_and_copy(app);
        assert_string_not_equal(start, work);
        driver_keys(app, "Ctrl+Z");
        assert_string_equal(driver_copied(app), start);
        driver_keys(app, "Ctrl+Y Ctrl+N");
        assert_string_not_equal(driver_copied(app), work);
        driver_keys(app, "Ctrl+Z");
        assert_string_equal(driver_copied(app), work);
        driver_resize(app, 900, 600);
        driver_quit(app);

        app = driver_restart(NULL, NULL);
        assert_ptr_equal(driver_document(app)->mode, *mode);
        assert_string_equal(driver_copied(app), work);
        assert_float_equal(app->ui.bounds.width, 900, 0);
        driver_quit(app);
    }
}

TEST(work_is_stored_within_two_seconds) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        work_and_copy(app);
        driver_wait(app, 1.5);
        assert_true(driver_document(app)->storage.stored.place == PLACE_TABS);
        driver_quit(app);
    }
}

TEST(damaged_work_is_set_aside_with_a_notice) {
    FOR_EACH_MODE {
        driver_quit(driver_start((*mode)->name, NULL));
        const char *path = driver_state_path(test_printf("%s.txt", (*mode)->name));
        Error error;
        assert_done(file_write(path, span_of("gridplay something 99\n"), &error), &error);
        App *app = driver_restart(NULL, NULL);
        assert_shows("set aside");
        work_and_copy(app);
        driver_quit(app);
        assert_string_equal(test_read(test_printf("%s.kept-1", path)).data, "gridplay something 99\n");
    }
}

TEST(a_store_that_fails_says_so) {
    App *app = driver_start(NULL, NULL);
    Error error;
    assert_done(file_write(driver_state_path("mines/tabs"), span_of("a file, not a folder"), &error), &error);
    work_and_copy(app);
    driver_wait(app, 2);
    assert_shows("cannot be kept");
    driver_quit(app);
}

TEST(bad_input_names_its_line_and_leaves_the_work) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        const char *work = work_and_copy(app);
        driver_drop(app, test_file("ragged.txt", span_of("[[1,0],\n[1]]\n")));
        assert_shows("ragged.txt, line 2: ");
        driver_drop(app, test_path("absent"));
        assert_shows("absent: cannot be read");
        assert_ptr_equal(driver_document(app)->mode, *mode);
        assert_string_equal(driver_copied(app), work);
        driver_quit(app);
    }
}

TEST(content_chooses_the_mode) {
    const char *cases[][3] = {{"mines", "[[0,1],[1,1]]", "life"},   {"rotate", "[[0,1],[1,1]]", "rotate"},
                              {"life", "[[0,7],[1,1]]", "rotate"},  {"rotate", "bo$2bo$3o!", "life"},
                              {"life", "5x1x1\n01HHH\n", "mines"},  {"mines", "# 2\n@@\n@\n", "rotate"},
                              {"rotate", "2 2\n*.\n..\n", "mines"}, {"mines", "dear diary\n", "mines"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = driver_start(cases[i][0], NULL);
        driver_paste(app, cases[i][1]);
        assert_string_equal(driver_document(app)->mode->name, cases[i][2]);
        driver_quit(app);
    }
}

static void save_as(App *app, const char *path) {
    driver_keys(app, "Ctrl+S Ctrl+A");
    driver_type(app, path);
    driver_keys(app, "Enter");
}

TEST(saving_asks_once_and_never_replaces_unasked) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        const char *work = work_and_copy(app);
        const char *path = test_file(test_printf("%s.saved", (*mode)->name), span_of("precious"));
        save_as(app, path);
        assert_shows("already exists");
        assert_string_equal(test_read(path).data, "precious");
        driver_keys(app, "Enter");
        assert_int_equal(unlink(path), 0);
        driver_keys(app, "Ctrl+S");
        assert_true(file_exists(path));

        driver_keys(app, "Ctrl+N Ctrl+Shift+O Down Enter");
        assert_string_equal(driver_copied(app), work);
        save_as(app, "/no/such/folder/work.txt");
        assert_shows("work.txt: cannot be written");
        driver_quit(app);
    }
}

TEST(a_copy_too_large_offers_its_own_mode_to_save) {
    Buffer matrix = {0};
    for (int cell = 0; cell < 700 * 700; cell++) {
        buffer_add_text(&matrix, cell == 0 ? "[[1" : cell % 700 ? ",0" : "],[1");
    }
    buffer_add_text(&matrix, "]]");
    const char *path = test_file("large.txt", test_keep(&matrix));
    const char *modes[] = {"life", "rotate"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        App *app = driver_start(modes[i], path);
        app_run(app, "copy");
        workspace_enter(&driver_shell(app)->workspace, &driver_shell(app)->workspace.modes[0]);
        driver_settle(app);
        assert_shows("Too large for the clipboard");
        assert_string_equal(driver_document(app)->mode->name, modes[i]);
        driver_quit(app);
    }
}

TEST(the_browser_walks_folders) {
    Error error;
    assert_done(folder_make(test_path("shelf/inner"), &error), &error);
    test_file("shelf/inner/glider.rle", span_of("bo$2bo$3o!"));
    App *app = driver_start(NULL, NULL);
    driver_keys(app, "Ctrl+O");
    driver_type(app, test_path("shelf"));
    driver_keys(app, "2 Enter Enter");
    driver_click_text(app, "glider.rle");
    driver_click_text(app, "Open");
    assert_contains(driver_copied(app), "bo$2bo$3o!");
    driver_quit(app);
}

TEST(the_browser_has_places_sizes_and_dates_and_follows_a_typed_path) {
    App *app = driver_start(NULL, NULL);
    driver_store("../../../.config/user-dirs.dirs",
                 "XDG_DOWNLOAD_DIR=\"$HOME/下载\"\nXDG_DESKTOP_DIR=\"$HOME/\"\n");
    driver_store("../../../下载/patterns/glider.rle", "bo$2bo$3o!");
    driver_keys(app, "Ctrl+O");
    assert_null(strstr(driver_screen(), "Desktop"));
    driver_click_text(app, "Downloads");
    driver_type(app, "patterns/");
    assert_shows("Today, ");
    assert_shows("10 bytes\nglider.rle");
    driver_keys(app, "Backspace");
    assert_null(strstr(driver_screen(), "glider.rle"));
    driver_keys(app, "Ctrl+A");
    driver_type(app, "~/下载/patterns/glider.rle");
    driver_keys(app, "Enter");
    assert_contains(driver_copied(app), "bo$2bo$3o!");
    driver_quit(app);
}

TEST(dropped_text_opens_whole_though_it_comes_a_line_at_a_time) {
    App *app = driver_start("rotate", NULL);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup("[[1,2],")}});
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(" [3,4]]")}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_DROPCOMPLETE});
    for (Input input; window_next_input(app->ui.window, 0, &input);) {
        driver_send(app, input);
    }
    driver_settle(app);
    assert_string_equal(driver_copied(app), "[\n[1,2],\n[3,4]\n]\n");
    driver_quit(app);
}

TEST(help_leads_to_the_version_and_the_licences) {
    App *app = driver_start(NULL, NULL);
    driver_keys(app, "F1");
    driver_click_text(app, "About Gridplay");
    assert_shows(GRIDPLAY_VERSION);
    assert_shows("Permission is hereby granted");
    driver_quit(app);
}

TEST(the_help_sheet_lists_every_key_and_rest_is_rest) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        driver_wait(app, 60);
        driver_wait(app, 60);
        assert_true(app->ui.next_frame > 1e300);
        driver_keys(app, "F1");
        for (const CommandContext *context = (*mode)->contexts; context->title; context++) {
            for (const Command *command = context->commands; command->name; command++) {
                if (command->keys && command->label) {
                    assert_shows(test_say(&(Message){.id = command->tip ? command->tip : command->label}));
                }
            }
        }
        driver_quit(app);
    }
}

typedef struct Probe {
    atomic_bool started;
    int finishes;
    bool cancelled;
} Probe;

static bool run_until_stopped(void *data, const Host *host, Error *error) {
    host_progress(host, 0.5);
    ((Probe *)data)->started = true;
    while (host_continue(host, 0.5, error)) {
        usleep(200);
    }
    return true;
}

static void note_finish(void *data, const Error *failure) {
    Probe *probe = data;
    probe->finishes++;
    probe->cancelled = failure && failure->kind == ERROR_CANCELLED;
}

TEST(a_job_shows_progress_and_ends_on_escape_or_quitting) {
    App *app = driver_start(NULL, NULL);
    Probe probes[2] = {0};
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        jobs_start(
            app->jobs,
            (Job){.label = "Waiting", .data = &probes[i], .run = run_until_stopped, .finish = note_finish});
    }
    while (!probes[0].started) {
        usleep(200);
    }
    JobReport report;
    assert_true(jobs_report(app->jobs, driver_document(app), &report));
    assert_float_equal(report.fraction, 0.5, 0);
    driver_send(app, (Input){.kind = INPUT_KEY, .key = "Esc"});
    while (probes[0].finishes == 0) {
        jobs_settle(app->jobs, 0.01);
    }
    assert_int_equal(probes[1].finishes, 0);
    driver_quit(app);
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        assert_int_equal(probes[i].finishes, 1);
        assert_true(probes[i].cancelled);
    }
}

TEST(save_asks_again_after_undo_or_redo_has_reached_other_work) {
    FOR_EACH_MODE {
        App *app = driver_start((*mode)->name, NULL);
        work_and_copy(app);
        driver_keys(app, "Ctrl+N");
        const char *const travels[] = {"Ctrl+Z", "Ctrl+Y"};
        for (size_t i = 0; i < COUNT_OF(travels); i++) {
            const char *path = test_path(test_printf("%s.%zu", (*mode)->name, i));
            save_as(app, path);
            assert_int_equal(unlink(path), 0);
            driver_keys(app, travels[i]);
            driver_keys(app, "Ctrl+S");
            assert_false(file_exists(path));
            assert_true(driver_has_widget(app, ui_id("dialog.accept")));
            driver_keys(app, "Esc");
        }
        driver_quit(app);
    }
}

TEST(a_pattern_pasted_onto_saved_work_keeps_its_file) {
    App *app = driver_start(NULL, test_file("block.rle", span_of("x = 2, y = 2\n2o$2o!")));
    assert_string_equal(path_name(driver_document(app)->header.file.path), "block.rle");
    const char *path = test_path("joined.rle");
    save_as(app, path);
    driver_paste(app, "bo$2bo$3o!");
    driver_keys(app, "Enter");
    assert_int_equal(unlink(path), 0);
    driver_keys(app, "Ctrl+S");
    assert_int_equal(unlink(path), 0);
    driver_paste(app, "bo$2bo$3o!");
    driver_click_text(app, "Open instead");
    driver_keys(app, "Ctrl+S");
    assert_false(file_exists(path));
    driver_quit(app);
}

TEST(a_setting_that_failed_to_be_stored_goes_with_the_next) {
    App *app = driver_start(NULL, NULL);
    setenv("XDG_CONFIG_HOME", test_file("no folder", span_of("")), true);
    app_set_setting(app, "theme", THEME_LIGHT);
    driver_wait(app, 2);
    assert_shows("cannot be kept");
    unsetenv("XDG_CONFIG_HOME");
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    assert_int_equal(app->ui.theme, THEME_LIGHT);
    driver_quit(app);
}

TEST(a_held_key_or_a_pipe_is_no_answer_to_the_save_dialog) {
    App *app = driver_start(NULL, NULL);
    const char *path = test_file("held.txt", span_of("precious"));
    save_as(app, path);
    driver_send(app, (Input){.kind = INPUT_KEY, .key = "Enter", .repeated = true});
    driver_settle(app);
    assert_string_equal(test_read(path).data, "precious");
    driver_keys(app, "Esc");
    assert_int_equal(mkfifo(test_path("pipe.txt"), 0600), 0);
    save_as(app, test_path("pipe.txt"));
    assert_shows("not an ordinary file");
    driver_quit(app);
}

TEST(a_silent_pipe_holds_up_neither_opening_nor_quitting) {
    const Input drop = {.kind = INPUT_DROP_FILE, .text = test_path("silent")};
    assert_int_equal(mkfifo(drop.text, 0600), 0);
    App *app = driver_start(NULL, NULL);
    driver_send(app, drop);
    assert_false(jobs_settle(app->jobs, 0.02));
    driver_keys(app, "Esc");
    driver_paste(app, "bo$2bo$3o!");
    assert_string_equal(driver_document(app)->mode->name, "life");
    driver_send(app, drop);
    assert_false(jobs_settle(app->jobs, 0.02));
    driver_quit(app);
}

TEST(a_listed_file_opens_whatever_bytes_its_name_has) {
    Error error;
    assert_done(folder_make(test_path("odd"), &error), &error);
    test_file("odd/\xB8\xA3\x1b[2J.rle", span_of("bo$2bo$3o!"));
    App *app = driver_start(NULL, NULL);
    driver_keys(app, "Ctrl+O");
    driver_type(app, test_path("odd"));
    driver_keys(app, "Enter Down Enter");
    assert_contains(driver_copied(app), "bo$2bo$3o!");
    driver_quit(app);
}

TEST(a_dropdown_opens_on_its_choice) {
    App *app = driver_start(NULL, NULL);
    driver_keys(app, "Ctrl+,");
    ui_set_focus(&app->ui, ui_id("preferences.scale"));
    driver_keys(app, "Space Down Enter Space Down Enter");
    assert_float_equal(app->ui.canvas.scale, 1.25, 0);
    driver_quit(app);
}

TEST(a_small_board_grows_with_a_very_large_window) {
    App *app = driver_start(NULL, NULL);
    driver_resize(app, 2400, 2100);
    assert_true(driver_cell_point(app, 0, 8).y - driver_cell_point(app, 0, 0).y > 1000);
    driver_quit(app);
}

TEST(a_store_that_fails_on_quitting_says_so_in_the_terminal) {
    App *app = driver_start(NULL, NULL);
    setenv("XDG_CONFIG_HOME", test_file("no folder", span_of("")), true);
    app_set_setting(app, "theme", THEME_LIGHT);
    const int terminal = dup(STDERR_FILENO);
    const int log = open(test_file("errors", span_of("")), O_WRONLY);
    dup2(log, STDERR_FILENO);
    driver_quit(app);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(log);
    assert_contains(test_read(test_path("errors")).data, "cannot be kept");
}

TEST_MAIN(cmocka_unit_test(no_name_is_used_twice_and_no_key_twice_in_one_context),
          cmocka_unit_test(work_can_be_undone_redone_and_comes_back),
          cmocka_unit_test(work_is_stored_within_two_seconds),
          cmocka_unit_test(damaged_work_is_set_aside_with_a_notice),
          cmocka_unit_test(a_store_that_fails_says_so),
          cmocka_unit_test(bad_input_names_its_line_and_leaves_the_work),
          cmocka_unit_test(content_chooses_the_mode),
          cmocka_unit_test(saving_asks_once_and_never_replaces_unasked),
          cmocka_unit_test(a_copy_too_large_offers_its_own_mode_to_save),
          cmocka_unit_test(the_browser_walks_folders),
          cmocka_unit_test(the_browser_has_places_sizes_and_dates_and_follows_a_typed_path),
          cmocka_unit_test(dropped_text_opens_whole_though_it_comes_a_line_at_a_time),
          cmocka_unit_test(help_leads_to_the_version_and_the_licences),
          cmocka_unit_test(the_help_sheet_lists_every_key_and_rest_is_rest),
          cmocka_unit_test(a_job_shows_progress_and_ends_on_escape_or_quitting),
          cmocka_unit_test(save_asks_again_after_undo_or_redo_has_reached_other_work),
          cmocka_unit_test(a_pattern_pasted_onto_saved_work_keeps_its_file),
          cmocka_unit_test(a_setting_that_failed_to_be_stored_goes_with_the_next),
          cmocka_unit_test(a_held_key_or_a_pipe_is_no_answer_to_the_save_dialog),
          cmocka_unit_test(a_silent_pipe_holds_up_neither_opening_nor_quitting),
          cmocka_unit_test(a_listed_file_opens_whatever_bytes_its_name_has),
          cmocka_unit_test(a_dropdown_opens_on_its_choice),
          cmocka_unit_test(a_small_board_grows_with_a_very_large_window),
          cmocka_unit_test(a_store_that_fails_on_quitting_says_so_in_the_terminal))
