/* Visits, in reading order, every place that has a live cell in its 3x3 neighbourhood. */
#pragma once

#include "core/life/analysis/census/live_cells.h"

typedef struct Sweep {
    const GridCell *cells;
    size_t count;
    size_t first; /* no earlier cell can be seen any more */
    /* For the rows above, level and below: the first cell to the east of the neighbourhood, and the row's
     * end. */
    size_t next[3];
    size_t end[3];
    int64_t x;
    int64_t y;
    uint32_t arrangement;
} Sweep;

static inline Sweep sweep_begin(const LiveCells *cells) {
    return (Sweep){.cells = cells->at, .count = cells->count, .y = INT64_MIN};
}

static inline bool sweep_next_row(Sweep *sweep) {
    while (sweep->first < sweep->count && sweep->cells[sweep->first].y < sweep->y) {
        sweep->first++;
    }
    if (sweep->first == sweep->count) {
        return false;
    }
    sweep->y = MAX(sweep->y + 1, sweep->cells[sweep->first].y - 1);
    size_t cell = sweep->first;
    for (int32_t row = 0; row < 3; row++) {
        sweep->next[row] = cell;
        while (cell < sweep->count && sweep->cells[cell].y == sweep->y - 1 + row) {
            cell++;
        }
        sweep->end[row] = cell;
    }
    return true;
}

/* INT64_MAX at the end of the row. */
static inline int64_t sweep_column(const Sweep *sweep, int32_t row) {
    return sweep->next[row] < sweep->end[row] ? sweep->cells[sweep->next[row]].x : INT64_MAX;
}

static inline bool sweep_next(Sweep *sweep) {
    sweep->arrangement = sweep->arrangement << 1 & 0666;
    int64_t east = sweep->x + 2;
    while (sweep->arrangement == 0) {
        east = MIN(MIN(sweep_column(sweep, 0), sweep_column(sweep, 1)), sweep_column(sweep, 2));
        if (east != INT64_MAX) {
            break;
        }
        if (!sweep_next_row(sweep)) {
            return false;
        }
    }
    for (int32_t row = 0; row < 3; row++) {
        const bool alive = sweep_column(sweep, row) == east;
        sweep->arrangement |= (uint32_t)alive << (6 - 3 * row);
        sweep->next[row] += alive;
    }
    sweep->x = east - 1;
    return true;
}

/* The live cells among three bits. */
static inline size_t sweep_row_count(uint32_t cells) {
    return cells - cells / 2 - cells / 4;
}

/* The index of the live cell at a bit of the arrangement. */
static inline size_t sweep_cell(const Sweep *sweep, int32_t bit) {
    const int32_t row = bit / 3;
    const uint32_t from_there_east = sweep->arrangement >> 3 * row & ((2U << (bit - 3 * row)) - 1);
    return sweep->next[2 - row] - sweep_row_count(from_there_east);
}
