/* Asking for a word to draw, a new size, or an array's reading. */
#include "app/rotate/state.h"

#include "ui/grid/tiles.h"
#include "ui/widgets/panel.h"

#include <stdio.h>

#define FIELD_WIDTH 112.0F
#define PREVIEW_HEIGHT 136.0F
#define NOTE_HEIGHT 44.0F
#define ROW_HEIGHT (CONTROL_HEIGHT + SPACE)
enum { LEAST_WORD_SIZE = 5, USUAL_WORD_SIZE = 24, MOST_WORD_SIZE = 512 };

static void set_number(TextField *field, int32_t number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    text_field_set(field, text);
}

static bool get_number(const TextField *field, int32_t least, int32_t most, int32_t *number, Error *error) {
    int64_t value = 0;
    if (!span_to_integer(span_of(field->text), least, most, &value)) {
        return FAIL(error, "A size is a whole number from {0} to {1:,}.", least, most);
    }
    *number = (int32_t)value;
    return true;
}

static bool number_row(Ui *ui, Rect *column, const char *name, const char *label, TextField *field) {
    return ui_text_field(ui, ui_id(name), ui_labelled_row(ui, column, label, FIELD_WIDTH), field, NULL) ==
           FIELD_EDITED;
}

/* Shows the problem in place of `note` if there is one, which also bars accepting. */
static DialogAnswer finish_form(Ui *ui, Rect column, const Forms *forms, const char *note,
                                const char *accept) {
    const Rect buttons = rect_cut_bottom(&column, CONTROL_HEIGHT);
    const bool sound = !forms->problem.id;
    if (sound) {
        ui_paragraph(ui, &column, note, text_style(ui, TEXT_DIM));
    } else {
        ui_problem(ui, &column, &forms->problem);
    }
    return ui_dialog_buttons(ui, buttons, accept, sound);
}

/* Centred in a box at least one em each way, so that a character comes out square. */
static bool render(Fonts *fonts, Span word, int32_t size, bool bold, Figure *figure, Error *error) {
    Figure ink = {0};
    if (!fonts_render_bits(fonts, word, size, bold, &ink.bits, error)) {
        return false;
    }
    const Cell box = {MAX(ink.bits.width, size), MAX(ink.bits.height, size)};
    const Reshape centring = {.kind = RESHAPE_SHIFT,
                              .offset = {(box.x - ink.bits.width) / 2, (box.y - ink.bits.height) / 2}};
    const bool done = figure_reshape_in_place(&ink, (Reshape){.kind = RESHAPE_RESIZE, .size = box}, error) &&
                      figure_reshape(&ink, centring, figure, error);
    figure_free(&ink);
    return done;
}

static int32_t chosen_size(const Rotate *rotate) {
    return app_setting(rotate->app, "rotate.size", USUAL_WORD_SIZE, LEAST_WORD_SIZE, MOST_WORD_SIZE);
}

static bool chosen_bold(const Rotate *rotate) {
    return app_setting(rotate->app, "rotate.bold", false, false, true);
}

bool rotate_render_word(Rotate *rotate, Span word, Pose *pose, Error *error) {
    Figure figure;
    return render(rotate->app->ui.fonts, word, chosen_size(rotate), chosen_bold(rotate), &figure, error) &&
           figure_source_none(&figure, FIGURE_STYLE_USUAL, pose, error);
}

static void preview_word(Forms *forms, Fonts *fonts) {
    const Span word = span_trim(span_of(forms->word.text));
    Error error;
    figure_free(&forms->preview);
    const bool drawn =
        (word.size > 0 || FAIL(&error, "Type or paste a character or a short word.")) &&
        get_number(&forms->word_size, LEAST_WORD_SIZE, MOST_WORD_SIZE, &forms->preview_size, &error) &&
        render(fonts, word, forms->preview_size, forms->bold, &forms->preview, &error);
    forms->problem = drawn ? (Message){0} : error.message;
}

static void accept_word(Rotate *rotate) {
    Pose pose;
    Error error;
    app_set_setting(rotate->app, "rotate.size", rotate->forms.preview_size);
    app_set_setting(rotate->app, "rotate.bold", rotate->forms.bold);
    if (app_check(rotate->app, figure_source_none(&rotate->forms.preview, FIGURE_STYLE_USUAL, &pose, &error),
                  &error)) {
        rotate_adopt(rotate, pose);
    }
}

static bool run_word(void *data, Ui *ui, Rect column) {
    Rotate *rotate = data;
    Forms *forms = &rotate->forms;
    bool edited = ui_text_field(ui, ui_id("rotate.word.text"), rect_next_row(&column, CONTROL_HEIGHT),
                                &forms->word, NULL) == FIELD_EDITED;
    edited |= number_row(ui, &column, "rotate.word.size", SAY(ui, "Height in cells"), &forms->word_size);
    edited |=
        ui_switch(ui, ui_id("rotate.word.bold"),
                  ui_labelled_row(ui, &column, SAY(ui, "Bold Latin letters"), FIELD_WIDTH), "", &forms->bold);
    if (edited) {
        preview_word(forms, ui->fonts);
    }
    const BitGrid *bits = &forms->preview.bits;
    const Rect well = rect_next_row(&column, PREVIEW_HEIGHT);
    canvas_round(&ui->canvas, well, CONTROL_RADIUS, ui_color(ui, COLOR_STAGE));
    if (bits->width > 0) {
        grid_draw_thumbnail(ui, rect_inset(well, SPACE, SPACE), bits, ui_color(ui, COLOR_TILE),
                            ui_color(ui, COLOR_TILE_ON));
    }
    const DialogAnswer answer = finish_form(
        ui, column, forms, SAY(ui, "{0:,} × {1:,} cells", bits->width, bits->height), SAY(ui, "Draw"));
    if (answer == DIALOG_ACCEPTED) {
        accept_word(rotate);
    }
    return answer == DIALOG_OPEN;
}

void rotate_ask_word(Rotate *rotate) {
    Forms *forms = &rotate->forms;
    const TextField last = forms->word;
    text_field_set(&forms->word, last.text[0] ? last.text : "福");
    set_number(&forms->word_size, chosen_size(rotate));
    forms->bold = chosen_bold(rotate);
    preview_word(forms, rotate->app->ui.fonts);
    app_show_dialog(rotate->app, (Dialog){.title = PHRASE("Draw a character or a word"),
                                          .size = {360, 4 * ROW_HEIGHT + PREVIEW_HEIGHT + NOTE_HEIGHT},
                                          .data = rotate,
                                          .run = run_word});
    ui_set_focus(&rotate->app->ui, ui_id("rotate.word.text"));
}

static bool size_rows(Rotate *rotate, Ui *ui, Rect *column, Cell *size, Error *error) {
    Forms *forms = &rotate->forms;
    const int32_t limit = figure_side_limit(rotate_cells(rotate)->kind);
    number_row(ui, column, "rotate.width", SAY(ui, "Width"), &forms->width);
    number_row(ui, column, "rotate.height", SAY(ui, "Height"), &forms->height);
    return get_number(&forms->width, 1, limit, &size->x, error) &&
           get_number(&forms->height, 1, limit, &size->y, error);
}

static void ask_with_size(Rotate *rotate, Cell size, Dialog dialog) {
    set_number(&rotate->forms.width, size.x);
    set_number(&rotate->forms.height, size.y);
    dialog.data = rotate;
    app_show_dialog(rotate->app, dialog);
    ui_set_focus(&rotate->app->ui, ui_id("rotate.width"));
}

static bool run_size(void *data, Ui *ui, Rect column) {
    Rotate *rotate = data;
    Reshape reshape = {.kind = RESHAPE_RESIZE};
    Error error;
    rotate->forms.problem =
        size_rows(rotate, ui, &column, &reshape.size, &error) ? (Message){0} : error.message;
    const DialogAnswer answer =
        finish_form(ui, column, &rotate->forms,
                    SAY(ui, "Cells are added or dropped on the right and at the bottom."), SAY(ui, "Resize"));
    if (answer == DIALOG_ACCEPTED) {
        rotate_reshape(rotate, reshape);
    }
    return answer == DIALOG_OPEN;
}

void rotate_ask_size(Rotate *rotate) {
    ask_with_size(
        rotate, pose_size(rotate_pose(rotate)),
        (Dialog){.title = PHRASE("Resize"), .size = {340, 3 * ROW_HEIGHT + NOTE_HEIGHT}, .run = run_size});
}

static bool run_reading(void *data, Ui *ui, Rect column) {
    Rotate *rotate = data;
    Forms *forms = &rotate->forms;
    const Provenance *provenance = rotate_provenance(rotate);
    if (provenance->arrays.count == 0) {
        return false;
    }
    const ByteArray *array = &provenance->arrays.items[provenance->array_index];
    Cell size = {0};
    Error error;
    const bool sized = size_rows(rotate, ui, &column, &size, &error);
    ui_dropdown(ui, ui_id("rotate.reading.packing"),
                ui_labelled_row(ui, &column, SAY(ui, "Packing"), FIELD_WIDTH), PACKING_NAMES, PACKING_COUNT,
                &forms->packing);
    const Reading reading = {size.x, size.y, (Packing)forms->packing};
    forms->problem = sized && byte_array_check(array, reading, &error) ? (Message){0} : error.message;
    const DialogAnswer answer = finish_form(
        ui, column, forms, SAY(ui, "This fits the array's {0:,} {0|byte|bytes}.", array->bytes.size),
        SAY(ui, "Open"));
    if (answer == DIALOG_ACCEPTED) {
        rotate_choose_reading(rotate, reading);
    }
    return answer == DIALOG_OPEN;
}

void rotate_ask_reading(Rotate *rotate) {
    const Reading reading = rotate_provenance(rotate)->reading;
    rotate->forms.packing = reading.packing;
    ask_with_size(rotate, (Cell){reading.width, reading.height},
                  (Dialog){.title = PHRASE("Size and packing of the array"),
                           .size = {340, 4 * ROW_HEIGHT + NOTE_HEIGHT},
                           .run = run_reading});
}
