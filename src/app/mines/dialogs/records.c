#include "app/mines/dialogs/records.h"

#include "app/mines/view/words.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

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

void mines_records_dialog_show(RecordsStore *store) {
    RecordsDialog dialog = {.records = &store->records};
    records_store_update(store, NULL);
    app_show_dialog(store->app, (Dialog){.title = PHRASE("Your records"),
                                         .size = {500, 380},
                                         .data = &dialog,
                                         .data_size = sizeof dialog,
                                         .run = run_records_dialog});
}
