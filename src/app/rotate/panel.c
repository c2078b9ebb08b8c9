#include "app/rotate/state.h"

#include "core/formats/rotate/fu.h"
#include "ui/widgets/panel.h"

static void run_actions(Rotate *rotate, Rect *column) {
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(rotate->app, rect_part(row, 0, 2, SPACE), "rotate.word");
    app_button(rotate->app, rect_part(row, 1, 2, SPACE), "rotate.clear");
    row = rect_next_row(column, CONTROL_HEIGHT);
    app_button(rotate->app, rect_part(row, 0, 2, SPACE), "rotate.lesson");
    Button look = app_command_look(rotate->app, "rotate.edit");
    look.opens_menu = true;
    rotate->edit_button = rect_part(row, 1, 2, SPACE);
    app_button_as(rotate->app, rotate->edit_button, "rotate.edit", &look);
}

/* A grid has one of these ten groups of symmetries, which the first match names. */
static MessageId symmetry_sentence(Symmetry symmetry) {
    static const struct {
        Orientation first;
        Orientation second;
        MessageId sentence;
    } groups[] = {
        {ORIENTATION_CLOCKWISE, ORIENTATION_TRANSPOSE, PHRASE("No turn or flip changes it.")},
        {ORIENTATION_CLOCKWISE, ORIENTATION_NONE, PHRASE("No turn changes it, but every flip does.")},
        {ORIENTATION_HALF, ORIENTATION_FLIP_LEFT_RIGHT, PHRASE("It mirrors both left-right and top-bottom.")},
        {ORIENTATION_HALF, ORIENTATION_TRANSPOSE, PHRASE("It mirrors across both diagonals.")},
        {ORIENTATION_HALF, ORIENTATION_NONE, PHRASE("It is the same upside down.")},
        {ORIENTATION_FLIP_LEFT_RIGHT, ORIENTATION_NONE, PHRASE("It mirrors left-right.")},
        {ORIENTATION_FLIP_TOP_BOTTOM, ORIENTATION_NONE, PHRASE("It mirrors top-bottom.")},
        {ORIENTATION_TRANSPOSE, ORIENTATION_NONE, PHRASE("It mirrors across the main diagonal.")},
        {ORIENTATION_ANTI_TRANSPOSE, ORIENTATION_NONE, PHRASE("It mirrors across the other diagonal.")},
        {ORIENTATION_NONE, ORIENTATION_NONE, PHRASE("Every turn and flip changes it.")},
    };
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (symmetry_has(symmetry, groups[i].first) && symmetry_has(symmetry, groups[i].second)) {
            return groups[i].sentence;
        }
    }
    return PHRASE("Looking for symmetry…");
}

static const char *verdict(const Rotate *rotate, Ui *ui) {
    const Cell size = pose_size(rotate_pose(rotate));
    if (!symmetry_is_possible(rotate->examined, size.x, size.y)) {
        return SAY(ui, "Only a square can have this symmetry.");
    }
    return symmetry_has(rotate_symmetry(rotate), rotate->examined) ? SAY(ui, "No cell spoils it.")
                                                                   : SAY(ui, "The marked cells spoil it.");
}

static void run_spoilers(Rotate *rotate, Ui *ui, Rect *column) {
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
    while (choices[chosen] != rotate->examined) {
        chosen++;
    }
    const UiId id = ui_id("rotate.spoilers");
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Test for"), dropdown_width);
    ui_tooltip(ui, id, place, SAY(ui, "Mark the cells that spoil a symmetry"), NULL);
    if (ui_dropdown(ui, id, place, labels, COUNT_OF(labels), &chosen)) {
        rotate->examined = choices[chosen];
    }
    if (rotate->examined != ORIENTATION_NONE && rotate->symmetry != 0) {
        ui_paragraph(ui, column, verdict(rotate, ui), text_style(ui, TEXT_DIM));
        rect_cut_top(column, SPACE / 2);
    }
}

static void run_symmetry(Rotate *rotate, Ui *ui, Rect *column) {
    const Symmetry symmetry = rotate_symmetry(rotate);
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
    run_spoilers(rotate, ui, column);
}

/* The field keeps only the character last typed. */
static void take_fill(Rotate *rotate) {
    Character fill = 0;
    for (Span rest = {rotate->fill.text, rotate->fill.caret}; rest.size > 0;) {
        fill = character_take(&rest);
    }
    Spelling *spelling = &rotate_provenance(rotate)->style.spelling;
    if (character_is_printable(fill) && fill != spelling->clear) {
        char text[CHARACTER_TEXT_SIZE];
        spelling->set = fill;
        text_field_set(&rotate->fill, character_text(fill, text).data);
        document_edited(rotate->document);
    }
}

static void run_exercise(Rotate *rotate, Ui *ui, Rect *column) {
    const float field_width = 56;
    ui_heading(ui, column, SAY(ui, "The upside-down exercise"));
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Fill character"), field_width);
    char fill[CHARACTER_TEXT_SIZE];
    character_text(rotate_provenance(rotate)->style.spelling.set, fill);
    if (ui_text_field(ui, ui_id("rotate.fill"), place, &rotate->fill, fill) == FIELD_EDITED) {
        take_fill(rotate);
    }
    app_button(rotate->app, rect_next_row(column, CONTROL_HEIGHT), "rotate.copy-answer");
}

void rotate_panel(void *state, Ui *ui, Rect *column) {
    Rotate *rotate = state;
    if (rotate->tutor.on) {
        tutor_panel(rotate, ui, column);
        return;
    }
    run_actions(rotate, column);
    if (rotate_provenance(rotate)->style.format == FORMAT_FU) {
        run_exercise(rotate, ui, column);
        run_symmetry(rotate, ui, column);
        rotate_orientations_panel(rotate, ui, column);
        return;
    }
    rotate_source_panel(rotate, ui, column);
    rotate_orientations_panel(rotate, ui, column);
    run_symmetry(rotate, ui, column);
    if (rotate_cells(rotate)->kind == FIGURE_BITMAP) {
        run_exercise(rotate, ui, column);
    }
}
