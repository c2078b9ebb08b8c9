/* Several generations of a square under a table, working out only the rows that can change. Each generation
 * overwrites the last but one, so a row is right already unless those around it differ from what they were
 * then. That passes over empty space, still lifes and period 2. A vector holds consecutive rows. */
#pragma once

#include "core/life/engine/kernel/kernel_table.h"

/* A vector may start in the last row. */
typedef struct PaddedSquare {
    _Alignas(CACHE_LINE) uint64_t rows[SQUARE_SIDE + LANES];
} PaddedSquare;

/* Sets of rows or columns have a bit for each. After a generation, these are not spoilt. */
#define WITHIN_SQUARE 0x7FFFFFFFFFFFFFFEU
#define WITHIN_QUARTERS 0x7FFFFFFE7FFFFFFEU

/* Works out the `due` rows, and returns those that have changed in the `unspoilt` columns. */
KERNEL_INLINE uint64_t step_rows(const Circuit *circuit, const PaddedSquare *from, PaddedSquare *to,
                                 uint64_t due, uint64_t unspoilt, int32_t *vectors) {
    Lanes changed = {0};
    for (; due != 0; ++*vectors) {
        const size_t y = (size_t)__builtin_ctzll(due);
        const Row rows[] = {row_of(lanes_load(&from->rows[y - 1])), row_of(lanes_load(&from->rows[y])),
                            row_of(lanes_load(&from->rows[y + 1]))};
        const Lanes next = next_by_table(circuit, rows);
        changed |= lanes_marked((next ^ lanes_load(&to->rows[y])) & unspoilt) << y;
        lanes_store(&to->rows[y], next);
        due &= UINT64_MAX << LANES << y;
    }
    return lanes_union(changed);
}

static inline uint64_t rows_around(uint64_t rows) {
    return rows << 1 | rows | rows >> 1;
}

/* The first generation is compared with the start, which finds the still lifes; but not if the rule
 * alternates. Returns the share of the rows that it worked out. */
KERNEL_FUNCTION double step_changes(const KernelPass *pass, uint64_t filled, KernelSquare *square,
                                    KernelSquare *seen) {
    PaddedSquare states[2];
    UNROLLED for (size_t y = 0; y <= SQUARE_SIDE; y += LANES) {
        const Lanes rows = y < SQUARE_SIDE ? lanes_load(&square->rows[y]) : (Lanes){0};
        lanes_store(&states[0].rows[y], rows);
        lanes_store(&states[1].rows[y], rows);
    }
    uint64_t changed = 0;
    uint64_t unspoilt = pass->in_quarters ? WITHIN_QUARTERS : WITHIN_SQUARE;
    int32_t vectors = 0;
    for (int32_t generation = 0; generation < pass->generations; generation++) {
        const bool needs_all = generation == 0 || (generation == 1 && pass->alternates);
        const uint64_t due = rows_around(needs_all ? changed | filled : changed);
        PaddedSquare *next = &states[~generation & 1];
        changed = unspoilt & step_rows(&pass->circuits[(pass->parity + generation) & 1],
                                       &states[generation & 1], next, due & unspoilt, unspoilt, &vectors);
        unspoilt &= unspoilt << 1 & unspoilt >> 1;
        for (size_t y = 0; seen && y < SQUARE_SIDE; y++) {
            seen->rows[y] = next->rows[y] | (generation > 0 ? seen->rows[y] : 0);
        }
    }
    memcpy(square, &states[pass->generations & 1], sizeof *square);
    return (double)(vectors * LANES) / (pass->generations * SQUARE_SIDE);
}
