/* A figure to bytes: for a file, the clipboard or the store. */
#pragma once

#include "app/documents/mode.h"
#include "io/figure_source.h"

typedef enum OutputKind {
    OUTPUT_FILE,
    OUTPUT_CLIPBOARD,
    OUTPUT_EXERCISE_ROWS, /* this and the next are of the figure before its turns */
    OUTPUT_EXERCISE_ANSWER,
    OUTPUT_STORE,
} OutputKind;

bool output_snapshot(const TurnedFigure *figure, OutputKind kind, FigureStyle style, Snapshot *snapshot,
                     Error *error);

/* The source behind the figure, with new numbers. */
bool output_source(App *app, const TurnedFigure *figure, OutputKind kind, Snapshot *snapshot, Error *error);

bool output_can_hold(const TurnedFigure *figure, Format format);
/* The formats that lose nothing, with the figure's own first. A file in any other is refused. */
size_t output_file_choices(const TurnedFigure *figure, SaveChoice choices[MAX_SAVE_CHOICES]);
bool output_file(const TurnedFigure *figure, Format format, Snapshot *snapshot, Error *error);
