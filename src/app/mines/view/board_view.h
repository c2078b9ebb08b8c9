/* How a board is being looked at: the camera, a button that is held on it, and the animation of a move. */
#pragma once

#include "core/mines/session/session.h"
#include "ui/grid/tiles.h"

enum { BOARD_MOST_CELLS = MINE_BOARD_MAX_SIDE * MINE_BOARD_MAX_SIDE, BOARD_LARGEST_CELL = 256 };

/* What letting go of a button would do. */
typedef enum Press { PRESS_NONE, PRESS_OPEN, PRESS_CHORD } Press;

/* The tiles before the last move, so that those it opened can fade away. */
typedef struct Ripple {
    double start; /* 0 while there is none */
    Cell centre;
    uint8_t tiles[BOARD_MOST_CELLS];
} Ripple;

typedef struct BoardView {
    GridView grid;
    bool is_new;       /* the camera has yet to be placed on this board */
    int32_t seen_size; /* of a cell, when the camera was last moved or looked at from here; 0 for fitted */
    Press press;
    Ripple ripple;
} BoardView;

static inline GridCell to_grid_cell(Cell cell) {
    return (GridCell){cell.x, cell.y};
}

static inline Cell to_board_cell(GridCell cell) {
    return (Cell){(int32_t)cell.x, (int32_t)cell.y};
}

/* Once on a zeroed view, and then for each new board. */
void board_view_init(BoardView *view);
void board_view_reset(BoardView *view, MineSize size);
/* A new game gets cells of `chosen_size` points, where 0 fits it, unless they are then too small to read.
 * Returns that size, or another if the user has just zoomed a game. */
int32_t board_view_tick(BoardView *view, const MineDocument *board, int32_t chosen_size, Ui *ui);

/* Then colours stand in for digits and icons. */
bool board_view_is_tiny(const BoardView *view);
/* With the cells around it, and large enough to read. */
void board_view_reveal(BoardView *view, Cell cell);
void board_view_put_cursor(BoardView *view, Cell cell);

/* Just before a move on `centre`. */
void board_view_start_ripple(BoardView *view, const MinePosition *position, Cell centre, double now);
