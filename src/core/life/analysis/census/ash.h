/* A pattern as a list of objects, from which its cells at any generation follow without running it. */
#pragma once

#include "core/life/analysis/census/parts.h"
#include "core/life/analysis/census/shapes.h"
#include "core/life/analysis/census/tally.h"

/* The code under which parts that do not repeat are counted. */
#define ASH_OTHER_CODE "other"

typedef struct PlacedShapes {
    PlacedShape *at;
    size_t count;
    size_t capacity;
} PlacedShapes;

/* A zeroed one is empty. Its shapes belong to a ShapeTable. */
typedef struct Ash {
    int64_t generation; /* at which the shapes are so placed */
    PlacedShapes objects;
    PlacedShapes active; /* the parts that do not repeat alone */
} Ash;

void ash_free(Ash *ash);
void ash_clear(Ash *ash, int64_t generation);

/* Adds each part as its objects, or as active if it has no period up to `longest`. It stops once
 * `most_active` are. Collects. */
bool ash_add_parts(Ash *ash, ShapeTable *table, const PatternParts *parts, int64_t longest,
                   size_t most_active, Error *error);
/* Counts the active parts among the objects from now on. They stay as they are at every generation. */
bool ash_keep_active(Ash *ash, Error *error);

const char *ash_object_code(const Ash *ash, size_t object);
/* Replaces `cells`. The generation may be an earlier one. */
bool ash_object_cells(const Ash *ash, size_t object, const StepRule *rule, int64_t generation,
                      const Host *host, LiveCells *cells, Error *error);
/* A box that holds the object at that generation, found without stepping it. */
Box ash_object_reach(const Ash *ash, size_t object, int64_t generation);
/* As `live_cells_checksum` of all the objects. */
bool ash_checksum(const Ash *ash, const StepRule *rule, int64_t generation, const Host *host, uint64_t *sum,
                  Error *error);

/* The least common multiple of the periods, as far as `most` allows; at least the longest of them. */
int64_t ash_period(const Ash *ash, int64_t most);

/* Goes by their boxes, so a near miss counts until it is over. */
typedef struct AshMeetings {
    size_t ships;   /* that will come close to an object that is no faster */
    double soonest; /* in generations from now */
    int64_t pairs;  /* that were looked at */
} AshMeetings;

AshMeetings ash_meetings(const Ash *ash);

/* Adds `count` for each object. Each kind's `first` is `source`, or with a negative one the object's index.
 */
bool ash_tally(const Ash *ash, int64_t count, int64_t source, ObjectTally *tally, Error *error);
