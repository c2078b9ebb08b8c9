#include "core/formats/matrix.h"

#include "core/formats/source_text.h"

#include <string.h>

/* A text is walked twice: to check and measure it, then to fill whichever grid is set. */
typedef struct MatrixWalk {
    Span text;
    Span rest;
    int32_t side_limit;
    bool only_bits;
    BitGrid *bits;
    ValueGrid *values;

    int32_t width;
    int32_t height;
    MatrixLayout layout;
    bool met_other_value;
} MatrixWalk;

static bool starts_with_any(Span text, const char *bytes) {
    return text.size > 0 && text.data[0] != '\0' && strchr(bytes, text.data[0]) != NULL;
}

static bool starts_number(Span text) {
    const Span digits = span_from(text, starts_with_any(text, "+-"));
    return digits.size > 0 && ascii_is_digit(digits.data[0]);
}

/* Blanks, comments, and the `vec!` that Rust puts before a bracket. */
static size_t filler_size(Span text) {
    switch (text.size > 0 ? text.data[0] : '\0') {
    case ' ':
    case '\t':
    case '\n': return 1;
    case '/': return source_comment_size(text);
    case '#': return span_find(text, '\n');
    case 'v': return span_starts_with(text, "vec!") ? 4 : 0;
    default: return 0;
    }
}

static Span skip_filler(Span text) {
    for (size_t size = filler_size(text); size > 0; size = filler_size(text)) {
        text = span_from(text, size);
    }
    return text;
}

/* What follows the quotes and punctuation that may close a matrix. */
static Span skip_trailer(Span text) {
    static const char *const marks[] = {",", ";", "\"", "'", "`", ")", "，", "；", "”", "’"};
    for (size_t i = 0; i < COUNT_OF(marks);) {
        text = skip_filler(text);
        i = span_take(&text, marks[i]) ? 0 : i + 1;
    }
    return text;
}

/* Tells `board = []` from the brackets of `int board[]` or of a drawing. */
static bool is_label(Span before) {
    static const char *const endings[] = {"=", ":", "：", "\"", "'", "`", "“", "‘", "("};
    before = span_trim_right(before);
    bool found = before.size == 0;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        found = found || span_ends_with_folded(before, endings[i]);
    }
    return found;
}

static bool looks_like_list(Span text) {
    text = span_trim(text);
    return span_starts_with(text, "[") && span_ends_with_folded(text, "]") &&
           span_find(text, ',') < text.size;
}

/* The text from the matrix's outer bracket on; empty if there is no matrix. */
static Span find_matrix(Span text) {
    Span empty_matrix = {0};
    Span after_empty = {0};
    for (Span rest = text; rest.size > 0;) {
        if (rest.data[0] != '[' && rest.data[0] != '{') {
            rest = span_from(rest, 1);
            continue;
        }
        const bool labelled = is_label(span_head(text, text.size - rest.size));
        const Span inside = skip_filler(span_from(rest, 1));
        if (starts_with_any(inside, "[{")) {
            const Span first = skip_filler(span_from(inside, 1));
            if (starts_number(first) || (labelled && starts_with_any(first, "]}"))) {
                return rest;
            }
        } else if (labelled && starts_with_any(inside, "]}")) {
            empty_matrix = rest;
            after_empty = span_from(inside, 1);
        }
        rest = inside;
    }
    if (empty_matrix.size > 0 && skip_trailer(after_empty).size == 0) {
        return empty_matrix;
    }
    return looks_like_list(text) ? span_trim_left(text) : (Span){0};
}

static int64_t current_line(const MatrixWalk *walk) {
    return source_line_of(walk->text, walk->rest);
}

static bool fail_expecting(const MatrixWalk *walk, MessageId expected, Error *error) {
    if (walk->rest.size == 0) {
        return FAIL_AT(error, current_line(walk), "found the end of the text; expected {0}",
                       argument_phrase(expected));
    }
    return FAIL_AT(error, current_line(walk), "found \"{0}\"; expected {1}", source_word(walk->rest),
                   argument_phrase(expected));
}

static bool fail_too_large(const MatrixWalk *walk, Error *error) {
    return FAIL_AT(error, current_line(walk), "the matrix is larger than the limit of {0:,} cells a side",
                   walk->side_limit);
}

static void advance(MatrixWalk *walk, size_t count) {
    walk->rest = skip_filler(span_from(walk->rest, count));
}

static void skip_comma(MatrixWalk *walk) {
    advance(walk, 0);
    if (span_take(&walk->rest, ",") || span_take(&walk->rest, "，")) {
        advance(walk, 0);
    }
}

static bool take_value(MatrixWalk *walk, int64_t *value, Error *error) {
    const Span start = walk->rest;
    const size_t first = starts_with_any(start, "+-");
    size_t end = first;
    Int128 magnitude = 0;
    for (; end < start.size && ascii_is_digit(start.data[end]); end++) {
        magnitude = MIN(magnitude * 10 + (start.data[end] - '0'), (Int128)UINT64_MAX);
    }
    const Span after = span_from(start, end);
    if (end == first || starts_with_any(after, ".+-") || (after.size > 0 && ascii_is_letter(after.data[0]))) {
        return fail_expecting(walk, PHRASE("a whole number or the end of the row"), error);
    }
    const Int128 number = start.data[0] == '-' ? -magnitude : magnitude;
    if (walk->only_bits && number != 0 && number != 1) {
        walk->met_other_value = true;
        return fail_expecting(walk, PHRASE("0 or 1"), error);
    }
    if (number < INT64_MIN || number > INT64_MAX) {
        return fail_expecting(walk, PHRASE("a number that fits in 64 bits"), error);
    }
    *value = (int64_t)number;
    walk->rest = after;
    return true;
}

static void store(MatrixWalk *walk, int32_t x, int64_t value) {
    if (walk->bits) {
        bit_grid_set(walk->bits, x, walk->height, value != 0);
    } else if (walk->values) {
        value_grid_row(walk->values, walk->height)[x] = value;
    }
}

static bool walk_row(MatrixWalk *walk, Error *error) {
    if (!starts_with_any(walk->rest, "[{")) {
        return fail_expecting(walk, PHRASE("a row in brackets or the end of the matrix"), error);
    }
    const Span start = walk->rest;
    int32_t count = 0;
    for (advance(walk, 1); !starts_with_any(walk->rest, "]}"); skip_comma(walk)) {
        int64_t value = 0;
        if (!take_value(walk, &value, error)) {
            return false;
        }
        if (count == walk->side_limit) {
            return fail_too_large(walk, error);
        }
        store(walk, count++, value);
    }
    if (walk->height > 0 && count != walk->width) {
        return FAIL_AT(error, source_line_of(walk->text, start),
                       "row {0} has {1} {1|value|values}; expected {2}, as in the first row",
                       walk->height + 1, count, walk->width);
    }
    walk->width = count;
    walk->rest = span_from(walk->rest, 1);
    return true;
}

static bool walk_matrix(MatrixWalk *walk, Error *error) {
    const Span start = find_matrix(walk->text);
    walk->rest = start.size > 0 ? start : span_trim_left(walk->text);
    if (start.size == 0) {
        return fail_expecting(walk, PHRASE("a matrix such as [[0,1],[1,1]]"), error);
    }
    walk->height = 0;
    for (advance(walk, 1); !starts_with_any(walk->rest, "]}"); skip_comma(walk)) {
        if (walk->height == walk->side_limit) {
            return fail_too_large(walk, error);
        }
        if (!walk_row(walk, error)) {
            return false;
        }
        walk->height++;
    }
    const bool one_line = span_find(start, '\n') > start.size - walk->rest.size;
    walk->layout = one_line ? MATRIX_ONE_LINE : MATRIX_ROW_PER_LINE;
    walk->rest = skip_trailer(span_from(walk->rest, 1));
    return walk->rest.size == 0 || fail_expecting(walk, PHRASE("nothing after the matrix"), error);
}

Format matrix_detect(Span text) {
    return find_matrix(text).size > 0 ? FORMAT_MATRIX : FORMAT_TEXT;
}

bool matrix_is_binary(Span text) {
    MatrixWalk walk = {.text = text, .side_limit = INT32_MAX, .only_bits = true};
    Error ignored;
    return walk_matrix(&walk, &ignored) || !walk.met_other_value;
}

bool matrix_read_bits(Span text, int32_t side_limit, BitGrid *grid, MatrixLayout *layout, Error *error) {
    MatrixWalk walk = {.text = text, .side_limit = side_limit, .only_bits = true};
    if (!walk_matrix(&walk, error) || !bit_grid_create(grid, walk.width, walk.height, error)) {
        return false;
    }
    *layout = walk.layout;
    walk.bits = grid;
    return walk_matrix(&walk, error);
}

bool matrix_read_values(Span text, int32_t side_limit, ValueGrid *grid, MatrixLayout *layout, Error *error) {
    MatrixWalk walk = {.text = text, .side_limit = side_limit};
    if (!walk_matrix(&walk, error) || !value_grid_create(grid, walk.width, walk.height, error)) {
        return false;
    }
    *layout = walk.layout;
    walk.values = grid;
    return walk_matrix(&walk, error);
}

typedef void RowWriter(const void *grid, int32_t y, Buffer *out);

static void write_rows(const void *grid, int32_t height, RowWriter *write_row, MatrixLayout layout,
                       Buffer *out) {
    const char *line_end = layout == MATRIX_ROW_PER_LINE && height > 0 ? "\n" : "";
    buffer_add_byte(out, '[');
    for (int32_t y = 0; y < height; y++) {
        buffer_add_text(out, line_end);
        buffer_add_byte(out, '[');
        write_row(grid, y, out);
        buffer_add_text(out, y + 1 < height ? "]," : "]");
    }
    buffer_add_text(out, line_end);
    buffer_add_text(out, "]\n");
}

static void write_bit_row(const void *grid, int32_t y, Buffer *out) {
    const BitGrid *bits = grid;
    const size_t size = bits->width > 0 ? 2 * (size_t)bits->width - 1 : 0;
    char *row = buffer_extend(out, size);
    for (size_t i = 0; row && i < size; i++) {
        row[i] = (char)(i % 2 ? ',' : '0' + bit_grid_get(bits, (int32_t)(i / 2), y));
    }
}

static void write_value_row(const void *grid, int32_t y, Buffer *out) {
    const ValueGrid *values = grid;
    for (int32_t x = 0; x < values->width; x++) {
        buffer_add_text(out, x > 0 ? "," : "");
        buffer_add_integer(out, value_grid_row(values, y)[x]);
    }
}

void matrix_write_bits(const BitGrid *grid, MatrixLayout layout, Buffer *out) {
    write_rows(grid, grid->height, write_bit_row, layout, out);
}

void matrix_write_values(const ValueGrid *grid, MatrixLayout layout, Buffer *out) {
    write_rows(grid, grid->height, write_value_row, layout, out);
}
