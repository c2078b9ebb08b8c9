#include "app/life/life.h"

#include "core/life/engine/generations.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text_field.h"

#include <stdlib.h>

typedef struct GoTo {
    Life *life;
    TextField field;
} GoTo;

/* A sign counts from the present. */
static bool read_goal(const Frame *frame, Span text, int64_t *goal, Error *error) {
    const int64_t sign = span_take(&text, "+") ? 1 : span_take(&text, "-") ? -1 : 0;
    int64_t count = 0;
    if (!generations_parse(text, &count, error)) {
        return false;
    }
    const Int128 wanted = sign == 0 ? count : (Int128)frame->edit_state.state.generation + sign * count;
    if (wanted < frame->start) {
        return FAIL(error, "the pattern starts at generation {0:,}", frame->start);
    }
    *goal = (int64_t)MIN(wanted, LIFE_LIMIT);
    return wanted <= LIFE_LIMIT || FAIL(error, "the generation would pass the limit of 2^62");
}

static bool run(void *data, Ui *ui, Rect inside) {
    GoTo *dialog = data;
    ui_text_field(ui, ui_id("life.goal"), rect_next_row(&inside, CONTROL_HEIGHT), &dialog->field, NULL);
    const Span text = span_trim(span_of(dialog->field.text));
    int64_t goal = 0;
    Error error;
    const bool valid = read_goal(dialog->life->frame, text, &goal, &error);
    const Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    if (valid || text.size == 0) {
        const char *hint = valid ? SAY(ui, "Generation {0:,}", goal)
                                 : SAY(ui, "Such as 500, 1e9 or 2^40. With + or - it counts from here.");
        ui_paragraph(ui, &inside, hint, text_style(ui, TEXT_DIM));
    } else {
        ui_problem(ui, &inside, &error.message);
    }
    const DialogAnswer answer = ui_dialog_buttons(ui, buttons, SAY(ui, "Go"), valid);
    if (answer == DIALOG_ACCEPTED) {
        life_go_to(dialog->life, goal);
    }
    return answer == DIALOG_OPEN;
}

void life_show_go_to(Life *life) {
    GoTo *dialog = app_allocate(life->app, sizeof *dialog);
    if (dialog) {
        dialog->life = life;
        app_show_dialog(life->app, (Dialog){.title = PHRASE("Go to generation"),
                                            .size = {400, 128},
                                            .data = dialog,
                                            .run = run,
                                            .release = free});
        ui_set_focus(&life->app->ui, ui_id("life.goal"));
    }
}
