#include "core/mines/solver/solver.h"

#include "core/mines/solver/estimate.h"

#include <stdlib.h>

static void free_solver(MineSolver *solver) {
    mine_deducer_free(&solver->deducer);
    mine_census_free(&solver->census);
    mine_census_free(&solver->trial);
    free(solver->chances);
    free(solver->numbers.items);
    free(solver->listed);
    free(solver);
}

static bool equip(MineSolver *solver, MineSize size) {
    if (!mine_deducer_create(&solver->deducer, size)) {
        return false;
    }
    MineSheet *sheet = solver->sheet = &solver->deducer.sheet;
    solver->chances = calloc((size_t)sheet->spot_count, sizeof *solver->chances);
    solver->listed = calloc((size_t)sheet->spot_count, sizeof *solver->listed);
    return solver->chances && solver->listed && mine_sheet_create_list(sheet, &solver->numbers) &&
           mine_census_create(&solver->census, sheet) && mine_census_create(&solver->trial, sheet);
}

MineSolver *mine_solver_create(MineSize size, const Host *host, Error *error) {
    MineSolver *solver = calloc(1, sizeof *solver);
    if (solver && equip(solver, size)) {
        solver->host = host;
        return solver;
    }
    if (solver) {
        free_solver(solver);
    }
    error_out_of_memory(error);
    return NULL;
}

MineSolver *mine_solver_create_for(const MinePosition *position, const Host *host, Error *error) {
    const MineSize size = {position->width, position->height, position->mines};
    MineSolver *solver = mine_solver_create(size, host, error);
    if (solver) {
        mine_deducer_load(&solver->deducer, position);
    }
    return solver;
}

bool mine_solver_finish(MineSolver *solver, Error *error) {
    const bool failed =
        solver->failed || mine_census_failed(&solver->census) || mine_census_failed(&solver->trial);
    const bool stopped = host_should_stop(solver->host);
    free_solver(solver);
    if (failed) {
        return error_out_of_memory(error);
    }
    return !stopped || error_cancelled(error);
}

static void settle_if_certain(MineSolver *solver, const MineShare *share, Spot cell) {
    const SquareState state = mine_share_state(share);
    if (state != SQUARE_UNKNOWN) {
        mine_deducer_settle(&solver->deducer, cell, state);
    }
}

void mine_solver_settle_shares(MineSolver *solver, const MineCensus *census) {
    for (const MineShare *share = census->shares; share < census->shares + census->share_count; share++) {
        for (int32_t i = 0; i < share->group->size; i++) {
            settle_if_certain(solver, share, share->group->cells[i]);
        }
    }
}

static void record_odds(MineSolver *solver) {
    const MineCensus *census = &solver->census;
    for (const MineShare *share = census->shares; share < census->shares + census->share_count; share++) {
        const double chance = mine_share_chance(share);
        for (int32_t i = 0; i < share->group->size; i++) {
            solver->chances[share->group->cells[i]] = chance;
        }
    }
    mine_solver_settle_shares(solver, census);
    if (census->interior_size == 0) {
        return;
    }
    const double chance = mine_share_chance(&census->interior);
    for (Spot spot = 0; spot < solver->sheet->spot_count; spot++) {
        if (sheet_is(solver->sheet, spot, SQUARE_UNKNOWN) &&
            !mine_frontier_has_gathered(&census->frontier, spot)) {
            solver->chances[spot] = chance;
            settle_if_certain(solver, &census->interior, spot);
        }
    }
}

static MineAnalysisKind count_exactly(MineSolver *solver) {
    mine_sheet_list_frontier(solver->sheet, &solver->numbers);
    const MineCount count = mine_census_take(&solver->census, solver->numbers, MINE_SCOPE_NUMBERS_AND_COUNT);
    if (count == MINE_COUNT_NO_LAYOUT) {
        solver->deducer.broken = solver->census.broken;
        return MINE_ANALYSIS_IMPOSSIBLE;
    }
    if (count == MINE_COUNT_TOO_TANGLED || !mine_census_weigh(&solver->census)) {
        return MINE_ANALYSIS_ESTIMATED;
    }
    record_odds(solver);
    return MINE_ANALYSIS_EXACT;
}

/* A guess builds on the census, so one that is to be guessed from must match the sheet. */
static MineAnalysisKind count_until_current(MineSolver *solver) {
    const int32_t unknown_before = solver->sheet->unknown_count;
    const MineAnalysisKind kind = count_exactly(solver);
    const bool is_stale = solver->sheet->unknown_count < unknown_before && solver->deducer.safe.count == 0;
    return is_stale ? count_exactly(solver) : kind;
}

static MineAnalysisKind study_tangle(MineSolver *solver) {
    const int32_t unknown_before = solver->sheet->unknown_count;
    if (!mine_estimate_certain_cells(solver)) {
        return MINE_ANALYSIS_IMPOSSIBLE;
    }
    const bool may_be_cut = solver->sheet->unknown_count < unknown_before;
    const MineAnalysisKind kind = may_be_cut ? count_until_current(solver) : MINE_ANALYSIS_ESTIMATED;
    if (kind == MINE_ANALYSIS_ESTIMATED) {
        mine_estimate_chances(solver);
    }
    return kind;
}

MineAnalysisKind mine_solver_study(MineSolver *solver) {
    while (mine_deducer_step(&solver->deducer, MINE_RULE_TWO)) {
    }
    if (solver->deducer.broken != SPOT_NONE) {
        return MINE_ANALYSIS_IMPOSSIBLE;
    }
    const MineAnalysisKind kind = count_until_current(solver);
    return kind == MINE_ANALYSIS_ESTIMATED ? study_tangle(solver) : kind;
}

bool mine_solver_is_spent(const MineSolver *solver, int64_t work_limit) {
    return solver->trial.work >= work_limit || host_should_stop(solver->host);
}

void mine_solver_mark(MineSolver *solver, SpotList spots, bool listed) {
    for (int32_t i = 0; i < spots.count; i++) {
        solver->listed[spots.items[i]] = listed;
    }
}

static void list_numbers_in(MineSolver *solver, Spot centre, Patch cells, int32_t most) {
    while (cells && solver->numbers.count < most) {
        const Spot spot = sheet_take(solver->sheet, centre, &cells);
        if (sheet_is(solver->sheet, spot, SQUARE_OPEN) && !solver->listed[spot]) {
            solver->listed[spot] = true;
            spot_list_add(&solver->numbers, spot);
        }
    }
}

void mine_solver_list_near(MineSolver *solver, Spot spot, int32_t most) {
    SpotList *numbers = &solver->numbers;
    const bool is_number = sheet_is(solver->sheet, spot, SQUARE_OPEN);
    numbers->count = 0;
    list_numbers_in(solver, spot, is_number ? patch_of(PATCH_CENTRE) : patch_neighbours(), most);
    for (int32_t i = 0; i < numbers->count; i++) {
        const Spot number = numbers->items[i];
        list_numbers_in(solver, number, patch_grow(solver->sheet->squares[number].unknown), most);
    }
    mine_solver_mark(solver, *numbers, false);
}
