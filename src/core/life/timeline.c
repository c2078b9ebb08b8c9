#include "core/life/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SNAPSHOTS = 48, MOST_POINTS = 3 * PLOT_POINTS, CLOSE_UP_RATIO = 32 };

typedef struct Snapshot {
    int64_t generation;
    Tree tree; /* held */
} Snapshot;

struct Era {
    size_t users;
    Era *before;
    UniverseState origin; /* held */
    size_t snapshot_count;
    Snapshot snapshots[MOST_SNAPSHOTS + 1]; /* in order */
    PlotPoint *points;                      /* in order */
    size_t point_count;
    size_t point_capacity;
};

/* Where a plot ends: at the furthest generation, unless that would squeeze the present against the start. */
static int64_t plot_end(int64_t start, int64_t present, int64_t furthest) {
    const int64_t gone = present - start;
    return gone > 0 && gone < (furthest - start) / CLOSE_UP_RATIO ? present + gone : furthest;
}

/* Keeps the first and the last point, and between them enough for the whole plot and for a close-up. */
static void thin_points(Era *era, int64_t present) {
    PlotPoint *points = era->points;
    const int64_t start = points[0].generation;
    const int64_t furthest = points[era->point_count - 1].generation;
    const int64_t close_end = plot_end(start, present, furthest);
    size_t kept = 1;
    for (size_t i = 1; i < era->point_count; i++) {
        const int64_t spacing =
            ((points[i].generation <= close_end ? close_end : furthest) - start) / PLOT_POINTS + 1;
        if (points[i].generation - points[kept - 1].generation >= spacing || i + 1 == era->point_count) {
            points[kept++] = points[i];
        }
    }
    era->point_count = kept;
}

/* Short of memory, the plot goes without. */
static void add_point(NodeStore *store, Era *era, const UniverseState *state) {
    if (era->point_count == MOST_POINTS) {
        thin_points(era, state->generation);
    }
    size_t at = era->point_count;
    while (at > 0 && era->points[at - 1].generation > state->generation) {
        at--;
    }
    const bool known = at > 0 && era->points[at - 1].generation == state->generation;
    if (!known && ARRAY_RESERVE(era->points, era->point_capacity, era->point_count + 1)) {
        memmove(&era->points[at + 1], &era->points[at], (era->point_count++ - at) * sizeof *era->points);
        era->points[at] = (PlotPoint){state->generation, (double)tree_population(store, state->tree)};
    }
}

Era *era_create(NodeStore *store, Era *before, const UniverseState *origin, Error *error) {
    Era *era = calloc(1, sizeof *era);
    if (!era || !node_hold(store, origin->tree.root, error)) {
        free(era);
        error_out_of_memory(error);
        return NULL;
    }
    while (before && before->origin.generation >= origin->generation) {
        before = before->before;
    }
    era->users = 1;
    era->before = before ? era_share(before) : NULL;
    era->origin = *origin;
    add_point(store, era, origin);
    return era;
}

Era *era_share(Era *era) {
    era->users++;
    return era;
}

void era_release(NodeStore *store, Era *era) {
    while (era && --era->users == 0) {
        Era *before = era->before;
        era_thin(store, era, 0, 0);
        node_release(store, era->origin.tree.root);
        free(era->points);
        free(era);
        era = before;
    }
}

const UniverseState *era_origin(const Era *era) {
    return &era->origin;
}

Era *era_before(const Era *era) {
    return era->before;
}

const Era *era_first(const Era *era) {
    while (era->before) {
        era = era->before;
    }
    return era;
}

Era *era_holding(Era *era, int64_t generation) {
    while (era->before && era->origin.generation > generation) {
        era = era->before;
    }
    return era;
}

/* How many snapshots lie at or before a generation. */
static size_t count_up_to(const Era *era, int64_t generation) {
    size_t count = era->snapshot_count;
    while (count > 0 && era->snapshots[count - 1].generation > generation) {
        count--;
    }
    return count;
}

UniverseState era_nearest(const Era *era, int64_t generation) {
    const size_t count = count_up_to(era, generation);
    if (count == 0) {
        return era->origin;
    }
    return (UniverseState){era->snapshots[count - 1].tree, era->origin.rule,
                           era->snapshots[count - 1].generation};
}

/* The gap that a snapshot would leave, beside its distance from the present. The furthest leaves one too. */
static double worth(const Era *era, size_t index, int64_t present) {
    const int64_t generation = era->snapshots[index].generation;
    const int64_t before = index > 0 ? era->snapshots[index - 1].generation : era->origin.generation;
    if (index + 1 == era->snapshot_count) {
        return INFINITY;
    }
    return (double)(era->snapshots[index + 1].generation - before) /
           ((double)llabs(generation - present) + 1);
}

bool era_thin(NodeStore *store, Era *era, size_t most, int64_t generation) {
    const bool drops = era->snapshot_count > most;
    while (era->snapshot_count > most) {
        size_t least = 0;
        for (size_t i = 1; i < era->snapshot_count; i++) {
            least = worth(era, i, generation) < worth(era, least, generation) ? i : least;
        }
        node_release(store, era->snapshots[least].tree.root);
        memmove(&era->snapshots[least], &era->snapshots[least + 1],
                (--era->snapshot_count - least) * sizeof(Snapshot));
    }
    return drops;
}

void era_record(NodeStore *store, Era *era, const UniverseState *state) {
    Error ignored; /* a snapshot only saves time */
    add_point(store, era, state);
    if (era_nearest(era, state->generation).generation != state->generation &&
        node_hold(store, state->tree.root, &ignored)) {
        const size_t at = count_up_to(era, state->generation);
        memmove(&era->snapshots[at + 1], &era->snapshots[at],
                (era->snapshot_count++ - at) * sizeof(Snapshot));
        era->snapshots[at] = (Snapshot){state->generation, state->tree};
        era_thin(store, era, MOST_SNAPSHOTS, state->generation);
    }
}

void era_cut(NodeStore *store, Era *era) {
    era_release(store, era->before);
    era->before = NULL;
}

void era_plot(const Era *era, int64_t present, Plot *plot) {
    const Era *first = era_first(era);
    const int64_t start = first->origin.generation;
    const int64_t furthest = era->point_count > 0 ? era->points[era->point_count - 1].generation : start;
    const int64_t end = plot_end(start, present, furthest);
    const int64_t spacing = (end - start) / (PLOT_POINTS - 2) + 1;
    /* Filled from its end, since eras are linked from the newest. */
    size_t at = PLOT_POINTS;
    for (int64_t latest = end; era; era = era->before) {
        for (size_t i = era->point_count; i-- > 0;) {
            const int64_t generation = era->points[i].generation;
            if (generation <= latest || (era == first && i == 0)) {
                plot->points[--at] = era->points[i];
                latest = generation - spacing;
            }
        }
        latest = MIN(latest, era->origin.generation - 1);
    }
    plot->count = PLOT_POINTS - at;
    memmove(plot->points, plot->points + at, plot->count * sizeof *plot->points);
}
