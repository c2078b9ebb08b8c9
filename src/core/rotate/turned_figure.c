#include "core/rotate/turned_figure.h"

#include <stdlib.h>

static void destroy_cells(void *object) {
    SharedFigure *cells = object;
    figure_free(&cells->figure);
    free(cells);
}

/* Takes over `cells`, even on failure. */
static bool replace_cells(TurnedFigure *figure, Figure *cells, Error *error) {
    SharedFigure *shared = malloc(sizeof *shared);
    if (!shared) {
        figure_free(cells);
        return error_out_of_memory(error);
    }
    *shared = (SharedFigure){REF_COUNT(destroy_cells), *cells};
    *cells = (Figure){0};
    ref_release(figure->cells);
    figure->cells = shared;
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

bool turned_set(TurnedFigure *figure, Cell cell, int64_t value, Error *error) {
    Figure copy;
    if (figure->cells->refs.owners > 1 &&
        !(figure_turn(turned_cells(figure), ORIENTATION_NONE, &copy, error) &&
          replace_cells(figure, &copy, error))) {
        return false;
    }
    figure_set(&figure->cells->figure, turned_original_place(figure, cell), value);
    figure->cells_changed = true;
    return true;
}

bool turned_reshape(TurnedFigure *figure, Reshape reshape, Error *error) {
    const Reshape turn_back = {.kind = RESHAPE_TURN, .orientation = orientation_inverse(figure->turns.net)};
    Figure flat;
    const bool done = turned_flatten(figure, &flat, error) &&
                      figure_reshape_in_place(&flat, reshape, error) &&
                      figure_reshape_in_place(&flat, turn_back, error) && replace_cells(figure, &flat, error);
    figure->cells_changed |= done;
    figure_free(&flat);
    return done;
}

bool turned_flatten(const TurnedFigure *figure, Figure *flat, Error *error) {
    return figure_turn(turned_cells(figure), figure->turns.net, flat, error);
}
