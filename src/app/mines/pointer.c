/* The mouse, as fast players use it: a flag lands on the press, and everything else on the release, wherever
 * on the board the pointer has got to by then. */
#include "app/mines/mines.h"

static void press_in_game(Mines *mines, const GridPointer *pointer) {
    const uint32_t both = MOUSE_LEFT | MOUSE_RIGHT;
    if (mines->paused) {
        mines_set_paused(mines, false);
        return;
    }
    if (mines->watching.on) {
        mines_toggle_watching(mines);
    } else if (pointer->button == MOUSE_MIDDLE || (pointer->buttons & both) == both) {
        mines->press = PRESS_CHORD;
    } else if (pointer->button == MOUSE_LEFT) {
        mines->press = PRESS_OPEN;
    } else if (pointer->inside) {
        const Cell cell = mines_board_cell(pointer->cell);
        if (!mine_tile_is_open(mine_position_at(&mines->work->game.position, cell))) {
            mines_move(mines, MINE_ACTION_FLAG, cell);
        }
    }
}

static void release_in_game(Mines *mines, const GridPointer *pointer) {
    const Press press = mines->press;
    mines->press = PRESS_NONE;
    if (pointer->inside && press == PRESS_OPEN) {
        mines_open_or_chord(mines, mines_board_cell(pointer->cell));
    } else if (pointer->inside && press == PRESS_CHORD) {
        mines_move(mines, MINE_ACTION_CHORD, mines_board_cell(pointer->cell));
    }
}

static void point_in_editor(Mines *mines, const GridPointer *pointer) {
    const Cell cell = mines_board_cell(pointer->cell);
    const bool places_cursor = mines->work->kind == MINE_DOCUMENT_POSITION && pointer->button == MOUSE_LEFT;
    if (places_cursor && pointer->phase == POINTER_RELEASE) {
        mines_start_typing_at(mines, cell);
    } else if (!places_cursor && pointer->phase == POINTER_PRESS) {
        mines_toggle_cell(mines, cell);
    }
}

void mines_pointer(void *state, const GridPointer *pointer) {
    Mines *mines = state;
    if (mines->work->kind != MINE_DOCUMENT_GAME) {
        if (pointer->inside) {
            point_in_editor(mines, pointer);
        }
    } else if (pointer->phase == POINTER_CANCEL || mines_game_is_over(mines)) {
        mines->press = PRESS_NONE;
    } else if (pointer->phase == POINTER_PRESS) {
        press_in_game(mines, pointer);
    } else if (pointer->phase == POINTER_RELEASE) {
        release_in_game(mines, pointer);
    }
}

Neighbours mines_pressed_cells(const Mines *mines) {
    if (mines->press == PRESS_NONE || !mines->view.hovering) {
        return (Neighbours){0};
    }
    const MineGame *game = &mines->work->game;
    const Cell cell = mines_board_cell(mines->view.hover);
    const MineTile tile = mine_position_at(&game->position, cell);
    if (mine_tile_is_open(tile)) {
        return mine_game_targets(game, (MineMove){MINE_ACTION_CHORD, cell, 0});
    }
    return (Neighbours){{cell}, tile == MINE_TILE_HIDDEN && mines->press == PRESS_OPEN};
}
