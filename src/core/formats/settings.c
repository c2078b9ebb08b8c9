#include "core/formats/settings.h"

#include "core/formats/entry.h"
#include "core/formats/stored_path.h"

#include <string.h>

#define TITLE "gridplay settings"
enum { VERSION = 1 };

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
    if (path.size == 0 || path.size >= RECENT_PATH_SIZE) {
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

static bool read_entry(Entry entry, Settings *settings, Error *error) {
    const Span line = entry.rest;
    int64_t value = 0;
    if (!entry_take(&entry, "recent")) {
        const Span name = entry_word(&entry);
        return (span_to_integer(entry.rest, INT64_MIN, INT64_MAX, &value) &&
                settings_set(settings, name, value)) ||
               FAIL_AT(error, entry.line, "found \"{0}\"; expected a name and a whole number", line);
    }
    char path[RECENT_PATH_SIZE];
    if (stored_path_read(entry.rest, path, sizeof path)) {
        settings_add_recent(settings, span_of(path));
    }
    return true;
}

bool settings_read(Span text, Settings *settings, Error *error) {
    LineScanner lines = {.rest = text};
    Settings read = {0};
    bool done = entry_heading(&lines, TITLE, VERSION, error);
    for (Entry entry; done && entry_next(&lines, &entry);) {
        done = read_entry(entry, &read, error);
    }
    if (done) {
        *settings = read;
    }
    return done;
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, TITLE " %d\n", VERSION);
    for (size_t i = 0; i < settings->value_count; i++) {
        buffer_printf(out, "%s ", settings->values[i].name);
        buffer_add_integer(out, settings->values[i].value);
        buffer_add_byte(out, '\n');
    }
    for (size_t i = settings->recent_count; i > 0; i--) {
        buffer_add_text(out, "recent ");
        stored_path_write(settings->recent[i - 1], out);
        buffer_add_byte(out, '\n');
    }
}
