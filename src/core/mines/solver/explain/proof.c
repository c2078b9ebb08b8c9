#include "core/mines/solver/explain/proof.h"

#include "core/mines/solver/explain/deduction_log.h"
#include "core/mines/solver/explain/hard_step.h"
#include "core/mines/solver/explain/wording.h"

#include <stdlib.h>

/* In a longer chain, the one-number deductions of a round are explained as one step. */
enum { LONGEST_PLAIN_CHAIN = 4 };

/* A proof is written from its last step to its first, while the log is wound back. */
typedef struct Draft {
    MineStep *steps;
    size_t count;
    size_t capacity;
    bool failed;
} Draft;

static void add_step(Draft *draft, MineStep *step) {
    if (ARRAY_RESERVE(draft->steps, draft->capacity, draft->count + 1)) {
        draft->steps[draft->count++] = *step;
    } else {
        mine_step_free(step);
        draft->failed = true;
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
                               Draft *draft) {
    MineStep step = {0};
    const CellIndex goal = mine_hard_step_find(solver, goals, status, &step);
    for (size_t i = 0; i < step.numbers.count; i++) {
        deduction_log_need_around(log, cell_index(solver->grid, step.numbers.items[i]), log->round);
    }
    /* The number of mines left rests on every one that was found. */
    for (int32_t i = 0; step.kind == MINE_STEP_MINE_COUNT && i < log->decided.count; i++) {
        deduction_log_need(log, log->decided.items[i]);
    }
    add_step(draft, &step);
    return goal;
}

/* Writes the needed entries of one round, and rewinds the grid to its start. */
static void add_round(DeductionLog *log, const LogEntry *first, const LogEntry *end, bool merges,
                      Draft *draft) {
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
            mine_word_another(grid, entry->centre, &entry->deduction, step);
        } else {
            mine_word_deduction(grid, entry->centre, &entry->deduction, step);
        }
        if (step == &own) {
            add_step(draft, step);
        }
    }
    for (size_t i = 0; i < COUNT_OF(merged); i++) {
        if (merged[i].sentence_count > 0) {
            add_step(draft, &merged[i]);
        }
    }
}

static void add_needed_entries(DeductionLog *log, Draft *draft) {
    const bool merges = deduction_log_trace(log) > LONGEST_PLAIN_CHAIN;
    for (size_t end = log->count; end > 0;) {
        size_t first = end - 1;
        while (first > 0 && log->entries[first - 1].round == log->entries[first].round) {
            first--;
        }
        add_round(log, &log->entries[first], &log->entries[end], merges, draft);
        end = first;
    }
}

static void put_in_order(Draft *draft) {
    for (size_t i = 0; i < draft->count / 2; i++) {
        const MineStep kept = draft->steps[i];
        draft->steps[i] = draft->steps[draft->count - 1 - i];
        draft->steps[draft->count - 1 - i] = kept;
    }
    for (size_t i = 0; i < draft->count; i++) {
        draft->failed |= !mine_step_finish(&draft->steps[i]);
    }
}

void mine_proof_find(MineSolver *solver, CellIndexList goals, CellStatus status, MineHint *hint) {
    DeductionLog log = deduction_log_create(&solver->deducer);
    Draft draft = {0};
    CellIndex goal = deduce_until_goal(solver, &log, goals);
    if (!log.failed) {
        if (goal == NO_CELL) {
            goal = add_hard_step(solver, &log, goals, status, &draft);
        }
        deduction_log_need(&log, goal);
        add_needed_entries(&log, &draft);
        put_in_order(&draft);
    }
    hint->cell = cell_at(solver->grid, goal);
    hint->steps = draft.steps;
    hint->step_count = draft.count;
    solver->failed |= log.failed || draft.failed;
    deduction_log_free(&log);
}
