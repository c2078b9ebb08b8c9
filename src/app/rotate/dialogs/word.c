#include "app/rotate/dialogs/word.h"

#include "app/rotate/dialogs/font_list.h"
#include "core/rotate/glyph_table.h"
#include "ui/grid/tiles.h"
#include "ui/text/lettering.h"
#include "ui/widgets/form.h"

#include <stdio.h>

#define PICTURE_HEIGHT 120.0F
#define FONTS_WIDTH 300.0F
enum { LEAST_SIZE = 5, USUAL_SIZE = 24, MOST_SIZE = 512, MOST_GLYPH_SIZE = 128, GLYPHS_SHOWN = 8 };

typedef struct WordDialog {
    Editing *editing;
    LastWord *last;
    TextField size;
    bool bold;
    FontList fonts;
    Figure drawn; /* empty until the first pass, and while there is a problem */
    Error problem;
} WordDialog;

static int32_t chosen_size(const App *app) {
    return app_setting(app, "rotate.size", USUAL_SIZE, LEAST_SIZE, MOST_SIZE);
}

static bool chosen_bold(const App *app) {
    return app_setting(app, "rotate.bold", false, false, true);
}

/* Centred in a box at least one em each way. */
static bool draw_line(Fonts *fonts, Span word, int32_t size, bool bold, Figure *cells, Error *error) {
    Figure ink = {0};
    const bool done =
        lettering_line(fonts, word, size, bold, &ink.bits, error) &&
        figure_reshape(&ink, (Reshape){.kind = RESHAPE_PAD, .size = {size, size}}, cells, error);
    figure_free(&ink);
    return done;
}

static bool draw_table(Fonts *fonts, Span text, int32_t size, bool bold, Figure *table, Error *error) {
    const bool done = lettering_table(fonts, text, size, bold, &table->bits, error);
    table->glyph_count = table->bits.height / size;
    return done;
}

/* Takes over `cells`, even on failure. */
static bool make_figure(Figure *cells, Span word, TurnedFigure *figure, Error *error) {
    const bool done = cells->glyph_count > 0 ? figure_from_glyphs(cells, word, figure, error)
                                             : figure_from_cells(cells, FIGURE_STYLE_DEFAULT, figure, error);
    if (done) {
        figure_source_set_name(figure->source, span_trim(word));
    }
    figure_free(cells);
    return done;
}

void word_draw_if_pasted(App *app, TurnedFigure *figure) {
    Buffer word = {0};
    Figure cells;
    TurnedFigure drawn;
    Error ignored;
    if (figure_as_word(figure, &word) &&
        draw_line(app->ui.fonts, span_trim(buffer_span(&word)), chosen_size(app), chosen_bold(app), &cells,
                  &ignored) &&
        make_figure(&cells, buffer_span(&word), &drawn, &ignored)) {
        turned_free(figure);
        *figure = drawn;
    }
    buffer_free(&word);
}

/* In a table a space is a glyph too. */
static Span typed_text(const LastWord *last) {
    return last->is_table ? span_of(last->text.text) : span_trim(span_of(last->text.text));
}

/* Returns the size that the fields ask for. */
static int32_t run_fields(WordDialog *dialog, Form *form) {
    Ui *ui = form->ui;
    LastWord *last = dialog->last;
    const Span word = form_text(form, ui_id("rotate.word.text"), form_row(form, NULL), &last->text);
    form_check(form, word.size > 0,
               &(Error){.message = MESSAGE("Type or paste a character or a short word.")});
    const int32_t size = form_number(form, ui_id("rotate.word.size"), SAY(ui, "Height in cells"),
                                     &dialog->size, LEAST_SIZE, last->is_table ? MOST_GLYPH_SIZE : MOST_SIZE);
    form->edited |= ui_switch(ui, ui_id("rotate.word.table"), form_row(form, SAY(ui, "A table of glyphs")),
                              "", &last->is_table);
    /* An installed font has its own bold in the list. */
    const Rect bold = form_row(form, last->font[0] ? NULL : SAY(ui, "Bold Latin letters"));
    form->edited |= !last->font[0] && ui_switch(ui, ui_id("rotate.word.bold"), bold, "", &dialog->bold);
    return size;
}

static void run_fonts(WordDialog *dialog, Form *form, Rect place) {
    LastWord *last = dialog->last;
    const InstalledFont *font = font_list_run(&dialog->fonts, form->ui, place, last->font);
    if (font || form->edited) {
        figure_free(&dialog->drawn);
        dialog->problem = (Error){0};
    }
    if (font) {
        snprintf(last->font, sizeof last->font, "%s", font->path ? font->name : "");
        fonts_choose(form->ui->fonts, font->path, font->face_index, &dialog->problem);
    }
}

static void draw_picture(const Figure *drawn, Ui *ui, Rect picture) {
    const int32_t count = CLAMP(drawn->glyph_count, 1, GLYPHS_SHOWN);
    for (int32_t i = 0; i < count; i++) {
        const Figure glyph = glyph_table_at(drawn, i);
        grid_draw_thumbnail(ui, rect_part(rect_inset(picture, SPACE, SPACE), i, count, SPACE / 2),
                            &glyph.bits, ui_color(ui, COLOR_TILE), ui_color(ui, COLOR_TILE_ON));
    }
}

static void accept(WordDialog *dialog, int32_t size) {
    Document *document = dialog->editing->document;
    TurnedFigure figure;
    Error error;
    app_set_setting(document->app, "rotate.size", size);
    app_set_setting(document->app, "rotate.bold", dialog->bold);
    if (app_check(document->app, make_figure(&dialog->drawn, typed_text(dialog->last), &figure, &error),
                  &error)) {
        editing_replace(dialog->editing, figure);
        document_edited(document);
    }
}

/* The text is drawn again only when something has changed. */
static bool run(void *data, Ui *ui, Rect inside) {
    WordDialog *dialog = data;
    const Figure *drawn = &dialog->drawn;
    Form form = form_begin(ui, inside);
    Rect fonts = rect_cut_right(&form.column, FONTS_WIDTH);
    rect_cut_right(&form.column, 2 * SPACE);
    rect_cut_bottom(&fonts, 2 * SPACE);
    const int32_t size = run_fields(dialog, &form);
    run_fonts(dialog, &form, fonts);
    if (!form.problem.id && !drawn->bits.words && !dialog->problem.message.id) {
        (dialog->last->is_table ? draw_table : draw_line)(ui->fonts, typed_text(dialog->last), size,
                                                          dialog->bold, &dialog->drawn, &dialog->problem);
    }
    form.is_incomplete = !drawn->bits.words;
    form_check(&form, !dialog->problem.message.id, &dialog->problem);
    const Rect picture = rect_next_row(&form.column, PICTURE_HEIGHT);
    canvas_round(&ui->canvas, picture, CONTROL_RADIUS, ui_color(ui, COLOR_STAGE));
    const Cell each = glyph_table_size(drawn);
    const char *note = NULL;
    if (drawn->bits.words) {
        draw_picture(drawn, ui, picture);
        note = drawn->glyph_count > 0
                   ? SAY(ui, "{0} {0|glyph|glyphs} of {1} × {2} cells", drawn->glyph_count, each.x, each.y)
                   : SAY(ui, "{0:,} × {1:,} cells", each.x, each.y);
    }
    DialogAnswer answer = form_end(&form, note, SAY(ui, "Draw"));
    answer = dialog->fonts.is_confirmed && drawn->bits.words ? DIALOG_ACCEPTED : answer;
    if (answer == DIALOG_ACCEPTED) {
        accept(dialog, size);
    }
    return answer == DIALOG_OPEN;
}

static void release(void *data) {
    WordDialog *dialog = data;
    figure_free(&dialog->drawn);
    font_list_free(&dialog->fonts);
}

void word_dialog_show(Editing *editing, LastWord *last) {
    App *app = editing->document->app;
    const TextField before = last->text;
    WordDialog dialog = {.editing = editing, .last = last, .bold = chosen_bold(app)};
    text_field_set(&last->text, before.text[0] ? before.text : "福");
    text_field_set_number(&dialog.size, chosen_size(app));
    app_show_dialog(app, (Dialog){.title = PHRASE("Draw a character or a word"),
                                  .size = {360 + FONTS_WIDTH, form_height(4) + PICTURE_HEIGHT},
                                  .data = &dialog,
                                  .data_size = sizeof dialog,
                                  .run = run,
                                  .release = release,
                                  .focus = ui_id("rotate.word.text")});
}
