#include "core/life/analysis/identify.h"
#include "core/life/plain_life.h"

static const char GLIDER[] = ".o$..o$ooo";
static const char DIEHARD[] = "......o$oo$.o...ooo";

static const char *KINDS[] = {"unknown", "dies", "still", "oscillator", "spaceship"};

static const char *say(Identity identity, const char *apgcode) {
    return test_printf("%s from %d period %d by %d,%d %s", KINDS[identity.kind], (int)identity.from,
                       (int)identity.period, (int)identity.dx, (int)identity.dy, apgcode);
}

static const char *identified(const char *rule, const char *rows, int64_t generations) {
    Error error;
    Identity identity;
    Buffer apgcode = {0};
    NodeStore *store = node_store_create(MEBIBYTE, NULL, &error);
    const UniverseState start = {plain_life_tree(store, rows, -1, -1), plain_life_rule(rule), 0};
    assert_done(identify(store, &start, generations, NULL, &identity, &apgcode, &error), &error);
    const char *said = say(identity, buffer_text(&apgcode));
    buffer_free(&apgcode);
    node_store_free(store);
    return said;
}

TEST(well_known_objects) {
    const char *cases[][2] = {
        {"oo$oo", "still from 0 period 1 by 0,0 xs4_33"},
        {"oo$o", "still from 1 period 1 by 0,0 xs4_33"},
        {"oooo", "still from 2 period 1 by 0,0 xs6_696"},
        {"ooo", "oscillator from 0 period 2 by 0,0 xp2_7"},
        {"oooooooooo", "oscillator from 2 period 15 by 0,0 xp15_4r4z4r4"},
        {GLIDER, "spaceship from 0 period 4 by 1,1 xq4_153"},
        {".o..o$o$o...o$oooo", "spaceship from 0 period 4 by -2,0 xq4_6frc"},
        {DIEHARD, "dies from 130 period 0 by 0,0 "},
        {".", "dies from 0 period 0 by 0,0 "},
        {".oo$oo$.o", "unknown from 0 period 0 by 0,0 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(identified("B3/S23", cases[i][0], 5000), cases[i][1]);
    }
}

TEST(the_generations_must_cover_the_start_and_one_period) {
    assert_contains(identified("B3/S23", DIEHARD, 130), "dies");
    assert_contains(identified("B3/S23", DIEHARD, 129), "unknown");
    assert_contains(identified("B3/S23", "oooooooooo", 17), "oscillator");
    assert_contains(identified("B3/S23", "oooooooooo", 16), "unknown");
    assert_contains(identified("B3/S23", "oo$oo", 0), "unknown");
}

TEST(a_ship_travels_only_along_an_infinite_axis) {
    assert_contains(identified("B3/S23:T10,7", GLIDER, 1000), "oscillator from 0 period 280 by 0,0");
    assert_contains(identified("B3/S23:T0,7", GLIDER, 1000), "spaceship from 0 period 28 by 7,0");
}

TEST(long_gaps_take_several_digits) {
    const int gaps[] = {2, 3, 4, 39, 40, 43, 80};
    const char *codes[] = {"w", "x", "y0", "yz", "yz0", "yzy0", "yzyzw"};
    const char *dots = "................................................................................";
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        const char *rows = test_printf("o%.*so$o$o$o", gaps[i], dots);
        assert_contains(identified("B/S012", rows, 10), test_printf("xs5_1%sf", codes[i]));
    }
}

TEST(a_code_is_not_turned_in_a_way_that_the_rule_forbids) {
    assert_contains(identified("B/S1", "o$.o", 10), "xs2_12");
    assert_contains(identified("B/S0", "o", 10), "xs1_1");
    assert_contains(identified("B/S0H", ".o$o", 10), "xs2_21");
}

/* By remembering every generation of a small grid, on which equal cells have equal roots. */
static Identity identify_plainly(NodeStore *store, PlainLife *life, int64_t limit) {
    NodeId roots[400];
    for (int64_t now = 0; now <= limit; now++, plain_life_advance(life, 1)) {
        roots[now] = plain_life_state(life, store).tree.root;
        if (roots[now] == NODE_EMPTY) {
            return (Identity){IDENTITY_DIES, now};
        }
        for (int64_t then = 0; then < now; then++) {
            if (roots[then] == roots[now] && (!rule_alternates(&life->rule) || (now - then) % 2 == 0)) {
                return (Identity){now - then > 1 ? IDENTITY_OSCILLATOR : IDENTITY_STILL_LIFE, then,
                                  now - then};
            }
        }
    }
    return (Identity){0};
}

TEST(random_grids_agree_with_remembering_every_generation) {
    Random random = random_seeded(7);
    for (int32_t round = 0; round < 400; round++) {
        Error error;
        Identity identity;
        NodeStore *store = node_store_create(MEBIBYTE, NULL, &error);
        PlainLife life = {plain_life_random_rule(&random), round % 2, -2, -2,
                          test_random_grid(&random, 5, 4, 0.4)};
        life.rule.topology = plain_life_rule(round % 3 ? "B/S:T5,4" : "B/S:K5*,4").topology;
        const int64_t limit = (int64_t)random_below(&random, round % 4 ? 40 : 400);
        const UniverseState start = plain_life_state(&life, store);
        assert_done(identify(store, &start, limit, NULL, &identity, NULL, &error), &error);
        assert_string_equal(say(identity, ""), say(identify_plainly(store, &life, limit), ""));
        bit_grid_free(&life.cells);
        node_store_free(store);
    }
}

static bool stop_at_zero(void *context) {
    return --*(int32_t *)context < 0;
}

TEST(it_can_be_stopped_anywhere_and_holds_nothing_afterwards) {
    Error error;
    Identity identity;
    NodeStore *store = node_store_create(MEBIBYTE, NULL, &error);
    const size_t empty = node_store_live_bytes(store);
    bool done = false;
    for (int32_t polls = 0; !done; polls += 3) {
        int32_t left = polls;
        Buffer apgcode = {0};
        const UniverseState start = {plain_life_tree(store, "oooooooooo", 0, 0), rule_conway(), 0};
        done = identify(store, &start, 100, &(Host){.context = &left, .should_stop = stop_at_zero}, &identity,
                        &apgcode, &error);
        assert_true(done ? polls > 0 : error.kind == ERROR_CANCELLED);
        node_store_collect(store);
        assert_int_equal(node_store_live_bytes(store), empty);
        buffer_free(&apgcode);
    }
    node_store_free(store);
}

TEST_MAIN(cmocka_unit_test(well_known_objects),
          cmocka_unit_test(the_generations_must_cover_the_start_and_one_period),
          cmocka_unit_test(a_ship_travels_only_along_an_infinite_axis),
          cmocka_unit_test(long_gaps_take_several_digits),
          cmocka_unit_test(a_code_is_not_turned_in_a_way_that_the_rule_forbids),
          cmocka_unit_test(random_grids_agree_with_remembering_every_generation),
          cmocka_unit_test(it_can_be_stopped_anywhere_and_holds_nothing_afterwards))
