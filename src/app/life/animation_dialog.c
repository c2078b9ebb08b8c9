#include "app/life/animation_dialog.h"

#include "app/life/export.h"
#include "app/life/view/colors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"

enum { USUAL_SPAN = 100, LONGEST_SPAN = 1000000000 };
enum { AREA_PATTERN, AREA_PART, AREA_COUNT };

typedef struct AnimationDialog {
    LifeState *life;
    int64_t period; /* 0 if none is known */
    bool is_edited;
    size_t area;
    TextField span;
    TextField every;
    TextField rate;
} AnimationDialog;

static bool is_gun(const LifeState *life) {
    const Census *census = board_census_verdict(&life->census);
    return census && census->growth.kind == GROWTH_GUN;
}

static int64_t known_period(const LifeState *life) {
    const PatternDescription *identity = &life->controller.frame->identity;
    if (is_gun(life)) {
        return board_census_verdict(&life->census)->growth.period;
    }
    return identity->from == 0 && identity->period > 1 ? identity->period : 0;
}

static Box part_to_show(const LifeState *life) {
    const Frame *frame = life->controller.frame;
    return frame->has_selection
               ? frame->selection
               : box_overlap(camera_cells(&life->board.view.camera), bounds_of(&frame->rule.topology));
}

/* The period may come to be known while the dialog is open. */
static void suggest(AnimationDialog *dialog) {
    const LifeState *life = dialog->life;
    const int64_t period = known_period(life);
    dialog->period = period;
    text_field_set_number(&dialog->span, period > 0 && period <= LONGEST_SPAN ? (int32_t)period : USUAL_SPAN);
    dialog->area = life->controller.frame->has_selection || is_gun(life) ? AREA_PART : AREA_PATTERN;
}

/* The generation that ends the span is left out, so that a period loops with no stutter. */
static bool run(void *data, Ui *ui, Rect inside) {
    AnimationDialog *dialog = data;
    LifeState *life = dialog->life;
    const MessageId areas[AREA_COUNT] = {PHRASE("Everything"), life->controller.frame->has_selection
                                                                   ? PHRASE("The selection")
                                                                   : PHRASE("The view")};
    if (!dialog->is_edited && dialog->period != known_period(life)) {
        suggest(dialog);
    }
    Form form = form_begin(ui, inside);
    const int32_t span =
        form_number(&form, ui_id("life.span"), SAY(ui, "Generations to run"), &dialog->span, 1, LONGEST_SPAN);
    AnimationPlan plan = {.colors = life_board_colors(ui)};
    plan.every = form_number(&form, ui_id("life.every"), SAY(ui, "Step per frame"), &dialog->every, 1, span);
    plan.rate = form_number(&form, ui_id("life.rate"), SAY(ui, "Frames a second"), &dialog->rate, 1,
                            ANIMATION_FASTEST_RATE);
    dialog->is_edited |= ui_dropdown(ui, ui_id("life.area"), form_row(&form, SAY(ui, "What to show")), areas,
                                     AREA_COUNT, &dialog->area) ||
                         form.edited;
    plan.frames = (span + plan.every - 1) / plan.every;
    plan.area = dialog->area == AREA_PART ? part_to_show(life) : BOX_EMPTY;
    Error error;
    form_check(&form, animation_check_frames(plan.frames, &error), &error);
    const char *note = span == dialog->period
                           ? SAY(ui, "One period, in {0:,} {0|frame|frames}.", plan.frames)
                           : SAY(ui, "{0:,} {0|frame|frames}, from the present generation.", plan.frames);
    const DialogAnswer answer = form_end(&form, note, SAY(ui, "Export…"));
    if (answer == DIALOG_ACCEPTED) {
        life_export_animation(life, plan);
    }
    return answer == DIALOG_OPEN;
}

void life_show_animation(LifeState *life) {
    life_set_playing(&life->controller, false);
    life->census.is_asked_for = true;
    AnimationDialog dialog = {.life = life};
    suggest(&dialog);
    text_field_set_number(&dialog.every, 1);
    text_field_set_number(&dialog.rate, ANIMATION_USUAL_RATE);
    app_show_dialog(life->app, (Dialog){.title = PHRASE("Export an animation"),
                                        .size = {440, form_height(4)},
                                        .data = &dialog,
                                        .data_size = sizeof dialog,
                                        .run = run,
                                        .focus = ui_id("life.span")});
}
