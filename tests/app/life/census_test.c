#include "app/driver.h"
#include "app/life/state.h"

static const char R_PENTOMINO[] = "b2o$2o$bo!";

static App *app;

static const LifeState *life(void) {
    return driver_document(app)->state;
}

static const Frame *frame(void) {
    return life()->controller.frame;
}

static void start_on(const char *text) {
    app = driver_start("life", test_file("pattern.txt", span_of(text)));
}

static UiId kind_button(size_t kind) {
    return ui_id_at(ui_id("life.kind"), kind);
}

TEST(a_click_on_a_kind_goes_to_its_objects_and_offers_its_code) {
    start_on(R_PENTOMINO);
    driver_await(app, "Settles at generation 1,103");
    driver_click_widget(app, kind_button(1));
    assert_int_equal(frame()->generation, 1103);
    assert_shows("xq4_153");
    /* The gliders are the outermost objects. */
    assert_true(box_contains(camera_cells(&life()->board.view.camera), frame()->cells));
    driver_click_widget(app, ui_id("life.code"));
    assert_string_equal(driver_clipboard(), "xq4_153");
    driver_click_widget(app, kind_button(1));
    assert_null(strstr(driver_screen(), "xq4_153"));
}

TEST(pointing_names_an_object_and_a_key_copies_its_code) {
    start_on("2o6b2o$2o5bo2bo$8b2o!");
    driver_await(app, "Settled: ");
    driver_move(app, driver_cell_point(app, 8, 0));
    assert_shows("Beehive  (8, 0)");
    driver_keys(app, "A");
    assert_string_equal(driver_clipboard(), "xs6_696");
    driver_move(app, driver_cell_point(app, 4, 4));
    assert_null(strstr(driver_screen(), "Beehive"));
}

TEST(an_edit_renews_the_census_and_selecting_keeps_it) {
    start_on(R_PENTOMINO);
    driver_await(app, "Settles at generation 1,103");
    driver_keys(app, "Ctrl+A");
    assert_shows("Settles at generation 1,103");
    driver_keys(app, "Esc");
    driver_click_cell(app, 2, 0, MOUSE_LEFT);
    assert_null(strstr(driver_screen(), "1,103"));
    driver_keys(app, "Ctrl+Z");
    driver_await(app, "Settles at generation 1,103");
}

TEST(the_first_gun_is_named_once_it_has_run) {
    app = driver_start("life", NULL);
    driver_wait(app, 1);
    driver_wait(app, 1);
    assert_false(driver_has_widget(app, kind_button(0)));
    driver_keys(app, "N");
    driver_await(app, "Gun, period 30");
    assert_true(driver_has_widget(app, kind_button(0)));
}

static int quit(void **state __attribute__((unused))) {
    driver_quit(app);
    return 0;
}

#define IN_WINDOW(test) cmocka_unit_test_teardown(test, quit)

TEST_MAIN(IN_WINDOW(a_click_on_a_kind_goes_to_its_objects_and_offers_its_code),
          IN_WINDOW(pointing_names_an_object_and_a_key_copies_its_code),
          IN_WINDOW(an_edit_renews_the_census_and_selecting_keeps_it),
          IN_WINDOW(the_first_gun_is_named_once_it_has_run))
