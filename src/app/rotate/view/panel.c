#include "app/rotate/view/panel.h"

#include "app/rotate/view/bytes_panel.h"
#include "app/rotate/view/orientations_panel.h"
#include "core/formats/rotate/fu.h"
#include "core/rotate/wording.h"
#include "ui/widgets/panel.h"

/* In a window that is lower, the orientations make room for what is under them. */
#define ROOMY_HEIGHT 700.0F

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
    if (editing->is_blank) {
        ui_paragraph(
            ui, column,
            SAY(ui, "Drag to draw, and erase with the right button. Or paste a sketch, or drop a picture."),
            text_style(ui, TEXT_DIM));
        return;
    }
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
    panel->page =
        panel->page == PAGE_BYTES && !source->file.source && !source->file.picture ? PAGE_BYTES : PAGE_SOURCE;
    panel->array = (ArrayPanel){0};
    panel->picture = (PicturePanel){0};
}

static void run_tools(App *app, Rect *column) {
    static const char *const tools[TOOL_COUNT] = {"rotate.pencil", "rotate.line", "rotate.rectangle",
                                                  "rotate.flood"};
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    for (int32_t i = 0; i < TOOL_COUNT; i++) {
        app_icon_button(app, rect_part(row, i, TOOL_COUNT, SPACE), tools[i]);
    }
}

static PanelPage run_page_choice(FigurePanel *panel, const FigureFile *file, Ui *ui, Rect *column) {
    const MessageId labels[PAGE_COUNT] = {file->picture ? PHRASE("Picture") : PHRASE("Array"),
                                          PHRASE("Symmetry"), PHRASE("Bytes")};
    const size_t first = file->picture || file->source ? PAGE_SOURCE : PAGE_SYMMETRY;
    size_t chosen = MAX(panel->page, first) - first;
    if (ui_segments(ui, ui_id("rotate.page"), rect_next_row(column, CONTROL_HEIGHT), labels + first,
                    PAGE_COUNT - first, &chosen)) {
        panel->page = (PanelPage)(first + chosen);
    }
    return (PanelPage)(first + chosen);
}

/* A picture and an array have their notices on their own pages. */
static void show_effects(const TurnedFigure *figure, Ui *ui, Rect *column) {
    const FigureFile *file = &figure->source->file;
    if (file->notice.id && !file->picture && !file->source) {
        ui_card(ui, column, &(Card){.tone = TONE_ACCENT, .text = ui_say(ui, file->notice)});
    }
    orientations_show_net_effect(figure, ui, column);
}

static void run_page(FigurePanel *panel, FigureView *view, Ui *ui, Rect *column) {
    Editing *editing = view->editing;
    const FigureFile *file = &editing_figure(editing)->source->file;
    const PanelPage page = run_page_choice(panel, file, ui, column);
    if (page == PAGE_BYTES) {
        bytes_panel_run(&panel->name, view, ui, column);
    } else if (page == PAGE_SYMMETRY) {
        show_effects(editing_figure(editing), ui, column);
        run_symmetry(editing, &view->tested_symmetry, ui, column);
    } else if (file->picture) {
        picture_panel_run(&panel->picture, editing, ui, column);
    } else {
        array_panel_run(&panel->array, view, ui, column);
    }
}

static void run_without_pages(FigureView *view, Ui *ui, Rect *column) {
    show_effects(editing_figure(view->editing), ui, column);
    ui_heading(ui, column, SAY(ui, "Symmetry"));
    run_symmetry(view->editing, &view->tested_symmetry, ui, column);
}

void figure_panel_run(FigurePanel *panel, FigureView *view, Ui *ui, Rect *column) {
    Editing *editing = view->editing;
    App *app = editing->document->app;
    const bool is_low = ui->bounds.height < ROOMY_HEIGHT;
    if (editing_is_exercise(editing)) {
        orientations_panel_run(editing, ui, column, true);
        tutor_run_card(view->tutor, column);
        run_fill(&panel->fill, editing, ui, column);
        run_exercise_actions(panel, app, column);
        run_without_pages(view, ui, column);
        return;
    }
    const bool is_example = editing_figure(editing)->source->is_example;
    if (is_example) {
        ui_paragraph(ui, column,
                     SAY(ui, "Turn and flip a grid, and see where each cell goes. Paste a sketch or a font, "
                             "or drop a picture, to get the bytes for a display."),
                     text_style(ui, TEXT_BODY));
        rect_cut_top(column, SPACE);
    }
    run_actions(panel, app, column);
    const bool has_pages = !is_example && turned_cells(editing_figure(editing))->kind == FIGURE_BITMAP;
    if (has_pages || view->tool != TOOL_PENCIL) {
        run_tools(app, column);
    }
    orientations_panel_run(editing, ui, column, has_pages && is_low);
    if (has_pages) {
        run_page(panel, view, ui, column);
    } else {
        run_without_pages(view, ui, column);
    }
}
