/* One generation of BAND_ROWS vectors of cells, in each form of circuit. Every bit is a cell of its own. */
#pragma once

#include "core/life/kernel/kernel.h"
#include "core/life/kernel/lanes.h"

/* A row of cells, and the same row as its neighbours to the left and right. */
typedef struct Row {
    Lanes cells[3];
} Row;

enum { WEST, CENTRE, EAST };

#define PARITY(a, b, c) ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))
#define CHOICE(if_clear, if_set, test) ((if_clear) ^ (((if_clear) ^ (if_set)) & (test)))
#define MAKE_ONE(a, b, two) (((a) ^ (b)) & ~(two))
#define MAKE_TWO(a, b, two) (~((a) ^ (b)) & ((a) ^ (two)))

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

KERNEL_INLINE Sum add_row(const Row *row) {
    return add(row->cells[WEST], row->cells[EAST], row->cells[CENTRE]);
}

KERNEL_INLINE Lanes choose(Lanes test, Lanes if_set, Lanes if_clear) {
    return GATE(CHOICE, if_clear, if_set, test);
}

/* A cell lives if the nine hold three, or hold four and it is one of them. */
KERNEL_INLINE Lanes next_by_conway(Total total, Lanes centre) {
    const Lanes one_pair = GATE(MAKE_ONE, total.low.twos, total.high.ones, total.high.twos);
    const Lanes two_pairs = GATE(MAKE_TWO, total.low.twos, total.high.ones, total.high.twos);
    return choose(total.low.ones, one_pair, two_pairs & centre);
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

/* Each row is added up once, for the three rows that see it. */
KERNEL_INLINE void evolve_by_adding(CircuitForm form, const Circuit *circuit, const Row rows[],
                                    Lanes next[]) {
    Sum above = add_row(&rows[0]);
    Sum level = add_row(&rows[1]);
    UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
        const Sum below = add_row(&rows[y + 2]);
        const Total total = {add(above.ones, level.ones, below.ones),
                             add(above.twos, level.twos, below.twos)};
        const Lanes centre = rows[y + 1].cells[CENTRE];
        next[y] =
            form == CIRCUIT_CONWAY ? next_by_conway(total, centre) : next_by_counts(circuit, total, centre);
        above = level;
        level = below;
    }
}

/* The diagram is interpreted, but each gate is decoded once for the whole band. */
KERNEL_FUNCTION void evolve_by_diagram(const Diagram *diagram, const Row rows[], Lanes next[]) {
    Lanes wires[CIRCUIT_MAX_WIRES][BAND_ROWS];
    UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
        wires[0][y] = lanes_filled(0);
        wires[1][y] = lanes_filled(UINT64_MAX);
    }
    size_t first = 0;
    for (size_t i = 0; i < CIRCUIT_INPUTS; i++) {
        const Layer layer = diagram->layers[i];
        Lanes cell[BAND_ROWS];
        UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
            cell[y] = rows[y + layer.cell / 3].cells[layer.cell % 3];
        }
        for (; first < layer.end; first++) {
            const Gate gate = diagram->gates[first];
            UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
                wires[gate.output][y] = choose(cell[y], wires[gate.if_alive][y], wires[gate.if_dead][y]);
            }
        }
    }
    UNROLLED for (size_t y = 0; y < BAND_ROWS; y++) {
        next[y] = wires[diagram->output][y];
    }
}

/* `rows` has one more above and one more below. `form` is a constant, so each caller keeps a single branch.
 */
KERNEL_INLINE void evolve(CircuitForm form, const Circuit *circuit, const Row rows[BAND_ROWS + 2],
                          Lanes next[BAND_ROWS]) {
    if (form == CIRCUIT_DIAGRAM) {
        evolve_by_diagram(&circuit->diagram, rows, next);
    } else {
        evolve_by_adding(form, circuit, rows, next);
    }
}

/* Calls an inline function with the form as a constant. */
#define FOR_FORM(form, function, ...)                                    \
    switch (form) {                                                      \
    case CIRCUIT_CONWAY: function(CIRCUIT_CONWAY, __VA_ARGS__); break;   \
    case CIRCUIT_COUNTS: function(CIRCUIT_COUNTS, __VA_ARGS__); break;   \
    case CIRCUIT_DIAGRAM: function(CIRCUIT_DIAGRAM, __VA_ARGS__); break; \
    }
