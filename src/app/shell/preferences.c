#include "app/shell/preferences.h"

#include "core/formats/po.h"
#include "platform/assets.h"
#include "platform/desktop.h"
#include "ui/widgets/panel.h"

#define CONTROL_WIDTH 200.0F

/* The numbers are stored. */
typedef enum Language { LANGUAGE_AUTOMATIC, LANGUAGE_ENGLISH, LANGUAGE_CHINESE, LANGUAGE_COUNT } Language;

/* Percentages; 0 follows the desktop. */
static const int32_t SCALES[] = {0, 100, 125, 150, 175, 200, 250, 300};

static int32_t scale_percent(const App *app) {
    return app_setting(app, "scale", 0, 0, SCALES[COUNT_OF(SCALES) - 1]);
}

Preferences preferences_make(App *app) {
    return (Preferences){.app = app, .scale = (float)scale_percent(app) / 100};
}

void preferences_free(Preferences *preferences) {
    catalog_free(&preferences->catalog);
}

void preferences_apply_scale(Preferences *preferences) {
    App *app = preferences->app;
    const float scale = (float)scale_percent(app) / 100;
    if (scale != preferences->scale) {
        preferences->scale = scale;
        window_set_scale(app->ui.window, scale);
        ui_redraw_at(&app->ui, 0);
    }
}

static Language chosen_language(const App *app) {
    return (Language)app_setting(app, "language", LANGUAGE_AUTOMATIC, 0, LANGUAGE_COUNT - 1);
}

static void apply_language(App *app, Catalog *catalog) {
    const Language language = chosen_language(app);
    const bool chinese =
        language == LANGUAGE_CHINESE ||
        (language == LANGUAGE_AUTOMATIC && span_starts_with(span_of(desktop_language()), "zh"));
    Error error;
    if (chinese && catalog->count == 0 && !po_read(asset_find("translations/zh_CN.po"), catalog, &error)) {
        app_report(app, "zh_CN.po", &error);
    }
    app->ui.catalog = chinese ? catalog : NULL;
}

void preferences_apply(Preferences *preferences) {
    App *app = preferences->app;
    app->ui.theme = (Theme)app_setting(app, "theme", THEME_DARK, 0, THEME_COUNT - 1);
    app->ui.animations = app_setting(app, "animations", true, 0, 1);
    apply_language(app, &preferences->catalog);
    ui_redraw_at(&app->ui, 0);
}

static void change(Preferences *preferences, const char *name, int32_t value) {
    app_set_setting(preferences->app, name, value);
    preferences_apply(preferences);
}

/* It offers only those that the screen has room for. */
static void run_scale(App *app, Rect place) {
    static const MessageId labels[COUNT_OF(SCALES)] = {
        PHRASE("Automatic"), "100%", "125%", "150%", "175%", "200%", "250%", "300%"};
    size_t count = COUNT_OF(SCALES);
    while ((float)SCALES[count - 1] > 100 * window_largest_scale(app->ui.window)) {
        count--;
    }
    size_t chosen = 0;
    while (chosen + 1 < count && SCALES[chosen] < scale_percent(app)) {
        chosen++;
    }
    if (ui_dropdown(&app->ui, ui_id("preferences.scale"), place, labels, count, &chosen)) {
        app_set_setting(app, "scale", SCALES[chosen]);
    }
}

static size_t count_options(const Mode *mode) {
    size_t count = 0;
    while (mode->options && mode->options[count].setting) {
        count++;
    }
    return count;
}

static void run_options(App *app, const Mode *mode, Rect *column) {
    Ui *ui = &app->ui;
    for (size_t i = 0; i < count_options(mode); i++) {
        const ModeOption *option = &mode->options[i];
        bool is_on = app_setting(app, option->setting, false, false, true);
        if (i == 0) {
            ui_heading(ui, column, ui_phrase(ui, mode->title));
        }
        if (ui_switch(ui, ui_id(option->setting), rect_next_row(column, CONTROL_HEIGHT),
                      ui_phrase(ui, option->label), &is_on)) {
            app_set_setting(app, option->setting, is_on);
        }
    }
}

static bool run_dialog(void *data, Ui *ui, Rect column) {
    static const MessageId themes[THEME_COUNT] = {PHRASE("Dark"), PHRASE("Light")};
    /* Each language names itself, so that it can be found from any other. */
    static const MessageId languages[LANGUAGE_COUNT] = {PHRASE("Automatic"), "English", "简体中文"};
    Preferences *preferences = data;
    App *app = preferences->app;
    size_t theme = ui->theme;
    Rect place = ui_labelled_row(ui, &column, SAY(ui, "Theme"), CONTROL_WIDTH);
    if (ui_segments(ui, ui_id("preferences.theme"), place, themes, THEME_COUNT, &theme)) {
        change(preferences, "theme", (int32_t)theme);
    }
    size_t language = chosen_language(app);
    place = ui_labelled_row(ui, &column, SAY(ui, "Language"), CONTROL_WIDTH);
    if (ui_dropdown(ui, ui_id("preferences.language"), place, languages, LANGUAGE_COUNT, &language)) {
        change(preferences, "language", (int32_t)language);
    }
    run_scale(app, ui_labelled_row(ui, &column, SAY(ui, "Scale"), CONTROL_WIDTH));
    place = ui_labelled_row(ui, &column, SAY(ui, "Animations"), CONTROL_WIDTH);
    if (ui_switch(ui, ui_id("preferences.animations"), place, "", &ui->animations)) {
        change(preferences, "animations", ui->animations);
    }
    run_options(app, preferences->mode, &column);
    return true;
}

void preferences_show_dialog(Preferences *preferences, const Mode *mode) {
    const size_t options = count_options(mode);
    const float rows = 4 + (options > 0 ? (float)options + 1 : 0);
    preferences->mode = mode;
    app_show_dialog(preferences->app, (Dialog){.title = PHRASE("Preferences"),
                                               .size = {340, rows * (CONTROL_HEIGHT + SPACE) - SPACE},
                                               .data = preferences,
                                               .run = run_dialog});
}
