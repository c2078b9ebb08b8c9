/* Things that several owners hold at once, on any thread, and that end with the last of them. */
#pragma once

#include "core/rotate/figure.h"

#include <stdatomic.h>

/* The first member of such a thing. */
typedef struct Shared {
    atomic_size_t owners;
    size_t memory; /* roughly, in bytes */
    void (*destroy)(void *thing);
} Shared;

/* For a new thing, whose one owner is the caller. */
void shared_start(Shared *shared, size_t memory, void (*destroy)(void *thing));
/* Both take a thing that starts with a Shared, or NULL. The first returns it. */
void *shared_hold(void *thing);
void shared_drop(void *thing);

/* It may be changed only while it has one owner. */
typedef struct SharedFigure {
    Shared shared;
    Figure figure;
} SharedFigure;

/* Takes over `figure`, even on failure. */
SharedFigure *shared_figure_make(Figure *figure, Error *error);
