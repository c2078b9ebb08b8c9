#include "core/base/span.h"

#include <stdlib.h>
#include <string.h>

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_head(Span span, size_t count) {
    return (Span){span.data, MIN(count, span.size)};
}

Span span_from(Span span, size_t count) {
    count = MIN(count, span.size);
    return count == 0 ? span : (Span){span.data + count, span.size - count};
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

bool span_starts_with_folded(Span span, const char *prefix) {
    for (size_t i = 0; prefix[i] != '\0'; i++) {
        if (i == span.size || ascii_lower(span.data[i]) != ascii_lower(prefix[i])) {
            return false;
        }
    }
    return true;
}

bool span_equals_folded(Span span, const char *text) {
    return span.size == strlen(text) && span_starts_with_folded(span, text);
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

size_t span_find(Span span, char byte) {
    const char *found = span.size > 0 ? memchr(span.data, byte, span.size) : NULL;
    return found ? (size_t)(found - span.data) : span.size;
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
