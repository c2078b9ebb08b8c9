#include "app/mines/view/status_line.h"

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

static Message describe_number(const MinePosition *position, const MineGame *game, Cell cell,
                               int32_t number) {
    const int32_t flags = mine_position_around(position, cell, MINE_TILE_FLAGGED).count;
    if (flags > number) {
        return MESSAGE("This {0} has {1} {1|flag|flags} around it: too many.", number, flags);
    }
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
static Message describe_cell(const Hints *hints, Cell cell) {
    const MineGame *game = mine_session_shown_game(hints->session);
    const MineAnalysis *odds = hints_odds(hints);
    const MineTile tile = mine_position_at(mine_session_shown_position(hints->session), cell);
    const bool playable = game && hints->session->activity != MINE_REVIEWING;
    if (mine_tile_is_open(tile)) {
        return describe_number(mine_session_shown_position(hints->session), playable ? game : NULL, cell,
                               (int32_t)tile);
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

Message mines_status_line(const GridView *grid, const Hints *hints) {
    const MineSession *session = hints->session;
    GridCell pointed;
    if (session->activity == MINE_PAUSED) {
        return MESSAGE("The clock has stopped, and the board is hidden.");
    }
    if (!grid_view_pointed_cell(grid, &pointed)) {
        return MESSAGE("Point at a cell to learn about it.");
    }
    const Cell cell = to_board_cell(pointed);
    return session->activity == MINE_EDITING_MINES ? describe_layout(&session->document->layout, cell)
                                                   : describe_cell(hints, cell);
}
