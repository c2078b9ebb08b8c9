/* One generation of a vector of cells, in each form of circuit. Every bit is a cell of its own. */
#pragma once

#include "core/life/engine/kernel/kernel.h"
#include "core/life/engine/kernel/lanes.h"

/* A row of cells, and the same row as its neighbours to the left and right. */
typedef struct Row {
    Lanes cells[3];
} Row;

enum { WEST, CENTRE, EAST };

#define PARITY(a, b, c) ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))
#define CHOICE(if_clear, if_set, test) ((if_clear) ^ (((if_clear) ^ (if_set)) & (test)))
#define NONE_OR_TWO(a, b, two) (~((a) ^ (b)) & ~((a) & (two)))
#define UNLIKE_BOTH(a, b, c) (((a) ^ (b)) & ((a) ^ (c)))

/* A number from 0 to 3 for every cell. */
typedef struct Sum {
    Lanes ones;
    Lanes twos;
} Sum;

/* The live cells among nine: low.ones + 2 * (low.twos + high.ones) + 4 * high.twos. */
typedef struct Total {
    Sum low;
    Sum high;
} Total;

KERNEL_INLINE Sum add(Lanes a, Lanes b, Lanes c) {
    return (Sum){GATE(PARITY, a, b, c), GATE(MAJORITY, a, b, c)};
}

KERNEL_INLINE Sum add_row(Row row) {
    return add(row.cells[WEST], row.cells[EAST], row.cells[CENTRE]);
}

KERNEL_INLINE Lanes choose(Lanes test, Lanes if_set, Lanes if_clear) {
    return GATE(CHOICE, if_clear, if_set, test);
}

/* The total is `odd` plus some pairs. An even one must be four, with the centre alive; as a live centre rules
 * out zero, "no pairs or two" will do. An odd total must be three: not "no pairs or two", and less than five.
 */
KERNEL_INLINE Lanes next_by_conway(Total total, Lanes centre) {
    const Lanes odd = total.low.ones;
    const Lanes even_pairs = GATE(NONE_OR_TWO, total.low.twos, total.high.ones, total.high.twos);
    return GATE(UNLIKE_BOTH, odd, even_pairs, choose(odd, total.high.twos, centre));
}

KERNEL_INLINE Lanes look_up(const uint64_t next[2], Lanes centre) {
    return choose(centre, lanes_filled(next[1]), lanes_filled(next[0]));
}

KERNEL_INLINE Lanes next_by_counts(const Circuit *circuit, Total total, Lanes centre) {
    Lanes by_pairs[5];
    UNROLLED for (size_t pairs = 0; pairs < 5; pairs++) {
        by_pairs[pairs] = choose(total.low.ones, look_up(circuit->next[2 * pairs + 1], centre),
                                 look_up(circuit->next[2 * pairs], centre));
    }
    const Lanes four = total.high.twos;
    const Lanes if_even = choose(total.low.twos, choose(four, by_pairs[4], by_pairs[2]),
                                 choose(four, by_pairs[2], by_pairs[0]));
    return choose(total.low.twos ^ total.high.ones, choose(four, by_pairs[3], by_pairs[1]), if_even);
}

/* From the sums of three rows. `form` is a constant, so each caller keeps a single branch. */
KERNEL_INLINE Lanes next_by_adding(CircuitForm form, const Circuit *circuit, const Sum sums[3],
                                   Lanes centre) {
    const Total total = {add(sums[0].ones, sums[1].ones, sums[2].ones),
                         add(sums[0].twos, sums[1].twos, sums[2].twos)};
    return form == CIRCUIT_CONWAY ? next_by_conway(total, centre) : next_by_counts(circuit, total, centre);
}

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
    const Lanes bit_by_high = lanes_filled(0x0101010101010101) << (Lanes){0, 1, 2, 3, 4, 5, 6, 7};
    const Lanes low_three = lanes_filled(0x0707070707070707);
    Lanes cells[BAND_ROWS] = {0};
    UNROLLED for (int32_t bit = 7; bit >= 0; bit--) {
        const Lanes place = lanes_filled((uint64_t)0x0101010101010101 << bit);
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

/* The diagram is interpreted, but each gate is decoded once for the whole band. */
KERNEL_FUNCTION void evolve_in_general(const Circuit *circuit, const Row rows[], Lanes next[]) {
    const Diagram *diagram = &circuit->diagram;
    Lanes wires[CIRCUIT_MAX_WIRES][BAND_ROWS];
    UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
        wires[0][y] = lanes_filled(0);
        wires[1][y] = lanes_filled(UINT64_MAX);
    }
    size_t first = 0;
    for (size_t i = 0; i < CIRCUIT_INPUTS; i++) {
        const DiagramLayer layer = diagram->layers[i];
        Lanes cell[BAND_ROWS];
        UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
            cell[y] = rows[y + layer.cell / 3].cells[layer.cell % 3];
        }
        for (; first < layer.end; first++) {
            const DiagramGate gate = diagram->gates[first];
            UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
                wires[gate.output][y] = choose(cell[y], wires[gate.if_alive][y], wires[gate.if_dead][y]);
            }
        }
    }
    UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
        next[y] = wires[diagram->output][y];
    }
}

#endif

/* Calls an inline function with the form as a constant. */
#define FOR_FORM(form, function, ...)                                   \
    ((form) == CIRCUIT_CONWAY   ? function(CIRCUIT_CONWAY, __VA_ARGS__) \
     : (form) == CIRCUIT_COUNTS ? function(CIRCUIT_COUNTS, __VA_ARGS__) \
                                : function(CIRCUIT_GENERAL, __VA_ARGS__))
