/* Where the mouse pointer went during a game. */
#pragma once

#include "core/grid/bit_grid.h"

enum { POINTER_UNITS = 16 }; /* to a cell's side */

/* From the board's top left corner. It may lie off the board. */
typedef struct PointerPlace {
    int32_t x;
    int32_t y;
    int64_t milliseconds;
} PointerPlace;

/* In the order of time. A zeroed one is empty and ready. As in a Buffer, running out of memory is sticky. */
typedef struct PointerPath {
    PointerPlace *places;
    size_t count;
    size_t capacity;
    bool failed;
} PointerPath;

/* A place at the same time as the last takes its place. */
void pointer_path_add(PointerPath *path, PointerPlace place);
/* The last place by then, or the first; the corner if there is none. */
PointerPlace pointer_path_at(const PointerPath *path, int64_t milliseconds);

PointerPlace pointer_on_cell(Cell cell, int64_t milliseconds);
PointerPlace pointer_between(PointerPlace from, PointerPlace to, int64_t milliseconds);
