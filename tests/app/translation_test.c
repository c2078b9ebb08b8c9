/* The Chinese translation against its English. The test `translations` finds missing and unused messages. */
#include "app/driver.h"

#include "core/formats/po.h"
#include "core/formats/rotate/fu.h"
#include "platform/assets.h"

#include <regex.h>

/* As the setting "language" stores them. */
enum { ENGLISH = 1, CHINESE = 2 };

static Catalog read_catalog(void) {
    Catalog catalog;
    Error error;
    assert_done(po_read(asset_find("translations/zh_CN.po"), &catalog, &error), &error);
    assert_true(catalog.count > 0);
    return catalog;
}

/* Whether each argument that `text` prints, `other` prints in the same style. Plurals and contexts are
 * English's. */
static bool fields_are_in(const char *text, const char *other) {
    for (const char *field = strchr(text, '{'); field; field = strchr(field + 2, '{')) {
        const int size = (int)strcspn(field, "|}");
        if (ascii_is_digit(field[1]) && field[size] == '}' &&
            !strstr(other, test_printf("%.*s}", size, field))) {
            return false;
        }
    }
    return true;
}

TEST(arguments_match) {
    assert_false(fields_are_in("{0} of {1:,}", "{1}的{0}"));
    Catalog catalog = read_catalog();
    for (const CatalogEntry *entry = catalog.entries; entry < catalog.entries + catalog.count; entry++) {
        if (!fields_are_in(entry->id, entry->translation) || !fields_are_in(entry->translation, entry->id)) {
            fail_msg("\"%s\" has other arguments than \"%s\"", entry->translation, entry->id);
        }
        if (strchr(entry->translation, '|') || strstr(entry->translation, "{#")) {
            fail_msg("\"%s\" keeps an English plural or context", entry->translation);
        }
    }
    catalog_free(&catalog);
}

static void assert_has_glyphs(const Fonts *fonts, const char *text) {
    for (Span rest = span_of(text); rest.size > 0;) {
        const Codepoint character = utf8_take(&rest);
        if (character != '\n' && !fonts_have_built_in(fonts, character)) {
            fail_msg("the fonts lack U+%04X, in \"%s\"", character, text);
        }
    }
}

TEST(the_fonts_have_every_character) {
    App *app = driver_start(NULL, NULL);
    assert_false(fonts_have_built_in(app->ui.fonts, 0x1F600));
    assert_has_glyphs(app->ui.fonts, "福倒輸龍囍");
    Catalog catalog = read_catalog();
    for (size_t i = 0; i < catalog.count; i++) {
        assert_has_glyphs(app->ui.fonts, catalog.entries[i].id);
        assert_has_glyphs(app->ui.fonts, catalog.entries[i].translation);
    }
    catalog_free(&catalog);
    driver_quit(app);
}

TEST(the_locale_chooses_the_language_until_the_user_does) {
    App *app = driver_start(NULL, NULL);
    setenv("LANGUAGE", "zh_CN:en", true);
    preferences_apply(&driver_shell(app)->preferences);
    driver_keys(app, "Ctrl+,");
    assert_shows("扫雷");
    driver_click_widget(app, ui_id("preferences.language"));
    driver_click_text(app, "English");
    assert_shows("Preferences");
    driver_quit(app);
}

static App *start_small(const Mode *mode, int32_t language) {
    App *app = driver_start(mode->name, NULL);
    app_set_setting(app, "language", language);
    preferences_apply(&driver_shell(app)->preferences);
    driver_resize(app, 800, 560);
    return app;
}

/* Two words in a row. Names of people, keys and formats are single words, or have capitals. The verdict of
 * the upside-down exercise is quoted as it is printed, in pinyin. */
static bool has_english(const char *screen) {
    const char *text = screen;
    for (const char *verdict; (verdict = strstr(text, FU_UNCHANGED));) {
        text = test_printf("%.*s%s", (int)(verdict - text), text, verdict + strlen(FU_UNCHANGED));
    }
    regex_t words;
    assert_int_equal(regcomp(&words, "[A-Za-z][a-z] [a-z][a-z]", REG_NOSUB), 0);
    const bool found = regexec(&words, text, 0, NULL, 0) == 0;
    regfree(&words);
    return found;
}

/* Nothing is cut short, and no English sentence stands among the Chinese. */
static void assert_reads_well(const App *app) {
    assert_string_equal(driver_shortened(), "");
    if (app->ui.catalog && has_english(driver_screen())) {
        fail_msg("there is English on this screen:\n%s", driver_screen());
    }
}

static void click_every_control(App *app) {
    for (size_t i = driver_shell(app)->workspace.mode_count; i < app->ui.widget_count; i++) {
        assert_reads_well(app);
        driver_click_widget(app, app->ui.widgets[i].id);
        assert_reads_well(app);
        driver_keys(app, "Esc");
    }
}

static void run_every_command(App *app) {
    for (const CommandContext *context = driver_document(app)->mode->contexts; context->title; context++) {
        for (const Command *command = context->commands; command->name; command++) {
            app_run(app, command->name);
            driver_settle(app);
            assert_reads_well(app);
            if (app->dialogs.open.run) {
                driver_keys(app, "Esc");
            }
        }
    }
}

static void visit_in_both_languages(void (*visit)(App *app)) {
    for (size_t i = 0; MODES[i]; i++) {
        for (int32_t language = ENGLISH; language <= CHINESE; language++) {
            App *app = start_small(MODES[i], language);
            assert_int_equal(has_english(driver_screen()), language == ENGLISH);
            visit(app);
            driver_quit(app);
        }
    }
}

TEST(what_a_control_brings_up_fits_the_smallest_window) {
    visit_in_both_languages(click_every_control);
}

TEST(what_a_command_brings_up_fits_the_smallest_window) {
    visit_in_both_languages(run_every_command);
}

TEST(failures_are_translated_with_their_reasons) {
    App *app = start_small(MODES[0], CHINESE);
    driver_drop(app, driver_state_path("absent.rle"));
    assert_shows("absent.rle：无法读取：文件或文件夹不存在");
    driver_paste(app, "[[0,1],[1]]");
    assert_shows("应与第一行一样有 2 个");
    driver_quit(app);
}

TEST_MAIN(cmocka_unit_test(arguments_match), cmocka_unit_test(the_fonts_have_every_character),
          cmocka_unit_test(the_locale_chooses_the_language_until_the_user_does),
          cmocka_unit_test(what_a_control_brings_up_fits_the_smallest_window),
          cmocka_unit_test(what_a_command_brings_up_fits_the_smallest_window),
          cmocka_unit_test(failures_are_translated_with_their_reasons))
