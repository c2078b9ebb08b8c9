#include "core/mines/solver/clash.h"

static bool front_clashes(MineSolver *solver, int32_t count, MineScope scope) {
    const SpotList front = {solver->numbers.items, count};
    return mine_census_take(&solver->trial, front, scope) == MINE_COUNT_NO_LAYOUT;
}

static bool keep_clashing_front(MineSolver *solver, MineScope scope, int64_t work_limit) {
    SpotList *numbers = &solver->numbers;
    int32_t count = 0;
    while (!front_clashes(solver, count, scope)) {
        if (count == numbers->count || mine_solver_is_spent(solver, work_limit)) {
            return false;
        }
        count = MIN(count + count / 2 + 1, numbers->count);
    }
    numbers->count = count;
    return true;
}

static void reverse(Spot *first, Spot *end) {
    for (; end - first > 1; first++, end--) {
        const Spot kept = *first;
        *first = end[-1];
        end[-1] = kept;
    }
}

/* Makes the spots from `first` to `middle` change places with those from there to `end`. */
static void exchange(Spot *first, Spot *middle, Spot *end) {
    reverse(first, middle);
    reverse(middle, end);
    reverse(first, end);
}

static void drop_if_spare(MineSolver *solver, int32_t first, int32_t length, MineScope scope) {
    SpotList *numbers = &solver->numbers;
    Spot *run = numbers->items + first;
    Spot *end = numbers->items + numbers->count;
    exchange(run, run + length, end);
    if (front_clashes(solver, numbers->count - length, scope)) {
        numbers->count -= length;
    } else {
        exchange(run, end - length, end);
    }
}

bool mine_clash_narrow(MineSolver *solver, MineScope scope, int64_t work_limit) {
    if (!keep_clashing_front(solver, scope, work_limit)) {
        return false;
    }
    /* Long runs first, which is quick when few numbers matter; single numbers last, which misses none. */
    for (int32_t length = MAX(solver->numbers.count / 8, 1); length > 0; length /= 2) {
        for (int32_t first = solver->numbers.count - length;
             first >= 0 && !mine_solver_is_spent(solver, work_limit); first -= length) {
            drop_if_spare(solver, first, length, scope);
        }
    }
    return true;
}
