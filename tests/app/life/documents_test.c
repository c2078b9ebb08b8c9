/* What Life tells its documents: which work is kept, and that none is lost on its way to the worker. */
#include "app/documents/work.h"
#include "app/life/state.h"
#include "core/formats/life/pattern.h"
#include "platform/file.h"

#include <dirent.h>

static const char GLIDER[] = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

static App *app;

static const Frame *frame(void) {
    return ((const LifeState *)driver_document(app)->state)->controller.frame;
}

static DocumentStatus status(void) {
    return driver_document(app)->header.status;
}

static void start_on(const char *text) {
    app = driver_start("life", test_file("pattern.rle", span_of(text)));
}

static void restart(void) {
    driver_quit(app);
    app = driver_restart("life", NULL);
}

/* With no frame between them. */
static void run_at_once(const char *const names[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        app_run(app, names[i]);
    }
}

#define RUN_AT_ONCE(...) run_at_once((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

static void save_as(const char *path) {
    driver_run(app, "save");
    driver_keys(app, "Ctrl+A");
    driver_type(app, path);
    driver_keys(app, "Enter");
}

TEST(a_starter_that_is_played_and_selected_stays_untouched_and_gives_way) {
    app = driver_start("life", NULL);
    driver_run(app, "life.play");
    driver_await(app, "Reaching");
    RUN_AT_ONCE("life.step", "life.select-all");
    driver_settle(app);
    assert_int_equal(status(), DOCUMENT_UNTOUCHED);
    driver_drop(app, test_file("glider.rle", span_of(GLIDER)));
    assert_int_equal(work_tab_count(app), 1);
    assert_null(strstr(work_anywhere(app), "Gosper"));
}

TEST(a_file_is_unchanged_until_it_is_run_and_undo_takes_back_the_run_first) {
    start_on(GLIDER);
    driver_run(app, "life.select-all");
    assert_int_equal(status(), DOCUMENT_UNCHANGED);
    driver_run(app, "life.step");
    assert_int_equal(status(), DOCUMENT_EDITED);
    driver_run(app, "undo");
    assert_true(frame()->generation == 0 && frame()->population == 5);
}

static void open_from_library(void) {
    driver_run(app, "life.patterns");
    driver_keys(app, "Enter");
}

static void start_anew(void) {
    driver_run(app, "new");
}

static void clear(void) {
    driver_run(app, "life.clear");
}

static void fill_at_random(void) {
    driver_run(app, "life.random");
}

static void paste_a_matrix(void) {
    driver_paste(app, "[[0,1],[1,1]]");
}

static void open_a_ghost(void) {
    driver_paste(app, "3o!");
    driver_run(app, "life.open-instead");
}

static void clear_before_a_frame_shows_the_selection_gone(void) {
    driver_run(app, "life.select-all");
    RUN_AT_ONCE("life.deselect", "life.delete");
    driver_settle(app);
}

TEST(whatever_replaces_a_drawing_leaves_it_in_earlier_work) {
    void (*const replacements[])(void) = {open_from_library,
                                          start_anew,
                                          clear,
                                          fill_at_random,
                                          paste_a_matrix,
                                          open_a_ghost,
                                          clear_before_a_frame_shows_the_selection_gone};
    for (size_t i = 0; i < COUNT_OF(replacements); i++) {
        if (i > 0) {
            driver_quit(app);
        }
        start_on(GLIDER);
        driver_click_cell(app, 5, 5, MOUSE_LEFT);
        const char *drawing = driver_copied(app);
        replacements[i]();
        const char *replacement = driver_copied(app);
        assert_string_not_equal(replacement, drawing);
        assert_string_equal(driver_document(app)->header.file.path, "");
        restart();
        assert_string_equal(driver_copied(app), replacement);
        assert_has_work(work_anywhere(app), drawing);
    }
}

TEST(a_soup_is_the_first_to_leave_earlier_work_until_it_is_drawn_on) {
    app = driver_start("life", NULL);
    fill_at_random();
    assert_int_equal(status(), DOCUMENT_FINISHED);
    driver_click_cell(app, 5, 5, MOUSE_LEFT);
    assert_int_equal(status(), DOCUMENT_EDITED);
}

TEST(undo_keeps_the_file_until_it_reaches_other_work_even_while_quitting) {
    start_on(GLIDER);
    open_from_library();
    save_as(test_path("library.rle"));
    driver_click_cell(app, 5, 5, MOUSE_LEFT);
    driver_run(app, "undo");
    assert_string_equal(path_name(driver_document(app)->header.file.path), "library.rle");
    RUN_AT_ONCE("undo");
    restart();
    assert_string_equal(driver_copied(app), GLIDER);
    assert_string_equal(driver_document(app)->header.file.path, "");
}

/* Steps, an edit and a jump, none of which a frame has shown. */
static void send_work(void) {
    LifeController *controller = &((LifeState *)driver_document(app)->state)->controller;
    RUN_AT_ONCE("life.step", "life.step", "life.step", "life.step");
    life_edit(controller,
              (PatternEdit){.kind = EDIT_RULE, .rule = rule_from_counts(0x48, 0x0C, NEIGHBOURHOOD_MOORE)});
    life_go_to(controller, 400);
}

static const char SENT_WORK[] = "#CXRLE Pos=100,100 Gen=400\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";

TEST(work_on_its_way_to_the_worker_survives_quitting) {
    start_on(GLIDER);
    send_work();
    restart();
    assert_string_equal(driver_copied(app), SENT_WORK);
}

TEST(work_on_its_way_to_the_worker_survives_hiding) {
    start_on(GLIDER);
    send_work();
    driver_run(app, "new-tab");
    restart();
    assert_has_work(work_in_tabs(app), SENT_WORK);
}

TEST(work_on_its_way_to_the_worker_survives_closing) {
    start_on(GLIDER);
    send_work();
    driver_run(app, "close-tab");
    restart();
    assert_has_work(work_anywhere(app), SENT_WORK);
}

TEST(a_selection_is_copied_into_a_blank_tab_and_onto_other_work) {
    start_on("bo$2bo$3o6$16b2o$16b2o!");
    driver_drag(app, driver_cell_point(app, 0, 0), driver_cell_point(app, 3, 3), MOUSE_LEFT, MODIFIER_SHIFT);
    driver_run(app, "life.cut");
    driver_run(app, "new-tab");
    driver_run(app, "paste");
    assert_true(frame()->population == 5 && !frame()->has_ghost);
    driver_drop(app, test_file("block.rle", span_of("2o$2o!")));
    driver_run(app, "paste");
    driver_click_cell(app, 6, 6, MOUSE_LEFT);
    assert_true(frame()->population == 9);
    driver_run(app, "next-tab");
    assert_true(frame()->population == 4);
    driver_run(app, "undo");
    assert_true(frame()->population == 9);
}

TEST(a_tab_is_named_after_its_pattern) {
    app = driver_start("life", NULL);
    driver_run(app, "new-tab");
    assert_shows("Gosper glider gun");
    assert_shows("Pattern 2");
    driver_paste(app, "#N Mine\n3o!");
    assert_string_equal(driver_document(app)->header.name, "Mine");
}

static size_t count_threads(void) {
    size_t count = 0;
    DIR *tasks = opendir("/proc/self/task");
    while (tasks && readdir(tasks)) {
        count++;
    }
    if (tasks) {
        closedir(tasks);
    }
    return count;
}

TEST(hidden_tabs_hold_no_threads_and_come_back_paused) {
    enum { TABS = 30, THREADS_FOR_JOBS = 10 };
    start_on(GLIDER);
    const size_t before = count_threads();
    for (int i = 0; i < TABS; i++) {
        driver_run(app, "life.play");
        driver_drop(app, work_file(driver_document(app)->mode, i));
    }
    assert_int_equal(work_tab_count(app), TABS + 1);
    assert_in_range(count_threads(), 0, before + THREADS_FOR_JOBS);
    driver_run(app, "next-tab");
    assert_false(frame()->is_moving);
    driver_run(app, "life.reset");
    assert_string_equal(driver_copied(app), GLIDER);
}

static size_t count_live_blocks(const char *text, Preview *preview) {
    Error error;
    PatternDocument *pattern = pattern_read_document(FORMAT_RLE, span_of(text), NULL, NULL, &error);
    assert_done(pattern, &error);
    *preview = (Preview){0};
    driver_document(app)->mode->preview(pattern, preview);
    pattern_document_free(pattern);
    assert_true(preview->width <= PREVIEW_MOST_COLUMNS && preview->height <= PREVIEW_MOST_ROWS);
    size_t count = 0;
    for (int32_t i = 0; i < preview->width * preview->height; i++) {
        count += preview->colors[i] != COLOR_STAGE;
    }
    return count;
}

TEST(a_preview_shows_a_pattern_of_any_size_without_its_stray_cells) {
    Preview preview;
    app = driver_start("life", NULL);
    assert_int_equal(count_live_blocks(test_printf("#CXRLE Pos=-7,900 Gen=1200\n%s", GLIDER), &preview), 5);
    assert_string_equal(test_say(&preview.caption), "Conway's Life, generation 1,200, 5 cells");
    assert_int_equal(count_live_blocks("x = 0, y = 0, rule = B34/S34:T9,9\n!", &preview), 0);
    assert_string_equal(test_say(&preview.caption), "B34/S34, generation 0, 0 cells");
    assert_int_equal(count_live_blocks("o5000$5000b9o5000$o!", &preview), 9);
    assert_int_equal(count_live_blocks("#CXRLE Pos=4611686018427387903,4611686018427387904\no!", &preview),
                     1);
    assert_int_equal(count_live_blocks("#CXRLE Pos=-4611686018427387904,-4611686018427387903\n"
                                       "o9223372036854775807$9223372036854775807bo!",
                                       &preview),
                     2);
}

static int quit(void **state __attribute__((unused))) {
    driver_quit(app);
    return 0;
}

#define IN_WINDOW(test) cmocka_unit_test_teardown(test, quit)

TEST_MAIN(IN_WINDOW(a_starter_that_is_played_and_selected_stays_untouched_and_gives_way),
          IN_WINDOW(a_file_is_unchanged_until_it_is_run_and_undo_takes_back_the_run_first),
          IN_WINDOW(whatever_replaces_a_drawing_leaves_it_in_earlier_work),
          IN_WINDOW(a_soup_is_the_first_to_leave_earlier_work_until_it_is_drawn_on),
          IN_WINDOW(undo_keeps_the_file_until_it_reaches_other_work_even_while_quitting),
          IN_WINDOW(work_on_its_way_to_the_worker_survives_quitting),
          IN_WINDOW(work_on_its_way_to_the_worker_survives_hiding),
          IN_WINDOW(work_on_its_way_to_the_worker_survives_closing),
          IN_WINDOW(a_selection_is_copied_into_a_blank_tab_and_onto_other_work),
          IN_WINDOW(a_tab_is_named_after_its_pattern),
          IN_WINDOW(hidden_tabs_hold_no_threads_and_come_back_paused),
          IN_WINDOW(a_preview_shows_a_pattern_of_any_size_without_its_stray_cells))
