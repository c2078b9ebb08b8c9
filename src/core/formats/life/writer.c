#include "core/formats/life/writer.h"

bool writer_has_room(const PatternWriter *writer, Uint128 count, size_t size, Error *error) {
    const size_t limit = writer->context->size_limit;
    if (count <= limit && writer->out->size + count * size <= limit) {
        return buffer_check(writer->out, error);
    }
    if (writer->format == FORMAT_MACROCELL) {
        return FAIL(error, "the pattern would be past the limit of {0:,} bytes", limit);
    }
    return FAIL(
        error,
        "as {0} the pattern would be past the limit of {1:,} bytes; macrocell (mc) suits huge patterns",
        format_name(writer->format), limit);
}

static void add_line(Buffer *out, const char *prefix, Span text) {
    buffer_add(out, text.size > 0 ? span_of(prefix) : span_trim(span_of(prefix)));
    buffer_add_printable(out, text);
    buffer_add_byte(out, '\n');
}

void writer_add_notes(const PatternWriter *writer, const char *name, const char *author,
                      const char *comment) {
    const PatternNotes *notes = &writer->pattern->notes;
    if (notes->name.size > 0) {
        add_line(writer->out, name, buffer_span(&notes->name));
    }
    if (notes->author.size > 0) {
        add_line(writer->out, author, buffer_span(&notes->author));
    }
    LineScanner lines = {.rest = buffer_span(&notes->comments)};
    for (Span line; lines_next(&lines, &line);) {
        add_line(writer->out, comment, line);
    }
}

static void add_row(const BitGrid *grid, int32_t y, char alive, bool padded, Buffer *out) {
    int32_t width = grid->width;
    while (!padded && width > 1 && !bit_grid_get(grid, width - 1, y)) {
        width--;
    }
    const char symbols[] = {'.', alive};
    char *row = buffer_extend(out, (size_t)width);
    for (int32_t x = 0; row && x < width; x++) {
        row[x] = symbols[bit_grid_get(grid, x, y)];
    }
    buffer_add_byte(out, '\n');
}

bool writer_add_rows(const PatternWriter *writer, Box box, char alive, bool padded, Error *error) {
    BitGrid grid;
    if (!writer_has_room(writer, (Uint128)((box_width(box) + 1) * box_height(box)), 1, error) ||
        !tree_copy_to_grid(writer->context->store, writer->pattern->state.tree, box, &grid, error)) {
        return false;
    }
    for (int32_t y = 0; y < grid.height; y++) {
        add_row(&grid, y, alive, padded, writer->out);
    }
    bit_grid_free(&grid);
    return true;
}
