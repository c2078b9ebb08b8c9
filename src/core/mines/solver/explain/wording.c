#include "core/mines/solver/explain/wording.h"

#include <stdlib.h>

enum { LONGEST_SUPPOSITION = 16 }; /* in numbers */

/* A number of a deduction, with what it shows. */
typedef struct Number {
    MineConstraint constraint;
    int32_t shows;
    Cell cell;
} Number;

static Number number_at(const SolverGrid *grid, CellIndex centre, int32_t bit) {
    const CellIndex index = centre + grid->offsets[bit];
    return (Number){mine_constraint_at(grid, centre, bit), solver_grid_number(grid, index),
                    cell_at(grid, index)};
}

static bool is_reduced(Number number) {
    return number.shows != number.constraint.need;
}

/* Tells `number` from `other`, as in "the 1 on the left". */
static Argument side_of(Number number, Number other) {
    const int32_t dx = number.cell.x - other.cell.x;
    const int32_t dy = number.cell.y - other.cell.y;
    if (abs(dx) >= abs(dy)) {
        return argument_phrase(dx < 0 ? PHRASE("{#number}on the left") : PHRASE("{#number}on the right"));
    }
    return argument_phrase(dy < 0 ? PHRASE("{#number}above") : PHRASE("{#number}below"));
}

static Message one_number_sentence(Number number) {
    const int32_t need = number.constraint.need;
    if (number.shows == 0) {
        return MESSAGE("The marked 0 touches no mines, so all its neighbours are safe.");
    }
    if (need == 0) {
        return MESSAGE("The marked {0} already touches {0} {0|mine|mines}, so its other neighbours are safe.",
                       number.shows);
    }
    if (is_reduced(number)) {
        return MESSAGE("The marked {0} needs {1} more {1|mine|mines} and has only {1} {1|place|places} left, "
                       "so {1|that cell is a mine|those cells are mines}.",
                       number.shows, need);
    }
    return MESSAGE("The marked {0} has only {0} {0|place|places} for {0|its mine|its mines}, so {0|that cell "
                   "is a mine|those cells are mines}.",
                   number.shows);
}

static Message pair_title(Number greater, Number lesser) {
    const bool side_by_side = abs(greater.cell.x - lesser.cell.x) + abs(greater.cell.y - lesser.cell.y) == 1;
    if (!side_by_side || lesser.constraint.need != 1 || greater.constraint.need > 2) {
        return MESSAGE("Two numbers together");
    }
    return is_reduced(greater) || is_reduced(lesser) ? MESSAGE("A 1-{0} in disguise", greater.constraint.need)
                                                     : MESSAGE("The 1-{0} pattern", greater.constraint.need);
}

static void word_subset(Number inner, Number outer, MineStep *step) {
    mine_step_say(
        step,
        MESSAGE("The {1} {0} still needs {2} {2|mine|mines}, and only the shaded cells can hold {2|it|them}.",
                side_of(inner, outer), inner.shows, inner.constraint.need));
    mine_step_say(step, MESSAGE("That is all the {1} {0} needs too, so its other neighbours are safe.",
                                side_of(outer, inner), outer.shows));
}

static void word_overlap(Number greater, Number lesser, MineStep *step) {
    const int32_t shared = lesser.constraint.need;
    mine_step_say(step, MESSAGE("The {1} {0} allows at most {2} {2|mine|mines} in the shaded cells.",
                                side_of(lesser, greater), lesser.shows, shared));
    mine_step_say(
        step,
        MESSAGE("The {1} {0} still needs {2}, so its {3} unshaded {3|place is a mine|places are mines}.",
                side_of(greater, lesser), greater.shows, greater.constraint.need,
                greater.constraint.need - shared));
    if (step->safe.count > 0) {
        mine_step_say(step, MESSAGE("Its last {2|mine is|mines are} in the shading and "
                                    "{2|completes|complete} the {1} {0}, whose other neighbours are safe.",
                                    side_of(lesser, greater), lesser.shows, shared));
    }
}

/* Like the other wordings of several numbers, it returns the cells to shade. */
static CellMask word_pair(Number first, Number second, MineStep *step) {
    const bool first_is_greater = mine_constraint_dominates(first.constraint, second.constraint);
    const Number greater = first_is_greater ? first : second;
    const Number lesser = first_is_greater ? second : first;
    step->title = pair_title(greater, lesser);
    if (step->mines.count == 0) {
        word_subset(greater, lesser, step);
    } else {
        word_overlap(greater, lesser, step);
    }
    return first.constraint.cells & second.constraint.cells;
}

static CellMask word_one_two_one(const Number numbers[], MineStep *step) {
    const bool reduced = is_reduced(numbers[0]) || is_reduced(numbers[1]) || is_reduced(numbers[2]);
    step->title = reduced ? MESSAGE("A 1-2-1 in disguise") : MESSAGE("The 1-2-1 pattern");
    mine_step_say(step, MESSAGE("The middle {0} needs 2 mines in the three shaded cells.", numbers[0].shows));
    mine_step_say(step, MESSAGE("Each outer number touches two of those cells but allows only 1 mine, so the "
                                "mines lie at the two ends."));
    mine_step_say(step, MESSAGE("That completes all three numbers, so their other neighbours are safe."));
    return numbers[0].constraint.cells;
}

/* Three numbers, seen from the one that shares cells with both of the others. */
typedef struct Trio {
    Number hub;
    MineConstraint first;
    MineConstraint second;
    CellMask shared; /* the hub's cells that another touches */
    CellMask own;    /* the rest of them */
    CellMask beyond; /* the others' cells that the hub does not touch */
} Trio;

static Trio trio_of(Number hub, MineConstraint first, MineConstraint second) {
    const CellMask cells = hub.constraint.cells;
    const CellMask others = first.cells | second.cells;
    return (Trio){hub, first, second, cells & others, cells & ~others, others & ~cells};
}

/* This and the next say nothing, and return false, unless they explain the whole deduction. */
static bool word_upper_bound(Trio trio, const MineDeduction *deduction, MineStep *step) {
    const int32_t most = trio.first.need + trio.second.need;
    if (most + mask_size(trio.own) != trio.hub.constraint.need || deduction->mines != trio.own ||
        deduction->safe != trio.beyond) {
        return false;
    }
    mine_step_say(step, MESSAGE("The {0} beside all the shaded cells still needs {1} mines. The other two "
                                "numbers allow at most {2} there.",
                                trio.hub.shows, trio.hub.constraint.need, most));
    if (trio.own) {
        mine_step_say(
            step, MESSAGE("So its {0} unshaded {0|place is a mine|places are mines}.", mask_size(trio.own)));
    }
    if (trio.beyond) {
        mine_step_say(step, MESSAGE("Its last {0} are in the shading and complete those two numbers, so "
                                    "their other neighbours are safe.",
                                    most));
    }
    return true;
}

static bool word_lower_bound(Trio trio, const MineDeduction *deduction, MineStep *step) {
    const int32_t least = trio.first.need - mask_size(trio.first.cells & trio.beyond) + trio.second.need -
                          mask_size(trio.second.cells & trio.beyond);
    if (least != trio.hub.constraint.need || (trio.first.cells & trio.second.cells & trio.shared) ||
        deduction->safe != trio.own || deduction->mines != trio.beyond) {
        return false;
    }
    mine_step_say(step, MESSAGE("The {0} beside all the shaded cells still needs {1} mines. The other two "
                                "numbers put at least {1} there.",
                                trio.hub.shows, least));
    if (trio.own) {
        mine_step_say(step,
                      MESSAGE("That completes the {0}, so its other neighbours are safe.", trio.hub.shows));
    }
    if (trio.beyond) {
        mine_step_say(
            step,
            MESSAGE("No more fit there, so the other two numbers must fill all their unshaded places."));
    }
    return true;
}

static CellMask word_trio(SolverGrid *grid, CellIndex centre, const Number numbers[],
                          const MineDeduction *deduction, MineStep *step) {
    if (mine_is_one_two_one(numbers[1].constraint, numbers[0].constraint, numbers[2].constraint)) {
        return word_one_two_one(numbers, step);
    }
    step->title = MESSAGE("Three numbers together");
    for (int32_t hub = 0; hub < 3; hub++) {
        const Trio trio =
            trio_of(numbers[hub], numbers[(hub + 1) % 3].constraint, numbers[(hub + 2) % 3].constraint);
        if (word_upper_bound(trio, deduction, step) || word_lower_bound(trio, deduction, step)) {
            return trio.shared;
        }
    }
    CellMask concluded = deduction->safe | deduction->mines;
    const CellIndex cell = take_cell(grid, centre, &concluded);
    if (concluded || !mine_word_supposition(grid, cell, deduction->safe ? CELL_SAFE : CELL_MINE, step)) {
        mine_word_every_way(grid, step);
    }
    return 0;
}

static void add_deduction(const SolverGrid *grid, CellIndex centre, const MineDeduction *deduction,
                          MineStep *step) {
    for (int32_t i = 0; i < deduction->number_count; i++) {
        mine_step_add_number(step, grid, centre + grid->offsets[deduction->numbers[i]]);
    }
    mine_step_add_mask(&step->safe, grid, centre, deduction->safe);
    mine_step_add_mask(&step->mines, grid, centre, deduction->mines);
}

void mine_word_deduction(SolverGrid *grid, CellIndex centre, const MineDeduction *deduction, MineStep *step) {
    Number numbers[MINE_RULE_COUNT] = {0};
    for (int32_t i = 0; i < deduction->number_count; i++) {
        numbers[i] = number_at(grid, centre, deduction->numbers[i]);
    }
    add_deduction(grid, centre, deduction, step);
    if (deduction->number_count == 1) {
        step->kind = MINE_STEP_ONE_NUMBER;
        step->title = MESSAGE("One number");
        mine_step_say(step, one_number_sentence(numbers[0]));
    } else if (deduction->number_count == 2) {
        step->kind = MINE_STEP_TWO_NUMBERS;
        mine_step_add_mask(&step->shaded, grid, centre, word_pair(numbers[0], numbers[1], step));
    } else {
        step->kind = MINE_STEP_THREE_NUMBERS;
        mine_step_add_mask(&step->shaded, grid, centre, word_trio(grid, centre, numbers, deduction, step));
    }
}

void mine_word_another(const SolverGrid *grid, CellIndex centre, const MineDeduction *deduction,
                       MineStep *step) {
    add_deduction(grid, centre, deduction, step);
    step->title = MESSAGE("One number at a time");
    step->sentences[0] =
        deduction->safe
            ? MESSAGE("Each marked number already touches all its mines, so its other neighbours are safe.")
            : MESSAGE("Each marked number has only as many places left as it needs mines, so all those cells "
                      "are mines.");
}

/* Whether one of the numbers breaks when `cell` is in `status` and each is then followed by itself. */
static bool breaks_a_number(SolverGrid *grid, const MineCells *numbers, CellIndex cell, CellStatus status) {
    solver_grid_decide(grid, cell, status);
    bool broken = false;
    CellIndex decided = NO_CELL;
    for (size_t i = 0; i < numbers->count; i++) {
        const CellIndex number = cell_index(grid, numbers->items[i]);
        const SolverCell *marked = &grid->cells[number];
        broken |= number_is_broken(marked);
        if (marked->unknown && (marked->need == 0 || marked->need == mask_size(marked->unknown))) {
            decided = number;
        }
    }
    if (!broken && decided != NO_CELL) {
        SolverCell forcing = grid->cells[decided];
        const CellIndex next = take_cell(grid, decided, &forcing.unknown);
        broken = breaks_a_number(grid, numbers, next, forcing.need == 0 ? CELL_SAFE : CELL_MINE);
    }
    solver_grid_forget(grid, cell);
    return broken;
}

bool mine_word_supposition(SolverGrid *grid, CellIndex cell, CellStatus status, MineStep *step) {
    const bool is_safe = status == CELL_SAFE;
    if (step->numbers.count > LONGEST_SUPPOSITION ||
        !breaks_a_number(grid, &step->numbers, cell, is_safe ? CELL_MINE : CELL_SAFE)) {
        return false;
    }
    mine_cells_add(&step->shaded, cell_at(grid, cell));
    mine_cells_add(is_safe ? &step->safe : &step->mines, cell_at(grid, cell));
    mine_step_say(step, is_safe ? MESSAGE("Suppose the shaded cell were a mine.")
                                : MESSAGE("Suppose the shaded cell were safe."));
    mine_step_say(step, MESSAGE("Follow the marked numbers from there, one at a time. One of them ends up "
                                "with too many mines, or too few."));
    mine_step_say(step, is_safe ? MESSAGE("So the shaded cell is safe.")
                                : MESSAGE("So the shaded cell is a mine."));
    return true;
}

void mine_word_every_way(const SolverGrid *grid, MineStep *step) {
    for (size_t i = 0; i < step->numbers.count; i++) {
        const CellIndex number = cell_index(grid, step->numbers.items[i]);
        mine_step_add_mask(&step->shaded, grid, number, grid->cells[number].unknown);
    }
    if (step->kind == MINE_STEP_MINE_COUNT) {
        mine_step_say(step, MESSAGE("Only {0} {0|mine is|mines are} left to find. Try every way of placing "
                                    "exactly that many so that the marked numbers are right.",
                                    grid->mines_left));
    } else {
        mine_step_say(step, MESSAGE("Try every way of placing mines in the shaded cells so that all {0} "
                                    "marked numbers are right.",
                                    step->numbers.count));
    }
    if (step->safe.count > 0) {
        mine_step_say(step,
                      MESSAGE("{0} {0|cell stays|cells stay} empty every time, so {0|it is|they are} safe.",
                              step->safe.count));
    }
    if (step->mines.count > 0) {
        mine_step_say(step, MESSAGE("{0} {0|cell gets|cells get} a mine every time.", step->mines.count));
    }
}
