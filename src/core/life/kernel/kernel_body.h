/* The kernel. A source file includes this once, having defined:
 *
 *     KERNEL_NAME, KERNEL_COST   the Kernel to define, and its cost
 *     LANES                      2, 4 or 8
 *     KERNEL_TARGET              optionally, the attribute that selects the instructions
 *     GATE(formula, a, b, c)     optionally, a faster way to compute formula(a, b, c) */
#pragma once

#include "core/life/kernel/kernel_rules.h"

enum {
    SQUARE_VECTORS = SQUARE_SIDE / LANES,
    RIM_VECTORS = TILE_RIM / LANES,
    LEAF_VECTORS = LEAF_SIDE / LANES
};

/* A word per row. In memory's order a vector holds consecutive rows. While the square runs they are dealt
 * out, so that each lane holds a run of rows: the rows above and below are then simply the adjacent vectors.
 */
typedef struct Square {
    Lanes rows[SQUARE_VECTORS];
} Square;

KERNEL_INLINE void square_deal(Square *square) {
    UNROLLED for (int32_t round = 1; round < LANES; round *= 2) {
        Square zipped;
        UNROLLED for (size_t i = 0; i < SQUARE_VECTORS / 2; i++) {
            const Lanes upper = square->rows[i];
            const Lanes lower = square->rows[i + SQUARE_VECTORS / 2];
            zipped.rows[2 * i] = SHUFFLE(upper, lower, ZIP_LOW);
            zipped.rows[2 * i + 1] = SHUFFLE(upper, lower, ZIP_HIGH);
        }
        *square = zipped;
    }
}

KERNEL_INLINE void square_gather(Square *square) {
    UNROLLED for (int32_t round = 1; round < LANES; round *= 2) {
        Square unzipped;
        UNROLLED for (size_t i = 0; i < SQUARE_VECTORS / 2; i++) {
            const Lanes first = square->rows[2 * i];
            const Lanes second = square->rows[2 * i + 1];
            unzipped.rows[i] = SHUFFLE(first, second, FROM_EVEN);
            unzipped.rows[i + SQUARE_VECTORS / 2] = SHUFFLE(first, second, FROM_ODD);
        }
        *square = unzipped;
    }
}

KERNEL_INLINE void square_step(CircuitForm form, const Circuit *circuit, Square *square) {
    const Lanes top = square->rows[0];
    const Lanes bottom = square->rows[SQUARE_VECTORS - 1];
    Lanes above = SHUFFLE(bottom, bottom, FROM_PREVIOUS);
    for (size_t first = 0; first < SQUARE_VECTORS; first += BAND_ROWS) {
        const size_t end = first + BAND_ROWS;
        const Lanes below = end < SQUARE_VECTORS ? square->rows[end] : SHUFFLE(top, top, FROM_NEXT);
        Row rows[BAND_ROWS + 2];
        UNROLLED for (size_t y = 0; y < BAND_ROWS + 2; y++) {
            const Lanes cells = y == 0 ? above : y > BAND_ROWS ? below : square->rows[first + y - 1];
            rows[y] = (Row){{cells << 1, cells, cells >> 1}};
        }
        above = square->rows[end - 1];
        evolve(form, circuit, rows, &square->rows[first]);
    }
}

KERNEL_INLINE void square_run(CircuitForm form, const Stride *stride, Square *square) {
    Square dealt = *square;
    square_deal(&dealt);
    for (int32_t generation = 0; generation < stride->generations; generation++) {
        square_step(form, &stride->circuits[(stride->parity + generation) & 1], &dealt);
    }
    square_gather(&dealt);
    *square = dealt;
}

KERNEL_FUNCTION void square_advance(const Stride *stride, Square *square){
    FOR_FORM(stride->circuits->form, square_run, stride, square)}

/* Rows from `y` of three tiles side by side, cut to the middle one and its rim. */
KERNEL_INLINE Lanes rows_with_rim(const TileCells *const tiles[3], size_t y) {
    return lanes_load(&tiles[WEST]->rows[y]) >> TILE_SIDE | lanes_load(&tiles[CENTRE]->rows[y]) |
           lanes_load(&tiles[EAST]->rows[y]) << TILE_SIDE;
}

KERNEL_FUNCTION TileChange step_tile(const Stride *stride, const TileCells *const around[9],
                                     TileCells *target) {
    Square square;
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
        const size_t y = TILE_SIDE - TILE_RIM + i * LANES; /* from the top of the northern tiles */
        square.rows[i] = rows_with_rim(&around[y / TILE_SIDE * 3], y % TILE_SIDE);
    }
    square_advance(stride, &square);
    Lanes top = {0};
    Lanes anywhere = {0};
    Lanes bottom = {0};
    UNROLLED for (size_t y = 0; y < TILE_SIDE; y += LANES) {
        const Lanes cells = square.rows[RIM_VECTORS + y / LANES] & TILE_COLUMNS;
        const Lanes changed = cells ^ lanes_load(&target->rows[y]);
        lanes_store(&target->rows[y], cells);
        anywhere |= changed;
        top |= y < TILE_RIM ? changed : (Lanes){0};
        bottom |= y >= TILE_SIDE - TILE_RIM ? changed : (Lanes){0};
    }
    return (TileChange){lanes_union(top), lanes_union(anywhere), lanes_union(bottom)};
}

typedef uint16_t LeafLanes __attribute__((vector_size(LANES * sizeof(uint16_t))));

KERNEL_INLINE Lanes load_leaf_rows(const Leaf *leaf, size_t y) {
    LeafLanes rows;
    memcpy(&rows, &leaf->rows[y], sizeof rows);
    return __builtin_convertvector(rows, Lanes);
}

KERNEL_INLINE void store_leaf_rows(Leaf *leaf, size_t y, Lanes cells) {
    const LeafLanes rows = __builtin_convertvector(cells, LeafLanes);
    memcpy(&leaf->rows[y], &rows, sizeof rows);
}

KERNEL_FUNCTION void step_block(const Stride *stride, const Leaf *const around[16], Leaf middle[4]) {
    Square square;
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
        const Leaf *const *leaves = &around[i / LEAF_VECTORS * 4];
        const size_t y = i % LEAF_VECTORS * LANES;
        square.rows[i] = load_leaf_rows(leaves[0], y) | load_leaf_rows(leaves[1], y) << 16 |
                         load_leaf_rows(leaves[2], y) << 32 | load_leaf_rows(leaves[3], y) << 48;
    }
    square_advance(stride, &square);
    UNROLLED for (size_t i = 0; i < 2 * LEAF_VECTORS; i++) {
        Leaf *leaves = &middle[i / LEAF_VECTORS * 2];
        const size_t y = i % LEAF_VECTORS * LANES;
        store_leaf_rows(&leaves[0], y, square.rows[LEAF_VECTORS + i] >> 16);
        store_leaf_rows(&leaves[1], y, square.rows[LEAF_VECTORS + i] >> 32);
    }
}

KERNEL_INLINE void band_run(CircuitForm form, const Circuit *circuit, Band band) {
    for (ptrdiff_t x = 0; x < band.words; x += LANES) {
        Row rows[BAND_ROWS + 2];
        UNROLLED for (ptrdiff_t y = 0; y < BAND_ROWS + 2; y++) {
            const uint64_t *words = band.source + (y - 1) * band.pitch + x;
            const Lanes cells = lanes_load(words);
            rows[y] = (Row){
                {cells << 1 | lanes_load(words - 1) >> 63, cells, cells >> 1 | lanes_load(words + 1) << 63}};
        }
        Lanes next[BAND_ROWS];
        evolve(form, circuit, rows, next);
        UNROLLED for (ptrdiff_t y = 0; y < BAND_ROWS; y++) {
            lanes_store(band.target + y * band.pitch + x, next[y]);
        }
    }
}

KERNEL_FUNCTION void step_band(const Circuit *circuit, const Band *band) {
    FOR_FORM(circuit->form, band_run, circuit, *band)
}

const Kernel KERNEL_NAME = {LANES, KERNEL_COST, step_tile, step_block, step_band};
