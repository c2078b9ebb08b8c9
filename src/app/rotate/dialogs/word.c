#include "app/rotate/dialogs/word.h"

#include "ui/grid/tiles.h"
#include "ui/widgets/form.h"

#define PICTURE_HEIGHT 136.0F
enum { LEAST_SIZE = 5, USUAL_SIZE = 24, MOST_SIZE = 512 };

typedef struct WordDialog {
    Editing *editing;
    TextField *word;
    TextField size;
    bool bold;
    TurnedFigure drawn; /* zeroed until the first pass, and while there is a problem */
    Error problem;
} WordDialog;

static int32_t chosen_size(const App *app) {
    return app_setting(app, "rotate.size", USUAL_SIZE, LEAST_SIZE, MOST_SIZE);
}

static bool chosen_bold(const App *app) {
    return app_setting(app, "rotate.bold", false, false, true);
}

/* Centred in a box at least one em each way, so that a character comes out square. */
static bool draw(Fonts *fonts, Span word, int32_t size, bool bold, TurnedFigure *figure, Error *error) {
    Figure ink = {0};
    const bool done =
        fonts_render_bits(fonts, word, size, bold, &ink.bits, error) &&
        figure_reshape_in_place(&ink, (Reshape){.kind = RESHAPE_PAD, .size = {size, size}}, error) &&
        figure_from_cells(&ink, FIGURE_STYLE_DEFAULT, figure, error);
    if (done) {
        figure_source_set_name(figure->source, word);
    }
    figure_free(&ink);
    return done;
}

void word_draw_if_pasted(App *app, TurnedFigure *figure) {
    Buffer word = {0};
    TurnedFigure drawn;
    Error ignored;
    if (figure_as_word(figure, &word) && draw(app->ui.fonts, span_trim(buffer_span(&word)), chosen_size(app),
                                              chosen_bold(app), &drawn, &ignored)) {
        turned_free(figure);
        *figure = drawn;
    }
    buffer_free(&word);
}

/* Returns the size that the fields ask for. The word is drawn again only when they have changed. */
static int32_t run_fields(WordDialog *dialog, Form *form) {
    Ui *ui = form->ui;
    const Span word = form_text(form, ui_id("rotate.word.text"), form_row(form, NULL), dialog->word);
    form_check(form, word.size > 0,
               &(Error){.message = MESSAGE("Type or paste a character or a short word.")});
    const int32_t size = form_number(form, ui_id("rotate.word.size"), SAY(ui, "Height in cells"),
                                     &dialog->size, LEAST_SIZE, MOST_SIZE);
    form->edited |= ui_switch(ui, ui_id("rotate.word.bold"), form_row(form, SAY(ui, "Bold Latin letters")),
                              "", &dialog->bold);
    if (form->edited) {
        turned_free(&dialog->drawn);
        dialog->problem = (Error){0};
    }
    if (!form->problem.id && !dialog->drawn.cells && !dialog->problem.message.id) {
        draw(ui->fonts, word, size, dialog->bold, &dialog->drawn, &dialog->problem);
    }
    form_check(form, dialog->drawn.cells != NULL, &dialog->problem);
    return size;
}

static bool run(void *data, Ui *ui, Rect inside) {
    WordDialog *dialog = data;
    Form form = form_begin(ui, inside);
    const int32_t size = run_fields(dialog, &form);
    const Rect picture = rect_next_row(&form.column, PICTURE_HEIGHT);
    canvas_round(&ui->canvas, picture, CONTROL_RADIUS, ui_color(ui, COLOR_STAGE));
    const char *note = NULL;
    if (dialog->drawn.cells) {
        const BitGrid *bits = &turned_cells(&dialog->drawn)->bits;
        grid_draw_thumbnail(ui, rect_inset(picture, SPACE, SPACE), bits, ui_color(ui, COLOR_TILE),
                            ui_color(ui, COLOR_TILE_ON));
        note = SAY(ui, "{0:,} × {1:,} cells", bits->width, bits->height);
    }
    const DialogAnswer answer = form_end(&form, note, SAY(ui, "Draw"));
    if (answer == DIALOG_ACCEPTED) {
        Document *document = dialog->editing->document;
        app_set_setting(document->app, "rotate.size", size);
        app_set_setting(document->app, "rotate.bold", dialog->bold);
        editing_replace(dialog->editing, turned_copy(&dialog->drawn));
        document_edited(document);
    }
    return answer == DIALOG_OPEN;
}

static void release(void *data) {
    turned_free(&((WordDialog *)data)->drawn);
}

void word_dialog_show(Editing *editing, TextField *word) {
    App *app = editing->document->app;
    const TextField last = *word;
    WordDialog dialog = {.editing = editing, .word = word, .bold = chosen_bold(app)};
    text_field_set(word, last.text[0] ? last.text : "福");
    text_field_set_number(&dialog.size, chosen_size(app));
    app_show_dialog(app, (Dialog){.title = PHRASE("Draw a character or a word"),
                                  .size = {360, form_height(3) + PICTURE_HEIGHT},
                                  .data = &dialog,
                                  .data_size = sizeof dialog,
                                  .run = run,
                                  .release = release,
                                  .focus = ui_id("rotate.word.text")});
}
