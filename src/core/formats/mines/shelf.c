#include "core/formats/mines/shelf.h"

#include "core/formats/mines/fields.h"
#include "core/formats/mines/position_text.h"

#include <stdlib.h>

static bool skip_board(LineScanner *lines, Format format, bool *found, Error *error) {
    BitGrid layout = {0};
    MinePosition position = {0};
    const bool done = format == FORMAT_MINE_FIELDS ? mine_fields_next(lines, &layout, error)
                                                   : mine_position_next(lines, &position, error);
    *found = layout.width > 0 || position.size.width > 0;
    bit_grid_free(&layout);
    mine_position_free(&position);
    return done;
}

static bool find_boards(MinesShelf *shelf, Span text, const Host *host, Error *error) {
    LineScanner lines = {.rest = text};
    for (bool found = true; found; shelf->count += found) {
        if (!ARRAY_RESERVE(shelf->starts, shelf->capacity, shelf->count + 1)) {
            return error_out_of_memory(error);
        }
        const size_t start = text.size - lines.rest.size;
        shelf->starts[shelf->count] = start;
        if (!host_continue(host, (double)start / (double)(text.size + 1), error) ||
            !skip_board(&lines, shelf->format, &found, error)) {
            return false;
        }
    }
    return shelf->count > 0 || FAIL(error, "there is no board in it");
}

MinesShelf *mines_shelf_read(Span text, Format format, const Host *host, Error *error) {
    MinesShelf *shelf = malloc(sizeof *shelf);
    if (!shelf) {
        error_out_of_memory(error);
        return NULL;
    }
    *shelf = (MinesShelf){.references = 1, .format = format};
    buffer_add(&shelf->text, text);
    if (!buffer_check(&shelf->text, error) || !find_boards(shelf, text, host, error)) {
        mines_shelf_release(shelf);
        return NULL;
    }
    return shelf;
}

MinesShelf *mines_shelf_share(MinesShelf *shelf) {
    if (shelf) {
        shelf->references++;
    }
    return shelf;
}

void mines_shelf_release(MinesShelf *shelf) {
    if (shelf && --shelf->references == 0) {
        buffer_free(&shelf->text);
        free(shelf->starts);
        free(shelf);
    }
}

LineScanner mines_shelf_lines(const MinesShelf *shelf, size_t index) {
    return (LineScanner){.rest = span_from(buffer_span(&shelf->text), shelf->starts[index])};
}
