#include "core/mines/solver/sheet.h"

#include <stdlib.h>
#include <string.h>

bool mine_sheet_create(MineSheet *sheet, MineSize size) {
    const int32_t stride = size.width + 2;
    *sheet = (MineSheet){.size = size, .stride = stride, .spot_count = stride * (size.height + 2)};
    for (int32_t bit = 0; bit < PATCH_BITS; bit++) {
        sheet->offsets[bit] = (bit / PATCH_SIDE - PATCH_REACH) * stride + bit % PATCH_SIDE - PATCH_REACH;
    }
    sheet->squares = malloc((size_t)sheet->spot_count * sizeof *sheet->squares);
    if (sheet->squares) {
        mine_sheet_clear(sheet);
    }
    return sheet->squares != NULL;
}

static Patch neighbours_on_board(MineSize size, Cell cell) {
    const Patch centre = patch_of(PATCH_CENTRE);
    const Patch row = centre | (cell.x > 0 ? centre >> 1 : 0) | (cell.x + 1 < size.width ? centre << 1 : 0);
    const Patch above = cell.y > 0 ? row >> PATCH_SIDE : 0;
    const Patch below = cell.y + 1 < size.height ? row << PATCH_SIDE : 0;
    return above | (row ^ centre) | below;
}

void mine_sheet_clear(MineSheet *sheet) {
    memset(sheet->squares, 0, (size_t)sheet->spot_count * sizeof *sheet->squares);
    for (Cell cell = {0, 0}; cell.y < sheet->size.height; cell.y++) {
        for (cell.x = 0; cell.x < sheet->size.width; cell.x++) {
            sheet->squares[sheet_spot(sheet, cell)] =
                (Square){.unknown = neighbours_on_board(sheet->size, cell), .state = SQUARE_UNKNOWN};
        }
    }
    sheet->unknown_count = sheet->size.width * sheet->size.height;
    sheet->mines_left = sheet->size.mines;
}

void mine_sheet_free(MineSheet *sheet) {
    free(sheet->squares);
    *sheet = (MineSheet){0};
}

bool mine_sheet_create_list(const MineSheet *sheet, SpotList *list) {
    *list = (SpotList){.items = malloc((size_t)sheet->spot_count * sizeof *list->items)};
    return list->items != NULL;
}

/* `spot` has become known, or unknown again, and its neighbours need `change` more mines. */
static void tell_neighbours(MineSheet *sheet, Spot spot, int32_t change) {
    for (Patch rest = patch_neighbours(); rest;) {
        const int32_t bit = patch_take(&rest);
        Square *neighbour = &sheet->squares[spot + sheet->offsets[bit]];
        neighbour->unknown ^= patch_of(patch_opposite(bit));
        neighbour->need += change;
    }
    sheet->mines_left += change;
}

void mine_sheet_settle(MineSheet *sheet, Spot spot, SquareState state) {
    tell_neighbours(sheet, spot, state == SQUARE_MINE ? -1 : 0);
    sheet->squares[spot].state = state;
    sheet->unknown_count--;
}

void mine_sheet_forget(MineSheet *sheet, Spot spot) {
    tell_neighbours(sheet, spot, sheet_is(sheet, spot, SQUARE_MINE) ? 1 : 0);
    sheet->squares[spot].state = SQUARE_UNKNOWN;
    sheet->unknown_count++;
}

void mine_sheet_open(MineSheet *sheet, Spot spot, int32_t number) {
    sheet->squares[spot].need += number;
    sheet->squares[spot].state = SQUARE_OPEN;
}

void mine_sheet_close(MineSheet *sheet, Spot spot) {
    sheet->squares[spot].need -= mine_sheet_number(sheet, spot);
    sheet->squares[spot].state = SQUARE_SAFE;
}

Patch mine_sheet_around(const MineSheet *sheet, Spot spot, SquareState state) {
    Patch found = 0;
    for (Patch rest = patch_neighbours(); rest;) {
        const int32_t bit = patch_take(&rest);
        found |= (Patch)sheet_is(sheet, spot + sheet->offsets[bit], state) << bit;
    }
    return found;
}

int32_t mine_sheet_number(const MineSheet *sheet, Spot spot) {
    return sheet->squares[spot].need + patch_size(mine_sheet_around(sheet, spot, SQUARE_MINE));
}

void mine_sheet_list_frontier(const MineSheet *sheet, SpotList *numbers) {
    numbers->count = 0;
    for (Spot spot = 0; spot < sheet->spot_count; spot++) {
        const Square *square = &sheet->squares[spot];
        if (square->state == SQUARE_OPEN && (square->unknown || square->need != 0)) {
            spot_list_add(numbers, spot);
        }
    }
}
