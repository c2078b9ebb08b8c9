#include "app/driver.h"

#include "platform/file.h"
#include "platform/folder.h"
#include "platform/system.h"
#include "ui/clipboard.h"
#include "ui/grid/tiles.h"

#include <SDL.h>

#define PATIENCE_SECONDS 120.0

typedef struct DrawnText {
    size_t start; /* in `screen` */
    Rect rect;
} DrawnText;

static int home_number;
static Buffer screen;
static Buffer shortened;
static DrawnText drawn[4096];
static size_t drawn_count;

static void read_text(Span text, Rect rect, bool was_shortened) {
    if (drawn_count < COUNT_OF(drawn)) {
        drawn[drawn_count++] = (DrawnText){screen.size, rect};
    }
    buffer_printf(&screen, "%.*s\n", (int)text.size, text.data);
    if (was_shortened) {
        buffer_printf(&shortened, "%.*s\n", (int)text.size, text.data);
    }
}

Shell *driver_shell(App *app) {
    return (Shell *)app; /* its first member */
}

Document *driver_document(App *app) {
    return driver_shell(app)->workspace.shown;
}

void driver_draw(App *app) {
    buffer_truncate(&screen, 0);
    buffer_truncate(&shortened, 0);
    drawn_count = 0;
    shell_draw(driver_shell(app));
}

void driver_settle(App *app) {
    for (int frames = 0; frames < 8; frames++) {
        assert_true(jobs_settle(app->jobs, PATIENCE_SECONDS));
        driver_draw(app);
        if (app->ui.next_frame > app->ui.now && jobs_idle(app->jobs)) {
            break;
        }
    }
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

static const char *home_path(const char *rest) {
    return test_path(test_printf("home-%d%s", home_number, rest));
}

const char *driver_state_path(const char *name) {
    return home_path(test_printf("/.local/state/gridplay/%s", name));
}

/* The project's fonts stand in for the installed ones, which differ from machine to machine. */
static void install_fonts(void) {
    const char *config =
        test_printf("<fontconfig><dir>%s/../assets/fonts</dir><cachedir>%s</cachedir></fontconfig>",
                    TESTS_FOLDER, test_path("font-cache"));
    setenv("FONTCONFIG_FILE", test_file("fonts.conf", span_of(config)), true);
}

App *driver_restart(const char *mode, const char *path) {
    Error error;
    assert_done(folder_make(home_path(""), &error), &error);
    setenv("HOME", home_path(""), true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("LANGUAGE", "en", true);
    setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent", true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    install_fonts();
    Launch launch = {.modes = MODES, .paths = &path, .path_count = path != NULL};
    for (size_t i = 0; mode && MODES[i]; i++) {
        launch.mode = strcmp(MODES[i]->name, mode) == 0 ? MODES[i] : launch.mode;
    }
    Shell *shell = shell_create(launch, &error);
    assert_done(shell, &error);
    App *app = &shell->app;
    app_set_setting(app, "animations", false);
    preferences_apply(&driver_shell(app)->preferences);
    app->ui.reader = read_text;
    driver_settle(app);
    return app;
}

void driver_new_home(void) {
    home_number++;
    test_path(""); /* made here, so that a forked program shares it */
}

void driver_store(const char *name, const char *text) {
    const char *path = driver_state_path(name);
    Error error;
    assert_done(folder_make_for(path, &error) && file_write(path, span_of(text), &error), &error);
}

App *driver_start(const char *mode, const char *path) {
    driver_new_home();
    return driver_restart(mode, path);
}

App *driver_start_on_stored(const char *mode, const char *text) {
    driver_new_home();
    driver_store(test_printf("%s.txt", mode), text);
    return driver_restart(mode, NULL);
}

void driver_quit(App *app) {
    shell_destroy(driver_shell(app));
}

void driver_send(App *app, Input input) {
    shell_handle(driver_shell(app), &input);
}

static void act(App *app, Input input) {
    driver_send(app, input);
    driver_settle(app);
}

Input driver_key_input(Span chord) {
    Input input = {.kind = INPUT_KEY};
    input.modifiers |= span_take(&chord, "Ctrl+") ? MODIFIER_CONTROL : 0;
    input.modifiers |= span_take(&chord, "Alt+") ? MODIFIER_ALT : 0;
    input.modifiers |= span_take(&chord, "Shift+") ? MODIFIER_SHIFT : 0;
    snprintf(input.key, sizeof input.key, "%.*s", (int)chord.size, chord.data);
    return input;
}

void driver_keys(App *app, const char *keys) {
    Span rest = span_of(keys);
    for (Span chord; span_take_word(&rest, &chord);) {
        act(app, driver_key_input(chord));
    }
}

void driver_run(App *app, const char *name) {
    app_run(app, name);
    driver_settle(app);
}

void driver_type(App *app, const char *text) {
    assert_true(app->ui.typing);
    act(app, (Input){.kind = INPUT_TEXT, .text = text});
}

void driver_wait(App *app, double seconds) {
    driver_shell(app)->clock_offset += seconds;
    driver_settle(app);
}

void driver_set_size(int32_t width, int32_t height) {
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window; id++) {
        window = SDL_GetWindowFromID(id);
    }
    SDL_SetWindowSize(window, width, height);
}

void driver_resize(App *app, int32_t width, int32_t height) {
    driver_set_size(width, height);
    driver_settle(app);
}

Point driver_cell_point(App *app, int64_t x, int64_t y) {
    return rect_centre(
        grid_tile_rect(driver_document(app)->mode->view(driver_document(app)->state), (GridCell){x, y}));
}

void driver_move(App *app, Point point) {
    act(app, (Input){.kind = INPUT_MOVE, .point = point});
}

void driver_press(App *app, Point point, MouseButton button, uint32_t modifiers) {
    driver_send(app, (Input){.kind = INPUT_MOVE, .point = point, .modifiers = modifiers});
    act(app,
        (Input){.kind = INPUT_PRESS, .point = point, .button = button, .clicks = 1, .modifiers = modifiers});
}

void driver_release(App *app, Point point, MouseButton button) {
    act(app, (Input){.kind = INPUT_RELEASE, .point = point, .button = button, .clicks = 1});
}

void driver_click(App *app, Point point, MouseButton button) {
    driver_press(app, point, button, 0);
    driver_release(app, point, button);
}

void driver_click_cell(App *app, int64_t x, int64_t y, MouseButton button) {
    driver_click(app, driver_cell_point(app, x, y), button);
}

void driver_drag(App *app, Point from, Point to, MouseButton button, uint32_t modifiers) {
    driver_press(app, from, button, modifiers);
    act(app, (Input){.kind = INPUT_MOVE, .point = to, .modifiers = modifiers});
    driver_release(app, to, button);
}

static const UiWidget *find_widget(const App *app, UiId id) {
    for (size_t i = 0; i < app->ui.widget_count; i++) {
        if (app->ui.widgets[i].id == id) {
            return &app->ui.widgets[i];
        }
    }
    return NULL;
}

bool driver_has_widget(App *app, UiId id) {
    return find_widget(app, id) != NULL;
}

void driver_click_widget(App *app, UiId id) {
    assert_true(driver_has_widget(app, id));
    const UiId focus = app->ui.focus;
    ui_set_focus(&app->ui, id);
    driver_settle(app);
    app->ui.focus = focus;
    driver_click(app, rect_centre(find_widget(app, id)->rect), MOUSE_LEFT);
}

void driver_click_text(App *app, const char *text) {
    const char *line = test_printf("%s\n", text);
    for (size_t i = drawn_count; i > 0; i--) {
        if (span_starts_with(span_from(buffer_span(&screen), drawn[i - 1].start), line)) {
            driver_click(app, rect_centre(drawn[i - 1].rect), MOUSE_LEFT);
            return;
        }
    }
    fail_msg("\"%s\" is not on the screen:\n%s", text, driver_screen());
}

const char *driver_clipboard(void) {
    Buffer text = {0};
    clipboard_read(CONTENT_LIMIT, &text);
    return test_keep(&text).data;
}

const char *driver_copied(App *app) {
    SDL_SetClipboardText("");
    driver_keys(app, "Ctrl+C");
    return driver_clipboard();
}

void driver_paste(App *app, const char *text) {
    SDL_SetClipboardText(text);
    driver_keys(app, "Ctrl+V");
}

void driver_drop(App *app, const char *path) {
    act(app, (Input){.kind = INPUT_DROP_FILE, .text = path});
}

const char *driver_screen(void) {
    return buffer_text(&screen);
}

const char *driver_shortened(void) {
    return buffer_text(&shortened);
}

void driver_await(App *app, const char *text) {
    const double deadline = system_seconds() + PATIENCE_SECONDS / 4;
    for (driver_settle(app); !strstr(driver_screen(), text) && system_seconds() < deadline;
         driver_settle(app)) {
        SDL_Delay(2);
    }
    assert_shows(text);
}

Color driver_pixel(App *app, Point point) {
    const Canvas canvas = window_canvas(app->ui.window);
    return canvas_row(&canvas, (int32_t)(point.y * canvas.scale))[(int32_t)(point.x * canvas.scale)] |
           0xFF000000;
}
