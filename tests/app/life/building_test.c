#include "app/driver.h"
#include "app/life/state.h"

static App *app;

static const Frame *frame(void) {
    return ((const LifeState *)driver_document(app)->state)->controller.frame;
}

static void start_on(const char *text) {
    app = driver_start("life", test_file("pattern.txt", span_of(text)));
}

/* What Ctrl+C gives, without its header. */
static const char *body(void) {
    return strchr(strstr(driver_copied(app), "x = "), '\n') + 1;
}

static void select_cells(int64_t left, int64_t top, int64_t right, int64_t bottom) {
    driver_drag(app, driver_cell_point(app, left, top), driver_cell_point(app, right, bottom), MOUSE_LEFT,
                MODIFIER_SHIFT);
}

TEST(a_selection_shrinks_and_steps_alone) {
    start_on("3o4b3o!");
    select_cells(-2, -2, 4, 2);
    driver_run(app, "life.shrink");
    assert_true(box_equals(frame()->selection, (Box){0, 0, 2, 0}));
    driver_run(app, "life.step-part");
    assert_true(box_equals(frame()->selection, (Box){0, -1, 2, 1}));
    driver_keys(app, "Esc");
    assert_int_equal(frame()->generation, 0);
    assert_string_equal(body(), "o$o5b3o$o!\n");
    driver_keys(app, "Ctrl+Z Esc");
    assert_string_equal(body(), "3o4b3o!\n");
}

TEST(a_ghost_steps_alone_unless_it_would_die) {
    start_on("3o!");
    driver_paste(app, "3o!");
    driver_run(app, "life.step-part");
    driver_click_cell(app, 7, 0, MOUSE_LEFT);
    assert_string_equal(body(), "7bo$3o4bo$7bo!\n");
    driver_paste(app, "2o!");
    driver_run(app, "life.step-part");
    assert_shows("cells would all die");
    assert_true(frame()->has_ghost);
}

TEST(the_present_becomes_generation_0_and_undo_takes_that_back) {
    start_on("3o!");
    driver_keys(app, "N N N");
    driver_run(app, "life.restart");
    driver_keys(app, "N Ctrl+R");
    assert_int_equal(frame()->generation, 0);
    assert_string_equal(body(), "o$o$o!\n");
    driver_keys(app, "Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_int_equal(frame()->generation, 3);
}

static void paste_as(const char *mode) {
    driver_paste(app, "obo!");
    driver_click_widget(app, ui_id("life.paste-mode"));
    driver_click_text(app, mode);
    driver_click_cell(app, 2, 0, MOUSE_LEFT);
}

TEST(a_paste_replaces_toggles_or_adds) {
    start_on("3o!");
    paste_as("Replace");
    assert_string_equal(body(), "2obo!\n");
    driver_keys(app, "Ctrl+Z");
    paste_as("Toggle");
    assert_string_equal(body(), "ob2o!\n");
    driver_keys(app, "N");
    assert_int_equal(frame()->population, 0);
    driver_keys(app, "Ctrl+Z Ctrl+Z");
    paste_as("Add");
    assert_string_equal(body(), "4o!\n");
}

TEST(a_ghost_says_what_the_board_would_become) {
    start_on("3o!");
    driver_paste(app, "x = 1, y = 1\no!");
    driver_move(app, driver_cell_point(app, 3, 0));
    driver_await(app, "Settles at generation 2: 1 beehive");
    driver_move(app, driver_cell_point(app, 9, 0));
    assert_null(strstr(driver_screen(), "beehive"));
    driver_await(app, "Settles at generation 1: 1 blinker");
    assert_int_equal(frame()->population, 3);
}

static int quit(void **state __attribute__((unused))) {
    driver_quit(app);
    return 0;
}

#define IN_WINDOW(test) cmocka_unit_test_teardown(test, quit)

TEST_MAIN(IN_WINDOW(a_selection_shrinks_and_steps_alone), IN_WINDOW(a_ghost_steps_alone_unless_it_would_die),
          IN_WINDOW(the_present_becomes_generation_0_and_undo_takes_that_back),
          IN_WINDOW(a_paste_replaces_toggles_or_adds), IN_WINDOW(a_ghost_says_what_the_board_would_become))
