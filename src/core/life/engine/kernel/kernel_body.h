/* The kernel. A source file includes this once, having defined:
 *
 *     KERNEL_NAME                the Kernel to define
 *     KERNEL_WORK                about the nanoseconds that a square takes for a generation of Conway's rule
 *     LANES                      2, 4 or 8
 *
 * and, where the processor has instructions for them:
 *
 *     KERNEL_TARGET              the attribute that selects those instructions
 *     GATE(formula, a, b, c)     formula(a, b, c)
 *     CHOOSE_BY_SIGN(test, if_set, if_clear)   each byte by the top bit of that of `test`
 *     REPEAT_PAIR(pair)          two words, repeated through the lanes
 *     LOOK_UP_NIBBLES(table, at) for each byte of `at`, one of the 16 bytes that `table` repeats
 *     LOOK_UP_BYTES(table, at)   the same with 8 lanes, for one of all 64 bytes
 *     ADD_WHERE_SHARED(sum, more, a, b)        with that: adds `more` to the bytes where `a` and `b` meet
 */
#pragma once

#include "core/life/engine/kernel/kernel_band.h"
#include "core/life/engine/kernel/kernel_counts.h"
#include "core/life/engine/kernel/kernel_square.h"
#include "core/life/engine/kernel/kernel_tree.h"
#ifndef LOOK_UP_BYTES
#include "core/life/engine/kernel/kernel_changes.h"
#endif

KERNEL_FUNCTION void read_tile(const TileCells *const around[9], KernelSquare *square) {
    UNROLLED for (size_t y = 0; y < SQUARE_SIDE; y += LANES) {
        const size_t from_top = TILE_SIDE - TILE_RIM + y; /* of the northern tiles */
        const TileCells *const *tiles = &around[from_top / TILE_SIDE * 3];
        const size_t row = from_top % TILE_SIDE;
        lanes_store(&square->rows[y], lanes_load(&tiles[WEST]->rows[row]) >> TILE_SIDE |
                                          lanes_load(&tiles[CENTRE]->rows[row]) |
                                          lanes_load(&tiles[EAST]->rows[row]) << TILE_SIDE);
    }
}

KERNEL_FUNCTION TileChange write_tile(const KernelSquare *square, TileCells *tile) {
    Lanes top = {0};
    Lanes anywhere = {0};
    Lanes bottom = {0};
    UNROLLED for (size_t y = 0; y < TILE_SIDE; y += LANES) {
        const Lanes cells = lanes_load(&square->rows[TILE_RIM + y]) & TILE_COLUMNS;
        const Lanes changed = cells ^ lanes_load(&tile->rows[y]);
        lanes_store(&tile->rows[y], cells);
        anywhere |= changed;
        top |= y < TILE_RIM ? changed : (Lanes){0};
        bottom |= y >= TILE_SIDE - TILE_RIM ? changed : (Lanes){0};
    }
    return (TileChange){lanes_union(top), lanes_union(anywhere), lanes_union(bottom)};
}

KERNEL_FUNCTION uint64_t filled_rows(const KernelSquare *square) {
    Lanes bits = {0};
    UNROLLED for (size_t y = 0; y < SQUARE_SIDE; y += LANES) {
        bits |= lanes_marked(lanes_load(&square->rows[y])) << y;
    }
    return lanes_union(bits);
}

KERNEL_FUNCTION double step_square(const KernelPass *pass, KernelSquare *square, KernelSquare *seen) {
#ifndef LOOK_UP_BYTES
    if (pass->circuits->form == CIRCUIT_GENERAL) {
        return step_changes(pass, filled_rows(square), square, seen);
    }
#endif
    if (seen) {
        trace_all_rows(pass, square, seen);
    } else {
        step_all_rows(pass, square);
    }
    return 1;
}

/* Half of a leaf. Wider vectors are no faster to zip. */
enum { HALF_LEAF = LEAF_SIDE / 2 };
typedef uint16_t HalfLeaf __attribute__((vector_size(sizeof(Leaf) / 2)));

KERNEL_INLINE void zip_halves(HalfLeaf halves[4]) {
    HalfLeaf zipped[4];
    UNROLLED for (size_t i = 0; i < 2; i++) {
        zipped[2 * i] = SHUFFLE_AS(HalfLeaf, halves[i], halves[i + 2], 0, 8, 1, 9, 2, 10, 3, 11);
        zipped[2 * i + 1] = SHUFFLE_AS(HalfLeaf, halves[i], halves[i + 2], 4, 12, 5, 13, 6, 14, 7, 15);
    }
    UNROLLED for (size_t i = 0; i < 4; i++) {
        halves[i] = zipped[i];
    }
}

KERNEL_FUNCTION void read_block(const Leaf *const around[16], KernelSquare *restrict square) {
    UNROLLED for (size_t y = 0; y < SQUARE_SIDE; y += HALF_LEAF) {
        HalfLeaf halves[4];
        UNROLLED for (size_t x = 0; x < 4; x++) {
            memcpy(&halves[x], &around[y / LEAF_SIDE * 4 + x]->rows[y % LEAF_SIDE], sizeof *halves);
        }
        zip_halves(halves);
        zip_halves(halves);
        UNROLLED for (size_t i = 0; i < 4; i++) {
            memcpy(&square->rows[y + 2 * i], &halves[i], sizeof *halves);
        }
    }
}

/* Compilers turn these plain loops into shuffles. */
KERNEL_FUNCTION void write_block(const KernelSquare *square, Leaf *restrict middle) {
    for (size_t band = 0; band < 2; band++) {
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            const uint64_t row = square->rows[BLOCK_RIM + band * LEAF_SIDE + y];
            middle[2 * band].rows[y] = (uint16_t)(row >> 16);
            middle[2 * band + 1].rows[y] = (uint16_t)(row >> 32);
        }
    }
}

KERNEL_FUNCTION void write_quarters(const KernelSquare *square, Leaf *restrict middles) {
    for (size_t band = 0; band < 2; band++) {
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            const uint64_t row = square->rows[band * 2 * LEAF_SIDE + LEAF_SIDE / 2 + y];
            middles[2 * band].rows[y] = (uint16_t)(row >> 8);
            middles[2 * band + 1].rows[y] = (uint16_t)(row >> 40);
        }
    }
}

static double work_per_generation(const Circuit *circuit) {
    const double general = SKIPS_ROWS ? 9 : 4;
    const double multiples[] = {[CIRCUIT_CONWAY] = 1, [CIRCUIT_COUNTS] = 1.75, [CIRCUIT_GENERAL] = general};
    return KERNEL_WORK * multiples[circuit->form];
}

/* AVX-512 takes nearly as many instructions for a table as AVX2 does. */
#ifdef LOOK_UP_NIBBLES
#define TABLE_WORK (LANES > 2 ? 0.8 : 1.8)
#else
#define TABLE_WORK 40
#endif

const Kernel KERNEL_NAME = {
    .lanes = LANES,
    .skips_rows = SKIPS_ROWS,
    .work_per_generation = work_per_generation,
    .table_work = TABLE_WORK,
    .step_square = step_square,
    .filled_rows = filled_rows,
    .read_tile = read_tile,
    .write_tile = write_tile,
    .read_block = read_block,
    .write_block = write_block,
    .write_quarters = write_quarters,
    .step_band = step_band,
    .trace_row = trace_row,
    .step_counts = step_counts,
    .walk_tree = walk_tree,
};
