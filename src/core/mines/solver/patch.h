/* A set of cells near some centre, as the bits of an 8 by 8 window: bit 8 * row + column, with the centre in
 * row 3, column 3. It holds the neighbours of a number and of every number that shares a cell with it. */
#pragma once

#include "core/base/numbers.h"

typedef uint64_t Patch;

enum { PATCH_SIDE = 8, PATCH_BITS = 64, PATCH_REACH = 3, PATCH_CENTRE = PATCH_REACH * (PATCH_SIDE + 1) };

static inline Patch patch_of(int32_t bit) {
    return (Patch)1 << bit;
}

static inline int32_t patch_bit_at(int32_t dx, int32_t dy) {
    return PATCH_CENTRE + dy * PATCH_SIDE + dx;
}

/* Where the centre lies, as seen from `bit`. */
static inline int32_t patch_opposite(int32_t bit) {
    return 2 * PATCH_CENTRE - bit;
}

static inline int32_t patch_size(Patch patch) {
    return __builtin_popcountll(patch);
}

/* Removes the first cell of a patch that has one, and returns its bit. */
static inline int32_t patch_take(Patch *patch) {
    const int32_t bit = __builtin_ctzll(*patch);
    *patch &= *patch - 1;
    return bit;
}

/* The patch of the cell at `bit`, as seen from the centre. */
static inline Patch patch_move(Patch patch, int32_t bit) {
    const uint32_t distance = (uint32_t)(bit - PATCH_CENTRE);
    return patch << (distance % PATCH_BITS) | patch >> (-distance % PATCH_BITS);
}

/* With every cell that touches it. */
static inline Patch patch_grow(Patch patch) {
    patch |= patch << 1 | patch >> 1;
    return patch | patch << PATCH_SIDE | patch >> PATCH_SIDE;
}

static inline Patch patch_neighbours(void) {
    return patch_grow(patch_of(PATCH_CENTRE)) ^ patch_of(PATCH_CENTRE);
}
