#include "app/mines/dialogs/size.h"

#include "app/mines/new_board.h"
#include "core/mines/solver/generate/generate.h"
#include "ui/widgets/form.h"

typedef struct SizeDialog {
    MinesTab *tab;
    bool for_game; /* which needs room for a first click */
    TextField width;
    TextField height;
    TextField mines;
} SizeDialog;

static bool run_size_dialog(void *data, Ui *ui, Rect inside) {
    SizeDialog *dialog = data;
    Form form = form_begin(ui, inside);
    MineSize size;
    size.width =
        form_number(&form, ui_id("mines.width"), SAY(ui, "Width"), &dialog->width, 1, MINE_BOARD_MAX_SIDE);
    size.height =
        form_number(&form, ui_id("mines.height"), SAY(ui, "Height"), &dialog->height, 1, MINE_BOARD_MAX_SIDE);
    const int32_t cells = size.width * size.height;
    size.mines = form_number(&form, ui_id("mines.mines"), SAY(ui, "Mines{#count}"), &dialog->mines, 0, cells);
    const MineBoardSpec spec = {size, mine_size_middle(size), .first_click = MINE_FIRST_CLICK_OPENING};
    Error error;
    form_check(&form, !dialog->for_game || mine_board_spec_check(&spec, &error), &error);
    const DialogAnswer answer =
        form_end(&form, SAY(ui, "Mines fill {0:%} of the cells.", size.mines / (double)cells),
                 dialog->for_game ? SAY(ui, "Play{#game}") : SAY(ui, "Start typing"));
    if (answer == DIALOG_ACCEPTED) {
        (dialog->for_game ? mines_choose_size : mines_new_position)(dialog->tab, size);
    }
    return answer == DIALOG_OPEN;
}

void mines_size_dialog_show(MinesTab *tab, MineDocumentKind kind) {
    App *app = tab->document->app;
    const MineSize size = mines_chosen_size(app);
    SizeDialog dialog = {.tab = tab, .for_game = kind == MINE_DOCUMENT_GAME};
    text_field_set_number(&dialog.width, size.width);
    text_field_set_number(&dialog.height, size.height);
    text_field_set_number(&dialog.mines, size.mines);
    app_show_dialog(app,
                    (Dialog){.title = dialog.for_game ? PHRASE("Custom board") : PHRASE("Type in a position"),
                             .size = {360, form_height(3)},
                             .data = &dialog,
                             .data_size = sizeof dialog,
                             .run = run_size_dialog,
                             .focus = ui_id("mines.width")});
}
