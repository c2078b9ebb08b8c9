#include "app/documents/work.h"

const char *work_text(const Mode *mode, int number) {
    if (strcmp(mode->name, "life") == 0) {
        return test_printf("x = %d, y = 1, rule = B3/S23\n%do!\n", number + 3, number + 3);
    }
    if (strcmp(mode->name, "rotate") == 0) {
        return test_printf("P1\n9 1\n%d%d%d%d%d%d%d%d1\n", number & 1, number >> 1 & 1, number >> 2 & 1,
                           number >> 3 & 1, number >> 4 & 1, number >> 5 & 1, number >> 6 & 1, number >> 7);
    }
    Buffer text = {0};
    buffer_add_text(&text, "3 9\n");
    for (int x = 0; x < 9; x++) {
        buffer_add_byte(&text, (number + 256) >> x & 1 ? '*' : '.');
    }
    buffer_add_text(&text, "\n.........\n*.*.*.*.*\n");
    return test_keep(&text).data;
}

const char *work_file(const Mode *mode, int number) {
    return test_file(test_printf("%s-%d.txt", mode->name, number), span_of(work_text(mode, number)));
}

const char *work_edit(App *app) {
    const char *before = driver_copied(app);
    driver_click_cell(app, 1, 1 - (strcmp(driver_document(app)->mode->name, "rotate") == 0), MOUSE_LEFT);
    const char *after = driver_copied(app);
    assert_string_not_equal(before, after);
    return after;
}

size_t work_tab_count(App *app) {
    return driver_shell(app)->workspace.tabs->open.count;
}

const char *work_in_tabs(App *app) {
    const Tabs *tabs = driver_shell(app)->workspace.tabs;
    Buffer all = {0};
    buffer_add_byte(&all, '\f');
    while (tabs->current != tabs->open.items[0]) {
        driver_run(app, "next-tab");
    }
    for (size_t i = 0; i < tabs->open.count; i++) {
        buffer_printf(&all, "%s\f", driver_copied(app));
        driver_run(app, "next-tab");
    }
    return test_keep(&all).data;
}

const char *work_anywhere(App *app) {
    for (int left = 200; !strstr(driver_screen(), "There is no earlier work"); left--) {
        assert_true(left > 0);
        driver_run(app, "reopen-tab");
    }
    return work_in_tabs(app);
}
