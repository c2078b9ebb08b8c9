/* A file's name, author and comments. */
#include "app/life/dialogs/dialogs.h"

#include "app/life/view/words.h"
#include "ui/widgets/list.h"

/* More than this is seldom prose, and would slow every frame. */
enum { LONGEST_SHOWN = 32000 };

typedef struct NotesDialog {
    PatternSource *source; /* retained */
    Scroll scroll;
} NotesDialog;

static void release(void *data) {
    ref_release(((NotesDialog *)data)->source);
}

static bool run(void *data, Ui *ui, Rect inside) {
    NotesDialog *dialog = data;
    const PatternNotes *notes = &dialog->source->notes;
    Rect column = ui_scroll_begin(ui, &dialog->scroll, inside);
    rect_cut_right(&column, 2 * SPACE);
    if (notes->name.size > 0) {
        ui_paragraph(ui, &column, life_say_credit(ui, &notes->name), text_style(ui, TEXT_STRONG));
    }
    if (notes->author.size > 0) {
        ui_paragraph(ui, &column, life_say_credit(ui, &notes->author), text_style(ui, TEXT_DIM));
    }
    rect_cut_top(&column, SPACE);
    Buffer shown = {0};
    buffer_add(&shown, utf8_head(buffer_span(&notes->comments), LONGEST_SHOWN));
    buffer_add_text(&shown, shown.size < notes->comments.size ? "…" : "");
    ui_paragraph(ui, &column, ui_keep(ui, &shown), text_style(ui, TEXT_BODY));
    ui_scroll_end(ui, ui_id("life.comments"), &dialog->scroll, column);
    ui_scroll_by_keys(ui, &dialog->scroll);
    return true;
}

void life_show_notes(LifeController *controller) {
    App *app = controller->document->app;
    PatternSource *source = controller->frame->source;
    app_show_dialog(app, (Dialog){.title = PHRASE("About this pattern"),
                                  .size = {600, CLAMP(72 + (float)source->notes.comments.size / 2, 72, 420)},
                                  .data = &(NotesDialog){.source = ref_retain(source)},
                                  .data_size = sizeof(NotesDialog),
                                  .run = run,
                                  .release = release});
}
