#include "core/mines/solver/guess/fifty_fifty.h"
#include "core/mines/solver/guess/guess.h"
#include "core/mines/solver/guess/lookahead.h"
#include "core/mines/solver/guess/outlook.h"
#include "core/mines/solver/positions.h"

#include <string.h>

enum { MOST_INDEXES = 64, AMPLE_WORK = 100000000 };

static void solve(MineSolver *solver, const char *text) {
    MinePosition position = position_from(text);
    assert_true(mine_solver_start(solver, position.size, NULL));
    assert_true(solver->grid->index_count <= MOST_INDEXES);
    mine_deducer_load(&solver->deducer, &position);
    assert_int_equal(mine_solve(solver), MINE_ANALYSIS_EXACT);
    assert_int_equal(solver->deducer.safe.count, 0);
    mine_position_free(&position);
}

static void finish(MineSolver *solver) {
    Error error;
    assert_done(mine_solver_finish(solver, &error), &error);
}

static CellIndex at(const MineSolver *solver, int x) {
    return cell_index(solver->grid, (Cell){x, 0});
}

static CellIndex look_ahead(MineSolver *solver, int64_t work) {
    double influence[MOST_INDEXES] = {0};
    assert_int_equal(mine_fifty_fifty_find(solver, AMPLE_WORK, influence), NO_CELL);
    return mine_lookahead_choose(solver, influence, work);
}

/* Scored by one move alone, each position gets a guess that wins at least 7 fewer games in 100. */
static const char *const DEEP_POSITIONS[] = {
    "7x4x7\n0001HHH\n1112HHH\nHH1HHHH\n11113HH",
    "7x4x7\n0001HHH\n01133HH\n01H3HHH\n012H3HH",
    "7x4x7\n001HHHH\n0013HHH\n0013HHH\n001HHHH",
};

TEST(looking_two_moves_ahead_finds_the_guess_of_perfect_play) {
    for (size_t i = 0; i < COUNT_OF(DEEP_POSITIONS); i++) {
        MineSolver solver;
        solve(&solver, DEEP_POSITIONS[i]);
        const MineGuess perfect = mine_guess_choose(&solver, MINE_ANALYSIS_EXACT);
        assert_int_equal(perfect.reason, MINE_GUESS_ENDGAME);
        assert_int_equal(look_ahead(&solver, AMPLE_WORK), perfect.index);
        finish(&solver);
    }
}

TEST(any_budget_gives_an_unknown_cell_and_leaves_the_grid_as_it_was) {
    MineSolver solver;
    solve(&solver, DEEP_POSITIONS[0]);
    const SolverGrid before = *solver.grid;
    SolverCell cells[MOST_INDEXES];
    const size_t size = (size_t)before.index_count * sizeof *cells;
    memcpy(cells, before.cells, size);
    for (int64_t work = 0; work < AMPLE_WORK; work = 2 * work + 1000) {
        assert_true(cell_is(solver.grid, look_ahead(&solver, work), CELL_UNKNOWN));
        assert_memory_equal(solver.grid->cells, cells, size);
        assert_int_equal(solver.grid->unknown_count, before.unknown_count);
        assert_int_equal(solver.grid->mines_left, before.mines_left);
    }
    finish(&solver);
}

static void suppose(MineSolver *solver, LayoutCounter *counter, const LayoutCounter *base, int x,
                    int number) {
    solver_grid_decide(solver->grid, at(solver, x), CELL_SAFE);
    solver_grid_open(solver->grid, at(solver, x), number);
    assert_int_equal(layout_counter_recount(counter, base, at(solver, x)), COUNT_DONE);
}

TEST(a_second_recount_keeps_the_numbers_that_the_first_left_alone) {
    MineSolver solver;
    solve(&solver, "11x1x4\nH1HHHHHHHHH");
    suppose(&solver, &solver.trial, &solver.counter, 9, 1);
    suppose(&solver, &solver.later_trials[0], &solver.trial, 3, 1);
    /* Two ways at the right end. At the left, one mine leaves two for three cells, and two leave one. */
    assert_float_equal(solver.later_trials[0].total.amount, 2 * (3 + 3), 1e-6);
    finish(&solver);
}

TEST(an_outlook_weighs_three_moves_and_the_doubt_removed) {
    MineSolver solver;
    solve(&solver, "6x1x2\nH1HHHH");
    const double doubt = mine_outlook_doubt(&solver.counter);
    assert_float_equal(doubt, 2 * 0.25 + 3 * 2.0 / 9, 1e-6);

    CellIndex interior[] = {at(&solver, 5)};
    const MineOutlookBase base = {solver.grid, {interior, 1}, doubt + 1};
    const MineOutlook outlook = mine_outlook_of(&base, &solver.counter);
    assert_int_equal(outlook.moves[0].index, at(&solver, 5));
    assert_int_equal(outlook.moves[1].index, at(&solver, 2));
    /* The first cell has nothing to tell, so the third move counts as one layout in six. */
    assert_int_equal(outlook.moves[2].index, NO_CELL);
    assert_float_equal(outlook.value, 0.55 * 2 / 3 + 0.28 / 2 + 0.17 / 6 + 0.025, 1e-6);
    finish(&solver);
}

TEST(a_fifty_fifty_counts_against_a_cell_that_it_makes_safe) {
    MineSolver solver;
    solve(&solver, "7x1x3\nH1HHHHH");
    double influence[MOST_INDEXES] = {0};
    assert_int_equal(mine_fifty_fifty_find(&solver, AMPLE_WORK, influence), NO_CELL);
    /* Of 12 layouts, one has mines in columns 2, 3 and 5, where 3 could as well be 4. */
    assert_float_equal(influence[at(&solver, 2)], 1.0 / 12, 1e-6);
    assert_float_equal(influence[at(&solver, 0)], -1.0 / 12, 1e-6);
    finish(&solver);
}

TEST_MAIN(cmocka_unit_test(looking_two_moves_ahead_finds_the_guess_of_perfect_play),
          cmocka_unit_test(any_budget_gives_an_unknown_cell_and_leaves_the_grid_as_it_was),
          cmocka_unit_test(a_second_recount_keeps_the_numbers_that_the_first_left_alone),
          cmocka_unit_test(an_outlook_weighs_three_moves_and_the_doubt_removed),
          cmocka_unit_test(a_fifty_fifty_counts_against_a_cell_that_it_makes_safe))
