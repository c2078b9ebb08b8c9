#include "core/mines/solver/positions.h"

#include "core/formats/mines/position_text.h"
#include "core/grid/neighbours.h"
#include "core/mines/game/board.h"

MinePosition position_from(const char *text) {
    LineScanner lines = {.rest = span_of(text)};
    MinePosition position = {0};
    Error error;
    assert_done(mine_position_next(&lines, &position, &error), &error);
    return position;
}

MinePosition position_showing(const BitGrid *layout, double open_share, Random *random) {
    MineBoard board = {0};
    MinePosition position = {0};
    Error error;
    assert_done(mine_board_create(&board, layout, &error), &error);
    assert_done(mine_position_create(&position, board.size, &error), &error);
    for (size_t i = 0; i < mine_size_cells(board.size); i++) {
        const Cell cell = mine_size_cell(board.size, i);
        if (!mine_board_has_mine(&board, cell) && test_random_fraction(random) < open_share) {
            mine_position_set(&position, cell, (MineTile)mine_board_number(&board, cell));
        }
    }
    mine_board_free(&board);
    return position;
}

MineAnalysis analysis_of(const MinePosition *position) {
    MineAnalysis analysis = {0};
    Error error;
    assert_done(mine_analyze(position, NULL, &analysis, &error), &error);
    return analysis;
}

Bits bit_of(const MinePosition *position, Cell cell) {
    return (Bits)1 << (cell.y * position->size.width + cell.x);
}

Bits bits_of(const MinePosition *position, const MineCells *cells) {
    Bits bits = 0;
    for (size_t i = 0; i < cells->count; i++) {
        bits |= bit_of(position, cells->items[i]);
    }
    return bits;
}

Premises all_premises(const MinePosition *position) {
    Premises premises = {.uses_count = true};
    for (size_t i = 0; i < mine_size_cells(position->size); i++) {
        premises.numbers |= (Bits)mine_tile_is_open(position->tiles[i]) << i;
    }
    return premises;
}

typedef struct Sum {
    Bits cells;
    int mines;
} Sum;

typedef struct Listing {
    Sum sums[ORACLE_MAX_CELLS + 1];
    int sum_count;
    Oracle oracle;
} Listing;

static void try_layouts(Listing *listing, Bits mines, Bits undecided) {
    for (const Sum *sum = listing->sums; sum < listing->sums + listing->sum_count; sum++) {
        if (__builtin_popcountll(mines & sum->cells) > sum->mines ||
            __builtin_popcountll((mines | undecided) & sum->cells) < sum->mines) {
            return;
        }
    }
    if (undecided) {
        const Bits next = undecided & -undecided;
        try_layouts(listing, mines, undecided ^ next);
        try_layouts(listing, mines | next, undecided ^ next);
        return;
    }
    listing->oracle.layouts++;
    listing->oracle.always_mines &= mines;
    listing->oracle.always_safe &= ~mines;
    for (; mines; mines &= mines - 1) {
        listing->oracle.mined[__builtin_ctzll(mines)]++;
    }
}

Bits bits_around(const MinePosition *position, int index) {
    const Cell cell = {index % position->size.width, index / position->size.width};
    const Neighbours around = neighbours_of(cell, position->size.width, position->size.height);
    Bits bits = 0;
    for (int32_t i = 0; i < around.count; i++) {
        bits |= bit_of(position, around.cells[i]);
    }
    return bits;
}

Oracle oracle_ask(const MinePosition *position, Premises premises) {
    Listing listing = {0};
    for (Bits rest = premises.numbers; rest; rest &= rest - 1) {
        const int index = __builtin_ctzll(rest);
        listing.sums[listing.sum_count++] = (Sum){bits_around(position, index), position->tiles[index]};
    }
    if (premises.uses_count) {
        const Bits board = UINT64_MAX >> (ORACLE_MAX_CELLS - mine_size_cells(position->size));
        listing.sums[listing.sum_count++] = (Sum){board, position->size.mines};
    }
    Bits undecided = 0;
    for (int i = 0; i < listing.sum_count; i++) {
        undecided |= listing.sums[i].cells;
    }
    undecided &= ~(all_premises(position).numbers | premises.mines | premises.safe);
    listing.oracle.always_mines = listing.oracle.always_safe = undecided;
    try_layouts(&listing, premises.mines, undecided);
    return listing.oracle;
}
