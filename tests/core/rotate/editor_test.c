#include "core/rotate/editor.h"
#include "support/test.h"

static FigureEditor editor;
static Error error;

static const TurnedFigure *present(void) {
    return figure_editor_present(&editor);
}

static void open_blank(FigureKind kind, int32_t width, int32_t height) {
    Figure cells = {0};
    TurnedFigure figure;
    assert_done(figure_create(&cells, kind, width, height, &error), &error);
    assert_done(turned_create(&figure, &cells, &error), &error);
    figure_editor_push(&editor, figure);
}

static void start(FigureKind kind, int32_t width, int32_t height) {
    assert_done(figure_editor_create(&editor, &error), &error);
    open_blank(kind, width, height);
}

static void turn(Orientation move) {
    TurnedFigure figure = turned_copy(present());
    turn_log_add(&figure.turns, move);
    figure_editor_push(&editor, figure);
}

static void reshape(Reshape change) {
    TurnedFigure figure = turned_copy(present());
    assert_done(turned_reshape(&figure, change, &error), &error);
    figure_editor_push(&editor, figure);
}

static void click(Cell cell) {
    figure_editor_start_stroke(&editor, figure_editor_shape(&editor, TOOL_PENCIL, cell, false));
    assert_done(figure_editor_paint(&editor, cell, &error), &error);
}

TEST(edits_act_on_the_figure_as_it_is_seen_and_leave_the_past_alone) {
    start(FIGURE_BITMAP, 3, 2);
    const SharedFigure *first = present()->cells;
    turn(ORIENTATION_CLOCKWISE);
    assert_ptr_equal(present()->cells, first);
    click((Cell){1, 0});
    assert_true(cell_equals(turned_original_place(present(), (Cell){1, 0}), (Cell){0, 0}));
    Cell other;
    assert_true(turned_find_mismatch(present(), ORIENTATION_FLIP_LEFT_RIGHT, (Cell){0, 0}, &other));
    assert_true(cell_equals(other, (Cell){1, 0}));
    assert_false(turned_find_mismatch(present(), ORIENTATION_FLIP_LEFT_RIGHT, (Cell){1, 2}, &other));

    reshape((Reshape){.kind = RESHAPE_RESIZE, .size = {5, 3}});
    assert_true(cell_equals(turned_size(present()), (Cell){5, 3}));
    assert_int_equal(turned_get(present(), (Cell){1, 0}), 1);
    assert_int_equal(present()->turns.net, ORIENTATION_CLOCKWISE);

    for (int32_t i = 0; i < 3; i++) {
        figure_editor_move(&editor, DIRECTION_UNDO);
    }
    assert_false(undo_stack_can_move(&editor.history, DIRECTION_UNDO));
    assert_int_equal(bit_grid_population(&turned_cells(present())->bits), 0);
    reshape((Reshape){.kind = RESHAPE_INVERT});
    assert_false(undo_stack_can_move(&editor.history, DIRECTION_REDO));
    figure_editor_free(&editor);
}

TEST(padding_centres_the_figure_and_never_cuts_it) {
    start(FIGURE_CHARACTERS, 1, 2);
    click((Cell){0, 0});
    reshape((Reshape){.kind = RESHAPE_PAD, .size = {4, 1}});
    assert_true(cell_equals(turned_size(present()), (Cell){4, 2}));
    assert_int_equal(turned_get(present(), (Cell){1, 0}), '@');
    figure_editor_free(&editor);
}

TEST(the_oldest_states_go_when_the_history_is_too_long_or_too_large) {
    start(FIGURE_BITMAP, FIGURE_BITMAP_LIMIT, FIGURE_BITMAP_LIMIT);
    for (int32_t i = 0; i < FIGURE_HISTORY_LENGTH + 5; i++) {
        turn(ORIENTATION_HALF);
    }
    assert_int_equal(editor.history.count, FIGURE_HISTORY_LENGTH);
    for (int32_t i = 0; i < 9; i++) {
        open_blank(FIGURE_BITMAP, FIGURE_BITMAP_LIMIT, FIGURE_BITMAP_LIMIT);
    }
    assert_int_equal(editor.history.count, FIGURE_HISTORY_MEMORY / figure_memory(turned_cells(present())));
    figure_editor_free(&editor);
}

TEST_MAIN(cmocka_unit_test(edits_act_on_the_figure_as_it_is_seen_and_leave_the_past_alone),
          cmocka_unit_test(padding_centres_the_figure_and_never_cuts_it),
          cmocka_unit_test(the_oldest_states_go_when_the_history_is_too_long_or_too_large))
