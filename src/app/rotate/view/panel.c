#include "app/rotate/view/panel.h"

#include "app/rotate/view/orientations_panel.h"
#include "core/formats/rotate/fu.h"
#include "core/rotate/wording.h"
#include "ui/widgets/panel.h"

static void run_edit_button(FigurePanel *panel, App *app, Rect place) {
    Button look = app_command_look(app, "rotate.edit");
    look.opens_menu = true;
    panel->edit_button = place;
    app_button_as(app, place, "rotate.edit", &look);
}

static void run_actions(FigurePanel *panel, App *app, Rect *column) {
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(app, rect_part(row, 0, 2, SPACE), "rotate.word");
    app_button(app, rect_part(row, 1, 2, SPACE), "rotate.clear");
    row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(app, rect_part(row, 0, 2, SPACE), "lesson");
    run_edit_button(panel, app, rect_part(row, 1, 2, SPACE));
}

/* The card has the lesson. */
static void run_exercise_actions(FigurePanel *panel, App *app, Rect *column) {
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(app, rect_part(row, 0, 2, SPACE), "rotate.clear");
    run_edit_button(panel, app, rect_part(row, 1, 2, SPACE));
}

static const char *test_result(const Editing *editing, Orientation tested, Ui *ui) {
    const Cell size = turned_size(editing_figure(editing));
    if (!symmetry_is_possible(tested, size.x, size.y)) {
        return SAY(ui, "Only a square can have this symmetry.");
    }
    return symmetry_has(editing_symmetry(editing), tested) ? SAY(ui, "No cell spoils it.")
                                                           : SAY(ui, "The marked cells spoil it.");
}

static void run_symmetry_test(const Editing *editing, Orientation *tested, Ui *ui, Rect *column) {
    static const Orientation choices[] = {ORIENTATION_NONE,
                                          ORIENTATION_HALF,
                                          ORIENTATION_FLIP_LEFT_RIGHT,
                                          ORIENTATION_FLIP_TOP_BOTTOM,
                                          ORIENTATION_CLOCKWISE,
                                          ORIENTATION_TRANSPOSE,
                                          ORIENTATION_ANTI_TRANSPOSE};
    static const MessageId labels[COUNT_OF(choices)] = {
        PHRASE("Nothing"),      PHRASE("Half turn"),     PHRASE("Left-right"),    PHRASE("Top-bottom"),
        PHRASE("Quarter turn"), PHRASE("Main diagonal"), PHRASE("Other diagonal")};
    const float dropdown_width = 148;
    size_t chosen = 0;
    while (choices[chosen] != *tested) {
        chosen++;
    }
    const UiId id = ui_id("rotate.spoilers");
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Test for"), dropdown_width);
    ui_tooltip(ui, id, place, SAY(ui, "Mark the cells that spoil a symmetry"), NULL);
    if (ui_dropdown(ui, id, place, labels, COUNT_OF(labels), &chosen)) {
        *tested = choices[chosen];
    }
    if (*tested != ORIENTATION_NONE && editing->symmetry != 0) {
        ui_paragraph(ui, column, test_result(editing, *tested, ui), text_style(ui, TEXT_DIM));
        rect_cut_top(column, SPACE / 2);
    }
}

static void run_symmetry(const Editing *editing, Orientation *tested, Ui *ui, Rect *column) {
    const Symmetry symmetry = editing_symmetry(editing);
    ui_heading(ui, column, SAY(ui, "Symmetry"));
    if (symmetry_has(symmetry, ORIENTATION_HALF)) {
        ui_card(ui, column,
                &(Card){.tone = TONE_GOOD,
                        .icon = &ICON_CHECK,
                        .title = FU_UNCHANGED,
                        .text = SAY(ui, "不用倒了: no need to turn it")});
    }
    ui_paragraph(ui, column, ui_phrase(ui, symmetry_sentence(symmetry)), text_style(ui, TEXT_BODY));
    rect_cut_top(column, SPACE);
    run_symmetry_test(editing, tested, ui, column);
}

static void set_fill(TextField *field, Character fill) {
    char text[CHARACTER_TEXT_SIZE];
    text_field_set(field, character_text(fill, text).data);
}

/* The field keeps only the character last typed. */
static void take_fill(TextField *field, Editing *editing) {
    Character fill = 0;
    for (Span rest = {field->text, field->caret}; rest.size > 0;) {
        fill = character_take(&rest);
    }
    if (character_is_printable(fill) && fill != editing_style(editing)->symbols.clear) {
        editing_set_fill(editing, fill);
        set_fill(field, fill);
    }
}

static void run_fill(TextField *field, Editing *editing, Ui *ui, Rect *column) {
    const float field_width = 56;
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Fill character"), field_width);
    char fill[CHARACTER_TEXT_SIZE];
    character_text(editing_style(editing)->symbols.set, fill);
    if (ui_text_field(ui, ui_id("rotate.fill"), place, field, fill) == FIELD_EDITED) {
        take_fill(field, editing);
    }
}

void figure_panel_reset(FigurePanel *panel, const FigureSource *source) {
    set_fill(&panel->fill, source->file.style.symbols.set);
    panel->source.threshold = source->file.threshold;
}

void figure_panel_run(FigurePanel *panel, FigureView *view, Ui *ui, Rect *column) {
    Editing *editing = view->editing;
    App *app = editing->document->app;
    if (tutor_run_card(view->tutor, column)) {
        run_fill(&panel->fill, editing, ui, column);
        run_exercise_actions(panel, app, column);
        run_symmetry(editing, &view->tested_symmetry, ui, column);
        orientations_panel_run(editing, ui, column);
        return;
    }
    run_actions(panel, app, column);
    source_panel_run(&panel->source, editing, ui, column);
    orientations_panel_run(editing, ui, column);
    run_symmetry(editing, &view->tested_symmetry, ui, column);
}
