#include "platform/user_dirs.h"

static void add_unescaped(Span quoted, Buffer *path) {
    while (quoted.size > 0 && quoted.data[0] != '"') {
        quoted = span_from(quoted, quoted.data[0] == '\\');
        buffer_add(path, span_head(quoted, 1));
        quoted = span_from(quoted, 1);
    }
}

bool user_dirs_find(Span text, const char *variable, const char *home, Buffer *path) {
    LineScanner lines = {.rest = text};
    for (Span line; lines_next_filled(&lines, &line);) {
        if (span_take(&line, variable) && span_take(&line, "=\"")) {
            buffer_add_text(path, span_take(&line, "$HOME") ? home : "");
            add_unescaped(line, path);
            return true;
        }
    }
    return false;
}
