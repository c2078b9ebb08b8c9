#include "core/life/analysis/census/ash.h"

#include <math.h>

/* Cells further apart than this share no neighbour. */
enum { TOUCHING_DISTANCE = 2 };

void ash_free(Ash *ash) {
    free(ash->objects.at);
    free(ash->active.at);
    *ash = (Ash){0};
}

void ash_clear(Ash *ash, int64_t generation) {
    ash->generation = generation;
    ash->objects.count = ash->active.count = 0;
}

static bool append(PlacedShapes *list, PlacedShape placed, Error *error) {
    if (!ARRAY_RESERVE(list->at, list->capacity, list->count + 1)) {
        return error_out_of_memory(error);
    }
    list->at[list->count++] = placed;
    return true;
}

static bool add_objects(Ash *ash, PlacedShape whole, Error *error) {
    bool done = whole.shape->part_count > 0 || append(&ash->objects, whole, error);
    for (size_t i = 0; done && i < whole.shape->part_count; i++) {
        const PlacedShape part = whole.shape->parts[i];
        const GridCell place = {whole.place.x + part.place.x, whole.place.y + part.place.y};
        done = add_objects(ash, (PlacedShape){part.shape, place}, error);
    }
    return done;
}

bool ash_add_parts(Ash *ash, ShapeTable *table, const PatternParts *parts, int64_t longest,
                   size_t most_active, Error *error) {
    bool done = true;
    for (size_t i = 0; done && i < parts->count && ash->active.count < most_active; i++) {
        const LiveCells cells = parts_get(parts, i);
        const PlacedShape placed = {shapes_find(table, &cells, longest, error), cells.at[0]};
        if (!placed.shape) {
            return false;
        }
        /* A longer period is ignored, so that the outcome does not depend on what the table has seen. */
        const bool repeats = placed.shape->period > 0 && placed.shape->period <= longest;
        done = repeats ? add_objects(ash, placed, error) : append(&ash->active, placed, error);
    }
    return done;
}

bool ash_keep_active(Ash *ash, Error *error) {
    bool done = true;
    for (; done && ash->active.count > 0; ash->active.count--) {
        done = add_objects(ash, ash->active.at[ash->active.count - 1], error);
    }
    return done;
}

const char *ash_object_code(const Ash *ash, size_t object) {
    const Shape *shape = ash->objects.at[object].shape;
    return shape->period > 0 ? buffer_text(&shape->code) : ASH_OTHER_CODE;
}

static int64_t phase_at(const Ash *ash, const Shape *shape, int64_t generation) {
    return floor_modulo(generation - ash->generation, MAX(shape->period, 1));
}

/* Where the object was when it last had the phase of its shape. */
static GridCell place_at(const Ash *ash, PlacedShape object, int64_t generation) {
    const int64_t periods = floor_divide(generation - ash->generation, MAX(object.shape->period, 1));
    return (GridCell){clamped_sum(object.place.x, periods * object.shape->dx),
                      clamped_sum(object.place.y, periods * object.shape->dy)};
}

bool ash_object_cells(const Ash *ash, size_t object, const StepRule *rule, int64_t generation,
                      const Host *host, LiveCells *cells, Error *error) {
    const Shape *shape = ash->objects.at[object].shape;
    const GridCell place = place_at(ash, ash->objects.at[object], generation);
    return live_cells_copy(&shape->cells, place.x, place.y, cells, error) &&
           live_cells_advance(cells, rule, 0, phase_at(ash, shape, generation), host, error);
}

Box ash_object_reach(const Ash *ash, size_t object, int64_t generation) {
    const GridCell place = place_at(ash, ash->objects.at[object], generation);
    return box_shifted(ash->objects.at[object].shape->reach, place.x, place.y);
}

bool ash_checksum(const Ash *ash, const StepRule *rule, int64_t generation, const Host *host, uint64_t *sum,
                  Error *error) {
    LiveCells cells = {0};
    bool done = true;
    *sum = 0;
    for (size_t i = 0; done && i < ash->objects.count; i++) {
        done = ash_object_cells(ash, i, rule, generation, host, &cells, error);
        *sum += live_cells_checksum(&cells, 0, 0);
    }
    live_cells_free(&cells);
    return done;
}

int64_t ash_period(const Ash *ash, int64_t most) {
    int64_t common = 1;
    int64_t longest = 1;
    for (size_t i = 0; i < ash->objects.count; i++) {
        const int64_t period = ash->objects.at[i].shape->period;
        common = MIN(common / common_divisor(common, period) * period, most);
        longest = MAX(longest, period);
    }
    return MAX(common, longest);
}

/* A box that holds the object for ever, if it glides along at the object's velocity. */
static Box gliding_box(PlacedShape object) {
    const Shape *shape = object.shape;
    const Box box = box_around(shape->reach, box_shifted(shape->reach, -shape->dx, -shape->dy));
    return box_shifted(box, object.place.x, object.place.y);
}

typedef struct TimeSpan {
    double first;
    double last;
} TimeSpan;

/* Narrows `span` to the times at which `speed` has covered between `least` and `most`. */
static TimeSpan narrow(TimeSpan span, double speed, double least, double most) {
    if (speed == 0) {
        return least <= 0 && most >= 0 ? span : (TimeSpan){INFINITY, 0};
    }
    return (TimeSpan){MAX(span.first, (speed > 0 ? least : most) / speed),
                      MIN(span.last, (speed > 0 ? most : least) / speed)};
}

static double gap(int64_t from, int64_t to) {
    return (double)((Int128)to - from);
}

static bool is_slower(const Shape *one, const Shape *other) {
    return MAX(llabs(one->dx), llabs(one->dy)) * other->period <
           MAX(llabs(other->dx), llabs(other->dy)) * one->period;
}

/* INFINITY if they never meet, or have one velocity. A meeting is put down to the faster. */
static double meeting_time(PlacedShape ship, PlacedShape other) {
    const double periods = (double)(ship.shape->period * other.shape->period);
    const int64_t dx = ship.shape->dx * other.shape->period - other.shape->dx * ship.shape->period;
    const int64_t dy = ship.shape->dy * other.shape->period - other.shape->dy * ship.shape->period;
    if ((dx == 0 && dy == 0) || is_slower(ship.shape, other.shape)) {
        return INFINITY;
    }
    const Box from = box_grown(gliding_box(ship), TOUCHING_DISTANCE);
    const Box to = gliding_box(other);
    TimeSpan span = {0, INFINITY};
    span = narrow(span, (double)dx / periods, gap(from.right, to.left), gap(from.left, to.right));
    span = narrow(span, (double)dy / periods, gap(from.bottom, to.top), gap(from.top, to.bottom));
    return span.first <= span.last ? span.first : INFINITY;
}

AshMeetings ash_meetings(const Ash *ash) {
    const PlacedShapes *objects = &ash->objects;
    AshMeetings meetings = {.soonest = INFINITY};
    for (size_t i = 0; i < objects->count; i++) {
        double soonest = INFINITY;
        for (size_t j = 0; shape_moves(objects->at[i].shape) && j < objects->count; j++) {
            const double time = meeting_time(objects->at[i], objects->at[j]);
            soonest = MIN(soonest, time);
            meetings.pairs++;
        }
        meetings.ships += soonest < INFINITY;
        meetings.soonest = MIN(meetings.soonest, soonest);
    }
    return meetings;
}

bool ash_tally(const Ash *ash, int64_t count, int64_t source, ObjectTally *tally, Error *error) {
    bool done = true;
    for (size_t i = 0; done && i < ash->objects.count; i++) {
        const ObjectKind kind = {ash_object_code(ash, i), ash->objects.at[i].shape->name, count,
                                 source < 0 ? (int64_t)i : source};
        done = tally_add(tally, &kind, error);
    }
    return done;
}
