/* Several generations of a 64x64 square, without leaving the registers. */
#pragma once

#include "core/life/engine/kernel/kernel_table.h"

enum { SQUARE_VECTORS = SQUARE_SIDE / LANES };

/* If so, CIRCUIT_GENERAL goes to kernel_changes.h instead. */
#ifdef LOOK_UP_BYTES
#define SKIPS_ROWS false
#else
#define SKIPS_ROWS true
#endif

/* A square in registers. In memory a vector holds consecutive rows. Here they are dealt out, so that each
 * lane holds a run of rows: the rows above and below are then simply the adjacent vectors. */
typedef struct Vectors {
    Lanes rows[SQUARE_VECTORS];
} Vectors;

KERNEL_INLINE void interleave(Vectors *square) {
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

KERNEL_INLINE void deinterleave(Vectors *square) {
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
    Sum sums[4] = {{wrap_above(last.ones), wrap_above(last.twos)}, first};
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i += 2) {
        sums[2] = add_row(row_of(square->rows[i + 1]));
        sums[3] = i + 2 < SQUARE_VECTORS ? add_row(row_of(square->rows[i + 2])) : beyond;
        evolve_by_adding(form, circuit, sums, &square->rows[i]);
        sums[0] = sums[2];
        sums[1] = sums[3];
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

KERNEL_INLINE void store_square(Vectors *vectors, KernelSquare *square) {
    deinterleave(vectors);
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
        lanes_store(&square->rows[i * LANES], vectors->rows[i]);
    }
}

/* `traces` is a constant. */
KERNEL_INLINE void square_run(CircuitForm form, bool traces, const KernelPass *pass, KernelSquare *square,
                              KernelSquare *trace) {
    if (form == CIRCUIT_GENERAL && SKIPS_ROWS) {
        __builtin_unreachable();
    }
    Vectors seen = {0};
    Vectors vectors;
    UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
        vectors.rows[i] = lanes_load(&square->rows[i * LANES]);
    }
    interleave(&vectors);
    for (int32_t generation = 0; generation < pass->generations; generation++) {
        const Circuit *circuit = &pass->circuits[(pass->parity + generation) & 1];
        if (form == CIRCUIT_GENERAL) {
            step_in_general(circuit, &vectors);
        } else {
            step_by_adding(form, circuit, &vectors);
        }
        if (traces) {
            UNROLLED for (size_t i = 0; i < SQUARE_VECTORS; i++) {
                seen.rows[i] |= vectors.rows[i];
            }
        }
    }
    store_square(&vectors, square);
    if (traces) {
        store_square(&seen, trace);
    }
}

/* Each has the registers to itself. */
__attribute__((noinline)) KERNEL_FUNCTION void step_all_rows(const KernelPass *pass, KernelSquare *square) {
    FOR_FORM(pass->circuits->form, square_run, false, pass, square, NULL);
}

__attribute__((noinline)) KERNEL_FUNCTION void trace_all_rows(const KernelPass *pass, KernelSquare *square,
                                                              KernelSquare *seen) {
    FOR_FORM(pass->circuits->form, square_run, true, pass, square, seen);
}
