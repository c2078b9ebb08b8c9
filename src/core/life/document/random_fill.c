#include "core/life/document/random_fill.h"

#include "core/base/random.h"

enum { USUAL_SIDE = 64, SIDE_PER_RANGE = 24, LONGEST_SIDE = 2048, WHOLE_SHARE = 1024 };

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

/* Three cells in eight is about where Life lasts longest; Larger than Life wants half. */
static int32_t usual_share(const Rule *rule) {
    return rule->family == FAMILY_LARGER ? WHOLE_SHARE / 2 : WHOLE_SHARE * 3 / 8;
}

int32_t random_fill_usual_percent(const Rule *rule) {
    return (usual_share(rule) * 100 + WHOLE_SHARE / 2) / WHOLE_SHARE;
}

/* Each binary digit of the share, from the lowest, halves the chance of a cell's being dead or being alive.
 */
static uint64_t random_cells(Random *random, int32_t share) {
    uint64_t cells = share == WHOLE_SHARE ? UINT64_MAX : 0;
    for (int32_t digit = share & -share; digit < WHOLE_SHARE; digit *= 2) {
        cells = share & digit ? cells | random_next(random) : cells & random_next(random);
    }
    return cells;
}

bool random_fill(NodeStore *store, const Rule *rule, Box box, RandomFill fill, Tree *tree, Error *error) {
    const SoupSymmetry *symmetry = &SOUP_SYMMETRIES[fill.symmetry];
    const int32_t share = fill.percent > 0 ? (fill.percent * WHOLE_SHARE + 50) / 100 : usual_share(rule);
    BitGrid grid;
    if (box_width(box) * box_height(box) > RANDOM_FILL_LIMIT) {
        return FAIL(error, "{0:,} by {1:,} is past the limit of 2^28 cells for a random fill", box_width(box),
                    box_height(box));
    }
    box = soup_symmetry_fit(symmetry, box);
    if (box_is_empty(box)) {
        return FAIL(error, "there is no room for the symmetry {0}", symmetry->name);
    }
    if (!bit_grid_create(&grid, (int32_t)box_width(box), (int32_t)box_height(box), error)) {
        return false;
    }
    Random random = random_seeded(fill.seed);
    for (size_t i = 0; i < grid.stride * (size_t)grid.height; i++) {
        const uint64_t cells = random_cells(&random, share);
        grid.words[i] = (i + 1) % grid.stride == 0 ? cells & bit_grid_last_word_mask(&grid) : cells;
    }
    soup_symmetry_apply(symmetry, &grid);
    *tree = tree_from_grid(store, &grid, box.left, box.top);
    if (rule->file && !symmetry->orientations) {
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
    if (!document || !random_fill(document->store, rule, box, (RandomFill){.seed = seed}, &tree, error) ||
        !tree_keep(document->store, &document->pattern.state.tree, tree, error)) {
        pattern_document_free(document);
        return NULL;
    }
    document->pattern.state.rule = *rule;
    document->is_own_work = true;
    return document;
}
