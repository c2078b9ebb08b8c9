#include "app/mines/view/words.h"

#include "app/services/buttons.h"
#include "ui/widgets/panel.h"

#include <inttypes.h>

const char *mines_say_size(Ui *ui, MineSize size) {
    static const MessageId levels[] = {PHRASE("Beginner"), PHRASE("Intermediate"), PHRASE("Expert")};
    const MineLevel level = mine_level_of(size);
    return level == MINE_LEVEL_CUSTOM
               ? SAY(ui, "{0} × {1}, {2} {2|mine|mines}", size.width, size.height, size.mines)
               : ui_phrase(ui, levels[level]);
}

MessageId mines_kind_name(MineKind kind) {
    static const MessageId kinds[MINE_KIND_COUNT] = {PHRASE("no guessing"),      PHRASE("classic"),
                                                     PHRASE("set board"),        PHRASE("one-number logic"),
                                                     PHRASE("two-number logic"), PHRASE("three-number logic"),
                                                     PHRASE("deep logic")};
    return kinds[kind];
}

const char *mines_say_board(Ui *ui, MineSize size, MineKind kind) {
    return SAY(ui, "{0} · {1}", mines_say_size(ui, size), argument_phrase(mines_kind_name(kind)));
}

Message mines_caption(const MineDocument *board) {
    static const MessageId kinds[] = {PHRASE("not begun"), PHRASE("being edited"), PHRASE("a position")};
    const MineSize size = mine_document_size(board);
    const double cleared = board->game.opened / (double)MAX(size.width * size.height - size.mines, 1);
    Message caption =
        MESSAGE("{0} × {1}, {2} {2|mine|mines} · {3}", size.width, size.height, size.mines,
                argument_phrase(kinds[board->kind]), cleared, (double)board->game.milliseconds / 1000);
    switch (board->game.state) {
    case MINE_GAME_PLAYING:
        caption.id = PHRASE("{0} × {1}, {2} {2|mine|mines} · {4:%} cleared so far");
        break;
    case MINE_GAME_WON: caption.id = PHRASE("{0} × {1}, {2} {2|mine|mines} · won in {5:.2} s"); break;
    case MINE_GAME_LOST:
        caption.id = PHRASE("{0} × {1}, {2} {2|mine|mines} · lost with {4:%} cleared");
        break;
    case MINE_GAME_READY: break;
    }
    return caption;
}

const char *mines_say_clock(Ui *ui, int64_t milliseconds) {
    const int64_t seconds = milliseconds / 1000;
    Buffer text = {0};
    if (seconds >= 3600) {
        buffer_printf(&text, "%" PRId64 ":%02d:%02d", seconds / 3600, (int)(seconds / 60 % 60),
                      (int)(seconds % 60));
    } else {
        buffer_printf(&text, "%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
    }
    return ui_keep(ui, &text);
}

const char *mines_say_time(Ui *ui, int64_t milliseconds) {
    Buffer text = {0};
    buffer_printf(&text, "%s.%02d", mines_say_clock(ui, milliseconds), (int)(milliseconds / 10 % 100));
    return ui_keep(ui, &text);
}

void mines_win_facts(Ui *ui, Rect *column, const MineRecord *record) {
    const double share = (double)record->won / (double)MAX(record->played, 1);
    ui_fact(ui, column, SAY(ui, "Won"),
            SAY(ui, "{0:,} of {1:,} ({2:%})", record->won, record->played, share));
    ui_fact(ui, column, SAY(ui, "Streak"),
            SAY(ui, "{0:,} (best {1:,})", record->streak, record->best_streak));
}

void mines_pager(App *app, Rect *column, const char *label, const char *previous, const char *next) {
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_icon_button(app, rect_cut_left(&row, CONTROL_HEIGHT), previous);
    app_icon_button(app, rect_cut_right(&row, CONTROL_HEIGHT), next);
    ui_label(&app->ui, row, label, text_aligned(text_style(&app->ui, TEXT_BODY), ALIGN_CENTRE));
}
