/* A file's name, author and comments. They are the worker's, so a job fetches them. */
#include "app/life/life.h"

#include "ui/widgets/list.h"

#include <stdlib.h>

/* More than this is seldom prose, and would slow every frame. */
enum { LONGEST_SHOWN = 32000 };

typedef struct Notes {
    Life *life;
    Capture *capture;
    PatternNotes notes;
    Scroll scroll;
} Notes;

static void release(void *data) {
    Notes *dialog = data;
    pattern_notes_free(&dialog->notes);
    free(dialog);
}

static bool run(void *data, Ui *ui, Rect inside) {
    Notes *dialog = data;
    const PatternNotes *notes = &dialog->notes;
    Rect column = ui_scroll_begin(ui, &dialog->scroll, inside);
    rect_cut_right(&column, 2 * SPACE);
    if (notes->name.size > 0) {
        ui_paragraph(ui, &column, life_say_credit(ui, notes->name.data), text_style(ui, TEXT_STRONG));
    }
    if (notes->author.size > 0) {
        ui_paragraph(ui, &column, life_say_credit(ui, notes->author.data), text_style(ui, TEXT_DIM));
    }
    rect_cut_top(&column, SPACE);
    ui_paragraph(ui, &column, buffer_text(&notes->comments), text_style(ui, TEXT_BODY));
    ui_scroll_end(ui, ui_id("life.comments"), &dialog->scroll, column);
    ui_scroll_by_keys(ui, &dialog->scroll);
    return true;
}

static bool fetch(void *data, const Host *host, Error *error) {
    Notes *dialog = data;
    const PatternDocument *parcel = capture_await(dialog->capture, host, error);
    if (!parcel || !pattern_notes_copy(&parcel->pattern.notes, &dialog->notes, error)) {
        return false;
    }
    Buffer *comments = &dialog->notes.comments;
    if (comments->size > LONGEST_SHOWN) {
        buffer_truncate(comments, utf8_head(buffer_span(comments), LONGEST_SHOWN).size);
        buffer_add_text(comments, "…");
    }
    return true;
}

static void show(void *data, const Error *failure) {
    Notes *dialog = data;
    App *app = dialog->life->app;
    capture_release(dialog->capture);
    if (failure) {
        app_report(app, NULL, failure);
        release(dialog);
    } else {
        const float height = CLAMP(72 + (float)dialog->notes.comments.size / 2, 72, 420);
        app_show_dialog(app, (Dialog){.title = PHRASE("About this pattern"),
                                      .size = {600, height},
                                      .data = dialog,
                                      .run = run,
                                      .release = release});
    }
}

void life_show_notes(Life *life) {
    Notes *dialog = app_allocate(life->app, sizeof *dialog);
    Error error;
    if (!dialog) {
        return;
    }
    dialog->life = life;
    dialog->capture = capture_order(life->worker, CAPTURE_NOTES, &error);
    if (dialog->capture) {
        document_start_job(life->document,
                           (Job){.lane = JOB_LANE_FILES, .data = dialog, .run = fetch, .finish = show});
    } else {
        app_report(life->app, NULL, &error);
        free(dialog);
    }
}
