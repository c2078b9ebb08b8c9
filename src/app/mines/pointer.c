#include "app/mines/pointer.h"

#include "app/mines/tab.h"

static void press_in_game(MinesTab *tab, const GridPointer *pointer, Cell cell) {
    const uint32_t both = MOUSE_LEFT | MOUSE_RIGHT;
    const MinePosition *position = &tab->session.document->game.position;
    if (tab->session.activity == MINE_PAUSED) {
        mines_tab_set_paused(tab, false);
    } else if (tab->session.activity == MINE_WATCHING) {
        mines_tab_toggle_watching(tab);
    } else if (pointer->button == MOUSE_MIDDLE || (pointer->buttons & both) == both) {
        tab->view.press = PRESS_CHORD;
    } else if (pointer->button == MOUSE_LEFT) {
        tab->view.press = PRESS_OPEN;
    } else if (pointer->inside && !mine_tile_is_open(mine_position_at(position, cell))) {
        mines_tab_mark(tab, cell);
    }
}

static void release_in_game(MinesTab *tab, const GridPointer *pointer, Cell cell) {
    const Press press = tab->view.press;
    tab->view.press = PRESS_NONE;
    if (pointer->inside && press == PRESS_OPEN) {
        mines_tab_open_or_chord(tab, cell);
    } else if (pointer->inside && press == PRESS_CHORD) {
        mines_tab_move(tab, MINE_ACTION_CHORD, cell);
    }
}

static void point_in_editor(MinesTab *tab, const GridPointer *pointer, Cell cell) {
    const MineDocument *board = tab->session.document;
    const bool places_cursor = board->kind == MINE_DOCUMENT_POSITION && pointer->button == MOUSE_LEFT;
    if (places_cursor && pointer->phase == POINTER_RELEASE) {
        mines_tab_start_typing(tab, cell);
    } else if (!places_cursor && pointer->phase == POINTER_PRESS) {
        mines_tab_edit(tab, mine_document_toggle(board, cell));
    }
}

void mines_pointer(void *state, const GridPointer *pointer) {
    MinesTab *tab = state;
    const Cell cell = to_board_cell(pointer->cell);
    if (tab->session.document->kind != MINE_DOCUMENT_GAME) {
        if (pointer->inside) {
            point_in_editor(tab, pointer, cell);
        }
    } else if (pointer->phase == POINTER_CANCEL || mine_session_is_over(&tab->session)) {
        tab->view.press = PRESS_NONE;
    } else if (pointer->phase == POINTER_PRESS) {
        press_in_game(tab, pointer, cell);
    } else if (pointer->phase == POINTER_RELEASE) {
        release_in_game(tab, pointer, cell);
    }
}
