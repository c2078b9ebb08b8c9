#include "core/mines/solver/explain/sum.h"

enum { MOST_TRIES = 20000, MOST_TERMS_SHOWN = 12 };

static int32_t times_counted(const CellGroup *group, MineSum sum) {
    return mask_size(group->equations & sum.added) - mask_size(group->equations & sum.subtracted);
}

/* 1 if the group needs another equation added, -1 if one subtracted, and 0 if it may stay as it is. */
static int32_t correction_for(const CellGroup *group, bool is_goal, MineSum sum) {
    const int32_t times = times_counted(group, sum);
    const int32_t allowed = (group->status == CELL_MINE) - (group->status == CELL_SAFE);
    if (times == 0) {
        return is_goal ? allowed : 0;
    }
    return times * allowed > 0 ? 0 : times > 0 ? -1 : 1;
}

typedef struct SumSearch {
    const Equations *equations;
    int32_t goal;
    int32_t tries;
    MineSum found;
} SumSearch;

/* Mends the group that has the fewest ways to be mended. `barred` has the equations that were tried already.
 */
static bool extend(SumSearch *search, MineSum sum, MineSum barred) {
    uint64_t choices = UINT64_MAX;
    int32_t sign = 0;
    for (int32_t i = 0; i < search->equations->group_count; i++) {
        const CellGroup *group = &search->equations->groups[i];
        const int32_t correction = correction_for(group, i == search->goal, sum);
        const uint64_t usable = group->equations & ~(sum.added | sum.subtracted |
                                                     (correction > 0 ? barred.added : barred.subtracted));
        if (correction != 0 && (sign == 0 || mask_size(usable) < mask_size(choices))) {
            choices = usable;
            sign = correction;
        }
    }
    search->found = sum;
    while (sign != 0 && choices && search->tries++ < MOST_TRIES) {
        const uint64_t chosen = mask_of(mask_take(&choices));
        MineSum longer = sum;
        *(sign > 0 ? &longer.added : &longer.subtracted) |= chosen;
        if (extend(search, longer, barred)) {
            return true;
        }
        *(sign > 0 ? &barred.added : &barred.subtracted) |= chosen;
    }
    return sign == 0;
}

static uint64_t groups_counted(const Equations *equations, MineSum sum, int32_t sign) {
    uint64_t groups = 0;
    for (int32_t i = 0; i < equations->group_count; i++) {
        groups |= times_counted(&equations->groups[i], sum) * sign > 0 ? mask_of(i) : 0;
    }
    return groups;
}

bool mine_sum_find(const Equations *equations, int32_t goal, MineSum *sum) {
    SumSearch search = {equations, goal, .tries = 0};
    if (!extend(&search, (MineSum){0}, (MineSum){0})) {
        return false;
    }
    *sum = search.found;
    sum->concluded = groups_counted(equations, *sum, 1) | groups_counted(equations, *sum, -1);
    return true;
}

/* As "A + 2C − B". */
static void write_left_side(const Equations *equations, MineSum sum, Buffer *out) {
    for (int32_t sign = 1; sign >= -1; sign -= 2) {
        for (uint64_t rest = groups_counted(equations, sum, sign); rest;) {
            const int32_t group = mask_take(&rest);
            const int32_t times = times_counted(&equations->groups[group], sum) * sign;
            buffer_add_text(out, sign < 0 ? " − " : out->size > 0 ? " + " : "");
            if (times > 1) {
                buffer_add_integer(out, times);
            }
            buffer_add_byte(out, mine_group_letter((size_t)group));
        }
    }
}

static void say_equation(const Equations *equations, const Equation *equation, MineStep *step) {
    const SolverGrid *grid = equations->grid;
    const int32_t shows =
        equation->number == NO_CELL ? grid->size.mines : solver_grid_number(grid, equation->number);
    Buffer text = {0};
    equations_write_groups(equation->groups, " + ", &text);
    buffer_printf(&text, " = %d", equation->need);
    const Span formula = buffer_span(&text);
    const int32_t known = shows - equation->need;
    const Message message =
        equation->number == NO_CELL
            ? MESSAGE("The board has {1} − {2} = {3} {3|mine|mines} left to find: {0}.", formula, shows,
                      known, equation->need)
        : known > 0 ? MESSAGE("The {1}, less {2} known {2|mine|mines}: {0}.", formula, shows, known)
                    : MESSAGE("The {1} gives {0}.", formula, shows);
    mine_step_add_sentence(step, equations_sentence(equations, equation, message));
    step->failed |= text.failed;
    buffer_free(&text);
}

/* Returns their total. */
static int32_t say_side(const Equations *equations, uint64_t side, MineStep *step) {
    Buffer text = {0};
    write_left_side(equations, (MineSum){.added = side}, &text);
    int32_t total = 0;
    const char *sign = "=";
    for (uint64_t rest = side; rest; sign = "+") {
        const Equation *equation = &equations->items[mask_take(&rest)];
        say_equation(equations, equation, step);
        total += equation->need;
        if (mask_size(side) <= MOST_TERMS_SHOWN) {
            buffer_printf(&text, " %s %d", sign, equation->need);
        }
    }
    buffer_printf(&text, " = %d", total);
    if (mask_size(side) > 1) {
        mine_step_say(step, MESSAGE("Add those {1} lines: {0}.", buffer_span(&text), mask_size(side)));
    }
    step->failed |= text.failed;
    buffer_free(&text);
    return total;
}

static void say_conclusion(uint64_t full, uint64_t empty, MineStep *step) {
    Buffer mines = {0};
    Buffer safe = {0};
    equations_write_groups(full, ", ", &mines);
    equations_write_groups(empty, ", ", &safe);
    mine_step_say(step, !full    ? MESSAGE("So every cell of {0} is safe.", buffer_span(&safe))
                        : !empty ? MESSAGE("That takes a mine in every cell of {0}.", buffer_span(&mines))
                                 : MESSAGE("That takes a mine in every cell of {0}, and none in {1}.",
                                           buffer_span(&mines), buffer_span(&safe)));
    step->failed |= mines.failed || safe.failed;
    buffer_free(&mines);
    buffer_free(&safe);
}

void mine_sum_word(const Equations *equations, MineSum sum, MineStep *step) {
    const uint64_t full = groups_counted(equations, sum, 1);
    /* "C = 0" reads better than "−C = 0". */
    const MineSum told = full ? sum : (MineSum){sum.subtracted, sum.added, sum.concluded};
    const bool ends_on_added =
        step->kind == MINE_STEP_MINE_COUNT && told.added & mask_of(equations->count - 1);
    const int32_t first = say_side(equations, ends_on_added ? told.subtracted : told.added, step);
    const int32_t second = say_side(equations, ends_on_added ? told.added : told.subtracted, step);
    Buffer text = {0};
    write_left_side(equations, told, &text);
    buffer_printf(&text, " = %d − %d = %d", ends_on_added ? second : first, ends_on_added ? first : second,
                  ends_on_added ? second - first : first - second);
    mine_step_say(step, MESSAGE("Subtract, and the rest cancels out: {0}.", buffer_span(&text)));
    say_conclusion(full, sum.concluded & ~full, step);
    equations_fill_step(equations, sum.concluded, step);
    step->failed |= text.failed;
    buffer_free(&text);
}
