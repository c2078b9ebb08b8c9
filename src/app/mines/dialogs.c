#include "app/mines/looks.h"

#include "core/mines/solver/generate/generate.h"
#include "ui/widgets/list.h"

#include <stdlib.h>

enum { SIZE_FIELDS = 3 };

typedef struct SizeDialog {
    Mines *mines;
    bool for_position; /* which needs no room for a first click */
    TextField fields[SIZE_FIELDS];
} SizeDialog;

bool mines_read_number(const TextField *field, int64_t *number) {
    return span_to_integer(span_of(field->text), 0, INT64_MAX, number);
}

static bool read_size(const SizeDialog *dialog, MineSize *size, Error *error) {
    int64_t numbers[SIZE_FIELDS];
    for (size_t i = 0; i < SIZE_FIELDS; i++) {
        if (!mines_read_number(&dialog->fields[i], &numbers[i])) {
            return FAIL(error, "each field needs a whole number");
        }
    }
    if (!mine_size_make(numbers[0], numbers[1], numbers[2], size, error)) {
        return false;
    }
    const MineRecipe recipe = {*size, mine_size_middle(*size), MINE_FIRST_CLICK_OPENING, false};
    return dialog->for_position || mine_recipe_check(&recipe, error);
}

static bool run_size_dialog(void *data, Ui *ui, Rect inside) {
    static const MessageId labels[SIZE_FIELDS] = {PHRASE("Width"), PHRASE("Height"), PHRASE("Mines{#count}")};
    SizeDialog *dialog = data;
    const Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    for (size_t i = 0; i < SIZE_FIELDS; i++) {
        const Rect field = ui_labelled_row(ui, &inside, ui_phrase(ui, labels[i]), 120);
        ui_text_field(ui, ui_id_at(ui_id("mines.size"), i), field, &dialog->fields[i], NULL);
    }
    MineSize size = {0};
    Error error;
    const bool valid = read_size(dialog, &size, &error);
    if (valid) {
        ui_paragraph(ui, &inside,
                     SAY(ui, "Mines fill {0:%} of the cells.", size.mines / (double)mine_size_cells(size)),
                     text_style(ui, TEXT_DIM));
    } else {
        ui_problem(ui, &inside, &error.message);
    }
    const DialogAnswer answer = ui_dialog_buttons(
        ui, buttons, dialog->for_position ? SAY(ui, "Start typing") : SAY(ui, "Play{#game}"), valid);
    if (answer == DIALOG_ACCEPTED) {
        (dialog->for_position ? mines_new_position : mines_choose_size)(dialog->mines, size);
    }
    return answer == DIALOG_OPEN;
}

static void ask_size(Mines *mines, MessageId title, bool for_position) {
    Ui *ui = &mines->app->ui;
    SizeDialog *dialog = app_allocate(mines->app, sizeof *dialog);
    if (!dialog) {
        return;
    }
    const MineSize size = mines_chosen_size(mines);
    const int32_t numbers[SIZE_FIELDS] = {size.width, size.height, size.mines};
    dialog->mines = mines;
    dialog->for_position = for_position;
    for (size_t i = 0; i < SIZE_FIELDS; i++) {
        text_field_set(&dialog->fields[i], SAY(ui, "{0}", numbers[i]));
    }
    app_show_dialog(
        mines->app,
        (Dialog){
            .title = title, .size = {360, 224}, .data = dialog, .run = run_size_dialog, .release = free});
    ui_set_focus(ui, ui_id_at(ui_id("mines.size"), 0));
}

void mines_ask_custom_size(Mines *mines) {
    ask_size(mines, PHRASE("Custom board"), false);
}

void mines_ask_position_size(Mines *mines) {
    ask_size(mines, PHRASE("Type in a position"), true);
}

typedef struct RecordsDialog {
    const MineRecords *records;
    Scroll scroll;
} RecordsDialog;

static void record_section(Ui *ui, Rect *column, const MineRecord *record) {
    ui_heading(ui, column, mines_say_board(ui, record->size, record->kind));
    mines_win_facts(ui, column, record);
    Buffer times = {0};
    for (size_t i = 0; i < record->time_count; i++) {
        buffer_printf(&times, "%s%s", i > 0 ? "  ·  " : "", mines_say_time(ui, record->best_times[i]));
    }
    if (record->time_count > 0) {
        ui_fact(ui, column, SAY(ui, "Best times"), ui_keep(ui, &times));
    }
}

static bool run_records_dialog(void *data, Ui *ui, Rect inside) {
    RecordsDialog *dialog = data;
    ui_scroll_by_keys(ui, &dialog->scroll);
    Rect column = ui_scroll_begin(ui, &dialog->scroll, inside);
    rect_cut_right(&column, 2 * SPACE);
    ui_paragraph(ui, &column,
                 SAY(ui, "A game counts if you finish it on a new board, without hints, odds or undo."),
                 text_style(ui, TEXT_DIM));
    rect_cut_top(&column, SPACE);
    if (dialog->records->count == 0) {
        ui_paragraph(ui, &column, SAY(ui, "There are no records yet."), text_style(ui, TEXT_BODY));
    }
    for (size_t i = 0; i < dialog->records->count; i++) {
        record_section(ui, &column, &dialog->records->items[i]);
    }
    ui_scroll_end(ui, ui_id("mines.records-list"), &dialog->scroll, column);
    return true;
}

void mines_show_records(Mines *mines) {
    RecordsDialog *dialog = app_allocate(mines->app, sizeof *dialog);
    if (dialog) {
        dialog->records = &mines->records;
        mines_update_records(mines, NULL);
        app_show_dialog(mines->app, (Dialog){.title = PHRASE("Your records"),
                                             .size = {500, 380},
                                             .data = dialog,
                                             .run = run_records_dialog,
                                             .release = free});
    }
}
