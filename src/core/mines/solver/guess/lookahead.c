#include "core/mines/solver/guess/lookahead.h"

#include <stdlib.h>

/* The weights were tuned on Expert games. */
#define SECOND_CHOICE_WEIGHT 0.1 /* of the second safest next move, beside the safest */
#define PROGRESS_BONUS 0.02      /* for leaving a cell that is certainly safe */
#define INFLUENCE_BONUS 0.9      /* for each 50/50 that the guess would take part in, by its chance */
#define PREDICTABLE_PENALTY 0.5  /* for a cell that can show only one number */

enum { MOST_INTERIOR_CELLS = 12 };

typedef struct Candidate {
    CellIndex index;
    double safety;
    double worth;     /* the safety, with its bonus for 50/50s */
    int32_t exposure; /* unknown neighbours that no number touches; with fewer, its own number says more */
    bool is_interior;
} Candidate;

/* Whether a cell's number is known beforehand, because a number beside it has just the same cells. */
static bool is_predictable(const SolverGrid *grid, CellIndex cell) {
    const CellMask unknown = grid->cells[cell].unknown;
    for (CellMask rest = mask_neighbours() & ~unknown; rest;) {
        const MineConstraint number = mine_constraint_at(grid, cell, mask_take(&rest));
        if (number.cells == (unknown | mask_of(MASK_CENTRE)) &&
            cell_is(grid, cell + grid->offsets[number.bit], CELL_OPEN)) {
            return true;
        }
    }
    return !unknown;
}

typedef struct BestTwo {
    double safest;
    double second;
} BestTwo;

static void offer(BestTwo *best, double safety) {
    best->second = MAX(best->second, MIN(best->safest, safety));
    best->safest = MAX(best->safest, safety);
}

/* How good the position that the trial counted is for the next move. */
static double judge_trial(const MineSolver *solver) {
    const LayoutCounter *trial = &solver->trial;
    BestTwo best = {0};
    for (int32_t i = 0; i < MIN(trial->interior_size, 2); i++) {
        offer(&best, 1 - group_odds_chance(&trial->interior));
    }
    for (const GroupOdds *odds = trial->odds; odds < trial->odds + trial->odds_count; odds++) {
        const double safety = 1 - group_odds_chance(odds);
        for (int32_t i = 0; i < odds->group->size && safety > best.second; i++) {
            if (!is_predictable(solver->grid, odds->group->cells[i])) {
                offer(&best, safety);
            }
        }
    }
    const double blend = best.safest + (best.second - best.safest) * SECOND_CHOICE_WEIGHT;
    return blend + (best.safest == 1 ? PROGRESS_BONUS : 0);
}

/* The chance that `index`, supposed safe, is so and has `need` more mines around it; and how good that is. */
static double try_number(MineSolver *solver, CellIndex index, int32_t need, double *outlook) {
    SolverGrid *grid = solver->grid;
    solver_grid_open(grid, index, need - grid->cells[index].need);
    const bool fits = layout_counter_recount(&solver->trial, &solver->counter, index) == COUNT_DONE &&
                      layout_counter_find_odds(&solver->trial);
    *outlook = fits ? judge_trial(solver) : 0;
    solver_grid_close(grid, index);
    return fits ? big_fraction(solver->trial.total, solver->counter.total) : 0;
}

/* Gives up, with a lower score, as soon as it cannot reach `to_beat`. */
static double score(MineSolver *solver, const Candidate *candidate, double to_beat) {
    const double bonus = candidate->worth / candidate->safety;
    const int32_t most = mask_size(solver->grid->cells[candidate->index].unknown);
    double untried = candidate->safety;
    double sum = 0;
    int32_t numbers_shown = 0;
    solver_grid_decide(solver->grid, candidate->index, CELL_SAFE);
    for (int32_t need = 0; need <= most && untried > CHANCE_ROUNDING; need++) {
        if ((sum + untried * (1 + PROGRESS_BONUS)) * bonus <= to_beat) {
            break;
        }
        double outlook = 0;
        const double chance = try_number(solver, candidate->index, need, &outlook);
        sum += chance * outlook;
        untried -= chance;
        numbers_shown += chance > 0;
    }
    solver_grid_forget(solver->grid, candidate->index);
    return sum * bonus * (numbers_shown > 1 ? 1 : PREDICTABLE_PENALTY);
}

static Candidate candidate_at(const MineSolver *solver, CellIndex index, const double influence[]) {
    const MineFrontier *frontier = &solver->counter.frontier;
    const double safety = 1 - solver->chances[index];
    const double worth = safety * (1 + influence[index] * INFLUENCE_BONUS);
    int32_t exposure = 0;
    for (CellMask rest = solver->grid->cells[index].unknown; rest;) {
        exposure += !mine_frontier_has_gathered(frontier, take_cell(solver->grid, index, &rest));
    }
    return (Candidate){index, safety, worth, exposure, !mine_frontier_has_gathered(frontier, index)};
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

static CellIndex best_of(MineSolver *solver, const Candidate candidates[], size_t count, int64_t work_limit) {
    CellIndex best = candidates[0].index;
    double best_score = 0;
    int32_t interior_tried = 0;
    for (size_t i = 0; i < count && !mine_solver_must_stop(solver, work_limit); i++) {
        const Candidate *candidate = &candidates[i];
        if (candidate->worth * (1 + PROGRESS_BONUS) <= best_score) {
            break;
        }
        if (candidate->is_interior && ++interior_tried > MOST_INTERIOR_CELLS) {
            continue;
        }
        const double new_score = score(solver, candidate, best_score);
        if (new_score > best_score + CHANCE_ROUNDING) {
            best = candidate->index;
            best_score = new_score;
        }
    }
    return best;
}

CellIndex mine_lookahead_choose(MineSolver *solver, const double influence[], int64_t work_limit) {
    Candidate *candidates = malloc((size_t)solver->grid->unknown_count * sizeof *candidates);
    if (!candidates) {
        solver->grid->failed = true;
        return NO_CELL;
    }
    const size_t count = list_candidates(solver, influence, candidates);
    const CellIndex best = count > 0 ? best_of(solver, candidates, count, work_limit) : NO_CELL;
    free(candidates);
    return best;
}
