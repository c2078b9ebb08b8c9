/* Rules with more states, a longer range or hexagons, in the window. */
#include "app/driver.h"
#include "app/life/state.h"
#include "platform/file.h"

static const char TABLE[] =
    "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n@COLORS\n2 200 10 "
    "20\n@NAMES\n1 Seed\n2 Rose\n";

static App *app;

static const Frame *frame(void) {
    return ((const LifeState *)driver_document(app)->state)->controller.frame;
}

static void start_on(const char *rule, const char *body) {
    app = driver_start(
        "life", test_file("pattern.rle", span_of(test_printf("x = 0, y = 0, rule = %s\n%s!\n", rule, body))));
}

static void point_at(int64_t x, int64_t y) {
    driver_move(app, driver_cell_point(app, x, y));
}

static void type_rule(const char *rule) {
    driver_keys(app, "E Ctrl+A");
    driver_type(app, rule);
}

TEST(a_circuit_is_drawn_from_the_palette_and_explained) {
    start_on("B3/S23", "");
    assert_false(driver_has_widget(app, ui_id_at(ui_id("life.state"), 1)));
    type_rule("WireWorld");
    driver_keys(app, "Enter");
    driver_resize(app, 800, 560);
    driver_drag(app, driver_cell_point(app, 0, 0), driver_cell_point(app, 4, 0), MOUSE_LEFT, 0);
    driver_click_text(app, "Electron head");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    driver_run(app, "life.next-state");
    driver_click_cell(app, 0, 0, MOUSE_LEFT);
    assert_contains(driver_copied(app), "\nBA3C!");
    point_at(2, 0);
    assert_shows("Wire → Electron head: one or two");
    assert_string_equal(driver_shortened(), "");
    driver_run(app, "life.step");
    driver_run(app, "life.select-all");
    driver_run(app, "life.half");
    assert_contains(driver_copied(app), "\n2CABC!");
}

TEST(fading_cells_go_back_in_time_and_return_with_undo) {
    start_on("/2/3", "BA$BA");
    driver_await(app, "paceship, period 1");
    driver_keys(app, "N N N B");
    assert_contains(driver_copied(app), "Pos=2,0 Gen=2\nx = 2, y = 2, rule = /2/3\nBA$BA!");
    point_at(2, 0);
    assert_shows("it will be empty in 1 generation,");
    type_rule("Life");
    driver_keys(app, "Enter");
    assert_shows("were left out");
    assert_int_equal(frame()->population, 2);
    driver_keys(app, "Ctrl+Z");
    assert_int_equal(frame()->population, 4);
}

TEST(pasted_marks_are_kept_on_a_plain_board) {
    start_on("B3/S23", "2o$2o");
    driver_paste(app, "x = 3, y = 1, rule = LifeHistory\nCDF!");
    driver_click_cell(app, 5, 0, MOUSE_LEFT);
    assert_contains(driver_copied(app), "rule = LifeHistory\n2A2.CDF$2A!");
    assert_int_equal(frame()->population, 5);
    point_at(6, 0);
    assert_shows("A wall never changes");
}

TEST(a_wide_neighbourhood_is_counted_and_marked) {
    start_on("R3,C0,M0,S2..3,B3..3,NN", "3o");
    const Color outside = driver_pixel(app, driver_cell_point(app, 3, 3));
    point_at(1, 1);
    assert_shows("Will be born: it counts 3 live cells in range");
    assert_int_equal(driver_pixel(app, driver_cell_point(app, 3, 3)), outside);
    assert_int_not_equal(driver_pixel(app, driver_cell_point(app, 1, 4)), outside);
}

TEST(hexagons_touch_their_six_neighbours) {
    start_on("B2/S34H", "o");
    const Point middle = driver_cell_point(app, 0, 0);
    const float width = driver_cell_point(app, 1, 0).x - middle.x;
    driver_click(app, (Point){middle.x - width / 2, middle.y - width * 0.87F}, MOUSE_LEFT);
    driver_click(app, (Point){middle.x - width / 2, middle.y + width * 0.87F}, MOUSE_LEFT);
    assert_contains(driver_copied(app), "\no$bo$bo!");
    driver_move(app, (Point){0, 0});
    assert_int_equal(driver_pixel(app, driver_cell_point(app, -1, -1)), driver_pixel(app, middle));
    assert_int_not_equal(driver_pixel(app, driver_cell_point(app, 0, -1)), driver_pixel(app, middle));
}

TEST(a_rule_offers_a_pattern_or_else_a_soup) {
    app = driver_start("life", NULL);
    type_rule("Langton's ant");
    driver_click_text(app, "Open an example");
    assert_shows("Lone ant");
    type_rule("Fireworks");
    driver_keys(app, "Enter P");
    assert_shows("Random soup");
    driver_keys(app, "Enter");
    assert_int_equal(frame()->rule.states, 21);
    assert_in_range(frame()->population, 1000, 2000);
}

TEST(stored_work_keeps_a_table_whose_file_is_gone) {
    const char *path = test_file("Mine.rule", span_of(TABLE));
    start_on("Mine", "A");
    driver_run(app, "life.step");
    driver_quit(app);
    file_remove(path);
    app = driver_restart("life", NULL);
    assert_int_equal(driver_pixel(app, driver_cell_point(app, 0, 0)) & 0xFFFFFF, 0xC80A14);
    driver_run(app, "life.back");
    point_at(0, 0);
    assert_shows("State Seed → Rose: line 6");
    assert_string_equal(driver_copied(app), "x = 1, y = 1, rule = Mine\nA!\n");
}

TEST(stored_version_2_opens) {
    app = driver_start_on_stored(
        "life", test_printf("Gridplay Life 2\nformat rle\nmatrix 0 0 line\nwork own\ntable 11 "
                            "carried\n%s[M2] (Gridplay)\n#R Mine\n1 2 1 0 0\n2 0 0 0 1\nend\n",
                            TABLE));
    assert_contains(driver_copied(app), test_printf("rule = Mine\nBA!\n%s", TABLE));
}

static int quit(void **state __attribute__((unused))) {
    driver_quit(app);
    return 0;
}

#define IN_WINDOW(test) cmocka_unit_test_teardown(test, quit)

TEST_MAIN(IN_WINDOW(a_circuit_is_drawn_from_the_palette_and_explained),
          IN_WINDOW(fading_cells_go_back_in_time_and_return_with_undo),
          IN_WINDOW(pasted_marks_are_kept_on_a_plain_board),
          IN_WINDOW(a_wide_neighbourhood_is_counted_and_marked),
          IN_WINDOW(hexagons_touch_their_six_neighbours), IN_WINDOW(a_rule_offers_a_pattern_or_else_a_soup),
          IN_WINDOW(stored_work_keeps_a_table_whose_file_is_gone), IN_WINDOW(stored_version_2_opens))
