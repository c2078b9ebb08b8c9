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
    bool is_being_drawn; /* the latest change was a stroke */
    JobId change_job;
    Symmetry symmetry; /* of the cells before their turns; 0 while unknown */
    bool is_blank;     /* found along with it */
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

/* Of the figure as it is seen; 0 while unknown. A blank one has none worth showing. */
static inline Symmetry editing_symmetry(const Editing *editing) {
    return editing->is_blank ? 1 << ORIENTATION_NONE
                             : symmetry_turned(editing->symmetry, editing_figure(editing)->turns.net);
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
void editing_set_name(Editing *editing, Span name);
void editing_undo(Editing *editing, Direction direction);

/* For a figure with a picture behind it. One that `amends` is part of the last step to undo. */
void editing_render(Editing *editing, Rendering rendering, bool amends);
/* The size that it is fitted to, as the figure is now seen; 0 by 0 for its own. */
Cell editing_fit(const Editing *editing);
void editing_set_fit(Editing *editing, Cell size);

/* For a figure with a source behind it. Choosing a glyph is no step to undo. */
void editing_read_as(Editing *editing, ArrayLayout layout);
void editing_show_array(Editing *editing, size_t index);
void editing_show_glyph(Editing *editing, int32_t glyph);
void editing_turn_every_array(Editing *editing);

/* A fill is done at once, and is no stroke. */
void editing_start_stroke(Editing *editing, Tool tool, Cell cell, bool erases);
void editing_paint(Editing *editing, Cell cell);
void editing_end_stroke(Editing *editing);
