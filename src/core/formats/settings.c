#include "core/formats/settings.h"

#include "core/formats/entry.h"

#include <string.h>

#define TITLE "gridplay settings"
#define URI_SCHEME "file://"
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
    if (path.size == 0 || path.size >= RECENT_PATH_SIZE || span_find(path, '\0') < path.size) {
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

/* Undoes the percent signs of a URI. */
static void add_recent_uri(Settings *settings, Span rest) {
    char path[RECENT_PATH_SIZE];
    size_t size = 0;
    while (rest.size > 0 && size < sizeof path) {
        const int32_t high =
            rest.size >= 3 && rest.data[0] == '%' ? ascii_digit_value(rest.data[1]) : ASCII_NO_DIGIT;
        const int32_t low = high < 16 ? ascii_digit_value(rest.data[2]) : ASCII_NO_DIGIT;
        path[size++] = (char)(low < 16 ? high * 16 + low : rest.data[0]);
        rest = span_from(rest, low < 16 ? 3 : 1);
    }
    settings_add_recent(settings, (Span){path, size});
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
    if (span_take_folded(&entry.rest, URI_SCHEME)) {
        add_recent_uri(settings, entry.rest);
    } else {
        settings_add_recent(settings, entry.rest);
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

/* Reading a text file trims its lines and changes its odd spaces, so only ASCII is sure to come back. */
static bool needs_escape(const char *byte) {
    return (uint8_t)*byte < ' ' || (uint8_t)*byte > '~' || strcmp(byte, " ") == 0;
}

static void write_recent(const char *path, Buffer *out) {
    bool as_uri = path[0] != '/';
    for (const char *byte = path; *byte; byte++) {
        as_uri = as_uri || needs_escape(byte);
    }
    buffer_add_text(out, as_uri ? "recent " URI_SCHEME : "recent ");
    for (const char *byte = path; *byte; byte++) {
        if (as_uri && (needs_escape(byte) || *byte == '%' || *byte == ' ')) {
            buffer_printf(out, "%%%02X", (uint8_t)*byte);
        } else {
            buffer_add_byte(out, *byte);
        }
    }
    buffer_add_byte(out, '\n');
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, TITLE " %d\n", VERSION);
    for (size_t i = 0; i < settings->value_count; i++) {
        buffer_printf(out, "%s ", settings->values[i].name);
        buffer_add_integer(out, settings->values[i].value);
        buffer_add_byte(out, '\n');
    }
    for (size_t i = settings->recent_count; i > 0; i--) {
        write_recent(settings->recent[i - 1], out);
    }
}
