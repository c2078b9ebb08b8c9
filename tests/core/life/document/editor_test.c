/* Edits, history, and what is drawn and said of the result. */
#include "core/formats/life/pattern.h"
#include "core/life/document/editor.h"
#include "core/life/engine/generations.h"
#include "core/life/render/render.h"
#include "support/test.h"

static Editor editor;
static Error error;
static Message warning;

static const UniverseState *now(void) {
    return &history_now(editor.history)->state;
}

static void apply(PatternEdit edit) {
    warning = (Message){0};
    assert_done(editor_apply(&editor, &edit, &warning, &error), &error);
}

static UniverseState state_of(const char *rle) {
    Pattern pattern = {0};
    assert_done(
        pattern_read(&(PatternContext){.store = editor.store}, FORMAT_RLE, span_of(rle), &pattern, &error),
        &error);
    return pattern.state;
}

static void open_rle(const char *rle) {
    assert_done(
        history_change(editor.history, CHANGE_FRESH,
                       &(EditState){.state = state_of(rle), .source = history_now(editor.history)->source},
                       &error),
        &error);
}

static void set_rule(const char *text) {
    PatternEdit edit = {.kind = EDIT_RULE};
    assert_done(rule_parse(span_of(text), &edit.rule, &error), &error);
    apply(edit);
}

static void assert_cells(const char *rle) {
    assert_int_equal(state_of(rle).tree.root, now()->tree.root);
}

static void go_to(int64_t generation) {
    assert_done(history_seek_snapshot(editor.history, generation, &error), &error);
    assert_done(history_advance(editor.history, generation - now()->generation, NULL, &error), &error);
}

/* Node ids do not outlast a collection, so cells are compared by this. */
static uint64_t digest(void) {
    BitGrid grid;
    assert_done(bit_grid_create(&grid, 512, 512, &error), &error);
    tree_to_grid(editor.store, now()->tree, -256, -256, &grid);
    uint64_t sum = 0;
    for (size_t i = 0; i < grid.stride * 512; i++) {
        sum = (sum ^ grid.words[i] ^ sum >> 29) * 0x9E3779B97F4A7C15 + 1;
    }
    bit_grid_free(&grid);
    return sum;
}

static void check_going_back(const char *rule, int32_t side) {
    enum { LAST = 150 };
    uint64_t seen[LAST + 1];
    Random random = random_seeded(7);
    set_rule(rule);
    apply((PatternEdit){
        .kind = EDIT_RANDOM, .box = {-side / 2, -side / 2, side / 2, side / 2}, .fill.seed = 3});
    for (int64_t generation = 0; generation <= LAST; generation++) {
        go_to(generation);
        if (generation % 40 == 20) {
            apply((PatternEdit){.kind = EDIT_TOGGLE, .at = {1, 2}});
        }
        seen[generation] = digest();
    }
    for (int64_t generation = LAST; generation >= 0; generation -= 1 + (int64_t)random_below(&random, 4)) {
        go_to(generation);
        assert_int_equal(digest(), seen[generation]);
    }
}

TEST(going_back_gives_the_cells_that_going_forward_gave) {
    check_going_back("B3/S23", 60);
    check_going_back("B013/S2", 20);
    check_going_back("B3/S23:K40*,30", 60);
}

TEST(it_does_so_when_the_budget_cannot_keep_the_snapshots) {
    editor_free(&editor);
    assert_done(editor_create(&editor, node_store_create(2 * MEBIBYTE, NULL, &error), &error), &error);
    check_going_back("B3/S23", 480);
    node_store_collect(editor.store);
    assert_true(node_store_live_bytes(editor.store) < MEBIBYTE);
}

TEST(an_edit_is_undone_even_after_playing_on) {
    open_rle("3o!");
    apply((PatternEdit){.kind = EDIT_TOGGLE, .at.x = 10});
    apply((PatternEdit){.kind = EDIT_PAINT, .at.x = 11});
    apply((PatternEdit){.kind = EDIT_PAINT, .at.x = 1});
    go_to(1);
    go_to(5);
    apply((PatternEdit){.kind = EDIT_UNDO});
    assert_cells("3o7b2o!");
    apply((PatternEdit){.kind = EDIT_UNDO});
    assert_cells("3o!");
    apply((PatternEdit){.kind = EDIT_REDO});
    apply((PatternEdit){.kind = EDIT_REDO});
    assert_int_equal(now()->generation, 5);
    assert_false(history_can_move(editor.history, DIRECTION_REDO));
}

TEST(going_back_past_an_edit_can_be_undone) {
    open_rle("2o$2o!");
    go_to(10);
    apply((PatternEdit){.kind = EDIT_TOGGLE, .at.x = 9});
    go_to(12);
    go_to(3);
    go_to(10);
    assert_cells("2o$2o!");
    apply((PatternEdit){.kind = EDIT_UNDO});
    go_to(10);
    assert_cells("2o7bo$2o!");
}

TEST(the_plot_spans_the_whole_past_in_order) {
    open_rle("b2o$2o$bo!");
    for (int64_t generation = 1; generation <= 1200; generation++) {
        go_to(generation);
        if (generation % 3 == 0 && generation < 900) {
            set_rule("B3/S23");
        }
    }
    PopulationPlot plot;
    segment_plot(history_segment(editor.history), 1200, &plot);
    assert_in_range(plot.count, PLOT_POINTS / 2, PLOT_POINTS);
    assert_true(plot.points[0].generation == 0 && plot.points[0].population == 5);
    assert_true(plot.points[plot.count - 1].generation == 1200 &&
                plot.points[plot.count - 1].population == 116);
    for (size_t i = 1; i < plot.count; i++) {
        assert_true(plot.points[i].generation > plot.points[i - 1].generation);
    }
}

TEST(the_plot_closes_in_on_the_start_of_a_long_past) {
    open_rle("bo$2bo$3o!");
    go_to(1000000000);
    for (int64_t generation = 1; generation <= 1000; generation++) {
        go_to(generation);
    }
    PopulationPlot plot;
    segment_plot(history_segment(editor.history), 1000, &plot);
    assert_true(plot.count > PLOT_POINTS / 4 && plot.points[plot.count - 1].generation == 1000);
    segment_plot(history_segment(editor.history), 0, &plot);
    assert_int_equal(plot.points[plot.count - 1].generation, 1000000000);
}

TEST(a_selection_passes_over_other_cells_and_turns_in_place) {
    open_rle("2o2bo!");
    apply((PatternEdit){.kind = EDIT_SELECT, .box = {0, 0, 1, 0}});
    for (int32_t i = 0; i < 6; i++) {
        apply((PatternEdit){.kind = EDIT_NUDGE, .at.x = 1});
    }
    assert_cells("4bob2o!");
    open_rle("4o$o!");
    apply((PatternEdit){.kind = EDIT_SELECT_ALL});
    apply((PatternEdit){.kind = EDIT_TURN, .orientation = ORIENTATION_CLOCKWISE});
    assert_cells("#CXRLE Pos=1,-1\n2o$bo$bo$bo!");
    for (int32_t i = 0; i < 3; i++) {
        apply((PatternEdit){.kind = EDIT_TURN, .orientation = ORIENTATION_CLOCKWISE});
    }
    assert_cells("4o$o!");
}

TEST(a_grid_keeps_edits_inside_and_says_what_it_cost) {
    open_rle("#CXRLE Pos=100,100\n6o!");
    set_rule("B3/S23:P4,4");
    assert_cells("#CXRLE Pos=-2,0\n4o!");
    assert_contains(test_say(&warning), "2 cells did not fit");
    apply((PatternEdit){.kind = EDIT_SELECT, .box = {-50, -50, 50, 50}});
    assert_false(editor_apply(&editor, &(PatternEdit){.kind = EDIT_NUDGE, .at.x = 1}, &warning, &error));
    apply((PatternEdit){.kind = EDIT_TOGGLE, .at.x = 2});
    assert_cells("#CXRLE Pos=-2,0\n4o!");
    assert_done(editor_set_ghost(&editor, state_of("3o!").tree, &now()->rule, &error), &error);
    assert_false(editor_apply(&editor, &(PatternEdit){.kind = EDIT_PLACE, .at.x = 9}, &warning, &error));
    apply((PatternEdit){.kind = EDIT_PLACE, .at = {1, 1}});
    assert_cells("#CXRLE Pos=-2,0\n4o$2b2o!");
    assert_contains(test_say(&warning), "1 cell did not fit");
}

TEST(a_huge_random_fill_is_refused) {
    apply((PatternEdit){.kind = EDIT_SELECT, .box = TREE_WORLD});
    assert_false(editor_apply(&editor, &(PatternEdit){.kind = EDIT_RANDOM}, &warning, &error));
    assert_contains(test_say(&error.message), "2^28");
}

TEST(shades_follow_the_population_of_each_block) {
    enum { WIDTH = 45, HEIGHT = 37 };
    apply((PatternEdit){.kind = EDIT_RANDOM, .box = {-70, -50, 90, 60}, .fill.seed = 1});
    go_to(30);
    const Tree tree =
        tree_union(editor.store, now()->tree, tree_solid(editor.store, (Box){-400, 5, -3, 300}, 1));
    for (int32_t level = 0; level < 62; level += 1 + level / 8 * 9) {
        const Viewport view = {-20, -17, WIDTH, HEIGHT, level};
        uint8_t shades[WIDTH * HEIGHT];
        uint8_t shade_by_count[65] = {0};
        render_cells(editor.store, tree, view, shades);
        for (int32_t i = 0; i < WIDTH * HEIGHT && level < 57; i++) {
            const int64_t side = (int64_t)1 << level;
            const int64_t x = (view.x + i % WIDTH) * side;
            const int64_t y = (view.y + i / WIDTH) * side + (level > 0);
            const Uint128 count = tree_population(
                editor.store, tree_crop(editor.store, tree, (Box){x, y, x + side - 1, y + side - 1}));
            assert_true(count == 0 ? shades[i] == SHADE_EMPTY : shades[i] >= SHADE_FAINTEST);
            assert_true(count * 2 < (Uint128)side * (Uint128)side || shades[i] == SHADE_FULL);
            if (count < COUNT_OF(shade_by_count)) {
                assert_true(shade_by_count[count] == 0 || shade_by_count[count] == shades[i]);
                shade_by_count[count] = shades[i];
            }
        }
    }
}

TEST(fates_foretell_the_next_generation_in_any_rule) {
    static const char *const RULES[] = {"B3/S23",         "B2-a/S12:T20+3,14", "B2/S34H:K20,14*+1",
                                        "B013/S2:P20,14", "B13/S012V:S14",     "B36/S125:C20,14"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        const Viewport view = {-7 - 3 * (i != 4), -7, i == 4 ? 14 : 20, 14, 0};
        uint8_t shades[20 * 14];
        set_rule(RULES[i]);
        apply((PatternEdit){.kind = EDIT_RANDOM, .box = {-20, -20, 20, 20}, .fill.seed = i});
        go_to(1);
        const UniverseState before = *now();
        assert_done(render_fates(editor.store, &before, view, shades, &error), &error);
        go_to(2);
        for (int32_t cell = 0; cell < view.width * view.height; cell++) {
            const int64_t x = view.x + cell % view.width;
            const int64_t y = view.y + cell / view.width;
            const Fate fate = fate_explain(editor.store, &before, x, y).fate;
            assert_int_equal(shades[cell], fate == FATE_STAYS_EMPTY ? SHADE_EMPTY : SHADE_FATES + fate);
            assert_int_equal(fate == FATE_BORN || fate == FATE_SURVIVES,
                             tree_get(editor.store, now()->tree, x, y));
        }
    }
}

TEST(a_cell_says_why) {
    static const char *const CASES[][2] = {
        {"x=0,y=0\n$3o!", "Will survive: it has 2 live neighbours."},
        {"x=0,y=0\n$2o!", "Will die of loneliness: it has 1 live neighbour, too few."},
        {"x=0,y=0\n3o$2o!", "Will die of crowding: it has 4 live neighbours, too many."},
        {"x=0,y=0\n3o!", "Will be born: it has 3 live neighbours."},
        {"x=0,y=0,rule=B36/S23\n2o!", "Stays empty: it has 2 live neighbours, and a birth takes 3 or 6."},
        {"x=0,y=0\n2o!", "Stays empty: it has 2 live neighbours, and a birth takes 3."},
        {"x=0,y=0,rule=B3678/S34678\no!",
         "Stays empty: it has 1 live neighbour, and a birth takes 3, 6, 7 or 8."},
        {"x=0,y=0,rule=B/S2\no!", "Stays empty: in this rule no cell is born."},
        {"x=0,y=0,rule=B3/S13\n$3o!", "Will die: it has 2 live neighbours, and survival takes 1 or 3."},
        {"x=0,y=0,rule=B2/S\n$bo!", "Will die: in this rule no cell survives."},
        {"x=0,y=0,rule=B2-a/S12\n2o!", "Stays empty: 2 live neighbours in this shape (2a) give no birth."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const UniverseState board = state_of(CASES[i][0]);
        const FateExplanation explanation = fate_explain(editor.store, &board, 1, 1);
        assert_string_equal(test_say(&explanation.sentence), CASES[i][1]);
    }
}

TEST(generations_are_read_as_people_type_them) {
    static const struct {
        const char *text;
        int64_t value; /* negative if refused */
    } CASES[] = {
        {" 0 ", 0},
        {"1,000,000", 1000000},
        {"1e9", 1000000000},
        {"2.5E3", 2500},
        {"2^40", (int64_t)1 << 40},
        {"10^3", 1000},
        {"2^62", LIFE_LIMIT},
        {"2^63", -1},
        {"1e99999999999999999999", -1},
        {"1.5", -1},
        {"-1", -1},
        {"1,5", -1},
        {"2^-1", -1},
        {"", -1},
        {"ten", -1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        int64_t value = -1;
        assert_int_equal(generations_parse(span_of(CASES[i].text), ERROR_INPUT, &value, &error),
                         CASES[i].value >= 0);
        assert_int_equal(value, CASES[i].value);
    }
}

static int set_up(void **state __attribute__((unused))) {
    return !editor_create(&editor, node_store_create(NODE_STORE_DEFAULT_BUDGET, NULL, &error), &error);
}

static int tear_down(void **state __attribute__((unused))) {
    editor_free(&editor);
    return 0;
}

#define EDITING(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

TEST_MAIN(EDITING(going_back_gives_the_cells_that_going_forward_gave),
          EDITING(it_does_so_when_the_budget_cannot_keep_the_snapshots),
          EDITING(an_edit_is_undone_even_after_playing_on), EDITING(going_back_past_an_edit_can_be_undone),
          EDITING(the_plot_spans_the_whole_past_in_order),
          EDITING(the_plot_closes_in_on_the_start_of_a_long_past),
          EDITING(a_selection_passes_over_other_cells_and_turns_in_place),
          EDITING(a_grid_keeps_edits_inside_and_says_what_it_cost), EDITING(a_huge_random_fill_is_refused),
          EDITING(shades_follow_the_population_of_each_block),
          EDITING(fates_foretell_the_next_generation_in_any_rule), EDITING(a_cell_says_why),
          EDITING(generations_are_read_as_people_type_them))
