/* Every engine and kernel against the plain reference, on seeded random rules, grids, steps, edits, stops and
 * threads.
 */
#include "core/life/engine/kernel/kernel.h"
#include "core/life/plain_life.h"
#include "core/life/store/tree_edit.h"

typedef struct Trial {
    Random random;
    NodeStore *store;
    Universe *universe;
    PlainLife plain;
    int64_t polls_left;
} Trial;

static int32_t pick(Trial *trial, int32_t low, int32_t high) {
    return low + (int32_t)random_below(&trial->random, (uint64_t)((int64_t)high - low + 1));
}

static const Kernel *kernel_for(uint64_t seed) {
    return plain_life_kernel(seed % plain_life_kernel_count());
}

static Trial begin(uint64_t seed, size_t budget) {
    Error error;
    Trial trial = {.random = random_seeded(seed), .store = node_store_create(budget, NULL, &error)};
    trial.universe = universe_create(trial.store, &error);
    universe_use_kernel(trial.universe, kernel_for(seed));
    trial.plain.rule = plain_life_random_rule(&trial.random);
    trial.plain.generation = pick(&trial, 0, 3);
    return trial;
}

static void end(Trial *trial) {
    bit_grid_free(&trial->plain.cells);
    universe_free(trial->universe);
    node_store_free(trial->store);
}

static void hand_over(Trial *trial) {
    Error error;
    const UniverseState state = plain_life_state(&trial->plain, trial->store);
    assert_done(node_store_check(trial->store, &error) && universe_set(trial->universe, &state, &error),
                &error);
}

static void sow(Trial *trial, int32_t width, int32_t height) {
    const Topology *topology = &trial->plain.rule.topology;
    trial->plain.cells = test_random_grid(&trial->random, topology->width ? topology->width : width,
                                          topology->height ? topology->height : height, 0.4);
    trial->plain.left = topology->width ? topology_left(topology) : pick(trial, -200, 200);
    trial->plain.top = topology->height ? topology_top(topology) : pick(trial, -200, 200);
    hand_over(trial);
}

static void edit(Trial *trial) {
    BitGrid *cells = &trial->plain.cells;
    for (int32_t i = pick(trial, 1, 6); i > 0; i--) {
        const Cell cell = {pick(trial, 0, cells->width - 1), pick(trial, 0, cells->height - 1)};
        bit_grid_set(cells, cell.x, cell.y, !bit_grid_get(cells, cell.x, cell.y));
    }
    trial->plain.generation += pick(trial, 0, 5) == 0;
    hand_over(trial);
}

static bool stop_when_due(void *context) {
    return ((Trial *)context)->polls_left-- <= 0;
}

/* Perhaps stopped on the way: then the reference goes just as far. */
static void advance_and_compare(Trial *trial, int64_t generations) {
    Host host = plain_life_host((uint64_t)pick(trial, 0, 2));
    host.context = trial;
    host.should_stop = stop_when_due;
    Error error;
    trial->polls_left = pick(trial, 0, 4) == 0 ? pick(trial, 0, 2) : INT64_MAX;
    const bool done = universe_advance(trial->universe, generations, &host, &error);
    const UniverseState *state = universe_state(trial->universe);
    const int64_t reached = state->generation - trial->plain.generation;
    assert_true(done ? reached == generations : error.kind == ERROR_CANCELLED && reached < generations);
    plain_life_advance(&trial->plain, reached);
    node_store_collect_if_full(trial->store);
    assert_int_equal(state->tree.root, plain_life_state(&trial->plain, trial->store).tree.root);
    assert_int_equal(universe_population(trial->universe), bit_grid_population(&trial->plain.cells));
}

static void wander(Trial *trial, int32_t moves, int32_t longest) {
    for (int32_t move = 0; move < moves; move++) {
        switch (pick(trial, 0, 5)) {
        case 0: universe_prefer(trial->universe, (Engine)pick(trial, ENGINE_AUTO, ENGINE_HASH)); break;
        case 1: edit(trial); break;
        case 2: node_store_collect(trial->store); break;
        default: break;
        }
        advance_and_compare(trial, pick(trial, 0, 1) ? pick(trial, 1, longest) : 8);
    }
}

TEST(the_plane_follows_the_reference) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        Trial trial = begin(seed, 16 * MEBIBYTE);
        universe_prefer(trial.universe, (Engine)(seed % 3));
        sow(&trial, pick(&trial, 1, 70), pick(&trial, 1, 70));
        wander(&trial, 5, 20);
        end(&trial);
    }
}

/* A kernel may pass over still lifes and period 2, which random rules seldom leave. */
TEST(soups_that_settle_under_a_table_follow_the_reference) {
    const char *rules[] = {"B3/S2-i34q", "B2-a/S12", "B37/S2-i34q", "B0123-a45678/S01234-q56",
                           "B0123-a4/S01"};
    for (uint64_t seed = 0; seed < 70; seed++) {
        Trial trial = begin(seed, 16 * MEBIBYTE);
        universe_use_kernel(trial.universe, kernel_for(seed / 10));
        universe_prefer(trial.universe, seed % 2 ? ENGINE_HASH : ENGINE_TILES);
        trial.plain.rule = plain_life_rule(rules[seed / 2 % COUNT_OF(rules)]);
        sow(&trial, 40, 40);
        for (int32_t move = 0; move < 3; move++) {
            advance_and_compare(&trial, pick(&trial, 16, 35));
        }
        end(&trial);
    }
}

static const char *random_topology(Trial *trial) {
    const int32_t widths[] = {1, 2, 3, 20, 62, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513};
    const int32_t width = widths[pick(trial, 0, COUNT_OF(widths) - 1)];
    const int32_t height = pick(trial, 1, 20);
    const int32_t shift = pick(trial, -70, 70);
    switch (pick(trial, 0, 11)) {
    case 0: return test_printf("P%d,%d", width, height);
    case 1: return test_printf("T%d,%d", width, height);
    case 2: return test_printf("T%d%+d,%d", width, shift, height);
    case 3: return test_printf("T%d,%d%+d", width, height, shift);
    case 4: return test_printf("K%d*,%d", width, height);
    case 5: return test_printf("K%d,%d*", width, height);
    case 6: return test_printf("K%d*+1,%d", width, height);
    case 7: return test_printf("K%d,%d*+1", width, height);
    case 8: return test_printf("C%d,%d", width, height);
    case 9: return test_printf("S%d", width % 67);
    case 10: return test_printf("%c0,%d", "PT"[shift & 1], height);
    default: return test_printf("%c%d,0", "PT"[shift & 1], width % 67);
    }
}

static void wander_on_a_grid(uint64_t seed, const Kernel *kernel) {
    Trial trial = begin(seed, 16 * MEBIBYTE);
    universe_use_kernel(trial.universe, kernel);
    trial.plain.rule.topology = plain_life_rule(test_printf("B3/S23:%s", random_topology(&trial))).topology;
    sow(&trial, 20, 20);
    wander(&trial, 3, 5);
    end(&trial);
}

TEST(bounded_grids_follow_the_reference) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        wander_on_a_grid(seed, kernel_for(seed));
    }
}

TEST(hashlife_on_bounded_grids_follows_the_reference) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Kernel kernel = plain_life_slow_kernel(kernel_for(seed));
        wander_on_a_grid(seed, &kernel);
    }
}

/* It takes long steps until it nears an edge, and then crosses or hits it. */
TEST(a_glider_under_hashlife_meets_every_kind_of_edge) {
    const char *grids[] = {"P70,50",    "T70,50", "T70+9,50", "T70,50-9", "K70*,50",
                           "K70,50*+1", "C70,50", "S60",      "T0,50"};
    const Kernel kernel = plain_life_slow_kernel(kernel_available(0));
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        Trial trial = begin(i, 16 * MEBIBYTE);
        universe_use_kernel(trial.universe, &kernel);
        trial.plain.rule = plain_life_rule(test_printf("B3/S23:%s", grids[i]));
        sow(&trial, 20, 20);
        tree_to_grid(trial.store, plain_life_tree(trial.store, ".o$..o$ooo", 10, 20), 0, 0,
                     &trial.plain.cells);
        hand_over(&trial);
        for (int32_t move = 0; move < 3; move++) {
            advance_and_compare(&trial, 100);
        }
        end(&trial);
    }
}

/* The whole grid would take 122 MiB. */
TEST(two_gliders_go_round_a_klein_bottle_that_is_far_larger_than_the_budget) {
    Trial trial = begin(0, 8 * MEBIBYTE);
    Error error;
    const Tree gliders = tree_union(trial.store, plain_life_tree(trial.store, ".o$..o$ooo", 15000, 100),
                                    plain_life_tree(trial.store, ".o$..o$ooo", -9000, 15990));
    assert_true(node_hold(trial.store, gliders.root, &error));
    assert_true(universe_set(trial.universe,
                             &(UniverseState){gliders, plain_life_rule("B3/S23:K32000*,32000"), 0}, &error));
    assert_done(universe_advance(trial.universe, 128000, NULL, &error), &error);
    assert_int_equal(universe_population(trial.universe), 10);
    assert_int_not_equal(universe_state(trial.universe)->tree.root, gliders.root);
    assert_done(universe_advance(trial.universe, 128000, NULL, &error), &error);
    assert_int_equal(universe_state(trial.universe)->tree.root, gliders.root);
    end(&trial);
}

TEST(a_strip_outlives_its_windows) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Trial trial = begin(seed, 16 * MEBIBYTE);
        trial.plain.rule = plain_life_rule(seed % 2 ? "B12/S1:T0,5" : "B013/S2:P5,0");
        sow(&trial, 20, 20);
        wander(&trial, 3, 400);
        end(&trial);
    }
}

/* The window is cut short by a dead edge, or rolled across a joined one. */
TEST(a_patch_in_the_corner_of_a_large_grid_follows_the_reference) {
    const char *grids[] = {"P601,7", "P7,601", "T601,7", "T7,601", "T0,530", "P520,530", "T520,530"};
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(grids); seed++) {
        Trial trial = begin(seed, 16 * MEBIBYTE);
        trial.plain.rule.topology = plain_life_rule(test_printf("B3/S23:%s", grids[seed / 4])).topology;
        sow(&trial, 7, 7);
        BitGrid *cells = &trial.plain.cells;
        for (int32_t y = 0; y < cells->height; y++) {
            for (int32_t x = 0; x < cells->width; x++) {
                const bool kept =
                    (seed % 2 ? x : cells->width - 1 - x) < 9 && (seed & 2 ? y : cells->height - 1 - y) < 9;
                bit_grid_set(cells, x, y, kept && bit_grid_get(cells, x, y));
            }
        }
        hand_over(&trial);
        for (int32_t move = 0; move < 2; move++) {
            advance_and_compare(&trial, seed < 16 ? 90 : 1);
        }
        end(&trial);
    }
}

/* Too long for the reference, so the engines, which it vouches for above, are held to each other. */
static void compare_long_runs(uint64_t seed, const char *rule, size_t budget) {
    Trial trials[] = {begin(seed, 64 * MEBIBYTE), begin(seed, budget)};
    for (size_t i = 0; i < 2; i++) {
        universe_use_kernel(trials[i].universe, kernel_available(0));
        trials[i].plain.rule = plain_life_rule(rule);
        sow(&trials[i], 100, 100);
    }
    const Host hosts[] = {plain_life_host(seed), plain_life_host(seed + 4)};
    universe_prefer(trials[0].universe, ENGINE_TILES);
    for (int32_t move = 0; move < 8; move++) {
        const int64_t generations = pick(&trials[0], 0, 1) ? pick(&trials[0], 1, 600) : 256;
        Error error;
        BitGrid grids[2];
        universe_prefer(trials[1].universe, move % 4 == 3 ? ENGINE_TILES
                                            : seed % 2    ? ENGINE_HASH
                                                          : ENGINE_AUTO);
        for (size_t i = 0; i < 2; i++) {
            assert_done(universe_advance(trials[i].universe, generations, &hosts[i], &error), &error);
            assert_true(bit_grid_create(&grids[i], 2048, 2048, &error));
            tree_to_grid(trials[i].store, universe_state(trials[i].universe)->tree, -1024, -1024, &grids[i]);
        }
        assert_true(bit_grid_equals(&grids[0], &grids[1]));
        bit_grid_free(&grids[0]);
        bit_grid_free(&grids[1]);
    }
    end(&trials[0]);
    end(&trials[1]);
}

TEST(long_runs_agree_even_when_collections_come_in_mid_step) {
    const char *rules[] = {
        "B3/S23",      "B36/S23", "B2-a/S12", "B0123478/S01234678", "B3678/S34678", "B0123-a45678/S01234-q56",
        "B0123-a4/S01"};
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(rules); seed++) {
        compare_long_runs(seed, rules[seed / 4], seed % 4 < 2 ? 16 * MEBIBYTE : MEBIBYTE / 8);
    }
}

TEST_MAIN(cmocka_unit_test(the_plane_follows_the_reference),
          cmocka_unit_test(soups_that_settle_under_a_table_follow_the_reference),
          cmocka_unit_test(bounded_grids_follow_the_reference),
          cmocka_unit_test(hashlife_on_bounded_grids_follows_the_reference),
          cmocka_unit_test(a_glider_under_hashlife_meets_every_kind_of_edge),
          cmocka_unit_test(two_gliders_go_round_a_klein_bottle_that_is_far_larger_than_the_budget),
          cmocka_unit_test(a_strip_outlives_its_windows),
          cmocka_unit_test(a_patch_in_the_corner_of_a_large_grid_follows_the_reference),
          cmocka_unit_test(long_runs_agree_even_when_collections_come_in_mid_step))
