#include "core/formats/source_text.h"

#include "core/base/utf8.h"

#include <string.h>

enum { LONGEST_WORD = 40 };

size_t source_comment_size(Span text) {
    if (text.size < 2 || text.data[0] != '/') {
        return 0;
    }
    if (text.data[1] != '*') {
        return text.data[1] == '/' ? span_find(text, '\n') : 0;
    }
    for (size_t i = 3; i < text.size; i++) {
        if (text.data[i] == '/' && text.data[i - 1] == '*') {
            return i + 1;
        }
    }
    return text.size;
}

int64_t source_line_of(Span text, Span rest) {
    const Span before =
        rest.size > 0 ? span_head(text, (size_t)(rest.data - text.data)) : span_trim_right(text);
    return 1 + (int64_t)span_count(before, '\n');
}

static bool ends_word(char byte) {
    return strchr(" \t\n,;[]{}", byte) != NULL;
}

Span source_word(Span rest) {
    const Span start = utf8_head(rest, LONGEST_WORD);
    size_t size = 0;
    while (size < start.size && !ends_word(start.data[size])) {
        size++;
    }
    return span_head(rest, MAX(size, 1));
}
