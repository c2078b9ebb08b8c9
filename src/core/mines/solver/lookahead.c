#include "core/mines/solver/lookahead.h"

#include <stdlib.h>

/* The weights were tuned on Expert games. */
#define SECOND_CHOICE_WEIGHT 0.1 /* of the second safest next move, beside the safest */
#define PROGRESS_BONUS 0.02      /* for leaving a cell that is certainly safe */
#define STAKE_BONUS 0.9          /* for each coin toss that the guess would take part in, by its chance */
#define DEAD_PENALTY 0.5         /* for a cell that can show only one number */

enum { MOST_INTERIOR_CELLS = 12 };

typedef struct Candidate {
    Spot spot;
    double safety;
    double worth;     /* the safety, with its bonus for tosses */
    int32_t exposure; /* unknown neighbours that no number touches; with fewer, its own number says more */
    bool is_interior;
} Candidate;

/* Whether a cell's number is known beforehand, because a number beside it has just the same cells. */
static bool is_plainly_dead(const MineSheet *sheet, Spot cell) {
    const Patch unknown = sheet->squares[cell].unknown;
    for (Patch rest = patch_neighbours() & ~unknown; rest;) {
        const MineDemand number = mine_demand_at(sheet, cell, patch_take(&rest));
        if (number.cells == (unknown | patch_of(PATCH_CENTRE)) &&
            sheet_is(sheet, cell + sheet->offsets[number.bit], SQUARE_OPEN)) {
            return true;
        }
    }
    return !unknown;
}

typedef struct Prospects {
    double safest;
    double second;
} Prospects;

static void offer(Prospects *prospects, double safety) {
    prospects->second = MAX(prospects->second, MIN(prospects->safest, safety));
    prospects->safest = MAX(prospects->safest, safety);
}

/* How good the position that the trial counted is for the next move. */
static double judge_trial(const MineSolver *solver) {
    const MineCensus *trial = &solver->trial;
    Prospects prospects = {0};
    for (int32_t i = 0; i < MIN(trial->interior_size, 2); i++) {
        offer(&prospects, 1 - mine_share_chance(&trial->interior));
    }
    for (const MineShare *share = trial->shares; share < trial->shares + trial->share_count; share++) {
        const double safety = 1 - mine_share_chance(share);
        for (int32_t i = 0; i < share->group->size && safety > prospects.second; i++) {
            if (!is_plainly_dead(solver->sheet, share->group->cells[i])) {
                offer(&prospects, safety);
            }
        }
    }
    const double blend = prospects.safest + (prospects.second - prospects.safest) * SECOND_CHOICE_WEIGHT;
    return blend + (prospects.safest == 1 ? PROGRESS_BONUS : 0);
}

/* The chance that `spot`, supposed safe, is so and has `need` more mines around it; and how good that is. */
static double try_number(MineSolver *solver, Spot spot, int32_t need, double *outlook) {
    MineSheet *sheet = solver->sheet;
    mine_sheet_open(sheet, spot, need - sheet->squares[spot].need);
    const bool fits = mine_census_revise(&solver->trial, &solver->census, spot) == MINE_COUNT_DONE &&
                      mine_census_weigh(&solver->trial);
    *outlook = fits ? judge_trial(solver) : 0;
    mine_sheet_close(sheet, spot);
    return fits ? tally_fraction(solver->trial.total, solver->census.total) : 0;
}

/* Gives up, with a lower score, as soon as it cannot reach `to_beat`. */
static double score(MineSolver *solver, const Candidate *candidate, double to_beat) {
    const double bonus = candidate->worth / candidate->safety;
    const int32_t most = patch_size(solver->sheet->squares[candidate->spot].unknown);
    double untried = candidate->safety;
    double sum = 0;
    int32_t numbers_shown = 0;
    mine_sheet_settle(solver->sheet, candidate->spot, SQUARE_SAFE);
    for (int32_t need = 0; need <= most && untried > CHANCE_ROUNDING; need++) {
        if ((sum + untried * (1 + PROGRESS_BONUS)) * bonus <= to_beat) {
            break;
        }
        double outlook = 0;
        const double chance = try_number(solver, candidate->spot, need, &outlook);
        sum += chance * outlook;
        untried -= chance;
        numbers_shown += chance > 0;
    }
    mine_sheet_forget(solver->sheet, candidate->spot);
    return sum * bonus * (numbers_shown > 1 ? 1 : DEAD_PENALTY);
}

static Candidate candidate_at(const MineSolver *solver, Spot spot, const double stakes[]) {
    const double safety = 1 - solver->chances[spot];
    return (Candidate){.spot = spot, .safety = safety, .worth = safety * (1 + stakes[spot] * STAKE_BONUS)};
}

static void find_exposure(const MineSolver *solver, Candidate *candidate) {
    const MineFrontier *frontier = &solver->census.frontier;
    candidate->is_interior = !mine_frontier_has_gathered(frontier, candidate->spot);
    for (Patch rest = solver->sheet->squares[candidate->spot].unknown; rest;) {
        const Spot neighbour = sheet_take(solver->sheet, candidate->spot, &rest);
        candidate->exposure += !mine_frontier_has_gathered(frontier, neighbour);
    }
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *first = left;
    const Candidate *second = right;
    if (first->worth != second->worth) {
        return first->worth > second->worth ? -1 : 1;
    }
    return first->exposure != second->exposure ? first->exposure - second->exposure
                                               : first->spot - second->spot;
}

/* The most promising first. A cell deep in the interior is never as good as one on its rim. */
static size_t list_candidates(const MineSolver *solver, const double stakes[], Candidate candidates[]) {
    const MineSheet *sheet = solver->sheet;
    size_t count = 0;
    for (Spot spot = 0; spot < sheet->spot_count; spot++) {
        if (sheet_is(sheet, spot, SQUARE_UNKNOWN)) {
            candidates[count] = candidate_at(solver, spot, stakes);
            find_exposure(solver, &candidates[count]);
            count += candidates[count].exposure < NEIGHBOURS_MOST;
        }
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    return count;
}

static Spot best_of(MineSolver *solver, const Candidate candidates[], size_t count, int64_t work_limit) {
    Spot best = candidates[0].spot;
    double best_score = 0;
    int32_t interior_tried = 0;
    for (size_t i = 0; i < count && !mine_solver_is_spent(solver, work_limit); i++) {
        const Candidate *candidate = &candidates[i];
        if (candidate->worth * (1 + PROGRESS_BONUS) <= best_score) {
            break;
        }
        if (candidate->is_interior && ++interior_tried > MOST_INTERIOR_CELLS) {
            continue;
        }
        const double new_score = score(solver, candidate, best_score);
        if (new_score > best_score + CHANCE_ROUNDING) {
            best = candidate->spot;
            best_score = new_score;
        }
    }
    return best;
}

Spot mine_lookahead_choose(MineSolver *solver, const double stakes[], int64_t work_limit) {
    Candidate *candidates = malloc((size_t)solver->sheet->unknown_count * sizeof *candidates);
    if (!candidates) {
        solver->failed = true;
        return SPOT_NONE;
    }
    const size_t count = list_candidates(solver, stakes, candidates);
    const Spot best = count > 0 ? best_of(solver, candidates, count, work_limit) : SPOT_NONE;
    free(candidates);
    return best;
}
