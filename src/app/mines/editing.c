#include "app/mines/mines.h"

bool mines_is_editing(const Mines *mines) {
    return mines->work->kind == MINE_DOCUMENT_LAYOUT || mines->typing;
}

bool mines_can_toggle_editing(const Mines *mines) {
    const BitGrid *layout = &mines->work->layout;
    return MAX(layout->width, layout->height) <= MINE_BOARD_MAX_SIDE;
}

/* A game that has not begun gives an empty board to draw on. */
static bool layout_of_game(const MineGame *game, MineDocument *work, Error *error) {
    *work = (MineDocument){.kind = MINE_DOCUMENT_LAYOUT};
    return mine_game_is_laid(game)
               ? bit_grid_copy(&game->board.layout, &work->layout, error)
               : bit_grid_create(&work->layout, game->size.width, game->size.height, error);
}

void mines_toggle_editing(Mines *mines) {
    const MineDocument *old = mines->work;
    if (old->kind == MINE_DOCUMENT_POSITION) {
        mines->typing = !mines->typing;
        mines->view.cursor_shown = mines->typing;
        return;
    }
    MineDocument work;
    Error error;
    const bool done = old->kind == MINE_DOCUMENT_GAME ? layout_of_game(&old->game, &work, &error)
                                                      : mine_document_of_layout(&work, &old->layout, &error);
    if (app_check(mines->app, done, &error)) {
        if (mine_game_is_laid(&old->game)) {
            mines_mark_helped(mines, MINE_HELP_KNOWN_BOARD);
        }
        work.set = ref_retain(old->set);
        work.chosen = old->chosen;
        mines_set_work(mines, &work);
    }
}

void mines_edit(Mines *mines, MineEdit edit) {
    Error error;
    if (app_check(mines->app, mine_document_edit(mines->work, edit, &error), &error)) {
        mines_history_stepped(&mines->history);
        mines_work_changed(mines);
    }
}

void mines_toggle_cell(Mines *mines, Cell cell) {
    const MineDocument *work = mines->work;
    if (work->kind == MINE_DOCUMENT_LAYOUT) {
        mines_edit(mines, (MineEdit){MINE_EDIT_MINE, cell, !bit_grid_get(&work->layout, cell.x, cell.y)});
    } else {
        const bool hidden = mine_position_at(&work->position, cell) == MINE_TILE_HIDDEN;
        mines_edit(mines, (MineEdit){MINE_EDIT_TILE, cell, hidden ? MINE_TILE_FLAGGED : MINE_TILE_HIDDEN});
    }
}

void mines_start_typing_at(Mines *mines, Cell cell) {
    mines->typing = true;
    mines->view.cursor = mines_grid_cell(cell);
    mines->view.cursor_shown = true;
    grid_view_reveal(&mines->view, mines->view.cursor);
}

/* In reading order, stopping at either end of the board. */
static Cell cell_beside_cursor(Mines *mines, int64_t step) {
    const MineSize size = mine_document_size(mines->work);
    const int64_t index =
        (int64_t)mine_size_index(size, mines_board_cell(grid_view_key_cell(&mines->view))) + step;
    return mine_size_cell(size, (size_t)CLAMP(index, 0, (int64_t)mine_size_cells(size) - 1));
}

void mines_type_tile(Mines *mines, MineTile tile) {
    mines_edit(mines, (MineEdit){MINE_EDIT_TILE, cell_beside_cursor(mines, 0), (int32_t)tile});
    mines_start_typing_at(mines, cell_beside_cursor(mines, 1));
}

void mines_erase_tile(Mines *mines) {
    const Cell cell = cell_beside_cursor(mines, -1);
    mines_edit(mines, (MineEdit){MINE_EDIT_TILE, cell, MINE_TILE_HIDDEN});
    mines_start_typing_at(mines, cell);
}

void mines_new_position(Mines *mines, MineSize size) {
    MineDocument work = {.kind = MINE_DOCUMENT_POSITION};
    Error error;
    if (app_check(mines->app, mine_position_create(&work.position, size, &error), &error)) {
        document_forget_file(mines->document);
        mines_set_work(mines, &work);
        mines_start_typing_at(mines, (Cell){0, 0});
    }
}
