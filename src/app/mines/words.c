#include "app/mines/looks.h"

#include <inttypes.h>

const char *mines_say_board(Ui *ui, MineSize size, MineKind kind) {
    static const MessageId levels[] = {PHRASE("Beginner"), PHRASE("Intermediate"), PHRASE("Expert")};
    static const MessageId kinds[] = {PHRASE("no guessing"), PHRASE("classic"), PHRASE("set board")};
    const MineLevel level = mine_level_of(size);
    if (level == MINE_LEVEL_CUSTOM) {
        return SAY(ui, "{0} × {1}, {2} {2|mine|mines} · {3}", size.width, size.height, size.mines,
                   argument_phrase(kinds[kind]));
    }
    return SAY(ui, "{0} · {1}", argument_phrase(levels[level]), argument_phrase(kinds[kind]));
}

static void add_clock(int64_t milliseconds, Buffer *text) {
    const int64_t seconds = milliseconds / 1000;
    if (seconds >= 3600) {
        buffer_printf(text, "%" PRId64 ":%02d:", seconds / 3600, (int)(seconds / 60 % 60));
    } else {
        buffer_printf(text, "%d:", (int)(seconds / 60));
    }
    buffer_printf(text, "%02d", (int)(seconds % 60));
}

const char *mines_say_clock(Ui *ui, int64_t milliseconds) {
    Buffer text = {0};
    add_clock(milliseconds, &text);
    return ui_keep(ui, &text);
}

const char *mines_say_time(Ui *ui, int64_t milliseconds) {
    Buffer text = {0};
    add_clock(milliseconds, &text);
    buffer_printf(&text, ".%02d", (int)(milliseconds / 10 % 100));
    return ui_keep(ui, &text);
}

const char *mines_say_unranked(Ui *ui, const MineGame *game) {
    static const MessageId reasons[MINE_HELP_COUNT] = {
        [MINE_HELP_HINT] = PHRASE("Not ranked: a hint was used"),
        [MINE_HELP_ODDS] = PHRASE("Not ranked: the odds were shown"),
        [MINE_HELP_UNDO] = PHRASE("Not ranked: undo was used"),
        [MINE_HELP_KNOWN_BOARD] = PHRASE("Not ranked: the board is known"),
    };
    for (size_t help = MINE_HELP_COUNT; help-- > 0;) {
        if (game->helped[help]) {
            return ui_phrase(ui, reasons[help]);
        }
    }
    return NULL;
}

const char *mines_say_step(Ui *ui, size_t step) {
    enum { LETTERS = 26 };
    Buffer text = {0};
    buffer_add_byte(&text, (char)('A' + step % LETTERS));
    if (step >= LETTERS) {
        buffer_add_integer(&text, step / LETTERS + 1);
    }
    return ui_keep(ui, &text);
}

static Message describe_layout(const BitGrid *layout, Cell cell) {
    if (bit_grid_get(layout, cell.x, cell.y)) {
        return MESSAGE("A mine. Click to take it out.");
    }
    const Neighbours around = neighbours_of(cell, layout->width, layout->height);
    int32_t number = 0;
    for (int32_t i = 0; i < around.count; i++) {
        number += bit_grid_get(layout, around.cells[i].x, around.cells[i].y);
    }
    return MESSAGE("This cell touches {0} {0|mine|mines}. Click to put a mine here.", number);
}

static Message describe_number(const MineGame *game, Cell cell, int32_t number) {
    if (game && mine_game_allows(game, (MineMove){MINE_ACTION_CHORD, cell, 0})) {
        return MESSAGE("This {0} has all its flags. Click it to open the other cells around it.", number);
    }
    return number == 0 ? MESSAGE("No mine touches this cell.")
                       : MESSAGE("{0} of the cells around this one {0|holds a mine|hold mines}.", number);
}

static Message describe_ending(const MineGame *game, Cell cell, bool flagged) {
    if (!mine_board_has_mine(&game->board, cell)) {
        return flagged ? MESSAGE("A wrong flag: there was no mine here.")
                       : MESSAGE("There was no mine here.");
    }
    const bool fatal = game->state == MINE_GAME_LOST && cell_equals(cell, game->fatal);
    return fatal ? MESSAGE("This mine ended the game.") : MESSAGE("A mine.");
}

/* Without the odds it gives nothing away. */
static Message describe_cell(const Mines *mines, Cell cell) {
    const MineGame *game = mines_shown_game(mines);
    const MineAnalysis *odds = mines_shown_odds(mines);
    const MineTile tile = mine_position_at(mines_shown_position(mines), cell);
    const bool playable = game && !mines->afterword.stepping;
    if (mine_tile_is_open(tile)) {
        return describe_number(playable ? game : NULL, cell, (int32_t)tile);
    }
    if (game && mine_game_is_over(game)) {
        return describe_ending(game, cell, tile == MINE_TILE_FLAGGED);
    }
    if (odds) {
        return mine_analysis_describe(odds, cell);
    }
    if (!playable) {
        return MESSAGE("A hidden cell. Press P to see its odds.");
    }
    return tile == MINE_TILE_FLAGGED
               ? MESSAGE("Flagged as a mine. Right-click or press M to take the flag off.")
               : MESSAGE("Click or press Space to open. Right-click or press M to flag.");
}

const char *mines_describe(void *state, Ui *ui) {
    const Mines *mines = state;
    GridCell pointed;
    if (mines->paused) {
        return SAY(ui, "The clock has stopped, and the board is hidden.");
    }
    if (!grid_view_pointed_cell(&mines->view, &pointed)) {
        return SAY(ui, "Point at a cell to learn about it.");
    }
    const Cell cell = mines_board_cell(pointed);
    return ui_say(ui, mines->work->kind == MINE_DOCUMENT_LAYOUT ? describe_layout(&mines->work->layout, cell)
                                                                : describe_cell(mines, cell));
}
