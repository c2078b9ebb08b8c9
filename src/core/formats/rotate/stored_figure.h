/* The window's figure between runs, as versioned text. docs/stored-formats.md describes it. */
#pragma once

#include "core/formats/rotate/style.h"
#include "core/rotate/turn_log.h"

typedef struct StoredFigure {
    Figure figure; /* before the turns */
    TurnLog turns;
    FigureStyle style;
} StoredFigure;

bool stored_figure_read(Span text, StoredFigure *stored, Error *error);
/* The caller checks the buffer. */
void stored_figure_write(const StoredFigure *stored, Buffer *out);
