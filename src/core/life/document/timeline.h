/* How a pattern came to be what it is: the states that it was given, and what they were seen to turn into.
 *
 * A segment starts when the pattern is opened or edited, and from then on follows the rule alone, so its
 * origin gives back every generation of it. It is reference counted: the segments and undo steps that grew
 * out of it share it. */
#pragma once

#include "core/life/rule/state.h"
#include "core/life/store/tree_copy.h"

typedef struct TimelineSegment TimelineSegment;

typedef struct PlotPoint {
    int64_t generation;
    double population;
} PlotPoint;

enum { PLOT_POINTS = 256 };

/* Population by generation, in order, from the start to the furthest that the newest segment has reached. */
typedef struct PopulationPlot {
    size_t count;
    PlotPoint points[PLOT_POINTS];
} PopulationPlot;

/* A plot of more generations than this has a logarithmic axis. */
enum { LONGEST_LINEAR_PLOT = 100000 };

/* How far along a plot of `span` generations lies the one that is `gone` from its start, from 0 to 1; and the
 * reverse. */
double plot_fraction(int64_t span, int64_t gone);
int64_t plot_generations(int64_t span, double fraction);

/* Starts a segment after `before`, which may be NULL. One that began in the same generation is left out. */
TimelineSegment *segment_create(NodeStore *store, TimelineSegment *before, const UniverseState *origin,
                                Error *error);
/* Switches this segment and those before it to the store that `tree_copy_held` made. */
void segment_switch_store(TimelineSegment *segment, NodeStore *to, NodeMap *copied);

const UniverseState *segment_origin(const TimelineSegment *segment);
/* NULL for the first. */
TimelineSegment *segment_before(const TimelineSegment *segment);
/* The segment, of this one and those before it, that a generation belongs to; or the first. */
TimelineSegment *segment_containing(TimelineSegment *segment, int64_t generation);

/* Notes a generation of this segment for the plot, and keeps a snapshot of it. Snapshots thin out with their
 * distance from it. */
void segment_record(TimelineSegment *segment, const UniverseState *state);
/* The last generation up to `generation` that is kept. */
UniverseState segment_nearest(const TimelineSegment *segment, int64_t generation);

/* Drops snapshots until `most` are left, sparing those near `generation`. False if there was none to drop. */
bool segment_thin_snapshots(TimelineSegment *segment, size_t most, int64_t generation);
/* Forgets the segments before this one. */
void segment_drop_earlier(TimelineSegment *segment);

/* Far back from the furthest generation, the plot closes in on the `present`. */
void segment_plot(TimelineSegment *segment, int64_t present, PopulationPlot *plot);
