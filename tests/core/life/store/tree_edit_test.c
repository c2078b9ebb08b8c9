#include "core/grid/turn.h"
#include "core/life/store/tree_builder.h"
#include "core/life/store/tree_scan.h"
#include "support/test.h"

enum { ROUNDS = 60, REACH = 100 };

static NodeStore *store;
static Random generator;
static Error error;

static int64_t near_zero(void) {
    return (int64_t)random_below(&generator, 2 * REACH) - REACH;
}

static Box random_box(void) {
    const Box one = box_of_cell(near_zero(), near_zero());
    return box_around(one, box_of_cell(near_zero(), near_zero()));
}

static Tree random_tree(void) {
    const Box box = random_box();
    BitGrid grid = test_random_grid(&generator, (int32_t)box_width(box), (int32_t)box_height(box),
                                    test_random_fraction(&generator));
    const Tree tree = tree_from_grid(store, &grid, box.left, box.top);
    bit_grid_free(&grid);
    return tree;
}

static NodeId scatter(NodeStore *in, NodeId leaf, void *context) {
    (void)context;
    uint8_t cells[LEAF_CELLS];
    const uint64_t states = 1 + random_below(&generator, 2) * random_below(&generator, UINT8_MAX);
    leaf_read_states(in, leaf, cells, LEAF_SIDE);
    for (size_t i = 0; i < LEAF_CELLS; i++) {
        cells[i] *= (uint8_t)(1 + random_below(&generator, states));
    }
    return leaf_from_states(in, cells, LEAF_SIDE);
}

/* With both kinds of leaf. */
static Tree random_states(void) {
    return tree_map_leaves(store, random_tree(), scatter, NULL);
}

static void assert_same(Tree one, Tree other) {
    assert_int_equal(one.root, other.root);
    assert_int_equal(one.level, other.level);
}

TEST(edits_agree_with_single_cells) {
    for (int32_t round = 0; round < ROUNDS / 3; round++) {
        const Tree tree = random_states();
        const Tree other = random_states();
        const Box box = random_box();
        const int64_t dx = near_zero();
        const int64_t dy = near_zero();
        const Tree made[] = {tree_crop(store, tree, box),     tree_erase(store, tree, box),
                             tree_solid(store, box, 1),       tree_union(store, tree, other),
                             tree_shift(store, tree, dx, dy), tree_turn(store, tree, ORIENTATION_TRANSPOSE),
                             tree_odd_cells(store, tree)};
        for (int64_t y = -REACH; y <= REACH; y++) {
            for (int64_t x = -REACH; x <= REACH; x++) {
                const uint8_t cell = tree_get(store, tree, x, y);
                const uint8_t added = tree_get(store, other, x, y);
                const bool inside = box_contains(box, box_of_cell(x, y));
                assert_true(tree_get(store, made[0], x, y) == cell * inside);
                assert_true(tree_get(store, made[1], x, y) == cell * !inside);
                assert_true(tree_get(store, made[2], x, y) == inside);
                assert_true(tree_get(store, made[3], x, y) == (added ? added : cell));
                assert_true(tree_get(store, made[4], x + dx, y + dy) == cell);
                assert_true(tree_get(store, made[5], y - 1, x + 1) == cell);
                assert_true(tree_get(store, made[6], x, y) == cell % 2);
            }
        }
        assert_same(tree_shift(store, made[4], -dx, -dy), tree);
    }
}

TEST(turning_agrees_with_a_grid) {
    for (int32_t round = 0; round < ROUNDS; round++) {
        const Orientation orientation = (Orientation)(round % ORIENTATION_COUNT);
        const Box box = random_box();
        BitGrid grid = test_random_grid(&generator, (int32_t)box_width(box), (int32_t)box_height(box), 0.3);
        BitGrid turned;
        assert_done(bit_grid_turn(&grid, orientation, &turned, &error), &error);
        const Box landed = tree_box_turn(box, orientation);
        assert_same(tree_turn(store, tree_from_grid(store, &grid, box.left, box.top), orientation),
                    tree_from_grid(store, &turned, landed.left, landed.top));
        bit_grid_free(&grid);
        bit_grid_free(&turned);
    }
}

TEST(huge_regular_trees_cost_only_their_nodes) {
    const int64_t side = (int64_t)1 << 60;
    const Tree solid = tree_solid(store, (Box){-5, 3, side - 6, side + 2}, 1);
    const Tree moved = tree_shift(store, solid, 12345, -side / 3);
    assert_true(tree_population(store, moved) == (Uint128)side * (Uint128)side);
    assert_true(tree_count_runs(store, moved) == (Uint128)side);
    assert_same(moved, tree_solid(store, (Box){12340, 3 - side / 3, side + 12339, side + 2 - side / 3}, 1));
    assert_true(tree_population(store, tree_erase(store, solid, box_of_cell(7, 7))) ==
                (Uint128)side * (Uint128)side - 1);
    assert_same(tree_shift(store, tree_solid(store, TREE_WORLD, 1), (Int128)LIFE_LIMIT * 2, 0), TREE_EMPTY);
}

typedef struct Rebuild {
    TreeBuilder *builder;
    Uint128 runs;
    int64_t y;
    int64_t last;
} Rebuild;

static bool rebuild_run(void *context, int64_t y, int64_t first, int64_t last, uint8_t state,
                        Error *failure) {
    Rebuild *rebuild = context;
    assert_true(y > rebuild->y || (y == rebuild->y && first > rebuild->last + 1));
    *rebuild = (Rebuild){rebuild->builder, rebuild->runs + 1, y, last};
    return tree_builder_add_run(rebuild->builder, first, y, last - first + 1, state, failure);
}

TEST(scanned_runs_build_the_same_tree) {
    for (int32_t round = 0; round < ROUNDS; round++) {
        const int64_t y = near_zero();
        const Tree bar = tree_solid(store, (Box){-((int64_t)1 << round), y, near_zero() + REACH, y + 20}, 1);
        const Tree far = tree_shift(store, random_tree(), (int64_t)1 << round, (int64_t)1 << round / 2);
        const Tree tree = tree_union(store, tree_union(store, random_tree(), bar), far);
        Rebuild rebuild = {.builder = tree_builder_create(store, &error), .y = INT64_MIN};
        Tree built;
        assert_done(tree_scan(store, tree, NULL, rebuild_run, &rebuild, &error), &error);
        assert_done(tree_builder_finish(rebuild.builder, &built, &error), &error);
        assert_same(built, tree);
        assert_true(rebuild.runs == tree_count_runs(store, tree));
        tree_builder_free(rebuild.builder);
    }
}

TEST(a_builder_takes_more_leaves_than_its_table) {
    enum { CELLS = 40000 };
    TreeBuilder *builder = tree_builder_create(store, &error);
    for (int64_t i = 0; i < 2 * CELLS; i++) {
        assert_done(tree_builder_add(builder, i % CELLS * 17 - 99, i / CELLS, 1, &error), &error);
    }
    Tree tree;
    assert_done(tree_builder_finish(builder, &tree, &error), &error);
    assert_true(tree_population(store, tree) == 2 * CELLS);
    assert_false(tree_builder_add(builder, LIFE_LIMIT - 1, 0, 2, &error));
    assert_contains(test_say(&error.message), "2^62");
    tree_builder_free(builder);
}

static int set_up(void **state __attribute__((unused))) {
    store = node_store_create(NODE_STORE_DEFAULT_BUDGET, NULL, &error);
    generator = random_seeded(1);
    return store == NULL;
}

static int tear_down(void **state __attribute__((unused))) {
    node_store_free(store);
    return 0;
}

#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

TEST_MAIN(WITH_STORE(edits_agree_with_single_cells), WITH_STORE(turning_agrees_with_a_grid),
          WITH_STORE(huge_regular_trees_cost_only_their_nodes), WITH_STORE(scanned_runs_build_the_same_tree),
          WITH_STORE(a_builder_takes_more_leaves_than_its_table))
