#include "core/base/span.h"

#include <stdlib.h>
#include <string.h>

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_head(Span span, size_t count) {
    return (Span){span.data, MIN(count, span.size)};
}

Span span_trim_left(Span span) {
    size_t count = 0;
    while (count < span.size && ascii_is_blank(span.data[count])) {
        count++;
    }
    return span_from(span, count);
}

Span span_trim_right(Span span) {
    while (span.size > 0 && ascii_is_blank(span.data[span.size - 1])) {
        span.size--;
    }
    return span;
}

Span span_trim(Span span) {
    return span_trim_right(span_trim_left(span));
}

bool span_starts_with(Span span, const char *prefix) {
    const size_t size = strlen(prefix);
    return size == 0 || (span.size >= size && memcmp(span.data, prefix, size) == 0);
}

bool span_equals(Span span, const char *text) {
    return span.size == strlen(text) && span_starts_with(span, text);
}

bool spans_equal_folded(Span left, Span right) {
    bool equal = left.size == right.size;
    for (size_t i = 0; equal && i < left.size; i++) {
        equal = ascii_lower(left.data[i]) == ascii_lower(right.data[i]);
    }
    return equal;
}

bool span_starts_with_folded(Span span, const char *prefix) {
    return span_equals_folded(span_head(span, strlen(prefix)), prefix);
}

bool span_equals_folded(Span span, const char *text) {
    return spans_equal_folded(span, span_of(text));
}

bool span_ends_with_folded(Span span, const char *suffix) {
    const size_t size = strlen(suffix);
    return span.size >= size && span_starts_with_folded(span_from(span, span.size - size), suffix);
}

bool span_contains_folded(Span span, const char *text) {
    for (size_t start = 0; start <= span.size; start++) {
        if (span_starts_with_folded(span_from(span, start), text)) {
            return true;
        }
    }
    return false;
}

bool span_drop_suffix(Span *span, const char *suffix) {
    const bool found = span_ends_with_folded(*span, suffix);
    span->size -= found ? strlen(suffix) : 0;
    return found;
}

size_t span_find(Span span, char byte) {
    const char *found = span.size > 0 ? memchr(span.data, byte, span.size) : NULL;
    return found ? (size_t)(found - span.data) : span.size;
}

size_t span_find_other(Span span, const char *set) {
    bool is_member[UINT8_MAX + 1] = {false};
    for (; *set; set++) {
        is_member[(uint8_t)*set] = true;
    }
    size_t offset = 0;
    while (offset < span.size && is_member[(uint8_t)span.data[offset]]) {
        offset++;
    }
    return offset;
}

size_t span_find_any(Span span, const char *set) {
    for (; *set; set++) {
        span.size = span_find(span, *set);
    }
    return span.size;
}

size_t span_count(Span span, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < span.size; i++) {
        count += span.data[i] == byte;
    }
    return count;
}

bool span_to_integer(Span span, int64_t least, int64_t most, int64_t *value) {
    int64_t read = 0;
    if (!span_take_integer(&span, &read) || span_trim_left(span).size > 0 || read < least || read > most) {
        return false;
    }
    *value = read;
    return true;
}

char *span_copy(Span span) {
    char *copy = calloc(span.size + 1, 1);
    if (copy && span.size > 0) {
        memcpy(copy, span.data, span.size);
    }
    return copy;
}

bool span_take(Span *rest, const char *literal) {
    const Span start = span_trim_left(*rest);
    if (!span_starts_with(start, literal)) {
        return false;
    }
    *rest = span_from(start, strlen(literal));
    return true;
}

bool span_take_folded(Span *rest, const char *literal) {
    const Span start = span_trim_left(*rest);
    if (!span_starts_with_folded(start, literal)) {
        return false;
    }
    *rest = span_from(start, strlen(literal));
    return true;
}

bool span_take_times(Span *rest) {
    return span_take_folded(rest, "x") || span_take(rest, "×");
}

bool span_take_word(Span *rest, Span *word) {
    const Span start = span_trim_left(*rest);
    size_t size = 0;
    while (size < start.size && !ascii_is_blank(start.data[size])) {
        size++;
    }
    if (size == 0) {
        return false;
    }
    *word = span_head(start, size);
    *rest = span_from(start, size);
    return true;
}

bool span_take_integer(Span *rest, int64_t *value) {
    const Span start = span_trim_left(*rest);
    const bool negative = start.size > 0 && start.data[0] == '-';
    const size_t first = negative || (start.size > 0 && start.data[0] == '+');
    size_t end = first;
    int64_t magnitude = 0;
    for (; end < start.size && ascii_is_digit(start.data[end]); end++) {
        if (__builtin_mul_overflow(magnitude, 10, &magnitude) ||
            __builtin_add_overflow(magnitude, start.data[end] - '0', &magnitude)) {
            magnitude = INT64_MAX;
        }
    }
    if (end == first) {
        return false;
    }
    *value = negative ? -magnitude : magnitude;
    *rest = span_from(start, end);
    return true;
}

bool lines_next(LineScanner *lines, Span *line) {
    if (lines->rest.size == 0) {
        return false;
    }
    const size_t end = span_find(lines->rest, '\n');
    *line = span_head(lines->rest, end);
    lines->rest = span_from(lines->rest, end + 1);
    lines->number++;
    return true;
}

bool lines_next_filled(LineScanner *lines, Span *line) {
    while (lines_next(lines, line)) {
        *line = span_trim(*line);
        if (line->size > 0) {
            return true;
        }
    }
    return false;
}
