/* The live cells of a tree in reading order, as runs. The cost follows the runs, not their lengths or the
 * gaps. */
#pragma once

#include "core/life/store/tree.h"

/* Cells `first` to `last` of row `y` are in `state`, which is not 0, and those on either side are not. False
 * ends the scan. */
typedef bool TreeRunVisitor(void *context, int64_t y, int64_t first, int64_t last, uint8_t state,
                            Error *error);

/* Reports progress by cells, and fails if the visitor does. */
bool tree_scan(NodeStore *store, Tree tree, const Host *host, TreeRunVisitor *visit, void *context,
               Error *error);

/* How many runs a scan would find if all states were one. Its cost follows the distinct nodes. */
Uint128 tree_count_runs(NodeStore *store, Tree tree);
