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

static void fill_field(const char *id, const char *text) {
    driver_click_widget(app, ui_id(id));
    driver_keys(app, "Ctrl+A");
    driver_type(app, text);
}

static void search(const char *soups) {
    driver_run(app, "life.search-soups");
    fill_field("life.seed", "1");
    fill_field("life.soups", soups);
    driver_keys(app, "Enter");
}

static size_t row_of(const char *code) {
    const SoupSearch *found = life()->search;
    size_t row = 0;
    while (strcmp(found->ranking[found->results.objects.count - 1 - row].code, code) != 0) {
        assert_true(++row < found->results.objects.count);
    }
    return row;
}

TEST(a_search_finds_a_pulsar_and_a_click_opens_its_soup_in_a_tab) {
    static const char PULSAR[] = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
    start_on(R_PENTOMINO);
    search("30");
    assert_shows("30 of 30 soups");
    driver_move(app, (Point){400, 400});
    driver_send(app, (Input){.kind = INPUT_WHEEL, .notches = -(float)row_of(PULSAR) / 2});
    driver_settle(app);
    driver_click_text(app, "Pulsar");
    assert_int_equal(driver_shell(app)->workspace.tabs->open.count, 2);
    assert_string_equal(buffer_text(&frame()->source->notes.name), "Soup 28 of seed 1, C1");
    driver_await(app, "What it settles into");
    const Census *census = board_census_verdict(&life()->census);
    size_t pulsars = 0;
    for (size_t i = 0; i < census->kind_count; i++) {
        pulsars += strcmp(census->kinds[i].code, PULSAR) == 0;
    }
    assert_int_equal(pulsars, 1);

    const int64_t longest = life()->search->results.longest[0].generations;
    driver_run(app, "life.search-soups");
    driver_click_text(app, test_printf("Soup %d", (int)life()->search->results.longest[0].soup));
    driver_await(app, "What it settles into");
    assert_int_equal(board_census_verdict(&life()->census)->generation, longest);
}

TEST(a_search_goes_on_behind_its_dialog_until_it_is_stopped) {
    start_on(R_PENTOMINO);
    driver_run(app, "life.search-soups");
    fill_field("life.soups", "1000000000");
    driver_send(app, driver_key_input(span_of("Enter")));
    driver_send(app, driver_key_input(span_of("Esc")));
    while (life()->search->results.soups == 0) {
        assert_false(jobs_settle(app->jobs, 0.01));
    }
    driver_draw(app);
    assert_shows("Searching soups: ");
    soup_search_stop(life()->search);
    driver_settle(app);
    assert_null(strstr(driver_screen(), "Searching soups"));
}

TEST(a_rule_of_many_states_cannot_be_searched) {
    start_on("x = 2, y = 1, rule = /2/3\n2A!");
    search("30");
    assert_false(driver_has_widget(app, ui_id("life.start")));
    assert_int_equal(life()->search->results.soups, 0);
}

static int quit(void **state __attribute__((unused))) {
    driver_quit(app);
    return 0;
}

#define IN_WINDOW(test) cmocka_unit_test_teardown(test, quit)

TEST_MAIN(IN_WINDOW(a_search_finds_a_pulsar_and_a_click_opens_its_soup_in_a_tab),
          IN_WINDOW(a_search_goes_on_behind_its_dialog_until_it_is_stopped),
          IN_WINDOW(a_rule_of_many_states_cannot_be_searched),
          IN_WINDOW(a_click_on_a_kind_goes_to_its_objects_and_offers_its_code),
          IN_WINDOW(pointing_names_an_object_and_a_key_copies_its_code),
          IN_WINDOW(an_edit_renews_the_census_and_selecting_keeps_it),
          IN_WINDOW(the_first_gun_is_named_once_it_has_run))
