/* The cells that have been alive, and how long the present ones have lived.
 *
 * The engines leap over generations, so a trail replays them beside the history, one by one. */
#pragma once

#include "core/life/document/history.h"
#include "core/life/render/render.h"

/* Zeroed, it is empty. Its trees are held, in the history's store. */
typedef struct Trail {
    bool has_begun;
    int64_t from;            /* the first generation that it has */
    UniverseState state;     /* that it has reached */
    Tree past;               /* all that were alive before that */
    Tree recent[OLDEST_AGE]; /* the generations before that, from the newest */
} Trail;

/* For when the pattern's past has changed, and before the store does. */
void trail_clear(Trail *trail, NodeStore *store);
/* Brings it to the present. If that is too far to replay, it begins again there. Collects. */
bool trail_follow(Trail *trail, NodeStore *store, const History *history, Error *error);
/* Adds SHADE_TRAIL to the present's shades, and at level 0 turns SHADE_FULL into SHADE_AGES. */
bool trail_render(const Trail *trail, NodeStore *store, Viewport viewport, uint8_t shades[], Error *error);
