/* The kernel. A source file includes this once, having defined:
 *
 *     KERNEL_NAME                the Kernel to define
 *     KERNEL_WORK                about the nanoseconds that a square takes for a generation of Conway's rule
 *     LANES                      2, 4 or 8
 *     KERNEL_TARGET              optionally, the attribute that selects the instructions
 *     GATE(formula, a, b, c)     optionally, a faster way to compute formula(a, b, c)
 *     LOOK_UP_BYTES(table, at)   optionally, with 8 lanes: for each byte of `at`, that byte of the 64 in
 * `table` */
#pragma once

#include "core/life/kernel/kernel_rules.h"

enum { SQUARE_VECTORS = SQUARE_SIDE / LANES };

/* A square in registers. In memory a vector holds consecutive rows. Here they are dealt out, so that each
 * lane holds a run of rows: the rows above and below are then simply the adjacent vectors. */
typedef struct Vectors {
    Lanes rows[SQUARE_VECTORS];
} Vectors;

KERNEL_INLINE void deal(Vectors *square) {
    UNROLLED for (int32_t round = 1; round < LANES; round *= 2) {
        Vectors zipped;
        UNROLLED for (size_t i = 0; i < SQUARE_VECTORS / 2; i++) {
            const Lanes upper = square->rows[i];
            const Lanes lower = square->rows[i + SQUARE_VECTORS / 2];
            zipped.rows[2 * i] = SHUFFLE(upper, lower, ZIP_LOW);
            zipped.rows[2 * i + 1] = SHUFFLE(upper, lower, ZIP_HIGH);
        }
        *square = zipped;
    }
}

KERNEL_INLINE void undeal(Vectors *square) {
    UNROLLED for (int32_t round = 1; round < LANES; round *= 2) {
        Vectors unzipped;
        UNROLLED for (size_t i = 0; i < SQUARE_VECTORS / 2; i++) {
            const Lanes first = square->rows[2 * i];
            const Lanes second = square->rows[2 * i + 1];
            unzipped.rows[i] = SHUFFLE(first, second, FROM_EVEN);
            unzipped.rows[i + SQUARE_VECTORS / 2] = SHUFFLE(first, second, FROM_ODD);
        }
        *square = unzipped;
    }
}

KERNEL_INLINE Row row_of(Lanes cells) {
    return (Row){{cells << 1, cells, cells >> 1}};
}

/* The rows above the first vector are those of the last, one lane earlier; and the reverse. */
KERNEL_INLINE Lanes wrap_above(Lanes last) {
    return SHUFFLE(last, last, FROM_PREVIOUS);
}

KERNEL_INLINE Lanes wrap_below(Lanes first) {
    return SHUFFLE(first, first, FROM_NEXT);
}

/* Each row is added up once, for the three rows that see it. */
KERNEL_INLINE void step_by_adding(CircuitForm form, const Circuit *circuit, Vectors *square) {
    const Sum first = add_row(row_of(square->rows[0]));
    const Sum last = add_row(row_of(square->rows[SQUARE_VECTORS - 1]));
    const Sum beyond = {wrap_below(first.ones), wrap_below(first.twos)};
    Sum sums[3] = {{wrap_above(last.ones), wrap_above(last.twos)}, first};
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
        sums[2] = i + 1 < SQUARE_VECTORS ? add_row(row_of(square->rows[i + 1])) : beyond;
        square->rows[i] = next_by_adding(form, circuit, sums, square->rows[i]);
        sums[0] = sums[1];
        sums[1] = sums[2];
    }
}

KERNEL_INLINE void step_in_general(const Circuit *circuit, Vectors *square) {
    const Lanes beyond = wrap_below(square->rows[0]);
    Lanes above = wrap_above(square->rows[SQUARE_VECTORS - 1]);
    for (size_t first = 0; first < SQUARE_VECTORS; first += BAND_ROWS) {
        Row rows[BAND_ROWS + 2];
        rows[0] = row_of(above);
        UNROLLED for (size_t y = 0; y <= BAND_ROWS; y++) {
            rows[y + 1] = row_of(first + y < SQUARE_VECTORS ? square->rows[first + y] : beyond);
        }
        above = rows[BAND_ROWS].cells[CENTRE];
        evolve_in_general(circuit, rows, &square->rows[first]);
    }
}

KERNEL_INLINE void square_run(CircuitForm form, const Stride *stride, Square *square) {
    Vectors vectors;
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
        vectors.rows[i] = lanes_load(&square->rows[i * LANES]);
    }
    deal(&vectors);
    for (int32_t generation = 0; generation < stride->generations; generation++) {
        const Circuit *circuit = &stride->circuits[(stride->parity + generation) & 1];
        if (form == CIRCUIT_GENERAL) {
            step_in_general(circuit, &vectors);
        } else {
            step_by_adding(form, circuit, &vectors);
        }
    }
    undeal(&vectors);
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
        lanes_store(&square->rows[i * LANES], vectors.rows[i]);
    }
}

KERNEL_FUNCTION void step_square(const Stride *stride,
                                 Square *square){FOR_FORM(stride->circuits->form, square_run, stride, square)}

KERNEL_FUNCTION void read_tile(const TileCells *const around[9], Square *square) {
    UNROLLED for (size_t y = 0; y < SQUARE_SIDE; y += LANES) {
        const size_t from_top = TILE_SIDE - TILE_RIM + y; /* of the northern tiles */
        const TileCells *const *tiles = &around[from_top / TILE_SIDE * 3];
        const size_t row = from_top % TILE_SIDE;
        lanes_store(&square->rows[y], lanes_load(&tiles[WEST]->rows[row]) >> TILE_SIDE |
                                          lanes_load(&tiles[CENTRE]->rows[row]) |
                                          lanes_load(&tiles[EAST]->rows[row]) << TILE_SIDE);
    }
}

KERNEL_FUNCTION TileChange write_tile(const Square *square, TileCells *tile) {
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

/* Compilers turn these two plain loops into shuffles. */
KERNEL_FUNCTION void read_block(const Leaf *const around[16], Square *restrict square) {
    for (size_t band = 0; band < 4; band++) {
        const Leaf leaves[] = {*around[4 * band], *around[4 * band + 1], *around[4 * band + 2],
                               *around[4 * band + 3]};
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            square->rows[band * LEAF_SIDE + y] = leaves[0].rows[y] | (uint64_t)leaves[1].rows[y] << 16 |
                                                 (uint64_t)leaves[2].rows[y] << 32 |
                                                 (uint64_t)leaves[3].rows[y] << 48;
        }
    }
}

KERNEL_FUNCTION void write_block(const Square *square, Leaf *restrict middle) {
    for (size_t band = 0; band < 2; band++) {
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            const uint64_t row = square->rows[BLOCK_RIM + band * LEAF_SIDE + y];
            middle[2 * band].rows[y] = (uint16_t)(row >> 16);
            middle[2 * band + 1].rows[y] = (uint16_t)(row >> 32);
        }
    }
}

KERNEL_INLINE void evolve_band(CircuitForm form, const Circuit *circuit, const Row rows[], Lanes next[]) {
    if (form == CIRCUIT_GENERAL) {
        evolve_in_general(circuit, rows, next);
        return;
    }
    UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
        const Sum sums[] = {add_row(rows[y]), add_row(rows[y + 1]), add_row(rows[y + 2])};
        next[y] = next_by_adding(form, circuit, sums, rows[y + 1].cells[CENTRE]);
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
        evolve_band(form, circuit, rows, next);
        UNROLLED for (ptrdiff_t y = 0; y < BAND_ROWS; y++) {
            lanes_store(band.target + y * band.pitch + x, next[y]);
        }
    }
}

KERNEL_FUNCTION void step_band(const Circuit *circuit, const Band *band) {
    FOR_FORM(circuit->form, band_run, circuit, *band)
}

static double work_per_generation(const Circuit *circuit) {
#ifdef LOOK_UP_BYTES
    const double general = 5.5;
#else
    const double general = 2 + diagram_gate_count(&circuit->diagram) / 3.0;
#endif
    const double multiples[] = {[CIRCUIT_CONWAY] = 1, [CIRCUIT_COUNTS] = 2.5, [CIRCUIT_GENERAL] = general};
    return KERNEL_WORK * multiples[circuit->form];
}

const Kernel KERNEL_NAME = {LANES,      work_per_generation, step_square, read_tile,
                            write_tile, read_block,          write_block, step_band};
