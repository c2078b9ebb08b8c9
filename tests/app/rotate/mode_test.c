#include "app/driver.h"
#include "app/rotate/commands.h"
#include "ui/grid/tiles.h"
#include "ui/text/lettering.h"

#include <png.h>

static App *start_with(const char *text) {
    return driver_start("rotate", test_file("figure.txt", span_of(text)));
}

static void choose(App *app, const char *widget, const char *item) {
    driver_click_widget(app, ui_id(widget));
    driver_click_text(app, item);
}

static const char *copied_as(App *app, const char *item) {
    choose(app, "rotate.copy-as", item);
    return driver_clipboard();
}

TEST(keys_buttons_and_thumbnails_turn_any_rectangle) {
    const char *const moves[][3] = {
        {"R", "rotate.right", "[[4,1],[5,2],[6,3]]\n"}, {"Shift+R", "rotate.left", "[[3,6],[2,5],[1,4]]\n"},
        {"U", "rotate.half", "[[6,5,4],[3,2,1]]\n"},    {"H", "rotate.flip-lr", "[[3,2,1],[6,5,4]]\n"},
        {"V", "rotate.flip-tb", "[[4,5,6],[1,2,3]]\n"},
    };
    App *app = start_with("matrix = [[1,2,3],[4,5,6]]");
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        driver_keys(app, moves[i][0]);
        assert_string_equal(driver_copied(app), moves[i][2]);
        driver_keys(app, "Ctrl+Z");
        driver_click_widget(app, ui_id(moves[i][1]));
        assert_string_equal(driver_copied(app), moves[i][2]);
        driver_keys(app, "Ctrl+Z");
    }
    driver_keys(app, "H R R");
    assert_shows("(i, j) → (m-1-i, j)");
    assert_shows("two turns right");
    driver_click_widget(app, ui_id_at(ui_id("rotate.orientation"), ORIENTATION_TRANSPOSE));
    assert_string_equal(driver_copied(app), "[[1,4],[2,5],[3,6]]\n");
    driver_move(app, driver_cell_point(app, 0, 2));
    assert_shows("(2, 0) came from (0, 2).");
    driver_quit(app);
}

TEST(a_click_toggles_a_drag_paints_and_each_is_one_undo) {
    App *app = start_with("@  \n   \n");
    driver_keys(app, "R");
    driver_drag(app, driver_cell_point(app, 0, 0), driver_cell_point(app, 0, 2), MOUSE_LEFT, 0);
    assert_string_equal(driver_copied(app), "@@\n@ \n@ \n");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_string_equal(driver_copied(app), "@ \n@ \n@ \n");
    driver_keys(app, "Ctrl+Z Ctrl+Z");
    assert_string_equal(driver_copied(app), " @\n  \n  \n");
    driver_keys(app, "Ctrl+Y Ctrl+N Ctrl+Z");
    assert_string_equal(driver_copied(app), "@@\n@ \n@ \n");

    driver_paste(app, "ab\ncd\n");
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_string_equal(driver_copied(app), "a \ncd\n");
    driver_keys(app, "X");
    assert_string_equal(driver_copied(app), "ab\ncd\n");
    driver_quit(app);
}

TEST(the_figure_is_resized_shifted_cropped_inverted_and_turned_by_blocks) {
    App *app = start_with("@@\n@ \n");
    driver_keys(app, "Alt+R");
    assert_shows("multiples of 8");
    driver_keys(app, "S");
    driver_type(app, "99999");
    assert_shows("from 1 to 16,384");
    driver_keys(app, "Enter Ctrl+A");
    driver_type(app, "16");
    driver_keys(app, "Tab Ctrl+A");
    driver_type(app, "8");
    driver_keys(app, "Enter Alt+R Shift+Right");
    assert_true(span_starts_with(span_of(driver_copied(app)), "       @@       \n        @       \n"));
    driver_keys(app, "K I");
    assert_string_equal(driver_copied(app), "  \n@ \n");
    driver_keys(app, "Delete");
    assert_string_equal(driver_copied(app), "  \n  \n");
    driver_quit(app);
}

TEST(symmetry_follows_the_drawing_and_the_answer_matches_the_terminal) {
    const char *exercise = "$ 3\n@@\n @\n @\n";
    App *app = start_with(exercise);
    driver_click_widget(app, ui_id("rotate.copy-answer"));
    assert_string_equal(driver_clipboard(), test_cli("rotate fu", exercise).output.data);
    assert_null(strstr(driver_screen(), "bu yong dao le"));

    const Color plain = driver_pixel(app, driver_cell_point(app, 2, 2));
    choose(app, "rotate.spoilers", "Half turn");
    assert_int_not_equal(driver_pixel(app, driver_cell_point(app, 2, 2)), plain);
    driver_move(app, driver_cell_point(app, 2, 2));
    assert_shows("(2, 2) spoils the symmetry: it differs from (0, 0).");
    driver_click_cell(app, 2, 2, MOUSE_LEFT);
    assert_shows("bu yong dao le");
    assert_shows("no need to turn it");

    driver_click_widget(app, ui_id("rotate.fill"));
    driver_type(app, "福");
    driver_keys(app, "Enter A");
    assert_string_equal(driver_clipboard(), "bu yong dao le\n福福 \n 福 \n 福福\n");
    driver_quit(app);
}

TEST(the_lesson_steps_both_ways_and_leaves_the_figure_alone) {
    App *app = start_with("[[1,2,3],[4,5,6],[7,8,9]]");
    driver_keys(app, "N N N B");
    assert_shows("Step 1 of 9");
    assert_shows("a[0][0] to b[0][2]");
    choose(app, "lesson.method", "Right: ring by ring");
    driver_keys(app, "Space");
    driver_wait(app, 1);
    assert_shows("Step 2 of 2");
    driver_move(app, driver_cell_point(app, 0, 0));
    assert_shows("(0, 0) holds the cell that began at (2, 0).");
    driver_keys(app, "Home");
    assert_shows("2 steps");
    driver_keys(app, "Esc");
    assert_shows("not turned yet");
    assert_string_equal(driver_copied(app), "[[1,2,3],[4,5,6],[7,8,9]]\n");
    driver_quit(app);
}

TEST(a_typed_character_goes_out_as_an_array_and_comes_back) {
    App *app = driver_start("rotate", NULL);
    assert_shows("24 wide, 24 high");
    driver_keys(app, "C");
    driver_type(app, "春");
    driver_keys(app, "Tab Ctrl+A");
    driver_type(app, "16");
    driver_keys(app, "Enter R");
    const char *turned = driver_copied(app);
    assert_int_equal(strlen(turned), 17 * 16);
    const char *array = copied_as(app, "Array for SSD1306 (pages-lsb)");
    driver_paste(app, "春");
    driver_keys(app, "R");
    assert_string_equal(driver_copied(app), turned);
    driver_keys(app, "Delete");
    driver_paste(app, array);
    assert_string_equal(driver_copied(app), array);
    assert_string_equal(copied_as(app, "Text"), turned);
    driver_quit(app);
}

TEST(another_layout_or_array_is_a_click_away) {
    App *app = start_with("const byte a[] PROGMEM = {0xf0, 0x80};\n// 8x3\nbyte second[] = {0x01, 0x03};");
    assert_shows("1 of 2: a");
    assert_shows("likeliest reading");
    assert_int_equal(app->notice.text.size, 0);
    driver_click_text(app, "rows-lsb");
    assert_string_equal(copied_as(app, "Text"), "    @@@@       @\n");
    driver_click_text(app, "Bytes");
    choose(app, "rotate.packing", "rows-msb");
    assert_contains(driver_copied(app), "a[] PROGMEM = {\n  0x0f, 0x01\n");

    driver_click_text(app, "Array");
    driver_click_widget(app, ui_id("rotate.next-array"));
    assert_shows("Found 2 bytes, but expected 3");
    driver_click_widget(app, ui_id("rotate.other-layout"));
    driver_type(app, "30");
    assert_shows("Found 2 bytes; expected");
    driver_keys(app, "Esc");
    assert_contains(copied_as(app, "XBM bitmap"), "#define second_width");
    driver_quit(app);
}

TEST(the_threshold_of_a_shaded_picture_can_be_moved) {
    const char *path = test_path("greys.png");
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 3, .height = 1, .format = PNG_FORMAT_GRAY};
    assert_true(png_image_write_to_file(&image, path, 0, (uint8_t[]){0, 200, 255}, 0, NULL));
    App *app = driver_start("rotate", path);
    assert_shows("has shades");
    driver_keys(app, "H");
    assert_string_equal(driver_copied(app), "  @\n");
    ui_set_focus(&app->ui, ui_id("rotate.threshold"));
    driver_keys(app, "End");
    assert_string_equal(driver_copied(app), " @@\n");
    driver_quit(app);
}

TEST(a_picture_and_an_array_are_saved_with_their_turns) {
    App *app = start_with("@@@\n@  \n");
    driver_keys(app, "R");
    choose(app, "rotate.copy-as", "PNG picture, to a file…");
    driver_keys(app, "Ctrl+A");
    driver_type(app, test_path("turned.png"));
    driver_keys(app, "Enter");
    assert_string_equal(
        test_cli(test_printf("rotate apply none --to text %s", test_path("turned.png")), "").output.data,
        "@@\n @\n @\n");

    const char *array = copied_as(app, "Array for u8g2 (rows-lsb)");
    driver_keys(app, "Ctrl+S Ctrl+A");
    driver_type(app, test_path("turned.h"));
    driver_keys(app, "Enter");
    assert_string_equal(test_read(test_path("turned.h")).data, array);
    driver_quit(app);
}

TEST(bad_input_leaves_the_work_as_it_was) {
    App *app = start_with("@@\n@ \n");
    const char *const cases[][2] = {
        {"# 2\n@@\n@q\n", "expected @ or a space"}, {"P1 20000 1 0", "16,384"}, {"[]", "empty"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        driver_paste(app, cases[i][0]);
        assert_shows(cases[i][1]);
        assert_string_equal(driver_copied(app), "@@\n@ \n");
    }
    driver_quit(app);
}

TEST(the_figure_its_turns_and_its_format_come_back) {
    const char *const texts[] = {"[\n[-9223372036854775808,2]\n]\n", "ab福\nc  \n", "#..\n.#.\n",
                                 "福 2\n@@\n@ \n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        App *app = start_with(texts[i]);
        driver_keys(app, "H R R R");
        const char *before = driver_copied(app);
        driver_quit(app);
        app = driver_restart("rotate", NULL);
        assert_string_equal(driver_copied(app), before);
        assert_shows("three turns");
        driver_quit(app);
    }
}

TEST(stored_version_1_opens_and_a_newer_one_is_set_aside) {
    const char *stored =
        "gridplay figure %d\nformat c one-line\nspelling 64 32\narray pages-lsb progmem logo\n"
        "turns flip-lr cw cw\ncells bitmap 3 2\nc0\n20\n";
    for (int version = 1; version <= 2; version++) {
        App *app = driver_start_on_stored("rotate", test_printf(stored, version));
        if (version == 1) {
            assert_string_equal(
                driver_copied(app),
                "// 3x2, pages-lsb\nconst unsigned char logo[] PROGMEM = {\n  0x02, 0x02, 0x01\n};\n");
        } else {
            assert_shows("newer Gridplay");
            assert_shows("24 wide, 24 high");
        }
        driver_quit(app);
    }
}

TEST(a_large_figure_turns_at_once_and_its_symmetry_is_found_by_a_job) {
    App *app = start_with("# 2000\n@\n");
    const RotateDocument *rotate = driver_document(app)->state;
    assert_shows("main diagonal");
    const SharedFigure *cells = rotate_figure(rotate)->cells;
    driver_send(app, (Input){.kind = INPUT_KEY, .key = "R"});
    assert_true(jobs_idle(app->jobs));
    assert_ptr_equal(rotate_figure(rotate)->cells, cells);
    driver_settle(app);
    assert_shows("other diagonal");
    driver_keys(app, "K");
    assert_string_equal(driver_copied(app), "# 1\n@\n");
    driver_quit(app);
}

static const char *quarter_set_text(Cell size) {
    Buffer text = {0};
    buffer_printf(&text, "P1 %d %d\n", size.x, size.y);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        buffer_add_byte(&text, i % size.x < size.x / 2 && i / size.x < size.y / 2 ? '1' : '0');
    }
    return test_keep(&text).data;
}

TEST(what_is_drawn_is_the_turned_figure_at_every_scale) {
    const Cell sizes[] = {{13, 7}, {1501, 703}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        App *app = start_with(quarter_set_text(sizes[i]));
        for (Orientation turn = 0; turn < ORIENTATION_COUNT; turn++) {
            driver_click_widget(app, ui_id_at(ui_id("rotate.orientation"), turn));
            for (int32_t quarter = 0; quarter < 4; quarter++) {
                const Cell cell = {sizes[i].x * (1 + quarter % 2 * 2) / 4,
                                   sizes[i].y * (1 + quarter / 2 * 2) / 4};
                const Cell shown = orientation_map(turn, cell, sizes[i].x, sizes[i].y);
                assert_int_equal(driver_pixel(app, driver_cell_point(app, shown.x, shown.y)),
                                 ui_color(&app->ui, quarter == 0 ? COLOR_TILE_ON : COLOR_TILE));
            }
        }
        driver_quit(app);
    }
}

TEST(a_turn_is_shown_on_its_way_and_then_comes_to_rest) {
    App *app = start_with("@  \n   \n   \n");
    const Point centre = driver_cell_point(app, 0, 0);
    const Point off_axis = {centre.x + 20, centre.y};
    const Color set = driver_pixel(app, off_axis);
    app->ui.animations = true;
    driver_keys(app, "H");
    assert_string_equal(driver_copied(app), "  @\n   \n   \n");
    ((RotateDocument *)driver_document(app)->state)->view.animation.start = app->ui.now + 100;
    driver_settle(app);
    assert_int_equal(driver_pixel(app, off_axis), set);
    driver_wait(app, 101);
    assert_int_not_equal(driver_pixel(app, off_axis), set);
    driver_quit(app);
}

TEST(nothing_is_cut_short_in_the_smallest_window) {
    App *app = start_with("char logo[] = {0xf0, 0x80, 0x01, 0x7e};");
    driver_resize(app, 800, 560);
    const char *const screens[] = {"R", "C", "Esc S", "Esc E", "Esc Ctrl+Shift+C", "Esc N N"};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        driver_keys(app, screens[i]);
        assert_string_equal(driver_shortened(), "");
    }
    driver_quit(app);
}

TEST(the_status_line_offers_drawing_only_where_a_click_draws) {
    App *app = start_with(test_printf("%300s\n", "@"));
    assert_shows("Zoom in to draw");
    driver_keys(app, "Ctrl+= Ctrl+= Ctrl+=");
    assert_shows("Click a cell");
    driver_quit(app);
}

TEST(a_rectangle_on_its_side_is_outlined_for_a_pointed_cell) {
    App *app = start_with("[[1,2,3]]");
    const GridView *view = driver_document(app)->mode->view(driver_document(app)->state);
    const Rect whole = grid_box_rect(view, view->content);
    const Point edge = {rect_centre(whole).x, rect_centre(whole).y + whole.width / 2 - 0.5F};
    const Color bare = driver_pixel(app, edge);
    driver_move(app, driver_cell_point(app, 0, 0));
    assert_int_not_equal(driver_pixel(app, edge), bare);
    driver_keys(app, "V");
    assert_int_equal(driver_pixel(app, edge), bare);
    driver_quit(app);
}

TEST(no_way_leads_to_a_figure_without_cells) {
    TurnedFigure figure;
    Error error;
    assert_false(figure_from_cells(&(Figure){0}, FIGURE_STYLE_DEFAULT, &figure, &error));
    App *app = driver_start("rotate", NULL);
    driver_paste(app, "[[],[]]");
    driver_keys(app, "Delete K");
    assert_true(turned_size(rotate_figure(driver_document(app)->state)).x > 0);
    driver_quit(app);
}

TEST(both_stems_of_an_h_are_equally_wide_at_every_size) {
    App *app = driver_start("rotate", NULL);
    for (int32_t i = 2 * 8; i < 2 * 49; i++) {
        BitGrid bits;
        Error error;
        assert_done(lettering_line(app->ui.fonts, span_of("H"), i / 2, i % 2, &bits, &error), &error);
        for (int32_t x = 0; x < bits.width; x++) {
            assert_int_equal(bit_grid_get(&bits, x, 1), bit_grid_get(&bits, bits.width - 1 - x, 1));
        }
        bit_grid_free(&bits);
    }
    driver_quit(app);
}

static const char *drawn_in(App *app, const char *font) {
    driver_keys(app, "C Ctrl+A");
    driver_type(app, "Rag");
    driver_click_text(app, font);
    driver_click_text(app, "Draw");
    return test_printf("%s", driver_copied(app));
}

TEST(a_word_is_drawn_in_the_installed_font_that_is_chosen) {
#ifndef GRIDPLAY_FONTCONFIG
    skip();
#endif
    App *app = driver_start("rotate", NULL);
    const char *built_in = drawn_in(app, "Built in (Inter and Noto Sans)");
    assert_string_not_equal(drawn_in(app, "Inter Semi Bold"), built_in);
    assert_string_equal(drawn_in(app, "Inter Regular"), built_in);
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(keys_buttons_and_thumbnails_turn_any_rectangle),
          cmocka_unit_test(a_click_toggles_a_drag_paints_and_each_is_one_undo),
          cmocka_unit_test(the_figure_is_resized_shifted_cropped_inverted_and_turned_by_blocks),
          cmocka_unit_test(symmetry_follows_the_drawing_and_the_answer_matches_the_terminal),
          cmocka_unit_test(the_lesson_steps_both_ways_and_leaves_the_figure_alone),
          cmocka_unit_test(a_typed_character_goes_out_as_an_array_and_comes_back),
          cmocka_unit_test(another_layout_or_array_is_a_click_away),
          cmocka_unit_test(the_threshold_of_a_shaded_picture_can_be_moved),
          cmocka_unit_test(a_picture_and_an_array_are_saved_with_their_turns),
          cmocka_unit_test(bad_input_leaves_the_work_as_it_was),
          cmocka_unit_test(the_figure_its_turns_and_its_format_come_back),
          cmocka_unit_test(stored_version_1_opens_and_a_newer_one_is_set_aside),
          cmocka_unit_test(a_large_figure_turns_at_once_and_its_symmetry_is_found_by_a_job),
          cmocka_unit_test(what_is_drawn_is_the_turned_figure_at_every_scale),
          cmocka_unit_test(a_turn_is_shown_on_its_way_and_then_comes_to_rest),
          cmocka_unit_test(nothing_is_cut_short_in_the_smallest_window),
          cmocka_unit_test(the_status_line_offers_drawing_only_where_a_click_draws),
          cmocka_unit_test(a_rectangle_on_its_side_is_outlined_for_a_pointed_cell),
          cmocka_unit_test(no_way_leads_to_a_figure_without_cells),
          cmocka_unit_test(both_stems_of_an_h_are_equally_wide_at_every_size),
          cmocka_unit_test(a_word_is_drawn_in_the_installed_font_that_is_chosen))
