#include "core/formats/life/pattern.h"

const Format PATTERN_FORMATS[PATTERN_FORMAT_COUNT] = {
    FORMAT_RLE, FORMAT_CELLS, FORMAT_LIFE_105, FORMAT_LIFE_106, FORMAT_MACROCELL, FORMAT_MATRIX, FORMAT_PNG,
};

bool pattern_frame(NodeStore *store, const Pattern *pattern, Box *frame) {
    const Topology *grid = &pattern->state.rule.topology;
    if (grid->width > 0 && grid->height > 0) {
        *frame = bounds_of(grid);
        return true;
    }
    const Topology matrix = {.width = pattern->notes.matrix_width, .height = pattern->notes.matrix_height};
    const bool has_cells = tree_box(store, pattern->state.tree, frame);
    if (matrix.width > 0) {
        *frame = has_cells ? box_around(*frame, bounds_of(&matrix)) : bounds_of(&matrix);
    }
    return has_cells || matrix.width > 0;
}

bool pattern_notes_copy(const PatternNotes *notes, PatternNotes *copy, Error *error) {
    *copy = *notes;
    copy->name = copy->author = copy->comments = (Buffer){0};
    buffer_add(&copy->name, buffer_span(&notes->name));
    buffer_add(&copy->author, buffer_span(&notes->author));
    buffer_add(&copy->comments, buffer_span(&notes->comments));
    if (copy->name.failed || copy->author.failed || copy->comments.failed) {
        pattern_notes_free(copy);
        return error_out_of_memory(error);
    }
    return true;
}

void pattern_notes_free(PatternNotes *notes) {
    buffer_free(&notes->name);
    buffer_free(&notes->author);
    buffer_free(&notes->comments);
}
