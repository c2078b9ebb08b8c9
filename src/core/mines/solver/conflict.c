#include "core/mines/solver/conflict.h"

static bool prefix_conflicts(MineSolver *solver, int32_t count, MineScope scope) {
    const CellIndexList prefix = {solver->numbers.items, count};
    return layout_counter_count(&solver->trial, prefix, scope) == COUNT_NO_LAYOUT;
}

static bool keep_conflicting_prefix(MineSolver *solver, MineScope scope, int64_t work_limit) {
    CellIndexList *numbers = &solver->numbers;
    int32_t count = 0;
    while (!prefix_conflicts(solver, count, scope)) {
        if (count == numbers->count || mine_solver_must_stop(solver, work_limit)) {
            return false;
        }
        count = MIN(count + count / 2 + 1, numbers->count);
    }
    numbers->count = count;
    return true;
}

static void reverse(CellIndex *first, CellIndex *end) {
    for (; end - first > 1; first++, end--) {
        const CellIndex kept = *first;
        *first = end[-1];
        end[-1] = kept;
    }
}

/* Makes the items from `first` to `middle` change places with those from there to `end`. */
static void exchange(CellIndex *first, CellIndex *middle, CellIndex *end) {
    reverse(first, middle);
    reverse(middle, end);
    reverse(first, end);
}

static void drop_if_spare(MineSolver *solver, int32_t first, int32_t length, MineScope scope) {
    CellIndexList *numbers = &solver->numbers;
    CellIndex *run = numbers->items + first;
    CellIndex *end = numbers->items + numbers->count;
    exchange(run, run + length, end);
    if (prefix_conflicts(solver, numbers->count - length, scope)) {
        numbers->count -= length;
    } else {
        exchange(run, end - length, end);
    }
}

bool mine_conflict_minimize(MineSolver *solver, MineScope scope, int64_t work_limit) {
    if (!keep_conflicting_prefix(solver, scope, work_limit)) {
        return false;
    }
    /* Long runs first, which is quick when few numbers matter; single numbers last, which misses none. */
    for (int32_t length = MAX(solver->numbers.count / 8, 1); length > 0; length /= 2) {
        for (int32_t first = solver->numbers.count - length;
             first >= 0 && !mine_solver_must_stop(solver, work_limit); first -= length) {
            drop_if_spare(solver, first, length, scope);
        }
    }
    return true;
}
