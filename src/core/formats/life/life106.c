/* Life 1.06: a line of coordinates for each live cell. */
#include "core/formats/life/reader.h"
#include "core/formats/life/writer.h"
#include "core/life/store/tree_scan.h"

static bool read_line(PatternReader *reader, Span line, Error *error) {
    if (span_starts_with_folded(line, "#R ")) {
        return reader_take_rule(reader, span_from(line, 2), error);
    }
    if (line.data[0] == '#') {
        reader_take_hash_line(reader, line);
        return true;
    }
    Span rest = line;
    int64_t x = 0;
    int64_t y = 0;
    if (!span_take_integer(&rest, &x) || !span_take_integer(&rest, &y) || rest.size > 0) {
        return FAIL(error, "found \"{0}\"; expected a cell's x and y", utf8_head(line, 40));
    }
    return tree_builder_add(reader->builder, x, y, 1, error) && reader_continue(reader, 0, error);
}

bool life106_read(PatternReader *reader, Error *error) {
    Span line;
    lines_next_filled(&reader->lines, &line);
    while (lines_next_filled(&reader->lines, &line)) {
        if (!read_line(reader, line, error)) {
            return false;
        }
    }
    return true;
}

static bool add_run(void *context, int64_t y, int64_t first, int64_t last, uint8_t state, Error *error) {
    (void)state;
    const PatternWriter *writer = context;
    for (int64_t x = first; x <= last; x++) {
        buffer_add_integer(writer->out, x);
        buffer_add_byte(writer->out, ' ');
        buffer_add_integer(writer->out, y);
        buffer_add_byte(writer->out, '\n');
        if (!writer_has_room(writer, 0, 0, error)) {
            return false;
        }
    }
    return true;
}

bool life106_write(const PatternWriter *writer, Error *error) {
    PatternWriter context = *writer;
    NodeStore *store = writer->context->store;
    const Tree tree = writer->pattern->state.tree;
    buffer_add_text(writer->out, "#Life 1.06\n");
    return writer_has_room(writer, tree_population(store, tree), sizeof "0 0", error) &&
           tree_scan(store, tree, writer->context->host, add_run, &context, error);
}
