#include "core/rotate/shared.h"

#include <stdlib.h>

void shared_start(Shared *shared, size_t memory, void (*destroy)(void *thing)) {
    atomic_init(&shared->owners, 1);
    shared->memory = memory;
    shared->destroy = destroy;
}

void *shared_hold(void *thing) {
    Shared *shared = thing;
    if (shared) {
        shared->owners++;
    }
    return thing;
}

void shared_drop(void *thing) {
    Shared *shared = thing;
    if (shared && --shared->owners == 0) {
        shared->destroy(thing);
    }
}

static void destroy_figure(void *thing) {
    SharedFigure *shared = thing;
    figure_free(&shared->figure);
    free(shared);
}

SharedFigure *shared_figure_make(Figure *figure, Error *error) {
    SharedFigure *made = malloc(sizeof *made);
    if (!made) {
        figure_free(figure);
        error_out_of_memory(error);
        return NULL;
    }
    shared_start(&made->shared, figure_memory(figure), destroy_figure);
    made->figure = *figure;
    *figure = (Figure){0};
    return made;
}
