/* A rule's decision tree as tables of 16 bytes, in which a kernel looks up a whole vector of cells at once.
 *
 * Each level numbers its own nodes from 0. It has a run of entries, one for each node, for every group of
 * states that it does not tell apart. A state gives the start of its run, and the node the place within that.
 * A vector has to be looked up in every table that its cells might need, so only a small tree gains. */
#pragma once

#include "core/life/rule/decision_tree.h"

enum { LOOK_UP_SIZE = 16, MOST_PLAN_TABLES = 256 };

typedef struct TreePlan {
    int32_t depth;
    CellOffset inputs[MOST_INPUTS];
    int32_t state_tables;              /* enough for a byte for each state */
    int32_t entry_tables[MOST_INPUTS]; /* of each level */
    int32_t table_count;
    /* For each level in turn: by state, the table in which its run starts; by state, the place in that table;
     * and the entries. */
    uint8_t tables[MOST_PLAN_TABLES][LOOK_UP_SIZE];
} TreePlan;

/* False if the tree is too large. */
bool tree_plan_make(const DecisionTree *tree, TreePlan *plan);
