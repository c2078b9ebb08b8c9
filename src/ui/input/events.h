/* SDL's events, as our Inputs. */
#pragma once

#include "core/base/buffer.h"
#include "ui/input/input.h"

#include <SDL_events.h>
#include <stdatomic.h>

/* Zeroed at first. */
typedef struct Events {
    SDL_Event last;      /* it owns the text of the last Input */
    Buffer dropped_text; /* which comes a line at a time */
    atomic_bool wake_pending;
} Events;

void events_free(Events *events);
/* As `window_next_input`. `points_per_unit` converts SDL's places. */
bool events_next(Events *events, double seconds, float points_per_unit, Input *input);
void events_wake(Events *events);
