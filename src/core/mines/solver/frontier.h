/* Splits chosen numbers into parts that share no cell, and each part's cells into groups that touch the same
 * numbers. Within a group it matters only how many mines there are, not where. */
#pragma once

#include "core/grid/neighbours.h"
#include "core/mines/solver/sheet.h"

typedef struct MineGroup MineGroup;

/* A number, as it stood when its part was gathered. */
typedef struct MineClue {
    Spot spot;
    int32_t need;
    Patch unknown;
    int32_t group_count;
    MineGroup *groups[NEIGHBOURS_MOST];
} MineClue;

struct MineGroup {
    int32_t size;
    int32_t clue_count;
    Spot cells[NEIGHBOURS_MOST];
    int32_t clues[NEIGHBOURS_MOST]; /* indexes into the part's */
};

/* Clues and groups stand in order of their distance from the first clue. */
typedef struct MinePart {
    MineClue *clues;
    MineGroup *groups;
    int32_t clue_count;
    int32_t group_count;
    int32_t cell_count;
} MinePart;

typedef struct MineFrontierMark MineFrontierMark;

/* Owns the clues and groups of the parts gathered since it was last restarted. */
typedef struct MineFrontier {
    const MineSheet *sheet;
    MineFrontierMark *marks; /* per spot */
    uint64_t round;
    MineClue *clues;
    MineGroup *groups;
    int32_t clue_count;
    int32_t group_count;
} MineFrontier;

/* Fails only for lack of memory, and must be freed even then. */
bool mine_frontier_create(MineFrontier *frontier, const MineSheet *sheet);
void mine_frontier_free(MineFrontier *frontier);

void mine_frontier_restart(MineFrontier *frontier);
/* Only chosen numbers take part. */
void mine_frontier_choose(MineFrontier *frontier, Spot number);
/* Whether a number or a cell is in a part gathered so far. */
bool mine_frontier_has_gathered(const MineFrontier *frontier, Spot spot);
/* The part around a chosen number that is in none yet. */
MinePart mine_frontier_gather(MineFrontier *frontier, Spot number);
