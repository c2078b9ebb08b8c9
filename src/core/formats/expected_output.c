#include "core/formats/expected_output.h"

/* The bar keeps a row's leading spaces in sight. */
#define PREFIX "expected |"

bool expected_output_take(Span *text, Buffer *expected, Error *error) {
    LineScanner lines = {.rest = *text};
    for (Span line; lines_next(&lines, &line) && span_starts_with(line, PREFIX); *text = lines.rest) {
        buffer_add(expected, span_from(line, sizeof PREFIX - 1));
        buffer_add_byte(expected, '\n');
    }
    return buffer_check(expected, error);
}

void expected_output_write(Span expected, Buffer *out) {
    LineScanner lines = {.rest = expected};
    for (Span line; lines_next(&lines, &line);) {
        buffer_add_text(out, PREFIX);
        buffer_add(out, line);
        buffer_add_byte(out, '\n');
    }
}
