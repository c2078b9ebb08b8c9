/* How a pattern came to be what it is: the states that it was given, and what they were seen to turn into.
 *
 * An era starts when the pattern is opened or edited, and from then on follows the rule alone, so its origin
 * gives back every generation of it. An era is shared by all the eras and undo steps that grew out of it. */
#pragma once

#include "core/life/universe.h"

typedef struct Era Era;

typedef struct PlotPoint {
    int64_t generation;
    double population;
} PlotPoint;

enum { PLOT_POINTS = 256 };

/* Population by generation, in order, from the start to the furthest that the newest era has reached. */
typedef struct Plot {
    size_t count;
    PlotPoint points[PLOT_POINTS];
} Plot;

/* Starts an era after `before`, which may be NULL. One that began in the same generation is passed over. */
Era *era_create(NodeStore *store, Era *before, const UniverseState *origin, Error *error);
Era *era_share(Era *era);
void era_release(NodeStore *store, Era *era);

const UniverseState *era_origin(const Era *era);
/* NULL for the first. */
Era *era_before(const Era *era);
const Era *era_first(const Era *era);
/* The era, of this one and those before it, that a generation belongs to; or the first. */
Era *era_holding(Era *era, int64_t generation);

/* Notes a generation of this era for the plot, and keeps a snapshot of it. Snapshots thin out with their
 * distance from it. */
void era_record(NodeStore *store, Era *era, const UniverseState *state);
/* The last generation up to `generation` that is kept. */
UniverseState era_nearest(const Era *era, int64_t generation);

/* Drops snapshots until `most` are left, sparing those near `generation`. False if there was none to drop. */
bool era_thin(NodeStore *store, Era *era, size_t most, int64_t generation);
/* Forgets the eras before this one. */
void era_cut(NodeStore *store, Era *era);

/* Far back from the furthest generation, the plot closes in on the `present`. */
void era_plot(const Era *era, int64_t present, Plot *plot);
