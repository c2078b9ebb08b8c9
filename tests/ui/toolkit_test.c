#include "support/test.h"

#include "ui/grid/tiles.h"
#include "ui/input/keyboard.h"
#include "ui/pass.h"
#include "ui/widgets/list.h"
#include "ui/widgets/popup.h"
#include "ui/widgets/text_field.h"

#include <math.h>

static Ui ui;

static double luminance(Color color) {
    const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double value = (color >> 8 * i & 255) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static void assert_readable(ColorRole ink, ColorRole paper) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const double first = luminance(theme_color(theme, ink)) + 0.05;
        const double second = luminance(theme_color(theme, paper)) + 0.05;
        if (fmax(first / second, second / first) < 4.5) {
            fail_msg("theme %d: role %d on role %d has contrast %.2f", theme, ink, paper,
                     fmax(first / second, second / first));
        }
    }
}

TEST(text_has_contrast_of_four_and_a_half) {
    const ColorRole papers[] = {COLOR_WINDOW,        COLOR_STAGE, COLOR_POPUP,       COLOR_CONTROL,
                                COLOR_CONTROL_HOVER, COLOR_FIELD, COLOR_ACCENT_SOFT, COLOR_TILE};
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        assert_readable(COLOR_TEXT, papers[i]);
        assert_readable(COLOR_TEXT_DIM, papers[i]);
        assert_readable(COLOR_ACCENT_TEXT, papers[i]);
    }
    for (ColorRole tone = COLOR_GOOD; tone <= COLOR_WARNING; tone += 2) {
        assert_readable(tone, tone + 1);
        assert_readable(tone, COLOR_POPUP);
        assert_readable(COLOR_TEXT, tone + 1);
    }
    for (ColorRole digit = COLOR_DIGIT_1; digit <= COLOR_DIGIT_8; digit++) {
        assert_readable(digit, COLOR_TILE);
    }
    assert_readable(COLOR_ON_ACCENT, COLOR_ACCENT);
    assert_readable(COLOR_ON_ACCENT, COLOR_ACCENT_HOVER);
    assert_readable(COLOR_TEXT, COLOR_TILE_RAISED);
    assert_readable(COLOR_TEXT, COLOR_TILE_RISKY);
}

static KeyboardLayout layout;

static bool key_is(SDL_Scancode place, SDL_Keycode code, Uint16 modifiers, const char *keys) {
    Input input = {.kind = INPUT_KEY};
    return keyboard_translate((SDL_Keysym){place, code, modifiers, 0}, layout, &input) &&
           input_is_key(&input, keys);
}

TEST(keys_work_on_any_layout) {
    assert_true(key_is(SDL_SCANCODE_Z, 0x44F, KMOD_LCTRL, "Ctrl+Z"));  /* Russian */
    assert_true(key_is(SDL_SCANCODE_Y, SDLK_z, KMOD_LCTRL, "Ctrl+Z")); /* German */
    assert_true(key_is(SDL_SCANCODE_1, SDLK_AMPERSAND, 0, "1"));       /* French */
    assert_true(key_is(SDL_SCANCODE_PERIOD, 0x44E, KMOD_LSHIFT, ">"));
    assert_true(key_is(SDL_SCANCODE_SLASH, SDLK_SLASH, KMOD_RSHIFT, "F1 ?"));
    assert_true(key_is(SDL_SCANCODE_EQUALS, SDLK_EQUALS, KMOD_LSHIFT | KMOD_LCTRL, "Ctrl++"));
    assert_true(key_is(SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM, "2"));
    assert_true(key_is(SDL_SCANCODE_R, SDLK_r, KMOD_CAPS, "R"));
    assert_false(key_is(SDL_SCANCODE_R, SDLK_r, KMOD_LSHIFT, "R"));
    assert_false(key_is(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT, "Shift+"));
    layout = KEYBOARD_EUROPEAN;
    assert_true(key_is(SDL_SCANCODE_MINUS, 0xDF, KMOD_LSHIFT, "?"));      /* German */
    assert_true(key_is(SDL_SCANCODE_MINUS, SDLK_PLUS, KMOD_RSHIFT, "?")); /* Swedish */
    assert_true(key_is(SDL_SCANCODE_MINUS, SDLK_PLUS, 0, "+"));
    assert_true(key_is(SDL_SCANCODE_0, SDLK_0, KMOD_LSHIFT | KMOD_LCTRL, "Ctrl+="));
    layout = KEYBOARD_FRENCH;
    assert_true(key_is(SDL_SCANCODE_6, SDLK_6, KMOD_LCTRL, "Ctrl+-"));
    assert_true(key_is(SDL_SCANCODE_6, SDLK_6, KMOD_LSHIFT, "6"));
    assert_true(key_is(SDL_SCANCODE_8, SDLK_UNDERSCORE, KMOD_LSHIFT, "8"));
    assert_true(key_is(SDL_SCANCODE_M, SDLK_COMMA, KMOD_LSHIFT, "?"));
    assert_true(key_is(SDL_SCANCODE_COMMA, SDLK_SEMICOLON, KMOD_LSHIFT, "."));
}

TEST(every_pixel_belongs_to_the_cell_drawn_there) {
    Random random = random_seeded(1);
    for (int round = 0; round < 300; round++) {
        const int64_t far = (int64_t)random_below(&random, GRID_COORDINATE_LIMIT) - GRID_COORDINATE_LIMIT / 2;
        Camera camera = {.area = {3, 50, 804 + round % 2, 600},
                         .zoom = round % 3 ? round % 60 + 1 : 1 + 90 * test_random_fraction(&random)};
        camera_centre_on(&camera, (Box){far, -far, far + round % 5, -far});
        for (int32_t x = 3; x < 804; x++) {
            const int64_t cell = camera_cell_at(&camera, AXIS_X, x);
            assert_in_range(x + 1000, camera_edge_of(&camera, AXIS_X, cell) + 1000,
                            camera_edge_of(&camera, AXIS_X, cell + 1) + 999);
        }
        const int64_t under = camera_cell_at(&camera, AXIS_Y, 77);
        camera_zoom_about(&camera, camera.zoom * 1.7, 10.5, 77.5);
        assert_int_equal(camera_cell_at(&camera, AXIS_Y, 77), under);
    }
}

TEST(a_viewport_never_outgrows_the_screen) {
    for (int power = -55; power < 7; power++) {
        const Camera camera = {.area = {0, 0, 1000, 700},
                               .x = GRID_COORDINATE_LIMIT * GRID_OFFSET_ONE,
                               .zoom = exp2(power) * 1.3};
        const Viewport viewport = raster_viewport(&camera, NULL);
        assert_in_range(viewport.width, 1, 1002);
        assert_in_range(viewport.height, 1, 702);
    }
}

TEST(tiles_are_drawn_where_their_rectangles_say) {
    const Color palette[256] = {0xFF102030, 0xFFFFFFFF};
    const uint8_t values[] = {0, 0, 0, 0, 1, 0};
    GridView view = grid_view_make(40);
    grid_view_set_size(&view, 3, 2);
    GridPointer pointer;
    ui_begin(&ui, NULL, 0);
    grid_view_run(&view, &ui, ui.bounds, &pointer);
    grid_draw_values(&view, &ui, grid_view_viewport(&view), values, palette);
    const PixelBox tile = canvas_snap(&ui.canvas, grid_tile_rect(&view, (GridCell){1, 1}));
    const Color *row = canvas_row(&ui.canvas, tile.top + 20);
    assert_int_equal(row[tile.left], palette[1]);
    assert_int_equal(row[tile.right - 1], palette[1]);
    assert_int_equal(row[tile.left - 1], ui_color(&ui, COLOR_STAGE));
    assert_int_equal(row[tile.right], ui_color(&ui, COLOR_STAGE));
    assert_int_equal(canvas_row(&ui.canvas, tile.top)[tile.left], ui_color(&ui, COLOR_STAGE));
    ui_end(&ui);
}

TEST(text_wraps_between_words_and_between_ideographs) {
    ui_begin(&ui, NULL, 0);
    const TextStyle style = text_style(&ui, TEXT_BODY);
    const float line = text_line_height(style);
    const float two_words = text_width(&ui, span_of("mine mine"), style);
    assert_float_equal(ui_paragraph_height(&ui, two_words, "mine mine mine mine", style), 2 * line, 0);
    assert_in_range(ui_paragraph_height(&ui, 500, "a\n\nb", style), 3 * line, 4 * line - 1);
    assert_float_equal(ui_paragraph_height(&ui, 43, "福福福福福福", style), 2 * line, 0);
    assert_float_equal(ui_paragraph_height(&ui, 43, "福福福，福福", style), 3 * line, 0);
    assert_float_equal(ui_paragraph_height(&ui, -5, "abc", style), 3 * line, 0);
    ui_end(&ui);
}

/* A small window's worth of widgets. */
static TextField field;
static List list;
static size_t choice;
static int32_t amount;

static void draw_nothing(Ui *unused, Rect rect, size_t index, const void *data) {
    (void)unused, (void)rect, (void)index, (void)data;
}

static void pass(const Input *input) {
    static const MessageId labels[] = {"one", "two", "three"};
    ui_begin(&ui, input, 0);
    ui_text_field(&ui, ui_id("field"), (Rect){0, 0, 200, 32}, &field, NULL);
    ui_dropdown(&ui, ui_id("choice"), (Rect){0, 40, 200, 32}, labels, 3, &choice);
    ui_slider(&ui, ui_id("amount"), (Rect){0, 80, 216, 32}, 0, 10, &amount);
    ui_list(&ui, ui_id("list"), (Rect){300, 0, 200, 108}, &list,
            &(ListItems){.count = 1000, .height = 20, .draw = draw_nothing});
    ui_end(&ui);
}

static void send(Input input) {
    pass(&input);
    pass(NULL);
}

static void press(const char *key, uint32_t modifiers) {
    Input input = {.kind = INPUT_KEY, .modifiers = modifiers};
    snprintf(input.key, sizeof input.key, "%s", key);
    send(input);
}

static void click(float x, float y) {
    send((Input){.kind = INPUT_PRESS, .button = MOUSE_LEFT, .point = {x, y}});
    send((Input){.kind = INPUT_RELEASE, .button = MOUSE_LEFT, .point = {x, y}});
}

TEST(a_text_field_edits_whole_characters_and_takes_an_input_method) {
    click(50, 16);
    assert_true(ui.typing);
    send((Input){.kind = INPUT_COMPOSE, .text = "fu"});
    press("Backspace", 0);
    assert_string_equal(field.composition, "fu");
    send((Input){.kind = INPUT_TEXT, .text = "福到了"});
    press("Left", 0);
    press("Backspace", 0);
    assert_string_equal(field.text, "福了");
    press("Home", MODIFIER_SHIFT);
    press("X", MODIFIER_CONTROL);
    press("End", 0);
    press("V", MODIFIER_CONTROL);
    assert_string_equal(field.text, "了福");
    for (int i = 0; i < 12; i++) {
        send((Input){.kind = INPUT_TEXT,
                     .text = "福福福福福福福福福福福福福福福福福福福福福福福福福福福福福福福福"});
    }
    assert_true(utf8_is_valid(span_of(field.text)));
    press("Enter", 0);
    assert_false(ui.typing);
}

TEST(widgets_work_by_keyboard_and_by_pointer) {
    const char *keys[] = {"Tab", "Tab",  "Space", "Down",     "Enter", "Tab",
                          "End", "Left", "Tab",   "PageDown", "End",   "Up"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        press(keys[i], 0);
    }
    assert_int_equal(choice, 1);
    assert_int_equal(amount, 9);
    assert_int_equal(list.current, 998);
    click(350, 10);
    assert_int_equal(list.current, 995);
    click(68, 96);
    assert_int_equal(amount, 3);
    assert_int_equal(ui.focus, UI_NO_ID);
    click(50, 56);
    click(50, 96); /* the menu's first item, which covers the slider */
    assert_int_equal(choice, 0);
    assert_int_equal(amount, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_has_contrast_of_four_and_a_half),
        cmocka_unit_test(keys_work_on_any_layout),
        cmocka_unit_test(every_pixel_belongs_to_the_cell_drawn_there),
        cmocka_unit_test(a_viewport_never_outgrows_the_screen),
        cmocka_unit_test(tiles_are_drawn_where_their_rectangles_say),
        cmocka_unit_test(text_wraps_between_words_and_between_ideographs),
        cmocka_unit_test(a_text_field_edits_whole_characters_and_takes_an_input_method),
        cmocka_unit_test(widgets_work_by_keyboard_and_by_pointer)};
    setenv("SDL_VIDEODRIVER", "dummy", true);
    Error error;
    Window *window = window_open((Point){800, 560}, false, 1, &error);
    const bool failed =
        !window || !ui_open(&ui, window, &error) || cmocka_run_group_tests(tests, NULL, NULL) != 0;
    ui_close(&ui);
    window_close(window);
    return failed;
}
