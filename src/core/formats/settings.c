#include "core/formats/settings.h"

#include <string.h>

enum { SETTINGS_VERSION = 1 };

static size_t index_of(const Settings *settings, Span name) {
    size_t index = 0;
    while (index < settings->value_count && !span_equals(name, settings->values[index].name)) {
        index++;
    }
    return index;
}

int64_t settings_get(const Settings *settings, const char *name, int64_t fallback) {
    const size_t index = index_of(settings, span_of(name));
    return index < settings->value_count ? settings->values[index].value : fallback;
}

static bool is_one_line(Span text) {
    while (text.size > 0) {
        const Codepoint character = utf8_take(&text);
        if (codepoint_is_control(character) || character == CODEPOINT_REPLACEMENT) {
            return false;
        }
    }
    return true;
}

bool settings_set(Settings *settings, Span name, int64_t value) {
    const size_t index = index_of(settings, name);
    if (index == SETTINGS_MAX_VALUES || name.size >= SETTING_NAME_SIZE || !is_one_line(name)) {
        return false;
    }
    settings->values[index] = (Setting){.value = value};
    memcpy(settings->values[index].name, name.data, name.size);
    settings->value_count = MAX(settings->value_count, index + 1);
    return true;
}

void settings_add_recent(Settings *settings, Span path) {
    if (path.size == 0 || path.size >= RECENT_PATH_SIZE || !is_one_line(path)) {
        return;
    }
    size_t place = 0;
    while (place < MIN(settings->recent_count, SETTINGS_MAX_RECENT - 1) &&
           !span_equals(path, settings->recent[place])) {
        place++;
    }
    settings->recent_count = MAX(settings->recent_count, place + 1);
    memmove(settings->recent[1], settings->recent[0], place * sizeof *settings->recent);
    memcpy(settings->recent[0], path.data, path.size);
    settings->recent[0][path.size] = '\0';
}

void settings_merge(Settings *settings, const Settings *changes) {
    for (size_t i = 0; i < changes->value_count; i++) {
        settings_set(settings, span_of(changes->values[i].name), changes->values[i].value);
    }
    for (size_t i = changes->recent_count; i > 0; i--) {
        settings_add_recent(settings, span_of(changes->recent[i - 1]));
    }
}

static bool read_header(LineScanner *lines, Error *error) {
    Span line = {0};
    int64_t version = 0;
    if (!lines_next_filled(lines, &line) || !span_take(&line, "gridplay") || !span_take(&line, "settings") ||
        !span_take_integer(&line, &version) || version < 1) {
        return FAIL_AT(error, MAX(lines->number, 1), "expected the heading \"gridplay settings 1\"");
    }
    return version <= SETTINGS_VERSION ||
           FAIL_AT(error, lines->number, "these settings are from a newer Gridplay (format version {0})",
                   version);
}

bool settings_read(Span text, Settings *settings, Error *error) {
    LineScanner lines = {.rest = text};
    if (!read_header(&lines, error)) {
        return false;
    }
    Settings read = {0};
    for (Span line; lines_next_filled(&lines, &line);) {
        Span rest = line;
        Span name = {0};
        int64_t value = 0;
        span_take_word(&rest, &name);
        if (span_equals(name, "recent")) {
            settings_add_recent(&read, span_trim(rest));
        } else if (!span_take_integer(&rest, &value) || rest.size > 0 || !settings_set(&read, name, value)) {
            return FAIL_AT(error, lines.number, "found \"{0}\"; expected a name and a whole number", line);
        }
    }
    *settings = read;
    return true;
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, "gridplay settings %d\n", SETTINGS_VERSION);
    for (size_t i = 0; i < settings->value_count; i++) {
        buffer_printf(out, "%s ", settings->values[i].name);
        buffer_add_integer(out, settings->values[i].value);
        buffer_add_byte(out, '\n');
    }
    for (size_t i = settings->recent_count; i > 0; i--) {
        buffer_printf(out, "recent %s\n", settings->recent[i - 1]);
    }
}
