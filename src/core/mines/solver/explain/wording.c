#include "core/mines/solver/explain/wording.h"

#include "core/mines/solver/explain/sum.h"
#include "core/mines/solver/explain/supposition.h"

#include <stdlib.h>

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

static void say_of(MineStep *step, Number number, Message text) {
    mine_step_add_sentence(step, (MineSentence){text, true, .number = number.cell});
}

/* `side` tells it from the others. */
static void say_subtraction(MineStep *step, Number number, Argument side) {
    if (is_reduced(number)) {
        say_of(step, number,
               MESSAGE("The {1} {0} touches {2} known {2|mine|mines}, so it counts as {1} − {2} = {3}.", side,
                       number.shows, number.shows - number.constraint.need, number.constraint.need));
    }
}

static void name_pair(Number greater, Number lesser, MineStep *step) {
    const bool side_by_side = abs(greater.cell.x - lesser.cell.x) + abs(greater.cell.y - lesser.cell.y) == 1;
    const int32_t need = greater.constraint.need;
    say_subtraction(step, lesser, side_of(lesser, greater));
    say_subtraction(step, greater, side_of(greater, lesser));
    step->title = MESSAGE("Two numbers together");
    if (side_by_side && lesser.constraint.need == 1 && need <= 2) {
        step->pattern = need == 1 ? MINE_PATTERN_ONE_ONE : MINE_PATTERN_ONE_TWO;
        step->title = step->sentence_count > 0 ? MESSAGE("A 1-{0} in disguise", need)
                                               : MESSAGE("The 1-{0} pattern", need);
    }
}

static void word_subset(Number inner, Number outer, MineStep *step) {
    say_of(
        step, inner,
        MESSAGE("The {1} {0} still needs {2} {2|mine|mines}, and only the shaded cells can hold {2|it|them}.",
                side_of(inner, outer), inner.shows, inner.constraint.need));
    say_of(step, outer,
           MESSAGE("That is all the {1} {0} needs too, so its other neighbours are safe.",
                   side_of(outer, inner), outer.shows));
}

static void word_overlap(Number greater, Number lesser, MineStep *step) {
    const int32_t shared = lesser.constraint.need;
    say_of(step, lesser,
           MESSAGE("The {1} {0} allows at most {2} {2|mine|mines} in the shaded cells.",
                   side_of(lesser, greater), lesser.shows, shared));
    say_of(
        step, greater,
        MESSAGE("The {1} {0} still needs {2}, so {3|its one cell outside the shading must be a mine|all its "
                "cells outside the shading must be mines}.",
                side_of(greater, lesser), greater.shows, greater.constraint.need,
                greater.constraint.need - shared));
    if (step->safe.count > 0) {
        say_of(step, lesser,
               MESSAGE("That leaves exactly {2} in the shaded cells, which is all that the {1} {0} "
                       "needs. So its other neighbours are safe.",
                       side_of(lesser, greater), lesser.shows, shared));
    }
}

/* Like the other wordings of a pattern, it returns the cells to shade. */
static CellMask word_pair(Number first, Number second, MineStep *step) {
    const bool first_is_greater = mine_constraint_dominates(first.constraint, second.constraint);
    const Number greater = first_is_greater ? first : second;
    const Number lesser = first_is_greater ? second : first;
    name_pair(greater, lesser, step);
    if (step->mines.count == 0) {
        word_subset(greater, lesser, step);
    } else {
        word_overlap(greater, lesser, step);
    }
    return first.constraint.cells & second.constraint.cells;
}

static CellMask word_one_two_one(const Number numbers[], MineStep *step) {
    say_subtraction(step, numbers[1], side_of(numbers[1], numbers[0]));
    say_subtraction(step, numbers[0], argument_phrase(PHRASE("{#number}in the middle")));
    say_subtraction(step, numbers[2], side_of(numbers[2], numbers[0]));
    step->pattern = MINE_PATTERN_ONE_TWO_ONE;
    step->title = step->sentence_count > 0 ? MESSAGE("A 1-2-1 in disguise") : MESSAGE("The 1-2-1 pattern");
    say_of(step, numbers[0],
           MESSAGE("The middle {0} needs 2 mines in the three shaded cells.", numbers[0].shows));
    mine_step_say(step, MESSAGE("Each outer number touches two of those cells but allows only 1 mine, so the "
                                "mines lie at the two ends."));
    mine_step_say(step, MESSAGE("That completes all three numbers, so their other neighbours are safe."));
    return numbers[0].constraint.cells;
}

/* The numbers are a 2, the 1 beside it, the other 2 and the other 1. */
static CellMask word_one_two_two_one(const Number numbers[], MineStep *step) {
    const Argument middle = argument_phrase(PHRASE("{#number}in the middle"));
    say_subtraction(step, numbers[1], side_of(numbers[1], numbers[0]));
    say_subtraction(step, numbers[0], middle);
    say_subtraction(step, numbers[2], middle);
    say_subtraction(step, numbers[3], side_of(numbers[3], numbers[2]));
    step->pattern = MINE_PATTERN_ONE_TWO_TWO_ONE;
    step->title =
        step->sentence_count > 0 ? MESSAGE("A 1-2-2-1 in disguise") : MESSAGE("The 1-2-2-1 pattern");
    mine_step_say(step, MESSAGE("Each middle number needs 2 mines in three of the shaded cells."));
    mine_step_say(step,
                  MESSAGE("The outer number beside it touches two of those but allows only 1 mine, so the "
                          "third is a mine. That puts a mine in both middle cells."));
    mine_step_say(step, MESSAGE("That completes all four numbers, so their other neighbours are safe."));
    return numbers[0].constraint.cells | numbers[2].constraint.cells;
}

/* With cells on both sides of the line, so that no two of its numbers decide anything. */
static bool is_open_one_two_one(const Number numbers[]) {
    const size_t two = numbers[0].shows == 2 ? 0 : numbers[1].shows == 2 ? 1 : 2;
    const Number first = numbers[(two + 1) % 3];
    const Number second = numbers[(two + 2) % 3];
    const int32_t step = first.constraint.bit - numbers[two].constraint.bit;
    return (abs(step) == 1 || abs(step) == MASK_SIDE) &&
           second.constraint.bit == numbers[two].constraint.bit - step && numbers[two].shows == 2 &&
           first.shows == 1 && second.shows == 1 && !is_reduced(numbers[two]);
}

static void word_trio(const SolverGrid *grid, const LogEntry *entry, const Number numbers[], MineStep *step) {
    Equations equations;
    MineSum sum;
    const int32_t goal = equations_of_deduction(&equations, grid, entry->centre, &entry->whole);
    step->pattern = MINE_PATTERN_THREE_NUMBERS;
    step->title = is_open_one_two_one(numbers) ? MESSAGE("The 1-2-1 pattern, in the open")
                                               : MESSAGE("Three numbers together");
    if (mine_sum_find(&equations, goal, &sum)) {
        mine_sum_word(&equations, sum, step);
    } else if (!mine_supposition_word(&equations, goal, step)) {
        mine_word_too_long(grid, step);
    }
}

static void add_deduction(const SolverGrid *grid, const LogEntry *entry, MineStep *step) {
    const MineDeduction *deduction = &entry->deduction;
    for (int32_t i = 0; i < deduction->number_count; i++) {
        mine_step_add_number(step, grid, entry->centre + grid->offsets[deduction->numbers[i]]);
    }
    mine_step_add_mask(&step->safe, grid, entry->centre, deduction->safe);
    mine_step_add_mask(&step->mines, grid, entry->centre, deduction->mines);
}

void mine_word_entry(const SolverGrid *grid, const LogEntry *entry, MineStep *step) {
    const int32_t count = entry->deduction.number_count;
    Number numbers[COUNT_OF(entry->deduction.numbers)] = {0};
    for (int32_t i = 0; i < count; i++) {
        numbers[i] = number_at(grid, entry->centre, entry->deduction.numbers[i]);
    }
    add_deduction(grid, entry, step);
    step->kind = (MineStepKind)(MINE_STEP_ONE_NUMBER + entry->whole.number_count - 1);
    if (step->kind == MINE_STEP_ONE_NUMBER) {
        step->title = MESSAGE("One number");
        mine_step_say(step, one_number_sentence(numbers[0]));
    } else if (step->kind == MINE_STEP_THREE_NUMBERS) {
        word_trio(grid, entry, numbers, step);
    } else {
        const CellMask shaded = count == 2   ? word_pair(numbers[0], numbers[1], step)
                                : count == 3 ? word_one_two_one(numbers, step)
                                             : word_one_two_two_one(numbers, step);
        mine_step_add_mask(&step->shaded, grid, entry->centre, shaded);
    }
}

void mine_word_another(const SolverGrid *grid, const LogEntry *entry, MineStep *step) {
    add_deduction(grid, entry, step);
    step->title = MESSAGE("One number at a time");
    step->sentences[0].text =
        step->mines.count == 0
            ? MESSAGE("Each marked number already touches all its mines, so its other neighbours are safe.")
            : MESSAGE("Each marked number has only as many places left as it needs mines, so all those cells "
                      "are mines.");
}

void mine_word_too_long(const SolverGrid *grid, MineStep *step) {
    for (size_t i = 0; i < step->numbers.count; i++) {
        const CellIndex number = cell_index(grid, step->numbers.items[i]);
        mine_step_add_mask(&step->shaded, grid, number, grid->cells[number].unknown);
    }
    mine_step_say(step,
                  MESSAGE("This proof is too long to write out. Gridplay has counted the layouts that fit "
                          "the {0} marked numbers, and they all agree on this cell.",
                          step->numbers.count));
}
