#include "core/formats/rotate/array_hints.h"

#include <string.h>

static int32_t as_side(int64_t value) {
    return (int32_t)CLAMP(value, 0, INT32_MAX);
}

/* As in "16x32px" or "16 × 32". A width of 0 is the start of a hexadecimal number. */
static void note_size(ArrayHint *hint, Span comment) {
    while (comment.size > 0) {
        int64_t width = 0;
        int64_t height = 0;
        if (!ascii_is_digit(comment.data[0]) || !span_take_integer(&comment, &width)) {
            comment = span_from(comment, 1);
        } else if ((span_take_times(&comment) || span_take(&comment, "*")) &&
                   span_take_integer(&comment, &height) && width > 0 && height > 0) {
            hint->width = as_side(width);
            hint->height = as_side(height);
        }
    }
}

/* As in "width: 16" or "Height = 32". 0 if there is none. */
static int32_t labelled_side(Span comment, const char *label) {
    for (size_t end = 1; end <= comment.size; end++) {
        Span rest = span_from(comment, end);
        int64_t side = 0;
        if (span_ends_with_folded(span_head(comment, end), label) &&
            (span_take(&rest, ":") || span_take(&rest, "=")) && span_take_integer(&rest, &side)) {
            return as_side(side);
        }
    }
    return 0;
}

void array_hints_note_comment(ArrayHints *hints, Span comment) {
    ArrayHint found = {.width = labelled_side(comment, "width"), .height = labelled_side(comment, "height")};
    note_size(&found, comment);
    hints->commented.width = found.width > 0 ? found.width : hints->commented.width;
    hints->commented.height = found.height > 0 ? found.height : hints->commented.height;
    hints->comment_is_distant = hints->comment_is_distant && found.width == 0;
    for (Packing packing = 0; packing < PACKING_COUNT; packing++) {
        if (span_contains_folded(comment, PACKING_NAMES[packing])) {
            hints->commented.has_packing = true;
            hints->commented.packing = packing;
        }
    }
}

void array_hints_note_constant(ArrayHints *hints, Span name, int64_t value) {
    const bool is_width = span_drop_suffix(&name, "width") || span_drop_suffix(&name, "_w");
    if (!is_width && !span_drop_suffix(&name, "height") && !span_drop_suffix(&name, "_h")) {
        return;
    }
    span_drop_suffix(&name, "_");
    NamedSize *latest = hints->named;
    if (!spans_equal_folded(name, latest->prefix)) {
        memmove(latest + 1, latest, sizeof hints->named - sizeof *latest);
        *latest = (NamedSize){.prefix = name};
    }
    *(is_width ? &latest->width : &latest->height) = as_side(value);
}

/* Fitting the bytes counts for more than being meant for them. 0 rules the size out. */
static int32_t score(NamedSize size, bool meant, size_t byte_count) {
    const bool fits =
        array_layout_byte_count((ArrayLayout){size.width, size.height, PACKING_ROWS_MSB}) == byte_count ||
        array_layout_byte_count((ArrayLayout){size.width, size.height, PACKING_PAGES_LSB}) == byte_count;
    return size.width > 0 && size.height > 0 ? 2 * fits + meant : 0;
}

/* A later size wins a tie. */
static void consider(NamedSize size, int32_t points, ArrayHint *hint, int32_t *best) {
    if (points > 0 && points >= *best) {
        *best = points;
        hint->width = size.width;
        hint->height = size.height;
    }
}

ArrayHint array_hints_take(ArrayHints *hints, Span name, size_t byte_count) {
    ArrayHint hint = {.has_packing = hints->commented.has_packing, .packing = hints->commented.packing};
    ArrayHint in_name = {0};
    note_size(&in_name, name);
    const NamedSize own = {.width = in_name.width, .height = in_name.height};
    const NamedSize commented = {.width = hints->commented.width, .height = hints->commented.height};
    int32_t best = 0;
    consider(own, score(own, false, byte_count), &hint, &best);
    consider(commented, score(commented, !hints->comment_is_distant, byte_count), &hint, &best);
    for (size_t i = COUNT_OF(hints->named); i-- > 0;) {
        const NamedSize size = hints->named[i];
        const bool meant =
            size.prefix.size > 0 && spans_equal_folded(span_head(name, size.prefix.size), size.prefix);
        consider(size, score(size, meant, byte_count), &hint, &best);
    }
    hints->commented = (ArrayHint){0};
    return hint;
}
