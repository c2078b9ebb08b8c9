/* Every kernel's walk down a decision tree, against the walk of one cell. */
#include "core/life/engine/kernel/kernel.h"
#include "core/life/plain_life.h"

enum { PITCH = 11, COUNT = 5 * TREE_RUN };

static Error error;
static TreePlan plan;

typedef struct Shape {
    int32_t states;
    int32_t groups;              /* a level tells apart only the states' remainders by this */
    int32_t widths[MOST_INPUTS]; /* the nodes of each level, from the root down */
} Shape;

/* Every node is reached, as long as a level has no more of them than the one above has entries. */
static DecisionTree random_tree(Shape shape, Random *random) {
    DecisionTree tree = {.states = shape.states};
    for (; tree.depth < MOST_INPUTS && shape.widths[tree.depth] > 0; tree.depth++) {
        const int32_t place = (4 + 2 * tree.depth) % 9;
        tree.inputs[tree.depth] = (CellOffset){(int8_t)(place % 3 - 1), (int8_t)(place / 3 - 1)};
    }
    uint32_t first_below = 0;
    for (int32_t level = tree.depth - 1; level >= 0; level--) {
        const bool is_last = level == tree.depth - 1;
        const int32_t choices = is_last ? shape.states : shape.widths[level + 1];
        const uint32_t first = (uint32_t)tree.size;
        for (int32_t node = 0, turn = 0; node < shape.widths[level]; node++) {
            uint32_t entries[MOST_STATES];
            for (int32_t state = 0; state < shape.groups; state++, turn++) {
                const uint32_t choice = turn < choices ? turn : random_below(random, choices);
                entries[state] = is_last ? choice : first_below + choice * shape.states;
            }
            for (int32_t state = shape.groups; state < shape.states; state++) {
                entries[state] = entries[state - shape.groups];
            }
            assert_done(decision_tree_add(&tree, entries, &tree.root, &error), &error);
        }
        first_below = first;
    }
    return tree;
}

static void compare_walks(const Kernel *kernel, const DecisionTree *tree, Random *random) {
    uint8_t cells[COUNT + 2 * (PITCH + 1)];
    uint8_t next[COUNT];
    for (size_t i = 0; i < sizeof cells; i++) {
        cells[i] = (uint8_t)random_below(random, tree->states);
    }
    kernel->walk_tree(&plan, &cells[PITCH + 1], PITCH, next, COUNT - TREE_RUN + 1);
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(next[i], decision_tree_next(tree, &cells[PITCH + 1 + i], PITCH));
    }
}

/* Returns whether the tree is small enough for a plan. */
static bool plan_and_compare(Shape shape) {
    Random random = random_seeded(shape.states);
    DecisionTree tree = random_tree(shape, &random);
    const bool is_planned = tree_plan_make(&tree, &plan);
    for (size_t round = 0; is_planned && round < 8; round++) {
        for (size_t i = 0; i < plain_life_kernel_count(); i++) {
            compare_walks(plain_life_kernel(i), &tree, &random);
        }
    }
    free(tree.entries);
    return is_planned;
}

TEST(small_trees_give_each_cell_its_state) {
    assert_true(plan_and_compare((Shape){2, 2, {1, 2, 4}}));
    assert_true(plan_and_compare((Shape){4, 2, {1, 2, 4, 6, 6, 6, 6, 6, 6}}));
    assert_true(plan_and_compare((Shape){9, 9, {1, 9, 37, 130, 21}}));
    assert_true(plan_and_compare((Shape){17, 5, {1, 5, 13, 24, 50, 9, 3}}));
    assert_true(plan_and_compare((Shape){256, 256, {1, 2, 3}}));
}

TEST(states_that_a_level_does_not_tell_apart_share_their_entries) {
    assert_true(plan_and_compare((Shape){16, 2, {1, 2, 4, 8, 16}}));
    assert_int_equal(plan.table_count, 5 * 2 + 1 + 1 + 1 + 1 + 2);
}

TEST(a_level_may_have_240_nodes) {
    assert_true(plan_and_compare((Shape){7, 7, {1, 7, 49, 240, 3}}));
    assert_false(plan_and_compare((Shape){7, 7, {1, 7, 49, 241, 3}}));
}

TEST(a_plan_may_have_256_tables) {
    assert_true(plan_and_compare((Shape){16, 16, {1, 16, 233}}));
    assert_int_equal(plan.table_count, 256);
    assert_false(plan_and_compare((Shape){16, 16, {1, 16, 234}}));
    assert_false(plan_and_compare((Shape){16, 16, {1, 16, 233, 16}}));
}

TEST(a_tree_may_have_1024_nodes_whether_reached_or_not) {
    assert_true(plan_and_compare((Shape){2, 2, {1, 2, 1021}}));
    assert_false(plan_and_compare((Shape){2, 2, {1, 2, 1022}}));
}

TEST_MAIN(cmocka_unit_test(small_trees_give_each_cell_its_state),
          cmocka_unit_test(states_that_a_level_does_not_tell_apart_share_their_entries),
          cmocka_unit_test(a_level_may_have_240_nodes), cmocka_unit_test(a_plan_may_have_256_tables),
          cmocka_unit_test(a_tree_may_have_1024_nodes_whether_reached_or_not))
