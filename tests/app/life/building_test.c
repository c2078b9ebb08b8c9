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

static void type_into(const char *field, const char *text) {
    driver_click_widget(app, ui_id(field));
    driver_keys(app, "Ctrl+A");
    driver_type(app, text);
}

TEST(changed_work_is_not_credited_to_its_first_author) {
    start_on("#N Row\n#O Finder\n#C Old.\nx = 3, y = 1\n3o!");
    driver_keys(app, "N N");
    assert_contains(driver_copied(app), "#O Finder\n");
    driver_click_cell(app, 5, 0, MOUSE_LEFT);
    driver_click_cell(app, 6, 0, MOUSE_LEFT);
    assert_null(strstr(driver_copied(app), "#O"));
    assert_contains(driver_copied(app), "#C Based on Row, by Finder.\n#C Old.\n");
    driver_keys(app, "Ctrl+Z Ctrl+Z");
    assert_contains(driver_copied(app), "#N Row\n#O Finder\n#C Old.\n");
}

TEST(notes_that_the_user_wrote_outlast_edits_and_a_restart) {
    start_on("3o!");
    driver_run(app, "life.edit-notes");
    type_into("life.name", "Mine");
    type_into("life.author", "Me");
    type_into("life.comment", "New.");
    driver_keys(app, "Enter");
    driver_quit(app);
    app = driver_restart("life", NULL);
    driver_click_cell(app, 5, 0, MOUSE_LEFT);
    assert_contains(driver_copied(app), "#N Mine\n#O Me\n#C New.\n");
}

TEST(stored_work_opens_signed) {
    app = driver_start_on_stored("life", "Gridplay Life 2\nformat rle\nmatrix 0 0 line\nwork signed\n"
                                         "[M2] (Gridplay)\n#R B3/S23\n#O Me\n***$\n4 0 0 0 1\nend\n");
    assert_int_equal(frame()->population, 3);
    assert_true(frame()->source->notes.is_signed);
}

static int shade(int64_t x, int64_t y) {
    const Viewport view = frame()->viewport;
    return frame()->shades[(y - view.y) * view.width + x - view.x];
}

TEST(a_trail_has_the_generations_that_a_step_leaps_over) {
    start_on("3o!");
    driver_run(app, "life.stride");
    driver_type(app, "4");
    driver_keys(app, "Enter N Shift+T");
    driver_settle(app);
    driver_draw(app);
    assert_int_equal(frame()->generation, 4);
    assert_int_equal(shade(1, -1), SHADE_TRAIL);
    assert_int_equal(shade(0, -1), SHADE_EMPTY);
    assert_int_equal(shade(0, 0), SHADE_AGES);
    assert_int_equal(shade(1, 0), SHADE_AGES + 4);
    driver_keys(app, "B");
    assert_int_equal(frame()->generation, 0);
    assert_int_equal(shade(1, -1), SHADE_EMPTY);
}

static void fill_with(const char *percent) {
    driver_run(app, "life.random-as");
    type_into("life.density", percent);
    type_into("life.seed", "7");
    driver_click_widget(app, ui_id("life.symmetry"));
    driver_click_text(app, "C4_1");
    driver_click_text(app, "Fill");
}

TEST(a_random_fill_takes_a_density_a_symmetry_and_a_seed) {
    start_on("3o!");
    select_cells(-4, -4, 7, 5);
    fill_with("100");
    assert_int_equal(frame()->population, 81);
    fill_with("50");
    char first[512];
    snprintf(first, sizeof first, "%s", body());
    assert_in_range(frame()->population, 20, 60);
    driver_run(app, "life.right");
    assert_string_equal(body(), first);
    driver_run(app, "life.right");
    driver_run(app, "life.delete");
    fill_with("50");
    assert_string_equal(body(), first);
}

static int quit(void **state __attribute__((unused))) {
    driver_quit(app);
    return 0;
}

#define IN_WINDOW(test) cmocka_unit_test_teardown(test, quit)

TEST_MAIN(IN_WINDOW(changed_work_is_not_credited_to_its_first_author),
          IN_WINDOW(notes_that_the_user_wrote_outlast_edits_and_a_restart),
          IN_WINDOW(stored_work_opens_signed), IN_WINDOW(a_trail_has_the_generations_that_a_step_leaps_over),
          IN_WINDOW(a_random_fill_takes_a_density_a_symmetry_and_a_seed),
          IN_WINDOW(a_selection_shrinks_and_steps_alone), IN_WINDOW(a_ghost_steps_alone_unless_it_would_die),
          IN_WINDOW(the_present_becomes_generation_0_and_undo_takes_that_back),
          IN_WINDOW(a_paste_replaces_toggles_or_adds), IN_WINDOW(a_ghost_says_what_the_board_would_become))
