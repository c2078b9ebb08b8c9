/* A set of cells near some centre, as the bits of an 8 by 8 window: bit 8 * row + column, with the centre in
 * row 3, column 3. It holds the neighbours of a number and of every number that shares a cell with it. */
#pragma once

#include "core/base/numbers.h"

typedef uint64_t CellMask;

enum { MASK_SIDE = 8, MASK_BITS = 64, MASK_REACH = 3, MASK_CENTRE = MASK_REACH * (MASK_SIDE + 1) };

static inline CellMask mask_of(int32_t bit) {
    return (CellMask)1 << bit;
}

static inline CellMask mask_at(int32_t dx, int32_t dy) {
    return mask_of(MASK_CENTRE + dy * MASK_SIDE + dx);
}

/* Where the centre lies, as seen from `bit`. */
static inline int32_t mask_opposite(int32_t bit) {
    return 2 * MASK_CENTRE - bit;
}

static inline int32_t mask_size(CellMask mask) {
    return __builtin_popcountll(mask);
}

/* Removes the first cell of a mask that has one, and returns its bit. */
static inline int32_t mask_take(CellMask *mask) {
    const int32_t bit = __builtin_ctzll(*mask);
    *mask &= *mask - 1;
    return bit;
}

/* The mask of the cell at `bit`, as seen from the centre. */
static inline CellMask mask_move(CellMask mask, int32_t bit) {
    const uint32_t distance = (uint32_t)(bit - MASK_CENTRE);
    return mask << (distance % MASK_BITS) | mask >> (-distance % MASK_BITS);
}

/* With every cell that touches it. */
static inline CellMask mask_grow(CellMask mask) {
    mask |= mask << 1 | mask >> 1;
    return mask | mask << MASK_SIDE | mask >> MASK_SIDE;
}

static inline CellMask mask_neighbours(void) {
    return mask_grow(mask_of(MASK_CENTRE)) ^ mask_of(MASK_CENTRE);
}
