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
        memory += figure->cells != previous->cells ? turned_memory(figure) : 0;
        memory += figure->source != previous->source ? figure->source_memory : 0;
        memory += figure->origin != previous->origin ? figure->origin_memory : 0;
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

void figure_editor_amend(FigureEditor *editor, TurnedFigure figure) {
    TurnedFigure *present = undo_stack_present(&editor->history);
    turned_free(present);
    *present = figure;
    editor->painting = false;
}

void figure_editor_move(FigureEditor *editor, Direction direction) {
    const FigureSource *source = figure_editor_present(editor)->source;
    undo_stack_move(&editor->history, direction);
    reset_stroke(editor, figure_editor_present(editor)->source == source);
}

DrawnShape figure_editor_shape(FigureEditor *editor, Tool tool, Cell first, bool erases) {
    const TurnedFigure *figure = figure_editor_present(editor);
    const bool toggles = tool == TOOL_PENCIL || tool == TOOL_FILL;
    DrawnShape shape = {tool, first, first, editor->last_erased};
    if (erases || (toggles && turned_is_set(figure, first))) {
        editor->last_erased = turned_is_set(figure, first) ? turned_get(figure, first) : editor->last_erased;
        shape.value = figure_blank(turned_cells(figure));
    }
    return shape;
}

void figure_editor_start_stroke(FigureEditor *editor, DrawnShape shape) {
    editor->painting = true;
    editor->has_painted = false;
    editor->stroke = shape;
}

bool figure_editor_would_paint(const FigureEditor *editor, Cell cell) {
    const DrawnShape *stroke = &editor->stroke;
    return editor->painting &&
           (stroke->tool == TOOL_PENCIL ? turned_get(figure_editor_present(editor), cell) != stroke->value
                                        : !editor->has_painted || !cell_equals(cell, stroke->to));
}

bool figure_editor_paint(FigureEditor *editor, Cell cell, Error *error) {
    UndoStack *history = &editor->history;
    if (!editor->has_painted) {
        figure_editor_push(editor, turned_copy(figure_editor_present(editor)));
    } else if (editor->stroke.tool != TOOL_PENCIL) {
        figure_editor_amend(editor, turned_copy(undo_stack_at(history, history->present - 1)));
    }
    editor->painting = true;
    editor->has_painted = true;
    editor->stroke.to = cell;
    return turned_draw(undo_stack_present(history), editor->stroke, error);
}
