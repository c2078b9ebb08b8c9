/* A figure being edited: its undo history, and the stroke being painted on it. */
#pragma once

#include "core/base/undo_stack.h"
#include "core/rotate/turned_figure.h"

/* The oldest states are dropped to stay within both, though one step can always be undone. */
enum { FIGURE_HISTORY_LENGTH = 1000 };
#define FIGURE_HISTORY_MEMORY (256 * MEBIBYTE)

typedef struct FigureEditor {
    UndoStack history; /* of TurnedFigure */
    bool painting;     /* a stroke is under way; clear it to end the stroke */
    bool has_painted;
    DrawnShape stroke;
    int64_t last_erased; /* what a stroke that starts on a blank cell paints */
} FigureEditor;

/* It has no figure until the first push. */
bool figure_editor_create(FigureEditor *editor, Error *error);
void figure_editor_free(FigureEditor *editor);

const TurnedFigure *figure_editor_present(const FigureEditor *editor);
/* In bytes, counting once what neighbouring states share. */
size_t figure_editor_memory(const FigureEditor *editor);

/* Takes over `figure` as the present one. Both end the stroke. */
void figure_editor_push(FigureEditor *editor, TurnedFigure figure);
void figure_editor_move(FigureEditor *editor, Direction direction);
/* The same as a push, but in place of the present one, so that it is no step to undo. */
void figure_editor_amend(FigureEditor *editor, TurnedFigure figure);

/* What a press on `first` starts. Unless it erases, the pencil and the fill toggle that cell, and the others
 * set. */
DrawnShape figure_editor_shape(FigureEditor *editor, Tool tool, Cell first, bool erases);
/* A stroke is one step to undo. The pencil paints each cell that it is given; a line or a rectangle is drawn
 * anew, up to that cell. */
void figure_editor_start_stroke(FigureEditor *editor, DrawnShape shape);
bool figure_editor_would_paint(const FigureEditor *editor, Cell cell);
bool figure_editor_paint(FigureEditor *editor, Cell cell, Error *error);
