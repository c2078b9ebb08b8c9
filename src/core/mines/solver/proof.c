#include "core/mines/solver/proof.h"

#include "core/mines/solver/hard_step.h"
#include "core/mines/solver/ledger.h"
#include "core/mines/solver/wording.h"

#include <stdlib.h>

/* In a longer chain, the one-number deductions of a round are told as one step. */
enum { LONGEST_PLAIN_CHAIN = 4 };

/* A proof is written from its last step to its first, while the ledger is wound back. */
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

/* The goal with the least effort behind it, among the squares settled since `first` on the trail. */
static Spot easiest_goal(const MineLedger *ledger, const bool is_goal[], int32_t first) {
    Spot easiest = SPOT_NONE;
    double least_effort = 0;
    for (int32_t i = first; i < ledger->trail.count; i++) {
        const Spot spot = ledger->trail.items[i];
        const double effort = ledger->entries[ledger->causes[spot].entry].effort;
        if (is_goal[spot] &&
            (easiest == SPOT_NONE || effort < least_effort || (effort == least_effort && spot < easiest))) {
            easiest = spot;
            least_effort = effort;
        }
    }
    return easiest;
}

static Spot deduce_until_goal(MineSolver *solver, MineLedger *ledger, SpotList goals) {
    mine_solver_mark(solver, goals, true);
    Spot goal = SPOT_NONE;
    for (int32_t seen = 0; goal == SPOT_NONE && mine_ledger_advance(ledger); seen = ledger->trail.count) {
        goal = easiest_goal(ledger, solver->listed, seen);
    }
    mine_solver_mark(solver, goals, false);
    return goal;
}

static Spot add_hard_step(MineSolver *solver, MineLedger *ledger, SpotList goals, SquareState state,
                          Draft *draft) {
    MineStep step = {0};
    const Spot goal = mine_hard_step_find(solver, goals, state, &step);
    for (size_t i = 0; i < step.numbers.count; i++) {
        mine_ledger_need_around(ledger, sheet_spot(solver->sheet, step.numbers.items[i]), ledger->round);
    }
    /* The number of mines left rests on every one that was found. */
    for (int32_t i = 0; step.kind == MINE_STEP_MINE_COUNT && i < ledger->trail.count; i++) {
        mine_ledger_need(ledger, ledger->trail.items[i]);
    }
    add_step(draft, &step);
    return goal;
}

/* Writes the needed entries of one round, and rewinds the sheet to its start. */
static void add_round(MineLedger *ledger, const MineLedgerEntry *first, const MineLedgerEntry *end,
                      bool merges, Draft *draft) {
    MineSheet *sheet = &ledger->deducer->sheet;
    MineStep merged[2] = {0}; /* of mines, and of safe cells */
    mine_ledger_rewind(ledger, first->round);
    for (const MineLedgerEntry *entry = first; entry < end; entry++) {
        if (!entry->is_needed) {
            continue;
        }
        MineStep own = {0};
        MineStep *step =
            merges && entry->deduction.number_count == 1 ? &merged[entry->deduction.safe != 0] : &own;
        if (step->sentence_count > 0) {
            mine_word_another(sheet, entry->centre, &entry->deduction, step);
        } else {
            mine_word_deduction(sheet, entry->centre, &entry->deduction, step);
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

static void add_needed_entries(MineLedger *ledger, Draft *draft) {
    const bool merges = mine_ledger_trace(ledger) > LONGEST_PLAIN_CHAIN;
    for (size_t end = ledger->count; end > 0;) {
        size_t first = end - 1;
        while (first > 0 && ledger->entries[first - 1].round == ledger->entries[first].round) {
            first--;
        }
        add_round(ledger, &ledger->entries[first], &ledger->entries[end], merges, draft);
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

void mine_proof_find(MineSolver *solver, SpotList goals, SquareState state, MineHint *hint) {
    MineLedger ledger = mine_ledger_open(&solver->deducer);
    Draft draft = {0};
    Spot goal = deduce_until_goal(solver, &ledger, goals);
    if (!ledger.failed) {
        if (goal == SPOT_NONE) {
            goal = add_hard_step(solver, &ledger, goals, state, &draft);
        }
        mine_ledger_need(&ledger, goal);
        add_needed_entries(&ledger, &draft);
        put_in_order(&draft);
    }
    hint->cell = sheet_cell(solver->sheet, goal);
    hint->steps = draft.steps;
    hint->step_count = draft.count;
    solver->failed |= ledger.failed || draft.failed;
    mine_ledger_free(&ledger);
}
