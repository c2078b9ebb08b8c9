#include "core/formats/life/writer.h"

enum { PICTURE_SIDE_LIMIT = 1 << 15 };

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

/* The caller has made sure that the box is of a size to fit in memory. */
static bool grid_of(NodeStore *store, Tree tree, Box box, BitGrid *grid, Error *error) {
    if (!bit_grid_create(grid, (int32_t)box_width(box), (int32_t)box_height(box), error)) {
        return false;
    }
    tree_to_grid(store, tree, box.left, box.top, grid);
    return true;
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
        !grid_of(writer->context->store, writer->pattern->state.tree, box, &grid, error)) {
        return false;
    }
    for (int32_t y = 0; y < grid.height; y++) {
        add_row(&grid, y, alive, padded, writer->out);
    }
    bit_grid_free(&grid);
    return true;
}

static bool matrix_write(const PatternWriter *writer, Error *error) {
    const Pattern *pattern = writer->pattern;
    Box frame = {0, 0, -1, pattern->notes.matrix_height - 1};
    pattern_frame(writer->context->store, pattern, &frame);
    BitGrid grid;
    if (!writer_has_room(writer, (Uint128)((box_width(frame) + 1) * box_height(frame)), 2, error) ||
        !grid_of(writer->context->store, pattern->state.tree, frame, &grid, error)) {
        return false;
    }
    matrix_write_bits(&grid, pattern->notes.matrix_layout, writer->out);
    bit_grid_free(&grid);
    return true;
}

/* A matrix says how large its grid is, though not how the edges join. */
static void warn_of_lost_rule(PatternContext *context, Format format, const UniverseState *state) {
    Rule assumed = rule_conway();
    assumed.topology = format == FORMAT_MATRIX ? state->rule.topology : assumed.topology;
    const bool holds_generation = format == FORMAT_RLE || format == FORMAT_MACROCELL;
    if (!holds_generation && format != FORMAT_LIFE_105 && !rule_equals(&state->rule, &assumed)) {
        Buffer rule = {0};
        rule_write(&state->rule, &rule);
        context->warning =
            MESSAGE("the format {0} cannot hold the rule {1}", format_name(format), buffer_span(&rule));
        buffer_free(&rule);
    } else if (!holds_generation && rule_alternates(&state->rule) && state->generation % 2 != 0) {
        context->warning = MESSAGE("the format {0} cannot hold the generation, which this rule depends on",
                                   format_name(format));
    }
}

static bool write_text(const PatternWriter *writer, Error *error) {
    switch (writer->format) {
    case FORMAT_CELLS: return cells_write(writer, error);
    case FORMAT_LIFE_105: return life105_write(writer, error);
    case FORMAT_LIFE_106: return life106_write(writer, error);
    case FORMAT_MACROCELL: return macrocell_write(writer, error);
    case FORMAT_MATRIX: return matrix_write(writer, error);
    default: return rle_write(writer, error);
    }
}

bool pattern_write(PatternContext *context, Format format, const Pattern *pattern, Buffer *out,
                   Error *error) {
    PatternWriter writer = {context, pattern, format, BOX_EMPTY, out};
    tree_box(context->store, pattern->state.tree, &writer.box);
    warn_of_lost_rule(context, format, &pattern->state);
    const bool done = write_text(&writer, error) && writer_has_room(&writer, 0, 0, error);
    return node_store_check(context->store, error) && done;
}

bool pattern_draw(PatternContext *context, const Pattern *pattern, BitGrid *picture, Error *error) {
    Box frame = box_of_cell(0, 0);
    pattern_frame(context->store, pattern, &frame);
    warn_of_lost_rule(context, FORMAT_PNG, &pattern->state);
    if (MAX(box_width(frame), box_height(frame)) > PICTURE_SIDE_LIMIT) {
        return FAIL(error, "a picture of {0:,} by {1:,} is past the limit of {2:,} pixels a side",
                    box_width(frame), box_height(frame), PICTURE_SIDE_LIMIT);
    }
    return node_store_check(context->store, error) &&
           grid_of(context->store, pattern->state.tree, frame, picture, error);
}
