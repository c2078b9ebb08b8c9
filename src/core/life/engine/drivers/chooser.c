#include "core/life/engine/drivers/chooser.h"

#define SHARE 0.2 /* of the tiles' work, that is saved up for trials */

/* Too little for anyone to notice. The first trial gets it, as far as its share does not give as much. */
#define FREE_WORK 22e6
enum { FREE_GENERATIONS = 80000 };

/* A pattern that grows is often made of copies, so it gets another probe when its cost has risen so much. */
#define GROWTH_BETWEEN_PROBES 3

/* In generations of tiles. Most patterns that HashLife suits have paid for their learning within a full
 * trial. */
enum { FULL_TRIAL = 3500, LONGEST_TRIAL = FULL_TRIAL << 6 };

/* The tiles' cost is averaged over about this many of their steps. */
enum { STEPS_AVERAGED = 8 };

void chooser_start(Chooser *chooser, double cost, Trials trials, bool is_soup) {
    const double settling = is_soup ? trials.soup : 0;
    *chooser = (Chooser){
        .probe = trials.probe,
        .cost = cost,
        .probe_cost = cost,
        .credit = trials.probe * cost,
        .trial = MAX(trials.easy, settling),
        .least_outlook = MAX(trials.easy / SHARE, settling),
        .has_free_work = true,
    };
}

static void earn(Chooser *chooser, double work) {
    *(chooser->on_trial ? &chooser->credit : &chooser->savings) += work;
}

/* It follows the cost up, so a pattern that stays tiny gets less. */
static void earn_free_work(Chooser *chooser) {
    const double due = MIN(FREE_WORK, chooser->cost * FREE_GENERATIONS) - SHARE * chooser->shared_work;
    if (chooser->has_free_work && due > chooser->free_work) {
        earn(chooser, due - chooser->free_work);
        chooser->free_work = due;
    }
}

void chooser_begin_call(Chooser *chooser, int64_t generation, int64_t goal) {
    if (goal == chooser->goal && generation >= chooser->start) {
        return;
    }
    chooser->generations += (double)(chooser->goal - chooser->start);
    chooser->start = generation;
    chooser->goal = goal;
    chooser->tile_work = chooser->shared_work = 0;
    chooser->savings = MAX(chooser->savings, 0);
    /* Old credit expires, or HashLife would go on for ever after an edit had made the pattern chaotic. */
    chooser->credit = MIN(chooser->credit, MAX(chooser->cost * MAX(chooser->trial, FULL_TRIAL), FREE_WORK));
    chooser_expect(chooser, chooser->cost, goal - generation);
}

/* The generations that are likely still to come. */
static double outlook(const Chooser *chooser, int64_t remaining) {
    return MAX((double)remaining, chooser->generations);
}

void chooser_expect(Chooser *chooser, double cost, int64_t remaining) {
    const double work = chooser->tile_work + cost * (double)remaining;
    earn(chooser, SHARE * (work - chooser->shared_work));
    chooser->shared_work = work;
    chooser->cost = cost;
    earn_free_work(chooser);
    if (outlook(chooser, remaining) >= chooser->least_outlook && chooser->savings >= cost * chooser->trial) {
        chooser->credit += chooser->savings;
        chooser->savings = 0;
        chooser->prefers_tiles = false;
        chooser->on_trial = true;
    }
}

void chooser_tiles_ran(Chooser *chooser, double work, int64_t generations, int64_t remaining) {
    const double latest = work / (double)generations + chooser->tree_cost;
    chooser->tile_work += work;
    chooser_expect(chooser, chooser->cost + (latest - chooser->cost) / STEPS_AVERAGED, remaining);
    if (chooser->prefers_tiles && chooser->cost > GROWTH_BETWEEN_PROBES * chooser->probe_cost) {
        chooser->probe_cost = chooser->cost;
        chooser->credit = chooser->probe * chooser->cost;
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
    chooser->free_work *= ratio;
    chooser->tile_work *= ratio;
    chooser->shared_work *= ratio;
    chooser->probe_cost = cost;
    chooser_expect(chooser, cost, remaining);
}

/* A step that is given up is lost whole, so on trial it may overdraw the credit by as much as it earns. */
double chooser_allowance(const Chooser *chooser, int64_t generations) {
    return chooser->credit + (chooser->on_trial ? 2 : 1) * chooser->cost * (double)generations;
}

void chooser_hashlife_ran(Chooser *chooser, double work, int64_t generations) {
    chooser->credit += chooser->cost * (double)generations - work;
    chooser->tile_work += chooser->cost * (double)generations;
}

/* As HashLife learns, its work for each generation falls about in step with the generations that it has done.
 * Even so it may be too late to get ahead, or the next step may be more than it can pay for. */
bool chooser_is_hopeless(const Chooser *chooser, double work, double spared, int64_t done,
                         int64_t remaining) {
    const double fall = 2 * (double)done / ((double)done + MAX(outlook(chooser, remaining), (double)done));
    return work * fall > spared || work - spared > 2 * chooser->credit;
}

void chooser_hashlife_failed(Chooser *chooser) {
    if (chooser->on_trial) {
        chooser->trial = CLAMP(2 * chooser->trial, FULL_TRIAL, LONGEST_TRIAL);
        chooser->least_outlook = 2 * FULL_TRIAL;
        chooser->has_free_work = false;
    }
    chooser->savings += MIN(chooser->credit, 0); /* the step that it gave up has saved nothing */
    chooser->credit = 0;
    chooser->prefers_tiles = true;
    chooser->on_trial = false;
}
