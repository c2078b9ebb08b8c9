#include "app/driver.h"
#include "app/rotate/commands.h"
#include "ui/grid/tiles.h"

#define TABLE(a, b) "// 2x2 glyphs, rows-msb\nchar f[][2] = {\n  {" a "}, // A\n  {" b "}, // B\n};\n"

static App *start_with(const char *text) {
    return driver_start("rotate", test_file("figure.txt", span_of(text)));
}

static const char *copied_by(App *app, const char *command) {
    driver_run(app, command);
    return driver_clipboard();
}

static void drag(App *app, Cell from, Cell to, MouseButton button) {
    driver_drag(app, driver_cell_point(app, from.x, from.y), driver_cell_point(app, to.x, to.y), button, 0);
}

TEST(a_photograph_is_fitted_and_goes_out_for_an_ssd1306) {
    App *app = driver_start("rotate", TESTS_FOLDER "/fuzz/corpus/jpeg/half");
    driver_keys(app, "R");
    driver_click_widget(app, ui_id("rotate.fit"));
    driver_click_text(app, "128 × 64");
    assert_shows("Actual size");
    driver_click_widget(app, ui_id("rotate.picture-inverted"));
    driver_click_text(app, "Bytes");
    driver_click_widget(app, ui_id("rotate.name"));
    driver_type(app, "my logo");
    driver_keys(app, "Enter");
    const char *array = copied_by(app, "rotate.copy-pages-lsb");
    assert_contains(array, "// 128x64, pages-lsb\nconst unsigned char my_logo[] = {");
    assert_int_equal(span_count(span_of(strchr(array, '{')), 'f'), 2 * 32 * 4);
    assert_contains(copied_by(app, "rotate.copy-rows-msb"), "my_logo[] PROGMEM = {");
    assert_contains(copied_by(app, "rotate.copy-micropython"),
                    "framebuf.FrameBuffer(my_logo, 128, 64, framebuf.MONO_HLSB)");
    assert_contains(copied_by(app, "rotate.copy-rust"), "const MY_LOGO: [u8; 1024] = [");
    driver_quit(app);
}

TEST(a_table_turns_as_a_whole_is_edited_glyph_by_glyph_and_comes_back) {
    App *app = start_with(TABLE("0x80, 0x00", "0xC0, 0x00"));
    assert_shows("2 glyphs of 2 × 2");
    driver_keys(app, "R");
    assert_string_equal(driver_copied(app), TABLE("0x40, 0x00", "0x40, 0x40"));
    driver_click_cell(app, 1, 0, MOUSE_LEFT);
    assert_shows("Glyph 1: B");
    driver_click_cell(app, 0, 1, MOUSE_LEFT);
    driver_keys(app, "PageUp Esc I");
    assert_string_equal(driver_copied(app), TABLE("0x80, 0xC0", "0x80, 0x00"));
    driver_keys(app, "Ctrl+Z");
    driver_quit(app);
    app = driver_restart("rotate", NULL);
    assert_string_equal(driver_copied(app), TABLE("0x40, 0x00", "0x40, 0xC0"));
    assert_contains(copied_by(app, "rotate.copy-pages-lsb"), "{0x02, 0x03}, // \"B\"\n");
    driver_quit(app);
}

TEST(one_move_reaches_every_array_that_is_a_bitmap_and_is_saved_in_place) {
    const char *source =
        "byte init[] = {0xae, 0x01, 0x02};\r\n// 8x1, rows-msb\r\nbyte a[] = {%s};\r\nbyte b[] = {%s};\r\n";
    App *app = start_with(test_printf(source, "0xf0", "0x01"));
    driver_keys(app, "H Shift+A");
    assert_shows("2 of 3 arrays");
    driver_keys(app, "Ctrl+S Ctrl+A");
    driver_type(app, test_path("turned.ino"));
    driver_keys(app, "Enter");
    assert_string_equal(test_read(test_path("turned.ino")).data, test_printf(source, "0x0f", "0x80"));
    driver_quit(app);
}

TEST(typed_text_is_square_and_becomes_a_table) {
    App *app = driver_start("rotate", NULL);
    driver_keys(app, "C");
    driver_type(app, "温度湿度");
    driver_keys(app, "Tab Ctrl+A");
    driver_type(app, "16");
    assert_shows("64 × 16 cells");
    driver_click_widget(app, ui_id("rotate.word.table"));
    driver_click_text(app, "Draw");
    assert_shows("4 glyphs of 16 × 16");
    const char *table = driver_copied(app);
    assert_contains(table, "font[][32] = {");
    assert_contains(table, "}, // \"湿\"\n");
    assert_int_equal(span_count(span_of(table), '{'), 5);
    driver_quit(app);
}

TEST(lines_rectangles_fills_and_erasing_are_one_step_each) {
    App *app = start_with("@    \n     \n     \n     \n");
    driver_run(app, "rotate.rectangle");
    drag(app, (Cell){4, 3}, (Cell){1, 0}, MOUSE_LEFT);
    assert_string_equal(driver_copied(app), "@@@@@\n @  @\n @  @\n @@@@\n");
    driver_run(app, "rotate.flood");
    driver_click_cell(app, 2, 1, MOUSE_LEFT);
    driver_run(app, "rotate.line");
    drag(app, (Cell){0, 0}, (Cell){3, 3}, MOUSE_RIGHT);
    assert_string_equal(driver_copied(app), " @@@@\n  @@@\n @ @@\n @@ @\n");
    driver_run(app, "rotate.pencil");
    drag(app, (Cell){0, 0}, (Cell){2, 0}, MOUSE_RIGHT);
    assert_true(span_starts_with(span_of(driver_copied(app)), "   @@\n"));
    driver_keys(app, "Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_string_equal(driver_copied(app), "@@@@@\n @  @\n @  @\n @@@@\n");
    driver_quit(app);
}

TEST(pointing_at_a_cell_finds_its_bit) {
    App *app = start_with("// 16x2, rows-lsb\nuint16_t m[] = {0x0001, 0xBE00};");
    driver_click_text(app, "Bytes");
    driver_move(app, driver_cell_point(app, 9, 1));
    assert_shows("[1], bit 9");
    assert_shows("BE00");
    driver_quit(app);
}

TEST(the_first_screen_says_what_it_is_for_and_a_blank_one_claims_no_symmetry) {
    App *app = driver_start("rotate", NULL);
    assert_shows("Turn and flip a grid");
    driver_keys(app, "Ctrl+T U");
    assert_shows("Drag to draw");
    assert_null(strstr(driver_screen(), "bu yong dao le"));
    driver_click_cell(app, 3, 1, MOUSE_LEFT);
    const Point between = driver_cell_point(app, 8, 8);
    const Color bare = driver_pixel(app, between);
    driver_move(app, driver_cell_point(app, 2, 2));
    assert_int_equal(driver_pixel(app, between), bare);
    driver_keys(app, "U");
    assert_int_not_equal(driver_pixel(app, between), bare);
    driver_quit(app);
}

TEST(a_stored_source_of_version_1_opens) {
    App *app =
        driver_start_on_stored("rotate", test_read(TESTS_FOLDER "/fuzz/corpus/stored-source/version-1").data);
    assert_string_equal(driver_copied(app), "// 2x3, rows-msb\nchar m[] = {0x40, 0x40, 0xc0};\n\n\n");
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(a_photograph_is_fitted_and_goes_out_for_an_ssd1306),
          cmocka_unit_test(a_table_turns_as_a_whole_is_edited_glyph_by_glyph_and_comes_back),
          cmocka_unit_test(one_move_reaches_every_array_that_is_a_bitmap_and_is_saved_in_place),
          cmocka_unit_test(typed_text_is_square_and_becomes_a_table),
          cmocka_unit_test(lines_rectangles_fills_and_erasing_are_one_step_each),
          cmocka_unit_test(pointing_at_a_cell_finds_its_bit),
          cmocka_unit_test(the_first_screen_says_what_it_is_for_and_a_blank_one_claims_no_symmetry),
          cmocka_unit_test(a_stored_source_of_version_1_opens))
