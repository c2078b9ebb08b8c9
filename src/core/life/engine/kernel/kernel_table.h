/* One generation of a vector of cells, by looking bytes up in the rule's table. */
#pragma once

#include "core/life/engine/kernel/kernel_rules.h"
#include "core/life/engine/kernel/look_up.h"

/* Both versions of `evolve_in_general` take BAND_ROWS rows, with one more above and one below. */
#ifdef LOOK_UP_BYTES

/* In the low three bits of every byte: the cell at `bit` of that byte, and those to each side. `raise` moves
 * them up. The other bits hold anything. */
KERNEL_INLINE Lanes windows(const Row *row, int32_t bit, int32_t raise) {
    const Lanes cells = row->cells[bit < 6 ? WEST : EAST];
    const int32_t shift = (bit < 6 ? bit : bit - 2) - raise;
    return shift >= 0 ? cells >> shift : cells << -shift;
}

/* A look-up serves one cell of every byte, so each row takes eight rounds. Two rows make one index, which
 * gives each of them a byte of outcomes; the row beyond picks the bit. */
KERNEL_INLINE void evolve_in_general(const Circuit *circuit, const Row rows[], Lanes next[]) {
    const Lanes upper_table = lanes_load(circuit->upper_table);
    const Lanes lower_table = lanes_load(circuit->lower_table);
    const Lanes bit_by_low = lanes_filled(0x8040201008040201);
    const Lanes bit_by_high = each_byte(1) << (Lanes){0, 1, 2, 3, 4, 5, 6, 7};
    const Lanes low_three = each_byte(7);
    Lanes cells[BAND_ROWS] = {0};
    UNROLLED for (int32_t bit = 7; bit >= 0; bit--) {
        const Lanes place = each_byte((uint8_t)(1 << bit));
        UNROLLED for (size_t y = 0; y < BAND_ROWS; y += 2) {
            const Lanes pair =
                choose(low_three, windows(&rows[y + 1], bit, 0), windows(&rows[y + 2], bit, 3));
            const Lanes above = LOOK_UP_BYTES(bit_by_high, windows(&rows[y], bit, 3));
            const Lanes below = LOOK_UP_BYTES(bit_by_low, windows(&rows[y + 3], bit, 0));
            cells[y] = ADD_WHERE_SHARED(cells[y], place, LOOK_UP_BYTES(upper_table, pair), above);
            cells[y + 1] = ADD_WHERE_SHARED(cells[y + 1], place, LOOK_UP_BYTES(lower_table, pair), below);
        }
    }
    memcpy(next, cells, sizeof cells);
}

#else

/* Brings cell `from` of every byte to its bit `to`. Cells -1 and 8 are those to each side of the byte. */
KERNEL_INLINE Lanes moved(const Row *row, int32_t from, int32_t to) {
    return from < to   ? row->cells[WEST] << (to - from - 1)
           : from > to ? row->cells[EAST] >> (from - to - 1)
                       : row->cells[CENTRE];
}

/* The next state of the middle one of three rows. A round serves one cell of every byte, and two rounds share
 * an index into the circuit's `square_tables`. */
KERNEL_INLINE Lanes next_by_table(const Circuit *circuit, const Row rows[3]) {
    static const uint8_t bit_by_below[2][16] = {{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128},
                                                {1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, 128, 128}};
    const Lanes above = rows[0].cells[CENTRE];
    const Lanes level = rows[1].cells[CENTRE];
    const Lanes squares[] = {choose(each_byte(0x33), above, level << 2),
                             choose(each_byte(0x33), above >> 2, level)};
    States dead = {0};
    UNROLLED for (int32_t bit = 7; bit >= 0; bit--) {
        const int32_t side = bit % 2;
        const int32_t outside = side ? bit + 1 : bit - 1;
        Lanes found[4];
        UNROLLED for (size_t i = 0; i < 4; i++) {
            found[i] = look_up_nibbles(circuit->square_tables[side][i],
                                       squares[bit / 2 % 2] >> (bit & 4) & each_byte(15));
        }
        const Lanes corner = moved(&rows[0], outside, 7);
        const Lanes outcomes =
            CHOOSE_BY_SIGN(moved(&rows[1], outside, 7), CHOOSE_BY_SIGN(corner, found[3], found[2]),
                           CHOOSE_BY_SIGN(corner, found[1], found[0]));
        const Lanes below =
            look_up_nibbles(bit_by_below[side], moved(&rows[2], bit - side - 1, 0) & each_byte(15));
        dead = dead + dead - (States)((States)(outcomes & below) == 0); /* true is -1 */
    }
    return (Lanes)~dead;
}

KERNEL_FUNCTION void evolve_in_general(const Circuit *circuit, const Row rows[], Lanes next[]) {
    for (size_t y = 0; y < BAND_ROWS; y++) {
        next[y] = next_by_table(circuit, &rows[y]);
    }
}

#endif
