/* How `auto` chooses between tiles and HashLife.
 *
 * What tiles cost is easy to foresee; what HashLife costs is known only by trying, and it starts slowly,
 * while it learns the pattern. So HashLife runs on credit: it pays for its own work, and earns the work that
 * it saves the tiles. When the credit is gone the tiles take over. A fixed share of their work, done or still
 * to do, is saved up for the next trial, so a wrong guess costs only that share. */
#pragma once

#include "core/base/numbers.h"
#include "core/life/engine/stepping/trials.h"

/* A zeroed Chooser knows nothing yet. */
typedef struct Chooser {
    bool prefers_tiles;
    double cost;          /* the work that tiles take, or would take, per generation */
    double tree_cost;     /* the part of that spent on making trees, which short calls make large */
    double probe;         /* the credit of a probe, in generations of tiles */
    double probe_cost;    /* `cost` at the last probe */
    double credit;        /* the work that HashLife may still spend */
    double savings;       /* set aside for the next trial */
    double trial;         /* the savings that it needs, in generations of tiles */
    double least_outlook; /* and the generations still to come, from which to win that back */
    bool on_trial;        /* the credit has had savings added since it last ran out */
    bool has_free_work;   /* no trial has failed */
    double free_work;     /* that it has been given */
    double generations;   /* that earlier calls asked for, which hints that more will come */

    /* In this call: the tiles' work so far, done or spared, and the total that the savings have had a share
     * of. */
    double tile_work;
    double shared_work;
    int64_t start;
    int64_t goal;
} Chooser;

/* Gives HashLife a probe. */
void chooser_start(Chooser *chooser, double cost, Trials trials, bool is_soup);

/* A call that resumes a stopped one counts as the same. */
void chooser_begin_call(Chooser *chooser, int64_t generation, int64_t goal);

/* Both update the tiles' cost, by estimate or by measurement, and may begin a trial. */
void chooser_expect(Chooser *chooser, double cost, int64_t remaining);
void chooser_tiles_ran(Chooser *chooser, double work, int64_t generations, int64_t remaining);

void chooser_tiles_saved(Chooser *chooser, double work, int64_t generations);

/* HashLife goes on after the tiles have run only to be measured. It loses what a wrong guess had earned it.
 */
void chooser_tiles_measured(Chooser *chooser, double cost, int64_t remaining);

/* The most work that a step of HashLife may take. */
double chooser_allowance(const Chooser *chooser, int64_t generations);
void chooser_hashlife_ran(Chooser *chooser, double work, int64_t generations);
/* After a step that has doubled the generations `done` since HashLife took over, for `work` where the tiles
 * would have taken `spared`. */
bool chooser_is_hopeless(const Chooser *chooser, double work, double spared, int64_t done, int64_t remaining);
void chooser_hashlife_failed(Chooser *chooser);
