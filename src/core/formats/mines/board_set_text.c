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
    buffer_free(&set->expected);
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

static MineBoardSet *with_field_replaced(const MineBoardSet *set, size_t index, const BitGrid *layout,
                                         Span after, Error *error) {
    Buffer text = {0};
    buffer_add(&text, span_head(buffer_span(&set->text), set->text.size - set->starts[index].rest.size));
    mine_field_write(layout, &text);
    buffer_add(&text, after);
    MineBoardSet *made = buffer_check(&text, error)
                             ? mine_board_set_read(buffer_span(&text), FORMAT_MINE_FIELDS, NULL, error)
                             : NULL;
    buffer_free(&text);
    if (made) {
        buffer_add(&made->expected, buffer_span(&set->expected));
    }
    if (made && !buffer_check(&made->expected, error)) {
        ref_release(made);
        return NULL;
    }
    return made;
}

MineBoardSet *mine_board_set_with_edits(const MineDocument *document, Error *error) {
    if (!mine_document_is_exercise(document)) {
        return ref_retain(document->set);
    }
    LineScanner lines = document->set->starts[document->chosen];
    const BitGrid *layout = mine_document_layout(document);
    BitGrid original = {0};
    if (!mine_fields_next(&lines, &original, error)) {
        return NULL;
    }
    const bool is_edited = !bit_grid_equals(&original, layout);
    bit_grid_free(&original);
    return is_edited ? with_field_replaced(document->set, document->chosen, layout, lines.rest, error)
                     : ref_retain(document->set);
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
