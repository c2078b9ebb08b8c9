#include "core/formats/life/writer.h"
#include "core/life/store/node_map.h"

#include <stdlib.h>
#include <string.h>

enum { SQUARE_SIDE = 8, CACHE_BITS = 16, NODES_PER_CHECK = 1 << 12 };

/* An 8 by 8 square that has a number already. One that drops out of the cache is merely written again. */
typedef struct CachedSquare {
    uint64_t cells;
    int64_t number;
} CachedSquare;

/* The same for a node of states, below the leaves. */
typedef struct CachedBranch {
    uint32_t level;
    uint32_t parts[QUADRANT_COUNT];
    uint32_t number;
} CachedBranch;

typedef struct Macrocell {
    const PatternWriter *writer;
    NodeMap numbers;
    /* One of the two is NULL: Golly wants nodes of states for every rule outside Life's own family. */
    CachedSquare *cache;
    CachedBranch *branches;
    int64_t count;
    Error *error;
    bool failed;
} Macrocell;

static int64_t write_square(Macrocell *file, uint64_t cells) {
    CachedSquare *cached = &file->cache[cells * 0x9E3779B97F4A7C15 >> (64 - CACHE_BITS)];
    if (cells == 0 || cached->cells == cells) {
        return cells == 0 ? 0 : cached->number;
    }
    *cached = (CachedSquare){cells, ++file->count};
    char line[SQUARE_SIDE * (SQUARE_SIDE + 1) + 1];
    size_t size = 0;
    for (; cells != 0; cells >>= SQUARE_SIDE) {
        for (uint8_t row = (uint8_t)cells; row != 0; row >>= 1) {
            line[size++] = ".*"[row & 1];
        }
        line[size++] = '$';
    }
    line[size++] = '\n';
    buffer_add(file->writer->out, (Span){line, size});
    return file->count;
}

static uint64_t square_of(Leaf leaf, Quadrant quadrant) {
    uint64_t cells = 0;
    for (uint32_t y = 0; y < SQUARE_SIDE; y++) {
        const uint8_t row =
            (uint8_t)(leaf.rows[quadrant / 2 * SQUARE_SIDE + y] >> quadrant % 2 * SQUARE_SIDE);
        cells |= (uint64_t)row << y * SQUARE_SIDE;
    }
    return cells;
}

static void write_branch(Macrocell *file, int32_t level, const int64_t parts[QUADRANT_COUNT]) {
    Buffer *out = file->writer->out;
    buffer_add_integer(out, level);
    for (size_t i = 0; i < QUADRANT_COUNT; i++) {
        buffer_add_byte(out, ' ');
        buffer_add_integer(out, parts[i]);
    }
    buffer_add_byte(out, '\n');
    file->count++;
    if (file->numbers.count % NODES_PER_CHECK == 0 && !file->failed) {
        file->failed = !writer_has_room(file->writer, 0, 0, file->error) ||
                       (host_should_stop(file->writer->context->host) && !error_cancelled(file->error));
    }
}

static int64_t write_states(Macrocell *file, const uint8_t *corner, int32_t level) {
    if (level == 0) {
        return *corner;
    }
    int64_t parts[QUADRANT_COUNT];
    CachedBranch branch = {.level = (uint32_t)level};
    uint64_t hash = 0;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        parts[quadrant] = write_states(
            file, corner + ((quadrant / 2 * LEAF_SIDE + quadrant % 2) << (level - 1)), level - 1);
        branch.parts[quadrant] = (uint32_t)parts[quadrant];
        hash = (hash + branch.parts[quadrant]) * 0x9E3779B97F4A7C15;
    }
    if ((parts[0] | parts[1] | parts[2] | parts[3]) == 0) {
        return 0;
    }
    CachedBranch *cached = &file->branches[hash >> (64 - CACHE_BITS) ^ branch.level];
    branch.number = cached->number;
    if (memcmp(cached, &branch, sizeof branch) != 0) {
        write_branch(file, level, parts);
        branch.number = (uint32_t)file->count;
        *cached = branch;
    }
    return branch.number;
}

static int64_t write_node(Macrocell *file, NodeId node, int32_t level) {
    NodeStore *store = file->writer->context->store;
    Uint128 number = 0;
    if (node == NODE_EMPTY || file->failed || node_store_failed(store) ||
        node_map_get(&file->numbers, node, &number)) {
        return (int64_t)number;
    }
    if (level == LEAF_LEVEL && file->branches) {
        uint8_t cells[LEAF_CELLS];
        leaf_read_states(store, node, cells, LEAF_SIDE);
        return write_states(file, cells, LEAF_LEVEL);
    }
    int64_t parts[QUADRANT_COUNT];
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        parts[quadrant] = level == LEAF_LEVEL
                              ? write_square(file, square_of(node_leaf(store, node), quadrant))
                              : write_node(file, node_children(store, node).at[quadrant], level - 1);
    }
    write_branch(file, level, parts);
    node_map_put(&file->numbers, store, node, (Uint128)file->count);
    return file->count;
}

bool macrocell_write(const PatternWriter *writer, Error *error) {
    const UniverseState *state = &writer->pattern->state;
    const bool has_states = state->rule.family != FAMILY_LIFE;
    void *cache = calloc((size_t)1 << CACHE_BITS, has_states ? sizeof(CachedBranch) : sizeof(CachedSquare));
    Macrocell file = {.writer = writer,
                      .cache = has_states ? NULL : cache,
                      .branches = has_states ? cache : NULL,
                      .error = error};
    if (!cache) {
        return error_out_of_memory(error);
    }
    buffer_add_text(writer->out, "[M2] (Gridplay)\n#R ");
    rule_write(&state->rule, writer->out);
    buffer_add_byte(writer->out, '\n');
    if (state->generation != 0) {
        buffer_printf(writer->out, "#G %lld\n", (long long)state->generation);
    }
    writer_add_notes(writer, "#N ", "#O ", "#C ");
    write_node(&file, state->tree.root, state->tree.level);
    node_map_free(&file.numbers);
    free(cache);
    return !file.failed;
}
