#include "core/formats/stored_path.h"

#include <string.h>

#define URI_SCHEME "file://"

/* Reading a text file trims its lines and changes its odd spaces, so only ASCII is sure to come back. */
static bool needs_escape(const char *byte) {
    return (uint8_t)*byte < ' ' || (uint8_t)*byte > '~' || strcmp(byte, " ") == 0;
}

void stored_path_write(const char *path, Buffer *out) {
    bool as_uri = path[0] != '/';
    for (const char *byte = path; *byte; byte++) {
        as_uri = as_uri || needs_escape(byte);
    }
    buffer_add_text(out, as_uri ? URI_SCHEME : "");
    for (const char *byte = path; *byte; byte++) {
        if (as_uri && (needs_escape(byte) || *byte == '%' || *byte == ' ')) {
            buffer_printf(out, "%%%02X", (uint8_t)*byte);
        } else {
            buffer_add_byte(out, *byte);
        }
    }
}

bool stored_path_read(Span text, char path[], size_t size) {
    const bool is_uri = span_take_folded(&text, URI_SCHEME);
    size_t used = 0;
    while (text.size > 0 && used + 1 < size) {
        const bool may_be_escape = is_uri && text.size >= 3 && text.data[0] == '%';
        const int32_t high = may_be_escape ? ascii_digit_value(text.data[1]) : ASCII_NO_DIGIT;
        const int32_t low = high < 16 ? ascii_digit_value(text.data[2]) : ASCII_NO_DIGIT;
        path[used++] = (char)(low < 16 ? high * 16 + low : text.data[0]);
        text = span_from(text, low < 16 ? 3 : 1);
    }
    path[used] = '\0';
    return text.size == 0 && used > 0 && strlen(path) == used;
}
