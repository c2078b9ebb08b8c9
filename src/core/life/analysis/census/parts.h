/* Dividing a pattern into parts that have nothing to do with each other. */
#pragma once

#include "core/life/analysis/census/live_cells.h"

/* A zeroed one is empty. The functions that fill it replace what it held. */
typedef struct PatternParts {
    GridCell *cells; /* part after part, each in reading order */
    size_t *ends;
    size_t count;
} PatternParts;

/* The work, of about a nanosecond each, that `parts_by_behaviour` takes for a cell and a generation. */
enum { PARTS_WORK = 50 };

void parts_free(PatternParts *parts);

/* A view, not to be changed or freed. */
static inline LiveCells parts_get(const PatternParts *parts, size_t index) {
    const size_t first = index > 0 ? parts->ends[index - 1] : 0;
    return (LiveCells){.at = parts->cells + first, .count = parts->ends[index] - first};
}

/* Cells that share a neighbour are of one part. That is quick, but says nothing of later generations. */
bool parts_by_distance(const LiveCells *cells, PatternParts *parts, Error *error);

/* Divides the pattern as it will be after `generations`, a multiple of the rule's cycle. For that long before
 * and after, each part does alone what it does among the others.
 *
 * If the pattern repeats over that time, `shift` says how far it moves; else it is NULL. A cell and the one
 * that takes its place are then of one part, as are all the gliders between a gun and an eater. */
bool parts_by_behaviour(const LiveCells *cells, const StepRule *rule, int64_t generations,
                        const GridCell *shift, const Host *host, PatternParts *parts, Error *error);
