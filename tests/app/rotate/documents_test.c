#include "app/driver.h"
#include "app/rotate/commands.h"
#include "app/rotate/view/preview.h"
#include "io/figure_source.h"

/* Too large to be changed, or searched for symmetry, without a job. */
#define LARGE_FIGURE "# 2000\n@\n"
#define TWO_ARRAYS "// 8x1, rows-msb\nbyte first[] = {0xf0};\n// 8x1, rows-msb\nbyte second[] = {0x01};"

static App *start_with(const char *text) {
    return driver_start("rotate", test_file("figure.txt", span_of(text)));
}

static App *restart(App *app) {
    driver_quit(app);
    return driver_restart("rotate", NULL);
}

static const char *title(App *app) {
    const Document *document = driver_document(app);
    return document_title(document->mode, &document->header, &app->ui);
}

static bool has_earlier_work(App *app) {
    driver_run(app, "earlier");
    const bool found = !strstr(driver_screen(), "Nothing yet");
    driver_keys(app, "Esc");
    return found;
}

/* Opens the newest, and copies it. */
static const char *earlier_work(App *app) {
    assert_true(has_earlier_work(app));
    driver_run(app, "earlier");
    driver_keys(app, "Enter");
    return driver_copied(app);
}

/* Its job's result has not been delivered when this returns. */
static void start_cropping(App *app) {
    app_run(app, "rotate.crop");
    assert_true(jobs_any_owned(app->jobs, driver_document(app)));
}

TEST(an_edit_still_running_at_quitting_is_there_at_the_next_start) {
    App *app = start_with(LARGE_FIGURE);
    start_cropping(app);
    app = restart(app);
    assert_string_equal(driver_copied(app), "# 1\n@\n");
    driver_quit(app);
}

TEST(an_edit_still_running_when_its_tab_closes_is_in_earlier_work) {
    App *app = start_with(LARGE_FIGURE);
    start_cropping(app);
    driver_run(app, "close-tab");
    assert_shows("16 wide, 16 high");
    app = restart(app);
    assert_string_equal(earlier_work(app), "# 1\n@\n");
    driver_quit(app);
}

TEST(an_edit_that_ends_behind_another_tab_changes_only_its_own) {
    App *app = start_with(LARGE_FIGURE);
    start_cropping(app);
    driver_run(app, "new-tab");
    assert_shows("16 wide, 16 high");
    driver_run(app, "next-tab");
    assert_string_equal(driver_copied(app), "# 1\n@\n");
    driver_quit(app);
}

TEST(a_tab_closed_during_the_search_for_symmetry_finds_it_when_reopened) {
    App *app = start_with(LARGE_FIGURE);
    app_run(app, "rotate.toggle");
    assert_true(jobs_any_owned(app->jobs, driver_document(app)));
    driver_run(app, "close-tab");
    driver_run(app, "reopen-tab");
    assert_shows("It mirrors across the main diagonal.");
    driver_quit(app);
}

TEST(each_kind_of_figure_is_copied_to_another_tab_and_then_edited_apart) {
    const char *const texts[] = {"@@\n@ \n", "ab\ncd\n", "[[1,2],[3,40]]", "$ 2\n@@\n@\n", TWO_ARRAYS};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        App *app = start_with(texts[i]);
        driver_run(app, "rotate.right");
        const char *turned = driver_copied(app);
        driver_keys(app, "Ctrl+T Ctrl+V");
        assert_string_equal(driver_copied(app), turned);
        driver_run(app, "rotate.clear");
        driver_run(app, "next-tab");
        assert_string_equal(driver_copied(app), turned);
        assert_int_equal(rotate_figure(driver_document(app)->state)->turns.net, ORIENTATION_CLOCKWISE);
        driver_quit(app);
    }
}

TEST(a_drawing_is_kept_when_it_is_replaced_or_cleared) {
    const char *const ways[] = {"Ctrl+N", "C Enter", "Delete"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        App *app = start_with("@ \n  \n");
        driver_click_cell(app, 1, 0, MOUSE_LEFT);
        driver_keys(app, ways[i]);
        const char *after = driver_copied(app);
        app = restart(app);
        assert_string_equal(driver_copied(app), after);
        assert_string_equal(earlier_work(app), "@@\n  \n");
        driver_quit(app);
    }
}

TEST(each_array_keeps_its_edits_and_only_reading_one_anew_sets_them_aside) {
    App *app = start_with(TWO_ARRAYS);
    driver_click_cell(app, 7, 0, MOUSE_LEFT);
    driver_run(app, "rotate.next-array");
    driver_run(app, "rotate.flip-lr");
    app = restart(app);
    driver_run(app, "rotate.previous-array");
    assert_string_equal(
        driver_copied(app),
        "// 8x1, rows-msb\nbyte first[] = {0xf1};\n// 8x1, rows-msb\nbyte second[] = {0x80};");
    assert_false(has_earlier_work(app));
    driver_click_widget(app, ui_id_at(ui_id("rotate.layout"), 1));
    assert_string_equal(title(app), "figure.txt");
    assert_contains(earlier_work(app), "0xf1");
    driver_quit(app);
}

TEST(a_lesson_and_a_copy_are_no_edits) {
    App *app = start_with("@@\n@ \n");
    driver_keys(app, "L N N Esc");
    driver_run(app, "rotate.copy-pages-lsb");
    driver_run(app, "close-tab");
    assert_false(has_earlier_work(app));
    driver_quit(app);
}

TEST(undo_keeps_the_file_until_it_reaches_other_work) {
    App *app = start_with("@@\n@ \n");
    driver_paste(app, TWO_ARRAYS);
    driver_keys(app, "Ctrl+S Ctrl+A");
    driver_type(app, test_path("arrays.h"));
    driver_keys(app, "Enter");
    driver_click_widget(app, ui_id("rotate.next-array"));
    driver_run(app, "undo");
    assert_string_equal(title(app), "arrays.h");
    driver_run(app, "undo");
    assert_string_equal(driver_copied(app), "@@\n@ \n");
    assert_string_equal(title(app), "Figure 1");
    driver_quit(app);
}

TEST(a_tab_is_named_after_its_word_or_its_array) {
    App *app = driver_start("rotate", NULL);
    driver_paste(app, "春");
    assert_string_equal(title(app), "春");
    driver_run(app, "new-tab");
    driver_paste(app, TWO_ARRAYS);
    app = restart(app);
    assert_string_equal(title(app), "first");
    driver_run(app, "next-tab");
    assert_string_equal(title(app), "春");
    driver_run(app, "new");
    assert_string_equal(title(app), "Figure 1");
    driver_quit(app);
}

TEST(a_documents_memory_grows_with_an_edit_and_not_with_a_turn) {
    App *app = start_with(LARGE_FIGURE);
    const Document *document = driver_document(app);
    const size_t cells = 2000 * 2000 / 8;
    driver_run(app, "rotate.right");
    assert_in_range(document->mode->memory(document->state), cells, cells * 11 / 10);
    driver_run(app, "rotate.invert");
    assert_in_range(document->mode->memory(document->state), 2 * cells, 2 * cells * 11 / 10);
    driver_quit(app);
}

TEST(the_preview_shows_the_figure_as_it_is_turned_at_any_size) {
    for (int32_t scale = 1; scale <= 500; scale *= 500) {
        Figure cells;
        TurnedFigure figure;
        Error error;
        assert_done(figure_create(&cells, FIGURE_BITMAP, 3 * scale, 2 * scale, &error), &error);
        for (int32_t i = 0; i < scale * scale; i++) {
            figure_set(&cells, (Cell){i % scale, i / scale}, 1);
        }
        assert_done(figure_from_cells(&cells, FIGURE_STYLE_DEFAULT, &figure, &error), &error);
        turn_log_add(&figure.turns, ORIENTATION_CLOCKWISE);
        Preview preview = {0};
        figure_preview(&figure, &preview);
        assert_int_equal(preview.width * 3, preview.height * 2);
        assert_int_equal(preview.colors[0], COLOR_TILE);
        assert_int_equal(preview.colors[preview.width - 1], COLOR_TILE_ON);
        assert_int_equal(preview.colors[preview.width * preview.height - 1], COLOR_TILE);
        turned_free(&figure);
    }
}

TEST(earlier_work_says_what_each_figure_is) {
    App *app = driver_start("rotate", NULL);
    driver_paste(app, "[[1,2,3],[4,5,6]]");
    driver_paste(app, "ab\ncd\n");
    driver_paste(app, "@@\n@ \n@ \n");
    driver_keys(app, "R Ctrl+N Ctrl+H");
    assert_shows("3 × 2 integers");
    assert_shows("2 × 2 characters");
    assert_shows("3 × 2 bitmap");
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(an_edit_still_running_at_quitting_is_there_at_the_next_start),
          cmocka_unit_test(an_edit_still_running_when_its_tab_closes_is_in_earlier_work),
          cmocka_unit_test(an_edit_that_ends_behind_another_tab_changes_only_its_own),
          cmocka_unit_test(a_tab_closed_during_the_search_for_symmetry_finds_it_when_reopened),
          cmocka_unit_test(each_kind_of_figure_is_copied_to_another_tab_and_then_edited_apart),
          cmocka_unit_test(a_drawing_is_kept_when_it_is_replaced_or_cleared),
          cmocka_unit_test(each_array_keeps_its_edits_and_only_reading_one_anew_sets_them_aside),
          cmocka_unit_test(a_lesson_and_a_copy_are_no_edits),
          cmocka_unit_test(undo_keeps_the_file_until_it_reaches_other_work),
          cmocka_unit_test(a_tab_is_named_after_its_word_or_its_array),
          cmocka_unit_test(a_documents_memory_grows_with_an_edit_and_not_with_a_turn),
          cmocka_unit_test(the_preview_shows_the_figure_as_it_is_turned_at_any_size),
          cmocka_unit_test(earlier_work_says_what_each_figure_is))
