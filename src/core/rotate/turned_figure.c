#include "core/rotate/turned_figure.h"

#include <stdlib.h>
#include <string.h>

static void destroy_cells(void *object) {
    SharedFigure *cells = object;
    figure_free(&cells->figure);
    free(cells->edits);
    free(cells);
}

/* Takes over `cells`, even on failure. The edits so far are kept. */
static bool replace_cells(TurnedFigure *figure, Figure *cells, Error *error) {
    const size_t count = figure->cells ? figure->cells->edit_count : 0;
    SharedFigure made = {REF_COUNT(destroy_cells), *cells, .edit_count = count};
    *cells = (Figure){0};
    SharedFigure *shared = malloc(sizeof *shared);
    if (!shared || (count > 0 && !ARRAY_RESERVE(made.edits, made.edit_capacity, count))) {
        figure_free(&made.figure);
        free(shared);
        return error_out_of_memory(error);
    }
    if (count > 0) {
        memcpy(made.edits, figure->cells->edits, count * sizeof(Edit));
    }
    *shared = made;
    ref_release(figure->cells);
    figure->cells = shared;
    return true;
}

static bool note_edit(TurnedFigure *figure, Edit edit, Error *error) {
    SharedFigure *cells = figure->cells;
    figure->cells_changed = true;
    if (figure->keeps_edits) {
        if (!ARRAY_RESERVE(cells->edits, cells->edit_capacity, cells->edit_count + 1)) {
            return error_out_of_memory(error);
        }
        cells->edits[cells->edit_count++] = edit;
    }
    return true;
}

bool turned_create(TurnedFigure *figure, Figure *cells, Error *error) {
    *figure = (TurnedFigure){0};
    return replace_cells(figure, cells, error);
}

TurnedFigure turned_copy(const TurnedFigure *figure) {
    ref_retain(figure->cells);
    ref_retain(figure->source);
    return *figure;
}

void turned_free(TurnedFigure *figure) {
    ref_release(figure->cells);
    ref_release(figure->source);
    *figure = (TurnedFigure){0};
}

Cell turned_size(const TurnedFigure *figure) {
    const Cell size = figure_size(turned_cells(figure));
    return orientation_steps(figure->turns.net).swap_axes ? (Cell){size.y, size.x} : size;
}

Cell turned_original_place(const TurnedFigure *figure, Cell cell) {
    const Cell size = turned_size(figure);
    return orientation_map(orientation_inverse(figure->turns.net), cell, size.x, size.y);
}

int64_t turned_get(const TurnedFigure *figure, Cell cell) {
    return figure_get(turned_cells(figure), turned_original_place(figure, cell));
}

bool turned_is_set(const TurnedFigure *figure, Cell cell) {
    return turned_get(figure, cell) != figure_blank(turned_cells(figure));
}

bool turned_find_mismatch(const TurnedFigure *figure, Orientation move, Cell cell, Cell *other) {
    const Cell size = turned_size(figure);
    if (move == ORIENTATION_NONE || !symmetry_is_possible(move, size.x, size.y)) {
        return false;
    }
    const int64_t value = turned_get(figure, cell);
    *other = orientation_map(move, cell, size.x, size.y);
    if (turned_get(figure, *other) != value) {
        return true;
    }
    *other = orientation_map(orientation_inverse(move), cell, size.x, size.y);
    return turned_get(figure, *other) != value;
}

static bool draw_unturned(TurnedFigure *figure, DrawnShape shape, Error *error) {
    Figure copy;
    if (figure->cells->refs.owners > 1 &&
        !(figure_turn(turned_cells(figure), ORIENTATION_NONE, &copy, error) &&
          replace_cells(figure, &copy, error))) {
        return false;
    }
    return note_edit(figure, (Edit){.is_drawn = true, .shape = shape}, error) &&
           figure_draw(&figure->cells->figure, shape, error);
}

bool turned_draw(TurnedFigure *figure, DrawnShape shape, Error *error) {
    shape.from = turned_original_place(figure, shape.from);
    shape.to = turned_original_place(figure, shape.to);
    return draw_unturned(figure, shape, error);
}

bool turned_reshape(TurnedFigure *figure, Reshape reshape, Error *error) {
    const Reshape turn_back = {.kind = RESHAPE_TURN, .orientation = orientation_inverse(figure->turns.net)};
    Figure flat;
    const bool done =
        turned_flatten(figure, &flat, error) && figure_reshape_in_place(&flat, reshape, error) &&
        figure_reshape_in_place(&flat, turn_back, error) && replace_cells(figure, &flat, error) &&
        note_edit(figure, (Edit){.reshape = reshape, .net = figure->turns.net}, error);
    figure_free(&flat);
    return done;
}

/* An edit that cannot be made on these cells, such as cropping a blank figure, waits for others. */
static bool redo_edit(TurnedFigure *figure, const Edit *edit, Error *error) {
    figure->turns.net = edit->net;
    return edit->is_drawn ? draw_unturned(figure, edit->shape, error)
                          : turned_reshape(figure, edit->reshape, error) ||
                                (error->kind == ERROR_INPUT && note_edit(figure, *edit, error));
}

static bool has_scale(const Edit *edit) {
    return edit->is_drawn || (edit->reshape.kind != RESHAPE_INVERT && edit->reshape.kind != RESHAPE_BLOCKS);
}

bool turned_redo_edits(TurnedFigure *fresh, const TurnedFigure *old, bool is_rescaled, Error *error) {
    bool done = true;
    for (size_t i = 0; done && i < old->cells->edit_count; i++) {
        const Edit *edit = &old->cells->edits[i];
        done = (is_rescaled && has_scale(edit)) || redo_edit(fresh, edit, error);
    }
    fresh->turns = old->turns;
    return done;
}

bool turned_was_cropped(const TurnedFigure *figure, bool *was_inverted) {
    *was_inverted = false;
    for (size_t i = 0; i < figure->cells->edit_count; i++) {
        const ReshapeKind kind = figure->cells->edits[i].reshape.kind;
        if (kind == RESHAPE_CROP) {
            return true;
        }
        *was_inverted ^= kind == RESHAPE_INVERT;
    }
    return false;
}

bool turned_has_edits_to_scale(const TurnedFigure *figure) {
    bool found = false;
    for (size_t i = 0; i < figure->cells->edit_count; i++) {
        found |= has_scale(&figure->cells->edits[i]) && figure->cells->edits[i].reshape.kind != RESHAPE_CROP;
    }
    return found;
}

size_t turned_memory(const TurnedFigure *figure) {
    return figure_memory(turned_cells(figure)) + figure->cells->edit_capacity * sizeof(Edit);
}

bool turned_flatten(const TurnedFigure *figure, Figure *flat, Error *error) {
    return figure_turn(turned_cells(figure), figure->turns.net, flat, error);
}
