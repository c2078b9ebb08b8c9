/* Every change to a document's figure. Each can be undone, reports its own failure, and is a job if it is
 * slow. */
#pragma once

#include "app/documents/document.h"
#include "core/rotate/editor.h"
#include "io/figure_source.h"

/* Told of every change but a stroke. `before` is zeroed for the first figure. */
typedef void FigureChanged(void *listener, const TurnedFigure *before);

typedef struct Editing {
    Document *document;
    FigureEditor editor;
    Orientation last_turn;
    JobId change_job;
    Symmetry symmetry; /* of the cells before their turns; 0 while unknown */
    JobId symmetry_job;
    uint64_t revision; /* counts the changes, strokes too */
    FigureChanged *changed;
    void *listener;
} Editing;

/* Once `editor` has been created. Takes over `first`. */
void editing_start(Editing *editing, Document *document, TurnedFigure first, FigureChanged *changed,
                   void *listener);

static inline const TurnedFigure *editing_figure(const Editing *editing) {
    return figure_editor_present(&editing->editor);
}

/* Undo does not cover it. Whoever changes it tells the document. */
static inline FigureStyle *editing_style(const Editing *editing) {
    return &editing_figure(editing)->source->file.style;
}

/* Of the figure as it is seen; 0 while unknown. */
static inline Symmetry editing_symmetry(const Editing *editing) {
    return symmetry_turned(editing->symmetry, editing_figure(editing)->turns.net);
}

/* The upside-down exercise, whose input is the figure before its turns. */
bool editing_is_exercise(const Editing *editing);
/* Where a cell of a lesson's input is seen: an exercise's lesson ignores the turns, and any other follows
 * them. */
Cell editing_place_of_input(const Editing *editing, Cell cell);

/* Starts the search, unless the symmetry is known or being looked for. */
void editing_find_symmetry(Editing *editing);

/* Takes over `figure`, which is other work. What was there joins the earlier work. */
void editing_replace(Editing *editing, TurnedFigure figure);
/* For a square bitmap. */
void editing_make_exercise(Editing *editing);
void editing_set_fill(Editing *editing, Character fill);
void editing_turn(Editing *editing, Orientation move);
void editing_reshape(Editing *editing, Reshape reshape);
/* Only for a figure whose source has kept its content. */
void editing_read_again(Editing *editing, FigureRequest request);
void editing_read_as(Editing *editing, ArrayLayout layout);
void editing_undo(Editing *editing, Direction direction);

/* Toggles the cell, and gives the same value to those painted after it. */
void editing_start_stroke(Editing *editing, Cell cell);
void editing_paint(Editing *editing, Cell cell);
void editing_end_stroke(Editing *editing);
