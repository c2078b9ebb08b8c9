#include "app/mines/dialogs/practice.h"

#include "app/mines/view/practice_screen.h"
#include "ui/widgets/list.h"

#define ROW_HEIGHT 36.0F

typedef struct PracticeDialog {
    Practice *practice;
    const Skills *skills;
    DrillSet order[DRILL_SET_COUNT];
    List list;
} PracticeDialog;

static void draw_set(Ui *ui, Rect rect, size_t index, const void *data) {
    const PracticeDialog *dialog = data;
    const DrillSet set = dialog->order[index];
    const Rect row = rect_inset(rect, 1.5F * SPACE, 0);
    ui_label(ui, row, ui_phrase(ui, MINES_DRILL_NAMES[set]), text_style(ui, TEXT_BODY));
    ui_label(ui, row, mines_say_skill(ui, dialog->skills->of[set]),
             text_aligned(text_style(ui, TEXT_DIM), ALIGN_RIGHT));
}

static bool run_practice_dialog(void *data, Ui *ui, Rect inside) {
    PracticeDialog *dialog = data;
    skills_rank(dialog->skills, dialog->order);
    ui_label(ui, rect_next_row(&inside, 20),
             SAY(ui, "Ten positions to a round. Your weakest set comes first."), text_style(ui, TEXT_DIM));
    const Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    rect_cut_bottom(&inside, 2 * SPACE);
    const ListItems items = {
        .count = DRILL_SET_COUNT, .height = ROW_HEIGHT, .draw = draw_set, .data = dialog};
    const ListEvent event = ui_list(ui, ui_id("mines.drill-sets"), inside, &dialog->list, &items);
    const DialogAnswer answer = ui_dialog_buttons(ui, buttons, SAY(ui, "Start"), true);
    if (answer == DIALOG_ACCEPTED || event == LIST_ACTIVATED) {
        practice_start(dialog->practice, dialog->order[dialog->list.current]);
        return false;
    }
    return answer == DIALOG_OPEN;
}

void mines_practice_dialog_show(Practice *practice) {
    RecordsStore *store = practice->document->shared;
    PracticeDialog dialog = {practice, .skills = &store->skills};
    records_store_update_skills(store, NULL);
    app_show_dialog(store->app,
                    (Dialog){.title = PHRASE("Practice"),
                             .size = {440, DRILL_SET_COUNT * ROW_HEIGHT + CONTROL_HEIGHT + 7 * SPACE},
                             .data = &dialog,
                             .data_size = sizeof dialog,
                             .run = run_practice_dialog,
                             .focus = ui_id("mines.drill-sets")});
}
