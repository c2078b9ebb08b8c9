#include "core/life/document/timeline.h"

#include "core/base/ref_count.h"
#include "core/life/rule/states.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SNAPSHOTS = 48, MOST_POINTS = 3 * PLOT_POINTS, CLOSE_UP_RATIO = 32 };

typedef struct Snapshot {
    int64_t generation;
    Tree tree; /* held */
} Snapshot;

struct TimelineSegment {
    RefCount ref;
    NodeStore *store;
    TimelineSegment *before;
    UniverseState origin; /* held */
    size_t snapshot_count;
    Snapshot snapshots[MOST_SNAPSHOTS + 1]; /* in order */
    PlotPoint *points;                      /* in order */
    size_t point_count;
    size_t point_capacity;
};

double plot_fraction(int64_t span, int64_t gone) {
    return span > LONGEST_LINEAR_PLOT ? log1p((double)gone) / log1p((double)span)
                                      : (double)gone / (double)MAX(span, 1);
}

int64_t plot_generations(int64_t span, double fraction) {
    const double gone =
        span > LONGEST_LINEAR_PLOT ? expm1(fraction * log1p((double)span)) : fraction * (double)span;
    return fraction >= 1 ? span : MIN(llround(gone), span);
}

/* Which of PLOT_POINTS - 1 equal parts of the axis a generation lies in. */
static int32_t plot_column(int64_t span, int64_t gone) {
    return (int32_t)(plot_fraction(span, gone) * (PLOT_POINTS - 2));
}

/* Where a plot ends: at the furthest generation, unless that would squeeze the present against the start. */
static int64_t plot_end(int64_t start, int64_t present, int64_t furthest) {
    const int64_t gone = present - start;
    return gone > 0 && gone < (furthest - start) / CLOSE_UP_RATIO ? present + gone : furthest;
}

/* Keeps the first and the last point, and between them enough for the whole plot and for a close-up. */
static void thin_points(TimelineSegment *segment, int64_t present) {
    PlotPoint *points = segment->points;
    const int64_t start = points[0].generation;
    const int64_t furthest = points[segment->point_count - 1].generation;
    const int64_t close_end = plot_end(start, present, furthest);
    size_t kept = 1;
    for (size_t i = 1; i < segment->point_count; i++) {
        const int64_t span = (points[i].generation <= close_end ? close_end : furthest) - start;
        if (plot_column(span, points[i].generation - start) >
                plot_column(span, points[kept - 1].generation - start) ||
            i + 1 == segment->point_count) {
            points[kept++] = points[i];
        }
    }
    segment->point_count = kept;
}

/* Short of memory, the plot goes without. */
static void add_point(TimelineSegment *segment, const UniverseState *state) {
    if (segment->point_count == MOST_POINTS) {
        thin_points(segment, state->generation);
    }
    size_t at = segment->point_count;
    while (at > 0 && segment->points[at - 1].generation > state->generation) {
        at--;
    }
    const bool known = at > 0 && segment->points[at - 1].generation == state->generation;
    if (!known && ARRAY_RESERVE(segment->points, segment->point_capacity, segment->point_count + 1)) {
        memmove(&segment->points[at + 1], &segment->points[at],
                (segment->point_count++ - at) * sizeof *segment->points);
        segment->points[at] =
            (PlotPoint){state->generation, (double)states_population(segment->store, state)};
    }
}

/* The earlier segments that end with it are freed in a loop, since a chain can be too long for recursion. */
static void destroy(void *object) {
    TimelineSegment *segment = object;
    do {
        TimelineSegment *before = segment->before;
        segment_thin_snapshots(segment, 0, 0);
        node_release(segment->store, segment->origin.tree.root);
        free(segment->points);
        free(segment);
        segment = before;
    } while (segment && segment->ref.owners == 1);
    ref_release(segment);
}

TimelineSegment *segment_create(NodeStore *store, TimelineSegment *before, const UniverseState *origin,
                                Error *error) {
    TimelineSegment *segment = malloc_or_fail(sizeof *segment, error);
    if (!segment || !node_hold(store, origin->tree.root, error)) {
        free(segment);
        return NULL;
    }
    while (before && before->origin.generation >= origin->generation) {
        before = before->before;
    }
    *segment = (TimelineSegment){REF_COUNT(destroy), store, ref_retain(before), .origin = *origin};
    add_point(segment, origin);
    return segment;
}

void segment_switch_store(TimelineSegment *segment, NodeStore *to, NodeMap *copied) {
    for (; segment && segment->store != to; segment = segment->before) {
        segment->origin.tree = tree_copy(segment->store, segment->origin.tree, to, copied);
        for (Snapshot *kept = segment->snapshots; kept < segment->snapshots + segment->snapshot_count;
             kept++) {
            kept->tree = tree_copy(segment->store, kept->tree, to, copied);
        }
        segment->store = to;
    }
}

const UniverseState *segment_origin(const TimelineSegment *segment) {
    return &segment->origin;
}

TimelineSegment *segment_before(const TimelineSegment *segment) {
    return segment->before;
}

TimelineSegment *segment_containing(TimelineSegment *segment, int64_t generation) {
    while (segment->before && segment->origin.generation > generation) {
        segment = segment->before;
    }
    return segment;
}

/* How many snapshots lie at or before a generation. */
static size_t count_up_to(const TimelineSegment *segment, int64_t generation) {
    size_t count = segment->snapshot_count;
    while (count > 0 && segment->snapshots[count - 1].generation > generation) {
        count--;
    }
    return count;
}

UniverseState segment_nearest(const TimelineSegment *segment, int64_t generation) {
    const size_t count = count_up_to(segment, generation);
    if (count == 0) {
        return segment->origin;
    }
    return (UniverseState){segment->snapshots[count - 1].tree, segment->origin.rule,
                           segment->snapshots[count - 1].generation};
}

/* The gap that dropping a snapshot would leave, over its distance from the present. The last is kept. */
static double snapshot_value(const TimelineSegment *segment, size_t index, int64_t present) {
    const int64_t generation = segment->snapshots[index].generation;
    const int64_t before = index > 0 ? segment->snapshots[index - 1].generation : segment->origin.generation;
    if (index + 1 == segment->snapshot_count) {
        return INFINITY;
    }
    return (double)(segment->snapshots[index + 1].generation - before) /
           ((double)llabs(generation - present) + 1);
}

bool segment_thin_snapshots(TimelineSegment *segment, size_t most, int64_t generation) {
    const bool drops = segment->snapshot_count > most;
    while (segment->snapshot_count > most) {
        size_t least = 0;
        for (size_t i = 1; i < segment->snapshot_count; i++) {
            least = snapshot_value(segment, i, generation) < snapshot_value(segment, least, generation)
                        ? i
                        : least;
        }
        node_release(segment->store, segment->snapshots[least].tree.root);
        memmove(&segment->snapshots[least], &segment->snapshots[least + 1],
                (--segment->snapshot_count - least) * sizeof(Snapshot));
    }
    return drops;
}

void segment_record(TimelineSegment *segment, const UniverseState *state) {
    Error ignored; /* a snapshot only saves time */
    add_point(segment, state);
    if (segment_nearest(segment, state->generation).generation != state->generation &&
        node_hold(segment->store, state->tree.root, &ignored)) {
        const size_t at = count_up_to(segment, state->generation);
        memmove(&segment->snapshots[at + 1], &segment->snapshots[at],
                (segment->snapshot_count++ - at) * sizeof(Snapshot));
        segment->snapshots[at] = (Snapshot){state->generation, state->tree};
        segment_thin_snapshots(segment, MOST_SNAPSHOTS, state->generation);
    }
}

void segment_drop_earlier(TimelineSegment *segment) {
    ref_release(segment->before);
    segment->before = NULL;
}

void segment_plot(TimelineSegment *segment, int64_t present, PopulationPlot *plot) {
    const TimelineSegment *first = segment_containing(segment, -1);
    const int64_t start = first->origin.generation;
    const int64_t furthest =
        segment->point_count > 0 ? segment->points[segment->point_count - 1].generation : start;
    const int64_t end = plot_end(start, present, furthest);
    int32_t last_column = PLOT_POINTS - 1;
    /* Filled from its end, since segments are linked from the newest. */
    size_t at = PLOT_POINTS;
    for (int64_t latest = end; segment; segment = segment->before) {
        for (size_t i = segment->point_count; i-- > 0;) {
            const int64_t generation = segment->points[i].generation;
            const int32_t column =
                generation <= latest ? plot_column(end - start, generation - start) : last_column;
            if (column < last_column || (segment == first && i == 0)) {
                plot->points[--at] = segment->points[i];
                last_column = column;
            }
        }
        latest = MIN(latest, segment->origin.generation - 1);
    }
    plot->count = PLOT_POINTS - at;
    memmove(plot->points, plot->points + at, plot->count * sizeof *plot->points);
}
