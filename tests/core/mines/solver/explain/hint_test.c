#include "core/mines/solver/positions.h"

static bool has_cell(const MineCells *cells, Cell cell) {
    for (size_t i = 0; i < cells->count; i++) {
        if (cell_equals(cells->items[i], cell)) {
            return true;
        }
    }
    return false;
}

static MineHint next_hint(const MinePosition *position) {
    MineAnalysis analysis = analysis_of(position);
    MineHint hint = {0};
    Error error;
    assert_done(mine_hint_next(position, &analysis, NULL, &hint, &error), &error);
    mine_analysis_free(&analysis);
    return hint;
}

static bool forces(const MinePosition *position, Premises premises, const MineStep *step) {
    const Oracle oracle = oracle_ask(position, premises);
    return !(bits_of(position, &step->safe) & ~oracle.always_safe & ~premises.safe) &&
           !(bits_of(position, &step->mines) & ~oracle.always_mines & ~premises.mines);
}

/* `known` holds the right flags, and what earlier steps proved. */
static void assert_step_holds(const MinePosition *position, Premises known, const MineStep *step) {
    assert_int_equal(bits_of(position, &step->known) & ~known.mines, 0);
    assert_true(step->title.id && step->sentence_count > 0 && step->safe.count + step->mines.count > 0);
    Premises premises = {.numbers = bits_of(position, &step->numbers),
                         .safe = known.safe,
                         .uses_count = step->kind == MINE_STEP_MINE_COUNT};
    premises.mines = premises.uses_count ? known.mines : bits_of(position, &step->known);
    assert_true(forces(position, premises, step));
    for (size_t i = 0; step->kind != MINE_STEP_ONE_NUMBER && known.safe == 0 && i < step->numbers.count;
         i++) {
        Premises fewer = premises;
        fewer.numbers ^= bit_of(position, step->numbers.items[i]);
        assert_false(forces(position, fewer, step));
    }
}

static void assert_proof_holds(const MinePosition *position, const MineHint *hint, Bits right_flags,
                               int kinds[]) {
    Premises known = {.mines = right_flags & ~bit_of(position, hint->cell)};
    assert_true(hint->step_count > 0);
    for (const MineStep *step = hint->steps; step < hint->steps + hint->step_count; step++) {
        assert_step_holds(position, known, step);
        known.safe |= bits_of(position, &step->safe);
        known.mines |= bits_of(position, &step->mines);
        kinds[step->kind]++;
    }
    const MineStep *last = &hint->steps[hint->step_count - 1];
    assert_true(has_cell(hint->kind == MINE_HINT_MINE ? &last->mines : &last->safe, hint->cell));
}

static void assert_explanations_hold(const MinePosition *position, const Oracle *oracle, Bits flags,
                                     int kinds[]) {
    MineAnalysis analysis = analysis_of(position);
    for (Bits rest = oracle->always_safe | oracle->always_mines; rest; rest &= rest - 1) {
        const int index = __builtin_ctzll(rest);
        const Cell cell = {index % position->size.width, index / position->size.width};
        MineHint hint = {0};
        Error error;
        assert_done(mine_hint_explain(position, &analysis, cell, NULL, &hint, &error), &error);
        assert_true(cell_equals(hint.cell, cell));
        assert_int_equal(hint.kind == MINE_HINT_MINE, oracle->always_mines >> index & 1);
        assert_proof_holds(position, &hint, flags & oracle->always_mines, kinds);
        mine_hint_free(&hint);
    }
    mine_analysis_free(&analysis);
}

static Bits scatter_flags(MinePosition *position, Random *random) {
    Bits flags = 0;
    for (size_t i = 0; i < mine_size_cells(position->size); i++) {
        if (position->tiles[i] == MINE_TILE_HIDDEN && random_below(random, 10) == 0) {
            position->tiles[i] = MINE_TILE_FLAGGED;
            flags |= (Bits)1 << i;
        }
    }
    return flags;
}

/* Whether any `count` more of `numbers` prove some cell safe. */
static bool some_prove_safe(const MinePosition *position, Premises premises, Bits numbers, int count) {
    if (count == 0) {
        return oracle_ask(position, premises).always_safe != 0;
    }
    for (; numbers; numbers &= numbers - 1) {
        Premises more = premises;
        more.numbers |= numbers & -numbers;
        if (some_prove_safe(position, more, numbers & (numbers - 1), count - 1)) {
            return true;
        }
    }
    return false;
}

/* If up to three numbers prove a safe cell outright, no step of the hint takes more. A 1-2-1 is two pairs. */
static void assert_is_simplest(const MinePosition *position, const MineHint *hint, Bits right_flags) {
    const int fewer = MIN((int)mine_hint_hardest_step(hint)->kind, 3);
    assert_false(
        some_prove_safe(position, (Premises){.mines = right_flags}, all_premises(position).numbers, fewer));
}

static MineHintKind kind_expected(const MinePosition *position, const Oracle *oracle, Bits flags) {
    if (oracle->always_safe) {
        return oracle->always_safe & flags ? MINE_HINT_WRONG_FLAG : MINE_HINT_SAFE;
    }
    return __builtin_popcountll(oracle->always_mines) == position->size.mines ? MINE_HINT_NONE
                                                                              : MINE_HINT_GUESS;
}

static void assert_hints_hold(const MinePosition *position, const MineHint *hint, Bits flags, int kinds[]) {
    const Oracle oracle = oracle_ask(position, all_premises(position));
    assert_int_equal(hint->kind, kind_expected(position, &oracle, flags));
    if (oracle.always_safe) {
        assert_proof_holds(position, hint, flags & oracle.always_mines, kinds);
    }
    if (hint->kind == MINE_HINT_SAFE) {
        assert_is_simplest(position, hint, flags & oracle.always_mines);
    }
    assert_explanations_hold(position, &oracle, flags, kinds);
}

TEST(every_step_is_forced_by_its_numbers_and_needs_them_all) {
    Random random = random_seeded(4);
    int kinds[MINE_STEP_MINE_COUNT + 1] = {0};
    for (int round = 0; round < 2000; round++) {
        BitGrid layout = test_random_grid(&random, 6, 4, 0.3);
        MinePosition position = position_showing(&layout, 0.55, &random);
        const Bits flags = scatter_flags(&position, &random);
        MineHint hint = next_hint(&position);
        /* Brute force is slow and hard hints are rare, so it sees all of those and a sample of the rest. */
        const bool is_hard =
            hint.step_count > 0 && hint.steps[hint.step_count - 1].kind >= MINE_STEP_THREE_NUMBERS;
        if (is_hard || round % 10 == 0) {
            assert_hints_hold(&position, &hint, flags, kinds);
        }
        mine_hint_free(&hint);
        mine_position_free(&position);
        bit_grid_free(&layout);
    }
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        assert_true(kinds[kind] >= 10);
    }
}

/* `titles` are those of the steps, each followed by a semicolon. */
static void assert_titles(const char *text, const char *titles) {
    MinePosition position = position_from(text);
    MineHint hint = next_hint(&position);
    const char *found = "";
    for (size_t i = 0; i < hint.step_count; i++) {
        found = test_printf("%s%s;", found, test_say(&hint.steps[i].title));
    }
    assert_string_equal(found, titles);
    mine_hint_free(&hint);
    mine_position_free(&position);
}

TEST(patterns_go_by_their_names) {
    assert_titles("5x2x2\nHHHHH\n11211", "The 1-1 pattern;");
    assert_titles("4x3x4\nHHHH\nH14H\nHHHH", "Two numbers together;");
    assert_titles("4x2x2\nHHHH\n121H", "The 1-2-1 pattern;");
    assert_titles("5x2x2\nHHHHH\nH1221", "The 1-2-2-1 pattern;");
    assert_titles("5x3x2\nHHHHH\nH121H\nHHHHH", "The 1-2-1 pattern, in the open;");
    assert_titles("5x1x1\n1HHHH", "One number;Counting the mines;");
}

TEST(an_unflagged_mine_is_shown_first_and_a_flagged_one_is_not) {
    assert_titles("5x1x2\n1H1HH", "One number;One number;");
    assert_titles("5x1x2\n1F1HH", "One number;");
}

TEST(a_wrong_flag_comes_before_a_simpler_hint) {
    MinePosition position = position_from("7x1x1\n0HH1H1F");
    MineHint hint = next_hint(&position);
    assert_int_equal(hint.kind, MINE_HINT_WRONG_FLAG);
    assert_int_equal(hint.cell.x, 6);
    mine_hint_free(&hint);
    mine_position_free(&position);
}

enum { MOST_LAYOUTS = 126, ANY_CELL = -1 };

/* The most of `layouts` that can be won with the `open` cells open, by trying every line of play. */
static int most_wins(const Bits neighbours[], int cells, const Bits layouts[], int count, Bits open,
                     int first) {
    int best = count == 1;
    for (int cell = MAX(first, 0); count > 1 && cell < (first < 0 ? cells : first + 1); cell++) {
        int wins = 0;
        for (int number = 0; !(open >> cell & 1) && number <= 8; number++) {
            Bits fitting[MOST_LAYOUTS];
            int fitting_count = 0;
            for (int i = 0; i < count; i++) {
                if (!(layouts[i] >> cell & 1) &&
                    __builtin_popcountll(layouts[i] & neighbours[cell]) == number) {
                    fitting[fitting_count++] = layouts[i];
                }
            }
            wins += most_wins(neighbours, cells, fitting, fitting_count, open | (Bits)1 << cell, ANY_CELL);
        }
        best = MAX(best, wins);
    }
    return best;
}

static void assert_first_guess_is_best(int32_t width, int32_t height, int32_t mines) {
    MinePosition position = {0};
    Error error;
    assert_done(mine_position_create(&position, (MineSize){width, height, mines}, &error), &error);
    const int cells = width * height;
    Bits neighbours[ORACLE_MAX_CELLS];
    for (int i = 0; i < cells; i++) {
        neighbours[i] = bits_around(&position, i);
    }
    Bits layouts[MOST_LAYOUTS];
    int count = 0;
    for (Bits layout = 0; layout >> cells == 0; layout++) {
        if (__builtin_popcountll(layout) == mines) {
            layouts[count++] = layout;
        }
    }
    MineHint hint = next_hint(&position);
    const int best = most_wins(neighbours, cells, layouts, count, 0, ANY_CELL);
    assert_int_equal(most_wins(neighbours, cells, layouts, count, 0, hint.cell.y * width + hint.cell.x),
                     best);
    assert_float_equal(hint.reason.arguments[0].real, (double)best / count, 1e-6);
    mine_hint_free(&hint);
    mine_position_free(&position);
}

TEST(an_endgame_is_played_perfectly) {
    for (int32_t mines = 1; mines <= 4; mines++) {
        assert_first_guess_is_best(3, 3, mines);
        assert_first_guess_is_best(4, 2, mines);
        assert_first_guess_is_best(7, 1, mines);
    }
}

static void assert_guess(const char *text, const char *reason, double chance) {
    MinePosition position = position_from(text);
    MineHint hint = next_hint(&position);
    assert_int_equal(hint.kind, MINE_HINT_GUESS);
    assert_contains(test_say(&hint.reason), reason);
    assert_float_equal(hint.chance, chance, 1e-6);
    mine_hint_free(&hint);
    mine_position_free(&position);
}

TEST(a_guess_gives_its_odds_and_its_reason) {
    /* The middle cell is as safe as the ends, but its number would say nothing. */
    assert_guess("3x1x1\nHHH", "wins most often: 66.7%", 1.0 / 3);

    assert_guess("16x2x10\nH12HHHHHHHHHHHHH\nH12HHHHHHHHHHHHH", "pocket", 0.5);
    assert_guess("16x2x10\nHH12HHHHHHHHHHHH\nHH12HHHHHHHHHHHH", "50/50", 0.5);
}

TEST(a_true_fifty_fifty_is_a_coin_toss) {
    MinePosition position = position_from("2x3x1\nHH\n11\n00");
    MineHint hint = next_hint(&position);
    assert_contains(test_say(&hint.summary), "coin toss");
    assert_false(hint.has_safer);
    mine_position_free(&position);
}

TEST(a_guess_that_is_not_the_safest_names_the_safer_cell_and_both_risks) {
    MinePosition position = position_from("16x2x6\nH12HHHHHHHHHHHHH\nH12HHHHHHHHHHHHH");
    MineHint hint = next_hint(&position);
    assert_true(hint.has_safer && hint.safer.x > 3);
    assert_contains(test_say(&hint.comparison), "12.5%, against 50");
    mine_position_free(&position);
}

TEST_MAIN(cmocka_unit_test(a_true_fifty_fifty_is_a_coin_toss),
          cmocka_unit_test(a_guess_that_is_not_the_safest_names_the_safer_cell_and_both_risks),
          cmocka_unit_test(every_step_is_forced_by_its_numbers_and_needs_them_all),
          cmocka_unit_test(patterns_go_by_their_names), cmocka_unit_test(an_endgame_is_played_perfectly),
          cmocka_unit_test(an_unflagged_mine_is_shown_first_and_a_flagged_one_is_not),
          cmocka_unit_test(a_wrong_flag_comes_before_a_simpler_hint),
          cmocka_unit_test(a_guess_gives_its_odds_and_its_reason))
