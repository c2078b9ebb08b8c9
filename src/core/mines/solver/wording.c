#include "core/mines/solver/wording.h"

#include <stdlib.h>

enum { LONGEST_SUPPOSITION = 16 }; /* in numbers */

/* A number of a deduction, with what it shows. */
typedef struct Speaker {
    MineDemand demand;
    int32_t shows;
    Cell cell;
} Speaker;

static Speaker speaker_at(const MineSheet *sheet, Spot centre, int32_t bit) {
    const Spot spot = centre + sheet->offsets[bit];
    return (Speaker){mine_demand_at(sheet, centre, bit), mine_sheet_number(sheet, spot),
                     sheet_cell(sheet, spot)};
}

static bool is_reduced(Speaker number) {
    return number.shows != number.demand.need;
}

/* Tells `number` from `other`, as in "the 1 on the left". */
static Argument side_of(Speaker number, Speaker other) {
    const int32_t dx = number.cell.x - other.cell.x;
    const int32_t dy = number.cell.y - other.cell.y;
    if (abs(dx) >= abs(dy)) {
        return argument_phrase(dx < 0 ? PHRASE("{#number}on the left") : PHRASE("{#number}on the right"));
    }
    return argument_phrase(dy < 0 ? PHRASE("{#number}above") : PHRASE("{#number}below"));
}

static Message one_number_sentence(Speaker number) {
    const int32_t need = number.demand.need;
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

static Message pair_title(Speaker greater, Speaker lesser) {
    const bool side_by_side = abs(greater.cell.x - lesser.cell.x) + abs(greater.cell.y - lesser.cell.y) == 1;
    if (!side_by_side || lesser.demand.need != 1 || greater.demand.need > 2) {
        return MESSAGE("Two numbers together");
    }
    return is_reduced(greater) || is_reduced(lesser) ? MESSAGE("A 1-{0} in disguise", greater.demand.need)
                                                     : MESSAGE("The 1-{0} pattern", greater.demand.need);
}

static void word_subset(Speaker inner, Speaker outer, MineStep *step) {
    mine_step_say(
        step,
        MESSAGE("The {1} {0} still needs {2} {2|mine|mines}, and only the shaded cells can hold {2|it|them}.",
                side_of(inner, outer), inner.shows, inner.demand.need));
    mine_step_say(step, MESSAGE("That is all the {1} {0} needs too, so its other neighbours are safe.",
                                side_of(outer, inner), outer.shows));
}

static void word_overlap(Speaker greater, Speaker lesser, MineStep *step) {
    const int32_t shared = lesser.demand.need;
    mine_step_say(step, MESSAGE("The {1} {0} allows at most {2} {2|mine|mines} in the shaded cells.",
                                side_of(lesser, greater), lesser.shows, shared));
    mine_step_say(
        step,
        MESSAGE("The {1} {0} still needs {2}, so its {3} unshaded {3|place is a mine|places are mines}.",
                side_of(greater, lesser), greater.shows, greater.demand.need, greater.demand.need - shared));
    if (step->safe.count > 0) {
        mine_step_say(step, MESSAGE("Its last {2|mine is|mines are} in the shading and "
                                    "{2|completes|complete} the {1} {0}, whose other neighbours are safe.",
                                    side_of(lesser, greater), lesser.shows, shared));
    }
}

/* Like the other wordings of several numbers, it returns the cells to shade. */
static Patch word_pair(Speaker first, Speaker second, MineStep *step) {
    const bool first_is_greater = mine_demand_outweighs(first.demand, second.demand);
    const Speaker greater = first_is_greater ? first : second;
    const Speaker lesser = first_is_greater ? second : first;
    step->title = pair_title(greater, lesser);
    if (step->mines.count == 0) {
        word_subset(greater, lesser, step);
    } else {
        word_overlap(greater, lesser, step);
    }
    return first.demand.cells & second.demand.cells;
}

static Patch word_one_two_one(const Speaker numbers[], MineStep *step) {
    const bool reduced = is_reduced(numbers[0]) || is_reduced(numbers[1]) || is_reduced(numbers[2]);
    step->title = reduced ? MESSAGE("A 1-2-1 in disguise") : MESSAGE("The 1-2-1 pattern");
    mine_step_say(step, MESSAGE("The middle {0} needs 2 mines in the three shaded cells.", numbers[0].shows));
    mine_step_say(step, MESSAGE("Each outer number touches two of those cells but allows only 1 mine, so the "
                                "mines lie at the two ends."));
    mine_step_say(step, MESSAGE("That completes all three numbers, so their other neighbours are safe."));
    return numbers[0].demand.cells;
}

/* Three numbers, seen from the one that shares cells with both of the others. */
typedef struct Trio {
    Speaker hub;
    MineDemand first;
    MineDemand second;
    Patch shared; /* the hub's cells that another touches */
    Patch own;    /* the rest of them */
    Patch beyond; /* the others' cells that the hub does not touch */
} Trio;

static Trio trio_of(Speaker hub, MineDemand first, MineDemand second) {
    const Patch cells = hub.demand.cells;
    const Patch others = first.cells | second.cells;
    return (Trio){hub, first, second, cells & others, cells & ~others, others & ~cells};
}

/* This and the next say nothing, and return false, unless they explain the whole deduction. */
static bool word_upper_bound(Trio trio, const MineDeduction *deduction, MineStep *step) {
    const int32_t most = trio.first.need + trio.second.need;
    if (most + patch_size(trio.own) != trio.hub.demand.need || deduction->mines != trio.own ||
        deduction->safe != trio.beyond) {
        return false;
    }
    mine_step_say(step, MESSAGE("The {0} beside all the shaded cells still needs {1} mines. The other two "
                                "numbers allow at most {2} there.",
                                trio.hub.shows, trio.hub.demand.need, most));
    if (trio.own) {
        mine_step_say(
            step, MESSAGE("So its {0} unshaded {0|place is a mine|places are mines}.", patch_size(trio.own)));
    }
    if (trio.beyond) {
        mine_step_say(step, MESSAGE("Its last {0} are in the shading and complete those two numbers, so "
                                    "their other neighbours are safe.",
                                    most));
    }
    return true;
}

static bool word_lower_bound(Trio trio, const MineDeduction *deduction, MineStep *step) {
    const int32_t least = trio.first.need - patch_size(trio.first.cells & trio.beyond) + trio.second.need -
                          patch_size(trio.second.cells & trio.beyond);
    if (least != trio.hub.demand.need || (trio.first.cells & trio.second.cells & trio.shared) ||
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

static Patch word_trio(MineSheet *sheet, Spot centre, const Speaker numbers[], const MineDeduction *deduction,
                       MineStep *step) {
    if (mine_demands_make_one_two_one(numbers[1].demand, numbers[0].demand, numbers[2].demand)) {
        return word_one_two_one(numbers, step);
    }
    step->title = MESSAGE("Three numbers together");
    for (int32_t hub = 0; hub < 3; hub++) {
        const Trio trio = trio_of(numbers[hub], numbers[(hub + 1) % 3].demand, numbers[(hub + 2) % 3].demand);
        if (word_upper_bound(trio, deduction, step) || word_lower_bound(trio, deduction, step)) {
            return trio.shared;
        }
    }
    Patch concluded = deduction->safe | deduction->mines;
    const Spot cell = sheet_take(sheet, centre, &concluded);
    if (concluded || !mine_word_supposition(sheet, cell, deduction->safe ? SQUARE_SAFE : SQUARE_MINE, step)) {
        mine_word_every_way(sheet, step);
    }
    return 0;
}

static void add_deduction(const MineSheet *sheet, Spot centre, const MineDeduction *deduction,
                          MineStep *step) {
    for (int32_t i = 0; i < deduction->number_count; i++) {
        mine_step_add_number(step, sheet, centre + sheet->offsets[deduction->numbers[i]]);
    }
    mine_step_add_patch(&step->safe, sheet, centre, deduction->safe);
    mine_step_add_patch(&step->mines, sheet, centre, deduction->mines);
}

void mine_word_deduction(MineSheet *sheet, Spot centre, const MineDeduction *deduction, MineStep *step) {
    Speaker numbers[MINE_RULE_COUNT] = {0};
    for (int32_t i = 0; i < deduction->number_count; i++) {
        numbers[i] = speaker_at(sheet, centre, deduction->numbers[i]);
    }
    add_deduction(sheet, centre, deduction, step);
    if (deduction->number_count == 1) {
        step->kind = MINE_STEP_ONE_NUMBER;
        step->title = MESSAGE("One number");
        mine_step_say(step, one_number_sentence(numbers[0]));
    } else if (deduction->number_count == 2) {
        step->kind = MINE_STEP_TWO_NUMBERS;
        mine_step_add_patch(&step->shaded, sheet, centre, word_pair(numbers[0], numbers[1], step));
    } else {
        step->kind = MINE_STEP_THREE_NUMBERS;
        mine_step_add_patch(&step->shaded, sheet, centre, word_trio(sheet, centre, numbers, deduction, step));
    }
}

void mine_word_another(const MineSheet *sheet, Spot centre, const MineDeduction *deduction, MineStep *step) {
    add_deduction(sheet, centre, deduction, step);
    step->title = MESSAGE("One number at a time");
    step->sentences[0] =
        deduction->safe
            ? MESSAGE("Each marked number already touches all its mines, so its other neighbours are safe.")
            : MESSAGE("Each marked number has only as many places left as it needs mines, so all those cells "
                      "are mines.");
}

/* Whether one of the numbers breaks when `cell` is in `state` and each is then followed by itself. */
static bool leads_to_trouble(MineSheet *sheet, const MineCells *numbers, Spot cell, SquareState state) {
    mine_sheet_settle(sheet, cell, state);
    bool trouble = false;
    Spot decided = SPOT_NONE;
    for (size_t i = 0; i < numbers->count; i++) {
        const Spot number = sheet_spot(sheet, numbers->items[i]);
        const Square *square = &sheet->squares[number];
        trouble |= square_is_broken(square);
        if (square->unknown && (square->need == 0 || square->need == patch_size(square->unknown))) {
            decided = number;
        }
    }
    if (!trouble && decided != SPOT_NONE) {
        Square square = sheet->squares[decided];
        const Spot next = sheet_take(sheet, decided, &square.unknown);
        trouble = leads_to_trouble(sheet, numbers, next, square.need == 0 ? SQUARE_SAFE : SQUARE_MINE);
    }
    mine_sheet_forget(sheet, cell);
    return trouble;
}

bool mine_word_supposition(MineSheet *sheet, Spot cell, SquareState state, MineStep *step) {
    const bool is_safe = state == SQUARE_SAFE;
    if (step->numbers.count > LONGEST_SUPPOSITION ||
        !leads_to_trouble(sheet, &step->numbers, cell, is_safe ? SQUARE_MINE : SQUARE_SAFE)) {
        return false;
    }
    mine_cells_add(&step->shaded, sheet_cell(sheet, cell));
    mine_cells_add(is_safe ? &step->safe : &step->mines, sheet_cell(sheet, cell));
    mine_step_say(step, is_safe ? MESSAGE("Suppose the shaded cell were a mine.")
                                : MESSAGE("Suppose the shaded cell were safe."));
    mine_step_say(step, MESSAGE("Follow the marked numbers from there, one at a time. One of them ends up "
                                "with too many mines, or too few."));
    mine_step_say(step, is_safe ? MESSAGE("So the shaded cell is safe.")
                                : MESSAGE("So the shaded cell is a mine."));
    return true;
}

void mine_word_every_way(const MineSheet *sheet, MineStep *step) {
    for (size_t i = 0; i < step->numbers.count; i++) {
        const Spot number = sheet_spot(sheet, step->numbers.items[i]);
        mine_step_add_patch(&step->shaded, sheet, number, sheet->squares[number].unknown);
    }
    if (step->kind == MINE_STEP_MINE_COUNT) {
        mine_step_say(step, MESSAGE("Only {0} {0|mine is|mines are} left to find. Try every way of placing "
                                    "exactly that many so that the marked numbers are right.",
                                    sheet->mines_left));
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
