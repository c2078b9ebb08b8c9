#include "core/life/document/random_fill.h"

#include "core/base/random.h"

enum { USUAL_SIDE = 64, SIDE_PER_RANGE = 24, LONGEST_SIDE = 2048 };

typedef struct Scatter {
    Random random;
    uint64_t states;
} Scatter;

static NodeId scatter_states(NodeStore *store, NodeId leaf, void *context) {
    Scatter *scatter = context;
    uint8_t cells[LEAF_CELLS];
    leaf_read_states(store, leaf, cells, LEAF_SIDE);
    for (size_t i = 0; i < LEAF_CELLS; i++) {
        cells[i] = cells[i] ? (uint8_t)(1 + random_below(&scatter->random, scatter->states - 1)) : 0;
    }
    return leaf_from_states(store, cells, LEAF_SIDE);
}

bool random_fill(NodeStore *store, const Rule *rule, Box box, uint64_t seed, Tree *tree, Error *error) {
    BitGrid grid;
    if (box_width(box) * box_height(box) > RANDOM_FILL_LIMIT) {
        return FAIL(error, "{0:,} by {1:,} is past the limit of 2^28 cells for a random fill", box_width(box),
                    box_height(box));
    }
    if (!bit_grid_create(&grid, (int32_t)box_width(box), (int32_t)box_height(box), error)) {
        return false;
    }
    Random random = random_seeded(seed);
    for (size_t i = 0; i < grid.stride * (size_t)grid.height; i++) {
        uint64_t cells = random_next(&random);
        if (rule->family != FAMILY_LARGER) {
            cells |= random_next(&random);
            cells &= random_next(&random);
        }
        grid.words[i] = (i + 1) % grid.stride == 0 ? cells & bit_grid_last_word_mask(&grid) : cells;
    }
    *tree = tree_from_grid(store, &grid, box.left, box.top);
    if (rule->file) {
        *tree = tree_map_leaves(store, *tree, scatter_states, &(Scatter){random, (uint64_t)rule->states});
    }
    bit_grid_free(&grid);
    return true;
}

PatternDocument *random_fill_document(const Rule *rule, uint64_t seed, const Host *host, Error *error) {
    const int64_t half = CLAMP(SIDE_PER_RANGE * rule->range, USUAL_SIDE, LONGEST_SIDE) / 2;
    const Box square = {-half, -half, half - 1,
                        rule->neighbourhood == NEIGHBOURHOOD_ROW_ABOVE ? -half : half - 1};
    const Box grid = bounds_of(&rule->topology);
    const Box box = box_overlap(box_shifted(square, 0, MAX(grid.top - square.top, 0)), grid);
    PatternDocument *document = pattern_document_create(NODE_STORE_DEFAULT_BUDGET, host, error);
    Tree tree;
    if (!document || !random_fill(document->store, rule, box, seed, &tree, error) ||
        !tree_keep(document->store, &document->pattern.state.tree, tree, error)) {
        pattern_document_free(document);
        return NULL;
    }
    document->pattern.state.rule = *rule;
    document->is_own_work = true;
    return document;
}
