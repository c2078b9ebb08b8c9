#include "app/lesson/samples_dialog.h"

#include "app/documents/opening.h"

#define ROW_HEIGHT 44.0F
#define ADVICE_HEIGHT 48.0F

/* True once it has been chosen. */
static bool run_row(Workspace *workspace, size_t index, Ui *ui, Rect row) {
    const ExerciseInfo *info = workspace->modes[index].context.mode->exercise;
    const Button open = {.label = SAY(ui, "Open")};
    const Rect place = rect_centred(rect_cut_right(&row, 80), 80, CONTROL_HEIGHT);
    ui_label(ui, rect_cut_top(&row, 24), ui_phrase(ui, info->name), text_style(ui, TEXT_STRONG));
    ui_label(ui, rect_cut_top(&row, 16), info->source, text_style(ui, TEXT_SMALL));
    const bool chosen = ui_button(ui, ui_id_at(ui_id("samples.open"), index), place, &open);
    if (chosen) {
        open_text_in_tab(workspace, &workspace->modes[index], span_of(info->sample));
    }
    return chosen;
}

static bool run_dialog(void *data, Ui *ui, Rect inside) {
    Workspace *workspace = data;
    bool chosen = false;
    for (size_t i = 0; i < workspace->mode_count; i++) {
        chosen |= run_row(workspace, i, ui, rect_next_row(&inside, ROW_HEIGHT));
    }
    rect_cut_top(&inside, SPACE / 2);
    ui_paragraph(
        ui, &inside,
        SAY(ui, "Or paste your own sample into the window, with its headings and its expected output."),
        text_style(ui, TEXT_DIM));
    return !chosen;
}

void samples_dialog_show(const Document *document) {
    Workspace *workspace = document->storage.context->workspace;
    const size_t present = (size_t)(workspace->tabs - workspace->modes);
    const float height = (float)workspace->mode_count * (ROW_HEIGHT + SPACE) + ADVICE_HEIGHT;
    app_show_dialog(document->app, (Dialog){.title = PHRASE("Sample exercises"),
                                            .size = {380, height},
                                            .data = workspace,
                                            .run = run_dialog,
                                            .focus = ui_id_at(ui_id("samples.open"), present)});
}
