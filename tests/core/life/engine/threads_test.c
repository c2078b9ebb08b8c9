/* Soups too large for the plain reference give the same cells on any number of threads. */
#include "core/life/plain_life.h"
#include "core/life/rule/rule_loader.h"
#include "core/life/store/tree_edit.h"
#include "platform/parallel.h"
#include "platform/system.h"

static Error error;
static RuleCache cache;
static size_t shared_loops;

static void count_loop(int32_t threads, size_t count, HostTask *task, void *data) {
    shared_loops++;
    parallel_for(threads, count, task, data);
}

/* The tree that it reaches, held. */
static NodeId run(NodeStore *store, const UniverseState *start, int64_t generations, Host host) {
    Universe *universe = universe_create(store, &error);
    host.parallel_for = count_loop;
    shared_loops = 0;
    universe_prefer(universe, ENGINE_TILES);
    assert_done(universe_set(universe, start, &error) && universe_advance(universe, 3, &host, &error) &&
                    universe_advance(universe, generations, &host, &error),
                &error);
    const NodeId root = universe_state(universe)->tree.root;
    assert_done(node_hold(store, root, &error), &error);
    universe_free(universe);
    return root;
}

/* Held. */
static UniverseState sow(NodeStore *store, const char *rule, int32_t side) {
    Random random = random_seeded((uint64_t)side);
    BitGrid cells = test_random_grid(&random, side, side, 0.45);
    UniverseState state = {.tree = tree_from_grid(store, &cells, -side / 2, -side / 2)};
    bit_grid_free(&cells);
    assert_done(rule_load(&(RuleLoader){.cache = &cache}, span_of(rule), (Span){0}, &state.rule, &error) &&
                    node_hold(store, state.tree.root, &error),
                &error);
    return state;
}

static void compare_threads(const char *rule, int32_t side, int64_t generations) {
    NodeStore *store = node_store_create(256 * MEBIBYTE, NULL, &error);
    const UniverseState start = sow(store, rule, side);
    const NodeId alone = run(store, &start, generations, plain_life_host(0));
    assert_int_equal(shared_loops, 0);
    assert_int_not_equal(alone, start.tree.root);
    for (uint64_t seed = 1; seed < 3; seed++) {
        assert_int_equal(run(store, &start, generations, plain_life_host(seed)), alone);
        assert_true(shared_loops > 0);
    }
    node_store_free(store);
    rule_cache_free(&cache);
}

TEST(tiles_give_the_same_cells) {
    compare_threads("B3/S23", 900, 300);
    compare_threads("B2-a/S12", 500, 300);
    compare_threads("B2/S", 100, 400);
    compare_threads("LifeHistory", 400, 200);
}

TEST(bounded_grids_give_the_same_cells) {
    const char *grids[] = {"P301,301",  "T301,301", "T301,301+77", "T301+77,301", "K301,301*",
                           "K301*,301", "C301,301", "S301",        "T0,301"};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        compare_threads(test_printf("%s:%s", i % 2 ? "B3/S23" : "LifeHistory", grids[i]), 301, 40);
    }
}

TEST(bytes_give_the_same_cells) {
    compare_threads("/2/3", 300, 60);
    compare_threads("345/2/4:K301*,301", 301, 40);
    compare_threads("B2-a/S12/C4", 150, 30);
    compare_threads("R5,C0,M1,S34..58,B34..45,NM:T301,301", 301, 20);
    compare_threads("R10,C0,M1,S150..230,B150..200,NM", 400, 6);
    compare_threads("WireWorld:T101,101", 101, 2);
}

TEST(a_small_pattern_stays_on_one_thread) {
    const char *rules[] = {"B3/S23", "B3/S23:T64,64", "/2/3:T32,32"};
    Host host = system_host();
    host.threads = 7;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        NodeStore *store = node_store_create(16 * MEBIBYTE, NULL, &error);
        const UniverseState start = sow(store, rules[i], 15);
        run(store, &start, 100, host);
        assert_int_equal(shared_loops, 0);
        node_store_free(store);
    }
}

TEST(a_grid_that_fits_the_budget_only_once_runs_on_one_thread) {
    NodeStore *store = node_store_create(MEBIBYTE, NULL, &error);
    UniverseState start = {.rule = plain_life_rule("B3/S23:S2000"),
                           .tree = tree_solid(store, (Box){-1000, -1000, 999, -900}, 1)};
    assert_done(node_hold(store, start.tree.root, &error), &error);
    const NodeId alone = run(store, &start, 2, plain_life_host(0));
    assert_int_equal(run(store, &start, 2, plain_life_host(2)), alone);
    assert_int_equal(shared_loops, 0);
    node_store_free(store);
}

TEST_MAIN(cmocka_unit_test(tiles_give_the_same_cells), cmocka_unit_test(bounded_grids_give_the_same_cells),
          cmocka_unit_test(bytes_give_the_same_cells), cmocka_unit_test(a_small_pattern_stays_on_one_thread),
          cmocka_unit_test(a_grid_that_fits_the_budget_only_once_runs_on_one_thread))
