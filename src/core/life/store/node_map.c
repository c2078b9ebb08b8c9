#include "core/life/store/node_map.h"

#include "core/life/store/node_table.h"

#include <stdlib.h>

struct NodeMapEntry {
    Uint128 value;
    NodeId node;
};

void node_map_free(NodeMap *map) {
    free(map->entries);
    *map = (NodeMap){0};
}

/* The node's entry, or the free one where it belongs. */
static NodeMapEntry *find(const NodeMap *map, NodeId node) {
    size_t place = node_mix(node, 0) & (map->capacity - 1);
    while (map->entries[place].node != NODE_EMPTY && map->entries[place].node != node) {
        place = (place + 1) & (map->capacity - 1);
    }
    return &map->entries[place];
}

static bool grow(NodeMap *map) {
    NodeMap grown = {.capacity = MAX(2 * map->capacity, 64), .count = map->count};
    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->entries[i].node != NODE_EMPTY) {
            *find(&grown, map->entries[i].node) = map->entries[i];
        }
    }
    free(map->entries);
    *map = grown;
    return true;
}

bool node_map_get(const NodeMap *map, NodeId node, Uint128 *value) {
    const NodeMapEntry *entry = map->count > 0 ? find(map, node) : NULL;
    if (!entry || entry->node == NODE_EMPTY) {
        return false;
    }
    *value = entry->value;
    return true;
}

void node_map_put(NodeMap *map, NodeStore *store, NodeId node, Uint128 value) {
    if (map->count >= map->capacity / 4 * 3 && !grow(map)) {
        store->failed = store->refused = true;
        return;
    }
    NodeMapEntry *entry = find(map, node);
    map->count += entry->node == NODE_EMPTY;
    *entry = (NodeMapEntry){value, node};
}
