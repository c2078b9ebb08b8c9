/* The store and its trees: sharing, measuring, collecting, and running out of memory. */
#include "core/life/analysis/fingerprint.h"
#include "core/life/plain_life.h"
#include "core/life/store/tree_edit.h"

static NodeStore *new_store(size_t budget) {
    Error error;
    NodeStore *store = node_store_create(budget, NULL, &error);
    assert_non_null(store);
    return store;
}

static void assert_holds(const NodeStore *store, Tree tree, int64_t x, int64_t y, const BitGrid *expected) {
    Error error;
    BitGrid found;
    assert_true(bit_grid_copy(expected, &found, &error));
    found.words[0] ^= 1;
    tree_to_grid(store, tree, x, y, &found);
    assert_true(bit_grid_equals(expected, &found));
    bit_grid_free(&found);
}

static Box plain_box(const BitGrid *grid, int64_t left, int64_t top) {
    Box box = {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    for (int64_t y = top; y < top + grid->height; y++) {
        for (int64_t x = left; x < left + grid->width; x++) {
            if (bit_grid_get(grid, (int32_t)(x - left), (int32_t)(y - top))) {
                box = (Box){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x), MAX(box.bottom, y)};
            }
        }
    }
    return box;
}

static int64_t random_place(Random *random) {
    const int64_t anchors[] = {-100, -LIFE_LIMIT + 1, LIFE_LIMIT - 400, (int64_t)1 << 40};
    return anchors[random_below(random, COUNT_OF(anchors))] + (int64_t)random_below(random, 200);
}

TEST(a_grid_comes_back_from_anywhere_and_is_measured_exactly) {
    Random random = random_seeded(1);
    NodeStore *store = new_store(64 * MEBIBYTE);
    for (int32_t width = 1; width < 200; width++) {
        BitGrid grid = test_random_grid(&random, width, 1 + (int32_t)random_below(&random, 140),
                                        width % 2 ? 0.5 : 0.002);
        const int64_t x = random_place(&random);
        const int64_t y = random_place(&random);
        const Tree tree = tree_from_grid(store, &grid, x, y);
        assert_holds(store, tree, x, y, &grid);
        assert_int_equal(tree_population(store, tree), bit_grid_population(&grid));
        Box box = {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
        const Box expected = plain_box(&grid, x, y);
        assert_int_equal(tree_box(store, tree, &box), tree.root != NODE_EMPTY);
        assert_memory_equal(&box, &expected, sizeof box);
        bit_grid_free(&grid);
    }
    node_store_free(store);
}

TEST(a_fingerprint_follows_the_shape_and_not_the_place) {
    Random random = random_seeded(2);
    NodeStore *store = new_store(64 * MEBIBYTE);
    for (int32_t round = 0; round < 100; round++) {
        BitGrid grid = test_random_grid(&random, 90, 90, 0.1);
        uint64_t hashes[3];
        for (size_t i = 0; i < COUNT_OF(hashes); i++) {
            bit_grid_set(&grid, round % 90, 45, i == 2);
            hashes[i] = fingerprint_of(
                            store, tree_from_grid(store, &grid, random_place(&random), random_place(&random)))
                            .hash;
        }
        assert_int_equal(hashes[0], hashes[1]);
        assert_int_not_equal(hashes[0], hashes[2]);
        bit_grid_free(&grid);
    }
    node_store_free(store);
}

TEST(equal_cells_have_equal_roots_however_they_were_made) {
    NodeStore *store = new_store(MEBIBYTE);
    const NodeId leaf = node_from_leaf(store, &(Leaf){{0, 6}});
    PlacedLeaf far = {-1000000, 77, leaf};
    Tree tree = tree_with_leaves(store, TREE_EMPTY, (PlacedLeaf[]){far, {2, -1, leaf}}, 2);
    far.leaf = NODE_EMPTY;
    tree = tree_with_leaves(store, tree, &far, 1);
    const Tree expected = plain_life_tree(store, "oo", 33, -14);
    assert_int_equal(tree.root, expected.root);
    assert_int_equal(tree.level, expected.level);
    node_store_free(store);
}

TEST(a_leaf_is_not_taken_for_a_branch_with_the_same_bytes) {
    NodeStore *store = new_store(MEBIBYTE);
    const Children children = {{node_from_leaf(store, &(Leaf){{9}})}};
    Leaf alike = {0};
    memcpy(&alike, &children, sizeof children);
    assert_int_not_equal(node_join(store, children), node_from_leaf(store, &alike));
    node_store_free(store);
}

TEST(held_trees_keep_their_ids_while_garbage_many_times_the_budget_comes_and_goes) {
    Error error;
    Random random = random_seeded(3);
    NodeStore *store = new_store(MEBIBYTE / 4);
    BitGrid kept = test_random_grid(&random, 200, 200, 0.5);
    const Tree tree = tree_from_grid(store, &kept, -7, 9);
    assert_true(node_hold(store, tree.root, &error));
    assert_true(node_hold(store, tree.root, &error));
    node_release(store, tree.root);
    for (int32_t round = 0; round < 300; round++) {
        BitGrid garbage = test_random_grid(&random, 100, 100, 0.5);
        node_store_collect_if_full(store);
        assert_holds(store, tree_from_grid(store, &garbage, round, 0), round, 0, &garbage);
        assert_done(node_store_check(store, &error), &error);
        bit_grid_free(&garbage);
    }
    assert_holds(store, tree, -7, 9, &kept);
    assert_int_equal(tree_from_grid(store, &kept, -7, 9).root, tree.root);
    node_release(store, tree.root);
    node_store_collect(store);
    assert_true(node_store_live_bytes(store) < 2 * sizeof(Leaf));
    bit_grid_free(&kept);
    node_store_free(store);
}

TEST(running_out_is_reported_once_and_a_collection_recovers) {
    Error error;
    Random random = random_seeded(4);
    NodeStore *store = new_store(MEBIBYTE / 8);
    BitGrid large = test_random_grid(&random, 1000, 1000, 0.5);
    tree_from_grid(store, &large, 0, 0);
    assert_true(node_store_failed(store));
    assert_false(node_store_check(store, &error));
    assert_contains(test_say(&error.message), "memory budget");
    node_store_collect_if_full(store);
    assert_int_equal(tree_population(store, plain_life_tree(store, "o.o$.o", 5, 5)), 3);
    assert_true(node_store_check(store, &error));
    bit_grid_free(&large);
    node_store_free(store);
}

/* Sixteen full leaves, in a square of 64x64 that lies across four of the tree's own. */
TEST(squares_and_distinct_nodes_are_counted) {
    NodeStore *store = new_store(MEBIBYTE);
    const Tree tree = tree_solid(store, (Box){-32, -31, 31, 32}, 1);
    assert_int_equal(tree_count_filled(store, tree, LEAF_LEVEL), 16);
    const Tree wider = tree_expand(store, tree);
    assert_int_equal(tree_count_filled(store, wider, 6), 4);
    assert_int_equal(tree_count_nodes(store, tree, 100), 3);
    assert_int_equal(tree_count_nodes(store, wider, 100), 7);
    assert_int_equal(tree_count_nodes(store, wider, 5), 5);
    assert_int_equal(tree_count_nodes(store, TREE_EMPTY, 5), 0);
    node_store_free(store);
}

/* There are far too many to visit one by one. */
TEST(the_squares_of_a_vast_pattern_are_counted) {
    NodeStore *store = new_store(MEBIBYTE);
    const int64_t side = (int64_t)1 << 30;
    const Tree tree = tree_solid(store, (Box){0, 1, 64 * side, 64 * side}, 1);
    assert_int_equal(tree_count_filled(store, tree, 6), (side + 1) * side);
    node_store_free(store);
}

TEST_MAIN(cmocka_unit_test(squares_and_distinct_nodes_are_counted),
          cmocka_unit_test(a_grid_comes_back_from_anywhere_and_is_measured_exactly),
          cmocka_unit_test(a_fingerprint_follows_the_shape_and_not_the_place),
          cmocka_unit_test(equal_cells_have_equal_roots_however_they_were_made),
          cmocka_unit_test(a_leaf_is_not_taken_for_a_branch_with_the_same_bytes),
          cmocka_unit_test(held_trees_keep_their_ids_while_garbage_many_times_the_budget_comes_and_goes),
          cmocka_unit_test(running_out_is_reported_once_and_a_collection_recovers))
