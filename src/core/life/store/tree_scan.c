/* A band is a row of nodes of one level. It splits into a northern and a southern band, down to leaves. */
#include "core/life/store/tree_scan.h"

#include "core/life/store/node_map.h"
#include "core/life/store/node_table.h"

#include <stdlib.h>

/* The same node, side by side `count` times. */
typedef struct NodeRun {
    uint64_t x; /* from the root's left edge */
    uint64_t count;
    NodeId node;
} NodeRun;

typedef struct Band {
    NodeRun *runs;
    size_t count;
    size_t capacity;
} Band;

typedef struct Scan {
    NodeStore *store;
    const Host *host;
    TreeRunVisitor *visit;
    void *context;
    Error *error;
    int64_t left;
    double cells_seen;
    double cells_total;
    int64_t y;
    uint64_t run_start; /* the run that may yet grow; empty if it ends where it starts */
    uint64_t run_end;
    uint8_t run_state;
    Band bands[TREE_MAX_LEVEL + 1];
} Scan;

static bool end_run(Scan *scan) {
    const uint64_t start = scan->run_start;
    scan->run_start = scan->run_end;
    scan->cells_seen += (double)(scan->run_end - start);
    return start == scan->run_end ||
           scan->visit(scan->context, scan->y, scan->left + (int64_t)start,
                       scan->left + (int64_t)(scan->run_end - 1), scan->run_state, scan->error);
}

static bool add_run(Scan *scan, uint64_t start, uint64_t end, uint8_t state) {
    if (start != scan->run_end || state != scan->run_state) {
        if (!end_run(scan)) {
            return false;
        }
        scan->run_start = start;
        scan->run_state = state;
    }
    scan->run_end = end;
    return true;
}

static bool scan_node_run(Scan *scan, const NodeRun *run, uint32_t cells) {
    if (cells == UINT16_MAX) {
        return add_run(scan, run->x, run->x + run->count * LEAF_SIDE, 1);
    }
    for (uint64_t i = 0; cells != 0 && i < run->count; i++) {
        const uint64_t x = run->x + i * LEAF_SIDE;
        /* A bit wherever a run starts or has just ended. */
        for (uint32_t edges = cells ^ cells << 1; edges != 0; edges &= edges - 1) {
            const uint64_t start = x + (uint64_t)__builtin_ctz(edges);
            edges &= edges - 1;
            if (!add_run(scan, start, x + (uint64_t)__builtin_ctz(edges), 1)) {
                return false;
            }
        }
    }
    return true;
}

static bool scan_states(Scan *scan, const NodeRun *run, int32_t row) {
    LeafPlanes planes;
    uint8_t states[LEAF_SIDE];
    bool is_uniform = true;
    leaf_read_planes(scan->store, run->node, &planes);
    for (int32_t x = 0; x < LEAF_SIDE; x++) {
        states[x] = planes_get(&planes, x, row);
        is_uniform &= states[x] == states[0];
    }
    if (is_uniform) {
        return states[0] == 0 || add_run(scan, run->x, run->x + run->count * LEAF_SIDE, states[0]);
    }
    for (uint64_t x = run->x; x < run->x + run->count * LEAF_SIDE; x++) {
        if (states[x % LEAF_SIDE] != 0 && !add_run(scan, x, x + 1, states[x % LEAF_SIDE])) {
            return false;
        }
    }
    return true;
}

static bool scan_leaves(Scan *scan, int64_t top) {
    const Band *band = &scan->bands[LEAF_LEVEL];
    for (int32_t row = 0; row < LEAF_SIDE; row++) {
        scan->y = top + row;
        for (const NodeRun *run = band->runs; run < band->runs + band->count; run++) {
            const NodeStore *store = scan->store;
            if (!(node_bit(store->leaves, run->node)
                      ? scan_node_run(scan, run, store->slots[run->node].leaf.rows[row])
                      : scan_states(scan, run, row))) {
                return false;
            }
        }
        if (!end_run(scan)) {
            return false;
        }
    }
    return host_continue(scan->host, scan->cells_seen / scan->cells_total, scan->error);
}

static bool append(Scan *scan, int32_t level, NodeRun run) {
    Band *band = &scan->bands[level];
    if (run.node == NODE_EMPTY) {
        return true;
    }
    NodeRun *last = band->count > 0 ? &band->runs[band->count - 1] : NULL;
    if (last && last->node == run.node && last->x + (last->count << level) == run.x) {
        last->count += run.count;
        return true;
    }
    if (band->count * sizeof run > node_store_budget(scan->store) / 4 ||
        !ARRAY_RESERVE(band->runs, band->capacity, band->count + 1)) {
        return error_out_of_memory(scan->error);
    }
    band->runs[band->count++] = run;
    return true;
}

/* Fills the band of `level` with one half of the band above it. */
static bool split(Scan *scan, int32_t level, Quadrant west) {
    const Band *above = &scan->bands[level + 1];
    const uint64_t side = (uint64_t)1 << level;
    scan->bands[level].count = 0;
    for (const NodeRun *run = above->runs; run < above->runs + above->count; run++) {
        const Children children = node_children(scan->store, run->node);
        const bool alike = children.at[west] == children.at[west + 1];
        const uint64_t pieces = alike ? 1 : 2 * run->count;
        for (uint64_t i = 0; i < pieces; i++) {
            const NodeRun piece = {run->x + i * side, alike ? 2 * run->count : 1, children.at[west + i % 2]};
            if (!append(scan, level, piece)) {
                return false;
            }
        }
    }
    return true;
}

static bool scan_band(Scan *scan, int32_t level, int64_t top) {
    if (scan->bands[level].count == 0) {
        return true;
    }
    if (level == LEAF_LEVEL) {
        return scan_leaves(scan, top);
    }
    return split(scan, level - 1, QUADRANT_NW) && scan_band(scan, level - 1, top) &&
           split(scan, level - 1, QUADRANT_SW) &&
           scan_band(scan, level - 1, top + ((int64_t)1 << (level - 1)));
}

bool tree_scan(NodeStore *store, Tree tree, const Host *host, TreeRunVisitor *visit, void *context,
               Error *error) {
    const Box extent = tree_extent(tree);
    Scan scan = {.store = store,
                 .host = host,
                 .visit = visit,
                 .context = context,
                 .error = error,
                 .left = extent.left,
                 .cells_total = (double)tree_population(store, tree)};
    const bool done =
        append(&scan, tree.level, (NodeRun){0, 1, tree.root}) && scan_band(&scan, tree.level, extent.top);
    for (size_t i = 0; i < COUNT_OF(scan.bands); i++) {
        free(scan.bands[i].runs);
    }
    return done;
}

static Uint128 leaf_runs(Leaf leaf) {
    Uint128 runs = 0;
    for (int32_t y = 0; y < LEAF_SIDE; y++) {
        runs += (uint32_t)__builtin_popcount(leaf.rows[y] & ~((uint32_t)leaf.rows[y] << 1));
    }
    return runs;
}

/* Counts the runs that cross from a node into its eastern neighbour. */
static Uint128 crossings(NodeStore *store, NodeId west, NodeId east, int32_t level, NodeMap *known) {
    Uint128 count = 0;
    if (west == NODE_EMPTY || east == NODE_EMPTY) {
        return 0;
    }
    if (level == LEAF_LEVEL) {
        const Leaf left = node_leaf(store, west);
        const Leaf right = node_leaf(store, east);
        for (int32_t y = 0; y < LEAF_SIDE; y++) {
            count += (uint32_t)(left.rows[y] >> (LEAF_SIDE - 1) & right.rows[y]);
        }
        return count;
    }
    const Children left = node_children(store, west);
    const Children right = node_children(store, east);
    const Children seam = {
        {left.at[QUADRANT_NE], right.at[QUADRANT_NW], left.at[QUADRANT_SE], right.at[QUADRANT_SW]}};
    const NodeId key = node_join(store, seam);
    if (key != NODE_EMPTY && !node_store_failed(store) && !node_map_get(known, key, &count)) {
        count = crossings(store, seam.at[QUADRANT_NW], seam.at[QUADRANT_NE], level - 1, known) +
                crossings(store, seam.at[QUADRANT_SW], seam.at[QUADRANT_SE], level - 1, known);
        node_map_put(known, store, key, count);
    }
    return count;
}

static Uint128 node_runs(NodeStore *store, NodeId node, int32_t level, NodeMap *known, NodeMap *seams) {
    Uint128 runs = 0;
    if (level == LEAF_LEVEL) {
        return leaf_runs(node_leaf(store, node));
    }
    if (node == NODE_EMPTY || node_store_failed(store) || node_map_get(known, node, &runs)) {
        return runs;
    }
    const Children children = node_children(store, node);
    for (Quadrant west = QUADRANT_NW; west <= QUADRANT_SW; west += 2) {
        runs += node_runs(store, children.at[west], level - 1, known, seams) +
                node_runs(store, children.at[west + 1], level - 1, known, seams) -
                crossings(store, children.at[west], children.at[west + 1], level - 1, seams);
    }
    node_map_put(known, store, node, runs);
    return runs;
}

Uint128 tree_count_runs(NodeStore *store, Tree tree) {
    NodeMap known = {0};
    NodeMap seams = {0};
    const Uint128 runs = node_runs(store, tree.root, tree.level, &known, &seams);
    node_map_free(&known);
    node_map_free(&seams);
    return runs;
}
