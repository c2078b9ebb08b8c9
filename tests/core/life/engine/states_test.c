/* Every family beyond Life's own against a plain reference, on seeded random rules, grids, kernels, engines,
 * steps, edits, stops and threads. */
#include "core/life/analysis/fate.h"
#include "core/life/engine/drivers/sparse.h"
#include "core/life/engine/kernel/kernel.h"
#include "core/life/plain_life.h"
#include "core/life/rule/bounds.h"
#include "core/life/rule/marks.h"
#include "core/life/rule/rule_loader.h"
#include "core/life/store/tree_builder.h"

#include <math.h>

enum { HALF = 96, SIDE = 2 * HALF, LINES = 12 };

/* A line of a random table: a mask of states for the centre and each neighbour. Cells with `bound` set share
 * a variable, which is then the output too. */
typedef struct Line {
    uint32_t masks[9];
    bool bound[9];
    int32_t output;
} Line;

typedef struct Trial {
    Random random;
    NodeStore *store;
    Universe *universe;
    Rule rule;
    int64_t generation;
    Box box; /* beyond it all cells are 0 */
    uint8_t cells[SIDE][SIDE];
    int64_t polls_left;

    const Cell *ring;
    int32_t ring_size;
    int32_t turns;
    bool reflects;
    Line lines[LINES];
} Trial;

static Error error;
static RuleCache cache;

static int32_t pick(Trial *trial, int32_t low, int32_t high) {
    return low + (int32_t)random_below(&trial->random, (uint64_t)((int64_t)high - low + 1));
}

static uint8_t cell_at(const Trial *trial, int64_t x, int64_t y) {
    return topology_resolve(&trial->rule.topology, &x, &y) && box_contains(trial->box, box_of_cell(x, y))
               ? trial->cells[y + HALF][x + HALF]
               : 0;
}

static uint8_t fade(const Trial *trial, uint8_t state, bool lives) {
    return state <= 1 && lives ? 1 : state == 0 || state == trial->rule.states - 1 ? 0 : state + 1;
}

static uint8_t next_in_range(const Trial *trial, int64_t x, int64_t y) {
    const WideRule *wide = &trial->rule.wide;
    const int32_t range = trial->rule.range;
    int32_t count = 0;
    for (int32_t dy = -range; dy <= range; dy++) {
        for (int32_t dx = -range; dx <= range; dx++) {
            const bool sees =
                wide->shape == SHAPE_SQUARE ||
                (wide->shape == SHAPE_DIAMOND ? abs(dx) + abs(dy) <= range
                                              : dx * dx + dy * dy < (range + 0.5) * (range + 0.5));
            count += sees && (dx || dy || wide->counts_centre) && cell_at(trial, x + dx, y + dy) == 1;
        }
    }
    const uint8_t state = cell_at(trial, x, y);
    return fade(trial, state, count_set_has(state ? &wide->survival : &wide->birth, count));
}

/* The output, or -1 if the line does not match with the bound variable at `value`. */
static int32_t match(const Trial *trial, const Line *line, int32_t value, int32_t image, int64_t x,
                     int64_t y) {
    const int32_t size = trial->ring_size;
    const int32_t turn = image % trial->turns * size / trial->turns;
    for (int32_t i = 0; i <= size; i++) {
        const Cell at =
            i == 0
                ? (Cell){0, 0}
                : trial->ring[image < trial->turns ? (i - 1 + turn) % size : (size + turn - (i - 1)) % size];
        const uint8_t state = cell_at(trial, x + at.x, y + at.y);
        if (line->bound[i] ? state != value : !(line->masks[i] >> state & 1)) {
            return -1;
        }
    }
    return line->output < 0 ? value : line->output;
}

static uint8_t next_by_lines(const Trial *trial, int64_t x, int64_t y) {
    for (const Line *line = trial->lines; line < trial->lines + LINES; line++) {
        for (int32_t value = 1; value < (line->output < 0 ? trial->rule.states : 2); value++) {
            for (int32_t image = 0; image < trial->turns << trial->reflects; image++) {
                const int32_t output = match(trial, line, value, image, x, y);
                if (output >= 0) {
                    return (uint8_t)output;
                }
            }
        }
    }
    return cell_at(trial, x, y);
}

static uint8_t next_in_history(uint8_t state, bool lives, bool by_wall) {
    static const uint8_t IF_ALIVE[] = {1, 1, 1, 3, 3, 5, 6};
    static const uint8_t IF_DEAD[] = {0, 2, 2, 4, 4, 4, 6};
    return (lives && !(by_wall && state % 2) ? IF_ALIVE : IF_DEAD)[state];
}

static uint8_t next_state(const Trial *trial, const RuleTable *table, int64_t x, int64_t y) {
    const Rule *rule = &trial->rule;
    if (rule->family >= FAMILY_LARGER) {
        return rule->file ? next_by_lines(trial, x, y) : next_in_range(trial, x, y);
    }
    uint32_t arrangement = 0;
    uint32_t around = 0;
    for (int32_t bit = 0; bit < 9; bit++) {
        const uint8_t state = cell_at(trial, x + 1 - bit % 3, y + 1 - bit / 3);
        arrangement |= (uint32_t)(rule_has_marks(rule) ? state % 2 : state == 1) << bit;
        around |= (rule->neighbourhood >> bit & 1U) << state % 32;
    }
    const bool lives = rule_table_get(table, arrangement);
    const uint8_t state = cell_at(trial, x, y);
    return rule->family == FAMILY_HISTORY ? next_in_history(state, lives, around >> 6 & 1)
           : rule->family == FAMILY_SUPER ? marks_next(state, lives, around)
                                          : fade(trial, state, lives);
}

static void step_plainly(Trial *trial) {
    static uint8_t next[SIDE][SIDE];
    const RuleTable table = rule_table_at(&trial->rule, trial->generation++);
    const Box box = box_overlap(box_grown(trial->box, trial->rule.range), bounds_of(&trial->rule.topology));
    memset(next, 0, sizeof next);
    for (int64_t y = box.top; y <= box.bottom; y++) {
        for (int64_t x = box.left; x <= box.right; x++) {
            next[y + HALF][x + HALF] = next_state(trial, &table, x, y);
        }
    }
    memcpy(trial->cells, next, sizeof next);
    trial->box = box;
}

static UniverseState state_of(const Trial *trial) {
    UniverseState state = {TREE_EMPTY, trial->rule, trial->generation};
    TreeBuilder *builder = tree_builder_create(trial->store, &error);
    for (int64_t y = trial->box.top; y <= trial->box.bottom; y++) {
        for (int64_t x = trial->box.left; x <= trial->box.right; x++) {
            const uint8_t cell = cell_at(trial, x, y);
            assert_done(cell == 0 || tree_builder_add_run(builder, x, y, 1, cell, &error), &error);
        }
    }
    assert_done(tree_builder_finish(builder, &state.tree, &error), &error);
    tree_builder_free(builder);
    return state;
}

static void hand_over(Trial *trial) {
    const UniverseState state = state_of(trial);
    assert_done(universe_set(trial->universe, &state, &error), &error);
}

static const char *random_counts(Trial *trial, int32_t least, int32_t most) {
    const char *text = "";
    for (int32_t count = least; count <= most; count++) {
        text = pick(trial, 0, 2) == 0 ? test_printf("%s%d", text, count) : text;
    }
    return text;
}

static Rule random_generations(Trial *trial) {
    const int32_t states = (int32_t[]){3, 4, 9, 40, 256}[pick(trial, 0, 4)];
    const int32_t kind = pick(trial, 0, 3);
    const int32_t most = kind == 1 ? 6 : kind == 2 ? 4 : 8;
    const char *survival = random_counts(trial, 0, most);
    return plain_life_rule(test_printf("%s/%s%s/%d%s", survival, kind == 3 ? "2-a" : "2",
                                       random_counts(trial, 3, most), states,
                                       kind == 1   ? "H"
                                       : kind == 2 ? "V"
                                                   : ""));
}

static Rule random_larger(Trial *trial) {
    const int32_t range = (int32_t[]){1, 2, 3, 7, 8, 9, 11, 12}[pick(trial, 0, 7)];
    const WideShape shape = (WideShape)pick(trial, 0, 2);
    const int32_t size = wide_size(shape, range);
    const int32_t birth = pick(trial, 1, size / 4);
    const int32_t survival = pick(trial, 0, size / 3);
    const int32_t states = pick(trial, 2, 4);
    return plain_life_rule(test_printf("R%d,C%d,M%d,S%d..%d,%d,B%d..%d,N%c", range, states, pick(trial, 0, 1),
                                       survival, survival + size / 4, size, birth, birth + size / 5,
                                       "MNC"[shape]));
}

static Rule random_marks(Trial *trial, RuleFamily family) {
    Rule rule = plain_life_random_rule(&trial->random);
    rule.family = family;
    rule.states = family == FAMILY_HISTORY ? HISTORY_STATES : SUPER_STATES;
    return rule;
}

/* A line asks for some cell that is not 0, so that empty space stays so. */
static void write_random_line(Trial *trial, Line *line, int32_t states, Buffer *text) {
    const bool binds = pick(trial, 0, 3) == 0;
    const int32_t filled = pick(trial, 0, trial->ring_size);
    const char *inputs = "";
    line->output = binds ? -1 : pick(trial, 0, states - 1);
    for (int32_t i = 0; i <= trial->ring_size; i++) {
        line->bound[i] = binds && (i == filled || pick(trial, 0, 5) == 0);
        line->masks[i] = i == filled         ? 1U << pick(trial, 1, states - 1)
                         : pick(trial, 0, 2) ? (1U << states) - 1
                                             : (uint32_t)pick(trial, 1, (1 << states) - 1);
        buffer_printf(text, "var v%d={", i);
        for (uint32_t rest = line->masks[i]; rest; rest &= rest - 1) {
            buffer_printf(text, "%d%s", __builtin_ctz(rest), rest & (rest - 1) ? "," : "}\n");
        }
        inputs = line->bound[i] ? test_printf("%slive,", inputs) : test_printf("%sv%d,", inputs, i);
    }
    buffer_printf(text, "%s%s\n", inputs, binds ? "live" : test_printf("%d", line->output));
}

static Rule random_table(Trial *trial) {
    static const Cell RINGS[][8] = {{{-1, 0}, {1, 0}},
                                    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
                                    {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}},
                                    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    static const char *const NAMES[] = {"oneDimensional", "vonNeumann", "hexagonal", "Moore"};
    const int32_t shape = pick(trial, 0, 3);
    const int32_t states = pick(trial, 3, 4);
    trial->ring = RINGS[shape];
    trial->ring_size = 2 + 2 * shape;
    trial->turns = shape == 0 ? 1 : (int32_t[]){1, shape == 2 ? 3 : 4, trial->ring_size}[pick(trial, 0, 2)];
    trial->reflects = trial->turns > 3 && pick(trial, 0, 1);
    Buffer text = {0};
    buffer_printf(&text,
                  "@RULE Random\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s%s\nvar live={1,2%s}\n",
                  states, NAMES[shape], trial->turns == 1 ? "none" : test_printf("rotate%d", trial->turns),
                  trial->reflects ? "reflect" : "", states > 3 ? ",3" : "");
    for (size_t i = 0; i < LINES; i++) {
        write_random_line(trial, &trial->lines[i], states, &text);
    }
    Rule rule;
    assert_done(rule_load(&(RuleLoader){.cache = &cache}, span_of("Random"), test_keep(&text), &rule, &error),
                &error);
    return rule;
}

static void choose_grid(Trial *trial) {
    static const char *const FORMS[] = {"P%d,%d",    "T%d,%d", "T%d+3,%d", "T%d,%d-2", "K%d*,%d",
                                        "K%d,%d*+1", "C%d,%d", "S%d",      "T%d,0",    "P0,%d"};
    const int32_t width =
        pick(trial, 0, 5) == 0 && trial->rule.range < 4 ? pick(trial, 126, 140) : pick(trial, 1, 40);
    const int32_t height = pick(trial, 1, 36);
    Topology grid;
    assert_done(
        topology_parse(span_of(test_printf(FORMS[pick(trial, 0, 9)], width, height)), &grid, &error) &&
            rule_set_grid(&trial->rule, &grid, &error),
        &error);
}

static void sow(Trial *trial, int32_t count, int32_t last_state) {
    for (int32_t i = 0; i < count; i++) {
        const int32_t state = pick(trial, 0, 1) ? 1 : pick(trial, 0, last_state);
        const int32_t x = pick(trial, (int32_t)trial->box.left, (int32_t)trial->box.right);
        trial->cells[HALF + pick(trial, (int32_t)trial->box.top, (int32_t)trial->box.bottom)][HALF + x] =
            (uint8_t)state;
    }
    hand_over(trial);
}

static bool stop_when_due(void *context) {
    return ((Trial *)context)->polls_left-- <= 0;
}

static void check_explanation(Trial *trial) {
    const RuleTable table = rule_table_at(&trial->rule, trial->generation);
    const int32_t x = pick(trial, (int32_t)trial->box.left, (int32_t)trial->box.right);
    const int32_t y = pick(trial, (int32_t)trial->box.top, (int32_t)trial->box.bottom);
    const FateExplanation explanation = fate_explain(trial->store, universe_state(trial->universe), x, y);
    assert_int_equal(explanation.next, next_state(trial, &table, x, y));
    assert_true(strlen(test_say(&explanation.sentence)) > 0);
}

static void advance_and_compare(Trial *trial, int64_t generations) {
    Host host = plain_life_host((uint64_t)pick(trial, 0, 2));
    host.context = trial;
    host.should_stop = stop_when_due;
    trial->polls_left = pick(trial, 0, 4) == 0 ? pick(trial, 0, 2) : INT64_MAX;
    const int64_t goal = trial->generation + generations;
    const bool done = universe_advance(trial->universe, generations, &host, &error);
    const UniverseState *state = universe_state(trial->universe);
    assert_true(done ? state->generation == goal : error.kind == ERROR_CANCELLED);
    while (trial->generation < state->generation) {
        step_plainly(trial);
    }
    assert_int_equal(state->tree.root, state_of(trial).tree.root);
    check_explanation(trial);
}

/* By itself the universe would never give so small a grid to HashLife. */
static void hash_and_compare(Trial *trial, int64_t generations) {
    static Stepper stepper;
    stepper = (Stepper){.kernel = kernel_available(0), .alternates = rule_alternates(&trial->rule)};
    cell_rule_prepare(&stepper.cells, &trial->rule);
    stepper.has_small_tree = trial->rule.file && tree_plan_make(&trial->rule.file->tree, &stepper.tree);
    node_store_set_result_key(trial->store, (const uint64_t[RESULT_KEY_WORDS]){1});
    UniverseState state = *universe_state(trial->universe);
    assert_done(node_hold(trial->store, state.tree.root, &error), &error);
    const int64_t goal = trial->generation + generations;
    Advance advance = {trial->store, &stepper, {0}, &state, trial->generation, goal};
    HashLife hashlife = {.blocks = &STATE_BLOCKS};
    assert_int_equal(sparse_run(&hashlife, &advance, goal, INFINITY), OUTCOME_DONE);
    assert_int_equal(state.generation, goal);
    while (trial->generation < goal) {
        step_plainly(trial);
    }
    assert_int_equal(state.tree.root, state_of(trial).tree.root);
    hashlife_clear(&hashlife, trial->store);
}

static void run_trial(uint64_t seed, RuleFamily family) {
    static Trial trial;
    trial = (Trial){.random = random_stream(family, seed),
                    .store = node_store_create(32 * MEBIBYTE, NULL, &error),
                    .generation = (int64_t)seed % 3};
    trial.universe = universe_create(trial.store, &error);
    const Kernel *kernel = plain_life_kernel(pick(&trial, 0, (int32_t)plain_life_kernel_count() - 1));
    const Kernel slow = plain_life_slow_kernel(kernel);
    universe_use_kernel(trial.universe, seed % 4 == 1 ? &slow : kernel);
    trial.rule = family == FAMILY_GENERATIONS ? random_generations(&trial)
                 : family == FAMILY_LARGER    ? random_larger(&trial)
                 : family == FAMILY_TABLE     ? random_table(&trial)
                                              : random_marks(&trial, family);
    if (seed % 2 != 0) {
        choose_grid(&trial);
    }
    const Box grid = bounds_of(&trial.rule.topology);
    const bool is_wide = trial.rule.topology.width > 0;
    const bool is_high = trial.rule.topology.height > 0;
    trial.box = (Box){is_wide ? grid.left : -9, is_high ? grid.top : -7, is_wide ? grid.right : 6,
                      is_high ? grid.bottom : 8};
    const bool has_walls = family != FAMILY_HISTORY || seed % 3 == 0;
    sow(&trial, (int32_t)(box_width(trial.box) * box_height(trial.box) / 2),
        trial.rule.states - 1 - !has_walls);
    for (int32_t move = 0; move < (trial.rule.range > 3 ? 2 : 4); move++) {
        universe_prefer(trial.universe, (Engine)pick(&trial, ENGINE_AUTO, ENGINE_HASH));
        if (pick(&trial, 0, 2) == 0) {
            sow(&trial, 4, trial.rule.states - 1 - !has_walls);
        } else if (pick(&trial, 0, 2) == 0) {
            node_store_collect(trial.store);
        }
        advance_and_compare(&trial,
                            pick(&trial, 1, family == FAMILY_TABLE ? 5 : MAX(18 / trial.rule.range, 1)));
    }
    if (seed % 2 != 0 && family != FAMILY_LARGER && !rule_fills_space(&trial.rule)) {
        hash_and_compare(&trial, 4);
    }
    universe_free(trial.universe);
    node_store_free(trial.store);
    rule_cache_free(&cache);
}

static void run_trials(RuleFamily family, uint64_t count) {
    for (uint64_t seed = 0; seed < count; seed++) {
        run_trial(seed, family);
    }
}

TEST(history_follows_the_reference) {
    run_trials(FAMILY_HISTORY, 60);
}

TEST(super_follows_the_reference) {
    run_trials(FAMILY_SUPER, 20);
}

TEST(generations_follow_the_reference) {
    run_trials(FAMILY_GENERATIONS, 60);
}

TEST(larger_than_life_follows_the_reference) {
    run_trials(FAMILY_LARGER, 50);
}

TEST(tables_follow_the_reference) {
    run_trials(FAMILY_TABLE, 40);
}

/* Too long for the reference, so that windows are outgrown, blocks sleep and cycles are skipped. One run goes
 * in single steps of one engine; the other in long ones. */
static void compare_long_runs(const char *rule, int32_t last_state, Engine engine, int64_t generations) {
    static Trial trial;
    trial = (Trial){.random = random_seeded(7),
                    .store = node_store_create(64 * MEBIBYTE, NULL, &error),
                    .box = {-10, -10, 9, 9}};
    trial.universe = universe_create(trial.store, &error);
    assert_done(rule_load(&(RuleLoader){.cache = &cache}, span_of(rule), (Span){0}, &trial.rule, &error),
                &error);
    sow(&trial, 330, last_state);
    Universe *other = universe_create(trial.store, &error);
    assert_done(universe_set(other, universe_state(trial.universe), &error), &error);
    universe_prefer(trial.universe, ENGINE_TILES);
    universe_prefer(other, engine);
    for (int64_t i = 0; i < generations; i += 7) {
        UniverseState state = *universe_state(trial.universe);
        assert_done(universe_set(trial.universe, &(UniverseState){TREE_EMPTY, rule_conway(), 0}, &error) &&
                        universe_set(trial.universe, &state, &error) &&
                        universe_advance(trial.universe, MIN(7, generations - i), NULL, &error),
                    &error);
    }
    assert_done(universe_advance(other, generations, NULL, &error), &error);
    assert_int_equal(universe_state(other)->tree.root, universe_state(trial.universe)->tree.root);
    universe_free(other);
    universe_free(trial.universe);
    node_store_free(trial.store);
    rule_cache_free(&cache);
}

TEST(long_runs_agree_with_short_ones) {
    for (Engine engine = ENGINE_AUTO; engine <= ENGINE_HASH; engine++) {
        compare_long_runs("LifeHistory", 5, engine, 500);
        compare_long_runs("B2-a/S12History", 5, engine, 300);
        compare_long_runs("LifeHistory", 6, engine, 300);
        compare_long_runs("/2/3", 2, engine, 150);
    }
    compare_long_runs("R2,C0,M0,S5..9,B6..7,NC", 1, ENGINE_AUTO, 200);
    compare_long_runs("345/2/4:T300,40", 3, ENGINE_AUTO, 300);
    compare_long_runs("LifeHistory:T30,30", 5, ENGINE_AUTO, 3500);
    compare_long_runs("WireWorld:K30*,30", 3, ENGINE_AUTO, 3500);
}

/* A window around both would take 1,953 MiB. */
TEST(two_ships_of_three_states_go_round_a_klein_bottle_that_is_far_larger_than_the_budget) {
    NodeStore *store = node_store_create(16 * MEBIBYTE, NULL, &error);
    Universe *universe = universe_create(store, &error);
    UniverseState start = {0};
    assert_done(rule_load(&(RuleLoader){.cache = &cache}, span_of("/2/3:K32000*,32000"), (Span){0},
                          &start.rule, &error),
                &error);
    const Box parts[] = {{15000, 100, 15000, 101},
                         {15001, 100, 15001, 101},
                         {-9000, 15990, -8999, 15990},
                         {-9000, 15991, -8999, 15991}};
    start.tree = TREE_EMPTY;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        start.tree = tree_union(store, start.tree, tree_solid(store, parts[i], (uint8_t)(2 - i % 2)));
    }
    assert_done(node_hold(store, start.tree.root, &error) && universe_set(universe, &start, &error) &&
                    universe_advance(universe, 32000, NULL, &error),
                &error);
    const Tree halfway = universe_state(universe)->tree;
    assert_int_equal(universe_population(universe), 8);
    assert_int_equal(tree_get(store, halfway, 15001, 100), 1);
    assert_int_equal(tree_get(store, halfway, 8999, 15991), 1);
    assert_done(universe_advance(universe, 32000, NULL, &error), &error);
    assert_int_equal(universe_state(universe)->tree.root, start.tree.root);
    universe_free(universe);
    node_store_free(store);
    rule_cache_free(&cache);
}

TEST_MAIN(
    cmocka_unit_test(history_follows_the_reference), cmocka_unit_test(super_follows_the_reference),
    cmocka_unit_test(generations_follow_the_reference),
    cmocka_unit_test(larger_than_life_follows_the_reference), cmocka_unit_test(tables_follow_the_reference),
    cmocka_unit_test(long_runs_agree_with_short_ones),
    cmocka_unit_test(two_ships_of_three_states_go_round_a_klein_bottle_that_is_far_larger_than_the_budget))
