#include "core/formats/mines/board_set_text.h"

#include "core/formats/mines/fields.h"
#include "core/formats/mines/position_text.h"

#include <stdlib.h>

static bool skip_board(LineScanner *lines, bool is_position, bool *found, Error *error) {
    BitGrid layout = {0};
    MinePosition position = {0};
    const bool done =
        is_position ? mine_position_next(lines, &position, error) : mine_fields_next(lines, &layout, error);
    *found = layout.width > 0 || position.size.width > 0;
    bit_grid_free(&layout);
    mine_position_free(&position);
    return done;
}

static bool find_boards(MineBoardSet *set, const Host *host, Error *error) {
    LineScanner lines = {.rest = buffer_span(&set->text)};
    for (bool found = true; found; set->count += found) {
        if (!ARRAY_RESERVE(set->starts, set->capacity, set->count + 1)) {
            return error_out_of_memory(error);
        }
        set->starts[set->count] = lines;
        if (!host_continue(host, 1 - (double)lines.rest.size / (double)(set->text.size + 1), error) ||
            !skip_board(&lines, set->holds_positions, &found, error)) {
            return false;
        }
    }
    return set->count > 0 ||
           (set->holds_positions
                ? FAIL(error, "found no position; expected WIDTHxHEIGHTxMINES, then the rows")
                : FAIL(error, "found no board; expected fields of * and ., or an .mbf file"));
}

static void destroy_set(void *object) {
    MineBoardSet *set = object;
    buffer_free(&set->text);
    free(set->starts);
    free(set);
}

MineBoardSet *mine_board_set_read(Span text, Format format, const Host *host, Error *error) {
    MineBoardSet *set = malloc(sizeof *set);
    if (!set) {
        error_out_of_memory(error);
        return NULL;
    }
    *set = (MineBoardSet){.references = REF_COUNT(destroy_set),
                          .holds_positions = format == FORMAT_MINE_POSITION};
    buffer_add(&set->text, text);
    if (!buffer_check(&set->text, error) || !find_boards(set, host, error)) {
        ref_release(set);
        return NULL;
    }
    return set;
}

bool mine_document_read_from_set(MineDocument *document, MineBoardSet *set, size_t index, Error *error) {
    LineScanner lines = set->starts[index];
    BitGrid layout = {0};
    *document = (MineDocument){.kind = MINE_DOCUMENT_POSITION};
    const bool done = set->holds_positions ? mine_position_next(&lines, &document->position, error)
                                           : mine_fields_next(&lines, &layout, error) &&
                                                 mine_document_of_layout(document, &layout, error);
    bit_grid_free(&layout);
    if (done) {
        document->set = ref_retain(set);
        document->chosen = index;
    }
    return done;
}
