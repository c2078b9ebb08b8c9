#include "core/life/engine/drivers/chooser.h"

#define SHARE 0.15 /* of the tiles' work, that is saved up for trials */

/* Too little for anyone to notice. It buys a small pattern its first trial, while that is still cheap, as far
 * as its share does not. */
#define FREE_WORK 22e6
enum { FREE_GENERATIONS = 20000 };

/* A pattern that grows is often made of copies, so it gets another probe when its cost has risen so much. */
#define GROWTH_BETWEEN_PROBES 3

/* In generations of tiles. Most patterns that HashLife suits have paid for their learning within a trial. */
enum { PROBE_GENERATIONS = 16, TRIAL_GENERATIONS = 3500, MOST_DOUBLINGS = 6 };

/* A trial is not begun unless about this much is still to come, which it could win back. */
enum { OUTLOOK_GENERATIONS = 2 * TRIAL_GENERATIONS };

static bool is_free(double cost) {
    return cost * TRIAL_GENERATIONS <= FREE_WORK;
}

static double trial_generations(const Chooser *chooser) {
    return TRIAL_GENERATIONS << chooser->failures;
}

void chooser_start(Chooser *chooser, double cost, double promising) {
    const double generations = PROBE_GENERATIONS + MIN(promising, TRIAL_GENERATIONS / 2.0);
    *chooser = (Chooser){.cost = cost, .credit = generations * cost, .probe_cost = cost};
    chooser->has_free_trial = is_free(cost);
}

/* It follows the cost up, so a pattern that stays tiny gets less. */
static void lengthen_free_trial(Chooser *chooser) {
    const double due = MIN(FREE_WORK, chooser->cost * FREE_GENERATIONS) - SHARE * chooser->shared_work;
    if (chooser->has_free_trial && due > chooser->free_work) {
        *(chooser->on_trial ? &chooser->credit : &chooser->savings) += due - chooser->free_work;
        chooser->free_work = due;
    }
}

void chooser_begin_call(Chooser *chooser, int64_t generation, int64_t goal) {
    if (goal == chooser->goal && generation >= chooser->start) {
        return;
    }
    chooser->generations = MIN(chooser->generations + (chooser->goal - chooser->start), OUTLOOK_GENERATIONS);
    chooser->start = generation;
    chooser->goal = goal;
    chooser->tile_work = chooser->shared_work = 0;
    chooser->savings = MAX(chooser->savings, 0);
    /* Old credit expires, or HashLife would go on for ever after an edit had made the pattern chaotic. */
    chooser->credit = MIN(chooser->credit, MAX(chooser->cost * trial_generations(chooser), FREE_WORK));
    chooser_expect(chooser, chooser->cost, goal - generation);
}

void chooser_expect(Chooser *chooser, double cost, int64_t remaining) {
    const double work = chooser->tile_work + cost * (double)remaining;
    chooser->savings += SHARE * (work - chooser->shared_work);
    chooser->shared_work = work;
    chooser->cost = cost;
    lengthen_free_trial(chooser);
    const bool can_pay_off =
        MAX(remaining, chooser->generations) >= (is_free(cost) ? TRIAL_GENERATIONS / 2 : OUTLOOK_GENERATIONS);
    if (can_pay_off && chooser->savings >= cost * trial_generations(chooser)) {
        chooser->credit += chooser->savings;
        chooser->savings = 0;
        chooser->prefers_tiles = false;
        chooser->on_trial = true;
    }
}

void chooser_tiles_ran(Chooser *chooser, double work, int64_t generations, int64_t remaining) {
    chooser->tile_work += work;
    chooser_expect(chooser, work / (double)generations + chooser->tree_cost, remaining);
    if (chooser->prefers_tiles && chooser->cost > GROWTH_BETWEEN_PROBES * chooser->probe_cost) {
        chooser->probe_cost = chooser->cost;
        chooser->credit = PROBE_GENERATIONS * chooser->cost;
        chooser->prefers_tiles = false;
    }
}

void chooser_tiles_saved(Chooser *chooser, double work, int64_t generations) {
    chooser->tree_cost = work / (double)generations;
}

void chooser_tiles_measured(Chooser *chooser, double cost, int64_t remaining) {
    const double ratio = MIN(cost / chooser->cost, 1);
    chooser->credit *= ratio;
    chooser->savings *= ratio;
    chooser->tile_work *= ratio;
    chooser->shared_work *= ratio;
    chooser->probe_cost = cost;
    chooser_expect(chooser, cost, remaining);
}

double chooser_allowance(const Chooser *chooser, int64_t generations) {
    return chooser->credit + chooser->cost * (double)generations;
}

void chooser_hashlife_ran(Chooser *chooser, double work, int64_t generations) {
    chooser->credit = chooser_allowance(chooser, generations) - work;
    chooser->tile_work += chooser->cost * (double)generations;
}

void chooser_hashlife_failed(Chooser *chooser) {
    chooser->failures = MIN(chooser->failures + chooser->on_trial, MOST_DOUBLINGS);
    chooser->has_free_trial &= !chooser->on_trial;
    chooser->savings += MIN(chooser->credit, 0); /* the step that it gave up has saved nothing */
    chooser->credit = 0;
    chooser->prefers_tiles = true;
    chooser->on_trial = false;
}
