/* A matrix of 0 and 1, as a grid with dead edges. */
#include "core/formats/life/reader.h"
#include "core/formats/life/writer.h"

enum { MATRIX_SIDE_LIMIT = 1 << 27 };

bool life_matrix_read(PatternReader *reader, Error *error) {
    Pattern *pattern = &reader->pattern;
    BitGrid grid;
    if (!matrix_read_bits(reader->lines.rest, MATRIX_SIDE_LIMIT, &grid, &pattern->notes.matrix_layout,
                          error)) {
        return false;
    }
    reader->context->warning = matrix_notice(reader->lines.rest, pattern->notes.matrix_layout);
    Topology *topology = &pattern->state.rule.topology;
    const bool done = topology->kind != TOPOLOGY_INFINITE ||
                      topology_make(TOPOLOGY_PLANE, grid.width, grid.height, topology, error);
    pattern->notes.matrix_width = grid.width;
    pattern->notes.matrix_height = grid.height;
    if (done) {
        pattern->state.tree =
            tree_from_grid(reader->context->store, &grid, topology_left(topology), topology_top(topology));
    }
    bit_grid_free(&grid);
    return done;
}

bool life_matrix_write(const PatternWriter *writer, Error *error) {
    const Pattern *pattern = writer->pattern;
    Box outline = {0, 0, -1, pattern->notes.matrix_height - 1};
    pattern_outline(writer->context->store, pattern, &outline);
    BitGrid grid;
    if (!writer_has_room(writer, (Uint128)((box_width(outline) + 1) * box_height(outline)),
                         writer->format == FORMAT_MATRIX ? 2 : 4, error) ||
        !tree_copy_to_grid(writer->context->store, pattern->state.tree, outline, &grid, error)) {
        return false;
    }
    matrix_write_bits(&grid, matrix_layout_for(writer->format, pattern->notes.matrix_layout), writer->out);
    bit_grid_free(&grid);
    return true;
}
