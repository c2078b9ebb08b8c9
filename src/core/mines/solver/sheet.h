/* The solver's working sheet: a position, and what has been worked out about it.
 *
 * Cells are numbered row by row inside a rim one cell wide, so that every cell has eight neighbours. Each
 * square keeps a summary of its neighbours up to date, and every change can be undone. */
#pragma once

#include "core/mines/board.h"
#include "core/mines/position.h"
#include "core/mines/solver/patch.h"

typedef int32_t Spot;
enum { SPOT_NONE = 0 }; /* a corner of the rim */

/* With room for every spot of a sheet, once each. */
typedef struct SpotList {
    Spot *items;
    int32_t count;
} SpotList;

typedef enum SquareState {
    SQUARE_RIM,
    SQUARE_UNKNOWN,
    SQUARE_MINE,
    SQUARE_SAFE, /* proved, but its number is not seen yet */
    SQUARE_OPEN,
} SquareState;

typedef struct Square {
    Patch unknown; /* among its neighbours */
    int32_t need;  /* its number, or 0 until it is open, less the known mines around it */
    SquareState state;
} Square;

typedef struct MineSheet {
    MineSize size;
    int32_t stride;
    int32_t spot_count;
    int32_t offsets[PATCH_BITS]; /* from a centre to each cell of its patch */
    Square *squares;
    int32_t unknown_count;
    int32_t mines_left; /* in the unknown squares */
} MineSheet;

/* These two leave every cell unknown. Making a sheet or a list fails only for lack of memory. */
bool mine_sheet_create(MineSheet *sheet, MineSize size);
void mine_sheet_clear(MineSheet *sheet);
void mine_sheet_free(MineSheet *sheet);
bool mine_sheet_create_list(const MineSheet *sheet, SpotList *list);

/* An unknown square becomes a mine or safe, and back. */
void mine_sheet_settle(MineSheet *sheet, Spot spot, SquareState state);
void mine_sheet_forget(MineSheet *sheet, Spot spot);
/* A safe square becomes open, and back. */
void mine_sheet_open(MineSheet *sheet, Spot spot, int32_t number);
void mine_sheet_close(MineSheet *sheet, Spot spot);

/* The neighbours of `spot` that are in `state`. */
Patch mine_sheet_around(const MineSheet *sheet, Spot spot, SquareState state);
/* What an open square shows. */
int32_t mine_sheet_number(const MineSheet *sheet, Spot spot);

/* Every number that still has something to say, or to answer for. */
void mine_sheet_list_frontier(const MineSheet *sheet, SpotList *numbers);

static inline void spot_list_add(SpotList *list, Spot spot) {
    list->items[list->count++] = spot;
}

static inline Spot sheet_spot(const MineSheet *sheet, Cell cell) {
    return (cell.y + 1) * sheet->stride + cell.x + 1;
}

static inline Cell sheet_cell(const MineSheet *sheet, Spot spot) {
    return (Cell){spot % sheet->stride - 1, spot / sheet->stride - 1};
}

static inline bool sheet_is(const MineSheet *sheet, Spot spot, SquareState state) {
    return sheet->squares[spot].state == state;
}

/* Removes the first cell from a patch around `centre`, and returns its spot. */
static inline Spot sheet_take(const MineSheet *sheet, Spot centre, Patch *patch) {
    return centre + sheet->offsets[patch_take(patch)];
}

/* Whether a number has too many mines around it, or too few cells left. */
static inline bool square_is_broken(const Square *number) {
    return number->need < 0 || number->need > patch_size(number->unknown);
}
