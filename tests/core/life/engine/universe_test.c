/* A universe at its limits: of generations, coordinates and memory, and when it is stopped. */
#include "core/life/engine/bytes/bytes.h"
#include "core/life/engine/kernel/kernel.h"
#include "core/life/plain_life.h"
#include "core/life/store/tree_copy.h"
#include "core/life/store/tree_edit.h"

#include <math.h>

static const char GLIDER[] = ".o$..o$ooo";
static const char R_PENTOMINO[] = ".oo$oo$.o";

typedef struct World {
    NodeStore *store;
    Universe *universe;
    const UniverseState *state;
} World;

/* The blocks that a store has, so that a test can see its peak, and refuse it more. */
static struct {
    size_t size;
    size_t peak;
    size_t limit;
} memory;

static void *resize_counted(void *block, size_t old_size, size_t new_size) {
    if (new_size > old_size && memory.size + new_size - old_size > memory.limit) {
        return NULL;
    }
    memory.size += new_size - old_size;
    memory.peak = MAX(memory.peak, memory.size);
    if (new_size == 0) {
        host_release(NULL, block, old_size);
        return NULL;
    }
    return host_grow(NULL, block, old_size, new_size);
}

static World begin_at(const char *rule, const char *rows, int64_t x, int64_t y, Engine engine,
                      size_t budget) {
    Error error;
    memory.peak = 0;
    memory.limit = SIZE_MAX;
    World world = {node_store_create(budget, &(Host){.resize_block = resize_counted}, &error)};
    world.universe = universe_create(world.store, &error);
    world.state = universe_state(world.universe);
    universe_prefer(world.universe, engine);
    const UniverseState state = {plain_life_tree(world.store, rows, x, y), plain_life_rule(rule), 0};
    assert_done(universe_set(world.universe, &state, &error), &error);
    return world;
}

static World begin(const char *rule, const char *rows, Engine engine) {
    return begin_at(rule, rows, 0, 0, engine, 32 * MEBIBYTE);
}

static void end(World *world) {
    universe_free(world->universe);
    node_store_collect(world->store);
    assert_true(node_store_live_bytes(world->store) < 2 * sizeof(Leaf));
    node_store_free(world->store);
    assert_int_equal(memory.size, 0);
}

static void advance(World *world, int64_t generations) {
    Error error;
    assert_done(universe_advance(world->universe, generations, NULL, &error), &error);
}

static const char *refusal(World *world, int64_t generations) {
    Error error;
    assert_false(universe_advance(world->universe, generations, NULL, &error));
    return test_say(&error.message);
}

static void assert_shows(World *world, const char *rows, int64_t x, int64_t y) {
    assert_int_equal(world->state->tree.root, plain_life_tree(world->store, rows, x, y).root);
}

TEST(a_glider_flies_to_the_last_generation) {
    World world = begin("B3/S23", GLIDER, ENGINE_AUTO);
    advance(&world, 4);
    advance(&world, LIFE_LIMIT - 4);
    assert_shows(&world, GLIDER, LIFE_LIMIT / 4, LIFE_LIMIT / 4);
    assert_contains(refusal(&world, 1), "limit of 2^62");
    end(&world);
}

TEST(no_cell_passes_the_limit_of_coordinates) {
    const char *rules[] = {"B3/S23", "B3/S23", "B3/S23", "B3/S23:T0,20"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        World world = begin_at(rules[i], GLIDER, LIFE_LIMIT - 20000, 0, (Engine)(i % 3), 32 * MEBIBYTE);
        assert_contains(refusal(&world, 1000000), "coordinate limit");
        assert_int_equal(universe_population(world.universe), 5);
        assert_true(world.state->generation > 0);
        end(&world);
    }
}

TEST(populations_are_exact_beyond_64_bits) {
    World world = begin("B12345678/S012345678", "o", ENGINE_AUTO);
    advance(&world, LIFE_LIMIT - 1);
    const Uint128 side = 2 * (Uint128)(LIFE_LIMIT - 1) + 1;
    assert_true(universe_population(world.universe) == side * side);
    end(&world);
}

TEST(a_bounded_grid_leaps_over_its_cycles) {
    World world = begin("B3/S23:T30,17", GLIDER, ENGINE_HASH);
    advance(&world, 4 * 30 * 17 * (int64_t)1000000000000 + 8);
    assert_shows(&world, GLIDER, 2, 2);
    assert_int_equal(universe_engine(world.universe), ENGINE_BOUNDED);
    end(&world);
}

TEST(a_strip_leaps_along_with_its_spaceship) {
    const int64_t distance = 20 * (int64_t)1000000000001;
    World world = begin("B3/S23:T0,20", GLIDER, ENGINE_AUTO);
    advance(&world, 4 * distance);
    assert_shows(&world, GLIDER, distance, 0);
    end(&world);
    world = begin("B3/S23:T20,0", "ooo$o$.o", ENGINE_AUTO);
    advance(&world, 4 * distance);
    assert_shows(&world, "ooo$o$.o", 0, -distance);
    end(&world);
}

TEST(an_edit_ends_a_known_cycle) {
    World world = begin("B3/S23:T40,40", "ooo", ENGINE_AUTO);
    advance(&world, 1 << 20);
    const UniverseState edited = {plain_life_tree(world.store, GLIDER, 0, 0), world.state->rule, 1 << 20};
    Error error;
    assert_true(universe_set(world.universe, &edited, &error));
    advance(&world, 160 * 1000 + 4);
    assert_shows(&world, GLIDER, 1, 1);
    end(&world);
}

/* Only a window of such a grid is in memory, and it must follow the glider through every kind of edge. */
TEST(a_small_pattern_crosses_the_edges_of_a_large_grid) {
    const struct {
        const char *rule;
        const char *rows;
        int64_t x, y;
    } cases[] = {
        {"B3/S23:T2000,2000", GLIDER, 200, -900},
        {"B3/S23:T2000+70,2000", GLIDER, 270, -900},
        {"B3/S23:K2000*,2000", ".o$o$ooo", -203, -900},
        {"B3/S23:S2000", "o$o.o$oo", 897, 200},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World world = begin_at(cases[i].rule, GLIDER, -200, 700, ENGINE_AUTO, 32 * MEBIBYTE);
        advance(&world, 1600);
        assert_shows(&world, cases[i].rows, cases[i].x, cases[i].y);
        end(&world);
    }
}

TEST(sleeping_tiles_and_alternating_rules_go_any_distance) {
    World world = begin("B3/S23", "ooo", ENGINE_TILES);
    advance(&world, LIFE_LIMIT - 1);
    assert_shows(&world, "o$o$o", 1, -1);
    assert_int_equal(universe_engine(world.universe), ENGINE_TILES);
    end(&world);
    for (Engine engine = ENGINE_AUTO; engine <= ENGINE_HASH; engine++) {
        world = begin("B01234567/S", "oo$oo", engine);
        advance(&world, 11);
        const Uint128 early = universe_population(world.universe);
        advance(&world, 1000000000);
        assert_true(early > 0 && universe_population(world.universe) == early);
        end(&world);
    }
}

TEST(auto_gives_chaos_to_tiles_and_order_to_hashlife) {
    World world = begin("B34/S34", ".", ENGINE_AUTO);
    Random random = random_seeded(1);
    BitGrid soup = test_random_grid(&random, 300, 300, 0.5);
    UniverseState start = {tree_from_grid(world.store, &soup, 0, 0), world.state->rule, 0};
    Error error;
    assert_true(universe_set(world.universe, &start, &error));
    advance(&world, 256);
    assert_int_equal(universe_engine(world.universe), ENGINE_TILES);
    start = (UniverseState){plain_life_tree(world.store, R_PENTOMINO, 0, 0), rule_conway(), 0};
    assert_true(universe_set(world.universe, &start, &error));
    advance(&world, 1000000000000);
    assert_int_equal(universe_engine(world.universe), ENGINE_HASH);
    assert_int_equal(universe_population(world.universe), 116);
    bit_grid_free(&soup);
    end(&world);
}

static void scatter(World *world, const char *rows, int64_t spacing, int64_t side) {
    Random random = random_seeded(1);
    UniverseState start = {TREE_EMPTY, world->state->rule, 0};
    for (int64_t i = 0; i < side * side; i++) {
        const int64_t x = i % side * spacing + (int64_t)random_below(&random, 8);
        const int64_t y = i / side * spacing + (int64_t)random_below(&random, 8);
        start.tree = tree_union(world->store, start.tree, plain_life_tree(world->store, rows, x, y));
    }
    Error error;
    assert_true(universe_set(world->universe, &start, &error));
}

/* Pentadecathlons never let tiles sleep, and HashLife takes some hundreds of generations to learn them. */
TEST(auto_tries_hashlife_only_where_the_run_can_repay_it) {
    const int64_t runs[] = {120, 8190};
    for (size_t i = 0; kernel_available(i / 2); i++) {
        World world = begin("B3/S23", ".", ENGINE_AUTO);
        universe_use_kernel(world.universe, kernel_available(i / 2));
        scatter(&world, "..o....o$oo.oooo.oo$..o....o", 27, 40);
        advance(&world, runs[i % 2]);
        assert_int_equal(universe_engine(world.universe), i % 2 ? ENGINE_HASH : ENGINE_TILES);
        assert_int_equal(universe_population(world.universe), 12 * 40 * 40);
        end(&world);
    }
}

/* It could pay for the whole run out of the work that nobody would notice, but would never get ahead. */
TEST(auto_takes_a_small_chaotic_pattern_back_from_hashlife) {
    for (size_t i = 0; kernel_available(i); i++) {
        World world = begin("B3/S23", ".o$...o$oo..ooo", ENGINE_AUTO);
        universe_use_kernel(world.universe, kernel_available(i));
        advance(&world, 2048);
        assert_int_equal(universe_engine(world.universe), ENGINE_TILES);
        assert_int_equal(universe_population(world.universe), 430);
        end(&world);
    }
}

/* Its window takes over 2 MiB with the narrow margin, and over 4 MiB with the wide one. */
TEST(a_dense_patch_of_many_states_near_the_budget_stays_with_bytes) {
    for (size_t budget = 2; budget <= 4; budget += 2) {
        World world = begin_at("/2/3:T20000,20000", ".", 0, 0, ENGINE_AUTO, budget * MEBIBYTE);
        UniverseState state = *world.state;
        const Tree patch = tree_solid(world.store, (Box){-500, -500, 499, 499}, 1);
        const double work =
            BYTES_ENGINE.window_work(&(Advance){.store = world.store, .state = &state}, patch);
        assert_true(work == (budget == 2 ? INFINITY : 0));
        end(&world);
    }
}

static const char EXPLOSIVE[] = "oo.o$o..o$.ooo$o";

/* Whatever stopped it, the state must be one that an untroubled run passes through. */
static void assert_is_whole_generation(const World *world, const char *rule) {
    Error error;
    NodeMap copied = {0};
    NodeStore *store = node_store_create(64 * MEBIBYTE, NULL, &error);
    Universe *universe = universe_create(store, &error);
    const UniverseState start = {plain_life_tree(store, EXPLOSIVE, 0, 0), plain_life_rule(rule), 0};
    assert_true(universe_set(universe, &start, &error));
    assert_done(universe_advance(universe, world->state->generation, NULL, &error), &error);
    assert_int_equal(universe_state(universe)->tree.root,
                     tree_copy(world->store, world->state->tree, store, &copied).root);
    node_map_free(&copied);
    universe_free(universe);
    node_store_free(store);
}

TEST(a_pattern_that_outgrows_memory_stops_at_a_whole_generation) {
    for (int32_t i = 0; i < 8; i++) {
        const char *rule = i % 4 == 3 ? "B2/S:T0,900" : "B2/S";
        const bool by_budget = i < 4;
        World world =
            begin_at(rule, EXPLOSIVE, 0, 0, (Engine)(i % 4 % 3), by_budget ? MEBIBYTE : 64 * MEBIBYTE);
        memory.limit = by_budget ? SIZE_MAX : MEBIBYTE;
        assert_contains(refusal(&world, 1000000),
                        by_budget ? "budget of 1 MiB after generation" : "not enough memory");
        assert_true(world.state->generation > 100);
        assert_true(memory.peak <= MEBIBYTE + MEBIBYTE / 4); /* while the index is replaced, both are there */
        assert_is_whole_generation(&world, rule);
        end(&world);
    }
}

static bool stop_every_other_time(void *context) {
    return (*(int32_t *)context)++ % 2 != 0;
}

/* Stops then fall in loading, in collections and in growth. Just where depends on the work that the kernel
 * counts. */
TEST(a_run_that_is_stopped_all_the_time_still_arrives) {
    for (size_t i = 0; kernel_available(i / 4); i++) {
        const char *rule = i % 4 == 3 ? "B2/S:T700,700" : "B2/S";
        World world = begin_at(rule, EXPLOSIVE, 0, 0, (Engine)(i % 4 % 3), 2 * MEBIBYTE);
        universe_use_kernel(world.universe, kernel_available(i / 4));
        int32_t polls = 0;
        const Host host = {.context = &polls, .should_stop = stop_every_other_time};
        for (Error error; !universe_advance(world.universe, 600 - world.state->generation, &host, &error);) {
            assert_int_equal(error.kind, ERROR_CANCELLED);
            assert_true(polls < 100000);
        }
        assert_true(polls > 10);
        assert_is_whole_generation(&world, rule);
        end(&world);
    }
}

TEST_MAIN(cmocka_unit_test(a_glider_flies_to_the_last_generation),
          cmocka_unit_test(no_cell_passes_the_limit_of_coordinates),
          cmocka_unit_test(populations_are_exact_beyond_64_bits),
          cmocka_unit_test(a_bounded_grid_leaps_over_its_cycles),
          cmocka_unit_test(a_strip_leaps_along_with_its_spaceship),
          cmocka_unit_test(an_edit_ends_a_known_cycle),
          cmocka_unit_test(a_small_pattern_crosses_the_edges_of_a_large_grid),
          cmocka_unit_test(sleeping_tiles_and_alternating_rules_go_any_distance),
          cmocka_unit_test(auto_gives_chaos_to_tiles_and_order_to_hashlife),
          cmocka_unit_test(auto_tries_hashlife_only_where_the_run_can_repay_it),
          cmocka_unit_test(auto_takes_a_small_chaotic_pattern_back_from_hashlife),
          cmocka_unit_test(a_dense_patch_of_many_states_near_the_budget_stays_with_bytes),
          cmocka_unit_test(a_pattern_that_outgrows_memory_stops_at_a_whole_generation),
          cmocka_unit_test(a_run_that_is_stopped_all_the_time_still_arrives))
