/* What a group of cells does when it is alone. Each shape is studied once, and remembered. */
#pragma once

#include "core/life/analysis/census/live_cells.h"

typedef struct Shape Shape;
typedef struct ShapeTable ShapeTable;

typedef struct PlacedShape {
    const Shape *shape;
    GridCell place; /* of its first cell */
} PlacedShape;

/* One phase, in one orientation. */
struct Shape {
    LiveCells cells; /* the first is (0, 0) */
    int64_t period;  /* 0 if it has not come back within `tried` generations */
    int64_t tried;
    int64_t dx; /* per period */
    int64_t dy;
    Box reach;          /* around all its phases, until it has come back */
    PlacedShape *parts; /* the objects that it consists of; none if it is one itself */
    size_t part_count;
    Buffer code;    /* an object's apgcode; `ov_` and its prefix if it is too large for one */
    MessageId name; /* as `object_name` gives it */
};

/* For patterns as they are at generation `start`, or a multiple of the rule's cycle later. The rule's grid is
 * ignored. Only `shapes_find` uses the store and the host, so a shape may outlive them. */
ShapeTable *shapes_create(NodeStore *store, const Rule *rule, int64_t start, const Host *host, Error *error);
void shapes_free(ShapeTable *table);
/* Gives back all that it holds in the store. The shapes stay. */
void shapes_release_store(ShapeTable *table);
/* Forgets every shape if they have come to take much memory. */
void shapes_trim(ShapeTable *table);

const StepRule *shapes_rule(const ShapeTable *table);

/* Looks for a period of up to `longest`, but may know a longer one. There is at least one cell. Collects. */
const Shape *shapes_find(ShapeTable *table, const LiveCells *cells, int64_t longest, Error *error);

static inline bool shape_moves(const Shape *shape) {
    return shape->dx != 0 || shape->dy != 0;
}
