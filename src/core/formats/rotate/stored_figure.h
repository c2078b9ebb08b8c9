/* The window's figure between runs, as versioned text. docs/rotate.md describes it. */
#pragma once

#include "core/formats/rotate/style.h"
#include "core/rotate/trail.h"

typedef struct StoredFigure {
    Figure figure; /* before the turns of `trail` */
    Trail trail;
    FigureStyle style;
} StoredFigure;

bool stored_figure_read(Span text, StoredFigure *stored, Error *error);
/* The caller checks the buffer. */
void stored_figure_write(const StoredFigure *stored, Buffer *out);
