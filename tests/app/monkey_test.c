/* Random keys, clicks, pastes, drops and resizes through all modes and their tabs. Whatever they did, every
 * tab must then come back after a restart. MONKEY_SEED and MONKEY_STEPS choose another, or a longer, run. */
#include "app/driver.h"
#include "support/scarcity.h"

#include <SDL.h>
#include <stdatomic.h>

static const char *const PASTES[] = {
    "bo$2bo$3o!",
    "x = 3, y = 3, rule = B36/S23:T20,12\nb2o$2o$bo!",
    "x = 2, y = 1, rule = B013/S2\n2o!",
    "#CXRLE Pos=4611686018427387000,-4611686018427387000\nx = 3, y = 3\nbo$2bo$3o!",
    "[[0,1,0],[0,0,1],[1,1,1]]",
    "[[1,2,3],[4,5,-60000]]",
    "[]",
    "5x2x2\nHHHHH\n11211\n",
    "3x1x1\n2HH\n",
    "2 3\n*..\n..*\n1 1\n.\n0 0\n",
    "1 1\n*\n",
    "福 3\n@@@\n @\n@\n",
    "P1\n3 2\n101\n010\n",
    "const uint8_t logo[] = {0x18, 0x3c, 0x7e, 0xff, 0x18, 0x18, 0x18, 0x18};",
    "ab福\nde\n",
    "x = 1, y = 1, rule = WireWorld\no!",
    "",
};

static const char *const TYPINGS[] = {"1", "7", "30", "0", "-", "2^9", "B2/S", "福", "gun", " "};
static const char *const PLAIN_KEYS[] = {"Tab", "Shift+Tab", "Enter", "Space",     "Esc",
                                         "Esc", "Down",      "Up",    "Backspace", "Ctrl+A"};

#define PICK(array) (array)[random_below(&dice, COUNT_OF(array))]

static Random dice;
static const char *files[COUNT_OF(PASTES)];

/* One allocation in `failure_period` is refused. */
static atomic_uint failure_period;
static atomic_uint allocations;

bool scarcity_refuses(void) {
    const unsigned period = failure_period;
    return period > 0 && random_below(&(Random){{0, ++allocations * 0x9E3779B97F4A7C15U}}, period) == 0;
}

static int64_t setting(const char *name, int64_t fallback) {
    return getenv(name) ? strtoll(getenv(name), NULL, 10) : fallback;
}

static void add_keys(const CommandContext *contexts, Span chords[], size_t *count) {
    for (const CommandContext *context = contexts; context->title; context++) {
        for (const Command *command = context->commands; command->name; command++) {
            Span rest = span_of(command->keys && strcmp(command->name, "quit") != 0 ? command->keys : "");
            while (span_take_word(&rest, &chords[*count])) {
                ++*count;
            }
        }
    }
}

static void press_a_command(App *app) {
    Span chords[512];
    size_t count = 0;
    add_keys(SHELL_CONTEXTS, chords, &count);
    add_keys(driver_document(app)->mode->contexts, chords, &count);
    driver_send(app, driver_key_input(chords[random_below(&dice, count)]));
}

static Point anywhere(const App *app) {
    return (Point){(float)test_random_fraction(&dice) * (app->ui.bounds.width + 40) - 20,
                   (float)test_random_fraction(&dice) * (app->ui.bounds.height + 40) - 20};
}

static void click_or_drag(App *app, Point from, Point to, MouseButton button, uint32_t modifiers) {
    driver_send(
        app,
        (Input){.kind = INPUT_PRESS, .point = from, .button = button, .modifiers = modifiers, .clicks = 1});
    driver_send(app, (Input){.kind = INPUT_MOVE, .point = to, .modifiers = modifiers});
    if (random_below(&dice, 8) == 0) {
        press_a_command(app);
    }
    driver_send(app, (Input){.kind = INPUT_RELEASE, .point = to, .button = button});
}

static void use_the_pointer(App *app) {
    const MouseButton buttons[] = {MOUSE_LEFT, MOUSE_LEFT, MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE};
    const uint32_t modifiers[] = {0, 0, 0, MODIFIER_SHIFT, MODIFIER_CONTROL};
    const Point from = anywhere(app);
    click_or_drag(app, from, random_below(&dice, 3) ? from : anywhere(app), PICK(buttons), PICK(modifiers));
}

static void use_a_widget(App *app) {
    if (app->ui.widget_count > 0) {
        const Point place = rect_centre(app->ui.widgets[random_below(&dice, app->ui.widget_count)].rect);
        click_or_drag(app, place, place, MOUSE_LEFT, 0);
    }
}

static void use_the_tabs(App *app) {
    const char *const commands[] = {"new-tab",  "close-tab",    "reopen-tab",
                                    "next-tab", "previous-tab", "earlier"};
    if (random_below(&dice, 3) == 0) {
        driver_send(app, (Input){.kind = INPUT_DROP_FILE, .text = PICK(files)});
    } else if (!dialogs_any(&app->dialogs)) {
        app_run(app, PICK(commands));
    }
}

static void do_something(App *app) {
    const uint64_t roll = random_below(&dice, 100);
    if (roll < 5) {
        use_the_tabs(app);
    } else if (roll < 34) {
        press_a_command(app);
    } else if (roll < 54) {
        use_the_pointer(app);
    } else if (roll < 74) {
        use_a_widget(app);
    } else if (roll < 86) {
        driver_send(app, driver_key_input(span_of(PICK(PLAIN_KEYS))));
    } else if (roll < 90) {
        driver_send(app, (Input){.kind = INPUT_TEXT, .text = PICK(TYPINGS)});
    } else if (roll < 93) {
        driver_send(app, (Input){.kind = INPUT_WHEEL, .notches = (float)random_below(&dice, 31) - 15});
    } else if (roll < 97) {
        SDL_SetClipboardText(PICK(PASTES));
        driver_send(app, driver_key_input(span_of("Ctrl+V")));
    } else if (roll < 98) {
        driver_send(app, (Input){.kind = INPUT_FOCUS_LOST});
    } else {
        driver_set_size(800 + (int32_t)random_below(&dice, 300), 560 + (int32_t)random_below(&dice, 200));
    }
}

/* The file dialogs would wander out of the scratch home, and the largest scales only make frames slow. */
static void keep_in_bounds(App *app) {
    if (driver_has_widget(app, ui_id("browser.up"))) {
        driver_send(app, driver_key_input(span_of("Esc")));
    }
    app_set_setting(app, "scale", MIN(app_setting(app, "scale", 0, 0, 300), 125));
}

/* Shows each tab of each mode, and counts them. */
static size_t visit_every_tab(App *app) {
    size_t count = 0;
    for (size_t i = 0; MODES[i]; i++) {
        driver_keys(app, test_printf("%zu", i + 1));
        for (size_t left = driver_shell(app)->workspace.tabs->open.count; left > 0; left--, count++) {
            assert_non_null(driver_document(app)->state);
            driver_run(app, "next-tab");
        }
    }
    return count;
}

static void run_monkey(const Mode *mode, uint64_t seed, int64_t steps, unsigned period) {
    dice = random_seeded(seed);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        files[i] = test_file(test_printf("file-%zu", i), span_of(PASTES[i]));
    }
    App *app = driver_start(mode->name, NULL);
    app->ui.animations = true;
    app->ui.reader = NULL;
    failure_period = period;
    for (int64_t step = 0; step < steps; step++) {
        do_something(app);
        driver_send(app, (Input){0});
        keep_in_bounds(app);
        driver_shell(app)->clock_offset += test_random_fraction(&dice) / 4;
        jobs_settle(app->jobs, step % 3 ? 0.002 : 0);
        if (step % 6 == 0) {
            driver_draw(app);
        }
    }
    failure_period = 0;
    size_t tab_count = 0;
    for (size_t i = 0; MODES[i]; i++) {
        tab_count += MAX(driver_shell(app)->workspace.modes[i].open.count, 1);
    }
    driver_quit(app);
    app = driver_restart(NULL, NULL);
    const size_t restored_count = visit_every_tab(app);
    assert_true(restored_count == tab_count || period > 0);
    driver_quit(app);
    const char *set_aside = test_printf("find '%s' -name '*.kept-*'", driver_state_path(""));
    assert_string_equal(test_shell(set_aside, "").output.data, "");
}

TEST(nothing_breaks_and_the_work_comes_back) {
    const uint64_t seed = (uint64_t)setting("MONKEY_SEED", 1);
    for (size_t i = 0; MODES[i]; i++) {
        run_monkey(MODES[i], seed * 100 + i, setting("MONKEY_STEPS", 1500), 0);
    }
}

TEST(running_out_of_memory_is_an_error_and_no_crash) {
    const uint64_t seed = (uint64_t)setting("MONKEY_SEED", 1);
    for (size_t i = 0; MODES[i]; i++) {
        run_monkey(MODES[i], seed * 100 + 50 + i, setting("MONKEY_STEPS", 1500) / 2, 25);
    }
    assert_true(allocations > 0);
}

TEST_MAIN(cmocka_unit_test(nothing_breaks_and_the_work_comes_back),
          cmocka_unit_test(running_out_of_memory_is_an_error_and_no_crash))
