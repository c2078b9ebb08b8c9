/* A pattern as a list of its live cells, for work that follows single cells or small objects. */
#pragma once

#include "core/life/rule/state.h"

/* In reading order. A zeroed one is empty. As in a Buffer, running out of memory is sticky. */
typedef struct LiveCells {
    GridCell *at;
    size_t count;
    size_t capacity;
    bool failed;
} LiveCells;

/* A rule on the plane, with generations counted from some start. */
typedef struct StepRule {
    RuleTable tables[2]; /* for an even and an odd count */
    uint32_t seen;       /* the cells of an arrangement that matter */
    int64_t cycle;       /* 2 if the tables differ, else 1; every period is a multiple of it */
} StepRule;

/* Fails unless the rule is of Life's own family, which is all that a StepRule can say. */
bool step_rule_check(const Rule *rule, Error *error);
StepRule step_rule_make(const Rule *rule, int64_t start);

static inline void live_cells_add(LiveCells *cells, int64_t x, int64_t y) {
    if (cells->count < cells->capacity || ARRAY_RESERVE(cells->at, cells->capacity, cells->count + 1)) {
        cells->at[cells->count++] = (GridCell){x, y};
    } else {
        cells->failed = true;
    }
}

static inline bool live_cells_check(const LiveCells *cells, Error *error) {
    return !cells->failed || error_out_of_memory(error);
}

void live_cells_free(LiveCells *cells);
/* These two replace what `cells` held. */
bool live_cells_copy(const LiveCells *source, int64_t dx, int64_t dy, LiveCells *cells, Error *error);
bool live_cells_read(NodeStore *store, Tree tree, LiveCells *cells, Error *error);
void live_cells_sort(LiveCells *cells);

Box live_cells_box(const LiveCells *cells);
/* Creates a grid of their box, whose sides fit 32 bits. */
bool live_cells_draw(const LiveCells *cells, BitGrid *grid, Error *error);
/* Whether one is the other, moved. */
bool live_cells_match(const LiveCells *one, const LiveCells *other);
/* Of the cells when moved. That of a union is the sum of its parts'. */
uint64_t live_cells_checksum(const LiveCells *cells, int64_t dx, int64_t dy);

/* From generation `first` of the rule. */
bool live_cells_advance(LiveCells *cells, const StepRule *rule, int64_t first, int64_t generations,
                        const Host *host, Error *error);
