/* What will happen to a cell in the next generation, and why. */
#pragma once

#include "core/life/rule/state.h"

typedef enum Fate {
    FATE_STAYS_EMPTY,
    FATE_BORN,
    FATE_SURVIVES,
    FATE_LONELY,  /* it dies with fewer neighbours than any survivor has */
    FATE_CROWDED, /* with more */
    FATE_DIES,    /* for no reason as simple */
} Fate;

/* For a rule with a `table`. By arrangement, for the stored cells of one generation. */
typedef struct FateTable {
    uint8_t fates[RULE_ARRANGEMENTS];
} FateTable;

FateTable fate_table(const Rule *rule, int64_t generation);

typedef struct FateNeighbour {
    GridCell cell; /* across a joined edge, the one that it stands for */
    bool alive;    /* never under a table, which does more than count */
} FateNeighbour;

typedef struct FateExplanation {
    Fate fate;    /* a table's cell survives unless it is or will be in state 0 */
    uint8_t next; /* its next state */
    Message sentence;
    size_t neighbour_count; /* those that count in this rule, and exist; none under Larger than Life */
    FateNeighbour neighbours[8];
} FateExplanation;

/* The cell lies in the grid. */
FateExplanation fate_explain(const NodeStore *store, const UniverseState *state, int64_t x, int64_t y);
