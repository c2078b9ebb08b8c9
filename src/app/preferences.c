/* Theme, language, scale and animation. */
#include "app/shell.h"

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

float shell_chosen_scale(const App *app) {
    return (float)scale_percent(app) / 100;
}

static Language chosen_language(const App *app) {
    return (Language)app_setting(app, "language", LANGUAGE_AUTOMATIC, 0, LANGUAGE_COUNT - 1);
}

static void apply_language(App *app) {
    const Language language = chosen_language(app);
    const bool chinese =
        language == LANGUAGE_CHINESE ||
        (language == LANGUAGE_AUTOMATIC && span_starts_with(span_of(desktop_language()), "zh"));
    Error error;
    if (chinese && app->catalog.count == 0 &&
        !catalog_read(asset_find("translations/zh_CN.po"), &app->catalog, &error)) {
        app_report(app, "zh_CN.po", &error);
    }
    app->ui.catalog = chinese ? &app->catalog : NULL;
}

void shell_apply_preferences(App *app) {
    app->ui.theme = (Theme)app_setting(app, "theme", THEME_DARK, 0, THEME_COUNT - 1);
    app->ui.animations = app_setting(app, "animations", true, 0, 1);
    apply_language(app);
    ui_redraw_at(&app->ui, 0);
}

static void change(App *app, const char *name, int32_t value) {
    app_set_setting(app, name, value);
    shell_apply_preferences(app);
}

static void run_scale(App *app, Rect place) {
    static const MessageId labels[COUNT_OF(SCALES)] = {
        PHRASE("Automatic"), "100%", "125%", "150%", "175%", "200%", "250%", "300%"};
    size_t chosen = 0;
    while (SCALES[chosen] < scale_percent(app)) {
        chosen++;
    }
    if (ui_dropdown(&app->ui, ui_id("preferences.scale"), place, labels, COUNT_OF(labels), &chosen)) {
        change(app, "scale", SCALES[chosen]);
    }
}

static bool run_dialog(void *data, Ui *ui, Rect column) {
    static const MessageId themes[THEME_COUNT] = {PHRASE("Dark"), PHRASE("Light")};
    /* Each language names itself, so that it can be found from any other. */
    static const MessageId languages[LANGUAGE_COUNT] = {PHRASE("Automatic"), "English", "简体中文"};
    App *app = data;
    size_t theme = ui->theme;
    Rect place = ui_labelled_row(ui, &column, SAY(ui, "Theme"), CONTROL_WIDTH);
    if (ui_segments(ui, ui_id("preferences.theme"), place, themes, THEME_COUNT, &theme)) {
        change(app, "theme", (int32_t)theme);
    }
    size_t language = chosen_language(app);
    place = ui_labelled_row(ui, &column, SAY(ui, "Language"), CONTROL_WIDTH);
    if (ui_dropdown(ui, ui_id("preferences.language"), place, languages, LANGUAGE_COUNT, &language)) {
        change(app, "language", (int32_t)language);
    }
    run_scale(app, ui_labelled_row(ui, &column, SAY(ui, "Scale"), CONTROL_WIDTH));
    place = ui_labelled_row(ui, &column, SAY(ui, "Animations"), CONTROL_WIDTH);
    if (ui_switch(ui, ui_id("preferences.animations"), place, "", &ui->animations)) {
        change(app, "animations", ui->animations);
    }
    return true;
}

void shell_show_preferences(App *app) {
    app_show_dialog(app, (Dialog){.title = PHRASE("Preferences"),
                                  .size = {340, 4 * CONTROL_HEIGHT + 3 * SPACE},
                                  .data = app,
                                  .run = run_dialog});
}
