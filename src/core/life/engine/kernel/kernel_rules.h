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
#define ODD_OR_BOTH_WITH(a, b, c) (((a) ^ (b)) | ((a) & (c)))
#define ODD_BUT_NOT_ONLY(a, b, c) (((a) ^ (b) ^ (c)) & ((a) | ~(c)))
#define ALIKE_WITH(a, b, c) (~((a) ^ (b)) & (c))
#define UNLIKE_BOTH(a, b, c) (((a) ^ (b)) & ((a) ^ (c)))

/* A number from 0 to 3 for every cell. */
typedef struct Sum {
    Lanes ones;
    Lanes twos;
} Sum;

/* The live cells among six, in binary. */
typedef struct SumOfSix {
    Lanes ones;
    Lanes twos;
    Lanes fours;
} SumOfSix;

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

KERNEL_INLINE SumOfSix add_sums(Sum upper, Sum lower) {
    const Sum high = add(upper.twos, lower.twos, upper.ones & lower.ones);
    return (SumOfSix){upper.ones ^ lower.ones, high.ones, high.twos};
}

/* A cell lives if its nine have three live cells, or four with itself. That is either a single two, and ones
 * that make it up; or no ones, and two twos or a four. The six include the centre, so with a live one they
 * are never zero. A four and two twos pass both tests, and so fail. */
KERNEL_INLINE Lanes next_by_conway(SumOfSix six, Sum three, Lanes centre) {
    const Lanes ones_make_it_up = GATE(ODD_OR_BOTH_WITH, six.ones, three.ones, centre);
    const Lanes single_two = GATE(ODD_BUT_NOT_ONLY, six.twos, three.twos, six.fours);
    const Lanes even_twos = GATE(ALIKE_WITH, six.twos, three.twos, centre);
    return GATE(UNLIKE_BOTH, even_twos, ones_make_it_up, single_two);
}

/* With none of the nine alive, or all, the centre is known. */
KERNEL_INLINE Lanes look_up(const Circuit *circuit, size_t total, Lanes centre) {
    const Lanes if_dead = lanes_filled(circuit->next[total][0]);
    const Lanes if_alive = lanes_filled(circuit->next[total][1]);
    return total == 0 ? if_dead : total == CIRCUIT_INPUTS ? if_alive : choose(centre, if_alive, if_dead);
}

KERNEL_INLINE Lanes next_by_counts(const Circuit *circuit, const Sum sums[3], Lanes centre) {
    const Total total = {add(sums[0].ones, sums[1].ones, sums[2].ones),
                         add(sums[0].twos, sums[1].twos, sums[2].twos)};
    Lanes by_pairs[5];
    UNROLLED for (size_t pairs = 0; pairs < 5; pairs++) {
        by_pairs[pairs] = choose(total.low.ones, look_up(circuit, 2 * pairs + 1, centre),
                                 look_up(circuit, 2 * pairs, centre));
    }
    Lanes by_twos[3];
    UNROLLED for (size_t twos = 0; twos < 3; twos++) {
        by_twos[twos] = choose(total.high.twos, by_pairs[twos + 2], by_pairs[twos]);
    }
    return choose(total.low.twos, choose(total.high.ones, by_twos[2], by_twos[1]),
                  choose(total.high.ones, by_twos[1], by_twos[0]));
}

/* Replaces two rows, given their sums between those of the rows above and below. `form` is a constant, so
 * each caller keeps a single branch. */
KERNEL_INLINE void evolve_by_adding(CircuitForm form, const Circuit *circuit, const Sum sums[4],
                                    Lanes rows[2]) {
    const SumOfSix both = add_sums(sums[1], sums[2]);
    UNROLLED for (size_t y = 0; y < 2; y++) {
        rows[y] = form == CIRCUIT_CONWAY ? next_by_conway(both, sums[3 * y], rows[y])
                                         : next_by_counts(circuit, &sums[y], rows[y]);
    }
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
