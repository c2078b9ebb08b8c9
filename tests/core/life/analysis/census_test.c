#include "core/formats/life/pattern.h"
#include "core/grid/turn.h"
#include "core/life/analysis/census/census_text.h"
#include "core/life/analysis/census/object_names.h"
#include "core/life/analysis/census/search.h"
#include "core/life/plain_life.h"
#include "platform/system.h"

#define GOSPER_GUN \
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"

static NodeStore *new_store(void) {
    Error error;
    return node_store_create(NODE_STORE_DEFAULT_BUDGET, NULL, &error);
}

static Census census_within(const char *text, CensusLimits limits) {
    PatternContext context = {.store = new_store(), .size_limit = MEBIBYTE};
    Pattern pattern = {0};
    Census census;
    Error error;
    assert_done(pattern_read(&context, pattern_detect(span_of(text)), span_of(text), &pattern, &error),
                &error);
    assert_done(census_take(context.store, &pattern.state, limits, NULL, &census, &error), &error);
    pattern_notes_free(&pattern.notes);
    node_store_free(context.store);
    return census;
}

static const char *verdict_within(const char *text, CensusLimits limits) {
    Census census = census_within(text, limits);
    Buffer words = {0};
    census_format(&census, 4, NULL, &words);
    const char *copy = test_printf("%s", buffer_text(&words));
    buffer_free(&words);
    census_free(&census);
    return copy;
}

static const char *verdict(const char *text) {
    return verdict_within(text, CENSUS_QUICK_LIMITS);
}

static const char *library_verdict(const char *name) {
    const Span file = test_read(test_printf("%s/../assets/patterns/%s.rle", TESTS_FOLDER, name));
    return verdict(test_printf("%.*s", (int)file.size, file.data));
}

TEST(methuselahs_settle_when_they_are_known_to) {
    assert_string_equal(
        verdict("b2o$2o$bo!"),
        "Settles at generation 1,103: 8 blocks, 6 gliders, 4 blinkers, 4 beehives and 3 more");
    assert_contains(library_verdict("acorn"),
                    "Settles at generation 5,206: 41 blinkers, 34 blocks, 30 beehives");
    assert_string_equal(library_verdict("diehard"), "Dies at generation 130");
    assert_contains(verdict("#CXRLE Gen=1001\nx = 3, y = 3\n3o$obo$obo!"), "Settles at generation 1,174: ");
    assert_string_equal(verdict("x = 0, y = 0\n!"), "No live cells");
}

TEST(the_limits_are_exact_and_named) {
    CensusLimits limits = CENSUS_QUICK_LIMITS;
    limits.generations = 173;
    assert_contains(verdict_within("3o$obo$obo!", limits), "Settles at generation 173");
    limits.generations = 172;
    assert_string_equal(verdict_within("3o$obo$obo!", limits), "Has not settled by generation 172");
    limits.generations = 0;
    assert_string_equal(verdict_within("3o!", limits), "Settled: 1 blinker");
    limits = (CensusLimits){100000, 100, INT64_MAX};
    assert_contains(verdict_within("b2o$2o$bo!", limits), "Too large to follow");
    limits = (CensusLimits){100000, 100000, 1000};
    assert_contains(verdict_within("b2o$2o$bo!", limits), "Too large to follow");
}

TEST(an_object_is_what_cannot_be_split) {
    assert_string_equal(verdict("2ob2o$2ob2o!"), "Settled: 2 blocks");
    assert_string_equal(verdict("2ob2o$2ob2o2$2ob2o$2ob2o!"), "Settled: 4 blocks");
    assert_string_equal(verdict("2o$o2bo$2b2o!"), "Settled: 1 aircraft carrier");
    assert_contains(verdict("3o$bo!"), ": 4 blinkers");
    assert_string_equal(library_verdict("queen-bee-shuttle"), "Settled: 1 oscillator of period 30");
    assert_string_equal(library_verdict("gabriels-p138"), "Settled: 1 oscillator of period 138");
}

TEST(a_ship_that_will_hit_something_has_not_settled) {
    assert_string_equal(verdict("bo$2bo$3o998$1020b2o$1020b2o!"), "Settled: 1 block, 1 glider");
    assert_string_equal(verdict("bo$2bo$3o998$1000b2o$1000b2o!"), "Dies at generation 3,990");
}

TEST(growth_is_named_with_its_period) {
    assert_string_equal(verdict(GOSPER_GUN "!"), "Gun, period 30: one glider each period");
    assert_string_equal(library_verdict("simkin-glider-gun"), "Gun, period 120: one glider each period");
    assert_string_equal(library_verdict("space-rake"), "Rake, period 20: one glider each period");
    assert_string_equal(library_verdict("blinker-puffer"), "Puffer, period 8: one blinker each period");
    assert_string_equal(library_verdict("ten-cell-growth"), "Puffer, period 288: 8 blocks each period");
    assert_contains(library_verdict("spacefiller"), "Grows quadratically");
}

TEST(a_gun_whose_stream_ends_in_a_distant_eater_is_an_oscillator) {
    const char *words = verdict(GOSPER_GUN "213$234b2o$234bo$235b3o$237bo!");
    assert_string_equal(words, "Settles at generation 837: 1 oscillator of period 30");
}

TEST(a_torus_has_its_objects_whole_across_the_edges) {
    assert_string_equal(verdict("x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!"), "Settled: 1 block");
    assert_string_equal(verdict("x = 3, y = 3, rule = B3/S23:T9,7\nbo$2bo$3o!"), "Settled: 1 glider");
    assert_string_equal(verdict("x = 8, y = 8, rule = B3/S23:T8,8\n8o2$8o2$8o2$8o!"),
                        "Settled: 1 other object");
}

TEST(a_name_holds_wherever_the_object_behaves_as_in_life) {
    assert_string_equal(verdict("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"), "Settled: 1 glider");
    assert_string_equal(verdict("x = 1, y = 1, rule = B3/S0\no!"), "Settled: 1 still life of 1 cell");
    assert_string_equal(verdict("x = 9, y = 2, rule = B3/S1\n2o4bo$7bo!"),
                        "Settled: 2 still lifes of 2 cells");
}

TEST(every_named_code_is_one_object_with_that_code) {
    assert_true(OBJECT_NAME_COUNT >= 100);
    for (size_t i = 0; i < OBJECT_NAME_COUNT; i++) {
        Census census = census_within(OBJECT_NAMES[i].code, CENSUS_QUICK_LIMITS);
        assert_int_equal(census.generation, 0);
        assert_int_equal(census.object_count, 1);
        assert_string_equal(census.kinds[0].code, OBJECT_NAMES[i].code);
        assert_ptr_equal(census.kinds[0].name, OBJECT_NAMES[i].name);
        census_free(&census);
    }
}

TEST(an_object_is_found_where_it_has_got_to) {
    Census census = census_within("x = 22, y = 3\nbo18b2o$2bo17b2o$3o!", CENSUS_QUICK_LIMITS);
    Error error;
    size_t object = 0;
    assert_true(census_object_at(&census, (GridCell){101, 100}, 400, &object, &error));
    const size_t kind = census_object_kind(&census, object);
    assert_string_equal(census.kinds[kind].code, "xq4_153");
    assert_true(census_object_at(&census, (GridCell){1, 0}, 400, &object, &error));
    assert_true(object == CENSUS_NO_OBJECT);
    BitGrid picture;
    assert_true(census_kind_picture(&census, kind, &picture, &error));
    assert_int_equal(picture.width * picture.height, 9);
    assert_int_equal(bit_grid_population(&picture), 5);
    bit_grid_free(&picture);
    census_free(&census);
}

static bool objects_are_the_pattern(const Census *census, NodeStore *store, const UniverseState *state) {
    LiveCells all = {0};
    LiveCells cells = {0};
    Error error;
    for (size_t i = 0; i < census->object_count; i++) {
        assert_true(census_object_cells(census, i, state->generation, &cells, &error));
        for (size_t j = 0; j < cells.count; j++) {
            live_cells_add(&all, cells.at[j].x, cells.at[j].y);
        }
    }
    live_cells_sort(&all);
    assert_true(live_cells_read(store, state->tree, &cells, &error));
    const bool same = all.count == cells.count &&
                      (all.count == 0 || memcmp(all.at, cells.at, all.count * sizeof *all.at) == 0);
    live_cells_free(&all);
    live_cells_free(&cells);
    return same;
}

TEST(the_objects_put_back_together_are_the_ash_from_the_very_generation) {
    static const char *const RULES[] = {"B3/S23",  "B36/S23",  "B3/S23:T32,24",      "B2-a/S12",
                                        "B2/S34H", "B36/S125", "B0123478/S01234678", "B012356/S04"};
    NodeStore *store = new_store();
    Error error;
    Universe *universe = universe_create(store, &error);
    for (size_t rule = 0; rule < COUNT_OF(RULES); rule++) {
        int settled = 0;
        for (int64_t number = 0; number < 16; number++) {
            const SoupKind kind = {plain_life_rule(RULES[rule]), 7,
                                   &SOUP_SYMMETRIES[number % 2 ? number : 0]};
            UniverseState soup;
            Census census;
            assert_true(soup_make(store, &kind, number, &soup, &error));
            soup.generation = number / 8;
            assert_true(universe_set(universe, &soup, &error));
            assert_true(
                census_take(store, &soup, (CensusLimits){3000, 3000, INT64_MAX}, NULL, &census, &error));
            const int64_t steps[] = {census.generation - soup.generation - 1, 1, 1, 1001};
            for (size_t i = 0; census.outcome == CENSUS_SETTLED && steps[0] >= 0 && i < COUNT_OF(steps);
                 i++) {
                assert_true(universe_advance(universe, steps[i], NULL, &error));
                if (objects_are_the_pattern(&census, store, universe_state(universe)) != (i > 0)) {
                    fail_msg("%s, soup %d, step %d", RULES[rule], (int)number, (int)i);
                }
            }
            settled += census.outcome == CENSUS_SETTLED;
            census_free(&census);
        }
        assert_true(settled >= 4);
    }
    universe_free(universe);
    node_store_free(store);
}

static SearchResults search(const SoupKind *kind, int64_t first, int64_t count, int32_t threads) {
    Host host = system_host();
    host.threads = threads;
    SearchResults results = {0};
    Error error;
    assert_done(search_soups(kind, first, count, &host, &results, &error), &error);
    return results;
}

TEST(a_search_is_the_same_in_any_batches_on_any_threads) {
    const SoupKind kind = {rule_conway(), 1, &SOUP_SYMMETRIES[0]};
    SearchResults whole = search(&kind, 0, 100, 1);
    SearchResults merged = search(&kind, 40, 60, 3);
    SearchResults more = search(&kind, 0, 40, 2);
    Error error;
    assert_true(search_results_merge(&merged, &more, &error));
    assert_int_equal(merged.outcomes[CENSUS_SETTLED].count, 100);
    assert_memory_equal(merged.longest, whole.longest, sizeof whole.longest);
    assert_int_equal(merged.objects.count, whole.objects.count);
    for (size_t i = 0; i < whole.objects.count; i++) {
        assert_string_equal(merged.objects.kinds[i].code, whole.objects.kinds[i].code);
        assert_int_equal(merged.objects.kinds[i].count, whole.objects.kinds[i].count);
        assert_int_equal(merged.objects.kinds[i].first, whole.objects.kinds[i].first);
    }
    search_results_free(&whole);
    search_results_free(&merged);
    search_results_free(&more);
}

TEST(a_soup_that_explodes_is_counted_as_such) {
    SearchResults results = search(&(SoupKind){plain_life_rule("B2/S"), 1, &SOUP_SYMMETRIES[0]}, 5, 3, 1);
    assert_int_equal(results.outcomes[CENSUS_TOO_LARGE].count, 3);
    assert_int_equal(results.outcomes[CENSUS_TOO_LARGE].first, 5);
    assert_int_equal(results.objects.count, 0);
    search_results_free(&results);
}

TEST(a_soup_has_its_symmetry_and_no_more) {
    NodeStore *store = new_store();
    for (size_t i = 0; i < SOUP_SYMMETRY_COUNT; i++) {
        const SoupKind kind = {rule_conway(), 3, &SOUP_SYMMETRIES[i]};
        UniverseState soup;
        LiveCells cells = {0};
        BitGrid grid;
        Error error;
        assert_true(soup_make(store, &kind, 0, &soup, &error));
        assert_true(live_cells_read(store, soup.tree, &cells, &error) &&
                    live_cells_draw(&cells, &grid, &error));
        for (Orientation orientation = 1; orientation < ORIENTATION_COUNT; orientation++) {
            BitGrid turned;
            assert_true(bit_grid_turn(&grid, orientation, &turned, &error));
            assert_int_equal(bit_grid_equals(&grid, &turned), kind.symmetry->orientations >> orientation & 1);
            bit_grid_free(&turned);
        }
        bit_grid_free(&grid);
        live_cells_free(&cells);
    }
    node_store_free(store);
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_census_and_a_search_can_be_cancelled) {
    const Host host = {.should_stop = always};
    const SoupKind kind = {rule_conway(), 1, &SOUP_SYMMETRIES[0]};
    NodeStore *store = new_store();
    UniverseState soup;
    Census census;
    SearchResults results = {0};
    Error error;
    assert_true(soup_make(store, &kind, 0, &soup, &error));
    assert_false(census_take(store, &soup, CENSUS_QUICK_LIMITS, &host, &census, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    assert_false(search_soups(&kind, 0, INT32_MAX, &host, &results, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    census_free(&census);
    node_store_free(store);
}

TEST_MAIN(cmocka_unit_test(methuselahs_settle_when_they_are_known_to),
          cmocka_unit_test(the_limits_are_exact_and_named),
          cmocka_unit_test(an_object_is_what_cannot_be_split),
          cmocka_unit_test(a_ship_that_will_hit_something_has_not_settled),
          cmocka_unit_test(growth_is_named_with_its_period),
          cmocka_unit_test(a_gun_whose_stream_ends_in_a_distant_eater_is_an_oscillator),
          cmocka_unit_test(a_torus_has_its_objects_whole_across_the_edges),
          cmocka_unit_test(a_name_holds_wherever_the_object_behaves_as_in_life),
          cmocka_unit_test(every_named_code_is_one_object_with_that_code),
          cmocka_unit_test(an_object_is_found_where_it_has_got_to),
          cmocka_unit_test(the_objects_put_back_together_are_the_ash_from_the_very_generation),
          cmocka_unit_test(a_search_is_the_same_in_any_batches_on_any_threads),
          cmocka_unit_test(a_soup_that_explodes_is_counted_as_such),
          cmocka_unit_test(a_soup_has_its_symmetry_and_no_more),
          cmocka_unit_test(a_census_and_a_search_can_be_cancelled))
