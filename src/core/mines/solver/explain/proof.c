#include "core/mines/solver/explain/proof.h"

#include "core/mines/solver/explain/deduction_log.h"
#include "core/mines/solver/explain/hard_step.h"
#include "core/mines/solver/explain/wording.h"

#include <stdlib.h>

/* In a longer chain, the one-number deductions of a round are explained as one step. */
enum { LONGEST_PLAIN_CHAIN = 4 };

/* A proof is written from its last step to its first, while the log is wound back. */
static void add_step(SolverGrid *grid, MineHint *hint, MineStep *step) {
    if (mine_step_finish(step) && ARRAY_RESERVE(hint->steps, hint->step_capacity, hint->step_count + 1)) {
        hint->steps[hint->step_count++] = *step;
    } else {
        mine_step_free(step);
        grid->failed = true;
    }
}

/* The goal with the least effort behind it, among the decided cells from `first` on. */
static CellIndex easiest_goal(const DeductionLog *log, const bool is_goal[], int32_t first) {
    CellIndex easiest = NO_CELL;
    double least_effort = 0;
    for (int32_t i = first; i < log->decided.count; i++) {
        const CellIndex index = log->decided.items[i];
        const double effort = log->entries[log->causes[index].entry].effort;
        if (is_goal[index] &&
            (easiest == NO_CELL || effort < least_effort || (effort == least_effort && index < easiest))) {
            easiest = index;
            least_effort = effort;
        }
    }
    return easiest;
}

static CellIndex deduce_until_goal(MineSolver *solver, DeductionLog *log, CellIndexList goals) {
    mine_solver_mark(solver, goals, true);
    CellIndex goal = NO_CELL;
    for (int32_t seen = 0; goal == NO_CELL && deduction_log_advance(log); seen = log->decided.count) {
        goal = easiest_goal(log, solver->listed, seen);
    }
    mine_solver_mark(solver, goals, false);
    return goal;
}

static CellIndex add_hard_step(MineSolver *solver, DeductionLog *log, CellIndexList goals, CellStatus status,
                               MineHint *hint) {
    MineStep step = {0};
    const CellIndex goal = mine_hard_step_find(solver, goals, status, &step);
    for (size_t i = 0; i < step.numbers.count; i++) {
        deduction_log_need_around(log, cell_index(solver->grid, step.numbers.items[i]), log->round);
    }
    /* The number of mines left rests on every one that was found. */
    for (int32_t i = 0; step.kind == MINE_STEP_MINE_COUNT && i < log->decided.count; i++) {
        deduction_log_need(log, log->decided.items[i]);
    }
    add_step(solver->grid, hint, &step);
    return goal;
}

/* Writes the needed entries of one round, and rewinds the grid to its start. */
static void add_round(DeductionLog *log, const LogEntry *first, const LogEntry *end, bool merges,
                      MineHint *hint) {
    SolverGrid *grid = &log->deducer->grid;
    MineStep merged[2] = {0}; /* of mines, and of safe cells */
    deduction_log_rewind(log, first->round);
    for (const LogEntry *entry = first; entry < end; entry++) {
        if (!entry->is_needed) {
            continue;
        }
        MineStep own = {0};
        MineStep *step =
            merges && entry->deduction.number_count == 1 ? &merged[entry->deduction.safe != 0] : &own;
        if (step->sentence_count > 0) {
            mine_word_another(grid, entry, step);
        } else {
            mine_word_entry(grid, entry, step);
        }
        if (step == &own) {
            add_step(grid, hint, step);
        }
    }
    for (size_t i = 0; i < COUNT_OF(merged); i++) {
        if (merged[i].title.id) {
            add_step(grid, hint, &merged[i]);
        }
    }
}

static void add_needed_entries(DeductionLog *log, MineHint *hint) {
    const bool merges = deduction_log_trace(log) > LONGEST_PLAIN_CHAIN;
    for (size_t end = log->count; end > 0;) {
        size_t first = end - 1;
        while (first > 0 && log->entries[first - 1].round == log->entries[first].round) {
            first--;
        }
        add_round(log, &log->entries[first], &log->entries[end], merges, hint);
        end = first;
    }
}

void mine_proof_find(MineSolver *solver, CellIndexList goals, CellStatus status, MineHint *hint) {
    DeductionLog log = deduction_log_create(&solver->deducer);
    CellIndex goal = deduce_until_goal(solver, &log, goals);
    if (!solver->grid->failed) {
        goal = goal != NO_CELL ? goal : add_hard_step(solver, &log, goals, status, hint);
        deduction_log_need(&log, goal);
        add_needed_entries(&log, hint);
    }
    for (size_t i = 0; i < hint->step_count / 2; i++) {
        const MineStep later = hint->steps[i];
        hint->steps[i] = hint->steps[hint->step_count - 1 - i];
        hint->steps[hint->step_count - 1 - i] = later;
    }
    hint->cell = cell_at(solver->grid, goal);
    free(log.entries);
}
