#include "app/driver.h"
#include "app/life/state.h"
#include "io/png.h"
#include "platform/file.h"

#include <gif_lib.h>

static const char GLIDER[] = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

static App *app;

static const LifeState *life(void) {
    return driver_document(app)->state;
}

static const Frame *frame(void) {
    return life()->controller.frame;
}

static Box cells_in_view(void) {
    return camera_cells(&life()->board.view.camera);
}

static int64_t generation(void) {
    return frame()->generation;
}

static void start_on(const char *text) {
    app = driver_start("life", test_file("pattern.txt", span_of(text)));
}

/* What Ctrl+C gives, without its header. */
static const char *body(void) {
    const char *header = strstr(driver_copied(app), "x = ");
    assert_non_null(header);
    return strchr(header, '\n') + 1;
}

static void go_to(const char *text) {
    driver_keys(app, "G");
    driver_type(app, text);
    driver_keys(app, "Enter");
}

static void drag_cells(GridCell from, GridCell to, uint32_t modifiers) {
    driver_drag(app, driver_cell_point(app, from.x, from.y), driver_cell_point(app, to.x, to.y), MOUSE_LEFT,
                modifiers);
}

static void await_generation(int64_t least) {
    for (const double deadline = shell_now(driver_shell(app)) + 60;
         generation() < least && shell_now(driver_shell(app)) < deadline;) {
        driver_settle(app);
    }
    assert_true(generation() >= least);
}

TEST(it_opens_on_a_gun_with_an_introduction_that_goes_for_good) {
    app = driver_start("life", NULL);
    assert_shows("Gosper glider gun");
    assert_shows("Four rules");
    assert_false(frame()->can_move[DIRECTION_UNDO]);
    const char *before = driver_copied(app);
    driver_click_text(app, "Got it");
    assert_string_equal(driver_copied(app), before);
    driver_quit(app);
    app = driver_restart("life", NULL);
    assert_null(strstr(driver_screen(), "Four rules"));
}

TEST(a_cell_explains_itself_and_changes_are_tinted) {
    start_on("3o!");
    assert_null(strstr(driver_screen(), "Four rules"));
    driver_move(app, driver_cell_point(app, 1, 1));
    assert_shows("(1, 1)  Will be born: it has 3 live neighbours.");
    driver_move(app, driver_cell_point(app, 6, 6));
    const Point born = {driver_cell_point(app, 1, 1).x - 7, driver_cell_point(app, 1, 1).y - 7};
    const Color plain = driver_pixel(app, born);
    driver_keys(app, "C");
    assert_int_not_equal(driver_pixel(app, born), plain);
}

TEST(the_board_and_the_selection_are_named) {
    start_on("bo$2bo$3o6$16b2o$16b2o!");
    drag_cells((GridCell){-1, -1}, (GridCell){3, 3}, MODIFIER_SHIFT);
    driver_await(app, " selected. ");
    assert_shows("Glider: spaceship");
    driver_drop(app, test_file("diehard.rle", span_of("6bo$2o$bo3b3o!")));
    driver_await(app, "Dies at generation 130");
}

TEST(time_runs_both_ways) {
    start_on(GLIDER);
    driver_keys(app, "N N N B B");
    assert_string_equal(body(), "obo$b2o$bo!\n");
    go_to("2^40");
    assert_shows("1,099,511,627,776");
    assert_true(box_contains(cells_in_view(), frame()->cells));
    driver_keys(app, "B");
    go_to("-3");
    assert_contains(driver_copied(app), "Pos=274877906943,274877906943 Gen=1099511627772");
    driver_keys(app, "Ctrl+R");
    assert_string_equal(driver_copied(app), GLIDER);
    driver_keys(app, "Ctrl+Z");
    assert_int_equal(generation(), 1099511627772);
    driver_keys(app, "G");
    driver_type(app, "2^70");
    assert_shows("past the limit");
}

TEST(a_pattern_stays_visible_from_far_away_and_after_a_reset) {
    app = driver_start("life", NULL);
    go_to("1e9");
    driver_keys(app, "F Ctrl+R");
    assert_true(life()->board.view.camera.zoom > 4);
    driver_drop(app, test_file("apart.rle", span_of("2o$2o1000000$1000000b2o$1000000b2o!")));
    const Color blue = driver_pixel(app, driver_cell_point(app, 0, 0)) & 0xFF;
    assert_true(blue > (ui_color(&app->ui, COLOR_TILE_ON) & 0xFF) * 7 / 8);
}

TEST(undoing_a_jump_brings_the_pattern_back_into_view) {
    start_on(GLIDER);
    go_to("1e6");
    driver_keys(app, "Ctrl+Z");
    assert_true(box_contains(cells_in_view(), frame()->cells));
}

TEST(keys_faster_than_frames_all_take_effect) {
    start_on(GLIDER);
    for (const char *key = "NNNNNBBNB"; *key; key++) {
        driver_send(app, (Input){.kind = INPUT_KEY, .key = {*key}});
    }
    driver_settle(app);
    assert_int_equal(generation(), 3);
}

/* A label spans the plot, so a click on one lands in its middle. */
TEST(a_click_on_the_plot_goes_there) {
    start_on("b2o$2o$bo!");
    go_to("1000");
    driver_click_text(app, "1,000");
    assert_in_range(generation(), 450, 550);
}

TEST(a_long_jump_shows_progress_and_can_be_cancelled) {
    start_on("x = 1, y = 1, rule = B34/S34:T512,512\n!");
    driver_keys(app, "Ctrl+Shift+R G");
    driver_type(app, "1e15");
    driver_send(app, (Input){.kind = INPUT_KEY, .key = "Enter"});
    while (generation() == 0 || !strstr(driver_screen(), "Going to that generation")) {
        assert_false(jobs_settle(app->jobs, 0.01));
        shell_draw(driver_shell(app));
    }
    driver_keys(app, "Esc");
    driver_keys(app, "N");
    assert_false(frame()->is_moving);
    assert_in_range(generation(), 2, 1000000000);
}

TEST(opening_can_be_cancelled_until_the_pattern_shows) {
    JobReport report;
    start_on("3o!");
    driver_send(app, (Input){.kind = INPUT_DROP_FILE, .text = test_file("glider.rle", span_of(GLIDER))});
    assert_true(jobs_report(app->jobs, driver_document(app), &report));
    jobs_cancel(app->jobs, report.id);
    driver_settle(app);
    assert_string_equal(body(), "3o!\n");
}

TEST(it_plays_paints_meanwhile_follows_and_pauses_on_leaving) {
    start_on(GLIDER);
    driver_keys(app, "+ + + + + + Shift+F Space");
    await_generation(4000);
    assert_true(box_contains(cells_in_view(), frame()->cells));
    driver_keys(app, "Shift+F");
    const Box view = cells_in_view();
    drag_cells((GridCell){view.right - 8, view.top + 9}, (GridCell){view.right - 6, view.top + 9}, 0);
    await_generation(generation() + 10);
    driver_await(app, "Reaching");
    driver_click_widget(app, ui_id("rotate"));
    driver_click_widget(app, ui_id("life"));
    assert_shows("Play");
    assert_true(frame()->population == 8);
}

TEST(doubling_stops_at_the_limit_with_a_message) {
    start_on("#CXRLE Gen=4611686018427387902\n3o!");
    driver_keys(app, "+ + + + + + + + + + + + + Space");
    driver_await(app, "limit of 2^62");
    driver_await(app, "Play");
    assert_int_equal(generation(), LIFE_LIMIT);
}

TEST(drawing_and_editing_can_all_be_undone) {
    start_on("o!");
    driver_click_cell(app, 0, 1, MOUSE_LEFT);
    drag_cells((GridCell){1, 1}, (GridCell){3, 1}, 0);
    assert_string_equal(body(), "o$4o!\n");
    driver_keys(app, "Ctrl+A R");
    assert_string_equal(body(), "2o$o$o$o!\n");
    driver_keys(app, "H Alt+Right Alt+Down");
    assert_contains(driver_copied(app), "Pos=2,0\nx = 2, y = 4, rule = B3/S23\n2o$bo$bo$bo!");
    driver_keys(app, "S");
    drag_cells((GridCell){2, 0}, (GridCell){-3, 2}, 0);
    assert_contains(driver_copied(app), "Pos=-3,2\n");
    driver_keys(app, "Ctrl+X");
    assert_contains(driver_clipboard(), "2o$bo$bo$bo!");
    assert_true(frame()->population == 0);
    driver_keys(app, "Ctrl+Shift+R Delete Esc N N");
    while (frame()->can_move[DIRECTION_UNDO]) {
        driver_keys(app, "Ctrl+Z");
    }
    assert_string_equal(body(), "o!\n");
    driver_keys(app, "Ctrl+Y");
    assert_string_equal(body(), "o$o!\n");
}

TEST(a_cleared_board_loses_the_name_but_keeps_the_view) {
    app = driver_start("life", NULL);
    const Camera before = life()->board.view.camera;
    driver_click_text(app, "Clear");
    assert_string_equal(driver_copied(app), "x = 0, y = 0, rule = B3/S23\n!\n");
    assert_true(life()->board.view.camera.x == before.x && life()->board.view.camera.zoom == before.zoom);
    driver_keys(app, "Ctrl+Z");
    assert_contains(driver_copied(app), "#N Gosper glider gun");
}

TEST(the_keyboard_alone_draws_and_selects) {
    start_on("o!");
    driver_keys(app, "Right Right X Right X Shift+Left Shift+Down");
    assert_shows("2 × 2 selected");
    assert_string_equal(body(), "2o!\n");
    driver_keys(app, "Shift+Delete Esc");
    assert_true(frame()->population == 2);
}

TEST(a_paste_opens_on_the_starter_and_is_a_ghost_on_own_work) {
    app = driver_start("life", NULL);
    driver_paste(app, "x = 1, y = 1, rule = B36/S23\no!");
    assert_shows("HighLife");
    driver_paste(app, "Try this:\n[code]x = 3, y = 2, rule = Life\n3o$o![/code]");
    assert_shows("Its own rule is Conway's Life.");
    driver_keys(app, "V");
    driver_click_cell(app, 5, 0, MOUSE_LEFT);
    assert_string_equal(body(), "o3bo$4b3o!\n");
    driver_paste(app, GLIDER);
    driver_keys(app, "Esc");
    assert_false(frame()->has_ghost);
    driver_paste(app, GLIDER);
    driver_click_text(app, "Open instead");
    assert_string_equal(driver_copied(app), GLIDER);
    driver_paste(app, "x = 1, y = 1, rule = WireWorld\nA!");
    assert_shows("WireWorld");
    assert_string_equal(driver_copied(app), GLIDER);
}

TEST(the_library_is_searched_opened_and_stamped) {
    start_on("o!");
    driver_keys(app, "P");
    driver_type(app, "corderman 5,206");
    assert_shows("Found by Charles Corderman.");
    driver_keys(app, "Enter");
    assert_contains(driver_copied(app), "#N Acorn");
    driver_keys(app, "P");
    driver_type(app, "block");
    driver_click_text(app, "Stamp it on the board");
    driver_click_cell(app, 0, 8, MOUSE_LEFT);
    assert_true(frame()->population == 11);
    driver_keys(app, "P");
    driver_type(app, "zebra");
    driver_keys(app, "Enter");
    assert_shows("No pattern matches.");
    driver_keys(app, "Esc Space P Shift+Enter O");
    assert_false(life()->controller.playing);
}

TEST(a_group_is_explained_and_a_part_opens_with_a_glider_but_stamps_alone) {
    start_on("o!");
    driver_keys(app, "P");
    assert_shows("c/4 is one cell in four generations");
    driver_click_text(app, "All patterns");
    driver_click_text(app, "Eaters");
    assert_shows("An eater destroys a glider");
    assert_null(strstr(driver_screen(), "Pulsar"));
    driver_keys(app, "Enter");
    assert_true(frame()->population == 7 + 5);
    driver_keys(app, "P");
    driver_click_text(app, "All patterns");
    driver_click_text(app, "Guns");
    driver_type(app, "eater");
    driver_keys(app, "Shift+Enter");
    driver_click_cell(app, 3, -6, MOUSE_LEFT);
    assert_true(frame()->population == 7 + 5 + 7);
}

TEST(the_preview_moves_only_while_the_library_is_open) {
    start_on("2o$2o!");
    app->ui.animations = true;
    driver_keys(app, "P");
    driver_type(app, "blinker");
    driver_wait(app, 10);
    assert_true(app->ui.next_frame < app->ui.now + 1);
    driver_keys(app, "Ctrl+A");
    driver_type(app, "beehive");
    driver_wait(app, 10);
    assert_true(app->ui.next_frame > app->ui.now + 1);
    /* It closes while the next clip is being recorded. */
    driver_send(app, driver_key_input(span_of("Down")));
    driver_keys(app, "Esc");
    driver_wait(app, 10);
    assert_true(app->ui.next_frame > app->ui.now + 1);
}

TEST(the_rule_is_checked_as_it_is_typed) {
    start_on(GLIDER);
    driver_keys(app, "E");
    driver_type(app, "B39");
    assert_shows("counts 9 neighbours");
    driver_keys(app, "Enter Backspace");
    driver_type(app, "6/s23:k20*,10");
    driver_keys(app, "Enter");
    assert_contains(driver_copied(app), "rule = B36/S23:K20*,10");
    assert_shows("Klein bottle");
    driver_keys(app, "E");
    driver_click_text(app, "Seeds");
    driver_click_widget(app, ui_id_at(ui_id("life.side"), 1));
    driver_keys(app, "Ctrl+A");
    driver_type(app, "12");
    driver_keys(app, "Enter");
    assert_contains(driver_copied(app), "rule = B2/S:K20*,12");
    driver_keys(app, "E");
    driver_type(app, "highlife");
    driver_keys(app, "Down Enter");
    assert_contains(driver_copied(app), "rule = B3678/S34678:K20*,12");
}

TEST(a_matrix_gives_the_answer_of_the_exercise) {
    start_on("Input: board = [[1,1,1]]");
    driver_click_text(app, "Copy answer");
    assert_string_equal(driver_clipboard(), "[[0,1,0]]\n");
    driver_click_widget(app, ui_id("life.edges"));
    driver_click_text(app, "Infinite");
    driver_keys(app, "N");
    assert_string_equal(driver_copied(app), "[[0,1,0],[0,1,0],[0,1,0]]\n");
    driver_keys(app, "N Ctrl+Shift+C");
    assert_string_equal(driver_clipboard(), "[[0,1,0],[0,1,0],[0,1,0]]\n");
}

static void save_as(const char *keys, const char *path) {
    driver_keys(app, keys);
    driver_keys(app, "Ctrl+A");
    driver_type(app, path);
    driver_keys(app, "Enter");
}

TEST(it_saves_exports_and_shows_the_comments) {
    start_on("#N Pair {0}\n#C Two of a kind.\nx = 2, y = 1, rule = B2/S\n2o!");
    assert_shows("Pair {0}");
    driver_keys(app, "I");
    assert_shows("Two of a kind.");
    driver_keys(app, "Esc");
    save_as("Ctrl+S", test_path("pair.cells"));
    assert_string_equal(test_read(test_path("pair.cells")).data, "!Name: Pair {0}\n! Two of a kind.\nOO\n");
    assert_shows("cannot hold the rule B2/S");
    save_as("Ctrl+A Ctrl+E", test_path("pair.png"));
    Picture picture;
    Error error;
    assert_done(picture_read_png(test_read(test_path("pair.png")), PICTURE_DARKNESS, NULL, &picture, &error),
                &error);
    assert_true(cell_equals(picture.size, (Cell){32, 16}) && bit_grid_population(&picture.bits) == 32 * 16);
    picture_free(&picture);
}

TEST(it_exports_one_period_and_the_view_in_colour) {
    start_on("x = 3, y = 1\n3o!");
    driver_keys(app, "Ctrl+Shift+E");
    driver_await(app, "One period, in 2 frames.");
    save_as("Enter", test_path("blinker.gif"));
    GifFileType *gif = DGifOpenFileName(test_path("blinker.gif"), NULL);
    assert_true(gif && DGifSlurp(gif));
    assert_int_equal(gif->ImageCount, 2);
    assert_int_equal(gif->SWidth, 5 * 16);
    DGifCloseFile(gif, NULL);

    driver_run(app, "life.screenshot");
    save_as("Ctrl+A", test_path("blinker.png"));
    Picture picture;
    Error error;
    assert_done(
        picture_read_png(test_read(test_path("blinker.png")), PICTURE_DARKNESS, NULL, &picture, &error),
        &error);
    assert_true(picture.size.x > 400 && picture_has_shades(&picture) && !picture.has_transparency);
    picture_free(&picture);
}

TEST(a_vast_pattern_fits_the_view_and_a_large_copy_offers_save) {
    start_on("#CXRLE Pos=-576460752303423488,0\nx = 0, y = 0\n1152921504606846976o!");
    assert_shows("1,152,921,504,606,846,976");
    assert_true(box_contains(cells_in_view(), frame()->cells));
    driver_drop(app, test_file("soup.rle", span_of("x = 0, y = 0, rule = B3/S23:T1400,1400\n!")));
    driver_keys(app, "Ctrl+Shift+R Ctrl+C");
    assert_shows("Too large for the clipboard");
    driver_keys(app, "Esc Ctrl+N");
}

TEST(a_cut_too_large_to_copy_keeps_its_cells_and_saves_just_them) {
    start_on("x = 0, y = 0, rule = B3/S23:T1600,1600\n!");
    driver_keys(app, "Ctrl+Shift+R");
    const Uint128 population = frame()->population;
    drag_cells((GridCell){-700, -700}, (GridCell){700, 700}, MODIFIER_SHIFT);
    save_as("Ctrl+X", test_path("part.rle"));
    assert_true(frame()->population == population);
    driver_drop(app, test_path("part.rle"));
    assert_in_range(frame()->population, population / 2, population / 8 * 7);
}

TEST(work_comes_back_with_its_past) {
    start_on("#N Mine\nbo$2bo$3o!");
    driver_keys(app, "N N N N");
    driver_click_cell(app, 8, 0, MOUSE_LEFT);
    driver_keys(app, "N");
    const char *left = driver_copied(app);
    driver_quit(app);
    app = driver_restart("life", NULL);
    assert_string_equal(driver_copied(app), left);
    assert_false(frame()->can_move[DIRECTION_UNDO]);
    driver_keys(app, "B");
    assert_true(frame()->population == 6);
    driver_keys(app, "Ctrl+R");
    assert_string_equal(body(), "bo$2bo$3o!\n");
}

TEST(stored_version_1_opens_and_a_cut_one_is_set_aside) {
    static const char SAMPLE[] =
        "Gridplay Life 1\nformat matrix\nmatrix 3 3 line\nwork own\n"
        "[M2] (Gridplay)\n#R B3/S23:P3,3\n$$$$$$$.......*$\n4 0 0 0 1\n$$$$$$$**$\n4 0 0 3 0\n5 2 4 0 0\n"
        "[M2] (Gridplay)\n#R B3/S23:P3,3\n#G 1\n$$$$$$*$*$\n4 0 0 1 0\n*$\n4 3 0 0 0\n5 0 2 0 4\nend\n";
    app = driver_start_on_stored("life", SAMPLE);
    assert_string_equal(driver_copied(app), "[[0,1,0],[0,1,0],[0,1,0]]\n");
    driver_keys(app, "B");
    assert_string_equal(driver_copied(app), "[[0,0,0],[1,1,1],[0,0,0]]\n");
    driver_quit(app);
    app = driver_start_on_stored("life", test_printf("%.*s", (int)sizeof SAMPLE - 15, SAMPLE));
    assert_shows("Gosper glider gun");
    assert_shows("life.txt");
}

TEST(nothing_is_cut_short_in_the_smallest_window) {
    app = driver_start("life", NULL);
    driver_resize(app, 800, 560);
    go_to("1000");
    driver_click_text(app, "1,000");
    assert_in_range(generation(), 450, 550);
    static const char *const STEPS[] = {"N", "Ctrl+A", "P", "Shift+Enter", "Esc E", "Esc G"};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        driver_keys(app, STEPS[i]);
        assert_string_equal(driver_shortened(), "");
    }
    driver_keys(app, "Esc");
    go_to("1e11");
    driver_keys(app, "Ctrl+A");
    assert_string_equal(driver_shortened(), "");
}

TEST(the_cursor_and_the_ghost_stay_in_view) {
    start_on(GLIDER);
    driver_keys(app, "Right");
    go_to("1e6");
    driver_keys(app, "X");
    assert_true(box_contains(cells_in_view(), frame()->cells));

    driver_quit(app);
    start_on("#CXRLE Pos=6,6\nx = 3, y = 1\n3o!");
    driver_paste(app, GLIDER);
    const Box ghost = frame()->ghost_box;
    driver_keys(app, "Right Right");
    assert_true(box_equals(frame()->ghost_box, box_shifted(ghost, 1, 0)));
}

TEST(going_back_past_an_edit_says_so_and_the_edit_can_be_returned_to) {
    start_on(GLIDER);
    driver_keys(app, "N N N");
    driver_click_cell(app, 8, 8, MOUSE_LEFT);
    driver_keys(app, "N N Shift+B");
    assert_true(generation() == 3 && frame()->population == 6);
    assert_null(strstr(driver_screen(), "left behind"));
    driver_keys(app, "Ctrl+R");
    assert_shows("the edit at generation 3 is left behind");
    driver_keys(app, "Ctrl+Z");
    assert_true(generation() == 3 && frame()->population == 6);
}

TEST(a_high_speed_does_not_carry_over_to_the_next_pattern) {
    start_on(GLIDER);
    driver_keys(app, "+ + + + + + +");
    assert_shows("200,000 a second");
    driver_drop(app, test_file("blinker.rle", span_of("3o!")));
    assert_shows("10 a second");
    driver_keys(app, "+");
    driver_drop(app, test_file("block.rle", span_of("2o$2o!")));
    assert_shows("20 a second");
}

TEST(the_middle_of_a_long_plot_is_the_square_root_of_its_length) {
    start_on(GLIDER);
    go_to("1e8");
    driver_click_text(app, "0 (log scale)");
    assert_in_range(generation(), 8000, 12000);
}

TEST(a_sign_leads_to_a_ship_that_has_left_the_view) {
    start_on(GLIDER);
    assert_false(driver_has_widget(app, ui_id("life.lost")));
    for (int i = 0; i < 100; i++) {
        driver_send(app, driver_key_input(span_of("N")));
    }
    driver_settle(app);
    driver_click_widget(app, ui_id("life.lost"));
    assert_true(box_contains(cells_in_view(), frame()->cells));
    assert_false(driver_has_widget(app, ui_id("life.lost")));
}

TEST(selecting_leaves_the_tools_where_they_are) {
    start_on(GLIDER);
    driver_keys(app, "Ctrl+A");
    assert_true(strstr(driver_screen(), "Random") < strstr(driver_screen(), " selected"));
}

static int quit(void **state __attribute__((unused))) {
    driver_quit(app);
    return 0;
}

#define IN_WINDOW(test) cmocka_unit_test_teardown(test, quit)

TEST_MAIN(IN_WINDOW(the_cursor_and_the_ghost_stay_in_view),
          IN_WINDOW(going_back_past_an_edit_says_so_and_the_edit_can_be_returned_to),
          IN_WINDOW(a_high_speed_does_not_carry_over_to_the_next_pattern),
          IN_WINDOW(the_middle_of_a_long_plot_is_the_square_root_of_its_length),
          IN_WINDOW(a_sign_leads_to_a_ship_that_has_left_the_view),
          IN_WINDOW(selecting_leaves_the_tools_where_they_are),
          IN_WINDOW(it_opens_on_a_gun_with_an_introduction_that_goes_for_good),
          IN_WINDOW(a_cell_explains_itself_and_changes_are_tinted),
          IN_WINDOW(the_board_and_the_selection_are_named), IN_WINDOW(time_runs_both_ways),
          IN_WINDOW(a_pattern_stays_visible_from_far_away_and_after_a_reset),
          IN_WINDOW(undoing_a_jump_brings_the_pattern_back_into_view),
          IN_WINDOW(keys_faster_than_frames_all_take_effect), IN_WINDOW(a_click_on_the_plot_goes_there),
          IN_WINDOW(a_long_jump_shows_progress_and_can_be_cancelled),
          IN_WINDOW(opening_can_be_cancelled_until_the_pattern_shows),
          IN_WINDOW(it_plays_paints_meanwhile_follows_and_pauses_on_leaving),
          IN_WINDOW(doubling_stops_at_the_limit_with_a_message),
          IN_WINDOW(drawing_and_editing_can_all_be_undone),
          IN_WINDOW(a_cleared_board_loses_the_name_but_keeps_the_view),
          IN_WINDOW(the_keyboard_alone_draws_and_selects),
          IN_WINDOW(a_paste_opens_on_the_starter_and_is_a_ghost_on_own_work),
          IN_WINDOW(the_library_is_searched_opened_and_stamped),
          IN_WINDOW(a_group_is_explained_and_a_part_opens_with_a_glider_but_stamps_alone),
          IN_WINDOW(the_preview_moves_only_while_the_library_is_open),
          IN_WINDOW(the_rule_is_checked_as_it_is_typed), IN_WINDOW(a_matrix_gives_the_answer_of_the_exercise),
          IN_WINDOW(it_saves_exports_and_shows_the_comments),
          IN_WINDOW(it_exports_one_period_and_the_view_in_colour),
          IN_WINDOW(a_vast_pattern_fits_the_view_and_a_large_copy_offers_save),
          IN_WINDOW(a_cut_too_large_to_copy_keeps_its_cells_and_saves_just_them),
          IN_WINDOW(work_comes_back_with_its_past),
          IN_WINDOW(stored_version_1_opens_and_a_cut_one_is_set_aside),
          IN_WINDOW(nothing_is_cut_short_in_the_smallest_window))
