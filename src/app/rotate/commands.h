/* Rotate's commands, and the parts of a document that they and mode.c hand their work to. */
#pragma once

#include "app/rotate/view/panel.h"

typedef struct RotateDocument {
    Tutor tutor;
    Editing editing;
    FigureView view;
    FigurePanel panel;
    Rect copy_button; /* its menu hangs from it */
} RotateDocument;

static inline Editing *rotate_editing(RotateDocument *rotate) {
    return &rotate->editing;
}

static inline const TurnedFigure *rotate_figure(const RotateDocument *rotate) {
    return editing_figure(&rotate->editing);
}

extern const CommandContext ROTATE_CONTEXTS[];

/* In array_commands.c. */
extern const Command ROTATE_ARRAY_COMMANDS[];

/* In copy_commands.c. */
extern const Command ROTATE_COPY_COMMANDS[];
bool rotate_copy_answer(void *state, Snapshot *snapshot, Error *error);
bool rotate_copy_source(void *state, Snapshot *snapshot, Error *error);
