#include "core/mines/solver/guess/lookahead.h"

#include "core/mines/solver/guess/outlook.h"

#include <stdlib.h>

#define INFLUENCE_BONUS 0.9     /* for each 50/50 that the guess would take part in, by its chance */
#define PREDICTABLE_PENALTY 0.5 /* for a cell that can show only one number */
#define SHORTLIST_SHARE 0.95    /* of the best score, which a cell needs to be searched deeper */
#define UNLIKELY_NUMBERS 0.01   /* after the first move, numbers this unlikely in all are not tried */

enum { MOST_INTERIOR_CELLS = 12, SHORTLIST_LENGTH = 6 };

/* How many moves a line has: at first, for the shortlist, and when its second move is no guess. */
enum { SHALLOW = 1, DEEP = 2, DEEPEST = 3 };

typedef struct Candidate {
    CellIndex index;
    double safety;
    double worth;     /* the safety, with its bonus for 50/50s */
    int32_t exposure; /* unknown neighbours that no number touches; with fewer, its own number says more */
    bool is_interior;
    double score;
} Candidate;

typedef struct Lookahead {
    MineSolver *solver;
    LayoutCounter *counters[DEEPEST + 1]; /* of the position after each number of supposed moves */
    MineOutlookBase base;
    int64_t work_left;
} Lookahead;

/* Where a line of play stands, and how far it goes. */
typedef struct Line {
    int32_t played;
    int32_t length;
} Line;

static bool must_stop(const Lookahead *search) {
    return search->work_left <= 0 || host_should_stop(search->solver->host);
}

static void mark_certain_mines(SolverGrid *grid, const LayoutCounter *counter, bool marked) {
    for (const GroupOdds *odds = counter->odds; odds < counter->odds + counter->odds_count; odds++) {
        for (int32_t i = 0; i < odds->group->size && group_odds_status(odds) == CELL_MINE; i++) {
            if (marked) {
                solver_grid_decide(grid, odds->group->cells[i], CELL_MINE);
            } else {
                solver_grid_forget(grid, odds->group->cells[i]);
            }
        }
    }
}

static double move_value(Lookahead *search, Line line, CellIndex index, double safety, double to_beat);

/* The value of the best move, or of the outlook where the line ends. */
static double position_value(Lookahead *search, Line line) {
    const LayoutCounter *counter = search->counters[line.played];
    mark_certain_mines(search->solver->grid, counter, true);
    const MineOutlook outlook = mine_outlook_of(&search->base, counter);
    const bool goes_on = line.played < line.length && !outlook.is_open;
    double best = 0;
    for (int32_t i = 0; goes_on && i < MINE_OUTLOOK_MOVES && outlook.moves[i].index != NO_CELL; i++) {
        const MineNextMove move = outlook.moves[i];
        const Line next = {line.played, move.safety == 1 ? DEEPEST : line.length};
        const double value = move_value(search, next, move.index, move.safety, best);
        best = MAX(best, value);
    }
    mark_certain_mines(search->solver->grid, counter, false);
    return best > 0 ? best : outlook.value;
}

/* The chance that `index`, supposed safe, is so and has `need` more mines around it; and how good that is. */
static double try_number(Lookahead *search, Line line, CellIndex index, int32_t need, double *value) {
    SolverGrid *grid = search->solver->grid;
    const LayoutCounter *before = search->counters[line.played];
    LayoutCounter *after = search->counters[line.played + 1];
    const int64_t work_before = after->work;
    solver_grid_open(grid, index, need - grid->cells[index].need);
    const bool fits =
        layout_counter_recount(after, before, index) == COUNT_DONE && layout_counter_find_odds(after);
    search->work_left -= after->work - work_before;
    *value = fits ? position_value(search, (Line){line.played + 1, line.length}) : 0;
    solver_grid_close(grid, index);
    return fits ? big_fraction(after->total, before->total) : 0;
}

/* Gives up, with a lower value, as soon as it cannot reach `to_beat` or the search must stop. */
static double move_value(Lookahead *search, Line line, CellIndex index, double safety, double to_beat) {
    SolverGrid *grid = search->solver->grid;
    const double negligible = line.played > 0 ? UNLIKELY_NUMBERS : CHANCE_ROUNDING;
    double untried = safety;
    double sum = 0;
    double value = 0;
    int32_t numbers_shown = 0;
    solver_grid_decide(grid, index, CELL_SAFE);
    for (int32_t need = 0; need <= mask_size(grid->cells[index].unknown) && untried > negligible; need++) {
        if (sum + untried * MINE_OUTLOOK_BEST <= to_beat || must_stop(search)) {
            break;
        }
        const double chance = try_number(search, line, index, need, &value);
        sum += chance * value;
        untried -= chance;
        numbers_shown += chance > 0;
    }
    solver_grid_forget(grid, index);
    return (sum + untried * value) * (numbers_shown > 1 ? 1 : PREDICTABLE_PENALTY);
}

/* 0 if the search had to stop. */
static double score(Lookahead *search, const Candidate *candidate, int32_t length, double to_beat) {
    const double bonus = candidate->worth / candidate->safety;
    const double value =
        move_value(search, (Line){0, length}, candidate->index, candidate->safety, to_beat / bonus);
    return must_stop(search) ? 0 : value * bonus;
}

static Candidate candidate_at(const MineSolver *solver, CellIndex index, const double influence[]) {
    const MineFrontier *frontier = &solver->counter.frontier;
    const double safety = 1 - solver->chances[index];
    const double worth = safety * (1 + influence[index] * INFLUENCE_BONUS);
    int32_t exposure = 0;
    for (CellMask rest = solver->grid->cells[index].unknown; rest;) {
        exposure += !mine_frontier_has_gathered(frontier, take_cell(solver->grid, index, &rest));
    }
    return (Candidate){index, safety, worth, exposure, !mine_frontier_has_gathered(frontier, index), 0};
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *first = left;
    const Candidate *second = right;
    if (first->worth != second->worth) {
        return first->worth > second->worth ? -1 : 1;
    }
    return first->exposure != second->exposure ? first->exposure - second->exposure
                                               : first->index - second->index;
}

/* The most promising first. A cell deep in the interior is never as good as one on its edge. */
static size_t list_candidates(const MineSolver *solver, const double influence[], Candidate candidates[]) {
    const SolverGrid *grid = solver->grid;
    size_t count = 0;
    for (CellIndex index = 0; index < grid->index_count; index++) {
        if (cell_is(grid, index, CELL_UNKNOWN)) {
            candidates[count] = candidate_at(solver, index, influence);
            count += candidates[count].exposure < NEIGHBOURS_MOST;
        }
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    return count;
}

/* Lists the best few interior cells, drops the others, and returns how many candidates remain. */
static size_t thin_interior(Candidate candidates[], size_t count, CellIndexList *interior) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (candidates[i].is_interior && interior->count == MOST_INTERIOR_CELLS) {
            continue;
        }
        if (candidates[i].is_interior) {
            index_list_add(interior, candidates[i].index);
        }
        candidates[kept++] = candidates[i];
    }
    return kept;
}

/* Fills an empty shortlist, the best first. Places that stay empty have a score of 0. */
static void make_shortlist(Lookahead *search, const Candidate candidates[], size_t count,
                           Candidate shortlist[SHORTLIST_LENGTH]) {
    for (size_t i = 0; i < count && !must_stop(search); i++) {
        const double to_beat =
            MAX(shortlist[0].score * SHORTLIST_SHARE, shortlist[SHORTLIST_LENGTH - 1].score);
        Candidate candidate = candidates[i];
        if (candidate.worth * MINE_OUTLOOK_BEST <= to_beat) {
            break;
        }
        candidate.score = score(search, &candidate, SHALLOW, to_beat);
        for (int32_t place = SHORTLIST_LENGTH - 1;
             place >= 0 && candidate.score > MAX(to_beat, shortlist[place].score) + CHANCE_ROUNDING;
             place--) {
            if (place + 1 < SHORTLIST_LENGTH) {
                shortlist[place + 1] = shortlist[place];
            }
            shortlist[place] = candidate;
        }
    }
}

static CellIndex best_of(Lookahead *search, const Candidate candidates[], size_t count) {
    Candidate shortlist[SHORTLIST_LENGTH] = {{.index = candidates[0].index}};
    make_shortlist(search, candidates, count, shortlist);
    int32_t length = 0;
    while (length < SHORTLIST_LENGTH && shortlist[length].score > shortlist[0].score * SHORTLIST_SHARE) {
        length++;
    }
    CellIndex best = shortlist[0].index;
    double best_score = 0;
    for (int32_t i = 0; length > 1 && i < length; i++) {
        const double deep_score = score(search, &shortlist[i], DEEP, best_score);
        if (deep_score > best_score + CHANCE_ROUNDING) {
            best = shortlist[i].index;
            best_score = deep_score;
        }
    }
    return best;
}

CellIndex mine_lookahead_choose(MineSolver *solver, const double influence[], int64_t work) {
    Candidate *candidates = malloc((size_t)solver->grid->unknown_count * sizeof *candidates);
    if (!candidates) {
        solver->grid->failed = true;
        return NO_CELL;
    }
    CellIndex interior[MOST_INTERIOR_CELLS];
    Lookahead search = {
        .solver = solver,
        .counters = {&solver->counter, &solver->trial, &solver->later_trials[0], &solver->later_trials[1]},
        .base = {solver->grid, {interior, 0}, mine_outlook_doubt(&solver->counter)},
        .work_left = work,
    };
    const size_t listed = list_candidates(solver, influence, candidates);
    const size_t count = thin_interior(candidates, listed, &search.base.interior);
    const CellIndex best = count > 0 ? best_of(&search, candidates, count) : NO_CELL;
    free(candidates);
    return best;
}
