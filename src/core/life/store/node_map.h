/* What a walk over a quadtree has already worked out, so that it visits each distinct node once.
 * A zeroed NodeMap is empty and ready. A collection makes its keys stale. */
#pragma once

#include "core/life/store/node_store.h"

typedef struct NodeMapEntry NodeMapEntry;

typedef struct NodeMap {
    NodeMapEntry *entries;
    size_t capacity;
    size_t count;
} NodeMap;

void node_map_free(NodeMap *map);

bool node_map_get(const NodeMap *map, NodeId node, Uint128 *value);
/* `node` is not NODE_EMPTY. Running out of memory counts as the store's doing so. */
void node_map_put(NodeMap *map, NodeStore *store, NodeId node, Uint128 value);
