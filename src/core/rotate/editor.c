#include "core/rotate/editor.h"

static void release_state(void *figure) {
    turned_free(figure);
}

bool figure_editor_create(FigureEditor *editor, Error *error) {
    *editor = (FigureEditor){0};
    return undo_stack_create(&editor->history, sizeof(TurnedFigure), FIGURE_HISTORY_LENGTH, release_state,
                             error);
}

void figure_editor_free(FigureEditor *editor) {
    undo_stack_free(&editor->history);
}

const TurnedFigure *figure_editor_present(const FigureEditor *editor) {
    return undo_stack_present(&editor->history);
}

size_t figure_editor_memory(const FigureEditor *editor) {
    size_t memory = 0;
    const TurnedFigure *previous = &(TurnedFigure){0};
    for (size_t i = 0; i < editor->history.count; i++) {
        const TurnedFigure *figure = undo_stack_at(&editor->history, i);
        memory += figure->cells != previous->cells ? figure_memory(turned_cells(figure)) : 0;
        memory += figure->source != previous->source ? figure->source_memory : 0;
        previous = figure;
    }
    return memory;
}

/* What was erased from one figure means nothing in a figure from another source. */
static void reset_stroke(FigureEditor *editor, bool same_source) {
    editor->painting = false;
    if (!same_source) {
        editor->last_erased =
            turned_cells(figure_editor_present(editor))->kind == FIGURE_CHARACTERS ? '@' : 1;
    }
}

void figure_editor_push(FigureEditor *editor, TurnedFigure figure) {
    const bool same_source =
        editor->history.count > 0 && figure_editor_present(editor)->source == figure.source;
    undo_stack_push(&editor->history, &figure);
    while (editor->history.count > 2 && figure_editor_memory(editor) > FIGURE_HISTORY_MEMORY) {
        undo_stack_drop_oldest(&editor->history);
    }
    reset_stroke(editor, same_source);
}

void figure_editor_move(FigureEditor *editor, Direction direction) {
    const FigureSource *source = figure_editor_present(editor)->source;
    undo_stack_move(&editor->history, direction);
    reset_stroke(editor, figure_editor_present(editor)->source == source);
}

void figure_editor_start_stroke(FigureEditor *editor, Cell first) {
    const TurnedFigure figure = turned_copy(figure_editor_present(editor));
    figure_editor_push(editor, figure);
    editor->painting = true;
    editor->stroke_value = editor->last_erased;
    if (turned_is_set(&figure, first)) {
        editor->last_erased = turned_get(&figure, first);
        editor->stroke_value = figure_blank(turned_cells(&figure));
    }
}

bool figure_editor_would_paint(const FigureEditor *editor, Cell cell) {
    return editor->painting && turned_get(figure_editor_present(editor), cell) != editor->stroke_value;
}

bool figure_editor_paint(FigureEditor *editor, Cell cell, Error *error) {
    return turned_set(undo_stack_present(&editor->history), cell, editor->stroke_value, error);
}
