/* The shape of a Life universe: the infinite plane, or a bounded grid and how its edges join. */
#pragma once

#include "core/base/error.h"

#define TOPOLOGY_CELL_LIMIT ((int64_t)1 << 30)

typedef enum TopologyKind {
    TOPOLOGY_INFINITE,
    TOPOLOGY_PLANE, /* nothing lives beyond the edges */
    TOPOLOGY_TORUS,
    TOPOLOGY_KLEIN_BOTTLE,
    TOPOLOGY_CROSS_SURFACE,
    TOPOLOGY_SPHERE, /* square; the top edge joins the left, and the bottom joins the right */
} TopologyKind;

/* A zeroed Topology is the infinite plane. A side of 0 is infinite: a plane or a torus may have one such. */
typedef struct Topology {
    TopologyKind kind;
    int32_t width;
    int32_t height;
    /* Crossing the top or bottom edge mirrors x, or shifts it; crossing a side does so to y. At most one
     * shift is set. It is smaller than its side, and 1 if that axis is twisted. */
    bool twist_x;
    bool twist_y;
    int32_t shift_x;
    int32_t shift_y;
} Topology;

/* The grid's first column and row. Both are 0 on an infinite axis. */
static inline int64_t topology_left(const Topology *topology) {
    return -(int64_t)(topology->width / 2);
}

static inline int64_t topology_top(const Topology *topology) {
    return -(int64_t)(topology->height / 2);
}

bool topology_equals(const Topology *left, const Topology *right);

/* Moves a cell at most half a side outside the grid to the cell that it stands for, and leaves one inside as
 * it is. False if it stands for none. */
bool topology_resolve(const Topology *topology, int64_t *x, int64_t *y);

/* A grid of that kind and size, in its plainest form; the infinite plane if it has no cells. A sphere takes
 * the longer side. */
bool topology_make(TopologyKind kind, Int128 width, Int128 height, Topology *topology, Error *error);

/* Fails past TOPOLOGY_CELL_LIMIT. */
bool topology_check_area(Int128 width, Int128 height, Error *error);

/* Reads what follows a rule's colon, such as `T64,64` or `K30*+1,20`. */
bool topology_parse(Span text, Topology *topology, Error *error);
/* The same for a whole rule. Without a colon it is the infinite plane. */
bool topology_parse_suffix(Span rule, Topology *topology, Error *error);

/* The one that starts the spelling of a bounded kind. */
char topology_letter(TopologyKind kind);
/* With its colon; nothing for the infinite plane. */
void topology_write(const Topology *topology, Buffer *out);
