/* Asking for a generation. */
#include "app/life/dialogs/dialogs.h"

#include "core/life/engine/generations.h"
#include "ui/widgets/form.h"

typedef struct GoToDialog {
    LifeController *controller;
    TextField field;
} GoToDialog;

/* A sign counts from the present. */
static bool read_goal(const Frame *frame, Span text, int64_t *goal, Error *error) {
    const int64_t sign = span_take(&text, "+") ? 1 : span_take(&text, "-") ? -1 : 0;
    int64_t count = 0;
    if (!generations_parse(text, ERROR_INPUT, &count, error)) {
        return false;
    }
    const Int128 wanted = sign == 0 ? count : (Int128)frame->generation + sign * count;
    if (wanted < frame->start) {
        return FAIL(error, "the pattern starts at generation {0:,}", frame->start);
    }
    *goal = (int64_t)MIN(wanted, LIFE_LIMIT);
    return wanted <= LIFE_LIMIT || FAIL(error, "the generation would pass the limit of 2^62");
}

static bool run(void *data, Ui *ui, Rect inside) {
    GoToDialog *dialog = data;
    Form form = form_begin(ui, inside);
    const Span text = form_text(&form, ui_id("life.goal"), form_row(&form, NULL), &dialog->field);
    int64_t goal = 0;
    Error error;
    form.is_incomplete = text.size == 0;
    form_check(&form, form.is_incomplete || read_goal(dialog->controller->frame, text, &goal, &error),
               &error);
    const char *note = form.is_incomplete
                           ? SAY(ui, "Such as 500, 1e9 or 2^40. With + or - it counts from here.")
                           : SAY(ui, "Generation {0:,}", goal);
    const DialogAnswer answer = form_end(&form, note, SAY(ui, "Go"));
    if (answer == DIALOG_ACCEPTED) {
        life_go_to(dialog->controller, goal);
    }
    return answer == DIALOG_OPEN;
}

void life_show_go_to(LifeController *controller) {
    GoToDialog dialog = {.controller = controller};
    app_show_dialog(controller->document->app, (Dialog){.title = PHRASE("Go to generation"),
                                                        .size = {400, 128},
                                                        .data = &dialog,
                                                        .data_size = sizeof dialog,
                                                        .run = run,
                                                        .focus = ui_id("life.goal")});
}
